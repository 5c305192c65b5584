import type { Page } from "../../page/html/page.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model, noted, type Signal } from "../../scoring/model.ts";
import { wordsOf } from "../../values/words.ts";
import { UNLABELLED } from "../common/signals.ts";
import { isInLoneCard } from "./others.ts";
import { placeSignals } from "./place-signals.ts";
import { productNameAt, scriptValuesOf } from "./script-values.ts";
import { headingTextOf } from "./title.ts";
import { statedOn, type Topic } from "./topics.ts";

/** Latin, Greek or Cyrillic letters, and at least one digit. */
export const SHAPE = /^(?=.*\d)[a-z\dα-я][\wα-я./#+-]{2,39}$/i;
/** After an unmistakable caption a code may have spaces, or no digit. */
const LOOSE_SHAPE = /^(?:[A-Z\d][A-Z\d_./-]{1,30}(?: [A-Z\d_./-]{1,12}){0,3}|[a-z]{2,20}(?:[_-][a-z]{1,20}){1,5})$/;
/** "Style" and "Item" also caption a size or a period. */
export const MEASURE = /^\d{1,4}(?:\.\d\d?)?-?(?:s|[mc]?[lm]|k?g|oz|lbs?|w|v|[gt]b|pcs?|pack|inch)$/i;
export const DECIMAL = /^\d+[.,]\d\d?$/;
const BARCODE = /^(?:\d{8}|\d{12,14})$/;
export const MAX_CANDIDATES = 12;

export function captioned(page: Page, ...topics: Topic[]): Finding[] {
  return statedOn(page, ...topics)
    .filter(({ text, topic, parted }) => SHAPE.test(text) || (parted && topic !== "code" && LOOSE_SHAPE.test(text)))
    .slice(0, MAX_CANDIDATES)
    .map(({ node, text, topic }) => ({
      node,
      text,
      signals: { captioned: topic !== "code", looselyCaptioned: topic === "code" },
    }));
}

/** Whether a name has several words, none of which the page's product has. */
function isOtherName(name: string, page: Page): boolean {
  const [words, own] = [wordsOf(name), wordsOf(headingTextOf(page))];
  return words.length > 1 && own.length > 0 && !words.some((word) => own.includes(word));
}

/** A value that the page's scripts have for a field, if they have no other. */
export function soleInScripts(field: "sku" | "gtin" | "brand", shape: RegExp, page: Page): Finding[] {
  const [only, other] = [...scriptValuesOf(page)[field]].filter(([text]) => shape.test(text));
  if (!only || other) return [];
  const [text, place] = only;
  const ofOtherProduct = isOtherName((place && productNameAt(place)) ?? "", page);
  return [{ text, origin: "STATE", selector: "script", signals: { loose: true, ofOtherProduct } }];
}

export const codeSignals: Record<string, Signal> = {
  ...placeSignals,
  near: { ...placeSignals.near, prior: 2 },
  kin: { ...placeSignals.kin, prior: 1 },
  ofOtherProduct: { ...placeSignals.ofOtherProduct, prior: -6 },
  inMenu: { ...placeSignals.inMenu, prior: -4 },
  inLoneCard: atNode(-7, ({ node }, { page }) => isInLoneCard(node, page)),
  /** "SKU:", "Item number" */
  captioned: noted(5.5),
  /** "Reference", "Code" */
  looselyCaptioned: noted(3),
  /** Found in a script, with nothing to say whose it is. */
  loose: noted(-3),
};

function isBarcode({ text = "" }: { text?: string }): boolean {
  return BARCODE.test(text.replace(/[ -]/g, ""));
}

export const gtinModel: Model = {
  find: (page: Page): Finding[] => [
    ...captioned(page, "gtin").filter((one) => "text" in one && isBarcode(one)),
    ...soleInScripts("gtin", BARCODE, page),
  ],
  priors: { base: -3.5, PAGE: 0, STATE: 6 },
  signals: codeSignals,
};

export const mpnModel: Model = {
  find: (page: Page): Finding[] => captioned(page, "mpn"),
  priors: { base: -4, PAGE: 0, JSON_LD: 8.5, MICRODATA: 8 },
  signals: codeSignals,
  ceilings: UNLABELLED,
};
