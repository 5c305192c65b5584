import type { ColumnType, Generated, Kysely } from "kysely";
import type { Json, QualityScore, Values } from "../engine/extract/extraction.ts";
import type { SiteHistory } from "../engine/monitor/health.ts";
import type { CustomName } from "../engine/monitor/observe.ts";
import type { SiteLessons } from "../engine/page-types/custom/declaration.ts";
import type { AskedType, PageType, TypeDeclaration } from "../engine/page-types/index.ts";
import type { Attribute } from "../engine/schema/attribute.ts";
import type { Schema } from "../engine/schema/schema.ts";
import type { AlertTables } from "./alert-tables.ts";
import type { ItemTables } from "./item-tables.ts";
import type {
  BucketSize,
  DiscoveryMethod,
  Drift,
  EventBody,
  Fallback,
  Health,
  Identity,
  JobFailureCode,
  JobStatus,
  ModelCallOutcome,
  Permission,
  RunOutcome,
  RunReport,
  RunTrigger,
  SchemaUse,
  StoredEvidence,
  Tally,
  Warning,
} from "./vocabulary.ts";
import type { JobStep, JobWarning, Lineage, Validators, WorkflowTables } from "./workflow-tables.ts";

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;

/** Read as a value and written as text, since pg would turn an array into a Postgres array. */
type JsonColumn<Value> = ColumnType<Value, string, string>;

interface Leased {
  lease: string | null;
  leaseExpiresAt: Date | null;
  lostLeases: Generated<number>;
}

/** The tables of `migrations/`, which explains their columns. */
export interface Tables extends AlertTables, ItemTables, WorkflowTables {
  migrations: { name: string };
  organizations: {
    id: string;
    name: string;
    pageDays: number | null;
    resultDays: number | null;
    sendsPrivatePagesToModel: Generated<boolean>;
    typesVersion: string | null;
    createdAt: Generated<Date>;
  };
  apiKeys: {
    id: string;
    organizationId: string;
    name: string;
    secretHash: Buffer;
    permissions: Permission[];
    isOperator: Generated<boolean>;
    createdAt: Generated<Date>;
    lastUsedAt: Date | null;
    expiresAt: Date | null;
    revokedAt: Date | null;
  };
  pageTypes: { organizationId: string; pageType: PageType; declaration: JsonColumn<TypeDeclaration> };
  domains: { id: string; organizationId: string; name: string };
  sites: {
    id: string;
    organizationId: string | null;
    domain: string;
    pageType: PageType;
    schemaId: string | null;
    edits: Generated<number>;
    isPinned: Generated<boolean>;
    consultAt: Date | null;
    consultPayerId: string | null;
    consultFailures: Generated<number>;
  };
  learningProgress: {
    siteId: string;
    organizationId: string;
    sampleCount: Generated<number>;
    fruitlessRuns: Generated<number>;
    nextRunAt: Generated<Date>;
    stuckFields: Generated<string[] | null>;
  };
  schemas: {
    id: string;
    siteId: string;
    version: number;
    discoveredBy: DiscoveryMethod;
    rolledBackAt: Date | null;
    document: JsonColumn<Schema>;
    lessons: ColumnType<SiteLessons | null, string | null | undefined, never>;
    publishedWithId: string | null;
    needsUpgrade: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  schemaRuns: Leased & {
    id: string;
    siteId: string;
    trigger: RunTrigger;
    payerId: string;
    drift: ColumnType<Drift | null, string | undefined, never>;
    outcome: RunOutcome | null;
    report: ColumnType<RunReport | null, string | undefined, string | undefined>;
    schemaId: string | null;
    createdAt: Generated<Date>;
    finishedAt: Date | null;
  };
  modelCalls: {
    id: string;
    runId: string | null;
    payerId: string;
    model: string;
    outcome: ModelCallOutcome;
    inputTokens: number;
    outputTokens: number;
    createdAt: Generated<Date>;
  };
  overrides: {
    versionId: string;
    id: string;
    organizationId: string;
    domain: string;
    pageType: PageType;
    attributes: JsonColumn<Attribute[]>;
    fallbacks: JsonColumn<Fallback[]>;
    inForce: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  pages: {
    id: string;
    organizationId: string;
    contentType: string | null;
    size: number;
    brotli: Buffer | null;
    objectId: string | null;
    objectSize: number | null;
  };
  pageStore: { id: string; location: string };
  looseObjects: { id: string; keptUntil: Date | null };
  readings: { pageId: string; inputDigest: string; packed: Buffer };
  jobs: Leased & {
    id: string;
    organizationId: string;
    url: string;
    reference: string | null;
    domain: string;
    /** AUTO gives way to the type that was found. */
    pageType: AskedType | null;
    /** Null unless the type was found. */
    detectedConfidence: number | null;
    minConfidence: number | null;
    status: JobStatus;
    shareable: boolean;
    targetUrl: string;
    host: string;
    redirects: Generated<number>;
    retries: Generated<number>;
    finalUrl: string | null;
    httpStatus: number | null;
    pageId: string | null;
    fetchId: string | null;
    fetchedAt: Date | null;
    teaches: Generated<boolean>;
    awaitedSiteId: string | null;
    workflowId: string | null;
    workflowVersionId: string | null;
    workflowRunId: string | null;
    lineage: JsonColumn<Lineage>;
    steps: JsonColumn<JobStep[]>;
    validators: ColumnType<Validators | null, never, string | null>;
    cookies: Buffer | null;
    warnings: ColumnType<JobWarning[], never, string>;
    dueAt: Generated<Date>;
    failureCode: JobFailureCode | null;
    failureMessage: string | null;
    createdAt: Generated<Date>;
    finishedAt: Date | null;
  };
  submissions: {
    organizationId: string;
    idempotencyKey: string;
    digest: Buffer;
    jobIds: string[];
    createdAt: Generated<Date>;
  };
  results: {
    id: string;
    organizationId: string;
    jobId: string;
    revision: number;
    isLatest: Generated<boolean>;
    url: string;
    domain: string;
    pageType: PageType;
    fetchId: string;
    fetchedAt: Date;
    fieldValues: JsonColumn<Values>;
    evidence: JsonColumn<StoredEvidence[]>;
    qualityScore: JsonColumn<QualityScore>;
    structuredData: JsonColumn<Json[]>;
    warnings: JsonColumn<Warning[]>;
    identity: JsonColumn<Identity>;
    schemaIds: string[];
    schemaUse: ColumnType<SchemaUse | null, string, never>;
    hasUnknownLayout: boolean;
    pageTypeConfidence: number | null;
    overrideVersionId: string | null;
    workflowVersionId: string | null;
    workflowId: string | null;
    workflowRunId: string | null;
    reference: string | null;
    customFields: JsonColumn<CustomName[]>;
    createdAt: Generated<Date>;
  };
  goneFetches: { organizationId: string; urlDigest: string; fetchedAt: Date };
  reextractions: Leased & {
    id: string;
    organizationId: string;
    domain: string;
    pageType: AskedType;
    isRequested: boolean;
    jobIds: string[] | null;
    schemaId: string | null;
    since: Date | null;
    until: Date | null;
    lastFetchId: string | null;
    total: number;
    done: Generated<number>;
    revised: Generated<number>;
    createdAt: Generated<Date>;
    finishedAt: Date | null;
  };
  health: {
    organizationId: string;
    domain: string;
    pageType: PageType;
    history: JsonColumn<SiteHistory>;
    borrowedWords: ColumnType<number[], never, string>;
    needsUpgrade: Generated<boolean>;
    current: ColumnType<Health | null, never, string>;
    announced: ColumnType<Health | null, never, string>;
  };
  scoreBuckets: {
    organizationId: string;
    domain: string;
    pageType: PageType;
    size: BucketSize;
    start: Date;
    tally: JsonColumn<Tally>;
  };
  hosts: { name: string; freeAt: Generated<Date>; leases: Generated<string[]>; width: Generated<number> };
  hostLines: { organizationId: string; host: string; dueAt: Date };
  robots: { origin: string; rules: string; fetchedAt: Generated<Date> };
  eventLogs: { organizationId: string; lastPosition: number };
  events: { organizationId: string; position: number; body: JsonColumn<EventBody>; createdAt: Generated<Date> };
}
