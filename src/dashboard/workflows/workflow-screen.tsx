import { type ReactNode, useState } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { useAction, useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { pathWith, useAddress } from "../parts/address.ts";
import { State, Time } from "../parts/marks.tsx";
import { Facts, Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { counted, sentence } from "../parts/words.ts";
import { RunProgress } from "./run-progress.tsx";
import { UrlList } from "./url-list.tsx";
import { WorkflowForm } from "./workflow-form.tsx";

export function WorkflowScreen(): ReactNode {
  const { id = "" } = useParams();
  const query = useRead(api.WorkflowDocument, { id, after: useAddress().get("after") });
  return (
    <Loaded query={query}>
      {({ workflow }) =>
        workflow ? (
          <Screen
            title={workflow.name}
            parent={{ to: "/workflows", label: "Workflows" }}
            actions={<Controls workflow={workflow} />}
          >
            <Settings workflow={workflow} />
            <Runs runs={workflow.runs.nodes} />
            <UrlList id={id} urls={workflow.urls} count={workflow.urlCount} />
          </Screen>
        ) : (
          <Empty title="There is no such workflow" />
        )
      }
    </Loaded>
  );
}

function Controls({ workflow: { id, name, schedule, isPaused } }: { workflow: api.PipelineFragment }): ReactNode {
  const [canRead, canWrite, canSubmit] = [useCan("JOBS_READ"), useCan("WORKFLOWS_WRITE"), useCan("JOBS_SUBMIT")];
  const navigate = useNavigate();
  const input = { id };
  return (
    <>
      {canRead && (
        <Link className="button" to={pathWith("/results", { workflowId: id })}>
          Results
        </Link>
      )}
      {canWrite &&
        schedule &&
        (isPaused ? (
          <ActionButton operation={api.ResumeWorkflowDocument} input={input}>
            Resume
          </ActionButton>
        ) : (
          <ActionButton operation={api.PauseWorkflowDocument} input={input}>
            Pause
          </ActionButton>
        ))}
      {canWrite && (
        <ActionButton
          operation={api.DeleteWorkflowDocument}
          input={input}
          question={`Delete ${name} with its URLs and webhooks? Its results stay.`}
          onDone={() => navigate("/workflows")}
        >
          Delete
        </ActionButton>
      )}
      {canSubmit && (
        <ActionButton operation={api.RunWorkflowDocument} input={input} className="primary">
          Run now
        </ActionButton>
      )}
    </>
  );
}

function Settings({ workflow }: { workflow: api.PipelineFragment }): ReactNode {
  const { pageType, schedule, fetch, feeds, follow, credentials } = workflow;
  const canWrite = useCan("WORKFLOWS_WRITE");
  const [isEditing, setEditing] = useState(false);
  const update = useAction(api.UpdateWorkflowDocument, () => setEditing(false));
  const toggle = (
    <button type="button" onClick={() => setEditing(!isEditing)}>
      {isEditing ? "Cancel" : "Edit"}
    </button>
  );
  return (
    <Panel title="Settings" actions={canWrite && toggle}>
      {isEditing ? (
        <WorkflowForm
          workflow={workflow}
          saving={update}
          onSave={(settings) => update.mutate({ id: workflow.id, ...settings })}
        />
      ) : (
        <div className="padded">
          <Facts
            facts={{
              Extracts: pageType ? sentence(pageType) : "Nothing; it stores pages",
              Schedule: schedule ? `${schedule.cron} (${schedule.timeZone})` : "By hand",
              "Next run": schedule && (workflow.isPaused ? <State of="PAUSED" /> : <Time of={workflow.nextRunAt} />),
              Rendering: fetch.render ? "On" : "Off",
              Language: fetch.language,
              Proxy: fetch.proxy,
              "Credentials for": credentials?.domains.join(", "),
              Feeds: feeds.map(({ url }) => url).join(", ") || null,
              Follows:
                follow &&
                `${counted(follow.maxPages, "page")}${follow.workflow ? `, into ${follow.workflow.name}` : ""}`,
            }}
          />
        </div>
      )}
    </Panel>
  );
}

function Runs({ runs }: { runs: api.PassFragment[] }): ReactNode {
  const canRead = useCan("JOBS_READ");
  return (
    <Panel title="Latest runs">
      <Table
        label="runs"
        rows={runs}
        keyOf={({ id }) => id}
        empty={<Empty title="It has not run yet" />}
        columns={[
          {
            head: "Started",
            kind: "main",
            cell: ({ id, createdAt, skippedBecause }) => (
              <>
                {canRead ? (
                  <Link className="name" to={pathWith("/jobs", { runId: id })}>
                    <Time of={createdAt} />
                  </Link>
                ) : (
                  <Time of={createdAt} />
                )}
                {skippedBecause && <small className="muted">{skippedBecause}</small>}
              </>
            ),
          },
          { head: "By", kind: "minor", cell: ({ isScheduled }) => (isScheduled ? "Schedule" : "Hand") },
          { head: "Jobs", cell: (run) => <RunProgress run={run} /> },
          {
            head: "Finished",
            kind: "minor",
            cell: ({ finishedAt }) => (finishedAt ? <Time of={finishedAt} /> : <State of="RUNNING" />),
          },
        ]}
      />
    </Panel>
  );
}
