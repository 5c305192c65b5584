import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import {
  AddWorkflowUrlsDocument,
  RunWorkflowDocument,
  SubmitJobsDocument,
  type UserErrorFieldsFragment,
} from "../../sdk/index.ts";
import { pageTypeOf } from "../offline/options.ts";
import { printable } from "../offline/table.ts";
import { readUrlList, type UrlList } from "../offline/url-list.ts";
import { connect, workflowNamed } from "../remote/connection.ts";

export interface SubmitOptions {
  workflow?: string;
  run?: boolean;
  type?: string;
  column?: string;
}

type Send = (
  pages: { url: string; reference?: string }[],
) => Promise<{ count: number; errors: UserErrorFieldsFragment[] }>;

const BATCH = 1000;

/** Adds a file's URLs to a workflow, or submits them once. Bad lines are named and set the exit code; the rest go in. */
export async function submitList(file: string, options: SubmitOptions): Promise<void> {
  if (options.workflow ? options.type : options.run)
    throw new Error("--run goes with --workflow, and --type without it.");
  const extractor = { pageType: pageTypeOf(options) ?? "PRODUCT" };
  const list = readUrlList(await (file === "-" ? buffer(process.stdin) : readFile(file)), options);
  const complain = (line: number, message: string): void => {
    console.error(printable(`selvage: ${file} line ${line}: ${message}`));
    process.exitCode = 1;
  };
  for (const { line, message } of list.badLines) complain(line, message);
  if (list.pages.length === 0) throw new Error(`${file} has no URL.`);

  const connection = connect();
  const { client } = connection;
  const id = options.workflow && (await workflowNamed(connection, options.workflow));
  const send: Send = async (pages) => {
    if (id) return (await client.request(AddWorkflowUrlsDocument, { input: { id, pages } })).addWorkflowUrls;
    const { jobs, errors } = (await client.request(SubmitJobsDocument, { input: { pages, extractor } })).submitJobs;
    return { count: jobs.length, errors };
  };

  let count = 0;
  for (let at = 0; at < list.pages.length; at += BATCH)
    count += await sendGood(list.pages.slice(at, at + BATCH), send, complain);
  const repeats = list.repeats > 0 ? ` Repeated lines: ${list.repeats}.` : "";
  console.log(
    id
      ? `URLs added to ${options.workflow}: ${count} of ${list.pages.length}.${repeats}`
      : `Jobs submitted: ${count}.${repeats}`,
  );

  if (!id || !options.run) return;
  const { run, errors } = (await client.request(RunWorkflowDocument, { input: { id } })).runWorkflow;
  if (!run) throw new Error(errors[0]?.message);
  console.log(`Run ${run.id} has started, with ${run.totals.jobs} jobs.`);
}

/** The server takes a batch whole or not at all, so one that it refuses is sent again without the lines that it named. */
async function sendGood(
  lines: UrlList["pages"],
  send: Send,
  complain: (line: number, message: string) => void,
): Promise<number> {
  if (lines.length === 0) return 0;
  const { count, errors } = await send(lines.map(({ url, reference }) => ({ url, reference })));
  const refused = errors.map(({ path, message }) => {
    const page = lines[Number(path[1])];
    if (!page) throw new Error(message);
    complain(page.line, message);
    return page;
  });
  return refused.length > 0
    ? sendGood(
        lines.filter((line) => !refused.includes(line)),
        send,
        complain,
      )
    : count;
}
