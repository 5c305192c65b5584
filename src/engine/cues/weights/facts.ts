/** What speaks for a short text as one of an item's facts. The other tables of facts start from this one. */
export const FACT = {
  /** Holds for every candidate, so it is the least that the rest must come to. */
  doubt: -4,
  /** A caption names it. One without a colon counts for less. */
  captioned: 6,
  /** The summary of an item comes before its text, which may use the same caption. */
  firstCaptioned: 2,
  /** The site's other pages lack its caption, which is thus the author's and not the template's. */
  oneOff: -2.5,
  /** Its element's class or id names it. */
  named: 3.5,
  /** 1 in an `h1`, 1/2 in an `h2`, and so on. */
  heading: 0,
  /** It is the first of the page's highest headings. */
  topHeading: 0,
  /** It stands between separators in the document's title. */
  titlePart: 1,
  /** The share of the document's title that it makes up. */
  titleShare: 0,
  /** It stands close to the item's title. */
  near: 2,
  /** More than one line shows it. */
  repeated: 0.3,
  /** It never has a line to itself. */
  fragment: -0.3,
  /** It is several texts with dividers between them. */
  divided: -1.2,
  /** It is always a link. */
  linked: 0,
  /** It is the label of a button or a form's field. */
  control: -3,
  /** It is the site's own name. */
  siteName: -5,
  /** The site's other pages show it too. */
  template: -0.5,
  /** The site's other pages were seen, and do not show it. */
  varies: 0.6,
  /** It is only in menus and footers. */
  chrome: -4,
  /** It is only in the cards of other items. */
  card: -2,
  /** It is only under a heading such as "Similar jobs". */
  aboutOthers: -7,
};

/** The name of a dish, an event or a business. */
export const TITLE = {
  ...FACT,
  doubt: -3.5,
  captioned: 3,
  firstCaptioned: 0,
  named: 1,
  heading: 4,
  topHeading: 1.2,
  titlePart: 2.5,
  titleShare: 2.5,
  fragment: -1.5,
  divided: 0,
  linked: -1,
  siteName: -7,
  template: -6,
};
