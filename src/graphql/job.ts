import {
  type Backlog,
  type BackOff,
  backlogOf,
  backOffOf,
  countJobs,
  type Job,
  type JobStep,
  listJobs,
  retryAfterSeconds,
} from "../services/jobs/reading.ts";
import type { JobFailure } from "../services/runtime/job-failure.ts";
import { builder } from "./builder.ts";
import { connectionOf, costOfConnection } from "./connections.ts";
import { COST_OF_HTML, COST_OF_QUERY, COST_OF_RESULT } from "./costs.ts";
import { localId, withLocalWorkflowIds } from "./global-ids.ts";
import { AskedTypeEnum, TAKES_AUTO } from "./page-type.ts";
import { DomainRef, JobRef, ResultRef, WorkflowRef, WorkflowRunRef } from "./refs.ts";

const JobStatus = builder.enumType("JobStatus", {
  values: ["QUEUED", "FETCHING", "EXTRACTING", "COMPLETED", "FAILED", "CANCELLED"] as const,
});

const JobFailureCode = builder.enumType("JobFailureCode", {
  values: {
    ADDRESS_REFUSED: {},
    ROBOTS_DISALLOWED: {},
    NETWORK_ERROR: {},
    HTTP_ERROR: {},
    NOT_HTML: {},
    TOO_LARGE: {},
    BLOCKED_PAGE: {
      description:
        "A CAPTCHA, an access-denied page or a not-found page served as a success, or a redirect to the home page.",
    },
    RENDER_FAILED: {},
    NOT_A_FEED: {},
    INTERNAL_ERROR: {},
  },
});

const JobFailureRef = builder.objectRef<JobFailure>("JobFailure").implement({
  fields: (t) => ({ code: t.expose("code", { type: JobFailureCode }), message: t.exposeString("message") }),
});

const StepName = builder.enumType("JobStepName", { values: ["ROBOTS", "REQUEST", "RENDER", "EXTRACT"] as const });

const JobStepRef = builder.objectRef<JobStep>("JobStep").implement({
  fields: (t) => ({
    name: t.expose("name", { type: StepName }),
    startedAt: t.field({ type: "DateTime", resolve: ({ startedAt }) => new Date(startedAt) }),
    milliseconds: t.exposeInt("milliseconds"),
    httpStatus: t.exposeInt("httpStatus", { nullable: true }),
    problem: t.exposeString("problem", { nullable: true, description: "Why the step failed." }),
  }),
});

const BackOffRef = builder.objectRef<BackOff>("BackOff").implement({
  fields: (t) => ({ until: t.expose("until", { type: "DateTime" }), reason: t.exposeString("reason") }),
});

builder.node(JobRef, {
  id: { resolve: (job) => job.id },
  loadWithoutCache: (id, { load }) => load.job(id),
  fields: (t) => ({
    url: t.exposeString("url"),
    reference: t.exposeString("reference", {
      nullable: true,
      description: "The caller's own id for the page, as submitted.",
    }),
    finalUrl: t.exposeString("finalUrl", { nullable: true, description: "After redirects; null until fetched." }),
    httpStatus: t.exposeInt("httpStatus", { nullable: true }),
    domain: t.field({
      description: "Of the final URL; until that is known, of the submitted one.",
      type: DomainRef,
      resolve: (job) => ({ name: job.domain }),
    }),
    pageType: t.expose("pageType", {
      description:
        "Null for a job with no extractor, which only stores the page. AUTO gives way to the type that is found.",
      type: AskedTypeEnum,
      nullable: true,
    }),
    status: t.expose("status", { type: JobStatus }),
    retryAfterSeconds: t.int({
      description: "How long to wait before asking again. Null once the job has finished.",
      nullable: true,
      resolve: retryAfterSeconds,
    }),
    backOff: t.field({
      description: "Set while the job waits to try a failed request again.",
      type: BackOffRef,
      nullable: true,
      resolve: backOffOf,
    }),
    failure: t.field({
      type: JobFailureRef,
      nullable: true,
      resolve: ({ failureCode, failureMessage }) => failureCode && { code: failureCode, message: failureMessage ?? "" },
    }),
    html: t.string({
      description: "The stored page, also that of a blocked job or an HTTP error.",
      nullable: true,
      complexity: COST_OF_HTML,
      resolve: (job, _args, { load }) => load.html(job),
    }),
    result: t.field({
      description: "The newest revision.",
      type: ResultRef,
      nullable: true,
      complexity: COST_OF_RESULT,
      resolve: async (job, _args, { load }) => (job.finishedAt ? (await load.revisionsOfJob(job.id)).at(-1) : null),
    }),
    revisions: t.field({
      description: "Oldest first.",
      type: [ResultRef],
      complexity: { field: 2 * COST_OF_RESULT, multiplier: 2 },
      resolve: (job, _args, { load }) => (job.finishedAt ? load.revisionsOfJob(job.id) : []),
    }),
    steps: t.expose("steps", {
      type: [JobStepRef],
      description: "In order. Each redirect and each retry is a request.",
    }),
    workflow: t.field({
      type: WorkflowRef,
      nullable: true,
      resolve: ({ workflowId }, _args, { load }) => (workflowId ? load.workflow(workflowId) : null),
    }),
    run: t.field({
      type: WorkflowRunRef,
      nullable: true,
      resolve: ({ workflowRunId }, _args, { load }) => (workflowRunId ? load.workflowRun(workflowRunId) : null),
    }),
    createdAt: t.expose("createdAt", { type: "DateTime" }),
    finishedAt: t.expose("finishedAt", { type: "DateTime", nullable: true }),
  }),
});

export const JobFilter = builder.inputType("JobFilter", {
  fields: (t) => ({
    domain: t.string(),
    search: t.string({ description: "A part of the submitted URL, in any letter case." }),
    pageType: t.field({
      ...TAKES_AUTO,
      description: "AUTO finds the jobs that were submitted with it, whatever was found.",
    }),
    status: t.field({ type: JobStatus }),
    workflowId: t.id(),
    runId: t.id(),
  }),
});

const BacklogRef = builder.objectRef<Backlog>("Backlog").implement({
  description:
    "The caller's unfinished work. Both are 0 only when none of its results is about to appear or be revised.",
  fields: (t) => ({
    jobs: t.exposeInt("jobs"),
    schemaRuns: t.exposeInt("schemaRuns", {
      description: "Discoveries, heals and re-extractions that are running or due now, not those in back-off.",
    }),
  }),
});

builder.queryFields((t) => ({
  job: t.field({
    type: JobRef,
    nullable: true,
    args: { id: t.arg.id({ required: true }) },
    resolve: (_root, { id }, { load }) => load.job(localId("Job", id)),
  }),
  jobs: t.connection(
    {
      type: JobRef,
      args: { filter: t.arg({ type: JobFilter }) },
      complexity: costOfConnection,
      resolve: (_root, args, { platform, caller }) =>
        connectionOf<Job>(
          args,
          (job) => job.id,
          (slice) => listJobs(platform, caller(), withLocalWorkflowIds(args.filter), slice),
        ),
    },
    { name: "JobConnection" },
    { name: "JobEdge" },
  ),
  jobCount: t.int({
    args: { filter: t.arg({ type: JobFilter }) },
    complexity: COST_OF_QUERY,
    resolve: (_root, { filter }, { platform, caller }) => countJobs(platform, caller(), withLocalWorkflowIds(filter)),
  }),
  backlog: t.field({
    type: BacklogRef,
    resolve: (_root, _args, { platform, caller }) => backlogOf(platform, caller()),
  }),
}));
