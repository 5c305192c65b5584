import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { holderOf, type Run, runsIn, runsOf } from "../../page/visible/runs.ts";
import { namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Candidate, Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { isSiteName, ownTitlesOf, stated } from "../common/head.ts";
import { isCountry } from "../facts/places.ts";
import { isInTrail } from "./breadcrumbs.ts";
import { soleInScripts } from "./codes.ts";
import { repeatedMarkup } from "./markup.ts";
import { isInMenu } from "./others.ts";
import { aroundTitle, boxesOf, runsInReach, titleRun } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { scriptValuesOf } from "./script-values.ts";
import { fromState } from "./state.ts";
import { headingTextOf, titleOf } from "./title.ts";
import { statedOn } from "./topics.ts";

/** Style sheets name a site's own colour "brand" too, as in "text-brand", "btn-brand" and "brand-500". */
export const BRAND_NAME =
  /(?<!(?:^|[\s:])(?:text|bg|border|btn|button|badge|colou?r|fill|navbar|site)[_-]{1,2})brand(?!ing|[_-]{1,2}(?:\d|primary|secondary|colou?r|badge))|vendor|product--supplier|manufacturer|designer/i;
/** Besides a class and an id, these name an element. */
const LABELS = ["itemprop", "data-testid", "data-test", "data-qa"];
/** At most five words, with a letter, and no sentence. */
const SHAPE = /^(?=.*\p{L})[^\s:?]{1,30}(?: [^\s:?]{1,30}){0,4}$/u;
/** In runs: a brand with no caption stands right by the title, or in the trail above it. */
const REACH = { before: 8, after: 14 };
const MODEL_CODE = /^\W?(?=.*\d.*\d)(?=.*[A-Z])[A-Z\d-]{4,}\W{0,2}$/;
const PLAIN_NAME = /^\p{Lu}+\p{Ll}*$/u;
const MAX_CAPTIONED = 8;
const SHOP_HEADINGS = ["reviews", "descriptionHeading", "delivery", "shopService"] as const;

function isBrandWord(text: string, page: Page): boolean {
  return lexiconOf(page).is("brandCaption", text) || lexiconOf(page).is("makerCaption", text);
}

function isShopHeading(text: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  return text.split(/ [&+/] /).every((part) => SHOP_HEADINGS.some((meaning) => lexicon.is(meaning, part)));
}

/** By a class, or by a step of a link's path such as "/brands/". */
function isNamedBrand(node: Node, page: Page): boolean {
  const boxes = boxesOf(node, page, 3).filter(
    (box, depth) => depth < 2 || node.kind === "attribute" || runsIn(box, page).length === 1,
  );
  return boxes.some((box) => {
    const names = [namesOf(box), ...LABELS.map((name) => box.attribute(name) ?? "")].join(" ");
    const steps = (box.attribute("href") ?? "").split(/[/?&=]/).slice(0, -1);
    return (
      BRAND_NAME.test(names) ||
      steps.some(
        (step) => BRAND_NAME.test(step) || isBrandWord(step.replace(/[ns]$/, ""), page) || isBrandWord(step, page),
      )
    );
  });
}

const nameWordsOf = perPage((page: Page): string => ` ${wordsOf(headingTextOf(page)).join(" ")} `);

/** Where in the product's name these words stand, or -1. */
function placeInName(text: string, page: Page): number {
  return nameWordsOf(page).indexOf(` ${wordsOf(text).join(" ")} `);
}

/** The shop's own name, which a product's may open with by chance. */
function isHomeLink(node: Node): boolean {
  return nearestBoxes(node, 3).some((box) => box.attribute("href") === "/");
}

function nearTitle(run: Run, page: Page): Finding[] {
  const node = holderOf(run);
  const linked = lexiconOf(page).pattern("brandLink", "is").exec(run.text)?.slice(1).find(Boolean);
  if (linked) return [{ node, text: linked, signals: { linked: true } }];
  const isPart =
    SHAPE.test(run.text) &&
    placeInName(run.text, page) === 0 &&
    !isHomeLink(node) &&
    lettersOf(run.text) !== lettersOf(nameWordsOf(page));
  return isPart || (SHAPE.test(run.text) && isNamedBrand(node, page)) ? [{ node, text: run.text }] : [];
}

/**
 * From 0 to 1: makers of devices write their name before a model's code. A second name between the two may be the brand
 * instead, as in "Monitor LG 27GP850", unless the first is written as few common words are.
 */
function beforeModelCode(word: string, rest: string[]): number {
  if (!rest.some((one) => MODEL_CODE.test(one))) return 0;
  if (!PLAIN_NAME.test(rest[0] ?? "")) return 1;
  return /.\p{Lu}/u.test(word) ? 0.5 : 0;
}

/** A name often opens with its brand, which the page may also show by itself. So does a menu show a category. */
function openingOfName(page: Page): Finding[] {
  const title = titleOf(page);
  const [word = "", ...rest] = headingTextOf(page).split(" ");
  if (!title || rest.length < 2 || !/^\p{Lu}[\p{L}&'-]+$/u.test(word)) return [];
  const isAlone = ({ text, node }: Run): boolean =>
    text === word && !isHomeLink(node) && (!isInMenu(node, page) || isNamedBrand(node, page));
  const signals = {
    firstWord: true,
    standsAlone: runsOf(page).some(isAlone),
    beforeModelCode: beforeModelCode(word, rest),
  };
  return [{ text: word, node: title, signals }];
}

/** Whether only its place speaks for it, and the page also writes it in small letters or with an ending, such as a plural's. */
function isCommonWord({ value, candidates }: Pool, { page }: Context): boolean {
  const isGuess = ({ origin, node, signals }: Candidate): boolean =>
    origin === "PAGE" && !signals?.captioned && !signals?.captionedMaker && !(node && isNamedBrand(node, page));
  const word = `${value}`;
  if (!candidates.every(isGuess) || !/^\p{Lu}[\p{L} ]*$/u.test(word)) return false;
  const common = new RegExp(` ${word.toLowerCase()} |(?<!\\p{L})${word}\\p{Ll}{1,2}(?!\\p{L})`, "u");
  return runsOf(page).some(({ text }) => common.test(text));
}

function findBrands(page: Page): Finding[] {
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

export const brandModel: Model = {
  find: findBrands,
  priors: { base: -5, PAGE: 0, JSON_LD: 8, MICRODATA: 7.5, RDFA: 7, OPEN_GRAPH: 6.5, STATE: 6.5, META: 5 },
  signals: {
    ...placeSignals,
    near: { ...placeSignals.near, prior: 2 },
    kin: { ...placeSignals.kin, prior: 1 },
    ofOtherProduct: { ...placeSignals.ofOtherProduct, prior: -5 },
    inMenu: { ...placeSignals.inMenu, prior: -2.5 },
    captioned: noted(6.5),
    captionedMaker: noted(5),
    repeatedMarkup,
    /** "More from X", "Visit the X shop" */
    linked: noted(1.5),
    /** Its class, id or link calls it a brand. */
    named: atNode(2.8, ({ node }, { page }) => isNamedBrand(node, page)),
    inLink: atNode(0.5, ({ node }) => nearestBoxes(node, 3).some(({ name }) => name === "a")),
    /** A step of the trail, which is as often a category. */
    inTrail: atNode(-2.5, ({ node }, { page }) => isInTrail(node) && !isNamedBrand(node, page)),
    firstWord: noted(-3),
    standsAlone: noted(1.5),
    commonWord: ofValue(-4, isCommonWord),
    /** A name with a model's code, as makers of devices write it. */
    beforeModelCode: noted(2.5),
    loose: noted(-2.5),
    opensName: ofValue(1, ({ value }, { page }) => placeInName(`${value}`, page) === 0),
    inName: ofValue(1, ({ value }, { page }) => placeInName(`${value}`, page) >= 0),
    inDocumentTitle: ofValue(0.3, ({ value }, { page }) =>
      ownTitlesOf(page).some((title) => lettersOf(title).includes(lettersOf(`${value}`))),
    ),
    /** The shop is the maker's own. */
    siteName: ofValue(1, ({ value }, { page }) => placeInName(`${value}`, page) === 0 && isSiteName(`${value}`, page)),
    inScripts: ofValue(1.5, ({ value }, { page }) =>
      [...scriptValuesOf(page).brand.keys()].some((one) => lettersOf(one) === lettersOf(`${value}`)),
    ),
    /** The next tab after "Brand", or where it was made. */
    noName: atNode(-10, ({ value }, { page }) => isShopHeading(`${value}`, page) || isCountry(`${value}`, page)),
    /** A template has filled in the page's title, the shop's address or a database's key. */
    filler: ofValue(-9, ({ value }) => /^www\.| \| |_/.test(`${value}`)),
    /** It has words in small letters, as a phrase does. */
    phrase: ofValue(-4.5, ({ value }) => / \p{Ll}{2}/u.test(`${value}`)),
  },
};
