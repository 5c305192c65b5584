import { absoluteUrl, hostOf } from "../../values/url.ts";
import { lettersOf, wordsOf } from "../../values/words.ts";
import { statedCanonicalUrl, titleElementOf } from "../head.ts";
import { contains } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { isChrome } from "../visible/furniture.ts";
import { headlineOf } from "../visible/headline.ts";
import { isNeighbour } from "../visible/neighbours.ts";
import { runsOf } from "../visible/runs.ts";
import { itemsOf } from "./index.ts";
import { type Item, isA, itemsAt, literalAt, literalsAt } from "./item.ts";

/** Properties that lead from an item to others that the page merely mentions. */
const MENTIONS = new Set(
  `itemListElement isRelatedTo isSimilarTo isAccessoryOrSparePartFor isConsumableFor hasVariant itemOffered subEvent
  superEvent citation department`.split(/\s+/),
);

/** How much each sign says that an item is what the page is about. */
const WEIGHTS = {
  ownUrl: 3,
  ownQuery: 1,
  otherUrl: -2,
  name: 4,
  holdsHeadline: 3,
  neighbour: -4,
  mentioned: -4,
  otherName: -5,
};
/** Among items with different names, the main one must show at least this much. */
const CONVINCING = 2;
/** Of one item in one syntax. Further copies add nothing but work. */
const MAX_COPIES = 5;
const OF_VARIANT = /^(?:offers|sku|mpn|productID|gtin\d*)$/;
const RECORD_NUMBER = /\d{6,}/g;

/** Every item at any depth, and those of them that are only mentioned. */
const graphOf = perPage((page: Page): { items: Item[]; mentioned: Set<Item> } => {
  const items = new Set(itemsOf(page));
  const mentioned = new Set<Item>();
  for (const item of items) {
    for (const property of item.properties.keys()) {
      for (const inner of itemsAt(item, property)) {
        if (MENTIONS.has(property) || (mentioned.has(item) && !items.has(inner))) mentioned.add(inner);
        items.add(inner);
      }
    }
  }
  return { items: [...items], mentioned };
});

/** What the page calls itself: its addresses, and the words of its headline and title. */
const identityOf = perPage((page: Page): { addresses: URL[]; headings: Set<string>[] } => {
  const canonical = statedCanonicalUrl(page)[0]?.text;
  const tags = itemsOf(page).find((item) => item.syntax === "OPEN_GRAPH");
  const headings = [headlineOf(page), titleElementOf(page)];
  return {
    addresses: addressesIn([page.url, canonical, tags && literalAt(tags, "og:url")?.text], page),
    headings: headings.flatMap((heading) => (heading ? [new Set(wordsOf(lineOf(heading)))] : [])),
  };
});

function addressesIn(texts: (string | undefined)[], page: Page): URL[] {
  return texts.flatMap((text) => (text && absoluteUrl(text, page.baseUrl)) || []).map((address) => new URL(address));
}

function nameOf(item: Item): string {
  return (literalAt(item, "headline") ?? literalAt(item, "name") ?? literalAt(item, "title"))?.text ?? "";
}

function urlScore(item: Item, page: Page): number {
  const stated = [literalsAt(item, "url"), literalsAt(item, "offers", "url"), literalsAt(item, "mainEntityOfPage")];
  const addresses = addressesIn(
    stated.flatMap((literals) => literals.slice(0, 5).map(({ text }) => text)),
    page,
  );
  const pathOf = ({ pathname }: URL): string => pathname.replace(/\/$/, "").toLowerCase();
  const ours = identityOf(page).addresses;
  const own = addresses.filter((address) => ours.some((our) => pathOf(our) === pathOf(address)));
  if (own.length === 0) {
    // One page can have a readable address and a technical one, with the same record number in both.
    const numbers = new Set(page.url.match(RECORD_NUMBER));
    const isOther = ({ href }: URL): boolean => !href.match(RECORD_NUMBER)?.some((number) => numbers.has(number));
    return addresses.length > 0 && addresses.every(isOther) ? WEIGHTS.otherUrl : 0;
  }
  return WEIGHTS.ownUrl + (own.some(({ search }) => search === ours[0]?.search) ? WEIGHTS.ownQuery : 0);
}

/** From 0 to 1: mostly how much of the name is in a heading, and a little how much of the heading that is. */
function nameScore(item: Item, page: Page): number {
  const words = new Set(wordsOf(nameOf(item)));
  const scores = identityOf(page).headings.map((heading) => {
    const shared = [...words].filter((word) => heading.has(word)).length;
    return shared && 0.75 * (shared / words.size) ** 2 + (0.25 * shared) / heading.size;
  });
  return Math.max(0, ...scores);
}

/** Whether an item has a name, and the page a headline, with no word in common. */
export function isNamedOtherwise(item: Item, page: Page): boolean {
  return (
    nameOf(item) !== "" && headlineOf(page) !== undefined && nameScore(item, page) === 0 && urlScore(item, page) <= 0
  );
}

function shareIn(words: Set<string>, others: Set<string>): number {
  return [...words].filter((word) => others.has(word)).length / words.size;
}

/** Review services mark a shop up as a product with a score and no offer. It has the site's name, or none of the page's. */
function isWholeShop(item: Item, page: Page): boolean {
  const name = lettersOf(nameOf(item));
  if (name === "" || item.properties.has("offers") || !item.properties.has("aggregateRating")) return false;
  const sharesNoWord = identityOf(page).headings.length > 0 && nameScore(item, page) === 0;
  return sharesNoWord || lettersOf(hostOf(page.url) ?? "").includes(name);
}

function isNowhereShown(item: Item, page: Page): boolean {
  const name = lettersOf(nameOf(item));
  return isNamedOtherwise(item, page) && !runsOf(page).some(({ text }) => lettersOf(text) === name);
}

/**
 * Whether a product goes by another name than the one on which the headline and the title agree, or by one that the page
 * does not show. It may be a template's sample, the page that was open before, or the whole shop.
 */
function isOtherProduct(item: Item, page: Page): boolean {
  const [headline, title] = identityOf(page).headings;
  const name = new Set(wordsOf(nameOf(item)));
  if (!isA(item, "Product")) return false;
  if (!headline || !title || shareIn(headline, title) <= 0.5)
    return isWholeShop(item, page) || isNowhereShown(item, page);
  const isInTitle = item.properties.has("offers") && shareIn(name, title) > 0.5;
  return !isInTitle && shareIn(name, headline) <= 0.5 && shareIn(headline, name) <= 0.5;
}

function scoreOf(item: Item, page: Page): number {
  const { element } = item;
  const headline = headlineOf(page);
  const byPlace =
    urlScore(item, page) + (element && headline && contains(element, headline) ? WEIGHTS.holdsHeadline : 0);
  return (
    byPlace +
    WEIGHTS.name * nameScore(item, page) +
    (byPlace <= 0 && isOtherProduct(item, page) ? WEIGHTS.otherName : 0) +
    (element && isNeighbour(element, page) ? WEIGHTS.neighbour : 0) +
    (graphOf(page).mentioned.has(item) ? WEIGHTS.mentioned : 0)
  );
}

function bySyntax(items: Item[]): Item[][] {
  return ["JSON_LD", "MICRODATA", "RDFA"].map((syntax) => items.filter((item) => item.syntax === syntax));
}

function itemsOfTypes(page: Page, types: string[]): Item[] {
  return graphOf(page).items.filter((item) => types.some((type) => isA(item, type)));
}

function skuOf(item: Item): string | undefined {
  return literalAt(item, "sku")?.text;
}

/** Some shops repeat the product for each size, with nothing to join the copies. They are the variants of one item. */
function groupOf([first, ...others]: Item[]): Item | undefined {
  const keysOf = ({ properties }: Item): string => [...properties.keys()].join();
  const variants = others.filter((one) => first && skuOf(one) !== skuOf(first) && keysOf(one) === keysOf(first));
  if (!first?.properties.has("offers") || variants.length === 0) return undefined;
  const shared = [...first.properties].filter(([name]) => !OF_VARIANT.test(name));
  return { ...first, properties: new Map([...shared, ["hasVariant", [first, ...variants]]]) };
}

/**
 * The items that describe what the page is about, in the order of the syntaxes. One syntax can have several, as when
 * a review widget publishes the product a second time. None where the page only lists such items.
 */
export function mainItems(page: Page, types: string[]): Item[] {
  return bySyntax(itemsOfTypes(page, types)).flatMap((items) => {
    const ranked = items
      .map((item) => ({ item, name: lettersOf(nameOf(item)), score: scoreOf(item, page) }))
      .sort((a, b) => b.score - a.score);
    const [best] = ranked;
    if (!best) return [];
    const hasRivals = ranked.some(({ name }) => name !== "" && name !== best.name);
    if (best.score < (hasRivals ? CONVINCING : 0)) return [];
    const group = groupOf(
      ranked.filter(({ name, score }) => name === best.name && score === best.score).map(({ item }) => item),
    );
    if (group) return [group];
    const isSame = (item: Item): boolean => !skuOf(item) || !skuOf(best.item) || skuOf(item) === skuOf(best.item);
    return ranked
      .filter(({ item, name, score }) => name === best.name && score >= 0 && isSame(item))
      .slice(0, MAX_COPIES)
      .map(({ item }) => item);
  });
}

/** For each syntax, its longest list. Items of the other types that stand side by side make a list too. */
export function mainLists(page: Page, types: string[]): Item[] {
  const lengthOf = (list: Item): number => itemsAt(list, "itemListElement").length;
  const candidates = itemsOfTypes(page, types).filter(
    (item) => !isA(item, "BreadcrumbList") && !(item.element && isChrome(item.element, page)),
  );
  return bySyntax(candidates).flatMap((items) => {
    const lists = items.filter((item) => isA(item, "ItemList") && lengthOf(item) > 0);
    const loose = items.filter((item) => !isA(item, "ItemList") && !graphOf(page).mentioned.has(item));
    if (loose[0] && loose.length > 1) {
      lists.push({ syntax: loose[0].syntax, types: ["ItemList"], properties: new Map([["itemListElement", loose]]) });
    }
    return lists.sort((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 1);
  });
}
