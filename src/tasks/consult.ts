import { runConsultation } from "../services/learning/consulting.ts";
import type { Task } from "./task.ts";

export const consult: Task<"consult"> = (platform, { runId }) => runConsultation(platform, runId);
