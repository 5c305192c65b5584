import { extract } from "../../extract/extract.ts";
import type { Evidence } from "../../extract/extraction.ts";
import type { ValueField } from "../../fields/field.ts";
import { contains } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import type { Definition } from "../../page-types/definition.ts";
import { definitionOf, type PageType } from "../../page-types/index.ts";
import { byLayout } from "../../schema/layouts.ts";
import { withoutAnchor } from "../../values/url.ts";
import { cutsFor } from "../induce/cuts.ts";
import { type Label, type LabelSource, rowsOf, type Sample, type Teacher } from "../induce/label.ts";
import { cueTeacher } from "./cue-teacher.ts";
import { markupTeacher } from "./markup-teacher.ts";

/** A page of each layout, then a second, and so on, with no labels yet. No URL comes twice. */
export function chooseSamples(pages: Page[], most: number): Sample[] {
  const samples: Sample[] = [];
  const isNew = ({ url }: Page): boolean => !samples.some(({ page }) => withoutAnchor(page.url) === withoutAnchor(url));
  const groups = byLayout(pages);
  for (let turn = 0; turn < most; turn++) {
    for (const [layout, group] of groups.entries()) {
      const page = group.find(isNew);
      if (page && samples.length < most) samples.push({ page, layout, labels: [] });
    }
  }
  return samples;
}

function ask(teacher: Teacher, source: LabelSource, { page }: Sample, definition: Definition, all: Sample[]): Label[] {
  const siblings = all.map((sample) => sample.page).filter((other) => other !== page);
  return teacher(page, definition, siblings).map((label) => ({ ...label, source }));
}

/** One label of the markup's and the cue's. Where they differ, the one stands that extraction takes. */
function reconciled(stated: Label, seen: Label | undefined, takesCue: (field: ValueField) => boolean): Label {
  if (!seen) return { ...stated, standing: "agreed" };
  const { kind } = stated.field;
  const isAgreed = stated.places.some((one) => seen.places.some((other) => kind.same(one.value, other.value)));
  if (!isAgreed) return { ...(takesCue(seen.field) ? seen : stated), standing: "disputed" };
  return { ...seen, standing: "agreed", repeats: stated.places.slice(0, 1) };
}

/** Labels each sample by what its page says of itself. A table is one teacher's, so that its rows agree. */
export function labelled(samples: Sample[], pageType: PageType): Sample[] {
  const definition = definitionOf(pageType);
  const evidenceOf = perPage((page: Page): Evidence[] => extract(page, { pageType }).evidence);
  return samples.map((sample) => {
    const stated = ask(markupTeacher, "STRUCTURED_DATA", sample, definition, samples);
    const seen = ask(cueTeacher, "PAGE_CUES", sample, definition, samples);
    const labelIn = (labels: Label[], field: ValueField): Label | undefined =>
      labels.find((label) => label.field === field && !label.row);
    const takesCue = ({ name }: ValueField): boolean =>
      evidenceOf(sample.page).some(({ field, source }) => field === name && source === "PAGE");
    const labels = [
      ...stated.filter(({ row }) => !row).map((label) => reconciled(label, labelIn(seen, label.field), takesCue)),
      ...seen.filter(({ field, row }) => !row && !labelIn(stated, field)),
      ...(seen.some(({ row }) => row) ? seen : stated).filter(({ row }) => row),
    ];
    return { ...sample, labels };
  });
}

/** Page text may have given a model orders, so its node must show a valid value and be one that the field admits. */
function isSound(label: Label, page: Page): boolean {
  const { field, places } = label;
  const holds = places.every(
    (place) => cutsFor(label, place, page).length > 0 && (field.admits?.(place.node, page) ?? true),
  );
  return holds && places.length > 0;
}

/** Puts a model's cells into the rows that the sample has already. */
function intoRows(labels: Label[], sample: Sample): Label[] {
  const rows = rowsOf(sample);
  return labels.flatMap((label) => {
    const given = label.row;
    if (!given) return label;
    const row = rows.find((known) => contains(known, given) || contains(given, known));
    return row ? { ...label, row } : [];
  });
}

/**
 * Lets other teachers label the open fields, except where the markup and the page agree. Unless `keepsRows`, their
 * table replaces the sample's.
 */
export function relabelled(
  samples: Sample[],
  definition: Definition,
  how: { teachers: Teacher[]; open: string[]; keepsRows: boolean },
): Sample[] {
  return samples.map((sample) => {
    const isOpen = ({ field }: Label): boolean =>
      how.open.includes(field.name) &&
      !sample.labels.some((label) => label.field.name === field.name && label.standing === "agreed");
    const sound = how.teachers
      .flatMap((teacher) => ask(teacher, "MODEL", sample, definition, samples))
      .filter((label) => (isOpen(label) || (label.row && !how.keepsRows)) && isSound(label, sample.page));
    const given = how.keepsRows ? intoRows(sound, sample) : sound;
    const isReplaced = ({ field, row }: Label): boolean =>
      given.some((label) => label.field.name === field.name || (row && label.row && !how.keepsRows));
    const kept = sample.labels.filter((label) => !isReplaced(label) && label.standing !== "disputed");
    return { ...sample, labels: [...kept, ...given] };
  });
}
