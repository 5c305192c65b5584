// A list of features says yes by naming one, but may also name those that the item lacks.
import type { Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { isHeading, lineOf } from "../../../page/html/text.ts";
import { elementsIn, siblingsOf } from "../../../page/html/walking.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { CROSS_ICON, CROSS_MARK, isCrossedOut } from "../../../page/visible/struck.ts";
import { tokensOf } from "./terms.ts";
import type { Wanted } from "./wanted.ts";

const ABSENT_NAME = /(?:^|[\s_-])(?:unavailable|not-?available|inactive|disabled|excluded|missing|no|off)(?:\s|$)/i;
/** In characters. */
const MAX_HEADING = 40;

function saysNo(text: string, page: Page): boolean {
  return text.length <= MAX_HEADING && lexiconOf(page).has("negation", text);
}

/** No for "No garden" and for an entry with a cross. A field may have the negation in its own name, as `no_chain` has. */
export function answerOf(entry: Element, { declared }: Wanted, page: Page): boolean {
  const isNegated = saysNo(lineOf(entry), page) !== saysNo(tokensOf(declared.name).join(" "), page);
  return (
    !isNegated && !CROSS_MARK.test(lineOf(entry)) && !elementsIn(entry).some((part) => CROSS_ICON.test(namesOf(part)))
  );
}

function isSwitchedOff(part: Element): boolean {
  const isUnticked = part.attribute("type") === "checkbox" && part.attribute("checked") === undefined;
  return isUnticked || isCrossedOut(part) || ABSENT_NAME.test(namesOf(part));
}

/** Whether an entry is struck through, greyed out or unticked, or under a heading such as "Not included". */
export function isInactive(entry: Element, page: Page): boolean {
  const before = entry.parent?.kind === "element" ? siblingsOf(entry.parent, "previousSibling", 1) : [];
  const headings = before.filter((one) => isHeading(one) || lineOf(one).endsWith(":"));
  return elementsIn(entry).some(isSwitchedOff) || headings.some((one) => saysNo(lineOf(one), page));
}
