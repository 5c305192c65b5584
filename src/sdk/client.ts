import { InputError, SelvageError } from "./errors.ts";
import { type ExtractInput, extractPage } from "./extracting.ts";
import * as api from "./generated/graphql.ts";
import type { DefinePageTypeInput, JobFilter, PageInput, PageType, ResultFilter } from "./generated/schema.ts";
import type { PageDataOf, TypeDefinition } from "./page-types.ts";
import { retrying } from "./retrying.ts";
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

/** A page's typed fields, and the result with their evidence, confidence, score and warnings. */
export type Extracted<Type extends PageType | TypeDefinition> = Type extends TypeDefinition
  ? Omit<PageDataOf<Type>, keyof Outcome> & Outcome<PageDataOf<Type>>
  : PageDataOf<Type> & Outcome;

interface Outcome<Data = api.PageDataFieldsFragment> {
  result: Omit<api.ResultFieldsFragment, "data"> & { data: Data };
  jobId: string;
}

interface Connection<Item> {
  nodes: Item[];
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
}

export interface Client {
  /** Fetches or uploads one page and waits for its fields. Throws a `JobError` if the job fails. */
  extract<const Type extends PageType | TypeDefinition = "PRODUCT">(
    page: PageInput & { pageType?: Type; minConfidence?: number; workflowId?: undefined },
    options?: RequestOptions,
  ): Promise<Extracted<Type>>;
  /** The same, with a workflow's settings. `pageType` says which type it reads, and throws if it reads another. */
  extract<const Type extends PageType | TypeDefinition = "AUTO" | `CUSTOM_${string}`>(
    page: PageInput & { pageType?: Type; minConfidence?: undefined; workflowId: string },
    options?: RequestOptions,
  ): Promise<Extracted<Type>>;
  /** Creates a page type of your own, or changes the one of that name. Throws an `InputError` if it is refused. */
  definePageType(definition: TypeDefinition, options?: RequestOptions): Promise<api.TemplateFieldsFragment>;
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

    async definePageType(definition, { signal } = {}) {
      const input = definition as DefinePageTypeInput;
      const reply = await retrying(() => client.request(api.DefinePageTypeDocument, { input }, { signal }), signal);
      const { template, errors } = reply.definePageType;
      if (!template) throw new InputError(errors, []);
      return template;
    },

    extract: (page: ExtractInput, { signal }: RequestOptions = {}) =>
      extractPage(transport, page, signal) as Promise<never>,
  };
  return client;
}
