import type { IncomingMessage } from "node:http";
import { createRequire } from "node:module";
import type { AllowList } from "./address-guard.ts";
import { type ConnectionPool, createConnectionPool } from "./connection-pool.ts";
import { guardedConnector } from "./guarded-connector.ts";
import { failureOf, type HttpFailure, RequestError, tooLarge } from "./http-failure.ts";
import { proxyConnector } from "./proxy.ts";
import { badRedirectMessage, httpUrl, isRedirect, MAX_REDIRECTS, redirectTarget } from "./redirect.ts";
import { ACCEPT_ENCODING, readBody } from "./response-body.ts";

export { type HttpFailure, MAX_REDIRECTS };

/** Names are in lower case. Set-Cookie has a line for each cookie. */
export type HttpHeaders = Record<string, string | undefined>;

/** "whole" fails as TOO_LARGE past `maxBytes`; "start" cuts the body there; "nothing" does not download it. */
export type BodyPart = "whole" | "start" | "nothing";

export interface HttpRequest {
  method?: string;
  /** Sent to the first origin only, never on to another. */
  headers?: Record<string, string>;
  body?: string | Uint8Array;
  /** Counted after decompression. */
  maxBytes: number;
  followRedirects: boolean;
  /** How much of the body is wanted, once the headers are in. By default, the whole. */
  read?: (status: number, headers: HttpHeaders) => BodyPart;
  /** In place of the client's time limit. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

/** An answer with any status. */
export interface HttpResponse {
  ok: true;
  /** After redirects. */
  url: string;
  status: number;
  headers: HttpHeaders;
  body: Buffer;
}

export interface HttpClient {
  request(url: string, request: HttpRequest): Promise<HttpResponse | HttpFailure>;
  /** Requests under way fail. */
  close(): Promise<void>;
}

export const PRODUCT_TOKEN = "Selvage";

const { version } = createRequire(import.meta.url)("../../package.json") as { version: string };
export const USER_AGENT = `${PRODUCT_TOKEN}/${version}`;
const DEFAULT_HEADERS = { "user-agent": USER_AGENT, "accept-encoding": ACCEPT_ENCODING };

const DEFAULT_TIMEOUT_MS = 30_000;
/** An unwanted body that is this small and quick is read to its end, which saves the connection. */
const DISCARD = { bytes: 16 * 1024, ms: 1_000 };

/** The one way out to the network. `timeoutMs` covers a whole request: connecting, redirects and the body. */
export function createHttpClient(options: { allowList: AllowList; timeoutMs?: number; proxy?: string }): HttpClient {
  const { allowList, proxy } = options;
  const connect = proxy === undefined ? guardedConnector(allowList) : proxyConnector(allowList, proxy);
  const pool = createConnectionPool(connect);
  const underWay = new Set<() => void>();
  let isClosed = false;
  return {
    async request(text, request) {
      const url = httpUrl(text);
      if (!url) {
        return {
          ok: false,
          code: "ADDRESS_REFUSED",
          message: "Only http and https URLs are fetched.",
          retryable: false,
        };
      }
      const { timeoutMs = options.timeoutMs ?? DEFAULT_TIMEOUT_MS } = request;
      const limit = new AbortController();
      const cancel = (): void => limit.abort(new Error("it was cancelled"));
      const timer = setTimeout(() => limit.abort(new Error(`it timed out after ${timeoutMs / 1000} s`)), timeoutMs);
      request.signal?.addEventListener("abort", cancel);
      if (request.signal?.aborted || isClosed) cancel();
      underWay.add(cancel);
      try {
        return await follow(pool, url, request, limit.signal, 0);
      } finally {
        clearTimeout(timer);
        underWay.delete(cancel);
        request.signal?.removeEventListener("abort", cancel);
      }
    },
    async close() {
      isClosed = true;
      for (const cancel of underWay) cancel();
      pool.close();
    },
  };
}

async function follow(
  pool: ConnectionPool,
  url: URL,
  request: HttpRequest,
  limit: AbortSignal,
  redirects: number,
): Promise<HttpResponse | HttpFailure> {
  try {
    limit.throwIfAborted();
    const response = await untilAborted(exchange(pool, url, request, limit), limit);
    if (!request.followRedirects || !isRedirect(response.status)) return response;
    const target = redirectTarget(response.headers.location, url.href);
    if (!target) throw new RequestError("HTTP_ERROR", badRedirectMessage(url.href));
    if (redirects === MAX_REDIRECTS) {
      throw new RequestError("HTTP_ERROR", `${url.host} is still redirecting after ${MAX_REDIRECTS} redirects.`);
    }
    const next = { ...request };
    if (target.origin !== url.origin) next.headers = {};
    if (response.status <= 303 && request.method !== "HEAD") Object.assign(next, { method: "GET", body: undefined });
    return follow(pool, target, next, limit, redirects + 1);
  } catch (error) {
    return failureOf(limit.aborted ? limit.reason : error, url.host);
  }
}

async function exchange(
  pool: ConnectionPool,
  url: URL,
  request: HttpRequest,
  signal: AbortSignal,
): Promise<HttpResponse> {
  const { method = "GET", maxBytes } = request;
  const ownHeaders = Object.entries(request.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const sent = { ...DEFAULT_HEADERS, ...Object.fromEntries(ownHeaders) };
  const body = await pool.send(url, { method, headers: sent, body: request.body }, signal);
  // Destroying an unfinished body makes it emit an error.
  body.on("error", () => undefined);
  const status = body.statusCode ?? 0;
  const headers = singleValued(body.headersDistinct);
  const response: HttpResponse = { ok: true, url: url.href, status, headers, body: Buffer.alloc(0) };

  const isUnwanted = method === "HEAD" || (request.followRedirects && isRedirect(status));
  const part = isUnwanted ? "nothing" : (request.read?.(status, headers) ?? "whole");
  if (part === "nothing") {
    discard(body);
    return response;
  }
  try {
    if (part === "whole" && Number(headers["content-length"]) > maxBytes) throw tooLarge(url, maxBytes);
    const { bytes, complete } = await readBody(body, headers["content-encoding"], maxBytes);
    if (part === "whole" && !complete) throw tooLarge(url, maxBytes);
    return { ...response, body: bytes };
  } finally {
    body.destroy();
  }
}

function discard(body: IncomingMessage): void {
  const timer = setTimeout(() => body.destroy(), DISCARD.ms).unref();
  let bytes = 0;
  body.on("close", () => clearTimeout(timer));
  body.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > DISCARD.bytes) body.destroy();
  });
}

/** A request notices an abort only once it has connected. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", reject);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", reject));
  });
}

/** A repeated header is a list (RFC 9110, 5.3), save those that can hold one value only. */
function singleValued(headers: NodeJS.Dict<string[]>): HttpHeaders {
  const single = (name: string, values: string[]): string | undefined =>
    ["location", "content-type", "retry-after", "etag", "last-modified"].includes(name)
      ? values.at(-1)
      : values.join(name === "set-cookie" ? "\n" : ", ");
  return Object.fromEntries(
    Object.entries(headers).map(([name, values = []]) => [name, single(name, values.map(printable))]),
  );
}

/** RFC 9110, 5.5. A value may be stored, or sent back as a cookie or a validator, where a control byte would fail. */
function printable(value: string): string {
  return value.replace(/[^\t\x20-\x7e\x80-\xff]/g, " ");
}
