import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import type { PageType } from "../../sdk/index.ts";
import { useAction } from "../api/requests.ts";
import { StartCrawlDocument } from "../generated/graphql.ts";
import { useAddress, workflowPath } from "../parts/address.ts";
import { SavingForm } from "../parts/saving-form.tsx";
import { Panel } from "../parts/screen.tsx";
import { ScheduleFields, scheduleIn } from "../workflows/schedule-fields.tsx";
import { CrawlFields, useCrawlReader } from "./crawl-fields.tsx";

export function NewCrawl(): ReactNode {
  const { get } = useAddress();
  const navigate = useNavigate();
  const crawlIn = useCrawlReader();
  const start = useAction(StartCrawlDocument, ({ run }) => run?.workflow && navigate(workflowPath(run.workflow.id)));
  const pageType = get<PageType>("pageType");
  return (
    <Panel title="New crawl">
      <SavingForm
        verb="Start the crawl"
        saving={start}
        onSubmit={(text) => start.mutate({ ...crawlIn(text), schedule: scheduleIn(text) })}
      >
        <CrawlFields of={{ url: get("url") ?? "", pageTypes: pageType ? [pageType] : null }} />
        <ScheduleFields />
      </SavingForm>
    </Panel>
  );
}
