import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fetchFeed } from "../../src/net/fetch-feed.ts";
import { clientAllowing, startOrigin } from "./origin.ts";

const XML = Buffer.from("<urlset/>");
const FEED = { kind: "feed", body: XML };

test.each([
  ["any type", 200, { "content-type": "application/rss+xml" }, XML, FEED],
  ["a gzipped file", 200, { "content-type": "application/gzip" }, gzipSync(XML), FEED],
  ["one gzipped again on its way", 200, { "content-encoding": "gzip" }, gzipSync(gzipSync(XML)), FEED],
  ["a damaged file", 200, {}, gzipSync(XML).subarray(0, 15), { message: expect.stringContaining("damaged") }],
  ["a file that unpacks too far", 200, {}, gzipSync(Buffer.alloc(51 * 2 ** 20)), { code: "TOO_LARGE" }],
  ["a redirect", 301, { location: "/new" }, XML, { kind: "redirect" }],
  ["an error", 503, {}, XML, { code: "HTTP_ERROR", retryable: true }],
])("%s takes one request", async (_, status, headers, body, expected) => {
  const origin = await startOrigin((_, response) => response.writeHead(status, headers).end(body));
  expect(await fetchFeed(clientAllowing(), origin.url, { headers: { "x-key": "k" } })).toMatchObject(expected);
  expect(origin.requests.map((request) => request.headers["x-key"])).toEqual(["k"]);
});
