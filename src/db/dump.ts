import type pg from "pg";
import {
  findPagesInStore,
  type ObjectReader,
  PAGE_STORE_TABLES,
  type PagesInStore,
  withObjects,
} from "./dumped-pages.ts";
import { tablesMadeBy } from "./migrate.ts";

/**
 * A dump is lines of JSON: a header, then for each table its name and its rows, then an end mark. A row is Postgres's
 * own text form of the record, which is exact for every type and the same on the embedded database and on a server.
 * The queue is left out: its entries are only turns, which the sweep makes again. So are saved readings.
 */
export type DumpLine = DumpHeader | { table: string } | string | { end: true; rows: number };

export interface DumpHeader {
  selvageDump: 1;
  migrations: string[];
  /** The pages that the dump refers to, and does not hold. */
  pagesInStore?: PagesInStore | undefined;
}

export interface Loaded {
  rows: number;
  /** A dump by 0.1.0 also has the rows of the user's own tables, but not their definitions. */
  skippedTables: string[];
}

/** Rows of `pages` can be megabytes each. */
const ROWS_PER_FETCH = { pages: 10, other: 200 };
const CHARACTERS_PER_INSERT = 4_000_000;

/** Selvage's own tables in this database, and the migrations that made them. */
async function contentsOf(client: pg.ClientBase): Promise<{ tables: string[]; migrations: string[] }> {
  const listed = await client.query("select tablename from pg_tables where schemaname = current_schema() order by 1");
  const present: string[] = listed.rows.map(({ tablename }) => tablename);
  if (!present.includes("organizations") || !present.includes("migrations"))
    throw new Error("This database holds no Selvage data.");
  const migrations = (await client.query("select name from migrations order by 1")).rows.map(({ name }) => name);
  const own = await tablesMadeBy(migrations);
  return { tables: present.filter((table) => own.includes(table)), migrations };
}

/** One snapshot of Selvage's tables, which may be in use meanwhile. With `readObject`, it holds the store's pages too. */
export async function* dump(client: pg.ClientBase, readObject?: ObjectReader): AsyncGenerator<DumpLine> {
  await client.query(
    "begin isolation level repeatable read read only; set local datestyle = iso; set local idle_in_transaction_session_timeout = 0",
  );
  try {
    const { tables, migrations } = await contentsOf(client);
    const inStore = tables.includes("page_store") ? await findPagesInStore(client) : undefined;
    const pagesInStore = readObject ? undefined : inStore;
    yield { selvageDump: 1, migrations, pagesInStore };

    let count = 0;
    for (const table of tables) {
      yield { table };
      if (table === "readings" || (!pagesInStore && PAGE_STORE_TABLES.includes(table))) continue;
      await client.query(
        `declare records cursor for select stored::text as record from ${client.escapeIdentifier(table)} stored`,
      );
      for (let fetched = 1; fetched > 0; count += fetched) {
        const { rows } = await client.query(
          `fetch ${ROWS_PER_FETCH[table === "pages" ? "pages" : "other"]} from records`,
        );
        fetched = rows.length;
        const records = rows.map(({ record }) => record);
        yield* table === "pages" && inStore && readObject
          ? await withObjects(client, records, (id) => readObject(inStore, id))
          : records;
      }
      await client.query("close records");
    }
    yield { end: true, rows: count };
  } finally {
    await client.query("rollback");
  }
}

/** Loads what follows a dump's header into empty tables of that dump's version, all or nothing. */
export async function load(client: pg.ClientBase, lines: AsyncIterable<DumpLine>): Promise<Loaded> {
  await client.query("begin; set local idle_in_transaction_session_timeout = 0");
  try {
    if ((await client.query("select from organizations limit 1")).rowCount) {
      throw new Error("This database is not empty. Restore into a new one, before Selvage first starts on it.");
    }
    const { tables } = await contentsOf(client);
    // Tables refer to one another in a cycle, so the foreign keys are checked once all rows are in.
    const { rows: keys } = await client.query(
      `
      select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
      from pg_constraint where contype = 'f' and conrelid = any($1::text[]::regclass[])`,
      [tables],
    );
    for (const key of keys) await client.query(key.drop);
    const loaded = await insertRows(client, lines, tables);
    for (const key of keys) await client.query(key.add);
    await client.query("commit");
    await client.query("analyze");
    return loaded;
  } catch (error) {
    await client.query("rollback");
    throw error;
  }
}

async function insertRows(client: pg.ClientBase, lines: AsyncIterable<DumpLine>, own: string[]): Promise<Loaded> {
  const loaded: Loaded = { rows: 0, skippedTables: [] };
  let [table, count, characters] = ["", 0, 0];
  const records: string[] = [];
  async function flush(): Promise<void> {
    const [batch, name] = [records.splice(0), client.escapeIdentifier(table)];
    characters = 0;
    if (batch.length === 0 || !own.includes(table)) return;
    await client.query(`insert into ${name} select * from unnest($1::${name}[])`, [batch]);
    loaded.rows += batch.length;
  }

  for await (const line of lines) {
    if (typeof line === "string") {
      records.push(line);
      count += 1;
      characters += line.length;
      if (characters > CHARACTERS_PER_INSERT) await flush();
      continue;
    }
    await flush();
    if ("end" in line && line.rows === count) return loaded;
    if (!("table" in line)) continue;
    table = line.table;
    if (!own.includes(table)) loaded.skippedTables.push(table);
  }
  throw new Error("The backup is cut short. Nothing was restored.");
}
