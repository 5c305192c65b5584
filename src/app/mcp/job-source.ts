import { nameOf } from "../../engine/page-types/index.ts";
import { readAsDescribed } from "../../services/jobs/extraction/described.ts";
import { doubtsAbout } from "../../services/jobs/extraction/warnings.ts";
import { getJobs, type Job } from "../../services/jobs/reading.ts";
import { submitJobs } from "../../services/jobs/submitting.ts";
import { getResults, getRevisions, type Result } from "../../services/results/results.ts";
import { type Caller, permitted } from "../../services/runtime/caller.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../../services/runtime/confidence.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { publicId } from "../../services/runtime/public-ids.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { type PageRequest, type PageResult, type PageSource, WAIT_SECONDS } from "./page-source.ts";

/** Each page is a job of the caller's organization. Its result is stored, so any process can serve a later part. */
export function createJobSource(platform: Platform, caller: Caller, waitSeconds = WAIT_SECONDS): PageSource {
  /** For a described type the job only stores its page, and each part is read from that. */
  async function described(job: Job | undefined, request: PageRequest): Promise<PageResult | undefined> {
    const { pageType, minConfidence = DEFAULT_MIN_CONFIDENCE } = request;
    const isStored = job?.status === "COMPLETED" && typeof pageType === "object";
    const content = isStored && (await readAsDescribed(platform, job, pageType, minConfidence));
    if (!content) return undefined;
    const { id, url, finalUrl } = job;
    const warnings = doubtsAbout(content, content.needsRendering);
    return { id, url, finalUrl: finalUrl ?? url, pageType: content.pageType, ...content.extraction, warnings };
  }

  return {
    async extract(request) {
      const { url, pageType: asked, isDescribed, minConfidence = DEFAULT_MIN_CONFIDENCE } = request;
      // A key that could not read the result must not start the job.
      permitted(caller, "JOBS_SUBMIT", "JOBS_READ");
      const extractor = isDescribed ? null : { pageType: asked === "AUTO" ? asked : nameOf(asked), minConfidence };
      const { jobs, errors } = await submitJobs(platform, caller, { pages: [{ url }], extractor, waitSeconds });
      const [job] = jobs;
      if (!job) throw new Refusal("INVALID_INPUT", errors[0]?.message ?? "The job was deleted before it finished.");
      const stored = (await getRevisions(platform, caller, [job.id])).at(-1);
      const result = stored ? pageResultOf(job, stored) : await described(job, request);
      if (!result) throw failureOf(job);
      return result;
    },
    async find(id, request) {
      if (request.isDescribed) return described((await getJobs(platform, caller, [id]))[0], request);
      const [result] = await getResults(platform, caller, [id]);
      const [job] = result ? await getJobs(platform, caller, [result.jobId]) : [];
      return job && result && pageResultOf(job, result);
    },
  };
}

function failureOf({ id, status, finishedAt, failureCode, failureMessage }: Job): InputFailure {
  if (failureCode) return new InputFailure(failureCode, failureMessage ?? "");
  const job = `The job ${publicId("Job", id)}`;
  return finishedAt
    ? new InputFailure(status, `${job} ended without a result.`)
    : new InputFailure("TIMED_OUT", `${job} is still ${status}. It goes on, and its result will be in the API.`);
}

function pageResultOf(job: Job, result: Result): PageResult {
  const { id, url, pageType, pageTypeConfidence, fieldValues: values, evidence } = result;
  const warnings = result.warnings.map(({ message }) => message);
  return { id, url, finalUrl: job.finalUrl ?? url, pageType, pageTypeConfidence, values, evidence, warnings };
}
