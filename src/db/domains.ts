import { sql } from "kysely";
import { v7 as newId } from "uuid";
import { anyText } from "./expressions.ts";
import { type Slice, sliced } from "./paging.ts";
import type { Db } from "./tables.ts";

export async function recordDomains(db: Db, organizationId: string, names: readonly string[]): Promise<void> {
  const distinct = [...new Set(names)].sort();
  await sql`
    insert into domains (id, name, organization_id)
    select *, ${organizationId} from unnest(${distinct.map(() => newId())}::uuid[], ${distinct}::text[])
    on conflict do nothing`.execute(db);
}

export function listDomains(db: Db, organizationId: string, slice: Slice): Promise<{ id: string; name: string }[]> {
  const domains = db.selectFrom("domains").select(["id", "name"]).where("organizationId", "=", organizationId);
  return sliced(domains, "id", slice).execute();
}

/** Those of `names` that the organization uses, or that have a shared schema. */
export function findDomains(db: Db, organizationId: string, names: readonly string[]): Promise<{ name: string }[]> {
  const shared = db
    .selectFrom("sites")
    .select("domain as name")
    .where("domain", "=", anyText(names))
    .where("organizationId", "is", null)
    .where("schemaId", "is not", null);
  const overridden = db
    .selectFrom("overrides")
    .select("domain as name")
    .where("domain", "=", anyText(names))
    .where((eb) => eb.and({ organizationId, inForce: true }));
  return db
    .selectFrom("domains")
    .select("name")
    .where("organizationId", "=", organizationId)
    .where("name", "=", anyText(names))
    .union(shared)
    .union(overridden)
    .execute();
}

export async function findOrganizationsUsing(db: Db, name: string): Promise<string[]> {
  const users = await db.selectFrom("domains").select("organizationId").where("name", "=", name).execute();
  return users.map(({ organizationId }) => organizationId);
}
