import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { emptyFolder } from "../../test/kit/database-templates.ts";
import { until } from "./waiting.ts";

export const POSTGRES_URL = process.env.TEST_DATABASE_URL;
export const OPERATOR_KEY = "the-operator-key-of-the-fault-runs";

const SETTINGS = {
  PORT: "0",
  SELVAGE_OPERATOR_KEY: OPERATOR_KEY,
  SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.0/24",
  SELVAGE_HOST_DELAY_MS: "0",
  SELVAGE_ENCRYPTION_KEY: "the-encryption-key-of-the-fault-runs",
  SELVAGE_MIN_FREE_MB: "0",
};

const READY = /(http:\S+\/graphql)|worker is running/;

let template: Promise<string> | undefined;

type Variables = Record<string, string>;

export interface Running {
  /** The GraphQL endpoint; empty for a worker. */
  url: string;
  /** The messages of the errors that it has logged. */
  errors(): string[];
  /** Resolves with the exit code. */
  kill(signal: NodeJS.Signals): Promise<number | null>;
}

/** What a scenario runs on, and is cleared away after it. */
export class Stage {
  readonly isShort: boolean;
  /** Seeded, from 0 to 1. */
  readonly random: () => number;
  /** Rejects when a process ends that nobody has told to. */
  readonly crashed: Promise<never>;
  readonly #cleanups: (() => unknown)[] = [];
  #onCrash: (error: Error) => void = () => {};

  constructor(isShort: boolean, random: () => number) {
    this.isShort = isShort;
    this.random = random;
    this.crashed = new Promise((_, reject) => {
      this.#onCrash = reject;
    });
  }

  afterwards(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  async clear(): Promise<void> {
    for (const cleanup of this.#cleanups.splice(0).reverse()) await cleanup();
  }

  async folder(): Promise<string> {
    const folder = await mkdtemp(join(tmpdir(), "selvage-faults-"));
    this.afterwards(() => rm(folder, { recursive: true }));
    return folder;
  }

  /** The settings for an empty database. */
  async database(tablespace = "pg_default"): Promise<Variables> {
    if (!POSTGRES_URL) {
      const folder = await this.folder();
      template ??= emptyFolder();
      await cp(await template, folder, { recursive: true });
      return { SELVAGE_DATA_DIR: folder };
    }
    const name = uniqueName();
    await administer(`create database ${name} tablespace ${tablespace}`);
    this.afterwards(() => administer(`drop database ${name} with (force)`));
    return { DATABASE_URL: Object.assign(new URL(POSTGRES_URL), { pathname: name }).href };
  }

  /** Starts the built `selvage` command, and waits until it runs. */
  async start(args: string[], variables: Variables): Promise<Running> {
    const child = spawn(process.execPath, ["dist/app/cli.js", ...args], { env: { ...SETTINGS, ...variables } });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text) => {
        output += text;
      });
    }
    const exited = once(child, "close").then(([code]) => {
      if (!child.killed) this.#onCrash(new Error(`selvage ${args.join(" ")} ended by itself:\n${output.slice(-2000)}`));
      return code;
    });
    const kill = (signal: NodeJS.Signals): Promise<number | null> => {
      child.kill(signal);
      return exited;
    };
    this.afterwards(() => kill("SIGKILL"));
    const [, url = ""] = await until("a process to start", () => READY.exec(output), 20);
    const errors = (): string[] => (output.match(/^{"level":50.*/gm) ?? []).map((line) => JSON.parse(line).msg);
    return { url, errors, kill };
  }
}

export function uniqueName(): string {
  return `selvage_${randomUUID().replaceAll("-", "")}`;
}

export async function administer(statement: string): Promise<Record<string, string>[]> {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

/** A scenario throws if a promise is broken, and else says what it saw. */
export type Scenario = (stage: Stage) => Promise<string>;
