import { describe, expect, test } from "vitest";
import { itemsOfType } from "../../../src/engine/page/structured/items-of-type.ts";
import { block, dataOf, times } from "./pages.ts";

test("a page's keys cannot reach prototypes or pass for keywords", () => {
  const [json, microdata] = dataOf(
    `${block('{"__proto__":{"polluted":1},"constructor":2,"@syntax":"RDFA"}')}
    <p itemscope><b itemprop="__proto__ @type">Product</b></p>`,
  );
  expect(JSON.stringify(json)).toBe('{"@syntax":"JSON_LD","__proto__":{"polluted":1},"constructor":2}');
  expect(Object.getPrototypeOf(json)).toBe(Object.prototype);
  expect(JSON.stringify(microdata)).toBe('{"@syntax":"MICRODATA","__proto__":"Product"}');
});

test("NUL and lone surrogates are replaced", () => {
  expect(dataOf(block({ "a\0": "\0 \uD800 😀" }))).toMatchObject([{ "a\uFFFD": "\uFFFD \uFFFD 😀" }]);
});

describe("stays bounded, and keeps a sound neighbour", () => {
  const link = (index: number) => ({ "@id": `urn:${index}` });
  const chain = (length: number, next: (index: number) => unknown) =>
    block(Array.from({ length }, (_, index) => ({ ...link(index), name: "x".repeat(50), next: next(index + 1) })));

  test.each(
    Object.entries({
      "deep objects": block(`${'{"a":'.repeat(50_000)}1${"}".repeat(50_000)}`),
      "deep lists that are cut off": block("[".repeat(100_000)),
      "deep and faulty lists": block(`${"[".repeat(20_000)}1 2${"]".repeat(20_000)}`),
      "a long chain of references": chain(5_000, link),
      "references that double": chain(60, (index) => [link(index), link(index + 1), { also: link(index) }]),
      "quotes without end": block(`{"a":"${'" '.repeat(50_000)}`),
      "a long list": block({ a: Array(300_000).fill(1) }),
      "text inside text": `<div itemscope>${'<div itemprop="a">'.repeat(400)}${"word ".repeat(20_000)}`,
      "every item referring to every property": `${'<p itemscope itemref="all"></p>'.repeat(2_000)}
        <div id="all">${times(2_000, (index) => `<b itemprop="p${index}">${"x".repeat(100)}</b>`)}</div>`,
      "a long base": `<base href="/${"d".repeat(100_000)}/">${block({ image: Array(5_000).fill("./") })}`,
    }),
  )("%s", (_, html) => {
    const data = dataOf(html + block({ "@type": "Product", name: "Arc", offers: { price: 5 } }));
    expect(JSON.stringify(data).length).toBeLessThan(3_000_000);
    expect(itemsOfType(data, "Product")).toMatchObject([{ name: "Arc", offers: { price: 5 } }]);
  });
});

describe("itemsOfType", () => {
  const data = dataOf(
    block([
      { "@type": "WebPage", publisher: { "@id": "urn:o" }, mainEntity: { "@type": "NewsArticle", headline: "Hi" } },
      { "@type": "Bakery", "@id": "urn:o", name: "Crumb", founder: { worksFor: { "@id": "urn:o" } } },
      { "@type": "Product", offers: [1, 2].map((price) => ({ "@type": "Offer", "@id": "urn:same", price })) },
    ]),
  );

  test("finds subtypes and nested items, with their syntax", () => {
    expect(itemsOfType(data, "https://schema.org/Article")).toEqual([
      { "@syntax": "JSON_LD", "@type": "NewsArticle", headline: "Hi" },
    ]);
    expect(itemsOfType(data, "Recipe")).toEqual([]);
  });

  test("gives an item once, however often it is referred to", () => {
    expect(itemsOfType(data, "LocalBusiness")).toMatchObject([{ name: "Crumb" }]);
  });

  test("gives different items that share an id", () => {
    expect(itemsOfType(data, "Offer")).toMatchObject([{ price: 1 }, { price: 2 }]);
  });
});
