import type { IncomingMessage, ServerResponse } from "node:http";
import { pipeline } from "node:stream/promises";
import { z } from "zod";
import { PAGE_TYPES } from "../engine/page-types/index.ts";
import { createContext } from "../graphql/context.ts";
import { localId } from "../graphql/global-ids.ts";
import { Refusal } from "../services/errors.ts";
import { exportResults } from "../services/exporting/export.ts";
import type { Platform } from "../services/platform.ts";

const time = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], "must be a date, or a time with its zone")
  .transform((text) => new Date(text));
const idOf = (type: string): z.ZodType<string, string> => z.string().transform((id) => localId(type, id));

const parameters = z
  .strictObject({
    format: z.enum(["jsonl", "csv"]),
    domain: z.string(),
    pageType: z.string().toUpperCase().pipe(z.enum(PAGE_TYPES)),
    url: z.string(),
    since: time,
    until: time,
    latestPerUrl: z.stringbool(),
    workflowId: idOf("Workflow"),
    runId: idOf("WorkflowRun"),
  })
  .partial();

const MEDIA_TYPES = { jsonl: "application/x-ndjson", csv: "text/csv" };
const STATUSES: Partial<Record<Refusal["code"], number>> = { UNAUTHENTICATED: 401, FORBIDDEN: 403 };

/** GET /export: results by filter, as a file. A fault half-way breaks the connection, so a cut file never passes for whole. */
export async function serveDownload(
  platform: Platform,
  request: IncomingMessage,
  response: ServerResponse,
  url: URL,
): Promise<void> {
  try {
    const caller = (await createContext(platform, request.headers.authorization)).caller();
    const { data, error } = parameters.safeParse(Object.fromEntries(url.searchParams));
    if (error)
      throw new Refusal(
        "INVALID_INPUT",
        error.issues.map(({ path, message }) => [...path, message].join(": ")).join("\n"),
      );
    const { format = "jsonl", ...filter } = data;
    const file = await exportResults(platform, caller, filter, format);
    response.writeHead(200, {
      "content-type": `${MEDIA_TYPES[format]}; charset=utf-8`,
      "content-disposition": `attachment; filename="results.${format}"`,
      "cache-control": "no-store",
    });
    await pipeline(file, response);
  } catch (error) {
    if (error instanceof Refusal)
      return void response
        .writeHead(STATUSES[error.code] ?? 400, { "content-type": "text/plain; charset=utf-8" })
        .end(error.message);
    if ((error as NodeJS.ErrnoException).code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  }
}
