import { FACT } from "./facts.ts";

export const START = {
  ...FACT,
  near: 3,
  /** It has a date. */
  dated: 2,
  /** It has a time of day too. */
  timed: 0.8,
  /** It is the date of something else: the page's publication, a deadline, the end. */
  otherDate: -8,
};

export const VENUE = {
  ...FACT,
  doubt: -4.4,
  /** It has a street, or ends in a state, a country or a postal code. */
  place: 3.2,
  /** It links to a map. */
  map: 2.5,
};

export const TICKET = {
  ...FACT,
  /** It is little but an amount of money, or says "free". */
  money: 2.8,
};
