import { describe, expect, test } from "vitest";
import { read } from "../extraction/pages.ts";

const NAMES = ["Sparkling water with lime", "Ginger beer, extra hot", "Cloudy apple juice"];

function rowPrices(...offers: string[]) {
  const cards = offers.map((offer, at) => `<li><h3><a href="/p/${at}">${NAMES[at]}</a></h3>${offer}`);
  return read(`<h1>Drinks</h1><ul>${cards.join("")}</ul>`, [], "PRODUCT_LIST").values.price;
}

describe.each([
  ["<p>$2.40 each</p><p>$28.80 per case of 12</p>", 28.8],
  ['<p><b class="price">$2.40</b> <i>each</i></p><p><b>$28.80</b> / case</p>', 28.8],
  ["<p>$0.83 per can</p><p>12-pack: $9.99</p>", 9.99],
  ["<p>Case of 12</p><p><b>$28.80</b> <i>$2.40 each</i></p>", 28.8],
  ["<p>$2.40 each</p>", 2.4],
  ["<p>$2.40 each</p><p>Ships in a box of 12</p>", 2.4],
  ["<p>$2.40 each</p><p>$26.00 per case of 12</p>", 2.4],
  ["<p>Pack of 2</p><p><s>$4.80</s> <b>$2.40</b> each</p>", 2.4],
])("%s", (offer, price) => {
  test("on a product's page", () => {
    const { values } = read(`<h1>${NAMES[0]}</h1><div>${offer}</div><button>Add to cart</button>`, [], "PRODUCT");
    expect(values).toMatchObject({ price, regular_price: offer.includes("<s>") ? 4.8 : null });
  });

  test("in a row", () => {
    expect(rowPrices(offer, offer, offer)).toEqual([price, price, price]);
  });
});

test.each([
  ["<p>Regular price $30.00</p>", 30],
  ['<div><span class="visually-hidden">Regular price</span> <span class="price-item--regular">$30.00</span></div>', 30],
  ["<dl><dt>Regular price</dt><dd>$30.00</dd></dl>", 30],
  ["<p>Regular price <b>$30.00</b></p><p>Unit price <b>$3.00</b></p>", 30],
  ["<p>Regular price <b>$30.00</b></p><p>Sale price <b>$24.00</b></p>", 24],
  ["<p>Regular price <s>$30.00</s></p><p>See the price in your cart</p>", null],
  ["<p>Was $30.00</p>", null],
])("a row with %s costs %s, beside a cheaper one", (offer, price) => {
  const rows = rowPrices(offer, "<p>$12.00</p>", offer);
  expect(rows).toEqual([price, 12, price]);
});
