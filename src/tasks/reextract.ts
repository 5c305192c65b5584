import { takeReextractTurn } from "../services/jobs/extraction/reextraction.ts";
import type { Task } from "./task.ts";

export const reextract: Task<"reextract"> = (platform, { organizationId }) =>
  takeReextractTurn(platform, organizationId);
