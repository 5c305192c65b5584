import { stated } from "../../page/head.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isCalled, namesOf } from "../../page/visible/names.ts";
import { holderOf, type Run, runsOf } from "../../page/visible/runs.ts";
import { isHomeLink } from "../../page/visible/site-header.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { lettersOf, spacedWordsOf } from "../../values/words.ts";
import { soleInScripts } from "./codes.ts";
import { isInMenu } from "./others.ts";
import { aroundTitle, boxesOf, runsInReach, titleRun } from "./place.ts";
import { fromState } from "./state.ts";
import { headingTextOf, titleOf } from "./title.ts";
import { statedOn } from "./topics.ts";

/** Style sheets name a site's own colour "brand" too, as in "color-brand" and "brand-500". */
const BRAND_NAME =
  /(?<!(?:^|\s)(?:button|badge|colou?r|navbar|site)[_-]{1,2})brand(?![_-]{1,2}\d)|product--supplier|vendor|manufacturer|designer/i;
/** At most five words, with a letter, and no sentence. */
const SHAPE = /^(?=.*\p{L})[^\s:?]{1,30}(?: [^\s:?]{1,30}){0,4}$/u;
/** In runs: a brand with no caption stands right by the title, or in the trail above it. */
const REACH = { before: 8, after: 14 };
const MODEL_CODE = /^\W?(?=.*\d.*\d)(?=.*[A-Z])[A-Z\d-]{4,}\W{0,2}$/;
const PLAIN_WORD = /^\p{Lu}*\p{Ll}*$/u;
const MAX_CAPTIONED = 8;

function isBrandWord(text: string, page: Page): boolean {
  return lexiconOf(page).is("brandCaption", text) || lexiconOf(page).is("makerCaption", text);
}

export function isCalledBrand(box: Element): boolean {
  return isCalled(namesOf(box), BRAND_NAME);
}

/** Whether a step of a link's path calls it a brand's, as "/brands/" does. */
function leadsToBrand(box: Element, page: Page): boolean {
  const steps = (box.attribute("href") ?? "").split(/[/?&=]/).slice(0, -1);
  return steps.some(
    (step) => isCalled(step, BRAND_NAME) || isBrandWord(step.replace(/[ns]$/, ""), page) || isBrandWord(step, page),
  );
}

export function isNamedBrand(node: Node, page: Page): boolean {
  return boxesOf(node, page).some((box) => isAtMost(box, "pair") && (isCalledBrand(box) || leadsToBrand(box, page)));
}

const titleWordsOf = perPage((page: Page): string => spacedWordsOf(headingTextOf(page)));

/** Where in the product's name these words stand, or -1. */
export function placeInName(text: string, page: Page): number {
  return titleWordsOf(page).indexOf(spacedWordsOf(text));
}

function nearTitle(run: Run, page: Page): Finding[] {
  const node = holderOf(run);
  const linked = lexiconOf(page).pattern("brandLink", "is").exec(run.text)?.slice(1).find(Boolean);
  if (linked) return [{ node, text: linked, signals: { linked: true } }];
  const isPart =
    SHAPE.test(run.text) &&
    placeInName(run.text, page) === 0 &&
    !isHomeLink(node, page) &&
    lettersOf(run.text) !== lettersOf(titleWordsOf(page));
  return isPart || (SHAPE.test(run.text) && isNamedBrand(node, page)) ? [{ node, text: run.text }] : [];
}

/**
 * From 0 to 1: makers of devices write their name before a model's code. With a plain word between the two, the first may
 * be the kind of thing, as in "Monitor LG 27GP850", unless the first is written as few common words are.
 */
function beforeModelCode(word: string, rest: string[]): number {
  if (!rest.some((one) => MODEL_CODE.test(one))) return 0;
  if (!PLAIN_WORD.test(rest[0] ?? "")) return 1;
  return /.\p{Lu}/u.test(word) ? 0.5 : 0;
}

/** A name often opens with its brand, which the page may also show by itself. So does a menu show a category. */
function openingOfName(page: Page): Finding[] {
  const title = titleOf(page);
  const [word = "", ...rest] = headingTextOf(page).split(" ");
  if (!title || rest.length < 2 || !/^\p{Lu}[\p{L}&'-]+$/u.test(word)) return [];
  const isAlone = ({ text, node }: Run): boolean =>
    text === word && !isHomeLink(node, page) && (!isInMenu(node, page) || isNamedBrand(node, page));
  const signals = {
    firstWord: true,
    standsAlone: runsOf(page).some(isAlone),
    beforeModelCode: beforeModelCode(word, rest),
  };
  return [{ text: word, node: title, signals }];
}

export function findBrands(page: Page): Finding[] {
  const captioned = statedOn(page, "brand", "maker")
    .filter(({ parted }) => parted)
    .slice(0, MAX_CAPTIONED)
    .map(({ node, text, topic }) => ({
      node,
      text,
      signals: { captioned: topic === "brand", captionedMaker: topic === "maker" },
    }));
  const from = titleRun(page);
  const close = runsInReach(page).filter(
    ({ at }) => at >= from - REACH.before && at <= from + REACH.after && at !== from,
  );
  const logos = aroundTitle(page.elementsByName("img"), page, REACH)
    .slice(0, REACH.after)
    .flatMap((logo) => logo.attributeNode("alt") ?? [])
    .filter((alt) => isNamedBrand(alt, page))
    .map((alt) => ({ node: alt, text: alt.value.replace(/ logo$/i, "").trim() }));
  const shown: Finding[] = [...captioned, ...close.flatMap((run) => nearTitle(run, page)), ...logos];
  return [
    ...shown.filter((one) => "text" in one && SHAPE.test(one.text ?? "") && !isBrandWord(one.text ?? "", page)),
    ...openingOfName(page),
    ...fromState("brand", page),
    ...soleInScripts("brand", /^\p{Lu}[^().:=]*$/u, page),
    ...stated(page, /^(?:brand|manufacturer)$/).map((raw): Finding => ({ ...raw, origin: "META" })),
  ];
}
