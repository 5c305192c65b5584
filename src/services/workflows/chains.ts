import type { Db } from "../../db/tables.ts";
import type { WorkflowSettings } from "../../db/workflow-tables.ts";
import { lockAllWorkflows, type Workflow } from "../../db/workflows.ts";
import type { UserError } from "../runtime/errors.ts";
import { unless } from "./settings-input.ts";

/** Refuses a chain of `follow` that could not do what it says: one that comes round, or ends in a crawl. */
export async function checkChain(
  tx: Db,
  organizationId: string,
  id: string | undefined,
  { follow, crawl }: WorkflowSettings,
): Promise<UserError[]> {
  if (!follow?.workflowId && !(crawl && id)) return [];
  const others = (await lockAllWorkflows(tx, organizationId)).filter((workflow) => workflow.id !== id);
  const chain: Workflow[] = [];
  for (let next = follow?.workflowId; next; next = chain.at(-1)?.settings.follow?.workflowId) {
    const workflow = others.find((other) => other.id === next);
    if (!workflow || chain.includes(workflow)) break;
    chain.push(workflow);
  }
  const path = ["follow", "workflowId"];
  const comesRound = id !== undefined && chain.at(-1)?.settings.follow?.workflowId === id;
  const names = chain.map(({ name }) => `"${name}"`).join(" to ");
  const follower = crawl && id && others.find(({ settings }) => settings.follow?.workflowId === id);
  return [
    ...unless(!comesRound, path, `This would follow into ${names} and back. For a whole site, use a crawl.`),
    ...unless(!chain[0]?.settings.crawl, path, "That workflow crawls, so it finds its own URLs."),
    ...unless(!follower, ["crawl"], "Another workflow follows into this one, and a crawl finds its own URLs."),
  ];
}
