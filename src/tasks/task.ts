import type { Platform, TaskName, TaskPayloads } from "../services/runtime/platform.ts";

/** A task may run twice for the same entry; the leases that it takes make that harmless. */
export type Task<Name extends TaskName> = (platform: Platform, payload: TaskPayloads[Name]) => Promise<void>;
