import { expect, test } from "vitest";
import { readUrlList } from "../../src/sdk/files/url-list.ts";

const A = "https://shop.example/a";
const B = "https://shop.example/b?sizes=1,2";
const read = (text: string, column?: string) => readUrlList(Buffer.from(text), { column });

test.each([
  ["a plain list", `${A}\n${B}`],
  ["a BOM, CRLF, blank lines and spaces", `\uFEFF ${A} \r\n\r\n${B}\r\n`],
  ["a title with a comma", `Kettles, March\n\nurl\n${A}\n${B}\n`],
  ["quotes", `"${A}"\n"${B}"\n`],
  ["semicolons", `name;Link;price\nKettle;${A};1,50\n;;\nPot;${B};2,50\n`],
  ["tabs and no header", `\t${A}\nPot\t${B}\n`],
  ["a sep= line", `sep=|\n${A}|1\n${B}|2\n`],
  ["a title above an unknown heading", `Stock,\nWare,Seite\n"Kettle, red",${A}\nPot, "${B}"\n`],
  ["a title as wide as an unknown heading", `Report,March\nWare,Seite\nKettle,${A}\nPot,"${B}"\n`],
  ["a heading that looks like a host", `product.url\n${A}\n${B}\n`],
  ["no header", `${A},Red kettle\n"${B}",Pot\n`],
])("%s", (_, text) => {
  const { pages, badLines } = read(text);
  expect([pages.map(({ url }) => url), badLines]).toEqual([[A, B], []]);
});

test("UTF-16 with references, repeats and a cell of two lines", () => {
  const text = `\uFEFFsku\tnote\turl\r\n007\t"two\r\nlines"\t${A}\r\n8\t\t${A}\r\n\t\t${B}\r\n`;
  expect(readUrlList(Buffer.from(text, "utf16le"))).toEqual({
    pages: [
      { url: A, reference: "007", line: 2 },
      { url: B, line: 5 },
    ],
    repeats: 1,
    badLines: [],
  });
});

test.each([
  [`shop.example/item\n${A}`, 1, "starts with http"],
  [`shop.example\n${A}`, 1, "starts with http"],
  [`htp//shop.example/item\n${A}`, 1, "starts with http"],
  [`Ware,Seite\nPot,none yet\nKettle,${A}`, 2, "starts with http"],
  [`${A}\n\n${A} ${B}`, 3, "no spaces"],
  [`id,url\n1,\n2,${A}`, 2, "no URL"],
  [`id,url\n1,${A}\n2,${B}`, 3, "more cells"],
  [`${A}\nhttps://me:pw@shop.example/`, 2, "password"],
])("a bad line of %j is named", (text, line, words) => {
  expect(read(text)).toMatchObject({
    pages: [{ url: A }],
    badLines: [{ line, message: expect.stringContaining(words) }],
  });
});

test("references are kept below a preamble, and when the first row has no URL", () => {
  expect(read(`Exported,today\nsku,Rival\nA0,no link\nA1,${A}\n`)).toMatchObject({
    pages: [{ url: A, reference: "A1" }],
    badLines: [{ line: 3 }],
  });
});

test("a URL in another encoding is not misread", () => {
  expect(readUrlList(Buffer.from(`${A}/café`, "latin1")).badLines[0]?.message).toContain("UTF-8");
});

test("what can be read in two ways is an error that says how to choose", () => {
  const twoColumns = `url,image\n${A},${A}.jpg\n`;
  expect(() => read(twoColumns)).toThrow(/url, image.*--column/);
  expect(read(twoColumns, "Image").pages[0]?.url).toBe(`${A}.jpg`);
  expect(() => read(twoColumns, "link")).toThrow('no column "link"');

  expect(() => read(`${A},12\n`)).toThrow("--column 1");
  expect(read(`${A},12\n`, "1").pages[0]?.url).toBe(A);
  expect(read(`url\n${A},12\n`).pages[0]?.url).toBe(`${A},12`);
});

test("an open quotation mark does not swallow lines in silence", () => {
  expect(() => read(`url,name\n${A},"Kettle\n${A}2,Pot\n`)).toThrow("Line 2");
});
