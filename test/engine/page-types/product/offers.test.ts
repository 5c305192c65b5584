import { expect, test } from "vitest";
import { extract, parsePage } from "../../../../src/engine/index.ts";
import { attribute, read } from "../../extraction/pages.ts";

function valuesOf(offer: string) {
  const html = `<html lang="${/Stück|Preis/.test(offer) ? "de" : "en"}"><title>Copper Kettle</title><h1>Copper Kettle</h1>${offer}`;
  return extract(parsePage(html, { url: "https://example.com/kettle" }), { pageType: "PRODUCT" }).values;
}

test.each([
  ["<p>$8.33 a month, or $99</p>", 99],
  ['<p><b class="price-now">$8.25</b> a month, or <em>$99.00</em></p>', 99],
  ["<p>4 payments of <b>$24.75</b></p><p>$99.00</p>", 99],
  ["<p><b>$99.00</b> <i>or 4 × $24.75</i></p>", 99],
  ["<p><i>4x $26.00</i> <b>$99.00</b></p>", 99],
  ["<p><i>$33.00 × 3</i> <b>$99.00</b></p>", 99],
  ["<p><b>$99.00</b> <i>or 2 handy parts $49.50</i></p>", 99],
  ["<div>$99.00</div><div>🚚 $29.00</div>", 99],
  ["<div>$99.00</div><div>10+ $89.00</div>", 99],
  ["<div>$99.00</div><div>1 l = $49.50</div>", 99],
  ["<div>$99.00</div><div>(-$21.00)</div>", 99],
  ["<div>$99.00</div><div>$29.00 p.m.</div>", 99],
  ["<div>$99.00</div><div>Free shipping $40+</div>", 99],
  ["<div><b>99 €</b> <i>4.8</i></div>", 99],
  ["<div><i>12</i> <b class=price>99 €</b></div>", 99],
  ["<p>99,00 €<sup>1</sup></p>", 99],
  ["<p>£99·50</p>", 99.5],
  ["<p>2/$5.00</p>", null],
  ["<p>$1xx.99</p>", null],
  ["<p>Was $120, now $99</p>", 99],
  ["<p>$120.00</p><p>Sale price $99.00</p>", 99],
  ["<p><span>$120.00</span> <span>-18%</span> <span>$99.00</span></p>", 99],
  ["<p>Free shipping</p><p>$99.00</p>", 99],
  ["<p><b>$99.00</b> <i>Shipping calculated at checkout</i></p>", 99],
  ["<p><b>$99.00</b> + $5.00 shipping</p>", 99],
  ["<p>$10 off today</p><p>$99.00</p>", 99],
  ["<p>$99.00 ($6.19/oz)</p>", 99],
  ["<p><span>$</span><span>99</span><span>95</span></p>", 99.95],
  ["<p>£82.50 ex VAT</p><p>£99.00 inc VAT</p>", 99],
  ["<p>£82.50 ex VAT</p><button>Add to basket</button>", 82.5],
  ["<button>Add to cart – $99.00</button>", 99],
  ["<p>Price: 99.00</p>", 99],
  ["<p>Price: 1 299 kr</p>", 1299],
  ["<p>List price: $99.00</p>", 99],
  ["<p>Starting price $20</p><p>Current bid $99</p>", 99],
  ['<ul><li>Small <b>$59.00</b></li><li class="selected">Large <b>$99.00</b></li></ul>', 99],
  ['<button>1 l <b>$59.00</b></button><button aria-pressed="true">2 l <b>$99.00</b></button>', 99],
  ['<div class="price">$99.00</div><div class="tab active">Spare lid <i>$9.00</i></div>', 99],
  ["<p>Lowest price in the last 30 days: $89.00</p><p>$99.00</p>", 99],
  ["<p>Niedrigster Preis der letzten 30 Tage: <b>89,00 €</b></p><p><b>99,00 €</b></p>", 99],
  ["<p>Free returns within 30 days</p><p>$99.00</p>", 99],
  ["<p>Earn $1.50 in points</p><p>$99.00</p>", 99],
  ["<p>Finance from <b>$4.50</b></p><p>$99.00</p>", 99],
  ["<p><b>$4.50</b> p/m</p><p>$99.00</p>", 99],
  ["<p>Refurbished from <b>$69.00</b></p><p>$99.00</p>", 99],
  ["<p>Sample: <b>$2.00</b></p><p>$99.00</p>", 99],
  ['<p><b class="price">$99.00</b> <b class="shipping">$19.00</b></p>', 99],
  ['<p><b class="old-price">$120.00</b> <b class="price unit-price">$99.00</b></p><button>Add to cart</button>', 99],
  ["<p>$99.00</p><p>$19.00 recycling fee</p>", 99],
  ["<p>$99.00</p><p>$24.75 x 4</p>", 99],
  ["<p>99,00 €</p><p>16,50 € pro Stück</p>", 99],
  ["<p>$120.00</p><p>$99.00 incl. tax</p>", 99],
  ["<p><b>$99.00</b> <b>$20.00</b> deposit</p>", 99],
  ["<p>$99.00</p><p>$89.00 each when you buy 3</p>", 99],
  ["<p>Buy 3+ at $89.00</p><p>$99.00</p>", 99],
  ["<p>Other sellers from $89.00</p><p>$99.00</p>", 99],
  ["<p>Add filter $19.99</p><p>$99.00</p>", 99],
  ["<p>Get $20 back</p><p>$99.00</p>", 99],
  ["<p>€91.10 (approx.)</p><p>$99.00</p>", 99],
  ["<p>Only $5.00 to deliver</p><p>$99.00</p>", 99],
  ["<p>$79.00 after $20.00 mail-in rebate</p><p>$99.00</p>", 99],
  ["<p>$99.00 after instant rebate</p>", 99],
  ["<p>$150.00 value</p><p>$99.00</p>", 99],
  ["<p>$99.00 value pack</p><button>Add to cart</button>", 99],
  ["<p>Last sold for $45.00</p>", null],
  ["<p><s>$120.00</s> Sold out</p>", null],
  ["<p>Weight: 2.25</p>", null],
  ["<p>Sign up to our newsletter and we will send you a $15 token to spend on anything you like.</p>", null],
])("the price in %s is %s", (offer, price) => {
  expect(valuesOf(offer).price).toBe(price);
});

test("the price of two is no regular price", () => {
  expect(valuesOf("<p>2 for $150.00</p><p>$99.00</p>")).toMatchObject({ price: 99, regular_price: null });
});

test.each([
  ["<p>Brand: Acme | SKU: K-100 | Colour: red</p>", "Acme", "K-100"],
  ["<p>Brand: Acme, SKU: K-100</p>", "Acme", "K-100"],
  ['<div class="brand"><a href="/acme"><img src="a.png" alt="Acme"></a></div>', "Acme", null],
  ['<a class="brand-link" href="/acme">Shop all Acme</a>', "Acme", null],
  ['<span data-testid="product-brand">Acme</span>', "Acme", null],
  ['<div class="vendor-info">Sold by Kettle Traders</div>', null, null],
  ['<a class="text-brand-500" href="/sizes">Size guide</a>', null, null],
  ['<a class="btn btn-brand" href="/wishes">Add to wishlist</a>', null, null],
  ["<p>Style: 1950s</p><p>Item: 1.7L</p>", null, null],
])("%s has the brand %s and the SKU %s", (facts, brand, sku) => {
  expect(valuesOf(`<p>$99.00</p>${facts}`)).toMatchObject({ brand, sku });
});

test("a range of other amounts is not the price's", () => {
  expect(valuesOf("<p>$20.00</p><p>Delivery $5 - $35</p>")).toMatchObject({ price: 20, price_max: null });
});

test("a range gives both of its ends", () => {
  expect(valuesOf("<p><span>$20.00</span> – <span>$35.00</span></p>")).toMatchObject({
    price: 20,
    price_max: 35,
    regular_price: null,
  });
});

test.each([
  ["<p>4.5 out of 5</p><p>Reviews (12)</p>", 4.5, 12],
  ['<p class="rating"><b>4.2</b> <i>(87)</i></p>', 4.2, 87],
  ['<p><img src="s.gif" alt="3.5 stars"> <b>9</b> reviews</p>', 3.5, 9],
  ["<p>Seller rating: 4.9 out of 5 stars</p>", null, null],
  ["<p>Our customers rate us 4.8/5 stars</p>", null, null],
  ["<p>Energy rating 3.5 stars</p>", null, null],
  ["<p>Was this helpful? 12 votes</p>", null, null],
  ["<p>Be the first to write a review</p>", null, null],
  ["<p>Heat rating: 4 out of 5</p>", null, null],
  ["<p>Firmness rating 7/10</p>", null, null],
  ["<p>Rated power 1.5 kW</p>", null, null],
  ["<p>Rated at 2.5A</p>", null, null],
  ["<table><tr><th>Sweetness<td>3.5/5</table>", null, null],
  ["<p>Comfort: <img src='s.gif' alt='3.5 stars'></p><p>Overall: <img src='s.gif' alt='4.5 stars'></p>", 4.5, null],
  ["<table><tr><td>Comfort<td><img src='s.gif' alt='3.5 stars'></table>", null, null],
  ["<dl><dt>Value for money<dd>3.5/5<dt>Customer rating<dd>4.5/5</dl>", 4.5, null],
  ["<p>Heat rating: 4 out of 5</p><p>Ann wrote</p><p>5 out of 5 stars</p>", null, null],
  ["<p>Heat rating: 4 out of 5</p><p>4.5 out of 5</p><p>12 reviews</p>", 4.5, 12],
  ["<p><b>Example.com:</b> <i>4.5 out of 5 stars</i></p>", 4.5, null],
  ["<p>Share: <a href='#'><i></i></a></p><p>4.5 out of 5</p>", 4.5, null],
  ["<table><tr><td>SKU 123<td>4.5 out of 5</table>", 4.5, null],
  ["<p><b>Customers say:</b> <i>4.5 out of 5</i></p>", 4.5, null],
  ["<p>Lesson rating: 4.5 out of 5</p><p>12 reviews</p>", 4.5, 12],
  ["<p>Avg. customer review: 4.5 out of 5</p>", 4.5, null],
  ["<p><img src='s.gif' alt='Copper Kettle rating 4.5 out of 5'></p>", 4.5, null],
  ["<p>Colour: red</p><p>4.5 out of 5</p>", 4.5, null],
  ["<p><img src='s.gif' alt='5 out of 5 stars'> 0 reviews</p>", null, 0],
  ["<p>Star chart, 3.75 inch</p>", null, null],
  ["<p>Top 3 reviews</p>", null, null],
  ["<p>Showing 1-10 reviews</p>", null, null],
  ["<p>Be the first of 1,000 reviews</p>", null, null],
  ["<p>Showing 1-10 of 87 reviews</p>", null, 87],
  ["<p>Read 87 reviews</p>", null, 87],
  ["<table><tr><td>Red<td>In stock<td>4.5 out of 5</table>", 4.5, null],
])("the reviews in %s", (offer, rating, count) => {
  expect(valuesOf(offer)).toMatchObject({ rating, review_count: count });
});

test.each([
  ["<dl><dt>In stock<dd>No</dl>", null],
  ["<table><tr><td>In stock<td>0</table>", null],
  ["<table><tr><td>In stock<td>12</table>", "InStock"],
  ["<dl><dt>Discontinued<dd>No</dl><p>In stock</p>", "InStock"],
  ["<table><tr><td>In stock<td><b>0</b> reviews</table>", "InStock"],
  ["<p>In stock</p><p>0</p>", "InStock"],
])("the availability in %s is %s, also by a discovered selector", (facts, availability) => {
  const offer = `<p>$99.00</p>${facts}`;
  expect(valuesOf(offer).availability).toBe(availability);
  const discovered = attribute("DISCOVERED", "availability", ["//dt | //td[1]"]);
  expect(read(`<h1>Copper Kettle</h1>${offer}`, [discovered]).values.availability).toBe(availability);
});

test.each([
  ["siblings", "<p>SKU: A1 <b>$5.00</b> 4 reviews</p>".repeat(30_000)],
  ["depth", `${'<div class="price description breadcrumb">$5.00 '.repeat(2000)}`],
  ["one long run", `<p>${"$1 ".repeat(300_000)}</p>`],
])("reads a page of extreme %s", (_name, offer) => {
  expect(valuesOf(offer).title).toBe("Copper Kettle");
});
