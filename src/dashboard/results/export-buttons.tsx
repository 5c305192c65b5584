import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { Client, ExportFormat, ResultFilter } from "../../sdk/index.ts";
import { useSession } from "../api/session.ts";
import { Problem } from "../parts/states.tsx";

const FORMATS: ExportFormat[] = ["csv", "jsonl"];

/** A link cannot send the key, so the file is fetched first. */
async function download(client: Client, filter: ResultFilter, format: ExportFormat): Promise<void> {
  const response = await client.export(filter, { format });
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `results.${format}` }).click();
  URL.revokeObjectURL(href);
}

export function ExportButtons({ filter }: { filter: ResultFilter }): ReactNode {
  const { client } = useSession();
  const saving = useMutation({ mutationFn: (format: ExportFormat) => download(client, filter, format) });
  return (
    <>
      <Problem error={saving.error} />
      {FORMATS.map((format) => (
        <button key={format} type="button" disabled={saving.isPending} onClick={() => saving.mutate(format)}>
          Export {format.toUpperCase()}
        </button>
      ))}
    </>
  );
}
