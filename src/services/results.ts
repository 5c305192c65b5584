import type { Slice } from "../db/paging.ts";
import type { Result } from "../db/results.ts";
import * as results from "../db/results.ts";
import type { Json } from "../engine/extraction.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { type Caller, permitted } from "./caller.ts";
import { domainFilter } from "./domain-name.ts";
import { Refusal } from "./errors.ts";
import { checkPageUrl } from "./page-input.ts";
import type { Platform } from "./platform.ts";

export type { Warning } from "../db/vocabulary.ts";
export { itemsOfType } from "../engine/structured/items-of-type.ts";
export type { Result };

export interface ResultFilter {
  domain?: string | null;
  pageType?: PageType | null;
  url?: string | null;
  since?: Date | null;
  until?: Date | null;
  latestPerUrl?: boolean | null;
}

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

export function listResults({ db }: Platform, caller: Caller, filter: ResultFilter, slice: Slice): Promise<Result[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const wanted = {
    domain: domainFilter(filter.domain),
    pageType: filter.pageType ?? undefined,
    url: urlFilter(filter.url),
    since: filter.since ?? undefined,
    until: filter.until ?? undefined,
    latestPerUrl: filter.latestPerUrl ?? undefined,
  };
  return results.listResults(db, organizationId, wanted, slice);
}

function urlFilter(text: string | null | undefined): string | undefined {
  if (text === null || text === undefined) return undefined;
  const [error] = checkPageUrl(text, ["url"]);
  if (error) throw new Refusal("INVALID_INPUT", error.message);
  return new URL(text).href;
}
