import { FACT } from "../facts/priors.ts";

export const INGREDIENTS = {
  base: -4,
  headed: 3.5, // it stands under a heading such as "Ingredients"
  named: 2.5, // its element's class or id names it
  quantities: 4.5, // the share of its items that state a quantity
  length: 2, // it has many items: 1 from a dozen on
  ordered: 0, // the share of its items that an `ol` numbers
  links: -5, // the share of its items that are nothing but a link
  sentences: -4, // the share of its items that are whole sentences
  chrome: -4, // it is in a menu or a footer
};

export const STEPS = {
  ...INGREDIENTS,
  base: -4.5,
  quantities: -2,
  length: 1,
  ordered: 2,
  sentences: 4,
};

export const TOTAL_TIME = {
  ...FACT,
  bare: 3, // it is nothing but a length of time
  stage: -6, // it is the time of one stage
  card: -6,
  linked: -3,
};

export const YIELD = {
  ...FACT,
  worded: 4.5, // it reads "Serves 4" or "4 portions"
  linked: -3,
};
