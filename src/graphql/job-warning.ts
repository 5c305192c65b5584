import { type JobWarning, type RunWarning, warningsOf } from "../services/workflows/reading.ts";
import { builder } from "./builder.ts";
import { JobRef, WorkflowRunRef } from "./refs.ts";

const JobWarningCode = builder.enumType("JobWarningCode", {
  values: {
    PAGES_LEFT_OUT: { description: "A list has a next page that was not read." },
    URLS_LEFT_OUT: { description: "A list or a feed has URLs that were not submitted." },
    SITEMAPS_LEFT_OUT: { description: "An index has sitemaps that were not read." },
    VALUES_LEFT_OUT: { description: "A limit, or a selector that could not run, may have cost values or rows." },
    ROWS_LEFT_OUT: { description: "A list has more rows than its page showed, and no next page." },
    FEED_CUT_SHORT: { description: "A feed's XML breaks off. The entries before the break were submitted." },
  },
});

const JobWarningRef = builder.objectRef<JobWarning>("JobWarning").implement({
  fields: (t) => ({ code: t.expose("code", { type: JobWarningCode }), message: t.exposeString("message") }),
});

const RunWarningRef = builder.objectRef<RunWarning>("RunWarning").implement({
  description: "A run's jobs with one kind of warning. The message and the URL are those of the first.",
  fields: (t) => ({
    code: t.expose("code", { type: JobWarningCode }),
    message: t.exposeString("message"),
    url: t.exposeString("url"),
    jobs: t.exposeInt("jobs"),
  }),
});

builder.objectField(JobRef, "warnings", (t) =>
  t.expose("warnings", {
    description: "What it found and did not hand on. Doubts about its values are in Result.warnings.",
    type: [JobWarningRef],
    complexity: { multiplier: 1 },
  }),
);

builder.objectField(WorkflowRunRef, "warnings", (t) =>
  t.field({
    description: "Empty unless something that the run found was left out.",
    type: [RunWarningRef],
    complexity: { field: 100, multiplier: 2 },
    resolve: (run, _args, { platform }) => warningsOf(platform, run),
  }),
);
