import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runsOf } from "../../page/visible/runs.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";
import type { Values } from "../../values/json.ts";
import { shownRows } from "./shown.ts";

const MORE_NAME = /load[_-]?more|infinite[_-]?scroll/i;
/** In characters. */
const MAX_LABEL = 50;

const moreControlsOf = perPage((page: Page): Element[] => {
  const isMore = (control: Element): boolean =>
    MORE_NAME.test(namesOf(control)) || lexiconOf(page).is("loadMore", lineOf(control).slice(0, MAX_LABEL));
  return [...page.elementsByName("button"), ...page.elementsByName("a")].filter(
    (one) => isMore(one) && one.attribute("disabled") === undefined && !isUnseen(one) && !isChrome(one, page),
  );
});

/** The total in "Showing 12 of 36", where 12 is the number of rows. */
function statedTotal(rows: number, page: Page): number | undefined {
  const lexicon = lexiconOf(page);
  const count = new RegExp(
    String.raw`(?<![\d.,])${rows} (?:\S{1,12} )?${lexicon.source("outOf")} (\d[\d.,]{0,8})`,
    "i",
  );
  const lines = runsOf(page).filter(({ text }) => text.length <= MAX_LABEL && text.includes(`${rows} `));
  const totals = lines.map(({ text }) => Number(count.exec(text)?.[1]?.replace(/\D/g, "")));
  return totals.find((total) => total > rows && rows > 5);
}

/** How a list that has no next page shows that it has more rows than were read, if it plainly does. */
export function signOfMoreRows(page: Page, pageType: TypeSpec, values: Values): string | undefined {
  const column = values[definitionOf(pageType).list?.record.fields[0]?.name ?? ""];
  if (!Array.isArray(column) || column.length === 0 || values.next_page_url) return undefined;
  const total = statedTotal(column.length, page);
  if (total) return `The page shows ${column.length} of ${total} rows.`;
  const last = moreControlsOf(page).length > 0 ? shownRows(pageType, page).at(-1) : undefined;
  const isOffered = last && moreControlsOf(page).some(({ order }) => order > last.end);
  return isOffered ? `The page offers to load more than its ${column.length} rows.` : undefined;
}
