import { Site } from "../../../bench/site.ts";
import type { Attribute, Page, PageType } from "../../../src/engine/index.ts";
import { withAttributes } from "../../../src/engine/learn/proposing.ts";
import { pageOf } from "../extraction/pages.ts";

const SORTS = ["Copper", "Enamel", "Walnut", "Granite", "Bamboo", "Pewter", "Linen", "Marble", "Cedar", "Slate"];
const THINGS = ["Kettle", "Skillet", "Pitcher", "Colander", "Ladle", "Grater", "Teapot", "Sieve", "Whisk", "Trivet"];
const TOWNS = ["Ludlow", "Whitby", "Totnes", "Alnwick", "Bakewell", "Lewes", "Frome"];

export function itemOf(number: number) {
  const title = `${SORTS[number % 10]} ${THINGS[Math.floor(number / 10) % 10]}`;
  return { number, title, price: 20.5 + number, workshop: `${TOWNS[number % 7]} Works`, stock: "In stock" };
}
export type Item = ReturnType<typeof itemOf>;
export type Template = (item: Item) => string;

export const money = (amount: number) => `£${amount.toFixed(2)}`;

export const classic = (item: Item, offer = `<p class="offer">Price: <b class="price">${money(item.price)}</b></p>`) =>
  `<title>${item.title} | Pots</title><div class="top"><a class="home" href="/">Pots</a><a class="cart" href="/cart">Basket</a></div>
  <div class="product"><h1 class="name">${item.title}</h1>${offer}<p class="stock">${item.stock}</p>
  <button class="buy">Add to basket</button><table class="facts"><tr><th>Care</th><td class="care">Wash by hand</td></tr>
  <tr><th>Workshop</th><td class="workshop">${item.workshop}</td></tr><tr><th>Packed in</th><td class="box">Box ${item.number}</td></tr>
  <tr><th>Returns</th><td class="returns">Within thirty days</td></tr></table></div><div class="foot"><i class="legal">Terms</i></div>`;

/** Nothing of the markup is left but the class names, which are now on other things. */
export const modern = (item: Item, caption: string | null = "Workshop") =>
  `<title>${item.title} | Pots</title><header><nav><a href="/">Pots</a></nav><em class="name">Autumn range</em></header>
  <main><article><h2 class="heading">${item.title}</h2><section class="terms"><span>Price:</span>
  <span><b class="price">${money(item.price / 4)}</b> a month, or <strong class="now">${money(item.price)}</strong></span></section>
  <small>${item.stock}</small><button>Add to basket</button><dl><dt>Care</dt><dd>Wash by hand</dd>
  ${caption ? `<dt>${caption}</dt><dd>${item.workshop}</dd>` : ""}<dt>Packed in</dt><dd class="workshop">Box ${item.number}</dd>
  <dt>Returns</dt><dd>Within thirty days</dd></dl></article></main><footer><u>Terms</u></footer>`;

export function pagesOf(template: Template, from: number, count: number) {
  return Array.from({ length: count }, (_, at) => pageOf(template(itemOf(from + at)), `/item/${from + at}`));
}

/** One domain, on which a test says when to heal. */
class TestSite extends Site {
  values(page: Page) {
    return this.read(page).extraction.values;
  }

  why(page: Page, name: string) {
    return this.read(page).extraction.evidence.find(({ field }) => field === name);
  }

  /** Reads the pages one by one, and stores the history as a server would. */
  visit(pages: Page[]) {
    for (const page of pages) {
      this.fetch([page]);
      this.history = JSON.parse(JSON.stringify(this.history));
    }
    return this.fetch([]);
  }

  /** Puts attributes in force that remember nothing, as those of 0.1.0 do. */
  use(...attributes: Attribute[]) {
    this.schema = { layouts: this.schema.layouts.map((layout) => withAttributes(layout, attributes)) };
  }
}

export function siteOf(examples: Page[], taught?: object[], pageType: PageType = "PRODUCT") {
  const site = new TestSite(pageType);
  site.discover(examples);
  if (taught) site.teach(taught.map((values, at) => ({ page: examples[at], values })));
  return site;
}

export function shopOf(how: "discovered" | "taught", history = 30, template: Template = (item) => classic(item)) {
  const values = [0, 1, 2].map(itemOf).map(({ title, price, workshop }) => ({ title, price, workshop }));
  const site = siteOf(pagesOf(template, 0, 3), how === "taught" ? values : undefined);
  site.visit(pagesOf(template, 0, history));
  return site;
}
