import { findGoneFetchIds } from "../../../db/item-store.ts";
import type { Expired } from "../../../db/retention.ts";
import type { Transaction } from "../../../db/transaction.ts";
import { fetchIdAt } from "./sightings.ts";
import { updateItems } from "./upkeep.ts";

/** Items become what they would be had these results never been stored. Nobody is alerted. */
export async function forgetDeleted(tx: Transaction, organizationId: string, fetchIds: string[]): Promise<void> {
  await updateItems(tx, organizationId, { withdrawn: fetchIds }, "deleted");
}

/** The same for results past their retention, but that items keep their later history and when they were first seen. */
export async function forgetExpired(
  tx: Transaction,
  organizationId: string,
  { fetchIds, goneBefore }: Expired,
): Promise<void> {
  const gone = goneBefore ? await findGoneFetchIds(tx.db, organizationId, fetchIdAt(goneBefore)) : [];
  await updateItems(tx, organizationId, { withdrawn: [...fetchIds, ...gone] }, "expired");
}
