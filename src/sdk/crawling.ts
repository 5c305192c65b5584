import { InputError } from "./errors.ts";
import * as api from "./generated/graphql.ts";
import { pause, retrying } from "./retrying.ts";
import { payloadOf, type Transport } from "./transport.ts";

export type CrawlRun = api.CrawlRunFieldsFragment & { crawl: NonNullable<api.CrawlRunFieldsFragment["crawl"]> };
export type CrawlPage = api.CrawlPageFieldsFragment;

export interface CrawlOptions {
  signal?: AbortSignal;
  /** Called about once a second, and at the end. */
  onProgress?(run: CrawlRun): void;
}

const POLL_MS = { first: 100, most: 1000 };

/** Waits for the run that a mutation has started. An abort leaves it running. */
export async function untilCrawled(
  transport: Transport,
  { run, errors }: api.CrawlSiteMutation["crawlSite"],
  { signal, onProgress }: CrawlOptions,
): Promise<CrawlRun> {
  if (!run) throw new InputError(errors, []);
  for (let waitMs = POLL_MS.first; ; waitMs = Math.min(2 * waitMs, POLL_MS.most)) {
    await pause(waitMs, signal);
    const payload = payloadOf(api.CrawlRunDocument, { id: run.id });
    const { node: current } = (await retrying(() => transport.send(payload, signal), signal)) as { node: CrawlRun };
    onProgress?.(current);
    if (current.finishedAt) return current;
  }
}

export async function* pagesOfCrawl(
  transport: Transport,
  id: string,
  { signal, all }: { signal?: AbortSignal; all?: boolean },
): AsyncGenerator<CrawlPage> {
  for (let after: string | null = null; ; ) {
    const payload = payloadOf(api.CrawlPagesDocument, { id, all, after });
    const { node } = (await retrying(() => transport.send(payload, signal), signal)) as api.CrawlPagesQuery;
    const pages = node?.__typename === "WorkflowRun" ? node.crawl?.pages : undefined;
    yield* pages?.nodes ?? [];
    if (!pages?.pageInfo.hasNextPage) return;
    after = pages.pageInfo.endCursor;
  }
}
