import type { Raw } from "../../fields/field.ts";
import { type Element, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isBlock, isHeading, lineOf } from "../../page/html/text.ts";
import { remembered, type Siblings, templateShare } from "../../page/visible/siblings.ts";
import { elementsIn, lineageOf } from "../../page/visible/surroundings.ts";
import { rank } from "../../scoring/ranking.ts";
import { absoluteUrl } from "../../values/url.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { isSiteName, stated, tabTitleOf } from "../common/head.ts";
import { flowOf, proseBetween } from "./flow.ts";
import { lengthOf, measureOf } from "./measures.ts";
import { nameWordsOf } from "./name-words.ts";
import { HEADLINE } from "./priors.ts";
import { TITLE_NAME } from "./words.ts";

const SEPARATOR = /\s[-–—·•»/:]{1,2}\s|\s?[|｜]\s?/;
/** In letters, and in nodes. */
const MAX_LENGTH = 300;
const MAX_SIZE = 60;
const MAX_CANDIDATES = 80;
/** In characters. A shorter title in the tab is as likely a section's or the site's. */
const LEAST_TITLE = 25;

/** Runs of three letters, by which texts compare in scripts with and without spaces. */
function trigramsOf(text: string): Set<string> {
  const letters = lettersOf(text.slice(0, MAX_LENGTH));
  return new Set(Array.from({ length: Math.max(0, letters.length - 2) }, (_, at) => letters.slice(at, at + 3)));
}

function likeness(a: Set<string>, b: Set<string>): number {
  let shared = 0;
  for (const trigram of a) if (b.has(trigram)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}

/** A title without the site's name at its end. */
export function unsigned(title: string, page: Page): string {
  const [, start, end = ""] = /^(.{10,300}) [|·–—-] (.{2,60})$/.exec(title) ?? [];
  return start && isSiteName(end, page) ? start : title;
}

/** The titles for previews and the tab, each whole and as its longest part, which leaves out the site and section. */
const titlesOf = perPage((page: Page): string[] => {
  const tab = tabTitleOf(page);
  const titles = [...stated(page, /^(?:og|twitter):title$/).map(({ text = "" }) => text), ...(tab ? [tab] : [])].slice(
    0,
    4,
  );
  return titles.flatMap((title) => {
    const parts = title.split(SEPARATOR, 10).filter((part) => !isSiteName(part, page));
    return [...parts.sort((a, b) => b.length - a.length).slice(0, 1), title];
  });
});

function leadsAway(element: Element, page: Page): boolean {
  const link = [...lineageOf(element), ...elementsIn(element)].find(({ name }) => name === "a");
  if (!link || measureOf(element).linked < measureOf(element).length / 2) return false;
  const pathOf = (address: string): string | undefined => URL.parse(address)?.pathname.replace(/\/$/, "");
  const target = absoluteUrl(link.attribute("href") ?? "", page.baseUrl);
  return target !== undefined && pathOf(target) !== pathOf(page.url);
}

function candidatesIn(page: Page): Element[] {
  const lengths = titlesOf(page).map(lengthOf);
  const lines = flowOf(page).elements.filter((element) => sizeOf(element) < MAX_SIZE);
  let linkedHeadings = 0;
  const isTitleLike = (element: Element): boolean => {
    const { length, own, linked } = measureOf(element);
    if (length > MAX_LENGTH || own === 0) return false;
    const isAsLong = isBlock(element) && lengths.some((other) => Math.abs(other - length) < 4);
    if (isHeading(element)) return element.name !== "h1" && (linked === 0 || isAsLong || ++linkedHeadings < 10);
    if (linked > 0) return false;
    return isAsLong || TITLE_NAME.test(nameWordsOf(element));
  };
  return [...lines.filter(({ name }) => name === "h1"), ...lines.filter(isTitleLike)].slice(0, MAX_CANDIDATES);
}

function findHeadline(page: Page, siblings: Siblings): Element | undefined {
  const titles = titlesOf(page).map(trigramsOf);
  const address = new Set(wordsOf(URL.parse(page.url)?.pathname ?? ""));
  const ranked = rank(candidatesIn(page), HEADLINE, (element) => {
    const text = lineOf(element);
    const [trigrams, words] = [trigramsOf(text), wordsOf(text)];
    const like = Math.max(0, ...titles.map((title) => likeness(trigrams, title)));
    return {
      likeTitle: like ** 2,
      unlikeTitle: element.name !== "h1" && titles.length > 0 && like < 0.5,
      inAddress: words.filter((word) => address.has(word)).length / Math.max(3, words.length),
      h1: element.name === "h1",
      heading: /^h[23]$/.test(element.name),
      named: TITLE_NAME.test(nameWordsOf(element)),
      length: Math.min(1, measureOf(element).length / 40) / (isHeading(element) ? 1 : 2),
      late: proseBetween(0, element.order, page),
      siteName: isSiteName(text, page),
      leadsAway: leadsAway(element, page),
      chrome: lineageOf(element).some(({ name }) => /^(?:nav|footer|aside|li)$/.test(name)),
      template: templateShare(element, siblings),
    };
  });
  return ranked[0]?.candidate;
}

export const articleHeadlineOf = remembered(findHeadline);

export function shownTitle(page: Page, siblings: Siblings): Raw[] {
  const node = articleHeadlineOf(page, siblings);
  if (node) return [{ node }];
  // The tab's title is the last resort, so it must not come before Open Graph's.
  const [text] = stated(page, /^og:title$/).length > 0 ? [] : titlesOf(page);
  return text && text.length >= LEAST_TITLE && !isSiteName(text, page) ? [{ text, selector: "//title" }] : [];
}
