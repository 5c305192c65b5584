import type { ReactNode } from "react";
import { useCan } from "../api/session.ts";
import { RemoveUrlsDocument, type WorkflowQuery } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { Pager } from "../parts/paged-table.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { counted } from "../parts/words.ts";
import { UrlForm } from "./url-form.tsx";

interface UrlListProps {
  id: string;
  urls: NonNullable<WorkflowQuery["workflow"]>["urls"];
  count: number;
}

export function UrlList({ id, urls, count }: UrlListProps): ReactNode {
  const canWrite = useCan("WORKFLOWS_WRITE");
  return (
    <Panel title="URLs" actions={<span className="muted">{counted(count, "URL")}</span>}>
      {canWrite && <UrlForm id={id} />}
      <Table
        label="URLs"
        rows={urls.nodes}
        keyOf={({ url }) => url}
        empty={<Empty title="The list is empty" />}
        columns={[
          {
            head: "URL",
            kind: "main",
            cell: ({ url }) => (
              <span className="clip" title={url}>
                {url}
              </span>
            ),
          },
          { head: "Reference", kind: "minor", cell: ({ reference }) => reference },
          {
            head: "Actions",
            kind: "actions",
            cell: ({ url }) =>
              canWrite && (
                <ActionButton operation={RemoveUrlsDocument} input={{ id, urls: [url] }} className="quiet">
                  Remove
                </ActionButton>
              ),
          },
        ]}
      />
      <Pager pageInfo={urls.pageInfo} />
    </Panel>
  );
}
