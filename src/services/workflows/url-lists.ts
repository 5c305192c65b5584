import { transact } from "../../db/transaction.ts";
import { countListedUrls, countUrls, deleteUrls, upsertUrls } from "../../db/workflow-urls.ts";
import { lockWorkflow } from "../../db/workflows.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { checkPages, checkUrlIsOneCell } from "../runtime/page-input.ts";
import type { Platform } from "../runtime/platform.ts";
import { NO_SUCH_WORKFLOW } from "./saving.ts";

export const MAX_WORKFLOW_URLS = 100_000;

export interface UrlsOutcome {
  count: number;
  errors: UserError[];
}

/** Takes a batch whole or not at all, and counts the URLs that were not there yet. */
export async function addWorkflowUrls(
  { db }: Platform,
  caller: Caller,
  id: string,
  pages: { url: string; reference?: string | null }[],
): Promise<UrlsOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const errors = checkPages(pages);
  if (errors.length > 0) return { count: 0, errors };
  const distinct = new Map(pages.map(({ url, reference }) => [new URL(url).href, reference ?? null]));

  return transact(db, async ({ db: tx }) => {
    if (!(await lockWorkflow(tx, organizationId, id))) return { count: 0, ...NO_SUCH_WORKFLOW };
    const before = (await countUrls(tx, [id]))[0]?.count ?? 0;
    const count = distinct.size - (await countListedUrls(tx, id, [...distinct.keys()]));
    if (before + count > MAX_WORKFLOW_URLS) {
      const message = `A workflow holds at most 100,000 URLs; this one has ${before}.`;
      return { count: 0, errors: [userError("TOO_LARGE", ["pages"], message)] };
    }
    const listed = [...distinct].map(([url, reference]) => ({ url, reference }));
    await upsertUrls(tx, id, listed);
    return { count, errors };
  });
}

export async function removeWorkflowUrls(
  { db }: Platform,
  caller: Caller,
  id: string,
  urls: readonly string[],
): Promise<UrlsOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const errors = urls.flatMap((url, index) => checkUrlIsOneCell(url, ["urls", index]));
  if (errors.length > 0) return { count: 0, errors };
  return transact(db, async ({ db: tx }) => {
    if (!(await lockWorkflow(tx, organizationId, id))) return { count: 0, ...NO_SUCH_WORKFLOW };
    const wellFormed = urls.flatMap((url) => URL.parse(url)?.href ?? []);
    return { count: await deleteUrls(tx, id, wellFormed), errors: [] };
  });
}
