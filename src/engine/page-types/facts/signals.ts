import type { Degree } from "../../fields/field.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isSiteName } from "../../page/titles.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { isCalled } from "../../page/visible/names.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { templateShare } from "../../page/visible/siblings.ts";
import { isHomeLink } from "../../page/visible/site-header.ts";
import type { Context, Signal } from "../../scoring/model.ts";
import type { Captioned } from "../common/caption-values.ts";
import { captioned } from "../common/captions.ts";
import { keyOf, placeInTitle } from "./document-title.ts";
import { type Fact, nearness, shownFact } from "./facts.ts";
import { isAboutOthers } from "./other-items.ts";
import { hasParts, markupAround, type PhraseMarkup } from "./phrases.ts";
import { isMap } from "./places.ts";

/** How pages mark a field: by a caption, or in the names of its elements. */
export interface Marks {
  caption: Meaning;
  names: RegExp;
}

/** A signal that is asked of a text with all its places. */
export interface FactSignal extends Signal {
  ofFact(fact: Fact, context: Context, marks: Marks): Degree;
}

export function ofFact(prior: number, test: FactSignal["ofFact"]): FactSignal {
  return { prior, ofFact: test };
}

function markupOf({ phrases }: Fact, page: Page): PhraseMarkup[] {
  return phrases.filter(({ extent }) => extent !== "piece").map((phrase) => markupAround(phrase, page));
}

function isAlways(fact: Fact, page: Page, holds: (markup: PhraseMarkup) => boolean): boolean {
  const all = markupOf(fact, page);
  return all.length > 0 && all.every(holds);
}

const topHeadingOf = perPage((page: Page): string | undefined => {
  const headings = ["h1", "h2", "h3"].flatMap((name) => page.elementsByName(name).slice(0, 6));
  const top = headings.find((heading) => lineOf(heading) !== "" && !isUnseen(heading) && !isChrome(heading, page));
  return top && keyOf(lineOf(top));
});

/** What a text and its own elements say. A prior of 0 leaves a signal to the fields that set one. */
export const textSignals = {
  /** A caption names it. One without a colon counts for less. */
  captioned: ofFact(6, ({ captions }) => captions.some(({ marked }) => marked) || (captions.length > 0 && 0.7)),
  /** The summary of an item comes before its text, which may use the same caption. */
  firstCaptioned: ofFact(2, ({ captions: [own] }, { page }, { caption }) => {
    const all = own ? captioned(page, caption) : [];
    return own && own === (all.find(({ marked }) => marked) ?? all[0]);
  }),
  /** Its element's class or id names it. A name that says more, or that of a box that it opens, counts for less. */
  named: ofFact(3.5, (fact, { page }, { names }) => {
    const all = markupOf(fact, page);
    return (
      all.some((one) => isCalled(one.names, names)) ||
      (all.some((one) => names.test(`${one.names} ${one.boxNames}`)) && 0.5)
    );
  }),
  /** 1 in an `h1`, 1/2 in an `h2`, and so on. */
  heading: ofFact(0, (fact, { page }) =>
    Math.max(0, ...markupOf(fact, page).map(({ level }) => (level ? 1 / level : 0))),
  ),
  /** It is the first of the page's highest headings. */
  topHeading: ofFact(0, ({ key }, { page }) => key === topHeadingOf(page)),
  /** It stands between separators in the document's title. */
  titlePart: ofFact(1, ({ key }, { page }) => placeInTitle(key, page).isPart),
  /** The share of the document's title that it makes up. */
  titleShare: ofFact(0, ({ key }, { page }) => placeInTitle(key, page).share),
  /** It stands close to the item's title. */
  near: ofFact(2, ({ phrases }, context) => nearness(phrases, shownFact("title", context))),
  /** It never has a line to itself. */
  fragment: ofFact(-0.3, ({ phrases }) => phrases.every(({ extent }) => extent !== "line")),
  /** It is several texts with dividers between them. */
  divided: ofFact(-1.2, ({ captions, text }, { page }) => captions.length === 0 && hasParts(text, page)),
  linked: ofFact(0, (fact, { page }) => isAlways(fact, page, ({ href }) => href !== undefined)),
  /** It is the site's logo. */
  linksHome: ofFact(0, ({ phrases }, { page }) => phrases.some(({ node }) => isHomeLink(node, page))),
  linksToMap: ofFact(0, ({ phrases }, { page }) => phrases.some((one) => isMap(markupAround(one, page).href))),
  /** It is the label of a button or a form's field. */
  control: ofFact(-3, (fact, { page }) => isAlways(fact, page, ({ isControl }) => isControl)),
};

function slotOf({ caption, line: { block } }: Captioned): string {
  return block.kind === "element" ? `${caption} ${block.name}` : caption;
}

/** What the rest of the page and the site's other pages say. These cost more. */
export const surroundingSignals = {
  /** The share of the site's other pages that lack its caption, which is thus the author's and not the template's. */
  oneOff: ofFact(-2.5, ({ captions }, { siblings }, { caption }) => {
    const slots = captions.map(slotOf);
    const lacks = (other: Page): boolean => !captioned(other, caption).some((one) => slots.includes(slotOf(one)));
    return slots.length > 0 && siblings.length > 0 && siblings.filter(lacks).length / siblings.length;
  }),
  siteName: ofFact(-5, ({ text }, { page }) => isSiteName(text, page)),
  /** The site's other pages show it too. */
  template: ofFact(-0.5, ({ phrases }, { siblings }) =>
    Math.min(...phrases.map(({ node }) => templateShare(node, siblings))),
  ),
  /** It is only in menus and footers. */
  chrome: ofFact(-4, ({ phrases }, { page }) => phrases.every(({ node }) => isChrome(node, page))),
  /** It is only in the cards of other items. A caption that few values have is the page's own. */
  card: ofFact(-2, ({ captions, phrases }, { page }, { caption }) => {
    const isOwn = captions.length > 0 && new Set(captioned(page, caption).map(({ text }) => keyOf(text))).size <= 2;
    return !isOwn && phrases.every(({ node }) => isNeighbour(node, page));
  }),
  /** It is only under a heading such as "Similar jobs". */
  aboutOthers: ofFact(-7, ({ phrases }, { page }) => phrases.every((phrase) => isAboutOthers(phrase, page))),
};
