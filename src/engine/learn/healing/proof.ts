import type { Json } from "../../extract/extraction.ts";
import type { Subject } from "../../extract/subjects.ts";
import type { Page } from "../../page/html/page.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { isExpected, itemsOf, readBy } from "./readings.ts";

/** A failing page, and the value that it is known to have, if any is. */
export interface Question {
  page: Page;
  expected: Json;
}

export interface Marksheet {
  asked: number;
  right: number;
  wrong: number;
  /** The values that it gave where nothing is known. */
  unproven: number;
}

export function marksheetOf(
  subject: Subject,
  questions: Question[],
  answer: (page: Page) => Json | undefined,
): Marksheet {
  const sheet = { asked: 0, right: 0, wrong: 0, unproven: 0 };
  for (const { page, expected } of questions) {
    const read = answer(page);
    if (expected !== null) sheet.asked++;
    if (itemsOf(read).length === 0) continue;
    sheet[expected === null ? "unproven" : isExpected(subject, expected, read) ? "right" : "wrong"]++;
  }
  return sheet;
}

export function examine(subject: Subject, attribute: Attribute, questions: Question[]): Marksheet {
  return marksheetOf(subject, questions, (page) => readBy(subject, attribute, page));
}

/** Any teacher makes an odd mistake, so one label in five may stand against an answer. */
export function passes({ asked, right, wrong }: Marksheet): boolean {
  return right > asked / 2 && wrong <= asked / 5;
}

/** A wrong value is worse than none. */
export function meritOf({ right, wrong }: Marksheet): number {
  return right - 2 * wrong;
}

/** Whether a candidate reads on every good page just what the attribute in force does. */
export function losesNothing(subject: Subject, inForce: Attribute, candidate: Attribute, good: Page[]): boolean {
  return good.every((page) => {
    const [before, after] = [readBy(subject, inForce, page), readBy(subject, candidate, page)];
    if (before === null) return after === null || inForce.selectors.length === 0;
    return isExpected(subject, before, after) && itemsOf(before).length === itemsOf(after).length;
  });
}
