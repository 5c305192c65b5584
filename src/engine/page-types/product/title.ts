import type { Signals } from "../../fields/field.ts";
import { contains, type Element, type Node, sizeOf } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isHeading, lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { holderOf, type Run, runAt, runsIn, runsOf } from "../../page/visible/runs.ts";
import {
  elementsIn,
  isFurniture,
  isUnseen,
  leadsAway,
  lineageOf,
  namesOf,
  nearestBoxes,
} from "../../page/visible/surroundings.ts";
import { sumOf } from "../../scoring/scorer.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { isSiteName, ownTitlesOf } from "../common/head.ts";

interface Candidate {
  node: Node;
  words: string[];
}

export const TITLE_NAME = /(?:product|item|prod|pdp)[\w-]{0,12}(?:name|title|heading)/i;
export const MONEY = /\p{Sc}|\d[.,]\d\d(?!\d)/u;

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
  link: -2.5,
  /** As the last step of a breadcrumb trail is. */
  listItem: -1.5,
  inMenu: -4,
  /** How far down the page it stands. */
  late: -1.5,
};
/** A heading under `least` is none. One under `convincing` may not be the name, and a `certain` h1 spares the search. */
const SCORES = { least: 3.5, convincing: 6, certain: 10.5 };

export interface Heading {
  node: Node;
  signals: Signals;
  score: number;
}

/** In characters. */
const MAX_LENGTH = 300;
/** In nodes. */
const MAX_HEADING_SIZE = 60;
/** Of each sort of candidate. */
const MAX_CANDIDATES = 24;
/** In runs. */
const PRICE_REACH = 30;
/** In characters: this much of a text's start must be in the document's title for it to be looked at. */
const OPENING = 16;
/** Wrappers further out than this are the page's layout, whatever they are called. */
const MAX_WRAPPERS = 5;

function overlap(words: string[], names: Set<string>[]): { inTitle: number; fillsTitle: number } {
  const own = new Set(words);
  const shares = names.map((name) => {
    const shared = [...own].filter((word) => name.has(word)).length;
    return { inTitle: shared / own.size, fillsTitle: shared && shared / name.size };
  });
  return shares.sort((a, b) => b.inTitle + b.fillsTitle - a.inTitle - a.fillsTitle)[0] ?? { inTitle: 0, fillsTitle: 0 };
}

const titleLettersOf = perPage((page: Page): string[] => ownTitlesOf(page).map(lettersOf));

/** A heading may also hold a format, a date or a lead-in. The name is the part that is called so, or that opens the title. */
function nameIn(heading: Element, page: Page): Node {
  const parts = elementsIn(heading).filter((part) => part !== heading && TITLE_NAME.test(namesOf(part)));
  const named = parts.find((part) => lineOf(part) !== "");
  if (named) return named;
  const runs = runsIn(heading, page);
  const [longest, other] = runs.toSorted((a, b) => b.text.length - a.text.length);
  if (!longest || !other) return heading;
  const [whole, titles] = [lettersOf(lineOf(heading)), titleLettersOf(page)];
  const opening = titles.some((title) => title.includes(whole))
    ? undefined
    : runs.find(
        ({ text, node }) =>
          (node.parent === heading || text.length * 2 >= longest.text.length) &&
          titles.some((title) => title.startsWith(lettersOf(text))),
      );
  return opening ? holderOf(opening) : heading;
}

function headingAround({ node }: Run): Element | undefined {
  return lineageOf(node).find((box) => isHeading(box) && sizeOf(box) <= MAX_HEADING_SIZE);
}

function headingsOf(name: string, page: Page): Element[] {
  const headings = page.elementsByName(name).slice(0, MAX_CANDIDATES);
  return headings.filter((heading) => sizeOf(heading) <= MAX_HEADING_SIZE && !isUnseen(heading));
}

function namedTitlesOf(page: Page): Element[] {
  const named = page.elements.filter((box) => sizeOf(box) <= MAX_HEADING_SIZE && TITLE_NAME.test(namesOf(box)));
  return named.slice(0, MAX_CANDIDATES).filter((box) => !isUnseen(box));
}

/** Where the page repeats a part of its own title. */
function echoesOf(names: string[], page: Page): Node[] {
  const lowered = names.join("\n").toLowerCase();
  return runsOf(page)
    .filter(({ text }) => text.length > 2 && text.length <= MAX_LENGTH)
    .filter(({ text }) => lowered.includes(text.slice(0, OPENING).toLowerCase()))
    .slice(0, MAX_CANDIDATES)
    .map((run) => headingAround(run) ?? holderOf(run));
}

function candidatesOf(nodes: Node[], page: Page): Candidate[] {
  return [...new Set(nodes)]
    .map((node) => (node.kind === "element" ? nameIn(node, page) : node))
    .map((node) => ({ node, words: wordsOf(lineOf(node).slice(0, MAX_LENGTH)) }))
    .filter(({ words }) => words.length > 0);
}

function hasTwin(heading: Element, page: Page): boolean {
  const name = heading.attribute("class");
  const peers = page.elementsByName(heading.name).slice(0, MAX_CANDIDATES);
  return name !== undefined && peers.some((other) => other !== heading && other.attribute("class") === name);
}

function signalsOf({ node, words }: Candidate, names: Set<string>[], page: Page): Signals {
  const runs = runsOf(page);
  const at = runAt(node, page);
  const lineage = lineageOf(node);
  const close = lineage.slice(0, 3);
  const heading = close.find(isHeading);
  const { inTitle, fillsTitle } = overlap(words, names);
  const opening = [...new Set(words)].join(" ");
  const first = runs[at]?.node;
  const wrappers = first && contains(node, first) ? nearestBoxes(first, 4) : close;
  return {
    inTitle,
    fillsTitle,
    opensTitle: names.some((name) => [...name].join(" ").startsWith(opening)),
    onlyH1: heading?.name === "h1" && page.elementsByName("h1").length === 1,
    byline: lexiconOf(page).is("brandLink", lineOf(node)),
    twinned: heading && heading.name !== "h1" && inTitle < 0.5 && hasTwin(heading, page),
    h1: heading?.name === "h1",
    lesserHeading: heading && heading.name !== "h1",
    named: close.slice(0, 2).some((box) => TITLE_NAME.test(namesOf(box))),
    priced: runs.slice(at + 1, at + PRICE_REACH).some(({ text }) => MONEY.test(text)),
    siteName: isSiteName(words.join(""), page),
    link: wrappers.some((box) => leadsAway(box, page)),
    listItem: !heading && close.some(({ name }) => name === "li"),
    inMenu: lineage.slice(0, heading?.name === "h1" ? 2 : MAX_WRAPPERS).some(isFurniture),
    late: at / runs.length,
  };
}

/** The nodes that may name the page's own product, the likeliest first. */
export const headingsOfPage: (page: Page) => Heading[] = perPage((page: Page): Heading[] => {
  const names = ownTitlesOf(page);
  const sets = names.map((name) => new Set(wordsOf(name)));
  const ranked = (nodes: Node[], sole = false): Heading[] =>
    candidatesOf(nodes, page)
      .map((one) => ({ node: one.node, signals: { ...signalsOf(one, sets, page), sole } }))
      .map((one) => ({ ...one, score: sumOf(one.signals, HEADING_PRIORS) }))
      .filter(({ score }) => score > SCORES.least)
      .sort((a, b) => b.score - a.score);
  const reaches = ([best]: Heading[], score: number): boolean => best !== undefined && best.score >= score;
  const tops = headingsOf("h1", page);
  const top = ranked(tops);
  if (reaches(top, SCORES.certain)) return top;
  const lesser = headingsOf("h2", page);
  const all = ranked([...tops, ...lesser, ...echoesOf(names, page)]);
  if (tops.length > 0 || reaches(all, SCORES.convincing)) return all;
  const [only, rival] = [namedTitlesOf(page), lesser, headingsOf("h3", page)].find(({ length }) => length > 0) ?? [];
  const sole = only && !rival ? ranked([only], true) : [];
  return reaches(sole, SCORES.convincing) ? sole : all;
});

/** The node that most likely names the page's own product. */
export function titleOf(page: Page): Node | undefined {
  return headingsOfPage(page)[0]?.node;
}
