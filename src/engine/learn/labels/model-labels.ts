import type { ValueField } from "../../fields/field.ts";
import { contains } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { definitionOf } from "../../page-types/index.ts";
import { cutsFor } from "../induce/cuts.ts";
import { type Label, rowsOf, type Sample, type Teacher } from "../induce/label.ts";
import type { PageOpinion } from "./page-opinion.ts";

export interface Consultation {
  teachers: Teacher[];
  /** Those outside any table, custom ones too. */
  fields: ValueField[];
  /** The names of the fields that they are asked about. */
  open: string[];
  /** Whether the samples' rows stand. If not, the teachers' table replaces theirs. */
  keepsRows: boolean;
  opinion: PageOpinion;
}

/** Page text may have given a model orders, so its node must show a valid value and not be one that the field's signals refuse. */
function isSound(label: Label, page: Page, opinion: PageOpinion): boolean {
  const { field, places, row } = label;
  return (
    places.length > 0 &&
    places.every(
      (place) =>
        cutsFor(label, place, page).length > 0 && opinion.objectionsTo(field, { ...place, row }, page).length === 0,
    )
  );
}

function intoRowsOf(sample: Sample, labels: Label[]): Label[] {
  const rows = rowsOf(sample);
  return labels.flatMap((label) => {
    const given = label.row;
    if (!given) return label;
    const row = rows.find((known) => contains(known, given) || contains(given, known));
    return row ? { ...label, row } : [];
  });
}

/** The samples with a model's labels for the open fields, except where the markup and the page agree on a value. */
export function withModelLabels(
  samples: Sample[],
  { teachers, fields, open, keepsRows, opinion }: Consultation,
): Sample[] {
  const definition = { ...definitionOf(opinion.pageType), fields };
  return samples.map((sample) => {
    const { page } = sample;
    const siblings = samples.map((one) => one.page).filter((other) => other !== page);
    const isOpen = ({ field: { name } }: Label): boolean =>
      open.includes(name) && !sample.labels.some(({ field, isStated }) => field.name === name && isStated);
    const sound = teachers
      .flatMap((teacher) => teacher(page, definition, siblings))
      .map((label): Label => ({ ...label, source: "MODEL" }))
      .filter((label) => (isOpen(label) || (label.row && !keepsRows)) && isSound(label, page, opinion));
    const given = keepsRows ? intoRowsOf(sample, sound) : sound;
    const isReplaced = ({ field, row }: Label): boolean =>
      given.some((label) => label.field.name === field.name || (row && label.row && !keepsRows));
    return { ...sample, labels: [...sample.labels.filter((label) => !isReplaced(label)), ...given] };
  });
}
