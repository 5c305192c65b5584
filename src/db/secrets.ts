import { sql } from "kysely";
import type { Db } from "./tables.ts";

/** A webhook's secret, or the headers and cookies of a workflow's current version. */
export interface StoredSecret {
  owner: "webhook" | "workflow";
  /** Of the webhook, or of the workflow's version. */
  id: string;
  /** The webhook's URL, or the workflow's name. */
  name: string;
  organization: string;
  encrypted: Buffer;
}

export async function findSecretsInUse(db: Db): Promise<StoredSecret[]> {
  const { rows } = await sql<StoredSecret>`
    select owner, secrets.id, secrets.name, organizations.name as organization, encrypted from (
      select 'webhook' as owner, id, organization_id, url as name, secret as encrypted from webhooks
      union all
      select 'workflow', version_id, organization_id, name, credentials
      from workflows join workflow_versions on workflow_versions.id = version_id
      where deleted_at is null and length(credentials) > 0
    ) secrets join organizations on organizations.id = organization_id order by 1, 2`.execute(db);
  return rows;
}

export async function setWebhookSecret(tx: Db, id: string, secret: Buffer): Promise<void> {
  await tx.updateTable("webhooks").set({ secret }).where("id", "=", id).execute();
}

/** No key opens empty credentials, so the version's jobs fail rather than fetch their pages signed out. */
export async function emptyCredentials(tx: Db, versionId: string): Promise<void> {
  await tx
    .updateTable("workflowVersions")
    .set({ credentials: Buffer.alloc(0) })
    .where("id", "=", versionId)
    .execute();
}
