import { describe, expect, test } from "vitest";
import { extract, parsePage } from "../../../../src/engine/index.ts";
import { jsonLd } from "../../extraction/pages.ts";

const OFFER = "<p class=price>$59.00</p><button>Add to cart</button>";

function read(body, { name = "Fjord Lamp", url = "https://lumen.example/p/1182", language = "en" } = {}) {
  const html = `<html lang=${language}><title>${name} | Lumen</title>${body.replace("NAME", `<h1>${name}</h1>`)}`;
  return extract(parsePage(html, { url }), { pageType: "PRODUCT" }).values;
}

describe("a script's record", () => {
  const priceIn = (terms) =>
    read(`NAME<script type=application/json>${JSON.stringify({ name: "Fjord Lamp", ...terms })}</script>`).price;

  test.each([
    { price: 79.5, discountedPrice: 59.5 },
    { price: "79.50", special_price: "59.50" },
    { price: { value: 79.5, discountedValue: 59.5 } },
    { price: 79.5, superPrice: 59.5 },
    { price: 79.5, internetPrice: 59.5 },
    { price: 49.58, priceWithTax: 59.5 },
    { price: 99, priceFormatted: "$0.99" },
    { price: 79.5, salePrice: 59.5, onSale: false },
  ])("gives no price by itself where a buyer may pay another of its amounts: %j", (terms) => {
    expect(priceIn(terms)).toBeNull();
  });

  test.each([
    { price: 59.5, listPrice: 79.5 },
    { price: 59.5, netPrice: 50, pricePerLitre: 5.95 },
    { price: 79.5, salePrice: 59.5, onSale: true },
    { price: 59.5, unitPrice: 5.95, shippingPrice: 4.5, priceExclTax: 49.58 },
  ])("gives the price beside amounts of other kinds: %j", (terms) => {
    expect(priceIn(terms)).toBe(59.5);
  });
});

describe("markup", () => {
  const aggregateRating = { ratingValue: 4.8, reviewCount: 9001 };

  test.each([
    { name: "Lumen", aggregateRating },
    { name: "Lumen Online Shop", aggregateRating },
    { name: "Oak Stool", sku: "OS-1", brand: "Woodly", aggregateRating, offers: { price: 25 } },
    { name: "Tall Desk Lamp", sku: "TD-1", offers: { price: 25 } },
  ])("of the shop or of another product says nothing of the page's own: $name", (item) => {
    const values = read(`${jsonLd("Product", item)}NAME${OFFER}`);
    expect(values).toMatchObject({ title: "Fjord Lamp", price: 59, sku: null, brand: null, rating: null });
  });

  test("in another language is the page's own by its address", () => {
    const item = { name: "Fjordlampe", sku: "FL-1", url: "https://lumen.example/p/1182" };
    expect(read(`${jsonLd("Product", item)}NAME${OFFER}`).sku).toBe("FL-1");
  });

  test.each([
    ["brand", { brand: "My Store" }],
    ["brand", { brand: "Other" }],
    ["brand", { brand: "b_1042" }],
    ["sku", { sku: "gid://shop/Variant/4411223344" }],
    ["price_max", { offers: { "@type": "AggregateOffer", lowPrice: 59, highPrice: 79 } }],
  ])("gives no %s from %j", (field, item) => {
    const markup = jsonLd("Product", { name: "Fjord Lamp", ...item });
    expect(read(`${markup}NAME<s>$79.00</s>${OFFER}`)[field]).toBeNull();
  });

  test("gives no price of one cent that the page does not show", () => {
    const markup = jsonLd("Product", { name: "Fjord Lamp", offers: { price: 0.01 } });
    expect(read(`${markup}NAME<button>Request a quote</button>`).price).toBeNull();
  });

  test("gives no logo as the product's picture", () => {
    expect(read(`<meta property=og:image content=/lumen-logo.png>NAME${OFFER}`).images).toBeNull();
  });
});

test.each([
  ["AUD", { url: "https://lumen.example/en-au/p/1182" }, ""],
  ["CAD", { url: "https://ca.lumen.example/p/1182" }, ""],
  ["NZD", { url: "https://lumen.example/nz/p/1182", language: "en-US" }, ""],
  ["CAD", {}, `<script>Shop.currency = {"active":"CAD","rate":"1.0"};</script>`],
  ["AUD", {}, `<script>track({ currencyCode: "AUD" })</script>`],
  ["AUD", { url: "https://lumen.example.au/p/1182" }, `<script>track({ currencyCode: "USD" })</script>`],
  ["USD", {}, `<script>rates = [{ currency: "CAD" }, { currency: "AUD" }]</script>`],
])("a dollar is %s with %j %s", (currency, about, script) => {
  expect(read(`NAME${OFFER}${script}`, about).currency).toBe(currency);
});

test.each([
  ["en", "<p>List Price: $899.00</p><p>Our Price: <b>Add to cart to see price</b></p>"],
  ["de", "<p>UVP: 4.990,00 €</p><p>Unser Preis: auf Anfrage</p>"],
])("a list price is not the price where the page keeps that back: %s", (language, offer) => {
  expect(read(`NAME${offer}`, { language }).price).toBeNull();
});

test.each([
  ["Garden Hose Reel 30m", "Garden", null],
  ["Laptop Stand LS-200X", "Laptop", null],
  ["Cordless drill Nordvik DDF485", "Tools", null],
  ["Monitor LG 27GP850-B", "Screens", null],
  ["Monitor 27GP850-B black", "Monitors", null],
  ["Nordvik DHP482Z Combi Drill", "Drills", "Nordvik"],
])("the first word of %s, under %s, gives the brand %s", (name, category, brand) => {
  const trail = `<nav class=breadcrumb><a href=/>Home</a> <a href=/c/1>${category}</a></nav>`;
  expect(read(`${trail}NAME${OFFER}`, { name }).brand).toBe(brand);
});

test("one line may give several codes after number signs", () => {
  expect(read(`NAME<p>Part # DL9921 | SKU # 441207</p>${OFFER}`).sku).toBe("441207");
});

test.each([
  ["brand", "<div><h3>Brand</h3><ul><li><a href=/b/alto>Alto</a><li><a href=/b/brill>Brill</a></ul></div>", null],
  ["brand", "<p>Sold by: <a class=vendor href=/vendor/depot>Lamp Depot</a></p>", null],
  ["brand", "<p>Designer: <a class=designer href=/designers/a>Studio Holm</a></p><p>Brand: Nordvik</p>", "Nordvik"],
  ["brand", "<ul><li>Brand: <a href=/nordvik>Nordvik</a><li>Category: <a href=/lamps>Lamps</a></ul>", "Nordvik"],
  ["sku", "<p>Code: SAVE20</p><p>Enter it at the checkout for 20% off</p>", null],
  ["sku", "<p>SKU: LAMP20</p><p>20% off all shades</p>", "LAMP20"],
  ["regular_price", "<p>Set of 2: $110.00</p>", null],
  ["regular_price", "<p><s>$118.00/kg</s></p>", null],
  ["regular_price", "<p><s>$110.00</s></p>", 110],
])("the %s beside %s is %s", (field, more, value) => {
  expect(read(`<main>NAME<div><p class=price>$59.00</p>${more}</div></main>`)[field]).toBe(value);
});

test.each([
  ["<div><p>$11,751</p><div>National<br>Average</div></div>", null],
  ["<p>$11,751</p><div>Market price</div><div>$12,400</div>", 11751],
])("a label under an amount may call it what others pay: %s", (offer, price) => {
  expect(read(`NAME${offer}<button>Add to cart</button>`).price).toBe(price);
});

test("a higher price of another edition in a table is no regular price", () => {
  const row = (name, ...amounts) => `<tr><td>${name}${amounts.map((amount) => `<td>$${amount}`).join("")}`;
  const editions = `<table>${row("Glass", "59.00", "64.00")}${row("Brass", "89.00", "71.00")}</table>`;
  expect(read(`NAME${OFFER}${editions}`)).toMatchObject({ price: 59, regular_price: null });
});

test("a heading is the name where markup only adds a slogan to it", () => {
  const markup = jsonLd("Product", { name: "Fjord Lamp - Glass and Oak | Free Delivery", offers: { price: 59 } });
  expect(read(`${markup}NAME${OFFER}`).title).toBe("Fjord Lamp");
});

test("a control's hint is no description", () => {
  const hint = "<div class=expander-description>Brief content visible, double tap to read the full content.</div>";
  const own = "A lamp of hand-blown glass on an oak base, for small tables.";
  expect(read(`NAME${OFFER}${hint}<div class=description>${own}</div>`).description).toBe(own);
});

test("an offer that nothing names is no variant", () => {
  const offers = [{ price: 59 }, { price: 59, sku: "FL-S" }, { price: 69, sku: "FL-L" }];
  const { variants } = read(`${jsonLd("Product", { name: "Fjord Lamp", offers })}NAME${OFFER}`);
  expect(variants.map(({ sku }) => sku)).toEqual(["FL-S", "FL-L"]);
});

test("an icon between the steps of a trail is no step", () => {
  const trail = "<nav class=breadcrumb><a href=/>Home</a> <i>\ue315</i> <a href=/lamps>Lamps</a></nav>";
  expect(read(`${trail}NAME${OFFER}`).breadcrumbs.map(({ name }) => name)).toEqual(["Home", "Lamps"]);
});

describe("a page that shows several products with no cards", () => {
  const sections = (...prices) =>
    prices.map((price) => `<h2>Lamp ${price}</h2><p>$${price}.00</p><a href=/go>Buy now</a>`).join("");
  const at = { url: "https://lumen.example/lamps" };

  test("gives no price where each stands under a heading", () => {
    expect(read(`NAME${sections(59, 79, 99)}`, { ...at, name: "Lamps we love" }).price).toBeNull();
  });

  test("gives the product's price where that comes before the headings", () => {
    expect(read(`NAME${OFFER}${sections(19, 29, 39)}`, at).price).toBe(59);
  });

  test.each([
    ["Fjord vs Dune", null],
    ["Fjord Lamp", 59],
  ])("reads columns of prices under the heading %s as %s", (name, price) => {
    const table = "<table><tr><th><th>Fjord<th>Dune<tr><td>Price<td>$59.00<td>$79.00</table>";
    expect(read(`NAME${table}`, { ...at, name }).price).toBe(price);
  });
});

test.each(["NAME<div class=manufacturer-warranty>2 Year Warranty</div>", '<a href="/brands/all">All Brands</a>NAME'])(
  "%s names no brand",
  (body) => {
    expect(read(body + OFFER).brand).toBeNull();
  },
);

test.each([
  ["<p>No reviews yet</p>", 1, null],
  ["<a href=#reviews>0 reviews</a>", 1, null],
  ["", 1, 5],
  ["<p>No reviews yet</p>", 12, 5],
])("beside %j, markup of %i reviews gives the rating %s", (notice, reviewCount, rating) => {
  const markup = jsonLd("Product", { name: "Fjord Lamp", aggregateRating: { ratingValue: 5, reviewCount } });
  expect(read(`${markup}NAME${notice}${OFFER}`)).toMatchObject({ rating, review_count: rating && reviewCount });
});

test.each([
  ["<select name=currency><option>USD<option selected>CAD</select>", "CAD"],
  ["<select name=country><option>United States (USD $)<option selected>Australia (AUD $)</select>", "AUD"],
  ["<select name=format><option>PDF<option selected>CAD</select>", "USD"],
])("beside %s, dollars are %s", (menu, currency) => {
  expect(read(`${menu}NAME${OFFER}`).currency).toBe(currency);
});

test("another size's price is no former price", () => {
  const sizes = "<ul><li>1L <b>$48.00</b><li>2L <b>$66.00</b></ul>";
  expect(read(`NAME${sizes}<button>Add to cart</button>`)).toMatchObject({ price: 48, regular_price: null });
});

test.each([
  "<s>In stock</s>",
  '<p x-show="!available">Sold out</p>',
  "<p>✗ In stock</p>",
  '<p><i class="fa fa-times"></i> In stock</p>',
  "<p class=out-of-stock>In stock</p>",
  "<ul><li>In stock<li>Low stock<li>Out of stock</ul>",
])("%s does not say whether it is in stock", (notice) => {
  expect(read(`NAME<p class=price>$59.00</p>${notice}`).availability).toBeNull();
});

test.each(["TBD", "XXXXX", "1.2E+11"])("%s is no SKU", (code) => {
  expect(read(`NAME<p>SKU: ${code}</p>${OFFER}`).sku).toBeNull();
});

test("the top of a scale is no part of the count after it", () => {
  expect(read(`NAME<p>4.5 out of 5 120 reviews</p>${OFFER}`).review_count).toBe(120);
});
