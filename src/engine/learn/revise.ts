import { type PageReading, readPage } from "../extract/read-page.ts";
import type { ValueField } from "../fields/field.ts";
import { type Page, perPage } from "../page/html/page.ts";
import type { TypeSpec } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { languageOf, layoutOf } from "../schema/fingerprint.ts";
import { EMPTY_SCHEMA, isInLanguageOf, type Layout, layoutFor, newLayout, type Schema } from "../schema/schema.ts";
import { losesNothing, misreadersOn, type Reader, scoreOf, type Tally, tallyOf } from "./evaluating.ts";
import { isExample, type Sample } from "./induce/label.ts";
import type { LabelledField, ProposalInput } from "./inducing.ts";
import { itemsLabelled } from "./labels/comparing.ts";
import { constantsOn } from "./labels/page-labels.ts";
import { memoryOf } from "./labels/remembering.ts";
import { propose, withAttributes } from "./proposing.ts";

export interface RevisionInput extends ProposalInput {
  /** A shared schema that is read with, and never changed or copied. */
  base?: Schema;
}

/** What became of one field. */
export interface FieldOutcome {
  field: ValueField;
  /** REFUSED would lose on the good pages. */
  outcome: "CHANGED" | "KEPT" | "REFUSED";
  before: Tally;
  /** With the schema that is returned. */
  after: Tally;
}

/** Of one schema. */
const MAX_LAYOUTS = 30;

export function readerOf(pageType: TypeSpec, schema: Schema, base = EMPTY_SCHEMA, shared = false): Reader {
  const schemas = [
    { ...schema, id: "own", shared },
    { ...base, id: "base", shared: true },
  ];
  return perPage((page: Page): PageReading => readPage(page, { pageType, schemas }));
}

/** The schema with a layout for each of the samples. A person's example has one in its own language. */
function withLayoutsOf(samples: Sample[], { layouts }: Schema): Schema {
  const schema = { layouts: [...layouts] };
  for (const sample of samples) {
    const { page } = sample;
    const known = layoutFor(schema, page);
    if (known && (isInLanguageOf(page, known) || !isExample(sample))) continue;
    schema.layouts.push(newLayout(layoutOf(page), languageOf(page)));
  }
  return schema;
}

function outcomeFor(field: ValueField, { samples, good, before }: RevisionInput, after: Reader): FieldOutcome {
  const [old, now] = [tallyOf(field, samples, before), tallyOf(field, samples, after)];
  // A person's lesson is taken even where the page or a discovered selector had the value already.
  const isBetter = samples.some(isExample)
    ? now.right > 0 && scoreOf(now) >= scoreOf(old)
    : scoreOf(now) > scoreOf(old);
  if (!isBetter) return { field, outcome: "KEPT", before: old, after: old };
  const isSafe = losesNothing(field, good, before, after);
  return { field, outcome: isSafe ? "CHANGED" : "REFUSED", before: old, after: isSafe ? now : old };
}

/** The layout with the accepted attributes, and with what its pages have to remember of them. */
function settled(
  layout: Layout,
  proposed: Layout,
  accepted: ValueField[],
  after: Reader,
  input: RevisionInput & { isHere(page: Page): boolean },
): Layout {
  const { opinion, isHere } = input;
  const samples = input.samples.filter(({ page }) => isHere(page));
  const pages = [...new Set([...samples.map(({ page }) => page), ...input.good.filter(isHere)])];
  const attributes = accepted.flatMap((field): Attribute[] => {
    const attribute = proposed.attributes.find(({ name }) => name === field.name);
    const old = layout.attributes.find(({ name }) => name === field.name);
    if (!attribute || attribute === old) return old && !attribute ? [{ ...old, selectors: [] }] : [];
    const misread = samples.filter((sample) => misreadersOn(sample, field, after).length > 0).map(({ page }) => page);
    const sound = pages.filter((page) => !misread.includes(page));
    const lacking = samples.filter((sample) => itemsLabelled(sample, field)?.length === 0).map(({ page }) => page);
    const memory = memoryOf(field, { pages: sound, read: after, lacking, earlier: attribute.memory }, opinion);
    return [{ ...attribute, ...(memory && { memory }) }];
  });
  const { constants } = proposed;
  const posesAsType = samples.some((sample) => isExample(sample) && !opinion.isOfType(sample.page));
  return {
    ...withAttributes(layout, attributes),
    ...(constants && { constants }),
    ...(posesAsType && { posesAsType }),
  };
}

/** Layouts that read nothing make room first, then the oldest. */
function withinLimit(layouts: Layout[]): Schema {
  const byWorth = layouts.toSorted((a, b) => Math.sign(a.attributes.length) - Math.sign(b.attributes.length));
  const kept = byWorth.slice(-MAX_LAYOUTS);
  return { layouts: layouts.filter((layout) => kept.includes(layout)) };
}

/**
 * The one way in which a schema changes. It induces selectors from the labels, reads the pages with them once, and takes
 * a field's new selectors only if they read more labels rightly and lose nothing on the good pages.
 */
export function revise(subjects: LabelledField[], input: RevisionInput): { schema: Schema; outcomes: FieldOutcome[] } {
  const { samples, base, shared, opinion } = input;
  const isKnown = (sample: Sample): boolean =>
    sample.labels.length > 0 || (!samples.some(isExample) && opinion.isOfType(sample.page));
  const schema = withLayoutsOf(samples.filter(isKnown), input.schema);
  const layoutOn = perPage((page: Page): Layout | undefined => layoutFor(schema, page));
  const withConstants = (layout: Layout, at: number): Layout => {
    const pages = samples.flatMap(({ page }) => (layoutOn(page) === schema.layouts[at] ? page : []));
    const constants = constantsOn(pages, opinion);
    return constants.length > 0 ? { ...layout, constants } : layout;
  };
  const proposal = { layouts: propose(subjects, { ...input, schema }).layouts.map(withConstants) };
  const after = readerOf(opinion.pageType, proposal, base, shared);
  const outcomes = subjects.map(({ field }) => outcomeFor(field, input, after));
  const accepted = outcomes.flatMap(({ field, outcome }) => (outcome === "CHANGED" ? field : []));
  const layouts = schema.layouts.map((layout, at) =>
    settled(layout, proposal.layouts[at] ?? layout, accepted, after, {
      ...input,
      isHere: (page: Page): boolean => layoutOn(page) === layout,
    }),
  );
  const isBlank = input.schema.layouts.length === 0 && accepted.length === 0;
  return { schema: isBlank ? input.schema : withinLimit(layouts), outcomes };
}
