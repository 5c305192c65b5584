import { sql } from "kysely";
import type { CrawlState } from "../engine/crawl/state.ts";
import type { Db } from "./tables.ts";
import type { WorkflowSettings } from "./workflow-tables.ts";

export interface StoredCrawl {
  state: CrawlState;
  organizationId: string;
  workflowId: string;
  versionId: string;
  settings: WorkflowSettings;
  finishedAt: Date | null;
}

export async function insertCrawl(tx: Db, workflowVersionId: string, state: CrawlState): Promise<void> {
  await tx
    .insertInto("crawls")
    .values({ runId: state.runId, workflowVersionId, state: JSON.stringify(state) })
    .execute();
}

export async function findCrawl(db: Db, runId: string, { lock = false } = {}): Promise<StoredCrawl | undefined> {
  const { rows } = await sql<StoredCrawl>`
    select state, organization_id, run.workflow_id, version.id as version_id, settings, finished_at
    from crawls join workflow_runs run on run.id = run_id join workflow_versions version on version.id = workflow_version_id
    where run_id = ${runId} ${lock ? sql`for no key update of crawls` : sql``}`.execute(db);
  return rows[0];
}

export async function saveCrawlState(tx: Db, state: CrawlState): Promise<void> {
  await tx
    .updateTable("crawls")
    .set({ state: JSON.stringify(state) })
    .where("runId", "=", state.runId)
    .execute();
}
