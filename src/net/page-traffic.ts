import { isUtf8 } from "node:buffer";
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { limitConcurrency } from "./concurrency-limit.ts";
import { mergedCookies } from "./cookies.ts";
import { checkHeader } from "./custom-headers.ts";
import { statusFailure } from "./fetch-failure.ts";
import type { HttpClient, HttpHeaders, HttpResponse } from "./http-client.ts";
import { isOnHostOf, type RenderFailure, type RenderJob, renderFailed, renderTooLarge } from "./render-job.ts";

export interface PageRequest {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: Buffer | undefined;
  /** The DevTools protocol's name, such as "Script". */
  resourceType: string;
  /** Whether it would replace the page itself. */
  isNavigation: boolean;
}

export type Answer = Pick<HttpResponse, "status" | "headers" | "body">;

/** They add nothing to the HTML, or never end. */
const SKIPPED = new Set("Image Media Font TextTrack Manifest Prefetch Ping CSPViolationReport EventSource".split(" "));
const MAX_REQUESTS = 500;
/** As many as a browser sends to one host. */
const REQUESTS_AT_ONCE = 6;
const MAX_RESPONSE_MB = 20;
const MAX_TOTAL_MB = 50;
const MB = 1024 * 1024;

/** They describe the body as it travelled, not as the browser gets it. */
const TRANSPORT_HEADERS = /^(?:content-(?:encoding|length)|transfer-encoding)$/;

/** Answers one page's requests through the guarded client. A redirect goes back to the browser, which asks again. */
export class PageTraffic {
  private readonly client: HttpClient;
  private readonly job: RenderJob;
  private readonly fail: (failure: RenderFailure) => void;
  private readonly ending = new AbortController();
  private readonly limited = limitConcurrency(REQUESTS_AT_ONCE);
  private readonly onePageAtATime = limitConcurrency(1);
  /** When the latest page had come; undefined until the browser has asked for the first. */
  private lastPageAt: number | undefined;
  private navigations = 0;
  private requests = 0;
  private bytes = 0;
  private pending = 0;
  private lastActiveAt = performance.now();

  constructor(client: HttpClient, job: RenderJob, fail: (failure: RenderFailure) => void) {
    this.client = client;
    this.job = job;
    this.fail = fail;
    setMaxListeners(REQUESTS_AT_ONCE + 1, this.ending.signal);
  }

  /** How long no request has been under way. */
  get quietMs(): number {
    return this.pending > 0 ? 0 : performance.now() - this.lastActiveAt;
  }

  /** Whether a fifth of the limits on requests and bytes is left. */
  get hasRoom(): boolean {
    return this.requests < 0.8 * MAX_REQUESTS && this.bytes < 0.8 * MAX_TOTAL_MB * MB;
  }

  /** Whether the page is about to be replaced. */
  get isLeaving(): boolean {
    return this.navigations > 0;
  }

  /** Undefined for a request that is to fail. */
  async answer(request: PageRequest): Promise<Answer | undefined> {
    if (isSkipped(request)) return undefined;
    this.pending++;
    try {
      if (request.isNavigation && this.lastPageAt === undefined) {
        this.lastPageAt = performance.now();
        return documentOf(this.job);
      }
      const failure = this.refusalOf(request);
      if (!failure)
        return await (request.isNavigation ? this.navigate(request) : this.limited(() => this.send(request)));
      this.fail(failure);
      return undefined;
    } finally {
      this.pending--;
      this.lastActiveAt = performance.now();
    }
  }

  /** Cancels what is under way or waiting. */
  end(): void {
    this.ending.abort();
  }

  private refusalOf({ url, isNavigation }: PageRequest): RenderFailure | undefined {
    if (isNavigation && !isOnHostOf(this.job, url)) return leftHost(url);
    if (isNavigation && !isAllowed(this.job, url)) {
      const message = `The page moved on to ${url}, which the site's robots.txt does not allow.`;
      return { kind: "failure", code: "ROBOTS_DISALLOWED", message, retryable: false };
    }
    if (++this.requests > MAX_REQUESTS) return renderTooLarge(`The page makes more than ${MAX_REQUESTS} requests.`);
    return undefined;
  }

  /** Another page is a fetch like the first, so it waits for the host's delay. */
  private async navigate(request: PageRequest): Promise<Answer | undefined> {
    this.navigations++;
    try {
      return await this.onePageAtATime(async () => {
        const waitMs = (this.lastPageAt ?? 0) + this.job.delayMs - performance.now();
        await sleep(Math.max(waitMs, 0), undefined, { signal: this.ending.signal }).catch(() => undefined);
        return this.send(request).finally(() => (this.lastPageAt = performance.now()));
      });
    } finally {
      this.navigations--;
    }
  }

  private async send(request: PageRequest): Promise<Answer | undefined> {
    const response = await this.client.request(request.url, {
      method: request.method,
      headers: headersFor(this.job, request),
      body: request.body,
      maxBytes: MAX_RESPONSE_MB * MB,
      followRedirects: false,
      signal: this.ending.signal,
    });
    if (!response.ok && response.code === "TOO_LARGE") this.fail(renderTooLarge(response.message));
    if (request.isNavigation && (!response.ok || response.status >= 400)) {
      const { message, retryable } = response.ok ? statusFailure(response) : response;
      this.fail(renderFailed(`The page moved on to one that could not be loaded. ${message}`, { retryable }));
    }
    if (!response.ok) return undefined;

    this.bytes += response.body.length + (request.body?.length ?? 0);
    if (this.bytes > MAX_TOTAL_MB * MB) this.fail(renderTooLarge(`The page loads more than ${MAX_TOTAL_MB} MB.`));
    const headers = Object.entries(response.headers).filter(([name]) => !TRANSPORT_HEADERS.test(name));
    return { ...response, headers: Object.fromEntries(headers) };
  }
}

/** One site's page must not pass for another's. */
export function leftHost(url: string): RenderFailure {
  const { protocol, host } = new URL(url);
  const place = host ? `${protocol}//${host}` : `a ${protocol} URL`;
  return renderFailed(`The page left its own host for ${place}.`, { retryable: false });
}

/** A move from http to https is judged by the same rules. */
function isAllowed({ robots, url: home }: RenderJob, url: string): boolean {
  const { pathname, search } = new URL(url);
  return robots.allows(new URL(home).origin + pathname + search);
}

function isSkipped({ resourceType, headers }: PageRequest): boolean {
  // A page's icon has no type of its own.
  return SKIPPED.has(resourceType) || (resourceType === "Other" && /^image\//.test(headers.Accept ?? ""));
}

function documentOf({ status, contentType, body, siteCookies = [] }: RenderJob): Answer {
  // As in the engine, the document is HTML whatever its declared type, and UTF-8 unless it says otherwise.
  const charset = /;\s*charset=[^;]+/i.exec(contentType ?? "")?.[0] ?? (isUtf8(body) ? "; charset=utf-8" : "");
  const headers: HttpHeaders = { "content-type": `text/html${charset}` };
  if (siteCookies.length > 0) headers["set-cookie"] = siteCookies.join("\n");
  return { status, headers, body: Buffer.from(body) };
}

function headersFor(job: RenderJob, request: PageRequest): Record<string, string> {
  const { cookie: pageCookies, ...page } = lowerCased(request.headers);
  // Another site's frame must not act in the user's name.
  const isOwn = isOnHostOf(job, request.url) && isOnHostOf(job, page.origin ?? job.url);
  const { cookie: userCookies, ...user } = lowerCased(isOwn ? (job.headers ?? {}) : {});
  const language = user["accept-language"] ?? job.language;
  const cookie = mergedCookies(userCookies, pageCookies);
  const headers = Object.entries({ ...user, ...page, ...(language && { "accept-language": language }) }).filter(
    ([name, value]) => !name.startsWith("sec-ch-") && checkHeader(name, value) === undefined,
  );
  return { ...Object.fromEntries(headers), ...(cookie && { cookie }) };
}

function lowerCased(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
}
