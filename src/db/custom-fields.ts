import { sql } from "kysely";
import type { Db } from "./tables.ts";

/** Whether one of the organization's overrides, private schemas or workflows has an attribute of this name. */
export async function hasCustomField(db: Db, organizationId: string, name: string): Promise<boolean> {
  // As text, since Postgres refuses to look into JSON that holds a NUL. The columns keep what JSON.stringify wrote.
  const written = `"name":${JSON.stringify(name)}`;
  const ofRecords = `${written.slice(0, -1)}.`;
  const { rows } = await sql`
    select from (
      select attributes from overrides where organization_id = ${organizationId} and in_force
      union all
      select document from schemas join sites on sites.schema_id = schemas.id where organization_id = ${organizationId}
      union all
      select settings from workflow_versions join workflows on workflows.version_id = workflow_versions.id
      where organization_id = ${organizationId} and deleted_at is null
    ) own where strpos(attributes::text, ${written}) > 0 or strpos(attributes::text, ${ofRecords}) > 0 limit 1`.execute(
    db,
  );
  return rows.length > 0;
}
