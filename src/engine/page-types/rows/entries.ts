import type { Raw, RawRow } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { localeOf } from "../../page/locale.ts";
import { parseDate } from "../../values/date.ts";
import { MODIFIED } from "../article/words.ts";
import type { Row } from "./bounds.ts";
import { addressCell } from "./cells.ts";
import { findRows } from "./finder.ts";
import { LINK_ROW, LINK_SERIES } from "./priors.ts";
import { type RecordForm, rowsInState } from "./state.ts";
import { nodesIn } from "./survey.ts";
import { textsBeside } from "./traits.ts";
import { DEADLINE } from "./words.ts";

/** In characters. A longer text is a teaser, whose dates are the story's. */
const MAX_DATELINE = 50;
const LINK_RECORD: RecordForm = {
  columns: { url: "url", title: "title", publish_date: "date" },
  required: ["url", "date"],
};

function dateCell(row: Row, page: Page): Raw[] {
  const texts = textsBeside(row, page);
  const isDeadline = (order: number): boolean =>
    texts
      .filter((text) => text.order <= order)
      .slice(-2)
      .some(({ data }) => data.length <= MAX_DATELINE && DEADLINE.test(data) && !/\d/.test(data));
  const written = texts.filter(
    ({ data }) => data.trim().length <= MAX_DATELINE && !DEADLINE.test(data) && parseDate(data, localeOf(page)),
  );
  return [...nodesIn(page.elementsByName("time"), row), ...written]
    .filter(({ order }) => !isDeadline(order))
    .sort((a, b) => Number(MODIFIED.test(lineOf(a))) - Number(MODIFIED.test(lineOf(b))))
    .map((node) => ({ node }));
}

/** The entries of an index of news, posts or vacancies. */
export function shownLinks(page: Page): RawRow[] {
  const rows = findRows(page, { series: LINK_SERIES, row: LINK_ROW });
  if (rows.length === 0) return rowsInState(page, LINK_RECORD);
  return rows
    .map((row) => ({
      element: row.element,
      cells: { url: addressCell(row, page), title: [row.lead.title], publish_date: dateCell(row, page) },
    }))
    .filter(({ cells }) => cells.url.length > 0);
}
