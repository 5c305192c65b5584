import { performRun } from "../services/schemas/running.ts";
import type { Task } from "./task.ts";

export const learn: Task<"learn"> = (platform, { runId }) => performRun(platform, runId);
