import { createHash } from "node:crypto";
import type { Json, PageType, Values } from "../../src/engine/index.ts";

/** How one page is shown. A site ignores what it cannot do. */
export interface Look {
  /** From 0 to 2. */
  design: number;
  /** Above 0, classes have generated names, and other ones for each number. */
  build: number;
  /** Classes have changed places with their neighbours'. */
  hasMovedClasses: boolean;
  hasReversedFacts: boolean;
  hasMarkup: boolean;
  isOnSale: boolean;
  stock: "inStock" | "soldOut" | "unpriced";
  isTranslated: boolean;
  /** The product is gone, and its URL shows a category. */
  isGone: boolean;
  /** The maker sells it, so that the seller is also the brand. */
  isSoldByMaker: boolean;
}

export interface Site {
  name: string;
  pageType: PageType;
  /** The fields that the step `teach` gives examples of. */
  taught: string[];
  /** Page `n`, with the right values of the fields that are judged on it. */
  page(n: number, look: Look): { html: string; truth: Values };
  /** `isUntaught` if nobody has said what they want of the field. */
  isRight(n: number, field: string, value: Json, truth: Json, isUntaught: boolean): boolean;
}

/** A number from 0 to 1 that the same words always give. */
export function drawn(...words: (string | number)[]): number {
  return createHash("md5").update(words.join(" ")).digest().readUInt32BE() / 2 ** 32;
}

export function oneOf<Choice>(choices: readonly Choice[], ...words: (string | number)[]): Choice {
  return choices[Math.floor(drawn(...words) * choices.length)] as Choice;
}
