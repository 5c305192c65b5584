// What alerts store. These documents are a stored format.

import type { ColumnType } from "kysely";
import type { ChangeKind, FieldChange } from "./item-tables.ts";

/** All the tests that it has must hold. With none, any change of the field does. */
export interface Condition {
  field: string;
  fallsBy?: number | null;
  fallsByPercent?: number | null;
  risesBy?: number | null;
  risesByPercent?: number | null;
  goesBelow?: number | null;
  goesAbove?: number | null;
  becomes?: unknown;
  currency?: string | null;
}

/** With neither `when` nor `whenItem`, every change passes. */
export interface ItemFilter {
  when?: Condition[] | null;
  whenItem?: ChangeKind[] | null;
  itemTypes?: string[] | null;
}

/** A change of an item that can be relied on. Its ids are the API's. */
export interface Alert {
  kind: ChangeKind;
  itemId: string;
  itemType: string;
  name: string | null;
  code: string | null;
  url: string;
  domain: string;
  reference: string | null;
  /** The page on which the change was seen. */
  seenOn: string;
  seenAt: string;
  jobId: string | null;
  workflowId: string | null;
  runId: string | null;
  changes: FieldChange[];
}

/** With what other items tell of the same change. */
export interface RaisedAlert {
  alert: Alert;
  /** Of a product, the fields in which one of its variants changed just as it did. */
  asVariant: string[];
  /** Whether it is a variant that came or went with its product. */
  isAsProduct: boolean;
}

export interface AlertTables {
  digestEntries: { webhookId: string; runId: string; id: string; alert: ColumnType<Alert, string, never> };
}
