import { contains, type Element } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { isBlock, isHeading, lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { hasFurnitureRole } from "../../page/visible/furniture.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { anyWord, classWordsOf, wordsInNames } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { pointsOf, type Signals } from "../../scoring/ranking.ts";
import { isCallout, ownNameWordsOf } from "../article/sections.ts";
import { anchorOf } from "../markdown/footnotes.ts";
import { countsOf, showsNoText } from "./counts.ts";
import { documentHeadlineOf } from "./headline.ts";

/** Whether a box only surrounds the page's own text: it does if its signals come to more than 0. */
const SURROUNDING = {
  base: -2, // text is the page's own until something speaks against it
  overlay: 18, // called a notice about cookies or a pop-up, and is not the page's subject
  landmark: 6, // a menu, a dialog, or the page's banner or footer, by its tag or its role
  named: 5, // called a menu, a footer, comments or the like
  aside: 4, // set aside by its tag or its role, and no note or warning
  related: 3, // called other pages of the site
  looselyNamed: 1.5, // called by a word that content uses too, such as "header" or "widget"
  control: 3, // a button, or a link drawn as one
  form: 3, // fields to fill in, and few sentences
  announced: 3, // its words announce an ad, sharing or a notice of the site's
  links: 1, // several links and little else
  menu: 1.5, // and they are short
  contents: 3, // or they lead to places on the page
  beforeHeadline: 1, // ends before the main heading
  underHeadline: -1.5, // stands in the text under the main heading, as the links of an index do
  holdsHeadline: -6, // has the main heading
  tablesAndCode: -1.5, // has a table or a listing of code
  bulk: -10, // holds most of the page's sentences
};

const LANDMARK = /^(?:nav|menu|search|dialog)$/;
const OVERLAY_NAME = anyWord("cookie|consent|gdpr|modal|popup");
const SURROUNDING_NAME = anyWord(`nav|navbar|navigation|(?:mega|sub)?menu|(?:sub|side|top)nav|side ?bar|footer|masthead
  top ?bar|(?:site|global|main) header|breadcrumb|popover|offcanvas|drawer|pagination|pager|share
  sharing|newsletter|subscribe|advert\\w*|skip|sr only|screen reader|visually ?hidden|toolbar|comment|commentlist|respond
  editsection|noprint|nocontent|copyright|feedback|facet`);
const LOOSE_NAME = anyWord("ad|filter|header|widget|social|banner|search|login|signup|dropdown|promo|tooltip");
const RELATED_NAME = anyWord("related\\w*|recommend\\w*|(?:next|prev|previous|similar) (?:post|article)");
const CONTENTS_NAME = anyWord("toc|table of content");
const CONTROL_NAME = anyWord("btn|button");
/** Their ids are there to be linked to, and name a subject. */
const ANCHORS = /^(?:h\d|tr|code)$/;
const RUNNING_TEXT = /^(?:p|li|td|th|tr|tbody|thead|dt|dd|pre|h\d)$/;
/** In letters: the most that a menu's entry has on average, and a notice. */
const ENTRY = 25;
const NOTICE = 200;

export function isMain(box: Element): boolean {
  return box.name === "main" || box.attribute("role") === "main";
}

function isLandmark(box: Element): boolean {
  if (LANDMARK.test(box.name) || hasFurnitureRole(box)) return true;
  if (box.name !== "header" && box.name !== "footer") return false;
  // HTML-AAM: these are the page's own only outside its sections.
  return !lineageOf(box).some((one) => isMain(one) || /^(?:article|section|blockquote|figure|li)$/.test(one.name));
}

/** The button in a heading opens its section, as a question opens its answer. */
function isControl(box: Element, words: string): boolean {
  if (box.name !== "button" && !(box.name === "a" && CONTROL_NAME.test(words))) return false;
  const { length, headings } = countsOf(box);
  return length < ENTRY && headings === 0 && !nearestBoxes(box).some(isHeading) && !/[?？]$/.test(lineOf(box));
}

function isAnnouncement(box: Element, page: Page): boolean {
  const { own, length } = countsOf(box);
  if (!/^(?:p|div)$/.test(box.name) || own === 0 || length > NOTICE || !isAtMost(box, "phrase")) return false;
  const [line, lexicon] = [lineOf(box), lexiconOf(page)];
  return line.startsWith("©") || lexicon.is("boilerplateLabel", line) || lexicon.starts("siteNotice", line);
}

function pointsIntoPage(list: Element, page: Page): boolean {
  const links = elementsIn(list).filter(({ name }) => name === "a");
  return links.filter((link) => anchorOf(link, page)).length > links.length * 0.8;
}

/** The main heading, and the box around it that is marked as the main one or has the text under it. */
const mainPartsOf = perPage((page: Page): { headline?: Element; text?: Element } => {
  const headline = documentHeadlineOf(page);
  const boxes = headline ? lineageOf(headline) : [];
  const whole = countsOf(boxes.at(-1) ?? (page.elements[0] as Element));
  const hasText = (box: Element): boolean =>
    countsOf(box).length > whole.length * 0.3 || countsOf(box).prose > whole.prose * 0.6;
  return { headline, text: boxes.find(isMain) ?? boxes.find(hasText) };
});

function signalsOf(box: Element, page: Page): Signals<typeof SURROUNDING> {
  const { length, linked, prose, links, fields, headings, tablesAndCode } = countsOf(box);
  const { headline, text } = mainPartsOf(page);
  const whole = countsOf(page.elements[0] ?? box);
  const given = ANCHORS.test(box.name) ? classWordsOf(box) : ownNameWordsOf(box);
  // A custom element's tag is a name too.
  const words = box.name.includes("-") ? `${given} ${wordsInNames(box.name)}` : given;
  const isBox = isBlock(box) && !RUNNING_TEXT.test(box.name);
  const isLinks = isBox && links >= 3 && linked > length * 0.8;
  const holdsHeadline = headline !== undefined && contains(box, headline);
  const isUnderHeadline = text && headline && box.order > headline.order && contains(text, box);
  const bulk = prose > whole.prose * 0.6 && length > whole.length * 0.3;
  // A page may be about cookies.
  const isSubject = (): boolean =>
    (bulk && (/policy/.test(words) || lineageOf(box).some(isMain))) || (!headline && length > whole.length * 0.6);
  return {
    overlay: OVERLAY_NAME.test(words) && !holdsHeadline && !isSubject(),
    landmark: isLandmark(box),
    // The table of contents under a chapter's heading, which leads to its other pages, is what the page has to say.
    named:
      SURROUNDING_NAME.test(words) || (CONTENTS_NAME.test(words) && !(isUnderHeadline && !pointsIntoPage(box, page))),
    aside: (box.name === "aside" || box.attribute("role") === "complementary") && !isCallout(box),
    related: RELATED_NAME.test(words),
    looselyNamed: LOOSE_NAME.test(words),
    control: isControl(box, words),
    form: box.name === "form" && fields > 0 && prose < NOTICE * 2,
    announced: isAnnouncement(box, page),
    links: isLinks,
    menu: isLinks && linked < links * ENTRY && headings < links / 2,
    contents: isLinks && /^[uo]l$/.test(box.name) && pointsIntoPage(box, page),
    beforeHeadline: isBox && headline !== undefined && box.end < headline.order,
    underHeadline: isLinks && isUnderHeadline,
    holdsHeadline,
    tablesAndCode: tablesAndCode > 0,
    bulk: bulk || length > whole.length * 0.8,
  };
}

/** Whether an element is no part of the page's own text. */
export const isSurrounding: (box: Element, page: Page) => boolean = perPageAnd((box: Element, page: Page): boolean => {
  if (showsNoText(box)) return true;
  if (!isBlock(box) && box.attributeCount === 0 && box.name !== "button" && !box.name.includes("-")) return false;
  return pointsOf(signalsOf(box, page), SURROUNDING) > 0;
});
