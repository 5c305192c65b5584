import type { Signals } from "../../fields/field.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { ownTitlesOf } from "../../page/titles.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { headingAround } from "../../page/visible/lineage.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { namesOf } from "../../page/visible/names.ts";
import { holderOf, type Run, runsIn, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { sumOf } from "../../scoring/scorer.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { HEADING_PRIORS, headingSignals, MAX_CANDIDATES, TITLE_NAME, topHeadingsOf } from "./heading-signals.ts";

/** A heading under `least` is none. One under `convincing` may not be the name, and a `certain` h1 spares the search. */
const SCORES = { least: 3.5, convincing: 6, certain: 10.5 };

interface Name {
  node: Node;
  text: string;
}

interface Heading extends Name {
  signals: Signals;
  score: number;
}

/** In characters. */
const MAX_LENGTH = 300;
/** In characters: this much of a text's start must be in the document's title for it to be looked at. */
const OPENING = 16;
/** In runs: a rating may stand between a name and its price. */
const NAME_REACH = 6;
const LEAST_NAME_WORDS = 3;

const titleLettersOf = perPage((page: Page): string[] => ownTitlesOf(page).map(lettersOf));

/** A heading may also hold a format, a date or a lead-in. The name is the part that is called so, or that opens the title. */
function nameIn(heading: Node, page: Page): Name {
  const nameAt = (node: Node): Name => ({ node, text: lineOf(node) });
  if (heading.kind !== "element") return nameAt(heading);
  const parts = elementsIn(heading).filter((part) => part !== heading && TITLE_NAME.test(namesOf(part)));
  const named = parts.find((part) => lineOf(part) !== "");
  if (named && !TITLE_NAME.test(namesOf(heading))) return nameAt(named);
  const runs = runsIn(heading, page);
  const [longest, other] = runs.toSorted((a, b) => b.text.length - a.text.length);
  if (!longest || !other) return nameAt(heading);
  const [whole, titles] = [lettersOf(lineOf(heading)), titleLettersOf(page)];
  const first = runs.find(
    ({ text, node }) =>
      (node.parent === heading || text.length * 2 >= longest.text.length) &&
      titles.some((title) => title.startsWith(lettersOf(text))),
  );
  if (!first || titles.some((title) => title.includes(whole))) return nameAt(heading);
  // A plain tag inside the name, such as `wbr`, does not end it. A box with a name of its own, such as a badge, does.
  const line = lineAt(first.node, page)?.runs.filter(({ at }) => at > first.at) ?? [];
  const isOwn = ({ node }: Run): boolean => node.parent === first.node.parent;
  const end = line.findIndex((run) => !isOwn(run) && namesOf(run.node) !== "");
  const last = line.slice(0, end < 0 ? undefined : end).findLastIndex(isOwn);
  const own: [Run, ...Run[]] = [first, ...line.slice(0, last + 1)];
  return { node: holderOf(own), text: textOfRuns(own) };
}

function headingsOf(name: string, page: Page): Element[] {
  const headings = name === "h1" ? topHeadingsOf(page) : page.elementsByName(name).slice(0, MAX_CANDIDATES);
  return headings.filter((heading) => isAtMost(heading, "block") && !isUnseen(heading));
}

function namedTitlesOf(page: Page): Element[] {
  const named = page.elements.filter((box) => isAtMost(box, "line") && TITLE_NAME.test(namesOf(box)));
  return named.slice(0, MAX_CANDIDATES).filter((box) => !isUnseen(box));
}

/** Where the page repeats a part of its own title. */
function echoesOf(names: string[], page: Page): Node[] {
  const lowered = names.join("\n").toLowerCase();
  return runsOf(page)
    .filter(({ text }) => text.length > 2 && text.length <= MAX_LENGTH)
    .filter(({ text }) => lowered.includes(text.slice(0, OPENING).toLowerCase()))
    .slice(0, MAX_CANDIDATES)
    .map((run) => headingAround(run.node) ?? holderOf(run));
}

/** The longest text shortly before the page's first amount. */
function beforePriceOf(page: Page): Node[] {
  const priced = runsOf(page).findIndex(({ text }) => looksLikeMoney(text));
  const before = priced < 0 ? [] : runsOf(page).slice(Math.max(0, priced - NAME_REACH), priced);
  const [longest] = before.sort((a, b) => b.text.length - a.text.length);
  return longest && wordsOf(longest.text).length >= LEAST_NAME_WORDS ? [holderOf(longest)] : [];
}

function ranked(nodes: Node[], page: Page, sole = false): Heading[] {
  return [...new Set(nodes)]
    .map((node) => nameIn(node, page))
    .flatMap(({ node, text }): Heading[] => {
      const words = wordsOf(text.slice(0, MAX_LENGTH));
      if (words.length === 0) return [];
      const signals = { ...headingSignals(node, words, page), sole };
      return [{ node, text, signals, score: sumOf(signals, HEADING_PRIORS) }];
    })
    .filter(({ score }) => score > SCORES.least)
    .sort((a, b) => b.score - a.score);
}

function reaches([best]: Heading[], score: number): boolean {
  return best !== undefined && best.score >= score;
}

/** The nodes that may name the page's own product, the likeliest first. */
export const headingsOfPage: (page: Page) => Heading[] = perPage((page: Page): Heading[] => {
  const tops = headingsOf("h1", page);
  const top = ranked(tops, page);
  if (reaches(top, SCORES.certain)) return top;
  const lesser = headingsOf("h2", page);
  const all = ranked([...tops, ...lesser, ...echoesOf(ownTitlesOf(page), page)], page);
  if (tops.length > 0 || reaches(all, SCORES.convincing)) return all;
  const nearest = [namedTitlesOf(page), lesser, headingsOf("h3", page)].find(({ length }) => length > 0) ?? [];
  const soles = [nearest.length === 1 ? nearest : [], beforePriceOf(page)].map((nodes) => ranked(nodes, page, true));
  return soles.find((sole) => reaches(sole, SCORES.convincing)) ?? all;
});

/** The node that most likely names the page's own product. */
export function titleOf(page: Page): Node | undefined {
  return headingsOfPage(page)[0]?.node;
}

/** Its text. Empty on a page that names no product. */
export function headingTextOf(page: Page): string {
  return headingsOfPage(page)[0]?.text ?? "";
}
