import { deleteType, findUses, lockDeclarations, lockSitesOfType, type TypeUses } from "../../db/page-types.ts";
import { transact } from "../../db/transaction.ts";
import { isBuiltIn, type PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { deleteJobs } from "./control.ts";

function counted(counts: Record<string, number>): string[] {
  return Object.entries(counts).flatMap(([noun, count]) =>
    count > 0 ? `${count} ${noun}${count > 1 ? "s" : ""}` : [],
  );
}

function obstacleIn(
  { workflows, unfinishedJobs, jobs, overrides, schemas }: TypeUses,
  withData: boolean,
): string | undefined {
  if (workflows.length > 0) return `is read by these workflows: ${workflows.join(", ")}. Change or delete them first.`;
  if (unfinishedJobs > 0) return `has ${counted({ "unfinished job": unfinishedJobs })}. Wait, or cancel them.`;
  const data = counted({ job: jobs, override: overrides, schema: schemas });
  if (withData || data.length === 0) return undefined;
  return `has ${data.join(", ")}. To delete them and their results with it, give withData: true.`;
}

/** Deletes a type that nothing uses or, `withData`, one that no workflow and no unfinished job does. */
export async function deletePageType(
  platform: Platform,
  caller: Caller,
  { pageType, withData }: { pageType: PageType; withData: boolean },
): Promise<{ deleted: boolean; errors: UserError[] }> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE");
  const refusal = (why: string): { deleted: boolean; errors: UserError[] } => ({
    deleted: false,
    errors: [userError("INVALID_INPUT", ["pageType"], `${pageType} ${why}`)],
  });
  if (isBuiltIn(pageType)) return refusal("is built in, and cannot be deleted.");
  const key = { organizationId, pageType };
  const obstacle = obstacleIn(await findUses(platform.db, key), withData);
  if (obstacle) return refusal(obstacle);
  if (withData) await deleteJobs(platform, caller, { filter: { pageType } });

  return transact(platform.db, async (tx) => {
    await lockDeclarations(tx.db, organizationId);
    await lockSitesOfType(tx.db, key);
    const { workflows, jobs } = await findUses(tx.db, key);
    if (workflows.length + jobs > 0) return refusal("has come into use meanwhile.");
    await deleteType(tx.db, key);
    return { deleted: true, errors: [] };
  });
}
