import { findOrganizationsUsing } from "../../db/domains.ts";
import { findHealthOfUsers } from "../../db/health.ts";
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
import { attributesIn, type Layout, type Schema } from "../../engine/schema/schema.ts";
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
  const isTaught = attributesIn(version.document).some(({ origin }) => origin === "TAUGHT");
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

/**
 * Has health start afresh on the changed fields, for all who use these sites of one domain and page type, and has each
 * organization's results within its reach extracted again, once. The results that asked for `heal` ask for no other.
 */
export async function applyToUsers(
  tx: Transaction,
  changes: { site: Site; fields: string[] }[],
  reachOf: (organizationId: string, drift: Drift | undefined) => Reach | undefined,
  heal?: { payerId: string; fields: string[] },
): Promise<void> {
  const widest = changes.find(({ site }) => !site.organizationId) ?? changes[0];
  for (const record of widest ? await findHealthOfUsers(tx.db, widest.site) : []) {
    const { organizationId, domain, pageType } = record;
    const reach = reachOf(organizationId, assess(record.history).heal);
    const theirs = changes.filter(({ site }) => (site.organizationId ?? organizationId) === organizationId);
    await updateHealth(tx, record, (history) =>
      noteChange(
        history,
        theirs.flatMap(({ site, fields }) => fieldsReadBy(history, fields, { shared: !site.organizationId })),
        { attempted: heal?.payerId === organizationId ? heal.fields : [] },
      ),
    );
    const everything = { jobIds: null, schemaId: null, since: null, until: null };
    if (reach)
      await startReextraction(tx, { organizationId, domain, pageType, isRequested: false, ...everything, ...reach });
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
