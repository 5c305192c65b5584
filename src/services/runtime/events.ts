import { findLiveKey } from "../../db/api-keys.ts";
import { type LoggedEvent, readablePositions, readEvents } from "../../db/events.ts";
import type { Notifications } from "../../db/notifications.ts";
import { getSchemas } from "../../db/schemas.ts";
import type { Db } from "../../db/tables.ts";
import type { EventBody } from "../../db/vocabulary.ts";
import { isBuiltIn, type PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "./caller.ts";
import { domainFilter } from "./domain-name.ts";
import { Refusal } from "./errors.ts";
import type { Platform } from "./platform.ts";

export type EventKind = Exclude<EventBody["kind"], "KEY_CHANGED">;
export type Event<Kind extends EventKind> = Extract<EventBody, { kind: Kind }> & { cursor: string };

export interface EventFilter {
  domain?: string | null;
  pageType?: PageType | null;
  after?: string | null;
}

/** A subscriber reads this many events at a time, and no more until it has sent them on. */
const BATCH = 100;

/** Each holds memory, and reads the log at every event. */
const MAX_LISTENERS = 1000;
const RETRY_AFTER_SECONDS = 5;

/** A change to a key is an event; this only keeps a far expiry within what a timer can hold. */
const RECHECK_KEY_MS = 60 * 60_000;

export async function eventCursor({ db }: Platform, caller: Caller): Promise<string> {
  return String((await readablePositions(db, permitted(caller, "JOBS_READ"))).last);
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
  const start = startingPosition(filter.after, await readablePositions(platform.db, organizationId));
  requireRoomToListen(platform.notifications, organizationId);

  async function* matching(): AsyncGenerator<Event<Kind>> {
    for await (const { position, body } of follow(platform, caller, start, signal)) {
      if (body.kind !== kind || (domain && "domain" in body && body.domain !== domain)) continue;
      if (filter.pageType && "pageType" in body && body.pageType !== filter.pageType) continue;
      if (body.kind === "SCHEMA_PUBLISHED" && (await isDeleted(platform.db, organizationId, body))) continue;
      yield { ...body, cursor: String(position) } as Event<Kind>;
    }
  }
  return matching();
}

/** Only a custom type's schemas are ever deleted, with their type. */
async function isDeleted(
  db: Db,
  organizationId: string,
  { pageType, schemaId }: { pageType: PageType; schemaId: string },
): Promise<boolean> {
  return !isBuiltIn(pageType) && (await getSchemas(db, organizationId, [schemaId])).length === 0;
}

function requireRoomToListen(notifications: Notifications, organizationId: string): void {
  if (notifications.watchers(organizationId) < MAX_LISTENERS) return;
  const message = `An organization may have ${MAX_LISTENERS.toLocaleString("en")} subscriptions and waiting submissions in one process.`;
  throw new Refusal("RATE_LIMITED", message, RETRY_AFTER_SECONDS);
}

function startingPosition(cursor: string | null | undefined, { first, last }: { first: number; last: number }): number {
  if (cursor === null || cursor === undefined) return last;
  if (!/^\d+$/.test(cursor) || Number(cursor) > last) {
    throw new Refusal("INVALID_INPUT", "This cursor is unknown. Take one from eventCursor or from an event.");
  }
  if (Number(cursor) < first) throw expired();
  return Number(cursor);
}

function expired(): Refusal {
  return new Refusal(
    "CURSOR_EXPIRED",
    "This cursor has expired, as events are kept for seven days. Read eventCursor and take a new snapshot.",
  );
}

/** Reads the log on from `start`, for as long as the caller's key lives. */
async function* follow(
  { db, notifications, stopping }: Platform,
  caller: Caller,
  start: number,
  signal: AbortSignal,
): AsyncGenerator<LoggedEvent> {
  const { organizationId, keyId, secretHash } = caller;
  let position = start;
  for (let isNew = true; !signal.aborted && !stopping.aborted; isNew = false) {
    const key = await findLiveKey(db, secretHash);
    if (!key) throw new Refusal("UNAUTHENTICATED", "This key has been revoked or replaced, or has expired.");
    // Subscriptions that arrive together have all found room, as each is only counted from here.
    if (isNew) requireRoomToListen(notifications, organizationId);
    const doubt = new AbortController();
    const timer = setTimeout(
      () => doubt.abort(),
      Math.min((key.expiresAt?.getTime() ?? Infinity) - Date.now(), RECHECK_KEY_MS),
    );
    try {
      for await (const _ of notifications.watch(organizationId, [signal, stopping, doubt.signal])) {
        for await (const event of eventsAfter(db, organizationId, position)) {
          if (event.position !== position + 1) throw expired();
          if (event.body.kind === "KEY_CHANGED" && event.body.keyId === keyId) doubt.abort();
          else if (!doubt.signal.aborted) yield event;
          else break;
          position = event.position;
        }
      }
    } finally {
      clearTimeout(timer);
    }
  }
}

async function* eventsAfter(db: Db, organizationId: string, start: number): AsyncGenerator<LoggedEvent> {
  let batch: LoggedEvent[] = [];
  do {
    batch = await readEvents(db, organizationId, batch.at(-1)?.position ?? start, BATCH);
    yield* batch;
  } while (batch.length === BATCH);
}
