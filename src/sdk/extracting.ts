import { JobError, SelvageError } from "./errors.ts";
import { JobDocument, type JobFieldsFragment, PageTypeSelectionDocument } from "./generated/graphql.ts";
import type { PageInput, PageType } from "./generated/schema.ts";
import type { TypeDefinition } from "./page-types.ts";
import { pause, retrying } from "./retrying.ts";
import { submitInChunks } from "./submitting.ts";
import { type Operation, payloadOf, type Transport } from "./transport.ts";

export interface ExtractInput extends PageInput {
  pageType?: PageType | TypeDefinition;
  minConfidence?: number;
  workflowId?: string;
}

const WAIT_SECONDS = 60;

/** HolidayHome is CUSTOM_HOLIDAY_HOME, as on the server. */
export function pageTypeOf(type: PageType | TypeDefinition): PageType {
  if (typeof type === "string") return type;
  const words = type.name.split(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/);
  return `CUSTOM_${words.join("_").toUpperCase()}`;
}

/** Submits one page, waits for its job, and gives its data with the result and the job's id. */
export async function extractPage(transport: Transport, input: ExtractInput, signal?: AbortSignal): Promise<object> {
  const { pageType: type, minConfidence, workflowId, ...page } = input;
  const pageType = type && pageTypeOf(type);
  const ask = <Data>(operation: Operation<Data, never>, variables: object): Promise<Data> =>
    retrying(() => transport.send(payloadOf(operation, variables), signal), signal) as Promise<Data>;

  const extractor = workflowId === undefined || minConfidence !== undefined ? { pageType, minConfidence } : undefined;
  const options = { extractor, workflowId, waitSeconds: WAIT_SECONDS, signal };
  let job: JobFieldsFragment | null | undefined = (await submitInChunks(transport, [page], options))[0];
  while (job?.retryAfterSeconds) {
    await pause(job.retryAfterSeconds * 1000, signal);
    job = (await ask(JobDocument, { id: job.id })).job;
  }
  if (!job) throw deleted();
  const { result, id: jobId } = job;
  if (!result && job.status === "COMPLETED") throw new SelvageError("NO_EXTRACTOR", "The workflow only stores pages.");
  if (!result) throw new JobError(job);
  if (pageType && pageType !== "AUTO" && pageType !== result.pageType)
    throw new SelvageError("OTHER_PAGE_TYPE", `The workflow read the page as ${result.pageType}, not as ${pageType}.`);
  if (!result.pageType.startsWith("CUSTOM_")) return { ...result.data, result, jobId };

  // The SDK's own fragment cannot know these fields.
  const [template] = (await ask(PageTypeSelectionDocument, { pageType: result.pageType })).pageTypes;
  const query = `query($id: ID!) { node(id: $id) { ... on Result { data { __typename ${template?.selection} } } } }`;
  const { node } = await ask<{ node: { data: object } | null }>(query, { id: result.id });
  if (!node) throw deleted();
  return { ...node.data, result: { ...result, data: node.data }, jobId };
}

function deleted(): SelvageError {
  return new SelvageError("NOT_FOUND", "The job was deleted before it could be read.");
}
