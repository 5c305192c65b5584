import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "graphql-ws";
import WebSocket from "ws";

export interface Operation {
  query: string;
  variables?: Record<string, unknown>;
}

export interface Server {
  url: string;
  /** All that it has written to standard error. */
  log(): string;
  /** Resolves with the exit code. */
  stop(): Promise<number | null>;
}

export const OPERATOR_KEY = "the-operator-key-of-the-limit-runs";

/** The built product with a 1 GB heap, logging all that it can. */
export async function startServer(): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "selvage-limits-"));
  const env = {
    NODE_OPTIONS: "--max-old-space-size=1024",
    PORT: "0",
    SELVAGE_DATA_DIR: folder,
    SELVAGE_OPERATOR_KEY: OPERATOR_KEY,
    SELVAGE_ALLOW_PRIVATE_HOSTS: "127.0.0.1",
    SELVAGE_HOST_DELAY_MS: "0",
    SELVAGE_REQUESTS_PER_SECOND: "20",
    SELVAGE_LOG_LEVEL: "trace",
  };
  const server = spawn(process.execPath, ["dist/app/cli.js", "serve"], { env });
  const closed = once(server, "close");
  let log = "";
  server.stderr.setEncoding("utf8").on("data", (text: string) => (log += text));
  const [banner] = await once(server.stdout, "data");
  return {
    url: `${banner}`.match(/http:\S+\/graphql/)?.[0] ?? "",
    log: () => log,
    async stop() {
      server.kill();
      const [exitCode] = await closed;
      rmSync(folder, { recursive: true });
      return exitCode;
    },
  };
}

export function post({ url }: Server, key: string, body: Uint8Array<ArrayBuffer> | string): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json", accept: "*/*" },
    body,
  });
}

/** The first answer as text: a result, errors, or why the socket was closed. */
export async function overSocket({ url }: Server, key: string, operation: Operation): Promise<string> {
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    retryAttempts: 0,
  });
  const answer = await client
    .iterate(operation)
    .next()
    .then(
      ({ value }) => JSON.stringify(value.errors ?? value.data),
      (failure) => failure.reason ?? JSON.stringify(failure),
    );
  await Promise.resolve(client.dispose()).catch(() => undefined);
  return answer;
}
