import type { Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteName, ownTitlesOf } from "../../page/titles.ts";
import { twinsOf } from "../../page/visible/alike.ts";
import { linkAround, nearestBoxes } from "../../page/visible/lineage.ts";
import { runsIn, runsOf } from "../../page/visible/runs.ts";
import type { Candidate } from "../../scoring/candidate.ts";
import {
  atNode,
  type Context,
  type Model,
  type NodeCandidate,
  noted,
  ofValue,
  type Pool,
} from "../../scoring/model.ts";
import { lettersOf } from "../../values/words.ts";
import { captionBeside } from "../common/caption-values.ts";
import { isStated } from "../common/signals.ts";
import { isCountry } from "../facts/places.ts";
import { findBrands, isNamedBrand, placeInName } from "./brand-finder.ts";
import { isInTrail } from "./breadcrumbs.ts";
import { repeatedMarkup } from "./markup.ts";
import { placeSignals } from "./place-signals.ts";
import { scriptValuesOf } from "./script-values.ts";

const SHOP_HEADINGS = ["reviews", "descriptionHeading", "delivery", "shopService"] as const;
/** U+FFFC stands for a word. A pattern with the word itself would have to be compiled for each page. */
const WITH_ENDING = /(?<!\p{L})\ufffc\p{Ll}{1,2}(?!\p{L})/u;

function isFiller({ value, candidates }: Pool): boolean {
  const isKey = /^\d+$/.test(`${value}`) && candidates.every(({ origin }) => origin === "STATE");
  return isKey || /^www\.| \| |_/.test(`${value}`);
}

function isShopHeading(text: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  return text.split(/ [&+/] /).every((part) => SHOP_HEADINGS.some((meaning) => lexicon.is(meaning, part)));
}

/** Whether only its place speaks for it, and the page also writes it in small letters or with an ending, such as a plural's. */
function isCommonWord({ value, candidates }: Pool, { page }: Context): boolean {
  const isGuess = ({ origin, node, signals }: Candidate): boolean =>
    origin === "PAGE" && !signals?.captioned && !signals?.captionedMaker && !(node && isNamedBrand(node, page));
  const word = `${value}`;
  if (!candidates.every(isGuess) || !/^\p{Lu}[\p{L} ]*$/u.test(word)) return false;
  const small = ` ${word.toLowerCase()} `;
  const hasEnding = (text: string): boolean => text.includes(word) && WITH_ENDING.test(text.replaceAll(word, "\ufffc"));
  return runsOf(page).some(({ text }) => text.includes(small) || hasEnding(text));
}

/** Whether it is a link in a list of links to like addresses, as in a menu of all the shop's brands. */
function isOneOfList(node: Node, page: Page): boolean {
  const addressIn = (box: Element): string | undefined =>
    runsIn(box, page).length === 1
      ? elementsIn(box)
          .find(({ name }) => name === "a")
          ?.attribute("href")
      : undefined;
  const folderOf = (address: string): string => address.replace(/[^/=]*\/?$/, "");
  return nearestBoxes(node).some((box) => {
    const own = addressIn(box);
    const others = own ? twinsOf(box).flatMap((twin) => addressIn(twin) ?? []) : [];
    return others.some((other) => other !== own && other !== "/" && folderOf(other) === folderOf(own ?? ""));
  });
}

function hasOtherCaption({ node }: NodeCandidate, { page }: Context): boolean {
  const caption = isNamedBrand(node, page) ? captionBeside(node, page) : undefined;
  const meanings = ["brandCaption", "makerCaption"] as const;
  return caption !== undefined && !meanings.some((meaning) => lexiconOf(page).has(meaning, caption));
}

/** Whether another name is called the brand, so that this one is a designer's, a vendor's or a company's. */
function isBesideBrand(pool: Pool, _: Context, all: Pool[]): boolean {
  const captioned = all.filter(({ candidates }) => candidates.some(({ signals }) => signals?.captioned));
  const hasName = ({ value }: Pool): boolean => lettersOf(`${value}`).includes(lettersOf(`${pool.value}`));
  return captioned.length > 0 && !captioned.some(hasName) && !isStated(pool);
}

/** "All brands", "Shop by brand" */
function speaksOfBrands({ value }: NodeCandidate, { page }: Context): boolean {
  const text = `${value}`;
  return placeInName(text, page) < 0 && lexiconOf(page).has("brandCaption", `${text} ${text.replace(/[ns]$/, "")}`);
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
    besideBrand: ofValue(-5.5, isBesideBrand),
    speaksOfBrands: atNode(-7, speaksOfBrands),
    /** Its class calls it a vendor, but its caption says something else, such as "Sold by:". */
    otherCaption: atNode(-6, hasOtherCaption),
    oneOfList: atNode(-12, ({ node }, { page }) => isOneOfList(node, page)),
    repeatedMarkup,
    /** "More from X", "Visit the X shop" */
    linked: noted(1.5),
    /** Its class, id or link calls it a brand. */
    named: atNode(2.8, ({ node }, { page }) => isNamedBrand(node, page)),
    inLink: atNode(0.5, ({ node }) => linkAround(node) !== undefined),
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
    filler: ofValue(-9, isFiller),
    /** It has words in small letters, as a phrase does. */
    phrase: ofValue(-6, ({ value }) => / \p{Ll}{2}/u.test(`${value}`)),
  },
};
