import type { ValueField } from "../../fields/field.ts";
import type { Discovery } from "../discovery/index.ts";
import type { Marksheet } from "./proof.ts";

export interface Healing extends Discovery {
  /** Of the fields asked about: those that the candidate reads, whether or not it had to change for that. */
  repaired: string[];
  /** The others. */
  unrepaired: string[];
  /** Why the candidate is better, or is dropped. It holds no text of any page. */
  reason: string;
}

/** What a heal made of one field. */
export interface Outcome {
  field: ValueField;
  teachers: string[];
  /** With the candidate, results have the labelled values, from whichever source. */
  isRead: boolean;
  /** Most good pages had it, or a person asked for it. */
  wasUsual: boolean;
  /** A discovered attribute behind the taught one no longer gives wrong values. */
  silencesLesser: boolean;
  /** How its selectors did on the failing pages. */
  before: Marksheet;
  after: Marksheet;
}

const TEACHERS = ["SPARES", "MEMORY", "STRUCTURED_DATA", "PAGE_CUES", "MODEL"];

function sum(sheets: Marksheet[], part: keyof Marksheet): number {
  return sheets.reduce((total, sheet) => total + sheet[part], 0);
}

function namesOf(outcomes: Outcome[]): string[] {
  return outcomes.map(({ field }) => field.name);
}

export function verdictOn(outcomes: Outcome[], asked: string[]): Omit<Healing, "attributes" | "layouts"> {
  const gains = outcomes.filter(({ before, after }) => after.right > before.right);
  const silenced = outcomes.filter(
    (one) =>
      !gains.includes(one) &&
      (one.silencesLesser || one.after.wrong < one.before.wrong || one.after.unproven < one.before.unproven),
  );
  const isLost = ({ field, isRead, wasUsual }: Outcome): boolean =>
    wasUsual && !isRead && !outcomes.some((whole) => whole.field.name === field.partOf && whole.isRead);
  const lost = outcomes.filter((one) => asked.includes(one.field.name) && isLost(one));
  const unrepaired = namesOf(lost);
  const isBetter = gains.length + silenced.length > 0;

  const heard = outcomes.flatMap((one) => (one.isRead ? one.teachers : []));
  const agreementOf = (sheets: Marksheet[]): number => (100 * sum(sheets, "right")) / (sum(sheets, "asked") || 1);
  const sentences = [
    gains.length > 0 && `Reads more of the failing pages' labels for ${namesOf(gains).join(", ")}.`,
    silenced.length > 0 && `Stops wrong or unproven values of ${namesOf(silenced).join(", ")}.`,
    isBetter ? "Loses nothing on the good pages." : "No other selectors do better than those in force.",
    unrepaired.length > 0 && `Could not find again: ${unrepaired.join(", ")}.`,
  ];
  return {
    teachers: TEACHERS.filter((teacher) => heard.includes(teacher)),
    isBetter,
    agreement: {
      before: agreementOf(outcomes.map(({ before }) => before)),
      after: agreementOf(outcomes.map(({ after }) => after)),
    },
    unsettled: namesOf(outcomes.filter((one) => lost.includes(one) || (!one.field.extra && !one.isRead))),
    repaired: asked.filter((name) => !unrepaired.includes(name)),
    unrepaired,
    reason: sentences.filter(Boolean).join(" "),
  };
}
