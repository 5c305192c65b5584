import { FACT } from "../facts/priors.ts";

export const START = {
  ...FACT,
  near: 3,
  dated: 2, // it has a date
  timed: 0.8, // it has a time of day too
  otherDate: -8, // it is the date of something else: the page's publication, a deadline, the end
};

export const VENUE = {
  ...FACT,
  base: -4.4,
  place: 3.2, // it has a street, or ends in a state, a country or a postal code
  map: 2.5, // it links to a map
};

export const TICKET = {
  ...FACT,
  money: 2.8, // it is little but an amount of money, or says "free"
};
