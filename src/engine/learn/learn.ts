import type { PageReading } from "../extract/read-page.ts";
import { subjectsOf } from "../extract/subjects.ts";
import type { Page } from "../page/html/page.ts";
import type { PageType } from "../page-types/index.ts";
import { byLayout } from "../schema/fingerprint.ts";
import { attributesIn, attributesNamed, layoutFor, type Schema } from "../schema/schema.ts";
import { withoutAnchor } from "../values/url.ts";
import type { Reader } from "./evaluating.ts";
import type { Label, Sample, Teacher } from "./induce/label.ts";
import { itemsRead } from "./labels/comparing.ts";
import { withModelLabels } from "./labels/model-labels.ts";
import { constantsOn, pageLabels } from "./labels/page-labels.ts";
import { type PageOpinion, pageOpinionOn } from "./labels/page-opinion.ts";
import { recallField, recallTable, type Sought } from "./labels/recalling.ts";
import { memoryOf } from "./labels/remembering.ts";
import type { Labelled } from "./proposing.ts";
import { readerOf, revise, type Verdict } from "./revise.ts";
import { type Revision, revisionOf } from "./revision.ts";

export interface LearningInput {
  pageType: PageType;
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
/** How many layouts' memories a field is sought by. */
const MAX_MEMORIES = 3;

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
    const constants = constantsOn(
      samples.flatMap((one) => (one.layout === layout ? one.page : [])),
      opinion,
    );
    return pageLabels(page, { opinion, siblings: pages.filter((other) => other !== page), constants, shared });
  });
}

/** Labels from what is remembered: of the taught fields, and of drifting ones of which most pages are unsure. */
function recalledLabels(
  subjects: Labelled[],
  samples: Sample[],
  schema: Schema,
  read: Reader,
  opinion: PageOpinion,
  input: LearningInput,
): Label[][] {
  const { fields = [], good = [] } = input;
  const pages = samples.map(({ page }) => page);
  const isSought = ({ field: { name, partOf }, origin }: Labelled): boolean => {
    const isTaughtOn = (page: Page): boolean =>
      layoutFor(schema, page)?.attributes.some((one) => one.name === name && one.origin === origin) ?? false;
    if (origin === "TAUGHT") return fields.includes(name) || !pages.every(isTaughtOn);
    const labelled = samples.filter(({ labels }) => labels.some(({ field }) => field.name === name));
    return fields.includes(name) && !partOf && labelled.length <= samples.length / 2;
  };
  const soughtOf = ({ field }: Labelled): Sought => {
    const groups = byLayout(good).map((group) => group.map((page): [Page, PageReading] => [page, read(page)]));
    const fresh = groups.flatMap((readings) => memoryOf(field, { readings }, opinion) ?? []);
    const stored = attributesNamed(schema, field.name).flatMap(({ memory }) => memory ?? []);
    return {
      field,
      memories: [...fresh.slice(0, MAX_MEMORIES), ...stored.slice(0, MAX_MEMORIES)],
      isInDoubt: fields.includes(field.name),
    };
  };
  const how = { opinion, read, posesAsType: schema.layouts.some(({ posesAsType }) => posesAsType) };
  const sought = subjects.filter(isSought);
  // Discovered columns keep to the page's own rows, and the taught ones are found again together.
  const taughtColumns = subjects.filter(({ isColumn, origin }) => isColumn && origin === "TAUGHT");
  const columns = taughtColumns.some((one) => sought.includes(one)) ? taughtColumns.map(soughtOf) : [];
  const byField = sought.flatMap((one) => (one.isColumn ? [] : [recallField(soughtOf(one), pages, how)]));
  return pages.map((page, at) => [
    ...byField.flatMap((labels) => labels[at] ?? []),
    ...recallTable(columns, page, how),
  ]);
}

/** Which of the fields the revised schema reads. With no label to go by, a field that nobody taught may be absent. */
function outcomesOf(
  subjects: Labelled[],
  verdicts: Verdict[],
  samples: Sample[],
  read: Reader,
  { fields = [], good = [] }: LearningInput,
): Pick<Revision, "repaired" | "unrepaired" | "unsettled"> {
  const tallyFor = (name: string | undefined): Verdict["after"] | undefined =>
    verdicts.find(({ field }) => field.name === name)?.after;
  const isLost = ({ field, origin, attribute }: Labelled): boolean => {
    const tally = tallyFor(field.name) ?? tallyFor(field.partOf);
    if (tally) return (origin === "TAUGHT" ? tally.right : tally.filled) <= tally.labels / 2;
    const isUsualOn = (pages: Page[]): boolean =>
      pages.filter((page) => itemsRead(read(page), field).length > 0).length > pages.length / 2;
    if (origin === "TAUGHT") return true;
    return (
      (good.length > 0 ? isUsualOn(good) : attribute !== undefined) &&
      !(attribute === undefined && isUsualOn(samples.map(({ page }) => page)))
    );
  };
  const unrepaired = subjects.flatMap((one) => (fields.includes(one.field.name) && isLost(one) ? one.field.name : []));
  const isOpen = ({ field: { name, partOf, extra }, origin }: Labelled): boolean =>
    unrepaired.includes(name) ||
    (origin === "DISCOVERED" && !extra && !tallyFor(name)?.right && !tallyFor(partOf)?.right);
  return {
    repaired: fields.filter((name) => !unrepaired.includes(name) && subjects.some(({ field }) => field.name === name)),
    unrepaired,
    unsettled: subjects.filter(isOpen).map(({ field }) => field.name),
  };
}

/** Discovers a site's selectors, or heals them: labels the pages without the selectors in doubt, and revises. */
export function learn(schema: Schema, input: LearningInput): Revision {
  const { pageType, shared, good = [], fields = [], banned = [], base, onlyTaught, teachers = [] } = input;
  const opinion = pageOpinionOn(pageType);
  const read = readerOf(pageType, schema, base, shared);
  const subjects = subjectsOf(pageType, attributesIn(schema))
    .map((one): Labelled => ({ ...one, origin: one.attribute?.origin === "TAUGHT" ? "TAUGHT" : "DISCOVERED" }))
    .filter(({ origin }) => origin === "TAUGHT" || !onlyTaught);
  const typical = input.pages.filter((page) => opinion.isOfType(page));
  const pages = typical.length > 0 && !subjects.some(({ origin }) => origin === "TAUGHT") ? typical : input.pages;
  const chosen = chooseSamples(pages, fields.length > 0 ? MAX_SAMPLES.heal : MAX_SAMPLES.discovery);

  const own = onlyTaught ? [] : ownLabels(chosen, opinion, shared);
  const isDiscovered = ({ field }: Label): boolean =>
    subjects.some((one) => one.field.name === field.name && one.origin === "DISCOVERED");
  const labelled = chosen.map((sample, at) => ({ ...sample, labels: own[at]?.filter(isDiscovered) ?? [] }));
  const recalled = recalledLabels(subjects, labelled, schema, read, opinion, input);
  const samples = labelled.map((sample, at) => {
    const isNew = ({ field }: Label): boolean => !sample.labels.some((label) => label.field.name === field.name);
    return { ...sample, labels: [...sample.labels, ...(recalled[at] ?? []).filter(isNew)] };
  });

  const revisionFrom = (given: Sample[]): Revision => {
    const having = subjects.filter(({ field }) =>
      given.some(({ labels }) => labels.some((one) => one.field.name === field.name)),
    );
    const revised = revise({ schema, base, samples: given, subjects: having, good, shared, banned, opinion });
    return revisionOf(schema, given, revised, outcomesOf(subjects, revised.verdicts, given, read, input));
  };
  const first = revisionFrom(samples);
  if (teachers.length === 0 || first.unsettled.length === 0) return first;
  const consulted = withModelLabels(samples, {
    teachers,
    fields: subjects.flatMap(({ field, isColumn }) => (isColumn ? [] : field)),
    open: first.unsettled,
    keepsRows: subjects.some(
      ({ field, isColumn }) => isColumn && !field.extra && !first.unsettled.includes(field.name),
    ),
    opinion,
  });
  const second = consulted.some(({ labels }) => labels.some(({ source }) => source === "MODEL"))
    ? revisionFrom(consulted)
    : first;
  return second.teachers.includes("MODEL") ? second : first;
}
