import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import { type Page, pageOf, perPage } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden, lineOf } from "../../page/html/text.ts";
import { siblingsOf } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { hasFurnitureRole } from "../../page/visible/furniture.ts";
import { isForNarrowScreens } from "../../page/visible/hiding.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { pointsOf } from "../../scoring/ranking.ts";
import { endsInColon } from "../../values/words.ts";
import { BODY_NAME, FURNITURE_NAME, LOOSE_FURNITURE_NAME } from "./class-names.ts";
import { headsText, isCallout, ownNameWordsOf } from "./sections.ts";

/**
 * What an element holds. Furniture is what stands in or around a text and is no part of it, such as menus and ads.
 * Lengths are in letters, and leave out the furniture inside it unless they say otherwise.
 */
export interface Measure {
  length: number;
  linked: number;
  /** In paragraphs of running text. */
  prose: number;
  /** In the furniture inside it. */
  clutter: number;
  /** Running text, with that of the furniture. */
  allProse: number;
  /** What belongs to the element's own line or paragraph, and not to a block inside it. */
  own: number;
  ownLinked: number;
  /** The last text of that line. */
  last: string;
  pictures: number;
  portraits: number;
  fields: number;
  headings: number;
  linkedHeadings: number;
  quotes: number;
  isFurniture: boolean;
}

/** Whether a box is furniture: it is if its signals come to more than 0. */
const FURNITURE = {
  base: -2, // text belongs to the body until something speaks against it
  role: 9, // a menu, a toolbar or the like, by its role
  forNarrowScreens: 9, // a second copy, for phones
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

const FURNITURE_TAGS = new Set(
  "nav aside footer button select textarea label figcaption dialog svg video audio object canvas menu".split(" "),
);
const TEXT_TAGS = new Set("p li dd dt td th tr tbody thead table blockquote pre code h2 h3 h4 h5 h6".split(" "));
const CELL_TAGS = new Set("li dd dt td th tr tbody thead".split(" "));
const SENTENCE_END = /[.!?…:。！？।؟]["'”“’»«)」]*\s*$/;
/** In letters: the least that is running text with a full stop, and without one. */
const SENTENCE = 25;
const PARAGRAPH = 100;
/** In letters: the most that a caption, a teaser or a notice holds. */
const FEW_LINES = 300;

const measuresOf = perPage((): Map<Node, Measure> => new Map());

/** An ideograph or a syllable block says about as much as three letters. */
export function lengthOf(data: string): number {
  let length = 0;
  let isAfterSpace = true;
  for (let at = 0; at < data.length; at++) {
    const code = data.charCodeAt(at);
    const isSpace = code <= 0x20 || code === 0xa0;
    if (!isSpace) length += (code >= 0x3040 && code <= 0xd7af ? 3 : 1) + Number(isAfterSpace && length > 0);
    isAfterSpace = isSpace;
  }
  return length;
}

/** Whether the element's own line reads as running text. */
export function isProse({ own, ownLinked, last }: Measure): boolean {
  return own - ownLinked >= (SENTENCE_END.test(last.slice(-20)) ? SENTENCE : PARAGRAPH) && ownLinked < own * 0.75;
}

export function isNamedBody(element: Element, names = nameWordsOf(element)): boolean {
  return BODY_NAME.test(names) || element.attribute("itemprop") === "articleBody";
}

function isIntroduced(list: Element): boolean {
  const [before] = siblingsOf(list, "previousSibling", 1);
  const measure = before ? measuresOf(pageOf(before)).get(before) : undefined;
  return measure !== undefined && !measure.isFurniture && measure.prose > 0 && endsInColon(measure.last);
}

const furniturePatterns = perLexicon((lexicon: Lexicon): { announcement: RegExp; credit: RegExp } => {
  const [caption, picture] = [lexicon.source("seeAlso", "pictureCaption"), lexicon.source("pictureCaption")];
  return {
    announcement: new RegExp(`^[^\\p{L}©]{0,5}(?:©|${caption} ?[:：|»>]|${lexicon.source("siteNotice")})`, "iu"),
    // "(AP Photo/Jo Bloggs)", "Photo: Jo Bloggs"
    credit: new RegExp(`\\([^()]{0,30}${picture}[/:][^()]{2,60}\\)$|[.|] ${picture}: [^.:]{2,60}$`, "i"),
  };
});

function isAnnouncement(line: string, lexicon: Lexicon): boolean {
  return (
    lexicon.is("boilerplateLabel", line) ||
    furniturePatterns(lexicon).announcement.test(line) ||
    lexicon.has("subscribersOnly", line)
  );
}

function isFurniture(element: Element, measure: Measure, lexicon: Lexicon): boolean {
  const { name } = element;
  const { length, linked, prose, clutter, pictures } = measure;
  if (name === "aside" && isCallout(element)) return linked > length / 2;
  if (FURNITURE_TAGS.has(name)) return true;
  const names = ownNameWordsOf(element);
  const isBox = isBlock(element);
  if (!isBox && !FURNITURE_NAME.test(names)) return false;
  const isShort = length > 0 && length < FEW_LINES;
  const isLayout = isBox && !TEXT_TAGS.has(name);
  const words = isBox && isShort && measure.own > 0 && isAtMost(element, "line") ? lineOf(element) : "";
  const signals = {
    role: hasFurnitureRole(element) || element.attribute("role") === "complementary",
    forNarrowScreens: isForNarrowScreens(element),
    named: (FURNITURE_NAME.test(names) || lexicon.has("commentsName", names)) && (isBox || name !== "a"),
    looselyNamed: isBox && LOOSE_FURNITURE_NAME.test(names),
    namedBody: prose > FEW_LINES && isNamedBody(element, names),
    wordy: prose > FEW_LINES * 2,
    links: isBox && !CELL_TAGS.has(name) && linked > length * (prose > 0 && isLayout ? 0.6 : 0.8),
    cites: name === "table" || /(?:https?:\/\/|www\.)\S+$/.test(words) || (isHeading(element) && /^\d/.test(words)),
    introduced: (name === "ul" || name === "ol") && isIntroduced(element),
    teaser: (isLayout || name === "li") && measure.linkedHeadings > 0 && prose < FEW_LINES && measure.headings < 3,
    innerStory: name === "article" && measure.headings > 0 && prose < FEW_LINES * 2 && pictures + clutter + linked > 0,
    portrait: isLayout && measure.portraits > 0 && prose < FEW_LINES * 2,
    form: isLayout && measure.fields > 0 && prose < FEW_LINES * 1.5,
    caption: isLayout && pictures > 0 && isShort && measure.headings === 0 && (name === "figure" || prose === 0),
    announced: words !== "" && !CELL_TAGS.has(name) && isAnnouncement(words, lexicon) && !headsText(element),
    credited: furniturePatterns(lexicon).credit.test(words),
    remnant: isLayout && clutter > length * 2 && prose === 0,
    quotes: measure.quotes > 0 && clutter < length,
  };
  return pointsOf(signals, FURNITURE) > 0;
}

function add(total: Measure, part: Measure, isInline: boolean): void {
  total.allProse += part.allProse;
  total.pictures += part.pictures;
  total.portraits += part.isFurniture ? 0 : part.portraits;
  total.fields += part.fields;
  total.headings += part.headings;
  total.linkedHeadings += part.linkedHeadings;
  total.clutter += part.clutter + (part.isFurniture ? part.length : 0);
  if (part.isFurniture) return;
  total.length += part.length;
  total.linked += part.linked;
  total.prose += part.prose;
  total.quotes += part.quotes;
  if (!isInline || part.own === 0) return;
  total.own += part.own;
  total.ownLinked += part.ownLinked;
  total.last = part.last;
}

function emptyMeasure(element: Element): Measure {
  const { name } = element;
  return {
    length: 0,
    linked: 0,
    prose: 0,
    clutter: 0,
    allProse: 0,
    own: 0,
    ownLinked: 0,
    last: "",
    pictures: Number(name === "img"),
    portraits: Number(name === "img" && /avatar/i.test(element.attribute("class") ?? "")),
    fields: Number(name === "input" || name === "textarea"),
    headings: Number(isHeading(element)),
    linkedHeadings: 0,
    quotes: Number(name === "blockquote" || name === "pre" || name === "table"),
    isFurniture: false,
  };
}

function measureAnew(element: Element, isInLink: boolean, page: Page): Measure {
  const measures = measuresOf(page);
  const measure = emptyMeasure(element);
  const href = element.name === "a" ? element.attribute("href") : undefined;
  const heads = isHeading(element);
  const isLink = isInLink || (href !== undefined && !(href.startsWith("#") && isInHeading(element)));
  for (let child = element.firstChild; child; child = child.nextSibling) {
    if (child.kind === "element" && child.name !== "svg" && !isHidden(child)) {
      add(measure, measures.get(child) ?? measureAnew(child, isLink, page), !isBlock(child));
    } else if (child.kind === "text") {
      const length = lengthOf(child.whole);
      measure.length += length;
      measure.own += length;
      measure.linked += isLink ? length : 0;
      measure.ownLinked += isLink ? length : 0;
      if (length > 0) measure.last = child.whole.trimEnd();
    }
  }
  if (heads && measure.linked > measure.length * 0.8) measure.linkedHeadings++;
  if (isBlock(element) && !heads && isProse(measure)) {
    measure.prose += measure.own - measure.ownLinked;
    measure.allProse += measure.own - measure.ownLinked;
  }
  measure.isFurniture =
    measure.length > 0 ? isFurniture(element, measure, lexiconOf(page)) : FURNITURE_TAGS.has(element.name);
  measures.set(element, measure);
  return measure;
}

function isInHeading({ parent }: Element): boolean {
  return parent?.kind === "element" && isHeading(parent);
}

/** Measured once, with all that is inside it. */
export function measureOf(element: Element): Measure {
  const page = pageOf(element);
  return measuresOf(page).get(element) ?? measureAnew(element, false, page);
}
