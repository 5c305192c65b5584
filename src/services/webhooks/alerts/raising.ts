import { isDeepStrictEqual } from "node:util";
import type { Alert, RaisedAlert } from "../../../db/alert-tables.ts";
import { listHistory } from "../../../db/item-history.ts";
import type { ChangeKind, FieldChange, Item, Origin } from "../../../db/item-tables.ts";
import type { Db } from "../../../db/tables.ts";
import { shownCodeOf } from "../../runtime/item-codes.ts";
import { publicId } from "../../runtime/public-ids.ts";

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

/** No alert rests on a value with less confidence. */
const LEAST_CONFIDENCE = 0.75;
/** How many of a field's changes back a surer value is looked for. */
const MAX_LOOKS_BACK = 10;

/** A null has no confidence, and neither has what 0.1.0 extracted. */
function isSure(confidence: number | null): boolean {
  return confidence === null || confidence >= LEAST_CONFIDENCE;
}

/** In place of a doubtful old value it has the last sure one, so that a doubtful fetch between two hides no change. */
async function fromSureValue(
  db: Db,
  organizationId: string,
  itemId: string,
  change: FieldChange,
): Promise<FieldChange | undefined> {
  if (isSure(change.oldConfidence)) return change;
  const { field } = change;
  const page = { after: undefined, limit: MAX_LOOKS_BACK };
  const history = await listHistory(db, organizationId, { itemIds: [itemId], field }, page);
  const sure = history.flatMap(({ fields }) => fields).find((one) => one.field === field && isSure(one.oldConfidence));
  return sure && { ...change, old: sure.old, oldConfidence: sure.oldConfidence, oldCurrency: sure.oldCurrency };
}

async function soundChanges(db: Db, organizationId: string, { item, fields }: ItemChange): Promise<FieldChange[]> {
  const sound: FieldChange[] = [];
  const isRead = ({ isCorrection, newConfidence }: ChangedField): boolean => !isCorrection && isSure(newConfidence);
  for (const { isCorrection: _, ...read } of fields.filter(isRead)) {
    const change = await fromSureValue(db, organizationId, item.id, read);
    if (change && change.oldCurrency === change.newCurrency && !isDeepStrictEqual(change.old, change.new))
      sound.push(change);
  }
  return sound;
}

function alertOf({ kind, item, origin }: ItemChange, changes: FieldChange[]): Alert {
  const { name, codes, url, domain, reference } = item.details;
  return {
    ...{ kind, itemId: publicId("Item", item.id), itemType: item.type, name, code: shownCodeOf(codes) },
    ...{ url, domain, reference, seenOn: origin.url, seenAt: origin.at },
    jobId: origin.jobId && publicId("Job", origin.jobId),
    workflowId: origin.workflowId && publicId("Workflow", origin.workflowId),
    runId: origin.runId && publicId("WorkflowRun", origin.runId),
    changes,
  };
}

/** The changes that the site made, as far as that is sure: without corrections, doubtful values and other currencies. */
export async function raiseAlerts(
  db: Db,
  organizationId: string,
  all: readonly ItemChange[],
): Promise<(RaisedAlert & Pick<ItemChange, "origin">)[]> {
  const changes = all.filter(({ isCorrection }) => !isCorrection);
  const keyOf = (id: string | null, { origin }: ItemChange, ...what: unknown[]): string =>
    JSON.stringify([id, origin.jobId, ...what]);
  const sound = new Map<ItemChange, FieldChange[]>();
  const told = new Set<string>();
  for (const change of changes) {
    const { item, kind } = change;
    const fields = await soundChanges(db, organizationId, change);
    if (kind === "CHANGED" && fields.length === 0) continue;
    sound.set(change, fields);
    told.add(keyOf(item.id, change, kind));
    if (item.details.role !== "variant") continue;
    for (const one of fields) told.add(keyOf(item.details.parentId, change, one.field, one.old, one.new));
  }
  return [...sound].map(([change, fields]) => {
    const { item, kind, origin } = change;
    const asVariant = fields.filter((one) => told.has(keyOf(item.id, change, one.field, one.old, one.new)));
    const isAsProduct = item.details.role === "variant" && told.has(keyOf(item.details.parentId, change, kind));
    return { alert: alertOf(change, fields), asVariant: asVariant.map(({ field }) => field), isAsProduct, origin };
  });
}
