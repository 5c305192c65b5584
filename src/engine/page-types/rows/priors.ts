/** Which series of like titles is the page's list. A degree is the share of its rows for which the signal holds. */
const SERIES = {
  base: -3.3, // a run of links is a menu until something shows otherwise
  many: 3, // rows, on a logarithmic scale
  covering: 4, // the share of the page's text that the rows hold
  heading: 1.5, // the titles are headings
  named: 0.7, // or are called a title or a name
  wordy: 2, // and are longer than a menu's
  echoed: 1, // the row's picture leads where its title does
  headed: 0.5, // the rows come after the page's headline
  spoken: -2, // only screen readers get the titles
  terse: -5, // a word or two and nothing else is an item of a menu
  unlinked: -2, // a heading with no link more often names a group of rows
  repeated: -6, // the same words in every row are a button's
  address: -4, // a web address written out is not a title
  furniture: -5, // in a menu, a banner or a footer
  aside: -2.5, // in a side box, a carousel or a box of suggestions
};

export const RESULT_SERIES = {
  ...SERIES,
  many: 2,
  outward: 3, // leads off the engine's site
  described: 3, // has a snippet
  cited: 1.5, // shows the address that it leads to
  announced: -5, // the box is labelled as advertising
  inline: -5, // the links follow one another on a line
  searching: -5, // leads to another search
  paid: -6, // in a box of advertisements
};

export const PRODUCT_SERIES = {
  ...SERIES,
  base: -5,
  priced: 4, // shows an amount of money
  pictured: 2, // has a picture
  maker: -2, // is called a brand, an author or the like
  searching: -3, // leads to this list again, filtered or sorted
};

export const RANKING_SERIES = {
  ...PRODUCT_SERIES,
  numbered: 2, // opens with a number
};

export const LINK_SERIES = {
  ...SERIES,
  base: -2.5,
  inline: -3, // the links follow one another on a line
  grouping: -4, // a heading over a list of links names a team or a topic
  dated: 1.5, // shows a date
  described: 0.5, // has a teaser
  searching: -3, // leads to this list again, filtered or sorted
  paid: -6, // in a box of advertisements
};

/** Whether a row that looks like the list's is one of them. Zones count only where most rows are outside them. */
const ROW = {
  base: 4,
  stray: -2, // stands elsewhere in the tree than the main series
  furniture: -6,
  aside: -6,
};

export const RESULT_ROW = {
  ...ROW,
  paid: -6, // in a box of advertisements
  announced: -6, // in a box that is labelled as advertising
  disclosed: -6, // labelled as an advertisement
  searching: -6,
  folded: -6, // in a panel that a visitor has to open
  bare: -3, // lacks the snippet that the others have
};

export const PRODUCT_ROW = {
  ...ROW,
  apart: -5, // outside the grid, in a strip of suggestions or a drawer
  bare: -3, // lacks the price that the others have
  promotional: -3, // is called a banner or the like, and most rows are not
  otherFolder: -1.5, // leads to another part of the site than nearly all others, as a promotional tile does
};

export const LINK_ROW = {
  ...ROW,
  paid: -6,
  announced: -6,
  disclosed: -6,
};
