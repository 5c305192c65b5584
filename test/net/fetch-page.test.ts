import type { OutgoingHttpHeaders } from "node:http";
import { expect, test } from "vitest";
import { fetchPage } from "../../src/net/fetch-page.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const PAGE = Buffer.from("<h1>Kettle</h1>");
const LIMIT = { maxBytes: 100 };

async function fetchAnswer(status: number, headers: OutgoingHttpHeaders, body = PAGE) {
  const origin = await startOrigin((_, response) => response.writeHead(status, headers).end(body));
  const fetched = await fetchPage(clientAllowing(), `${origin.url}/shop/kettle#blue`, LIMIT);
  expect(origin.requests).toHaveLength(1);
  return fetched;
}

test.each(["text/html; charset=latin1", "application/xhtml+xml", "text/plain", undefined])(
  "a body of type %s is a page",
  async (contentType) => {
    const fetched = await fetchAnswer(200, contentType ? { "content-type": contentType } : {});
    expect(fetched).toEqual({ kind: "page", status: 200, contentType, body: PAGE });
  },
);

test.each([
  ["bytes 0-14/15", "page"],
  ["bytes 0-14/900", "failure"],
  ["bytes 0-14/*", "failure"],
])("partial content of %s is a %s", async (range, kind) => {
  expect(await fetchAnswer(206, { "content-range": range })).toMatchObject({ kind, status: 206 });
});

test("another type is refused from the headers alone", async () => {
  const origin = await startOrigin((_, response) => {
    response.writeHead(200, { "content-type": "application/pdf", "content-length": 1e9 }).write("%PDF");
  });
  expect(await fetchPage(clientAllowing(), origin.url, LIMIT)).toMatchObject({
    code: "NOT_HTML",
    retryable: false,
    message: expect.stringContaining("application/pdf"),
  });
  await expect.poll(() => origin.requests[0]?.socket.destroyed).toBe(true);
});

test.each([
  ["../pots?a=1", /^http:\/\/127.0.0.1:\d+\/pots\?a=1#blue$/],
  ["https://shop.example/#top", /^https:\/\/shop.example\/#top$/],
  [
    Buffer.from("//bücher.example/größe?q=€").toString("latin1"),
    /xn--bcher-kva.example\/gr%C3%B6%C3%9Fe\?q=%E2%82%AC#/,
  ],
  ["/caf\xe9", /\/caf%E9#/],
])("a redirect to %s is returned, not followed", async (location, expected) => {
  const fetched = await fetchAnswer(301, { location });
  expect(fetched).toEqual({ kind: "redirect", status: 301, location: expect.stringMatching(expected) });
});

test.each([{ location: "mailto:a@shop.example" }, { location: "http://" }, {}])(
  "a redirect with %o fails",
  async (to) => {
    expect(await fetchAnswer(302, to)).toMatchObject({ code: "HTTP_ERROR", retryable: false, status: 302 });
  },
);

test.each([
  [403, false],
  [404, false],
  [408, true],
  [429, true],
  [503, true],
])("status %i fails and keeps its HTML", async (status, retryable) => {
  expect(await fetchAnswer(status, { "content-type": "text/html", "retry-after": "7" })).toEqual({
    kind: "failure",
    code: "HTTP_ERROR",
    message: expect.stringMatching(`127.0.0.1.* ${status} `),
    status,
    retryable,
    retryAfterMs: retryable ? 7000 : undefined,
    body: PAGE,
    contentType: "text/html",
  });
});

test("an oversized page is refused, but an error's size or type does not hide its status", async () => {
  const large = Buffer.alloc(101, "x");
  expect(await fetchAnswer(200, {}, large)).toMatchObject({ code: "TOO_LARGE", retryable: false });
  expect(await fetchAnswer(503, {}, large)).toMatchObject({ status: 503, retryable: true, body: large.subarray(1) });
  const json = await fetchAnswer(500, { "content-type": "application/json" });
  expect(json).toMatchObject({ code: "HTTP_ERROR", status: 500 });
  expect(json).not.toHaveProperty("body");
});

test("the caller's headers are sent, and replace Accept in any case", async () => {
  const origin = await startOrigin((_, response) => response.end(PAGE));
  await fetchPage(clientAllowing(), origin.url, { ...LIMIT, headers: { Accept: "text/html", Cookie: "a=1" } });
  expect(origin.requests[0]?.headers).toMatchObject({ accept: "text/html", cookie: "a=1" });
});

test("a page comes with its validators, and is unchanged only for a caller who sent one", async () => {
  const lastModified = "Tue, 01 Dec 2026 08:00:00 GMT";
  const validators = { etag: '"v1"', "last-modified": lastModified };
  expect(await fetchAnswer(200, validators)).toMatchObject({ etag: '"v1"', lastModified });
  expect(await fetchAnswer(304, {})).toMatchObject({ code: "HTTP_ERROR", status: 304 });
  const origin = await startOrigin((_, response) => response.writeHead(304, { "content-encoding": "gzip" }).end());
  for (const headers of [{ "If-None-Match": '"v1"' }, { "if-modified-since": lastModified }]) {
    const fetched = await fetchPage(clientAllowing(), origin.url, { ...LIMIT, headers });
    expect(fetched).toEqual({ kind: "unchanged", status: 304 });
  }
});
