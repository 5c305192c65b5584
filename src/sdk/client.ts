import { JobError, SelvageError } from "./errors.ts";
import * as api from "./generated/graphql.ts";
import type { JobFilter, PageInput, PageType, ResultFilter } from "./generated/schema.ts";
import { pause, retrying } from "./retrying.ts";
import { type SubmitOptions, submitInChunks } from "./submitting.ts";
import { resuming, type SubscribeOptions } from "./subscribing.ts";
import { type Address, createTransport, type Operation, payloadOf } from "./transport.ts";

export interface RequestOptions {
  signal?: AbortSignal;
}

export type ExportFormat = "jsonl" | "csv";

/** Variables may be left out when the operation requires none. */
type Given<Variables, Options> =
  Record<string, never> extends Variables
    ? [variables?: Variables, options?: Options]
    : [variables: Variables, options?: Options];

/** PRODUCT_LIST is ProductList. */
type TypeName<Type extends string> = Type extends `${infer Head}_${infer Tail}`
  ? `${TypeName<Head>}${TypeName<Tail>}`
  : Capitalize<Lowercase<Type>>;

/** For AUTO, that of any type: checking `__typename` tells the compiler which. */
export type PageDataOf<Type extends PageType> = Type extends "AUTO"
  ? api.PageDataFieldsFragment
  : Extract<api.PageDataFieldsFragment, { __typename: TypeName<Type> }>;

/** A page's typed fields, and the result with their evidence, confidence, score and warnings. */
export type Extracted<Type extends PageType> = PageDataOf<Type> & {
  result: api.ResultFieldsFragment;
  jobId: string;
};

interface Connection<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Client {
  /** Fetches or uploads one page and waits for its fields. Throws a `JobError` if the job fails. */
  extract<Type extends PageType = "PRODUCT">(
    page: PageInput & { pageType?: Type; minConfidence?: number },
    options?: RequestOptions,
  ): Promise<Extracted<Type>>;
  /** Submits any number of pages or URLs, and returns their jobs in the same order. */
  submit(pages: Iterable<PageInput | string>, options?: SubmitOptions): Promise<api.JobFieldsFragment[]>;
  jobs(filter?: JobFilter, options?: RequestOptions): AsyncGenerator<api.JobFieldsFragment>;
  results(
    filter?: ResultFilter,
    options?: RequestOptions,
  ): AsyncGenerator<api.ResultsQuery["results"]["nodes"][number]>;
  /** The results as one file, by default JSON Lines. Its `body` is streamed. */
  export(filter?: ResultFilter, options?: RequestOptions & { format?: ExportFormat }): Promise<Response>;
  /** The items of any query with one list at its root that takes `$after`. */
  list<Data extends Record<string, Connection<unknown>>, Variables>(
    operation: Operation<Data, Variables>,
    ...given: Given<Variables, RequestOptions>
  ): AsyncGenerator<Data[keyof Data]["nodes"][number]>;
  request<Data, Variables>(
    operation: Operation<Data, Variables>,
    ...given: Given<Variables, RequestOptions>
  ): Promise<Data>;
  subscribe<Data, Variables>(
    operation: Operation<Data, Variables>,
    ...given: Given<Variables, SubscribeOptions>
  ): AsyncGenerator<Data>;
}

const PAGE_SIZE = 100;
const WAIT_SECONDS = 60;

/** A request that was turned away for its rate was not carried out, so any may be sent again. */
const isRateLimited = (error: unknown): boolean => error instanceof SelvageError && error.code === "RATE_LIMITED";

export function createClient(address: Address): Client {
  const transport = createTransport(address);

  const client: Client = {
    request: (operation, ...[variables, { signal } = {}]) =>
      retrying(() => transport.send(payloadOf(operation, variables), signal), signal, isRateLimited) as Promise<never>,

    subscribe: (operation, ...[variables, options = {}]) =>
      resuming(transport, payloadOf(operation, variables), options) as AsyncGenerator<never>,

    async *list(operation, ...[variables, { signal } = {}]) {
      for (let more = {}; ; ) {
        const payload = payloadOf(operation, { ...variables, ...more });
        const [{ nodes, pageInfo }] = Object.values(
          (await retrying(() => transport.send(payload, signal), signal)) as object,
        ) as [Connection<never>];
        yield* nodes;
        if (!pageInfo.hasNextPage) return;
        more = { after: pageInfo.endCursor };
      }
    },

    jobs: (filter, options) => client.list(api.JobsDocument, { filter, first: PAGE_SIZE }, options),
    results: (filter, options) => client.list(api.ResultsDocument, { filter, first: PAGE_SIZE }, options),
    submit: (pages, options = {}) => submitInChunks(transport, pages, options),

    export(filter, { format, signal } = {}) {
      const given = Object.entries({ ...filter, format }).filter(([, value]) => value !== undefined && value !== null);
      const query = new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]));
      return retrying(() => transport.get(`export?${query}`, signal), signal, isRateLimited);
    },

    async extract({ pageType, minConfidence, ...page }, { signal } = {}) {
      let [job] = await client.submit([page], {
        extractor: { pageType, minConfidence },
        waitSeconds: WAIT_SECONDS,
        signal,
      });
      while (job?.retryAfterSeconds) {
        const { id, retryAfterSeconds } = job;
        await pause(retryAfterSeconds * 1000, signal);
        job = (await retrying(() => client.request(api.JobDocument, { id }, { signal }), signal)).job ?? undefined;
      }
      if (!job) throw new SelvageError("NOT_FOUND", "The job was deleted before it could be read.");
      if (!job.result) throw new JobError(job);
      return { ...job.result.data, result: job.result, jobId: job.id } as Extracted<never>;
    },
  };
  return client;
}
