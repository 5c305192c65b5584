import type { ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Context } from "../../graphql/context.ts";
import { localId } from "../../graphql/global-ids.ts";
import { exportResults } from "../../services/results/export.ts";
import { EXPORT_FORMATS, type ExportFile, exportItems } from "../../services/results/exports/item-export.ts";
import { openLink } from "../../services/results/exports/saved-exports.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import type { Platform } from "../../services/runtime/platform.ts";

const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "must be a date, or a time with its zone")
  .transform((text) => new Date(text));
const idOf = (type: string): z.ZodType<string, string> => z.string().transform((id) => localId(type, id));

const parameters = z
  .strictObject({
    format: z.enum(["jsonl", "csv"]),
    records: z.string().min(1).max(64),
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

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue('must be JSON, such as {"price":{"lt":20}}');
    return z.NEVER;
  }
});

const itemParameters = z
  .strictObject({
    type: z.string(),
    format: z.enum(EXPORT_FORMATS),
    where: json,
    orderBy: z.string(),
    direction: z
      .string()
      .toUpperCase()
      .pipe(z.enum(["ASC", "DESC"])),
    columns: z.string().transform((names) => names.split(",").map((name) => name.trim())),
    history: z.stringbool(),
    since: time,
    until: time,
  })
  .partial();

const MEDIA_TYPES = {
  jsonl: "application/x-ndjson; charset=utf-8",
  csv: "text/csv; charset=utf-8",
  parquet: "application/vnd.apache.parquet",
};

/** A reader that takes nothing for this long is cut off. */
const STALLED_MS = 10 * 60_000;

function parsed<Parameters>(schema: z.ZodType<Parameters>, url: URL): Parameters {
  const { data, error } = schema.safeParse(Object.fromEntries(url.searchParams));
  if (!error) return data;
  throw new Refusal("INVALID_INPUT", error.issues.map(({ path, message }) => [...path, message].join(": ")).join("\n"));
}

/** A fault half-way breaks the connection, so a cut file never passes for whole. */
async function send({ name, format, content }: ExportFile, response: ServerResponse): Promise<void> {
  response.setTimeout(STALLED_MS).writeHead(200, {
    "content-type": MEDIA_TYPES[format],
    "content-disposition": `attachment; filename="${name}.${format}"`,
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  });
  if (response.req.method === "HEAD") return void response.end();
  await pipeline(content, response).catch((fault: NodeJS.ErrnoException) => {
    if (fault.code !== "ERR_STREAM_PREMATURE_CLOSE") throw fault;
  });
}

/** Results by filter, as a file. */
export async function serveDownload(
  { platform, caller, specs }: Context,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  const reader = caller();
  const { format = "jsonl", records, ...filter } = parsed(parameters, url);
  if (filter.pageType && !specs.has(filter.pageType))
    throw new Refusal("INVALID_INPUT", `pageType: must be one of ${[...specs.keys()].join(", ")}`);
  await send(
    { name: "results", format, content: await exportResults(platform, reader, filter, { format, records }) },
    response,
  );
}

export async function serveItems({ platform, caller }: Context, response: ServerResponse, url: URL): Promise<void> {
  const reader = caller();
  const { type = "Product", format = "jsonl", orderBy: field, direction, ...rest } = parsed(itemParameters, url);
  const orderBy = field === undefined ? undefined : { field, direction };
  await send(await exportItems(platform, reader, { type, format, orderBy, ...rest }), response);
}

/** The link is its own key. */
export async function serveSavedExport(platform: Platform, response: ServerResponse, url: URL): Promise<void> {
  const file = await openLink(platform, url.pathname);
  if (file) return send(file, response);
  response.writeHead(404, { "content-type": "text/plain" }).end("This link is unknown, or has been revoked.\n");
}
