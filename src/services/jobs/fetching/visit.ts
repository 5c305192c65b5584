import type { Revalidatable } from "../../../db/fetch-queue.ts";
import type { Job } from "../../../db/jobs.ts";
import { saveRobotsRules } from "../../../db/robots.ts";
import type { JobStep, Validators } from "../../../db/workflow-tables.ts";
import type { WorkflowVersion } from "../../../db/workflows.ts";
import type { Feed } from "../../../engine/page/feeds.ts";
import { MAX_PAGE_BYTES } from "../../../engine/page/limits.ts";
import type { SiteCookies } from "../../../net/cookies.ts";
import type { FetchFailure } from "../../../net/fetch-failure.ts";
import { fetchFeed } from "../../../net/fetch-feed.ts";
import { fetchPage, type PageFetch } from "../../../net/fetch-page.ts";
import { fetchRobots, type Robots, readRobots } from "../../../net/robots.ts";
import type { JobFailure } from "../../runtime/job-failure.ts";
import { checkPageUrl } from "../../runtime/page-input.ts";
import type { Platform } from "../../runtime/platform.ts";
import { readsFeed } from "../creating.ts";
import { timed } from "../steps.ts";
import { findRenderingNeed } from "./rendering-need.ts";
import { type RequestOptions, requestOptions } from "./request-options.ts";

export type Answer =
  | (Extract<PageFetch, { kind: "page" }> & { finalUrl?: string })
  | Extract<PageFetch, { kind: "redirect" }>
  | (Omit<FetchFailure, "code"> & JobFailure)
  | { kind: "robots read" }
  | { kind: "same page"; status: number; earlier: Revalidatable }
  | ({ kind: "feed"; status: number } & Feed);

export interface Visit {
  answer: Answer;
  /** How long the host is left alone afterwards; null if no request reached it. */
  restMs: number | null;
  steps: JobStep[];
}

/** What was read for a job before its request. */
interface Known {
  version: WorkflowVersion | undefined;
  robots: Robots | undefined;
  earlier: Revalidatable | undefined;
  /** Takes in those that the answer sets. */
  cookies: SiteCookies;
}

/** A 429 speaks for the whole host, but one answer must not shut it for long to everybody. */
const MAX_REST_AFTER_429_MS = 60_000;

function refusal(code: JobFailure["code"], message: string): Answer {
  return { kind: "failure", code, message, retryable: false };
}

/** Sends a job's next request, and one only: for robots.txt if that is not yet known, else for the page. */
export async function visit(platform: Platform, job: Job, known: Known): Promise<Visit> {
  const { version, robots, earlier, cookies } = known;
  const { db, hostDelayMs } = platform;
  const steps: JobStep[] = [];
  const options = requestOptions(platform, job, version);
  if (typeof options === "string") return { answer: refusal("INTERNAL_ERROR", options), restMs: null, steps };

  if (!robots) {
    const { origin } = new URL(job.targetUrl);
    const rules = await timed(steps, "ROBOTS", () => fetchRobots(options.client, origin));
    if (rules.kind === "failure") return { answer: rules, restMs: restAfter(rules, hostDelayMs), steps };
    await saveRobotsRules(db, origin, rules.text);
    return {
      answer: { kind: "robots read" },
      restMs: Math.max(hostDelayMs, readRobots(origin, rules.text).crawlDelayMs),
      steps,
    };
  }
  if (!robots.allows(job.targetUrl)) {
    return {
      answer: refusal("ROBOTS_DISALLOWED", `The site's robots.txt does not allow ${job.targetUrl}.`),
      restMs: null,
      steps,
    };
  }

  const { render, renderWhenNeeded, waitFor, actions } = version?.settings.fetch ?? {};
  const isFeed = readsFeed(job.lineage);
  const withCookies = { ...options, client: cookies.through(options.client) };
  // What a script makes of a document can change while the document does not, so a rendered page is always fetched whole.
  const answer = await timed(steps, "REQUEST", () =>
    isFeed
      ? requestFeed(platform, job, withCookies)
      : requestPage(job, withCookies, render || renderWhenNeeded ? undefined : earlier),
  );
  const restMs = restAfter(answer, Math.max(hostDelayMs, robots.crawlDelayMs));
  if (answer.kind !== "page") return { answer, restMs, steps };
  const need = version && renderWhenNeeded ? await findRenderingNeed(platform, job, version, answer) : undefined;
  if (renderWhenNeeded ? !need : !render) return { answer, restMs, steps };

  const { client, credentials: headers, language } = options;
  const document = {
    ...answer,
    url: job.targetUrl,
    headers,
    siteCookies: cookies.linesFor(job.targetUrl),
    language,
    waitFor: waitFor ?? undefined,
    actions,
    robots,
    delayMs: restMs ?? 0,
    maxBytes: MAX_PAGE_BYTES,
  };
  const rendered = await timed(steps, "RENDER", () => platform.browsers.render(client, document));
  if (rendered.kind === "failure") return { answer: rendered, restMs, steps };
  const [badUrl] = checkPageUrl(rendered.url, []);
  if (badUrl) return { answer: refusal("RENDER_FAILED", `The page changed its URL. ${badUrl.message}`), restMs, steps };
  await need?.note(rendered.html);
  return {
    answer: {
      kind: "page",
      status: answer.status,
      contentType: "text/html; charset=utf-8",
      body: Buffer.from(rendered.html),
      finalUrl: rendered.url,
    },
    restMs,
    steps,
  };
}

function headersOf({ credentials, language }: RequestOptions, validators?: Validators | null): Record<string, string> {
  return {
    ...(language && { "accept-language": language }),
    ...(validators?.etag && { "if-none-match": validators.etag }),
    ...(validators?.lastModified && { "if-modified-since": validators.lastModified }),
    ...credentials,
  };
}

async function requestPage(job: Job, options: RequestOptions, earlier: Revalidatable | undefined): Promise<Answer> {
  const answer = await fetchPage(options.client, job.targetUrl, {
    maxBytes: MAX_PAGE_BYTES,
    headers: headersOf(options, earlier?.validators),
  });
  if (answer.kind !== "unchanged") return answer;
  return earlier
    ? { kind: "same page", status: answer.status, earlier }
    : refusal("HTTP_ERROR", `${job.host} answered HTTP 304, with no page.`);
}

async function requestFeed({ engine, log }: Platform, job: Job, options: RequestOptions): Promise<Answer> {
  const answer = await fetchFeed(options.client, job.targetUrl, { headers: headersOf(options) });
  if (answer.kind === "redirect" || answer.kind === "failure") return answer;
  const notAFeed = refusal("NOT_A_FEED", "This is not a sitemap, an RSS feed or an Atom feed.");
  if (!("body" in answer)) return notAFeed;
  try {
    const found = await engine.run("feed", { body: answer.body, url: job.targetUrl, contentType: answer.contentType });
    return found ? { kind: "feed", status: answer.status, ...found } : notAFeed;
  } catch (error) {
    log.error({ err: error, jobId: job.id }, "The engine failed on a feed");
    return refusal("INTERNAL_ERROR", "Reading this feed failed. The server's log has the cause.");
  }
}

function restAfter(answer: Answer, delayMs: number): number | null {
  if (answer.kind !== "failure") return delayMs;
  if (answer.code === "ADDRESS_REFUSED") return null;
  if (answer.status === 429) return Math.max(delayMs, Math.min(answer.retryAfterMs ?? 0, MAX_REST_AFTER_429_MS));
  return delayMs;
}
