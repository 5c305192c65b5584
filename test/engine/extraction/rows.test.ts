import { expect, test } from "vitest";
import { attribute, jsonLd, read } from "./pages.ts";

const grid = `<ul>
  <li><h3>Kettle</h3><b>£30</b><i>7</i><u>new</u></li>
  <li><h3>Mug</h3><i>8</i></li>
  <li><h3>Pan</h3><b>£12</b><i>4</i></li>
</ul>`;
const column = (name: string, xpath: string) => attribute("OVERRIDE", name, [xpath], { within: "//li" });
const listOf = (...names: string[]) =>
  jsonLd("ItemList", { itemListElement: names.map((name) => ({ "@type": "Product", name, sku: `${name}-1` })) });

test("a missing cell is a null in its place, with evidence of its own", () => {
  const { values, why } = read(grid, [column("title", "h3"), column("price", "b")], "PRODUCT_LIST");
  expect(values).toMatchObject({ price: [30, null, 12], currency: ["GBP", null, "GBP"], sku: [null, null, null] });
  expect([0, 1, 2].map((row) => why("price", row)?.status)).toEqual(["VALID", "MISSING", "VALID"]);
  expect(why("price", 2)).toMatchObject({ raw: "£12", selector: "b", source: "OVERRIDE" });
});

test("a column is judged by most of its filled cells", () => {
  const { values, why, qualityScore } = read(grid, [column("title", "h3"), column("rating", "i")], "PRODUCT_LIST");
  expect(values.rating).toEqual([null, null, 4]);
  expect(why("rating")?.status).toBe("INVALID");
  expect(qualityScore).toMatchObject({ completeness: 40, validation: 75 });
});

test("a column without `within` falls into the rows that hold its matches", () => {
  const { values } = read(grid, [attribute("OVERRIDE", "price", ["//b"]), column("title", "h3")], "PRODUCT_LIST");
  expect(values).toMatchObject({ title: ["Kettle", "Mug", "Pan"], price: [30, null, 12] });
});

test("markup in another order, or with fewer rows, joins by name", () => {
  const title = attribute("DISCOVERED", "title", ["h3"], { within: "//li" });
  const { values } = read(listOf("Pan", "Kettle") + grid, [title], "PRODUCT_LIST");
  expect(values).toMatchObject({ title: ["Kettle", "Mug", "Pan"], sku: ["Kettle-1", null, "Pan-1"] });
});

test("an override of one column keeps the markup's others", () => {
  const { values } = read(listOf("Kettle", "Mug", "Pan") + grid, [column("price", "b")], "PRODUCT_LIST");
  expect(values).toMatchObject({ title: ["Kettle", "Mug", "Pan"], price: [30, null, 12] });
});

test("markup about other rows is not paired with them by position", () => {
  const { values } = read(listOf("Fork", "Knife", "Spoon") + grid, [column("price", "b")], "PRODUCT_LIST");
  expect(values).toMatchObject({ sku: [null, null, null], price: [30, null, 12] });
});

test("an override that matches nothing empties its column", () => {
  const nowhere = attribute("OVERRIDE", "sku", ["b"], { within: "//table" });
  expect(read(listOf("Kettle", "Mug"), [nowhere], "PRODUCT_LIST").values.sku).toEqual([null, null]);
});

test.each(["PRODUCT", "PRODUCT_LIST"] as const)("a custom column is aligned on a %s page", (pageType) => {
  const { values } = read(grid, [column("title", "h3"), column("badge", "u")], pageType);
  expect(values.badge).toEqual(["new", null, null]);
});
