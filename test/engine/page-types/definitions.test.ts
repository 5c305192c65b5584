import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";
import { dataOf, dataShapeOf, PAGE_TYPES, templateOf } from "../../../src/engine/page-types/index.ts";
import { renderReference } from "../../../src/engine/page-types/reference.ts";

test("the reference page is current", async () => {
  await expect(renderReference()).toMatchFileSnapshot("../../../docs/page-types.md");
});

test("page types that share a field name give it the same shape", () => {
  // GraphQL's SameResponseShape: two records may differ, but not in a field that both have.
  const pathsIn = (shape, path) => {
    if (typeof shape === "string") return [[path, shape]];
    if (shape.listOf) return [[path, "list"], ...pathsIn(shape.listOf, `${path}[]`)];
    return [[path, "record"], ...shape.fields.flatMap((field) => pathsIn(field.shape, `${path}.${field.name}`))];
  };
  const paths = PAGE_TYPES.flatMap((pageType) => pathsIn(dataShapeOf(pageType), "data"));
  for (const [path, shape] of paths) expect(shape, path).toBe(paths.find(([other]) => other === path)[1]);
});

test.each(PAGE_TYPES)("an empty %s page has every field of its template, null, and scores 0", (pageType) => {
  const { values, qualityScore } = extract(parsePage("", { url: "https://example.com/" }), { pageType });
  expect(values).toEqual(Object.fromEntries(templateOf(pageType).map(({ name }) => [name, null])));
  expect(qualityScore).toEqual({ completeness: 0, validation: 0, composite: 0 });
  expect(Object.keys(dataOf(pageType, values))).toEqual(dataShapeOf(pageType).fields.map(({ name }) => name));
});

test("typed data has decimals as strings and a missing list as []", () => {
  const data = dataOf("PRODUCT", { price: 1234.5, rating: 4.5, images: null, variants: [{ price: 1e-7 }] });
  expect(data).toMatchObject({
    price: "1234.5",
    rating: 4.5,
    images: [],
    variants: [{ price: "0.0000001", sku: null }],
  });
});

test("typed data turns columns into rows", () => {
  expect(dataOf("SERP", { results: ["A", "B"], result_urls: [null, "https://b.example/"] }).results).toEqual([
    { title: "A", url: null, description: null },
    { title: "B", url: "https://b.example/", description: null },
  ]);
});

test("an unknown page type is named in the error", () => {
  expect(() => templateOf("product" as never)).toThrow(/"product".*PRODUCT, PRODUCT_LIST/);
});
