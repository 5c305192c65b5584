import { expect, test } from "vitest";
import { stringValue } from "../../src/engine/page/html/text.ts";
import type { Selector } from "../../src/engine/schema/attribute.ts";
import {
  checkSelector,
  type Match,
  runSelector,
  selectorMatcher,
  selectRows,
} from "../../src/engine/selectors/selectors.ts";
import { WorkBudgetError } from "../../src/engine/selectors/xpath/index.ts";
import { pageOf } from "./html/outline.ts";

const page = pageOf(`<script type="application/ld+json">{"@type":"Product","name":"Kettle"}</script>
<h1 class="title big">Blue <b>kettle</b></h1>
<ul><li data-sku=a><a href=/a>A</a><i>1</i><li data-sku=b><a href=/b>B</a><li data-sku=c><p><a href=/c>C</a></ul>
<dl><dt>Size<dd>M<dt>Colour<dd>Blue</dl>`);

const css = (expression: string): Selector => ({ language: "CSS", expression });
const xpath = (expression: string): Selector => ({ language: "XPATH", expression });
const texts = (matches: Match[]) => matches.map((match) => (typeof match === "string" ? match : stringValue(match)));

test.each([
  ["H1.title", ["Blue kettle"]],
  ["h1::text", ["Blue "]],
  ["h1 ::text", ["Blue ", "kettle"]],
  ["h1 > ::text", ["kettle"]],
  ["li > a::attr(href)", ["/a", "/b"]],
  ["ul ::attr('HREF')", ["/a", "/b", "/c"]],
  ["i, b::text, i", ["kettle", "1"]],
  ["li:nth-child(2) a", ["B"]],
  ["li:has(> a):not(:has(i))", ["B"]],
  ["[data-sku]:has(p a), li:has(+ li > p)", ["B", "C"]],
  ["dt:contains(Colour) + dd", ["Blue"]],
  [":root > body > h1 b", ["kettle"]],
  ["table", []],
])("CSS %s", (expression, expected) => {
  expect(texts(runSelector(page, css(expression)))).toEqual(expected);
});

test.each([
  [xpath("i"), [["1"], [], []]],
  [xpath("count(.//a)"), [["1"], ["1"], ["1"]]],
  [css("a::attr(href)"), [["/a"], ["/b"], ["/c"]]],
  [css("li::attr(data-sku)"), [["a"], ["b"], ["c"]]],
  [css("::attr(data-sku)"), [["a"], ["b"], ["c"]]],
  [css("> a"), [["A"], ["B"], []]],
  [css(":scope + li a"), [["B"], ["C"], []]],
  [css("ul a"), [[], [], []]],
])("%j reads each row apart", (selector, expected) => {
  expect(selectRows(page, "//li").map(selectorMatcher(page, selector)).map(texts)).toEqual(expected);
});

test("CSS may leave out a tbody that the source leaves out", () => {
  const tables = pageOf("<table id=a><tr><td>1<table><tr><td>2</table></table><table id=b><tbody><tr><td>3</table>");
  expect(texts(runSelector(tables, css("table > tr > td::text")))).toEqual(["1", "2"]);
  expect(texts(runSelector(tables, css("#a > tr table > tr")))).toEqual(["2"]);
  expect(texts(runSelector(tables, css("tbody > tr > td::text")))).toEqual(["1", "2", "3"]);
});

test("the work budget is ample for :nth-child() in a long list", () => {
  expect(runSelector(pageOf("<li>x</li>".repeat(5000)), css("li:nth-child(odd)"))).toHaveLength(2500);
});

test("rows are elements only", () => {
  expect(selectRows(page, "//h1/node() | //h1/@class").map((row) => row.name)).toEqual(["b"]);
});

test("a data path reads structured data", () => {
  expect(runSelector(page, { language: "DATA_PATH", expression: "Product.name" })).toEqual(["Kettle"]);
});

test.each([
  [css(""), 0, "Expected a CSS selector"],
  [css("a[href"), 6, "Expected a CSS selector"],
  [css("a >"), 3, "after the combinator"],
  [css("a b)"), 3, "Expected a CSS selector"],
  [css("a:shiny"), 1, "Unknown pseudo-class :shiny"],
  [css("a::before"), 1, "Expected ::text or ::attr(name)"],
  [css("a::attr()"), 1, "Expected ::text or ::attr(name)"],
  [css("a::text b"), 1, "to come last"],
  [css(`${":is(".repeat(200)}a${")".repeat(200)}`), 403, "nested more than 100 deep"],
  [xpath("//a["), 4, "Expected an expression"],
  [{ ...xpath("a"), within: "count(//li)" }, 0, "Expected a node-set"],
])("checkSelector finds fault %#", (selector, position, message) => {
  expect(checkSelector(selector)).toMatchObject({ position, message: expect.stringContaining(message) });
});

test("checkSelector passes sound selectors and checks data paths", () => {
  expect(checkSelector({ ...css("> a::text"), within: "//li" })).toBeUndefined();
  expect(checkSelector({ language: "DATA_PATH", expression: "Product..name" })).toBeInstanceOf(Error);
});

test("the work budget ends runaway CSS", () => {
  const deep = pageOf("<div>".repeat(400));
  expect(() => runSelector(deep, css("p div div div div div div"))).toThrow(WorkBudgetError);
});

test("rows share one work budget", () => {
  const wide = pageOf("<p>x</p>".repeat(20_000));
  const cell = selectorMatcher(wide, xpath("count(following::p)"));
  expect(() => selectRows(wide, "//p").map(cell)).toThrow(WorkBudgetError);
});
