import { Readable } from "node:stream";
import { findGoneUrls } from "../../db/gone-fetches.ts";
import { getJobs } from "../../db/jobs.ts";
import { findResultShapes, listResults, type ResultFilter } from "../../db/results.ts";
import type { Db } from "../../db/tables.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import { ownerOf } from "../../engine/fields/records.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import { Refusal } from "../runtime/errors.ts";
import { type Specs, specOf, specsOf } from "../runtime/page-types.ts";
import type { Platform } from "../runtime/platform.ts";
import { columnsOf, csvStream, linesOf, pathsIn } from "./export-formats.ts";
import { type ResultFilterInput, resultFilterOf } from "./results.ts";

export type ExportFormat = "jsonl" | "csv";

/** Results are read this many at a time, and no more until the reader has taken them. */
const BATCH = 200;

/** Each job's newest revision, the latest fetch first. With `records`, a line for each record of that field. */
export async function exportResults(
  { db }: Platform,
  caller: Caller,
  input: ResultFilterInput,
  { format, records }: { format: ExportFormat; records?: string },
): Promise<Readable> {
  const organizationId = permitted(caller, "JOBS_READ");
  const given = resultFilterOf(input);
  // What arrives during a long download would otherwise take the place of its URL's latest result, and be missed.
  const filter = { ...given, until: given.until ?? new Date(Date.now() + 1) };
  const specs = await specsOf(db, organizationId);
  const shapes = format === "csv" || records ? await findResultShapes(db, organizationId, filter) : [];
  const pageTypes = [...new Set(shapes.flatMap(({ pageType }) => specs.get(pageType) ?? []))];
  const customFields = shapes.flatMap((shape) => shape.customFields);
  if (records && shapes.length > 0 && (ownerOf(records) || pathsIn(records, pageTypes, customFields).length === 0))
    throw new Refusal("INVALID_INPUT", `records: these results have no field of records called "${records}".`);
  const lines = Readable.from(linesIn(db, organizationId, filter, specs, records));
  if (format === "jsonl") return lines.map((line: Values) => `${JSON.stringify(line)}\n`);
  return lines.compose(csvStream(columnsOf(pageTypes, customFields, records)));
}

async function* linesIn(
  db: Db,
  organizationId: string,
  filter: ResultFilter,
  specs: Specs,
  records?: string,
): AsyncGenerator<Values> {
  let after: string | undefined;
  do {
    const results = await listResults(db, organizationId, filter, { after, limit: BATCH, inverted: false });
    const jobs = await getJobs(
      db,
      organizationId,
      results.map(({ jobId }) => jobId),
    );
    const gone = await findGoneUrls(
      db,
      organizationId,
      results.map(({ url }) => url),
    );
    for (const result of results) {
      const job = jobs.find(({ id }) => id === result.jobId);
      yield* linesOf(
        {
          ...result,
          pageType: specs.get(result.pageType) ?? (await specOf(db, organizationId, result.pageType)),
          values: result.fieldValues,
          runId: job?.workflowRunId ?? null,
          finalUrl: job?.finalUrl ?? null,
          goneAt: gone.find(({ url }) => url === result.url)?.goneAt ?? null,
        },
        records,
      );
    }
    after = results.at(-1)?.fetchId;
  } while (after);
}
