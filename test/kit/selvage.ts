import { randomUUID } from "node:crypto";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { pino } from "pino";
import { afterAll, expect, inject, vi } from "vitest";
import { startSelvage } from "../../src/app/selvage.ts";
import { readSettings } from "../../src/app/settings.ts";
import {
  BacklogDocument,
  CreateOrganizationDocument,
  createClient,
  JobDocument,
  SubmitJobsDocument,
} from "../../src/sdk/index.ts";

export const OPERATOR_KEY = "the-operator-key-of-the-tests";

/** With it, each test file gets a new database on that server; without, a new embedded one. */
export const POSTGRES_URL = process.env.TEST_DATABASE_URL;

export async function emptyDatabase() {
  if (!POSTGRES_URL) {
    const folder = await mkdtemp(join(tmpdir(), "selvage-test-"));
    await cp(inject("embeddedTemplate"), folder, { recursive: true });
    return { variables: { SELVAGE_DATA_DIR: folder }, drop: () => rm(folder, { recursive: true }) };
  }
  const name = `selvage_${randomUUID().replaceAll("-", "")}`;
  const admin = async (statement) => {
    const client = new pg.Client(POSTGRES_URL);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await admin(`create database ${name}`);
  const url = new URL(POSTGRES_URL);
  url.pathname = name;
  return { variables: { DATABASE_URL: url.href }, drop: () => admin(`drop database ${name} with (force)`) };
}

export const TEST_SETTINGS = {
  PORT: "0",
  SELVAGE_OPERATOR_KEY: OPERATOR_KEY,
  SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1,localhost",
  SELVAGE_HOST_DELAY_MS: "0",
  SELVAGE_ENCRYPTION_KEY: "the-encryption-key-of-all-the-tests",
  SELVAGE_MIN_FREE_MB: "0",
};

/** An SDK client, with the steps that most tests take. */
export function userOf(url, key) {
  const client = createClient({ url, key });
  const submit = async (input) => (await client.request(SubmitJobsDocument, { input })).submitJobs;
  const backlog = async () => (await client.request(BacklogDocument)).backlog;
  const settle = (limitMs = 50_000) =>
    vi.waitFor(async () => expect(await backlog()).toEqual({ jobs: 0, schemaRuns: 0 }), limitMs);
  return {
    ...client,
    key,
    /** One submission as the API takes it, with its errors. */
    submit,
    /** Runs a mutation on an input, and returns its payload. */
    mutate: async (document, input) => Object.values(await client.request(document, { input }))[0],
    settle,
    job: async (id) => (await client.request(JobDocument, { id })).job,
    /** Submits pages, or bare URLs, and returns their finished jobs. */
    async crawl(pages, pageType = "PRODUCT") {
      const { jobs, errors } = await submit({
        pages: pages.map((page) => (typeof page === "string" ? { url: page } : page)),
        extractor: pageType && { pageType },
        waitSeconds: 50,
      });
      expect(errors).toEqual([]);
      return jobs;
    },
  };
}

/** Runs the whole product for the rest of the test file, and fails the file if it logs an error. */
export async function runSelvage({ variables = {}, worker = true } = {}) {
  const database = await emptyDatabase();
  const settings = readSettings({ ...TEST_SETTINGS, ...database.variables, ...variables });
  const errors = [];
  const listeners = new Set();
  const write = (line) => {
    const entry = JSON.parse(line);
    if (entry.level >= 50) errors.push(entry);
    if (entry.sql) for (const listener of listeners) listener(entry.sql);
  };
  const selvage = await startSelvage(settings, { api: true, worker, log: pino({ level: "trace" }, { write }) });
  afterAll(async () => {
    await selvage.stop();
    await database.drop();
    expect(errors).toEqual([]);
  });

  const operator = userOf(selvage.url, OPERATOR_KEY);
  return {
    ...selvage,
    settings,
    errors,
    operator,
    async newOrganization() {
      const { createOrganization } = await operator.request(CreateOrganizationDocument, { input: { name: "Tenant" } });
      return userOf(selvage.url, createOrganization.secret);
    },
    /** The SQL that runs while `work` does. */
    async queriesDuring(work) {
      const queries = [];
      const listener = (sql) => queries.push(sql);
      listeners.add(listener);
      await work();
      listeners.delete(listener);
      return queries;
    },
  };
}

/** The first events of a subscription. */
export async function take(user, document, count, variables) {
  const events = [];
  for await (const event of user.subscribe(document, variables)) {
    if (events.push(...Object.values(event)) === count) break;
  }
  return events;
}
