import { takeExtractTurn } from "../services/jobs/extraction/extract-turn.ts";
import type { Task } from "./task.ts";

export const extract: Task<"extract"> = (platform, { organizationId }) => takeExtractTurn(platform, organizationId);
