import { siteOf } from "../../fields/url-kinds.ts";
import { countBefore } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { elementsBetween } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted } from "../../scoring/model.ts";
import { groupsOf } from "../../values/lists.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { type Lead, leadsOf } from "./leads.ts";
import { QUERY_PARAMETER } from "./names.ts";
import { resultRowsOf } from "./results.ts";
import { visiblePartsOf } from "./visible-parts.ts";

/** Texts that can stand between a heading and its first link. */
const HEADING_REACH = 4;
/** In elements. Links further apart are in different boxes. */
const MAX_GAP = 75;
const MAX_BOXES = 20;

function queryOf(page: Page): string {
  return [...(URL.parse(page.url)?.searchParams ?? [])].find(([name]) => QUERY_PARAMETER.test(name))?.[1] ?? "";
}

/** Whether a link asks the same engine for its own words. */
function isSearch({ url, title }: Lead, page: Page): boolean {
  if (!url || siteOf(url) !== siteOf(page.url)) return false;
  const { searchParams, pathname } = new URL(url);
  const asked = [...searchParams.values(), pathname.slice(pathname.lastIndexOf("/") + 1).replaceAll("%20", " ")];
  const letters = lettersOf(title.text);
  return asked.some((value) => lettersOf(value) === letters);
}

function boxesOf(leads: Lead[]): Lead[][] {
  const boxes: Lead[][] = [];
  for (const lead of leads) {
    const last = boxes.at(-1);
    if (last && elementsBetween((last.at(-1) ?? lead).element, lead.element) <= MAX_GAP) last.push(lead);
    else boxes.push([lead]);
  }
  return boxes;
}

function searchBoxes(page: Page): Finding[] {
  const { texts } = visiblePartsOf(page);
  const query = queryOf(page);
  const words = wordsOf(query).filter((word) => Buffer.byteLength(word) > 2);
  const lastResult = resultRowsOf(page).at(-1)?.lead.element.end ?? 0;
  const searches = leadsOf(page).filter((lead) => isSearch(lead, page));
  const boxes = groupsOf(searches, ({ shape }) => shape).flatMap(boxesOf);
  const longest = boxes.sort((a, b) => b.length - a.length).slice(0, MAX_BOXES);
  return longest.map((box) => {
    const [first] = box;
    const at = countBefore(texts, first?.element.order ?? 0, (text) => text);
    const refining = box.filter(({ title }) => words.some((word) => title.text.toLowerCase().includes(word)));
    const signals = {
      several: box.length > 2,
      headed: texts
        .slice(Math.max(0, at - HEADING_REACH), at)
        .some((text) => lexiconOf(page).has("relatedSearches", lineOf(text))),
      closing: (first?.element.order ?? 0) > lastResult,
      refining: refining.length / box.length,
      asking: box.every(({ title }) => /[?？]$/.test(title.text)),
      aside: first?.zone.aside,
    };
    return { items: box.map(({ title }) => title), signals };
  });
}

/** The other searches that a results page suggests. Each box of links to other searches is a candidate. */
export const relatedSearchesModel: Model = {
  find: searchBoxes,
  priors: { PAGE: -1 },
  signals: {
    /** One or two are a correction of the spelling. */
    several: noted(1.5),
    headed: noted(3),
    /** After the last result. */
    closing: noted(1.5),
    /** They share words with the query. */
    refining: noted(3.7),
    /** Questions belong to a box of answers. */
    asking: noted(-4.5),
    aside: noted(-0.5),
  },
};
