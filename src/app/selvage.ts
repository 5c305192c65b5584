import { setMaxListeners } from "node:events";
import type { Logger } from "pino";
import { openDatabase } from "../db/database.ts";
import { createBrowserPool } from "../net/browser.ts";
import { connectClaude } from "../net/claude.ts";
import { createHttpClient } from "../net/http-client.ts";
import { ensureOperator } from "../services/accounts/organizations.ts";
import { requireReadableSecrets } from "../services/accounts/stored-secrets.ts";
import { startEnginePool } from "../services/runtime/engine-pool.ts";
import { openPageStore } from "../services/runtime/page-store/opening.ts";
import type { Platform } from "../services/runtime/platform.ts";
import { createRateLimit } from "../services/runtime/rate-limit.ts";
import { openVault } from "../services/runtime/vault.ts";
import { openWorkbench } from "../services/runtime/workbench.ts";
import { upgradeStoredSchemas } from "../services/schemas/upgrading.ts";
import { createLog } from "./log.ts";
import type { Settings } from "./settings.ts";
import { startWorkerThread } from "./worker/in-thread.ts";
import { startWorker } from "./worker/index.ts";

export interface Roles {
  api: boolean;
  /** "thread" runs it in a thread of its own, which the embedded database does not serve. */
  worker: boolean | "thread";
  /** Whether a process with no API serves its health and metrics. */
  listens?: boolean;
  log?: Logger;
  /** Engine threads that are already running. The caller closes them. */
  threads?: Threads;
  /** Called with the operator's key if this start generated it, before anything else can fail. */
  onNewKey?(secret: string): void;
}

export interface Selvage {
  platform: Platform;
  /** The GraphQL endpoint; empty without the API. */
  url: string;
  /** Lets the work under way finish, then closes everything. */
  stop(): Promise<void>;
}

export type Threads = Pick<Platform, "engine" | "workbench"> & { close(): Promise<void> };

export function startThreads(log: Logger, keepsThreads: boolean): Threads {
  const engine = startEnginePool(log, { timeLimitMs: 60_000, keepsThreads });
  const workbench = openWorkbench(log);
  return { engine, workbench, close: () => workbench.close().then(engine.close) };
}

/** Wires the parts together and starts them. They stop in the opposite order, also when a later one fails to start. */
export async function startSelvage(settings: Settings, roles: Roles): Promise<Selvage> {
  const log = roles.log ?? createLog(settings.logLevel);
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const closers: (() => Promise<void>)[] = [];
  async function stop(): Promise<void> {
    stopping.abort();
    for (const close of closers.splice(0).reverse()) await close();
  }

  try {
    const { engine, workbench, close: closeThreads } = roles.threads ?? startThreads(log, roles.worker === true);
    if (!roles.threads) closers.push(closeThreads);
    const { allowList, database, minFreeMb } = settings;
    const http = createHttpClient({ allowList });
    const proxies = new Map(
      [...settings.proxies].map(([name, proxy]) => [name, createHttpClient({ allowList, proxy })]),
    );
    const browsers = createBrowserPool({ ...settings.chromium, log });
    closers.push(...[http, ...proxies.values(), browsers].map((part) => () => part.close()));
    const model = settings.model && { ...settings.model, claude: await connectClaude(settings.model) };
    if (model) closers.push(model.claude.close);
    const { db, notifications, pool, ownsSessions, close } = await openDatabase(settings.database, log);
    closers.push(close);
    const pageStore = await openPageStore(db, settings.pageStore, log);
    closers.push(async () => pageStore?.close());
    const platform: Platform = {
      db,
      notifications,
      engine,
      workbench,
      http,
      proxies,
      browsers,
      vault: openVault(settings.encryption),
      pageStore,
      disk: "folder" in database ? { folder: database.folder, minFreeMb } : undefined,
      model,
      mail: settings.mail,
      limitRate: createRateLimit(settings.requestsPerSecond),
      log,
      hostDelayMs: settings.hostDelayMs,
      stopping: stopping.signal,
    };

    await requireReadableSecrets(db, platform.vault);
    await upgradeStoredSchemas(platform);

    let url = "";
    if (roles.api) {
      const generated = await ensureOperator(platform, settings.operatorKey);
      if (generated) roles.onNewKey?.(generated);
    }
    if (roles.api || roles.listens) {
      // A worker is spared the time and memory of loading GraphQL.
      const { startServer } = await import("./server/index.ts");
      const server = await startServer(platform, settings, roles.api);
      closers.push(server.close);
      url = server.url;
    }
    if (roles.worker)
      closers.push(
        await (roles.worker === "thread" ? startWorkerThread() : startWorker(platform, { pool, ownsSessions })),
      );
    return { platform, url, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
