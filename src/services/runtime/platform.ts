import type { Logger } from "pino";
import type { Notifications } from "../../db/notifications.ts";
import type { Db } from "../../db/tables.ts";
import type { BrowserPool } from "../../net/browser.ts";
import type { Claude } from "../../net/claude.ts";
import type { HttpClient } from "../../net/http-client.ts";
import type { MailSettings } from "../../net/mail.ts";
import type { EnginePool } from "./engine-pool.ts";
import type { PageStore } from "./page-store/store.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { Vault } from "./vault.ts";
import type { Workbench } from "./workbench.ts";

export type { TaskName, TaskPayloads } from "../../db/queue.ts";

export interface Model {
  claude: Claude;
  /** The names of the model that is asked first, and of the one that tries when it fails. */
  small: string;
  large: string;
  dailyTokens: number;
  dailyTokensPerOrganization: number;
}

/** What every use case works with. */
export interface Platform {
  db: Db;
  notifications: Notifications;
  engine: EnginePool;
  workbench: Workbench;
  http: HttpClient;
  /** A client for each of the operator's proxies, by name. */
  proxies: Map<string, HttpClient>;
  browsers: BrowserPool;
  vault: Vault;
  /** Undefined where pages are kept in the database. */
  pageStore: PageStore | undefined;
  /** Of the embedded database. */
  disk: { folder: string; minFreeMb: number } | undefined;
  /** Undefined without an API key. */
  model: Model | undefined;
  /** Undefined without a mail server. */
  mail: MailSettings | undefined;
  limitRate: RateLimit;
  log: Logger;
  hostDelayMs: number;
  /** Aborts when the process begins to shut down. */
  stopping: AbortSignal;
}
