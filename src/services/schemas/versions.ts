import { findHealthOfUsers } from "../../db/health.ts";
import { endBackOffs } from "../../db/learning-progress.ts";
import { findVersionBefore, setRolledBack } from "../../db/schema-history.ts";
import { insertFinishedRun } from "../../db/schema-runs.ts";
import {
  findSchemasInForce,
  getSchemaInForce,
  getSchemas,
  type SchemaVersion,
  type StoredVersion,
} from "../../db/schemas.ts";
import { findSitePair, findSites, getSite, onSameSite, putInForce, type Site, updateSite } from "../../db/sites.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import { changesBetween, EMPTY_SCHEMA } from "../../engine/schema/schema.ts";
import { type Caller, permitted, requireOperator } from "../runtime/caller.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { updateHealth } from "./health-records.ts";
import { announce, applyToUsers } from "./publishing.ts";
import { redactVersions } from "./redacting.ts";
import { EMPTY_REPORT } from "./reports.ts";

export interface VersionOutcome {
  /** The version in force afterwards. */
  schema?: SchemaVersion;
  errors: UserError[];
}

/** Puts a version in force, and keeps every run from replacing it. That undoes a rollback of it. */
export function pinSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site, version) => {
    await setRolledBack(tx.db, id, false);
    if (site.schemaId !== id) await restore(tx, site, version, "PIN", caller);
    await setPinned(tx, site, true);
    return undefined;
  });
}

export function unpinSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site) => {
    if (site.schemaId !== id) return "This version is not in force.";
    await setPinned(tx, site, false);
    return undefined;
  });
}

/**
 * Withdraws the version in force for the one before it or, if it is a first lesson, for none. No run will use again the
 * selectors that it brought.
 */
export function rollBackSchema(platform: Platform, caller: Caller, id: string): Promise<VersionOutcome> {
  return control(platform, caller, id, async (tx, site, version) => {
    if (site.schemaId !== id) return "Only the version in force can be rolled back.";
    if (site.isPinned) return "This version is pinned. Unpin it first.";
    const before = await findVersionBefore(tx.db, version);
    if (!before && version.discoveredBy !== "MANUAL") return "There is no earlier version to go back to.";
    await setRolledBack(tx.db, id, true);
    const remark = await rollBackPartner(tx, version, caller);
    await restore(tx, site, before, "ROLLBACK", caller, remark);
    return undefined;
  });
}

/**
 * One change of a site is one version, so the shared version that came with a private one goes with it. Only the
 * operator may take it from other organizations. Returns what the run's report is to say of it.
 */
async function rollBackPartner(tx: Transaction, version: SchemaVersion, caller: Caller): Promise<string> {
  const { shared } = await findSitePair(tx.db, { ...version, organizationId: caller.organizationId });
  const partner = shared && shared.schemaId === version.publishedWithId && (await getSchemaInForce(tx.db, shared));
  const before = partner && (await findVersionBefore(tx.db, partner));
  if (!shared || !partner || !before) return "";
  const users = await findHealthOfUsers(tx.db, shared);
  const isOwn = caller.isOperator || users.every(({ organizationId }) => organizationId === caller.organizationId);
  if (shared.isPinned || !isOwn)
    return ` Shared version ${partner.version}, which came with the withdrawn one, stays: only the operator can withdraw it.`;
  await setRolledBack(tx.db, partner.id, true);
  await restore(tx, shared, before, "ROLLBACK", caller);
  return ` So was shared version ${before.version}.`;
}

/** `change` gives a reason if it cannot be made. */
function control(
  { db }: Platform,
  caller: Caller,
  id: string,
  change: (tx: Transaction, site: Site, version: SchemaVersion) => Promise<string | undefined>,
): Promise<VersionOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  return transact(db, async (tx) => {
    const [version] = await getSchemas(tx.db, organizationId, [id]);
    if (!version) return { errors: [userError("NOT_FOUND", ["id"], "There is no such schema.")] };
    if (!version.organizationId) requireOperator(caller);
    // A rollback may reach the shared site too, and sites are always locked in one order.
    await findSites(tx.db, organizationId, [version.domain], { lock: true });
    const refusal = await change(tx, await getSite(tx.db, version.siteId), version);
    if (refusal) return { errors: [userError("INVALID_INPUT", ["id"], refusal)] };
    const inForce = (await findSchemasInForce(tx.db, organizationId, [version.domain])).filter(
      (one) => onSameSite(one, version) && (version.organizationId || !one.organizationId),
    );
    return { schema: (await redactVersions(tx.db, organizationId, inForce))[0], errors: [] };
  });
}

/** Health names a pin that keeps a drift from being healed. */
async function setPinned(tx: Transaction, site: Site, isPinned: boolean): Promise<void> {
  await updateSite(tx.db, site.id, { isPinned });
  for (const record of await findHealthOfUsers(tx.db, site)) await updateHealth(tx, record);
}

async function restore(
  tx: Transaction,
  site: Site,
  version: StoredVersion | undefined,
  trigger: "PIN" | "ROLLBACK",
  { organizationId: payerId }: Caller,
  remark = "",
): Promise<void> {
  const leaving = await getSchemaInForce(tx.db, site);
  const changes = changesBetween(leaving?.document ?? EMPTY_SCHEMA, version?.document ?? EMPTY_SCHEMA);
  const schemaId = version?.id ?? null;
  await putInForce(tx.db, site.id, schemaId);
  await endBackOffs(tx.db, site.id);
  if (schemaId) await announce(tx, site, schemaId);
  await applyToUsers(tx, { site, fields: changes.map(({ field }) => field) }, { schemaId: site.schemaId });
  const reason = version
    ? `Version ${version.version} was restored on request.`
    : "The lesson was withdrawn on request.";
  const report = { ...EMPTY_REPORT, changes, reason: reason + remark };
  await insertFinishedRun(tx.db, { siteId: site.id, payerId, trigger, outcome: "PUBLISHED", schemaId, report });
}
