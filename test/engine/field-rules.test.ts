import { expect, test } from "vitest";
import { extract, parsePage } from "../../src/engine/index.ts";

const html = `<script type="application/ld+json">{"@type":"Product","name":"Jug","offers":{"price":30,"priceCurrency":"EUR"}}</script>
  <meta property="og:title" content="A fine jug"><h1>Jug</h1><p class="price">€25.00</p><i>7</i><i>700</i><u>${"a".repeat(50_000)}!</u>`;

function read(name, attributes, url = "https://shop.example/größen/jug") {
  const { values, evidence } = extract(parsePage(html, { url }), {
    pageType: "PRODUCT",
    attributes: attributes.map(({ xpaths = [], ...rest }) => ({
      ...{ name, type: "NUMBER", origin: "OVERRIDE", ...rest },
      selectors: xpaths.map((expression) => ({ language: "XPATH", expression })),
    })),
  });
  return [values[name], evidence.find(({ field }) => field === name)?.status];
}

test("a value that breaks a rule is INVALID, and the next selector is tried", () => {
  expect(read("price", [{ xpaths: ["//i[1]"], rules: { min: 10 } }])).toEqual([null, "INVALID"]);
  expect(read("stock", [{ xpaths: ["//i[1]", "//i[2]"], rules: { min: 10, max: 700 } }])).toEqual([700, "VALID"]);
  expect(read("label", [{ type: "TEXT", xpaths: ["//h1"], rules: { minLength: 4 } }])).toEqual([null, "INVALID"]);
  expect(read("label", [{ type: "TEXT", xpaths: ["//h1"], rules: { maxLength: 3, pattern: "^J" } }])).toEqual([
    "Jug",
    "VALID",
  ]);
});

test("a pattern that would backtrack for ever just fails to match", () => {
  expect(read("label", [{ type: "TEXT", xpaths: ["//u"], rules: { pattern: "^(a+)+$" } }])).toEqual([null, "INVALID"]);
});

test("a pinned field takes that source's value or none", () => {
  expect(read("price", [])).toEqual([25, "VALID"]);
  expect(read("price", [{ source: "JSON_LD" }])).toEqual([30, "VALID"]);
  expect(read("title", [{ type: "TEXT", source: "OPEN_GRAPH" }])).toEqual(["A fine jug", "VALID"]);
  expect(read("price", [{ source: "RDFA" }])).toEqual([null, "MISSING"]);
});

test("the longest matching path prefix wins, and with none the attribute is not there", () => {
  const [all, sized] = [{ xpaths: ["//i[1]"] }, { xpaths: ["//i[2]"], pathPrefix: "/größen/" }];
  expect(read("price", [all, sized])).toEqual([700, "VALID"]);
  expect(read("price", [all, sized], "https://shop.example/jug")).toEqual([7, "VALID"]);
  expect(read("price", [sized], "https://shop.example/jug")).toEqual([25, "VALID"]);
  expect(read("stock", [sized], "https://shop.example/jug")).toEqual([undefined, undefined]);
});
