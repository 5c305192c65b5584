import { expressionsIn, layoutFor, type Schema } from "../schema/schema.ts";
import type { Tally } from "./evaluating.ts";
import type { Sample } from "./induce/label.ts";
import type { FieldOutcome } from "./revise.ts";

export type TeacherName = "EXAMPLES" | "SPARES" | "MEMORY" | "STRUCTURED_DATA" | "PAGE_CUES" | "MODEL";

/** What came of discovery, teaching or a heal. Apart from the schema's selectors it holds no text of any page. */
export interface Revision {
  /** It may differ from the one in force without being better: it then only knows more layouts. */
  schema: Schema;
  isBetter: boolean;
  changed: string[];
  /** Their new selectors would lose on the good pages. */
  refused: string[];
  /** Of the fields asked about: those that are now read, whether or not anything had to change for that. */
  repaired: string[];
  unrepaired: string[];
  /** The scored fields that no selector reads. */
  unsettled: string[];
  /** Those whose labels were used. SPARES are selectors that the schema had for other layouts. */
  teachers: TeacherName[];
  /** From 0 to 100: the share of the labels that the selectors read. */
  agreement: { before: number; after: number };
  reason: string;
  /** The ids of the samples' layouts. */
  layouts: string[];
}

const TEACHERS: TeacherName[] = ["EXAMPLES", "SPARES", "MEMORY", "STRUCTURED_DATA", "PAGE_CUES", "MODEL"];

function agreementOf(tallies: Tally[]): number {
  const sum = (part: keyof Tally): number => tallies.reduce((total, tally) => total + tally[part], 0);
  return (100 * sum("right")) / (sum("labels") || 1);
}

function teachersOf(samples: Sample[], outcomes: FieldOutcome[], reusesSelectors: boolean): TeacherName[] {
  const read = outcomes.flatMap(({ field, after }) => (after.right > 0 ? field.name : []));
  const labels = samples.flatMap((sample) => sample.labels).filter(({ field }) => read.includes(field.name));
  const sources = labels.flatMap(({ source, isStated }) => [
    source === "EXAMPLE" ? "EXAMPLES" : source,
    isStated && "STRUCTURED_DATA",
  ]);
  return TEACHERS.filter((teacher) => sources.includes(teacher) || (teacher === "SPARES" && reusesSelectors));
}

/** Says what `revise` did. */
export function revisionOf(
  inForce: Schema,
  samples: Sample[],
  { schema, outcomes }: { schema: Schema; outcomes: FieldOutcome[] },
  fields: Pick<Revision, "repaired" | "unrepaired" | "unsettled">,
): Revision {
  const named = (outcome: FieldOutcome["outcome"]): string[] =>
    outcomes.flatMap((one) => (one.outcome === outcome ? one.field.name : []));
  const [changed, refused] = [named("CHANGED"), named("REFUSED")];
  const layouts = [...new Set(samples.flatMap(({ page }) => layoutFor(schema, page) ?? []))];
  const old = expressionsIn(inForce);
  const reusesSelectors = layouts.some(({ attributes }) =>
    attributes.some(({ name, selectors }) => changed.includes(name) && old.includes(selectors[0]?.expression ?? "")),
  );
  const sentences = [
    changed.length > 0
      ? `Reads more of the labels of ${changed.join(", ")}, and loses nothing on the good pages.`
      : "No other selectors do better than those in force.",
    refused.length > 0 && `Would lose values on the good pages: ${refused.join(", ")}.`,
    fields.unrepaired.length > 0 && `Could not find again: ${fields.unrepaired.join(", ")}.`,
  ];
  return {
    schema,
    isBetter: changed.length > 0,
    changed,
    refused,
    ...fields,
    teachers: teachersOf(samples, outcomes, reusesSelectors),
    agreement: {
      before: agreementOf(outcomes.map(({ before }) => before)),
      after: agreementOf(outcomes.map(({ after }) => after)),
    },
    reason: sentences.filter(Boolean).join(" "),
    layouts: layouts.map(({ id }) => id),
  };
}
