import { findOrganizationsUsing } from "../../db/domains.ts";
import { findHealthOfUsers, type HealthKey } from "../../db/health.ts";
import { type Scope, startReextraction } from "../../db/reextractions.ts";
import { findVersionBefore } from "../../db/schema-history.ts";
import { getSchemaInForce, insertVersion } from "../../db/schemas.ts";
import { findSitePair, type Site } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { Transaction } from "../../db/transaction.ts";
import type { Drift } from "../../db/vocabulary.ts";
import { assess } from "../../engine/monitor/assess.ts";
import { fieldsReadBy } from "../../engine/monitor/health.ts";
import { noteChange } from "../../engine/monitor/record.ts";
import { sameLayout } from "../../engine/schema/fingerprint.ts";
import { hasOrigin, type Layout, type Schema } from "../../engine/schema/schema.ts";
import { updateHealth } from "./health-records.ts";
import type { Proposal } from "./proposing.ts";

/** Which stored results a change is applied to; by default all of the site's. */
type Reach = Partial<Pick<Scope, "since" | "jobIds" | "schemaId">>;

/** Adds a version to a locked site and puts it in force. Returns its id. `untold` hears of it with a private version. */
export async function publish(
  tx: Transaction,
  site: Site,
  version: Parameters<typeof insertVersion>[2],
  untold: string | null = null,
): Promise<string> {
  const isTaught = hasOrigin(version.document, "TAUGHT");
  const schemaId = await insertVersion(tx.db, site.id, isTaught ? { ...version, discoveredBy: "MANUAL" } : version);
  await announce(tx, site, schemaId, untold);
  return schemaId;
}

/** Tells the site's owner, or everyone who uses a shared site's domain, that a version has come into force. */
export async function announce(
  tx: Transaction,
  { organizationId: owner, domain, pageType }: Site,
  schemaId: string,
  untold: string | null = null,
): Promise<void> {
  for (const organizationId of owner ? [owner] : await findOrganizationsUsing(tx.db, domain)) {
    if (organizationId !== untold)
      tx.emit({ organizationId, body: { kind: "SCHEMA_PUBLISHED", domain, pageType, schemaId } });
  }
}

interface Change {
  site: Site;
  fields: string[];
}

/**
 * Has an organization's health start afresh on the changed fields, and its results within reach extracted again.
 * `attempted` are the fields of its heal, whose failing results then ask for no other.
 */
async function applyTo(
  tx: Transaction,
  { organizationId, domain, pageType }: HealthKey,
  changes: Change[],
  reach: Reach | undefined,
  attempted: string[] = [],
): Promise<void> {
  const key = { organizationId, domain, pageType };
  await updateHealth(tx, key, (history) => {
    const changed = changes.flatMap(({ site, fields }) =>
      fieldsReadBy(history, fields, { shared: !site.organizationId }),
    );
    return noteChange(history, changed, { attempted });
  });
  const everything = { jobIds: null, schemaId: null, since: null, until: null };
  if (reach) await startReextraction(tx, { ...key, isRequested: false, ...everything, ...reach });
}

/** The same for the site's owner or, if it is shared, for all who have results of it. */
export async function applyToUsers(tx: Transaction, change: Change, reach?: Reach): Promise<void> {
  for (const user of await findHealthOfUsers(tx.db, change.site)) await applyTo(tx, user, [change], reach);
}

/** Applies a run's outcome to the organization that asked for it, and a new shared version to the others too. */
export async function applyProposals(
  tx: Transaction,
  payerId: string,
  proposals: Proposal[],
  drift: Drift | undefined,
): Promise<void> {
  // A heal that changes no selector may still have cleared some of doubt, or found that they read something else.
  const changes = proposals
    .filter(({ revision }) => revision.isBetter || drift)
    .map(({ site, revision }) => ({ site, fields: [...revision.changed, ...revision.repaired] }));
  const [{ site, revision }] = proposals as [Proposal];
  for (const user of changes.length > 0 ? await findHealthOfUsers(tx.db, site) : []) {
    if (user.organizationId === payerId) {
      await applyTo(tx, user, changes, drift ? { since: new Date(drift.since) } : {}, drift?.fields);
    } else if (revision.isBetter) {
      const since = new Date(assess(user.history).heal?.since ?? Date.now());
      await applyTo(tx, user, [{ site, fields: revision.changed }], { since });
    }
  }
}

/** The shared version in force, if it brought a layout that this private heal brings too: another's run met it first. */
export async function findSharedPartner(db: Db, { site, before, revision }: Proposal): Promise<string | null> {
  const { organizationId } = site;
  const { shared } = organizationId ? await findSitePair(db, { ...site, organizationId }) : {};
  const inForce = shared && (await getSchemaInForce(db, shared));
  const earlier = inForce && (await findVersionBefore(db, inForce));
  if (!inForce || !earlier) return null;
  const theirs = layoutsAdded(earlier.document, inForce.document);
  const isTheirsToo = ({ fingerprint }: Layout): boolean =>
    theirs.some((one) => sameLayout(one.fingerprint, fingerprint));
  return layoutsAdded(before, revision.schema).some(isTheirsToo) ? inForce.id : null;
}

export function layoutsAdded(before: Schema, after: Schema): Layout[] {
  return after.layouts.filter(({ id }) => !before.layouts.some((known) => known.id === id));
}
