import type { Raw } from "../../fields/field.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isNeighbour } from "../../page/visible/neighbours.ts";
import { type Siblings, templateShare } from "../../page/visible/siblings.ts";
import { isChrome, isUnseen } from "../../page/visible/surroundings.ts";
import { clearWinner, type Ranked, rank, type Signals } from "../../scoring/ranking.ts";
import type { Captioned } from "../common/caption-values.ts";
import { captioned } from "../common/captions.ts";
import { isSiteName } from "../common/head.ts";
import { keyOf, standingInTitle, titlesOf } from "./document-title.ts";
import { isAboutOthers } from "./other-items.ts";
import { dressOf, hasParts, MAX_PHRASE, type Phrase, phrasesOf } from "./phrases.ts";
import { type FACT, MARGIN } from "./priors.ts";

/** One text, with all the places that show it. */
export interface Fact {
  key: string;
  text: string;
  /** The most telling first. */
  phrases: Phrase[];
}

/** How to know one of an item's facts, such as its title or its place. */
export interface Question<Table extends typeof FACT> {
  weights: Table;
  caption: RegExp;
  /** Ordinary words in the names of elements that hold the answer. */
  names: RegExp;
  /** Whether a text can be the answer at all. */
  admits(text: string): boolean;
  /** Nearly any text is admitted, so to save time only those that stand out on the page are weighed. */
  isFreeText?: boolean;
  /** The signals of the table that are not common to all facts. */
  signalsOf?(fact: Fact): Signals<Table>;
  /** The item's title, which its other facts stand near. */
  near?: Fact;
  /** Candidates that are not among the page's phrases. */
  more?: Phrase[];
}

/** So many candidates are checked against their surroundings and the site's other pages. */
const SHORTLIST = 8;
/** So many places of one text are looked at. */
const MAX_PLACES = 6;
/** In lines after the title. Those before it count thrice. */
const NEAR = 9;

function grouped(phrases: Phrase[]): Map<string, Fact> {
  const facts = new Map<string, Fact>();
  for (const phrase of phrases) {
    const key = keyOf(phrase.text);
    const fact = facts.get(key) ?? { key, text: phrase.text, phrases: [] };
    if (fact.phrases.length < MAX_PLACES) fact.phrases.push(phrase);
    facts.set(key, fact);
  }
  return facts;
}

const factsOf = perPage((page: Page): Map<string, Fact> => grouped(phrasesOf(page)));

const topHeadingOf = perPage((page: Page): string | undefined => {
  const headings = ["h1", "h2", "h3"].flatMap((name) => page.elementsByName(name).slice(0, MAX_PLACES));
  const top = headings.find((heading) => lineOf(heading) !== "" && !isUnseen(heading) && !isChrome(heading, page));
  return top && keyOf(lineOf(top));
});

/** From 1 on the title's line or the next, down to 0. */
export function nearness({ phrases }: Pick<Fact, "phrases">, title: Fact | undefined): number {
  let best = 0;
  for (const { line: from } of title?.phrases.slice(0, 2) ?? []) {
    for (const { line } of phrases) {
      const gap = from && line ? line.index - from.index : NEAR + 1;
      best = Math.max(best, 1 - (gap < 0 ? -3 * gap : Math.max(0, gap - 1)) / NEAR);
    }
  }
  return best;
}

function slotOf({ caption, line: { block } }: Captioned): string {
  return block.kind === "element" ? `${caption} ${block.name}` : caption;
}

/** The texts that may answer a question, the likeliest first. */
function answersTo<Table extends typeof FACT>(
  question: Question<Table>,
  page: Page,
  siblings: Siblings,
): Ranked<Fact>[] {
  const { weights, caption, names, near } = question;
  const admits = (text: string): boolean => !caption.test(text) && !/[:：]$/.test(text) && question.admits(text);
  const values = captioned(page, caption).filter(({ text }) => text.length <= MAX_PHRASE && admits(text));
  const captionsOf = (fact: Fact): Captioned[] => values.filter(({ text }) => keyOf(text) === fact.key);
  const facts = new Map(factsOf(page));
  const leading = values.map((value): Phrase => ({ ...value, extent: "line" }));
  for (const [key, fact] of grouped([...leading, ...(question.more ?? [])])) {
    const others = facts.get(key)?.phrases.filter(({ line }) => !fact.phrases.some((one) => one.line === line));
    facts.set(key, { ...fact, phrases: [...fact.phrases, ...(others ?? [])] });
  }
  const captionedKeys = new Set(values.map(({ text }) => keyOf(text)));

  const plainSignals = (fact: Fact): Signals<typeof FACT> => {
    const captions = captionedKeys.has(fact.key) ? captionsOf(fact) : [];
    const dresses = fact.phrases.filter(({ extent }) => extent !== "piece").map((one) => dressOf(one, page));
    const { share, isPart } = standingInTitle(fact.key, page);
    const level = Math.min(...dresses.map((dress) => dress.level ?? Number.POSITIVE_INFINITY));
    const opensNamed = dresses.some(({ boxNames }) => names.test(boxNames));
    return {
      captioned: captions.some(({ marked }) => marked) || (captions.length > 0 && 0.7),
      firstCaptioned: captions.length > 0 && captions[0] === (values.find(({ marked }) => marked) ?? values[0]),
      named: dresses.some((dress) => names.test(dress.names)) || (opensNamed && 0.5),
      heading: 1 / level,
      topHeading: fact.key === topHeadingOf(page),
      titlePart: isPart,
      titleShare: share,
      near: nearness(fact, near),
      repeated: new Set(fact.phrases.map(({ line }) => line)).size > 1,
      fragment: fact.phrases.every(({ extent }) => extent !== "line"),
      divided: captions.length === 0 && hasParts(fact.text),
      linked: dresses.length > 0 && dresses.every(({ href }) => href !== undefined),
      control: dresses.length > 0 && dresses.every(({ isControl }) => isControl),
      ...question.signalsOf?.(fact),
    };
  };
  const allSignals = (fact: Fact): Signals<typeof FACT> => {
    const slots = captionsOf(fact).map(slotOf);
    const template = Math.min(...fact.phrases.map(({ node }) => templateShare(node, siblings)));
    const alike = siblings.filter((other) => captioned(other, caption).some((one) => slots.includes(slotOf(one))));
    return {
      ...plainSignals(fact),
      oneOff: slots.length > 0 && siblings.length > 0 && 1 - alike.length / siblings.length,
      siteName: isSiteName(fact.text, page),
      template,
      varies: siblings.length > 0 && template === 0,
      chrome: fact.phrases.every(({ node }) => isChrome(node, page)),
      card: (slots.length === 0 || captionedKeys.size > 2) && fact.phrases.every(({ node }) => isNeighbour(node, page)),
      aboutOthers: fact.phrases.every((phrase) => isAboutOthers(phrase, page)),
    };
  };
  const table: typeof FACT = weights;
  const standsOut = (fact: Fact): boolean =>
    fact !== factsOf(page).get(fact.key) ||
    nearness(fact, near) > 0 ||
    titlesOf(page).some((title) => title.includes(fact.key)) ||
    fact.phrases.some((phrase) => {
      const dress = dressOf(phrase, page);
      return dress.level !== undefined || names.test(dress.names) || names.test(dress.boxNames);
    });
  const admitted = [...facts.values()].filter((fact) => (!question.isFreeText || standsOut(fact)) && admits(fact.text));
  const shortlist = rank(admitted, table, plainSignals).slice(0, SHORTLIST);
  return rank(
    shortlist.map(({ candidate }) => candidate),
    table,
    allSignals,
  ).map(({ candidate, score }) => ({ candidate: arranged(candidate, leading, names, page), score }));
}

/** Puts first the place that a selector should be learnt from: the same one on each of a site's pages. */
function arranged(fact: Fact, captionedOnes: Phrase[], names: RegExp, page: Page): Fact {
  const meritOf = (phrase: Phrase): number => {
    if (!phrase.line || phrase.extent === "piece" || isAboutOthers(phrase, page)) return -1;
    const dress = dressOf(phrase, page);
    return 2 * Number(captionedOnes.includes(phrase)) + Number(names.test(dress.names)) + 3 / (dress.level ?? 100);
  };
  const phrases = fact.phrases.toSorted((a, b) => meritOf(b) - meritOf(a));
  return { ...fact, text: phrases[0]?.text ?? fact.text, phrases };
}

/** The one answer to a question, if the page gives one. */
export function answerTo<Table extends typeof FACT>(
  question: Question<Table>,
  page: Page,
  siblings: Siblings,
): Fact | undefined {
  const overlap = (a: Fact, b: Fact): boolean => a.key.includes(b.key) || b.key.includes(a.key);
  return clearWinner(answersTo(question, page, siblings), MARGIN, overlap);
}

export function rawsOf(fact: Fact | undefined): Raw[] {
  return fact?.phrases.slice(0, 1).map(({ text, node }) => ({ text, node })) ?? [];
}
