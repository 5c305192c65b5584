import type { Json } from "../../extract/extraction.ts";
import { markupOf } from "../../extract/markup-candidates.ts";
import type { Found, ValueField } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import type { Definition } from "../../page-types/definition.ts";
import { definitionOf, type PageType } from "../../page-types/index.ts";
import { type Attribute, isSameSelector } from "../../schema/attribute.ts";
import { type Layout, layoutsMissing, layoutsOf } from "../../schema/layouts.ts";
import { avoiding } from "../../schema/shunning.ts";
import { type Lesson, learnField, selectorsIn } from "../induce/field-selectors.ts";
import { freeOf } from "../induce/inducer.ts";
import type { Label, Sample, Teacher } from "../induce/label.ts";
import { learnTable } from "../induce/table-selectors.ts";
import { agreementOf, labelsRead } from "./agreement.ts";
import { chooseSamples, labelled, relabelled } from "./samples.ts";

export interface Discovery {
  attributes: Attribute[];
  /** Those whose labels were used: STRUCTURED_DATA, PAGE_CUES, and MODEL for the given ones. */
  teachers: string[];
  /** Whether the attributes read more labels than those in force, drop a selector caught wrong, or gain a spare. */
  isBetter: boolean;
  /** From 0 to 100: the share of the labels that the attributes in force read, and that the new ones do. */
  agreement: { before: number; after: number };
  /** The scored fields that have no verified selector, or on which the teachers disagree. */
  unsettled: string[];
  /** Those of the samples, on which the attributes have been verified. */
  layouts: Layout[];
}

interface Brief {
  pageType: PageType;
  /** Text then goes into a selector only if two of the pages have it. */
  shared: boolean;
  /** The discovered attributes to refine. */
  inForce?: Attribute[];
  /** The layouts on which the schema is trusted. */
  layouts?: Layout[];
  /** Asked about the fields that the page's own teachers leave unsettled. */
  teachers?: Teacher[];
}

const MAX_SAMPLES = 5;

function pageFields({ fields }: Definition): ValueField[] {
  return fields.filter((field) => "kind" in field);
}

function allFields(definition: Definition): ValueField[] {
  return [...(definition.table?.columns ?? []), ...pageFields(definition)];
}

function textsIn(found: Found): string[] {
  return found.flatMap((one) => ("cells" in one ? Object.values(one.cells).flatMap(textsIn) : (one.text ?? [])));
}

/** All that the samples say of their items, none of which belongs in a selector. */
function dataIn(samples: Sample[], definition: Definition): Json[] {
  return samples.flatMap(({ page, labels }) => [
    labels.flatMap(({ places }) => places.map(({ value }) => value)),
    markupOf(page, definition).flatMap(({ statement }) => Object.values(statement).flatMap(textsIn)),
  ]);
}

function learn(definition: Definition, samples: Sample[], shared: boolean, inForce: Attribute[]): Attribute[] {
  const pages = samples.map(({ page }) => page);
  const allows = freeOf(dataIn(samples, definition), pages);
  const lesson: Lesson = { samples, origin: "DISCOVERED", allows, leastPagesForText: shared ? 2 : 1, inForce };
  return [
    ...learnTable(definition.table?.columns ?? [], lesson),
    ...pageFields(definition).flatMap((field) => learnField(field, lesson)),
  ];
}

function unsettledIn(fields: ValueField[], attributes: Attribute[], samples: Sample[]): string[] {
  const disputed = samples.flatMap(({ labels }) => labels.filter(({ standing }) => standing === "disputed"));
  const isUnsettled = (field: ValueField): boolean =>
    !attributes.some(({ name }) => name === field.name || name === field.partOf) ||
    disputed.some((label) => label.field === field);
  return fields.filter((field) => !field.extra && isUnsettled(field)).map(({ name }) => name);
}

/** Learns again with the given teachers' labels, and keeps that for each field whose selectors then read one. */
function consult(
  definition: Definition,
  first: { samples: Sample[]; attributes: Attribute[] },
  { shared, teachers = [], inForce = [] }: Brief,
): { samples: Sample[]; attributes: Attribute[] } {
  const fields = allFields(definition);
  const open = unsettledIn(fields, first.attributes, first.samples);
  if (teachers.length === 0 || open.length === 0) return first;
  const columns: ValueField[] = definition.table?.columns ?? [];
  const keepsRows = columns.some((column) => selectorsIn(first.attributes, column).length > 0);
  const samples = relabelled(first.samples, definition, { teachers, open, keepsRows });
  const attributes = learn(definition, samples, shared, inForce);
  const confirmed = fields.filter((field) =>
    [...labelsRead(field, attributes, samples)].some(({ source }) => source === "MODEL"),
  );
  // The columns of a table stand or fall together.
  const taken = confirmed.some((field) => columns.includes(field)) ? [...columns, ...confirmed] : confirmed;
  const isTaken = ({ name }: { name: string }): boolean => taken.some((field) => field.name === name);
  const merged = (older: Label[], newer: Label[] = []): Label[] => [
    ...older.filter(({ field }) => !isTaken(field)),
    ...newer.filter(({ field }) => isTaken(field)),
  ];
  return {
    samples: first.samples.map((sample, at) => ({ ...sample, labels: merged(sample.labels, samples[at]?.labels) })),
    attributes: fields.flatMap((field) =>
      (isTaken(field) ? attributes : first.attributes).filter(({ name }) => name === field.name),
    ),
  };
}

/** A redesign can leave a known layout with no sample, and nothing tells what a new selector would read there. */
function keptOff(unsampled: Layout[], attribute: Attribute, inForce: Attribute[]): Attribute {
  const old = selectorsIn(inForce, attribute);
  const selectors = attribute.selectors.map(
    (one) => old.find((other) => isSameSelector(one, other)) ?? avoiding(one, unsampled),
  );
  return { ...attribute, selectors };
}

function teachersOf(samples: Sample[]): string[] {
  const labels = samples.flatMap((sample) => sample.labels);
  const taught = (name: string): boolean =>
    labels.some(({ source, standing }) => source === name || (standing && name === "STRUCTURED_DATA"));
  return ["STRUCTURED_DATA", "PAGE_CUES", "MODEL"].filter(taught);
}

/** Learns a site's selectors from at most five of the pages, which cover their layouts. The first are preferred. */
export function discover(pages: Page[], brief: Brief): Discovery {
  const { shared, inForce = [] } = brief;
  const definition = definitionOf(brief.pageType);
  const fields = allFields(definition);
  const own = labelled(chooseSamples(pages, MAX_SAMPLES), brief.pageType);
  const first = { samples: own, attributes: learn(definition, own, shared, inForce) };
  const { samples, attributes } = consult(definition, first, brief);
  // A selector in force goes only when caught wrong, and one is added only if it reads more labels or is a spare.
  const written = (list: Attribute[], field: ValueField): string =>
    selectorsIn(list, field)
      .map(({ within, expression }) => `${within ?? ""} ${expression}`)
      .sort()
      .join("\n");
  const sampled = samples.map(({ page }) => page);
  const unsampled = layoutsMissing(brief.layouts ?? [], sampled);
  return {
    attributes: [
      ...attributes.map((one) => keptOff(unsampled, one, inForce)),
      ...inForce.filter(({ name }) => !fields.some((field) => field.name === name)),
    ],
    teachers: teachersOf(samples),
    isBetter: fields.some((field) => written(attributes, field) !== written(inForce, field)),
    agreement: { before: agreementOf(fields, inForce, samples), after: agreementOf(fields, attributes, samples) },
    unsettled: unsettledIn(fields, attributes, samples),
    layouts: layoutsOf(sampled),
  };
}
