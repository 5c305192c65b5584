import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { detectPageType } from "../../src/engine/extract/detect/index.ts";
import { extract, layoutOf, parseDocument, parsePage } from "../../src/engine/index.ts";

function fixture(name) {
  const { url } = JSON.parse(readFileSync(`test/fixtures/${name}/expected.json`, "utf8"));
  return parsePage(readFileSync(`test/fixtures/${name}/page.html`), { url });
}

test.each([
  "product/json-ld",
  "product/no-markup",
  "product/french",
  "product/sale-with-carousel",
  "product_list/linked-cards",
  "product_list/item-list",
  "article/json-ld",
  "recipe/json-ld",
  "job_posting/json-ld",
  "event/json-ld",
  "local_business/json-ld",
  "link_list/read-more",
  "document/manual",
  "document/landing-page",
])("%s is read as its type, with the values that naming it gives", (name) => {
  const pageType = name.split("/")[0].toUpperCase();
  const found = extract(fixture(name), { pageType: "AUTO" });
  expect(found.pageType).toBe(pageType);
  expect(found.values).toEqual(extract(fixture(name), { pageType }).values);
});

test("a search is a shop's or an engine's by its results", () => {
  const search = (result) =>
    parsePage(`<title>kettle</title><input name="q" value="kettle">${[1, 2, 3, 4, 5, 6].map(result).join("")}`, {
      url: "https://find.example/search?q=kettle",
    });
  const link = (n) => `<div><h3><a href="https://site${n}.example/">All about kettles</a></h3><p>They boil.</p></div>`;
  const card = (n) =>
    `<div class="product"><a href="/p/${n}"><img src="${n}.jpg">Kettle ${n}</a><p class="price">£${n}9.00</p></div>`;
  expect(detectPageType(search(link)).pageType).toBe("SERP");
  expect(detectPageType(search(card)).pageType).toBe("PRODUCT_LIST");
});

test("what is nothing else is a document", () => {
  const about = { url: "https://port.example/tides" };
  for (const html of ["", "<h1>Tides</h1><p>High water is at noon.</p>"])
    expect(extract(parsePage(html, about), { pageType: "AUTO" }).pageType).toBe("DOCUMENT");
  const file = parseDocument("# Kettle\n\n£24.90\n\nAdd to cart", { url: "https://shop.example/products/kettle.md" });
  expect(extract(file, { pageType: "AUTO" })).toMatchObject({ pageType: "DOCUMENT", pageTypeConfidence: 1 });
});

test("the type of a domain's pages of the same layout settles a doubt, and does not outweigh a clear page", () => {
  const about = { url: "https://shop.example/kettle" };
  const plain = parsePage('<main class="ware"><h1>Kettle</h1><p class="price">On request</p></main>', about);
  const productsLike = (page) => (type) => (type === "PRODUCT" ? [{ layouts: [{ fingerprint: layoutOf(page) }] }] : []);
  expect(detectPageType(plain).pageType).toBe("DOCUMENT");
  expect(detectPageType(plain, productsLike(plain)).pageType).toBe("PRODUCT");

  const recipe = fixture("recipe/json-ld");
  expect(detectPageType(plain, productsLike(recipe))).toEqual(detectPageType(plain));
  expect(detectPageType(recipe, productsLike(recipe)).pageType).toBe("RECIPE");
});

test("attributes need their type named", () => {
  expect(() => extract(fixture("product/json-ld"), { pageType: "AUTO", attributes: [] })).toThrow("Name it");
});
