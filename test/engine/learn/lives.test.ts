import { describe, expect, test } from "vitest";
import { extract, type Page, parsePage, teachFrom } from "../../../src/engine/index.ts";
import { learn } from "../../../src/engine/learn/learn.ts";
import { assess } from "../../../src/engine/monitor/assess.ts";
import { newHistory } from "../../../src/engine/monitor/health.ts";
import { readAndObserve } from "../../../src/engine/monitor/observe.ts";
import { attributesIn, EMPTY_SCHEMA } from "../../../src/engine/schema/schema.ts";
import { masked } from "../../../src/engine/schema/words.ts";
import { range } from "../../kit/shop.ts";
import { attribute, jsonLd, pageOf } from "../extraction/pages.ts";
import { classic, type Item, itemOf, modern, money, pagesOf, shopOf, siteOf, type Template } from "./shop.ts";

const COLOURS = ["Red", "Sage", "Navy", "Cream", "Ochre"];
const MATERIALS = ["Iron", "Clay", "Beech"];
const factsOf = ({ number }: Item) => ({ colour: COLOURS[number % 5], weight: 300 + number * 17 });
const chips = (item: Item, tag: string, [first, second]: string[]) =>
  `<p class="chips"><${tag} class="${first}">${factsOf(item).colour}</${tag}> <${tag} class="${second}">${MATERIALS[item.number % 3]}</${tag}></p>`;
const weighed = (html: string, item: Item, row: string) =>
  html.replace(/<\/(?:table|dl)>/, (end) => row.replace("~", `${factsOf(item).weight} g`) + end);

/** The colour has no caption, and stands beside a word of the same shape. */
function first(item: Item, classes = ["tone", "finish"], caption = "Weight") {
  const html = classic(item).replace("<button", `${chips(item, "span", classes)}<button`);
  return weighed(html, item, `<tr><th>${caption}</th><td>~</td></tr>`);
}

const second: Template = (item) =>
  weighed(
    modern(item).replace("</h2>", `</h2>${chips(item, "em", ["finish", "tone"])}`),
    item,
    "<dt>Weight</dt><dd>~</dd>",
  );
const moved: Template = (item) => first(item, ["finish", "tone"]);
const truthOf = (from: number, count: number) => range(count, from).map((number) => factsOf(itemOf(number)));
const valuesIn = (results, when = "values") =>
  results.map((result) => ({ colour: result[when].colour, weight: result[when].weight }));

function taughtShop() {
  const pages = pagesOf((item) => first(item), 0, 8);
  const site = siteOf(pages.slice(0, 3), truthOf(0, 3));
  site.crawl(pages);
  return site;
}

describe("taught fields", () => {
  const facts = (item: Item): string[][] => [
    ["Colour", `${factsOf(item).colour}`],
    ["Material", `${MATERIALS[item.number % 3]}`],
    ["Weight", `${factsOf(item).weight} g`],
  ];
  const each = (rows: string[][], write: (caption: string, value: string) => string, between = "") =>
    rows.map(([caption, value]) => write(caption, value)).join(between);
  const columns = (rows: string[][]) =>
    `<table><tr>${each(rows, (caption) => `<th>${caption}</th>`)}</tr><tr>${each(rows, (_, value) => `<td>${value}</td>`)}</tr></table>`;
  const shown = (design: Template, write: (rows: string[][]) => string) => (item: Item) =>
    design(item).replace(/<\/h[12]>/, (end) => end + write(facts(item)));

  test.each([
    ["its columns change places", shown(classic, (rows) => columns(rows.toReversed()))],
    [
      "captions come to stand after their values",
      shown(modern, (rows) => each(rows, (caption, value) => `<div><b>${value}</b><i>${caption}</i></div>`)),
    ],
    [
      "the facts come to share a line",
      shown(modern, (rows) => `<p>${each(rows, (caption, value) => `${caption}: ${value}`, " | ")}</p>`),
    ],
  ])("under a table's headings are never wrong, and are healed on new URLs, when %s", (_change, design) => {
    const pages = pagesOf(shown(classic, columns), 0, 8);
    const site = siteOf(pages.slice(0, 3), truthOf(0, 3));
    site.crawl(pages);
    const results = site.crawl(pagesOf(design, 20, 8));
    expect(valuesIn(results)).toEqual(truthOf(20, 8));
    for (const { firstValues, values } of results) expect([null, values.colour]).toContain(firstValues.colour);
  });

  test("that were cut out of a phrase are cut out again after a redesign", () => {
    const remarked = (rows: string[][]) => `<p><b>Colour:</b> ${rows[0][1]} (${rows[2][1]})</p>`;
    const pages = pagesOf(shown(classic, remarked), 0, 3);
    const site = siteOf(
      pages,
      truthOf(0, 3).map(({ colour }) => ({ colour })),
    );
    const design = shown(modern, (rows) => remarked(rows).replace(/<(\/?)b>/g, "<$1span>"));
    const colours = site.crawl(pagesOf(design, 23, 8)).map(({ values }) => values.colour);
    expect(colours).toEqual(truthOf(23, 8).map(({ colour }) => colour));
  });

  test("are never wrong when two classes swap, are healed, and stored pages keep their values", () => {
    const site = taughtShop();
    const results = site.crawl(pagesOf(moved, 0, 8));
    expect(results.map(({ firstValues }) => firstValues.colour)).toEqual(Array(8).fill(null));
    expect(valuesIn(results)).toEqual(truthOf(0, 8));
    expect(valuesIn(site.crawl(pagesOf((item) => first(item), 20, 8)), "firstValues")).toEqual(truthOf(20, 8));
    expect([site.heals.length, assess(site.history).state]).toEqual([1, "HEALTHY"]);
  });

  test("are found on a split test's other design, and a lesson of another field there leaves them right", () => {
    const site = taughtShop();
    const split: Template = (item) => (item.number % 2 ? second(item) : first(item));
    const pages = pagesOf(split, 0, 8);
    site.teach(pages.slice(0, 3).map((page, at) => ({ page, values: { price: itemOf(at).price } })));
    expect(valuesIn(site.crawl(pages))).toEqual(truthOf(0, 8));
    expect(valuesIn(site.crawl(pagesOf(split, 20, 8)), "firstValues")).toEqual(truthOf(20, 8));
  });

  test("take the discovered fields with them to a layout that only a few pages have so far", () => {
    const site = taughtShop();
    site.fetch(pagesOf((item) => (item.number % 2 ? second(item) : first(item)), 0, 8));
    expect(assess(site.history).heal?.fields).toEqual(expect.arrayContaining(["colour", "title", "price"]));
  });

  test("are found on the pages of a second language", () => {
    const site = taughtShop();
    const german = (item: Item) =>
      parsePage(`<html lang="de">${first(item, undefined, "Gewicht")}`, {
        url: `https://example.com/de/${item.number}`,
      });
    const pages = range(9, 20).map((at) => (at % 3 ? pagesOf((item) => first(item), at, 1)[0] : german(itemOf(at))));
    site.crawl(pages.slice(0, 5));
    site.crawl(pages.slice(5));
    expect(valuesIn(site.results.slice(8))).toEqual(truthOf(20, 9));
  });

  test("are healed when every earlier page has been deleted", () => {
    const site = taughtShop();
    site.results.fill(undefined);
    expect(valuesIn(site.crawl(pagesOf(second, 0, 8)))).toEqual(truthOf(0, 8));
  });

  test("degrade the site again when their heal is rolled back", () => {
    const site = taughtShop();
    const before = site.schema;
    site.crawl(pagesOf(second, 0, 8));
    site.change(before, site.heals[0].changed, () => true);
    const { state, driftingFields } = assess(site.history);
    expect([state, driftingFields]).toEqual(["DEGRADED", expect.arrayContaining(["colour", "weight"])]);
  });

  test("say which layout a page had, and why a selector was not used", () => {
    const site = taughtShop();
    const [{ id: layoutId }] = site.schema.layouts;
    const reasonsOn = (template: Template) => {
      const { layouts, unused } = site.read(pagesOf(template, 30, 1)[0]);
      return [layouts.map((one) => one.layoutId), unused.find(({ field }) => field === "colour")?.reason];
    };
    expect(reasonsOn((item) => first(item))).toEqual([[layoutId], undefined]);
    expect(reasonsOn(moved)).toEqual([[layoutId], "OTHER_CONTEXT"]);
    expect(reasonsOn((item) => second(item).replaceAll("em", "span"))).toEqual([[], "OTHER_LAYOUT"]);
    expect(reasonsOn((item) => first(item, ["hue", "finish"]))).toEqual([[layoutId], "NO_MATCH"]);
  });

  test("are found by their caption when only the classes are renamed", () => {
    const places = ["<a>Leeds</a>, <a>Yorkshire</a>", "Remote", "Remote", "<a>Bath</a>, <a>Somerset</a>"];
    const job = (at: number, prefix: string) =>
      pageOf(
        `<div class="${prefix}job"><h1 class="${prefix}role">${itemOf(at).title} maker</h1><dl class="${prefix}facts">
        <dt class="${prefix}key">Company</dt><dd class="${prefix}firm">${itemOf(at).workshop}</dd>
        <dt class="${prefix}key">Location</dt><dd class="${prefix}place">${places[at % 4]}</dd></dl><a class="${prefix}apply">Apply now</a></div>`,
        `/job/${at}`,
      );
    const locationOf = (at: number) => places[at % 4].replace(/<.*?>/g, "");
    const site = siteOf(
      [job(0, ""), job(1, "")],
      [0, 1].map((at) => ({ location: locationOf(at) })),
      "JOB_POSTING",
    );
    const results = site.crawl(range(8, 10).map((at) => job(at, "x-")));
    expect(site.heals).toHaveLength(1);
    expect(results.map(({ values }) => values.location)).toEqual(range(8, 10).map(locationOf));
  });

  test("work on pages that only pose as their type", () => {
    const house = (at: number) =>
      pageOf(
        `<h1>${at + 2} rooms in Ludlow</h1><p>Yearly rent <i class="rent">£${9000 + at * 100}</i></p>`,
        `/house/${at}`,
      );
    const site = siteOf([house(0), house(1)], [{ price: 9000 }, { price: 9100 }]);
    expect(site.values(house(5)).price).toBe(9500);
  });
});

test("a category page in a product's place gives no price, and no heal learns one from it", () => {
  const site = shopOf("taught", 12);
  const card = ({ number, title, price }: Item) =>
    `<li class="tile"><a href="/item/${number}"><img src="/${number}.jpg">${title}</a><p class="offer"><b class="price">${money(price)}</b></p></li>`;
  const category: Template = (item) =>
    classic(item).replace(
      /<h1.*<\/table>/s,
      `<h1 class="name">Range ${item.number}</h1><ul>${range(12, 50 + item.number)
        .map(itemOf)
        .map(card)
        .join("")}</ul>`,
    );
  const results = site.crawl([...pagesOf(category, 0, 8), ...pagesOf(category, 0, 8)]);
  expect(results.flatMap(({ values, firstValues }) => values.price ?? firstValues.price ?? [])).toEqual([]);
});

test("an override that never fills its field degrades the site", () => {
  const site = shopOf("discovered", 8);
  site.override = [attribute("OVERRIDE", "price", ['//u[@class="gone"]'], { type: "NUMBER" })];
  site.change(site.schema, ["price"], () => false);
  site.crawl(pagesOf((item) => modern(item), 0, 8));
  expect(assess(site.history)).toMatchObject({
    state: "DEGRADED",
    reasons: [{ code: "OVERRIDE_DRIFT", field: "price" }],
  });
});

test("an override of a struck price is no drift, and a selector of 0.1.0 that comes to read a fee is healed", () => {
  const offer = (item: Item) =>
    `<p class="offer"><s class="was">${money(item.price + 9)}</s> <b class="price">${money(item.price)}</b></p>`;
  const overridden = shopOf("discovered", 0);
  overridden.override = [attribute("OVERRIDE", "price", ["//s"], { type: "NUMBER" })];
  expect(overridden.visit(pagesOf((item) => classic(item, offer(item)), 0, 12)).state).toBe("HEALTHY");

  const upgraded = shopOf("discovered", 0);
  upgraded.use(attribute("TAUGHT", "price", ['//b[@class="price"]'], { type: "NUMBER" }));
  const fee = (item: Item) =>
    `<p>Now <u>${money(item.price)}</u></p><p>Delivery <b class="price">${money(3 + item.number / 50)}</b></p>`;
  upgraded.crawl(pagesOf((item) => classic(item), 0, 8));
  const results = upgraded.crawl(pagesOf((item) => classic(item, fee(item)), 20, 8));
  expect(results.map(({ values }) => values.price)).toEqual(range(8, 20).map((at) => itemOf(at).price));
});

test("a taught headline is found again without the kicker and the site's name that a redesign adds", () => {
  const headlineOf = (at: number) => `${itemOf(at).title} makers of ${itemOf(at).workshop} win a prize`;
  const story = `<p>${"The judges praised its balance and its finish, and said so at length. ".repeat(6)}</p>`;
  const before = (at: number) =>
    pageOf(
      `<title>${headlineOf(at)}</title><div class="story"><h1 class="head">${headlineOf(at)}</h1>${story}</div>`,
      `/${at}`,
    );
  const after = (at: number) =>
    pageOf(
      `<title>${headlineOf(at)} | The Courier</title><meta property="og:title" content="${headlineOf(at)} | The Courier">
      <main><article><header><h1><span class="kicker">${COLOURS[at % 5]} news</span> <span class="text">${headlineOf(at)}</span></h1></header>
      <section>${story}</section></article></main>`,
      `/${at}`,
    );
  const site = siteOf(
    [before(0), before(1)],
    [0, 1].map((at) => ({ title: headlineOf(at) })),
    "ARTICLE",
  );
  const results = site.crawl(range(8, 10).map(after));
  expect(results.map(({ firstValues }) => firstValues.title)).toEqual(range(8, 10).map(headlineOf));
  expect(results.map(({ values }) => values.title)).toEqual(range(8, 10).map(headlineOf));
});

test("a title that a person corrected waits for the heal where a new design leaves the page unsure", () => {
  const before: Template = ({ title, price }) =>
    `<title>Potshop: ${title} [Boxed]</title><div class="product"><h1 class="name">${title} <span>[Boxed]</span></h1>
    <p class="price">${money(price)}</p><button>Add to basket</button></div>`;
  const after: Template = ({ title, price }) =>
    `<title>Potshop Online: ${title} [Boxed]: Kitchen</title><main><section><b>Potshop Online</b><p>${title}</p>
    <strong>${money(price)}</strong><button>Add to basket</button></section></main>`;
  const titles = range(3).map((at) => ({ title: itemOf(at).title }));
  const site = siteOf(pagesOf(before, 0, 3), titles);
  const results = site.crawl(pagesOf(after, 0, 3));
  expect(results.map(({ firstValues }) => firstValues.title)).not.toContain("Potshop Online");
  expect(results.map(({ values: { title } }) => ({ title }))).toEqual(titles);
});

describe("a taught title is the same kind of text as its examples", () => {
  const titled = (html: string, at: number) =>
    pageOf(`<h1 class="name">${html}</h1><p>Price £${at + 5}.00</p>`, `/${at}`);
  const examples = ["Copper Kettle", "Iron Pan"].map((title, at) => ({ page: titled(title, at), values: { title } }));
  const { attributes } = teachFrom(examples, { pageType: "PRODUCT" });

  test.each([
    ['Glass Jug <span class="badge">New</span>', "Glass Jug"],
    ['<b class="flag">Sale</b> Glass Jug <small>(2 litres)</small>', "Glass Jug"],
    ["The <span>real</span> Glass Jug", "The real Glass Jug"],
    ["Glass Jug <em>Deluxe</em>", "Glass Jug Deluxe"],
  ])("%s", (html, title) => {
    expect(extract(titled(html, 3), { pageType: "PRODUCT", attributes }).values.title).toBe(title);
  });
});

test("an amount that all of a site's pages have is no item's price", () => {
  const page = (at: number, price: string) =>
    pageOf(`<h1>${itemOf(at).title}</h1>${price}<p><b>£50.00</b></p><button>Add to basket</button>`, `/${at}`);
  const site = siteOf(range(3).map((at) => page(at, `<p>Price: <i class="price">${money(itemOf(at).price)}</i></p>`)));
  const confidenceBy = (schemas) =>
    extract(page(7, "<p><i></i></p>"), { pageType: "PRODUCT", schemas }).evidence.find(({ field }) => field === "price")
      .confidence;
  expect(confidenceBy([site.schema])).toBeLessThan(confidenceBy([]));
});

describe("a shared schema", () => {
  const listing = (item: Item, body: string, markup = "") =>
    `${markup}<h1>${item.title}</h1><p class="price">${money(item.price)}</p>${body}<p>In stock</p><button>Add to basket</button>`;
  const sharedFrom = (pages: Page[]) => ({
    ...learn(EMPTY_SCHEMA, { pageType: "PRODUCT", shared: true, pages }).schema,
    id: "shared",
    shared: true,
  });
  const readBy = (schema, page: Page) =>
    readAndObserve(page, { pageType: "PRODUCT", schemas: [schema], history: newHistory() });

  test.each([
    [
      "brand",
      (item: Item) => `<p>Sold by <a class="store">${item.workshop}</a></p>`,
      "<p>Brand: Kestrel</p>",
      "Kestrel",
    ],
    ["brand", (item: Item) => `<p>Sold by <a class="store">${item.workshop}</a></p>`, "", null],
    ["sku", (item: Item) => `<p>Item <b class="code">MX${item.number}00</b></p>`, "<p>SKU: KT-4711</p>", "KT-4711"],
  ])("never makes another organization's %s worse", (field, common, own, value) => {
    const stated = (item: Item) =>
      jsonLd("Product", { name: item.title, brand: item.workshop, sku: `MX${item.number}00` });
    const schema = sharedFrom(pagesOf((item) => listing(item, common(item), stated(item)), 0, 5));
    const [page] = pagesOf((item) => listing(item, common(item) + own), 20, 1);
    const alone = extract(page, { pageType: "PRODUCT" }).values[field];
    expect([alone, readBy(schema, page).extraction.values[field]]).toEqual([value, value]);
  });

  test("tells an organization only the words that its own pages have", () => {
    const portal: Template = (item) =>
      listing(
        item,
        `<table><tr><th>Acme Holdings brand</th><td>${item.workshop}</td></tr></table>`,
        jsonLd("Product", { name: item.title, brand: item.workshop }),
      );
    const schema = sharedFrom(pagesOf(portal, 0, 3));
    const seenAfter = (template: Template) => {
      const { extraction, observation } = readBy(schema, pagesOf(template, 9, 1)[0]);
      const selectors = attributesIn(schema).flatMap((one) => one.selectors);
      return JSON.stringify([extraction, selectors.map((one) => masked(one, new Set(observation.shownWords)))]);
    };
    expect(seenAfter(portal)).toContain("Acme Holdings brand");
    expect(seenAfter((item) => listing(item, "<table><tr><th>Care</th><td>By hand</td></tr></table>"))).not.toContain(
      "Acme",
    );
  });
});
