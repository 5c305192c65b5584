import type { ReactNode } from "react";
import { useParams } from "react-router";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { CancelJobsDocument, type JobDetailFragment, JobDocument, RetryJobsDocument } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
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
  const query = useRead(JobDocument, { id }, { poll: whileUnfinished });
  return (
    <Loaded query={query}>{({ job }) => (job ? <Job job={job} /> : <Empty title="There is no such job" />)}</Loaded>
  );
}

function Job({ job }: { job: JobDetailFragment }): ReactNode {
  const canSubmit = useCan("JOBS_SUBMIT");
  const input = { ids: [job.id] };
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
      actions={
        canSubmit &&
        job.status !== "COMPLETED" &&
        (job.finishedAt ? (
          <ActionButton operation={RetryJobsDocument} input={input}>
            Retry
          </ActionButton>
        ) : (
          <ActionButton operation={CancelJobsDocument} input={input}>
            Cancel
          </ActionButton>
        ))
      }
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
            { head: "Step", kind: "main", cell: ({ name }) => sentence(name) },
            { head: "Started", kind: "minor", cell: ({ startedAt }) => <Time of={startedAt} /> },
            { head: "HTTP status", kind: "number", cell: ({ httpStatus }) => httpStatus ?? <Nothing /> },
            { head: "Took", kind: "number", cell: ({ milliseconds }) => `${milliseconds.toLocaleString()} ms` },
          ]}
        />
      </Panel>
    </Screen>
  );
}
