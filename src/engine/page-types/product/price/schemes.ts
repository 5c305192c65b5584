import type { Element, Text } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { elementsIn, nearestBoxes } from "../../../page/visible/surroundings.ts";
import { words } from "../../../values/patterns.ts";
import { type FoundPrice, leadOf } from "../../../values/price.ts";
import { amountShown, strikesOut } from "./amounts.ts";
import { priceRole } from "./price-roles.ts";
import { leadsToRestricted } from "./restrictions.ts";

// A loyalty scheme that a page calls only by its name, as in "Honey Price £24" or "£24 with Honey".

/** Words that say what kind of price it is, or what it includes, and so name no scheme. */
const ORDINARY = new RegExp(
  words(
    "our|your|the|this|today|new|now|low(?:er|est)?|best|great|hot|buy|purchase|cash|sell(?:ing)?|everyday|direct|factory",
    "sales?|special|deals?|offers?|promo(?:tional)?|reduced|discount(?:ed)?|markdown|flash|clearance|close-?out|outlet",
    "intro(?:ductory)?|launch|pre-?order|black|cyber|holiday|christmas|easter|spring|summer|autumn|fall|winter",
    "online|internet|web|store|shop|current|final|actual|item|product|each|unit|kit|bundle|total|net|gross|base|starting",
    "full|standard|list|retail|regular|original|old|previous|normal|recommended|suggested|market|vat|tax|gst|free",
  ),
  "i",
);
const NAME = String.raw`(?:my)?\p{Lu}[\p{L}'’]{2,20}\+?(?: \p{Lu}\p{L}{2,20})?`;
const MENTION = new RegExp(`(${NAME}) (?:[Pp]rice|PRICE)\\b|[Ww]ith (${NAME})`, "gu");
const CAPTION = new RegExp(`^[\\s*(]*(?:${MENTION.source})[\\s*):]*$`, "u");
const AMOUNT = /\S*\d\S*|\p{Sc}/gu;
const INVITATION = /\b(?:join|(?:sign|log) ?(?:in|up))\b/i;
/** In characters, with its amount. */
const MAX_CAPTION = 80;
/** A lower amount that is under this share of the other is the price of something else. */
const DEEPEST_CUT = 0.4;

function nameIn(match: RegExpMatchArray | null): string | undefined {
  const name = match?.[1] ?? match?.[2];
  return name && !ORDINARY.test(name) && !leadsToRestricted(match?.[0] ?? "") ? name : undefined;
}

/** A quick look, which spares most boxes the rest. */
export function mayNameScheme(text: string): boolean {
  return /price|with/i.test(text) && [...text.matchAll(MENTION)].some(nameIn);
}

/** A caption has its text to itself, unlike a product's name before "Price". The shop's own name says "our price". */
function schemeNamedBy({ data }: Text, page: Page): string | undefined {
  const text = data.replace(/\s+/g, " ").trim();
  const name = text.length <= MAX_CAPTION ? nameIn(CAPTION.exec(text.replace(AMOUNT, ""))) : undefined;
  return name && URL.parse(page.url)?.hostname.includes(name.toLowerCase().replace(/[^a-z]/g, "")) ? undefined : name;
}

/**
 * The amounts that not every buyer is sure to pay, where one with a scheme's name undercuts one that is not withdrawn.
 * The name could as well be a sale's, so neither holds, unless the page says that the higher is the one without it.
 */
export function doubtedForScheme(amounts: FoundPrice[], text: string, box: Element, page: Page): FoundPrice[] {
  const [low, high, third] = amounts.toSorted((a, b) => a.amount - b.amount);
  if (!low || !high || third || low.amount < high.amount * DEEPEST_CUT || !mayNameScheme(text)) return [];
  const [caption, other] = elementsIn(box)
    .flatMap(({ children }) => children.filter((child) => child.kind === "text"))
    .filter((node) => schemeNamedBy(node, page));
  if (!caption || other || low.amount === high.amount) return [];
  if (!nearestBoxes(caption, 2).some((one) => amountShown(one, page) === low.amount)) return [];
  if (strikesOut(box, high.amount, page)) return [];
  if (text.toLowerCase().includes(`without ${schemeNamedBy(caption, page)?.toLowerCase()}`)) return [low];
  const role = priceRole(leadOf(amounts, amounts.indexOf(high), text), text.slice(high.end));
  return role === "aside" || (role === "former" && !INVITATION.test(text)) ? [] : [low, high];
}
