import * as gone from "../../db/gone-fetches.ts";
import type { Slice } from "../../db/paging.ts";
import type { Result } from "../../db/results.ts";
import * as results from "../../db/results.ts";
import type { Json } from "../../engine/extract/extraction.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { domainFilter } from "../runtime/domain-name.ts";
import { Refusal } from "../runtime/errors.ts";
import { checkPageUrl } from "../runtime/page-input.ts";
import type { Platform } from "../runtime/platform.ts";

export type { StoredEvidence, Warning } from "../../db/vocabulary.ts";
export { itemsOfType } from "../../engine/page/structured/items-of-type.ts";
export type { Result };

export type ResultFilterInput = {
  [Key in Exclude<keyof results.ResultFilter, "urls">]?: results.ResultFilter[Key] | null;
} & { url?: string | null };

export function getResults({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Result[]> {
  return results.getResults(db, permitted(caller, "JOBS_READ"), ids);
}

export function getRevisions({ db }: Platform, caller: Caller, jobIds: readonly string[]): Promise<Result[]> {
  return results.getRevisions(db, permitted(caller, "JOBS_READ"), jobIds);
}

export function getStructuredData(
  { db }: Platform,
  caller: Caller,
  resultIds: readonly string[],
): Promise<{ id: string; structuredData: Json[] }[]> {
  return results.getStructuredData(db, permitted(caller, "JOBS_READ"), resultIds);
}

export function findGoneUrls({ db }: Platform, caller: Caller, urls: readonly string[]): Promise<gone.GoneUrl[]> {
  return gone.findGoneUrls(db, permitted(caller, "JOBS_READ"), urls);
}

export function listResults(
  { db }: Platform,
  caller: Caller,
  filter: ResultFilterInput,
  slice: Slice,
): Promise<Result[]> {
  return results.listResults(db, permitted(caller, "JOBS_READ"), resultFilterOf(filter), slice);
}

export function resultFilterOf(filter: ResultFilterInput): results.ResultFilter {
  return {
    workflowId: filter.workflowId ?? undefined,
    runId: filter.runId ?? undefined,
    domain: domainFilter(filter.domain),
    pageType: filter.pageType ?? undefined,
    urls: urlFilter(filter.url),
    since: filter.since ?? undefined,
    until: filter.until ?? undefined,
    latestPerUrl: filter.latestPerUrl ?? undefined,
  };
}

/** A URL with no scheme, as address bars and lists show it, stands for those with either, and with or without www. */
function urlFilter(text: string | null | undefined): string[] | undefined {
  if (text === null || text === undefined) return undefined;
  const isBare = /^(?:[^\s/:@]+\.[^\s/:@]+|localhost)(?::\d+)?(?:[/?]|$)/.test(text);
  const urls = isBare ? ["https://", "http://", "https://www.", "http://www."].map((start) => start + text) : [text];
  const [error] = checkPageUrl(urls[0] ?? text, ["url"]);
  if (error) throw new Refusal("INVALID_INPUT", error.message);
  return urls.flatMap((url) => URL.parse(url)?.href ?? []);
}
