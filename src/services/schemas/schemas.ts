import type { Override } from "../../db/overrides.ts";
import type { Slice } from "../../db/paging.ts";
import type { Result } from "../../db/results.ts";
import * as history from "../../db/schema-history.ts";
import type { SchemaVersion } from "../../db/schemas.ts";
import * as schemas from "../../db/schemas.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { attributesIn } from "../../engine/schema/schema.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { domainFilter } from "../runtime/domain-name.ts";
import type { Platform } from "../runtime/platform.ts";
import { redactVersions } from "./redacting.ts";

export type { SchemaUse } from "../../db/vocabulary.ts";
export type { SchemaVersion };

type Versions = Promise<SchemaVersion[]>;

/** Every version leaves through here, so that none shows another organization's words. */
async function shown({ db }: Platform, caller: Caller, find: (organizationId: string) => Versions): Versions {
  const organizationId = permitted(caller, "JOBS_READ");
  return redactVersions(db, organizationId, await find(organizationId));
}

export function getSchemas(platform: Platform, caller: Caller, ids: readonly string[]): Versions {
  return shown(platform, caller, (viewer) => schemas.getSchemas(platform.db, viewer, ids));
}

/** The caller's private schemas first, then the shared ones. */
export function findSchemasInForce(platform: Platform, caller: Caller, domains: readonly string[]): Versions {
  return shown(platform, caller, (viewer) => schemas.findSchemasInForce(platform.db, viewer, domains));
}

export function listSchemas(
  platform: Platform,
  caller: Caller,
  { domain, pageType }: { domain?: string | null; pageType?: PageType | null },
  slice: Slice,
): Versions {
  return shown(platform, caller, (viewer) =>
    schemas.listSchemas(platform.db, viewer, { domain: domainFilter(domain), pageType: pageType ?? undefined }, slice),
  );
}

export function listVersions(
  platform: Platform,
  caller: Caller,
  filter: history.VersionFilter,
  slice: Slice,
): Versions {
  return shown(platform, caller, (viewer) => history.listVersions(platform.db, viewer, filter, slice));
}

export function getVersionNumbers(
  { db }: Platform,
  caller: Caller,
  ids: readonly string[],
): Promise<{ id: string; number: number }[]> {
  return history.getVersionNumbers(db, permitted(caller, "JOBS_READ"), ids);
}

/** For each name the override's attributes, then a taught one, then a discovered one, unless one before replaces it. */
export function attributesOf(inForce: readonly SchemaVersion[], override?: Override): Attribute[] {
  const overriding = override?.attributes ?? [];
  const isReplaced = ({ name }: Attribute): boolean =>
    overriding.some((one) => one.name === name && !one.pathPrefix && one.selectors.length > 0);
  const learnt = attributesIn({ layouts: inForce.toReversed().flatMap(({ document }) => document.layouts) });
  return [...overriding, ...learnt.filter((one) => !isReplaced(one))];
}

/** 0.1.0 named a schema's selector also where it had matched nothing, so its words may be those of another's page. */
export function evidenceOf({ evidence, schemaUse }: Result): Result["evidence"] {
  if (schemaUse) return evidence;
  return evidence.map((one) =>
    one.status === "MISSING" && one.source !== "OVERRIDE" ? { ...one, selector: null } : one,
  );
}
