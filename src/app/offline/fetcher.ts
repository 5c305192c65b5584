import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { MAX_PAGE_BYTES } from "../../engine/page/limits.ts";
import { openCookies } from "../../net/cookies.ts";
import type { FetchFailure } from "../../net/fetch-failure.ts";
import { type FeedFetch, fetchFeed } from "../../net/fetch-feed.ts";
import { fetchPage, type PageFetch } from "../../net/fetch-page.ts";
import { createHttpClient, type HttpClient, MAX_REDIRECTS } from "../../net/http-client.ts";
import { retryDelayMs } from "../../net/retry.ts";
import { fetchRobots, type Robots, readRobots } from "../../net/robots.ts";
import { domainOf } from "../../services/runtime/domain-name.ts";
import { readSettings } from "../settings.ts";
import { InputFailure } from "../terminal/input-failure.ts";

/** RFC 9309, section 2.4. */
const ROBOTS_KEPT_MS = 24 * 3_600_000;

export interface Fetched {
  url: string;
  body: Buffer;
  contentType?: string;
}

export interface Fetcher {
  fetch(url: string): Promise<Fetched>;
  fetchFeed(url: string): Promise<Fetched>;
  /** Those of the URL's origin, once something has been fetched from it. */
  knownRobots(url: string): Robots | undefined;
  close(): Promise<void>;
}

type Request = (client: HttpClient, url: string) => Promise<PageFetch | FeedFetch>;

const requestPage: Request = (client, url) => fetchPage(client, url, { maxBytes: MAX_PAGE_BYTES });

/** Fetches one page after another by the server's rules, waiting in place where the server would queue. */
export function createFetcher(variables: NodeJS.ProcessEnv = process.env): Fetcher {
  const { allowList, hostDelayMs } = readSettings(variables);
  const http = createHttpClient({ allowList });
  const robotsOf = new LRUCache<string, Robots>({ max: 1000, ttl: ROBOTS_KEPT_MS, noUpdateTTL: true });
  const freeAt = new Map<string, number>();

  async function politely<Answer extends { kind: string }>(
    url: string,
    request: () => Promise<Answer | FetchFailure>,
  ): Promise<Exclude<Answer, FetchFailure>> {
    const domain = domainOf(url);
    const restMs = Math.max(hostDelayMs, robotsOf.get(new URL(url).origin)?.crawlDelayMs ?? 0);
    for (let attempt = 1; ; attempt++) {
      await sleep(Math.max(0, (freeAt.get(domain) ?? 0) - Date.now()));
      const answer = await request();
      freeAt.set(domain, Date.now() + restMs);
      if (answer.kind !== "failure") return answer as Exclude<Answer, FetchFailure>;
      const { code, message, retryable, retryAfterMs, status } = answer as FetchFailure;
      const delayMs = retryable ? retryDelayMs(attempt, retryAfterMs) : undefined;
      if (delayMs === undefined) throw Object.assign(new InputFailure(code, message), { status });
      await sleep(delayMs);
    }
  }

  async function checkRobots(url: string): Promise<void> {
    const { origin } = new URL(url);
    const robots =
      robotsOf.get(origin) ?? readRobots(origin, (await politely(url, () => fetchRobots(http, origin))).text);
    robotsOf.set(origin, robots);
    if (!robots.allows(url))
      throw new InputFailure("ROBOTS_DISALLOWED", `The site's robots.txt does not allow ${url}.`);
  }

  async function fetch(url: string, client: HttpClient, request: Request, redirects = 0): Promise<Fetched> {
    await checkRobots(url);
    const answer = await politely(url, () => request(client, url));
    if ("body" in answer) return { url, body: answer.body, contentType: answer.contentType };
    if (answer.kind === "redirect" && redirects < MAX_REDIRECTS)
      return fetch(answer.location, client, request, redirects + 1);
    throw new InputFailure("HTTP_ERROR", `The URL redirects more than ${MAX_REDIRECTS} times.`);
  }

  return {
    fetch: (url) => fetch(new URL(url).href, openCookies().through(http), requestPage),
    fetchFeed: (url) => fetch(url, openCookies().through(http), fetchFeed),
    knownRobots: (url) => robotsOf.get(new URL(url).origin),
    close: () => http.close(),
  };
}
