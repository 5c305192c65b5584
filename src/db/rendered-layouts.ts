import { sql } from "kysely";
import { v7 as newId } from "uuid";
import type { Fingerprint } from "../engine/schema/fingerprint.ts";
import type { Db } from "./tables.ts";

export interface RenderedSite {
  workflowVersionId: string;
  domain: string;
}

export interface RenderedLayout {
  id: string;
  fingerprint: Fingerprint;
  /** Whether rendering has ever added to one of its pages. */
  hasHelped: boolean;
  tries: number;
}

/** Of one site. */
const MAX_LAYOUTS = 100;

/** Those that rendering has helped come first. */
export async function findRenderedLayouts(db: Db, site: RenderedSite): Promise<RenderedLayout[]> {
  const { rows } = await sql<RenderedLayout>`
    select id, fingerprint, has_helped, tries from rendered_layouts
    where workflow_version_id = ${site.workflowVersionId} and domain = ${site.domain}
    order by has_helped desc, id limit ${MAX_LAYOUTS}`.execute(db);
  return rows;
}

/** Counts a try on a known layout, or on a new one while there is room. */
export async function noteRendering(
  db: Db,
  { workflowVersionId, domain }: RenderedSite,
  { id = newId(), fingerprint, hasHelped }: Omit<RenderedLayout, "id" | "tries"> & { id?: string | undefined },
): Promise<void> {
  await sql`
    insert into rendered_layouts (id, workflow_version_id, domain, fingerprint, has_helped)
    select ${id}, ${workflowVersionId}, ${domain}, ${JSON.stringify(fingerprint)}, ${hasHelped}
    where (select count(*) from rendered_layouts
      where workflow_version_id = ${workflowVersionId} and domain = ${domain} and id <> ${id}) < ${MAX_LAYOUTS}
    on conflict (id) do update
    set tries = rendered_layouts.tries + 1, has_helped = rendered_layouts.has_helped or excluded.has_helped`.execute(
    db,
  );
}
