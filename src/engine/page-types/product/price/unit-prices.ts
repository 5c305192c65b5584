import type { Element } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { type FoundPrice, leadOf } from "../../../values/price.ts";
import { strikesOut } from "./amounts.ts";
import { priceRole } from "./price-roles.ts";
import { isPerPack, isPerPiece, packSizesIn } from "./units.ts";

/** A piece's price is rounded to a cent, up or down. */
const ROUNDING = 0.01;

/**
 * Whether one of a box's amounts is only a pack's price divided by its pieces. Where the sums differ, a piece is on sale
 * by itself. The amounts' spans are in the text.
 */
export function isShareOfPack(
  piece: FoundPrice,
  amounts: FoundPrice[],
  text: string,
  box: Element,
  page: Page,
): boolean {
  if (!isPerPiece(text.slice(piece.end))) return false;
  const stated = packSizesIn(text);
  return amounts.some((pack, at) => {
    const times = Math.round(pack.amount / piece.amount);
    const isPack = isPerPack(text.slice(pack.end)) || text.slice(pack.end, piece.start).trim() === "(";
    const sizes = isPack && stated.length === 0 ? [times] : stated;
    if (!sizes.some((size) => size > 1 && Math.abs(pack.amount / size - piece.amount) < ROUNDING)) return false;
    const role = priceRole(leadOf(amounts, at, text), "");
    return role !== "former" && role !== "aside" && !strikesOut(box, pack.amount, page);
  });
}
