import type { Weights } from "../../../scoring/scorer.ts";
import { PLACE_SIGNALS } from "./signals.ts";

/** In log-odds. A signal that names the field counts by how well its words fit. */
const OF_FACT: Weights = {
  base: -6.5,
  PAGE: 0.5,
  JSON_LD: 1.5,
  MICRODATA: 1,
  RDFA: 1,
  STATE: 0,
  META: 0,

  // What names it, in `labelled-places.ts`, `places.ts` and `shaping.ts`
  caption: 8,
  bareCaption: 7,
  heading: 6.5,
  inlineCaption: 6.5,
  unit: 6.5,
  unitOfText: 4.5,
  section: 8,
  ownWords: 7,
  /** A list of features has it, but struck through or greyed out. */
  inactive: -12,
  /** The caption has a word more or less than the field's name, as "Casting director" has. */
  loosely: -1.5,
  /** It calls an amount something else than the price, such as an average. */
  otherSum: -7,
  /** It is a heading such as "About the author", over running text. */
  opensProse: -7,
  /** A caption with no colon, in another box than its value. */
  apart: -2.5,
  /** The caption and the value are two entries of one list. */
  nextEntry: -3,
  named: 4.5,
  boxNamed: 2.5,
  linkNamed: 3,
  icon: 6,
  /** A class adds little to a caption. */
  namedTwice: -3,
  builtIn: 6,
  builtInElsewhere: 3,
  formed: 1,
  unformed: -5,
  unformedPlace: -0.5,
  inSentence: -1.5,

  // The words around a figure, in `figure-signals.ts`
  /** The number is in a code, in a remark or a power. */
  partOfText: -7,
  bound: -7,
  unknownUnit: -7,
  /** A year of the calendar is wanted, and it is "12 years ago" or 0. */
  noYear: -14,
  scaled: -14,
  otherPeriod: -14,

  // Markup and scripts
  key: 5,
  ownRecord: 2.5,
  otherRecord: -4,
  listedRecord: -2.5,

  // The examples, in `likeness.ts`
  same: 5,
  words: 1.5,
  shape: 2.5,
  unlike: -4,

  // Its rivals, in `model.ts`
  repeated: 1,
  first: 0.5,
  oneOfMany: -1.5,
  outnamed: -3,
  firstFormed: 1.5,
  otherUnit: 0,
  inOtherUnit: -12,
  ownSite: -6,
  overlapping: -4,
  taken: -3,
};

const OF_ITEM_NAME: Weights = {
  ...OF_FACT,
  base: -4.5,
  JSON_LD: 0.5,
  MICRODATA: 0.5,
  RDFA: 0.5,
  key: 0.5,
  ownRecord: 1,
  caption: 3.5,
  bareCaption: 2,
  heading: 0.5,
  inlineCaption: 0.5,
  unit: 0,
  unitOfText: 0,
  loosely: 0,
  named: 1.5,
  boxNamed: 0.5,
  linkNamed: 0,
  icon: 0,
  namedTwice: -0.5,
  builtIn: 3,
  /** Set by a layout, which remembers what all its pages had. It stands in for the siblings. */
  sameOnAllPages: -9,
  same: 0.5,
  words: 0.5,
  shape: 0.5,
  unlike: -1,
  repeated: 0.5,
  first: 0.1,
  oneOfMany: -0.1,
};

function ofPlaces(group: "fact" | "name"): Weights {
  return Object.fromEntries(Object.entries(PLACE_SIGNALS).map(([name, { priors }]) => [name, priors[group]]));
}

/** The item's name is known by its place on the page, and any other field by what names it. */
export const PRIORS: Record<"fact" | "name", Weights> = {
  fact: { ...OF_FACT, ...ofPlaces("fact") },
  name: { ...OF_ITEM_NAME, ...ofPlaces("name") },
};
