import { type DragEvent, type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Client, PageType } from "../../sdk/index.ts";
import { mutate, useWork } from "../api/requests.ts";
import { type Submitted, uploadFile } from "../api/uploading.ts";
import { SubmitDocument } from "../generated/graphql.ts";
import { pathWith } from "../parts/address.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Field, Form, PageTypeOptions, type TextOf } from "../parts/form.tsx";
import { LeftOut } from "../parts/left-out.tsx";
import { Notice, Problem } from "../parts/states.tsx";
import { counted, withScheme } from "../parts/words.ts";

async function submitPage(client: Client, text: TextOf, file: File | undefined): Promise<Submitted> {
  const pageType = text("pageType") as PageType;
  if (file) return uploadFile(client, file, withScheme(text("origin")), pageType);
  const pages = [{ url: withScheme(text("url")) }];
  const { jobs } = await mutate(client, SubmitDocument, { pages, extractor: { pageType } });
  return { jobIds: jobs.map(({ id }) => id), leftOut: [] };
}

/** It holds a URL or a file, never both: a file stored under a live page's URL would enter that page's history. */
export function PageForm(): ReactNode {
  const navigate = useNavigate();
  const [{ url, file }, setPage] = useState<{ url: string; file?: File | undefined }>({ url: "" });
  const [isOver, setOver] = useState(false);
  const submit = useWork(async (client, text: TextOf) => {
    const submitted = await submitPage(client, text, file);
    const [job] = submitted.jobIds;
    if (job) setPage((page) => (page.file === file ? { url: page.url } : page));
    await navigate(pathWith("/start", { job }));
    return submitted;
  });
  const { jobIds = [], leftOut = [] } = submit.data ?? {};

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") setPage({ url: "", file: event.dataTransfer.files[0] });
  }

  return (
    <Form
      className="panel padded stack page-form"
      aria-label="Page to extract"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
      onSubmit={(text) => submit.mutate(text)}
    >
      <div className="controls">
        <Field label="URL" grows>
          <input
            name="url"
            inputMode="url"
            placeholder="https://shop.example/copper-kettle"
            required={!file}
            value={url}
            onChange={({ target }) => setPage({ url: target.value })}
          />
        </Field>
        <button type="submit" className="primary" disabled={submit.isPending}>
          Extract
        </button>
      </div>
      <div className={isOver ? "drop over" : "drop"}>
        {file ? <strong>{file.name}</strong> : "Or drop a saved HTML, MHTML or WARC file here."}
        <FileButton onFile={(chosen) => setPage({ url: "", file: chosen })}>Choose a file</FileButton>
        {file && (
          <button type="button" onClick={() => setPage({ url: "" })}>
            Remove
          </button>
        )}
        <Field label="Page type">
          <select name="pageType" defaultValue="AUTO">
            <PageTypeOptions withAuto />
          </select>
        </Field>
      </div>
      {file && (
        <Field key={`${file.name} ${file.lastModified}`} label="Address that the file was saved from (optional)">
          <input name="origin" inputMode="url" />
        </Field>
      )}
      <Problem error={submit.error} />
      <LeftOut reasons={leftOut} />
      {jobIds.length > 1 && (
        <Notice tone="good">
          {counted(jobIds.length, "page")} submitted. The first is below. <Link to="/jobs">See them all</Link>
        </Notice>
      )}
    </Form>
  );
}
