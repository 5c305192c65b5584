import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import type { ExportFormat } from "../../sdk/index.ts";
import { connect, pageTypeNamed, workflowNamed } from "../remote/connection.ts";

export interface ExportOptions {
  format: ExportFormat;
  domain?: string;
  type?: string;
  workflow?: string;
  run?: string;
  since?: string;
  until?: string;
  latest?: boolean;
}

export async function exportFile({ format, type, workflow, run, latest, ...plain }: ExportOptions): Promise<void> {
  const client = connect();
  const filter = {
    ...plain,
    pageType: type === undefined ? undefined : await pageTypeNamed(client, type),
    workflowId: workflow && (await workflowNamed(client, workflow)),
    runId: run,
    latestPerUrl: latest,
  };
  const { body } = await client.export(filter, { format });
  await pipeline(Readable.fromWeb(body as ReadableStream), process.stdout);
}
