import { FACT, TITLE } from "../facts/priors.ts";

export const JOB_TITLE = {
  ...TITLE,
  captioned: 5,
  firstCaptioned: 1,
  named: 3,
  heading: 3.5,
  topHeading: 1.8,
  role: 2.5, // it names an occupation
  compound: -4, // it goes on to the employer or the place, or speaks of "jobs"
  opensCompound: 6, // it is what such a heading says before it goes on
  aboveFacts: 1.2, // it stands just above the captioned employer or place
  shortened: -4, // a heading and the document's title agree on a longer text that holds it
  otherFact: -6, // it is captioned as the employer or the place, or has the form of one
};

export const COMPANY = {
  ...FACT,
  heading: 1.5,
  titlePart: 2.9,
  legalForm: 2.5, // it ends as a firm's name does: "Inc.", "GmbH"
  introduced: 2.8, // the page says "at X", "About X" or "X is hiring", or shows "X logo"
  byline: 2.6, // it opens the line under the job's title, as in "Acme · Boston, MA"
  subject: 2, // a paragraph opens with it: "Acme is a maker of…"
  profile: 2, // it links to an employer's profile
  role: -2, // it names an occupation
  place: -6, // it has the form of a place, or is captioned or named as one
  furniture: -5, // it has words of a link or a board's name: "view", "more", "jobs"
  prose: -4, // it is too long for a name, or mostly in lower case
};

export const JOB_LOCATION = {
  ...FACT,
  base: -4.4,
  titlePart: 1.8,
  place: 3.2, // it ends in a state, a country or a postal code, or says "Remote"
  commas: 0.8, // it is names parted by commas
  map: 2.5, // it links to a map
  afterIn: 1.8, // it follows the word "in"
  afterCompany: 1.2, // it follows the employer's name
  furniture: -5, // it has words of a link: "view", "more", "jobs"
  prose: -3, // it is mostly in lower case
};

export const SALARY = {
  ...FACT,
  money: 1.8, // it has an amount with a currency
  rate: 1.5, // the amount has a period or is a range
  worded: 2, // it has a word for pay
  vague: -2, // it has no figure
  otherSum: -5, // it is the amount of a bonus, a budget or an estimate
};

export const JOB_TYPE = {
  ...FACT,
  employment: 3.6, // it is nothing but kinds of employment
};
