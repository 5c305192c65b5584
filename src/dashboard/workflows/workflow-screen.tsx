import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { pathWith, useAddress } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { RunList } from "./run-list.tsx";
import { Credentials } from "./settings/credentials.tsx";
import { Feeds } from "./settings/feeds.tsx";
import { Fetching } from "./settings/fetching.tsx";
import { Following } from "./settings/following.tsx";
import { General } from "./settings/general.tsx";
import { UrlList } from "./url-list.tsx";

export function WorkflowScreen(): ReactNode {
  const { id = "" } = useParams();
  const query = useRead(api.WorkflowDocument, { id, after: useAddress().get("after") });
  return (
    <Loaded query={query}>
      {({ workflow }) =>
        workflow ? (
          <Screen
            key={id}
            title={workflow.name}
            parent={{ to: "/workflows", label: "Workflows" }}
            actions={<Controls workflow={workflow} />}
          >
            <Panel title="Settings">
              <General workflow={workflow} />
              <Fetching workflow={workflow} />
              <Credentials workflow={workflow} />
              <Feeds workflow={workflow} />
              <Following workflow={workflow} />
            </Panel>
            <RunList runs={workflow.runs.nodes} />
            <UrlList id={id} urls={workflow.urls} count={workflow.urlCount} />
          </Screen>
        ) : (
          <Empty title="There is no such workflow" />
        )
      }
    </Loaded>
  );
}

function Controls({
  workflow: { id, name, schedule, isPaused },
}: {
  workflow: api.WorkflowSettingsFragment;
}): ReactNode {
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
