import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { RequestError } from "../../sdk/index.ts";
import { pageTypeOf } from "../offline/options.ts";
import { connect, workflowNamed } from "../remote/connection.ts";

export interface ExportOptions {
  format: string;
  domain?: string;
  type?: string;
  workflow?: string;
  run?: string;
  since?: string;
  until?: string;
  latest?: boolean;
}

export async function exportFile({ type, workflow, run, latest, ...plain }: ExportOptions): Promise<void> {
  const connection = connect();
  const wanted = {
    ...plain,
    pageType: pageTypeOf({ type }),
    workflowId: workflow && (await workflowNamed(connection, workflow)),
    runId: run,
    latestPerUrl: latest,
  };
  const url = new URL("export", connection.url);
  for (const [name, value] of Object.entries(wanted))
    if (value !== undefined) url.searchParams.set(name, String(value));

  const response = await fetch(url, { headers: { authorization: `Bearer ${connection.key}` } }).catch(() => {
    throw new Error(`Selvage cannot be reached at ${url.origin}. Start it, or set SELVAGE_URL.`);
  });
  if (!response.ok || !response.body) throw new RequestError(((await response.json()) as RequestError).errors);
  await pipeline(Readable.fromWeb(response.body as ReadableStream), process.stdout);
}
