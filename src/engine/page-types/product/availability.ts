import type { Kind, Scalar } from "../../fields/kind.ts";
import { availability } from "../../fields/token-kinds.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../page/html/walking.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isConditional, isInHiddenClass } from "../../page/visible/hiding.ts";
import { closest, elementOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { holderOf, runAt, runsIn, runsOf } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { CROSS_ICON, CROSS_MARK, isLinedThrough } from "../../page/visible/struck.ts";
import type { Finding } from "../../scoring/candidate.ts";
import {
  atNode,
  type Context,
  type Model,
  type NodeCandidate,
  noted,
  ofValue,
  type Signal,
} from "../../scoring/model.ts";
import { isUnavailable, mayStateStock } from "../../values/availability.ts";
import type { Json } from "../../values/json.ts";
import { looksLikeMoney } from "../../values/price.ts";
import { captionBeside } from "../common/caption-values.ts";
import { buyButtonsOf, closenessToButton } from "./buttons.ts";
import { repeatedMarkup } from "./markup.ts";
import { followsLink } from "./others.ts";
import { isInLink, isNamed, runsInReach } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { fromState } from "./state.ts";
import { statedOn } from "./topics.ts";

const STOCK_NAME = /stock|availab|inventory|sold-?out/i;
/** "size-4" and "color-500" are utility classes. */
const VARIANT_NAME = /swatch|variant|variation|(?<![a-z-])(?:sizes?|colou?rs?)(?![a-z]|-\d)/i;
const BRANCH_NAME =
  /(?:store|branch)[_-]{0,2}(?:stock|availab|inventory|finder|locator|list)|pick-?up[_-]{0,2}(?:availab|stock|status)|click[_-]?(?:and|n)?[_-]?collect/i;
const CROSS_NAME = new RegExp(String.raw`(?:^|\s)out-?of-?stock(?:\s|$)|${CROSS_ICON.source}`, "i");
/** States that differ in wording more than in fact. */
const ALIKE: Json[][] = [
  ["InStock", "LimitedAvailability", "OnlineOnly"],
  ["OutOfStock", "SoldOut", "Discontinued"],
];
/** In characters. */
const MAX_RUN = 80;
const MAX_NOTICES = 20;

export const stockKind: Kind = {
  ...availability,
  same: (a: Scalar, b: Scalar): boolean => a === b || ALIKE.some((states) => states.includes(a) && states.includes(b)),
};

/** What a short text says of stock, or null. */
export function stockIn(text: string, page: Page): Json {
  const mayBeNotice = text.length <= MAX_RUN && mayStateStock(text, lexiconOf(page));
  const reading = mayBeNotice ? availability.read(text, page, false) : undefined;
  return reading?.status === "VALID" ? reading.value : null;
}

/** Whether the words are a caption, such as "In stock", whose value says no. */
function isDenied({ node }: NodeCandidate, { page }: Context): boolean {
  const [next, rest] = runsOf(page).slice(runAt(node, page) + 1, runAt(node, page) + 3);
  if (!next || (rest && rest.gap !== "line")) return false;
  return (
    (/^[0✗✘✕]$/.test(next.text) || lexiconOf(page).is("negation", next.text)) &&
    captionBeside(next.node, page) !== undefined
  );
}

/** Whether words that say it is in stock are struck through, follow a cross, or stand in a box that is named for the opposite. */
function isCrossedOff({ node, value }: NodeCandidate, { page }: Context): boolean {
  if (isUnavailable(value)) return false;
  const box = elementOf(node);
  if (!box || !isAtMost(box, "phrase")) return false;
  const icons = elementsIn(box).filter((one) => one === box || runsIn(one, page).length === 0);
  const isNamedSo = icons.some((one) => CROSS_NAME.test(namesOf(one))) && ALIKE[0]?.includes(value) === true;
  return isLinedThrough(box) || CROSS_MARK.test(lineOf(box)) || isNamedSo;
}

/** Whether it is one entry of a list of states, such as the key to a shop's colours. */
function isInLegend({ node, value }: NodeCandidate, { page }: Context): boolean {
  const entry = closest(node, ["li"], "line");
  const states = childElementsOf(entry?.parent ?? null)
    .slice(0, MAX_NOTICES)
    .map((one) => stockIn(lineOf(one), page));
  return new Set([value, ...states].filter(Boolean)).size > 2;
}

/** A chain's page also tells the stock of a branch, which says nothing of whether the product can be ordered there. */
function isOfBranch({ node, value }: NodeCandidate, { page }: Context): boolean {
  const lexicon = lexiconOf(page);
  const clause = lineOf(node)
    .split(/[,.;!] | [-–|·] | \(/)
    .find((part) => mayStateStock(part, lexicon));
  const words = `${captionBeside(node, page) ?? ""} ${clause}`;
  if (value === "InStoreOnly" || lexicon.has("online", words)) return false;
  const place = lexicon.pattern("atPlace").exec(words);
  const isAtNamedPlace =
    !!place && /^\p{Ll}.* \p{Lu}/u.test(words.slice(place.index, place.index + place[0].length + 2));
  return (
    isAtNamedPlace ||
    lexicon.has("atBranch", words) ||
    nearestBoxes(node, "mid").some((box) => BRANCH_NAME.test(namesOf(box)))
  );
}

/** What a notice's own words and names say. They hold on a product's page and in a list's row alike. */
export const stockSignals: Record<string, Signal> = {
  /** Its class or id speaks of stock. */
  named: atNode(1.5, ({ node }) => nearestBoxes(node).some((box) => STOCK_NAME.test(namesOf(box)))),
  hiddenByClass: atNode(-9, ({ node }) => isInHiddenClass(node)),
  denied: atNode(-12, isDenied),
  crossedOff: atNode(-9, isCrossedOff),
  conditional: atNode(-6.5, ({ node }) => nearestBoxes(node, "mid").some(isConditional)),
  inLegend: atNode(-9, isInLegend),
  ofBranch: atNode(-13, isOfBranch),
};

function isCaptioned(node: Node, page: Page): boolean {
  return statedOn(page, "stock").some((stated) => stated.node === node);
}

/** Whether it is the value of a caption that is not about stock, as "not available" is in a table of features. */
function hasOtherCaption({ node }: NodeCandidate, { page }: Context): boolean {
  const caption = captionBeside(node, page);
  return caption !== undefined && !isCaptioned(node, page) && !lexiconOf(page).has("online", caption);
}

/** A button that buys does not say that there is any stock, so it is a signal and no candidate. */
function findNotices(page: Page): Finding[] {
  const notices = runsInReach(page).filter(({ text }) => stockIn(text, page) !== null);
  return [
    ...notices.slice(0, MAX_NOTICES).map((run) => ({ node: holderOf(run), text: run.text })),
    ...fromState("availability", page),
  ];
}

export const availabilityModel: Model = {
  find: findNotices,
  priors: { base: -3.5, PAGE: 0, JSON_LD: 6.5, MICRODATA: 6, RDFA: 6, OPEN_GRAPH: 5, STATE: 5 },
  signals: {
    ...placeSignals,
    ...stockSignals,
    captioned: atNode(3, ({ node }, { page }) => isCaptioned(node, page)),
    otherCaption: atNode(-7, hasOtherCaption),
    byButton: atNode(1.5, ({ node, value }, { page }) => !isUnavailable(value) && closenessToButton(node, page)),
    onButton: atNode(1.5, ({ node }) => closest(node, ["button"], "line") !== undefined),
    /** It says "sold out", yet the button still buys: a style sheet hides such notices. */
    belied: atNode(
      -7,
      ({ node, value }, { page }) => isUnavailable(value) && !isCaptioned(node, page) && buyButtonsOf(page).length > 0,
    ),
    /** One entry of a choice of sizes or colours. */
    ofVariant: atNode(
      -7,
      ({ node }, { page }) =>
        closest(node, ["label"], "line") !== undefined || isNamed(node, VARIANT_NAME, page, "mid"),
    ),
    inLink: atNode(-2, ({ node }, { page }) => isInLink(node, page)),
    /** It is in the card of a lone product. */
    afterLink: atNode(
      -7,
      ({ node }, { page }) => followsLink(node, page) && nearestBoxes(node).some((box) => looksLikeMoney(lineOf(box))),
    ),
    ofChosenVariant: noted(2),
    repeatedMarkup,
    noButton: ofValue(1.5, ({ value }, { page }) => isUnavailable(value) && buyButtonsOf(page).length === 0),
  },
};
