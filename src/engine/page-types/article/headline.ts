import type { Element } from "../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../page/html/page.ts";
import { isBlock, isHeading, lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteName, longestPartOf } from "../../page/titles.ts";
import { closest, lineageOf } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { subheadingsOf } from "../../page/visible/neighbours.ts";
import { remembered, type Siblings, templateShare } from "../../page/visible/siblings.ts";
import { isLogo } from "../../page/visible/site-header.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { rank } from "../../scoring/ranking.ts";
import { absoluteUrl } from "../../values/url.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { proseBetween, textElementsOf } from "./flow.ts";
import { lengthOf, measureOf } from "./measures.ts";
import { isSectionName, statedTitlesOf } from "./stated-titles.ts";

/** Which element is the headline. */
const HEADLINE = {
  base: -2.5,
  likeTitle: 5, // how like it is to a title that the page states for tabs and previews
  unlikeTitle: -1.5, // below the first level, and unlike every title that the page states
  inAddress: 1.5, // the share of its words that are in the page's address
  h1: 3.5, // of the first level, or the next heading where that names a section
  section: -6, // the name of a section of the site, such as "News"
  heading: 1, // a heading of a lower level
  named: 1, // called a title or a headline
  length: 1.5, // its length, up to that of a short sentence
  late: -2.5, // the share of the page's running text that comes before it
  siteName: -6, // the name of the site
  permalink: 2, // links to this page, and is not cut short as a teaser is
  leadsAway: -3, // links to another page
  chrome: -3, // in a menu, a footer or a trail of breadcrumbs
  template: -4, // the site's other pages show it too
};

/** In letters. */
const MAX_LENGTH = 300;
const MAX_CANDIDATES = 80;

/** Runs of three letters, by which texts compare in scripts with and without spaces. */
const trigramsOf = perPageAnd((text: string): Set<string> => {
  const letters = lettersOf(text.slice(0, MAX_LENGTH));
  return new Set(Array.from({ length: Math.max(0, letters.length - 2) }, (_, at) => letters.slice(at, at + 3)));
});

function likeness(one: string, other: string, page: Page): number {
  const [a, b] = [trigramsOf(one, page), trigramsOf(other, page)];
  let shared = 0;
  for (const trigram of a) if (b.has(trigram)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}

function titlesOf(page: Page): string[] {
  const own = statedTitlesOf(page).filter(({ text = "" }) => !isSectionName(longestPartOf(text, page), page));
  return own.flatMap(({ text = "" }) => [longestPartOf(text, page), text]);
}

/** The share of a text's words that the page's address has too. */
function shareInAddress(text: string, page: Page): number {
  const [address, words] = [new Set(wordsOf(URL.parse(page.url)?.pathname ?? "")), wordsOf(text)];
  return words.filter((word) => address.has(word)).length / Math.max(3, words.length);
}

/** Undefined for a text that is no link. */
function linksToOtherPage(element: Element, page: Page): boolean | undefined {
  const link = [...lineageOf(element), ...elementsIn(element)].find(({ name }) => name === "a");
  if (!link || measureOf(element).linked < measureOf(element).length / 2) return undefined;
  const pathOf = (address: string): string | undefined => URL.parse(address)?.pathname.replace(/\/$/, "");
  const href = link.attribute("href") ?? "#";
  const target = href.startsWith("#") ? undefined : absoluteUrl(href, page.baseUrl);
  return target === undefined ? undefined : pathOf(target) !== pathOf(page.url);
}

function candidatesIn(page: Page): Element[] {
  const lengths = titlesOf(page).map(lengthOf);
  const lines = textElementsOf(page).filter((element) => isAtMost(element, "block"));
  let linkedHeadings = 0;
  const isTitleLike = (element: Element): boolean => {
    const { length, own, linked } = measureOf(element);
    if (length > MAX_LENGTH || own === 0) return false;
    const isAsLong = isBlock(element) && lengths.some((other) => Math.abs(other - length) < 4);
    if (isHeading(element)) return element.name !== "h1" && (linked === 0 || isAsLong || ++linkedHeadings < 10);
    if (linked > 0) return false;
    return isAsLong || lexiconOf(page).has("titleName", nameWordsOf(element));
  };
  return [...lines.filter(({ name }) => name === "h1"), ...lines.filter(isTitleLike)].slice(0, MAX_CANDIDATES);
}

function findHeadline(page: Page, siblings: Siblings): Element | undefined {
  const titles = titlesOf(page);
  const section = page.elementsByName("h1").find((heading) => isSectionName(lineOf(heading), page));
  const first = section && subheadingsOf(page).find(({ order }) => order > section.end);
  const ranked = rank(candidatesIn(page), HEADLINE, (element) => {
    const text = lineOf(element);
    const like = Math.max(0, ...titles.map((title) => likeness(text, title, page)));
    return {
      likeTitle: like ** 2,
      unlikeTitle: element.name !== "h1" && titles.length > 0 && like < 0.5,
      inAddress: shareInAddress(text, page),
      h1: element.name === "h1" || element === first,
      section: isSectionName(text, page),
      heading: /^h[23]$/.test(element.name),
      named: lexiconOf(page).has("titleName", nameWordsOf(element)),
      length: Math.min(1, measureOf(element).length / 40) / (isHeading(element) ? 1 : 2),
      late: proseBetween(0, element.order, page),
      siteName: isSiteName(text, page) || isLogo(element, page),
      permalink: linksToOtherPage(element, page) === false && !/(?:\.\.|…)$/.test(text),
      leadsAway: linksToOtherPage(element, page),
      chrome: closest(element, ["nav", "footer", "aside", "li"]) !== undefined,
      template: templateShare(element, siblings),
    };
  });
  return ranked[0]?.candidate;
}

/** The heading above the story, from which the body, the byline and the dates are looked for. */
export const articleHeadlineOf = remembered(findHeadline);
