import { findSamples } from "../../db/samples.ts";
import { findSites, type Site } from "../../db/sites.ts";
import { transact } from "../../db/transaction.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { type UserError, type UserErrorCode, userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { openRun } from "./opening-runs.ts";
import type { SchemaRun } from "./schema-runs.ts";

export interface RequestedDiscovery {
  runs: SchemaRun[];
  errors: UserError[];
}

/** Opens a discovery now, whatever the back-off, of each schema that the organization's stored pages may teach. */
export async function discoverSchema(
  { db }: Platform,
  caller: Caller,
  input: { domain: string; pageType: PageType },
): Promise<RequestedDiscovery> {
  const payerId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const domain = parseDomain(input.domain);
  if (!domain) return { runs: [], errors: [badDomain(input.domain)] };

  return transact(db, async (tx) => {
    const sites: Site[] = [];
    for (const site of await findSites(tx.db, payerId, [domain], { lock: true })) {
      const source = { ...site, organizationId: payerId, shareable: site.organizationId ? undefined : true };
      if (site.pageType === input.pageType && (await findSamples(tx.db, source, 1)).length > 0) sites.push(site);
    }
    if (sites.length === 0) return refusal("NOT_FOUND", `You have no stored ${input.pageType} page of ${domain}.`);
    if (sites.every(({ isPinned }) => isPinned))
      return refusal("INVALID_INPUT", "This schema is pinned. Unpin it first.");

    const runs: SchemaRun[] = [];
    for (const { id, organizationId, pageType } of sites.filter(({ isPinned }) => !isPinned)) {
      const run = await openRun(tx, { siteId: id, trigger: "REQUESTED", payerId });
      if (run) runs.push({ ...run, organizationId, domain, pageType });
    }
    return runs.length > 0 ? { runs, errors: [] } : refusal("INVALID_INPUT", "A run is under way. Ask when it ends.");
  });
}

function refusal(code: UserErrorCode, message: string): RequestedDiscovery {
  return { runs: [], errors: [userError(code, ["domain"], message)] };
}
