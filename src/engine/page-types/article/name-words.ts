import type { AttributeTable } from "../../page/html/attributes.ts";
import type { Element } from "../../page/html/nodes.ts";
import { namesOf } from "../../page/visible/surroundings.ts";

/** Classes that tell of a state, a style or a post's subjects, and not of what the element is. */
const INCIDENTAL =
  /(?:^|\s)(?:(?:tag|category|has|no|with|is|not|format)[-_]\S*|\S*[:[]\S*)|[-_](?:has|with|no)[-_]\S*/g;

/** A page repeats its class names, and all its elements share one table of attributes. */
const nameWords = new WeakMap<AttributeTable, Map<string, string>>();

/** An element's class and id as lower-case words with spaces between. */
export function nameWordsOf(element: Element): string {
  if (element.attributeCount === 0) return "";
  const written = `${namesOf(element)} ${element.attribute("data-testid") ?? ""}`;
  const known = nameWords.get(element.attributeTable) ?? new Map<string, string>();
  const words = known.get(written) ?? wordsIn(written);
  nameWords.set(element.attributeTable, known.set(written, words));
  return words;
}

function wordsIn(written: string): string {
  return written
    .slice(0, 400)
    .replace(INCIDENTAL, "")
    .replace(/([a-z])(?=[A-Z])/g, "$1 ")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim();
}
