import type { HealthKey } from "../../db/health.ts";
import { getJobs, type Job, type JobWithPage } from "../../db/jobs.ts";
import { endBackOffs } from "../../db/learning-progress.ts";
import { restartOthers } from "../../db/page-types.ts";
import { findSamples } from "../../db/samples.ts";
import { insertFinishedRun } from "../../db/schema-runs.ts";
import { getSchemaInForce, getSchemas } from "../../db/schemas.ts";
import { ensureSite, findSitePair, lockSite, type Site } from "../../db/sites.ts";
import { transact } from "../../db/transaction.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { EMPTY_SCHEMA } from "../../engine/schema/schema.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import type { Visited } from "../runtime/engine-work/reading.ts";
import { type UserError, type UserErrorCode, userError } from "../runtime/errors.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { visitedPages, withPages } from "../runtime/visited-pages.ts";
import { applyToUsers, publish } from "./publishing.ts";
import { reportOf } from "./reports.ts";
import { PINNED } from "./taught-fields.ts";
import type { VersionOutcome } from "./versions.ts";

export interface Example {
  jobId: string;
  values: unknown;
}

type Usable = JobWithPage & { pageType: PageType };

const MAX_EXAMPLES = 20;
const MAX_FIELDS = 100;
/** Pages with no example, on which it shows whether a selector gives a constant. */
const OTHER_PAGES = 3;

/** Learns what it can from the examples and publishes it, with what the schema in force knows of other fields and layouts. */
export async function teachSchema(
  platform: Platform,
  caller: Caller,
  examples: readonly Example[],
): Promise<VersionOutcome> {
  const { db } = platform;
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  if (examples.length === 0)
    return { errors: [userError("INVALID_INPUT", ["examples"], "Give at least one example.")] };
  if (examples.length > MAX_EXAMPLES)
    return { errors: [userError("TOO_LARGE", ["examples"], `Give at most ${MAX_EXAMPLES} examples.`)] };
  const jobIds = examples.map(({ jobId }) => jobId);
  const found = await getJobs(db, organizationId, jobIds);
  const jobs = jobIds.map((jobId) => found.find(({ id }) => id === jobId));
  const invalid = examples.flatMap((example, index) => checkExample(example, index, jobs));
  if (invalid.length > 0) return { errors: invalid };

  const first = jobs[0] as Usable;
  const pages = await withPages(platform, jobs as Usable[]);
  // Retention may have taken a page meanwhile, and each of the rest would then get its neighbour's values.
  if (pages.length < examples.length)
    return { errors: [userError("NOT_FOUND", ["examples"], "The page of one of these jobs has been deleted.")] };
  const key = { organizationId, domain: first.domain, pageType: first.pageType };
  const latest = (await findSamples(db, key, OTHER_PAGES + examples.length))
    .filter((other) => !pages.some(({ job }) => job.finalUrl === other.finalUrl))
    .slice(0, OTHER_PAGES);
  await ensureSite(db, key);
  const taught = pages.map(({ job, visited }, at) => ({
    jobId: job.id,
    visited,
    values: examples[at]?.values as Values,
  }));
  return publishLesson(platform, key, taught, await visitedPages(platform, latest));
}

async function publishLesson(
  platform: Platform,
  key: HealthKey,
  examples: { jobId: string; visited: Visited; values: Values }[],
  others: Visited[],
): Promise<VersionOutcome> {
  const { db, workbench } = platform;
  const { organizationId: payerId } = key;
  const pageType = await specOf(db, payerId, key.pageType);
  const site = (await findSitePair(db, key)).own as Site;
  if (site.isPinned) return { errors: [userError("INVALID_INPUT", ["examples"], PINNED)] };
  const before = (await getSchemaInForce(db, site))?.document ?? EMPTY_SCHEMA;
  const revision = await workbench.run(payerId, "teach", { schema: before, pageType, examples, others });
  const { schema: document, learnt, unlearnt, lessons } = revision;
  const errors = unlearnt.map(({ code, example, field, message }) =>
    userError(code, ["examples", example, "values", field], message),
  );
  if (learnt.length === 0) {
    const nothingGiven = userError("INVALID_INPUT", ["examples"], "The examples give no value to learn from.");
    return { errors: errors.length > 0 ? errors : [nothingGiven] };
  }

  const id = await transact(db, async (tx) => {
    const { edits, isPinned } = await lockSite(tx.db, site.id);
    if (isPinned || edits !== site.edits) return undefined;
    const schemaId = await publish(tx, site, {
      document,
      discoveredBy: "MANUAL",
      publishedWithId: null,
      added: lessons,
    });
    if (lessons) await restartOthers(tx.db, site);
    await endBackOffs(tx.db, site.id);
    await applyToUsers(tx, { site, fields: learnt }, { jobIds: examples.map(({ jobId }) => jobId) });
    const report = { ...reportOf({ before, revision }), fieldsFound: learnt };
    const run = { siteId: site.id, payerId, schemaId, report };
    await insertFinishedRun(tx.db, { ...run, trigger: "EXAMPLES", outcome: "PUBLISHED" });
    return schemaId;
  });
  // If the site has changed meanwhile, the lesson must be added to what is in force now.
  return id
    ? { schema: (await getSchemas(db, payerId, [id]))[0], errors }
    : publishLesson(platform, key, examples, others);
}

function checkExample({ values }: Example, index: number, jobs: readonly (Job | undefined)[]): UserError[] {
  const refusal = (code: UserErrorCode, part: string, message: string): UserError[] => [
    userError(code, ["examples", index, part], message),
  ];
  const [job, first] = [jobs[index], jobs.find(Boolean)];
  if (!job) return refusal("NOT_FOUND", "jobId", "There is no such job.");
  if (!job.pageId || job.failureCode)
    return refusal("NOT_FOUND", "jobId", "This job has no usable page: it has failed, or has not fetched it yet.");
  if (!job.pageType) return refusal("INVALID_INPUT", "jobId", "This job had no extractor, so it has no page type.");
  if (job.pageType === "AUTO")
    return refusal("INVALID_INPUT", "jobId", "This job's page has not been read, so its type is not known.");
  if (job.domain !== first?.domain || job.pageType !== first.pageType)
    return refusal("INVALID_INPUT", "jobId", "All examples must be of one domain and page type.");
  if (typeof values !== "object" || values === null || Array.isArray(values))
    return refusal("INVALID_INPUT", "values", 'Give an object shaped like Result.values, such as {"price": 19.99}.');
  if (Object.keys(values).length > MAX_FIELDS)
    return refusal("TOO_LARGE", "values", `An example may have at most ${MAX_FIELDS} fields.`);
  return [];
}
