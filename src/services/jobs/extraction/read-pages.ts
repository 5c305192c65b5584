import { findHealth } from "../../../db/health.ts";
import { domainsOf, type JobWithPage } from "../../../db/jobs.ts";
import { findSchemasInForce, type SchemaVersion } from "../../../db/schemas.ts";
import { onSameSite, type Site } from "../../../db/sites.ts";
import type { JobStep } from "../../../db/workflow-tables.ts";
import { newHistory } from "../../../engine/monitor/health.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../../runtime/confidence.ts";
import type { Reading } from "../../runtime/engine-work/reading.ts";
import type { Platform } from "../../runtime/platform.ts";
import { withPages } from "../../runtime/visited-pages.ts";
import { readWithFallbacks } from "../../schemas/fallbacks.ts";
import { timed } from "../steps.ts";
import type { ReadSettings, SettingsFor } from "./settings.ts";

/** Enough to share the cost of a turn's transactions, and few enough that another organization's turn comes soon. */
export const PAGES_PER_TURN = 8;

export type Read = Reading &
  ReadSettings & {
    job: JobWithPage;
    /** The versions that were in force, private before shared. */
    schemas: SchemaVersion[];
    steps: JobStep[];
  };

/** Reads the jobs' stored pages with the schemas in force. A page that breaks the engine fails alone. */
export async function readPages(
  platform: Platform,
  organizationId: string,
  jobs: readonly JobWithPage[],
  settingsFor: SettingsFor,
): Promise<Read[]> {
  const { db, engine, log } = platform;
  const inForce = await findSchemasInForce(db, organizationId, domainsOf(jobs));
  const health = await findHealth(db, organizationId, domainsOf(jobs));
  const reads: Read[] = [];
  for (const { job, visited } of await withPages(db, jobs)) {
    const schemas = inForce.filter((schema) => onSameSite(schema, job));
    const { override, workflow } = settingsFor(job);
    const known = {
      schemas: schemas.map(({ id, organizationId: owner, document }) => ({ ...document, id, shared: !owner })),
      history: health.find((record) => onSameSite(record, job))?.history ?? newHistory(),
      fetchedAt: job.finishedAt ? job.fetchedAt.getTime() : undefined,
    };
    const steps: JobStep[] = [];
    const readWith = (own: readonly Attribute[]): Promise<Reading> => {
      const added = workflow?.settings.attributes.filter(({ name }) => !own.some((one) => one.name === name)) ?? [];
      const minConfidence = workflow?.settings.minConfidence ?? job.minConfidence ?? DEFAULT_MIN_CONFIDENCE;
      return engine.run("read", {
        ...visited,
        pageType: job.pageType,
        minConfidence,
        ...known,
        override: [...own, ...added],
      });
    };
    const work = (): Promise<Reading> => readWithFallbacks(override, job.fetchedAt, readWith);
    const reading = await timed(steps, "EXTRACT", work).catch((error: unknown): Reading => {
      log.error({ err: error, jobId: job.id }, "The engine failed on a page");
      const message = "Reading this page failed, or took too much time or memory. The server's log has the cause.";
      return { failure: { code: "INTERNAL_ERROR", message } };
    });
    reads.push({ job, schemas, override, workflow, steps, ...reading });
  }
  return reads;
}

/** Whether what is in force has changed since the page was read. */
export function isStale({ job, schemas }: Read, sites: readonly Site[]): boolean {
  return sites.some((site) => {
    const used = schemas.find(({ siteId }) => siteId === site.id);
    return onSameSite(site, job) && (used ? used.edits !== site.edits : site.schemaId !== null);
  });
}
