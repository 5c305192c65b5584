import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isInUnknownLanguage, lexiconOf } from "../../page/languages.ts";
import { mainLists } from "../../page/structured/main-item.ts";
import { namesOf } from "../../page/visible/names.ts";
import { runsOf } from "../../page/visible/runs.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import { type Context, ofPage, type PageSignal } from "../../scoring/model.ts";
import { isHome } from "../../values/home.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { isMarkedUpAs, LIST_PAGES, socialTypeOf } from "../common/type-signals.ts";
import { listLikenessOf } from "../rows/likeness.ts";
import { allBuyButtonsOf, buyButtonsOf } from "./buttons.ts";
import { isAboutShop } from "./heading-signals.ts";
import { isObscure } from "./money/wording.ts";
import { followsLink, isForeign, isOfOtherProduct, isSuggested } from "./others.ts";
import { amountsNearTitle } from "./own-prices.ts";
import { aroundTitle, offsetOf, runsInReach, titleRun } from "./place.ts";
import { hasComparedColumns, hasPricedSections } from "./several.ts";
import { headingTextOf } from "./title.ts";

/** What shop software calls its templates, in the classes of the body and in paths. */
const PRODUCT_PAGE = /single-product|(?:template|page)[_-]+product|product[_-]?(?:view|detail|page)|\bpdp\b/i;
const LIST_PAGE = /archive|categor|collection|search|listing|template[_-]+index|\bplp\b/i;
const PRODUCT_PATH = /^[^?]*(?:\/(?:products?|p|dp|item|itm|ip)\/[^/]|(?<![a-f\d])\d{6,}(?![a-f\d]))/i;
const LIST_PATH = /categor|\/collections?\/[^/]*\/?(?:\?|$)|search|[?&](?:q|s|k|query|page|p|sort)=|\/page\/\d|\/c\//i;
const ARTICLE_PATH = /\/(?:blogs?|news|reviews|20\d\d\/\d\d)\//i;
const NOTICES = ["consentHeading", "signInHeading", "regionHeading", "notFoundHeading"] as const;
/** In runs: a list's controls stand between its heading and its first row. */
const CONTROLS_REACH = { before: 10, after: 60 };
/** A page repeats its button in a bar that stays in view, and for narrow screens. */
const MAX_OWN_BUTTONS = 4;
const FEW_RUNS = 5;
/** In characters. */
const MAX_LABEL = 50;

/** By the page alone, whichever value a selector puts first. */
function confidenceOf(field: string): (context: Context) => number {
  return ({ valuesOf }) => Math.max(0, ...valuesOf(field).map(({ pageConfidence }) => pageConfidence));
}

function statedPrices({ valuesOf }: Context): boolean[] {
  const stated = valuesOf("price").flatMap(({ candidates }) => candidates.filter(isMarkup));
  return stated.map(({ signals }) => !signals?.lowestOfRange);
}

function isMarkedUpOnlyAs(types: string[], context: Context): boolean {
  const isProductToo = statedPrices(context).length > 0 || socialTypeOf(context.page).includes("product");
  return !isProductToo && types.some((type) => isMarkedUpAs(type, context.page));
}

function bodyNamesOf(page: Page): string {
  return page.elementsByName("body").map(namesOf).join(" ");
}

function hasListControls({ page }: Context): boolean {
  const close = runsInReach(page).filter(
    ({ at }) => at >= titleRun(page) - CONTROLS_REACH.before && at <= titleRun(page) + CONTROLS_REACH.after,
  );
  const sorting = aroundTitle(page.elementsByName("select"), page, CONTROLS_REACH).some((select) =>
    /sort|order_?by/i.test(`${select.attribute("name")} ${namesOf(select)}`),
  );
  return sorting || close.some(({ text }) => text.length <= MAX_LABEL && lexiconOf(page).starts("listControls", text));
}

/** Whether a button buys the page's own product, and there are few others. */
function hasOwnButton({ page }: Context): boolean {
  const own = buyButtonsOf(page).length;
  return own > 0 && own <= MAX_OWN_BUTTONS && allBuyButtonsOf(page).length <= own + 1;
}

/** An amount among unknown words, as in a category's introduction, is passed over. */
function opensWithOthers({ page }: Context): boolean {
  const isOthers = (node: Node): boolean => isOfOtherProduct(node, page) || followsLink(node, page);
  const first = amountsNearTitle(page).find(
    (one) => offsetOf(one.node, page) >= 0 && (!isObscure(one) || isOthers(one.node)),
  );
  return first !== undefined && !isSuggested(first.node, page) && isOthers(first.node);
}

function hasSearchedHeading({ page }: Context): boolean {
  const asked = [...(URL.parse(page.url)?.searchParams.values() ?? [])].map(lettersOf);
  return (
    asked.some((words) => /\p{L}{4}/u.test(words) && lettersOf(headingTextOf(page)).includes(words)) &&
    !PRODUCT_PATH.test(page.url)
  );
}

function hasServiceHeading({ page }: Context): boolean {
  return isAboutShop(wordsOf(headingTextOf(page)), page) && buyButtonsOf(page).length === 0;
}

/** Whether a page is that of one product. */
export const productTypeSignals: Record<string, PageSignal> = {
  base: ofPage(1.5, () => true),
  /** Markup gives the price of the page's main item. */
  statedOffer: ofPage(3, (context) => statedPrices(context).includes(true)),
  statedRange: ofPage(0.5, (context) => statedPrices(context).includes(false)),
  productPreview: ofPage(
    1.5,
    ({ page }) => socialTypeOf(page).includes("product") && !socialTypeOf(page).includes("group"),
  ),
  productTemplate: ofPage(2, ({ page }) => PRODUCT_PAGE.test(bodyNamesOf(page))),
  productPath: ofPage(1, ({ page }) => PRODUCT_PATH.test(page.url)),
  ownButton: ofPage(2, hasOwnButton),
  ownPrice: ofPage(2.5, confidenceOf("price")),
  ownCode: ofPage(2, confidenceOf("sku")),
  ownStock: ofPage(2, confidenceOf("availability")),
  ownBrand: ofPage(1, confidenceOf("brand")),
  /** A heading such as "You may also like" stands over other products. */
  suggests: ofPage(1.5, ({ page }) => amountsNearTitle(page).some(({ node }) => isSuggested(node, page))),
  /** It shows too little to judge by, as a page that its scripts fill does, so the type that was named stands. */
  nearlyEmpty: ofPage(3, ({ page }) => runsOf(page).length < FEW_RUNS && amountsNearTitle(page).length === 0),

  /** Nothing near the title buys anything but other products. */
  noButton: ofPage(
    -1,
    ({ page }) => allBuyButtonsOf(page).every((one) => isForeign(one, page)) && !isInUnknownLanguage(page),
  ),
  noHeading: ofPage(-2, ({ page }) => headingTextOf(page) === ""),
  serviceHeading: ofPage(-7, hasServiceHeading),
  /** The heading is that of a wall or of an error. */
  noticeHeading: ofPage(-8, ({ page }) => NOTICES.some((notice) => lexiconOf(page).is(notice, headingTextOf(page)))),
  question: ofPage(-4, ({ page }) => /[?？؟]$/.test(headingTextOf(page)) && buyButtonsOf(page).length === 0),
  otherMarkup: ofPage(-4, (context) => isMarkedUpOnlyAs(["JobPosting", "Recipe", "NewsArticle"], context)),
  /** Publishing tools call almost any page an Article. */
  articleMarkup: ofPage(-1.5, (context) => isMarkedUpOnlyAs(["Article"], context)),
  articlePreview: ofPage(
    -1.5,
    (context) => socialTypeOf(context.page) === "article" && statedPrices(context).length === 0,
  ),
  articlePath: ofPage(-2.5, ({ page }) => ARTICLE_PATH.test(page.url) && !PRODUCT_PATH.test(page.url)),
  homePath: ofPage(-2.5, ({ page }) => isHome(page.url)),
  listMarkup: ofPage(
    -2,
    ({ page }) => LIST_PAGES.some((type) => isMarkedUpAs(type, page)) || mainLists(page, ["ItemList"]).length > 0,
  ),
  listTemplate: ofPage(-2, ({ page }) => LIST_PAGE.test(bodyNamesOf(page)) && !PRODUCT_PAGE.test(bodyNamesOf(page))),
  listPath: ofPage(-1.5, ({ page }) => LIST_PATH.test(page.url) && !PRODUCT_PATH.test(page.url)),
  /** The URL's query has the heading, as that of a search does. */
  searchedHeading: ofPage(-4, hasSearchedHeading),
  listControls: ofPage(-3.5, hasListControls),
  /** The first amount after the title is another product's. */
  opensWithOthers: ofPage(-2.5, opensWithOthers),
  pricedSections: ofPage(-8, ({ page }) => hasPricedSections(page)),
  comparedColumns: ofPage(-7, ({ page }) => hasComparedColumns(page)),
  /** The prices after the title all stand in cards. */
  cards: ofPage(-3, ({ page }) => listLikenessOf(page) ** 3),
};
