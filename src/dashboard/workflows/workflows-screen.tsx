import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { WorkflowsDocument, type WorkflowsQuery } from "../generated/graphql.ts";
import { useAddress, workflowPath } from "../parts/address.ts";
import { Nothing, State, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import type { Column } from "../parts/table.tsx";
import { Toggle } from "../parts/toggle.tsx";
import { sentence } from "../parts/words.ts";
import { NewWorkflow } from "./new-workflow.tsx";
import { RunProgress } from "./run-progress.tsx";
import { describeSchedule } from "./schedule.ts";

export const WORKFLOW_COLUMNS: Column<WorkflowsQuery["workflows"]["nodes"][number]>[] = [
  {
    head: "Workflow",
    kind: "main",
    cell: ({ id, name, pageType, crawl }) => (
      <span className="clip">
        <Link className="name" to={workflowPath(id)}>
          {name}
        </Link>{" "}
        <span className="muted aside">{crawl ? "Crawl" : pageType ? sentence(pageType) : "Stores pages"}</span>
      </span>
    ),
  },
  {
    head: "URLs",
    kind: "number",
    cell: ({ urlCount, crawl }) => (crawl && urlCount === 0 ? <Nothing /> : urlCount.toLocaleString()),
  },
  { head: "Schedule", kind: "minor", cell: ({ schedule }) => describeSchedule(schedule) },
  {
    head: "Next run",
    kind: "minor",
    cell: ({ isPaused, nextRunAt }) => (isPaused ? <State of="PAUSED" /> : <Time of={nextRunAt} />),
  },
  {
    head: "Last run",
    cell: ({
      runs: {
        nodes: [last],
      },
      followedFrom,
    }) => (
      <>
        {last ? <RunProgress run={last} /> : followedFrom.length === 0 && <Nothing />}
        {followedFrom.length > 0 && (
          <small className="muted">Runs with {followedFrom.map(({ name }) => name).join(", ")}</small>
        )}
      </>
    ),
  },
];

export function WorkflowsScreen(): ReactNode {
  const canWrite = useCan("WORKFLOWS_WRITE");
  const [isAdding, setAdding] = useState(false);
  const query = useRead(WorkflowsDocument, { after: useAddress().get("after") });
  return (
    <Screen
      title="Workflows"
      about="What to fetch and when, and what to extract."
      actions={
        canWrite && (
          <Toggle isOpen={isAdding} onChange={setAdding}>
            New workflow
          </Toggle>
        )
      }
    >
      {isAdding && <NewWorkflow />}
      <PagedTable
        label="workflows"
        query={query}
        listOf={({ workflows }) => workflows}
        keyOf={({ id }) => id}
        columns={WORKFLOW_COLUMNS}
        empty={<Empty title="No workflows yet">A workflow checks a list of URLs on a schedule.</Empty>}
      />
    </Screen>
  );
}
