// The Robots Exclusion Protocol, RFC 9309.
import robotsModule from "robots-parser";
import { type FetchFailure, requestFailure, statusFailure } from "./fetch-failure.ts";
import { type HttpClient, PRODUCT_TOKEN } from "./http-client.ts";

export type RobotsFetch = { kind: "rules"; text: string } | FetchFailure;

export interface Robots {
  allows(url: string): boolean;
  crawlDelayMs: number;
}

/** The package's types declare a default export, but it is the CommonJS module itself. */
const parseRobots = robotsModule as unknown as typeof robotsModule.default;

/** Section 2.5 asks that at least 500 KiB be read. */
const MAX_ROBOTS_BYTES = 512 * 1024;
const MAX_CRAWL_DELAY_MS = 30_000;
const NO_RULES: RobotsFetch = { kind: "rules", text: "" };

export async function fetchRobots(client: HttpClient, origin: string): Promise<RobotsFetch> {
  const response = await client.request(robotsUrl(origin), {
    maxBytes: MAX_ROBOTS_BYTES,
    followRedirects: true,
    read: (status) => (status < 300 ? "start" : "nothing"),
  });
  // Section 2.3.1.2: redirects that lead nowhere mean that there is no file.
  if (!response.ok) return response.code === "HTTP_ERROR" ? NO_RULES : requestFailure(response);
  if (response.status >= 300) {
    const failure = statusFailure(response);
    const message = `${failure.message} Its robots.txt has to be read before any page.`;
    return failure.retryable ? { ...failure, message } : NO_RULES;
  }
  // TextDecoder drops a byte order mark. Postgres cannot store NUL.
  const text = new TextDecoder().decode(response.body).replaceAll("\0", "");
  if (response.body.length < MAX_ROBOTS_BYTES) return { kind: "rules", text };
  // Half a rule would cover more paths than the whole one.
  return { kind: "rules", text: text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1) };
}

/** The rules of `origin` for Selvage. They say nothing of other origins' URLs, which are allowed. */
export function readRobots(origin: string, text: string): Robots {
  const robots = parseRobots(robotsUrl(origin), withFewAgents(unescaped(text)));
  const crawlDelayMs = Math.round((robots.getCrawlDelay(PRODUCT_TOKEN) ?? 0) * 1000);
  return {
    allows: (url) => robots.isAllowed(unescaped(url), PRODUCT_TOKEN) ?? true,
    crawlDelayMs: Math.min(Math.max(crawlDelayMs, 0), MAX_CRAWL_DELAY_MS),
  };
}

/** Section 2.2.2: an unreserved character is the same whether or not it is escaped. The parser tells them apart. */
function unescaped(text: string): string {
  return text.replace(/%(?:2[de]|3\d|[46][1-9a-f]|[57][\da]|5f|7e)/gi, decodeURIComponent);
}

/** Leaves each group at most three agents: us, "*" and "other". The parser copies every rule once for each agent. */
function withFewAgents(text: string): string {
  const agents = new Set<string>();
  const lines: string[] = [];
  for (const line of text.split(/[\r\n]/)) {
    const [, written, value = ""] = /^([^#:]*):([^#]*)/.exec(line) ?? [];
    const key = written?.trim().toLowerCase();
    if (key === "user-agent") {
      const name = value.split("/")[0]?.trim().toLowerCase();
      const agent = name === "*" || name === PRODUCT_TOKEN.toLowerCase() ? name : "other";
      if (!agents.has(agent)) lines.push(`user-agent: ${agent}`);
      agents.add(agent);
    } else if (key) {
      lines.push(line);
      agents.clear();
    }
  }
  return lines.join("\n");
}

function robotsUrl(origin: string): string {
  return new URL("/robots.txt", origin).href;
}
