import { runLearning } from "../services/learning/learning.ts";
import type { Task } from "./task.ts";

export const learn: Task<"learn"> = (platform, { runId }) => runLearning(platform, runId);
