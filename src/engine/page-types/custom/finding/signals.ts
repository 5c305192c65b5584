import type { Degree } from "../../../fields/field.ts";
import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { type Line, lineAt, lineIndexAt, linesOf } from "../../../page/visible/lines.ts";
import { isNeighbour } from "../../../page/visible/neighbours.ts";
import { templateShare } from "../../../page/visible/siblings.ts";
import { isStruck } from "../../../page/visible/struck.ts";
import { closest, isChrome, nearestBoxes } from "../../../page/visible/surroundings.ts";
import type { Context } from "../../../scoring/model.ts";
import { wordsOf } from "../../../values/words.ts";
import { captionBeside } from "../../common/caption-values.ts";
import { isSiteName, metaText, tabTitleOf } from "../../common/head.ts";
import { stretchAt } from "../../common/sections.ts";
import { keyOf, placeInTitle } from "../../facts/document-title.ts";
import { isAboutOthers } from "../../facts/other-items.ts";
import { markupAround } from "../../facts/phrases.ts";
import { COUNTERPARTS, type Counterpart, valuesOfCounterpart } from "./counterparts.ts";
import { formOf } from "./forms.ts";
import { namingOf } from "./naming.ts";
import { LABELS, LEAST_FIT, openingOfTitle, type Place } from "./places.ts";
import type { Wanted } from "./wanted.ts";

type PlaceSignal = (place: Place, context: Context, wanted: Wanted) => Degree;

/** In lines: at this distance after the item's name, nearness has halved. Lines before it count thrice. */
const HALF_NEAR = 20;

/** So many links, one under the other, are a menu or a filter. */
const MENU_LENGTH = 6;

/** The item's name where it is shown: that of the type's own field, if it comes earlier. */
function itemNameIn(
  { page, valuesOf }: Context,
  { itemNameField = "" }: Wanted,
): { key: string; line: number } | undefined {
  const best = valuesOf(itemNameField)[0] ?? valuesOfCounterpart(COUNTERPARTS.title as Counterpart, page)[0];
  const node = best?.candidates.find((one) => one.node && one.origin === "PAGE")?.node;
  return best && node && { key: keyOf(String(best.value)), line: lineIndexAt(node.order, page) };
}

function nearnessOf({ line }: Place, context: Context, wanted: Wanted): number {
  if (!line || wanted.isItemName) return 0;
  const gap = line.index - (itemNameIn(context, wanted)?.line ?? 0);
  return HALF_NEAR / (HALF_NEAR + (gap < 0 ? -3 * gap : gap));
}

function isInMenu({ index }: Line, page: Page): boolean {
  const isLink = (line: Line): boolean => closest(line.runs[0].node, ["a"], 3) !== undefined;
  const around = linesOf(page).slice(Math.max(0, index - MENU_LENGTH), index + MENU_LENGTH);
  return stretchAt(Math.min(index, MENU_LENGTH), isLink, around).length >= MENU_LENGTH;
}

/** Whether a label names it, or it is a known value. */
function isLabelled({ signals }: Place): boolean {
  return [...LABELS, "same"].some((name) => signals[name]);
}

/** The words of the page's title that the site's other pages lack in theirs. */
function ownTitleWords({ page, siblings }: Context): string[] {
  const wordsIn = (one: Page): string[] => wordsOf(tabTitleOf(one) ?? "");
  const others = siblings.map(wordsIn);
  return wordsIn(page).filter((word) => others.filter((words) => words.includes(word)).length <= others.length / 2);
}

function isWordless(text: string): boolean {
  return /\d/.test(text) && !/\p{L}{2}/u.test(text);
}

/** What a place's surroundings say, whatever names it. */
export const PLACE_SIGNALS: Record<string, PlaceSignal> = {
  /** It stands close to the item's name. */
  near: nearnessOf,
  chrome: ({ node }, { page }) => isChrome(node, page),
  menu: ({ line }, { page }) => line !== undefined && isInMenu(line, page),
  /** It is in a box like the card of another item. */
  card: ({ node }, { page }) => isNeighbour(node, page),
  aboutOthers: ({ node }, { page }) => isAboutOthers({ line: lineAt(node, page) }, page),
  struck: ({ node }, _context, { isFormerPrice }) => !isFormerPrice && nearestBoxes(node, 2).some(isStruck),
  control: (place, { page }) => markupAround(place, page).isControl,
  linked: (place, { page }) => markupAround(place, page).href !== undefined,
  /** 1 in an `h1`, 1/2 in an `h2`, and so on. */
  inHeading: (place, { page }) => 1 / (markupAround(place, page).level ?? Number.POSITIVE_INFINITY),
  /** It is cut out of a longer text. */
  piece: ({ extent }) => extent === "piece",
  fragment: ({ extent }) => extent === "run",
  /** It has a caption that does not name the field. */
  otherCaption: (place, { page }, wanted) => {
    const caption = isLabelled(place) ? undefined : captionBeside(place.node, page);
    return caption !== undefined && namingOf(wanted, page).ofText(caption) < LEAST_FIT;
  },
  /** It is an amount, a date or the like, and the field is not known to be one. */
  otherForm: ({ text }, { page }, { form, declared }) =>
    !form && declared.kind === "TEXT" && ["amount", "date", "url", "email"].includes(formOf(text, page) ?? ""),
  /** An amount of 0 is mostly an empty basket's. */
  zero: ({ text }, _context, { form }) => form === "amount" && !/[1-9]/.test(text),
  /** It has no word, or is a code. */
  wordless: ({ text }, _context, { form, declared, wantsWords, taught, quoted }) =>
    !form &&
    declared.kind === "TEXT" &&
    ![...taught, ...quoted].some(isWordless) &&
    isWordless(text) &&
    (wantsWords ? 1 : 0.25),
  sentence: ({ text, items }, _context, { declared }) =>
    !items && declared.kind !== "LONG_TEXT" && Math.min(1, Math.max(0, text.split(" ").length - 10) / 15),
  /** It reads as the label of a link. */
  action: ({ text }, { page }) => lexiconOf(page).starts("linkAction", text),
  /** It is the heading of a part of the site, such as "Job details". */
  siteHeading: ({ text }, { page }) => lexiconOf(page).is("siteHeading", text),
  siteName: ({ text }, { page }) => isSiteName(text, page),
  isItemName: ({ text }, context, wanted) => !wanted.isItemName && keyOf(text) === itemNameIn(context, wanted)?.key,
  /** It stands between separators in the page's title. */
  titlePart: ({ text }, { page }) => text.length > 2 && placeInTitle(keyOf(text), page).isPart,
  /** The share of the page's title that it makes up. */
  titleShare: ({ text }, { page }) => placeInTitle(keyOf(text), page).share,
  opensTitle: ({ text }, { page }, { isItemName }) => isItemName && Math.sqrt(openingOfTitle(text, page)),
  /** It is the title of the social preview, or adds a little to it. */
  socialTitle: ({ text }, { page }, { isItemName }) => {
    const title = keyOf(metaText(page, "og:title") ?? "");
    return isItemName && keyOf(text).startsWith(title) && title.length >= text.length / 2;
  },
  /** How far it is that part of the title which differs between the site's pages. */
  ownTitle: ({ text }, context, { isItemName }) => {
    const [own, words] = [isItemName && context.siblings.length > 0 ? ownTitleWords(context) : [], wordsOf(text)];
    return (
      ((2 * words.filter((word) => own.includes(word)).length) /
        (Math.max(own.length, words.length) + words.length || 1)) **
      2
    );
  },
  /** The titles of the site's other pages have it too. */
  sharedTitle: ({ text }, { siblings }, { isItemName }) =>
    isItemName && siblings.length > 1 && siblings.every((other) => placeInTitle(keyOf(text), other).share > 0),
  /** The site's other pages show it too. That says nothing against a captioned fact, as many items share a colour. */
  template: (place, { siblings }, { isItemName }) =>
    (isItemName || !isLabelled(place)) && templateShare(place.node, siblings),
  /** The site's other pages were seen, and do not show it. */
  varies: ({ node }, { siblings }) => siblings.length > 0 && templateShare(node, siblings) < 1,
  /** The examples were in their pages' titles. */
  inTitleAsTaught: ({ text }, { page }, { lessons }) =>
    lessons.some(({ isInTitle }) => isInTitle) && text.length > 2 && placeInTitle(keyOf(text), page).share > 0,
};
