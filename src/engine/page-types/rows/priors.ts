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
  base: 2,
  stray: -1, // stands elsewhere in the tree than the main series
  furniture: -3,
  aside: -3,
};

export const RESULT_ROW = {
  ...ROW,
  paid: -3, // in a box of advertisements
  announced: -3, // in a box that is labelled as advertising
  disclosed: -3, // labelled as an advertisement
  searching: -3,
  folded: -3, // in a panel that a visitor has to open
  bare: -1.5, // lacks the snippet that the others have
};

export const PRODUCT_ROW = {
  ...ROW,
  apart: -2.5, // outside the grid, in a strip of suggestions or a drawer
  bare: -1.5, // lacks the price that the others have
};

export const LINK_ROW = {
  ...ROW,
  paid: -3,
  announced: -3,
  disclosed: -3,
};

/** Which of a row's amounts is its price. */
export const ROW_PRICE = {
  base: 2,
  first: 1, // comes before the others
  named: 1, // is called a price
  incidental: -5, // is before tax, or called a saving, a charge or a unit price, and another amount is not
  undercut: -1.5, // a lower one stands right beside it, so this is the price before a discount
};

/** Which link leads to the next page. */
export const NEXT_PAGE = {
  base: -2,
  declared: 5, // rel="next"
  worded: 2, // says "next", in its text or its label
  named: 1.5, // is called "next"
  arrow: 1, // shows an arrow and no words
  paging: 1, // stands in a pager
  following: 1.5, // its address is this page's, with the number of the next
  elsewhere: -1, // leads to another page, with no page number: the next story or category
  sameList: 0.7, // its address is this page's but for numbers and parameters
};

/** Which text tells how many results there are. */
export const RESULT_COUNT = {
  base: 1,
  early: 1, // comes before the first result
  named: 1, // is called a count or statistics
  ranged: 0.5, // "1-10 of", or "about"
  tooFew: -4, // fewer than the page shows, so it counts something else
  linked: -3, // a link offers more results of one kind or site
  inResult: -3, // part of a result's own text
};

/** Which box of links to other searches holds the related ones. */
export const RELATED_SEARCHES = {
  base: -2.7,
  several: 1, // one or two are a correction of the spelling
  headed: 2, // under a heading such as "Related searches"
  closing: 1, // after the last result
  refining: 2.5, // they share words with the query
  asking: -3, // questions belong to a box of answers
  aside: -0.3, // in a side box
};
