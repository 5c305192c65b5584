import { takeDeliveryTurn } from "../services/webhooks/delivering.ts";
import type { Task } from "./task.ts";

export const deliver: Task<"deliver"> = (platform, { webhookId }) => takeDeliveryTurn(platform, webhookId);
