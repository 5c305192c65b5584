// A corpus has few products without a price, though a site whose scripts fill in its prices has nothing else.
import { readPage } from "../../src/engine/extract/read-page.ts";
import { type Json, parsePage } from "../../src/engine/index.ts";
import { unlink } from "../../src/engine/page/html/linking.ts";
import type { Node, ParentNode } from "../../src/engine/page/html/nodes.ts";
import { Page } from "../../src/engine/page/html/page.ts";
import type { Case } from "../accuracy/corpus.ts";
import { type Example, isRight, withoutMarkup } from "./examples.ts";
import { siteOf } from "./folds.ts";

/** A product's page from which its price has been taken. */
export interface Unpriced {
  one: Case;
  page: Page;
  /** Whether an amount that is left may be the product's all the same, as a variant's or the price before tax is. */
  mayBeOwn(amount: Json): boolean;
}

const PRICES = ["price", "regular_price", "price_max", "unit_price"];
/** The ratio of two prices of one product is less. */
const OWN_RATIO = 1.35;
/** Most pages do have a price. */
const WEIGHT = 0.125;

function prune(parent: ParentNode, orders: Set<number>): void {
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (orders.has(child.order) || (child.kind === "element" && /^(?:script|meta)$/.test(child.name))) unlink(child);
    else if (child.kind === "element") prune(child, orders);
  }
}

/** The page without its markup, scripts and prices, if these are read rightly from its visible text. */
export function unpricedOf(one: Case): Unpriced[] {
  const html = withoutMarkup(one);
  const { fields } = readPage(parsePage(html, one), { pageType: "PRODUCT", weights: {} });
  const pools = PRICES.map((name) => fields.find(({ field }) => field.name === name)?.pools[0]);
  const price = pools[0]?.value;
  if (!price || !isRight(one, "price", price)) return [];
  const nodes = pools.flatMap((pool) => pool?.candidates.flatMap(({ node }) => node ?? []) ?? []);
  const orderOf = (node: Node): number => (node.kind === "attribute" ? node.parent : node).order;
  // A tree that has been read keeps lists of its children, so another is changed.
  const { document } = parsePage(html, one);
  prune(document, new Set(nodes.map(orderOf)));
  const mayBeOwn = (amount: Json): boolean => Math.abs(Math.log(Number(amount) / Number(price))) < Math.log(OWN_RATIO);
  return [{ one, page: new Page(document, one.url), mayBeOwn }];
}

/** No amount is the right one. */
export function unpricedExample({ one, page, mayBeOwn }: Unpriced): Example {
  const { fields } = readPage(page, { pageType: "PRODUCT", weights: {} });
  const pools = fields.find(({ field }) => field.name === "price")?.pools ?? [];
  const rivals = pools.flatMap(({ value, description }) => (mayBeOwn(value) ? [] : { description, isRight: false }));
  return { field: "price", site: siteOf(one), weight: WEIGHT, rivals };
}
