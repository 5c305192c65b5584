import { sql } from "kysely";
import { EVENTS_CHANNEL } from "./notifications.ts";
import type { Db } from "./tables.ts";
import type { EventBody } from "./vocabulary.ts";

export interface NewEvent {
  organizationId: string;
  body: EventBody;
}

export interface LoggedEvent<Body = EventBody> {
  position: number;
  body: Body;
}

/**
 * Positions come from the organization's row in `event_logs`, whose lock is held until commit. They therefore follow
 * the order of commits and have no gaps, which a sequence cannot promise.
 */
export async function appendEvents(tx: Db, events: readonly NewEvent[]): Promise<void> {
  for (const organizationId of [...new Set(events.map((event) => event.organizationId))].sort()) {
    const bodies = events.filter((event) => event.organizationId === organizationId).map((event) => event.body);
    await sql`
      with log as (
        insert into event_logs values (${organizationId}, ${bodies.length})
        on conflict (organization_id) do update set last_position = event_logs.last_position + excluded.last_position
        returning organization_id, last_position - ${bodies.length} as start
      ), appended as (
        insert into events (organization_id, position, body)
        select organization_id, start + ordinality, value
        from log, json_array_elements(${JSON.stringify(bodies)}) with ordinality
      )
      select pg_notify(${EVENTS_CHANNEL}, ${organizationId})`.execute(tx);
  }
}

/** The positions that a reader may start after: all later events are still there. */
export async function readablePositions(db: Db, organizationId: string): Promise<{ first: number; last: number }> {
  const oldest = sql<number>`(select min(position) - 1 from events where organization_id = ${organizationId})`;
  const log = await db
    .selectFrom("eventLogs")
    .select(["lastPosition as last", sql<number>`coalesce(${oldest}, last_position)`.as("first")])
    .where("organizationId", "=", organizationId)
    .executeTakeFirst();
  return log ?? { first: 0, last: 0 };
}

export function readEvents(db: Db, organizationId: string, after: number, limit: number): Promise<LoggedEvent[]> {
  return db
    .selectFrom("events")
    .select(["position", "body"])
    .where("organizationId", "=", organizationId)
    .where("position", ">", after)
    .orderBy("position")
    .limit(limit)
    .execute();
}
