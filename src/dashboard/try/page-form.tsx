import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router";
import type { PageInput, PageType } from "../../sdk/index.ts";
import { mutate, useWork } from "../api/requests.ts";
import { SubmitDocument } from "../generated/graphql.ts";
import { pathWith } from "../parts/address.ts";
import { Field, Form, PageTypeOptions } from "../parts/form.tsx";
import { Problem } from "../parts/states.tsx";

/** As bytes, so that the server reads the charset that the page declares. */
function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

/** Links and currencies depend on the address, so a saved page is taken at its word for it. */
async function addressOf(file: File): Promise<string> {
  // Even an inert document is held to the Content-Security-Policy, so it gets only these tags.
  const tags = (await file.text()).match(/<link\b[^<>]*>/gi)?.join("") ?? "";
  const link = new DOMParser().parseFromString(tags, "text/html").querySelector("[rel=canonical][href^=http]");
  return link?.getAttribute("href") ?? `https://uploads.example/${encodeURIComponent(file.name)}`;
}

async function pageOf(address: string, file: File | undefined): Promise<PageInput> {
  const url = /^[a-z][a-z\d+.-]*:\/\//i.test(address) ? address : `https://${address}`;
  if (!file) return { url };
  return { url: address ? url : await addressOf(file), htmlBase64: await base64Of(file) };
}

export function PageForm(): ReactNode {
  const navigate = useNavigate();
  const chooser = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [isOver, setOver] = useState(false);
  const submit = useWork(async (client, { url, pageType }: { url: string; pageType: PageType }) => {
    const { jobs } = await mutate(client, SubmitDocument, {
      pages: [await pageOf(url, file)],
      extractor: { pageType },
    });
    await navigate(pathWith("/try", { job: jobs[0]?.id }));
  });

  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") setFile(event.dataTransfer.files[0]);
  }

  return (
    <Form
      className="panel padded stack"
      aria-label="Page to extract"
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
      onSubmit={(text) => submit.mutate({ url: text("url"), pageType: text("pageType") as PageType })}
    >
      <div className="controls">
        <Field label={file ? "URL that the file came from (optional)" : "URL"} grows>
          <input name="url" inputMode="url" placeholder="https://shop.example/copper-kettle" required={!file} />
        </Field>
        <Field label="Page type">
          <select name="pageType" defaultValue="PRODUCT">
            <PageTypeOptions />
          </select>
        </Field>
        <button type="submit" className="primary" disabled={submit.isPending}>
          Extract
        </button>
      </div>
      <div className={isOver ? "drop over" : "drop"}>
        {file ? <strong>{file.name}</strong> : "Or drop a saved HTML file here."}
        <button type="button" onClick={() => (file ? setFile(undefined) : chooser.current?.click())}>
          {file ? "Remove" : "Choose a file"}
        </button>
        <input
          ref={chooser}
          key={file?.name}
          type="file"
          hidden
          onChange={({ target }) => setFile(target.files?.[0])}
        />
      </div>
      <Problem error={submit.error} />
    </Form>
  );
}
