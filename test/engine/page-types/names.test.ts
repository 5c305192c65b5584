import { expect, test } from "vitest";
import { namesOf } from "../../../src/engine/page/visible/names.ts";
import { pageOf, read } from "../extraction/pages.ts";

const product = (part: string) => `<h1>Copper Kettle</h1><p>£30.00</p>${part}<button>Add to basket</button>`;

test.each([
  ['class="card" id="first" data-testid="tile" title="A kettle"', ["card", "first", "tile"]],
  ['class="page has-sidebar card--with-badge md:hidden"', ["page", "card--"]],
  ['class="price-with-tax no-stock"', ["price-with-tax", "no-stock"]],
  ['class="post tag-comments category-sponsored"', ["post"]],
  ['class="price-with-shipping" id="form:total"', ["price-with-shipping", "form:total"]],
  ['class="tag-list"', ["tag-list"]],
])("an element with %s has the names %j", (attributes, names) => {
  const [element] = pageOf(`<div ${attributes}></div>`).elementsByName("div");
  expect(namesOf(element).match(/\S+/g)).toEqual(names);
});

test.each([
  ['class="product-brand"', "Fenwick"],
  ['class="brand__link--large"', "Fenwick"],
  ['class="Details_brandName__x7Kq2"', "Fenwick"],
  ['class="css-1f3k" data-testid="brand"', "Fenwick"],
  ['class="brand-promise"', null],
  ['class="manufacturer-warranty"', null],
  ['class="has-brand"', null],
])("a text with %s gives the brand %s", (attributes, brand) => {
  expect(read(product(`<div ${attributes}><div>Fenwick</div></div>`)).values.brand).toBe(brand);
});

test.each([
  ["sku-value", "RED01"],
  ["sku-selector", null],
])("a code in a box called %s gives the SKU %s", (name, sku) => {
  expect(read(product(`<div class="${name}"><span>RED01</span></div>`)).values.sku).toBe(sku);
});

test("a price in a box that has free shipping is no delivery charge", () => {
  const html =
    '<h1>Copper Kettle</h1><div class="has-free-shipping"><span>£30.00</span></div><button>Add to basket</button>';
  expect(read(html).values.price).toBe(30);
});

test.each(["old-price", "oldPrice", "rrp", "compare-at-price", "amount--was"])(
  "a number called %s is no part of the price after it",
  (name) => {
    const html = `<h1>Copper Kettle</h1><p class="price"><span class="${name}">25</span> <span>19</span> €</p>`;
    expect(read(html).values.price).toBe(19);
  },
);
