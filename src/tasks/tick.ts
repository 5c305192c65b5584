import { takeTick } from "../services/workflows/running.ts";
import type { Task } from "./task.ts";

export const tick: Task<"tick"> = (platform, { organizationId, workflowId }) =>
  takeTick(platform, organizationId, workflowId);
