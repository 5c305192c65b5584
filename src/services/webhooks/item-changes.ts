import type { ChangeKind, FieldChange, Item, Origin } from "../../db/item-tables.ts";
import type { Transaction } from "../../db/transaction.ts";

export interface ChangedField extends FieldChange {
  /** The old value was misread: its result has been revised, or waits for a re-extraction that is under way. */
  isCorrection: boolean;
}

/** A change to what an item is now. A late result that only adds to its history gives none. */
export interface ItemChange {
  kind: ChangeKind;
  /** As it is after the change. */
  item: Item;
  origin: Origin;
  /** For CHANGED, and for BACK those that differ from before it went. */
  fields: ChangedField[];
  /** It is NEW, GONE or BACK only because a stored page was extracted again. */
  isCorrection: boolean;
}

/** Called among a transaction's deferred steps, before any run is settled. The changes of one item are in order. */
export async function reportItemChanges(
  _tx: Transaction,
  _organizationId: string,
  _changes: readonly ItemChange[],
): Promise<void> {}
