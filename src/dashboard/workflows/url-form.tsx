import { type ReactNode, useState } from "react";
import type { Client } from "../../sdk/index.ts";
import { useWork } from "../api/requests.ts";
import { AddUrlsDocument } from "../generated/graphql.ts";
import { FileButton } from "../parts/file-button.tsx";
import { Field, Form } from "../parts/form.tsx";
import { LeftOut } from "../parts/left-out.tsx";
import { Notice, Problem } from "../parts/states.tsx";
import { counted } from "../parts/words.ts";

interface Added {
  count: number;
  /** Those that the workflow, or an earlier line, already had. */
  repeats: number;
  badLines: { line: number; message: string }[];
}

async function addUrls(client: Client, id: string, source: Blob, column: string): Promise<Added> {
  const [{ readUrlList }, { sendUrlList }] = await Promise.all([
    import("../../sdk/files/url-list.ts"),
    import("../../sdk/files/url-batches.ts"),
  ]);
  const list = readUrlList(new Uint8Array(await source.arrayBuffer()), { column, columnOption: "Column" });
  if (list.pages.length + list.badLines.length === 0) throw new Error("There is no URL in this.");
  const refused: Added["badLines"] = [];
  const count = await sendUrlList(
    list,
    async (pages) => (await client.request(AddUrlsDocument, { input: { id, pages } })).addWorkflowUrls,
    (line, message) => refused.push({ line, message }),
  );
  const repeats = list.repeats + list.pages.length - refused.length - count;
  return { count, repeats, badLines: [...list.badLines, ...refused].sort((a, b) => a.line - b.line) };
}

/** Pasted text and a chosen file are read as `selvage submit` reads a file. With a bad line, they stay to be put right. */
export function UrlForm({ id }: { id: string }): ReactNode {
  const [{ text, file }, setSource] = useState<{ text: string; file?: File }>({ text: "" });
  const add = useWork(async (client, column: string) => {
    const added = await addUrls(client, id, file ?? new Blob([text]), column);
    if (added.badLines.length === 0) setSource((now) => (now.text === text && now.file === file ? { text: "" } : now));
    return added;
  });
  return (
    <Form className="padded stack" onSubmit={(value) => add.mutate(value("column"))}>
      <Field label="URLs to add: one a line, or rows from a spreadsheet">
        <textarea
          className="code"
          rows={2}
          required={!file}
          value={text}
          onChange={({ target }) => setSource({ text: target.value })}
        />
      </Field>
      <div className="controls">
        <Field label="Column (optional)">
          <input name="column" placeholder="A heading or a number" />
        </Field>
        <FileButton onFile={(chosen) => setSource({ text: "", file: chosen })}>
          {file?.name ?? "Choose a file"}
        </FileButton>
        <button type="submit" disabled={add.isPending}>
          Add
        </button>
      </div>
      <Problem error={add.error} />
      {add.data && (
        <>
          <Notice tone={add.data.badLines.length > 0 ? "warn" : "good"}>
            Added: {add.data.count.toLocaleString()}.{" "}
            {add.data.repeats > 0 && `${counted(add.data.repeats, "line was", "lines were")} already in the list.`}
          </Notice>
          <LeftOut reasons={add.data.badLines.map(({ line, message }) => `Line ${line}: ${message}`)} />
        </>
      )}
    </Form>
  );
}
