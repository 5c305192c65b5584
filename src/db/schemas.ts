import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { PageType } from "../engine/page-types/index.ts";
import type { Schema } from "../engine/schema/schema.ts";
import { anyId, anyText } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import { putInForce, type Site, type SiteKey } from "./sites.ts";
import type { Db, Tables } from "./tables.ts";

export type StoredVersion = Selectable<Tables["schemas"]>;

/** One version of a schema, with its site. It is shared when `organizationId` is null. Its selectors never change. */
export type SchemaVersion = StoredVersion & SiteKey & Pick<Site, "edits"> & { isInForce: boolean; isPinned: boolean };

export interface SchemaFilter {
  domain?: string | undefined;
  pageType?: PageType | undefined;
}

type Versions = SelectQueryBuilder<Tables, "schemas" | "sites", SchemaVersion>;

export function visibleTo(db: Db, organizationId: string): Versions {
  return db
    .selectFrom("schemas")
    .innerJoin("sites", "sites.id", "schemas.siteId")
    .selectAll("schemas")
    .select(["organizationId", "domain", "pageType", "edits"])
    .select(sql<boolean>`sites.schema_id is not distinct from schemas.id`.as("isInForce"))
    .select(sql<boolean>`sites.schema_id is not distinct from schemas.id and is_pinned`.as("isPinned"))
    .where((eb) => eb("organizationId", "=", organizationId).or("organizationId", "is", null));
}

function inForce(db: Db, organizationId: string): Versions {
  return visibleTo(db, organizationId).whereRef("sites.schemaId", "=", "schemas.id");
}

export function getSchemas(db: Db, organizationId: string, ids: readonly string[]): Promise<SchemaVersion[]> {
  return visibleTo(db, organizationId).where("schemas.id", "=", anyId(ids)).execute();
}

/** Private ones first. */
export function findSchemasInForce(
  db: Db,
  organizationId: string,
  domains: readonly string[],
): Promise<SchemaVersion[]> {
  return inForce(db, organizationId)
    .where("domain", "=", anyText(domains))
    .orderBy("organizationId", (order) => order.asc().nullsLast())
    .execute();
}

export function listSchemas(
  db: Db,
  organizationId: string,
  filter: SchemaFilter,
  slice: Slice,
): Promise<SchemaVersion[]> {
  let schemas = inForce(db, organizationId);
  if (filter.domain) schemas = schemas.where("domain", "=", filter.domain);
  if (filter.pageType) schemas = schemas.where("pageType", "=", filter.pageType);
  return sliced(schemas, "schemas.id", slice).execute();
}

export async function getSchemaInForce(db: Db, { schemaId }: Site): Promise<StoredVersion | undefined> {
  return schemaId ? db.selectFrom("schemas").selectAll().where("id", "=", schemaId).executeTakeFirst() : undefined;
}

/** Adds the next version to a locked site and puts it in force. Returns its id. */
export async function insertVersion(
  tx: Db,
  siteId: string,
  { document, ...about }: Pick<StoredVersion, "discoveredBy" | "document" | "publishedWithId">,
): Promise<string> {
  const id = newId();
  const version = sql<number>`(select coalesce(max(version), 0) + 1 from schemas where site_id = ${siteId})`;
  await tx
    .insertInto("schemas")
    .values({ id, siteId, version, ...about, document: JSON.stringify(document) })
    .execute();
  await putInForce(tx, siteId, id);
  return id;
}

/** Stores what a locked site's version in force has come to remember, where no selector has changed. */
export async function updateVersionInForce(tx: Db, { id, schemaId }: Site, document: Schema): Promise<void> {
  await tx
    .updateTable("schemas")
    .set({ document: JSON.stringify(document) })
    .where("id", "=", schemaId)
    .execute();
  await putInForce(tx, id, schemaId);
}
