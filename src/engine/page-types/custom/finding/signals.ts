import type { Degree, Signals } from "../../../fields/field.ts";
import { metaText, tabTitleOf } from "../../../page/head.ts";
import type { Page } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { siblingsOf } from "../../../page/html/walking.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { isSiteHeading, isSiteName } from "../../../page/titles.ts";
import { isChrome } from "../../../page/visible/furniture.ts";
import { headlineOf } from "../../../page/visible/headline.ts";
import { branchOf, closest, linkAround, nearestBoxes } from "../../../page/visible/lineage.ts";
import { type Line, lineAt, lineIndexAt, linesOf } from "../../../page/visible/lines.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { isNeighbour } from "../../../page/visible/neighbours.ts";
import { templateShare } from "../../../page/visible/siblings.ts";
import { isStruck } from "../../../page/visible/struck.ts";
import type { Context } from "../../../scoring/model.ts";
import { degreeBetween } from "../../../scoring/scorer.ts";
import { wordsOf } from "../../../values/words.ts";
import { BEFORE_COLON, captionBeside } from "../../common/caption-values.ts";
import { stretchAt } from "../../common/sections.ts";
import { keyOf, placeInTitle } from "../../facts/document-title.ts";
import { isAboutOthers } from "../../facts/other-items.ts";
import type { PhraseMarkup } from "../../facts/phrases.ts";
import { COUNTERPARTS, type Counterpart, valuesOfCounterpart } from "./counterparts.ts";
import { formOf } from "./forms.ts";
import { namingOf } from "./naming.ts";
import { LABELS, LEAST_FIT, openingOfTitle, type Place } from "./places.ts";
import type { Wanted } from "./wanted.ts";

export type Asked = Place & Context & { wanted: Wanted; markup: PhraseMarkup };

interface PlaceSignal {
  /** For a fact, and for the item's name. Where it is 0, the signal is not asked. */
  priors: { fact: number; name: number };
  test(asked: Asked): Degree;
}

function onPlace(fact: number, name: number, test: PlaceSignal["test"]): PlaceSignal {
  return { priors: { fact, name }, test };
}

/** In lines: at this distance after the item's name, nearness has halved. Lines before it count thrice. */
const HALF_NEAR = 20;

/** So many links, one under the other, are a menu or a filter. */
const MENU_LENGTH = 6;
const CODE = /^(?=.*\d)(?:[A-Z\d-]{5,}|\P{L}*\p{L}?\P{L}*)$/u;
const SCORE = /^\d\.\d$|^\d(?:\.\d)? ?\/ ?(?:5|10)$/;
const COMMENT_NAME = /(?<!p)review|comment/i;

/** The item's name where it is shown: that of the type's own field, if it comes earlier. */
function itemNameIn({ page, valuesOf, wanted }: Asked): { key: string; line: number } | undefined {
  const best =
    valuesOf(wanted.itemNameField ?? "")[0] ?? valuesOfCounterpart(COUNTERPARTS.title as Counterpart, page)[0];
  const node = best?.candidates.find((one) => one.node && one.origin === "PAGE")?.node;
  return best && node && { key: keyOf(String(best.value)), line: lineIndexAt(node.order, page) };
}

function nearnessOf(one: Asked): number {
  const gap = (one.line?.index ?? Number.POSITIVE_INFINITY) - (itemNameIn(one)?.line ?? 0);
  return HALF_NEAR / (HALF_NEAR + (gap < 0 ? -3 * gap : gap));
}

function isInMenu({ index }: Line, page: Page): boolean {
  const isLink = (line: Line): boolean => linkAround(line.runs[0].node) !== undefined;
  const around = linesOf(page).slice(Math.max(0, index - MENU_LENGTH), index + MENU_LENGTH);
  return stretchAt(Math.min(index, MENU_LENGTH), isLink, around).length >= MENU_LENGTH;
}

/** Whether a label names it, or it is a known value. */
function isLabelled(signals: Signals): boolean {
  return [...LABELS, "same"].some((name) => signals[name]);
}

/** A name may have a colon of its own, so only a date or the like is taken to share its text with a caption. */
function captionOf({ node, line, signals, page }: Asked): string | undefined {
  return captionBeside(node, page) ?? (signals.formed ? BEFORE_COLON.exec(line?.text ?? "")?.[1] : undefined);
}

/** How like a text is to the words of the page's title that the site's other pages lack in theirs. */
function likenessToOwnTitle({ text, page, siblings }: Asked): number {
  const [all = [], ...others] = [page, ...siblings].map((one) => wordsOf(tabTitleOf(one) ?? ""));
  const own = all.filter((word) => others.filter((words) => words.includes(word)).length <= others.length / 2);
  const words = wordsOf(text);
  const shared = words.filter((word) => own.includes(word)).length;
  return shared && (2 * shared) / (Math.max(own.length, words.length) + words.length);
}

function isOneOfRow({ node, text, wanted, page }: Asked): boolean {
  const cell = /^\W?\d/.test(text) && closest(node, ["td"], "line");
  if (!cell) return false;
  const [caption = "", next = text] = (["previousSibling", "nextSibling"] as const).map(
    (side) => siblingsOf(cell, side, 1).map(lineOf)[0],
  );
  const [own, other] = [text, next].map((one) => one.replace(/\d[\d.,]*/g, "0"));
  return next !== text && own === other && namingOf(wanted, page).ofText(caption) >= LEAST_FIT;
}

function isWordless(text: string): boolean {
  return /\d/.test(text) && !/\p{L}{2}/u.test(text);
}

function isText({ form, declared }: Wanted): boolean {
  return !form && declared.kind === "TEXT";
}

/** Whether the field is a text that no example has shown to be a bare number. */
function isWorded(wanted: Wanted): boolean {
  return isText(wanted) && ![...wanted.taught, ...wanted.quoted].some(isWordless);
}

/** Whether a text or a date has no label and is in a reader's comment or review, where the type is about neither. */
function isInComment({ node, signals, page, wanted: { terms, declared } }: Asked): boolean {
  if (isLabelled(signals) || !["TEXT", "DATE"].includes(declared.kind)) return false;
  if ([...terms.neutral, declared.name].some((word) => COMMENT_NAME.test(word))) return false;
  return branchOf(node, headlineOf(page)).some((box) => COMMENT_NAME.test(namesOf(box)));
}

/** What a place's surroundings say, whatever names it. */
export const PLACE_SIGNALS: Record<string, PlaceSignal> = {
  /** It stands close to the item's name. */
  near: onPlace(2, 0, nearnessOf),
  chrome: onPlace(-3, -3, ({ node, page }) => isChrome(node, page)),
  menu: onPlace(-3.5, -3.5, ({ line, page }) => line !== undefined && isInMenu(line, page)),
  /** It is in a box like the card of another item. */
  card: onPlace(-2, -2, ({ node, page }) => isNeighbour(node, page)),
  aboutOthers: onPlace(-8, -8, ({ node, page }) => isAboutOthers({ line: lineAt(node, page) }, page)),
  inComment: onPlace(-7.5, -7.5, isInComment),
  struck: onPlace(-4, -4, ({ node, wanted }) => !wanted.isFormerPrice && nearestBoxes(node).some(isStruck)),
  control: onPlace(-2, -2, ({ markup }) => markup.isControl),
  linked: onPlace(0, -1, ({ markup }) => markup.href !== undefined),
  /** 1 in an `h1`, 1/2 in an `h2`, and so on. */
  inHeading: onPlace(0.2, 2.5, ({ markup }) => 1 / (markup.level ?? Number.POSITIVE_INFINITY)),
  /** It is cut out of a longer text. */
  piece: onPlace(-0.5, -1, ({ extent }) => extent === "piece"),
  fragment: onPlace(0, -0.7, ({ extent }) => extent === "run"),
  /** It has a caption that does not name the field. */
  otherCaption: onPlace(-3, -2, (one) => {
    const caption = isLabelled(one.signals) ? undefined : captionOf(one);
    return caption !== undefined && namingOf(one.wanted, one.page).ofText(caption) < LEAST_FIT;
  }),
  /** It is an amount, a date or the like, and the field is not known to be one. */
  otherForm: onPlace(-2, 0, ({ text, page, wanted }) => isText(wanted) && (formOf(text, page) ?? "phone") !== "phone"),
  /** The next cell of its row has another figure of the same form, as where columns are years or rivals. */
  oneOfRow: onPlace(-8, 0, isOneOfRow),
  /** An amount of 0 is mostly an empty basket's. */
  zero: onPlace(-3, 0, ({ text, wanted }) => wanted.form === "amount" && !/[1-9]/.test(text)),
  wordless: onPlace(-1, -1, ({ text, wanted }) => isWorded(wanted) && isWordless(text)),
  /** A name is wanted, and it is a number or a code. */
  notName: onPlace(-8, -5, ({ text, wanted }) => wanted.wantsWords && isWorded(wanted) && CODE.test(text)),
  /** It is a mark, as reviews give one for each aspect: "Engine 6.5". */
  score: onPlace(-5, 0, ({ text, signals, wanted }) => {
    return isWorded(wanted) && SCORE.test(text) && signals.caption !== 1 && wanted.counterpart !== COUNTERPARTS.rating;
  }),
  /** It is a long code, but has not as many digits as the field's name says: isbn_13. */
  otherLength: onPlace(-7, 0, ({ text, wanted }) => {
    const [length, digits] = [Number(/\D(1\d)$/.exec(wanted.declared.name)?.[1]), text.match(/\d|X$/g)?.length ?? 0];
    return length > 0 && digits >= 8 && digits !== length;
  }),
  placeholder: onPlace(-10, -10, ({ text, page, wanted }) => isText(wanted) && lexiconOf(page).is("notGiven", text)),
  sentence: onPlace(-3, 0, ({ text, items }) => !items && degreeBetween(text.split(" ").length, 10, 25)),
  /** It reads as the label of a link. */
  action: onPlace(-4, -4, ({ text, page }) => lexiconOf(page).starts("linkAction", text)),
  siteHeading: onPlace(-4, -11, ({ text, page }) => isSiteHeading(text, page)),
  /** It is the site's name, or leads to the home page as a logo does. */
  siteName: onPlace(-3, -5, ({ text, markup, page }) => isSiteName(text, page) || markup.href === "/"),
  isItemName: onPlace(-3, 0, (one) => keyOf(one.text) === itemNameIn(one)?.key),
  /** It stands between separators in the page's title. */
  titlePart: onPlace(1.5, 0.7, ({ text, page }) => text.length > 2 && placeInTitle(keyOf(text), page).isPart),
  /** The share of the page's title that it makes up. */
  titleShare: onPlace(0, 2.5, ({ text, page }) => placeInTitle(keyOf(text), page).share),
  opensTitle: onPlace(0, 2, ({ text, page }) => Math.sqrt(openingOfTitle(text, page))),
  /** It is the title of the social preview, or adds a little to it. */
  socialTitle: onPlace(0, 1.5, ({ text, page }) => {
    const title = keyOf(metaText(page, "og:title") ?? "");
    return keyOf(text).startsWith(title) && title.length >= text.length / 2;
  }),
  ownTitle: onPlace(0, 4, (one) => one.siblings.length > 0 && likenessToOwnTitle(one) ** 2),
  /** The site's other pages show it too. That says nothing against a captioned fact, as many items share a colour. */
  template: onPlace(-0.5, -7, ({ node, signals, siblings, wanted }) => {
    return (wanted.isItemName || !isLabelled(signals)) && templateShare(node, siblings);
  }),
  /** The examples were in their pages' titles. */
  inTitleAsTaught: onPlace(2, 0.5, ({ text, page, wanted: { lessons } }) => {
    return lessons.some(({ isInTitle }) => isInTitle) && text.length > 2 && placeInTitle(keyOf(text), page).share > 0;
  }),
};
