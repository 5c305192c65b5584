import { appendEvents, type NewEvent } from "./events.ts";
import { enqueue, type Turn } from "./queue.ts";
import type { Db } from "./tables.ts";

/** A transaction, with the events and queue entries that commit with it. */
export interface Transaction {
  db: Db;
  emit(event: NewEvent): void;
  enqueue(turn: Turn): void;
  /** Runs a step once after the work, in the order of the keys, which is then the order of its locks. */
  defer(key: string, step: () => Promise<void>): void;
}

const DEADLOCK_DETECTED = "40P01";
const MAX_ATTEMPTS = 5;

/**
 * Events and queue entries are written last, in that order: their rows are the most contended, so their locks are
 * held briefly and always taken the same way round. Not every pair of rows has such an order, so the loser of a
 * deadlock starts again. `work` must therefore query through the transaction only, and change nothing outside it.
 */
export async function transact<Outcome>(db: Db, work: (tx: Transaction) => Promise<Outcome>): Promise<Outcome> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await transactOnce(db, work);
    } catch (error) {
      if ((error as { code?: string }).code !== DEADLOCK_DETECTED || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}

function transactOnce<Outcome>(db: Db, work: (tx: Transaction) => Promise<Outcome>): Promise<Outcome> {
  return db.transaction().execute(async (inner) => {
    const events: NewEvent[] = [];
    const turns: Turn[] = [];
    const steps = new Map<string, () => Promise<void>>();
    const outcome = await work({
      db: inner,
      emit: (event) => events.push(event),
      enqueue: (turn) => turns.push(turn),
      defer: (key, step) => steps.set(key, step),
    });
    for (const key of [...steps.keys()].sort()) await steps.get(key)?.();
    await appendEvents(inner, events);
    await enqueue(inner, turns);
    return outcome;
  });
}
