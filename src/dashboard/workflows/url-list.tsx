import type { ReactNode } from "react";
import { useAction } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { AddUrlsDocument, RemoveUrlsDocument, type WorkflowQuery } from "../generated/graphql.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { Field, Form, type TextOf } from "../parts/form.tsx";
import { Pager } from "../parts/paged-table.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Problem } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { counted } from "../parts/words.ts";

interface UrlListProps {
  id: string;
  urls: NonNullable<WorkflowQuery["workflow"]>["urls"];
  count: number;
}

export function UrlList({ id, urls, count }: UrlListProps): ReactNode {
  const canWrite = useCan("WORKFLOWS_WRITE");
  const add = useAction(AddUrlsDocument);
  function addLines(text: TextOf, form: HTMLFormElement): void {
    const lines = text("urls").split(/\s*\n\s*/);
    add.mutate({ id, pages: lines.map((url) => ({ url })) }, { onSuccess: () => form.reset() });
  }
  return (
    <Panel title="URLs" actions={<span className="muted">{counted(count, "URL")}</span>}>
      {canWrite && (
        <Form className="padded stack" onSubmit={addLines}>
          <div className="controls">
            <Field label="URLs to add, one a line" grows>
              <textarea name="urls" className="code" rows={2} required />
            </Field>
            <button type="submit" disabled={add.isPending}>
              Add
            </button>
          </div>
          <Problem error={add.error} />
        </Form>
      )}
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
