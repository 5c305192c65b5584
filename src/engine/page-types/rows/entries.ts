import type { Raw } from "../../fields/field.ts";
import { dateIn } from "../../fields/token-kinds.ts";
import { contains } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { UNLABELLED } from "../common/signals.ts";
import type { ShownRow } from "../definition.ts";
import type { Row } from "./bounds.ts";
import { findRows } from "./finder.ts";
import { LINK_ROW, LINK_SERIES } from "./priors.ts";
import { textsBeside } from "./signals.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { addressCell, titleCell } from "./titles.ts";
import { nodesIn } from "./visible-parts.ts";

/** In characters. A longer text is a teaser, whose dates are the story's. */
const MAX_DATELINE = 50;
const MAX_DATES = 4;
const LINK_RECORD: RecordForm = {
  columns: { url: "url", title: "title", publish_date: "date" },
  required: ["url", "date"],
};

function dateCell(row: Row, page: Page): Raw[] {
  const lexicon = lexiconOf(page);
  const texts = textsBeside(row, page).filter((text) => lineOf(text).length <= MAX_DATELINE);
  const written = texts.filter((text) => dateIn(lineOf(text), page));
  const times = nodesIn(page.elementsByName("time"), row);
  return [...times, ...written.filter((text) => !times.some((time) => contains(time, text)))]
    .slice(0, MAX_DATES)
    .map((node, at) => {
      const before = texts.findLast(({ order }) => order < node.order)?.whole ?? "";
      const line = `${/\d/.test(before) ? "" : before} ${lineOf(node)}`;
      return {
        node,
        signals: { later: at > 0, closing: lexicon.has("closingDate", line), changed: lexicon.has("updatedOn", line) },
      };
    });
}

export const dateModel: Model = {
  priors: { PAGE: 6 },
  ceilings: UNLABELLED,
  signals: {
    later: noted(-1),
    /** It is the last day to apply. */
    closing: noted(-7),
    /** It is the day of a change. */
    changed: noted(-2.5),
  },
};

/** The entries of an index of news, posts or vacancies. */
export function shownLinks(page: Page): ShownRow[] {
  const rows = findRows(page, { series: LINK_SERIES, row: LINK_ROW });
  if (rows.length === 0) return rowsInState(page, LINK_RECORD);
  return rows
    .map((row) => ({
      element: row.element,
      confidence: row.confidence,
      cells: { url: addressCell(row, page), title: titleCell(row, page), publish_date: dateCell(row, page) },
    }))
    .filter(({ cells }) => cells.url.length > 0);
}
