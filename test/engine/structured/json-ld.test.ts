import { describe, expect, test } from "vitest";
import { findItems, itemsOf } from "../../../src/engine/page/structured/index.ts";
import { isA, itemsAt, literalAt, literalsAt } from "../../../src/engine/page/structured/item.ts";
import { block, dataOf, pageOf } from "./pages.ts";

const productIn = (html: string) => {
  const [product] = findItems(pageOf(html), "Product");
  if (!product) throw new Error("The page has no product.");
  return product;
};

describe("shapes", () => {
  test("reads several blocks, arrays and nested graphs", () => {
    const html =
      block([{ "@type": "Person" }, null, [{ "@type": "Event" }]]) +
      block("null") +
      block({ "@graph": [{ "@graph": { "@type": "Recipe" } }, { "@type": "WebSite" }] }) +
      `<script type=" Application/LD+JSON; charset=utf-8">{"@type":"Offer"}</script>`;
    expect(
      itemsOf(pageOf(html))
        .flatMap((item) => item.types)
        .join(" "),
    ).toBe("Person Event Recipe WebSite Offer");
  });

  test.each([
    { "@type": ["Thing", "Product"] },
    { "@type": "http://schema.org/Product" },
    { "@type": "https://www.schema.org/product/" },
    { "@type": "schema:Product" },
    { "@type": "Car" },
    { type: "Product" },
    { "@context": { s: "https://schema.org/" }, "@type": "s:Product" },
    { "@context": ["https://schema.org", { x: "https://terms.example/" }], "@type": "Product" },
  ])("knows %j for a product", (json) => {
    expect(findItems(pageOf(block(json)), "Product")).toHaveLength(1);
  });

  test("a subtype is its ancestors, but not the other way round", () => {
    const items = itemsOf(pageOf(block([{ "@type": "Bakery" }, { "@type": "Organization" }])));
    expect(items.map((item) => isA(item, "LocalBusiness"))).toEqual([true, false]);
    expect(items.map((item) => isA(item, "Organization"))).toEqual([true, true]);
  });

  test.each([
    ["Ophthalmology", "LocalBusiness", true],
    ["OnlineMarketplace", "Organization", true],
    ["TVEpisode", "CreativeWork", true],
    ["Church", "Place", true],
    ["UserComments", "Event", false],
  ])("whether %s is a kind of %s", (type, ancestor, isKind) => {
    expect(findItems(pageOf(block({ "@type": type })), ancestor)).toHaveLength(Number(isKind));
  });

  test.each(["https://terms.example/context", { "@vocab": "https://notschema.org/" }, { name: "https://t.example/n" }])(
    "skips the foreign context %j",
    (context) => {
      expect(dataOf(block({ "@context": context, "@type": "Product", name: "Arc" }))).toEqual([]);
    },
  );

  test("reads a property as a string, an object, a list or a typed value", () => {
    const product = productIn(
      block({
        "@type": "Product",
        name: { "@value": "Arc", "@language": "en" },
        image: ["/a.jpg", "", { "@type": "ImageObject", url: "b.jpg" }],
        offers: { "@list": [{ Price: 12.5 }, { price: "13" }] },
      }),
    );
    expect(literalAt(product, "name")?.text).toBe("Arc");
    expect(literalsAt(product, "image").map(({ text }) => text)).toEqual(["https://shop.example/a.jpg"]);
    expect(itemsAt(product, "image")).toHaveLength(1);
    expect(literalsAt(product, "offers", "price")).toMatchObject([
      { text: "12.5", exact: true },
      { text: "13", exact: false },
    ]);
  });

  test.each([
    ["Salt &amp; Pepper&#8217;s", "Salt & Pepper’s"],
    ["Salt &amp;amp; Pepper", "Salt & Pepper"],
    ["&lt;p&gt;1 &amp;lt; 2&lt;/p&gt;", "<p>1 &lt; 2</p>"],
    ["https://shop.example/?a=1&copy=2", "https://shop.example/?a=1&copy=2"],
  ])("decodes %s", (name, expected) => {
    expect(dataOf(block({ name }))).toMatchObject([{ name: expected }]);
  });

  test("sorts breadcrumbs by position", () => {
    const itemListElement = [{ position: "10" }, { position: 2 }, { position: 1 }];
    expect(dataOf(block({ "@type": "BreadcrumbList", itemListElement }))).toMatchObject([
      { itemListElement: itemListElement.toReversed() },
    ]);
  });
});

describe("references", () => {
  test("resolves them across blocks, relative or as strings", () => {
    const product = productIn(
      block({ "@type": "Product", brand: { "@id": "#maker" }, offers: "#offer" }) +
        block({ "@id": "https://shop.example/lamps/arc#maker", name: "Lumen" }) +
        block({ "@id": "#offer", price: 5 }),
    );
    expect(literalAt(product, "brand", "name")?.text).toBe("Lumen");
    expect(literalAt(product, "offers", "price")?.text).toBe("5");
  });

  test("cuts a cycle at a reference", () => {
    const html = block([
      { "@id": "urn:a", "@type": "Person", knows: { "@id": "urn:b" } },
      { "@id": "urn:b", knows: { "@id": "urn:a" } },
    ]);
    expect(dataOf(html)[0]).toEqual({
      "@syntax": "JSON_LD",
      "@type": "Person",
      "@id": "urn:a",
      knows: { "@id": "urn:b", knows: { "@type": "Person", "@id": "urn:a" } },
    });
  });

  test("joins the parts of one item", () => {
    const part = { "@id": "urn:p", "@type": "Product", name: "Arc" };
    expect(dataOf(block({ ...part, sku: "A1" }) + block({ ...part, color: "red" }))).toEqual([
      { "@syntax": "JSON_LD", ...part, sku: "A1", color: "red" },
    ]);
  });

  test("keeps different things apart although they share an id", () => {
    const offers = [10, 20].map((price) => ({ "@id": "urn:p", "@type": "Offer", price }));
    const product = { "@id": "urn:p", "@type": "Product", offers };
    expect(dataOf(block(product))).toEqual([{ "@syntax": "JSON_LD", ...product }]);
  });
});
