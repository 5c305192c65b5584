import type { ReactNode } from "react";
import { Link } from "react-router";
import { useCan } from "../api/session.ts";
import type { WorkflowRunFragment } from "../generated/graphql.ts";
import { pathWith } from "../parts/address.ts";
import { State, Time } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { RunProgress } from "./run-progress.tsx";

export function RunList({ title, runs }: { title: string; runs: WorkflowRunFragment[] }): ReactNode {
  const canRead = useCan("JOBS_READ");
  return (
    <Panel title={title}>
      <Table
        label={title.toLowerCase()}
        rows={runs}
        keyOf={({ id }) => id}
        empty={<Empty title="It has not run yet" />}
        columns={[
          {
            head: "Started",
            kind: "main",
            cell: ({ id, createdAt, skippedBecause, warnings }) => (
              <>
                {canRead ? (
                  <Link className="name" to={pathWith("/jobs", { runId: id })}>
                    <Time of={createdAt} />
                  </Link>
                ) : (
                  <Time of={createdAt} />
                )}
                {skippedBecause && <small className="muted">{skippedBecause}</small>}
                {warnings.map(({ code, message, jobs }) => (
                  <small key={code} className="refusal">
                    {message} {jobs > 1 && `${jobs.toLocaleString()} jobs have such a warning.`}
                  </small>
                ))}
              </>
            ),
          },
          { head: "By", kind: "minor", cell: ({ isScheduled }) => (isScheduled ? "Schedule" : "Hand") },
          { head: "Jobs", cell: (run) => <RunProgress run={run} /> },
          {
            head: "Finished",
            kind: "minor",
            cell: ({ finishedAt, totals }) => (
              <>
                {finishedAt ? <Time of={finishedAt} /> : <State of="RUNNING" />}{" "}
                {finishedAt && totals.cancelled > 0 && <State of="CANCELLED" />}
              </>
            ),
          },
          {
            head: "Actions",
            kind: "actions",
            cell: ({ id, skippedBecause }) =>
              canRead && !skippedBecause && <Link to={pathWith("/data/changes", { runId: id })}>What changed</Link>,
          },
        ]}
      />
    </Panel>
  );
}
