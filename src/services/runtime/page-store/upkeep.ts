import { findDiscardedObjects, forgetObjects } from "../../../db/page-objects.ts";
import { findPagesInDatabase, recordMoves } from "../../../db/pages.ts";
import { enqueue } from "../../../db/queue.ts";
import { transact } from "../../../db/transaction.ts";
import type { Platform } from "../platform.ts";
import { writeObjects } from "./pages.ts";
import type { PageStore } from "./store.ts";

const DELETIONS_PER_TURN = 500;

/** A page can be megabytes. */
const MOVES_PER_TURN = 32;

/** Deletes objects that no page needs, and moves pages out of the database. Takes another turn while there is more. */
export async function tendPageStore(platform: Platform): Promise<void> {
  const { db, pageStore } = platform;
  if (!pageStore || pageStore.isDown()) return;
  const [deleted, moved] = [await deleteDiscarded(platform, pageStore), await movePages(platform, pageStore)];
  if (deleted + moved > 0) await enqueue(db, [{ task: "offload", payload: {} }]);
}

async function deleteDiscarded({ db, log }: Platform, store: PageStore): Promise<number> {
  const ids = await findDiscardedObjects(db, DELETIONS_PER_TURN);
  const outcomes = await Promise.allSettled(ids.map((id) => store.delete(id)));
  const deleted = ids.filter((_, at) => outcomes[at]?.status === "fulfilled");
  // A proxy with no store behind it may answer 404, as for an object that is already gone.
  if (deleted.length > 0 && !(await store.isReachable())) return 0;
  await forgetObjects(db, deleted);
  const failure = outcomes.find((outcome) => outcome.status === "rejected");
  if (failure && !store.isDown()) log.warn({ err: failure.reason }, "The page store refused a deletion");
  return deleted.length;
}

async function movePages(platform: Platform, store: PageStore): Promise<number> {
  const pages = store.isDown() ? [] : await findPagesInDatabase(platform.db, MOVES_PER_TURN);
  if (pages.length === 0) return 0;
  const written = await writeObjects(platform, store, pages);
  return transact(platform.db, (tx) => recordMoves(tx.db, written));
}
