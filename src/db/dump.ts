import type pg from "pg";

/**
 * A dump is lines of JSON: a header, then for each table its name and its rows, then an end mark. A row is Postgres's
 * own text form of the record, which is exact for every type and the same on the embedded database and on a server.
 * The queue is left out: its entries are only turns, which the sweep makes again.
 */
export type DumpLine = DumpHeader | { table: string } | string | { end: true; rows: number };

export interface DumpHeader {
  selvageDump: 1;
  migrations: string[];
}

/** Rows of `pages` can be megabytes each. */
const ROWS_PER_FETCH = { pages: 10, other: 200 };
const CHARACTERS_PER_INSERT = 4_000_000;

async function tablesOf(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query(
    "select tablename from pg_tables where schemaname = current_schema() and tablename <> 'migrations' order by 1",
  );
  return rows.map(({ tablename }) => tablename);
}

/** One snapshot of the whole database, which may be in use meanwhile. */
export async function* dump(client: pg.ClientBase): AsyncGenerator<DumpLine> {
  await client.query(
    "begin isolation level repeatable read read only; set local datestyle = iso; set local idle_in_transaction_session_timeout = 0",
  );
  try {
    const tables = await tablesOf(client);
    if (!tables.includes("organizations")) throw new Error("This database holds no Selvage data.");
    const migrations = (await client.query("select name from migrations order by 1")).rows.map(({ name }) => name);
    yield { selvageDump: 1, migrations };

    let count = 0;
    for (const table of tables) {
      yield { table };
      await client.query(
        `declare records cursor for select stored::text as record from ${client.escapeIdentifier(table)} stored`,
      );
      for (let fetched = 1; fetched > 0; count += fetched) {
        const { rows } = await client.query(
          `fetch ${ROWS_PER_FETCH[table === "pages" ? "pages" : "other"]} from records`,
        );
        fetched = rows.length;
        yield* rows.map(({ record }) => record);
      }
      await client.query("close records");
    }
    yield { end: true, rows: count };
  } finally {
    await client.query("rollback");
  }
}

/** Loads what follows a dump's header into empty tables of that dump's version, all or nothing. Returns the rows loaded. */
export async function load(client: pg.ClientBase, lines: AsyncIterable<DumpLine>): Promise<number> {
  await client.query("begin; set local idle_in_transaction_session_timeout = 0");
  try {
    if ((await client.query("select from organizations limit 1")).rowCount) {
      throw new Error("This database is not empty. Restore into a new one, before Selvage first starts on it.");
    }
    // Tables refer to one another in a cycle, so the foreign keys are checked once all rows are in.
    const { rows: keys } = await client.query(`
      select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) as add
      from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`);
    for (const key of keys) await client.query(key.drop);
    const count = await insertRows(client, lines);
    for (const key of keys) await client.query(key.add);
    await client.query("commit");
    await client.query("analyze");
    return count;
  } catch (error) {
    await client.query("rollback");
    throw error;
  }
}

async function insertRows(client: pg.ClientBase, lines: AsyncIterable<DumpLine>): Promise<number> {
  let [table, count, characters] = ["", 0, 0];
  const records: string[] = [];
  async function flush(): Promise<void> {
    if (records.length > 0)
      await client.query(`insert into ${table} select * from unnest($1::${table}[])`, [records.splice(0)]);
    characters = 0;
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
    if ("table" in line) table = client.escapeIdentifier(line.table);
    else if ("end" in line && line.rows === count) return count;
  }
  throw new Error("The backup is cut short. Nothing was restored.");
}
