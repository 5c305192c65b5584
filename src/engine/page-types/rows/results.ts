import type { Raw } from "../../fields/field.ts";
import { contains, type Element, type Node, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, lineOf } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { UNLABELLED } from "../common/signals.ts";
import type { ShownRow } from "../definition.ts";
import type { Row } from "./bounds.ts";
import { type FoundRow, findRows } from "./finder.ts";
import { SHOWN_ADDRESS } from "./names.ts";
import { RESULT_ROW, RESULT_SERIES } from "./priors.ts";
import { textsBeside } from "./signals.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { addressCell } from "./titles.ts";

/** In bytes. Less is a date, a source or a button. */
const MIN_SNIPPET = 20;
const MAX_SNIPPETS = 3;
const RESULT_RECORD: RecordForm = {
  columns: { results: "title", result_urls: "url", result_descriptions: "snippet" },
  required: ["url", "snippet"],
};

export const resultRowsOf: (page: Page) => FoundRow[] = perPage((page: Page): FoundRow[] =>
  findRows(page, { series: RESULT_SERIES, row: RESULT_ROW, usualCell: "described" }),
);

/** The longest blocks of running text after the title. */
function snippetsOf(row: Row, page: Page): Raw[] {
  const { element, title } = row.lead;
  const blocks = new Map<Node, Text[]>();
  for (const text of textsBeside(row, page)) {
    const lineage = lineageOf(text);
    const isAside = (box: Element): boolean => box.name === "cite" || (box.name === "a" && box !== element);
    if (text.order < title.node.order || lineage.some(isAside) || SHOWN_ADDRESS.test(text.whole.trim())) continue;
    const block = lineage.find(isBlock) ?? row.element;
    if (!blocks.get(block)?.push(text)) blocks.set(block, [text]);
  }
  const joined = [...blocks].map(([block, texts]) => ({
    block,
    texts,
    text: texts.map(({ whole }) => whole).join(""),
  }));
  return joined
    .sort((a, b) => b.text.length - a.text.length)
    .slice(0, MAX_SNIPPETS)
    .filter(({ text }) => Buffer.byteLength(text.trim()) >= MIN_SNIPPET)
    .map(({ block, texts, text }, at) => ({
      ...(contains(block, title.node)
        ? { node: texts[0], text: text.replace(/^[\s:–—-]+|[\s|·–—-]{1,20}$/g, "") }
        : { node: block, text: lineOf(block) }),
      signals: { longest: at === 0, trail: text.includes("›") },
    }));
}

export const snippetModel: Model = {
  priors: { PAGE: 2 },
  ceilings: UNLABELLED,
  signals: {
    longest: noted(4),
    /** It shows the way to the page within its site. */
    trail: noted(-6),
  },
};

export function shownResults(page: Page): ShownRow[] {
  const rows = resultRowsOf(page);
  if (rows.length === 0) return rowsInState(page, RESULT_RECORD);
  return rows.map((row) => ({
    element: row.element,
    confidence: row.confidence,
    cells: {
      results: [row.lead.title],
      result_urls: addressCell(row, page),
      result_descriptions: snippetsOf(row, page),
    },
  }));
}
