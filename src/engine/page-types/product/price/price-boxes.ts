import type { Element } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { isBlock, isHeading, lineOf } from "../../../page/html/text.ts";
import { priceText } from "../../../page/visible/price-text.ts";
import { elementsIn } from "../../../page/visible/surroundings.ts";
import { type FoundPrice, leadOf } from "../../../values/price.ts";
import { amountShown, isSmall, pricesIn } from "./amounts.ts";
import { isQualifying, priceRole } from "./price-roles.ts";
import { isNamedRestricted, mayRestrict, restrictedAmong } from "./restrictions.ts";
import { doubtedForScheme } from "./schemes.ts";
import { isShareOfPack } from "./unit-prices.ts";

// What the box around a price holds. Each answer costs more than the one before, and most boxes need only the first.

/** Words that belong to the amount before them. */
const JOINED = /^\s?(?:\/|per |a (?:month|week)\b)/;

export const textOfBox = perPageAnd((box: Element): string => priceText(box));

/** The amounts that have a currency. Their spans are in the box's text. */
export const amountsOfBox = perPageAnd((box: Element, page: Page): FoundPrice[] =>
  pricesIn(textOfBox(box, page), page).filter(({ marked }) => marked),
);

/** A product's name is no caption, though it may end like one, as "Golf club" does before "Price". */
function restrictedByWords(box: Element, page: Page): FoundPrice[] {
  const [text, amounts] = [textOfBox(box, page), amountsOfBox(box, page)];
  if (amounts.length === 0 || !mayRestrict(text)) return [];
  const masked = elementsIn(box)
    .filter((one) => isHeading(one) || one.name === "a")
    .map(lineOf)
    .filter((name) => !amounts.some(({ start, end }) => name.includes(text.slice(start, end))))
    .reduce((rest, name) => rest.replace(name, "|".repeat(name.length)), text);
  return restrictedAmong(amounts, masked);
}

/** The amounts in elements with such a name. A name counts only beside a higher amount: a sole one is the price. */
export function amountsNamed(box: Element, isNamed: (element: Element) => boolean, page: Page): FoundPrice[] {
  const amounts = amountsOfBox(box, page);
  if (amounts.length < 2) return [];
  const named = elementsIn(box).filter((one) => one !== box && isSmall(one) && isNamed(one));
  const shown = new Set(named.map((one) => amountShown(one, page)));
  const open = amounts.filter(({ amount }) => !shown.has(amount));
  return amounts.filter(({ amount }) => shown.has(amount) && open.some((other) => other.amount > amount));
}

/** The amounts that only some buyers pay, or may. */
export const restrictedOfBox = perPageAnd((box: Element, page: Page): FoundPrice[] => [
  ...restrictedByWords(box, page),
  ...amountsNamed(box, isNamedRestricted, page),
  ...doubtedForScheme(amountsOfBox(box, page), textOfBox(box, page), box, page),
]);

/** The amounts that are anyone's price of the thing itself, now or earlier. */
export const pricesOfBox = perPageAnd((box: Element, page: Page): FoundPrice[] => {
  const [text, amounts] = [textOfBox(box, page), amountsOfBox(box, page)];
  return amounts.filter((price, at) => {
    // Words between two amounts are the caption of the second, unless they are joined to the first.
    const after = amounts[at + 1] && !JOINED.test(text.slice(price.end)) ? "" : text.slice(price.end);
    const role = priceRole(leadOf(amounts, at, text), after);
    if (role === "aside" || role === "net") return false;
    return !restrictedOfBox(box, page).includes(price) && !isShareOfPack(price, amounts, text, box, page);
  });
});

/** Whether the box shows this amount as the price of one piece of a pack, and the pack's price too. */
export function hasUnitPrice(box: Element, amount: number, page: Page): boolean {
  const [text, amounts] = [textOfBox(box, page), amountsOfBox(box, page)];
  return amounts.some((price) => price.amount === amount && isShareOfPack(price, amounts, text, box, page));
}

/** Whether a line shows just one amount, and goes on to qualify it. */
export function isQualified(line: Element, page: Page): boolean {
  const [only, other] = isBlock(line) && isSmall(line) ? amountsOfBox(line, page) : [];
  return only !== undefined && !other && isQualifying(textOfBox(line, page).slice(only.end));
}
