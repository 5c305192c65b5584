import { expect, test } from "vitest";
import { extract } from "../../../src/engine/index.ts";
import { attribute, jsonLd, pageOf, read } from "./pages.ts";

const NAMES = ["Steel kettle, 1.7 litres", "Enamel mug in green", "Cast iron pan, 26 cm", "Oak chopping board"];
const card = (name: string, at: number) =>
  `<li class="c${at < 2 ? "" : " new"}"><h3><a href="/p/${at}">${name}</a></h3><b>£${at + 5}.00</b></li>`;
const shop = `<nav><ul><li><h3>Offers</h3><b>£1.00</b></li></ul></nav><div><ul>${NAMES.map(card).join("")}</ul></div>`;
const schema = (within: string) => [
  attribute("DISCOVERED", "title", [".//h3"], { within }),
  attribute("DISCOVERED", "price", [".//b"], { within }),
];

test.each([
  ["only some of the rows", "//li[@class='c']"],
  ["a menu too", "//li"],
  ["only a menu", "//nav//li"],
  ["the box around all rows", "//div"],
  ["nothing", "//article"],
])("a discovered schema that matches %s costs no row and adds none", (_, within) => {
  expect(read(shop, schema(within), "PRODUCT_LIST").values).toMatchObject({ title: NAMES, price: [5, 6, 7, 8] });
});

test.each([
  ["<p><b>£25.00</b> ex VAT</p><p><b>£30.00</b> inc VAT</p>", { price: 30 }],
  ["<p><b>£25.00</b> ex VAT</p>", { price: 25 }],
  ['<b class="unit-price">£1.20</b><b class="price">£30.00</b>', { price: 30 }],
  ['<p class="price-and-shipping"><b>£30.00</b></p>', { price: 30 }],
  ["<p><i>£30.00</i><b>£30.00</b>-<i>£180.00</i><b>£180.00</b></p>", { price: 30 }],
  ["<p>Size S/46</p>", { price: null, currency: null }],
  ['<b class="unit-price">£30.00</b>', { price: 30 }],
  ['<b class="price">£30.00</b><b class="saving">£5.00</b>', { price: 30 }],
  ['<b class="price">£30.00</b><b class="shipping">£5.00</b>', { price: 30 }],
  ['<b>£30.00</b><i class="text-brand-600">New in</i>', { brand: null }],
  ["<b>£30.00</b><i>3/5 left</i>", { rating: null }],
  ["<b>£30.00</b><i>3/5 stars</i>", { rating: 3 }],
])("a row with %s gives %j", (offer, cells) => {
  const { values } = read(shop.replaceAll(/<b>£[5-8].00<\/b>/g, offer), [], "PRODUCT_LIST");
  for (const [name, cell] of Object.entries(cells)) expect(values[name]).toEqual(NAMES.map(() => cell));
});

test("each cell says whether the schema or the page gave it", () => {
  const { why } = read(shop, schema("//li[@class='c']"), "PRODUCT_LIST");
  expect([0, 3].map((row) => why("price", row)?.source)).toEqual(["SCHEMA", "PAGE"]);
});

test("markup of one featured product does not stand for the grid", () => {
  const featured = jsonLd("ItemList", { itemListElement: [{ "@type": "Product", name: "Gift card" }] });
  expect(read(featured + shop, [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test("rows that were taught are taken at their word", () => {
  const title = attribute("TAUGHT", "title", ["h3"], { within: "//li[@class='c']" });
  expect(read(shop, [title], "PRODUCT_LIST").values.title).toEqual(NAMES.slice(0, 2));
});

test("the page fills the columns that were not taught, in the taught rows", () => {
  const title = attribute("TAUGHT", "title", ["h3"], { within: "//li[@class='c new']" });
  const { values, why } = read(shop, [title], "PRODUCT_LIST");
  expect(values).toMatchObject({
    title: NAMES.slice(2),
    price: [7, 8],
    url: ["https://example.com/p/2", "https://example.com/p/3"],
  });
  expect([why("title", 0)?.source, why("price", 0)?.source]).toEqual(["SCHEMA", "PAGE"]);
});

test("a cell that a taught selector leaves empty stays empty", () => {
  const price = attribute("TAUGHT", "price", ["self::*[@class='c']/b"], { within: "//div//li" });
  expect(read(shop, [price], "PRODUCT_LIST").values).toMatchObject({ title: NAMES, price: [5, 6, null, null] });
});

test.each(["TAUGHT", "OVERRIDE"] as const)("%s rows get no cell from the finder that may be another's", (origin) => {
  const pairs = [0, 2].map((at) => `<ul>${card(NAMES[at], at)}${card(NAMES[at + 1], at + 1)}</ul>`).join("");
  const second = attribute(origin, "title", ["li[2]/h3"], { within: "//ul" });
  expect(read(pairs, [second], "PRODUCT_LIST").values.price).toEqual([null, null]);

  const sizes = shop.replaceAll("</h3>", "</h3><p>Small</p><p>Large</p>");
  const size = attribute(origin, "sku", ["."], { within: "//div//p" });
  expect(read(sizes, [size], "PRODUCT_LIST").values.price).toEqual(Array(8).fill(null));
});

test("the finder's link is not given to a row whose taught title is another", () => {
  const models = shop.replaceAll(/<b>£(\d)/g, "<i>Model $1</i>$&");
  const title = attribute("TAUGHT", "title", ["i"], { within: "//div//li" });
  const { values } = read(models, [title], "PRODUCT_LIST");
  expect(values).toMatchObject({ price: [5, 6, 7, 8], url: [null, null, null, null] });
});

test("a row does not take the cells of its namesake", () => {
  const twin = `<ol><li><p>${NAMES[0]}</p></li></ol>`;
  const title = attribute("TAUGHT", "title", ["p|h3"], { within: "//ol/li|//div//li" });
  expect(read(twin + shop, [title], "PRODUCT_LIST").values.price).toEqual([null, 5, 6, 7, 8]);
});

test("a result that only holds another address is not taken for a redirect", () => {
  const urls = ["https://archive.test/view?url=https://a.test/", "https://b.test/"];
  const snippet = "Fill it with equal parts of water and vinegar, boil it, and leave it to stand for an hour.";
  const html = urls.map((url, at) => `<div><h3><a href="${url}">${NAMES[at]}</a></h3><p>${snippet}</p></div>`);
  expect(read(html.join(""), [], "SERP").values.result_urls).toEqual(urls);
});

test("addresses that all end alike do not pair markup with the wrong row", () => {
  const cards = NAMES.map((name, at) => `<li><h3><a href="/${at}/view-item">${name}</a></h3><b>£5.00</b></li>`);
  const markup = jsonLd("ItemList", { itemListElement: [{ "@type": "Product", url: "/2/view-item", sku: "PAN" }] });
  expect(read(`${markup}<ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST").values.sku).toEqual([null, null, "PAN", null]);
});

test("an entry's date is that of its publication, though a later change comes first", () => {
  const dates = "<p>Updated 5 March 2024</p><p>Published 4 March 2024</p>";
  const index = NAMES.map((name, at) => `<article><h2><a href="/${at}">${name}</a></h2>${dates}</article>`);
  expect(read(index.join(""), [], "LINK_LIST").values.publish_date).toEqual(NAMES.map(() => "2024-03-04"));
});

test("a list of 12,000 rows is read whole", () => {
  const links = Array.from({ length: 12_000 }, (_, at) => `<li><a href="/n/${at}">The story of day number ${at}</a>`);
  const { values } = read(`<h1>News</h1><ul>${links.join("")}</ul>`, [], "LINK_LIST");
  expect(values.url).toHaveLength(12_000);
  expect(values.title.at(-1)).toBe("The story of day number 11999");
});

test("a column's confidence is the mean of its cells'", () => {
  const { why } = read(shop.replace("£5.00", "£5.00</b><p>Brass <b>£9.00</b></p><b>"), [], "PRODUCT_LIST");
  const cells = NAMES.map((_, row) => why("price", row).confidence);
  expect(cells[0]).toBeLessThan(cells[1]);
  expect(why("price").confidence).toBeCloseTo(cells.reduce((sum, one) => sum + one) / 4, 2);
});

test("the cells of a doubtful series are less sure, unless markup lists its rows too", () => {
  const confidence = (html: string) => read(html, [], "PRODUCT_LIST").why("title", 0).confidence;
  const carousel = shop.replace("<div>", '<div class="carousel">') + "<p>Free returns on every order.</p>".repeat(30);
  const markup = jsonLd("ItemList", { itemListElement: NAMES.map((name) => ({ "@type": "Product", name })) });
  expect(confidence(shop)).toBeGreaterThan(0.95);
  expect(confidence(carousel)).toBeLessThan(0.95);
  expect(confidence(markup + carousel)).toBeGreaterThan(0.99);
});

const grid = `<ul>${NAMES.map((name, at) => card(name, at).replace("<h3>", `<img src="/${at}.jpg"><h3>`)).join("")}</ul>`;
const OTHERS = ["Gift card for a friend", "Linen towel in blue", "Whisk of steel wire"];

test("the marked-up cards of a side box are not the list's rows", () => {
  const marked = (html: string) =>
    html
      .replaceAll("<li", '<li itemscope itemtype="https://schema.org/Product"')
      .replaceAll("<h3", '<h3 itemprop="name"');
  const side = `<aside><ol>${OTHERS.map((name, at) => card(name, at + 4)).join("")}</ol></aside>`;
  expect(read(marked(side + grid), [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test("markup of a carousel does not stand for the grid, though it is nearly as long", () => {
  const carousel = jsonLd("ItemList", { itemListElement: OTHERS.map((name) => ({ "@type": "Product", name })) });
  expect(read(carousel + grid, [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test("a list that the page holds twice is read once", () => {
  expect(read(grid + grid, [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test("a title that is cut short is taken whole from its tooltip", () => {
  const cut = grid.replace(`>${NAMES[0]}<`, ` title="${NAMES[0]}">Steel kettle, 1...<`);
  expect(read(cut, [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test.each(["Cached", "Tallennettu kopio"])("a link such as %s is no search result", (label) => {
  const snippet = "Fill it with equal parts of water and vinegar, boil it, and leave it to stand for an hour.";
  const results = NAMES.map(
    (name, at) =>
      `<p><a href="https://s${at}.test/">${name}</a><br>${snippet}<br><a href="https://copy.test/${at}">${label}</a></p>`,
  );
  expect(read(results.join(""), [], "SERP").values.results).toEqual(NAMES);
});

test("a badge that only a style sheet parts from a title is left out", () => {
  const cards = NAMES.map((name, at) => card(at % 2 ? name : `<span>New Listing</span>${name}`, at));
  expect(read(`<ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST").values.title).toEqual(NAMES);
});

test("a score beside a price is no part of it, whatever digits they share", () => {
  const cards = NAMES.map((name, at) => card(name, at).replace("<b>", `<div><i>${at + 5}.0</i> <i>(30)</i></div><b>`));
  expect(read(`<ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST").values.price).toEqual([5, 6, 7, 8]);
});

test("searched words that are marked inside a name stay in the title", () => {
  const cards = NAMES.map((name, at) => card(`<span>${at % 2 ? "Mac" : "Apple Mac"}</span>Book ${name}`, at));
  const { values } = read(`<title>Results for apple mac</title><ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST");
  expect(values.title).toEqual(NAMES.map((name, at) => `${at % 2 ? "" : "Apple "}MacBook ${name}`));
});

test.each([
  ['<li><a class="next disabled:opacity-50" href="?page=2">Next</a></li>', expect.stringMatching(/\?page=2$/)],
  ['<li><a class="next disabled" href="?page=2">Next</a></li>', null],
  ['<li class="pager__item--disabled"><a rel="next" href="?page=2">Next</a></li>', null],
  ['<li class="prev-next"><a href="?page=1">‹</a></li>', null],
  ['<li><a href="?page=1">1</a></li><li>2</li>', null],
  ['<li><a rel="next" href="?page=1">Next</a></li>', expect.stringMatching(/\?page=1$/)],
  ['<li><a class="item--next" href="?page=2">‹</a></li><li><b aria-current="page">3</b></li>', null],
])("a pager with %s leads to %o", (link, url) => {
  expect(read(`${shop}<ul class="pagination">${link}</ul>`, [], "PRODUCT_LIST").values.next_page_url).toEqual(url);
});

test.each([
  ["counts from 0", "/c", '<b class="active">1</b> <a href="?page=1">2</a> <a href="?page=2">3</a>', "?page=1"],
  ["goes on by an offset", "/c?page=2", '<a rel="next" href="?start=40">Next</a>', "?start=40"],
  ["has words for screen readers", "/c", '<b class="current"><i>Page</i>1</b><a href="?x=2"><i>Page</i>2</a>', "?x=2"],
  [
    "has a choice of sizes",
    "/c?pageSize=24",
    '<a class="active">24</a> <a>48</a> <a rel="next" href="?pageSize=24&page=2">Next</a>',
    "?pageSize=24&page=2",
  ],
  ["ends", "/c?page=2", '<a href="?sort=new">1</a> <b class="active">2</b>', null],
])("a pager that %s", (_, path, links, next) => {
  const slides = '<div class="slider-pagination"><span class="active">3</span></div>';
  const page = pageOf(`${slides}${shop}<div class="pagination">${links}</div>`, path);
  expect(extract(page, { pageType: "PRODUCT_LIST" }).values.next_page_url).toBe(next && `https://example.com/c${next}`);
});

test.each([
  ['src="/loading.gif" data-lazysrc="/p/N.jpg"'],
  ['data-lazy="/p/N.jpg"'],
  ['data-src="/p/N_{width}x.jpg"'],
  ['data-hover-src="/p/N-back.jpg" data-pin-url="/p/N" data-full-caption="Photo: AP/Ann Lee" src="/p/N.jpg"'],
  ['srcset="/p/N.jpg 300w, /p/N-large.jpg 900w"'],
])("a row's picture with %s", (attributes) => {
  const cards = NAMES.map(
    (name, at) => `<li><a href="/p/${at}"><img ${attributes.replaceAll("N", at)}>${name}</a> <b>£1${at}.00</b></li>`,
  );
  const { images } = read(`<ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST").values;
  expect(images).toEqual(NAMES.map((_, at) => `https://example.com/p/${at}.jpg`));
});

test.each([
  ['<a href="?page=3">Show more</a>', "https://example.com/c?page=3"],
  ['<a href="?page=1"><svg></svg></a> 2 / 6 <a href="?page=3"><svg></svg></a>', "https://example.com/c?page=3"],
  ['<a href="?page=3">Chairs</a>', null],
  ['<a href="?page=2&colours=all">Show more</a>', null],
])("on the second page, %s leads on to %s", (links, next) => {
  const page = pageOf(`${shop}<div>${links}</div>`, "/c?page=2");
  expect(extract(page, { pageType: "PRODUCT_LIST" }).values.next_page_url).toBe(next);
});

test.each([
  ['<svg class="icon-star"></svg><span>4.6</span><span>(212)</span>', { rating: 4.6, review_count: 212 }],
  ['<a href="#reviews">12 <span>reviews</span></a>', { rating: null, review_count: 12 }],
])("a row with %s has %o", (reviews, { rating, review_count }) => {
  const cards = NAMES.map(
    (name, at) => `<li><h3><a href="/p/${at}">${name}</a></h3><div>${reviews}</div><b>£1${at}.00</b></li>`,
  );
  const { values } = read(`<ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST");
  expect([values.rating[0], values.review_count[0]]).toEqual([rating, review_count]);
});

test("a selector for a srcset gives one address", () => {
  const cards = NAMES.map(
    (name, at) => `<li><a href="/p/${at}"><img srcset="/${at}.jpg 1x, /${at}b.jpg 2x">${name}</a> £1${at}.00</li>`,
  );
  const images = attribute("OVERRIDE", "images", [".//img/@srcset"], { type: "URL_LIST", within: "//li" });
  expect(read(`<ul>${cards.join("")}</ul>`, [images], "PRODUCT_LIST").values.images[0]).toBe(
    "https://example.com/0.jpg",
  );
});
