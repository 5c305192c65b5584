import type { Subject } from "../extract/subjects.ts";
import { goesByCaption } from "../learn/healing/readings.ts";
import type { Selector } from "../schema/attribute.ts";
import type { Opinion } from "./confirming.ts";
import type { Sign } from "./observation.ts";
import { hasShrunk, looksUnusual, misleads } from "./symptoms.ts";
import { countOf } from "./tally.ts";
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
  /** Whether the field's old caption has another value behind it. */
  isOutvoted(): boolean;
}

/** A name by which the site says what an element holds. Unlike a class, it means the same in the next design. */
const DECLARED = /^(?:\/\/[\w*-]+\[@(?:name|property|itemprop|data-test(?:-?id)?|data-qa)="[^"]*"\])(?:\/@\w+)?$/;

function isDeclared({ subject, selector }: Hearing): boolean {
  const isFirst = selector !== undefined && selector === subject.attribute?.selectors[0];
  return isFirst && (selector.language === "DATA_PATH" || DECLARED.test(selector.expression));
}

/** Whether the value stands behind the caption that it always had. */
function hasOldCaption({ sign, history, selector }: Hearing): boolean {
  if (looksUnusual(sign, history) || sign.look?.shape === "refused") return false;
  const frame = sign.look?.frame;
  return (frame && history && countOf(history.looks.frame, frame) > 0) || (!!selector && goesByCaption(selector));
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
 * Most symptoms need a habit, and a run of pages that break it. Not so a struck price or a delivery charge where there
 * never was one, or a value in new company while the field's old caption has another behind it.
 */
export function hasPlainlyStrayed({ subject, sign: { look }, history, isOutvoted, opinion }: Hearing): boolean {
  const { attribute } = subject;
  if (!look || !attribute || attribute.origin === "OVERRIDE" || !history?.looks.frame.total) return false;
  const isRefused = look.shape === "refused" && countOf(history.looks.shape, look.shape) === 0;
  const isNew = countOf(history.looks.frame, look.frame) === 0;
  return (isRefused || (isNew && isOutvoted())) && opinion() !== "confirms" && opinion() !== "includes";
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
  if (hasPlainlyStrayed(hearing)) return true;
  if (!history?.drift) return false;
  const isSuspect = misleads(history.drift.symptom) || looksUnusual(sign, history) || hasShrunk(sign, history);
  return isSuspect && opinion() !== "confirms";
}

/** A heal has tried the page's cues for this taught field and found that they do not give it. They would guess. */
export function barsCues({ subject, history }: Hearing): boolean {
  return history?.drift?.isUnrepaired === true && subject.attribute?.origin === "TAUGHT" && !subject.isColumn;
}
