import type { Page } from "../../page/html/page.ts";
import { isSiteName, titlePartsOf } from "../../page/titles.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Context, type Model, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { lettersOf } from "../../values/words.ts";
import { isStated } from "../common/signals.ts";
import { HEADING_PRIORS } from "./heading-signals.ts";
import { repeatedMarkup } from "./markup.ts";
import { fromState } from "./state.ts";
import { headingsOfPage, headingTextOf } from "./title.ts";

const MAX_HEADINGS = 4;
/** A heading's signals say much the same, so they count for less here than in choosing among headings. */
const HEADING_SHARE = 0.6;

/** A product's title may also go on after a colon. */
function partsOf(title: string): string[] {
  return titlePartsOf(title).flatMap((part) => part.split(": "));
}

function findTitles(page: Page): Finding[] {
  const headings = headingsOfPage(page).slice(0, MAX_HEADINGS);
  return [
    ...headings.map(({ node, text, signals }, at) => ({
      node,
      text,
      signals: { ...signals, bestHeading: at === 0 },
    })),
    ...fromState("title", page),
  ];
}

/** A name that is written for search engines goes on after the heading, with a slogan or the shop's name. */
function extendsHeading({ value }: Pool, { page }: Context): boolean {
  const [head = "", tail] = partsOf(String(value));
  const heading = headingTextOf(page);
  return tail !== undefined && heading !== "" && lettersOf(head).endsWith(lettersOf(heading));
}

function namesSite({ value }: Pool, { page }: Context): boolean {
  return partsOf(String(value)).some((part) => isSiteName(part, page));
}

/** Whether the page's schema.org data has another name, other than one that is written for search engines. */
function isAgainstMarkup(pool: Pool, context: Context, all: Pool[]): boolean {
  const isRival = (one: Pool): boolean => isStated(one) && !extendsHeading(one, context) && !namesSite(one, context);
  return !isStated(pool) && all.some(isRival);
}

export const titleModel: Model = {
  find: findTitles,
  priors: { base: -4, PAGE: 0, JSON_LD: 7.5, MICRODATA: 7, RDFA: 6.5, STATE: 5, OPEN_GRAPH: 5.3 },
  signals: {
    ...Object.fromEntries(Object.entries(HEADING_PRIORS).map(([name, prior]) => [name, noted(prior * HEADING_SHARE)])),
    bestHeading: noted(2.5),
    repeatedMarkup: { ...repeatedMarkup, prior: -2.5 },
    extendsHeading: ofValue(-6, extendsHeading),
    namesSite: ofValue(-5, namesSite),
    againstMarkup: ofValue(-4, isAgainstMarkup),
  },
};
