import { sql } from "kysely";
import type { PageType } from "../engine/page-types/index.ts";
import { anyId, now } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import { type SchemaVersion, type StoredVersion, visibleTo } from "./schemas.ts";
import type { Db } from "./tables.ts";

export interface VersionFilter {
  domain: string;
  pageType?: PageType | undefined;
  isShared?: boolean | undefined;
}

/** The organization's private version that the shared one in `column` was published with, if any. */
function partnerOf(column: string, organizationId: string): ReturnType<typeof sql<string | null>> {
  return sql`(
    select partner.id from schemas partner join sites own on own.id = partner.site_id
    where partner.published_with_id = ${sql.ref(column)} and own.organization_id = ${organizationId} limit 1)`;
}

/** Versions in force or not. With both scopes, a shared one that came with a private one is listed only as part of that. */
export function listVersions(
  db: Db,
  organizationId: string,
  { domain, pageType, isShared }: VersionFilter,
  slice: Slice,
): Promise<SchemaVersion[]> {
  let versions = visibleTo(db, organizationId).where("domain", "=", domain);
  if (pageType) versions = versions.where("pageType", "=", pageType);
  versions =
    isShared === undefined
      ? versions.where(partnerOf("schemas.id", organizationId), "is", null)
      : versions.where("organizationId", isShared ? "is" : "is not", null);
  return sliced(versions, "schemas.id", slice).execute();
}

/** Each version's place, from 1, among those that `listVersions` gives for its domain and page type. */
export function getVersionNumbers(
  db: Db,
  organizationId: string,
  ids: readonly string[],
): Promise<{ id: string; number: number }[]> {
  const number = sql<number>`(
    select count(*) from schemas earlier join sites alike on alike.id = earlier.site_id
    where alike.domain = sites.domain and alike.page_type = sites.page_type
      and (alike.organization_id is null or alike.organization_id = ${organizationId})
      and earlier.id <= coalesce(${partnerOf("schemas.id", organizationId)}, schemas.id)
      and ${partnerOf("earlier.id", organizationId)} is null)`;
  return visibleTo(db, organizationId)
    .clearSelect()
    .select(["schemas.id", number.as("number")])
    .where("schemas.id", "=", anyId(ids))
    .execute();
}

/** The latest earlier version that was not rolled back. */
export function findVersionBefore(db: Db, { siteId, version }: StoredVersion): Promise<StoredVersion | undefined> {
  return db
    .selectFrom("schemas")
    .selectAll()
    .where((eb) => eb.and({ siteId, rolledBackAt: null }))
    .where("version", "<", version)
    .orderBy("version", "desc")
    .executeTakeFirst();
}

export async function setRolledBack(tx: Db, id: string, isRolledBack: boolean): Promise<void> {
  await tx
    .updateTable("schemas")
    .set({ rolledBackAt: isRolledBack ? now : null })
    .where("id", "=", id)
    .execute();
}

export function findRolledBack(db: Db, siteId: string): Promise<StoredVersion[]> {
  return db
    .selectFrom("schemas")
    .selectAll()
    .where("siteId", "=", siteId)
    .where("rolledBackAt", "is not", null)
    .execute();
}
