import { tendPageStore } from "../services/runtime/page-store/upkeep.ts";
import type { Task } from "./task.ts";

export const offload: Task<"offload"> = (platform) => tendPageStore(platform);
