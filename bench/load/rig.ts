import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { type Client, createClient, type PageInput } from "../../src/sdk/index.ts";

export interface Rig {
  url: string;
  client: Client;
  /** Undefined on the embedded database. */
  sql: pg.Client | undefined;
  /** Of the server's process, and of all of Postgres. */
  cpuSeconds(): { selvage: number; postgres: number };
  residentMb(): number;
  stop(): Promise<void>;
}

const TICKS_PER_SECOND = 100;

function statOf(pid: number | string): number[] {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /, "").split(" ").map(Number);
  } catch {
    return [];
  }
}

/** With the children that it has reaped. See proc(5). */
const cpuOf = (stat: number[]): number => stat.slice(11, 15).reduce((sum, ticks) => sum + ticks, 0) / TICKS_PER_SECOND;

function cpuOfFamily(parent: number): number {
  const children = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map(statOf)
    .filter((stat) => stat[1] === parent);
  return [statOf(parent), ...children].reduce((sum, stat) => sum + cpuOf(stat), 0);
}

async function newDatabase(): Promise<{ url: string; sql: pg.Client }> {
  const url = new URL(process.env.TEST_DATABASE_URL ?? "");
  const admin = new pg.Client(url.href);
  await admin.connect();
  url.pathname = `load_${Date.now()}`;
  await admin.query(`create database ${url.pathname.slice(1)}`).finally(() => admin.end());
  const sql = new pg.Client(url.href);
  await sql.connect();
  return { url: url.href, sql };
}

/** The built product in a process of its own, on an empty database, with no host delay and no rate limit. */
export async function startRig(on: "postgres" | "embedded"): Promise<Rig> {
  const folder = mkdtempSync(join(tmpdir(), "selvage-load-"));
  const database = on === "postgres" ? await newDatabase() : undefined;
  const settings = {
    PORT: "0",
    SELVAGE_OPERATOR_KEY: "load",
    SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.0/8",
    SELVAGE_HOST_DELAY_MS: "0",
    SELVAGE_REQUESTS_PER_SECOND: "0",
  };
  const env = {
    ...settings,
    SELVAGE_DATA_DIR: folder,
    DATABASE_URL: database?.url,
    NODE_OPTIONS: process.env.SERVER_NODE_OPTIONS,
  };
  const server = spawn(process.execPath, ["dist/app/cli.js", "serve"], { env, stdio: ["ignore", "pipe", "inherit"] });
  const [banner] = await once(server.stdout, "data");
  const url = `${banner}`.match(/http:\S+\/graphql/)?.[0] ?? "";
  const backend = (await database?.sql.query("select pg_backend_pid() as pid"))?.rows[0].pid;
  const postmaster = backend && statOf(backend)[1];

  return {
    url,
    client: createClient({ url, key: "load" }),
    sql: database?.sql,
    cpuSeconds: () => ({ selvage: cpuOf(statOf(server.pid ?? 0)), postgres: postmaster ? cpuOfFamily(postmaster) : 0 }),
    residentMb: () => ((statOf(server.pid ?? 0)[21] ?? 0) * 4096) / 2 ** 20,
    async stop() {
      server.kill();
      await Promise.all([once(server, "close"), database?.sql.end()]);
      rmSync(folder, { recursive: true });
    },
  };
}

/** `urls(count)` cycles through the corpus's product pages, and never gives a URL twice. */
export async function startOrigin(corpus: string): Promise<{ urls(count: number): string[]; stop(): void }> {
  const origin = fork(new URL("origin.ts", import.meta.url), [corpus]);
  const [pages] = (await once(origin, "message")) as [string[]];
  let made = 0;
  return {
    urls: (count) => Array.from({ length: count }, () => `${pages[made % pages.length]}${made++}`),
    stop: () => origin.disconnect(),
  };
}

export async function submit(client: Client, pages: (string | PageInput)[]): Promise<string[]> {
  const mutation =
    "mutation($pages: [PageInput!]!) { submitJobs(input: { pages: $pages, extractor: {} }) { jobs { id } } }";
  const ids: string[] = [];
  for (let at = 0; at < pages.length; at += 1000) {
    const batch = pages.slice(at, at + 1000).map((page) => (typeof page === "string" ? { url: page } : page));
    const reply = await client.request<{ submitJobs: { jobs: { id: string }[] } }, unknown>(mutation, { pages: batch });
    ids.push(...reply.submitJobs.jobs.map(({ id }) => id));
  }
  return ids;
}

export async function backlogOf(client: Client): Promise<number> {
  const { backlog } = await client.request<{ backlog: { jobs: number; schemaRuns: number } }, unknown>(
    "{ backlog { jobs schemaRuns } }",
    {},
  );
  return backlog.jobs + backlog.schemaRuns;
}

export async function settle(client: Client): Promise<void> {
  while ((await backlogOf(client)) > 0) await sleep(250);
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function report(measure: string, found: string, isMet: boolean): void {
  console.log(`${isMet ? "ok   " : "SHORT"} ${measure}: ${found}`);
  if (!isMet) process.exitCode = 1;
}
