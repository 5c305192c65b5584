import { contains, type Element } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { boxesUpTo, lineageOf } from "../../../page/visible/lineage.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { isCrossedOut } from "../../../page/visible/struck.ts";
import type { Amount } from "./amounts.ts";

/** What the classes and ids around an amount may call it. */
const NAMES = {
  price: /price/i,
  /** Sites use these for the price before a discount, but also for the price when there is none. */
  regular: /(?:original|regular|full|normal)[_-]{0,2}price|price[_-]{0,2}(?:original|regular|full|normal)/i,
  reduced: /(?<![a-z])(?:sale|special|now|new|current|final|actual|reduced|our)(?:price|(?![a-z]))/i,
  otherSum:
    /saving|(?<![a-z])save(?![a-z])|(?<!and[_-])shipping|delivery|install?ment|financ|monthly|unit[_-]?price|price[_-]{0,2}(?:per|unit)|per[_-]?unit|coupon/i,
  someBuyers:
    /(?<![a-z]|(?:non|not|fair)[_-])(?:members?(?:hip)?|trade|wholesale|dealer|reseller|b2b|vip|student|staff|employee|club(?:card)?|loyalty|subscri(?:be|ber|ption))(?:price|(?![a-z]))/i,
  withoutTax:
    /(?:ex|excl?|excluding|without|no)[_-]?(?:tax|vat|gst)|(?:price|(?<![a-z]))net(?:to)?(?:price|(?![a-z]))/i,
  withTax: /(?:incl?|including|with)[_-]?(?:tax|vat|gst)|gross|brutto/i,
};

/** The small elements around an amount that hold no other, so that their names are its own. */
const ownBoxesOf = perPageAnd(({ node, value, peers }: Amount): Element[] =>
  boxesUpTo("phrase", node).filter((box) => !peers.some((peer) => peer.value !== value && contains(box, peer.node))),
);

export function isNamedAs(name: keyof typeof NAMES, amount: Amount, page: Page): boolean {
  return ownBoxesOf(amount, page).some((box) => NAMES[name].test(namesOf(box)));
}

export function isNamedReduced(amount: Amount, page: Page): boolean {
  return isNamedAs("reduced", amount, page) || ownBoxesOf(amount, page).some(({ name }) => name === "ins");
}

export const isStruckThrough = perPageAnd(({ node }: Amount): boolean => lineageOf(node).some(isCrossedOut));
