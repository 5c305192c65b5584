import type { Slice } from "../db/paging.ts";
import type { Schema } from "../db/schemas.ts";
import * as schemas from "../db/schemas.ts";
import type { Attribute } from "../engine/attribute.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { type Caller, permitted } from "./caller.ts";
import { domainFilter } from "./domain-name.ts";
import type { Platform } from "./platform.ts";

export type { Schema };

export function getSchemas({ db }: Platform, caller: Caller, ids: readonly string[]): Promise<Schema[]> {
  return schemas.getSchemas(db, permitted(caller, "JOBS_READ"), ids);
}

/** The caller's private schemas first, then the shared ones. */
export function findSchemasInForce({ db }: Platform, caller: Caller, domains: readonly string[]): Promise<Schema[]> {
  return schemas.findSchemasInForce(db, permitted(caller, "JOBS_READ"), domains);
}

export function listSchemas(
  { db }: Platform,
  caller: Caller,
  filter: { domain?: string | null; pageType?: PageType | null },
  slice: Slice,
): Promise<Schema[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const { domain, pageType } = filter;
  return schemas.listSchemas(
    db,
    organizationId,
    { domain: domainFilter(domain), pageType: pageType ?? undefined },
    slice,
  );
}

/** Merges the schemas in force by name. An earlier schema's selectors are tried first. */
export function attributesOf(inForce: readonly Schema[]): Attribute[] {
  const merged = new Map<string, Attribute>();
  for (const attribute of inForce.flatMap((schema) => schema.attributes)) {
    const earlier = merged.get(attribute.name);
    merged.set(
      attribute.name,
      earlier ? { ...earlier, selectors: [...earlier.selectors, ...attribute.selectors] } : attribute,
    );
  }
  return [...merged.values()];
}
