import { findOrganizationsWithResults } from "../../db/results.ts";
import { publishSchema, type Schema } from "../../db/schemas.ts";
import type { Site } from "../../db/sites.ts";
import type { Transaction } from "../../db/transaction.ts";
import { startReextraction } from "../extraction/reextraction.ts";

export type Draft = Pick<Schema, "attributes" | "discoveredBy">;

/** Which stored results a new version is applied to; by default all of the site's. */
export interface Reach {
  since?: Date;
  jobIds?: string[];
}

/** Puts a new version in force on a locked site, and has the results within reach extracted again. Returns its id. */
export async function publish(tx: Transaction, site: Site, draft: Draft, reach: Reach = {}): Promise<string> {
  const { domain, pageType } = site;
  const isTaught = draft.attributes.some(({ origin }) => origin === "TAUGHT");
  const id = await publishSchema(tx.db, site.id, isTaught ? { ...draft, discoveredBy: "MANUAL" } : draft);

  const users = await findOrganizationsWithResults(tx.db, domain, pageType);
  for (const organizationId of users.filter((user) => user === (site.organizationId ?? user))) {
    await startReextraction(tx, {
      organizationId,
      domain,
      pageType,
      jobIds: reach.jobIds ?? null,
      since: reach.since ?? null,
      until: null,
      isRequested: false,
    });
  }
  return id;
}
