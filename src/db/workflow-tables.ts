import type { ColumnType, Generated } from "kysely";
import type { CrawlSettings, CrawlState, Entry } from "../engine/crawl/state.ts";
import type { Json } from "../engine/extract/extraction.ts";
import type { PageAction } from "../engine/page/page-action.ts";
import type { AskedType } from "../engine/page-types/index.ts";
import type { Attribute } from "../engine/schema/attribute.ts";
import type { ItemFilter } from "./alert-tables.ts";

export interface FetchSettings {
  language: string | null;
  proxy: string | null;
  render: boolean;
  waitFor: string | null;
  /** These two are absent in what 0.1.0 stored. */
  renderWhenNeeded?: boolean;
  actions?: PageAction[];
}

/** What may be known of a workflow's headers and cookies. */
export interface CredentialNames {
  domains: string[];
  headers: string[];
  cookies: string[];
}

export interface Schedule {
  cron: string;
  timeZone: string;
}

export interface Feed {
  url: string;
  onlyNew: boolean;
  pattern: string | null;
}

export interface Following {
  maxPages: number;
  /** The workflow that the rows' URLs go to. */
  workflowId: string | null;
  onlyNew: boolean;
  pattern: string | null;
  maxUrls: number;
}

export interface WorkflowSettings {
  pageType: AskedType | null;
  attributes: Attribute[];
  /** Absent in what 0.1.0 stored, and with no extractor. */
  minConfidence?: number | undefined;
  fetch: FetchSettings;
  credentials: CredentialNames | null;
  schedule: Schedule | null;
  feeds: Feed[];
  follow: Following | null;
  /** Absent in what 0.1.0 stored. */
  crawl?: CrawlSettings | null;
}

export type Lineage =
  | { kind: "UPLOAD" | "FETCH" }
  /** `via` has the workflows whose lists led to it. A row from 0.1.0 has none, and follows nothing. */
  | { kind: "ROW"; via?: string[] }
  | { kind: "NEXT_PAGE"; pageNumber: number; urlsSoFar: number; via?: string[] }
  /** `key` names its entry in the frontier. */
  | { kind: "CRAWL"; key: string; isFeed: boolean; isStart: boolean }
  /** `depth` counts the indexes that led to it. Absent, there is none, or one in a job from 0.1.0. */
  | { kind: "FEED"; feed: Feed; depth?: number };

/** Something that a job found and did not hand on. */
export interface JobWarning {
  code:
    | "PAGES_LEFT_OUT"
    | "URLS_LEFT_OUT"
    | "SITEMAPS_LEFT_OUT"
    | "FEED_CUT_SHORT"
    | "VALUES_LEFT_OUT"
    | "ROWS_LEFT_OUT";
  message: string;
}

/** A run's jobs with one kind of warning. The message and the URL are those of the first. */
export interface RunWarning extends JobWarning {
  url: string;
  jobs: number;
}

export interface JobStep {
  name: "ROBOTS" | "REQUEST" | "RENDER" | "EXTRACT";
  startedAt: string;
  milliseconds: number;
  httpStatus?: number | undefined;
  /** A rendering ended at its limits, while an action was still adding to the page. */
  isCutShort?: boolean | undefined;
  /** Why the step failed. */
  problem?: string | undefined;
}

export interface Validators {
  etag?: string | undefined;
  lastModified?: string | undefined;
}

export interface Totals {
  jobs: number;
  completed: number;
  failed: number;
  cancelled: number;
}

export type WebhookEvent = "RESULT" | "JOB_FAILED" | "RUN_FINISHED" | "HEALTH_CHANGED" | "ITEM_CHANGED";
export type WebhookFormat = "JSON" | "SLACK" | "DISCORD" | "EMAIL";

/** The body of a webhook's request. */
export interface Message {
  type: string;
  timestamp: string;
  data: Record<string, Json>;
}

export interface Attempt {
  at: string;
  httpStatus: number | null;
  problem: string | null;
}

export interface WorkflowTables {
  workflows: {
    id: string;
    organizationId: string;
    name: string;
    versionId: string;
    isPaused: Generated<boolean>;
    nextTickAt: Date | null;
    createdAt: Generated<Date>;
    deletedAt: Date | null;
  };
  workflowVersions: {
    id: string;
    workflowId: string;
    settings: ColumnType<WorkflowSettings, string, never>;
    credentials: Buffer | null;
  };
  workflowUrls: { id: string; workflowId: string; url: string; reference: string | null };
  workflowRuns: {
    id: string;
    organizationId: string;
    workflowId: string;
    isScheduled: boolean;
    skippedBecause: string | null;
    totals: ColumnType<Totals | null, never, string>;
    warnings: ColumnType<RunWarning[], never, string>;
    createdAt: Generated<Date>;
    finishedAt: Date | null;
  };
  crawls: { runId: string; workflowVersionId: string; state: ColumnType<CrawlState, string, string> };
  frontier: Entry & { workflowId: string; id: string };
  webhooks: {
    id: string;
    organizationId: string;
    workflowId: string | null;
    url: string;
    events: WebhookEvent[];
    changedFields: string[];
    format: WebhookFormat;
    itemFilter: ColumnType<ItemFilter, string, string>;
    isDigest: boolean;
    secret: Buffer;
    disabledAt: Date | null;
    pausedUntil: Date | null;
    lease: string | null;
    leaseExpiresAt: Date | null;
    lostLeases: Generated<number>;
    createdAt: Generated<Date>;
  };
  deliveries: {
    id: string;
    organizationId: string;
    webhookId: string;
    message: ColumnType<Message, string, never>;
    htmlJobId: string | null;
    status: Generated<"PENDING" | "DELIVERED" | "FAILED">;
    dueAt: Generated<Date>;
    failures: Generated<number>;
    attempts: ColumnType<Attempt[], never, string>;
    createdAt: Generated<Date>;
  };
}
