import { describe, expect, test } from "vitest";
import { extract, parsePage } from "../../../../src/engine/index.ts";

const URL = "https://shop.example/products/sweater";

function valuesOf(body, { url = URL, price = "$80.00", gallery = "" } = {}) {
  const html = `<html lang="en-US"><title>Merino Sweater</title><main>${gallery}<h1>Merino Sweater</h1>
    <p class="price">${price}</p>${body}<button>Add to cart</button></main>`;
  return extract(parsePage(html, { url }), { pageType: "PRODUCT" }).values;
}

const script = (json) => `<script type="application/json">${JSON.stringify(json)}</script>`;
const markup = (more) =>
  `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name: "Merino Sweater", ...more })}</script>`;
const form = (id) => `<form action="/cart/add"><input type="hidden" name="id" value="${id}"></form>`;
const pairs = ({ variants }) => variants?.map(({ sku, price }) => [sku, price]);

const shopify = {
  title: "Merino Sweater",
  handle: "sweater",
  options: ["Color", "Size"],
  variants: [
    { id: 101, title: "Red / S", option1: "Red", option2: "S", sku: "R-S", available: false, price: 8000 },
    {
      id: 102,
      title: "Red / M",
      option1: "Red",
      option2: "M",
      sku: "R-M",
      available: true,
      price: 8500,
      compare_at_price: 10000,
      barcode: "4444444441023",
      featured_image: { src: "//shop.example/red.jpg" },
    },
    { id: 103, title: "Blue / S", option1: "Blue", option2: "S", sku: "B-S", available: true, price: 9000 },
  ],
};
const PRICES = [
  ["R-S", 80],
  ["R-M", 85],
  ["B-S", 90],
];

describe("variants", () => {
  test("of a script have all their parts, with prices out of cents", () => {
    expect(valuesOf(form(101) + script(shopify)).variants[1]).toEqual({
      title: "Red / M",
      options: [
        { name: "Color", value: "Red" },
        { name: "Size", value: "M" },
      ],
      sku: "R-M",
      gtin: "4444444441023",
      price: 85,
      regular_price: 100,
      currency: "USD",
      availability: "InStock",
      image: "https://shop.example/red.jpg",
      url: `${URL}?variant=102`,
    });
  });

  test.each([
    ["an argument of a call", `<script>start("a}b", ${JSON.stringify(shopify)});</script>`],
    [
      "a list in code",
      `${form(101)}<script>x = { on() { go() }, variants: ${JSON.stringify(shopify.variants)} }</script>`,
    ],
    ["an attribute", `<div data-product='${JSON.stringify(shopify)}'></div>`],
    ["a connection", script({ ...shopify, variants: { edges: shopify.variants.map((node) => ({ node })) } })],
  ])("are read from %s", (_name, body) => {
    expect(pairs(valuesOf(body))).toEqual(PRICES);
  });

  test("of another product are passed over", () => {
    const other = { title: "Wool Hat", handle: "hat", variants: shopify.variants.map((one) => ({ ...one, sku: "H" })) };
    expect(valuesOf(script(other)).variants).toBeNull();
    expect(valuesOf(script({ variants: other.variants })).variants).toBeNull();
    expect(pairs(valuesOf(script([other, shopify])))).toEqual(PRICES);
    expect(pairs(valuesOf(script(Array(50).fill(other)) + script(shopify)))).toEqual(PRICES);
  });

  test("have whole prices where the page shows them so, and none where it settles nothing", () => {
    expect(pairs(valuesOf(script(shopify), { price: "$8,000" }))[1]).toEqual(["R-M", 8500]);
    expect(pairs(valuesOf(script(shopify), { price: "$71.00" }))[1]).toEqual(["R-M", null]);
    const variants = shopify.variants.map((one) => ({ ...one, public_title: one.title }));
    expect(pairs(valuesOf(script({ ...shopify, variants }), { price: "" }))).toEqual(PRICES);
  });

  test("of WooCommerce get the words of its menus", () => {
    const listed = ["s", "x-l"].map((size, at) => ({
      attributes: { attribute_pa_size: size },
      display_price: 80 + at,
      display_regular_price: 80 + at,
      is_in_stock: true,
    }));
    const { variants } = valuesOf(`<form data-product_variations='${JSON.stringify(listed)}'><table><tr><th>Size<td>
      <select name="attribute_pa_size"><option value="">Choose<option value="s">S<option value="x-l">XL</select></table></form>`);
    expect(variants[1]).toMatchObject({
      options: [{ name: "Size", value: "XL" }],
      price: 81,
      url: `${URL}?attribute_pa_size=x-l`,
    });
  });

  test("of Magento are put together from its maps", () => {
    const config = {
      attributes: { 9: { label: "Size", options: ["S", "M"].map((label, at) => ({ label, products: [`70${at}`] })) } },
      optionPrices: {
        700: { finalPrice: { amount: 80 } },
        701: { finalPrice: { amount: 85 }, oldPrice: { amount: 99 } },
      },
      sku: { 700: "R-S", 701: "R-M" },
    };
    expect(valuesOf(script({ jsonConfig: config })).variants[1]).toMatchObject({
      options: [{ name: "Size", value: "M" }],
      sku: "R-M",
      price: 85,
      regular_price: 99,
    });
  });

  test("are read from a list of options, where a surcharge is no price", () => {
    const { variants } = valuesOf(`<label for="s">Size</label><select id="s" name="size"><option value="">Choose
      <option value="1">S - $80.00<option value="2">M - $85.00 - Sold out<option value="3">L (+$9.00)</select>`);
    expect(variants.map(({ options, price, availability }) => [options, price, availability])).toEqual([
      [[{ name: "Size", value: "S" }], 80, null],
      [[{ name: "Size", value: "M" }], 85, "SoldOut"],
      [[{ name: "Size", value: "L" }], null, null],
    ]);
  });

  test.each([
    '<select name="quantity"><option>1<option>2</select>',
    '<select name="extra"><option>Gift box - $4.00<option>Card - $2.00</select>',
    '<select name="size"><option>S<option>M</select><select name="color"><option>Red<option>Blue</select>',
  ])("are not made of %s", (body) => {
    expect(valuesOf(body).variants).toBeNull();
  });

  test.each([
    ["the URL names", `${URL}?variant=103`, form(101), { price: 90, sku: "B-S", availability: "InStock" }],
    ["is preselected", URL, form(101), { price: 80, sku: "R-S", availability: "OutOfStock" }],
    ["can be bought for least", URL, "", { price: 85, sku: null, availability: "InStock" }],
  ])("give the product the terms of the one that %s", (_name, url, body, expected) => {
    expect(valuesOf(body + script(shopify), { url, price: "From $80.00" })).toMatchObject(expected);
  });
});

describe("specifications", () => {
  const facts = [
    { name: "Weight", value: "320 g" },
    { name: "Material", value: "Merino" },
  ];

  test.each([
    "<table><tr><th colspan=2>Facts<tr><th>Weight<td>320 g<tr><th>Material:<td>Merino</table>",
    "<dl><dt>Weight<dd>320 g<dt>Material<dd>Merino</dl>",
    '<ul class="specs"><li><b>Weight:</b> 320 g<li>Material: Merino</ul>',
    markup({
      additionalProperty: [
        { "@type": "PropertyValue", name: "Weight", value: 320, unitText: "g" },
        { "@type": "PropertyValue", name: "Material", value: "Merino" },
      ],
    }),
  ])("are read from %s", (body) => {
    expect(valuesOf(body).specifications).toEqual(facts);
  });

  test.each([
    "<table><tr><td>Standard<td>$4.00<tr><td>Express<td>$9.00</table>",
    "<table><tr><td>S<td>90<td>60<tr><td>M<td>96<td>62</table>",
    "<table><tr><td>5 stars<td>80%<tr><td>4 stars<td>20%</table>",
    "<footer><dl><dt>Monday<dd>9 to 5<dt>Friday<dd>9 to 3</dl></footer>",
  ])("are not made of %s", (body) => {
    expect(valuesOf(body).specifications).toBeNull();
  });
});

test.each([
  ["$8.00 ($1.60 / 100 g)", 1.6, "100 g"],
  ["$8.00 <small>$16.00 per kg</small>", 16, "kg"],
  ["$8.00 <small>(1 kg = $16.00)</small>", 16, "kg"],
  ["$8.00", null, null],
  ["$8.00 <p>Delivery $2.00/kg</p>", null, null],
])("the unit price of %s", (price, unit_price, price_unit) => {
  expect(valuesOf("", { price })).toMatchObject({ price: 8, unit_price, price_unit });
});

describe("the gallery", () => {
  const first = markup({ image: "/picture-0.jpg" });
  const wanted = [0, 1, 2].map((at) => `https://shop.example/picture-${at}.jpg`);

  test.each([
    ["plain", (file) => `<img src="${file}.jpg">`],
    ["lazy", (file) => `<img src="data:image/gif;base64,R0" data-lazy="${file}.jpg">`],
    ["linked", (file) => `<a href="${file}.jpg"><img width="40" src="${file}-40x40.jpg"></a>`],
    ["zoomed", (file) => `<img src="${file}-600x600.jpg" data-zoom-image="${file}.jpg">`],
    ["in sets", (file) => `<img src="${file}_small.jpg" srcset="${file}.jpg 900w, ${file}_small.jpg 90w">`],
    ["hidden", (file) => `<div style="display:none"><img src="${file}.jpg"></div>`],
    ["repeated", (file) => `<img src="${file}_thumb.jpg"><img src="${file}.jpg">`],
  ])("has all pictures at their largest when they are %s", (_name, picture) => {
    const gallery = `<div class="gallery">${[0, 1, 2].map((at) => picture(`/picture-${at}`)).join("")}</div>`;
    expect(valuesOf(first, { gallery }).images).toEqual(wanted);
  });

  test("is known by its row of slides, or from a script", () => {
    const gallery = `<ul>${wanted.map((address) => `<li><img src="${address}">`).join("")}</ul>`;
    expect(valuesOf(first, { gallery }).images).toEqual(wanted);
    expect(valuesOf(first + script({ ...shopify, images: wanted })).images).toEqual(wanted);
  });
});
