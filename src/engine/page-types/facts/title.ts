import type { Page } from "../../page/html/page.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import { answerTo, type Fact } from "./facts.ts";
import { TITLE } from "./priors.ts";

/** The name of what a page is about. `furniture` matches the headings of its parts, which name nothing. */
export function titleOf(
  page: Page,
  siblings: Siblings,
  { caption, furniture, weights = TITLE }: { caption: RegExp; furniture: RegExp; weights?: typeof TITLE },
): Fact | undefined {
  const admits = (text: string): boolean => /\p{L}/u.test(text) && !furniture.test(text);
  return answerTo({ weights, caption, names: /title|headline|name/i, admits, isFreeText: true }, page, siblings);
}
