import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { type Run, runAt, runsOf } from "../../page/visible/runs.ts";
import { looksLikeMoney } from "../../values/price.ts";

/** In runs around the headline: what a page is about is there, and the rest is not looked at. */
const REACH = { before: 20, after: 300 };
/** In characters. */
const MAX_LABEL = 40;
const MIN_PROSE = 80;

/** The visible text of a page, sorted by its look alone. */
export interface TextSample {
  /** The place of the headline among the runs, or 0. */
  start: number;
  /** Short runs in reach, other than amounts. */
  labels: Run[];
  /** Amounts of money in reach. */
  amounts: Run[];
  /** In characters: the long runs in reach. */
  prose: number;
  /** In characters: all runs in reach. */
  length: number;
}

export const sampleOf: (page: Page) => TextSample = perPage((page: Page): TextSample => {
  const headline = headlineOf(page);
  const start = headline ? runAt(headline, page) : 0;
  const sample: TextSample = { start, labels: [], amounts: [], prose: 0, length: 0 };
  // Without a headline, the menus come first.
  const end = start + REACH.after * (headline && start > REACH.before ? 1 : 2);
  for (const run of runsOf(page).slice(Math.max(0, start - REACH.before), end)) {
    const { length } = run.text;
    sample.length += length;
    if (length >= MIN_PROSE) sample.prose += length;
    if (length <= MAX_LABEL) (looksLikeMoney(run.text) ? sample.amounts : sample.labels).push(run);
  }
  return sample;
});

/** How many labels in reach have a meaning, as their whole text or as its start. */
export function countLabels(page: Page, meaning: Meaning, frame: "is" | "starts" = "is"): number {
  const pattern = lexiconOf(page).pattern(meaning, frame);
  return sampleOf(page).labels.reduce((count, { text }) => count + Number(pattern.test(text)), 0);
}
