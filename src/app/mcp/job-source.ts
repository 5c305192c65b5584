import { getJobs, type Job } from "../../services/jobs/reading.ts";
import { submitJobs } from "../../services/jobs/submitting.ts";
import { getResults, getRevisions, type Result } from "../../services/results/results.ts";
import { type Caller, permitted } from "../../services/runtime/caller.ts";
import { DEFAULT_MIN_CONFIDENCE } from "../../services/runtime/confidence.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { publicId } from "../../services/runtime/public-ids.ts";
import { InputFailure } from "../terminal/input-failure.ts";
import { type PageResult, type PageSource, WAIT_SECONDS } from "./page-source.ts";

/** Each page is a job of the caller's organization. Its result is stored, so any process can serve a later part. */
export function createJobSource(platform: Platform, caller: Caller, waitSeconds = WAIT_SECONDS): PageSource {
  return {
    async extract({ url, pageType, minConfidence = DEFAULT_MIN_CONFIDENCE }) {
      // A key that could not read the result must not start the job.
      permitted(caller, "JOBS_SUBMIT", "JOBS_READ");
      const submission = { pages: [{ url }], extractor: { pageType, minConfidence }, waitSeconds };
      const { jobs, errors } = await submitJobs(platform, caller, submission);
      const [job] = jobs;
      if (!job) throw new Refusal("INVALID_INPUT", errors[0]?.message ?? "The job was deleted before it finished.");
      const result = (await getRevisions(platform, caller, [job.id])).at(-1);
      if (!result) throw failureOf(job);
      return pageResultOf(job, result);
    },
    async find(id) {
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
