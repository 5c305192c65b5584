import { findHealth } from "../../../db/health.ts";
import { domainsOf, type JobWithPage } from "../../../db/jobs.ts";
import { findSchemasInForce, type SchemaVersion } from "../../../db/schemas.ts";
import { onSameSite, type Placed, type Site } from "../../../db/sites.ts";
import type { JobStep } from "../../../db/workflow-tables.ts";
import { wantedTypesOf } from "../../../engine/crawl/state.ts";
import type { Visit } from "../../../engine/crawl/survey.ts";
import { newHistory } from "../../../engine/monitor/health.ts";
import { isBuiltIn, type PageType, type TypeSpec } from "../../../engine/page-types/index.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../../runtime/confidence.ts";
import type { Reading, SiteKnowledge } from "../../runtime/engine-work/reading.ts";
import { taughtSpec } from "../../runtime/lessons.ts";
import { specsOf } from "../../runtime/page-types.ts";
import type { Platform } from "../../runtime/platform.ts";
import { withPages } from "../../runtime/visited-pages.ts";
import { readWithFallbacks } from "../../schemas/fallbacks.ts";
import { timed } from "../steps.ts";
import type { ReadSettings, SettingsFor } from "./settings.ts";

/** Enough to share the cost of a turn's transactions, and few enough that another organization's turn comes soon. */
export const PAGES_PER_TURN = 8;

export type Read = Reading &
  ReadSettings & {
    /** With the type that was found, where it was AUTO. */
    job: JobWithPage;
    isDetected: boolean;
    /** The versions that were in force, private before shared. */
    schemas: SchemaVersion[];
    steps: JobStep[];
    /** Of a crawl's page, when it is first read. */
    visit?: Visit | undefined;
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
  const named = jobs.flatMap((job) =>
    [job.pageType ?? [], settingsFor(job).workflow?.settings.crawl?.pageTypes ?? []].flat(),
  );
  const detectable = named.includes("AUTO") ? inForce.map(({ pageType }) => pageType) : [];
  const specs = new Map(await specsOf(db, organizationId, [...named, ...detectable]));
  for (const [name, spec] of specs) specs.set(name, await taughtSpec(db, organizationId, spec));
  const reads: Read[] = [];
  const schemasOf = (place: Placed): SchemaVersion[] => inForce.filter((schema) => onSameSite(schema, place));
  const knownOf = (place: Placed): SiteKnowledge => ({
    schemas: schemasOf(place).map(({ id, organizationId: owner, document }) => ({ ...document, id, shared: !owner })),
    history: health.find((record) => onSameSite(record, place))?.history ?? newHistory(),
  });

  for (const { job: asked, visited } of await withPages(platform, jobs)) {
    const { workflow } = settingsFor(asked);
    const about = {
      ...visited,
      minConfidence: workflow?.settings.minConfidence ?? asked.minConfidence ?? DEFAULT_MIN_CONFIDENCE,
      fetchedAt: asked.finishedAt ? asked.fetchedAt.getTime() : undefined,
    };
    const readAs = (job: JobWithPage, pageType: TypeSpec | null): Promise<Reading> =>
      readWithFallbacks(settingsFor(job).override, job.fetchedAt, (own) => {
        const added = workflow?.settings.attributes.filter(({ name }) => !own.some((one) => one.name === name)) ?? [];
        const { detectedConfidence } = job;
        return engine.run("read", {
          ...about,
          ...knownOf(job),
          pageType,
          detectedConfidence,
          override: [...own, ...added],
        });
      });
    const work = async (): Promise<Reading & { job?: JobWithPage; visit?: Visit }> => {
      const crawl = asked.lineage.kind === "CRAWL" && !asked.finishedAt && workflow?.settings.crawl;
      if (crawl) {
        const types = wantedTypesOf(crawl).flatMap((pageType) => specs.get(pageType) ?? []);
        const schemas = [...specs.keys()].map((pageType) => [pageType, knownOf({ ...asked, pageType }).schemas]);
        const { visit, failure } = await engine.run("survey", {
          ...visited,
          types,
          schemas: Object.fromEntries(schemas),
        });
        if (failure) return { failure };
        // A page that has waited for its site's schema keeps the type under which the crawl has counted it.
        if (asked.pageType && asked.pageType !== "AUTO") visit.wanted = asked.pageType;
        if (!visit.wanted) return { visit };
        const job = { ...asked, pageType: visit.wanted, detectedConfidence: visit.confidence };
        return { job, visit, ...(await readAs(job, specs.get(visit.wanted) ?? null)) };
      }
      if (asked.pageType !== "AUTO") {
        const spec = asked.pageType && specs.get(asked.pageType);
        if (spec !== undefined) return readAs(asked, spec);
        return { failure: { code: "INTERNAL_ERROR", message: `The page type ${asked.pageType} has been deleted.` } };
      }
      const types = [...specs].filter(
        ([pageType]) => isBuiltIn(pageType) || schemasOf({ ...asked, pageType }).length > 0,
      );
      const sites = Object.fromEntries(types.map(([pageType]) => [pageType, knownOf({ ...asked, pageType })]));
      const reading = await engine.run("readDetected", {
        ...about,
        sites: sites as Record<PageType, SiteKnowledge>,
        own: types.flatMap(([, spec]) => (typeof spec === "string" ? [] : spec)),
      });
      if (!reading.content) return reading;
      const { pageType, extraction } = reading.content;
      const job = { ...asked, pageType, detectedConfidence: extraction.pageTypeConfidence };
      return { job, ...(settingsFor(job).override ? await readAs(job, specs.get(pageType) ?? null) : reading) };
    };
    const steps: JobStep[] = [];
    const { job = asked, ...reading } = await timed(steps, "EXTRACT", work).catch(
      (error: unknown): Awaited<ReturnType<typeof work>> => {
        log.error({ err: error, jobId: asked.id }, "The engine failed on a page");
        const message = "Reading this page failed, or took too much time or memory. The server's log has the cause.";
        return { failure: { code: "INTERNAL_ERROR", message } };
      },
    );
    reads.push({ job, isDetected: job !== asked, schemas: schemasOf(job), ...settingsFor(job), steps, ...reading });
  }
  return reads;
}

/** The jobs whose type these readings found. */
export function detectedIn(reads: readonly Read[]): JobWithPage[] {
  return reads.filter(({ isDetected }) => isDetected).map(({ job }) => job);
}

/** Whether what is in force has changed since the page was read. */
export function isStale({ job, schemas }: Read, sites: readonly Site[]): boolean {
  return sites.some((site) => {
    const used = schemas.find(({ siteId }) => siteId === site.id);
    return onSameSite(site, job) && (used ? used.edits !== site.edits : site.schemaId !== null);
  });
}
