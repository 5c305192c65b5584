import { takeFetchTurn } from "../services/fetch-turn.ts";
import type { Task } from "./task.ts";

export const fetch: Task<"fetch"> = (platform, { organizationId }) => takeFetchTurn(platform, organizationId);
