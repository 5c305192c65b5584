import { fromNow, now } from "./expressions.ts";
import type { Db } from "./tables.ts";

/** RFC 9309, section 2.4. */
const FRESH_FOR_MS = 24 * 60 * 60 * 1000;

export async function findRobotsRules(db: Db, origin: string): Promise<string | undefined> {
  const robots = await db
    .selectFrom("robots")
    .select("rules")
    .where("origin", "=", origin)
    .where("fetchedAt", ">", fromNow(-FRESH_FOR_MS))
    .executeTakeFirst();
  return robots?.rules;
}

export async function saveRobotsRules(db: Db, origin: string, rules: string): Promise<void> {
  await db
    .insertInto("robots")
    .values({ origin, rules })
    .onConflict((conflict) => conflict.column("origin").doUpdateSet({ rules, fetchedAt: now }))
    .execute();
}
