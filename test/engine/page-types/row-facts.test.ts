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
