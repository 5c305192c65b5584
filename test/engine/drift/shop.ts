import { type Attribute, discover, layoutOf, type Page, type PageType, teachFrom } from "../../../src/engine/index.ts";
import { heal } from "../../../src/engine/learn/healing/index.ts";
import { assess, newWatch, noteResult, noteVersion, readWatched } from "../../../src/engine/monitor/index.ts";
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

/** One domain's schema and watch. */
export function siteOf(examples: Page[], taught?: object[], pageType: PageType = "PRODUCT") {
  const lessons = taught?.map((values, at) => ({ page: examples[at], values }));
  const attributes = [
    ...(lessons ? teachFrom(lessons, { pageType }).attributes : []),
    ...discover(examples, { pageType, shared: false }).attributes,
  ];
  const site = {
    guide: { id: "schema", attributes, layouts: examples.map(layoutOf) },
    override: [] as Attribute[],
    watch: newWatch(),
    seen: [] as Page[],
    read: (page: Page) =>
      readWatched(page, { pageType, override: site.override, schemas: [site.guide], watch: site.watch }),
    values: (page: Page) => site.read(page).extraction.values,
    crawl(pages: Page[]) {
      for (const page of pages) {
        const at = site.seen.push(page) - 1;
        const result = { id: `${at}`, url: page.url, at, observation: site.read(page).observation };
        site.watch = JSON.parse(JSON.stringify(noteResult(site.watch, result)));
      }
      return assess(site.watch);
    },
    heal(more = {}) {
      const { heal: asked, good } = assess(site.watch);
      if (!asked) throw new Error("No heal was asked for.");
      const [failing, goodPages] = [asked.failing, good].map((ids) => ids.map((id) => site.seen[Number(id)]));
      const brief = { failing, good: goodPages, fields: asked.fields, pageType, inForce: site.guide };
      const healing = heal({ ...brief, shared: false, banned: [], ...more });
      if (healing.isBetter) site.guide.attributes = healing.attributes;
      site.guide.layouts.push(...failing.map(layoutOf));
      site.watch = noteVersion(site.watch, { changed: healing.repaired, unrepaired: healing.unrepaired });
      return healing;
    },
  };
  return site;
}

export function shopOf(how: "discovered" | "taught", history = 30, template: Template = (item) => classic(item)) {
  const values = [0, 1, 2].map(itemOf).map(({ title, price, workshop }) => ({ title, price, workshop }));
  const site = siteOf(pagesOf(template, 0, 3), how === "taught" ? values : undefined);
  site.crawl(pagesOf(template, 0, history));
  return site;
}
