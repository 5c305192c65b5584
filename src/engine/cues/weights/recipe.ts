import { FACT } from "./facts.ts";

export const INGREDIENTS = {
  /** Holds for every candidate, so it is the least that the rest must come to. */
  doubt: -4,
  /** It stands under a heading such as "Ingredients". */
  headed: 3.5,
  /** Its element's class or id names it. */
  named: 2.5,
  /** The share of its items that state a quantity. */
  quantities: 4.5,
  /** It has many items: 1 from a dozen on. */
  length: 2,
  /** The share of its items that are nothing but a link. */
  links: -5,
  /** The share of its items that are whole sentences. */
  sentences: -4,
  /** It is in a menu or a footer. */
  chrome: -4,
};

export const STEPS = {
  ...INGREDIENTS,
  doubt: -4.5,
  quantities: -2,
  length: 1,
  sentences: 4,
};

export const TOTAL_TIME = {
  ...FACT,
  /** It is nothing but a length of time. */
  bare: 3,
  /** It is the time of one stage. */
  stage: -6,
  card: -6,
  linked: -3,
};

export const YIELD = {
  ...FACT,
  /** It reads "Serves 4" or "4 portions". */
  worded: 4.5,
  linked: -3,
};
