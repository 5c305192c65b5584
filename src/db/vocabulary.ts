// The words and JSON documents that the tables hold. They are a stored format: a change needs a migration.

import type { Evidence, QualityScore } from "../engine/extract/extraction.ts";
import type { Assessment } from "../engine/monitor/assess.ts";
import type { ObservedReading } from "../engine/monitor/observe.ts";
import type { Reason } from "../engine/monitor/reasons.ts";
import type { PageType } from "../engine/page-types/index.ts";
import type { Attribute, Selector } from "../engine/schema/attribute.ts";
import type { RaisedAlert } from "./alert-tables.ts";

export const PERMISSIONS = ["JOBS_READ", "JOBS_SUBMIT", "WORKFLOWS_READ", "WORKFLOWS_WRITE", "ORG_MANAGE"] as const;
export type Permission = (typeof PERMISSIONS)[number];

export type JobStatus = "QUEUED" | "FETCHING" | "EXTRACTING" | "COMPLETED" | "FAILED" | "CANCELLED";

export type JobFailureCode =
  | "ADDRESS_REFUSED"
  | "ROBOTS_DISALLOWED"
  | "NETWORK_ERROR"
  | "HTTP_ERROR"
  | "NOT_HTML"
  | "TOO_LARGE"
  | "BLOCKED_PAGE"
  | "RENDER_FAILED"
  | "NOT_A_FEED"
  | "INTERNAL_ERROR";

export type DiscoveryMethod = "LLM" | "LLM_MULTI_SAMPLE" | "MANUAL" | "REVERSE_ENGINEERED";

export type RunTrigger =
  | "FIRST_PAGES"
  | "MORE_PAGES"
  | "UNSETTLED_FIELDS"
  | "EXAMPLES"
  | "DRIFT"
  | "PIN"
  | "ROLLBACK"
  | "REQUESTED"
  | "FIELDS_REMOVED";

export type RunOutcome = "PUBLISHED" | "NOT_BETTER" | "NOTHING_FOUND" | "ROLLED_BACK_BEFORE" | "SUPERSEDED" | "FAILED";

export type TeacherName = "STRUCTURED_DATA" | "PAGE_CUES" | "EXAMPLES" | "SPARES" | "MEMORY" | "MODEL";

export interface FieldChange {
  field: string;
  before: Selector[];
  after: Selector[];
}

/** What a run found. For a shared site anyone may read it, so it holds nothing of a page. */
export interface RunReport {
  teachers: TeacherName[];
  fieldsFound: string[];
  driftingFields: string[];
  changes: FieldChange[];
  reason: string;
  /** The share of the labels, from 0 to 100, that the version in force and the candidate read. */
  agreement: { before: number; after: number } | null;
}

export type ModelCallOutcome =
  "PENDING" | "ANSWERED" | "REFUSED" | "CUT_OFF" | "INVALID" | "UNAVAILABLE" | "OVER_BUDGET";

/** What 0.1.0 stored has no confidence. */
export type StoredEvidence = Omit<Evidence, "confidence"> & Partial<Pick<Evidence, "confidence">>;

export interface Warning {
  code: "REDIRECTED" | "SKU_CHANGED" | "CURRENCY_CHANGED" | "OTHER_PAGE_TYPE" | "NEEDS_RENDERING" | "ROWS_LEFT_OUT";
  message: string;
}

/** How a field was read before an override changed it. */
export interface Fallback {
  field: string;
  /** With none, the field came from the schemas and the page. */
  attributes: Attribute[];
  /** It holds for pages fetched before this time. */
  until: string;
}

export interface Identity {
  sku?: string;
  currency?: string;
}

export type EventBody =
  | { kind: "JOB_FINISHED"; domain: string; jobId: string }
  | { kind: "RESULT_REVISED"; domain: string; pageType: PageType; resultId: string }
  | { kind: "SCORE_CHANGED"; domain: string; pageType: PageType; previous: Health | null; current: Health }
  | { kind: "SCHEMA_PUBLISHED"; domain: string; pageType: PageType; schemaId: string }
  | ({ kind: "ITEM_CHANGED"; domain: string } & RaisedAlert)
  | { kind: "RUN_FINISHED"; runId: string }
  | { kind: "KEY_CHANGED"; keyId: string };

export type HealthReason = Omit<Reason, "code"> & { code: Reason["code"] | "PINNED" };

export interface Health extends Pick<Assessment, "score" | "driftingFields"> {
  state: Assessment["state"] | "HEALING";
  reasons: HealthReason[];
}

/** What a heal is asked to repair. */
export type Drift = NonNullable<Assessment["heal"]>;

/** How the schemas in force served one page. Its selectors are not yet redacted. */
export type SchemaUse = Pick<ObservedReading, "layouts" | "unused">;

export type BucketSize = "MINUTE" | "HOUR" | "DAY";

export interface FieldTally {
  field: string;
  valid: number;
  conflicting: number;
}

/** Sums over a bucket's results. */
export interface Tally extends QualityScore {
  results: number;
  fields: FieldTally[];
}
