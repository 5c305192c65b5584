import { findHealthOfUsers } from "../../db/health.ts";
import { findEarlierFetches, getSamples } from "../../db/samples.ts";
import { findBannedExpressions, findSchemasInForce } from "../../db/schemas.ts";
import type { Db } from "../../db/tables.ts";
import { assess } from "../../engine/monitor/index.ts";
import { type Guide, mergeByName } from "../../engine/schema/merging.ts";
import type { Case } from "../engine-work/healing.ts";
import type { Study } from "../learning/lesson.ts";
import { withPages } from "../visited-pages.ts";
import { fieldsReadBy } from "./jurisdiction.ts";

const MAX_FAILING = 12;
const MAX_EARLIER = 7;
const MAX_GOOD = 12;

/** The pages that a heal works on, or undefined if the drift that started it has ended. */
export async function caseFor(db: Db, study: Study): Promise<(Case & { since: Date }) | undefined> {
  const { run, site } = study;
  const users = (await findHealthOfUsers(db, site)).map(({ organizationId, watch }) => ({
    organizationId,
    watch,
    ...assess(watch),
  }));
  const payer = users.find(({ organizationId }) => organizationId === run.payerId);
  const heal = payer?.heal;
  const failing = (await getSamples(db, site, heal?.failing ?? [])).slice(0, MAX_FAILING);
  if (!heal || failing.length === 0) return undefined;

  const since = new Date(heal.since);
  const earlier = (await findEarlierFetches(db, site, failing, since)).slice(0, MAX_EARLIER);
  // In turn from each organization, so that a shared schema must keep reading everybody's pages.
  const inTurn = Array.from({ length: MAX_GOOD }, (_, at) => users.flatMap(({ good }) => good[at] ?? [])).flat();
  const recent = await getSamples(db, site, inTurn);
  const good = [...earlier, ...recent.filter(({ id }) => !earlier.some((job) => job.id === id))].slice(0, MAX_GOOD);

  return {
    failing: (await withPages(db, failing)).map(({ visited }) => visited),
    good: (await withPages(db, good)).map(({ visited }) => visited),
    fields: fieldsReadBy(site, payer.watch, heal.fields),
    pageType: site.pageType,
    shared: site.organizationId === null,
    inForce: await guideFor(db, study),
    banned: await findBannedExpressions(db, site),
    since,
  };
}

/** Uploads that the shared schema used to read are healed from a private copy of it. */
async function guideFor(db: Db, { site, inForce }: Study): Promise<Guide> {
  if (!site.organizationId) return { attributes: inForce, layouts: site.layouts };
  const schemas = (await findSchemasInForce(db, site.organizationId, [site.domain])).filter(
    ({ pageType }) => pageType === site.pageType,
  );
  return {
    attributes: mergeByName(schemas.flatMap(({ attributes }) => attributes)),
    layouts: schemas.flatMap(({ layouts }) => layouts),
  };
}
