import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { LIVE } from "../api/requests.ts";
import { useCan, useSession } from "../api/session.ts";
import { WorkflowsDocument, type WorkflowsQuery } from "../generated/graphql.ts";
import { Panel, Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { WORKFLOW_COLUMNS } from "../workflows/workflows-screen.tsx";
import { NewCrawl } from "./new-crawl.tsx";

const COLUMNS = WORKFLOW_COLUMNS.filter(({ head }) => head !== "URLs");

export function CrawlsScreen(): ReactNode {
  const { client } = useSession();
  const canStart = useCan("JOBS_SUBMIT", "WORKFLOWS_WRITE");
  const query = useQuery({
    queryKey: [LIVE, "crawls"],
    async queryFn({ signal }) {
      const crawls: WorkflowsQuery["workflows"]["nodes"] = [];
      for await (const workflow of client.list(WorkflowsDocument, {}, { signal }))
        if (workflow.crawl) crawls.push(workflow);
      return crawls;
    },
  });
  return (
    <Screen
      title="Crawls"
      about="Give one URL, and get each page of its site once. A crawl keeps below that URL's path."
    >
      {canStart && <NewCrawl />}
      <Panel title="Your crawls">
        <Loaded query={query}>
          {(crawls) => (
            <Table
              label="crawls"
              rows={crawls}
              keyOf={({ id }) => id}
              columns={COLUMNS}
              empty={<Empty title="No crawls yet" />}
            />
          )}
        </Loaded>
      </Panel>
    </Screen>
  );
}
