import { performRun } from "../services/schemas/running.ts";
import type { Task } from "./task.ts";

export const consult: Task<"consult"> = (platform, { runId }) => performRun(platform, runId);
