import { describe, expect, test } from "vitest";
import { jsonLd, read } from "../../extraction/pages.ts";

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
  ["<p>$9.60 ($2.40 each)</p>", 9.6],
  ['<p class="price">Reserve for $9.00</p><p>$96.00</p>', 96],
  ['<p class="price">$9.00 down</p><p>$96.00</p>', 96],
  ["<p><b>$96.00</b> <i>Down 20%</i></p>", 96],
  ["<p><b>$96.00</b> <i>Down filled</i></p>", 96],
  ['<p class="price">Refurbished: $69.00</p><p>$96.00</p>', 96],
  ["<p>Refurbished</p><p>$69.00</p>", 69],
  ["<p>$1.20 ($2.40/kg)</p>", 1.2],
  ["<p>$2.40 each</p>", 2.4],
  ["<p>$2.40 each</p><p>Ships in a box of 12</p>", 2.4],
  ["<p>$2.40 each</p><p>$26.00 per case of 12</p>", 2.4],
  ["<p>Pack of 2</p><p><s>$4.80</s> <b>$2.40</b> each</p>", 2.4],
  ['<p class="price">85p</p>', 0.85],
  ['<p class="price">99¢</p>', 0.99],
  ['<p class="price">85p</p><p>£1.70/kg</p>', 0.85],
  ['<p class="price">£1.80</p><p>22.5p per 100g</p>', 1.8],
  ['<p class="price">£1.80</p><p>45p each</p>', 1.8],
  ['<p class="price">£1.80</p><p>Save 20p</p>', 1.8],
  ['<span class="price">£1.80</span> <span>50p per portion</span>', 1.8],
  ['<span class="price">$1.80</span> <span>87.0 ¢/sq ft</span>', 1.8],
  ['<p>4K 60p</p><p>Paperback, 96p.</p><p>50p Coin</p><p class="price">£1.80</p>', 1.8],
  ['<p>96p paperback</p><p class="price">£1.80</p>', 1.8],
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

test.each(["<p>Was £1.10</p><p>Now 85p</p>", "<p><s>£1.10</s> <b>85p</b></p>"])("%s is reduced to pence", (offer) => {
  const { values } = read(`<h1>${NAMES[0]}</h1><div>${offer}</div><button>Add to cart</button>`);
  expect(values).toMatchObject({ price: 0.85, currency: "GBP", regular_price: 1.1 });
  expect(rowPrices(offer, offer, offer)).toEqual([0.85, 0.85, 0.85]);
});

test.each([
  ["<p>$28.80 per case of 12</p><p>$2.40 each</p>", 28.8],
  ['<p class="price">$1.20</p><p>$2.40/kg</p>', 1.2],
  ['<p class="price">$2.40/kg</p>', 2.4],
  ['<p class="price">$2.40</p><p>$2.40/kg</p><p>$4.00</p>', 2.4],
  ["<p>$2.40 each</p><p>$26.00 per case of 12</p>", 2.4],
  ['<p class="price">$2.40 / 12 oz</p><p>5 lb bag $11.00</p>', 2.4],
  ['<p class="price">$2.40/kg</p><p>Sack $11.00</p>', 2.4],
  ['<span class="regular-price">$9.60</span> <span class="sale-price">$2.40 ea</span>', 2.4],
])("where markup says 2.40 and the page %s, the price is %s", (offer, price) => {
  const markup = jsonLd("Product", { name: NAMES[0], offers: { "@type": "Offer", price: "2.40" } });
  const { values, why } = read(`${markup}<h1>${NAMES[0]}</h1><div>${offer}</div><button>Add to cart</button>`);
  expect(values.price).toBe(price);
  if (price !== 2.4) expect(why("price").conflicts).toEqual([{ source: "JSON_LD", value: 2.4 }]);
});

test("cents in an element of their own may have a sign with a unit after them", () => {
  const offer = "<p><span>72</span><span>95</span><span>kr/st</span></p><p>Jmf-pris 162,11 kr/kg</p>";
  const { values } = read(`<html lang="sv"><h1>Bryggkaffe 450 g</h1>${offer}<button>Köp</button>`);
  expect(values).toMatchObject({ price: 72.95, unit_price: 162.11 });
});

test("a number takes the sign after it, though its box has another amount", () => {
  const offer = `<div><b>8 890</b> Ft</div><div class="sale"><b>6 990</b> Ft <i>(<b>5 504</b> Ft + ÁFA)</i></div>`;
  const { values } = read(`<html lang="hu"><h1>Réz vízforraló</h1><div>${offer}</div><button>Kosárba</button>`);
  expect(values).toMatchObject({ price: 6990, regular_price: 8890 });
});

test("a hidden variant's price is not the regular one", () => {
  const offer = `<b class="price no-display">£21.50</b> <b class="price">£6.90</b>`;
  expect(read(`<h1>Copper Kettle</h1><div>${offer}</div>`).values).toMatchObject({ price: 6.9, regular_price: null });
});
