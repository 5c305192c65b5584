import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";

function firstRow(facts: string, language = "en-GB") {
  const cards = ["Copper kettle, 1.7 litres", "Enamel teapot in green", "Cast iron pan, 26 cm"].map(
    (name, at) => `<li><h3><a href="/p/${at}">${name}</a></h3><p>£30.00</p>${facts}`,
  );
  const html = `<html lang="${language}"><h1>Kitchen</h1><ul>${cards.join("")}</ul>`;
  const { values } = extract(parsePage(html, { url: "https://example.com/" }), { pageType: "PRODUCT_LIST" });
  return Object.fromEntries(Object.entries(values).map(([name, cells]) => [name, cells?.[0] ?? null]));
}

test.each([
  ["<p>4 out of 5</p>", 4],
  ["<p>4.5/5</p>", 4.5],
  ["<p>4,5 von 5</p>", 4.5, "de"],
  ["<p class='rating'>4 of 5</p>", 4],
  ["<span aria-label='4 of 5 stars'></span>", 4],
  ["<span aria-label='Copper kettle rating: 4 out of 5'></span>", 4],
  ["<img src='k.jpg' alt='Image 1 of 5'><p>Rated 4 of 5</p>", 4],
  ["<span aria-label='Valorado con 4.50 de 5'></span>", 4.5, "es"],
  ["<span aria-label='Rating for this product: 4.5 out of 5'></span>", 4.5],
  ["<p><b>4.5</b> <a>58 reviews</a></p>", 4.5],
  ["<p><b>4.5</b> (37)</p>", null],
  ["<div aria-label='2 of 5'></div>", null],
  ["<p>3 of 5 sold</p>", null],
  ["<p>Size 4.5/5</p>", null],
  ["<p>Heat rating: 4 out of 5</p>", null],
])("the rating of a row with %s is %s", (facts, rating, language?: string) => {
  expect(firstRow(facts, language)).toMatchObject({ price: 30, rating });
});

test.each([
  ["<dl><dt>In stock<dd>No</dl>", null],
  ["<dl><dt>In stock<dd>Yes</dl>", "InStock"],
])("the availability of a row with %s is %s", (facts, availability) => {
  expect(firstRow(facts)).toMatchObject({ price: 30, availability });
});

test.each([
  ["<p>SKU: KT-104 • MPN: 7731</p>", "KT-104"],
  ["<p>Item number <b>KT-104</b></p>", "KT-104"],
  ["<div class='sku'>KT-104</div>", "KT-104"],
  ["<div class='sku-stock'>250</div>", null],
  ["<p>Code: SAVE10</p>", null],
])("the SKU of a row with %s is %s", (facts, sku) => {
  expect(firstRow(facts)).toMatchObject({ price: 30, sku });
});

test("a table of products has its codes in a column, and a row may offer a notice", () => {
  const row = (n: number, action: string) =>
    `<tr><td>HS08${n}<td><a href="/item/${n}">M8 x ${n} mm hex screw</a><td>£${n}.50<td>${action}`;
  const rows = [20, 30, 40, 50].map((n) =>
    row(n, n === 40 ? "<a href='/notify/40'>Email me</a>" : "<button>Add</button>"),
  );
  const html = `<h1>Screws</h1><table><tr><th>Code<th>Description<th>Price<th>${rows.join("")}</table>`;
  const { values } = extract(parsePage(html, { url: "https://shop.example/screws" }), { pageType: "PRODUCT_LIST" });
  expect(values).toMatchObject({ sku: ["HS0820", "HS0830", "HS0840", "HS0850"], price: [20.5, 30.5, 40.5, 50.5] });
});

test.each([
  ["card", "/sale", "Up to 50% off", false],
  ["card promo", "/pages/delivery", "On orders over $50", false],
  ["card", "/p/sieve", "Sold out", true],
  ["card promo", "/p/sieve", "$9.00", true],
])("among products, a %s that leads to %s and says %j is a row: %s", (name, href, text, isRow) => {
  const card = (name, href, title, text) =>
    `<div class="${name}"><a href="${href}"><img src="a.jpg"></a><h3><a href="${href}">${title}</a></h3><p>${text}</p></div>`;
  const cards = [1, 2, 3, 4, 5].map((at) => card("card", `/p/${at}`, `Copper kettle no. ${at}`, `$2${at}.00`));
  const html = `<h1>Kitchen</h1><div>${cards.toSpliced(2, 0, card(name, href, "Something else", text)).join("")}</div>`;
  const { values } = extract(parsePage(html, { url: "https://shop.example/kitchen" }), { pageType: "PRODUCT_LIST" });
  expect(values.title).toHaveLength(isRow ? 6 : 5);
});

function titlesOf(card: (title: string, at: number) => string) {
  const titles = ["Dune", "Emma", "1984", "Ulysses"];
  const html = `<h1>Novels</h1><div>${titles.map((title, at) => `<div>${card(title, at)}<p>£9.00</p></div>`).join("")}</div>`;
  const page = parsePage(html, { url: "https://shop.example/novels" });
  return { titles, found: extract(page, { pageType: "PRODUCT_LIST" }).values.title };
}

test.each([
  (title, at) =>
    `<div class="name"><a href="/book/${at}">${title}</a></div>
     <div class="publisher"><a href="/house/${at}">Harrow Press no. ${at}, London</a></div>`,
  (title, at) =>
    `<b class="name"><a href="/book/${at}"><span class="title displaynone">Name:</span> <span>${title}</span></a></b>`,
])("neither a publisher nor a hidden caption is a row's title: %#", (card) => {
  const { titles, found } = titlesOf(card);
  expect(found).toEqual(titles);
});

test("comments between the cells of a table cost no column its heading", () => {
  const row = (tag: string, cells: string[]) =>
    `<tr>${cells.map((cell) => `\n<!-- a -->\n<!-- b -->\n<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  const rows = [1, 2, 3, 4].map((at) =>
    row("td", [`<a href="/p/${at}">Copper kettle no. ${at}</a>`, "2 l", "Red", "UK", `$2${at}.00`, `CK-10${at}`]),
  );
  const html = `<h1>Kettles</h1><table>${row("th", ["Name", "Size", "Colour", "From", "Price", "SKU"])}${rows.join("")}</table>`;
  const { values } = extract(parsePage(html, { url: "https://shop.example/kettles" }), { pageType: "PRODUCT_LIST" });
  expect(values.sku).toEqual(["CK-101", "CK-102", "CK-103", "CK-104"]);
});
