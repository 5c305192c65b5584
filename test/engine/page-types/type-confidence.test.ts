import { expect, test } from "vitest";
import { extract } from "../../../src/engine/extract/extract.ts";
import { parsePage } from "../../../src/engine/page/html/page.ts";

const NEWS = { "@type": "NewsArticle", headline: "Kettles get dearer" };
const POST = { "@type": "Article", headline: "Kettle" };
const JOB = { "@type": "JobPosting", title: "Tinsmith" };
const PRODUCT = { "@type": "Product", name: "Kettle", offers: { "@type": "Offer", price: 20 } };
const LIST = { "@type": "CollectionPage", mainEntity: { "@type": "ItemList", itemListElement: [PRODUCT] } };

function pageOf(items: object[], html = "") {
  const markup = JSON.stringify({ "@context": "https://schema.org", "@graph": items });
  return parsePage(`<script type="application/ld+json">${markup}</script>${html}`, { url: "https://shop.example/a" });
}

test.each([
  ["a news article", "PRODUCT", [NEWS]],
  ["an article", "PRODUCT", [POST]],
  ["a job posting", "PRODUCT", [{ "@type": "WebPage", mainEntity: JOB }]],
  ["a list", "PRODUCT", [LIST]],
  ["a single product", "ARTICLE", [PRODUCT]],
  ["a single product", "PRODUCT_LIST", [PRODUCT]],
] as const)("%s is plainly no %s", (_, pageType, items) => {
  expect(extract(pageOf([...items]), { pageType }).pageTypeConfidence).toBeLessThan(0.5);
});

test.each([
  ["no markup", "PRODUCT", [], "<h1>Kettle</h1>"],
  ["both kinds of markup", "PRODUCT", [NEWS, PRODUCT], "<h1>Kettle</h1>"],
  ["a publishing tool's Article and a price", "PRODUCT", [POST], "<h1>Kettle</h1><p>$20"],
  [
    "an Article and a product's social tags",
    "PRODUCT",
    [POST],
    '<meta property="og:type" content="product"><h1>Kettle</h1>',
  ],
  ["teasers for articles", "PRODUCT", [NEWS, { ...NEWS, headline: "Pans too" }], "<h1>Kettle</h1>"],
  ["a publishing tool's Article", "JOB_POSTING", [POST], ""],
  ["a reviewed product", "ARTICLE", [{ "@type": "Product", name: "Kettle" }], ""],
  ["several products", "PRODUCT_LIST", [PRODUCT, { ...PRODUCT, name: "Pan" }], ""],
  ["a list", "PRODUCT_LIST", [LIST], ""],
] as const)("a page with %s may be a %s", (_, pageType, items, html) => {
  expect(extract(pageOf([...items], html), { pageType }).pageTypeConfidence).toBeGreaterThanOrEqual(0.5);
});

const PROSE = "<p>The harbour board met on a grey morning to settle a question that had divided the town.</p>".repeat(
  4,
);

test.each([
  ["JOB_POSTING", "<h2>Responsibilities</h2>"],
  ["RECIPE", "<h2>Ingredients</h2>"],
  ["EVENT", "<a href='/buy'>Buy tickets</a>"],
] as const)("plain prose is no %s, unless it has %s", (pageType, sign) => {
  const confidenceWith = (html) =>
    extract(pageOf([], `<h1>The pier</h1>${PROSE}${html}`), { pageType }).pageTypeConfidence;
  expect(confidenceWith("")).toBeLessThan(0.5);
  expect(confidenceWith(sign)).toBeGreaterThan(0.9);
});

test("a date or a price under the heading is an event's, but not in an article or a shop", () => {
  const valuesOf = (items, html) =>
    extract(pageOf(items, `<h1>Kettle</h1>${html}${PROSE}`), { pageType: "EVENT" }).values;
  expect(valuesOf([], "<p>4 May 2024</p>").start_date).toBe("2024-05-04");
  expect(valuesOf([POST], "<p>4 May 2024</p>").start_date).toBeNull();
  expect(valuesOf([PRODUCT], "<p class='price'>£20</p>")).toMatchObject({ price: null, currency: null });
});

test("a shop's page without markup is no recipe, though it has a list of numbers", () => {
  const shares = [5, 4, 3, 2, 1].map((stars) => `<li>${stars} star ${4 * stars}%`).join("");
  const offer = "<p class=price>£20.00</p><p>In stock</p><p>SKU: KE-2041</p><button>Add to basket</button>";
  const html = `<h1>Copper Kettle</h1>${offer}<ul>${shares}</ul>${PROSE}`;
  const page = parsePage(html, { url: "https://shop.example/products/copper-kettle" });
  const { values, pageTypeConfidence } = extract(page, { pageType: "RECIPE" });
  expect(pageTypeConfidence).toBeLessThan(0.5);
  expect(values.ingredients).toBeNull();
});

test.each([
  ["markup", [PRODUCT, { "@type": "BreadcrumbList", itemListElement: [{ position: 1, name: "Kitchen" }] }], "/kettle"],
  ["only what it shows", [], "/products/copper-kettle"],
])("a product's page with a trail and suggestions is no list or article, by %s", (_, items, path) => {
  const offer = "<p class=price>£20.00</p><p>In stock</p><p>SKU: KE-2041</p><button>Add to basket</button>";
  const cards = [1, 2, 3].map((at) => `<li><a href="/products/pan-${at}">Pan no. ${at}</a> £1${at}.00`).join("");
  const markup = `<script type="application/ld+json">${JSON.stringify(items)}</script>`;
  const html = `${markup}<h1>Kettle</h1>${offer}${PROSE}<h2>You may also like</h2><ul>${cards}</ul>`;
  const page = parsePage(html, { url: `https://shop.example${path}` });
  for (const pageType of ["PRODUCT_LIST", "ARTICLE"] as const)
    expect(extract(page, { pageType }).pageTypeConfidence).toBeLessThan(0.5);
});

test("a news story without markup is no event, though it has a date and a place", () => {
  const byline = "<p class=byline>By Ann Lee</p><time>4 May 2024, 10:30</time><p class=location>Whitby, England</p>";
  const html = `<body class=single-post><article class=story><h1>The pier</h1>${byline}${PROSE.repeat(8)}</article>`;
  const page = parsePage(html, { url: "https://paper.example/news/2024/05/04/the-pier-will-be-rebuilt-next-year" });
  expect(extract(page, { pageType: "EVENT" }).values.start_date).toBeNull();
});

test("a blog's post with an event's captions is an event", () => {
  const html = `<body class=single-post><article><h1>Jazz night</h1><p>When: 4 May 2027, 7pm</p>${PROSE.repeat(8)}`;
  expect(extract(pageOf([POST], html), { pageType: "EVENT" }).values.start_date).toBe("2027-05-04T19:00:00");
});

test("a product's page is no job or business, though it says how to pay and has a rating", () => {
  const offer = "<p class=price>£20.00</p><p>In stock</p><p>SKU: KE-2041</p><button>Add to basket</button>";
  const page = pageOf([PRODUCT], `<h1>Kettle</h1><p>4.5 out of 5 stars</p>${offer}<p>Pay: later</p>${PROSE}`);
  expect(extract(page, { pageType: "JOB_POSTING" }).pageTypeConfidence).toBeLessThan(0.5);
  expect(extract(page, { pageType: "LOCAL_BUSINESS" }).values).toMatchObject({ title: null, rating: null });
});
