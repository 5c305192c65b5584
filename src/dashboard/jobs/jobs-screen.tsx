import type { ReactNode } from "react";
import { Link } from "react-router";
import type { JobStatus } from "../../sdk/index.ts";
import { PROGRESS_POLL_MS } from "../api/polling.ts";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { jobPath, useAddress } from "../parts/address.ts";
import { ChoiceFilter, TextFilter } from "../parts/filters.tsx";
import { Options } from "../parts/form.tsx";
import { Nothing, Score, State, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import type { Column } from "../parts/table.tsx";
import { counted, sentence, shortUrl } from "../parts/words.ts";
import { BackOff } from "./back-off.tsx";
import { describeScope, ScopeFilters, scopeIn } from "./scope-filters.tsx";

const STATUSES: JobStatus[] = ["QUEUED", "FETCHING", "EXTRACTING", "COMPLETED", "FAILED", "CANCELLED"];
/** No event tells of a new job. */
const IDLE_POLL_MS = 5000;

const COLUMNS: Column<api.JobsQuery["jobs"]["nodes"][number]>[] = [
  {
    head: "Page",
    kind: "main",
    cell: ({ id, url, failure, backOff }) => (
      <>
        <Link className="clip name url" to={jobPath(id)} title={url}>
          {shortUrl(url)}
        </Link>
        {failure && (
          <small className="refusal">
            {sentence(failure.code)}: {failure.message}
          </small>
        )}
        {backOff && (
          <small className="conflict">
            <BackOff of={backOff} />
          </small>
        )}
      </>
    ),
  },
  { head: "Type", kind: "minor", cell: ({ pageType }) => (pageType ? sentence(pageType) : <Nothing />) },
  { head: "Status", cell: ({ status }) => <State of={status} /> },
  { head: "Score", kind: "number", cell: ({ result }) => <Score of={result?.qualityScore.composite} /> },
  { head: "Submitted", kind: "minor", cell: ({ createdAt }) => <Time of={createdAt} /> },
];

export function JobsScreen(): ReactNode {
  const address = useAddress();
  const canSubmit = useCan("JOBS_SUBMIT");
  const filter = { ...scopeIn(address), search: address.get("search"), status: address.get<JobStatus>("status") };
  const backlog = useRead(
    api.BacklogDocument,
    {},
    { poll: (data) => (data.backlog.jobs > 0 ? PROGRESS_POLL_MS : IDLE_POLL_MS) },
  ).data?.backlog;
  const isBusy = Boolean(backlog?.jobs);
  const query = useRead(
    api.JobsDocument,
    { filter, after: address.get("after") },
    { poll: () => isBusy && PROGRESS_POLL_MS },
  );
  const isRetriable = filter.status === "FAILED" || filter.status === "CANCELLED";
  const stopped: JobStatus = filter.status === "CANCELLED" ? "CANCELLED" : "FAILED";
  const count = useRead(api.JobCountDocument, { filter: { ...filter, status: stopped } }).data?.jobCount;
  const noun = `${stopped.toLowerCase()} job`;
  const stoppedJobs = count === undefined ? `every ${noun}` : counted(count, noun);

  return (
    <Screen
      title="Jobs"
      about={
        <>
          {backlog && <span>{isBusy ? `${counted(backlog.jobs, "job")} in progress` : "Nothing is in progress."}</span>}
          {Boolean(count) && (
            <button type="button" className="link" onClick={() => address.set({ status: stopped })}>
              {stoppedJobs}
            </button>
          )}
        </>
      }
      actions={
        canSubmit &&
        (isRetriable ? (
          <ActionButton
            key="retry"
            operation={api.RetryJobsDocument}
            input={{ filter }}
            question={`Retry ${stoppedJobs} ${describeScope(filter)}?`}
          >
            Retry all
          </ActionButton>
        ) : (
          isBusy &&
          filter.status !== "COMPLETED" && (
            <ActionButton
              key="cancel"
              operation={api.CancelJobsDocument}
              input={{ filter, all: true }}
              question={`Cancel every ${filter.status?.toLowerCase() ?? "unfinished"} job ${describeScope(filter)}?`}
            >
              Cancel unfinished
            </ActionButton>
          )
        ))
      }
    >
      <div className="controls">
        <ScopeFilters>
          <TextFilter name="search" label="URL contains" />
          <ChoiceFilter name="status" label="Status">
            <Options of={STATUSES} />
          </ChoiceFilter>
        </ScopeFilters>
      </div>
      <PagedTable
        label="jobs"
        query={query}
        listOf={({ jobs }) => jobs}
        keyOf={({ id }) => id}
        columns={COLUMNS}
        empty={<Empty title="No jobs match">Each page that is submitted becomes a job.</Empty>}
      />
    </Screen>
  );
}
