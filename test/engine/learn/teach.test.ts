import { describe, expect, test } from "vitest";
import { extract, type PageType, teachFrom, type Values } from "../../../src/engine/index.ts";
import { jsonLd, pageOf } from "../extraction/pages.ts";

function teach(examples: [string, Values][], pageType: PageType = "PRODUCT", more = {}) {
  const given = examples.map(([html, values], at) => ({ page: pageOf(html, `/example-${at}`), values }));
  const { attributes, unlearnt } = teachFrom(given, { pageType, ...more });
  const selectors = (name: string) => attributes.find((one) => one.name === name)?.selectors ?? [];
  const on = (html: string) => extract(pageOf(html), { pageType, attributes });
  /** What the taught selectors read, with no help from the page's own sources. */
  const read = (html: string, name: string) => {
    const { values, evidence } = on(html);
    return evidence.find(({ field }) => field === name)?.source === "SCHEMA" ? values[name] : null;
  };
  return { attributes, unlearnt, selectors, on, read };
}

test.each([
  ["price", "<p class=now>€ ~</p>", "19,99", 19.99, "1.204,50", 1204.5],
  ["price", "<p class=now>$~</p>", "19.99", "$19.99", "7.00", 7],
  ["price", "<p>List: $99.00 Yours: $~</p>", "19.99", 19.99, "7.00", 7],
  ["isbn", "<li>Pages: 12</li><li>ISBN-13: ~</li>", "9780000000002", "9780000000002", "9781111111113", "9781111111113"],
  ["press", "<p>Publisher: ~ (May 2009)</p>", "Fen &amp; Co.", "Fen & Co.", "Moor Books", "Moor Books"],
  ["press", "<td><b>Format:</b> Cloth<br><b>Press:</b>&nbsp;~<br>In print</td>", "Fen", "Fen", "Moor", "Moor"],
  ["town", "<p class=facts>Full time | Days | ~ | Apply</p>", "Leeds", "Leeds", "York", "York"],
  ["model", "<title>~ - Shop</title>", "Zoom Five", "Zoom Five", "Wide Two", "Wide Two"],
  ["level", "<p>—</p><p class=level>~</p>", "★★", "★★", "★", "★"],
  ["press", "<li><b>Press</b>: ~;</li>", "Fen", "Fen", "Moor", "Moor"],
  ["colour", '<div id=swatch data-colour="~"></div>', "Teal", "Teal", "Rust", "Rust"],
  ["made", "<p class=made>Made on ~ by hand</p>", "3 May 2021", "2021-05-03", "9 June 2022", "2022-06-09"],
  ["made", "<p class=made>~</p>", "4 May 2021", "2021-05-03T22:00:00Z", "9 June 2022", "2022-06-09"],
  [
    "manual",
    '<a class=manual href="~">Manual</a>',
    "/a.pdf",
    "https://example.com/a.pdf",
    "/b.pdf",
    "https://example.com/b.pdf",
  ],
  ["depot", '<script>window.state = {"item":{"depot":"~"}}</script>', "North", "North", "South", "South"],
  ["finish", jsonLd("Product", { color: "~" }), "Matt", "Matt", "Gloss", "Gloss"],
  [
    "maker",
    "<table><tr><td><font size=4>~</font></td><td><font size=2>Hi</font></table>",
    "Fen",
    "Fen",
    "Moor",
    "Moor",
  ],
])("finds %s in %s", (name, template, shown, given, next, expected) => {
  const { unlearnt, read } = teach([[template.replace("~", shown), { [name]: given }]]);
  expect(unlearnt).toEqual([]);
  expect(read(template.replace("~", next), name)).toBe(expected);
});

test("cuts at a word only once two examples show that it is the template's", () => {
  const one = teach([["<p class=press>Fen (May 2009)</p>", { press: "Fen" }]]);
  expect(one.read("<p class=press>Moor (June 2011)</p>", "press")).toBe("Moor");
  const two = teach(["Zoom", "Wide"].map((model) => [`<title>${model} - Shop</title>`, { model }]));
  expect(two.read("<title>Tele - Black - Shop</title>", "model")).toBe("Tele - Black");
});

test("takes the named element and not a heading around it, which may hold more", () => {
  const page = (name: string, more = "") => `<h1 id="title"><span id="itemTitle">${name}</span> <i>${more}</i></h1>`;
  expect(teach([[page("Oak Desk"), { title: "Oak Desk" }]]).read(page("Elm Stool", "Used"), "title")).toBe("Elm Stool");
});

test("steps over the elements that lxml builds differently", () => {
  const html = '<div id="photo"><picture><source srcset="/a.webp"><img src="/a.jpg"></picture></div>';
  const { selectors } = teach([[html, { photo: "https://example.com/a.jpg" }]]);
  expect(selectors("photo")[0]?.expression).toBe('//div[@id="photo"]//img/@src');
});

test("a name may hold the name of the site's script, but not an item's number", () => {
  const html = (id: number, code: string) => `<p id="code-${id}" class="product-code">${code}</p><p>Other</p>`;
  const page = pageOf(html(10293, "AB-1"), "/product.asp?id=10293");
  const [code] = teachFrom([{ page, values: { code: "AB-1" } }], { pageType: "PRODUCT" }).attributes;
  expect(code.selectors.map(({ expression }) => expression)).toEqual(['//p[@class="product-code"]']);
});

test("resolves a repeat by what the examples agree on", () => {
  const page = (fee: number, due: number) => `<b class="price">$${fee}.00</b><i class="due">$${due}.00</i>`;
  const { read } = teach([
    [page(5, 5), { price: 5 }],
    [page(5, 8), { price: 8 }],
  ]);
  expect(read(page(5, 30), "price")).toBe(30);
});

test("other pages show which of two places is the template's", () => {
  const page = (name: string) => `<p class="title">Oak Desk</p><p class="what">${name}</p>`;
  const others = [pageOf(page("Elm Stool"), "/other")];
  const { read } = teach([[page("Oak Desk"), { title: "Oak Desk" }]], "PRODUCT", { others });
  expect(read(page("Ash Shelf"), "title")).toBe("Ash Shelf");
});

test("an optional row of a table shifts nothing, and gives null where it is missing", () => {
  const page = (rows: object) =>
    `<table class="specs">${Object.entries(rows)
      .map(([name, value]) => `<tr><td>${name}:</td><td>${value}</td></tr>`)
      .join("")}</table>`;
  const { read } = teach([
    [page({ Pages: 90, Imprint: "Fen" }), { imprint: "Fen" }],
    [page({ Pages: 12, Imprint: "Moor" }), { imprint: "Moor" }],
  ]);
  expect(read(page({ Series: "Tales", Pages: 30, Imprint: "Heath" }), "imprint")).toBe("Heath");
  expect(read(page({ Pages: 30, Series: "Tales" }), "imprint")).toBeNull();
});

test("reads the sale price first, and the regular one where there is no sale", () => {
  const page = (regular: number, sale?: number) =>
    `<div><span class="regular">$${regular}.00</span></div>${sale ? `<p><em class="deal">$${sale}.00</em></p>` : ""}`;
  const { read } = teach([
    [page(20), { price: 20 }],
    [page(30, 25), { price: 25 }],
  ]);
  expect([read(page(50, 40), "price"), read(page(60), "price")]).toEqual([40, 60]);
});

test("null keeps a selector from giving anything on that page", () => {
  const [offered, unpriced] = ['<div id="buy"><b class="price">$9.00</b></div>', '<b class="price">$3.00</b>'];
  expect(teach([[offered, { price: 9 }]]).read(unpriced, "price")).toBe(3);
  const { read } = teach([
    [offered, { price: 9 }],
    [unpriced, { price: null }],
  ]);
  expect([read(offered, "price"), read(unpriced, "price")]).toEqual([9, null]);
});

test("null on a page that differs only in its subject is reported, and ties no selector to the other's", () => {
  const page = (name: string, price: string) => `<h1>${name}</h1><p class="price">${price}</p><p>An ${name} lasts.</p>`;
  const { attributes, unlearnt } = teach([
    [page("Oak Desk", "$9.00"), { price: 9 }],
    [page("Elm Stool", "$3.00"), { price: null }],
  ]);
  expect(attributes).toEqual([]);
  expect(unlearnt).toMatchObject([{ example: 0, field: "price", message: expect.stringContaining("other values") }]);
});

test("keeps spares on other anchors", () => {
  const page = (name: string, brand: string, label = "Brand:") =>
    `<dl><dt>${label}</dt><dd class="${name}">${brand}</dd></dl>`;
  const { read } = teach([[page("brand", "Fen"), { brand: "Fen" }]]);
  expect(read(page("x1", "Moor"), "brand")).toBe("Moor");
  expect(read(page("brand", "Moor", "Made by"), "brand")).toBe("Moor");
});

test("learns an article's authors, tags and body", () => {
  const body = (word: string) =>
    [1, 2, 3].map((n) => `The ${word} went out for walk ${n} along the river. `.repeat(5).trim());
  const page = (word: string, people: string[], tags: string[]) =>
    `<p class="by">By ${people.map((name) => `<a>${name}</a>`).join(" and ")}</p>
    <div class="story">${body(word)
      .map((text) => `<p>${text}</p>`)
      .join("")}</div>
    <ul class="topics">${tags.map((tag) => `<li>${tag}</li>`).join("")}</ul>`;
  const values = { author: "Ann Lee, Bo Ray", content: body("otter").join("\n\n"), tags: ["Rivers", "Walks"] };
  const { read, unlearnt } = teach([[page("otter", ["Ann Lee", "Bo Ray"], values.tags), values]], "ARTICLE");
  const next = page("heron", ["Cy Orr", "Di Fox", "Ed Kay"], ["Birds"]);
  expect(unlearnt).toEqual([]);
  expect(["author", "content", "tags"].map((name) => read(next, name))).toEqual([
    "Cy Orr, Di Fox, Ed Kay",
    body("heron").join("\n\n"),
    ["Birds"],
  ]);
});

describe("columns", () => {
  const tiles = (rows: [string, number | null, string | null][]) =>
    `<ul class="menu"><li>Home</li></ul><ul class="shelf">${rows
      .map(
        ([name, price, tag]) =>
          `<li><h3>${name}</h3>${price ? `<b>$${price}.00</b>` : ""}${tag ? `<i class="flag">${tag}</i>` : ""}</li>`,
      )
      .join("")}</ul>`;

  test("stay aligned, with a new one among them", () => {
    const example = tiles([
      ["Oak Desk", 90, null],
      ["Elm Stool", null, "New"],
      ["Ash Shelf", 40, null],
    ]);
    const values = { title: ["Oak Desk", "Elm Stool", "Ash Shelf"], price: [90, null, 40], flag: [null, "New", null] };
    const { on, unlearnt } = teach([[example, values]], "PRODUCT_LIST");
    expect(unlearnt).toEqual([]);
    expect(
      on(
        tiles([
          ["Fir Box", null, "Last"],
          ["Yew Bow", 7, null],
        ]),
      ).values,
    ).toMatchObject({
      title: ["Fir Box", "Yew Bow"],
      price: [null, 7],
      flag: ["Last", null],
    });
  });

  test("may span siblings", () => {
    const page = (rows: [string, string | null][]) =>
      `<dl id="hits">${rows.map(([name, text]) => `<dt><a href="/x">${name}</a></dt>${text ? `<dd>${text}</dd>` : ""}`).join("")}</dl>`;
    const values = { results: ["Otters", "Herons"], result_descriptions: ["They swim", "They wade"] };
    const { on } = teach(
      [
        [
          page([
            ["Otters", "They swim"],
            ["Herons", "They wade"],
          ]),
          values,
        ],
      ],
      "SERP",
    );
    expect(
      on(
        page([
          ["Moles", null],
          ["Bats", "They fly"],
          ["Eels", "They slide"],
        ]),
      ).values,
    ).toMatchObject({
      results: ["Moles", "Bats", "Eels"],
      result_descriptions: [null, "They fly", "They slide"],
    });
  });

  test("take in a row that is nested in another", () => {
    const hit = (name: string, inner = "") => `<li><p><a><b class="hit">${name}</b></a></p>${inner}</li>`;
    const page = ([a, b, c]: string[]) => `<ol>${hit(a, `<div><i><b class="hit">${b}</b></i></div>`)}${hit(c)}</ol>`;
    const results = ["Otters", "Herons", "Voles"];
    const { on, unlearnt } = teach([[page(results), { results }]], "SERP");
    expect(unlearnt).toEqual([]);
    expect(on(page(["Moles", "Bats", "Eels"])).values.results).toEqual(["Moles", "Bats", "Eels"]);
  });

  test("are told from suggestions that hold the same words", () => {
    const page = (names: string[]) =>
      `<ul>${names.map((name) => `<li><i>${name} for children</i></li>`).join("")}</ul>
      <ol>${names.map((name) => `<li><b>${name}</b></li>`).join("")}</ol>`;
    const { selectors } = teach([[page(["Otters", "Herons"]), { results: ["Otters", "Herons"] }]], "SERP");
    expect(selectors("results")[0]).toMatchObject({ within: expect.stringContaining("ol") });
  });

  test("must be equally long", () => {
    const example = tiles([
      ["Oak Desk", 90, null],
      ["Elm Stool", null, null],
    ]);
    const { unlearnt } = teach([[example, { title: ["Oak Desk", "Elm Stool"], price: [90] }]], "PRODUCT_LIST");
    expect(unlearnt).toMatchObject([{ field: "price", code: "INVALID_INPUT" }]);
  });
});

describe("what cannot be learnt", () => {
  const html = '<h1>Oak Desk</h1><p class="price">$19.99</p><p class="size">12</p>';

  test("is named with the nearest text, and the rest is learnt", () => {
    const { unlearnt, attributes } = teach([[html, { title: "Oak Desks", price: 19.49, size: 12 }]]);
    expect(unlearnt).toMatchObject([
      { example: 0, field: "title", code: "VALUE_NOT_FOUND", message: expect.stringMatching(/"title".*"Oak Desk"/) },
      { example: 0, field: "price", code: "VALUE_NOT_FOUND", message: expect.stringContaining('"$19.99"') },
    ]);
    expect(attributes).toMatchObject([{ name: "size", type: "NUMBER", origin: "TAUGHT" }]);
  });

  test.each([
    ["two words", "Oak Desk"],
    ["title", ["Oak Desk"]],
    ["title", { text: "Oak Desk" }],
    ["images", "https://example.com/a.jpg"],
    ["price", "cheap"],
    ["rating", 7],
    ["breadcrumbs", ["Home"]],
    ["sizes", [[12]]],
  ])("%s: %j is invalid", (field, value) => {
    const { unlearnt, attributes } = teach([[html, { [field]: value }]]);
    expect(unlearnt).toMatchObject([{ field, code: "INVALID_INPUT" }]);
    expect(attributes).toEqual([]);
  });

  test("__proto__ is a name like any other", () => {
    const { on } = teach([[html, JSON.parse('{"__proto__": "Oak Desk"}')]]);
    expect(Object.entries(on("<h1>Elm Stool</h1>").values)).toContainEqual(["__proto__", "Elm Stool"]);
  });

  test("a name that was taught before keeps its type", () => {
    const taught = teach([[html, { size: "12" }]]).attributes;
    expect(teach([[html, { size: 12 }]], "PRODUCT", { taught }).attributes).toMatchObject([{ type: "TEXT" }]);
  });
});
