import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { pino } from "pino";
import { openDatabase } from "../../src/db/database.ts";
import { openEmbedded } from "../../src/db/embedded/index.ts";
import { copyDatabase, POSTGRES_URL } from "./databases.ts";

const CACHE = "node_modules/.cache/selvage";

/** Initialising Postgres takes seconds, so it is done once for each version. */
export async function emptyFolder() {
  const { version } = JSON.parse(readFileSync("node_modules/@electric-sql/pglite/package.json", "utf8"));
  const template = join(process.cwd(), CACHE, `postgres-${version}`);
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${template}-`);
  await (await openEmbedded(folder)).close();
  // Another run may have got there first.
  await rename(folder, template).catch(() => rm(folder, { recursive: true }));
  return template;
}

/** Makes the two databases that tests copy. The migrations run anew for each run of the tests. */
export default async function setup(project) {
  const empty = POSTGRES_URL ? "template1" : await emptyFolder();
  const { name, variables, drop } = await copyDatabase(empty);
  const location = POSTGRES_URL ? { url: variables.DATABASE_URL } : { folder: name };
  await (await openDatabase(location, pino({ level: "silent" }))).close();
  project.provide("templates", { empty, migrated: name });
  return drop;
}
