import type { Raw, RawRow } from "../../fields/field.ts";
import { contains, type Element, type Node, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, lineOf } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import type { Row } from "./bounds.ts";
import { addressCell } from "./cells.ts";
import { findRows } from "./finder.ts";
import { RESULT_ROW, RESULT_SERIES } from "./priors.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { textsBeside } from "./traits.ts";
import { SHOWN_ADDRESS } from "./words.ts";

/** In bytes. Less is a date, a source or a button. */
const MIN_SNIPPET = 20;
const RESULT_RECORD: RecordForm = {
  columns: { results: "title", result_urls: "url", result_descriptions: "snippet" },
  required: ["url", "snippet"],
};

export const resultRowsOf: (page: Page) => Row[] = perPage((page: Page): Row[] =>
  findRows(page, { series: RESULT_SERIES, row: RESULT_ROW, substance: "described" }),
);

/** The block with the most running text, of those after the title. */
function snippetOf(row: Row, page: Page): Raw[] {
  const { element, title } = row.lead;
  const blocks = new Map<Node, Text[]>();
  for (const text of textsBeside(row, page)) {
    const lineage = lineageOf(text);
    const isAside = (box: Element): boolean => box.name === "cite" || (box.name === "a" && box !== element);
    if (text.order < title.node.order || lineage.some(isAside) || SHOWN_ADDRESS.test(text.data.trim())) continue;
    const block = lineage.find(isBlock) ?? row.element;
    if (!blocks.get(block)?.push(text)) blocks.set(block, [text]);
  }
  const joined = [...blocks].map(([block, texts]) => ({ block, texts, text: texts.map(({ data }) => data).join("") }));
  const [best] = joined.sort((a, b) => b.text.length - a.text.length);
  if (!best || Buffer.byteLength(best.text.trim()) < MIN_SNIPPET || best.text.includes("›")) return [];
  if (!contains(best.block, title.node)) return [{ node: best.block, text: lineOf(best.block) }];
  return [{ node: best.texts[0], text: best.text.replace(/^[\s:–—-]+|[\s|·–—-]{1,20}$/g, "") }];
}

export function shownResults(page: Page): RawRow[] {
  const rows = resultRowsOf(page);
  if (rows.length === 0) return rowsInState(page, RESULT_RECORD);
  return rows.map((row) => ({
    element: row.element,
    cells: {
      results: [row.lead.title],
      result_urls: addressCell(row, page),
      result_descriptions: snippetOf(row, page),
    },
  }));
}
