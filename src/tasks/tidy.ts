import { deleteExpired } from "../services/accounts/retention.ts";
import type { Task } from "./task.ts";

export const tidy: Task<"tidy"> = (platform) => deleteExpired(platform);
