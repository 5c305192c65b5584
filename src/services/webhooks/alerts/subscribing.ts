import type { Alert, ItemFilter } from "../../../db/alert-tables.ts";
import { type Caller, permitted } from "../../runtime/caller.ts";
import { Refusal } from "../../runtime/errors.ts";
import { type EventFilter, subscribe } from "../../runtime/events.ts";
import type { Platform } from "../../runtime/platform.ts";
import { filtered } from "./conditions.ts";
import { readItemFilter } from "./filter-input.ts";

export type { Alert, Condition, ItemFilter } from "../../../db/alert-tables.ts";

export type AlertEvent = Alert & { cursor: string };

/** The alerts that a webhook with this filter would be sent. */
export async function subscribeToAlerts(
  platform: Platform,
  caller: Caller,
  input: ItemFilter & EventFilter,
  signal: AbortSignal,
): Promise<AsyncGenerator<AlertEvent>> {
  const { filter, errors } = await readItemFilter(platform.db, permitted(caller, "JOBS_READ"), input);
  if (errors[0]) throw new Refusal("INVALID_INPUT", `${errors[0].path.join(".")}: ${errors[0].message}`);
  const events = await subscribe(platform, caller, "ITEM_CHANGED", input, signal);
  async function* alerts(): AsyncGenerator<AlertEvent> {
    for await (const event of events) {
      const alert = filtered(event, filter);
      if (alert) yield { ...alert, cursor: event.cursor };
    }
  }
  return alerts();
}
