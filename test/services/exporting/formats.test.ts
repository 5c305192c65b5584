import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { PAGE_TYPES } from "../../../src/engine/page-types/index.ts";
import { columnsOf, csvStream, linesOf } from "../../../src/services/results/export-formats.ts";

const RESULT = {
  url: "https://shop.example/",
  reference: "r1",
  domain: "shop.example",
  fetchedAt: new Date(0),
  revision: 1,
  values: {},
  qualityScore: { completeness: 80, validation: 100, composite: 88 },
  customFields: [],
  jobId: "j1",
  runId: null,
  finalUrl: "https://shop.example/",
  warnings: [],
  goneAt: null,
  pageTypeConfidence: null,
  evidence: [],
};
const custom = (name: string, isColumn = false) => ({ name, type: "TEXT" as const, isColumn });
const csvOf = async (columns: string[], lines: object[]) =>
  (await buffer(Readable.from(lines).pipe(csvStream(columns)))).toString();

test.each(PAGE_TYPES)("an empty %s is one line, with the keys that columnsOf gives", (pageType) => {
  const lines = linesOf({ ...RESULT, pageType, customFields: [custom("row")] });
  expect(lines.map(Object.keys)).toEqual([columnsOf([pageType], [custom("row")])]);
});

test("a list has a line for each row, with the page's fields repeated", () => {
  const values = { title: ["A", "B"], url: ["/a", null], next_page_url: "/2", badge: [null, "new"], tags: ["x", "y"] };
  const customFields = [custom("badge", true), custom("tags")];
  const page = { page_url: RESULT.url, next_page_url: "/2", tags: ["x", "y"], quality_score: 88 };
  const evidence = [
    { field: "title", row: null, confidence: 0.8 },
    { field: "next_page_url", row: null, confidence: 0.6 },
    { field: "title", row: 0, confidence: 0.9 },
    { field: "title", row: 1, confidence: 0.7 },
  ];
  expect(linesOf({ ...RESULT, pageType: "PRODUCT_LIST", values, customFields, evidence })).toMatchObject([
    { ...page, row: 1, title: "A", url: "/a", badge: null, "confidence.title": 0.9, "confidence.next_page_url": 0.6 },
    { ...page, row: 2, title: "B", url: null, badge: "new", "confidence.title": 0.7, "confidence.url": null },
  ]);
});

test("custom fields of any name keep their values apart", async () => {
  const names = ["url", "domain", "__proto__", "constructor"];
  const values = JSON.parse('{"url":"u","domain":"d","__proto__":"p"}');
  const lines = linesOf({ ...RESULT, pageType: "EVENT", values, customFields: names.map((name) => custom(name)) });
  const [header, cells] = parse(
    await csvOf(
      columnsOf(
        ["EVENT"],
        names.map((name) => custom(name)),
      ),
      lines,
    ),
    { bom: true },
  );
  const end = header.indexOf("confidence.title");
  expect(header?.slice(end - 4, end)).toEqual(["url", "custom.domain", "__proto__", "constructor"]);
  expect(cells?.slice(end - 4, end)).toEqual(["u", "d", "p", ""]);
  expect(cells?.slice(0, 3)).toEqual([RESULT.url, "r1", "shop.example"]);
});

test("the file has a BOM, CRLF and a header, even with no lines", async () => {
  expect(await csvOf(["a", "b"], [])).toBe("\uFEFFa,b\r\n");
  expect(await csvOf(["a", "b"], [{ a: "x\ny", b: false }])).toBe('\uFEFFa,b\r\n"x\ny",false\r\n');
});

test.each([
  ["=1+1", "'=1+1"],
  [" \t@SUM(A1)", "' \t@SUM(A1)"],
  ["+44 20", "'+44 20"],
  ["-1+2", "'-1+2"],
  [["=A1", "b"], "'=A1 | b"],
  [-4.5, "-4.5"],
  [[{ name: "Home" }], '[{"name":"Home"}]'],
  ["😀".repeat(20_000), `${"😀".repeat(16_383)}…`],
  [`a${"😀".repeat(20_000)}`, `a${"😀".repeat(16_382)}…`],
])("cell %# is written for a spreadsheet", async (value, cell) => {
  expect(parse(await csvOf(["a"], [{ a: value }]))[1]).toEqual([cell]);
});
