import { deleteExpired } from "../services/results/expiring.ts";
import type { Task } from "./task.ts";

export const tidy: Task<"tidy"> = (platform) => deleteExpired(platform);
