import { describe, expect, test } from "vitest";
import { findItems } from "../../../src/engine/page/structured/index.ts";
import { literalAt } from "../../../src/engine/page/structured/item.ts";
import { block, dataOf, pageOf } from "./pages.ts";

const product = (inside: string, attributes = "") =>
  `<div itemscope itemtype="https://schema.org/Product" ${attributes}>${inside}</div>`;

describe("microdata", () => {
  test.each([
    ['<meta itemprop="p" content=" 5 ">', "5"],
    ['<a itemprop="p" href="../b">text</a>', "https://shop.example/b"],
    ['<img itemprop="p" src="a.jpg" alt="text">', "https://shop.example/lamps/a.jpg"],
    ['<object itemprop="p" data="/o"></object>', "https://shop.example/o"],
    ['<link itemprop="p" content="InStock">', "InStock"],
    ['<time itemprop="p" datetime="2024-05-01">May Day</time>', "2024-05-01"],
    ['<time itemprop="p">May Day</time>', "May Day"],
    ['<data itemprop="p" value="7">seven</data>', "7"],
    ['<meter itemprop="p" value="4.5">good</meter>', "4.5"],
    ['<span itemprop="p" content="1299.00">$1,299</span>', "1299.00"],
    ['<span itemprop="p" content="">$1,299</span>', "$1,299"],
    ['<div itemprop="p"><p>One<script>x()</script></p><p>Two</p></div>', "One\n\nTwo"],
  ])("takes the value of %s", (html, p) => {
    expect(dataOf(product(html))).toEqual([{ "@syntax": "MICRODATA", "@type": "Product", p }]);
  });

  test("a name on a link is the link's text, and links resolve against base", () => {
    const html = product('<a itemprop="name" href="x">Arc</a><a itemprop="url sameAs" href="x">Arc</a>');
    const url = "https://cdn.example/d/x";
    expect(dataOf(`<base href="https://cdn.example/d/">${html}`)).toMatchObject([{ name: "Arc", url, sameAs: url }]);
  });

  test.each(["itemscope", ""])("a reviewer's name is not the product's (%s)", (itemscope) => {
    const author = `<p itemprop="author" ${itemscope} itemtype="https://schema.org/Person"><b itemprop="name">Ann</b></p>`;
    expect(dataOf(product(`${author}<h1 itemprop="name">Arc</h1>`))).toMatchObject([
      { name: "Arc", author: { "@type": "Person", name: "Ann" } },
    ]);
  });

  test("an item that is no property is top-level wherever it stands", () => {
    const html = product(`<b itemprop="name">Arc</b>${product('<b itemprop="name">Other</b>')}`);
    expect(dataOf(html)).toMatchObject([{ name: "Arc" }, { name: "Other" }]);
  });

  test("itemref adds properties from elsewhere, each once", () => {
    const html = `${product('<b id="own" itemprop="name">Arc</b>', 'itemref="buy own missing buy"')}
      <div id="buy"><p itemprop="offers" itemscope><b itemprop="price">5</b></p><b itemprop="sku">A1</b></div>`;
    expect(dataOf(html)).toEqual([
      { "@syntax": "MICRODATA", "@type": "Product", name: "Arc", offers: { price: "5" }, sku: "A1" },
    ]);
  });

  test("itemref to another item takes its properties only if it is of the same type", () => {
    const html = `${product("", 'itemref="more review"')}${product('<b itemprop="sku">A1</b>', 'id="more"')}
      <p id="review" itemscope itemtype="https://schema.org/Review"><b itemprop="name">Fine</b></p>`;
    expect(dataOf(html)[0]).toEqual({ "@syntax": "MICRODATA", "@type": "Product", sku: "A1" });
  });

  test("items that refer to each other are kept, and the cycle is cut", () => {
    const html = `<p id="a" itemprop="up" itemscope itemid="urn:a" itemref="b"></p>
      <p id="b" itemprop="down" itemscope itemref="a"></p>`;
    expect(dataOf(html)).toEqual([{ "@syntax": "MICRODATA", "@id": "urn:a", down: { up: { "@id": "urn:a" } } }]);
  });

  test("an item without properties stands for its text", () => {
    const items = findItems(pageOf(product('<b itemprop="brand" itemscope>Lumen</b>')), "Product");
    expect(items.map((item) => literalAt(item, "brand"))).toMatchObject([{ exact: false, element: { name: "b" } }]);
    expect(items.map((item) => literalAt(item, "brand")?.text)).toEqual(["Lumen"]);
  });
});

describe("RDFa", () => {
  test("reads nested items, links and attributes", () => {
    const html = `<div vocab="https://schema.org" typeof="Product" resource="#arc">
      <a property="url" rel="nofollow" href="/arc"><b property="name">Arc</b></a>
      <p property="offers" typeof="Offer"><b property="price" content="5.00">$5</b>
        <link property="availability" href="https://schema.org/InStock"></p>
      <time property="releaseDate" datetime="2024-05-01">May Day</time></div>`;
    expect(dataOf(html)).toEqual([
      {
        "@syntax": "RDFA",
        "@type": "Product",
        "@id": "https://shop.example/lamps/arc#arc",
        url: "https://shop.example/arc",
        name: "Arc",
        offers: { "@type": "Offer", price: "5.00", availability: "https://schema.org/InStock" },
        releaseDate: "2024-05-01",
      },
    ]);
  });

  test("expands prefixes, completes a rel, and keeps foreign names whole", () => {
    const html = `<div prefix="s: http://schema.org/" typeof="s:Product foaf:Document">
      <div rel="s:offers"><p typeof="s:Offer"><b property="s:price dc:title unknown:x">5</b></p></div></div>`;
    expect(dataOf(html)).toEqual([
      {
        "@syntax": "RDFA",
        "@type": ["Product", "http://xmlns.com/foaf/0.1/Document"],
        offers: { "@type": "Offer", price: "5", "http://purl.org/dc/terms/title": "5" },
      },
    ]);
  });

  test("copies patterns, even ones that copy themselves", () => {
    const copy = '<link property="rdfa:copy" resource="_:p">';
    const html = `<body vocab="http://schema.org/"><div typeof="Person">${copy}</div>
      <div resource="_:p" typeof="rdfa:Pattern">${copy}<b property="name">Ann</b></div>`;
    expect(dataOf(html)).toEqual([{ "@syntax": "RDFA", "@type": "Person", name: "Ann" }]);
  });

  test("HTML's link types describe nothing", () => {
    expect(dataOf('<html vocab="http://schema.org/"><link rel="https://api.example/ icon" href="/a">')).toEqual([]);
  });
});

test("Open Graph is read under property or name, with repeated keys in order", () => {
  const html = `<meta property="og:image" content="/1.jpg"><meta name="OG:Title" content="Arc">
    <meta property="og:image" name="og:image" content="/2.jpg"><meta property="og:description" content="">
    <meta property="product:price:amount" content="5.00"><meta name="viewport" content="width=1">`;
  expect(dataOf(html)).toEqual([
    {
      "@syntax": "OPEN_GRAPH",
      "@type": "OpenGraph",
      "og:image": ["https://shop.example/1.jpg", "https://shop.example/2.jpg"],
      "og:title": "Arc",
      "product:price:amount": "5.00",
    },
  ]);
});

test("the syntaxes come in one order, whatever the page's", () => {
  const html = `<meta property="og:title" content="Arc"><p typeof="schema:Product"></p>${product("")}
    ${block({ "@type": "Product" })}`;
  expect(dataOf(html)).toMatchObject(["JSON_LD", "MICRODATA", "RDFA", "OPEN_GRAPH"].map((is) => ({ "@syntax": is })));
});
