import { type SendUrls, sendUrlList } from "../../sdk/files/url-batches.ts";
import { readUrlList } from "../../sdk/files/url-list.ts";
import { AddWorkflowUrlsDocument, RunWorkflowDocument, SubmitJobsDocument } from "../../sdk/index.ts";
import { connect, pageTypeNamed, workflowNamed } from "../remote/connection.ts";
import { type EndedJob, failuresOfJobs, failuresOfRun } from "../remote/waiting.ts";
import { readWhole } from "../terminal/files.ts";
import { complain } from "../terminal/messages.ts";

export interface SubmitOptions {
  workflow?: string;
  run?: boolean;
  wait?: boolean;
  type?: string;
  minConfidence?: number;
  column?: string;
}

/** Adds a file's URLs to a workflow, or submits them once. Bad lines are named and set the exit code; the rest go in. */
export async function submitList(file: string, options: SubmitOptions): Promise<void> {
  if (options.workflow ? options.type || options.minConfidence !== undefined : options.run)
    throw new Error("--run goes with --workflow, and --type and --min-confidence without it.");
  if (options.wait && options.workflow && !options.run) throw new Error("With --workflow, --wait needs --run.");
  const list = await readWhole(file, (bytes) => readUrlList(bytes, options));
  const refuse = (line: number, message: string): void => complain(`${file} line ${line}`, message);
  for (const { line, message } of list.badLines) refuse(line, message);
  if (list.pages.length === 0) throw new Error(`${file} has no URL.`);

  const client = connect();
  const pageType = await pageTypeNamed(client, options.type ?? "PRODUCT", "AUTO");
  const extractor = { pageType, minConfidence: options.minConfidence };
  const id = options.workflow && (await workflowNamed(client, options.workflow));
  const jobIds: string[] = [];
  const send: SendUrls = async (pages) => {
    if (id) return (await client.request(AddWorkflowUrlsDocument, { input: { id, pages } })).addWorkflowUrls;
    const { jobs, errors } = (await client.request(SubmitJobsDocument, { input: { pages, extractor } })).submitJobs;
    jobIds.push(...jobs.map((job) => job.id));
    return { count: jobs.length, errors };
  };

  const count = await sendUrlList(list, send, refuse);
  const repeats = list.repeats > 0 ? ` Repeated lines: ${list.repeats}.` : "";
  console.log(
    id
      ? `URLs added to ${options.workflow}: ${count} of ${list.pages.length}.${repeats}`
      : `Jobs submitted: ${count}.${repeats}`,
  );

  if (options.wait && !id) await reportEnd(failuresOfJobs(client, jobIds));
  if (!id || !options.run) return;
  const { run, errors } = (await client.request(RunWorkflowDocument, { input: { id } })).runWorkflow;
  if (!run) throw new Error(errors[0]?.message);
  console.log(`Run ${run.id} has started, with ${run.totals.jobs} jobs.`);
  if (options.wait) await reportEnd(failuresOfRun(client, run.id));
}

async function reportEnd(failures: AsyncIterable<EndedJob>): Promise<void> {
  let count = 0;
  for await (const { url, failure } of failures) {
    complain(url, failure?.message ?? "");
    count++;
  }
  console.log(`The jobs have finished. Failed: ${count}.`);
}
