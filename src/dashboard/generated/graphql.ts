/* eslint-disable */
/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
export type AddWorkflowUrlsInput = {
  id: string | number;
  pages: Array<WorkflowUrlInput>;
};

/** Selectors are tried in the order xpaths, css, dataPaths. */
export type AttributeInput = {
  css?: Array<string> | null | undefined;
  dataPaths?: Array<string> | null | undefined;
  name: string;
  /** Limits the attribute to URLs whose path starts with this. The longest prefix wins. */
  pathPrefix?: string | null | undefined;
  /** With no selectors, they hold for whichever source gives a known field. */
  rules?: RulesInput | null | undefined;
  /** In place of selectors: the one source that may give a known field. */
  source?: PinnableSource | null | undefined;
  /** With `within`, the type of one cell. A known name must keep its type. */
  type: ValueType;
  within?: string | null | undefined;
  xpaths?: Array<string> | null | undefined;
};

export type AttributeOrigin =
  | 'DISCOVERED'
  | 'OVERRIDE'
  | 'TAUGHT';

/** In UTC. */
export type BucketSize =
  | 'DAY'
  | 'HOUR'
  /** Kept for seven days. */
  | 'MINUTE';

export type CreateApiKeyInput = {
  /** At the latest when the caller's own key expires. */
  expiresAt?: string | null | undefined;
  name: string;
  /** Added to those of the role. */
  permissions?: Array<Permission> | null | undefined;
  role?: Role | null | undefined;
};

export type CreateWebhookInput = {
  /** Only results in which one of these differs from the URL's last valid value. */
  changedFields?: Array<string>;
  events?: Array<WebhookEvent>;
  url: string;
  /** Only this workflow's jobs, runs and domains. */
  workflowId?: string | number | null | undefined;
};

export type CreateWorkflowInput = {
  credentials?: CredentialsInput | null | undefined;
  /** Without one, its jobs only store the pages and its webhooks get raw HTML. */
  extractor?: WorkflowExtractorInput | null | undefined;
  feeds?: Array<FeedInput> | null | undefined;
  fetch?: FetchInput | null | undefined;
  follow?: FollowInput | null | undefined;
  name: string;
  schedule?: ScheduleInput | null | undefined;
};

/** Headers and cookies. Pages fetched with them teach only your own schemas. */
export type CredentialsInput = {
  cookies?: Array<NameValueInput>;
  /** They are sent to these alone, and never on after a redirect to another host. */
  domains: Array<string>;
  headers?: Array<NameValueInput>;
};

export type DeleteOverrideInput = {
  /** A host name or any URL on it. */
  domain: string;
  pageType?: PageType;
};

export type DeliveryStatus =
  | 'DELIVERED'
  | 'FAILED'
  | 'PENDING';

export type DiscoveryMethod =
  | 'LLM'
  | 'LLM_MULTI_SAMPLE'
  /** Taught from a person's examples. */
  | 'MANUAL'
  /** Derived from the page itself, with no model. */
  | 'REVERSE_ENGINEERED';

export type ExampleInput = {
  jobId: string | number;
  /** Shaped like Result.values. A new name adds a field; null says that the page lacks the field. */
  values: unknown;
};

export type ExtractorInput = {
  pageType?: PageType;
};

/** A sitemap, a sitemap index, or an RSS or Atom feed, read at every run. */
export type FeedInput = {
  /** Leave out URLs that the workflow was handed before, unless they failed. */
  onlyNew?: boolean;
  /** Only URLs that match this, in RE2's syntax. */
  pattern?: string | null | undefined;
  url: string;
};

export type FetchInput = {
  /** Sent as Accept-Language, such as de-DE. */
  language?: string | null | undefined;
  /** One of Query.proxies. */
  proxy?: string | null | undefined;
  /** Run the page's scripts in Chromium first. */
  render?: boolean;
  /** A CSS selector that a rendered page must come to match. */
  waitFor?: string | null | undefined;
};

export type FieldStatus =
  /** Plainly something else, such as a review count in the rating. Counts as empty; the value is null. */
  | 'IMPLAUSIBLE'
  /** Filled, but it breaks its type rule. The value is null. */
  | 'INVALID'
  | 'MISSING'
  | 'VALID';

/** For list pages. The limits hold for each submitted URL, with the pages that follow it. */
export type FollowInput = {
  /** How many pages to read by next_page_url, the first included. */
  maxPages?: number;
  maxUrls?: number;
  /** Leave out URLs that the workflow was handed before, unless they failed. */
  onlyNew?: boolean;
  /** Only URLs that match this, in RE2's syntax. */
  pattern?: string | null | undefined;
  /** The workflow that the rows' URLs are submitted to. */
  workflowId?: string | number | null | undefined;
};

export type HealthState =
  | 'DEGRADED'
  | 'HEALING'
  | 'HEALTHY'
  | 'LEARNING';

export type IdInput = {
  id: string | number;
};

export type JobFailureCode =
  | 'ADDRESS_REFUSED'
  /** A CAPTCHA, an access-denied page or a not-found page served as a success, or a redirect to the home page. */
  | 'BLOCKED_PAGE'
  | 'HTTP_ERROR'
  | 'INTERNAL_ERROR'
  | 'NETWORK_ERROR'
  | 'NOT_A_FEED'
  | 'NOT_HTML'
  | 'RENDER_FAILED'
  | 'ROBOTS_DISALLOWED'
  | 'TOO_LARGE';

export type JobFilter = {
  domain?: string | null | undefined;
  pageType?: PageType | null | undefined;
  runId?: string | number | null | undefined;
  status?: JobStatus | null | undefined;
  workflowId?: string | number | null | undefined;
};

/** Jobs by id, by filter, or those of the ids that pass the filter. */
export type JobSelectionInput = {
  filter?: JobFilter | null | undefined;
  ids?: Array<string | number> | null | undefined;
};

export type JobStatus =
  | 'CANCELLED'
  | 'COMPLETED'
  | 'EXTRACTING'
  | 'FAILED'
  | 'FETCHING'
  | 'QUEUED';

export type JobStepName =
  | 'EXTRACT'
  | 'RENDER'
  | 'REQUEST'
  | 'ROBOTS';

export type NameValueInput = {
  name: string;
  value: string;
};

/** With html or htmlBase64 the page is an upload; without, it is fetched. */
export type PageInput = {
  /** The Content-Type header that came with htmlBase64. */
  contentType?: string | null | undefined;
  html?: string | null | undefined;
  /** The page's bytes, in whatever charset it or contentType declares. */
  htmlBase64?: string | null | undefined;
  /** Any id of the caller's; it comes back on the job, in webhooks and in exports. */
  reference?: string | null | undefined;
  url: string;
};

export type PageType =
  | 'ARTICLE'
  | 'BESTSELLER'
  | 'EVENT'
  | 'JOB_POSTING'
  | 'LINK_LIST'
  | 'LOCAL_BUSINESS'
  | 'PRODUCT'
  | 'PRODUCT_LIST'
  | 'RECIPE'
  | 'SERP';

export type Permission =
  | 'JOBS_READ'
  | 'JOBS_SUBMIT'
  | 'ORG_MANAGE'
  | 'WORKFLOWS_READ'
  | 'WORKFLOWS_WRITE';

export type PinnableSource =
  | 'JSON_LD'
  | 'MICRODATA'
  | 'OPEN_GRAPH'
  | 'PAGE'
  | 'RDFA'
  | 'SCHEMA';

export type ReextractInput = {
  /** A host name or any URL on it. */
  domain: string;
  pageType?: PageType;
  /** Pages fetched or uploaded at or after this time. */
  since?: string | null | undefined;
  /** Pages fetched or uploaded before this time. */
  until?: string | null | undefined;
};

export type RemoveWorkflowUrlsInput = {
  id: string | number;
  urls: Array<string>;
};

export type ResultFilter = {
  domain?: string | null | undefined;
  latestPerUrl?: boolean | null | undefined;
  pageType?: PageType | null | undefined;
  runId?: string | number | null | undefined;
  /** Pages fetched or uploaded at or after this time. */
  since?: string | null | undefined;
  /** Pages fetched or uploaded before this time. */
  until?: string | null | undefined;
  /** The URL that was submitted. */
  url?: string | null | undefined;
  workflowId?: string | number | null | undefined;
};

export type RevokeApiKeyInput = {
  id: string | number;
};

/** A preset of permissions. */
export type Role =
  /** Every permission but ORG_MANAGE. */
  | 'EDITOR'
  /** Every permission. */
  | 'OWNER'
  /** JOBS_READ and WORKFLOWS_READ. */
  | 'VIEWER';

/** What a value must keep to, or each item of a list. One that does not is INVALID. */
export type RulesInput = {
  max?: number | null | undefined;
  maxLength?: number | null | undefined;
  min?: number | null | undefined;
  minLength?: number | null | undefined;
  /** In RE2's syntax. It may match anywhere in the text; anchor it with ^ and $. */
  pattern?: string | null | undefined;
};

export type RunOutcome =
  /** The engine failed; the server's log has the cause. The next try backs off. */
  | 'FAILED'
  /** No selector passed the verifier. The next try backs off. */
  | 'NOTHING_FOUND'
  /** The candidate was dropped, as it gained nothing or lost something. */
  | 'NOT_BETTER'
  /** The candidate measured better than the version in force. */
  | 'PUBLISHED'
  /** The candidate was dropped, as it has a selector of a rolled-back version. */
  | 'ROLLED_BACK_BEFORE'
  /** Meanwhile the version in force changed or was pinned, or the drift ended. */
  | 'SUPERSEDED';

export type RunTrigger =
  /** A heal. */
  | 'DRIFT'
  /** teachSchema. */
  | 'EXAMPLES'
  /** The domain and page type had no schema. */
  | 'FIRST_PAGES'
  /** More pages have arrived than the schema was made from. */
  | 'MORE_PAGES'
  /** pinSchema, of a version that was not in force. */
  | 'PIN'
  /** rollBackSchema. */
  | 'ROLLBACK'
  /** Fields were left missing or disputed, so Claude was asked. */
  | 'UNSETTLED_FIELDS';

export type ScheduleInput = {
  /** Five fields, such as "30 6 * * MON-FRI". */
  cron: string;
  timeZone?: string;
};

export type SchemaScope =
  | 'PRIVATE'
  | 'SHARED';

/** A shared schema's version needs the operator's key. */
export type SchemaVersionInput = {
  id: string | number;
};

export type SelectorLanguage =
  /** `::text` and `::attr(name)` pick the value. */
  | 'CSS'
  /** A path into the page's structured or embedded data, such as NewsArticle.articleSection. */
  | 'DATA_PATH'
  | 'XPATH';

export type SetOverrideInput = {
  attributes: Array<AttributeInput>;
  /** A host name or any URL on it. */
  domain: string;
  pageType?: PageType;
};

export type Source =
  | 'JSON_LD'
  | 'MICRODATA'
  | 'OPEN_GRAPH'
  | 'OVERRIDE'
  /** Read from the visible page without a schema. */
  | 'PAGE'
  | 'RDFA'
  | 'SCHEMA';

export type SubmitJobsInput = {
  /** Without an extractor, here or in a workflow, the jobs only store the pages. */
  extractor?: ExtractorInput | null | undefined;
  /** Per organization. The same key with other input is an error. */
  idempotencyKey?: string | null | undefined;
  pages: Array<PageInput>;
  /** Hold the reply until the jobs finish, for at most this long, and 300 at most. */
  waitSeconds?: number | null | undefined;
  /** In place of an extractor: the jobs take that workflow's settings and webhooks. */
  workflowId?: string | number | null | undefined;
};

export type SuggestSelectorsInput = {
  /** The element that shows the value, as an absolute XPath of positions, such as /*[1]/*[2]/*[5]. */
  element: string;
  field: string;
  jobId: string | number;
  /** Up to 3 more pages of the site, on which the selectors should hold too. */
  otherJobIds?: Array<string | number>;
  pageType?: PageType;
  /** Of a field that the page type lacks. */
  type?: ValueType;
};

export type TeachSchemaInput = {
  /** Jobs of one domain and page type. */
  examples: Array<ExampleInput>;
};

export type Teacher =
  | 'EXAMPLES'
  | 'MEMORY'
  | 'MODEL'
  | 'PAGE_CUES'
  | 'SPARES'
  | 'STRUCTURED_DATA';

export type TestXPathInput = {
  attributes: Array<AttributeInput>;
  /** A host name or any URL on it. */
  domain: string;
  /** By default the organization's latest completed page of that page type, else of the domain. */
  jobId?: string | number | null | undefined;
  pageType?: PageType;
};

/** What is left out stays as it is; null clears. */
export type UpdateWorkflowInput = {
  credentials?: CredentialsInput | null | undefined;
  /** Without one, its jobs only store the pages and its webhooks get raw HTML. */
  extractor?: WorkflowExtractorInput | null | undefined;
  feeds?: Array<FeedInput> | null | undefined;
  fetch?: FetchInput | null | undefined;
  follow?: FollowInput | null | undefined;
  id: string | number;
  name?: string | null | undefined;
  schedule?: ScheduleInput | null | undefined;
};

export type ValueType =
  | 'BOOLEAN'
  | 'DATE'
  | 'NUMBER'
  | 'NUMBER_LIST'
  | 'ROWS'
  | 'TEXT'
  | 'TEXT_LIST'
  | 'URL'
  | 'URL_LIST';

export type WebhookEvent =
  /** A domain's state or drifting fields changed. */
  | 'HEALTH_CHANGED'
  | 'JOB_FAILED'
  /** Results and their corrections; for a job with no extractor, its HTML. */
  | 'RESULT'
  | 'RUN_FINISHED';

export type WorkflowExtractorInput = {
  /** For all its domains. A domain's override of the same name goes first. */
  attributes?: Array<AttributeInput> | null | undefined;
  pageType?: PageType;
};

export type WorkflowUrlInput = {
  reference?: string | null | undefined;
  url: string;
};

export type LetterFragment = { id: string, type: string, status: DeliveryStatus, body: unknown, createdAt: string, nextAttemptAt: string | null, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<{ id: string, url: string, events: Array<WebhookEvent>, changedFields: Array<string>, workflow: { name: string } | null }>, workflows: { nodes: Array<{ id: string, name: string }> } };

export type DeliveriesQueryVariables = Exact<{
  id: string | number;
  status?: DeliveryStatus | null | undefined;
  after?: string | null | undefined;
}>;


export type DeliveriesQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Job' }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction' }
    | { __typename: 'Result' }
    | { __typename: 'Webhook', deliveries: { nodes: Array<{ id: string, type: string, status: DeliveryStatus, body: unknown, createdAt: string, nextAttemptAt: string | null, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
   | null };

export type CreateWebhookMutationVariables = Exact<{
  input: CreateWebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: { secret: string | null, errors: Array<{ message: string }> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: IdInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { errors: Array<{ message: string }> } };

export type RedeliverMutationVariables = Exact<{
  input: IdInput;
}>;


export type RedeliverMutation = { redeliver: { errors: Array<{ message: string }> } };

export type SiteHealthFragment = { state: HealthState, driftingFields: Array<string>, score: { composite: number, completeness: number, validation: number }, reasons: Array<{ message: string }> };

export type ExpressionFragment = { language: SelectorLanguage, expression: string, within: string | null };

export type FieldRuleFragment = { name: string, type: ValueType, origin: AttributeOrigin, pathPrefix: string | null, source: PinnableSource | null, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> };

export type VersionFragment = { id: string, version: number, scope: SchemaScope, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, attributes: Array<{ name: string, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> };

export type LearningRunFragment = { scope: SchemaScope, trigger: RunTrigger, outcome: RunOutcome | null, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, driftingFields: Array<string>, teachers: Array<Teacher>, createdAt: string, finishedAt: string | null, schema: { version: number } | null, changes: Array<{ field: string, before: Array<{ language: SelectorLanguage, expression: string, within: string | null }>, after: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> };

export type BucketFragment = { start: string, results: number, score: { composite: number }, fields: Array<{ field: string, fillRate: number, conflictRate: number }> };

export type SitesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  bucket: BucketSize;
}>;


export type SitesQuery = { sites: { nodes: Array<{ pageType: PageType, domain: { name: string }, health: { state: HealthState, driftingFields: Array<string>, score: { composite: number, completeness: number, validation: number }, reasons: Array<{ message: string }> }, trend: Array<{ score: { composite: number } }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SiteQueryVariables = Exact<{
  name: string;
  pageType: PageType;
}>;


export type SiteQuery = { domain: { name: string, pageTypes: Array<PageType>, health: { state: HealthState, driftingFields: Array<string>, score: { composite: number, completeness: number, validation: number }, reasons: Array<{ message: string }> } | null, hours: Array<{ start: string }>, runs: { nodes: Array<{ scope: SchemaScope, trigger: RunTrigger, outcome: RunOutcome | null, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, driftingFields: Array<string>, teachers: Array<Teacher>, createdAt: string, finishedAt: string | null, schema: { version: number } | null, changes: Array<{ field: string, before: Array<{ language: SelectorLanguage, expression: string, within: string | null }>, after: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> }> } } | null };

export type SiteHistoryQueryVariables = Exact<{
  name: string;
  pageType: PageType;
  bucket: BucketSize;
}>;


export type SiteHistoryQuery = { domain: { history: Array<{ start: string, results: number, score: { composite: number }, fields: Array<{ field: string, fillRate: number, conflictRate: number }> }> } | null };

export type VersionsQueryVariables = Exact<{
  name: string;
  pageType: PageType;
}>;


export type VersionsQuery = { domain: { versions: { nodes: Array<{ id: string, version: number, scope: SchemaScope, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, attributes: Array<{ name: string, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> }> } } | null };

export type PinMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type PinMutation = { pinSchema: { errors: Array<{ message: string }> } };

export type UnpinMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type UnpinMutation = { unpinSchema: { errors: Array<{ message: string }> } };

export type RollBackMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type RollBackMutation = { rollBackSchema: { errors: Array<{ message: string }> } };

export type RevisionFragment = { id: string, revision: number, createdAt: string, values: unknown, qualityScore: { composite: number, completeness: number, validation: number } };

export type FieldEvidenceFragment = { field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> };

export type JobDetailFragment = { id: string, url: string, finalUrl: string | null, reference: string | null, status: JobStatus, pageType: PageType | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, revisions: Array<{ id: string, revision: number, createdAt: string, values: unknown, qualityScore: { composite: number, completeness: number, validation: number } }>, result: { id: string, revision: number, createdAt: string, values: unknown, evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, warnings: Array<{ message: string }>, qualityScore: { composite: number, completeness: number, validation: number } } | null };

export type JobQueryVariables = Exact<{
  id: string | number;
}>;


export type JobQuery = { job: { id: string, url: string, finalUrl: string | null, reference: string | null, status: JobStatus, pageType: PageType | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, revisions: Array<{ id: string, revision: number, createdAt: string, values: unknown, qualityScore: { composite: number, completeness: number, validation: number } }>, result: { id: string, revision: number, createdAt: string, values: unknown, evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, warnings: Array<{ message: string }>, qualityScore: { composite: number, completeness: number, validation: number } } | null } | null };

export type JobsQueryVariables = Exact<{
  filter?: JobFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type JobsQuery = { jobs: { nodes: Array<{ id: string, url: string, status: JobStatus, pageType: PageType | null, createdAt: string, failure: { code: JobFailureCode, message: string } | null, result: { qualityScore: { composite: number } } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ResultsQueryVariables = Exact<{
  filter?: ResultFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultsQuery = { results: { nodes: Array<{ id: string, revision: number, fetchedAt: string, title: unknown, price: unknown, currency: unknown, qualityScore: { composite: number }, warnings: Array<{ message: string }>, job: { id: string, url: string, pageType: PageType | null } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type PriceHistoryQueryVariables = Exact<{
  url: string;
}>;


export type PriceHistoryQuery = { results: { nodes: Array<{ fetchedAt: string, price: unknown, currency: unknown }> } };

export type SubmitMutationVariables = Exact<{
  input: SubmitJobsInput;
}>;


export type SubmitMutation = { submitJobs: { jobs: Array<{ id: string }>, errors: Array<{ message: string }> } };

export type CancelJobsMutationVariables = Exact<{
  input: JobSelectionInput;
}>;


export type CancelJobsMutation = { cancelJobs: { errors: Array<{ message: string }> } };

export type RetryJobsMutationVariables = Exact<{
  input: JobSelectionInput;
}>;


export type RetryJobsMutation = { retryJobs: { errors: Array<{ message: string }> } };

export type KeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type KeysQuery = { apiKeys: { nodes: Array<{ id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type CreateKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type CreateKeyMutation = { createApiKey: { secret: string | null, errors: Array<{ message: string }> } };

export type RevokeKeyMutationVariables = Exact<{
  input: RevokeApiKeyInput;
}>;


export type RevokeKeyMutation = { revokeApiKey: { errors: Array<{ message: string }> } };

export type ProblemsFragment = { message: string };

export type PagingFragment = { hasNextPage: boolean, endCursor: string | null };

export type SessionQueryVariables = Exact<{ [key: string]: never; }>;


export type SessionQuery = { viewer: { permissions: Array<Permission>, isOperator: boolean, organization: { name: string } }, pageTypes: Array<{ pageType: PageType, fields: Array<{ name: string, type: ValueType, description: string, scored: boolean }> }> };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { backlog: { jobs: number, schemaRuns: number } };

export type AnySiteQueryVariables = Exact<{ [key: string]: never; }>;


export type AnySiteQuery = { sites: { nodes: Array<{ pageType: PageType }> } };

export type JobFinishedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type JobFinishedSubscription = { jobFinished: { cursor: string } };

export type ResultRevisedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ResultRevisedSubscription = { resultRevised: { cursor: string } };

export type ScoreChangedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type ScoreChangedSubscription = { scoreChanged: { cursor: string } };

export type SchemaPublishedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type SchemaPublishedSubscription = { schemaPublished: { cursor: string } };

export type RunFinishedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RunFinishedSubscription = { runFinished: { cursor: string } };

export type SampleFragment = { values: unknown, job: { id: string, url: string, finalUrl: string | null } };

export type BenchQueryVariables = Exact<{
  name: string;
  pageType: PageType;
  ids: Array<string | number> | string | number;
}>;


export type BenchQuery = { domain: { attributes: Array<{ name: string, type: ValueType, origin: AttributeOrigin, pathPrefix: string | null, source: PinnableSource | null, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, override: { attributes: Array<{ name: string, type: ValueType, origin: AttributeOrigin, pathPrefix: string | null, source: PinnableSource | null, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null } | null, nodes: Array<
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Job', result: { values: unknown, job: { id: string, url: string, finalUrl: string | null } } | null }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction' }
    | { __typename: 'Result' }
    | { __typename: 'Webhook' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
   | null> };

export type RecentPagesQueryVariables = Exact<{
  name: string;
  pageType: PageType;
}>;


export type RecentPagesQuery = { results: { nodes: Array<{ job: { id: string } }> } };

export type StoredPageQueryVariables = Exact<{
  id: string | number;
}>;


export type StoredPageQuery = { job: { html: string | null } | null };

export type ReextractionQueryVariables = Exact<{
  id: string | number;
}>;


export type ReextractionQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Job' }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction', total: number, done: number, revised: number, finishedAt: string | null }
    | { __typename: 'Result' }
    | { __typename: 'Webhook' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
   | null };

export type SuggestSelectorsMutationVariables = Exact<{
  input: SuggestSelectorsInput;
}>;


export type SuggestSelectorsMutation = { suggestSelectors: { attribute: { name: string, type: ValueType, origin: AttributeOrigin, pathPrefix: string | null, source: PinnableSource | null, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> } | null, errors: Array<{ message: string }> } };

export type TestXPathMutationVariables = Exact<{
  input: TestXPathInput;
}>;


export type TestXPathMutation = { testXPath: { values: unknown, evidence: Array<{ row: number | null, status: FieldStatus, raw: string | null }>, traces: Array<{ matches: number, elements: Array<string>, lostAt: string | null }>, errors: Array<{ message: string }> } };

export type SetOverrideMutationVariables = Exact<{
  input: SetOverrideInput;
}>;


export type SetOverrideMutation = { setOverride: { errors: Array<{ message: string }> } };

export type DeleteOverrideMutationVariables = Exact<{
  input: DeleteOverrideInput;
}>;


export type DeleteOverrideMutation = { deleteOverride: { errors: Array<{ message: string }> } };

export type TeachMutationVariables = Exact<{
  input: TeachSchemaInput;
}>;


export type TeachMutation = { teachSchema: { errors: Array<{ message: string }> } };

export type ReextractMutationVariables = Exact<{
  input: ReextractInput;
}>;


export type ReextractMutation = { reextract: { reextraction: { id: string } | null, errors: Array<{ message: string }> } };

export type PassFragment = { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } };

export type PipelineFragment = { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, schedule: { cron: string, timeZone: string } | null, fetch: { language: string | null, proxy: string | null, render: boolean }, feeds: Array<{ url: string }>, follow: { maxPages: number, workflow: { name: string } | null } | null, credentials: { domains: Array<string> } | null };

export type WorkflowsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WorkflowsQuery = { workflows: { nodes: Array<{ id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, runs: { nodes: Array<{ id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } }> }, schedule: { cron: string, timeZone: string } | null, fetch: { language: string | null, proxy: string | null, render: boolean }, feeds: Array<{ url: string }>, follow: { maxPages: number, workflow: { name: string } | null } | null, credentials: { domains: Array<string> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WorkflowQueryVariables = Exact<{
  id: string | number;
  after?: string | null | undefined;
}>;


export type WorkflowQuery = { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, runs: { nodes: Array<{ id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } }> }, urls: { nodes: Array<{ url: string, reference: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } }, schedule: { cron: string, timeZone: string } | null, fetch: { language: string | null, proxy: string | null, render: boolean }, feeds: Array<{ url: string }>, follow: { maxPages: number, workflow: { name: string } | null } | null, credentials: { domains: Array<string> } | null } | null };

export type CreateWorkflowMutationVariables = Exact<{
  input: CreateWorkflowInput;
}>;


export type CreateWorkflowMutation = { createWorkflow: { workflow: { id: string } | null, errors: Array<{ message: string }> } };

export type UpdateWorkflowMutationVariables = Exact<{
  input: UpdateWorkflowInput;
}>;


export type UpdateWorkflowMutation = { updateWorkflow: { errors: Array<{ message: string }> } };

export type RunWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type RunWorkflowMutation = { runWorkflow: { errors: Array<{ message: string }> } };

export type PauseWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type PauseWorkflowMutation = { pauseWorkflow: { errors: Array<{ message: string }> } };

export type ResumeWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type ResumeWorkflowMutation = { resumeWorkflow: { errors: Array<{ message: string }> } };

export type DeleteWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type DeleteWorkflowMutation = { deleteWorkflow: { errors: Array<{ message: string }> } };

export type AddUrlsMutationVariables = Exact<{
  input: AddWorkflowUrlsInput;
}>;


export type AddUrlsMutation = { addWorkflowUrls: { errors: Array<{ message: string }> } };

export type RemoveUrlsMutationVariables = Exact<{
  input: RemoveWorkflowUrlsInput;
}>;


export type RemoveUrlsMutation = { removeWorkflowUrls: { errors: Array<{ message: string }> } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const LetterFragmentDoc = new TypedDocumentString(`
    fragment Letter on Delivery {
  id
  type
  status
  body
  createdAt
  nextAttemptAt
  attempts {
    at
    httpStatus
    problem
  }
}
    `, {"fragmentName":"Letter"}) as unknown as TypedDocumentString<LetterFragment, unknown>;
export const SiteHealthFragmentDoc = new TypedDocumentString(`
    fragment SiteHealth on Health {
  state
  score {
    composite
    completeness
    validation
  }
  driftingFields
  reasons {
    message
  }
}
    `, {"fragmentName":"SiteHealth"}) as unknown as TypedDocumentString<SiteHealthFragment, unknown>;
export const ExpressionFragmentDoc = new TypedDocumentString(`
    fragment Expression on Selector {
  language
  expression
  within
}
    `, {"fragmentName":"Expression"}) as unknown as TypedDocumentString<ExpressionFragment, unknown>;
export const FieldRuleFragmentDoc = new TypedDocumentString(`
    fragment FieldRule on Attribute {
  name
  type
  origin
  pathPrefix
  source
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  selectors {
    ...Expression
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}`, {"fragmentName":"FieldRule"}) as unknown as TypedDocumentString<FieldRuleFragment, unknown>;
export const VersionFragmentDoc = new TypedDocumentString(`
    fragment Version on ExtractionSchema {
  id
  version
  scope
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  createdAt
  attributes {
    name
    selectors {
      ...Expression
    }
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}`, {"fragmentName":"Version"}) as unknown as TypedDocumentString<VersionFragment, unknown>;
export const LearningRunFragmentDoc = new TypedDocumentString(`
    fragment LearningRun on SchemaRun {
  scope
  trigger
  outcome
  reason
  scoreBefore
  scoreAfter
  driftingFields
  teachers
  createdAt
  finishedAt
  schema {
    version
  }
  changes {
    field
    before {
      ...Expression
    }
    after {
      ...Expression
    }
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}`, {"fragmentName":"LearningRun"}) as unknown as TypedDocumentString<LearningRunFragment, unknown>;
export const BucketFragmentDoc = new TypedDocumentString(`
    fragment Bucket on HistoryBucket {
  start
  results
  score {
    composite
  }
  fields {
    field
    fillRate
    conflictRate
  }
}
    `, {"fragmentName":"Bucket"}) as unknown as TypedDocumentString<BucketFragment, unknown>;
export const RevisionFragmentDoc = new TypedDocumentString(`
    fragment Revision on Result {
  id
  revision
  createdAt
  values
  qualityScore {
    composite
    completeness
    validation
  }
}
    `, {"fragmentName":"Revision"}) as unknown as TypedDocumentString<RevisionFragment, unknown>;
export const FieldEvidenceFragmentDoc = new TypedDocumentString(`
    fragment FieldEvidence on Evidence {
  field
  row
  status
  source
  selector
  raw
  problem
  conflicts {
    source
    value
  }
}
    `, {"fragmentName":"FieldEvidence"}) as unknown as TypedDocumentString<FieldEvidenceFragment, unknown>;
export const JobDetailFragmentDoc = new TypedDocumentString(`
    fragment JobDetail on Job {
  id
  url
  finalUrl
  reference
  status
  pageType
  createdAt
  finishedAt
  domain {
    name
  }
  failure {
    code
    message
  }
  steps {
    name
    startedAt
    milliseconds
    httpStatus
  }
  revisions {
    ...Revision
  }
  result {
    ...Revision
    evidence {
      ...FieldEvidence
    }
    warnings {
      message
    }
  }
}
    fragment Revision on Result {
  id
  revision
  createdAt
  values
  qualityScore {
    composite
    completeness
    validation
  }
}
fragment FieldEvidence on Evidence {
  field
  row
  status
  source
  selector
  raw
  problem
  conflicts {
    source
    value
  }
}`, {"fragmentName":"JobDetail"}) as unknown as TypedDocumentString<JobDetailFragment, unknown>;
export const ProblemsFragmentDoc = new TypedDocumentString(`
    fragment Problems on UserError {
  message
}
    `, {"fragmentName":"Problems"}) as unknown as TypedDocumentString<ProblemsFragment, unknown>;
export const PagingFragmentDoc = new TypedDocumentString(`
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
    `, {"fragmentName":"Paging"}) as unknown as TypedDocumentString<PagingFragment, unknown>;
export const SampleFragmentDoc = new TypedDocumentString(`
    fragment Sample on Result {
  values
  job {
    id
    url
    finalUrl
  }
}
    `, {"fragmentName":"Sample"}) as unknown as TypedDocumentString<SampleFragment, unknown>;
export const PassFragmentDoc = new TypedDocumentString(`
    fragment Pass on WorkflowRun {
  id
  isScheduled
  skippedBecause
  createdAt
  finishedAt
  totals {
    jobs
    completed
    failed
    cancelled
  }
}
    `, {"fragmentName":"Pass"}) as unknown as TypedDocumentString<PassFragment, unknown>;
export const PipelineFragmentDoc = new TypedDocumentString(`
    fragment Pipeline on Workflow {
  id
  name
  pageType
  isPaused
  nextRunAt
  urlCount
  schedule {
    cron
    timeZone
  }
  fetch {
    language
    proxy
    render
  }
  feeds {
    url
  }
  follow {
    maxPages
    workflow {
      name
    }
  }
  credentials {
    domains
  }
}
    `, {"fragmentName":"Pipeline"}) as unknown as TypedDocumentString<PipelineFragment, unknown>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks {
  webhooks {
    id
    url
    events
    changedFields
    workflow {
      name
    }
  }
  workflows(first: 100) {
    nodes {
      id
      name
    }
  }
}
    `) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const DeliveriesDocument = new TypedDocumentString(`
    query Deliveries($id: ID!, $status: DeliveryStatus, $after: String) {
  node(id: $id) {
    __typename
    ... on Webhook {
      deliveries(status: $status, after: $after) {
        nodes {
          ...Letter
        }
        pageInfo {
          ...Paging
        }
      }
    }
  }
}
    fragment Letter on Delivery {
  id
  type
  status
  body
  createdAt
  nextAttemptAt
  attempts {
    at
    httpStatus
    problem
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<DeliveriesQuery, DeliveriesQueryVariables>;
export const CreateWebhookDocument = new TypedDocumentString(`
    mutation CreateWebhook($input: CreateWebhookInput!) {
  createWebhook(input: $input) {
    secret
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<CreateWebhookMutation, CreateWebhookMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($input: IdInput!) {
  deleteWebhook(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;
export const RedeliverDocument = new TypedDocumentString(`
    mutation Redeliver($input: IdInput!) {
  redeliver(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RedeliverMutation, RedeliverMutationVariables>;
export const SitesDocument = new TypedDocumentString(`
    query Sites($search: String, $after: String, $bucket: BucketSize!) {
  sites(search: $search, after: $after) {
    nodes {
      domain {
        name
      }
      pageType
      health {
        ...SiteHealth
      }
      trend(bucket: $bucket) {
        score {
          composite
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment SiteHealth on Health {
  state
  score {
    composite
    completeness
    validation
  }
  driftingFields
  reasons {
    message
  }
}
fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<SitesQuery, SitesQueryVariables>;
export const SiteDocument = new TypedDocumentString(`
    query Site($name: String!, $pageType: PageType!) {
  domain(name: $name) {
    name
    pageTypes
    health(pageType: $pageType) {
      ...SiteHealth
    }
    hours: history(pageType: $pageType, last: 3) {
      start
    }
    runs(pageType: $pageType, first: 50) {
      nodes {
        ...LearningRun
      }
    }
  }
}
    fragment SiteHealth on Health {
  state
  score {
    composite
    completeness
    validation
  }
  driftingFields
  reasons {
    message
  }
}
fragment Expression on Selector {
  language
  expression
  within
}
fragment LearningRun on SchemaRun {
  scope
  trigger
  outcome
  reason
  scoreBefore
  scoreAfter
  driftingFields
  teachers
  createdAt
  finishedAt
  schema {
    version
  }
  changes {
    field
    before {
      ...Expression
    }
    after {
      ...Expression
    }
  }
}`) as unknown as TypedDocumentString<SiteQuery, SiteQueryVariables>;
export const SiteHistoryDocument = new TypedDocumentString(`
    query SiteHistory($name: String!, $pageType: PageType!, $bucket: BucketSize!) {
  domain(name: $name) {
    history(pageType: $pageType, bucket: $bucket) {
      ...Bucket
    }
  }
}
    fragment Bucket on HistoryBucket {
  start
  results
  score {
    composite
  }
  fields {
    field
    fillRate
    conflictRate
  }
}`) as unknown as TypedDocumentString<SiteHistoryQuery, SiteHistoryQueryVariables>;
export const VersionsDocument = new TypedDocumentString(`
    query Versions($name: String!, $pageType: PageType!) {
  domain(name: $name) {
    versions(pageType: $pageType, first: 30) {
      nodes {
        ...Version
      }
    }
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}
fragment Version on ExtractionSchema {
  id
  version
  scope
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  createdAt
  attributes {
    name
    selectors {
      ...Expression
    }
  }
}`) as unknown as TypedDocumentString<VersionsQuery, VersionsQueryVariables>;
export const PinDocument = new TypedDocumentString(`
    mutation Pin($input: SchemaVersionInput!) {
  pinSchema(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<PinMutation, PinMutationVariables>;
export const UnpinDocument = new TypedDocumentString(`
    mutation Unpin($input: SchemaVersionInput!) {
  unpinSchema(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<UnpinMutation, UnpinMutationVariables>;
export const RollBackDocument = new TypedDocumentString(`
    mutation RollBack($input: SchemaVersionInput!) {
  rollBackSchema(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RollBackMutation, RollBackMutationVariables>;
export const JobDocument = new TypedDocumentString(`
    query Job($id: ID!) {
  job(id: $id) {
    ...JobDetail
  }
}
    fragment Revision on Result {
  id
  revision
  createdAt
  values
  qualityScore {
    composite
    completeness
    validation
  }
}
fragment FieldEvidence on Evidence {
  field
  row
  status
  source
  selector
  raw
  problem
  conflicts {
    source
    value
  }
}
fragment JobDetail on Job {
  id
  url
  finalUrl
  reference
  status
  pageType
  createdAt
  finishedAt
  domain {
    name
  }
  failure {
    code
    message
  }
  steps {
    name
    startedAt
    milliseconds
    httpStatus
  }
  revisions {
    ...Revision
  }
  result {
    ...Revision
    evidence {
      ...FieldEvidence
    }
    warnings {
      message
    }
  }
}`) as unknown as TypedDocumentString<JobQuery, JobQueryVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs($filter: JobFilter, $after: String) {
  jobs(filter: $filter, after: $after) {
    nodes {
      id
      url
      status
      pageType
      createdAt
      failure {
        code
        message
      }
      result {
        qualityScore {
          composite
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const ResultsDocument = new TypedDocumentString(`
    query Results($filter: ResultFilter, $after: String) {
  results(filter: $filter, after: $after) {
    nodes {
      id
      revision
      fetchedAt
      title: value(field: "title")
      price: value(field: "price")
      currency: value(field: "currency")
      qualityScore {
        composite
      }
      warnings {
        message
      }
      job {
        id
        url
        pageType
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<ResultsQuery, ResultsQueryVariables>;
export const PriceHistoryDocument = new TypedDocumentString(`
    query PriceHistory($url: String!) {
  results(filter: {url: $url}, first: 100) {
    nodes {
      fetchedAt
      price: value(field: "price")
      currency: value(field: "currency")
    }
  }
}
    `) as unknown as TypedDocumentString<PriceHistoryQuery, PriceHistoryQueryVariables>;
export const SubmitDocument = new TypedDocumentString(`
    mutation Submit($input: SubmitJobsInput!) {
  submitJobs(input: $input) {
    jobs {
      id
    }
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<SubmitMutation, SubmitMutationVariables>;
export const CancelJobsDocument = new TypedDocumentString(`
    mutation CancelJobs($input: JobSelectionInput!) {
  cancelJobs(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<CancelJobsMutation, CancelJobsMutationVariables>;
export const RetryJobsDocument = new TypedDocumentString(`
    mutation RetryJobs($input: JobSelectionInput!) {
  retryJobs(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RetryJobsMutation, RetryJobsMutationVariables>;
export const KeysDocument = new TypedDocumentString(`
    query Keys($after: String) {
  apiKeys(after: $after) {
    nodes {
      id
      name
      permissions
      createdAt
      lastUsedAt
      expiresAt
      revokedAt
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}`) as unknown as TypedDocumentString<KeysQuery, KeysQueryVariables>;
export const CreateKeyDocument = new TypedDocumentString(`
    mutation CreateKey($input: CreateApiKeyInput!) {
  createApiKey(input: $input) {
    secret
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<CreateKeyMutation, CreateKeyMutationVariables>;
export const RevokeKeyDocument = new TypedDocumentString(`
    mutation RevokeKey($input: RevokeApiKeyInput!) {
  revokeApiKey(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RevokeKeyMutation, RevokeKeyMutationVariables>;
export const SessionDocument = new TypedDocumentString(`
    query Session {
  viewer {
    organization {
      name
    }
    permissions
    isOperator
  }
  pageTypes {
    pageType
    fields {
      name
      type
      description
      scored
    }
  }
}
    `) as unknown as TypedDocumentString<SessionQuery, SessionQueryVariables>;
export const BacklogDocument = new TypedDocumentString(`
    query Backlog {
  backlog {
    jobs
    schemaRuns
  }
}
    `) as unknown as TypedDocumentString<BacklogQuery, BacklogQueryVariables>;
export const AnySiteDocument = new TypedDocumentString(`
    query AnySite {
  sites(first: 1) {
    nodes {
      pageType
    }
  }
}
    `) as unknown as TypedDocumentString<AnySiteQuery, AnySiteQueryVariables>;
export const JobFinishedDocument = new TypedDocumentString(`
    subscription JobFinished($after: String) {
  jobFinished(after: $after) {
    cursor
  }
}
    `) as unknown as TypedDocumentString<JobFinishedSubscription, JobFinishedSubscriptionVariables>;
export const ResultRevisedDocument = new TypedDocumentString(`
    subscription ResultRevised($after: String) {
  resultRevised(after: $after) {
    cursor
  }
}
    `) as unknown as TypedDocumentString<ResultRevisedSubscription, ResultRevisedSubscriptionVariables>;
export const ScoreChangedDocument = new TypedDocumentString(`
    subscription ScoreChanged($after: String) {
  scoreChanged(after: $after) {
    cursor
  }
}
    `) as unknown as TypedDocumentString<ScoreChangedSubscription, ScoreChangedSubscriptionVariables>;
export const SchemaPublishedDocument = new TypedDocumentString(`
    subscription SchemaPublished($after: String) {
  schemaPublished(after: $after) {
    cursor
  }
}
    `) as unknown as TypedDocumentString<SchemaPublishedSubscription, SchemaPublishedSubscriptionVariables>;
export const RunFinishedDocument = new TypedDocumentString(`
    subscription RunFinished($after: String) {
  runFinished(after: $after) {
    cursor
  }
}
    `) as unknown as TypedDocumentString<RunFinishedSubscription, RunFinishedSubscriptionVariables>;
export const BenchDocument = new TypedDocumentString(`
    query Bench($name: String!, $pageType: PageType!, $ids: [ID!]!) {
  domain(name: $name) {
    attributes(pageType: $pageType) {
      ...FieldRule
    }
    override(pageType: $pageType) {
      attributes {
        ...FieldRule
      }
    }
  }
  nodes(ids: $ids) {
    __typename
    ... on Job {
      result {
        ...Sample
      }
    }
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}
fragment FieldRule on Attribute {
  name
  type
  origin
  pathPrefix
  source
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  selectors {
    ...Expression
  }
}
fragment Sample on Result {
  values
  job {
    id
    url
    finalUrl
  }
}`) as unknown as TypedDocumentString<BenchQuery, BenchQueryVariables>;
export const RecentPagesDocument = new TypedDocumentString(`
    query RecentPages($name: String!, $pageType: PageType!) {
  results(
    filter: {domain: $name, pageType: $pageType, latestPerUrl: true}
    first: 6
  ) {
    nodes {
      job {
        id
      }
    }
  }
}
    `) as unknown as TypedDocumentString<RecentPagesQuery, RecentPagesQueryVariables>;
export const StoredPageDocument = new TypedDocumentString(`
    query StoredPage($id: ID!) {
  job(id: $id) {
    html
  }
}
    `) as unknown as TypedDocumentString<StoredPageQuery, StoredPageQueryVariables>;
export const ReextractionDocument = new TypedDocumentString(`
    query Reextraction($id: ID!) {
  node(id: $id) {
    __typename
    ... on Reextraction {
      total
      done
      revised
      finishedAt
    }
  }
}
    `) as unknown as TypedDocumentString<ReextractionQuery, ReextractionQueryVariables>;
export const SuggestSelectorsDocument = new TypedDocumentString(`
    mutation SuggestSelectors($input: SuggestSelectorsInput!) {
  suggestSelectors(input: $input) {
    attribute {
      ...FieldRule
    }
    errors {
      ...Problems
    }
  }
}
    fragment Expression on Selector {
  language
  expression
  within
}
fragment FieldRule on Attribute {
  name
  type
  origin
  pathPrefix
  source
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  selectors {
    ...Expression
  }
}
fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<SuggestSelectorsMutation, SuggestSelectorsMutationVariables>;
export const TestXPathDocument = new TypedDocumentString(`
    mutation TestXPath($input: TestXPathInput!) {
  testXPath(input: $input) {
    values
    evidence {
      row
      status
      raw
    }
    traces {
      matches
      elements
      lostAt
    }
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<TestXPathMutation, TestXPathMutationVariables>;
export const SetOverrideDocument = new TypedDocumentString(`
    mutation SetOverride($input: SetOverrideInput!) {
  setOverride(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<SetOverrideMutation, SetOverrideMutationVariables>;
export const DeleteOverrideDocument = new TypedDocumentString(`
    mutation DeleteOverride($input: DeleteOverrideInput!) {
  deleteOverride(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<DeleteOverrideMutation, DeleteOverrideMutationVariables>;
export const TeachDocument = new TypedDocumentString(`
    mutation Teach($input: TeachSchemaInput!) {
  teachSchema(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<TeachMutation, TeachMutationVariables>;
export const ReextractDocument = new TypedDocumentString(`
    mutation Reextract($input: ReextractInput!) {
  reextract(input: $input) {
    reextraction {
      id
    }
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<ReextractMutation, ReextractMutationVariables>;
export const WorkflowsDocument = new TypedDocumentString(`
    query Workflows($after: String) {
  workflows(after: $after) {
    nodes {
      ...Pipeline
      runs(first: 1) {
        nodes {
          ...Pass
        }
      }
    }
    pageInfo {
      ...Paging
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Pass on WorkflowRun {
  id
  isScheduled
  skippedBecause
  createdAt
  finishedAt
  totals {
    jobs
    completed
    failed
    cancelled
  }
}
fragment Pipeline on Workflow {
  id
  name
  pageType
  isPaused
  nextRunAt
  urlCount
  schedule {
    cron
    timeZone
  }
  fetch {
    language
    proxy
    render
  }
  feeds {
    url
  }
  follow {
    maxPages
    workflow {
      name
    }
  }
  credentials {
    domains
  }
}`) as unknown as TypedDocumentString<WorkflowsQuery, WorkflowsQueryVariables>;
export const WorkflowDocument = new TypedDocumentString(`
    query Workflow($id: ID!, $after: String) {
  workflow(id: $id) {
    ...Pipeline
    runs(first: 10) {
      nodes {
        ...Pass
      }
    }
    urls(after: $after) {
      nodes {
        url
        reference
      }
      pageInfo {
        ...Paging
      }
    }
  }
}
    fragment Paging on PageInfo {
  hasNextPage
  endCursor
}
fragment Pass on WorkflowRun {
  id
  isScheduled
  skippedBecause
  createdAt
  finishedAt
  totals {
    jobs
    completed
    failed
    cancelled
  }
}
fragment Pipeline on Workflow {
  id
  name
  pageType
  isPaused
  nextRunAt
  urlCount
  schedule {
    cron
    timeZone
  }
  fetch {
    language
    proxy
    render
  }
  feeds {
    url
  }
  follow {
    maxPages
    workflow {
      name
    }
  }
  credentials {
    domains
  }
}`) as unknown as TypedDocumentString<WorkflowQuery, WorkflowQueryVariables>;
export const CreateWorkflowDocument = new TypedDocumentString(`
    mutation CreateWorkflow($input: CreateWorkflowInput!) {
  createWorkflow(input: $input) {
    workflow {
      id
    }
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<CreateWorkflowMutation, CreateWorkflowMutationVariables>;
export const UpdateWorkflowDocument = new TypedDocumentString(`
    mutation UpdateWorkflow($input: UpdateWorkflowInput!) {
  updateWorkflow(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<UpdateWorkflowMutation, UpdateWorkflowMutationVariables>;
export const RunWorkflowDocument = new TypedDocumentString(`
    mutation RunWorkflow($input: IdInput!) {
  runWorkflow(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RunWorkflowMutation, RunWorkflowMutationVariables>;
export const PauseWorkflowDocument = new TypedDocumentString(`
    mutation PauseWorkflow($input: IdInput!) {
  pauseWorkflow(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<PauseWorkflowMutation, PauseWorkflowMutationVariables>;
export const ResumeWorkflowDocument = new TypedDocumentString(`
    mutation ResumeWorkflow($input: IdInput!) {
  resumeWorkflow(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<ResumeWorkflowMutation, ResumeWorkflowMutationVariables>;
export const DeleteWorkflowDocument = new TypedDocumentString(`
    mutation DeleteWorkflow($input: IdInput!) {
  deleteWorkflow(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<DeleteWorkflowMutation, DeleteWorkflowMutationVariables>;
export const AddUrlsDocument = new TypedDocumentString(`
    mutation AddUrls($input: AddWorkflowUrlsInput!) {
  addWorkflowUrls(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<AddUrlsMutation, AddUrlsMutationVariables>;
export const RemoveUrlsDocument = new TypedDocumentString(`
    mutation RemoveUrls($input: RemoveWorkflowUrlsInput!) {
  removeWorkflowUrls(input: $input) {
    errors {
      ...Problems
    }
  }
}
    fragment Problems on UserError {
  message
}`) as unknown as TypedDocumentString<RemoveUrlsMutation, RemoveUrlsMutationVariables>;