/** Whether a box is furniture: it is if its signals come to more than 0. */
export const FURNITURE = {
  /** Text belongs to the body until something speaks against it. */
  any: -2,
  /** A menu, a toolbar or the like, by its role. */
  role: 9,
  /** Called comments, share bar, newsletter or the like. */
  named: 5,
  /** Called by a word that bodies use too, such as "meta" or "widget". */
  looselyNamed: 3,
  /** Called the body, or marked up as it. */
  namedBody: -2.5,
  /** Several paragraphs of running text. */
  wordy: -1.5,
  /** Most of its words are links to other pages. */
  links: 3,
  /** A link written out as its address, or a few of them in a table, which authors do themselves. */
  cites: -2,
  /** A list that the sentence before it leads up to. */
  introduced: -2,
  /** A linked heading with a few lines and a picture: it advertises another page. */
  teaser: 3,
  /** A short story of its own, with a heading and a picture or a link. */
  innerStory: 3,
  /** A few lines beside a person's avatar. */
  portrait: 4,
  /** A few lines beside a field to fill in. */
  form: 3,
  /** A short line beside a picture, in a box of their own. */
  caption: 3,
  /** Its opening words announce an ad, other stories or a subscription. */
  announced: 5,
  /** What is left of a box that was mostly furniture. */
  remnant: 3,
  /** Quotes a post from elsewhere. */
  quotes: -4,
};

/** Which element holds the body. */
export const BODY = {
  /** Its running text less its clutter, as a share of the most that any element has. */
  text: 10,
  /** Nearly all of that is in one child, so the rest is probably not the body. */
  wraps: -1.6,
  /** The share of its running text that stands in boxes of one sort. */
  even: 4,
  /** Reaches beyond the `article` that has the headline and a text. */
  beyondStory: -6,
  /** Marked up as the article's body. */
  marked: 2,
  /** Called the body. */
  named: 1.2,
  /** The page as a whole. */
  whole: -3,
  /** Stands among comments, in a footer or in a dialog. */
  apart: -8,
  /** Stands in a box that looks like other furniture. */
  inFurniture: -2,
  /** Ends before the headline. */
  aboveHeadline: -5,
  /** The share of the page's running text that stands between the headline and it. */
  far: -6,
  /** The share of its text that the site's other pages show too. */
  template: -6,
};

/** Which element is the headline. */
export const HEADLINE = {
  any: -2.5,
  /** How like it is to a title that the page states for tabs and previews. */
  likeTitle: 5,
  /** Below the first level, and unlike every title that the page states. */
  unlikeTitle: -1.5,
  /** The share of its words that are in the page's address. */
  inAddress: 1.5,
  h1: 3.5,
  /** A heading of a lower level. */
  heading: 1,
  /** Called a title or a headline. */
  named: 1,
  /** Its length, up to that of a short sentence. */
  length: 1.5,
  /** The share of the page's running text that comes before it. */
  late: -2.5,
  /** The name of the site. */
  siteName: -6,
  /** Links to another page. */
  leadsAway: -3,
  /** In a menu, a footer or a trail of breadcrumbs. */
  chrome: -3,
  /** The site's other pages show it too. */
  template: -4,
};

/** Which element names the author. */
export const BYLINE = {
  any: -4,
  /** Follows "By" in some language. */
  introduced: 3.5,
  /** Called an author or a byline, or just inside such a box. */
  named: 3,
  /** Links to an author's page. */
  linked: 3,
  /** The page's meta tags give the same name. */
  stated: 3,
  /** Beside a portrait that is described by the same name. */
  pictured: 1.2,
  /** Set to the right at the end of the text. */
  signature: 3,
  /** Two to four capitalised words. */
  personal: 1.5,
  /** How near it is to the headline or to the start of the body. */
  near: 2.5,
  /** Among comments or other stories, or in a menu. */
  elsewhere: -6,
  /** Within a sentence. */
  inSentence: -4,
  /** Begins with a small letter. */
  lowerCase: -1.5,
  /** Credits a picture, or names a reviewer or an editor. */
  otherRole: -6,
};

/** Which element tells the day of publication. */
export const DATELINE = {
  any: -1.5,
  /** A `time` element. */
  time: 1,
  /** Called a date. */
  named: 1,
  /** Called or labelled the date of publication. */
  published: 1.5,
  /** Called or labelled the date of a change. */
  modified: -1.2,
  /** How near it is to the headline or to the start of the body. */
  near: 3.5,
  /** The page's address holds the same day. */
  inAddress: 3,
  /** Among comments or other stories, in a caption or in a menu. */
  elsewhere: -5,
  /** Within a sentence. */
  inSentence: -3,
};
