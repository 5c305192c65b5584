import type { ReactNode } from "react";
import { Link, useNavigate, useParams } from "react-router";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { CrawlCounts } from "../crawls/crawl-counts.tsx";
import * as api from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { pathWith, useAddress } from "../parts/address.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { RunList } from "./run-list.tsx";
import { Crawling } from "./settings/crawling.tsx";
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
            actions={
              <Controls workflow={workflow} openRun={workflow.runs.nodes.find(({ finishedAt }) => !finishedAt)?.id} />
            }
          >
            {workflow.crawl && <CrawlCounts workflowId={id} runs={workflow.runs.nodes} />}
            <Panel title="Settings">
              <General workflow={workflow} />
              <Crawling workflow={workflow} />
              <Fetching workflow={workflow} />
              <Credentials workflow={workflow} />
              {!workflow.crawl && <Feeds workflow={workflow} />}
              {!workflow.crawl && <Following workflow={workflow} />}
            </Panel>
            {(workflow.runs.nodes.length > 0 || workflow.followedFrom.length === 0) && (
              <RunList title="Latest runs" runs={workflow.runs.nodes} />
            )}
            {workflow.followedFrom.map((source) => (
              <RunList
                key={source.id}
                title={`Runs of ${source.name}, which sends its rows here`}
                runs={source.runs.nodes}
              />
            ))}
            <UrlList id={id} urls={workflow.urls} count={workflow.urlCount} />
          </Screen>
        ) : (
          <Empty title="There is no such workflow" />
        )
      }
    </Loaded>
  );
}

interface ControlsProps {
  workflow: api.WorkflowSettingsFragment;
  /** The id of the run that is under way. */
  openRun: string | undefined;
}

function Controls({ workflow, openRun }: ControlsProps): ReactNode {
  const { id, name, schedule, isPaused, follow, crawl } = workflow;
  const pageType = crawl?.pageTypes?.[0] ?? workflow.pageType;
  const [canRead, canWrite, canSubmit] = [useCan("JOBS_READ"), useCan("WORKFLOWS_WRITE"), useCan("JOBS_SUBMIT")];
  const navigate = useNavigate();
  const input = { id };
  return (
    <>
      {canRead && (
        <Link className="button" to={pathWith("/data", { workflowId: id, pageType })}>
          Its data
        </Link>
      )}
      {canRead && canWrite && (
        <Link className="button" to={pathWith("/alerts", { workflowId: id, pageType })}>
          New alert
        </Link>
      )}
      {canRead && (
        <Link className="button" to={pathWith("/results", { workflowId: id })}>
          Results
        </Link>
      )}
      {canRead && follow?.workflow && (
        <Link className="button" to={pathWith("/results", { workflowId: follow.workflow.id })}>
          Results of {follow.workflow.name}
        </Link>
      )}
      {canWrite &&
        (schedule || isPaused) &&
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
      {canSubmit && openRun && (
        <ActionButton
          operation={api.StopRunDocument}
          input={{ id: openRun }}
          question="Cancel this run's unfinished jobs? Its results so far stay."
        >
          Stop the run
        </ActionButton>
      )}
      {canSubmit && !openRun && (
        <ActionButton operation={api.RunWorkflowDocument} input={input} className="primary">
          Run now
        </ActionButton>
      )}
    </>
  );
}
