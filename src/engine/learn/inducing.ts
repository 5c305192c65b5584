import type { SchemaField } from "../extract/schema-fields.ts";
import { byOwner } from "../fields/records.ts";
import type { Page } from "../page/html/page.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import type { Attribute, Selector } from "../schema/attribute.ts";
import { attributesNamed, distinctSelectors, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import type { Reader } from "./evaluating.ts";
import { type Induction, learnField, selectorsIn } from "./induce/field-selectors.ts";
import { freeOf } from "./induce/inducer.ts";
import { isExample, isWanted, LEAST_PAGES, type Sample } from "./induce/label.ts";
import { learnTable, trialOf } from "./induce/table-selectors.ts";
import type { PageOpinion } from "./labels/page-opinion.ts";

/** A field that has labels, and the origin that its attributes are to have. */
export interface LabelledField extends SchemaField {
  origin: Induction["origin"];
}

export interface ProposalInput {
  schema: Schema;
  /** Reads with the schemas in force. */
  before: Reader;
  /** The labelled pages. Those with no labels only show whether a selector gives a constant. */
  samples: Sample[];
  /** Pages whose values must stay as they are. */
  good: Page[];
  shared: boolean;
  banned: string[];
  opinion: PageOpinion;
}

/** Whether a path may be used at all. It must hold no data of any sample. */
export function pathFilterFor({ samples, shared, banned }: ProposalInput): Induction["allows"] {
  const values = samples.flatMap(({ labels }) => labels.flatMap(({ places }) => places.map(({ value }) => value)));
  const pages = samples.map(({ page }) => page);
  const isFree = freeOf(values, pages);
  return (path) => !banned.includes(path.xpath) && !(shared && path.anchor === "data") && isFree(path);
}

export function selectorsOn({ attributes }: Layout, { field, origin }: LabelledField): Selector[] {
  return selectorsIn(
    attributes.filter((one) => one.origin === origin),
    field,
  );
}

/** The selectors in force on the samples' layouts, and those of other layouts that read the labels too. */
function reusable(subject: LabelledField, { schema, samples, banned }: ProposalInput): Attribute {
  const { field, origin } = subject;
  const own = samples
    .flatMap(({ page }) => layoutFor(schema, page) ?? [])
    .flatMap((layout) => selectorsOn(layout, subject));
  const others = schema.layouts
    .toReversed()
    .flatMap((layout) => selectorsOn(layout, subject))
    .filter((selector) => {
      const trial = trialOf(field, selector, samples, origin);
      return trial && trial.right.size > 0 && trial.wrong.size === 0;
    });
  const selectors = distinctSelectors([...own, ...others]).filter(({ expression }) => !banned.includes(expression));
  return { name: field.name, type: valueTypeOf(field), origin, selectors };
}

/** A field that used to be read is not given up because its element now has only a generated name. */
function induceField(subject: LabelledField, induction: Induction, { schema }: ProposalInput): Attribute[] {
  const { field, origin } = subject;
  const firm = learnField(field, induction);
  const isRead = selectorsIn(firm, field).some((one) => trialOf(field, one, induction.samples, origin)?.right.size);
  const isLost =
    !isRead &&
    (attributesNamed(schema, field.name).length > 0 || induction.samples.some(({ labels }) => labels.some(isWanted)));
  const labelled = induction.samples.filter(({ labels }) => labels.length > 0);
  if (origin === "TAUGHT" || !isLost || labelled.length < LEAST_PAGES) return firm;
  return learnField(field, {
    ...induction,
    byAnyName: true,
    allows: (path) => path.anchor === "attribute" && induction.allows(path),
  });
}

/** Selectors that read each field's labels on all the samples. The columns of one origin and one field of records share their rows. */
export function induceAll(subjects: LabelledField[], input: ProposalInput, allows: Induction["allows"]): Attribute[] {
  const { samples, shared } = input;
  const inductionFor = (some: LabelledField[], origin: Induction["origin"]): Induction => ({
    origin,
    allows,
    // With several pages at hand, text that only one has is that page's own, unless a person chose it.
    leastPagesForText: shared || (samples.length >= LEAST_PAGES && !samples.some(isExample)) ? 2 : 1,
    samples: samples.map((sample) => ({
      ...sample,
      labels: sample.labels.filter((label) => some.some(({ field }) => field.name === label.field.name)),
    })),
    inForce: some.map((subject) => reusable(subject, input)),
  });
  const tables = (["TAUGHT", "DISCOVERED"] as const).flatMap((origin) => {
    const columns = subjects.filter((one) => one.isColumn && one.origin === origin);
    return byOwner(columns, ({ field }) => field.name).flatMap((own) =>
      learnTable(
        own.map(({ field }) => field),
        inductionFor(own, origin),
      ),
    );
  });
  const fields = subjects.filter(({ isColumn }) => !isColumn);
  return [...tables, ...fields.flatMap((one) => induceField(one, inductionFor([one], one.origin), input))];
}
