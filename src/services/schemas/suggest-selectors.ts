import { getJobs } from "../../db/jobs.ts";
import type { Pointing } from "../../engine/learn/pointing.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { hasHtml, withPages } from "../runtime/visited-pages.ts";

interface SuggestionInput extends Omit<Pointing, "pageType"> {
  pageType: PageType;
  jobId: string;
  otherJobIds: string[];
}

export interface SelectorSuggestion {
  attribute?: Attribute;
  errors: UserError[];
}

export const MAX_OTHER_JOBS = 3;

/** Induces selectors for one element of a stored page, and writes nothing. */
export async function suggestSelectors(
  platform: Platform,
  caller: Caller,
  { jobId, otherJobIds, ...given }: SuggestionInput,
): Promise<SelectorSuggestion> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  if (otherJobIds.length > MAX_OTHER_JOBS)
    return { errors: [userError("TOO_LARGE", ["otherJobIds"], `Give at most ${MAX_OTHER_JOBS} other jobs.`)] };

  const { db, workbench } = platform;
  const jobs = await getJobs(db, organizationId, [jobId, ...otherJobIds]);
  const stored = await withPages(platform, jobs.filter(hasHtml));
  const own = stored.find(({ job }) => job.id === jobId);
  if (!own) return { errors: [userError("NOT_FOUND", ["jobId"], "There is no such job, or it has no stored page.")] };

  const others = stored.filter((one) => one !== own).map(({ visited }) => visited);
  const pointing = { ...given, pageType: await specOf(db, organizationId, given.pageType) };
  const suggestion = await workbench.run(organizationId, "suggest", { visited: own.visited, others, pointing });
  if ("attribute" in suggestion) return { ...suggestion, errors: [] };
  const code = suggestion.part === "field" ? "INVALID_INPUT" : "VALUE_NOT_FOUND";
  return { errors: [userError(code, [suggestion.part], suggestion.problem)] };
}
