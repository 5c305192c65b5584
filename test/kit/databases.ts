import { randomUUID } from "node:crypto";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/** With it, each test file gets a new database on that server; without, a new embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

async function administer(statement) {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** `template` and the copy's `name` are names of databases on a server, or else folders. */
export async function copyDatabase(template) {
  if (!POSTGRES_URL) {
    const name = mkdtempSync(join(tmpdir(), "selvage-test-"));
    cpSync(template, name, { recursive: true });
    return { name, variables: { SELVAGE_DATA_DIR: name }, drop: async () => rmSync(name, { recursive: true }) };
  }
  const name = `selvage_${randomUUID().replaceAll("-", "")}`;
  await administer(`create database ${name} template ${template}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return { name, variables: { DATABASE_URL: url.href }, drop: () => administer(`drop database ${name} with (force)`) };
}
