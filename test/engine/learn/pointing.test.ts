import { describe, expect, test } from "vitest";
import { extract, parsePage, teachFrom } from "../../../src/engine/index.ts";
import { suggestSelectors } from "../../../src/engine/learn/pointing.ts";
import { elementAt, elementPathOf } from "../../../src/engine/page/html/element-path.ts";
import { selectNodes } from "../../../src/engine/selectors/xpath/index.ts";
import { productPage, range, ware } from "../../kit/shop.ts";

const pageOf = (html, n = 0) => parsePage(html, { url: `https://shop.example/p/${n}` });

function point(page, xpath, field, { pageType = "PRODUCT", type = "TEXT", others = [], ...words } = {}) {
  const [node] = selectNodes(page, xpath);
  const pointing = { pageType, field, type, element: elementPathOf(node), text: node.data, ...words };
  const suggestion = suggestSelectors(page, pointing, others);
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

test.each([
  ["<li><strong>Publisher</strong>: X</li>", "//li", "publisher", "X"],
  ["<li><strong>Publisher</strong>: X</li>", "//li/text()", "publisher", "X"],
  ["<li>Verlag: X</li>", "//li/text()", "publisher", "X"],
  ["<li><b>Pages:</b> 12 <b>Publisher:</b> X <b>Year:</b> 2001</li>", "//li/text()[2]", "publisher", "X"],
  ["<p>X<br>June 2009</p>", "//p/text()[1]", "publisher", "X"],
  ["<h2>X <span>(Hardcover)</span></h2>", "//h2/text()", "title", "X"],
  ["<h2>Dune: X</h2>", "//h2/text()", "title", "Dune: X"],
  ["<a>Rare <b>old</b> X</a>", "//b/text()", "title", "Rare old X"],
  ["<p>by X</p>", "//p/text()", "author", "X"],
  ["<p class='g'>X A-</p>", "//p/text()", "grade", "X A-"],
])("in %s a click on %s gives the %s without what surrounds it", (html, xpath, field, value) => {
  const [page, other, unseen] = ["Dutton Books", "Faber", "Little Brown"].map((name, n) =>
    pageOf(html.replace("X", name), n),
  );
  expect(point(page, xpath, field, { others: [other] }).readOn(unseen)).toBe(value.replace("X", "Little Brown"));
});

test("a cover is the picture and not its link, by a selector that holds nothing of this book", () => {
  const book = (name, n) =>
    pageOf(
      `<title>${name} | Books</title><div class="c9x7"><a href="/zoom"><img name="${name}" src="/${n}.jpg"></a></div><img src="/logo.png">`,
      n,
    );
  const { readOn } = point(book("Emma", 0), "//img", "cover", { type: "URL", others: [book("Dracula", 1)] });
  expect(readOn(book("Ulysses", 2))).toBe("https://shop.example/2.jpg");
});

test("a new field that is clicked in a row is a column, and its cells are not their neighbours", () => {
  const authors = ["Ann Lee", "Bo Ek", null, "Cy Roe", "Di Fox"];
  const nameOf = (author) => (author === "Cy Roe" ? `<a href="/cy">${author}</a>` : `<span>${author}</span>`);
  const card = (author, n) =>
    `<li class="card"><a href="/p/${n}"><h3>${ware(n).title}</h3></a>
     <p>${author ? `<span>by</span> ${nameOf(author)}` : ""}</p><b>€${ware(n).price}</b>`;
  const page = pageOf(`<h1>Books</h1><ul>${authors.map(card).join("")}</ul>`);
  for (const name of ["//span[.='Bo Ek']/text()", "//a[.='Cy Roe']/text()", "//span[.='Bo Ek']"])
    expect(point(page, name, "author", { pageType: "PRODUCT_LIST" }).readOn(page)).toEqual(authors);
});

test("a click on a list's own titles also reads the other design that the site's pages have", () => {
  const titles = (from) => range(6, from).map((n) => ware(n).title);
  const list = (from, [box, card, name]) =>
    pageOf(
      `<h1>Kitchen</h1><${box}>${range(6, from)
        .map((n) => `<${card}><a class="${name}" href="/p/${n}">${ware(n).title}</a> <b>€${ware(n).price}</b>`)
        .join("")}`,
      from,
    );
  const [before, after] = [
    ['ul id="goods"', 'li class="good"', "name"],
    ['ol id="shelf"', 'li class="tile"', "caption"],
  ];
  const others = [list(6, before), list(12, after)];
  const { readOn } = point(list(0, before), "(//li/a)[2]", "title", { pageType: "PRODUCT_LIST", others });
  expect([readOn(list(18, before)), readOn(list(24, after))]).toEqual([titles(18), titles(24)]);
});

test("a click on one search result reads each of those that come in a group, with its own link", () => {
  const hit = (n) =>
    `<div><a href="https://site${n}.example/"><h3 class="hit">${ware(n).title}</h3></a><p>All about the ${ware(n).title}, its care and its history.</p></div>`;
  const serp = (groups) =>
    pageOf(
      `<form><input name="q" value="kettle"></form><div id="found">${groups.map((group) => `<div class="box">${group.map(hit).join("")}</div>`).join("")}</div>`,
    );
  const grouped = serp([[5, 6], [7], [8, 9, 10], [11]]);
  const others = [serp([[12], [13, 14], [15], [16]])];
  const { attribute } = point(serp(range(5).map((n) => [n])), "(//h3)[2]", "results", { pageType: "SERP", others });
  expect(
    extract(grouped, { pageType: "SERP", attributes: [{ ...attribute, origin: "OVERRIDE" }] }).values,
  ).toMatchObject({
    results: range(7, 5).map((n) => ware(n).title),
    result_urls: range(7, 5).map((n) => `https://site${n}.example/`),
  });
});

test("a click on the page's own price also reads a reduced one, and a click on another price does not", () => {
  const page = (n, price, trade = "") =>
    pageOf(
      `<title>${ware(n).title}</title><h1>${ware(n).title}</h1><p>${price}</p><button>Add to basket</button>${trade}`,
      n,
    );
  const reduced = (n) => page(n, `<del>£90.00</del> <ins class="sale-price">£${n}4.00</ins>`);
  const regular = page(0, '<b class="price-regular">£30.00</b>', '<footer><i class="trade">£11.00</i></footer>');
  expect(point(regular, "//b", "price", { others: [reduced(1)] }).readOn(reduced(2))).toBe(24);
  expect(point(regular, "//i", "price", { others: [reduced(1)] }).readOn(reduced(2))).toBeNull();
});

describe("of a line that states several things", () => {
  const [page, ...rest] = [
    "Vintage (June 23, 2009)",
    "Knopf; First edition (May 25, 2010)",
    "Fen & Moor (May 19, 2009)",
    "Faber (Audio); 2nd edition (July 1, 2001)",
    "Little & Brown; Revised edition (March 3, 1999)",
  ].map((line, n) => pageOf(`<h1>${ware(n).title}</h1><ul><li><b>Publisher:</b> ${line}</li></ul>`, n));
  const [others, unseen] = [rest.slice(0, 3), rest[3]];

  test.each([
    ["publisher", { word: "Vintage" }, "Little & Brown"],
    ["issued", { word: "June" }, "March 3, 1999"],
    ["issued", { selection: "June 23, 2009" }, "March 3, 1999"],
    ["publisher", { word: "June" }, "Little & Brown; Revised edition (March 3, 1999)"],
    ["publisher", {}, "Little & Brown; Revised edition (March 3, 1999)"],
  ])("the %s is the part at %j", (field, words, value) => {
    expect(point(page, "//li/text()", field, { others, ...words }).readOn(unseen)).toBe(value);
  });

  test("a title stays whole, and so does a line that has parts on one page only", () => {
    const [own, ...more] = ["Dune (Book 1)", "Emma", "Kim", "Ada (Part 2)"].map((text, n) =>
      pageOf(`<h1>${text}</h1>`, n),
    );
    expect(point(own, "//h1/text()", "series", { others: more, word: "Dune" }).readOn(own)).toBe("Dune (Book 1)");
    expect(point(own, "//h1/text()", "title", { others: [more[2]], word: "Dune" }).readOn(own)).toBe("Dune (Book 1)");
  });
});

test("a value that is clicked in one page's own prose is read where every page names it", () => {
  const job = (firm, n, prose = "") => pageOf(`<h1>Cook</h1><dl><dt>Company<dd>${firm}</dl><div>${prose}</div>`, n);
  const others = [job("Elm Inn", 1), job("Oak Hall", 2)];
  const page = job("Ash Grill", 0, "<p><b>Ash Grill</b></p>");
  expect(point(page, "//b/text()", "company", { others, pageType: "JOB_POSTING" }).readOn(job("Yew Bar", 3))).toBe(
    "Yew Bar",
  );
});

test("a name is learnt although the other pages are variants of the same item", () => {
  const page = (name, n) => pageOf(`<h1><span class="make">${name}</span> <span>Trim ${n}</span></h1>`, n);
  const others = [1, 2].map((n) => page("Accent", n));
  expect(point(page("Accent", 0), "//span/text()", "title", { others }).readOn(page("Versa", 3))).toBe("Versa");
});

test.each([
  ["Visit the X store", "X"],
  ["Besuchen Sie den X-Store", "X"],
  ["University of X", "University of X"],
])("a click on the name in %s gives %s", (line, value) => {
  const [page, other, unseen] = ["Tefal", "Le Creuset", "Old Oak"].map((name, n) =>
    pageOf(`<a id="by">${line.replace("X", name)}</a>`, n),
  );
  expect(point(page, "//a/text()", "maker", { others: [other], word: "Tefal" }).readOn(unseen)).toBe(
    value.replace("X", "Old Oak"),
  );
});

test("a click on the brand that the page states leaves out the words beside it", () => {
  const [page, other, unseen] = ["Tefal", "Le Creuset", "Old Oak"].map((brand, n) => {
    const markup = JSON.stringify({
      "@type": "Product",
      name: ware(n).title,
      brand,
      offers: { price: 9, priceCurrency: "EUR" },
    });
    return pageOf(
      `<script type="application/ld+json">${markup}</script><h1>${ware(n).title}</h1><a class="more">More from ${brand}</a>`,
      n,
    );
  });
  expect(point(page, "//a/text()", "brand", { others: [other], word: "Tefal" }).readOn(unseen)).toBe("Old Oak");
});

test.each([1, 2, 3])("a click on part %i of a text with a number between comments takes the number", (part) => {
  const pageWith = (grams) => pageOf(`<h1>Kettle</h1><p>Weight <!-- -->${grams}<!-- --> g</p>`);
  expect(point(pageWith(900), `//p/text()[${part}]`, "weight", { type: "NUMBER" }).readOn(pageWith(750))).toBe(750);
});

test.each(["", "<i></i>", "<b>New</b><br>"])(
  "a click after a caption and a comment takes the value alone: %j",
  (lead) => {
    const pageWith = (colour) => pageOf(`<h1>Kettle</h1><p>${lead}Colour: <!-- -->${colour}</p>`);
    expect(point(pageWith("Red"), "//p/text()[2]", "colour").readOn(pageWith("Blue"))).toBe("Blue");
  },
);
