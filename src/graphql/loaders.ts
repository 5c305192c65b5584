import DataLoader from "dataloader";
import type { Json } from "../engine/extract/extraction.ts";
import { type ApiKey, getApiKeys } from "../services/accounts/api-keys.ts";
import { getJobs, htmlOf, type Job } from "../services/jobs/reading.ts";
import { getItems, type Item } from "../services/results/items/reading.ts";
import { findGoneUrls, getResults, getRevisions, getStructuredData, type Result } from "../services/results/results.ts";
import type { Caller } from "../services/runtime/caller.ts";
import type { Platform } from "../services/runtime/platform.ts";
import { type Domain, findDomains } from "../services/schemas/domains.ts";
import { findHealth, type HealthRecord } from "../services/schemas/health.ts";
import { findOverridesInForce, getOverrides, type Override } from "../services/schemas/overrides.ts";
import { getReextractions, type Reextraction } from "../services/schemas/reextractions.ts";
import { getModelCalls, type ModelCall } from "../services/schemas/schema-runs.ts";
import { findSchemasInForce, getSchemas, getVersionNumbers, type SchemaVersion } from "../services/schemas/schemas.ts";
import {
  countFailingDeliveries,
  type Delivery,
  getDeliveries,
  listWebhooks,
  type Webhook,
} from "../services/webhooks/managing.ts";
import {
  countUrls,
  findFollowers,
  getWorkflowRuns,
  getWorkflows,
  type Workflow,
  type WorkflowRun,
} from "../services/workflows/reading.ts";

export type Load<Key, Value> = (key: Key) => Promise<Value>;

export interface Loaders {
  apiKey: Load<string, ApiKey | undefined>;
  override: Load<string, Override | undefined>;
  overridesOfDomain: Load<string, Override[]>;
  reextraction: Load<string, Reextraction | undefined>;
  healthOfDomain: Load<string, HealthRecord[]>;
  workflow: Load<string, Workflow | undefined>;
  followersOfWorkflow: Load<string, Workflow[]>;
  workflowRun: Load<string, WorkflowRun | undefined>;
  urlCountOfWorkflow: Load<string, { count: number } | undefined>;
  webhook: Load<string, Webhook | undefined>;
  failuresOfWebhook: Load<string, { count: number } | undefined>;
  delivery: Load<string, Delivery | undefined>;
  domain: Load<string, Domain | undefined>;
  item: Load<string, Item | undefined>;
  job: Load<string, Job | undefined>;
  html: Load<Job, string | null>;
  result: Load<string, Result | undefined>;
  goneUrl: Load<string, { goneAt: Date } | undefined>;
  revisionsOfJob: Load<string, Result[]>;
  structuredData: Load<string, { structuredData: Json[] } | undefined>;
  schema: Load<string, SchemaVersion | undefined>;
  numberOfSchema: Load<string, { number: number } | undefined>;
  schemasOfDomain: Load<string, SchemaVersion[]>;
  modelCallsOfRun: Load<string, ModelCall[]>;
}

type Service<Row> = (platform: Platform, caller: Caller, keys: readonly string[]) => Promise<Row[]>;

/** Loaders batch but do not cache: a subscription keeps its context for hours, and a mutation changes what was read. */
export function createLoaders(platform: Platform, caller: () => Caller, reply: { htmlBytes: number }): Loaders {
  function batched<Key, Value>(loadAll: (keys: readonly Key[]) => Promise<Value[]>): Load<Key, Value> {
    // Async, because DataLoader turns a refusal that is thrown at once into a TypeError.
    const loader = new DataLoader(async (keys: readonly Key[]) => loadAll(keys), { cache: false });
    return (key) => loader.load(key);
  }

  function many<Row>(service: Service<Row>, keyOf: (row: Row) => string): Load<string, Row[]> {
    return batched(async (keys) => {
      const groups = new Map(keys.map((key) => [key, [] as Row[]]));
      for (const row of await service(platform, caller(), [...groups.keys()])) groups.get(keyOf(row))?.push(row);
      return keys.map((key) => groups.get(key) ?? []);
    });
  }

  function one<Row>(service: Service<Row>, keyOf: (row: Row) => string): Load<string, Row | undefined> {
    const load = many(service, keyOf);
    return async (key) => (await load(key))[0];
  }

  return {
    apiKey: one(getApiKeys, (key) => key.id),
    override: one(getOverrides, (override) => override.id),
    overridesOfDomain: many(findOverridesInForce, (override) => override.domain),
    reextraction: one(getReextractions, (reextraction) => reextraction.id),
    healthOfDomain: many(findHealth, (record) => record.domain),
    workflow: one(getWorkflows, (workflow) => workflow.id),
    followersOfWorkflow: many(findFollowers, ({ settings }) => settings.follow?.workflowId ?? ""),
    workflowRun: one(getWorkflowRuns, (run) => run.id),
    urlCountOfWorkflow: one(countUrls, (urls) => urls.workflowId),
    webhook: one(listWebhooks, (webhook) => webhook.id),
    failuresOfWebhook: one(countFailingDeliveries, ({ webhookId }) => webhookId),
    delivery: one(getDeliveries, (delivery) => delivery.id),
    domain: one(findDomains, (domain) => domain.name),
    item: one(getItems, (item) => item.id),
    job: one(getJobs, (job) => job.id),
    html: batched((jobs) => htmlOf(platform, caller(), jobs, reply)),
    result: one(getResults, (result) => result.id),
    goneUrl: one(findGoneUrls, ({ url }) => url),
    revisionsOfJob: many(getRevisions, (result) => result.jobId),
    structuredData: one(getStructuredData, (result) => result.id),
    schema: one(getSchemas, (schema) => schema.id),
    numberOfSchema: one(getVersionNumbers, (version) => version.id),
    schemasOfDomain: many(findSchemasInForce, (schema) => schema.domain),
    modelCallsOfRun: many(getModelCalls, (call) => call.runId ?? ""),
  };
}

/** For a row that a foreign key refers to, and so must exist. */
export async function existing<Row>(loading: Promise<Row | undefined>): Promise<Row> {
  const row = await loading;
  if (row === undefined) throw new Error("A row that another refers to is missing.");
  return row;
}
