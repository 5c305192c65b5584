import type { JobWithPage } from "../../../db/jobs.ts";
import type { StoredPage } from "../../../db/pages.ts";
import { findReadings, type SavedReading } from "../../../db/readings.ts";
import type { SchemaVersion } from "../../../db/schemas.ts";
import { onSameSite, type Site } from "../../../db/sites.ts";
import type { JobStep } from "../../../db/workflow-tables.ts";
import type { Reading, ReadRequest } from "../../runtime/engine-work/reading.ts";
import type { Upload } from "../../runtime/page-input.ts";
import { loadPages } from "../../runtime/page-store/pages.ts";
import type { Platform } from "../../runtime/platform.ts";
import { hasFreshPage, takeFreshPage } from "../fresh-pages.ts";
import { timed } from "../steps.ts";
import { loadReadRequests } from "./read-requests.ts";
import { digestOfInput, packReading, unpackReading } from "./saved-readings.ts";
import type { ReadSettings, SettingsFor } from "./settings.ts";

export type Read = Reading &
  ReadSettings & {
    /** With the type that was found, where it was not named. */
    job: JobWithPage;
    /** The versions that were in force, private before shared. */
    schemas: SchemaVersion[];
    steps: JobStep[];
    /** Missing where a saved reading was used, or none was made. */
    toSave?: SavedReading | undefined;
  };

export interface PendingRead {
  job: JobWithPage;
  /** Call these in their order. A page that breaks the engine fails alone. */
  read(): Promise<Read>;
}

type Outcome = Reading & Pick<Read, "toSave">;

interface Input extends Omit<SavedReading, "packed"> {
  job: JobWithPage;
  request: ReadRequest;
}

/** Few, so that little is held in memory, or loaded in vain by a turn that runs out of time. */
const PAGES_PER_LOAD = 8;

function failure(message: string): Outcome {
  return { failure: { code: "INTERNAL_ERROR", message } };
}

/** Reads with the schemas in force. A page that was last read from the very same input is neither loaded nor parsed. */
export async function prepareReads(
  platform: Platform,
  organizationId: string,
  jobs: readonly JobWithPage[],
  settingsFor: SettingsFor,
): Promise<PendingRead[]> {
  const { db, engine, log } = platform;
  const { inForce, requestFor } = await loadReadRequests(db, organizationId, jobs, settingsFor);
  const inputs = jobs.map((job): Input => {
    const request = requestFor(job);
    return { job, request, pageId: job.pageId, inputDigest: digestOfInput(engine, job.pageId, request) };
  });
  const saved = new Map((await findReadings(db, inputs)).map(({ inputDigest, packed }) => [inputDigest, packed]));
  const unread = inputs.flatMap(({ pageId, inputDigest }) => (saved.has(inputDigest) ? [] : pageId));
  let loaded = new Map<string, StoredPage>();

  async function pageOf({ pageId }: Input): Promise<StoredPage | Upload | undefined> {
    const inMemory = takeFreshPage(pageId) ?? loaded.get(pageId);
    if (inMemory) return inMemory;
    const next = unread.slice(unread.indexOf(pageId)).filter((id) => !hasFreshPage(id));
    loaded = await loadPages(platform, next.slice(0, PAGES_PER_LOAD));
    return loaded.get(pageId);
  }

  async function read(input: Input): Promise<Read> {
    const packed = saved.get(input.inputDigest);
    const page = packed ? undefined : await pageOf(input);
    const steps: JobStep[] = [];
    const outcome = await timed(
      steps,
      "EXTRACT",
      async (): Promise<Outcome> => (packed ? unpackReading(packed) : readAnew(platform, input, page)),
    ).catch((error: unknown) => {
      log.error({ err: error, jobId: input.job.id }, "The engine failed on a page");
      return failure("Reading this page failed, or took too much time or memory. The server's log has the cause.");
    });
    const job = { ...input.job, ...outcome.detected };
    return { job, schemas: inForce.filter((one) => onSameSite(one, job)), ...settingsFor(job), steps, ...outcome };
  }
  return inputs.map((input) => ({ job: input.job, read: () => read(input) }));
}

async function readAnew({ engine }: Platform, input: Input, page: StoredPage | Upload | undefined): Promise<Outcome> {
  const { request, pageId, inputDigest } = input;
  const { choice, types } = request;
  if (!page) return failure("The page store has lost this page. Submit it again.");
  if (choice.by === "name" && choice.pageType && !types[choice.pageType])
    return failure(`The page type ${choice.pageType} has been deleted.`);
  const reading = await engine.run("read", { ...request, page }, "body" in page ? page.body : undefined);
  return { ...reading, toSave: { pageId, inputDigest, packed: packReading(reading) } };
}

/** The jobs whose type these readings found. */
export function detectedIn(reads: readonly Read[]): JobWithPage[] {
  return reads.filter(({ detected }) => detected).map(({ job }) => job);
}

/** Whether what is in force has changed since the page was read. */
export function isStale({ job, schemas }: Read, sites: readonly Site[]): boolean {
  return sites.some((site) => {
    const used = schemas.find(({ siteId }) => siteId === site.id);
    return onSameSite(site, job) && (used ? used.edits !== site.edits : site.schemaId !== null);
  });
}
