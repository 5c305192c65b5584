import { findHealth } from "../../../db/health.ts";
import { domainsOf, type JobWithPage } from "../../../db/jobs.ts";
import { findSchemasInForce, type SchemaVersion } from "../../../db/schemas.ts";
import { onSameSite } from "../../../db/sites.ts";
import type { Db } from "../../../db/tables.ts";
import { wantedTypesOf } from "../../../engine/crawl/state.ts";
import { newHistory, type SiteHistory } from "../../../engine/monitor/health.ts";
import type { HistoryForReading } from "../../../engine/monitor/observe.ts";
import { isBuiltIn, nameOf, type PageType, type TypeSpec } from "../../../engine/page-types/index.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../../runtime/confidence.ts";
import type { TypeChoice } from "../../runtime/engine-work/choosing-type.ts";
import type { ReadRequest, TypeOnSite } from "../../runtime/engine-work/reading.ts";
import { taughtSpec } from "../../runtime/lessons.ts";
import { specsOf } from "../../runtime/page-types.ts";
import type { ReadSettings, SettingsFor } from "./settings.ts";

export interface ReadRequests {
  /** Private before shared. */
  inForce: SchemaVersion[];
  /** It holds nothing of the other jobs, so that a page that comes again gets an equal request. */
  requestFor(job: JobWithPage): ReadRequest;
}

/** Loads what the engine needs in order to read these jobs' pages. */
export async function loadReadRequests(
  db: Db,
  organizationId: string,
  jobs: readonly JobWithPage[],
  settingsFor: SettingsFor,
): Promise<ReadRequests> {
  const inForce = await findSchemasInForce(db, organizationId, domainsOf(jobs));
  const health = await findHealth(db, organizationId, domainsOf(jobs));
  const choiceFor = (job: JobWithPage): TypeChoice => choiceOf(job, settingsFor(job));
  const namedFor = (job: JobWithPage): PageType[] => typesNamedBy(choiceFor(job), job.domain, inForce);
  const specs: TypeSpec[] = [];
  for (const spec of (await specsOf(db, organizationId, jobs.flatMap(namedFor))).values())
    specs.push(await taughtSpec(db, organizationId, spec));

  function onSite(asked: JobWithPage, spec: TypeSpec): TypeOnSite {
    const job = { ...asked, pageType: nameOf(spec) };
    const { attributes = [], fallbacks = [] } = settingsFor(job).override ?? {};
    return {
      spec,
      schemas: inForce
        .filter((schema) => onSameSite(schema, job))
        .map(({ id, organizationId: owner, document }) => ({ ...document, id, shared: !owner })),
      history: forReading(health.find((record) => onSameSite(record, job))?.history ?? newHistory()),
      override: { attributes, fallbacks: fallbacks.filter(({ until }) => job.fetchedAt < new Date(until)) },
    };
  }

  function requestFor(job: JobWithPage): ReadRequest {
    const [choice, named, { workflow }] = [choiceFor(job), namedFor(job), settingsFor(job)];
    const mayBe = (name: PageType): boolean => named.includes(name) || (choice.by !== "name" && isBuiltIn(name));
    const possible = specs.filter((spec) => mayBe(nameOf(spec)));
    return {
      url: job.url,
      finalUrl: job.finalUrl,
      choice,
      types: Object.fromEntries(possible.map((spec) => [nameOf(spec), onSite(job, spec)])),
      attributes: workflow?.settings.attributes ?? [],
      minConfidence: workflow?.settings.minConfidence ?? job.minConfidence ?? DEFAULT_MIN_CONFIDENCE,
      fetchedAt: job.finishedAt ? job.fetchedAt.getTime() : undefined,
    };
  }
  return { inForce, requestFor };
}

function choiceOf(
  { lineage, finishedAt, pageType, detectedConfidence }: JobWithPage,
  { workflow }: ReadSettings,
): TypeChoice {
  const crawl = lineage.kind === "CRAWL" && !finishedAt && workflow?.settings.crawl;
  if (crawl)
    return {
      by: "crawl",
      wanted: wantedTypesOf(crawl),
      counted: pageType && pageType !== "AUTO" ? pageType : undefined,
    };
  return pageType === "AUTO" ? { by: "detection" } : { by: "name", pageType, confidence: detectedConfidence };
}

/** Detection knows a custom type only on the domains where it has a schema. */
function typesNamedBy(choice: TypeChoice, domain: string, inForce: readonly SchemaVersion[]): PageType[] {
  if (choice.by === "name") return choice.pageType ? [choice.pageType] : [];
  if (choice.by === "crawl") return choice.counted ? [...choice.wanted, choice.counted] : [...choice.wanted];
  return inForce.filter((schema) => schema.domain === domain).map(({ pageType }) => pageType);
}

function forReading({ epoch, shownWords, fields }: SiteHistory): HistoryForReading {
  return { epoch, shownWords, fields: fields.flatMap(({ name, drift }) => (drift ? { name, drift } : [])) };
}
