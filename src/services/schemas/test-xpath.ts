import { findLatestPage, getJobs, type Job } from "../../db/jobs.ts";
import { findSchemasInForce } from "../../db/schemas.ts";
import { findNewestOfEachLayout } from "../../db/workbench.ts";
import type { Trial } from "../../engine/extract/trial.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { type AttributeInput, expressionsOf, readAttributes } from "../runtime/attribute-input.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { badDomain, parseDomain } from "../runtime/domain-name.ts";
import { type UserError, userError } from "../runtime/errors.ts";
import { specOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { hasHtml, visitedPages } from "../runtime/visited-pages.ts";

export interface XPathTest {
  domain: string;
  pageType: PageType;
  jobId?: string | undefined;
  attributes: AttributeInput[];
}

export interface XPathTestOutcome {
  trial?: Trial;
  job?: Job;
  errors: UserError[];
}

export const MAX_LAYOUT_SAMPLES = 12;

/** Runs attributes on a stored page, and writes nothing. */
export async function testXPath(platform: Platform, caller: Caller, test: XPathTest): Promise<XPathTestOutcome> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const { db, workbench } = platform;
  const { pageType, jobId } = test;
  const domain = parseDomain(test.domain);
  if (!domain) return { errors: [badDomain(test.domain)] };
  const { attributes, errors } = await readAttributes(platform, organizationId, test.attributes, pageType);
  if (errors.length > 0) return { errors };

  const path = [jobId === undefined ? "domain" : "jobId"];
  const job =
    jobId === undefined
      ? await findLatestPage(db, organizationId, domain, pageType)
      : (await getJobs(db, organizationId, [jobId]))[0];
  const [visited] = job && hasHtml(job) ? await visitedPages(platform, [job]) : [];
  if (!job || !visited) {
    const message =
      jobId === undefined
        ? `No page of ${domain} is stored. Submit one first.`
        : "There is no such job, or it has no stored page.";
    return { errors: [userError("NOT_FOUND", path, message)] };
  }
  if (job.domain !== domain)
    return { errors: [userError("INVALID_INPUT", path, `This job's page is of ${job.domain}, not of ${domain}.`)] };

  const spec = await specOf(db, organizationId, pageType);
  const trial = await workbench.run(organizationId, "test", { visited, pageType: spec, attributes });
  const paths = test.attributes.flatMap((input, index) =>
    expressionsOf(input).map((one) => ["attributes", index, ...one.path]),
  );
  const spent = trial.traces.flatMap(({ problem }, index) =>
    problem ? userError("INVALID_SELECTOR", paths[index] ?? [], problem) : [],
  );
  return { trial, job, errors: spent };
}

/** The ids of jobs on which to try a selector. */
export async function findLayoutSamples(
  { db }: Platform,
  caller: Caller,
  domain: string,
  pageType: PageType,
): Promise<string[]> {
  const organizationId = permitted(caller, "JOBS_READ");
  const schemas = (await findSchemasInForce(db, organizationId, [domain])).filter((one) => one.pageType === pageType);
  const known = schemas.flatMap(({ document }) => document.layouts.map(({ id }) => id));
  return (await findNewestOfEachLayout(db, { organizationId, domain, pageType }, known)).slice(0, MAX_LAYOUT_SAMPLES);
}
