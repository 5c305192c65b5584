import type { NewJob } from "../../db/jobs.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Feed, JobWarning } from "../../db/workflow-tables.ts";
import { findUnseenUrls, findUrlsNotInRun, markUrlsSeen } from "../../db/workflow-urls.ts";
import { compilePattern } from "../../engine/extract/field-rules.ts";
import { withoutAnchor } from "../../engine/values/url.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import { newJob, type Origin } from "./creating.ts";

export interface HandedOn {
  jobs: NewJob[];
  warnings: JobWarning[];
}

export interface Limit {
  /** How many more may be taken. */
  room: number;
  /** Ends the warning, as in "the limit is 10". */
  reason: string;
}

export function leftOut(code: JobWarning["code"], count: number, noun: string, reason: string): JobWarning[] {
  const subject = count === 1 ? `1 ${noun} was` : `${count.toLocaleString("en")} ${noun}s were`;
  return count > 0 ? [{ code, message: `${subject} left out: ${reason}` }] : [];
}

/** Sets apart the web addresses that Selvage takes no job for, such as overlong ones. */
export function fetchable(
  urls: readonly string[],
  code: JobWarning["code"],
): { urls: string[]; warnings: JobWarning[] } {
  const checked = urls.map((url) => ({ url, problem: checkPageUrl(url, [])[0]?.message }));
  const problems = checked.flatMap(({ problem }) => problem ?? []);
  return {
    urls: checked.flatMap(({ url, problem }) => (problem ? [] : url)),
    warnings: leftOut(code, problems.length, "URL", problems[0] ?? ""),
  };
}

/** Groups the URLs that differ only in their anchor. Each is marked as seen, as a later anchor may be a new entry. */
function byPage(urls: readonly string[]): string[][] {
  const pages = new Map<string, string[]>();
  for (const url of urls) {
    // A fragment with parameters may choose a variant.
    const page = /#.*=/.test(url) ? url : withoutAnchor(url);
    if (!pages.get(page)?.push(url)) pages.set(page, [url]);
  }
  return [...pages.values()];
}

/** Jobs for the URLs that a workflow is to be handed, within a limit. Those are marked as seen, and the rest stay new. */
export async function handOn(
  tx: Transaction,
  origin: Origin,
  found: readonly unknown[],
  { pattern, onlyNew }: Omit<Feed, "url">,
  { room, reason }: Limit,
  via: string[] = [],
): Promise<HandedOn> {
  const workflowId = origin.workflow?.id ?? "";
  const links = found.filter((url): url is string => typeof url === "string" && /^https?:/i.test(url));
  const matching = [...new Set(links)].filter((url) => !pattern || compilePattern(pattern).test(url));
  const { urls, warnings } = fetchable(matching, "URLS_LEFT_OUT");
  const unseen = onlyNew ? await findUnseenUrls(tx.db, workflowId, urls) : urls;
  const pages = byPage(origin.runId ? await findUrlsNotInRun(tx.db, origin.runId, workflowId, unseen) : unseen);
  const chosen = pages.slice(0, room);
  const fresh = new Set(await markUrlsSeen(tx.db, workflowId, chosen.flat()));
  return {
    jobs: chosen
      .flatMap((page) => page.find((url) => !onlyNew || fresh.has(url)) ?? [])
      .map((url) => newJob(origin, { url }, { kind: "ROW", via })),
    warnings: [...leftOut("URLS_LEFT_OUT", pages.length - room, "URL", reason), ...warnings],
  };
}
