import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Context } from "../../graphql/context.ts";
import { localId } from "../../graphql/global-ids.ts";
import { exportResults } from "../../services/results/export.ts";
import { Refusal } from "../../services/runtime/errors.ts";

const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "must be a date, or a time with its zone")
  .transform((text) => new Date(text));
const idOf = (type: string): z.ZodType<string, string> => z.string().transform((id) => localId(type, id));

const parameters = z
  .strictObject({
    format: z.enum(["jsonl", "csv"]),
    domain: z.string(),
    pageType: z.string().transform((name) => name.toUpperCase() as PageType),
    url: z.string(),
    since: time,
    until: time,
    latestPerUrl: z.stringbool(),
    workflowId: idOf("Workflow"),
    runId: idOf("WorkflowRun"),
  })
  .partial();

const MEDIA_TYPES = { jsonl: "application/x-ndjson", csv: "text/csv" };

/** Results by filter, as a file. A fault half-way breaks the connection, so a cut file never passes for whole. */
export async function serveDownload(
  { platform, caller, specs }: Context,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const reader = caller();
  const { data, error } = parameters.safeParse(Object.fromEntries(url.searchParams));
  if (error)
    throw new Refusal(
      "INVALID_INPUT",
      error.issues.map(({ path, message }) => [...path, message].join(": ")).join("\n"),
    );
  const { format = "jsonl", ...filter } = data;
  if (filter.pageType && !specs.has(filter.pageType))
    throw new Refusal("INVALID_INPUT", `pageType: must be one of ${[...specs.keys()].join(", ")}`);
  const file = await exportResults(platform, reader, filter, format);
  response.writeHead(200, {
    "content-type": `${MEDIA_TYPES[format]}; charset=utf-8`,
    "content-disposition": `attachment; filename="results.${format}"`,
    "cache-control": "no-store",
  });
  await pipeline(file, response).catch((fault: NodeJS.ErrnoException) => {
    if (fault.code !== "ERR_STREAM_PREMATURE_CLOSE") throw fault;
  });
}
