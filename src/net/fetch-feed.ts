import { Readable } from "node:stream";
import { type FetchFailure, requestFailure, statusFailure } from "./fetch-failure.ts";
import { type Redirect, redirectOf } from "./fetch-page.ts";
import { isGzip } from "./gzip-repair.ts";
import type { HttpClient } from "./http-client.ts";
import { failureOf, tooLarge } from "./http-failure.ts";
import { isRedirect } from "./redirect.ts";
import { readBody } from "./response-body.ts";

export type FeedFetch = { kind: "feed"; status: number; contentType?: string; body: Buffer } | Redirect | FetchFailure;

/** The sitemap protocol's own limit, after decompression. */
const MAX_FEED_BYTES = 50 * 1024 * 1024;
const ACCEPT = "application/xml,application/rss+xml,application/atom+xml,text/xml,*/*;q=0.8";

/** Makes exactly one request for a sitemap or a feed, of any content type, and unpacks a gzipped file. */
export async function fetchFeed(
  client: HttpClient,
  url: string,
  options: { headers?: Record<string, string> } = {},
): Promise<FeedFetch> {
  const response = await client.request(url, {
    headers: { accept: ACCEPT, ...options.headers },
    maxBytes: MAX_FEED_BYTES,
    followRedirects: false,
    read: (status) => (status < 300 ? "whole" : "nothing"),
  });
  if (!response.ok) return requestFailure(response);
  const { status, headers, body } = response;
  if (isRedirect(status)) return redirectOf(response);
  if (status >= 300) return statusFailure(response);
  if (!isGzip(body)) {
    return { kind: "feed", status, contentType: headers["content-type"], body };
  }

  const source = new URL(response.url);
  try {
    const { bytes, complete } = await readBody(Readable.from([body]), "gzip", MAX_FEED_BYTES);
    if (!complete) throw tooLarge(source, MAX_FEED_BYTES);
    return { kind: "feed", status, body: bytes };
  } catch (error) {
    return requestFailure(failureOf(error, source.host));
  }
}
