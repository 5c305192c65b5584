import { expect, test } from "vitest";
import { read } from "../../extraction/pages.ts";

const product = (rest: string) => `<h1>Copper Kettle</h1>${rest}<button>Add to basket</button>`;
const picture = (path: string) => `<a href="${path}"><img src="${path}.jpg"></a>`;

test.each([
  ["a starting price under a caption for delivery", "<div><p>Delivery</p><p>from <b class=price>£4.95</b></p></div>"],
  ["an amount that is named as a rate for delivery", "<p>Next day</p><p class=shipping-price>£4.95</p>"],
  ["the least order for a free service", "<p>Free from <b class=price>£50.00</b></p>"],
  ["a rate in brackets", "<p class=price>Arrives within 3 to 8 working days (from £6.90 by weight)</p>"],
  ["a trial's fee", "<p>Try 30 days for just £1! Choose the yearly plan when you pay.</p>"],
  [
    "a bonus in a sentence",
    "<p class=price-note>With our own credit card you have up to eight weeks to pay for everything. Now <b>£25 credit for you</b></p>",
  ],
  [
    "a wrapped cell in a column for postage",
    "<table><tr><th>Postage and packing<th>To<tr><td><div>£12.00</div><td><div>Ireland</div></table>",
  ],
  [
    "the columns of other products",
    `<table><tr><td><th>${picture("/p/lid")}Lid<th>${picture("/p/stand")}Stand
     <tr><th>Price<td><span class=price>£8.00</span><td><span class=price>£8.00</span></table>`,
  ],
  [
    "a lone card with a long name",
    `<div>${picture("/p/9")}<div><a href="/p/9">Enamel Teapot with Steel Infuser, Blue</a>${"<i class=star></i>".repeat(25)}</div>
     <div><ul><li class=price>£18.00</ul></div></div>`,
  ],
])("a page without its own price gives none for %s", (_name, rest) => {
  expect(read(product(rest)).values.price).toBeNull();
});

test("an unknown caption before a lower price does not make the higher one after it the price", () => {
  const offer = "<div class=price><p>Webshopper: <b>£17.10</b></p><p>£18.00</p></div>";
  expect(read(product(offer)).values.price).toBeNull();
});

test.each([
  "<div><p>Colour:</p><p>From <b class=price>£30.00</b></p></div>",
  "<div class=badge>Discount</div><div class=price>From £30.00</div>",
  "<p><a href=#delivery>Delivery</a></p><div class=price>From £30.00</div>",
  "<p class=price>£30.00 <small>Free shipping on all orders, and free returns within 30 days of purchase</small></p>",
  `<table><tr><td>Brand:<td>${picture("/brands/fenwick")}<tr><td>Price:<td class=price>£30.00</table>`,
])("the price stays that in %s", (offer) => {
  expect(read(product(offer)).values.price).toBe(30);
});

test.each([
  ["pt", "R$ 51,56 de frete"],
  ["es", "4,95 € de gastos de envío"],
  ["fr", "4,95 € de frais de port"],
  ["it", "4,95 € di spedizione"],
])("in %s, %s is no price", (language, rate) => {
  expect(read(`<html lang=${language}>${product(`<p class=price>${rate}</p>`)}`).values.price).toBeNull();
});

test("the code in the card of a lone product is not the page's", () => {
  const card = `<div>${picture("/p/9")}<a href="/p/9">Enamel Teapot</a><p>SKU: TP-909</p></div>`;
  expect(read(product(`<b class=price>£30.00</b><p>Boils fast.</p>${card}`)).values.sku).toBeNull();
});

test("the heading of the basket is no title for a page that has no other", () => {
  expect(read("<div><h2>Your cart</h2><p>Subtotal <b>£18.00</b></p></div>").values.title).toBeNull();
});
