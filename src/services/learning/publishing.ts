import { findOrganizationsUsing } from "../../db/domains.ts";
import { findHealthOfUsers } from "../../db/health.ts";
import type { Scope } from "../../db/reextractions.ts";
import { keepLayouts, publishSchema } from "../../db/schemas.ts";
import { type Site, updateSite } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import { assess, noteVersion } from "../../engine/monitor/index.ts";
import { type Layout, MAX_LAYOUTS, sameLayout } from "../../engine/schema/layouts.ts";
import { startReextraction } from "../extraction/reextraction.ts";
import { updateHealth } from "../healing/health.ts";
import { fieldsReadBy } from "../healing/jurisdiction.ts";
import type { Draft } from "./lesson.ts";

/** Which stored results a change is applied to; by default all of the site's. */
export type Reach = Partial<Pick<Scope, "since" | "jobIds" | "schemaId">>;

/** Adds a version to a locked site and puts it in force. Returns its id. */
export async function publish(tx: Transaction, site: Site, draft: Draft): Promise<string> {
  const isTaught = draft.attributes.some(({ origin }) => origin === "TAUGHT");
  await keepLayouts(tx.db, site);
  const schemaId = await publishSchema(tx.db, site.id, isTaught ? { ...draft, discoveredBy: "MANUAL" } : draft);
  await announce(tx, site, schemaId);
  return schemaId;
}

/** Tells the site's owner, or everyone who uses a shared site's domain, that a version has come into force. */
export async function announce(
  tx: Transaction,
  { organizationId: owner, domain, pageType }: Site,
  schemaId: string,
): Promise<void> {
  for (const organizationId of owner ? [owner] : await findOrganizationsUsing(tx.db, domain)) {
    tx.emit({ organizationId, body: { kind: "SCHEMA_PUBLISHED", domain, pageType, schemaId } });
  }
}

/** Tells the watches of all who use a site what has changed, and has their results within reach extracted again. */
export async function applyToUsers(
  tx: Transaction,
  site: Site,
  news: { changed: string[]; unrepaired: string[] },
  reach: Reach,
): Promise<void> {
  for (const record of await findHealthOfUsers(tx.db, site)) {
    const { organizationId, domain, pageType, watch } = record;
    // An organization may have met the drift earlier than the one whose heal this is.
    const since = reach.since ? new Date(Math.min(reach.since.getTime(), assess(watch).heal?.since ?? Infinity)) : null;
    await updateHealth(tx, record, (current) =>
      noteVersion(current, {
        changed: fieldsReadBy(site, current, news.changed),
        unrepaired: fieldsReadBy(site, current, news.unrepaired),
      }),
    );
    await startReextraction(tx, {
      organizationId,
      domain,
      pageType,
      jobIds: null,
      schemaId: null,
      ...reach,
      since,
      until: null,
      isRequested: false,
    });
  }
}

export async function rememberLayouts(tx: Transaction, site: Site, layouts: readonly Layout[]): Promise<void> {
  const added = layouts.filter((layout) => !site.layouts.some((known) => sameLayout(known, layout)));
  if (added.length > 0)
    await updateSite(tx.db, site.id, { layouts: JSON.stringify([...site.layouts, ...added].slice(-MAX_LAYOUTS)) });
}
