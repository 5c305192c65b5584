import { validate } from "uuid";
import { countHistory, type HistoryFilter, listHistory } from "../../../db/item-history.ts";
import type { ChangeKind, HistoryEntry } from "../../../db/item-tables.ts";
import { type Caller, permitted } from "../../runtime/caller.ts";
import { checkLabel, Refusal } from "../../runtime/errors.ts";
import type { Platform } from "../../runtime/platform.ts";
import { itemTypeNamed, itemTypesOfCaller, unknownCursor } from "./reading.ts";
import { fetchIdAt } from "./sightings.ts";

export { CHANGE_KINDS, type FieldChange, type HistoryEntry } from "../../../db/item-tables.ts";

export interface HistoryInput {
  itemId?: string | undefined;
  runId?: string | undefined;
  type?: string | null | undefined;
  kinds?: ChangeKind[] | null | undefined;
  field?: string | null | undefined;
  since?: Date | null | undefined;
  until?: Date | null | undefined;
}

export function periodOf({
  since,
  until,
}: Pick<HistoryInput, "since" | "until">): Pick<HistoryFilter, "from" | "below"> {
  const idOf = (time: Date | null | undefined): string | undefined =>
    time ? fetchIdAt(new Date(Math.max(0, time.getTime()))) : undefined;
  return { from: idOf(since), below: idOf(until) };
}

async function filterOf(platform: Platform, caller: Caller, input: HistoryInput): Promise<HistoryFilter> {
  const { itemId, runId, type, kinds, field } = input;
  const [error] = checkLabel(field, ["field"]);
  if (error) throw new Refusal("INVALID_INPUT", error.message);
  const known = await itemTypesOfCaller(platform, caller);
  const all = itemId === undefined && runId === undefined ? [...known.keys()] : undefined;
  return {
    itemIds: itemId === undefined ? undefined : [itemId],
    runId,
    types: type ? [itemTypeNamed(known, type).name] : all,
    kinds: kinds ?? undefined,
    field: field ?? undefined,
    ...periodOf(input),
  };
}

/** The latest first. */
export async function listChanges(
  platform: Platform,
  caller: Caller,
  input: HistoryInput,
  cursor: string | undefined,
  limit: number,
): Promise<{ cursor: string; node: HistoryEntry }[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const [fetchId = "", itemId = ""] = cursor?.split("_") ?? [];
  if (cursor && !(validate(fetchId) && validate(itemId))) throw unknownCursor();
  const after = cursor ? { fetchId, itemId } : undefined;
  const entries = await listHistory(platform.db, organizationId, await filterOf(platform, caller, input), {
    after,
    limit,
  });
  return entries.map((node) => ({ cursor: `${node.fetchId}_${node.itemId}`, node }));
}

export async function countChanges(
  platform: Platform,
  caller: Caller,
  input: HistoryInput,
): Promise<Record<ChangeKind, number>> {
  const counts = await countHistory(
    platform.db,
    permitted(caller, "JOBS_READ"),
    await filterOf(platform, caller, input),
  );
  return {
    NEW: 0,
    CHANGED: 0,
    GONE: 0,
    BACK: 0,
    ...Object.fromEntries(counts.map(({ kind, count }) => [kind, count])),
  };
}
