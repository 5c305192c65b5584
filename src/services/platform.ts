import type { Logger } from "pino";
import type { Doorbell } from "../db/doorbell.ts";
import type { Db } from "../db/tables.ts";
import type { HttpClient } from "../net/http-client.ts";
import type { EnginePool } from "./engine-pool.ts";

export type { TaskName, TaskPayloads } from "../db/queue.ts";

/** What every use case works with. */
export interface Platform {
  db: Db;
  doorbell: Doorbell;
  engine: EnginePool;
  http: HttpClient;
  log: Logger;
  hostDelayMs: number;
  /** Aborts when the process begins to shut down. */
  stopping: AbortSignal;
}
