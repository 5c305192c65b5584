import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip } from "node:zlib";
import type pg from "pg";
import { openDatabase } from "../../db/database.ts";
import { type DumpHeader, type DumpLine, dump, load } from "../../db/dump.ts";
import type { PagesInStore } from "../../db/dumped-pages.ts";
import { openBackupReader } from "../../services/runtime/page-store/backup-reader.ts";
import { createLog } from "../log.ts";
import { readSettings, requireDatabase, type Settings } from "../settings.ts";

export async function backup(file: string, { withPages }: { withPages?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  if (existsSync(file)) throw new Error(`${file} already exists.`);
  requireDatabase(settings);
  const unfinished = `${file}.unfinished`;
  const reader = withPages ? await openBackupReader(settings.pageStore) : undefined;
  let leftOut: PagesInStore | undefined;
  try {
    await withClient(settings, [], async (client) => {
      async function* text(): AsyncGenerator<string> {
        for await (const line of dump(client, reader?.read)) {
          leftOut ??= (line as DumpHeader).pagesInStore;
          yield `${oneLine(line)}\n`;
        }
      }
      await pipeline(text, createGzip({ level: 1 }), createWriteStream(unfinished, { mode: 0o600, flush: true }));
    });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }
  if (leftOut)
    console.log(
      `The database is saved in ${file}, WITHOUT ${described(leftOut)}. Keep that folder too, or add --with-pages.`,
    );
  else if (reader?.missing)
    console.log(
      `The database is saved in ${file}, with its pages but for ${reader.missing} that the store no longer has.`,
    );
  else console.log(`The database is saved in ${file}, with all its pages.`);
  if (existsSync(settings.encryption.file))
    console.log(`Keep ${settings.encryption.file} too: headers, cookies and webhook secrets are encrypted with it.`);
}

/** The tables are made as they were when the backup was taken. The next start migrates them like any others. */
export async function restore(file: string, { takeOverPages }: { takeOverPages?: boolean }): Promise<void> {
  const settings = readSettings(process.env);
  const lines = linesOf(file);
  const { value } = await lines.next();
  const header = value as DumpHeader | undefined;
  if (header?.selvageDump !== 1) throw new Error(`${file} is not a backup that this Selvage can read.`);
  const { pagesInStore } = header;
  if (pagesInStore && !takeOverPages) {
    throw new Error(
      `${file} refers to ${described(pagesInStore)}. Two installations that share them would delete each other's.\n` +
        "If the one that this backup was made of has stopped for good, add --take-over-pages.\n" +
        "For a copy that runs beside it, make the backup with --with-pages.",
    );
  }
  const { rows, skippedTables } = await withClient(settings, header.migrations, (client) => load(client, lines));
  console.log(`${rows} rows are restored.`);
  if (pagesInStore) console.log(`They need ${described(pagesInStore)}. Set SELVAGE_PAGE_STORE to that store.`);
  if (skippedTables.length > 0)
    console.log(`These tables of the backup are not Selvage's, and were left out: ${skippedTables.join(", ")}.`);
  const { secret, file: keyFile } = settings.encryption;
  if (secret === undefined && !existsSync(keyFile))
    console.log(`If you kept an encryption key with the backup, copy it to ${keyFile} before you start Selvage.`);
}

function described({ pages, location, folder }: PagesInStore): string {
  return `the ${pages === 1 ? "page" : `${pages.toLocaleString("en")} pages`} in ${location}${folder}/`;
}

/** Newer versions of readline also end a line at the two Unicode separators, which JSON leaves bare. */
function oneLine(line: DumpLine): string {
  return JSON.stringify(line).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}

async function* linesOf(file: string): AsyncGenerator<DumpLine> {
  const input = createGunzip();
  // A failure of either stream reaches the loop below through `input`.
  pipeline(createReadStream(file), input).catch(() => {});
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    throw new Error(`${file} cannot be read as a backup: ${(error as Error).message}`);
  }
}

async function withClient<Outcome>(
  { database, logLevel }: Settings,
  migrations: string[],
  work: (client: pg.PoolClient) => Promise<Outcome>,
): Promise<Outcome> {
  const { pool, close } = await openDatabase(database, createLog(logLevel), migrations);
  try {
    const client = await pool.connect();
    return await work(client).finally(() => client.release());
  } finally {
    await close();
  }
}
