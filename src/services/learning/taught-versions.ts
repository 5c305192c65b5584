import { isDeepStrictEqual } from "node:util";
import { findHealth } from "../../db/health.ts";
import { insertFinishedRun } from "../../db/schema-runs.ts";
import { getSchemaInForce } from "../../db/schemas.ts";
import { getSite, lockSite } from "../../db/sites.ts";
import { transact } from "../../db/transaction.ts";
import type { RunReport } from "../../db/vocabulary.ts";
import { newWatch, noteLesson } from "../../engine/monitor/index.ts";
import type { Guide } from "../../engine/schema/merging.ts";
import type { LessonPage } from "../engine-work/learning.ts";
import { onSameSite } from "../extraction/read-pages.ts";
import { updateHealth } from "../healing/health.ts";
import type { Platform } from "../platform.ts";
import { changesBetween } from "./lesson.ts";
import { applyToUsers, publish, rememberLayouts } from "./publishing.ts";

/** Adds a lesson to the version in force, and returns the new version's id. Undefined if the site is pinned. */
export async function publishTaught(
  platform: Platform,
  siteId: string,
  payerId: string,
  taught: Guide,
  pages: LessonPage[],
): Promise<string | undefined> {
  const { db, workbench } = platform;
  const seen = await getSite(db, siteId);
  if (seen.isPinned) return undefined;
  const before = (await getSchemaInForce(db, seen))?.attributes ?? [];
  const health = (await findHealth(db, payerId, [seen.domain])).find((record) => onSameSite(record, seen));
  const { attributes, rereadings } = await workbench.run(payerId, "graft", {
    pageType: seen.pageType,
    lesson: taught.attributes,
    pages,
    inForce: { attributes: before, layouts: seen.layouts },
    watch: health?.watch ?? newWatch(),
  });

  const published = await transact(db, async (tx) => {
    const site = await lockSite(tx.db, siteId);
    if (site.isPinned || site.schemaId !== seen.schemaId || !isDeepStrictEqual(site.layouts, seen.layouts))
      return undefined;
    const fieldsFound = taught.attributes.map(({ name }) => name);
    const schemaId = await publish(tx, site, { attributes, discoveredBy: "MANUAL" });
    await rememberLayouts(tx, site, taught.layouts);
    await applyToUsers(
      tx,
      site,
      { changed: fieldsFound, unrepaired: [] },
      { jobIds: pages.flatMap(({ id, fields }) => (fields.length > 0 ? id : [])) },
    );
    const key = { organizationId: payerId, domain: site.domain, pageType: site.pageType };
    await updateHealth(tx, key, (watch) => noteLesson(watch, rereadings));
    const report: RunReport = {
      teachers: ["EXAMPLES"],
      fieldsFound,
      driftingFields: [],
      agreement: null,
      changes: changesBetween(before, attributes),
      reason: "It reads the examples.",
    };
    await insertFinishedRun(tx.db, { siteId, payerId, trigger: "EXAMPLES", outcome: "PUBLISHED", schemaId, report });
    return schemaId;
  });
  // The site changed meanwhile, and the lesson must be added to what is in force now.
  return published ?? publishTaught(platform, siteId, payerId, taught, pages);
}
