import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { ResultFilter } from "../../sdk/index.ts";
import { useSession } from "../api/session.ts";
import { pathWith } from "../parts/address.ts";
import { Problem } from "../parts/states.tsx";

/** A link cannot send the key, so the file is fetched first. */
async function download(key: string, filter: ResultFilter, format: string): Promise<void> {
  const path = pathWith("/export", { ...(filter as Record<string, string>), format });
  const response = await fetch(path, { headers: { authorization: `Bearer ${key}` } });
  if (!response.ok) throw new Error(await response.text());
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: `results.${format}` }).click();
  URL.revokeObjectURL(href);
}

export function ExportButtons({ filter }: { filter: ResultFilter }): ReactNode {
  const { key } = useSession();
  const saving = useMutation({ mutationFn: (format: string) => download(key, filter, format) });
  return (
    <>
      <Problem error={saving.error} />
      {["csv", "jsonl"].map((format) => (
        <button key={format} type="button" disabled={saving.isPending} onClick={() => saving.mutate(format)}>
          Export {format.toUpperCase()}
        </button>
      ))}
    </>
  );
}
