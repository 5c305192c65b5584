export {
  type Client,
  createClient,
  type Extracted,
  type RequestOptions,
} from "./client.ts";
export type { CrawlOptions, CrawlPage, CrawlRun } from "./crawling.ts";
export { ConnectionError, InputError, JobError, RequestError, type RequestErrorCode, SelvageError } from "./errors.ts";
export type { ExportFormat, ItemExport, ItemSelection } from "./exporting.ts";
export { pageTypeOf } from "./extracting.ts";
export * from "./generated/graphql.ts";
export type * from "./generated/schema.ts";
export type { FieldDefinition, PageDataOf, TypeDefinition } from "./page-types.ts";
export type { SubmitOptions } from "./submitting.ts";
export type { SubscribeOptions } from "./subscribing.ts";
export type { Address, Operation } from "./transport.ts";
