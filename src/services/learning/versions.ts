import { now } from "../../db/expressions.ts";
import { insertFinishedRun } from "../../db/schema-runs.ts";
import {
  findVersionBefore,
  getSchemaInForce,
  getSchemas,
  keepLayouts,
  markRolledBack,
  type Schema,
} from "../../db/schemas.ts";
import { lockSite, type Site, updateSite } from "../../db/sites.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { type Caller, permitted, requireOperator } from "../caller.ts";
import { type UserError, userError } from "../errors.ts";
import type { Platform } from "../platform.ts";
import { changesBetween } from "./lesson.ts";
import { announce, applyToUsers } from "./publishing.ts";

export interface VersionOutcome {
  /** The version in force afterwards. */
  schema?: Schema;
  errors: UserError[];
}

/** Puts a version in force, and keeps every run from replacing it. */
export function pinSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site, version) => {
    if (site.schemaId !== id) await restore(tx, site, version, "PIN", caller);
    await updateSite(tx.db, site.id, { isPinned: true });
    return undefined;
  });
}

export function unpinSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site) => {
    if (site.schemaId !== id) return "This version is not in force.";
    await updateSite(tx.db, site.id, { isPinned: false });
    return undefined;
  });
}

/** Withdraws the version in force for the one before it. No run will use again the selectors that it brought. */
export function rollBackSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site, version) => {
    if (site.schemaId !== id) return "Only the version in force can be rolled back.";
    if (site.isPinned) return "This version is pinned. Unpin it first.";
    const before = await findVersionBefore(tx.db, version);
    if (!before) return "There is no earlier version to go back to.";
    await markRolledBack(tx.db, id);
    await restore(tx, site, before, "ROLLBACK", caller);
    return undefined;
  });
}

/** `change` gives a reason if it cannot be made. */
function control(
  { db }: Platform,
  caller: Caller,
  id: string,
  change: (tx: Transaction, site: Site, version: Schema) => Promise<string | undefined>,
): Promise<VersionOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  return transact(db, async (tx) => {
    const [version] = await getSchemas(tx.db, organizationId, [id]);
    if (!version) return { errors: [userError("NOT_FOUND", ["id"], "There is no such schema.")] };
    if (!version.organizationId) requireOperator(caller);
    const refusal = await change(tx, await lockSite(tx.db, version.siteId), version);
    if (refusal) return { errors: [userError("INVALID_INPUT", ["id"], refusal)] };
    const { schemaId } = await lockSite(tx.db, version.siteId);
    return { schema: (await getSchemas(tx.db, organizationId, [schemaId ?? id]))[0], errors: [] };
  });
}

async function restore(
  tx: Transaction,
  site: Site,
  version: Pick<Schema, "id" | "version" | "attributes" | "lastLayouts">,
  trigger: "PIN" | "ROLLBACK",
  caller: Caller,
): Promise<void> {
  const changes = changesBetween((await getSchemaInForce(tx.db, site))?.attributes ?? [], version.attributes);
  await keepLayouts(tx.db, site);
  await updateSite(tx.db, site.id, {
    schemaId: version.id,
    layouts: JSON.stringify(version.lastLayouts),
    fruitlessRuns: 0,
    nextRunAt: now,
  });
  await announce(tx, site, version.id);
  await applyToUsers(
    tx,
    site,
    { changed: changes.map(({ field }) => field), unrepaired: [] },
    { schemaId: site.schemaId },
  );
  const report = {
    teachers: [],
    fieldsFound: [],
    driftingFields: [],
    agreement: null,
    changes,
    reason: `Version ${version.version} was restored on request.`,
  };
  await insertFinishedRun(tx.db, {
    siteId: site.id,
    payerId: caller.organizationId,
    trigger,
    outcome: "PUBLISHED",
    schemaId: version.id,
    report,
  });
}
