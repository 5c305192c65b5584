import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openEmbedded } from "../../src/db/embedded/index.ts";

/** Initialising Postgres takes seconds, so it is done once, and each test file copies the folder. */
export default async function setup(project) {
  const folder = await mkdtemp(join(tmpdir(), "selvage-template-"));
  if (!process.env.TEST_DATABASE_URL) await (await openEmbedded(folder)).close();
  project.provide("embeddedTemplate", folder);
  return () => rm(folder, { recursive: true });
}
