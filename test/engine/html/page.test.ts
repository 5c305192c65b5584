import { expect, test } from "vitest";
import { contains, type Node } from "../../../src/engine/page/html/nodes.ts";
import { PageTooLargeError, perPage } from "../../../src/engine/page/html/page.ts";
import { stringValue } from "../../../src/engine/page/html/text.ts";
import { MAX_PAGE_BYTES } from "../../../src/engine/page/limits.ts";
import { pageOf } from "./outline.ts";

const latin1 = (html: string) => Buffer.from(html, "latin1");

test.each([
  ["UTF-8 by default", Buffer.from("<p>café"), undefined],
  ["a UTF-8 byte order mark", Buffer.from("\ufeff<p>café"), "text/html; charset=windows-1252"],
  ["UTF-16", Buffer.from("\ufeff<p>café", "utf16le"), undefined],
  ["the HTTP charset", latin1("<meta charset=utf-8><p>café"), 'text/html; Charset="ISO-8859-1"'],
  ["a late meta charset", latin1(`<!--${" ".repeat(30_000)}--><meta charset=latin1><p>café`), "text/html"],
  ["x-user-defined in a meta, as Latin-1", latin1("<meta charset=x-user-defined><p>café"), undefined],
  ["a byte order mark before a retired charset", Buffer.from("\ufeff<p>café"), "text/html; charset=iso-2022-kr"],
  ["an unknown HTTP charset", Buffer.from("<p>café"), "text/html; charset=nonsense"],
  ["a view into a larger buffer", new Uint8Array(Buffer.from("xx<p>caf\0é")).subarray(2), undefined],
  ["a string with a byte order mark", "\ufeff<p>café", undefined],
])("decodes %s", (_, body, contentType) => {
  expect(stringValue(pageOf(body, contentType).document)).toBe("café");
});

test.each([
  ["utf-8", "caf\ufffd"],
  ["x-user-defined", "caf\ufffd"],
  ["iso-2022-kr", "\ufffd"],
])("marks bytes that do not decode as %s", (charset, text) => {
  expect(stringValue(pageOf(latin1("<p>café"), `text/html; charset=${charset}`).document)).toBe(text);
});

test("refuses a page over the limit, counted in bytes", () => {
  expect(pageOf(Buffer.alloc(MAX_PAGE_BYTES, "x")).elements).toHaveLength(3);
  expect(() => pageOf(Buffer.alloc(MAX_PAGE_BYTES + 1, "x"))).toThrow(PageTooLargeError);
  expect(() => pageOf("é".repeat(MAX_PAGE_BYTES / 2 + 1))).toThrow("the limit is 10 MB");
});

test.each([
  ["", "https://shop.example/a/b"],
  ["<base target=_top><base href=../c/><base href=/d/>", "https://shop.example/c/"],
  ["<base href='http://['>", "https://shop.example/a/b"],
  ["<base href='javascript:void(0)'>", "https://shop.example/a/b"],
])("resolves URLs of %j against %s", (html, baseUrl) => {
  expect(pageOf(html).baseUrl).toBe(baseUrl);
});

test("takes its language from the html element", () => {
  expect(pageOf("<html lang=' de-CH '>").language).toBe("de-CH");
  expect(pageOf("<html lang=''><p lang=fr>").language).toBeUndefined();
});

test("numbers and indexes nodes in document order, whatever order they were parsed in", () => {
  const page = pageOf("<table><tr><td><i id=a class=x>2</i></td><i id=a>1</i><!--c--></table><i>3</i>");
  const inside = (node: Node): Node[] => [
    node,
    ...(node.kind === "element" ? node.attributeNodes() : []),
    ...("children" in node ? node.children.flatMap(inside) : []),
  ];
  const nodes = inside(page.document);
  expect(nodes.map((node) => node.order)).toEqual([...Array(page.nodeCount).keys()]);
  for (const node of nodes) expect(nodes.filter((other) => contains(node, other))).toEqual(inside(node));
  expect(page.elementsByName("i").map(stringValue)).toEqual(["1", "2", "3"]);
  expect(page.elementsById("a").map(stringValue)).toEqual(["1", "2"]);
  expect(page.elementsWithAttribute("class").map(stringValue)).toEqual(["2"]);
});

test("perPage computes once for each page, even if the answer is undefined", () => {
  let calls = 0;
  const remembered = perPage(() => void calls++);
  const page = pageOf("a");
  for (const each of [page, page, pageOf("a")]) remembered(each);
  expect(calls).toBe(2);
});
