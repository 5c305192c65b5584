import type { ValueField } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import { definitionOf, type TypeSpec } from "../page-types/index.ts";
import type { Attribute } from "../schema/attribute.ts";
import { attributesIn, layoutFor, type Schema } from "../schema/schema.ts";
import { selectorsIn } from "./induce/field-selectors.ts";
import { LEAST_PAGES, type Sample } from "./induce/label.ts";
import { trialOf } from "./induce/table-selectors.ts";
import type { LabelledField } from "./inducing.ts";
import { type Example, exampleFieldOf } from "./labels/example-fields.ts";
import { exampleLabels, type Unlearnt, unfit } from "./labels/example-labels.ts";
import { withColumns } from "./labels/example-records.ts";
import { pageOpinionOn } from "./labels/page-opinion.ts";
import { readerOf, revise } from "./revise.ts";
import { type Revision, revisionOf } from "./revision.ts";

export interface TeachingInput {
  pageType: TypeSpec;
  examples: Example[];
  /** More pages of the site, which show whether a selector gives a constant. */
  others?: Page[];
  /** Fields that keep their types, besides the schema's own. */
  taught?: Attribute[];
}

export interface Teaching extends Revision {
  learnt: string[];
  unlearnt: Unlearnt[];
}

/** The first value of an example that the selectors of its layout do not read, when they run in order. */
function unread(field: ValueField, sample: Sample, schema: Schema): Omit<Unlearnt, "example"> | undefined {
  const attributes = layoutFor(schema, sample.page)?.attributes.filter(({ origin }) => origin === "TAUGHT") ?? [];
  const trials = selectorsIn(attributes, field).flatMap(
    (selector) => trialOf(field, selector, [sample], "TAUGHT") ?? [],
  );
  const missed = sample.labels.find((label) => {
    const isOf = (cases: Iterable<{ label?: unknown }>): boolean => [...cases].some((one) => one.label === label);
    const answer = trials.find(({ filled }) => isOf(filled.keys()));
    return label.field === field && label.places.length > 0 && !(answer && isOf(answer.right.keys()));
  });
  const value = missed?.places[0]?.value;
  return value === undefined ? undefined : unfit(field, value);
}

/** Revises a schema from the right values of some pages. It changes only the fields and layouts of the examples. */
export function teach(schema: Schema, input: TeachingInput): Teaching {
  const { pageType, others = [], taught = [] } = input;
  const examples = input.examples.map(({ page, values }) => ({
    page,
    values: withColumns(values, definitionOf(pageType)),
  }));
  const known = [...taught, ...attributesIn(schema).filter(({ origin }) => origin === "TAUGHT")];
  const names = new Set(examples.flatMap(({ values }) => Object.keys(values)));
  const named = new Map([...names].map((name) => [name, exampleFieldOf(name, examples, pageType, known)]));
  const unlearnt: Unlearnt[] = [];
  const labelled = examples.map((one, example): Sample => {
    const [labels, problems] = exampleLabels(one, named);
    unlearnt.push(...problems.map((problem) => ({ example, ...problem })));
    return { page: one.page, labels, layout: 0 };
  });
  const unseen = others.filter(({ url }) => !examples.some(({ page }) => page.url === url)).slice(0, LEAST_PAGES);
  const samples = [...labelled, ...unseen.map((page): Sample => ({ page, labels: [], layout: 0 }))];
  const subjects = [...named.values()].flatMap((one): LabelledField[] =>
    typeof one === "string" ? [] : [{ ...one, origin: "TAUGHT" }],
  );

  const [before, opinion] = [readerOf(pageType, schema), pageOpinionOn(pageType)];
  const revised = revise(subjects, { schema, before, samples, good: [], shared: false, banned: [], opinion });
  for (const { field } of subjects) {
    for (const [example, sample] of labelled.entries()) {
      const isNamed = unlearnt.some((one) => one.example === example && one.field === field.name);
      const problem = isNamed ? undefined : unread(field, sample, revised.schema);
      if (problem) unlearnt.push({ example, ...problem });
    }
  }
  const isTaught = (name: string): boolean =>
    attributesIn(revised.schema).some((one) => one.name === name && one.origin === "TAUGHT");
  const revision = revisionOf(schema, labelled, revised, { repaired: [], unrepaired: [], unsettled: [] });
  const learnt = revision.changed.filter(isTaught);
  return { ...revision, isBetter: learnt.length > 0, changed: learnt, learnt, unlearnt };
}
