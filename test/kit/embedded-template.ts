import { existsSync, readFileSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";

const CACHE = "node_modules/.cache/selvage";

/** Initialising Postgres takes seconds, so it is done once for each version, and each test file copies the folder. */
export default async function setup(project) {
  const { version } = JSON.parse(readFileSync("node_modules/@electric-sql/pglite/package.json", "utf8"));
  const template = join(process.cwd(), CACHE, `postgres-${version}`);
  project.provide("embeddedTemplate", template);
  if (process.env.TEST_DATABASE_URL || existsSync(template)) return;
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${template}-`);
  const { openEmbedded } = await import("../../src/db/embedded/index.ts");
  await (await openEmbedded(folder)).close();
  // Another run may have got there first.
  await rename(folder, template).catch(() => rm(folder, { recursive: true }));
}
