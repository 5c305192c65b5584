import type { Selector } from "../attribute.ts";
import type { Subject } from "../subjects.ts";
import type { Opinion } from "./confirming.ts";
import type { Sign } from "./observation.ts";
import { hasShrunk, looksUnusual, misleads } from "./symptoms.ts";
import { breaksHabit, countOf } from "./tally.ts";
import type { History } from "./watch.ts";

/** One field of the page in hand. */
export interface Hearing {
  subject: Subject;
  sign: Sign;
  history: History | undefined;
  /** The selector that gave its value. */
  selector: Selector | undefined;
  /** Its attribute was taught on other layouts than this page's. */
  isAbroad: boolean;
  /** Reads the page again with no attributes, which is dear. */
  opinion(): Opinion;
  /** Whether another of the attribute's selectors reads another value. */
  isContradictedBy(spare: Selector): boolean;
}

/** A name by which the site says what an element holds. Unlike a class, it means the same in the next design. */
const DECLARED = /^(?:\/\/[\w*-]+\[@(?:name|property|itemprop|data-test(?:-?id)?|data-qa)="[^"]*"\])(?:\/@\w+)?$/;
const BY_CAPTION = /(?:normalize-space\(\)[=,]|contains\(\.,)"[^"]*"\)?\]\/following|^substring-after\(.*[:：]\s*"\)$/;

function isDeclared({ subject, selector }: Hearing): boolean {
  const isFirst = selector !== undefined && selector === subject.attribute?.selectors[0];
  return isFirst && (selector.language === "DATA_PATH" || DECLARED.test(selector.expression));
}

/** Whether the value stands behind the caption that it always had. */
function hasOldCaption({ sign, history, selector }: Hearing): boolean {
  if (looksUnusual(sign, history) || sign.look?.shape === "refused") return false;
  const frame = sign.look?.frame;
  return (frame && history && countOf(history.looks.frame, frame) > 0) || BY_CAPTION.test(selector?.expression ?? "");
}

/** On another layout the names that a selector holds on to may be on anything, so it needs support. */
function holdsAbroad(hearing: Hearing): boolean {
  if (isDeclared(hearing)) return true;
  const opinion = hearing.opinion();
  if (opinion === "confirms" || opinion === "includes") return true;
  // A caption can stay while another amount moves in behind it.
  const isDenied = opinion === "differs" && hearing.subject.field.kind.type === "NUMBER";
  return !isDenied && hasOldCaption(hearing);
}

/**
 * Most symptoms need a run of pages to be believed. Not so a struck price or a delivery charge where there never was
 * one, or a value in strange company while the field's old caption has another behind it.
 */
function hasPlainlyStrayed({ subject, sign, history, isContradictedBy }: Hearing): boolean {
  if (!history || !looksUnusual(sign, history)) return false;
  if (sign.look?.shape === "refused" && breaksHabit(history.looks.shape, "refused")) return true;
  return !!subject.attribute?.selectors.some((spare) => BY_CAPTION.test(spare.expression) && isContradictedBy(spare));
}

/** Whether the watch will want to know what the page's own sources say. */
export function isInDoubt({ subject, sign, history }: Hearing): boolean {
  return looksUnusual(sign, history) || (sign.isContested === true && !subject.field.kind.verbatim);
}

/** Whether the schema's selectors for the field must keep silent on this page. An override never does. */
export function isWithheld(hearing: Hearing): boolean {
  const { subject, sign, history, isAbroad, opinion } = hearing;
  if (!subject.attribute || subject.attribute.origin === "OVERRIDE") return false;
  // Rows that match with nothing in them would keep the page's own rows out.
  if (sign.from !== "selector") return subject.isColumn && (isAbroad || history?.drift !== undefined);
  if (isAbroad && !holdsAbroad(hearing)) return true;
  if (hasPlainlyStrayed(hearing)) return opinion() !== "confirms";
  if (!history?.drift) return false;
  const isSuspect = misleads(history.drift.symptom) || looksUnusual(sign, history) || hasShrunk(sign, history);
  return isSuspect && opinion() !== "confirms";
}

/** A heal has tried the page's cues for this taught field and found that they do not give it. They would guess. */
export function barsCues({ subject, history }: Hearing): boolean {
  return history?.drift?.isUnrepaired === true && subject.attribute?.origin === "TAUGHT" && !subject.isColumn;
}
