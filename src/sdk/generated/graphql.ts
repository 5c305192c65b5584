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

export type Availability =
  | 'BACK_ORDER'
  | 'DISCONTINUED'
  | 'IN_STOCK'
  | 'IN_STORE_ONLY'
  | 'LIMITED_AVAILABILITY'
  | 'MADE_TO_ORDER'
  | 'ONLINE_ONLY'
  | 'OUT_OF_STOCK'
  | 'PRE_ORDER'
  | 'PRE_SALE'
  | 'RESERVED'
  | 'SOLD_OUT';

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

export type CreateOrganizationInput = {
  name: string;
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

export type ExpireApiKeyInput = {
  at: string;
  id: string | number;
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

export type HealthReasonCode =
  /** The last five fetches failed or were blocked. It is not healed. */
  | 'FETCHES_FAILING'
  /** A field has left its own history. */
  | 'FIELD_DRIFT'
  /** Pages come in a layout that no schema was verified on. */
  | 'NEW_LAYOUT'
  /** An override has drifted. It is not healed. */
  | 'OVERRIDE_DRIFT'
  /** The composite is well under its usual level. */
  | 'SCORE_DROP'
  /** Structured data and the visible page keep disagreeing. It is not healed. */
  | 'SOURCES_DISAGREE';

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

export type ModelCallOutcome =
  | 'ANSWERED'
  | 'CUT_OFF'
  | 'INVALID'
  | 'OVER_BUDGET'
  | 'PENDING'
  | 'REFUSED'
  | 'UNAVAILABLE';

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

export type ResultWarningCode =
  /** The URL last showed another currency. */
  | 'CURRENCY_CHANGED'
  /** The page is an empty shell that scripts fill in. */
  | 'NEEDS_RENDERING'
  /** The page is plainly of another type than the one asked for. */
  | 'OTHER_PAGE_TYPE'
  /** A redirect led to another path. */
  | 'REDIRECTED'
  /** The URL last showed another SKU. */
  | 'SKU_CHANGED';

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

/** Null keeps for ever; what is left out stays as it is. */
export type SetRetentionInput = {
  pageDays?: number | null | undefined;
  resultDays?: number | null | undefined;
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

export type UserErrorCode =
  | 'INVALID_INPUT'
  | 'INVALID_SELECTOR'
  | 'NOT_FOUND'
  | 'TOO_LARGE'
  | 'VALUE_NOT_FOUND';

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

export type UserErrorFieldsFragment = { code: UserErrorCode, message: string, path: Array<string> };

export type ScoreFieldsFragment = { completeness: number, validation: number, composite: number };

export type EvidenceFieldsFragment = { field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> };

export type ApiKeyFieldsFragment = { id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null };

export type ReextractionFieldsFragment = { id: string, pageType: PageType, isRequested: boolean, total: number, done: number, revised: number, finishedAt: string | null, domain: { name: string } };

export type AttributeFieldsFragment = { pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> };

export type SchemaFieldsFragment = { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> };

export type HealthFieldsFragment = { state: HealthState, driftingFields: Array<string>, score: { completeness: number, validation: number, composite: number }, reasons: Array<{ code: HealthReasonCode, field: string | null, message: string }> };

export type RunFieldsFragment = { pageType: PageType, scope: SchemaScope, trigger: RunTrigger, outcome: RunOutcome | null, teachers: Array<Teacher>, fieldsFound: Array<string>, driftingFields: Array<string>, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, createdAt: string, finishedAt: string | null, schema: { id: string, version: number } | null, changes: Array<{ field: string, before: Array<{ expression: string, within: string | null }>, after: Array<{ expression: string, within: string | null }> }>, modelCalls: Array<{ model: string, outcome: ModelCallOutcome, inputTokens: number, outputTokens: number }> };

export type ResultFieldsFragment = { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
    | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
    | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
    | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
    | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
    | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
    | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
    | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
    | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
    | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
    | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
  , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> };

export type JobFieldsFragment = { id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: PageType | null, status: JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
      | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
      | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
      | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
      | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
      | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
      | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
      | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
      | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
      | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
      | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
    , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { permissions: Array<Permission>, isOperator: boolean, organization: { id: string, name: string } } };

export type PageTypesQueryVariables = Exact<{ [key: string]: never; }>;


export type PageTypesQuery = { pageTypes: Array<{ pageType: PageType, fields: Array<{ name: string, type: ValueType, description: string, scored: boolean }> }> };

export type NodesQueryVariables = Exact<{
  ids: Array<string | number> | string | number;
}>;


export type NodesQuery = { nodes: Array<
    | { __typename: 'ApiKey', id: string }
    | { __typename: 'Delivery', id: string }
    | { __typename: 'Domain', id: string }
    | { __typename: 'ExtractionSchema', id: string }
    | { __typename: 'Job', id: string }
    | { __typename: 'Organization', id: string }
    | { __typename: 'Override', id: string }
    | { __typename: 'Reextraction', id: string }
    | { __typename: 'Result', id: string }
    | { __typename: 'Webhook', id: string }
    | { __typename: 'Workflow', id: string }
    | { __typename: 'WorkflowRun', id: string }
   | null> };

export type DomainQueryVariables = Exact<{
  name: string;
  pageType?: PageType;
}>;


export type DomainQuery = { domain: { id: string, name: string, schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, health: { state: HealthState, driftingFields: Array<string>, score: { completeness: number, validation: number, composite: number }, reasons: Array<{ code: HealthReasonCode, field: string | null, message: string }> } | null, override: { id: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null };

export type DomainHistoryQueryVariables = Exact<{
  name: string;
  pageType?: PageType | null | undefined;
}>;


export type DomainHistoryQuery = { domain: { versions: { nodes: Array<{ id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> }> }, runs: { nodes: Array<{ pageType: PageType, scope: SchemaScope, trigger: RunTrigger, outcome: RunOutcome | null, teachers: Array<Teacher>, fieldsFound: Array<string>, driftingFields: Array<string>, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, createdAt: string, finishedAt: string | null, schema: { id: string, version: number } | null, changes: Array<{ field: string, before: Array<{ expression: string, within: string | null }>, after: Array<{ expression: string, within: string | null }> }>, modelCalls: Array<{ model: string, outcome: ModelCallOutcome, inputTokens: number, outputTokens: number }> }> } } | null };

export type ScoreHistoryQueryVariables = Exact<{
  name: string;
  pageType?: PageType;
  bucket?: BucketSize;
  last?: number;
}>;


export type ScoreHistoryQuery = { domain: { history: Array<{ start: string, results: number, score: { completeness: number, validation: number, composite: number }, fields: Array<{ field: string, fillRate: number, conflictRate: number }> }> } | null };

export type DomainsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type DomainsQuery = { domains: { nodes: Array<{ id: string, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SchemaQueryVariables = Exact<{
  domain: string;
  pageType?: PageType;
}>;


export type SchemaQuery = { schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null };

export type SchemasQueryVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: PageType | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type SchemasQuery = { schemas: { nodes: Array<{ id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type JobQueryVariables = Exact<{
  id: string | number;
}>;


export type JobQuery = { job: { id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: PageType | null, status: JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
        | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
        | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
        | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
        | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
        | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
        | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
        | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
        | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
      , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null } | null };

export type JobRevisionsQueryVariables = Exact<{
  id: string | number;
}>;


export type JobRevisionsQuery = { job: { revisions: Array<{ id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
        | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
        | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
        | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
        | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
        | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
        | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
        | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
        | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
      , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> }> } | null };

export type JobHtmlQueryVariables = Exact<{
  id: string | number;
}>;


export type JobHtmlQuery = { job: { html: string | null } | null };

export type JobsQueryVariables = Exact<{
  filter?: JobFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type JobsQuery = { jobs: { nodes: Array<{ id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: PageType | null, status: JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
          | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
          | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
          | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
          | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
          | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
          | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
          | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
          | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
        , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ResultsQueryVariables = Exact<{
  filter?: ResultFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultsQuery = { results: { nodes: Array<{ id: string, revision: number, values: unknown, fetchedAt: string, job: { id: string, url: string, reference: string | null }, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
        | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
        | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
        | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
        | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
        | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
        | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
        | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
        | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
      , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { backlog: { jobs: number, schemaRuns: number } };

export type EventCursorQueryVariables = Exact<{ [key: string]: never; }>;


export type EventCursorQuery = { eventCursor: string };

export type SubmitJobsMutationVariables = Exact<{
  input: SubmitJobsInput;
}>;


export type SubmitJobsMutation = { submitJobs: { jobs: Array<{ id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: PageType | null, status: JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
          | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
          | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
          | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
          | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
          | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
          | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
          | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
          | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
        , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null }>, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type TeachSchemaMutationVariables = Exact<{
  input: TeachSchemaInput;
}>;


export type TeachSchemaMutation = { teachSchema: { schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type TestXPathMutationVariables = Exact<{
  input: TestXPathInput;
}>;


export type TestXPathMutation = { testXPath: { values: unknown, evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number } | null, traces: Array<{ field: string, rows: number | null, matches: number, lostAt: string | null, selector: { language: SelectorLanguage, expression: string, within: string | null }, steps: Array<{ step: string, count: number }> }>, job: { id: string, url: string } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type SetOverrideMutationVariables = Exact<{
  input: SetOverrideInput;
}>;


export type SetOverrideMutation = { setOverride: { override: { id: string, pageType: PageType, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type DeleteOverrideMutationVariables = Exact<{
  input: DeleteOverrideInput;
}>;


export type DeleteOverrideMutation = { deleteOverride: { deleted: boolean, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type ReextractMutationVariables = Exact<{
  input: ReextractInput;
}>;


export type ReextractMutation = { reextract: { reextraction: { id: string, pageType: PageType, isRequested: boolean, total: number, done: number, revised: number, finishedAt: string | null, domain: { name: string } } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type ReextractionsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ReextractionsQuery = { reextractions: { nodes: Array<{ id: string, pageType: PageType, isRequested: boolean, total: number, done: number, revised: number, finishedAt: string | null, domain: { name: string } }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ApiKeysQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ApiKeysQuery = { apiKeys: { nodes: Array<{ id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RevokeApiKeyMutationVariables = Exact<{
  input: RevokeApiKeyInput;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { apiKey: { id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type ExpireApiKeyMutationVariables = Exact<{
  input: ExpireApiKeyInput;
}>;


export type ExpireApiKeyMutation = { expireApiKey: { apiKey: { id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type PinSchemaMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type PinSchemaMutation = { pinSchema: { schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type UnpinSchemaMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type UnpinSchemaMutation = { unpinSchema: { schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RollBackSchemaMutationVariables = Exact<{
  input: SchemaVersionInput;
}>;


export type RollBackSchemaMutation = { rollBackSchema: { schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type CreateApiKeyMutationVariables = Exact<{
  input: CreateApiKeyInput;
}>;


export type CreateApiKeyMutation = { createApiKey: { secret: string | null, apiKey: { id: string, name: string, permissions: Array<Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type CreateOrganizationMutationVariables = Exact<{
  input: CreateOrganizationInput;
}>;


export type CreateOrganizationMutation = { createOrganization: { secret: string | null, organization: { id: string, name: string } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type JobFinishedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type JobFinishedSubscription = { jobFinished: { cursor: string, job: { id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: PageType | null, status: JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: JobFailureCode, message: string } | null, steps: Array<{ name: JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: { id: string, revision: number, values: unknown, fetchedAt: string, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
          | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
          | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
          | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
          | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
          | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
          | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
          | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
          | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
          | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
        , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null } | null } };

export type ResultRevisedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultRevisedSubscription = { resultRevised: { cursor: string, result: { id: string, revision: number, values: unknown, fetchedAt: string, job: { id: string, url: string, reference: string | null }, customFields: Array<{ name: string, type: ValueType, value: unknown }>, data:
        | { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> }
        | { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null }
        | { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null }
        | { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> }
        | { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null }
        | { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> }
        | { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> }
        | { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> }
        | { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> }
      , evidence: Array<{ field: string, row: number | null, status: FieldStatus, source: Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Source, value: unknown }> }>, qualityScore: { completeness: number, validation: number, composite: number }, warnings: Array<{ code: ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: SchemaScope, version: number }> } | null } };

export type ScoreChangedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type ScoreChangedSubscription = { scoreChanged: { cursor: string, pageType: PageType, domain: { name: string }, previous: { state: HealthState, driftingFields: Array<string>, score: { completeness: number, validation: number, composite: number }, reasons: Array<{ code: HealthReasonCode, field: string | null, message: string }> } | null, current: { state: HealthState, driftingFields: Array<string>, score: { completeness: number, validation: number, composite: number }, reasons: Array<{ code: HealthReasonCode, field: string | null, message: string }> } } };

export type SchemaPublishedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type SchemaPublishedSubscription = { schemaPublished: { cursor: string, schema: { id: string, pageType: PageType, scope: SchemaScope, version: number, discoveredBy: DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }> } } };

type PageDataFields_Article_Fragment = { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> };

type PageDataFields_Bestseller_Fragment = { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> };

type PageDataFields_Event_Fragment = { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null };

type PageDataFields_JobPosting_Fragment = { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null };

type PageDataFields_LinkList_Fragment = { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> };

type PageDataFields_LocalBusiness_Fragment = { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null };

type PageDataFields_Product_Fragment = { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, variants: Array<{ title: string | null, sku: string | null, price: string | null, currency: string | null, availability: Availability | null, url: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> };

type PageDataFields_ProductList_Fragment = { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> };

type PageDataFields_Recipe_Fragment = { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> };

type PageDataFields_Serp_Fragment = { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> };

export type PageDataFieldsFragment =
  | PageDataFields_Article_Fragment
  | PageDataFields_Bestseller_Fragment
  | PageDataFields_Event_Fragment
  | PageDataFields_JobPosting_Fragment
  | PageDataFields_LinkList_Fragment
  | PageDataFields_LocalBusiness_Fragment
  | PageDataFields_Product_Fragment
  | PageDataFields_ProductList_Fragment
  | PageDataFields_Recipe_Fragment
  | PageDataFields_Serp_Fragment
;

export type WorkflowFieldsFragment = { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null };

export type WorkflowRunFieldsFragment = { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } };

export type WebhookFieldsFragment = { id: string, url: string, events: Array<WebhookEvent>, changedFields: Array<string>, createdAt: string };

export type DeliveryFieldsFragment = { id: string, messageId: string, type: string, body: unknown, status: DeliveryStatus, nextAttemptAt: string | null, createdAt: string, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> };

export type WorkflowsQueryVariables = Exact<{
  name?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type WorkflowsQuery = { workflows: { nodes: Array<{ id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WorkflowQueryVariables = Exact<{
  id: string | number;
}>;


export type WorkflowQuery = { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, runs: { nodes: Array<{ id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } }> }, urls: { nodes: Array<{ url: string, reference: string | null }> }, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null } | null };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<{ id: string, url: string, events: Array<WebhookEvent>, changedFields: Array<string>, createdAt: string, deliveries: { nodes: Array<{ id: string, messageId: string, type: string, body: unknown, status: DeliveryStatus, nextAttemptAt: string | null, createdAt: string, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> }> } }> };

export type StorageQueryVariables = Exact<{ [key: string]: never; }>;


export type StorageQuery = { storage: { jobs: number, results: number, resultBytes: number, pages: number, pageBytes: number } };

export type CreateWorkflowMutationVariables = Exact<{
  input: CreateWorkflowInput;
}>;


export type CreateWorkflowMutation = { createWorkflow: { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type UpdateWorkflowMutationVariables = Exact<{
  input: UpdateWorkflowInput;
}>;


export type UpdateWorkflowMutation = { updateWorkflow: { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type PauseWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type PauseWorkflowMutation = { pauseWorkflow: { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type ResumeWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type ResumeWorkflowMutation = { resumeWorkflow: { workflow: { id: string, name: string, pageType: PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<{ pathPrefix: string | null, source: PinnableSource | null, name: string, type: ValueType, origin: AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: SelectorLanguage, expression: string, within: string | null }> }>, fetch: { language: string | null, proxy: string | null, render: boolean, waitFor: string | null }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type DeleteWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type DeleteWorkflowMutation = { deleteWorkflow: { deleted: boolean, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type AddWorkflowUrlsMutationVariables = Exact<{
  input: AddWorkflowUrlsInput;
}>;


export type AddWorkflowUrlsMutation = { addWorkflowUrls: { count: number, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RemoveWorkflowUrlsMutationVariables = Exact<{
  input: RemoveWorkflowUrlsInput;
}>;


export type RemoveWorkflowUrlsMutation = { removeWorkflowUrls: { count: number, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RunWorkflowMutationVariables = Exact<{
  input: IdInput;
}>;


export type RunWorkflowMutation = { runWorkflow: { run: { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type CreateWebhookMutationVariables = Exact<{
  input: CreateWebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: { secret: string | null, webhook: { id: string, url: string, events: Array<WebhookEvent>, changedFields: Array<string>, createdAt: string } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: IdInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { deleted: boolean, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RedeliverMutationVariables = Exact<{
  input: IdInput;
}>;


export type RedeliverMutation = { redeliver: { delivery: { id: string, messageId: string, type: string, body: unknown, status: DeliveryStatus, nextAttemptAt: string | null, createdAt: string, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type CancelJobsMutationVariables = Exact<{
  input: JobSelectionInput;
}>;


export type CancelJobsMutation = { cancelJobs: { count: number, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RetryJobsMutationVariables = Exact<{
  input: JobSelectionInput;
}>;


export type RetryJobsMutation = { retryJobs: { count: number, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type DeleteJobsMutationVariables = Exact<{
  input: JobSelectionInput;
}>;


export type DeleteJobsMutation = { deleteJobs: { count: number, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type SetRetentionMutationVariables = Exact<{
  input: SetRetentionInput;
}>;


export type SetRetentionMutation = { setRetention: { organization: { pageDays: number | null, resultDays: number | null } | null, errors: Array<{ code: UserErrorCode, message: string, path: Array<string> }> } };

export type RunFinishedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RunFinishedSubscription = { runFinished: { cursor: string, run: { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number } } } };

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
export const UserErrorFieldsFragmentDoc = new TypedDocumentString(`
    fragment UserErrorFields on UserError {
  code
  message
  path
}
    `, {"fragmentName":"UserErrorFields"}) as unknown as TypedDocumentString<UserErrorFieldsFragment, unknown>;
export const ApiKeyFieldsFragmentDoc = new TypedDocumentString(`
    fragment ApiKeyFields on ApiKey {
  id
  name
  permissions
  createdAt
  lastUsedAt
  expiresAt
  revokedAt
}
    `, {"fragmentName":"ApiKeyFields"}) as unknown as TypedDocumentString<ApiKeyFieldsFragment, unknown>;
export const ReextractionFieldsFragmentDoc = new TypedDocumentString(`
    fragment ReextractionFields on Reextraction {
  id
  domain {
    name
  }
  pageType
  isRequested
  total
  done
  revised
  finishedAt
}
    `, {"fragmentName":"ReextractionFields"}) as unknown as TypedDocumentString<ReextractionFieldsFragment, unknown>;
export const AttributeFieldsFragmentDoc = new TypedDocumentString(`
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
    `, {"fragmentName":"AttributeFields"}) as unknown as TypedDocumentString<AttributeFieldsFragment, unknown>;
export const SchemaFieldsFragmentDoc = new TypedDocumentString(`
    fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}`, {"fragmentName":"SchemaFields"}) as unknown as TypedDocumentString<SchemaFieldsFragment, unknown>;
export const ScoreFieldsFragmentDoc = new TypedDocumentString(`
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
    `, {"fragmentName":"ScoreFields"}) as unknown as TypedDocumentString<ScoreFieldsFragment, unknown>;
export const HealthFieldsFragmentDoc = new TypedDocumentString(`
    fragment HealthFields on Health {
  state
  score {
    ...ScoreFields
  }
  driftingFields
  reasons {
    code
    field
    message
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}`, {"fragmentName":"HealthFields"}) as unknown as TypedDocumentString<HealthFieldsFragment, unknown>;
export const RunFieldsFragmentDoc = new TypedDocumentString(`
    fragment RunFields on SchemaRun {
  pageType
  scope
  trigger
  outcome
  schema {
    id
    version
  }
  teachers
  fieldsFound
  driftingFields
  changes {
    field
    before {
      expression
      within
    }
    after {
      expression
      within
    }
  }
  reason
  scoreBefore
  scoreAfter
  modelCalls {
    model
    outcome
    inputTokens
    outputTokens
  }
  createdAt
  finishedAt
}
    `, {"fragmentName":"RunFields"}) as unknown as TypedDocumentString<RunFieldsFragment, unknown>;
export const PageDataFieldsFragmentDoc = new TypedDocumentString(`
    fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}
    `, {"fragmentName":"PageDataFields"}) as unknown as TypedDocumentString<PageDataFieldsFragment, unknown>;
export const EvidenceFieldsFragmentDoc = new TypedDocumentString(`
    fragment EvidenceFields on Evidence {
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
    `, {"fragmentName":"EvidenceFields"}) as unknown as TypedDocumentString<EvidenceFieldsFragment, unknown>;
export const ResultFieldsFragmentDoc = new TypedDocumentString(`
    fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`, {"fragmentName":"ResultFields"}) as unknown as TypedDocumentString<ResultFieldsFragment, unknown>;
export const JobFieldsFragmentDoc = new TypedDocumentString(`
    fragment JobFields on Job {
  id
  url
  reference
  finalUrl
  httpStatus
  domain {
    name
  }
  pageType
  status
  retryAfterSeconds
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
  result {
    ...ResultFields
  }
  createdAt
  finishedAt
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`, {"fragmentName":"JobFields"}) as unknown as TypedDocumentString<JobFieldsFragment, unknown>;
export const WorkflowFieldsFragmentDoc = new TypedDocumentString(`
    fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}`, {"fragmentName":"WorkflowFields"}) as unknown as TypedDocumentString<WorkflowFieldsFragment, unknown>;
export const WorkflowRunFieldsFragmentDoc = new TypedDocumentString(`
    fragment WorkflowRunFields on WorkflowRun {
  id
  isScheduled
  skippedBecause
  totals {
    jobs
    completed
    failed
    cancelled
  }
  createdAt
  finishedAt
}
    `, {"fragmentName":"WorkflowRunFields"}) as unknown as TypedDocumentString<WorkflowRunFieldsFragment, unknown>;
export const WebhookFieldsFragmentDoc = new TypedDocumentString(`
    fragment WebhookFields on Webhook {
  id
  url
  events
  changedFields
  createdAt
}
    `, {"fragmentName":"WebhookFields"}) as unknown as TypedDocumentString<WebhookFieldsFragment, unknown>;
export const DeliveryFieldsFragmentDoc = new TypedDocumentString(`
    fragment DeliveryFields on Delivery {
  id
  messageId
  type
  body
  status
  attempts {
    at
    httpStatus
    problem
  }
  nextAttemptAt
  createdAt
}
    `, {"fragmentName":"DeliveryFields"}) as unknown as TypedDocumentString<DeliveryFieldsFragment, unknown>;
export const ViewerDocument = new TypedDocumentString(`
    query Viewer {
  viewer {
    organization {
      id
      name
    }
    permissions
    isOperator
  }
}
    `) as unknown as TypedDocumentString<ViewerQuery, ViewerQueryVariables>;
export const PageTypesDocument = new TypedDocumentString(`
    query PageTypes {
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
    `) as unknown as TypedDocumentString<PageTypesQuery, PageTypesQueryVariables>;
export const NodesDocument = new TypedDocumentString(`
    query Nodes($ids: [ID!]!) {
  nodes(ids: $ids) {
    __typename
    id
  }
}
    `) as unknown as TypedDocumentString<NodesQuery, NodesQueryVariables>;
export const DomainDocument = new TypedDocumentString(`
    query Domain($name: String!, $pageType: PageType! = PRODUCT) {
  domain(name: $name) {
    id
    name
    schema(pageType: $pageType) {
      ...SchemaFields
    }
    health(pageType: $pageType) {
      ...HealthFields
    }
    override(pageType: $pageType) {
      id
      attributes {
        ...AttributeFields
      }
    }
    attributes(pageType: $pageType) {
      ...AttributeFields
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}
fragment HealthFields on Health {
  state
  score {
    ...ScoreFields
  }
  driftingFields
  reasons {
    code
    field
    message
  }
}`) as unknown as TypedDocumentString<DomainQuery, DomainQueryVariables>;
export const DomainHistoryDocument = new TypedDocumentString(`
    query DomainHistory($name: String!, $pageType: PageType) {
  domain(name: $name) {
    versions(pageType: $pageType) {
      nodes {
        ...SchemaFields
      }
    }
    runs(pageType: $pageType) {
      nodes {
        ...RunFields
      }
    }
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}
fragment RunFields on SchemaRun {
  pageType
  scope
  trigger
  outcome
  schema {
    id
    version
  }
  teachers
  fieldsFound
  driftingFields
  changes {
    field
    before {
      expression
      within
    }
    after {
      expression
      within
    }
  }
  reason
  scoreBefore
  scoreAfter
  modelCalls {
    model
    outcome
    inputTokens
    outputTokens
  }
  createdAt
  finishedAt
}`) as unknown as TypedDocumentString<DomainHistoryQuery, DomainHistoryQueryVariables>;
export const ScoreHistoryDocument = new TypedDocumentString(`
    query ScoreHistory($name: String!, $pageType: PageType! = PRODUCT, $bucket: BucketSize! = HOUR, $last: Int! = 48) {
  domain(name: $name) {
    history(pageType: $pageType, bucket: $bucket, last: $last) {
      start
      results
      score {
        ...ScoreFields
      }
      fields {
        field
        fillRate
        conflictRate
      }
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}`) as unknown as TypedDocumentString<ScoreHistoryQuery, ScoreHistoryQueryVariables>;
export const DomainsDocument = new TypedDocumentString(`
    query Domains($first: Int, $after: String) {
  domains(first: $first, after: $after) {
    nodes {
      id
      name
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    `) as unknown as TypedDocumentString<DomainsQuery, DomainsQueryVariables>;
export const SchemaDocument = new TypedDocumentString(`
    query Schema($domain: String!, $pageType: PageType! = PRODUCT) {
  schema(domain: $domain, pageType: $pageType) {
    ...SchemaFields
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<SchemaQuery, SchemaQueryVariables>;
export const SchemasDocument = new TypedDocumentString(`
    query Schemas($domain: String, $pageType: PageType, $first: Int, $after: String) {
  schemas(domain: $domain, pageType: $pageType, first: $first, after: $after) {
    nodes {
      ...SchemaFields
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<SchemasQuery, SchemasQueryVariables>;
export const JobDocument = new TypedDocumentString(`
    query Job($id: ID!) {
  job(id: $id) {
    ...JobFields
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment JobFields on Job {
  id
  url
  reference
  finalUrl
  httpStatus
  domain {
    name
  }
  pageType
  status
  retryAfterSeconds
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
  result {
    ...ResultFields
  }
  createdAt
  finishedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<JobQuery, JobQueryVariables>;
export const JobRevisionsDocument = new TypedDocumentString(`
    query JobRevisions($id: ID!) {
  job(id: $id) {
    revisions {
      ...ResultFields
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<JobRevisionsQuery, JobRevisionsQueryVariables>;
export const JobHtmlDocument = new TypedDocumentString(`
    query JobHtml($id: ID!) {
  job(id: $id) {
    html
  }
}
    `) as unknown as TypedDocumentString<JobHtmlQuery, JobHtmlQueryVariables>;
export const JobsDocument = new TypedDocumentString(`
    query Jobs($filter: JobFilter, $first: Int, $after: String) {
  jobs(filter: $filter, first: $first, after: $after) {
    nodes {
      ...JobFields
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment JobFields on Job {
  id
  url
  reference
  finalUrl
  httpStatus
  domain {
    name
  }
  pageType
  status
  retryAfterSeconds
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
  result {
    ...ResultFields
  }
  createdAt
  finishedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<JobsQuery, JobsQueryVariables>;
export const ResultsDocument = new TypedDocumentString(`
    query Results($filter: ResultFilter, $first: Int, $after: String) {
  results(filter: $filter, first: $first, after: $after) {
    nodes {
      ...ResultFields
      job {
        id
        url
        reference
      }
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<ResultsQuery, ResultsQueryVariables>;
export const BacklogDocument = new TypedDocumentString(`
    query Backlog {
  backlog {
    jobs
    schemaRuns
  }
}
    `) as unknown as TypedDocumentString<BacklogQuery, BacklogQueryVariables>;
export const EventCursorDocument = new TypedDocumentString(`
    query EventCursor {
  eventCursor
}
    `) as unknown as TypedDocumentString<EventCursorQuery, EventCursorQueryVariables>;
export const SubmitJobsDocument = new TypedDocumentString(`
    mutation SubmitJobs($input: SubmitJobsInput!) {
  submitJobs(input: $input) {
    jobs {
      ...JobFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment JobFields on Job {
  id
  url
  reference
  finalUrl
  httpStatus
  domain {
    name
  }
  pageType
  status
  retryAfterSeconds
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
  result {
    ...ResultFields
  }
  createdAt
  finishedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<SubmitJobsMutation, SubmitJobsMutationVariables>;
export const TeachSchemaDocument = new TypedDocumentString(`
    mutation TeachSchema($input: TeachSchemaInput!) {
  teachSchema(input: $input) {
    schema {
      ...SchemaFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<TeachSchemaMutation, TeachSchemaMutationVariables>;
export const TestXPathDocument = new TypedDocumentString(`
    mutation TestXPath($input: TestXPathInput!) {
  testXPath(input: $input) {
    values
    evidence {
      ...EvidenceFields
    }
    qualityScore {
      ...ScoreFields
    }
    traces {
      field
      selector {
        language
        expression
        within
      }
      rows
      matches
      steps {
        step
        count
      }
      lostAt
    }
    job {
      id
      url
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
}`) as unknown as TypedDocumentString<TestXPathMutation, TestXPathMutationVariables>;
export const SetOverrideDocument = new TypedDocumentString(`
    mutation SetOverride($input: SetOverrideInput!) {
  setOverride(input: $input) {
    override {
      id
      domain {
        name
      }
      pageType
      attributes {
        ...AttributeFields
      }
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}`) as unknown as TypedDocumentString<SetOverrideMutation, SetOverrideMutationVariables>;
export const DeleteOverrideDocument = new TypedDocumentString(`
    mutation DeleteOverride($input: DeleteOverrideInput!) {
  deleteOverride(input: $input) {
    deleted
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<DeleteOverrideMutation, DeleteOverrideMutationVariables>;
export const ReextractDocument = new TypedDocumentString(`
    mutation Reextract($input: ReextractInput!) {
  reextract(input: $input) {
    reextraction {
      ...ReextractionFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ReextractionFields on Reextraction {
  id
  domain {
    name
  }
  pageType
  isRequested
  total
  done
  revised
  finishedAt
}`) as unknown as TypedDocumentString<ReextractMutation, ReextractMutationVariables>;
export const ReextractionsDocument = new TypedDocumentString(`
    query Reextractions($first: Int, $after: String) {
  reextractions(first: $first, after: $after) {
    nodes {
      ...ReextractionFields
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ReextractionFields on Reextraction {
  id
  domain {
    name
  }
  pageType
  isRequested
  total
  done
  revised
  finishedAt
}`) as unknown as TypedDocumentString<ReextractionsQuery, ReextractionsQueryVariables>;
export const ApiKeysDocument = new TypedDocumentString(`
    query ApiKeys($first: Int, $after: String) {
  apiKeys(first: $first, after: $after) {
    nodes {
      ...ApiKeyFields
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment ApiKeyFields on ApiKey {
  id
  name
  permissions
  createdAt
  lastUsedAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<ApiKeysQuery, ApiKeysQueryVariables>;
export const RevokeApiKeyDocument = new TypedDocumentString(`
    mutation RevokeApiKey($input: RevokeApiKeyInput!) {
  revokeApiKey(input: $input) {
    apiKey {
      ...ApiKeyFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ApiKeyFields on ApiKey {
  id
  name
  permissions
  createdAt
  lastUsedAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<RevokeApiKeyMutation, RevokeApiKeyMutationVariables>;
export const ExpireApiKeyDocument = new TypedDocumentString(`
    mutation ExpireApiKey($input: ExpireApiKeyInput!) {
  expireApiKey(input: $input) {
    apiKey {
      ...ApiKeyFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ApiKeyFields on ApiKey {
  id
  name
  permissions
  createdAt
  lastUsedAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<ExpireApiKeyMutation, ExpireApiKeyMutationVariables>;
export const PinSchemaDocument = new TypedDocumentString(`
    mutation PinSchema($input: SchemaVersionInput!) {
  pinSchema(input: $input) {
    schema {
      ...SchemaFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<PinSchemaMutation, PinSchemaMutationVariables>;
export const UnpinSchemaDocument = new TypedDocumentString(`
    mutation UnpinSchema($input: SchemaVersionInput!) {
  unpinSchema(input: $input) {
    schema {
      ...SchemaFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<UnpinSchemaMutation, UnpinSchemaMutationVariables>;
export const RollBackSchemaDocument = new TypedDocumentString(`
    mutation RollBackSchema($input: SchemaVersionInput!) {
  rollBackSchema(input: $input) {
    schema {
      ...SchemaFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<RollBackSchemaMutation, RollBackSchemaMutationVariables>;
export const CreateApiKeyDocument = new TypedDocumentString(`
    mutation CreateApiKey($input: CreateApiKeyInput!) {
  createApiKey(input: $input) {
    apiKey {
      ...ApiKeyFields
    }
    secret
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment ApiKeyFields on ApiKey {
  id
  name
  permissions
  createdAt
  lastUsedAt
  expiresAt
  revokedAt
}`) as unknown as TypedDocumentString<CreateApiKeyMutation, CreateApiKeyMutationVariables>;
export const CreateOrganizationDocument = new TypedDocumentString(`
    mutation CreateOrganization($input: CreateOrganizationInput!) {
  createOrganization(input: $input) {
    organization {
      id
      name
    }
    secret
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<CreateOrganizationMutation, CreateOrganizationMutationVariables>;
export const JobFinishedDocument = new TypedDocumentString(`
    subscription JobFinished($domain: String, $after: String) {
  jobFinished(domain: $domain, after: $after) {
    cursor
    job {
      ...JobFields
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment JobFields on Job {
  id
  url
  reference
  finalUrl
  httpStatus
  domain {
    name
  }
  pageType
  status
  retryAfterSeconds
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
  result {
    ...ResultFields
  }
  createdAt
  finishedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<JobFinishedSubscription, JobFinishedSubscriptionVariables>;
export const ResultRevisedDocument = new TypedDocumentString(`
    subscription ResultRevised($domain: String, $pageType: PageType, $after: String) {
  resultRevised(domain: $domain, pageType: $pageType, after: $after) {
    cursor
    result {
      ...ResultFields
      job {
        id
        url
        reference
      }
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment EvidenceFields on Evidence {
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
fragment ResultFields on Result {
  id
  revision
  values
  customFields {
    name
    type
    value
  }
  data {
    ...PageDataFields
  }
  evidence {
    ...EvidenceFields
  }
  qualityScore {
    ...ScoreFields
  }
  warnings {
    code
    message
  }
  schemas {
    id
    scope
    version
  }
  fetchedAt
}
fragment PageDataFields on PageData {
  __typename
  ... on Product {
    title
    price
    currency
    brand
    rating
    reviewCount
    availability
    description
    images
    sku
    regularPrice
    priceMax
    gtin
    mpn
    seller
    variants {
      title
      sku
      price
      currency
      availability
      url
    }
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on ProductList {
    products {
      title
      price
      currency
      brand
      rating
      reviewCount
      availability
      description
      image
      sku
      url
    }
    nextPageUrl
  }
  ... on Serp {
    results {
      title
      url
      description
    }
    totalResults
    relatedSearches
  }
  ... on Article {
    title
    author
    publishDate
    content
    images
    tags
    markdown
    modifiedDate
    language
    canonicalUrl
    paywalled
    breadcrumbs {
      position
      name
      url
    }
  }
  ... on JobPosting {
    title
    company
    location
    salary
    description
    jobType
    salaryMin
    salaryMax
    salaryCurrency
    salaryPeriod
    publishDate
    validThrough
    remote
    closed
  }
  ... on Bestseller {
    entries {
      rank
      title
      brand
      price
      currency
      url
    }
    categoryBreadcrumb
  }
  ... on Recipe {
    title
    author
    ingredients
    instructions
    totalMinutes
    yield
    rating
    images
  }
  ... on Event {
    title
    startDate
    endDate
    location
    price
    currency
    description
  }
  ... on LocalBusiness {
    title
    address
    telephone
    openingHours
    latitude
    longitude
    rating
  }
  ... on LinkList {
    links {
      url
      title
      publishDate
    }
    nextPageUrl
  }
}`) as unknown as TypedDocumentString<ResultRevisedSubscription, ResultRevisedSubscriptionVariables>;
export const ScoreChangedDocument = new TypedDocumentString(`
    subscription ScoreChanged($domain: String, $pageType: PageType, $after: String) {
  scoreChanged(domain: $domain, pageType: $pageType, after: $after) {
    cursor
    domain {
      name
    }
    pageType
    previous {
      ...HealthFields
    }
    current {
      ...HealthFields
    }
  }
}
    fragment ScoreFields on QualityScore {
  completeness
  validation
  composite
}
fragment HealthFields on Health {
  state
  score {
    ...ScoreFields
  }
  driftingFields
  reasons {
    code
    field
    message
  }
}`) as unknown as TypedDocumentString<ScoreChangedSubscription, ScoreChangedSubscriptionVariables>;
export const SchemaPublishedDocument = new TypedDocumentString(`
    subscription SchemaPublished($domain: String, $pageType: PageType, $after: String) {
  schemaPublished(domain: $domain, pageType: $pageType, after: $after) {
    cursor
    schema {
      ...SchemaFields
    }
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment SchemaFields on ExtractionSchema {
  id
  domain {
    name
  }
  pageType
  scope
  version
  discoveredBy
  isInForce
  isPinned
  rolledBackAt
  attributes {
    ...AttributeFields
  }
  createdAt
}`) as unknown as TypedDocumentString<SchemaPublishedSubscription, SchemaPublishedSubscriptionVariables>;
export const WorkflowsDocument = new TypedDocumentString(`
    query Workflows($name: String, $first: Int, $after: String) {
  workflows(name: $name, first: $first, after: $after) {
    nodes {
      ...WorkflowFields
    }
    pageInfo {
      hasNextPage
      endCursor
    }
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}`) as unknown as TypedDocumentString<WorkflowsQuery, WorkflowsQueryVariables>;
export const WorkflowDocument = new TypedDocumentString(`
    query Workflow($id: ID!) {
  workflow(id: $id) {
    ...WorkflowFields
    runs {
      nodes {
        ...WorkflowRunFields
      }
    }
    urls {
      nodes {
        url
        reference
      }
    }
  }
}
    fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}
fragment WorkflowRunFields on WorkflowRun {
  id
  isScheduled
  skippedBecause
  totals {
    jobs
    completed
    failed
    cancelled
  }
  createdAt
  finishedAt
}`) as unknown as TypedDocumentString<WorkflowQuery, WorkflowQueryVariables>;
export const WebhooksDocument = new TypedDocumentString(`
    query Webhooks {
  webhooks {
    ...WebhookFields
    deliveries {
      nodes {
        ...DeliveryFields
      }
    }
  }
}
    fragment WebhookFields on Webhook {
  id
  url
  events
  changedFields
  createdAt
}
fragment DeliveryFields on Delivery {
  id
  messageId
  type
  body
  status
  attempts {
    at
    httpStatus
    problem
  }
  nextAttemptAt
  createdAt
}`) as unknown as TypedDocumentString<WebhooksQuery, WebhooksQueryVariables>;
export const StorageDocument = new TypedDocumentString(`
    query Storage {
  storage {
    jobs
    results
    resultBytes
    pages
    pageBytes
  }
}
    `) as unknown as TypedDocumentString<StorageQuery, StorageQueryVariables>;
export const CreateWorkflowDocument = new TypedDocumentString(`
    mutation CreateWorkflow($input: CreateWorkflowInput!) {
  createWorkflow(input: $input) {
    workflow {
      ...WorkflowFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}`) as unknown as TypedDocumentString<CreateWorkflowMutation, CreateWorkflowMutationVariables>;
export const UpdateWorkflowDocument = new TypedDocumentString(`
    mutation UpdateWorkflow($input: UpdateWorkflowInput!) {
  updateWorkflow(input: $input) {
    workflow {
      ...WorkflowFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}`) as unknown as TypedDocumentString<UpdateWorkflowMutation, UpdateWorkflowMutationVariables>;
export const PauseWorkflowDocument = new TypedDocumentString(`
    mutation PauseWorkflow($input: IdInput!) {
  pauseWorkflow(input: $input) {
    workflow {
      ...WorkflowFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}`) as unknown as TypedDocumentString<PauseWorkflowMutation, PauseWorkflowMutationVariables>;
export const ResumeWorkflowDocument = new TypedDocumentString(`
    mutation ResumeWorkflow($input: IdInput!) {
  resumeWorkflow(input: $input) {
    workflow {
      ...WorkflowFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment AttributeFields on Attribute {
  rules {
    min
    max
    minLength
    maxLength
    pattern
  }
  pathPrefix
  source
  name
  type
  origin
  selectors {
    language
    expression
    within
  }
}
fragment WorkflowFields on Workflow {
  id
  name
  pageType
  attributes {
    ...AttributeFields
  }
  fetch {
    language
    proxy
    render
    waitFor
  }
  credentials {
    domains
    headers
    cookies
  }
  schedule {
    cron
    timeZone
  }
  feeds {
    url
    onlyNew
    pattern
  }
  follow {
    maxPages
    onlyNew
    pattern
    maxUrls
  }
  isPaused
  nextRunAt
  urlCount
  createdAt
}`) as unknown as TypedDocumentString<ResumeWorkflowMutation, ResumeWorkflowMutationVariables>;
export const DeleteWorkflowDocument = new TypedDocumentString(`
    mutation DeleteWorkflow($input: IdInput!) {
  deleteWorkflow(input: $input) {
    deleted
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<DeleteWorkflowMutation, DeleteWorkflowMutationVariables>;
export const AddWorkflowUrlsDocument = new TypedDocumentString(`
    mutation AddWorkflowUrls($input: AddWorkflowUrlsInput!) {
  addWorkflowUrls(input: $input) {
    count
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<AddWorkflowUrlsMutation, AddWorkflowUrlsMutationVariables>;
export const RemoveWorkflowUrlsDocument = new TypedDocumentString(`
    mutation RemoveWorkflowUrls($input: RemoveWorkflowUrlsInput!) {
  removeWorkflowUrls(input: $input) {
    count
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<RemoveWorkflowUrlsMutation, RemoveWorkflowUrlsMutationVariables>;
export const RunWorkflowDocument = new TypedDocumentString(`
    mutation RunWorkflow($input: IdInput!) {
  runWorkflow(input: $input) {
    run {
      ...WorkflowRunFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment WorkflowRunFields on WorkflowRun {
  id
  isScheduled
  skippedBecause
  totals {
    jobs
    completed
    failed
    cancelled
  }
  createdAt
  finishedAt
}`) as unknown as TypedDocumentString<RunWorkflowMutation, RunWorkflowMutationVariables>;
export const CreateWebhookDocument = new TypedDocumentString(`
    mutation CreateWebhook($input: CreateWebhookInput!) {
  createWebhook(input: $input) {
    webhook {
      ...WebhookFields
    }
    secret
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment WebhookFields on Webhook {
  id
  url
  events
  changedFields
  createdAt
}`) as unknown as TypedDocumentString<CreateWebhookMutation, CreateWebhookMutationVariables>;
export const DeleteWebhookDocument = new TypedDocumentString(`
    mutation DeleteWebhook($input: IdInput!) {
  deleteWebhook(input: $input) {
    deleted
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<DeleteWebhookMutation, DeleteWebhookMutationVariables>;
export const RedeliverDocument = new TypedDocumentString(`
    mutation Redeliver($input: IdInput!) {
  redeliver(input: $input) {
    delivery {
      ...DeliveryFields
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}
fragment DeliveryFields on Delivery {
  id
  messageId
  type
  body
  status
  attempts {
    at
    httpStatus
    problem
  }
  nextAttemptAt
  createdAt
}`) as unknown as TypedDocumentString<RedeliverMutation, RedeliverMutationVariables>;
export const CancelJobsDocument = new TypedDocumentString(`
    mutation CancelJobs($input: JobSelectionInput!) {
  cancelJobs(input: $input) {
    count
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<CancelJobsMutation, CancelJobsMutationVariables>;
export const RetryJobsDocument = new TypedDocumentString(`
    mutation RetryJobs($input: JobSelectionInput!) {
  retryJobs(input: $input) {
    count
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<RetryJobsMutation, RetryJobsMutationVariables>;
export const DeleteJobsDocument = new TypedDocumentString(`
    mutation DeleteJobs($input: JobSelectionInput!) {
  deleteJobs(input: $input) {
    count
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<DeleteJobsMutation, DeleteJobsMutationVariables>;
export const SetRetentionDocument = new TypedDocumentString(`
    mutation SetRetention($input: SetRetentionInput!) {
  setRetention(input: $input) {
    organization {
      pageDays
      resultDays
    }
    errors {
      ...UserErrorFields
    }
  }
}
    fragment UserErrorFields on UserError {
  code
  message
  path
}`) as unknown as TypedDocumentString<SetRetentionMutation, SetRetentionMutationVariables>;
export const RunFinishedDocument = new TypedDocumentString(`
    subscription RunFinished($after: String) {
  runFinished(after: $after) {
    cursor
    run {
      ...WorkflowRunFields
    }
  }
}
    fragment WorkflowRunFields on WorkflowRun {
  id
  isScheduled
  skippedBecause
  totals {
    jobs
    completed
    failed
    cancelled
  }
  createdAt
  finishedAt
}`) as unknown as TypedDocumentString<RunFinishedSubscription, RunFinishedSubscriptionVariables>;