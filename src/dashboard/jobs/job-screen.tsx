import type { ReactNode } from "react";
import { useNavigate, useParams } from "react-router";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { asLastVisited } from "../parts/address.ts";
import { Nothing, State, Time } from "../parts/marks.tsx";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded, Notice } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { WebLink } from "../parts/value.tsx";
import { sentence, shortUrl } from "../parts/words.ts";
import { PriceHistory } from "../results/price-history.tsx";
import { Outcome, whileUnfinished } from "./outcome.tsx";
import { Revisions } from "./revisions.tsx";

export function JobScreen(): ReactNode {
  const { id = "" } = useParams();
  const query = useRead(api.JobDocument, { id }, { poll: whileUnfinished });
  return (
    <Loaded query={query}>{({ job }) => (job ? <Job job={job} /> : <Empty title="There is no such job" />)}</Loaded>
  );
}

function Job({ job }: { job: api.JobDetailFragment }): ReactNode {
  return (
    <Screen
      title={shortUrl(job.url)}
      parent={{ to: "/jobs", label: "Jobs" }}
      about={
        <>
          <State of={job.status} />
          {job.pageType && <span>{sentence(job.pageType)}</span>}
          <Time of={job.createdAt} />
          {job.reference && <span>Reference {job.reference}</span>}
          <WebLink url={job.finalUrl ?? job.url}>Open the live page</WebLink>
        </>
      }
      actions={<Controls job={job} />}
    >
      {job.warnings.length > 0 && <Notice tone="warn">{job.warnings.map(({ message }) => message).join("\n")}</Notice>}
      <Outcome job={job} />
      <PriceHistory url={job.url} />
      {job.revisions.length > 1 && <Revisions revisions={job.revisions} />}
      <Panel title="Steps">
        <Table
          label="steps"
          rows={job.steps}
          keyOf={({ name, startedAt }) => name + startedAt}
          empty={<Empty title="No step has been taken" />}
          columns={[
            {
              head: "Step",
              kind: "main",
              cell: ({ name, problem }) => (
                <>
                  {sentence(name)}
                  {problem && <small className="refusal">{problem}</small>}
                </>
              ),
            },
            { head: "Started", kind: "minor", cell: ({ startedAt }) => <Time of={startedAt} /> },
            { head: "HTTP status", kind: "number", cell: ({ httpStatus }) => httpStatus ?? <Nothing /> },
            { head: "Took", kind: "number", cell: ({ milliseconds }) => `${milliseconds.toLocaleString()} ms` },
          ]}
        />
      </Panel>
    </Screen>
  );
}

function Controls({ job: { id, status, finishedAt } }: { job: api.JobDetailFragment }): ReactNode {
  const [canSubmit, canDelete] = [useCan("JOBS_SUBMIT"), useCan("ORG_MANAGE")];
  const navigate = useNavigate();
  const input = { ids: [id] };
  return (
    <>
      {canDelete && finishedAt && (
        <ActionButton
          operation={api.DeleteJobsDocument}
          input={input}
          question="Delete this job for good, with its results and its stored page?"
          onDone={() => navigate(asLastVisited("/jobs"))}
        >
          Delete
        </ActionButton>
      )}
      {canSubmit && finishedAt && status !== "COMPLETED" && (
        <ActionButton operation={api.RetryJobsDocument} input={input}>
          Retry
        </ActionButton>
      )}
      {canSubmit && !finishedAt && (
        <ActionButton operation={api.CancelJobsDocument} input={input}>
          Cancel
        </ActionButton>
      )}
    </>
  );
}
