import { type Selectable, type SelectQueryBuilder, sql } from "kysely";
import { v7 as newId } from "uuid";
import type { SiteLessons } from "../engine/page-types/custom/declaration.ts";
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

/** What was taught on an organization's sites of one type, as far as it is in force; the latest version first. */
export async function findLessons(
  db: Db,
  organizationId: string,
  pageType: PageType,
  limit: number,
): Promise<SiteLessons[]> {
  const rows = await db
    .selectFrom("sites")
    .innerJoin("schemas", "schemas.id", "sites.schemaId")
    .select("lessons")
    .where((eb) => eb.and({ organizationId, pageType }))
    .where("lessons", "is not", null)
    .orderBy("schemas.id", "desc")
    .limit(limit)
    .execute();
  return rows.map(({ lessons }) => lessons ?? {});
}

/** The lessons of the version in force and the new ones, for as long as the schema has their fields as taught ones. */
async function lessonsFor(
  tx: Db,
  siteId: string,
  { layouts }: Schema,
  added: SiteLessons = {},
): Promise<string | null> {
  const taught = layouts.flatMap(({ attributes }) =>
    attributes.flatMap(({ name, origin }) => (origin === "TAUGHT" ? name : [])),
  );
  if (taught.length === 0) return null;
  const before = await tx
    .selectFrom("sites")
    .innerJoin("schemas", "schemas.id", "sites.schemaId")
    .select("lessons")
    .where("sites.id", "=", siteId)
    .executeTakeFirst();
  const kept = Object.entries({ ...before?.lessons, ...added }).filter(([name]) => taught.includes(name));
  return kept.length > 0 ? JSON.stringify(Object.fromEntries(kept)) : null;
}

/** Adds the next version to a locked site and puts it in force. Returns its id. */
export async function insertVersion(
  tx: Db,
  siteId: string,
  {
    document,
    added,
    ...about
  }: Pick<StoredVersion, "discoveredBy" | "document" | "publishedWithId"> & { added?: SiteLessons },
): Promise<string> {
  const lessons = await lessonsFor(tx, siteId, document, added);
  const id = newId();
  const version = sql<number>`(select coalesce(max(version), 0) + 1 from schemas where site_id = ${siteId})`;
  await tx
    .insertInto("schemas")
    .values({ id, siteId, version, ...about, lessons, document: JSON.stringify(document) })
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
