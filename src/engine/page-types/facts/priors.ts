/** What speaks for a short text as one of an item's facts. The other tables of facts start from this one. */
export const FACT = {
  base: -4,
  captioned: 6, // a caption names it. One without a colon counts for less
  firstCaptioned: 2, // the summary of an item comes before its text, which may use the same caption
  oneOff: -2.5, // the site's other pages lack its caption, which is thus the author's and not the template's
  named: 3.5, // its element's class or id names it
  heading: 0, // 1 in an `h1`, 1/2 in an `h2`, and so on
  topHeading: 0, // it is the first of the page's highest headings
  titlePart: 1, // it stands between separators in the document's title
  titleShare: 0, // the share of the document's title that it makes up
  near: 2, // it stands close to the item's title
  repeated: 0.3, // more than one line shows it
  fragment: -0.3, // it never has a line to itself
  divided: -1.2, // it is several texts with dividers between them
  linked: 0, // it is always a link
  control: -3, // it is the label of a button or a form's field
  siteName: -5, // it is the site's own name
  template: -0.5, // the site's other pages show it too
  varies: 0.6, // the site's other pages were seen, and do not show it
  chrome: -4, // it is only in menus and footers
  card: -2, // it is only in the cards of other items
  aboutOthers: -7, // it is only under a heading such as "Similar jobs"
};

/** The name of a dish, an event or a business. */
export const TITLE = {
  ...FACT,
  base: -3.5,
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

/** In points. Two different answers that come this close cancel out. */
export const MARGIN = 0.25;
