import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tableOf } from "../../src/app/terminal/table.ts";
import { extract, parsePage } from "../../src/engine/index.ts";
import { mhtmlOf, warcResponse } from "../kit/archives.ts";
import { scratchFiles } from "../kit/files.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { productPage, ware } from "../kit/shop.ts";

const { folder, file } = scratchFiles();

async function run(args, { input = "", variables = {} } = {}) {
  const child = selvageProcess(["extract", ...args], variables);
  child.stdin.end(input);
  const { stdout, ...rest } = await child.exited;
  return {
    ...rest,
    lines: stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test("--type auto reads each file as its own type", async () => {
  const { lines } = await run(["--type", "auto", file("ware.html", productPage(1)), file("notes.md", "# Notes")]);
  expect(lines).toMatchObject([
    { pageType: "PRODUCT", values: ware(1) },
    { pageType: "DOCUMENT", values: { title: "Notes" } },
  ]);
});

test("a page gives the same values however it was saved", async () => {
  const clean = productPage(1, { title: "Crème brûlée torch" });
  const { code, lines } = await run([
    file("clean.html", clean),
    file("zipped.html.gz", gzipSync(clean)),
    file("saved.mhtml", mhtmlOf("https://shop.example/p/1", clean)),
    file("bom.html", `\ufeff${clean}`),
    file("crlf.html", clean.replaceAll("\n", "\r\n")),
    file("utf-16.html", Buffer.from(`\ufeff${clean}`, "utf16le")),
    file("utf-16be.html", Buffer.from(`\ufeff${clean}`, "utf16le").swap16()),
    file("legacy.html", Buffer.from(clean.replace("<head>", '<head><meta charset="iso-8859-1">'), "latin1")),
    file(
      "upper.html",
      clean.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()),
    ),
  ]);
  expect(code).toBe(0);
  expect(lines[0].values).toMatchObject({ ...ware(1), title: "Crème brûlée torch" });
  expect(lines.map(({ values }) => values)).toEqual(Array(9).fill(lines[0].values));
});

test("a page that fails is named and sets the exit code, and the others are still read", async () => {
  const inputs = [
    join(folder, "absent.html"),
    folder,
    file("a.pdf", "%PDF-1.4"),
    file("korean.html", `<meta charset="iso-2022-kr">${productPage(1)}`),
    file("huge.html", "x".repeat(11 << 20)),
    "-",
  ];
  const { code, lines, stderr } = await run(inputs, { input: productPage(2) });
  expect(lines.map((line) => line.failure?.code ?? line.values.sku)).toEqual([
    "UNREADABLE",
    "UNREADABLE",
    "NOT_HTML",
    "NOT_HTML",
    "TOO_LARGE",
    ware(2).sku,
  ]);
  expect(stderr).toContain("korean.html: The page declares a charset that browsers no longer read");
  expect(stderr).toContain("absent.html: There is no such file.");
  expect(code).toBe(1);
});

test("links resolve against --url, or else against the page's canonical address", async () => {
  const page = file(
    "links.html",
    '<link rel="canonical" href="https://own.example/a/b"><meta property="og:image" content="c.jpg">',
  );
  expect((await run([page])).lines[0].values.images).toEqual(["https://own.example/a/c.jpg"]);
  expect((await run(["--url", "https://given.example/", page])).lines[0].values.images).toEqual([
    "https://given.example/c.jpg",
  ]);
});

test("a WARC file gives a line for each page, under its own URL", async () => {
  const urls = [0, 1, 2].map((n) => `https://shop.example/p/${n}`);
  const records = urls.map((url, n) => gzipSync(warcResponse(url, productPage(n), { status: n === 1 ? 404 : 200 })));
  const { lines, stderr, code } = await run(["--url", "https://other.example/", "-"], {
    input: Buffer.concat(records),
  });
  expect(lines).toMatchObject([
    { url: urls[0], values: ware(0) },
    { url: urls[1], failure: { code: "HTTP_ERROR" } },
    { url: urls[2], values: ware(2) },
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining(urls[1])]);
});

test("--min-confidence makes a less certain value null, and its evidence and the table still have it", async () => {
  const input = productPage(1, { markup: false });
  const priceOf = async (...args) => {
    const [line] = (await run([...args, "-"], { input })).lines;
    return { line, shown: line.values.price, ...line.evidence.find(({ field }) => field === "price") };
  };
  const { shown, confidence, line } = await priceOf();
  expect([shown, confidence >= 0.5, line.pageTypeConfidence >= 0.5]).toEqual([ware(1).price, true, true]);
  const withheld = { shown: null, status: "UNSURE", value: ware(1).price, confidence };
  expect(await priceOf("--min-confidence", "1", "--schema", file("notice.json", schemaOf()))).toMatchObject(withheld);
  const strict = await priceOf("--min-confidence", "1");
  expect(strict).toMatchObject(withheld);
  expect(stripVTControlCharacters(tableOf("jug.html", strict.line, new Set(), 80))).toMatch(
    /price +PAGE +0\.\d\d +-\n +UNSURE: 22.95/,
  );
});

test("a saved list with relative links asks for --url", async () => {
  const card = (n) => `<li><a href="/p/${n}"><h3>${ware(n).title}</h3></a> <b class="price">€${n + 10}.50</b>`;
  const list = file("list.html", `<h1>Kitchen</h1><ul>${[0, 1, 2, 3].map(card).join("")}</ul>`);
  expect((await run(["--type", "product_list", list])).stderr).toContain("--url");
  const { lines, stderr } = await run(["--type", "product_list", "--url", "https://shop.example/", list]);
  expect([lines[0].values.url[3], stderr]).toEqual(["https://shop.example/p/3", ""]);
});

test("a URL is fetched through the guard, robots.txt and redirects", async () => {
  const site = await serveSite({
    "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /private"),
    "/old": answer(301, { location: "/new", "set-cookie": "seen=1" }),
    "/new": productPage(3),
  });
  expect((await run([site.url("/old")])).lines[0].failure.code).toBe("ADDRESS_REFUSED");
  const variables = { SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1", SELVAGE_HOST_DELAY_MS: "0" };
  expect((await run([site.url("/old"), site.url("/private")], { variables })).lines).toMatchObject([
    { url: site.url("/new"), values: ware(3) },
    { failure: { code: "ROBOTS_DISALLOWED" } },
  ]);
  expect(site.requestsFor("/new")[0].headers.cookie).toBe("seen=1");
});

const schemaOf = (changes) =>
  JSON.stringify({
    attributes: [
      { name: "notice", type: "TEXT", selectors: [{ language: "CSS", expression: ".notice::text" }], ...changes },
    ],
  });

test("--schema adds attributes, from a file that a shell saved as UTF-16", async () => {
  const schema = file("schema.json", Buffer.from(`\ufeff${schemaOf()}`, "utf16le"));
  expect((await run(["--schema", schema, "-"], { input: productPage(1) })).lines[0].values.notice).toBe(
    "Free delivery over EUR 60.00",
  );
});

test.each([
  [() => ["--type", "auto", "--schema", "shop.json"], "--schema does not go with --type auto"],
  [() => ["--type", "car"], "--type takes one of product, product_list"],
  [() => ["--min-confidence", "90"], "from 0 to 1"],
  [() => ["--url", "shop.example"], "--url takes an http or https URL"],
  [() => ["--schema", file("cut.json", "{")], "cut.json: "],
  [() => ["--schema", file("typo.json", schemaOf({ xpath: "//p" }))], 'attributes.0: Unrecognized key: "xpath"'],
  [() => ["--schema", file("type.json", schemaOf({ name: "price" }))], "must keep its type NUMBER"],
  [() => ["--schema", file("path.json", schemaOf({ selectors: [{ expression: "//p[" }] }))], "position"],
])("bad option %# stops the command with its cause", async (args, message) => {
  expect(await run([...args(), "-"])).toEqual({ code: 1, lines: [], stderr: expect.stringContaining(message) });
});

test("the table shows each value's source and the rows, and lets no control character through", () => {
  const page = parsePage("<h1>Jug\u001b[2J</h1><ul><li><b>Red</b> 4<li><b>Blue</b></ul>", {
    url: "https://shop.example/",
  });
  const own = (name, expression, within) => ({
    name,
    type: "TEXT",
    origin: "OVERRIDE",
    selectors: [{ language: "XPATH", expression, within }],
  });
  const attributes = [own("heading", "//h1"), own("colour", "b", "//li"), own("left", "text()", "//li")];
  const table = tableOf("jug.html", extract(page, { pageType: "PRODUCT", attributes }), new Set(["gtin"]), 80);
  expect(table).not.toContain("\u001b[2J");
  const plain = stripVTControlCharacters(table);
  expect(plain).toMatch(/heading +OVERRIDE +1\.00 +Jug/);
  expect(plain).toMatch(/colour +left\n.*\n +Red +4\n +Blue +-\n/);
  expect(plain).not.toContain("gtin");
});

test("the table shows a zero inside a record, and an empty column as one dash", () => {
  const evidence = ["variants", "sku"].map((field) => ({ field, row: null, status: "VALID", conflicts: [] }));
  const values = { variants: [{ title: "Sample", sku: null, price: 0 }], sku: [null, null] };
  const qualityScore = { completeness: 100 / 3, validation: 100, composite: 200 / 3 };
  const table = stripVTControlCharacters(tableOf("jug.html", { values, evidence, qualityScore }, new Set(), 80));
  expect(table).toContain("score 67 (completeness 33, validation 100)");
  expect(table).toMatch(/variants +\(1\) Sample 0\n +sku +-\n/);
});
