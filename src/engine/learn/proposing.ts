import { attempt, matcherFor } from "../extract/selector-candidates.ts";
import { nodeReadBy } from "../extract/selector-context.ts";
import type { SelectorReading } from "../extract/selector-readings.ts";
import { readField } from "../fields/reading.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import { type Attribute, isSameSelector, type Selector } from "../schema/attribute.ts";
import { contextOf, type Occurrence } from "../schema/context.ts";
import { languageOf } from "../schema/fingerprint.ts";
import { distinctSelectors, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import { SelectorError } from "../selectors/xpath/index.ts";
import { misreadersOn, trustedIn } from "./evaluating.ts";
import { MAX_KEPT, selectorsIn, spread } from "./induce/field-selectors.ts";
import { trialOf } from "./induce/table-selectors.ts";
import type { Case } from "./induce/verifier.ts";
import { induceAll, type LabelledField, type ProposalInput, pathFilterFor, selectorsOn } from "./inducing.ts";
import { LEAST_CONFIDENCE, type PageOpinion } from "./labels/page-opinion.ts";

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

/** For each layout of the samples, the attribute that the field would have there. */
function proposeField(subject: LabelledField, induced: Selector[], input: ProposalInput): Map<string, Attribute> {
  const { field, origin } = subject;
  const { schema, samples, opinion } = input;
  const verified = induced.map((selector) => {
    const trial = trialOf(field, selector, samples, origin);
    const right = [...(trial?.right.keys() ?? [])];
    const cases = samples.flatMap((sample) => spread(right.filter((one) => one.sample === sample)));
    return {
      selector,
      trial,
      right,
      occurrences: cases.flatMap(({ sample: { page }, row }) =>
        occurrenceOf(subject, selector, { page, row }, opinion),
      ),
    };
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
      .map(({ selector, occurrences }): Selector => {
        const { context: known } = old.find((one) => isSameSelector(one, selector)) ?? {};
        const { context: _foreign, ...bare } = selector;
        const context = occurrences.length > 0 ? contextOf(occurrences, known) : known;
        return { ...bare, ...(context && { context }) };
      });
    const selectors = distinctSelectors([...proven, ...old.flatMap((one) => retained(subject, one, input))]).slice(
      0,
      MAX_KEPT,
    );
    if (labelled.length === 0 || (selectors.length === 0 && old.length === 0)) continue;
    const before = layout.attributes.find((one) => one.name === field.name && one.origin === origin);
    const byModel = origin === "DISCOVERED" && proven.length > 0 && labels.some(({ source }) => source === "MODEL");
    const confidence = labels.reduce((sum, label) => sum + (label.confidence ?? LEAST_CONFIDENCE), 0) / labels.length;
    attributes.set(layout.id, {
      ...before,
      name: field.name,
      type: valueTypeOf(field),
      origin,
      selectors,
      ...(byModel && { byModel }),
      ...(origin === "DISCOVERED" && { confidence }),
    });
  }
  return attributes;
}

/** The schema, which must have a layout for each labelled sample, with new attributes there for the labelled fields. */
export function propose(subjects: LabelledField[], input: ProposalInput): Schema {
  // A selector that read two languages would have to do without captions.
  const languages = new Set(input.samples.map(({ page }) => languageOf(page)));
  const allows = pathFilterFor(input);
  const induced = [...languages].flatMap((language) =>
    induceAll(
      subjects,
      { ...input, samples: input.samples.filter(({ page }) => languageOf(page) === language) },
      allows,
    ),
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
