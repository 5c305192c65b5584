import { attempt, matcherFor } from "../extract/selector-candidates.ts";
import { nodeReadBy } from "../extract/selector-context.ts";
import type { SelectorReading } from "../extract/selector-readings.ts";
import { readField } from "../fields/reading.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { type Attribute, bareSelector, isSameSelector, type Selector } from "../schema/attribute.ts";
import { contextOf, type Occurrence } from "../schema/context.ts";
import { languageOf } from "../schema/fingerprint.ts";
import { distinctSelectors, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import { misreadersOn, trustedIn } from "./evaluating.ts";
import { selectorsIn, spread } from "./induce/field-selectors.ts";
import { labelsOf } from "./induce/label.ts";
import { trialOf } from "./induce/table-selectors.ts";
import type { Case, Trial } from "./induce/verifier.ts";
import { induceAll, type LabelledField, type ProposalInput, pathFilterFor, selectorsOn } from "./inducing.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./labels/page-opinion.ts";

/** Of one field on one layout. The oldest make room. */
const MAX_SELECTORS = 12;

/** An induced selector, how it did on all the samples, and where the values stood that it read rightly. */
interface Verified extends Pick<Trial, "wrong"> {
  selector: Selector;
  right: Case[];
  occurrences: Occurrence[];
}

function occurrenceOf(
  { field, origin }: LabelledField,
  selector: Selector,
  { page, row }: Pick<Occurrence, "page" | "row">,
  opinion: PageOpinion,
): Occurrence[] {
  const raws = attempt(() => matcherFor(field, selector, origin, page)(row));
  const { from, value } = readField(field, raws instanceof SelectorError ? [] : raws, page);
  const node = from && nodeReadBy(selector, from, page, row);
  return node ? [{ page, row, node, objections: opinion.objectionsTo(field, { node, value, row }, page) }] : [];
}

/** An old selector stays, as the site may go back and stored pages need it, unless it only misleads. */
function retained(subject: LabelledField, selector: Selector, input: ProposalInput): Selector[] {
  const { field, isColumn } = subject;
  const { before, samples, opinion } = input;
  const isAmong = (readings: SelectorReading[]): boolean =>
    readings.some((one) => isSameSelector(one.selector, selector));
  const good = input.good.filter((page) => isAmong(trustedIn(before(page), field)));
  if (good.length === 0) return samples.some((one) => isAmong(misreadersOn(one, field, before))) ? [] : [selector];
  const occurrences = isColumn ? [] : good.flatMap((page) => occurrenceOf(subject, selector, { page }, opinion));
  return [occurrences.length > 0 ? { ...selector, context: contextOf(occurrences, selector.context) } : selector];
}

function verified(subject: LabelledField, selector: Selector, { samples, opinion }: ProposalInput): Verified {
  const trial = trialOf(subject.field, selector, samples, subject.origin);
  const right = [...(trial?.right.keys() ?? [])];
  const occurrences = samples
    .flatMap((sample) => spread(right.filter((one) => one.sample === sample)))
    .flatMap(({ sample: { page }, row }) => occurrenceOf(subject, selector, { page, row }, opinion));
  return { selector, right, wrong: trial?.wrong ?? new Set(), occurrences };
}

/** The attribute that a field would have on a layout. None if the layout's samples have no label of it. */
function attributeOn(layout: Layout, subject: LabelledField, induced: Verified[], input: ProposalInput): Attribute[] {
  const { field, origin } = subject;
  const samples = input.samples.filter(
    (one) => labelsOf(one, field).length > 0 && layoutFor(input.schema, one.page) === layout,
  );
  if (samples.length === 0) return [];
  const labels = samples.flatMap((sample) => labelsOf(sample, field));
  const isHere = ({ sample }: Case): boolean => samples.includes(sample);
  const isLacking = labels.every(({ places }) => places.length === 0);
  const old = selectorsOn(layout, subject);
  const proven = induced.flatMap(({ selector, right, wrong, occurrences }): Selector[] => {
    const known = old.find((one) => isSameSelector(one, selector));
    const keepsPlace = isLacking || (origin === "DISCOVERED" && known);
    if (!right.some(isHere) && (!keepsPlace || [...wrong].some(isHere))) return [];
    const context = occurrences.length > 0 ? contextOf(occurrences, known?.context) : known?.context;
    return [{ ...bareSelector(selector), ...(context && { context }) }];
  });
  if (proven.length + old.length === 0) return [];
  const selectors = distinctSelectors([...proven, ...old.flatMap((one) => retained(subject, one, input))]);
  const byModel = proven.length > 0 && labels.some(({ source }) => source === "MODEL");
  const confidence = labels.reduce((sum, label) => sum + (label.confidence ?? LEAST_CONFIDENCE), 0) / labels.length;
  return [
    {
      ...layout.attributes.find((one) => one.name === field.name && one.origin === origin),
      name: field.name,
      type: valueTypeOf(field),
      origin,
      selectors: selectors.slice(0, MAX_SELECTORS),
      ...(origin === "DISCOVERED" && { confidence, ...(byModel && { byModel }) }),
    },
  ];
}

/** The schema, which must have a layout for each labelled sample, with new attributes there for the labelled fields. */
export function propose(subjects: LabelledField[], input: ProposalInput): Schema {
  // A selector that read two languages would have to do without captions.
  const languages = new Set(input.samples.map(({ page }) => languageOf(page)));
  const allows = pathFilterFor(input);
  const induced = [...languages].flatMap((language) => {
    const samples = input.samples.filter(({ page }) => languageOf(page) === language);
    return induceAll(subjects, { ...input, samples }, allows);
  });
  let { layouts } = input.schema;
  for (const subject of subjects) {
    const own = distinctSelectors(selectorsIn(induced, subject.field)).map((one) => verified(subject, one, input));
    const proposed = input.schema.layouts.map((layout) => attributeOn(layout, subject, own, input));
    layouts = layouts.map((layout, at) => withAttributes(layout, proposed[at] ?? []));
  }
  return { layouts };
}

/** The layout with these attributes in place of those of their names. One with no selectors is taken out. */
export function withAttributes(layout: Layout, attributes: Attribute[]): Layout {
  const replaced = layout.attributes.map((old) => attributes.find(({ name }) => name === old.name) ?? old);
  const all = [...new Set([...replaced, ...attributes])];
  return { ...layout, attributes: all.filter((one) => one.selectors.length > 0 || !attributes.includes(one)) };
}
