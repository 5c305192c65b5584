import type { ReactNode } from "react";
import { Link } from "react-router";
import { PROGRESS_POLL_MS } from "../api/polling.ts";
import { useRead } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { CrawlCountsDocument, type CrawlCountsQuery, type WorkflowRunFragment } from "../generated/graphql.ts";
import { pathWith } from "../parts/address.ts";
import { State } from "../parts/marks.tsx";
import { Facts, Figure, Panel } from "../parts/screen.tsx";
import { Loaded, Notice } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { capitalized, sentence, shortUrl } from "../parts/words.ts";

type Run = Extract<CrawlCountsQuery["node"], { __typename: "WorkflowRun" }>;

const LIMITS: Record<NonNullable<NonNullable<Run["crawl"]>["cutShortBy"]>, string> = {
  CANCELLED: "It was stopped, so pages were left out.",
  MAX_PAGES: "It reached the most pages that it may fetch, so pages were left out.",
  MAX_DEPTH: "Pages that are too many links from the start were left out.",
  MAX_SITEMAPS: "The site has more sitemaps than a run reads, so pages may be missing.",
};

/** What the latest of a workflow's runs has found, as it goes. */
export function CrawlCounts({ workflowId, runs }: { workflowId: string; runs: WorkflowRunFragment[] }): ReactNode {
  const runId = runs.find(({ skippedBecause }) => !skippedBecause)?.id;
  return runId && <RunCounts workflowId={workflowId} runId={runId} />;
}

function RunCounts({ workflowId, runId }: { workflowId: string; runId: string }): ReactNode {
  const query = useRead(
    CrawlCountsDocument,
    { id: runId },
    { poll: ({ node }) => node?.__typename === "WorkflowRun" && !node.finishedAt && PROGRESS_POLL_MS },
  );
  return (
    <Loaded query={query}>
      {({ node }) => node?.__typename === "WorkflowRun" && <Counts workflowId={workflowId} runId={runId} run={node} />}
    </Loaded>
  );
}

function Counts({
  workflowId,
  runId,
  run: { crawl, finishedAt },
}: {
  workflowId: string;
  runId: string;
  run: Run;
}): ReactNode {
  const canRead = useCan("JOBS_READ");
  if (!crawl) return null;
  const linked = (to: string, text: ReactNode): ReactNode => (canRead ? <Link to={to}>{text}</Link> : text);
  const ending = crawl.cutShortBy === "CANCELLED" ? "STOPPED" : "FINISHED";
  const failed = <Figure of={crawl.failed} />;
  return (
    <Panel title="Latest crawl" actions={<State of={finishedAt ? ending : "RUNNING"} />}>
      <div className="figures">
        <Facts
          facts={{
            "URLs found": <Figure of={crawl.found} />,
            Waiting: <Figure of={crawl.waiting} />,
            Extracted: <Figure of={crawl.extracted} />,
            "Not wanted": <Figure of={crawl.notWanted} />,
            Duplicates: <Figure of={crawl.duplicates} />,
            Failed: crawl.failed > 0 ? linked(pathWith("/jobs", { runId, status: "FAILED" }), failed) : failed,
            Skipped: <Figure of={crawl.skipped} />,
          }}
        />
      </div>
      {crawl.cutShortBy && <Notice tone="warn">{LIMITS[crawl.cutShortBy]}</Notice>}
      <div className="halves">
        <Table
          label="extracted pages"
          rows={crawl.byType}
          keyOf={({ pageType }) => pageType}
          columns={[
            {
              head: "Extracted as",
              kind: "main",
              cell: ({ pageType }) => linked(pathWith("/data", { workflowId, pageType }), sentence(pageType)),
            },
            { head: "Pages", kind: "number", cell: ({ count }) => count.toLocaleString() },
          ]}
        />
        <Table
          label="skipped URLs"
          rows={crawl.skips}
          keyOf={({ reason }) => reason}
          columns={[
            {
              head: "Skipped as",
              kind: "main",
              cell: ({ description, example }) => (
                <>
                  {capitalized(description)}
                  <small className="muted">Such as {shortUrl(example)}</small>
                </>
              ),
            },
            { head: "URLs", kind: "number", cell: ({ count }) => count.toLocaleString() },
          ]}
        />
      </div>
    </Panel>
  );
}
