import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { notHtml } from "../../../src/engine/extract/gate/index.ts";

const PAGE = "<!doctype html><title>Kettle</title><h1>Kettle</h1>";
const bytes = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["a page with no type", bytes(PAGE), undefined],
  ["a page served as text", bytes(PAGE), "text/plain"],
  ["a fragment", bytes("<li>Kettle <b>£20</b>"), undefined],
  ["custom elements", bytes("<shop-root></shop-root>"), undefined],
  ["text that is declared to be HTML", bytes("Kettle"), "text/html"],
  ["UTF-16 with a byte order mark", Buffer.from(`\ufeff${PAGE}`, "utf16le"), undefined],
  ["big-endian UTF-16", Buffer.from(`\ufeff${PAGE}`, "utf16le").swap16(), undefined],
  ["declared UTF-16", Buffer.from(PAGE, "utf16le"), "text/html; charset=utf-16le"],
  ["XHTML", bytes(`<?xml version="1.0"?>${PAGE}`), "application/xml"],
  ["a page after much white space", bytes(" ".repeat(9000) + PAGE), undefined],
  ["a page after a server's warning", bytes(`[warning] deprecated\n${PAGE}`), undefined],
  ["a page that starts with an icon", bytes("<svg></svg><div>Kettle</div>"), undefined],
  ["a page with a stray NUL", bytes(`${PAGE}\0`), undefined],
])("%s is HTML", (_, body, contentType) => {
  expect(notHtml(body, contentType)).toBeUndefined();
});

test.each([
  ["empty", bytes("")],
  ["empty", Buffer.from("\ufeff \r\n")],
  ["a PDF document", bytes("%PDF-1.7\n<html>")],
  ["an image", bytes("\x89PNG\r\n\x1a\n")],
  ["an image", bytes("\xff\xd8\xff\xe0")],
  ["an image", bytes('<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><path/></svg>')],
  ["a ZIP archive or an office document", bytes("PK\x03\x04")],
  ["gzip-compressed data", gzipSync(PAGE)],
  ["JSON", bytes(JSON.stringify({ html: PAGE }))],
  ["an RSS feed", bytes('<?xml version="1.0"?><rss><item><![CDATA[<p>News</p>]]></item></rss>')],
  ["a sitemap", bytes("<urlset><url/></urlset>")],
  ["XML", bytes('<?xml version="1.0"?><Error><Code>NoSuchKey</Code></Error>')],
  ["binary data", Buffer.from(Array.from({ length: 999 }, (_, index) => index * 7))],
])("%s is named, whatever the declared type", (format, body) => {
  expect(notHtml(body, "text/html")).toBe(`The page is ${format}, not HTML.`);
});

test("text with no markup is named", () => {
  expect(notHtml(bytes("name,price\nKettle,< 20"), "text/plain")).toContain("plain text");
});

test.each(["csiso2022kr", "hz-gb-2312", "iso-2022-cn", "iso-2022-cn-ext", "ISO-2022-KR", "replacement"])(
  "the charset %s is named as the cause, wherever it is declared",
  (charset) => {
    const cause = "a charset that browsers no longer read";
    expect(notHtml(bytes(PAGE), `text/html; charset=${charset}`)).toContain(cause);
    expect(notHtml(bytes(`${PAGE}${" ".repeat(9000)}<meta charset=${charset}>`))).toContain(cause);
    expect(notHtml(bytes("%PDF-1.7"), `text/html; charset=${charset}`)).toContain("a PDF document");
  },
);
