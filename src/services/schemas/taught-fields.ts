import { insertFinishedRun } from "../../db/schema-runs.ts";
import { getSchemaInForce, getSchemas } from "../../db/schemas.ts";
import { findSites, pairOf, type Site } from "../../db/sites.ts";
import { type Transaction, transact } from "../../db/transaction.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { attributesIn, changesBetween, EMPTY_SCHEMA, type Schema, withoutField } from "../../engine/schema/schema.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { userError } from "../runtime/errors.ts";
import type { Platform } from "../runtime/platform.ts";
import { applyToUsers, publish } from "./publishing.ts";
import { EMPTY_REPORT } from "./reports.ts";
import type { VersionOutcome } from "./versions.ts";

export const PINNED = "This domain's private schema is pinned. Unpin it first.";

/** Publishes a private version without these taught fields. Stored results keep them until they are extracted again. */
export async function removeTaughtFields(
  { db }: Platform,
  caller: Caller,
  { pageType, fields, ...input }: { domain: string; pageType: PageType; fields: string[] },
): Promise<VersionOutcome> {
  const payerId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const domain = parseDomain(input.domain);
  if (!domain) return { errors: [badDomain(input.domain)] };
  if (fields.length === 0) return { errors: [userError("INVALID_INPUT", ["fields"], "Name at least one field.")] };

  return transact(db, async (tx) => {
    const { own: site } = pairOf(await findSites(tx.db, payerId, [domain], { lock: true }), { domain, pageType });
    const before = (site && (await getSchemaInForce(tx.db, site)))?.document ?? EMPTY_SCHEMA;
    const taught = attributesIn(before).flatMap(({ name, origin }) => (origin === "TAUGHT" ? name : []));
    const known = taught.length > 0 ? `These are: ${taught.join(", ")}.` : "None is.";
    const namedBy = (field: string): string[] => taught.filter((name) => `${name}.`.startsWith(`${field}.`));
    const errors = fields.flatMap((field, at) =>
      namedBy(field).length > 0
        ? []
        : userError("NOT_FOUND", ["fields", at], `"${field}" is not taught here. ${known}`),
    );
    if (!site || errors.length > 0) return { errors };
    if (site.isPinned) return { errors: [userError("INVALID_INPUT", ["domain"], PINNED)] };

    const removed = fields.flatMap(namedBy);
    const schemaId = await publishWithout(tx, site, before, removed, "It was asked for.");
    await applyToUsers(tx, { site, fields: removed });
    return { schema: (await getSchemas(tx.db, payerId, [schemaId]))[0], errors };
  });
}

/** Publishes a locked private site's schema without some fields, and returns the version's id. */
export async function publishWithout(
  tx: Transaction,
  site: Site,
  before: Schema,
  fields: string[],
  reason: string,
): Promise<string> {
  const document = fields.reduce(withoutField, before);
  const schemaId = await publish(tx, site, { document, discoveredBy: "MANUAL", publishedWithId: null });
  const report = { ...EMPTY_REPORT, changes: changesBetween(before, document), reason };
  const run = { siteId: site.id, payerId: site.organizationId as string, schemaId, report };
  await insertFinishedRun(tx.db, { ...run, trigger: "FIELDS_REMOVED", outcome: "PUBLISHED" });
  return schemaId;
}
