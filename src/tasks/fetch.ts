import { takeFetchTurn } from "../services/jobs/fetching/fetch-turn.ts";
import type { Task } from "./task.ts";

export const fetch: Task<"fetch"> = (platform, { organizationId }) => takeFetchTurn(platform, organizationId);
