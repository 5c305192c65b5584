import { FACT, TITLE } from "./facts.ts";

export const JOB_TITLE = {
  ...TITLE,
  captioned: 5,
  firstCaptioned: 1,
  named: 3,
  heading: 3.5,
  topHeading: 1.8,
  /** It names an occupation. */
  role: 2.5,
  /** It goes on to the employer or the place, or speaks of "jobs". */
  compound: -4,
  /** It is what such a heading says before it goes on. */
  opensCompound: 6,
  /** It stands just above the captioned employer or place. */
  aboveFacts: 1.2,
  /** A heading and the document's title agree on a longer text that holds it. */
  shortened: -4,
  /** It is captioned as the employer or the place, or has the form of one. */
  otherFact: -6,
};

export const COMPANY = {
  ...FACT,
  heading: 1.5,
  titlePart: 2.9,
  /** It ends as a firm's name does: "Inc.", "GmbH". */
  legalForm: 2.5,
  /** The page says "at X", "About X" or "X is hiring", or shows "X logo". */
  introduced: 2.8,
  /** It opens the line under the job's title, as in "Acme · Boston, MA". */
  byline: 2.6,
  /** A paragraph opens with it: "Acme is a maker of…". */
  subject: 2,
  /** It links to an employer's profile. */
  profile: 2,
  /** It names an occupation. */
  role: -2,
  /** It has the form of a place, or is captioned or named as one. */
  place: -6,
  /** It has words of a link or a board's name: "view", "more", "jobs". */
  furniture: -5,
  /** It is too long for a name, or mostly in lower case. */
  prose: -4,
};

export const JOB_LOCATION = {
  ...FACT,
  doubt: -4.4,
  titlePart: 1.8,
  /** It ends in a state, a country or a postal code, or says "Remote". */
  place: 3.2,
  /** It is names parted by commas. */
  commas: 0.8,
  /** It links to a map. */
  map: 2.5,
  /** It follows the word "in". */
  afterIn: 1.8,
  /** It follows the employer's name. */
  afterCompany: 1.2,
  /** It has words of a link: "view", "more", "jobs". */
  furniture: -5,
  /** It is mostly in lower case. */
  prose: -3,
};

export const SALARY = {
  ...FACT,
  /** It has an amount with a currency. */
  money: 1.8,
  /** The amount has a period or is a range. */
  rate: 1.5,
  /** It has a word for pay. */
  worded: 2,
  /** It has no figure. */
  vague: -2,
  /** It is the amount of a bonus, a budget or an estimate. */
  otherSum: -5,
};

export const JOB_TYPE = {
  ...FACT,
  /** It is nothing but kinds of employment. */
  employment: 3.6,
};
