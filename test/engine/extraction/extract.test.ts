import { describe, expect, test } from "vitest";
import { attribute, jsonLd, read } from "./pages.ts";

const markup = jsonLd("Product", { name: "Kettle", offers: { price: "30.00", priceCurrency: "GBP" } });
const rated = (ratingValue: unknown) => jsonLd("Product", { name: "Kettle", aggregateRating: { ratingValue } });
const discoveredPrice = attribute("DISCOVERED", "price", ['//*[@class="price"]']);

describe("sources", () => {
  const titles = `<b>Override</b><i>Taught</i><u>Discovered</u><meta property="og:title" content="Preview">`;
  const microdata = `<p itemscope itemtype="https://schema.org/Product"><span itemprop="name">Microdata</span></p>`;
  const all = [
    attribute("DISCOVERED", "title", ["//u"]),
    attribute("TAUGHT", "title", ["//i"]),
    attribute("OVERRIDE", "title", ["//b"]),
  ];

  test.each([
    [markup + microdata, 3, "Override", "OVERRIDE"],
    [markup + microdata, 2, "Taught", "SCHEMA"],
    [markup + microdata, 1, "Kettle", "JSON_LD"],
    [microdata, 1, "Microdata", "MICRODATA"],
    ["", 1, "Discovered", "SCHEMA"],
    ["", 0, "Preview", "OPEN_GRAPH"],
  ])("are taken in order (%#)", (html, count, title, source) => {
    const { values, why } = read(html + titles, all.slice(0, count));
    expect([values.title, why("title")?.source]).toEqual([title, source]);
  });

  test("conflict only if they differ after normalising", () => {
    const preview = `<meta property="og:title" content="KETTLE!"><meta property="product:price:amount" content="31">`;
    const { why } = read(markup + preview);
    expect(why("title")?.conflicts).toEqual([]);
    expect(why("price")).toEqual({
      field: "price",
      row: null,
      status: "VALID",
      confidence: expect.toSatisfy((confidence) => confidence > 0.5 && confidence < 0.9),
      source: "JSON_LD",
      selector: expect.stringMatching(/\.price$/),
      raw: "30.00",
      conflicts: [{ source: "OPEN_GRAPH", value: 31 }],
    });
  });

  test("an override that matches nothing gives null", () => {
    const { values, why } = read(markup, [attribute("OVERRIDE", "price", ["//nothing"])]);
    expect(values.price).toBeNull();
    expect(why("price")).toMatchObject({ status: "MISSING", source: "OVERRIDE", selector: "//nothing" });
  });

  test.each(["TAUGHT", "DISCOVERED"] as const)("a field that a %s selector misses has no source", (origin) => {
    const { why } = read(markup, [attribute(origin, "mpn", ["//nothing"])]);
    expect(why("mpn")).toMatchObject({ status: "MISSING", source: null, selector: "//nothing" });
  });

  test("the first selector with a valid value wins", () => {
    const { values, why } = read("<i>Call us</i><b>£5</b><u>£6</u>", [
      attribute("OVERRIDE", "price", ["//i", "//b", "//u"]),
    ]);
    expect([values.price, why("price")?.selector]).toEqual([5, "//b"]);
  });

  test("a selector that spends its budget costs only its field", () => {
    const runaway =
      "//*[count(//*[count(following::*[count(preceding::*) > count(following::*)]) > 0]) > count(following::*[count(following::*) > 1])][count(following::*[count(following::*[following::*]) > 1]) > 0]";
    const { values, why } = read(markup + "<p>x</p>".repeat(2000), [attribute("OVERRIDE", "brand", [runaway])]);
    expect(values).toMatchObject({ brand: null, price: 30 });
    expect(why("brand")?.problem).toMatch(/budget/i);
  });
});

describe("what a visitor sees", () => {
  test("wins where the markup's price is struck through", () => {
    const { values, why } = read(`${markup}<del>£30.00</del><b class="price">£24.00</b>`, [discoveredPrice]);
    expect(values.price).toBe(24);
    expect(why("price")).toMatchObject({ source: "SCHEMA", conflicts: [{ source: "JSON_LD", value: 30 }] });
  });

  test("brings its own currency", () => {
    const { values } = read(`${markup}<b class="price">€35.00</b>`, [discoveredPrice]);
    expect(values).toMatchObject({ price: 35, currency: "EUR" });
  });

  test("loses where the page shows the markup's price too", () => {
    const { values, why } = read(`${markup}<b>£30.00</b><p>Lid <b class="price">£4.00</b>`, [discoveredPrice]);
    expect(values.price).toBe(30);
    expect(why("price")?.conflicts).toEqual([{ source: "SCHEMA", value: 4 }]);
  });

  test.each([
    ["Delivery", "PAGE", 30],
    ["Standard shipping cost:", "PAGE", 30],
    ["Free delivery", "SCHEMA", 4],
  ])("a discovered selector's amount after %j leaves the price to %s", (caption, source, price) => {
    const html = `<h1>Kettle</h1><b>£30.00</b><p>${caption} <b class="price">£4.00</b></p><button>Add to basket</button>`;
    const { values, why } = read(html, [discoveredPrice]);
    expect([values.price, why("price")?.source]).toEqual([price, source]);
  });
});

describe("scores", () => {
  test.each([
    [4, "VALID", { completeness: 20, validation: 100, composite: 60 }],
    [7, "INVALID", { completeness: 20, validation: 50, composite: 35 }],
    ["1,284", "IMPLAUSIBLE", { completeness: 10, validation: 100, composite: 55 }],
  ])("a rating of %s is %s", (rating, status, score) => {
    const { values, why, qualityScore } = read(rated(rating));
    expect(values.rating).toBe(status === "VALID" ? rating : null);
    expect(why("rating")).toMatchObject({ status, raw: String(rating) });
    expect(qualityScore).toEqual(score);
  });

  test("undecodable text is never valid", () => {
    const { values, why } = read(jsonLd("Product", { name: "Caf\ufffd" }));
    expect([values.title, why("title")?.status]).toEqual([null, "INVALID"]);
  });

  test("a placeholder date is implausible", () => {
    const { why } = read(jsonLd("Article", { datePublished: "1970-01-01T00:00:00Z" }), [], "ARTICLE");
    expect(why("publish_date")?.status).toBe("IMPLAUSIBLE");
  });
});

describe("custom fields", () => {
  test("are read by their type and count in the score", () => {
    const { values, qualityScore } = read("<b>1,200 W</b><a href='/a'>A</a><a href='/b'>B</a>", [
      attribute("OVERRIDE", "watts", ["//b"], { type: "NUMBER" }),
      attribute("TAUGHT", "manuals", ["//a"], { type: "URL_LIST" }),
    ]);
    expect(values).toMatchObject({ watts: 1200, manuals: ["https://example.com/a", "https://example.com/b"] });
    expect(qualityScore.completeness).toBeCloseTo(100 * (2 / 12));
  });

  test.each(["__proto__", "constructor", "toString"])("may be called %s", (name) => {
    const { values } = read(`${markup}<b>plain</b>`, [attribute("OVERRIDE", name, ["//b"], { type: "TEXT_LIST" })]);
    expect(Object.getOwnPropertyDescriptor(values, name)?.value).toEqual(["plain"]);
    expect(Object.getPrototypeOf(values)).toBe(Object.prototype);
  });
});

test("a tag is text where a visitor sees it, and markup in structured data", () => {
  const description = "Ends a line, as &lt;br&gt; does in a web page, and is made of solid brass.";
  const shown = read(`<h1>The &lt;br&gt; key</h1><div class="description">${description}</div>`).values;
  expect(shown.title).toBe("The <br> key");
  expect(shown.description).toContain("as <br> does");
  const stated = read(jsonLd("Product", { name: "The <b>big</b> key", description: "One.<br>Two." })).values;
  expect(stated).toMatchObject({ title: "The big key", description: "One.\nTwo." });
});

test("an author that the byline overrules is a conflict", () => {
  const markup = jsonLd("Article", { headline: "Ferry is late", author: "Courier", publisher: { name: "Courier" } });
  const { values, why } = read(`${markup}<h1>Ferry is late</h1><p class="byline">By Ana Ruiz</p>`, [], "ARTICLE");
  expect(values.author).toBe("Ana Ruiz");
  expect(why("author").conflicts).toEqual([{ source: "JSON_LD", value: "Courier" }]);
});

test("a selected description loses the buttons that close it, and keeps its links", () => {
  const html = `<div id="text"><p>See <a href="/t">our team</a></p><ul><li><a href="/b">Benefits</a></ul>
    <a href="/apply">Apply now</a><button>Save</button></div>`;
  const { values } = read(html, [attribute("OVERRIDE", "description", ["//*[@id='text']"])], "JOB_POSTING");
  expect(values.description).toBe("See our team\n\nBenefits");
});
