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
