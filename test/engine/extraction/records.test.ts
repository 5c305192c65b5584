import { describe, expect, test } from "vitest";
import { checkAttributes } from "../../../src/engine/extract/attribute-check.ts";
import { extract, teachFrom } from "../../../src/engine/index.ts";
import { range } from "../../kit/shop.ts";
import { siteOf } from "../learn/shop.ts";
import { jsonLd, pageOf, read } from "./pages.ts";

const REVIEWS = [
  { author: "Ann", text: "Boils fast and looks good." },
  { author: "Bob", text: null },
  { author: "Cy", text: "The lid rattles a little." },
];
const tag = (name, className, text) => (text ? `<${name} class="${className}">${text}</${name}>` : "");
const listOf = (reviews, [box, author, text] = ["review", "author", "review-body"]) =>
  `<h1>Kettle</h1><div>${reviews.map((one) => tag("div", box, tag("b", author, one.author) + tag("p", text, one.text))).join("")}</div>`;
const STATED = jsonLd("Product", {
  name: "Kettle",
  review: REVIEWS.map(({ author, text }) => ({
    "@type": "Review",
    author: { "@type": "Person", name: author },
    ...(text && { reviewBody: text }),
  })),
});
const state = (json) => `<script id="state" type="application/json">${JSON.stringify(json)}</script>`;
const STATE = state({ reviews: REVIEWS.map(({ author, text }) => ({ author, ...(text && { text }) })) });

const THREAD = [
  { author: "Ann", replies: [{ author: "Dee" }, { author: "Eve" }] },
  { author: "Bob", replies: null },
  { author: "Cy", replies: [{ author: "Flo" }] },
];
const threadOf = (posts) =>
  `<h1>Limescale</h1><div>${posts
    .map(({ author, replies }) => {
      const inner = (replies ?? []).map((reply) => tag("li", "reply", tag("i", "author", reply.author)));
      return tag("div", "post", `${tag("b", "author", author)}<ul>${inner.join("")}</ul>`);
    })
    .join("")}</div>`;

function selected(name, language, within, expression, more = {}) {
  return { name, type: "TEXT", origin: "OVERRIDE", selectors: [{ language, within, expression }], ...more };
}

describe("selected records", () => {
  test.each([
    ["XPATH", "//div[@class='review']", "b", "p", listOf(REVIEWS)],
    ["CSS", "div.review", ".author", "p", listOf(REVIEWS)],
    ["XPATH", "div.review", "b", "p", listOf(REVIEWS)],
    ["DATA_PATH", "Product.review", "author.name", "reviewBody", STATED],
    ["DATA_PATH", "state.reviews", "author", "text", STATE],
  ])("by %s within %s have a null for a missing cell", (language, within, author, text, html) => {
    const { values, why } = read(html, [
      selected("reviews.author", language, within, author),
      selected("reviews.text", language, within, text),
    ]);
    expect(values.reviews).toEqual(REVIEWS);
    expect(why("reviews")).toMatchObject({ status: "VALID", source: "OVERRIDE", confidence: 1 });
    expect(range(3).map((row) => why("reviews.text", row).status)).toEqual(["VALID", "MISSING", "VALID"]);
  });

  test.each([
    ["Product.review.reviewBody", STATED],
    ["state.reviews.text", STATE],
  ])("a list from %s keeps the place of a record that lacks the value", (path, html) => {
    const { values } = read(html, [selected("texts", "DATA_PATH", undefined, path, { type: "TEXT_LIST" })]);
    expect(values.texts).toEqual(REVIEWS.map(({ text }) => text));
  });

  test.each([
    ["CSS", ".post", "b", ".reply", "i", threadOf(THREAD)],
    ["DATA_PATH", "state.posts", "author", "state.posts.replies", "author", state({ posts: THREAD })],
  ])("inside records go to their own, by %s", (language, posts, author, replies, replier, html) => {
    const { values, why } = read(html, [
      selected("posts.author", language, posts, author),
      selected("posts.replies.author", language, replies, replier),
    ]);
    expect(values.posts).toEqual(THREAD);
    expect(why("posts.replies.author", 2).raw).toBe("Flo");
  });

  test("keep to their rules, and replace a built-in field's", () => {
    const html = `${jsonLd("Product", { name: "Kettle", offers: ["A", "B"].map((sku) => ({ sku, price: 5 })) })}<p>K-1</p><p>none</p>`;
    const attributes = [selected("variants.sku", "CSS", "p", "::text", { rules: { pattern: "^K-" } })];
    expect(read(html, attributes).values.variants.map(({ sku }) => sku)).toEqual(["K-1"]);
  });

  test.each([
    ["reviews.author", undefined, "within"],
    ["reviews.author", "div[", "within"],
    ["title.author", "li", "name"],
    ["a.b.c.d", "li", "name"],
    ["variants", "li", "type"],
  ])("%s within %s is refused", (name, within, part) => {
    expect(checkAttributes([selected(name, "CSS", within, "b")], "PRODUCT")).toMatchObject([{ part }]);
  });
});

describe("declared records", () => {
  const field = (name, kind = "TEXT", description = "") => ({ name, kind, description });
  const records = (name, ...fields) => ({ name, kind: "RECORDS", fields });
  const found = (declared, html) =>
    extract(pageOf(html), { pageType: { name: "Page", fields: [declared] } }).values[declared.name];
  const reviews = records("reviews", field("author"), field("text", "LONG_TEXT", "The text or body."));
  const rates = records("rates", field("country"), field("population", "INTEGER"), field("link", "URL"));

  test.each([
    ["named elements", listOf(REVIEWS)],
    [
      "the children of a named box",
      `<section class="reviews">${listOf(REVIEWS, ["x1", "author", "text"]).replace(/^.*?<div>/, "")}</section>`,
    ],
    ["markup", STATED],
    ["the page, where markup has only some", jsonLd("Review", { author: "Ann", reviewBody: "Good" }) + listOf(REVIEWS)],
  ])("are found in %s", (_name, html) => {
    expect(found(reviews, html)).toEqual(REVIEWS);
  });

  test("are found in a table by its headings, without its total", () => {
    const html = `<table><tr><th>Rank<th>Population<th>Country<th>Link
      <tr><td>1<td>5,400<td>Arvia<td><a href="/a">more</a><tr><td colspan=4>Islands
      <tr><td>2<td><td>Belmar<td><tfoot><tr><td><td>5,400<td>Total<td></table>`;
    expect(found(rates, html)).toEqual([
      { country: "Arvia", population: 5400, link: "https://example.com/a" },
      { country: "Belmar", population: null, link: null },
    ]);
  });

  test.each(["Country", ""])("are found in a table's columns, with %j in its corner", (corner) => {
    const html = `<table><tr><th>${corner}<th>Arvia<th>Belmar<tr><th>Area<td>12<td>7<tr><th>Population<td>5,400<td>300</table>`;
    expect(found(rates, html)).toEqual([
      { country: "Arvia", population: 5400, link: null },
      { country: "Belmar", population: 300, link: null },
    ]);
  });

  test("are found inside records", () => {
    expect(found(records("posts", field("author"), records("replies", field("author"))), threadOf(THREAD))).toEqual(
      THREAD,
    );
  });

  test.each([
    ["other headings", rates, "<table><tr><th>Town<th>Height<tr><td>Arvia<td>5<tr><td>Belmar<td>6</table>"],
    [
      "two columns of one name",
      rates,
      "<table><tr><th>Country<th>Population (1990)<th>Population (2020)<tr><td>Arvia<td>5<td>6</table>",
    ],
    ["elements of other names", reviews, listOf(REVIEWS, ["teaser", "author", "text"])],
    ["cells of other names", reviews, listOf(REVIEWS, ["review", "x1", "x2"])],
  ])("are null with %s", (_name, declared, html) => {
    expect(found(declared, html)).toBeNull();
  });
});

describe("taught records", () => {
  const NAMES = ["x1", "x2", "x3"];
  const OTHERS = ["Dee", "Eve", "Flo", "Gus"].map((author, at) => ({
    author,
    text: at === 0 ? null : `Pours ${at} cups well.`,
  }));
  const menu = "<ul><li><b>Home</b><li><b>Help</b></ul>";
  const readWith = (html, values, other, pageType = "PRODUCT") => {
    const { attributes, unlearnt } = teachFrom([{ page: pageOf(html), values }], { pageType });
    expect(unlearnt).toEqual([]);
    return extract(pageOf(other), { pageType, attributes }).values;
  };

  test.each([[[0]], [[2]], [[0, 1]], [[0, 2]], [[0, 1, 2]]])("%j of a page find the rest", (given) => {
    const values = { reviews: given.map((at) => REVIEWS[at]) };
    expect(readWith(menu + listOf(REVIEWS, NAMES), values, menu + listOf(OTHERS, NAMES)).reviews).toEqual(OTHERS);
  });

  test("one row of a striped table finds the others", () => {
    const tableOf = (rows) =>
      `<table><tr><th>Who<th>Says${rows.map(({ author, text }, at) => `<tr class="${at % 2 ? "even" : "odd"}"><td>${author}<td>${text ?? ""}`).join("")}</table>`;
    expect(readWith(tableOf(REVIEWS), { reviews: [REVIEWS[0]] }, tableOf(OTHERS)).reviews).toEqual(OTHERS);
  });

  test("may hold records and lists", () => {
    const other = THREAD.toReversed();
    expect(readWith(threadOf(THREAD), { posts: [THREAD[0]] }, threadOf(other)).posts).toEqual(other);
    const listed = other.map(({ author, replies }) => ({ author, names: replies?.map((one) => one.author) ?? null }));
    const posts = [{ author: "Ann", names: ["Dee", "Eve"] }];
    expect(readWith(threadOf(THREAD), { posts }, threadOf(other)).posts).toEqual(listed);
  });

  test("of a list page are given back as its columns", () => {
    const results = [{ title: "Ann", description: REVIEWS[0].text }];
    expect(readWith(listOf(REVIEWS, NAMES), { results }, listOf(OTHERS, NAMES), "SERP")).toMatchObject({
      results: OTHERS.map(({ author }) => author),
      result_descriptions: OTHERS.map(({ text }) => text),
    });
  });

  test("are healed after a redesign, beside other records", () => {
    const on = (page) =>
      range(3 + (page % 3)).map((at) => ({
        author: `${OTHERS[(page + at) % 4].author} ${"HJKLMNPQ"[page % 8]}${"aeiou"[at]}ll`,
        text: `It has boiled ${page * 7 + at} pots of water for us.`,
      }));
    const pages = (count, names) =>
      range(count).map((page) =>
        pageOf(listOf(on(page), names) + threadOf(THREAD).replace(/<h1>.*<\/h1>/, ""), `/kettle/${page}`),
      );
    const site = siteOf(
      pages(2, NAMES),
      range(2).map((page) => ({ reviews: on(page).slice(0, 1), posts: [{ author: "Ann" }] })),
    );
    site.visit(pages(8, NAMES));
    const redesigned = pages(9, ["y1", "y2", "y3"]);
    expect(site.visit(redesigned.slice(0, 8)).driftingFields).toContain("reviews.author");
    expect(site.heal()).toMatchObject({ isBetter: true, unrepaired: [] });
    expect(site.values(redesigned[8])).toMatchObject({
      reviews: on(8),
      posts: THREAD.map(({ author }) => ({ author })),
    });
  });
});
