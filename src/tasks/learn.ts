import { runDiscovery } from "../services/learning/discovery.ts";
import type { Task } from "./task.ts";

export const learn: Task<"learn"> = (platform, { runId }) => runDiscovery(platform, runId);
