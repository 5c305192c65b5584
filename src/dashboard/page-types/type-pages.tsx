import type { ReactNode } from "react";
import { Link } from "react-router";
import type { PageType } from "../../sdk/index.ts";
import { PROGRESS_POLL_MS } from "../api/polling.ts";
import { useAction, useRead, useWork } from "../api/requests.ts";
import { useCan } from "../api/session.ts";
import { uploadFile } from "../api/uploading.ts";
import { PagesOfTypeDocument, SubmitDocument } from "../generated/graphql.ts";
import { jobPath, workbenchPath } from "../parts/address.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Field, Form, type TextOf } from "../parts/form.tsx";
import { LeftOut } from "../parts/left-out.tsx";
import { State } from "../parts/marks.tsx";
import { Panel } from "../parts/screen.tsx";
import { Empty, Loaded, Problem } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import { bareUrl, withScheme } from "../parts/words.ts";

/** The newest pages of a type, each a way into the workbench. */
export function TypePages({ pageType }: { pageType: PageType }): ReactNode {
  const query = useRead(
    PagesOfTypeDocument,
    { pageType },
    { poll: ({ jobs }) => jobs.nodes.some(({ finishedAt }) => !finishedAt) && PROGRESS_POLL_MS },
  );
  const canSubmit = useCan("JOBS_SUBMIT");
  return (
    <Panel title="Pages">
      {canSubmit && <PagesForm pageType={pageType} />}
      <Loaded query={query}>
        {({ jobs }) => (
          <Table
            label="pages"
            rows={jobs.nodes}
            keyOf={({ id }) => id}
            empty={
              <Empty title="No page of this type yet">
                Add two or three of one site, then click the fields in one.
              </Empty>
            }
            columns={[
              {
                head: "Page",
                kind: "main",
                cell: ({ id, url, failure }) => (
                  <>
                    <Link className="clip name" to={jobPath(id)}>
                      {bareUrl(url)}
                    </Link>
                    {failure && <small className="refusal">{failure.message}</small>}
                  </>
                ),
              },
              {
                head: "Actions",
                kind: "actions",
                cell: ({ id, status, domain }) =>
                  status === "COMPLETED" ? (
                    <Link to={workbenchPath({ name: domain.name, pageType }, { job: id })}>Click the fields</Link>
                  ) : (
                    <State of={status} />
                  ),
              },
            ]}
          />
        )}
      </Loaded>
    </Panel>
  );
}

function PagesForm({ pageType }: { pageType: PageType }): ReactNode {
  const submit = useAction(SubmitDocument);
  const upload = useWork((client, file: File) => uploadFile(client, file, "", pageType));
  function add(text: TextOf, form: HTMLFormElement): void {
    const pages = text("urls")
      .split(/\s+/)
      .map((url) => ({ url: withScheme(url) }));
    submit.mutate({ pages, extractor: { pageType } }, { onSuccess: () => form.reset() });
  }
  return (
    <Form className="padded stack" onSubmit={add}>
      <Field label="URLs of such pages, one a line">
        <textarea name="urls" className="code" rows={2} required />
      </Field>
      <div className="row">
        <button type="submit" className="primary" disabled={submit.isPending}>
          Fetch
        </button>
        <FileButton onFile={(file) => upload.mutate(file)}>Upload a saved page</FileButton>
      </div>
      <Problem error={submit.error ?? upload.error} />
      <LeftOut reasons={upload.data?.leftOut ?? []} />
    </Form>
  );
}
