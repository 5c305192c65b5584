import type { SchemaField } from "../extract/schema-fields.ts";
import type { ValueField } from "../fields/field.ts";
import { byOwner } from "../fields/records.ts";
import type { Page } from "../page/html/page.ts";
import { valueTypeOf } from "../page-types/shapes.ts";
import type { Attribute, Selector } from "../schema/attribute.ts";
import { attributesNamed, distinctSelectors, type Layout, layoutFor, type Schema } from "../schema/schema.ts";
import { type Induction, learnField, selectorsIn } from "./induce/field-selectors.ts";
import { isExample, isWanted, LEAST_PAGES } from "./induce/label.ts";
import { learnTable, trialOf } from "./induce/table-selectors.ts";
import type { PageOpinion } from "./labels/page-opinion.ts";

/** A field that has labels, and the origin that its attributes are to have. */
export interface LabelledField extends SchemaField {
  origin: Induction["origin"];
}

export interface ProposalInput extends Pick<Induction, "samples" | "allows"> {
  shared: boolean;
  /** It has a layout for each labelled sample. */
  schema: Schema;
  opinion: PageOpinion;
  banned: string[];
  /** Whether a selector in force gave a wrong value with nothing to warn of it. */
  misleads(field: ValueField, selector: Selector): boolean;
  /** The good pages whose value it gave. */
  goodPagesOf(field: ValueField, selector: Selector): Page[];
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
export function induceAll(subjects: LabelledField[], input: ProposalInput): Attribute[] {
  const { samples, shared } = input;
  const lessonFor = (some: LabelledField[], origin: Induction["origin"]): Induction => ({
    origin,
    allows: input.allows,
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
        lessonFor(own, origin),
      ),
    );
  });
  const fields = subjects.filter(({ isColumn }) => !isColumn);
  return [...tables, ...fields.flatMap((one) => induceField(one, lessonFor([one], one.origin), input))];
}
