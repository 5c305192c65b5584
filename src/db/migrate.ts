import { readdir, readFile } from "node:fs/promises";
import { runMigrations } from "graphile-worker";
import { sql } from "kysely";
import type pg from "pg";
import type { Logger } from "pino";
import { queueOptions } from "./queue.ts";
import type { Db } from "./tables.ts";

const FOLDER = new URL("../../migrations/", import.meta.url);

/** Applies the files of `migrations/` that this database lacks, all or none. */
export async function migrate(db: Db, pool: pg.Pool, log: Logger, only?: string[]): Promise<void> {
  if (only?.length === 0) return;
  await runMigrations(queueOptions(pool, log));
  await applyMissing(db, only);
}

/** The tables that these migrations make. Any other in the database is the user's own. */
export async function tablesMadeBy(migrations: readonly string[]): Promise<string[]> {
  await knownMigrations(migrations);
  const texts = await Promise.all(migrations.map((name) => readFile(new URL(name, FOLDER), "utf8")));
  const namings = texts.join("\n").matchAll(/^(?:create (?:unlogged )?table|alter table \w+ rename to) (\w+)/gm);
  return [...namings].flatMap(([, table]) => table ?? []);
}

/** The files of `migrations/` in order. Throws if `needed` has another. */
async function knownMigrations(needed: readonly string[]): Promise<string[]> {
  const known = (await readdir(FOLDER)).filter((name) => name.endsWith(".sql")).sort();
  const unknown = needed.find((name) => !known.includes(name));
  if (unknown) throw new Error(`This database was written by a newer Selvage (it has ${unknown}). Upgrade Selvage.`);
  return known;
}

async function applyMissing(db: Db, only: string[] | undefined): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`create table if not exists migrations (name text primary key)`.execute(tx);
    const applied = (await tx.selectFrom("migrations").select("name").execute()).map((row) => row.name);

    const known = await knownMigrations([...applied, ...(only ?? [])]);
    for (const name of (only ?? known).filter((file) => !applied.includes(file))) {
      await sql.raw(await readFile(new URL(name, FOLDER), "utf8")).execute(tx);
      await tx.insertInto("migrations").values({ name }).execute();
    }
  });
}
