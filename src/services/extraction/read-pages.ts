import { isDeepStrictEqual } from "node:util";
import { findHealth } from "../../db/health.ts";
import { domainsOf, type JobWithPage } from "../../db/jobs.ts";
import { findOverridesInForce, type Override } from "../../db/overrides.ts";
import { findSchemasInForce, type Schema } from "../../db/schemas.ts";
import type { Site } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { JobStep } from "../../db/workflow-tables.ts";
import { getVersionsOf, type WorkflowVersion } from "../../db/workflows.ts";
import { asOf, newWatch } from "../../engine/monitor/index.ts";
import type { Reading } from "../engine-work/reading.ts";
import { timed } from "../jobs/steps.ts";
import type { Platform } from "../platform.ts";
import { withPages } from "../visited-pages.ts";

/** Enough to share the cost of a turn's transactions, and few enough that another organization's turn comes soon. */
export const PAGES_PER_TURN = 8;

export type Read = Reading & {
  job: JobWithPage;
  /** The versions that were in force, private before shared. */
  schemas: Schema[];
  override: Override | undefined;
  workflow: WorkflowVersion | undefined;
  steps: JobStep[];
};

type Placed = Pick<JobWithPage, "domain" | "pageType">;

export function onSameSite(a: Placed, b: Placed): boolean {
  return a.domain === b.domain && a.pageType === b.pageType;
}

export type OverrideFor = (job: JobWithPage) => Override | undefined;

export async function overridesInForce(
  db: Db,
  organizationId: string,
  jobs: readonly JobWithPage[],
): Promise<OverrideFor> {
  const overrides = await findOverridesInForce(db, organizationId, domainsOf(jobs));
  return (job) => overrides.find((override) => onSameSite(override, job));
}

/** Reads the jobs' stored pages with the schemas in force. A page that breaks the engine fails alone. */
export async function readPages(
  platform: Platform,
  organizationId: string,
  jobs: readonly JobWithPage[],
  overrideFor: OverrideFor,
): Promise<Read[]> {
  const { db, engine, log } = platform;
  const inForce = await findSchemasInForce(db, organizationId, domainsOf(jobs));
  const health = await findHealth(db, organizationId, domainsOf(jobs));
  const versions = await getVersionsOf(db, jobs);
  const reads: Read[] = [];
  for (const { job, visited } of await withPages(db, jobs)) {
    const schemas = inForce.filter((schema) => onSameSite(schema, job));
    const override = overrideFor(job);
    const latest = health.find((record) => onSameSite(record, job))?.watch ?? newWatch();
    const watch = job.finishedAt ? asOf(latest, job.fetchedAt.getTime()) : latest;
    const workflow = versions.find(({ id }) => id === job.workflowVersionId);
    const own = override?.attributes ?? [];
    const attributes = [
      ...own,
      ...(workflow?.settings.attributes.filter(({ name }) => !own.some((one) => one.name === name)) ?? []),
    ];
    const steps: JobStep[] = [];
    const work = (): Promise<Reading> =>
      engine.run("read", { ...visited, pageType: job.pageType, schemas, watch, override: attributes });
    const reading = await timed(steps, "EXTRACT", work).catch((error: unknown): Reading => {
      log.error({ err: error, jobId: job.id }, "The engine failed on a page");
      const message = "Reading this page failed, or took too much time or memory. The server's log has the cause.";
      return { failure: { code: "INTERNAL_ERROR", message } };
    });
    reads.push({ job, schemas, override, workflow, steps, ...reading });
  }
  return reads;
}

/** Whether another version has come into force, or been verified on another layout, since the page was read. */
export function isStale({ job, schemas }: Read, sites: readonly Site[]): boolean {
  return sites.some(
    (site) =>
      onSameSite(site, job) &&
      site.schemaId &&
      !schemas.some(({ id, layouts }) => id === site.schemaId && isDeepStrictEqual(layouts, site.layouts)),
  );
}
