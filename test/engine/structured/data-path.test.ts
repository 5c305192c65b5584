import { expect, test } from "vitest";
import { embeddedData } from "../../../src/engine/page/structured/embedded.ts";
import { parseDataPath, readDataPath } from "../../../src/engine/selectors/data-path.ts";
import { SelectorError } from "../../../src/engine/selectors/xpath/index.ts";
import { block, pageOf } from "./pages.ts";

const page = pageOf(`
  <meta property="og:image" content="/1.jpg"><meta property="og:image" content="/2.jpg">
  ${block({ "@type": "WebPage", mainEntity: { "@type": "NewsArticle", articleSection: "Design", author: "Ann" } })}
  ${block({
    "@type": "Product",
    "@id": "urn:arc",
    brand: { "@type": "Brand", name: "Lumen" },
    image: ["/a.jpg", { "@type": "ImageObject", name: "Side", url: "/b.jpg" }],
    offers: [{ price: 5 }, { price: "7.50" }],
    isRelatedTo: { "@type": "Product", sku: "OTHER" },
  })}
  <script type="application/json" id="page-data">{"props":{"grid":[[1,2],[3]],"a.b":true,"none":null}}</script>
  <script type="application/json" data-cart>{"total":9}</script>
  <script>
    window.__STATE__ = {"items":[{"sku":"A"},{"sku":"B"}],"byId":{"x":{"n":1},"y":{"n":2}}};
    var settings = {currency: 'EUR', onSale: !0, note: undefined, /* why */ sizes: [1, 2,],};
    window["quoted"] = JSON.parse('{"name":"Ann\\'s \\u00e9"}');
    window.shop.meta = {id: 12345678901234567891};
    const computed = {price: 10 * rate}, called = {price: cents(1999)}, picked = [1, 2][1];
  </script>
  <script>window.cut = {"price": 12</script>`);

test.each([
  ["NewsArticle.articleSection", ["Design"]],
  ["Article.author.name", ["Ann"]],
  ["Article.author.url", []],
  ["Product.offers.price", ["5", "7.50"]],
  ["Product.offers[-1].price", ["7.50"]],
  ["Product.offers[2].price", []],
  ["Product.image[0]", ["https://shop.example/a.jpg"]],
  ["Product.image", ["https://shop.example/a.jpg", "https://shop.example/b.jpg"]],
  ["Product.brand", ["Lumen"]],
  ["Product.@id", ["urn:arc"]],
  ["Product.sku", []],
  ["Product.isRelatedTo.sku", ["OTHER"]],
  ["Recipe.name", []],
  ["og:image[1]", ["https://shop.example/2.jpg"]],
  ["OpenGraph.og:image[0]", ["https://shop.example/1.jpg"]],
  ["page-data.props.grid[0][1]", ["2"]],
  ['page-data.props["a.b"]', ["true"]],
  ["page-data.props.none", []],
  ["page-data.props.constructor.name", []],
  ["data-cart.total", ["9"]],
  ["__STATE__.items.sku", ["A", "B"]],
  ["window.__STATE__.items[1].sku", ["B"]],
  ["__STATE__.byId.*.n", ["1", "2"]],
  ["settings.currency", ["EUR"]],
  ["settings.onSale", ["true"]],
  ["settings.sizes", ["1", "2"]],
  ["quoted.name", ["Ann's é"]],
  ["shop.meta.id", ["12345678901234567891"]],
  ["computed.price", []],
  ["called.price", []],
  ["picked", []],
  ["cut.price", []],
])("%s", (path, expected) => {
  expect(readDataPath(page, path)).toEqual(expected);
});

test.each([
  ["", 0, "Expected a name"],
  ["Product..name", 8, "Expected a name"],
  ["Product.", 8, "Expected a name"],
  ["Product name", 7, 'Expected "." or "["'],
  ["Product.image[x]", 14, "Expected a number"],
  ["[0].name", 0, "Expected a type"],
])("%j is refused at position %i", (path, position, message) => {
  expect(() => parseDataPath(path)).toThrow(SelectorError);
  expect(() => parseDataPath(path)).toThrow(
    expect.objectContaining({ position, message: expect.stringContaining(message) }),
  );
});

test("embedded data is parsed once", () => {
  expect(embeddedData(page)[0]).toMatchObject({ name: "page-data" });
  expect(embeddedData(page)[0]?.data).toBe(embeddedData(page)[0]?.data);
});

test("assignments that never end are read in linear time", () => {
  const entries = embeddedData(pageOf(`<script>${"a = [/* ".repeat(30_000)}</script>`));
  expect(entries.map(({ data }) => data)).toEqual(Array(30_000).fill(null));
});
