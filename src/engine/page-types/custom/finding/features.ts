// A list of features says yes by naming one, but may also name those that the item lacks.
import type { Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { CROSS_ICON, CROSS_MARK, isCrossedOut } from "../../../page/visible/struck.ts";
import { elementsIn, namesOf, siblingsOf } from "../../../page/visible/surroundings.ts";

const ABSENT_NAME = /(?:^|[\s_-])(?:unavailable|not-?available|inactive|disabled|excluded|missing|no|off)(?:\s|$)/i;
/** In characters. */
const MAX_HEADING = 40;

function isSwitchedOff(part: Element): boolean {
  const isUnticked = part.attribute("type") === "checkbox" && part.attribute("checked") === undefined;
  return isUnticked || isCrossedOut(part) || CROSS_ICON.test(namesOf(part)) || ABSENT_NAME.test(namesOf(part));
}

/** Whether an entry is crossed off or greyed out, or it or its list's heading says no: "No garden", "Not included". */
export function isDenied(entry: Element, page: Page): boolean {
  const [heading = ""] =
    entry.parent?.kind === "element" ? siblingsOf(entry.parent, "previousSibling", 1).map(lineOf) : [];
  const saysNo = (text: string): boolean => text.length <= MAX_HEADING && lexiconOf(page).has("negation", text);
  return (
    CROSS_MARK.test(lineOf(entry)) || elementsIn(entry).some(isSwitchedOff) || [lineOf(entry), heading].some(saysNo)
  );
}
