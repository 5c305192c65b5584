import { appendEvents, type NewEvent } from "./events.ts";
import { enqueue, type Turn } from "./queue.ts";
import type { Db } from "./tables.ts";

/** A transaction, with the events and queue entries that commit with it. */
export interface Transaction {
  db: Db;
  emit(event: NewEvent): void;
  enqueue(turn: Turn): void;
}

/**
 * Events and queue entries are written last, in that order: their rows are the most contended, so their locks are
 * held briefly and always taken the same way round. `work` must query through the transaction only.
 */
export function transact<Outcome>(db: Db, work: (tx: Transaction) => Promise<Outcome>): Promise<Outcome> {
  return db.transaction().execute(async (inner) => {
    const events: NewEvent[] = [];
    const turns: Turn[] = [];
    const outcome = await work({ db: inner, emit: (event) => events.push(event), enqueue: (turn) => turns.push(turn) });
    await appendEvents(inner, events);
    await enqueue(inner, turns);
    return outcome;
  });
}
