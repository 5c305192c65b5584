import type { Raw } from "../../fields/field.ts";
import { contains, type Node, type Text } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { runAt, runsOf, tailAfter } from "../../page/visible/runs.ts";
import { isUnseen, lineageOf, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Model } from "../../scoring/model.ts";
import { rank } from "../../scoring/ranking.ts";
import type { FoundPrice } from "../../values/price.ts";
import { currentPriceText, isStruck, pricesIn } from "../product/price/amounts.ts";
import { isNamedAside, type PriceRole, priceRole, REGULAR_CAPTION } from "../product/price/price-roles.ts";
import { isCurrentPrice, isRestrictedPrice, isUnitPrice } from "../product/price/prices.ts";
import { isPerPiece } from "../product/price/units.ts";
import { PRICE_NAME } from "../product/words.ts";
import type { Row } from "./bounds.ts";
import { ROW_PRICE } from "./priors.ts";
import { lengthOf } from "./survey.ts";
import { textsBeside } from "./traits.ts";

interface Amount {
  node: Node;
  text: string;
  price: FoundPrice;
}

/** In characters. A longer text is a sentence that mentions an amount. */
const MAX_LENGTH = 50;
const MAX_AMOUNTS = 5;
/** How many elements can lie between an amount's digits and the one that also holds its sign and its cents. */
const REACH = 3;
/** In nodes. */
const ADJACENT = 8;
/** The end of a number that is no percentage. */
const AMOUNT_DIGITS = /\p{Nd}(?!\p{Nd}|\s?%)/u;

function isNamedPrice(node: Node): boolean {
  return nearestBoxes(node, REACH).some((element) => PRICE_NAME.test(namesOf(element)));
}

function digitsOf(text: string): string {
  return text.replace(/\P{Nd}/gu, "");
}

/** The smallest node around some digits that shows them as money. */
function amountAround(digits: Text, row: Row, page: Page): Amount | undefined {
  const boxes = nearestBoxes(digits, REACH).filter(
    (box) => box.order >= row.order && !contains(box, row.lead.title.node) && lengthOf(box, page) <= MAX_LENGTH,
  );
  let unmarked: Amount | undefined;
  for (const node of boxes.length > 0 || digits.data.trim().length > MAX_LENGTH ? boxes : [digits]) {
    const text = currentPriceText(node);
    const prices = pricesIn(text, page);
    const price = prices.find(({ marked }) => marked);
    // Digits that only stand near a price, as a discount's or a rating's do, would give a box with too much in it.
    if (
      price &&
      node !== digits &&
      node !== digits.parent &&
      !digitsOf(text.slice(price.start, price.end)).includes(digitsOf(digits.data))
    )
      break;
    if (price) return { node, text, price };
    if (prices[0] && /^[\d., ]+[.,]\d\d$/.test(text) && isNamedPrice(node))
      unmarked ??= { node, text, price: prices[0] };
  }
  return unmarked;
}

/** What the words in an amount's own node, and in the line around it, make of it. The row's title is no caption. */
function rolesOf({ node, text, price }: Amount, row: Row, page: Page): (PriceRole | undefined)[] {
  const shown = text.slice(price.start, price.end);
  const box = node.parent && lengthOf(node.parent, page) <= MAX_LENGTH ? lineOf(node.parent) : text;
  return [text, box.replace(row.lead.title.text, "")].map((line) => {
    const at = line.indexOf(shown);
    return at < 0 ? undefined : priceRole(line.slice(0, at), line.slice(at + shown.length));
  });
}

/** Whether it is the price of one piece, in a row that has the pack's price too. */
function isOfPiece({ node, text, price }: Amount, row: Row, page: Page): boolean {
  const after = text.slice(price.end) || tailAfter(node, page);
  return isPerPiece(after) && isUnitPrice(node, price.amount, page, row.order);
}

/** Whether it is captioned "Regular price" and not struck through, as shops show what they have not reduced. */
function isRegular({ node, text, price }: Amount, page: Page): boolean {
  if (isUnseen(node) || lineageOf(node).some(isStruck)) return false;
  return REGULAR_CAPTION.test(`${runsOf(page)[runAt(node, page) - 1]?.text ?? ""} ${text.slice(0, price.start)}`);
}

/** The first amount in a row that a buyer would pay, and any right beside it. Later ones are other offers. */
function payableIn(row: Row, page: Page): Amount[] {
  const payable: Amount[] = [];
  const weighed: Amount[] = [];
  const listed: Amount[] = [];
  const prices: Amount[] = [];
  for (const text of textsBeside(row, page)) {
    const last = weighed.at(-1);
    if (weighed.length === MAX_AMOUNTS || (payable[0] && text.order - payable[0].node.order > ADJACENT)) break;
    if (!AMOUNT_DIGITS.test(text.data) || (last && contains(last.node, text))) continue;
    const amount = amountAround(text, row, page);
    if (!amount) continue;
    weighed.push(amount);
    const roles = rolesOf(amount, row, page);
    if (roles.includes("aside") || isOfPiece(amount, row, page)) continue;
    prices.push(amount);
    if (!isCurrentPrice(amount.node, page)) continue;
    (roles.includes("former") ? listed : payable).push(amount);
  }
  if (payable.length > 0) return payable;
  // Nothing in the row has replaced a sole price, though the next row's may be lower.
  const [sole] = prices;
  const isSole = sole && prices.every(({ price }) => price.amount === sole.price.amount);
  if (isSole && isRegular(sole, page)) return [sole];
  // A regular price that only a members' price undercuts still holds.
  return weighed.some(({ node, price }) => isRestrictedPrice(node, price.amount, page)) ? listed : [];
}

/** What a buyer pays for a row's product. */
export function priceCell(row: Row, page: Page): Raw[] {
  const payable = payableIn(row, page);
  const isAside = ({ node }: Amount): boolean =>
    nearestBoxes(node, 2).some((box) => box.order > row.order && isNamedAside(box));
  const isNet = (amount: Amount): boolean => rolesOf(amount, row, page).includes("net");
  const rivals = payable.filter((amount) => !isAside(amount) && !isNet(amount));
  const [best] = rank(payable, ROW_PRICE, (amount) => ({
    first: amount === payable[0],
    named: isNamedPrice(amount.node),
    incidental: rivals.length > 0 && !rivals.includes(amount),
    undercut: rivals.some(
      ({ node, price }) => node.parent === amount.node.parent && price.amount < amount.price.amount,
    ),
  }));
  return best ? [{ node: best.candidate.node }] : [];
}

export const priceModel: Model = { priors: { PAGE: 6.5 } };
