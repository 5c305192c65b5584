import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { PageType } from "../engine/page-types/index.ts";
import { anyId, anyText, now } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import { type Site, type SiteKey, updateSite } from "./sites.ts";
import type { Db, Tables } from "./tables.ts";

/** One immutable version, with its site. It is shared when `organizationId` is null. */
export type Schema = Selectable<Tables["schemas"]> &
  SiteKey &
  Pick<Site, "layouts"> & { isInForce: boolean; isPinned: boolean };

export interface SchemaFilter {
  domain?: string | undefined;
  pageType?: PageType | undefined;
}

type Schemas = SelectQueryBuilder<Tables, "schemas" | "sites", Schema>;

function visibleTo(db: Db, organizationId: string): Schemas {
  return db
    .selectFrom("schemas")
    .innerJoin("sites", "sites.id", "schemas.siteId")
    .selectAll("schemas")
    .select(["organizationId", "domain", "pageType", "layouts"])
    .select(sql<boolean>`sites.schema_id = schemas.id`.as("isInForce"))
    .select(sql<boolean>`sites.schema_id = schemas.id and is_pinned`.as("isPinned"))
    .where((eb) => eb("organizationId", "=", organizationId).or("organizationId", "is", null));
}

function inForce(db: Db, organizationId: string): Schemas {
  return visibleTo(db, organizationId).whereRef("sites.schemaId", "=", "schemas.id");
}

export function getSchemas(db: Db, organizationId: string, ids: readonly string[]): Promise<Schema[]> {
  return visibleTo(db, organizationId).where("schemas.id", "=", anyId(ids)).execute();
}

/** Private ones first. */
export function findSchemasInForce(db: Db, organizationId: string, domains: readonly string[]): Promise<Schema[]> {
  return inForce(db, organizationId)
    .where("domain", "=", anyText(domains))
    .orderBy("organizationId", (order) => order.asc().nullsLast())
    .execute();
}

export function listSchemas(db: Db, organizationId: string, filter: SchemaFilter, slice: Slice): Promise<Schema[]> {
  let schemas = inForce(db, organizationId);
  if (filter.domain) schemas = schemas.where("domain", "=", filter.domain);
  if (filter.pageType) schemas = schemas.where("pageType", "=", filter.pageType);
  return sliced(schemas, "schemas.id", slice).execute();
}

/** Every version, in force or not. */
export function listVersions(
  db: Db,
  organizationId: string,
  domain: string,
  pageType: PageType | undefined,
  slice: Slice,
): Promise<Schema[]> {
  let versions = visibleTo(db, organizationId).where("domain", "=", domain);
  if (pageType) versions = versions.where("pageType", "=", pageType);
  return sliced(versions, "schemas.id", slice).execute();
}

export async function getSchemaInForce(db: Db, { schemaId }: Site): Promise<Selectable<Tables["schemas"]> | undefined> {
  return schemaId ? db.selectFrom("schemas").selectAll().where("id", "=", schemaId).executeTakeFirst() : undefined;
}

/** Adds the next version to a locked site and puts it in force. Returns its id. */
export async function publishSchema(
  tx: Db,
  siteId: string,
  { discoveredBy, attributes }: Pick<Schema, "discoveredBy" | "attributes">,
): Promise<string> {
  const id = newId();
  const version = sql<number>`(select coalesce(max(version), 0) + 1 from schemas where site_id = ${siteId})`;
  await tx
    .insertInto("schemas")
    .values({ id, siteId, version, discoveredBy, attributes: JSON.stringify(attributes) })
    .execute();
  await updateSite(tx, siteId, { schemaId: id });
  return id;
}

/** The latest earlier version that was not rolled back. */
export function findVersionBefore(
  db: Db,
  { siteId, version }: Schema,
): Promise<Selectable<Tables["schemas"]> | undefined> {
  return db
    .selectFrom("schemas")
    .selectAll()
    .where((eb) => eb.and({ siteId, rolledBackAt: null }))
    .where("version", "<", version)
    .orderBy("version", "desc")
    .executeTakeFirst();
}

/** Keeps a locked site's layouts with the version that is about to leave force, for the day that it is restored. */
export async function keepLayouts(tx: Db, { schemaId, layouts }: Site): Promise<void> {
  if (schemaId)
    await tx
      .updateTable("schemas")
      .set({ lastLayouts: JSON.stringify(layouts) })
      .where("id", "=", schemaId)
      .execute();
}

export async function markRolledBack(tx: Db, id: string): Promise<void> {
  await tx.updateTable("schemas").set({ rolledBackAt: now }).where("id", "=", id).execute();
}

/** The expressions of a site's rolled-back versions, but for those that the version in force has too. */
export async function findBannedExpressions(db: Db, { id, schemaId }: Site): Promise<string[]> {
  const versions = await db
    .selectFrom("schemas")
    .select(["id", "attributes"])
    .where("siteId", "=", id)
    .where((eb) => eb("rolledBackAt", "is not", null).or("id", "=", schemaId))
    .execute();
  const expressionsOf = (isInForce: boolean): string[] =>
    versions
      .filter((version) => (version.id === schemaId) === isInForce)
      .flatMap(({ attributes }) =>
        attributes.flatMap(({ selectors }) => selectors.map(({ expression }) => expression)),
      );
  const kept = expressionsOf(true);
  return expressionsOf(false).filter((expression) => !kept.includes(expression));
}
