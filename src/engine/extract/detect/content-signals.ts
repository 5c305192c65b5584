import { siteOf, targetOf } from "../../fields/url-kinds.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import { metaText, tabTitleOf } from "../../page/head.ts";
import { contains, countBefore, type Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { namesOf } from "../../page/visible/names.ts";
import { listLikenessOf } from "../../page-types/rows/likeness.ts";
import { absoluteUrl } from "../../values/url.ts";
import { amountOf, signal, type TypeSignal } from "./signal.ts";
import { countLabels, sampleOf } from "./text-sample.ts";

/** In elements around the headline, whose classes are read. */
const NAMED_REACH = { before: 30, after: 200 };
/** In runs after the headline. */
const CLOSE = 25;
const SAMPLED_HEADINGS = 40;
const SAMPLED_LINKS = 100;
const SAMPLED_NAMES = 250;

const namesNearHeadline = perPage((page: Page): string => {
  const [headline, classed] = [headlineOf(page), page.elementsWithAttribute("class")];
  const at = headline ? countBefore(classed, headline.order, (one) => one) : classed.length >> 2;
  const near = classed.slice(Math.max(0, at - NAMED_REACH.before), at + NAMED_REACH.after);
  return near.map((one) => one.attribute("class")?.slice(0, 80)).join(" ");
});

const sampledNamesOf = perPage((page: Page): string => {
  const classed = page.elementsWithAttribute("class");
  const step = Math.ceil(classed.length / SAMPLED_NAMES);
  return classed
    .filter((_, at) => at % step === 0)
    .map((one) => one.attribute("class")?.slice(0, 80))
    .join("\n");
});

function isNamed(pattern: RegExp): (page: Page) => boolean {
  return (page) => pattern.test(namesNearHeadline(page));
}

function hasBodyName(pattern: RegExp): (page: Page) => boolean {
  return (page) => page.elementsByName("body").some((body) => pattern.test(namesOf(body)));
}

function hasLabel(meaning: Meaning, frame?: "starts"): (page: Page) => boolean {
  return (page) => countLabels(page, meaning, frame) > 0;
}

const buyButtonsOf = perPage((page: Page): number => countLabels(page, "buy"));

/** The addresses of the lesser headings that are links. */
const headingLinksOf = perPage((page: Page): string[] => {
  const links = page.elementsByName("a");
  const linkOf = (heading: Element): Element | undefined => {
    const at = countBefore(links, heading.order, (link) => link);
    return links.slice(Math.max(0, at - 1), at + 1).find((link) => contains(link, heading) || contains(heading, link));
  };
  const headings = ["h2", "h3", "h4"].flatMap((name) => page.elementsByName(name).slice(0, SAMPLED_HEADINGS));
  return headings.flatMap((heading) => linkOf(heading)?.attribute("href") ?? []);
});

/** Whether a link leaves the site, itself or through an address that it carries. */
function leavesSite(href: string, page: Page): boolean {
  const address = absoluteUrl(href, page.baseUrl);
  return address !== undefined && siteOf(targetOf(address, page)) !== siteOf(page.url);
}

/** How many elements, of a few spread over the whole page, have such a class, as a share of `many`. */
function shareNamed(pattern: RegExp, many: number): (page: Page) => number {
  return (page) => amountOf(sampledNamesOf(page).match(pattern)?.length ?? 0, many);
}

/** A box for searching holds words that the document's title has too. */
function repeatsSearch(page: Page): boolean {
  return page.elementsByName("input").some((input) => {
    const words = /^(?:text|search)$/.test(input.attribute("type") ?? "text") && input.attribute("value")?.trim();
    return !!words && (tabTitleOf(page)?.includes(words) ?? false);
  });
}

const JOB_CAPTIONS: Meaning[] = ["employerCaption", "employmentCaption", "employmentKind", "pay", "placeCaption"];

/** What a page shows. */
export const contentSignals: Record<string, TypeSignal> = {
  noHeadline: signal({ SERP: 1, ARTICLE: -0.5 }, (page) => !headlineOf(page)),
  prose: signal({ ARTICLE: 3, DOCUMENT: 1.5, JOB_POSTING: 1, RECIPE: 0.5, PRODUCT_LIST: -2, LINK_LIST: -1 }, (page) =>
    Math.min(1, sampleOf(page).prose / 3000),
  ),
  mostlyProse: signal({ ARTICLE: 2, DOCUMENT: 1, PRODUCT: -1, PRODUCT_LIST: -2, SERP: -2, LINK_LIST: -2 }, (page) => {
    const { prose, length } = sampleOf(page);
    return prose / (length || 1);
  }),
  code: signal({ DOCUMENT: 3 }, (page) =>
    amountOf(page.elementsByName("pre").length + page.elementsByName("code").length, 10),
  ),
  anchoredHeadings: signal({ DOCUMENT: 2 }, (page) => headingLinksOf(page).filter((to) => to[0] === "#").length > 1),
  linkedHeadings: signal({ LINK_LIST: 3, SERP: 1.5, PRODUCT_LIST: 1, DOCUMENT: -0.5 }, (page) =>
    amountOf(headingLinksOf(page).filter((to) => to[0] !== "#").length, 15),
  ),
  outboundHeadings: signal({ SERP: 4, PRODUCT_LIST: -1 }, (page) =>
    amountOf(headingLinksOf(page).filter((to) => leavesSite(to, page)).length, 8),
  ),
  basket: signal({ PRODUCT: 1.5, PRODUCT_LIST: 1.5, BESTSELLER: 1.5, SERP: -1.5 }, (page) =>
    page
      .elementsByName("a")
      .slice(0, SAMPLED_LINKS)
      .some((link) => /\b(?:cart|basket|checkout)\b/i.test(link.attribute("href") ?? "")),
  ),
  manyPriceNames: signal(
    { PRODUCT_LIST: 2.5, BESTSELLER: 2.5, PRODUCT: 1, SERP: -2, LINK_LIST: -2 },
    shareNamed(/price.*/gi, 15),
  ),
  entryActions: signal({ LINK_LIST: 2, SERP: 1 }, (page) => countLabels(page, "entryAction") > 2),
  nextPage: signal({ PRODUCT_LIST: 1, LINK_LIST: 1.5, SERP: 0.5 }, (page) =>
    page.elementsWithAttribute("rel").some((link) => link.attribute("rel") === "next"),
  ),
  repeatsSearch: signal({ SERP: 3.5, PRODUCT_LIST: 2 }, repeatsSearch),

  noAmount: signal({ PRODUCT: -2, PRODUCT_LIST: -3, BESTSELLER: -3 }, (page) => sampleOf(page).amounts.length === 0),
  amounts: signal({ PRODUCT_LIST: 3.5, BESTSELLER: 3.5, PRODUCT: 1, ARTICLE: -1, SERP: -1, LINK_LIST: -2 }, (page) =>
    amountOf(sampleOf(page).amounts.length, 24),
  ),
  closeAmount: signal({ PRODUCT: 1.5 }, (page) => {
    const { amounts, start } = sampleOf(page);
    return amounts.some(({ at }) => at >= start && at <= start + CLOSE);
  }),
  cards: signal({ PRODUCT_LIST: 3, BESTSELLER: 3, PRODUCT: -1 }, (page) =>
    sampleOf(page).amounts.length > 0 ? listLikenessOf(page) ** 3 : 0,
  ),
  oneButton: signal({ PRODUCT: 2, PRODUCT_LIST: 0.5 }, (page) => buyButtonsOf(page) > 0 && buyButtonsOf(page) <= 3),
  manyButtons: signal({ PRODUCT_LIST: 2, PRODUCT: 0.5, SERP: -2, LINK_LIST: -2 }, (page) => buyButtonsOf(page) > 3),
  suggests: signal({ PRODUCT: 1.5 }, hasLabel("otherProducts", "starts")),
  listControls: signal({ PRODUCT_LIST: 2, LINK_LIST: 0.5 }, hasLabel("listControls", "starts")),
  productCode: signal({ PRODUCT: 1.5 }, (page) => [1, 2].includes(countLabels(page, "skuCaption", "starts"))),
  description: signal({ PRODUCT: 1.5, JOB_POSTING: 2, EVENT: 1 }, hasLabel("descriptionHeading")),

  productTemplate: signal(
    { PRODUCT: 2.5 },
    hasBodyName(/single-product|(?:template|page)[_-]+product|product[_-]?(?:view|detail|page)|\bpdp\b/i),
  ),
  listTemplate: signal(
    { PRODUCT_LIST: 2, LINK_LIST: 2 },
    hasBodyName(/archive|(?:^|\s)category\s|category-view|collection|listing|\bplp\b/i),
  ),
  postTemplate: signal({ ARTICLE: 2, RECIPE: 1 }, hasBodyName(/single-post|article|story/i)),
  productNames: signal({ PRODUCT: 1.5, PRODUCT_LIST: 1.5, BESTSELLER: 1.5, SERP: -1 }, isNamed(/product/i)),
  detailNames: signal({ PRODUCT: 1.5 }, isNamed(/pdp|product[_-]*(?:detail|gallery|main|single|form|page)|buy-?box/i)),
  priceNames: signal({ PRODUCT: 1.5, PRODUCT_LIST: 1, BESTSELLER: 1 }, isNamed(/price/i)),
  filterNames: signal({ PRODUCT_LIST: 1.5, LINK_LIST: 0.5 }, isNamed(/filter|facet|sort/i)),
  postNames: signal({ ARTICLE: 1 }, isNamed(/article|story|(?:post|entry)[_-]+(?:content|body|title|meta)/i)),
  bylineNames: signal({ ARTICLE: 1.5, RECIPE: 0.5, LINK_LIST: 0.5 }, isNamed(/byline|author|publish/i)),
  manualNames: signal({ DOCUMENT: 1.5 }, isNamed(/\b(?:docs?|toc|markdown|headerlink)\b/i)),
  jobNames: signal({ JOB_POSTING: 2 }, isNamed(/job|vacanc/i)),
  eventNames: signal({ EVENT: 2 }, isNamed(/\bevents?[_-]|venue|ticket/i)),
  recipeNames: signal({ RECIPE: 2 }, isNamed(/recipe|ingredient/i)),

  author: signal({ ARTICLE: 1, RECIPE: 0.5 }, (page) => metaText(page, "author") !== undefined),
  dated: signal({ ARTICLE: 1, LINK_LIST: 1, EVENT: 1 }, (page) => page.elementsByName("time").length > 0),
  ingredients: signal({ RECIPE: 5 }, hasLabel("ingredientsHeading", "starts")),
  steps: signal({ RECIPE: 3 }, hasLabel("stepsHeading")),
  occupation: signal({ JOB_POSTING: 2.5 }, (page) => lexiconOf(page).has("occupation", tabTitleOf(page) ?? "")),
  jobCaptions: signal(
    { JOB_POSTING: 6 },
    (page) => Math.max(0, JOB_CAPTIONS.filter((meaning) => countLabels(page, meaning) > 0).length - 1) / 3,
  ),
  openingHours: signal({ LOCAL_BUSINESS: 3 }, hasLabel("hoursCaption")),
};
