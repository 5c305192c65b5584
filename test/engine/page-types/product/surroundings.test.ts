import { expect, test } from "vitest";
import { jsonLd, read } from "../../extraction/pages.ts";

const header = (text: string) => `<div class="site-header"><a href="/">Kitchen Table</a><p>${text}</p></div>`;
const product = (offer: string) => `<h1>Copper Kettle</h1><div>${offer}</div><button>Add to basket</button>`;

test("what stands with the logo in the site's header is not the product's", () => {
  const { values } = read(header("4.5 out of 5 from 3,120 reviews") + product("£30.00"));
  expect(values).toMatchObject({ price: 30, rating: null, review_count: null });
});

test("a score beside a link to a seller's feedback is the seller's", () => {
  const seller = '<div><i aria-label="4.9 out of 5 stars"></i><a href="/dave/feedback">(286 reviews)</a></div>';
  expect(read(product("£30.00") + seller).values).toMatchObject({ rating: null, review_count: null });
});

test("only the amount right before it makes a price the top of a range", () => {
  const offer = "<del><i>Price reduced from</i> £89.00 <i>to</i></del> <b class='price'>£64.00</b>";
  expect(read(`<p>Get £15 off</p>${product(offer)}`).values).toMatchObject({ price: 64, regular_price: 89 });
});

test("a suggestion's sale does not replace the price, and its stock is its own", () => {
  const card = '<div><a href="/p/2">Enamel teapot</a><b class="sale-price">£18.00</b><i>Sold out</i></div>';
  const offer = '<div class="list-price">£30.00</div>';
  expect(read(`${product(offer)}<div><h2>You may also like</h2>${card}</div>`).values.price).toBe(30);
  expect(read(`<h1>Copper Kettle</h1><p>£30.00</p><h2>On the shelf</h2>${card}`).values.availability).toBeNull();
});

test("codes that share a line need no colon", () => {
  const { values } = read(product("<p>Item no. 1874420 | EAN 4006381333931</p><p>£30.00</p>"));
  expect(values).toMatchObject({ sku: "1874420", gtin: "4006381333931" });
});

test("a product's own header and its brand's link take nothing from it", () => {
  const header = '<div class="product-header"><a href="/">Home</a><p>4.6 out of 5</p><p>120 reviews</p></div>';
  const stock = '<div><a href="/brands/fenwick">Fenwick Copper Works</a> <span>In stock</span></div>';
  const { values } = read(header + product("£30.00") + stock);
  expect(values).toMatchObject({ rating: 4.6, review_count: 120, availability: "InStock" });
});

test("a number does not take the sign of the amount after it", () => {
  const offer = '<div class="price"><i>Qty</i> <b>2</b> <i>$</i><b>49.00 each</b></div>';
  expect(read(product(offer)).values.price).not.toBe(2);
});

const boils = "This copper kettle boils two litres on any hob, and whistles when it is done.";

test("a description loses its heading, and a note on the price or on cookies is none", () => {
  const headed = `<div class="description"><h2>Description</h2><p>${boils}</p></div>`;
  expect(read(product("£30.00") + headed).values.description).toBe(boils);
  for (const name of ["price__desc", "cookie-consent--description"])
    expect(read(`${product("£30.00")}<div class="${name}">${boils}</div>`).values.description).toBeNull();
});

test.each([
  [`{"brand":"Cook's Corner"}`, "Cook's Corner"],
  [`{"brand":"Kids' Choice"}`, null],
  [`{"brandCode":"CKC"}`, null],
  [`{"name":"Copper Kettle","price":"30.00","brand":17}`, null],
])("the brand in a script with %s is %s", (state, brand) => {
  expect(read(`${product("£30.00")}<script>window.item = ${state}</script>`).values.brand).toBe(brand);
});

test.each([
  ['<a href="/kettles">Back</a>', ["Kitchen", "Kettles"]],
  ['<a href="/">Home</a>', ["Home", "Kitchen", "Kettles"]],
])("%s before a trail's list gives the steps %j", (link, names) => {
  const steps = '<ol><li><a href="/kitchen">Kitchen</a><li><a href="/kettles">Kettles</a></ol>';
  const { values } = read(`<nav class="breadcrumb">${link}${steps}</nav>${product("£30.00")}`);
  expect(values.breadcrumbs).toMatchObject(names.map((name) => ({ name })));
});

test.each([
  ["Copper Kettle, 2 litres", "Fenwick", "CK-2041"],
  ["Walnut Serving Board", null, null],
])("a script's only record, named %s, gives the brand %s and the SKU %s", (name, brand, sku) => {
  const record = JSON.stringify({ item_name: name, sku: "CK-2041", brand: "Fenwick" });
  expect(read(`${product("£30.00")}<script>track(${record})</script>`).values).toMatchObject({ brand, sku });
});

test("markup of a product that the page nowhere names is not the page's", () => {
  const markup = jsonLd("Product", {
    name: "Walnut Board",
    sku: "WB-7731",
    offers: { price: 18, priceCurrency: "GBP" },
  });
  const { values } = read(`<title>Kitchen Table</title>${product("£30.00")}${markup}`);
  expect(values).toMatchObject({ title: "Copper Kettle", price: 30, sku: null });
});

test("the name of an analytics event is no other product's", () => {
  const script = '<script>track({"name":"Item Viewed","sku":"CK-2041"})</script>';
  expect(read(product("£30.00") + script).values.sku).toBe("CK-2041");
});

test.each(["|", "»", "•", "::"])("a preview's title loses the shop's name after %s", (separator) => {
  const html = `<meta property="og:title" content="Copper Kettle ${separator} Example"><meta property="og:type" content="product">`;
  expect(read(html).values.title).toBe("Copper Kettle");
});

test("a word that is struck through with the former price is no caption of the next", () => {
  const offer = "<del><i>Price reduced from</i> £89.00 <i>to</i></del><span>£64.00</span>";
  expect(read(product(offer)).why("price").confidence).toBeGreaterThan(0.9);
});

test("of a script's prices by quantity, none is the price", () => {
  const state = {
    name: "Copper Kettle",
    price: [
      { value: "24.50", from: 10 },
      { value: "30.50", from: 1 },
    ],
  };
  expect(read(`<h1>Copper Kettle</h1><script>state = ${JSON.stringify(state)}</script>`).values.price).toBeNull();
});
