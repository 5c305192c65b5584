import type { Signals } from "../../fields/field.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteName, ownTitlesOf } from "../../page/titles.ts";
import { isFurniture } from "../../page/visible/furniture.ts";
import { closest, headingAround, lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { leadsAway } from "../../page/visible/links.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runAt, runsOf } from "../../page/visible/runs.ts";
import { isLogo } from "../../page/visible/site-header.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { wordsOf } from "../../values/words.ts";

export const TITLE_NAME = /(?:product|item|prod|pdp)[\w-]{0,12}(?:name|title|heading)/i;
const HOST_NAME = /^[\w-]+\.(?:com|net|org|(?:com?\.)?(?!js)[a-z]{2})$/;

/** Everything else is sought from the title, so it is chosen first, by these priors. The title's model starts from them too. */
export const HEADING_PRIORS = {
  /** The share of its words that the document's title or the social preview has. */
  inTitle: 4,
  /** The share of that title's words that it has. */
  fillsTitle: 3,
  opensTitle: 1.5,
  h1: 3,
  onlyH1: 3.5,
  lesserHeading: 1.5,
  /** The page has no h1, and nothing else that could be the name. */
  sole: 3.5,
  /** Its class or id calls it a product's name. */
  named: 1.5,
  /** An amount of money follows soon. */
  priced: 1.5,
  /** One of several like headings, as in a grid. */
  twinned: -2,
  byline: -4,
  siteName: -6,
  /** A few words such as "Your cart", in no h1 and not in the page's title. */
  service: -6,
  link: -2.5,
  /** As the last step of a breadcrumb trail is. */
  listItem: -1.5,
  inMenu: -4,
  /** How far down the page it stands. */
  late: -1.5,
};
/** Of each sort of candidate. */
export const MAX_CANDIDATES = 24;
const MAX_SERVICE_WORDS = 4;
/** In runs. */
const PRICE_REACH = 30;

const titleWordsOf = perPage((page: Page): Set<string>[] => ownTitlesOf(page).map((name) => new Set(wordsOf(name))));

export const topHeadingsOf: (page: Page) => Element[] = perPage((page: Page): Element[] =>
  page
    .elementsByName("h1")
    .slice(0, MAX_CANDIDATES)
    .filter((heading) => !isLogo(heading, page)),
);

function overlap(words: string[], names: Set<string>[]): { inTitle: number; fillsTitle: number } {
  const own = new Set(words);
  const shares = names.map((name) => {
    const shared = [...own].filter((word) => name.has(word)).length;
    return { inTitle: shared / own.size, fillsTitle: shared && shared / name.size };
  });
  return shares.sort((a, b) => b.inTitle + b.fillsTitle - a.inTitle - a.fillsTitle)[0] ?? { inTitle: 0, fillsTitle: 0 };
}

/** Whether they are a few words such as "Shipping and returns". */
export function isAboutShop(words: string[], page: Page): boolean {
  return words.length <= MAX_SERVICE_WORDS && lexiconOf(page).has("shopService", words.join(" "));
}

function hasTwin(heading: Element, page: Page): boolean {
  const name = heading.attribute("class");
  const peers = page.elementsByName(heading.name).slice(0, MAX_CANDIDATES);
  return name !== undefined && peers.some((other) => other !== heading && other.attribute("class") === name);
}

export function headingSignals(node: Node, words: string[], page: Page): Signals {
  const [runs, names] = [runsOf(page), titleWordsOf(page)];
  const at = runAt(node, page);
  const close = nearestBoxes(node);
  const heading = headingAround(node);
  const { inTitle, fillsTitle } = overlap(words, names);
  const opening = [...new Set(words)].join(" ");
  const first = runs[at]?.node;
  const wrappers = first && contains(node, first) ? nearestBoxes(first, "mid") : close;
  return {
    inTitle,
    fillsTitle,
    opensTitle: names.some((name) => [...name].join(" ").startsWith(opening)),
    onlyH1: heading?.name === "h1" && topHeadingsOf(page).length === 1,
    byline: lexiconOf(page).is("brandLink", lineOf(node)),
    twinned: heading && heading.name !== "h1" && inTitle < 0.5 && hasTwin(heading, page),
    h1: heading?.name === "h1",
    lesserHeading: heading && heading.name !== "h1",
    named: lineageOf(node, 2).some((box) => TITLE_NAME.test(namesOf(box))),
    priced: runs.slice(at + 1, at + PRICE_REACH).some(({ text }) => looksLikeMoney(text)),
    siteName: isSiteName(words.join(""), page) || HOST_NAME.test(lineOf(node)) || isLogo(node, page),
    service: heading?.name !== "h1" && inTitle === 0 && isAboutShop(words, page),
    link: wrappers.some((box) => leadsAway(box, page)),
    listItem: !heading && closest(node, ["li"], "block") !== undefined,
    // Boxes further out are the page's layout, whatever they are called.
    inMenu: nearestBoxes(node, heading?.name === "h1" ? "near" : "mid").some(isFurniture),
    late: at / runs.length,
  };
}
