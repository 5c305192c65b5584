import { type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import { useAction, useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { CreateWorkflowDocument, WorkflowsDocument, type WorkflowsQuery } from "../generated/graphql.ts";
import { useAddress } from "../parts/address.ts";
import { Nothing, State, Time } from "../parts/marks.tsx";
import { PagedTable } from "../parts/paged-table.tsx";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import type { Column } from "../parts/table.tsx";
import { sentence } from "../parts/words.ts";
import { RunProgress } from "./run-progress.tsx";
import { WorkflowForm } from "./workflow-form.tsx";

const workflowPath = (id = ""): string => `/workflows/${encodeURIComponent(id)}`;

const COLUMNS: Column<WorkflowsQuery["workflows"]["nodes"][number]>[] = [
  {
    head: "Workflow",
    kind: "main",
    cell: ({ id, name, pageType }) => (
      <span className="clip">
        <Link className="name" to={workflowPath(id)}>
          {name}
        </Link>{" "}
        <span className="muted aside">{pageType ? sentence(pageType) : "Stores pages"}</span>
      </span>
    ),
  },
  { head: "URLs", kind: "number", cell: ({ urlCount }) => urlCount.toLocaleString() },
  { head: "Schedule", kind: "minor", cell: ({ schedule }) => (schedule ? <code>{schedule.cron}</code> : <Nothing />) },
  {
    head: "Next run",
    kind: "minor",
    cell: ({ isPaused, nextRunAt }) => (isPaused ? <State of="PAUSED" /> : <Time of={nextRunAt} />),
  },
  { head: "Last run", cell: ({ runs }) => (runs.nodes[0] ? <RunProgress run={runs.nodes[0]} /> : <Nothing />) },
];

export function WorkflowsScreen(): ReactNode {
  const canWrite = useCan("WORKFLOWS_WRITE");
  const navigate = useNavigate();
  const [isAdding, setAdding] = useState(false);
  const query = useRead(WorkflowsDocument, { after: useAddress().get("after") });
  const create = useAction(CreateWorkflowDocument, ({ workflow }) => navigate(workflowPath(workflow?.id)));
  return (
    <Screen
      title="Workflows"
      about="What to fetch and when, and what to extract."
      actions={
        canWrite && (
          <button type="button" aria-expanded={isAdding} onClick={() => setAdding(!isAdding)}>
            New workflow
          </button>
        )
      }
    >
      {isAdding && (
        <Panel title="New workflow">
          <WorkflowForm
            saving={create}
            onSave={(settings, pageType) => create.mutate({ ...settings, extractor: { pageType } })}
          />
        </Panel>
      )}
      <PagedTable
        label="workflows"
        query={query}
        listOf={({ workflows }) => workflows}
        keyOf={({ id }) => id}
        columns={COLUMNS}
        empty={<Empty title="No workflows yet">A workflow checks a list of URLs on a schedule.</Empty>}
      />
    </Screen>
  );
}
