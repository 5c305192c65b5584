import type { Page } from "../../page/html/page.ts";
import { isApology, NOTICES, plainWords } from "./notices.ts";
import { findOffer, type Outline, outlineOf } from "./outline.ts";

/** What a page calls itself, in `plainWords`. */
export interface Headlines {
  /** The title, split where the site's name or a section is joined on. */
  titleParts: string[];
  /** Without those that only apologise or name the site. */
  headings: string[];
}

const MAX_HEADLINE = 150;
const TITLE_SEPARATOR = / [-–—·•»/] |::|[|｜]/;
const SUGGESTION = /you (?:may|might)|popular|recommend|best ?sell|trending|featured|instead|sign up|subscribe/;

export function headlinesOf(page: Page): Headlines {
  const { title, headings } = outlineOf(page);
  return {
    titleParts: title.length > MAX_HEADLINE ? [] : title.split(TITLE_SEPARATOR).map(plainWords),
    headings: headings
      .map((heading) => plainWords(heading.slice(0, MAX_HEADLINE)))
      .filter((heading) => !isApology(heading) && !namesSite(heading, page)),
  };
}

function namesSite(heading: string, page: Page): boolean {
  const host = URL.canParse(page.url) ? plainWords(new URL(page.url).hostname) : "";
  return ` ${host} `.includes(` ${heading} `) || host.split(" ").includes(heading.replaceAll(" ", ""));
}

/** Whether an offer follows the heading before any explanation or suggestion does: it is then a product's name. */
export function isPriced({ headings, text }: Outline): boolean {
  const start = text.indexOf(headings[0] ?? "");
  const offer = findOffer(text.slice(start));
  if (offer === undefined) return false;
  const lead = plainWords(text.slice(start, start + offer));
  return !SUGGESTION.test(lead) && !NOTICES.some(({ explanation }) => explanation.test(lead));
}
