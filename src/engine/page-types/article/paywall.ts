import type { Raw } from "../../fields/field.ts";
import { stated } from "../../page/head.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { bodyOf } from "./body.ts";
import { linesBetween, textElementsOf } from "./flow.ts";
import { measureOf } from "./measures.ts";

/** In lines from the body. */
const REACH = 12;
/** In letters. A longer text is whole, whatever the page offers below it. */
const MAX_TEASER = 2500;

/** True where a short body ends in a notice that the rest is for subscribers. No notice proves nothing. */
export function shownPaywall(page: Page): Raw[] {
  const [tier] = stated(page, /^article:content_tier$/);
  if (tier?.text === "locked" || tier?.text === "free") return [{ ...tier, text: `${tier.text === "locked"}` }];
  const body = bodyOf(page);
  if (!body || measureOf(body).prose > MAX_TEASER) return [];
  const isNotice = (element: Element): boolean => {
    const { own, length } = measureOf(element);
    if (own === 0 || length > 250 || !isAtMost(element, "line")) return false;
    return (
      (contains(body, element) || linesBetween(element, body, page) <= REACH) &&
      lexiconOf(page).has("subscribersOnly", lineOf(element))
    );
  };
  return textElementsOf(page).some(isNotice) ? [{ text: "true", selector: "paywall notice" }] : [];
}
