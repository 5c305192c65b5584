import { describe, expect, test } from "vitest";
import { extract, parsePage, teachFrom } from "../../../src/engine/index.ts";
import { suggestSelectors } from "../../../src/engine/learn/pointing.ts";
import { elementAt, elementPathOf } from "../../../src/engine/page/html/element-path.ts";
import { selectNodes } from "../../../src/engine/selectors/xpath/index.ts";
import { productPage, range, ware } from "../../kit/shop.ts";

const pageOf = (html, n = 0) => parsePage(html, { url: `https://shop.example/p/${n}` });

function point(page, xpath, field, { pageType = "PRODUCT", type = "TEXT" } = {}) {
  const element = elementPathOf(selectNodes(page, xpath)[0]);
  const suggestion = suggestSelectors(page, { pageType, field, type, element }, []);
  const readOn = (other) =>
    extract(other, { pageType, attributes: [{ ...suggestion.attribute, origin: "OVERRIDE" }] }).values[field];
  return { ...suggestion, readOn };
}

test("a path of positions leads back to its element, here and as an XPath", () => {
  const page = pageOf("<!-- --><table><tr><td>a<td><svg><g/></svg></table>");
  for (const element of page.elements) {
    expect(elementAt(page, elementPathOf(element))).toBe(element);
    expect(selectNodes(page, elementPathOf(element))).toEqual([element]);
  }
  for (const path of ["", "//td", "/*[0]", "/*[1]/*[9]"]) expect(elementAt(page, path)).toBeUndefined();
});

test("the selectors of an element hold on a page where it has moved", () => {
  const moved = pageOf(
    productPage(3)
      .replace("<main>", "<div>Sale</div><main><p><strong>New</strong></p>")
      .replace("<dl>", "<dl><dt>Size<dd>L"),
  );
  const page = pageOf(productPage(0));
  expect(point(page, "//strong", "price").readOn(moved)).toBe(ware(3).price);
  expect(point(page, "//dd[2]", "code").readOn(moved)).toBe(ware(3).sku);
  expect(point(page, "//del", "was", { type: "NUMBER" }).readOn(moved)).toBe(ware(3).price + 15);
});

test("one item stands for its list, and one cell for its column", () => {
  const tags = (names) =>
    pageOf(
      `<ul class="menu"><li><a>Home</a></ul><ul class="topics">${names.map((name) => `<li><a>${name}</a>`).join("")}</ul>`,
    );
  expect(
    point(tags(["Iron", "Oak"]), "//a[.='Oak']", "tags", { pageType: "ARTICLE" }).readOn(tags(["Tin", "Wool", "Clay"])),
  ).toEqual(["Tin", "Wool", "Clay"]);

  const card = (n) =>
    `<li class="card"><a href="/p/${n}"><h3>${ware(n).title}</h3></a><b class="was">€${n + 90}.50</b> <b class="now">€${n + 1}.25</b>`;
  const list = (from) => pageOf(`<ul>${range(4, from).map(card).join("")}</ul>`);
  const how = { pageType: "PRODUCT_LIST" };
  expect(point(list(0), "(//b[@class='now'])[2]", "price", how).readOn(list(4))).toEqual([5.25, 6.25, 7.25, 8.25]);
  expect(point(list(0), "//h3", "url", how).readOn(list(4))).toEqual(
    range(4, 4).map((n) => `https://shop.example/p/${n}`),
  );
});

test("what cannot be the field's value, or a field's name, is refused", () => {
  const page = pageOf(productPage(0));
  expect(point(page, "//p[@class='stock']", "price")).toMatchObject({
    part: "element",
    problem: expect.stringContaining("In stock"),
  });
  for (const name of ["breadcrumbs", "No name"]) expect(point(page, "//h1", name)).toMatchObject({ part: "field" });
});

describe.each([
  ["three of six rows", [0, 2, 5]],
  ["one row", [2]],
])("a column that is filled in %s keeps the other rows", (_, filled) => {
  const card = (n, brand) =>
    `<li class="card"><a href="/p/${n}"><h3>${ware(n).title}</h3></a>${brand ? `<em class="mk">${brand}</em>` : ""} <b>€${ware(n).price}</b>`;
  const brandsOf = (numbers) => range(6).map((n) => (numbers.includes(n) ? `Maker ${"ABCDEF"[n]}` : null));
  const list = (numbers) =>
    pageOf(
      `<h1>Kitchen</h1><ul>${brandsOf(numbers)
        .map((brand, n) => card(n, brand))
        .join("")}</ul>`,
    );
  const pageType = "PRODUCT_LIST";

  test.each([
    ["pointed at", () => point(list(filled), "//em[.='Maker C']", "brand", { pageType }).attribute],
    [
      "taught",
      () => teachFrom([{ page: list(filled), values: { brand: brandsOf(filled) } }], { pageType }).attributes[0],
    ],
  ])("when it is %s", (_how, learn) => {
    expect(extract(list([1, 4]), { pageType, attributes: [learn()] }).values).toMatchObject({
      brand: brandsOf([1, 4]),
      price: range(6).map((n) => ware(n).price),
    });
  });
});

test.each(["//span[.='60']", "//sup"])("%s of a price in parts stands for the whole", (part) => {
  const page = (units, cents) =>
    pageOf(`<h1>Jug</h1><p class="sp"><span>£</span><span>${units}</span><sup>${cents}</sup></p>`);
  expect(point(page(60, "00"), part, "price").readOn(page(61, 99))).toBe(61.99);
});
