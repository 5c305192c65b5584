import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readSavedPages } from "../../src/sdk/files/saved-pages.ts";
import { mhtmlOf, warcRecord, warcResponse } from "../kit/archives.ts";

const at = (path) => `https://shop.example/${path}`;
const PAGE = "<h1>Crème jug</h1><p>EUR 1,249.50</p>";

async function read(bytes, { chunkSize = 64 * 1024, maxBytes = 2 ** 20 } = {}) {
  async function* chunks() {
    for (let start = 0; start < bytes.length; start += chunkSize) yield bytes.subarray(start, start + chunkSize);
  }
  const all = [];
  for await (const { url, body, message } of readSavedPages(chunks(), maxBytes))
    all.push([url, message ?? Buffer.from(body).toString()]);
  return all;
}

const zipped = gzipSync("<p>b</p>");
const RECORDS = [
  warcRecord("warcinfo", "", "software: a crawler"),
  warcResponse(at("robots.txt"), "<h1>Not found</h1>", { status: 404 }),
  warcRecord("response", "dns:shop.example", "20250301\nshop.example. 60 IN A 192.0.2.1\n"),
  warcRecord("request", at("a"), "GET /a HTTP/1.1\r\n\r\n"),
  warcResponse(at("a"), PAGE),
  warcResponse(at("a.png"), "PNG", { headers: "Content-Type: image/png\r\n" }),
  warcResponse(at("old"), "<p>Moved</p>", { status: 301 }),
  warcResponse(
    at("b"),
    Buffer.concat([Buffer.from(`${zipped.length.toString(16)}\r\n`), zipped, Buffer.from("\r\n0\r\n\r\n")]),
    {
      headers: "Content-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n",
    },
  ),
  warcRecord("resource", at("c"), "<p>c</p>", "Content-Type: text/html\r\n"),
];
const WARCS = {
  plain: Buffer.concat(RECORDS),
  "gzipped by record": Buffer.concat(RECORDS.map((record) => gzipSync(record))),
  "gzipped whole": gzipSync(Buffer.concat(RECORDS)),
};
const PAGES = [
  [at("a"), PAGE],
  [at("b"), "<p>b</p>"],
  [at("c"), "<p>c</p>"],
];

test.each(Object.entries(WARCS))("a WARC file, %s, gives each page however its bytes arrive", async (_, warc) => {
  for (const chunkSize of [1, 2, 7, 100, 65_536]) expect(await read(warc, { chunkSize })).toEqual(PAGES);
});

test.each(Object.entries(WARCS))(
  "a WARC file, %s, that is cut short says so and gives no part of a page",
  async (_, warc) => {
    for (const missing of [9, 20, 45, 70]) {
      const found = await read(warc.subarray(0, -missing));
      expect(found.pop()).toEqual([undefined, expect.stringContaining("cut short")]);
      expect(found).toEqual(PAGES.slice(0, found.length));
    }
  },
);

test("a record that cannot be read is named, and the others are still read", async () => {
  const warc = Buffer.concat([
    warcResponse(at("gone"), "<h1>Not found</h1>", { status: 404 }),
    warcResponse(at("part"), "<p>EUR 1", { more: "WARC-Truncated: length\r\n" }),
    warcResponse(at("br"), "x", { headers: "Content-Type: text/html\r\nContent-Encoding: br\r\n" }),
    warcResponse(at("huge"), "x".repeat(2 ** 21)),
    warcResponse(at("a"), PAGE),
  ]);
  expect(await read(warc)).toEqual([
    [at("gone"), expect.stringContaining("HTTP 404")],
    [at("part"), expect.stringContaining("only a part")],
    [at("br"), expect.stringContaining("compressed as br")],
    [at("huge"), expect.stringContaining("limit of 1 MB")],
    [at("a"), PAGE],
  ]);
  expect(await read(RECORDS[0])).toEqual([[undefined, expect.stringContaining("no HTML page")]]);
});

test("MHTML gives its main document in any charset, with its address and without its frames", async () => {
  const legacy = Buffer.from(
    `<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">${PAGE}`,
    "latin1",
  );
  const mhtml = mhtmlOf(at("a"), PAGE);
  for (const file of [
    mhtml,
    gzipSync(mhtml),
    mhtmlOf(at("a"), legacy),
    Buffer.from(`${mhtml}`.replaceAll("\r\n", "\n")),
  ]) {
    const found = await read(file);
    expect(found).toEqual([[at("a"), expect.stringContaining(PAGE)]]);
    expect(found[0][1]).not.toContain("Advert");
  }
  for (const lineEnd of ["\r", " \r\n"]) {
    const rewritten = Buffer.from(`${mhtml}`.replaceAll("\r\n", lineEnd));
    expect(await read(rewritten)).toEqual([[undefined, expect.stringContaining("line ends")]]);
  }
  expect(await read(mhtmlOf("file:///a.html", PAGE))).toEqual([[undefined, PAGE]]);
  expect(await read(mhtml.subarray(0, 420))).toEqual([[undefined, expect.stringContaining("cut short")]]);
});

test("gzipped HTML is read whole or not at all, and a page that only speaks of archives stays a page", async () => {
  expect(await read(gzipSync(PAGE))).toEqual([[undefined, PAGE]]);
  expect(await read(gzipSync(PAGE).subarray(0, -3))).toEqual([[undefined, expect.stringContaining("cut short")]]);
  expect(await read(gzipSync(Buffer.alloc(2 ** 24)))).toEqual([[undefined, expect.stringContaining("limit")]]);
  const manual = "<pre>\nMIME-Version: 1.0\nWARC/1.0\n</pre>";
  expect(await read(Buffer.from(manual))).toEqual([[undefined, manual]]);
});

test("no page of a long archive is lost where a chunk ends", async () => {
  const pages = Array.from({ length: 600 }, (_, n) => [at(n), `<p>${"x".repeat(n * 3)}</p>`]);
  const records = pages.map(([url, body]) => warcResponse(url, body));
  for (const warc of [Buffer.concat(records), Buffer.concat(records.map((record) => gzipSync(record)))])
    for (const chunkSize of [1024, 1031]) expect(await read(warc, { chunkSize })).toEqual(pages);
});
