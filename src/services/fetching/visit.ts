import type { Job } from "../../db/jobs.ts";
import { findRobotsRules, saveRobotsRules } from "../../db/robots.ts";
import { MAX_PAGE_BYTES } from "../../engine/limits.ts";
import { fetchPage, type PageFetch } from "../../net/fetch-page.ts";
import { fetchRobots, readRobots } from "../../net/robots.ts";
import type { Platform } from "../platform.ts";

export interface Visit {
  answer: PageFetch | { kind: "robots read" } | { kind: "disallowed" };
  /** How long the host is left alone afterwards; null if no request reached it. */
  restMs: number | null;
}

/** A 429 speaks for the whole host, but one answer must not shut it for long to everybody. */
const MAX_REST_AFTER_429_MS = 60_000;

/** Sends a job's next request, and one only: for robots.txt if that is not yet known, else for the page. */
export async function visit({ db, http, hostDelayMs }: Platform, job: Job): Promise<Visit> {
  const { origin } = new URL(job.targetUrl);
  const rules = await findRobotsRules(db, origin);
  if (rules === undefined) {
    const answer = await fetchRobots(http, origin);
    if (answer.kind === "failure") return { answer, restMs: restAfter(answer, hostDelayMs) };
    await saveRobotsRules(db, origin, answer.text);
    return {
      answer: { kind: "robots read" },
      restMs: Math.max(hostDelayMs, readRobots(origin, answer.text).crawlDelayMs),
    };
  }

  const robots = readRobots(origin, rules);
  if (!robots.allows(job.targetUrl)) return { answer: { kind: "disallowed" }, restMs: null };
  const answer = await fetchPage(http, job.targetUrl, { maxBytes: MAX_PAGE_BYTES });
  return { answer, restMs: restAfter(answer, Math.max(hostDelayMs, robots.crawlDelayMs)) };
}

function restAfter(answer: PageFetch, delayMs: number): number | null {
  if (answer.kind !== "failure") return delayMs;
  if (answer.code === "ADDRESS_REFUSED") return null;
  if (answer.status === 429) return Math.max(delayMs, Math.min(answer.retryAfterMs ?? 0, MAX_REST_AFTER_429_MS));
  return delayMs;
}
