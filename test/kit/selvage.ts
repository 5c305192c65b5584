import { readFile } from "node:fs/promises";
import { pino } from "pino";
import { afterAll, expect, inject, onTestFinished, vi } from "vitest";
import { startSelvage, startThreads } from "../../src/app/selvage.ts";
import { readSettings } from "../../src/app/settings.ts";
import {
  BacklogDocument,
  CreateOrganizationDocument,
  createClient,
  JobDocument,
  SubmitJobsDocument,
} from "../../src/sdk/index.ts";
import { copyDatabase, POSTGRES_URL } from "./databases.ts";

export const OPERATOR_KEY = "the-operator-key-of-the-tests";

export { POSTGRES_URL };

/** A new database that has no tables yet. */
export const emptyDatabase = () => copyDatabase(inject("templates").empty);

/** A new database that has Selvage's tables and no rows, which starts sooner. */
export const migratedDatabase = () => copyDatabase(inject("templates").migrated);

const POSTGRES_CODE = "node_modules/@electric-sql/pglite/dist/pglite.wasm";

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
  const settle = (limitMs = 110_000) =>
    vi.waitFor(async () => expect(await backlog()).toEqual({ jobs: 0, schemaRuns: 0 }), {
      timeout: limitMs,
      interval: 120,
    });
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

/**
 * A worker of vitest runs many files. What takes seconds to warm up and holds no data is kept from one to the next:
 * the engine's threads, and Postgres's compiled code, which V8 shares between threads for as long as one holds it.
 */
const kept = { threads: undefined, postgres: undefined, write: undefined };

/** Starts the product in this process. `write` is given each line of its log. */
async function start(settings, worker, write) {
  kept.write = write;
  kept.threads ??= startThreads(pino({ level: "trace" }, { write: (line) => kept.write(line) }), false);
  if ("folder" in settings.database) kept.postgres ??= await WebAssembly.compile(await readFile(POSTGRES_CODE));
  return startSelvage(settings, { api: true, worker, log: pino({ level: "trace" }, { write }), threads: kept.threads });
}

/** Runs the product with these settings until the test ends, at a fraction of the cost of `selvage serve`. */
export async function operatorOn(variables, { worker = true, write = () => {} } = {}) {
  const { url, platform, stop } = await start(readSettings(variables), worker, write);
  onTestFinished(stop);
  return { ...userOf(url, OPERATOR_KEY), url, db: platform.db, stop };
}

/** Runs the whole product for the rest of the test file, and fails the file if it logs an error. */
export async function runSelvage({ variables = {}, worker = true } = {}) {
  const database = await migratedDatabase();
  const settings = readSettings({ ...TEST_SETTINGS, ...database.variables, ...variables });
  const errors = [];
  const listeners = new Set();
  const write = (line) => {
    const entry = JSON.parse(line);
    if (entry.level >= 50) errors.push(entry);
    if (entry.sql) for (const listener of listeners) listener(entry.sql);
  };
  const selvage = await start(settings, worker, write);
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
