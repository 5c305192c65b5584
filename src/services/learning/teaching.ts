import { getJobs, type Job, type JobWithPage } from "../../db/jobs.ts";
import { findSamples } from "../../db/samples.ts";
import { getSchemaInForce, getSchemas, type Schema } from "../../db/schemas.ts";
import { ensureSite, findSites, type Site } from "../../db/sites.ts";
import type { Db } from "../../db/tables.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { type Caller, permitted } from "../caller.ts";
import { type UserError, userError } from "../errors.ts";
import type { Platform } from "../platform.ts";
import { withPages } from "../visited-pages.ts";
import { publishTaught } from "./taught-versions.ts";

export interface Example {
  jobId: string;
  values: unknown;
}

type Usable = JobWithPage & { pageType: PageType };

const MAX_EXAMPLES = 20;
const MAX_FIELDS = 100;
/** Pages with no example, on which the verifier sees whether a selector gives a constant. */
const OTHER_PAGES = 3;

/** Learns what it can from the examples and publishes it, with what the schema in force knows of other fields and designs. */
export async function teachSchema(
  platform: Platform,
  caller: Caller,
  examples: readonly Example[],
): Promise<{ schema?: Schema; errors: UserError[] }> {
  const { db, workbench } = platform;
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  if (examples.length === 0)
    return { errors: [userError("INVALID_INPUT", ["examples"], "Give at least one example.")] };
  if (examples.length > MAX_EXAMPLES)
    return { errors: [userError("TOO_LARGE", ["examples"], `Give at most ${MAX_EXAMPLES} examples.`)] };
  const found = await getJobs(
    db,
    organizationId,
    examples.map(({ jobId }) => jobId),
  );
  const jobs = examples.map(({ jobId }) => found.find(({ id }) => id === jobId));
  const invalid = examples.flatMap((example, index) => checkExample(example, index, jobs));
  if (invalid.length > 0) return { errors: invalid };

  const site = await privateSiteOf(db, jobs[0] as Usable);
  const pages = await withPages(db, jobs as Usable[]);
  // Retention may have taken a page meanwhile, and each of the rest would then get its neighbour's values.
  if (pages.length < examples.length)
    return { errors: [userError("NOT_FOUND", ["examples"], "The page of one of these jobs has been deleted.")] };
  const latest = (await findSamples(db, site, OTHER_PAGES + examples.length))
    .filter((other) => !pages.some(({ job }) => job.finalUrl === other.finalUrl))
    .slice(0, OTHER_PAGES);
  const others = await withPages(db, latest);
  const { attributes, unlearnt, layouts } = await workbench.run(organizationId, "teach", {
    examples: pages.map(({ visited }, index) => ({ visited, values: examples[index]?.values as Values })),
    others: others.map(({ visited }) => visited),
    pageType: site.pageType,
    taught: (await getSchemaInForce(db, site))?.attributes.filter(({ origin }) => origin === "TAUGHT") ?? [],
  });

  const errors = unlearnt.map(({ code, example, field, message }) =>
    userError(code, ["examples", example, "values", field], message),
  );
  if (attributes.length === 0) {
    return {
      errors:
        errors.length > 0
          ? errors
          : [userError("INVALID_INPUT", ["examples"], "The examples give no value to learn from.")],
    };
  }
  const given = [...pages, ...others].map(({ job, visited }, at) => ({
    id: job.id,
    visited,
    fields: Object.keys(examples[at]?.values ?? {}),
  }));
  const id = await publishTaught(platform, site.id, organizationId, { attributes, layouts }, given);
  if (!id)
    return {
      errors: [userError("INVALID_INPUT", ["examples"], "This domain's private schema is pinned. Unpin it first.")],
    };
  return { schema: (await getSchemas(db, organizationId, [id]))[0], errors };
}

function checkExample({ values }: Example, index: number, jobs: readonly (Job | undefined)[]): UserError[] {
  const at = (part: string): (string | number)[] => ["examples", index, part];
  const [job, first] = [jobs[index], jobs.find(Boolean)];
  if (!job) return [userError("NOT_FOUND", at("jobId"), "There is no such job.")];
  if (!job.pageId || job.failureCode)
    return [
      userError("NOT_FOUND", at("jobId"), "This job has no usable page: it has failed, or has not fetched it yet."),
    ];
  if (!job.pageType)
    return [userError("INVALID_INPUT", at("jobId"), "This job had no extractor, so it has no page type.")];
  if (job.domain !== first?.domain || job.pageType !== first.pageType) {
    return [userError("INVALID_INPUT", at("jobId"), "All examples must be of one domain and page type.")];
  }
  if (typeof values !== "object" || values === null || Array.isArray(values)) {
    return [
      userError("INVALID_INPUT", at("values"), 'Give an object shaped like Result.values, such as {"price": 19.99}.'),
    ];
  }
  return Object.keys(values).length > MAX_FIELDS
    ? [userError("TOO_LARGE", at("values"), `An example may have at most ${MAX_FIELDS} fields.`)]
    : [];
}

async function privateSiteOf(db: Db, job: Usable): Promise<Site> {
  await ensureSite(db, job);
  const sites = await findSites(db, job.organizationId, [job.domain]);
  return sites.find((site) => site.organizationId && site.pageType === job.pageType) as Site;
}
