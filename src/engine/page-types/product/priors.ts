/** Of any candidate, by where it stands. `near` and `kin` are degrees. */
const PLACE = {
  near: 3, // few runs of text lie between it and the title
  kin: 2, // the box that it shares with the title is small
} as const;

export const TITLE = {
  base: -3.5,
  opensTitle: 1.5, // the document's title starts with it
  onlyTop: 3.5, // the page has no other h1
  sole: 3.5, // the page has no h1, and nothing else that could be the name
  twinned: -2, // one of several like headings, as in a grid
  byline: -4, // "by" and a name
  inTitle: 4, // the share of its words that the document's title or the social preview has
  fillsTitle: 3, // the share of that title's words that it has
  topHeading: 3, // an h1
  heading: 1.5, // an h2 to h6
  named: 1.5, // its class or id calls it a product's name or title
  priced: 1.5, // an amount of money follows soon
  siteName: -6, // it is the name of the site
  link: -2.5, // it leads to another page
  listItem: -1.5, // as the last step of a breadcrumb trail is
  chrome: -4, // in a menu, a trail or a dialog
  late: -1.5, // how far down the page it stands
} as const;

export const TITLE_SCORES = {
  convincing: 2.5, // a weaker candidate still shows where the product is, but may not be its name
  certain: 7, // such an h1 spares the search of the whole page
} as const;

export const PRICE = {
  ...PLACE,
  base: -5.5,
  first: 2, // the first price after the title
  byButton: 2, // a button that buys stands close by
  named: 1.5, // its class or id calls it a price
  namedCurrent: 0.7, // and a reduced or final one
  namedAside: -3, // its class or id calls it a saving, a charge or a unit price
  captioned: 2.5, // "Price:"
  captionedCurrent: 3.5, // "Our price:", "Now"
  captionedFormer: 1.5, // "List price:", which is the price where there is no other
  guide: 1.5, // a list price beside what dealers pay: nothing is on offer, so it is the price
  outbid: -6, // a list price, and there is another
  reduced: 1.5, // a higher price beside it is struck through
  alone: 1, // the page shows no other price
  net: -2.5, // it leaves out tax, and another price does not
  repeated: 1, // the page shows the amount again
  stressed: 0.5, // bold, or a heading
  unmarked: -2, // no currency goes with it
  mentioned: -6, // a link or words of no known sense lead up to it, and nothing can be bought
  ticked: -8, // it labels a tick box: an extra, or a filter
  service: -12, // the heading is that of a help page, and nothing can be bought
  prose: -3.5, // inside a sentence
  link: -1.5, // it leads to another page
} as const;

export const CODE = {
  ...PLACE,
  base: -2,
  captioned: 5, // "SKU:", "Item number"
  looselyCaptioned: 2.5, // "Reference", "Code"
  inAddress: 4, // the page's URL has it too
  isSegment: 2, // as a whole step of the path or a parameter's value
  named: 1.5, // its class or id calls it a SKU
} as const;

export const BRAND = {
  ...PLACE,
  base: -4,
  captioned: 7, // "Brand:"
  captionedMaker: 5, // "Manufacturer:"
  framed: 2.5, // "More from X", "Visit the X shop"
  named: 2, // its class, id or link calls it a brand
  opensTitle: 2, // the product's name starts with it
  inTitle: 1, // the product's name has it
} as const;

export const REVIEWS = {
  ...PLACE,
  base: -4.5,
  explicit: 2, // "4.5 out of 5", "87 reviews"
  summary: 3, // called an average, or "based on"
  paired: 1.5, // a rating and a count stand together
  single: -4, // part of one customer's review
  aboutSeller: -6, // of the shop or the seller
  otherScore: -8, // of the shop's service, of a review's use, or of energy, hygiene or safety
} as const;

export const AVAILABILITY = {
  ...PLACE,
  base: -3.5,
  captioned: 3, // "Availability:"
  named: 1.5, // its class or id speaks of stock
  byButton: 1.5, // a button that buys stands close by
  button: 1.5, // it is written on the button
  belied: -4.5, // it says "sold out", yet the button still buys: a style sheet hides such notices
  variant: -6, // one entry of a choice of sizes or colours
  link: -2, // it leads to another page
} as const;

export const DESCRIPTION = {
  ...PLACE,
  base: -4.5,
  headed: 4, // it follows a heading such as "Description"
  named: 3, // its class or id calls it a description
  namedProduct: 1, // and the product's
  length: 2, // up to a few paragraphs
  tabular: -5, // it opens with a caption, as a table of facts does
  links: -6, // the share of its text that is links
  template: -8, // the share of its text that the site's other pages have too
} as const;

export const IMAGE = {
  ...PLACE,
  base: -6,
  previewed: 5, // the social preview shows the same picture
  altIsTitle: 3.5, // its alternative text is the product's name
  named: 2.5, // in a gallery, or called the product's picture
  thumbnail: -2, // called a thumbnail
  large: 1, // by its stated size
  link: -4, // it leads to another page
} as const;

/** In points. Two different answers that come this close cancel out. */
export const MARGINS = { price: 0.3, code: 1, brand: 0.2, availability: 0.5 } as const;
