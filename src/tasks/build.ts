import { takeBuildTurn } from "../services/results/items/building.ts";
import type { Task } from "./task.ts";

export const build: Task<"build"> = (platform, { organizationId }) => takeBuildTurn(platform, organizationId);
