// The documents that the tables of items hold. They are a stored format. Their times are in ISO 8601.

import type { ColumnType, Generated } from "kysely";
import type { Json, Values } from "../engine/extract/extraction.ts";
import type { PageType } from "../engine/page-types/index.ts";

/** The fetch that a sighting comes from. */
export interface Origin {
  at: string;
  /** As it was submitted: the item's own page, or a list. */
  url: string;
  jobId: string | null;
  runId: string | null;
  workflowId: string | null;
  reference: string | null;
}

/**
 * How a fetch shows an item: as its own page, as a row that links to that page, as a variant on its product's page, or
 * as a record that has no page.
 */
export type Role = "page" | "row" | "variant" | "record";

export type Confidences = Record<string, number | null>;

/** What a fetch says of one item. */
export interface Mention {
  type: string;
  role: Role;
  /** What tells it from the others at its URL, the surest first. */
  codes: Record<string, string>;
  /** Without nulls. */
  values: Values;
  confidence: Confidences;
  /** The fields that had a value of too little confidence. */
  unsure?: string[];
}

/** What a fetch says of one URL. */
export interface Statement {
  url: string;
  mentions: Mention[];
  /** Where a redirect to another path led. */
  leadsTo?: string;
  /** The page's type was found, not asked for. */
  isDetected?: boolean;
  /** The type of item that the page was read as, and is not. */
  isNoLonger?: string;
}

export interface Sighting {
  urlId: string;
  fetchId: string;
  origin: Origin;
  /** Both are null where the fetch found the URL gone. */
  digest: string | null;
  statement: Statement | null;
}

/** A fetch that was the last to give some of an item's values. */
export interface Source extends Pick<Origin, "at" | "url" | "jobId"> {
  fetchId: string;
  isRow: boolean;
  /** Of those values. */
  confidence: Confidences;
}

export interface ItemDetails {
  url: string;
  domain: string;
  role: Role;
  codes: Record<string, string>;
  /** What a person would call it. A variant's has its product's title too. */
  name: string | null;
  /** A variant's product. */
  parentId: string | null;
  reference: string | null;
  workflowIds: string[];
  firstSeenAt: string;
  changedAt: string;
  goneAt: string | null;
  /** Of its own page's latest statement. */
  leadsTo: string | null;
  isDetected: boolean;
  /** What the latest row said of the values that rows keep up. */
  rowValues: Values;
}

export interface Item {
  id: string;
  /** Such as Product or ProductVariant. */
  type: string;
  lastSeenAt: string;
  sources: Source[];
  details: ItemDetails;
  /** Without nulls. */
  values: Values;
}

/** By field: one key, those of a list, or those of each record. */
export interface Keys {
  [field: string]: string | string[] | Keys[];
}

export const CHANGE_KINDS = ["NEW", "CHANGED", "GONE", "BACK"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

export interface FieldChange {
  field: string;
  old: Json;
  new: Json;
  /** Null for a null, and for what 0.1.0 extracted. */
  oldConfidence: number | null;
  newConfidence: number | null;
  /** Null for a field that is no amount of money, or where no currency is known. */
  oldCurrency: string | null;
  newCurrency: string | null;
}

/** One entry of an item's history. */
export interface HistoryEntry {
  itemId: string;
  fetchId: string;
  type: string;
  kind: ChangeKind;
  origin: Origin;
  fields: FieldChange[];
  /** The item's short values after the change. */
  values: Values;
}

/** The tables that are not read and written as documents. */
export interface ItemTables {
  itemBuilds: {
    organizationId: string;
    pageTypes: PageType[] | null;
    lastUrlDigest: Generated<string>;
    lastFetchId: string | null;
  };
  savedExports: {
    id: string;
    organizationId: string;
    name: string;
    request: ColumnType<Values, string, never>;
    secretHash: Buffer;
    createdAt: Generated<Date>;
    lastUsedAt: Date | null;
  };
}
