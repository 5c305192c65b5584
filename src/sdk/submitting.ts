import { InputError } from "./errors.ts";
import { type JobFieldsFragment, SubmitJobsDocument, type SubmitJobsMutation } from "./generated/graphql.ts";
import type { PageInput, SubmitJobsInput } from "./generated/schema.ts";
import { retrying } from "./retrying.ts";
import { payloadOf, type Transport } from "./transport.ts";

export interface SubmitOptions extends Omit<SubmitJobsInput, "pages"> {
  signal?: AbortSignal;
}

/** Well under the API's limits. A character takes three bytes at most. */
const CHUNK = { pages: 500, characters: 12_000_000 };

function* chunksOf(pages: Iterable<PageInput | string>): Generator<PageInput[]> {
  let chunk: PageInput[] = [];
  let characters = 0;
  for (const given of pages) {
    const page = typeof given === "string" ? { url: given } : given;
    const size = (page.html ?? page.htmlBase64 ?? "").length;
    if (chunk.length === CHUNK.pages || (chunk.length > 0 && characters + size > CHUNK.characters)) {
      yield chunk;
      [chunk, characters] = [[], 0];
    }
    chunk.push(page);
    characters += size;
  }
  if (chunk.length > 0) yield chunk;
}

/** crypto.randomUUID is missing from pages that are served over plain http. */
function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Each chunk has an idempotency key of its own, so one whose reply was lost is sent again without making more jobs. */
export async function submitInChunks(
  transport: Transport,
  pages: Iterable<PageInput | string>,
  options: SubmitOptions,
): Promise<JobFieldsFragment[]> {
  const { signal, idempotencyKey, ...shared } = options;
  const key = idempotencyKey ?? randomKey();
  const jobs: JobFieldsFragment[] = [];
  for (const chunk of chunksOf(pages)) {
    const input = { ...shared, pages: chunk, idempotencyKey: `${key}:${jobs.length}` };
    const { submitJobs } = (await retrying(
      () => transport.send(payloadOf(SubmitJobsDocument, { input }), signal),
      signal,
    )) as SubmitJobsMutation;
    const errors = submitJobs.errors.map((error) => ({
      ...error,
      path: error.path.map((part, index) =>
        index === 1 && error.path[0] === "pages" ? String(Number(part) + jobs.length) : part,
      ),
    }));
    if (errors.length > 0) throw new InputError(errors, jobs);
    jobs.push(...submitJobs.jobs);
  }
  return jobs;
}
