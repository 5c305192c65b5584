import { type LoggedEvent, lastPosition, readEvents } from "../db/events.ts";
import type { EventBody } from "../db/tables.ts";
import { type Caller, permitted } from "./caller.ts";
import { domainFilter } from "./domain-name.ts";
import { Refusal } from "./errors.ts";
import type { Platform } from "./platform.ts";

export type EventKind = EventBody["kind"];
export type Event<Kind extends EventKind> = Extract<EventBody, { kind: Kind }> & { cursor: string };

export interface EventFilter {
  domain?: string | null;
  after?: string | null;
}

/** A subscriber reads this many events at a time, and no more until it has sent them on. */
const BATCH = 100;

export async function eventCursor({ db }: Platform, caller: Caller): Promise<string> {
  return String(await lastPosition(db, permitted(caller, "JOBS_READ")));
}

/** Fixes the starting point now, and returns a stream of what follows it in commit order until `signal` aborts. */
export async function subscribe<Kind extends EventKind>(
  platform: Platform,
  caller: Caller,
  kind: Kind,
  filter: EventFilter,
  signal: AbortSignal,
): Promise<AsyncGenerator<Event<Kind>>> {
  const organizationId = permitted(caller, "JOBS_READ");
  const domain = domainFilter(filter.domain);
  const start = startingPosition(filter.after, await lastPosition(platform.db, organizationId));

  async function* matching(): AsyncGenerator<Event<Kind>> {
    for await (const { position, body } of follow(platform, organizationId, start, signal)) {
      if (body.kind !== kind || (domain && body.domain !== domain)) continue;
      yield { ...body, cursor: String(position) } as Event<Kind>;
    }
  }
  return matching();
}

function startingPosition(cursor: string | null | undefined, last: number): number {
  if (cursor === null || cursor === undefined) return last;
  if (/^\d+$/.test(cursor) && Number(cursor) <= last) return Number(cursor);
  throw new Refusal("INVALID_INPUT", "This cursor is unknown. Take one from eventCursor or from an event.");
}

async function* follow(
  { db, doorbell, stopping }: Platform,
  organizationId: string,
  start: number,
  signal: AbortSignal,
): AsyncGenerator<LoggedEvent> {
  let position = start;
  for await (const _ of doorbell.rings(organizationId, [signal, stopping])) {
    let batch: LoggedEvent[];
    do {
      batch = await readEvents(db, organizationId, position, BATCH);
      position = batch.at(-1)?.position ?? position;
      yield* batch;
    } while (batch.length === BATCH && !signal.aborted);
  }
}
