import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Client } from "../../sdk/index.ts";
import { useSession } from "../api/session.ts";
import { Problem } from "./states.tsx";

interface ExportButtonsProps<Format> {
  /** Of the file, without its ending. */
  name: string;
  formats: Format[];
  request(client: Client, format: Format): Promise<Response>;
}

export function ExportButtons<Format extends string>({
  name,
  formats,
  request,
}: ExportButtonsProps<Format>): ReactNode {
  const { client } = useSession();
  // A link cannot send the key, so the file is fetched first.
  async function download(format: Format): Promise<void> {
    const href = URL.createObjectURL(await (await request(client, format)).blob());
    Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
    URL.revokeObjectURL(href);
  }
  const saving = useMutation({ mutationFn: download });
  return (
    <>
      <Problem error={saving.error} />
      {formats.map((format) => (
        <button key={format} type="button" disabled={saving.isPending} onClick={() => saving.mutate(format)}>
          Export {format === "parquet" ? "Parquet" : format.toUpperCase()}
        </button>
      ))}
    </>
  );
}
