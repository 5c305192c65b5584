import { byOwner } from "../fields/records.ts";
import type { Page } from "../page/html/page.ts";
import type { TypeSpec } from "../page-types/index.ts";
import { MAX_OTHER_LAYOUTS } from "../schema/applying.ts";
import { byLayout } from "../schema/fingerprint.ts";
import { attributesNamed, layoutFor, type Schema } from "../schema/schema.ts";
import { withoutAnchor } from "../values/url.ts";
import type { Reader } from "./evaluating.ts";
import { type Label, labelsOf, type Sample, type Teacher } from "./induce/label.ts";
import type { LabelledField } from "./inducing.ts";
import { recallField, recallTable } from "./labels/memory-labels.ts";
import { constantsOn, pageLabels } from "./labels/page-labels.ts";
import type { PageOpinion } from "./labels/page-opinion.ts";
import type { SoughtField } from "./labels/recall.ts";
import { memoryOf } from "./labels/remembering.ts";

export interface LearningInput {
  pageType: TypeSpec;
  /** Text then goes into a selector only if two of the pages have it. */
  shared: boolean;
  /** A site's latest pages, or those on which a field fails. The first are preferred. */
  pages: Page[];
  /** Pages that are read rightly now, among them earlier fetches of the others' URLs. */
  good?: Page[];
  /** Those that drift. */
  fields?: string[];
  /** The shared schema, when a private one is revised. */
  base?: Schema;
  /** The expressions of versions that were rolled back. */
  banned?: string[];
  /** Discovers nothing, and only finds the taught fields again. */
  onlyTaught?: boolean;
  /** Asked about the fields that are still open. */
  teachers?: Teacher[];
}

const MAX_SAMPLES = { discovery: 5, heal: 8 };

/** A page of each layout, then a second, and so on. No URL comes twice in one layout. */
function chooseSamples(pages: Page[], most: number): Sample[] {
  const ranked = byLayout(pages).flatMap((group, layout) =>
    group
      .filter((page, at) => group.findIndex(({ url }) => withoutAnchor(url) === withoutAnchor(page.url)) === at)
      .map((page, turn) => ({ turn, sample: { page, layout, labels: [] } })),
  );
  return ranked
    .sort((a, b) => a.turn - b.turn)
    .slice(0, most)
    .map(({ sample }) => sample);
}

function ownLabels(samples: Sample[], opinion: PageOpinion, shared: boolean): Label[][] {
  const pages = samples.map(({ page }) => page);
  return samples.map(({ page, layout }) => {
    const alike = samples.flatMap((one) => (one.layout === layout ? one.page : []));
    const constants = constantsOn(alike, opinion);
    return pageLabels(page, { opinion, siblings: pages.filter((other) => other !== page), constants, shared });
  });
}

/** Labels from what is remembered: of the taught fields, and of drifting ones of which most pages are unsure. */
function recalledLabels(
  subjects: LabelledField[],
  samples: Sample[],
  schema: Schema,
  read: Reader,
  opinion: PageOpinion,
  input: LearningInput,
): Label[][] {
  const { fields = [], good = [] } = input;
  const pages = samples.map(({ page }) => page);
  const isSought = ({ field: { name, partOf }, origin }: LabelledField): boolean => {
    const isTaughtOn = (page: Page): boolean =>
      layoutFor(schema, page)?.attributes.some((one) => one.name === name && one.origin === origin) ?? false;
    if (origin === "TAUGHT") return fields.includes(name) || !pages.every(isTaughtOn);
    const labelled = samples.filter((sample) => labelsOf(sample, { name }).length > 0);
    return fields.includes(name) && !partOf && labelled.length <= samples.length / 2;
  };
  const soughtOf = ({ field }: LabelledField): SoughtField => {
    const fresh = byLayout(good).flatMap((group) => memoryOf(field, { pages: group, read }, opinion) ?? []);
    const stored = attributesNamed(schema, field.name).flatMap(({ memory }) => memory ?? []);
    return {
      field,
      memories: [...fresh.slice(0, MAX_OTHER_LAYOUTS), ...stored.slice(0, MAX_OTHER_LAYOUTS)],
      isInDoubt: fields.includes(field.name),
    };
  };
  const how = { opinion, read, posesAsType: schema.layouts.some(({ posesAsType }) => posesAsType) };
  const sought = subjects.filter(isSought);
  // Discovered columns keep to the page's own rows, and the taught ones are found again together.
  const taughtColumns = subjects.filter(({ isColumn, origin }) => isColumn && origin === "TAUGHT");
  const tables = byOwner(taughtColumns, ({ field }) => field.name)
    .filter((columns) => columns.some((one) => sought.includes(one)))
    .map((columns) => columns.map(soughtOf));
  const byField = sought.flatMap((one) => (one.isColumn ? [] : [recallField(soughtOf(one), pages, how)]));
  return pages.map((page, at) => [
    ...byField.flatMap((labels) => labels[at] ?? []),
    ...tables.flatMap((columns) => recallTable(columns, page, how)),
  ]);
}

/** Chooses the samples and labels them: by what each page is sure of, and by what is remembered. */
export function labelledSamples(
  subjects: LabelledField[],
  schema: Schema,
  read: Reader,
  opinion: PageOpinion,
  input: LearningInput,
): Sample[] {
  const { shared, fields = [], onlyTaught } = input;
  const typical = input.pages.filter((page) => opinion.isOfType(page));
  // Anyone can submit any page as any type, so a shared schema keeps to those that show it. A model can tell for itself.
  const mustShowType = input.shared && !input.teachers?.length;
  const pages =
    mustShowType || (typical.length > 0 && !subjects.some(({ origin }) => origin === "TAUGHT")) ? typical : input.pages;
  const chosen = chooseSamples(pages, fields.length > 0 ? MAX_SAMPLES.heal : MAX_SAMPLES.discovery);

  const own = onlyTaught ? [] : ownLabels(chosen, opinion, shared);
  const isDiscovered = ({ field }: Label): boolean =>
    subjects.some((one) => one.field.name === field.name && one.origin === "DISCOVERED");
  const labelled = chosen.map((sample, at) => ({ ...sample, labels: own[at]?.filter(isDiscovered) ?? [] }));
  const recalled = recalledLabels(subjects, labelled, schema, read, opinion, input);
  return labelled.map((sample, at) => {
    const isNew = ({ field }: Label): boolean => labelsOf(sample, field).length === 0;
    return { ...sample, labels: [...sample.labels, ...(recalled[at] ?? []).filter(isNew)] };
  });
}
