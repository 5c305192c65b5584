/** Whether a box is furniture: it is if its signals come to more than 0. */
export const FURNITURE = {
  base: -2, // text belongs to the body until something speaks against it
  role: 9, // a menu, a toolbar or the like, by its role
  named: 5, // called comments, share bar, newsletter or the like
  looselyNamed: 3, // called by a word that bodies use too, such as "meta" or "widget"
  namedBody: -2.5, // called the body, or marked up as it
  wordy: -1.5, // several paragraphs of running text
  links: 3, // most of its words are links to other pages
  cites: -2, // a link written out as its address, or a few of them in a table, which authors do themselves
  introduced: -2, // a list that the sentence before it leads up to
  teaser: 3, // a linked heading with a few lines and a picture: it advertises another page
  innerStory: 3, // a short story of its own, with a heading and a picture or a link
  portrait: 4, // a few lines beside a person's avatar
  form: 3, // a few lines beside a field to fill in
  caption: 3, // a short line beside a picture, in a box of their own
  announced: 5, // its opening words announce an ad, other stories or a subscription
  credited: 3, // it ends in a picture's credit
  remnant: 3, // what is left of a box that was mostly furniture
  quotes: -4, // quotes a post from elsewhere
};

/** Which element holds the body. */
export const BODY = {
  text: 10, // its running text less its clutter, as a share of the most that any element has
  wraps: -1.6, // nearly all of that is in one child, so the rest is probably not the body
  even: 4, // the share of its running text that stands in boxes of one sort
  beyondStory: -6, // reaches beyond the `article` that has the headline and a text
  marked: 2, // marked up as the article's body
  named: 1.2, // called the body
  whole: -3, // the page as a whole
  apart: -8, // stands among comments, in a footer or in a dialog
  inFurniture: -2, // stands in a box that looks like other furniture
  aboveHeadline: -5, // ends before the headline
  far: -6, // the share of the page's running text that stands between the headline and it
  template: -6, // the share of its text that the site's other pages show too
};

/** Which element is the headline. */
export const HEADLINE = {
  base: -2.5,
  likeTitle: 5, // how like it is to a title that the page states for tabs and previews
  unlikeTitle: -1.5, // below the first level, and unlike every title that the page states
  inAddress: 1.5, // the share of its words that are in the page's address
  h1: 3.5,
  heading: 1, // a heading of a lower level
  named: 1, // called a title or a headline
  length: 1.5, // its length, up to that of a short sentence
  late: -2.5, // the share of the page's running text that comes before it
  siteName: -6, // the name of the site
  leadsAway: -3, // links to another page
  chrome: -3, // in a menu, a footer or a trail of breadcrumbs
  template: -4, // the site's other pages show it too
};

/** Which element names the author. */
export const BYLINE = {
  base: -4,
  introduced: 3.5, // follows "By" in some language
  named: 3, // called an author or a byline, or just inside such a box
  linked: 3, // links to an author's page
  stated: 3, // the page's meta tags give the same name
  pictured: 1.2, // beside a portrait that is described by the same name
  signature: 3, // set to the right at the end of the text
  personal: 1.5, // two to four capitalised words
  near: 2.5, // how near it is to the headline or to the start of the body
  elsewhere: -6, // among comments or other stories, or in a menu
  inSentence: -4, // within a sentence
  opensClause: -4, // one word, and a sentence goes on after its comma: "By Christmas, it will be open"
  lowerCase: -1.5, // begins with a small letter
  otherRole: -6, // credits a picture, or names a reviewer or an editor
};

/** Which element tells the day of publication. */
export const DATELINE = {
  base: -1.5,
  time: 1, // a `time` element
  named: 1, // called a date
  published: 1.5, // called or labelled the date of publication
  modified: -1.2, // called or labelled the date of a change
  near: 3.5, // how near it is to the headline or to the start of the body
  inAddress: 3, // the page's address holds the same day
  elsewhere: -5, // among comments or other stories, in a caption or in a menu
  inSentence: -3, // within a sentence
};
