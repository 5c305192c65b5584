import type { Override } from "../db/overrides.ts";
import type { Slice } from "../db/paging.ts";
import type { Schema } from "../db/schemas.ts";
import * as schemas from "../db/schemas.ts";
import type { PageType } from "../engine/page-types/index.ts";
import type { Attribute } from "../engine/schema/attribute.ts";
import { mergeByName } from "../engine/schema/merging.ts";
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

export function listVersions(
  { db }: Platform,
  caller: Caller,
  domain: string,
  pageType: PageType | undefined,
  slice: Slice,
): Promise<Schema[]> {
  return schemas.listVersions(db, permitted(caller, "JOBS_READ"), domain, pageType, slice);
}

export function attributesOf(override: Override | undefined, inForce: readonly Schema[]): Attribute[] {
  return mergeByName([override, ...inForce].flatMap((guide) => guide?.attributes ?? []));
}
