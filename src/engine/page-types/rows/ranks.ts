import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import type { ShownRow } from "../definition.ts";
import type { Row } from "./bounds.ts";
import { elementsBeside } from "./cells.ts";
import { findRows } from "./finder.ts";
import { PRODUCT_ROW, RANKING_SERIES } from "./priors.ts";
import { brandAmong } from "./products.ts";
import { priceCells } from "./row-price.ts";
import { textsBeside } from "./signals.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { addressCell, titleCell } from "./titles.ts";

/** "3.", "#3", "No. 3", or between the letters of a script that has no case. */
const RANK = /^(?:#|n[or°º]\.? ?|\p{Lo})?(\d{1,4})[.)\p{Lo}]?$/iu;
const RANKED_RECORD: RecordForm = {
  columns: {
    product_ranks: "rank",
    product_titles: "title",
    product_brands: "brand",
    product_prices: "price",
    product_currencies: "currency",
    product_urls: "url",
  },
  required: ["price"],
};

/** The number that opens each row, if the numbers count up or down. Rows with none are ranked only by an ordered list. */
function ranksOf(rows: Row[], page: Page): Raw[][] {
  const shown = rows.map((row) =>
    textsBeside(row, page)
      .slice(0, 2)
      .flatMap((node) => {
        const text = RANK.exec(node.whole.trim())?.[1];
        return text ? [{ node, text }] : [];
      })
      .slice(0, 1),
  );
  const numbers = shown.flat().map(({ text }) => Number(text));
  const steps = numbers.filter((number, at) => Math.abs(number - (numbers[at - 1] ?? number)) === 1);
  if (steps.length * 2 >= rows.length) return shown;
  const list = rows[0]?.element.parent;
  if (list?.kind !== "element" || list.name !== "ol" || rows.some(({ element }) => element.parent !== list)) return [];
  return rows.map((_, at) => [{ text: String(Number(list.attribute("start") ?? 1) + at), exact: true }]);
}

export function shownRanking(page: Page): ShownRow[] {
  const rows = findRows(page, { series: RANKING_SERIES, row: PRODUCT_ROW, usualCell: "priced" });
  if (rows.length === 0) return rowsInState(page, RANKED_RECORD);
  const [ranks, prices] = [ranksOf(rows, page), priceCells(rows, page)];
  return rows.map((row, at) => ({
    element: row.element,
    confidence: row.confidence,
    cells: {
      product_ranks: ranks[at] ?? [],
      product_titles: titleCell(row, page),
      product_brands: brandAmong(elementsBeside(row, page)),
      product_prices: prices[at] ?? [],
      product_urls: addressCell(row, page),
    },
  }));
}
