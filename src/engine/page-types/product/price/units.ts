import { words } from "../../../values/patterns.ts";

// How the words after an amount say what it buys: a measure, a piece or a pack.

export const MEASURES = "\\d{0,4} ?(?:k?g|m?l|cl|lb|(?:fl\\.? )?oz)|litre|liter|ounce|count|100|serving|wash";
const PIECES = "ea|each|unit|item|piece|pc|can|bottle|roll|stück|stk|pièce|unité|unidad|pezzo|stuk";
const PACKS =
  "case|pack|pk|box|carton|crate|tray|bag|set|packung|karton|kiste|lot|boîte|paquet|caja|paquete|confezione|doos";

const PER = "(?:/|per |a |pro |je |par |por |al |la |le ) ?";
const GAP = "^[\\s*(]{0,3}";
const PER_MEASURE = new RegExp(GAP + PER + words(MEASURES), "i");
const PER_BASE_MEASURE = new RegExp(GAP + PER + words("(?:1 ?)?(?:kg|l|litre|liter|lb|oz)|100 ?(?:g|ml)"), "i");
const PER_PIECE = new RegExp(`${GAP}(?:${PER}${words(PIECES)}|${words("each|ea|apiece|l'unité|cada uno|cad")})`, "i");
const PER_PACK = new RegExp(GAP + PER + words(PACKS), "i");

/** "Case of 12" or "12-pack". */
const PACK_SIZE = new RegExp(
  `${words(PACKS)} (?:of|mit|à|de|da|van) (\\d{1,4})|(?<![\\d.,])(\\d{1,4})(?:er)?[ -]?(?:${PACKS}|count|ct)\\b`,
  "gi",
);

export function isPerMeasure(after: string): boolean {
  return PER_MEASURE.test(after);
}

/** A measure by which prices are compared. "/ 750ml" only gives the size of the thing. */
export function isPerBaseMeasure(after: string): boolean {
  return PER_BASE_MEASURE.test(after);
}

export function isPerPiece(after: string): boolean {
  return PER_PIECE.test(after);
}

export function isPerPack(after: string): boolean {
  return PER_PACK.test(after);
}

export function packSizesIn(text: string): number[] {
  return [...text.matchAll(PACK_SIZE)].map((match) => Number(match[1] ?? match[2]));
}
