import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { words } from "../values/patterns.ts";
import type { FoundPrice } from "../values/price.ts";
import { amountShown, isStruck } from "./amounts.ts";
import { priceRole, REGULAR_CAPTION } from "./price-roles.ts";
import { leadsToRestricted } from "./restrictions.ts";
import { elementsIn } from "./surroundings.ts";

// A loyalty scheme that a page calls only by its name, as in "Honey Price £24" or "£24 with Honey".

/** Words that say what kind of price it is, or what it includes, and so name no scheme. */
const ORDINARY = new RegExp(
  words(
    "our|your|the|this|today|new|now|low(?:er|est)?|best|great|hot|buy|sell(?:ing)?|sales?|special|deals?|offers?|promo(?:tional)?",
    "reduced|discount(?:ed)?|clearance|close-?out|outlet|intro(?:ductory)?|launch|pre-?order|black|cyber|holiday|summer|winter",
    "online|internet|web|store|shop|current|final|actual|item|product|unit|total|net|gross|base|starting|full|standard",
    "list|retail|regular|original|old|previous|normal|recommended|suggested|market|vat|tax|gst|free|shipping|delivery",
  ),
  "i",
);
const NAME = String.raw`(?:my)?\p{Lu}[\p{L}'’]{2,20}\+?(?: \p{Lu}\p{L}{2,20})?`;
const PRICE_OF = new RegExp(`(${NAME}) (?:[Pp]rice|PRICE)\\b`, "u");
const WITH = new RegExp(`[Ww]ith (${NAME})`, "u");
const CAPTION = new RegExp(`^[\\s*(]*(?:${PRICE_OF.source}|${WITH.source})[\\s*):]*$`, "u");
const MENTION = new RegExp(`${PRICE_OF.source}|${WITH.source}`, "gu");
const AMOUNT = /\S*\d\S*|\p{Sc}/gu;

function nameIn(match: RegExpMatchArray | null): string | undefined {
  const name = match?.[1] ?? match?.[2];
  return name && !ORDINARY.test(name) ? name : undefined;
}

/** A quick look, which spares most boxes the rest. */
export function mayNameScheme(text: string): boolean {
  return /price|with/i.test(text) && [...text.matchAll(MENTION)].some(nameIn);
}

/** The box's captions that name a scheme. A caption has its text to itself, unlike a product's name before "Price". */
function captionsIn(box: Element, page: Page): string[] {
  const host = URL.parse(page.url)?.hostname ?? "";
  return elementsIn(box)
    .flatMap(({ children }) => children.flatMap((child) => (child.kind === "text" ? child.data : [])))
    .map((text) => text.replace(AMOUNT, "").replace(/\s+/g, " ").trim())
    .filter((text) => {
      const name = nameIn(CAPTION.exec(text));
      // The shop's own name says "our price".
      return name !== undefined && !host.includes(name.toLowerCase().replace(/[^a-z]/g, ""));
    });
}

/**
 * The amounts that not every buyer is sure to pay, where a scheme's price undercuts one that is not withdrawn. "With
 * Honey" is a condition, so the higher price holds. "Honey Price" could as well be a sale's name, so neither does.
 */
export function doubtedForScheme(amounts: FoundPrice[], text: string, box: Element, page: Page): FoundPrice[] {
  const [low, high, third] = amounts.toSorted((a, b) => a.amount - b.amount);
  if (!low || !high || third || low.amount === high.amount || !mayNameScheme(text)) return [];
  const [caption, other] = captionsIn(box, page);
  if (caption === undefined || other !== undefined) return [];
  const before = (price: FoundPrice): string => text.slice(price === amounts[0] ? 0 : amounts[0]?.end, price.start);
  if (!before(low).trimEnd().endsWith(caption) && !text.slice(low.end).trimStart().startsWith(caption)) return [];
  const role = REGULAR_CAPTION.test(before(high)) ? "plain" : priceRole(before(high), text.slice(high.end));
  const isWithdrawn = elementsIn(box).some((one) => isStruck(one) && amountShown(one, page) === high.amount);
  if (isWithdrawn || role === "former" || role === "aside") return [];
  return WITH.test(caption) || leadsToRestricted(caption) ? [low] : [low, high];
}
