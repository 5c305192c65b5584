import { anyText, fromNow, now } from "./expressions.ts";
import type { Db } from "./tables.ts";

/** RFC 9309, section 2.4. */
const FRESH_FOR_MS = 24 * 60 * 60 * 1000;

export function findRobotsRules(db: Db, origins: readonly string[]): Promise<{ origin: string; rules: string }[]> {
  return db
    .selectFrom("robots")
    .select(["origin", "rules"])
    .where("origin", "=", anyText(origins))
    .where("fetchedAt", ">", fromNow(-FRESH_FOR_MS))
    .execute();
}

export async function saveRobotsRules(db: Db, origin: string, rules: string): Promise<void> {
  await db
    .insertInto("robots")
    .values({ origin, rules })
    .onConflict((conflict) => conflict.column("origin").doUpdateSet({ rules, fetchedAt: now }))
    .execute();
}

export async function forgetRobotsRules(db: Db, origins: readonly string[]): Promise<void> {
  if (origins.length > 0) await db.deleteFrom("robots").where("origin", "=", anyText(origins)).execute();
}

export async function deleteStaleRobotsRules(db: Db): Promise<void> {
  await db.deleteFrom("robots").where("fetchedAt", "<=", fromNow(-FRESH_FOR_MS)).execute();
}
