import { type CrawlOptions, type CrawlPage, type CrawlRun, pagesOfCrawl, untilCrawled } from "./crawling.ts";
import { InputError, SelvageError } from "./errors.ts";
import { type ExportFormat, type ItemExport, type ItemSelection, itemQueryOf, queryOf } from "./exporting.ts";
import { type ExtractInput, extractPage } from "./extracting.ts";
import * as api from "./generated/graphql.ts";
import type {
  CrawlSiteInput,
  DefinePageTypeInput,
  JobFilter,
  MapSiteInput,
  PageInput,
  PageType,
  ResultFilter,
} from "./generated/schema.ts";
import type { PageDataOf, TypeDefinition } from "./page-types.ts";
import { retrying } from "./retrying.ts";
import { type SubmitOptions, submitInChunks } from "./submitting.ts";
import { resuming, type SubscribeOptions } from "./subscribing.ts";
import { type Address, createTransport, type Operation, payloadOf } from "./transport.ts";

export interface RequestOptions {
  signal?: AbortSignal;
}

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
  /** Crawls a site and waits for the run's end. Its pages are `results({ runId: run.id })`. Throws an `InputError`. */
  crawlSite(input: CrawlSiteInput, options?: CrawlOptions): Promise<CrawlRun>;
  /** Finds a site's URLs without extracting, and waits for the run's end. They are `crawledPages(run.id)`. */
  mapSite(input: MapSiteInput, options?: CrawlOptions): Promise<CrawlRun>;
  /** The URLs of a crawl's run. `all` adds duplicates, failures and those that may not be fetched. */
  crawledPages(runId: string, options?: RequestOptions & { all?: boolean }): AsyncGenerator<CrawlPage>;
  jobs(filter?: JobFilter, options?: RequestOptions): AsyncGenerator<api.JobFieldsFragment>;
  results(
    filter?: ResultFilter,
    options?: RequestOptions,
  ): AsyncGenerator<api.ResultsQuery["results"]["nodes"][number]>;
  /** The results as one file, by default JSON Lines. Its `body` is streamed. `records` names a field whose records each get a line. */
  export(
    filter?: ResultFilter,
    options?: RequestOptions & { format?: ExportFormat; records?: string },
  ): Promise<Response>;
  items(selection?: ItemSelection, options?: RequestOptions): AsyncGenerator<api.ItemFieldsFragment>;
  /** The changes of items, the latest first. */
  itemChanges(
    filter?: Omit<api.ItemChangesQueryVariables, "first" | "after">,
    options?: RequestOptions,
  ): AsyncGenerator<api.ItemChangesQuery["items"]["changes"]["nodes"][number]>;
  /** Items or their history as one file. Its `body` is streamed. */
  exportItems(request?: ItemExport, options?: RequestOptions): Promise<Response>;
  /** The nodes of any query with one list at its root that takes `$after`. */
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

/** The list at the root of a reply, or under `items`. */
function connectionIn(data: object): Connection<never> {
  const [first] = Object.values(data);
  return "pageInfo" in first ? first : connectionIn(first);
}

export function createClient(address: Address): Client {
  const transport = createTransport(address);

  const download = (path: string, signal: AbortSignal | undefined): Promise<Response> =>
    retrying(() => transport.get(path, signal), signal, isRateLimited);

  async function* nodesOf(
    operation: Operation<unknown, never>,
    variables: unknown,
    { signal }: RequestOptions = {},
  ): AsyncGenerator<never> {
    for (let more = {}; ; ) {
      const payload = payloadOf(operation, { ...(variables as object), ...more });
      const { nodes, pageInfo } = connectionIn(
        (await retrying(() => transport.send(payload, signal), signal)) as object,
      );
      yield* nodes;
      if (!pageInfo.hasNextPage) return;
      more = { after: pageInfo.endCursor };
    }
  }

  const client: Client = {
    request: (operation, ...[variables, { signal } = {}]) =>
      retrying(() => transport.send(payloadOf(operation, variables), signal), signal, isRateLimited) as Promise<never>,

    subscribe: (operation, ...[variables, options = {}]) =>
      resuming(transport, payloadOf(operation, variables), options) as AsyncGenerator<never>,

    list: (operation, ...[variables, options]) => nodesOf(operation, variables, options),
    jobs: (filter, options) => client.list(api.JobsDocument, { filter, first: PAGE_SIZE }, options),
    results: (filter, options) => client.list(api.ResultsDocument, { filter, first: PAGE_SIZE }, options),
    submit: (pages, options = {}) => submitInChunks(transport, pages, options),

    items: ({ type = "Product", ...rest } = {}, options = {}) =>
      nodesOf(api.ItemsDocument, { type, ...rest, first: PAGE_SIZE }, options),
    itemChanges: (filter, options) => nodesOf(api.ItemChangesDocument, { ...filter, first: PAGE_SIZE }, options),
    export: (filter, { format, records, signal } = {}) =>
      download(`export?${queryOf({ ...filter, format, records })}`, signal),
    exportItems: (request = {}, { signal } = {}) => download(`export/items?${itemQueryOf(request)}`, signal),

    crawlSite: async (input, options = {}) =>
      untilCrawled(transport, (await client.request(api.CrawlSiteDocument, { input }, options)).crawlSite, options),
    mapSite: async (input, options = {}) =>
      untilCrawled(transport, (await client.request(api.MapSiteDocument, { input }, options)).mapSite, options),
    crawledPages: (runId, options = {}) => pagesOfCrawl(transport, runId, options),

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
