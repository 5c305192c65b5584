import type { Element } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { words } from "../values/patterns.ts";
import type { FoundPrice } from "../values/price.ts";
import { amountShown, isStruck } from "./amounts.ts";
import { priceRole } from "./price-roles.ts";
import { elementsIn } from "./surroundings.ts";

const PER = "(?:/|per |a |pro |je |par |por |al |la |le )";
const PIECE = words("ea|each|unit|item|piece|pc|can|bottle|roll|stück|stk|pièce|unité|unidad|pezzo|stuk");
const PACKS =
  "case|pack|pk|box|carton|crate|tray|bag|set|packung|karton|kiste|lot|boîte|paquet|caja|paquete|confezione|doos";
const PER_PIECE = new RegExp(`^[\\s*(]{0,3}(?:${PER} ?${PIECE}|${words("each|ea|apiece|l'unité|cada uno|cad")})`, "i");
const PER_PACK = new RegExp(`^[\\s*(]{0,3}${PER} ?${words(PACKS)}`, "i");
/** "Case of 12" or "12-pack". */
const PACK_SIZE = new RegExp(
  `${words(PACKS)} (?:of|mit|à|de|da|van) (\\d{1,4})|(?<![\\d.,])(\\d{1,4})(?:er)?[ -]?(?:${PACKS}|count|ct)\\b`,
  "gi",
);
/** A piece's price is rounded to a cent, up or down. */
const ROUNDING = 0.01;

/** Whether the words after an amount make it the price of one piece. */
export function isPerPiece(after: string): boolean {
  return PER_PIECE.test(after);
}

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
  const stated = [...text.matchAll(PACK_SIZE)].map((match) => Number(match[1] ?? match[2]));
  const isWithdrawn = ({ amount }: FoundPrice): boolean =>
    elementsIn(box).some((one) => isStruck(one) && amountShown(one, page) === amount);
  return amounts.some((pack, at) => {
    const sizes =
      PER_PACK.test(text.slice(pack.end)) && stated.length === 0 ? [Math.round(pack.amount / piece.amount)] : stated;
    if (!sizes.some((size) => size > 1 && Math.abs(pack.amount / size - piece.amount) < ROUNDING)) return false;
    const role = priceRole(text.slice(amounts[at - 1]?.end ?? 0, pack.start), "");
    return role !== "former" && role !== "aside" && !isWithdrawn(pack);
  });
}
