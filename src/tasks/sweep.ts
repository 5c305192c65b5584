import { recoverWork } from "../services/workflows/sweep.ts";
import type { Task } from "./task.ts";

export const sweep: Task<"sweep"> = (platform) => recoverWork(platform);
