import { attempt, matcherFor } from "../extract/selector-candidates.ts";
import { nodeReadBy } from "../extract/selector-context.ts";
import type { Subject } from "../extract/subjects.ts";
import type { ValueField } from "../fields/field.ts";
import { readField } from "../fields/reading.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { type Attribute, isSameSelector, type Selector } from "../schema/attribute.ts";
import { contextOf, type Sighting } from "../schema/context.ts";
import { languageOf } from "../schema/fingerprint.ts";
import { attributesNamed, distinctSelectors, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import { type Lesson, learnField, selectorsIn, spread } from "./induce/field-selectors.ts";
import { isExample } from "./induce/label.ts";
import { learnTable, trialOf } from "./induce/table-selectors.ts";
import type { Case } from "./induce/verifier.ts";
import type { PageOpinion } from "./labels/page-opinion.ts";

/** A field that has labels, and the origin that its attributes are to have. */
export interface Labelled extends Subject {
  origin: Lesson["origin"];
}

export interface ProposalInput extends Pick<Lesson, "samples" | "allows"> {
  shared: boolean;
  /** It has a layout for each labelled sample. */
  schema: Schema;
  opinion: PageOpinion;
  banned: string[];
  /** Whether a selector in force gave a wrong value with nothing to warn of it, and no good page needs it. */
  misleads(field: ValueField, selector: Selector): boolean;
}

/** Of one field on one layout. The last make room. */
const MAX_SELECTORS = 12;
/** On fewer pages, a generated name may be one page's own. */
const LEAST_FOR_ANY_NAME = 3;

function selectorsOn({ attributes }: Layout, { field, origin }: Labelled): Selector[] {
  return selectorsIn(
    attributes.filter((one) => one.origin === origin),
    field,
  );
}

/** The selectors in force on the samples' layouts, and those of other layouts that read the labels too. */
function reusable(subject: Labelled, { schema, samples, banned }: ProposalInput): Attribute {
  const { field, origin } = subject;
  const own = samples
    .flatMap(({ page }) => layoutFor(schema, page) ?? [])
    .flatMap((layout) => selectorsOn(layout, subject));
  const others = selectorsIn(
    attributesNamed(schema, field.name).filter((one) => one.origin === origin),
    field,
  ).filter((selector) => {
    const trial = trialOf(field, selector, samples, origin);
    return trial && trial.right.size > 0 && trial.wrong.size === 0;
  });
  const selectors = distinctSelectors([...own, ...others]).filter(({ expression }) => !banned.includes(expression));
  return { name: field.name, type: valueTypeOf(field), origin, selectors };
}

/** A field that a schema used to read is not given up because its element now has only a generated name. */
function induceField(subject: Labelled, lesson: Lesson, { schema }: ProposalInput): Attribute[] {
  const { field, origin } = subject;
  const firm = learnField(field, lesson);
  const isRead = selectorsIn(firm, field).some((one) => trialOf(field, one, lesson.samples, origin)?.right.size);
  const isLost = !isRead && attributesNamed(schema, field.name).length > 0;
  const labelled = lesson.samples.filter(({ labels }) => labels.length > 0);
  if (origin === "TAUGHT" || !isLost || labelled.length < LEAST_FOR_ANY_NAME) return firm;
  return learnField(field, {
    ...lesson,
    byAnyName: true,
    allows: (path) => path.anchor === "attribute" && lesson.allows(path),
  });
}

/** Selectors that read each field's labels on all the samples. The columns of one origin share their rows. */
function induceAll(subjects: Labelled[], input: ProposalInput): Attribute[] {
  const { samples, shared } = input;
  const lessonFor = (some: Labelled[], origin: Lesson["origin"]): Lesson => ({
    origin,
    allows: input.allows,
    // With several pages at hand, text that only one has is that page's own, unless a person chose it.
    leastPagesForText: shared || (samples.length > 2 && !samples.some(isExample)) ? 2 : 1,
    samples: samples.map((sample) => ({
      ...sample,
      labels: sample.labels.filter((label) => some.some(({ field }) => field.name === label.field.name)),
    })),
    inForce: some.map((subject) => reusable(subject, input)),
  });
  const tables = (["TAUGHT", "DISCOVERED"] as const).flatMap((origin) => {
    const columns = subjects.filter((one) => one.isColumn && one.origin === origin);
    return learnTable(
      columns.map(({ field }) => field),
      lessonFor(columns, origin),
    );
  });
  const fields = subjects.filter(({ isColumn }) => !isColumn);
  return [...tables, ...fields.flatMap((one) => induceField(one, lessonFor([one], one.origin), input))];
}

function sightingOf(
  { field, origin }: Labelled,
  selector: Selector,
  { sample: { page }, row }: Case,
  opinion: PageOpinion,
): Sighting[] {
  const raws = attempt(() => matcherFor(field, selector, origin, page)(row));
  const { from, value } = readField(field, raws instanceof SelectorError ? [] : raws, page);
  const node = from && nodeReadBy(selector, from, page, row);
  return node ? [{ page, row, node, isRefused: opinion.refuses(field, { node, value, row }, page) }] : [];
}

/** For each layout of the samples, the attribute that the field would have there. */
function proposeField(subject: Labelled, induced: Selector[], input: ProposalInput): Map<string, Attribute> {
  const { field, origin } = subject;
  const { schema, samples, opinion } = input;
  const verified = induced.map((selector) => {
    const trial = trialOf(field, selector, samples, origin);
    const right = [...(trial?.right.keys() ?? [])];
    const cases = samples.flatMap((sample) => spread(right.filter((one) => one.sample === sample)));
    return { selector, trial, right, sightings: cases.flatMap((one) => sightingOf(subject, selector, one, opinion)) };
  });
  const attributes = new Map<string, Attribute>();
  for (const layout of schema.layouts) {
    const labelled = samples.filter(
      ({ page, labels }) => labels.some((one) => one.field.name === field.name) && layoutFor(schema, page) === layout,
    );
    const isHere = ({ sample }: Case): boolean => labelled.includes(sample);
    const labels = labelled.flatMap((sample) => sample.labels.filter((one) => one.field.name === field.name));
    const isLacking = labels.every(({ places }) => places.length === 0);
    const old = selectorsOn(layout, subject);
    const proven = verified
      .filter(({ selector, trial, right }) => {
        const keepsPlace = isLacking || (origin === "DISCOVERED" && old.some((one) => isSameSelector(one, selector)));
        return right.some(isHere) || (keepsPlace && ![...(trial?.wrong ?? [])].some(isHere));
      })
      .map(({ selector, sightings }): Selector => {
        const { context: known } = old.find((one) => isSameSelector(one, selector)) ?? {};
        const { context: _foreign, ...bare } = selector;
        const context = sightings.length > 0 ? contextOf(sightings, known) : known;
        return { ...bare, ...(context && { context }) };
      });
    // The site may go back to an earlier design, and stored pages still have it.
    const selectors = distinctSelectors([...proven, ...old.filter((one) => !input.misleads(field, one))]).slice(
      0,
      MAX_SELECTORS,
    );
    if (labelled.length === 0 || (selectors.length === 0 && old.length === 0)) continue;
    const before = layout.attributes.find((one) => one.name === field.name && one.origin === origin);
    const byModel = origin === "DISCOVERED" && proven.length > 0 && labels.some(({ source }) => source === "MODEL");
    attributes.set(layout.id, {
      ...before,
      name: field.name,
      type: valueTypeOf(field),
      origin,
      selectors,
      ...(byModel && { byModel }),
    });
  }
  return attributes;
}

/** The schema with new attributes for the labelled fields, on the layouts that they have labels on. */
export function propose(subjects: Labelled[], input: ProposalInput): Schema {
  // A selector that read two languages would have to do without captions.
  const languages = new Set(input.samples.map(({ page }) => languageOf(page)));
  const induced = [...languages].flatMap((language) =>
    induceAll(subjects, { ...input, samples: input.samples.filter(({ page }) => languageOf(page) === language) }),
  );
  const proposals = subjects.map((subject) =>
    proposeField(subject, distinctSelectors(selectorsIn(induced, subject.field)), input),
  );
  const layouts = input.schema.layouts.map((layout) =>
    withAttributes(
      layout,
      proposals.flatMap((one) => one.get(layout.id) ?? []),
    ),
  );
  return { layouts };
}

/** The layout with these attributes in place of those of their names. One with no selectors is taken out. */
export function withAttributes(layout: Layout, attributes: Attribute[]): Layout {
  const replaced = layout.attributes.map((old) => attributes.find(({ name }) => name === old.name) ?? old);
  const all = [...new Set([...replaced, ...attributes])];
  return { ...layout, attributes: all.filter((one) => one.selectors.length > 0 || !attributes.includes(one)) };
}
