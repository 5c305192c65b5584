import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import type { Client } from "../../sdk/index.ts";
import { connect, pageTypeNamed, workflowNamed } from "../remote/connection.ts";
import { type ItemOptions, itemExportOf, saveExport } from "./export-items.ts";

export interface ExportOptions extends ItemOptions {
  type?: string;
  run?: string;
  records?: string;
  latest?: boolean;
}

async function exportResults(client: Client, options: ExportOptions): Promise<Response> {
  const { format, type, workflow, run, latest, records, domain, since, until, ...ofItems } = options;
  if (format === "parquet" || Object.keys(ofItems).length > 0)
    throw new Error("Parquet, --where, --order-by, --columns, --history and --link are for items. Add --items.");
  const filter = {
    domain,
    since,
    until,
    pageType: type === undefined ? undefined : await pageTypeNamed(client, type),
    workflowId: workflow && (await workflowNamed(client, workflow)),
    runId: run,
    latestPerUrl: latest,
  };
  return client.export(filter, { format, records });
}

export async function exportFile(options: ExportOptions): Promise<void> {
  const client = connect();
  const request = options.items && (await itemExportOf(client, options));
  if (request && options.link !== undefined) return console.log(await saveExport(client, options.link, request));
  const { body } = await (request ? client.exportItems(request) : exportResults(client, options));
  await pipeline(Readable.fromWeb(body as ReadableStream), process.stdout);
}
