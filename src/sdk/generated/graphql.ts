/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from './schema.ts';

import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
export type CrawlRunFieldsFragment = (
  { workflow: { id: string, name: string } | null, crawl: { found: number, waiting: number, fetched: number, extracted: number, notWanted: number, duplicates: number, failed: number, skipped: number, cutShortBy: Types.CrawlLimit | null, byType: Array<{ pageType: Types.PageType, count: number }>, skips: Array<{ reason: Types.CrawlSkipReason, description: string, count: number, example: string }> } | null }
  & WorkflowRunFieldsFragment
);

export type CrawlPageFieldsFragment = { url: string, status: Types.CrawlPageStatus, depth: number, lastmod: string | null, pageType: Types.PageType | null };

export type CrawlSiteMutationVariables = Exact<{
  input: Types.CrawlSiteInput;
}>;


export type CrawlSiteMutation = { crawlSite: { run: CrawlRunFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type MapSiteMutationVariables = Exact<{
  input: Types.MapSiteInput;
}>;


export type MapSiteMutation = { mapSite: { run: CrawlRunFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CancelRunMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type CancelRunMutation = { cancelRun: { run: CrawlRunFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CrawlRunQueryVariables = Exact<{
  id: string;
}>;


export type CrawlRunQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Item' }
    | { __typename: 'Job' }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction' }
    | { __typename: 'Result' }
    | { __typename: 'Webhook' }
    | { __typename: 'Workflow' }
    | (
      { __typename: 'WorkflowRun' }
      & CrawlRunFieldsFragment
    )
   | null };

export type CrawlPagesQueryVariables = Exact<{
  id: string;
  all?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type CrawlPagesQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Item' }
    | { __typename: 'Job' }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction' }
    | { __typename: 'Result' }
    | { __typename: 'Webhook' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun', crawl: { pages: { nodes: Array<CrawlPageFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } | null }
   | null };

export type ItemFieldsFragment = { id: string, type: string, url: string, code: string | null, name: string | null, domain: string, reference: string | null, values: unknown, firstSeenAt: string, lastSeenAt: string, changedAt: string, goneAt: string | null };

export type ItemsQueryVariables = Exact<{
  type: string;
  where?: unknown;
  orderBy?: Types.ItemOrder | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ItemsQuery = { items: { ofType: { nodes: Array<ItemFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type ItemChangesQueryVariables = Exact<{
  type?: string | null | undefined;
  runId?: string | null | undefined;
  kinds?: Array<Types.ItemChangeKind> | Types.ItemChangeKind | null | undefined;
  since?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ItemChangesQuery = { items: { changes: { nodes: Array<{ kind: Types.ItemChangeKind, at: string, url: string, fields: Array<{ field: string, old: unknown, new: unknown, oldConfidence: number | null, newConfidence: number | null, oldCurrency: string | null, newCurrency: string | null }>, item: ItemFieldsFragment | null }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } } };

export type SavedExportsQueryVariables = Exact<{ [key: string]: never; }>;


export type SavedExportsQuery = { savedExports: Array<{ id: string, name: string, request: unknown, createdAt: string, lastUsedAt: string | null }> };

export type CreateSavedExportMutationVariables = Exact<{
  input: Types.CreateSavedExportInput;
}>;


export type CreateSavedExportMutation = { createSavedExport: { path: string | null, savedExport: { id: string } | null, errors: Array<{ code: Types.UserErrorCode, message: string, path: Array<string> }> } };

export type DeleteSavedExportMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type DeleteSavedExportMutation = { deleteSavedExport: { deleted: boolean, errors: Array<{ code: Types.UserErrorCode, message: string, path: Array<string> }> } };

export type UserErrorFieldsFragment = { code: Types.UserErrorCode, message: string, path: Array<string> };

export type ScoreFieldsFragment = { completeness: number, validation: number, composite: number };

export type EvidenceFieldsFragment = { field: string, row: number | null, status: Types.FieldStatus, confidence: number | null, value: unknown, source: Types.Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Types.Source, value: unknown }> };

export type ApiKeyFieldsFragment = { id: string, name: string, permissions: Array<Types.Permission>, createdAt: string, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null };

export type ReextractionFieldsFragment = { id: string, pageType: Types.PageType, isRequested: boolean, total: number, done: number, revised: number, finishedAt: string | null, domain: { name: string } };

export type AttributeFieldsFragment = { pathPrefix: string | null, source: Types.PinnableSource | null, name: string, type: Types.ValueType, origin: Types.AttributeOrigin, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<{ language: Types.SelectorLanguage, expression: string, within: string | null }> };

export type SchemaFieldsFragment = { id: string, pageType: Types.PageType, scope: Types.SchemaScope, version: number, number: number, discoveredBy: Types.DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, domain: { name: string }, publishedWith: { id: string, version: number } | null, attributes: Array<AttributeFieldsFragment> };

export type HealthFieldsFragment = { state: Types.HealthState, driftingFields: Array<string>, score: ScoreFieldsFragment, reasons: Array<{ code: Types.HealthReasonCode, field: string | null, message: string }> };

export type RunFieldsFragment = { pageType: Types.PageType, scope: Types.SchemaScope, trigger: Types.RunTrigger, outcome: Types.RunOutcome | null, teachers: Array<Types.Teacher>, fieldsFound: Array<string>, driftingFields: Array<string>, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, createdAt: string, finishedAt: string | null, schema: { id: string, version: number } | null, changes: Array<{ field: string, before: Array<{ expression: string, within: string | null }>, after: Array<{ expression: string, within: string | null }> }>, modelCalls: Array<{ model: string, outcome: Types.ModelCallOutcome, inputTokens: number, outputTokens: number }> };

export type ResultFieldsFragment = { id: string, revision: number, pageType: Types.PageType, pageTypeConfidence: number | null, values: unknown, fetchedAt: string, goneAt: string | null, customFields: Array<{ name: string, type: Types.ValueType, value: unknown }>, data:
    | PageDataFields_Article_Fragment
    | PageDataFields_Bestseller_Fragment
    | PageDataFields_Document_Fragment
    | PageDataFields_Event_Fragment
    | PageDataFields_JobPosting_Fragment
    | PageDataFields_LinkList_Fragment
    | PageDataFields_LocalBusiness_Fragment
    | PageDataFields_Product_Fragment
    | PageDataFields_ProductList_Fragment
    | PageDataFields_Recipe_Fragment
    | PageDataFields_Serp_Fragment
  , evidence: Array<EvidenceFieldsFragment>, qualityScore: ScoreFieldsFragment, warnings: Array<{ code: Types.ResultWarningCode, message: string }>, schemas: Array<{ id: string, scope: Types.SchemaScope, version: number }> };

export type JobFieldsFragment = { id: string, url: string, reference: string | null, finalUrl: string | null, httpStatus: number | null, pageType: Types.PageType | null, status: Types.JobStatus, retryAfterSeconds: number | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: Types.JobFailureCode, message: string } | null, warnings: Array<{ code: Types.JobWarningCode, message: string }>, steps: Array<{ name: Types.JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null }>, result: ResultFieldsFragment | null };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { permissions: Array<Types.Permission>, isOperator: boolean, organization: { id: string, name: string } } };

export type NodesQueryVariables = Exact<{
  ids: Array<string> | string;
}>;


export type NodesQuery = { nodes: Array<
    | { __typename: 'ApiKey', id: string }
    | { __typename: 'Delivery', id: string }
    | { __typename: 'Domain', id: string }
    | { __typename: 'ExtractionSchema', id: string }
    | { __typename: 'Item', id: string }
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
  pageType?: Types.PageType;
}>;


export type DomainQuery = { domain: { id: string, name: string, schema: SchemaFieldsFragment | null, health: HealthFieldsFragment | null, override: { id: string, attributes: Array<AttributeFieldsFragment> } | null, attributes: Array<AttributeFieldsFragment> } | null };

export type DomainHistoryQueryVariables = Exact<{
  name: string;
  pageType?: Types.PageType | null | undefined;
}>;


export type DomainHistoryQuery = { domain: { versions: { nodes: Array<SchemaFieldsFragment> }, runs: { nodes: Array<RunFieldsFragment> } } | null };

export type ScoreHistoryQueryVariables = Exact<{
  name: string;
  pageType?: Types.PageType;
  bucket?: Types.BucketSize;
  last?: number;
}>;


export type ScoreHistoryQuery = { domain: { history: Array<{ start: string, results: number, score: ScoreFieldsFragment, fields: Array<{ field: string, fillRate: number, conflictRate: number }> }> } | null };

export type DomainsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type DomainsQuery = { domains: { nodes: Array<{ id: string, name: string }>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type SchemaQueryVariables = Exact<{
  domain: string;
  pageType?: Types.PageType;
}>;


export type SchemaQuery = { schema: SchemaFieldsFragment | null };

export type SchemasQueryVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: Types.PageType | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type SchemasQuery = { schemas: { nodes: Array<SchemaFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type JobQueryVariables = Exact<{
  id: string;
}>;


export type JobQuery = { job: JobFieldsFragment | null };

export type JobRevisionsQueryVariables = Exact<{
  id: string;
}>;


export type JobRevisionsQuery = { job: { revisions: Array<ResultFieldsFragment> } | null };

export type JobLayoutsQueryVariables = Exact<{
  id: string;
}>;


export type JobLayoutsQuery = { job: { id: string, result: { layouts: Array<{ key: string, language: string | null, schema: { id: string, scope: Types.SchemaScope }, attributes: Array<AttributeFieldsFragment> }>, unusedSelectors: Array<{ field: string, reason: Types.UnusedReason, selector: { expression: string, within: string | null }, layout: { key: string } | null }> } | null } | null };

export type JobHtmlQueryVariables = Exact<{
  id: string;
}>;


export type JobHtmlQuery = { job: { html: string | null } | null };

export type JobsQueryVariables = Exact<{
  filter?: Types.JobFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type JobsQuery = { jobs: { nodes: Array<JobFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ResultsQueryVariables = Exact<{
  filter?: Types.ResultFilter | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultsQuery = { results: { nodes: Array<(
      { job: { id: string, url: string, reference: string | null } }
      & ResultFieldsFragment
    )>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { backlog: { jobs: number, schemaRuns: number } };

export type EventCursorQueryVariables = Exact<{ [key: string]: never; }>;


export type EventCursorQuery = { eventCursor: string };

export type SubmitJobsMutationVariables = Exact<{
  input: Types.SubmitJobsInput;
}>;


export type SubmitJobsMutation = { submitJobs: { jobs: Array<JobFieldsFragment>, errors: Array<UserErrorFieldsFragment> } };

export type TeachSchemaMutationVariables = Exact<{
  input: Types.TeachSchemaInput;
}>;


export type TeachSchemaMutation = { teachSchema: { schema: SchemaFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type TestXPathMutationVariables = Exact<{
  input: Types.TestXPathInput;
}>;


export type TestXPathMutation = { testXPath: { values: unknown, evidence: Array<EvidenceFieldsFragment>, qualityScore: ScoreFieldsFragment | null, traces: Array<{ field: string, rows: number | null, matches: number, lostAt: string | null, selector: { language: Types.SelectorLanguage, expression: string, within: string | null }, steps: Array<{ step: string, count: number }> }>, job: { id: string, url: string } | null, errors: Array<UserErrorFieldsFragment> } };

export type SetOverrideMutationVariables = Exact<{
  input: Types.SetOverrideInput;
}>;


export type SetOverrideMutation = { setOverride: { override: { id: string, pageType: Types.PageType, domain: { name: string }, attributes: Array<AttributeFieldsFragment> } | null, errors: Array<UserErrorFieldsFragment> } };

export type DeleteOverrideMutationVariables = Exact<{
  input: Types.DeleteOverrideInput;
}>;


export type DeleteOverrideMutation = { deleteOverride: { deleted: boolean, errors: Array<UserErrorFieldsFragment> } };

export type SetOverrideFieldMutationVariables = Exact<{
  input: Types.SetOverrideFieldInput;
}>;


export type SetOverrideFieldMutation = { setOverrideField: { override: { id: string, attributes: Array<AttributeFieldsFragment> } | null, errors: Array<UserErrorFieldsFragment> } };

export type DeleteOverrideFieldMutationVariables = Exact<{
  input: Types.DeleteOverrideFieldInput;
}>;


export type DeleteOverrideFieldMutation = { deleteOverrideField: { deleted: boolean, errors: Array<UserErrorFieldsFragment> } };

export type PreviewOverrideFieldMutationVariables = Exact<{
  input: Types.PreviewOverrideFieldInput;
}>;


export type PreviewOverrideFieldMutation = { previewOverrideField: { preview: { stored: number, checked: number, emptied: number } | null, errors: Array<UserErrorFieldsFragment> } };

export type ReextractMutationVariables = Exact<{
  input: Types.ReextractInput;
}>;


export type ReextractMutation = { reextract: { reextraction: ReextractionFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type ReextractionsQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ReextractionsQuery = { reextractions: { nodes: Array<ReextractionFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type ApiKeysQueryVariables = Exact<{
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type ApiKeysQuery = { apiKeys: { nodes: Array<ApiKeyFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type RevokeApiKeyMutationVariables = Exact<{
  input: Types.RevokeApiKeyInput;
}>;


export type RevokeApiKeyMutation = { revokeApiKey: { apiKey: ApiKeyFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type ExpireApiKeyMutationVariables = Exact<{
  input: Types.ExpireApiKeyInput;
}>;


export type ExpireApiKeyMutation = { expireApiKey: { apiKey: ApiKeyFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type PinSchemaMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type PinSchemaMutation = { pinSchema: { schema: SchemaFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type UnpinSchemaMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type UnpinSchemaMutation = { unpinSchema: { schema: SchemaFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type RollBackSchemaMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type RollBackSchemaMutation = { rollBackSchema: { schema: SchemaFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type RemoveTaughtFieldsMutationVariables = Exact<{
  input: Types.RemoveTaughtFieldsInput;
}>;


export type RemoveTaughtFieldsMutation = { removeTaughtFields: { schema: SchemaFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CreateApiKeyMutationVariables = Exact<{
  input: Types.CreateApiKeyInput;
}>;


export type CreateApiKeyMutation = { createApiKey: { secret: string | null, apiKey: ApiKeyFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CreateOrganizationMutationVariables = Exact<{
  input: Types.CreateOrganizationInput;
}>;


export type CreateOrganizationMutation = { createOrganization: { secret: string | null, organization: { id: string, name: string } | null, errors: Array<UserErrorFieldsFragment> } };

export type JobFinishedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type JobFinishedSubscription = { jobFinished: { cursor: string, job: JobFieldsFragment | null } };

export type ResultRevisedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: Types.PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultRevisedSubscription = { resultRevised: { cursor: string, result: (
      { job: { id: string, url: string, reference: string | null } }
      & ResultFieldsFragment
    ) | null } };

export type ScoreChangedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: Types.PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type ScoreChangedSubscription = { scoreChanged: { cursor: string, pageType: Types.PageType, domain: { name: string }, previous: HealthFieldsFragment | null, current: HealthFieldsFragment } };

export type SchemaPublishedSubscriptionVariables = Exact<{
  domain?: string | null | undefined;
  pageType?: Types.PageType | null | undefined;
  after?: string | null | undefined;
}>;


export type SchemaPublishedSubscription = { schemaPublished: { cursor: string, schema: SchemaFieldsFragment } };

type PageDataFields_Article_Fragment = { __typename: 'Article', title: string | null, author: string | null, publishDate: string | null, content: string | null, images: Array<string>, tags: Array<string>, markdown: string | null, modifiedDate: string | null, language: string | null, canonicalUrl: string | null, paywalled: boolean | null, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> };

type PageDataFields_Bestseller_Fragment = { __typename: 'Bestseller', categoryBreadcrumb: Array<string>, entries: Array<{ rank: number | null, title: string | null, brand: string | null, price: string | null, currency: string | null, url: string | null }> };

type PageDataFields_Document_Fragment = { __typename: 'Document', title: string | null, content: string | null, markdown: string | null, links: Array<{ text: string | null, url: string | null }>, tables: Array<{ caption: string | null, columns: Array<string>, rows: Array<unknown> }> };

type PageDataFields_Event_Fragment = { __typename: 'Event', title: string | null, startDate: string | null, endDate: string | null, location: string | null, price: string | null, currency: string | null, description: string | null };

type PageDataFields_JobPosting_Fragment = { __typename: 'JobPosting', title: string | null, company: string | null, location: string | null, salary: string | null, description: string | null, jobType: string | null, salaryMin: string | null, salaryMax: string | null, salaryCurrency: string | null, salaryPeriod: string | null, publishDate: string | null, validThrough: string | null, remote: boolean | null, closed: boolean | null };

type PageDataFields_LinkList_Fragment = { __typename: 'LinkList', nextPageUrl: string | null, links: Array<{ url: string | null, title: string | null, publishDate: string | null }> };

type PageDataFields_LocalBusiness_Fragment = { __typename: 'LocalBusiness', title: string | null, address: string | null, telephone: string | null, openingHours: Array<string>, latitude: number | null, longitude: number | null, rating: number | null };

type PageDataFields_Product_Fragment = { __typename: 'Product', title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Types.Availability | null, description: string | null, images: Array<string>, sku: string | null, regularPrice: string | null, priceMax: string | null, gtin: string | null, mpn: string | null, seller: string | null, unitPrice: string | null, priceUnit: string | null, variants: Array<{ title: string | null, sku: string | null, gtin: string | null, price: string | null, regularPrice: string | null, currency: string | null, availability: Types.Availability | null, image: string | null, url: string | null, options: Array<{ name: string | null, value: string | null }> }>, specifications: Array<{ name: string | null, value: string | null }>, breadcrumbs: Array<{ position: number | null, name: string | null, url: string | null }> };

type PageDataFields_ProductList_Fragment = { __typename: 'ProductList', nextPageUrl: string | null, products: Array<{ title: string | null, price: string | null, currency: string | null, brand: string | null, rating: number | null, reviewCount: number | null, availability: Types.Availability | null, description: string | null, image: string | null, sku: string | null, url: string | null }> };

type PageDataFields_Recipe_Fragment = { __typename: 'Recipe', title: string | null, author: string | null, ingredients: Array<string>, instructions: Array<string>, totalMinutes: number | null, yield: string | null, rating: number | null, images: Array<string> };

type PageDataFields_Serp_Fragment = { __typename: 'Serp', totalResults: number | null, relatedSearches: Array<string>, results: Array<{ title: string | null, url: string | null, description: string | null }> };

export type PageDataFieldsFragment =
  | PageDataFields_Article_Fragment
  | PageDataFields_Bestseller_Fragment
  | PageDataFields_Document_Fragment
  | PageDataFields_Event_Fragment
  | PageDataFields_JobPosting_Fragment
  | PageDataFields_LinkList_Fragment
  | PageDataFields_LocalBusiness_Fragment
  | PageDataFields_Product_Fragment
  | PageDataFields_ProductList_Fragment
  | PageDataFields_Recipe_Fragment
  | PageDataFields_Serp_Fragment
;

export type FieldDefinitionFieldsFragment = { name: string, kind: Types.FieldKind, description: string | null, list: boolean, choices: Array<string> | null };

export type DefinitionFieldsFragment = { name: string, description: string | null, base: Types.PageType | null, fields: Array<(
    { fields: Array<(
      { fields: Array<FieldDefinitionFieldsFragment> | null }
      & FieldDefinitionFieldsFragment
    )> | null }
    & FieldDefinitionFieldsFragment
  )> };

export type TemplateFieldsFragment = { pageType: Types.PageType, typeName: string, description: string, fields: Array<{ name: string, type: Types.ValueType, description: string, scored: boolean }> };

export type PageTypesQueryVariables = Exact<{ [key: string]: never; }>;


export type PageTypesQuery = { pageTypes: Array<TemplateFieldsFragment> };

export type PageTypeDefinitionQueryVariables = Exact<{
  pageType: Types.PageType;
}>;


export type PageTypeDefinitionQuery = { pageTypes: Array<{ typeName: string, definition: DefinitionFieldsFragment | null }> };

export type PageTypeSelectionQueryVariables = Exact<{
  pageType: Types.PageType;
}>;


export type PageTypeSelectionQuery = { pageTypes: Array<{ selection: string }> };

export type PageTypePresetsQueryVariables = Exact<{ [key: string]: never; }>;


export type PageTypePresetsQuery = { pageTypePresets: Array<{ preset: Types.PageTypePreset, definition: DefinitionFieldsFragment }> };

export type DefinePageTypeMutationVariables = Exact<{
  input: Types.DefinePageTypeInput;
}>;


export type DefinePageTypeMutation = { definePageType: { template: TemplateFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type DeletePageTypeMutationVariables = Exact<{
  input: Types.DeletePageTypeInput;
}>;


export type DeletePageTypeMutation = { deletePageType: { deleted: boolean, errors: Array<UserErrorFieldsFragment> } };

export type WorkflowFieldsFragment = { id: string, name: string, pageType: Types.PageType | null, minConfidence: number, isPaused: boolean, nextRunAt: string | null, urlCount: number, createdAt: string, attributes: Array<AttributeFieldsFragment>, fetch: { language: string | null, proxy: string | null, render: boolean, renderWhenNeeded: boolean, waitFor: string | null, actions: Array<{ kind: Types.PageActionKind, selector: string | null, text: string | null, milliseconds: number | null, optional: boolean }> }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, schedule: { cron: string, timeZone: string } | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, onlyNew: boolean, pattern: string | null, maxUrls: number } | null, crawl: { url: string, pageTypes: Array<Types.PageType> | null, include: Array<string>, exclude: Array<string>, maxDepth: number | null, maxPages: number, mapOnly: boolean } | null };

export type WorkflowRunFieldsFragment = { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number }, warnings: Array<{ code: Types.JobWarningCode, message: string, url: string, jobs: number }> };

export type WebhookFieldsFragment = { id: string, url: string, format: Types.WebhookFormat, events: Array<Types.WebhookEvent>, changedFields: Array<string>, whenItem: Array<Types.ItemChangeKind>, itemTypes: Array<string>, digest: boolean, disabledAt: string | null, pausedUntil: string | null, createdAt: string, when: Array<{ field: string, fallsBy: number | null, fallsByPercent: number | null, risesBy: number | null, risesByPercent: number | null, goesBelow: number | null, goesAbove: number | null, becomes: unknown, currency: string | null }> };

export type DeliveryFieldsFragment = { id: string, messageId: string, type: string, body: unknown, status: Types.DeliveryStatus, nextAttemptAt: string | null, createdAt: string, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> };

export type WorkflowsQueryVariables = Exact<{
  name?: string | null | undefined;
  first?: number | null | undefined;
  after?: string | null | undefined;
}>;


export type WorkflowsQuery = { workflows: { nodes: Array<WorkflowFieldsFragment>, pageInfo: { hasNextPage: boolean, endCursor: string | null } } };

export type WorkflowQueryVariables = Exact<{
  id: string;
}>;


export type WorkflowQuery = { workflow: (
    { runs: { nodes: Array<WorkflowRunFieldsFragment> }, urls: { nodes: Array<{ url: string, reference: string | null }> } }
    & WorkflowFieldsFragment
  ) | null };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<(
    { deliveries: { nodes: Array<DeliveryFieldsFragment> } }
    & WebhookFieldsFragment
  )> };

export type StorageQueryVariables = Exact<{ [key: string]: never; }>;


export type StorageQuery = { storage: { jobs: number, results: number, resultBytes: number, pages: number, pageBytes: number } };

export type CreateWorkflowMutationVariables = Exact<{
  input: Types.CreateWorkflowInput;
}>;


export type CreateWorkflowMutation = { createWorkflow: { workflow: WorkflowFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type UpdateWorkflowMutationVariables = Exact<{
  input: Types.UpdateWorkflowInput;
}>;


export type UpdateWorkflowMutation = { updateWorkflow: { workflow: WorkflowFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type PauseWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type PauseWorkflowMutation = { pauseWorkflow: { workflow: WorkflowFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type ResumeWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type ResumeWorkflowMutation = { resumeWorkflow: { workflow: WorkflowFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type DeleteWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type DeleteWorkflowMutation = { deleteWorkflow: { deleted: boolean, errors: Array<UserErrorFieldsFragment> } };

export type AddWorkflowUrlsMutationVariables = Exact<{
  input: Types.AddWorkflowUrlsInput;
}>;


export type AddWorkflowUrlsMutation = { addWorkflowUrls: { count: number, errors: Array<UserErrorFieldsFragment> } };

export type RemoveWorkflowUrlsMutationVariables = Exact<{
  input: Types.RemoveWorkflowUrlsInput;
}>;


export type RemoveWorkflowUrlsMutation = { removeWorkflowUrls: { count: number, errors: Array<UserErrorFieldsFragment> } };

export type RunWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type RunWorkflowMutation = { runWorkflow: { run: WorkflowRunFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CreateWebhookMutationVariables = Exact<{
  input: Types.CreateWebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: { secret: string | null, webhook: WebhookFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type EnableWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type EnableWebhookMutation = { enableWebhook: { errors: Array<UserErrorFieldsFragment> } };

export type TestWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type TestWebhookMutation = { testWebhook: { httpStatus: number | null, problem: string | null, errors: Array<UserErrorFieldsFragment> } };

export type ItemChangedSubscriptionVariables = Exact<{
  when?: Array<Types.ChangeConditionInput> | Types.ChangeConditionInput | null | undefined;
  whenItem?: Array<Types.ItemChangeKind> | Types.ItemChangeKind | null | undefined;
  itemTypes?: Array<string> | string | null | undefined;
  domain?: string | null | undefined;
  after?: string | null | undefined;
}>;


export type ItemChangedSubscription = { itemChanged: { cursor: string, kind: Types.ItemChangeKind, name: string | null, url: string, seenAt: string, changes: Array<{ field: string, old: unknown, new: unknown, newCurrency: string | null }> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { deleted: boolean, errors: Array<UserErrorFieldsFragment> } };

export type RedeliverMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type RedeliverMutation = { redeliver: { delivery: DeliveryFieldsFragment | null, errors: Array<UserErrorFieldsFragment> } };

export type CancelJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type CancelJobsMutation = { cancelJobs: { count: number, errors: Array<UserErrorFieldsFragment> } };

export type RetryJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type RetryJobsMutation = { retryJobs: { count: number, errors: Array<UserErrorFieldsFragment> } };

export type DeleteJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type DeleteJobsMutation = { deleteJobs: { count: number, errors: Array<UserErrorFieldsFragment> } };

export type SetModelAccessMutationVariables = Exact<{
  input: Types.SetModelAccessInput;
}>;


export type SetModelAccessMutation = { setModelAccess: { organization: { sendsPrivatePagesToModel: boolean } | null, errors: Array<UserErrorFieldsFragment> } };

export type DiscoverSchemaMutationVariables = Exact<{
  input: Types.DiscoverSchemaInput;
}>;


export type DiscoverSchemaMutation = { discoverSchema: { runs: Array<{ scope: Types.SchemaScope, trigger: Types.RunTrigger }>, errors: Array<UserErrorFieldsFragment> } };

export type SetRetentionMutationVariables = Exact<{
  input: Types.SetRetentionInput;
}>;


export type SetRetentionMutation = { setRetention: { organization: { pageDays: number | null, resultDays: number | null } | null, errors: Array<UserErrorFieldsFragment> } };

export type RunFinishedSubscriptionVariables = Exact<{
  after?: string | null | undefined;
}>;


export type RunFinishedSubscription = { runFinished: { cursor: string, run: WorkflowRunFieldsFragment } };

type Document<Data, Variables> = string & DocumentTypeDecoration<Data, Variables>;

const CrawlRunFields = "fragment CrawlRunFields on WorkflowRun{...WorkflowRunFields workflow{id name}crawl{found waiting fetched extracted notWanted duplicates failed skipped byType{pageType count}skips{reason description count example}cutShortBy}}";
const CrawlPageFields = "fragment CrawlPageFields on CrawlPage{url status depth lastmod pageType}";
const ItemFields = "fragment ItemFields on Item{id type url code name domain reference values firstSeenAt lastSeenAt changedAt goneAt}";
const UserErrorFields = "fragment UserErrorFields on UserError{code message path}";
const ScoreFields = "fragment ScoreFields on QualityScore{completeness validation composite}";
const EvidenceFields = "fragment EvidenceFields on Evidence{field row status confidence value source selector raw problem conflicts{source value}}";
const ApiKeyFields = "fragment ApiKeyFields on ApiKey{id name permissions createdAt lastUsedAt expiresAt revokedAt}";
const ReextractionFields = "fragment ReextractionFields on Reextraction{id domain{name}pageType isRequested total done revised finishedAt}";
const AttributeFields = "fragment AttributeFields on Attribute{rules{min max minLength maxLength pattern}pathPrefix source name type origin selectors{language expression within}}";
const SchemaFields = "fragment SchemaFields on ExtractionSchema{id domain{name}pageType scope version number publishedWith{id version}discoveredBy isInForce isPinned rolledBackAt attributes{...AttributeFields}createdAt}";
const HealthFields = "fragment HealthFields on Health{state score{...ScoreFields}driftingFields reasons{code field message}}";
const RunFields = "fragment RunFields on SchemaRun{pageType scope trigger outcome schema{id version}teachers fieldsFound driftingFields changes{field before{expression within}after{expression within}}reason scoreBefore scoreAfter modelCalls{model outcome inputTokens outputTokens}createdAt finishedAt}";
const ResultFields = "fragment ResultFields on Result{id revision pageType pageTypeConfidence values customFields{name type value}data{...PageDataFields}evidence{...EvidenceFields}qualityScore{...ScoreFields}warnings{code message}schemas{id scope version}fetchedAt goneAt}";
const JobFields = "fragment JobFields on Job{id url reference finalUrl httpStatus domain{name}pageType status retryAfterSeconds failure{code message}warnings{code message}steps{name startedAt milliseconds httpStatus}result{...ResultFields}createdAt finishedAt}";
const PageDataFields = "fragment PageDataFields on PageData{__typename ...on Product{title price currency brand rating reviewCount availability description images sku regularPrice priceMax gtin mpn seller unitPrice priceUnit variants{title options{name value}sku gtin price regularPrice currency availability image url}specifications{name value}breadcrumbs{position name url}}...on ProductList{products{title price currency brand rating reviewCount availability description image sku url}nextPageUrl}...on Serp{results{title url description}totalResults relatedSearches}...on Article{title author publishDate content images tags markdown modifiedDate language canonicalUrl paywalled breadcrumbs{position name url}}...on JobPosting{title company location salary description jobType salaryMin salaryMax salaryCurrency salaryPeriod publishDate validThrough remote closed}...on Bestseller{entries{rank title brand price currency url}categoryBreadcrumb}...on Recipe{title author ingredients instructions totalMinutes yield rating images}...on Event{title startDate endDate location price currency description}...on LocalBusiness{title address telephone openingHours latitude longitude rating}...on LinkList{links{url title publishDate}nextPageUrl}...on Document{title content markdown links{text url}tables{caption columns rows}}}";
const FieldDefinitionFields = "fragment FieldDefinitionFields on FieldDefinition{name kind description list choices}";
const DefinitionFields = "fragment DefinitionFields on PageTypeDefinition{name description base fields{...FieldDefinitionFields fields{...FieldDefinitionFields fields{...FieldDefinitionFields}}}}";
const TemplateFields = "fragment TemplateFields on PageTemplate{pageType typeName description fields{name type description scored}}";
const WorkflowFields = "fragment WorkflowFields on Workflow{id name pageType minConfidence attributes{...AttributeFields}fetch{language proxy render renderWhenNeeded waitFor actions{kind selector text milliseconds optional}}credentials{domains headers cookies}schedule{cron timeZone}feeds{url onlyNew pattern}follow{maxPages onlyNew pattern maxUrls}crawl{url pageTypes include exclude maxDepth maxPages mapOnly}isPaused nextRunAt urlCount createdAt}";
const WorkflowRunFields = "fragment WorkflowRunFields on WorkflowRun{id isScheduled skippedBecause totals{jobs completed failed cancelled}warnings{code message url jobs}createdAt finishedAt}";
const WebhookFields = "fragment WebhookFields on Webhook{id url format events changedFields when{field fallsBy fallsByPercent risesBy risesByPercent goesBelow goesAbove becomes currency}whenItem itemTypes digest disabledAt pausedUntil createdAt}";
const DeliveryFields = "fragment DeliveryFields on Delivery{id messageId type body status attempts{at httpStatus problem}nextAttemptAt createdAt}";

export const CrawlRunFieldsFragmentDoc: string = CrawlRunFields + WorkflowRunFields;
export const CrawlPageFieldsFragmentDoc: string = CrawlPageFields;
export const CrawlSiteDocument: Document<CrawlSiteMutation, CrawlSiteMutationVariables> = "mutation CrawlSite($input:CrawlSiteInput!){crawlSite(input:$input){run{...CrawlRunFields}errors{...UserErrorFields}}}" + CrawlRunFields + UserErrorFields + WorkflowRunFields;
export const MapSiteDocument: Document<MapSiteMutation, MapSiteMutationVariables> = "mutation MapSite($input:MapSiteInput!){mapSite(input:$input){run{...CrawlRunFields}errors{...UserErrorFields}}}" + CrawlRunFields + UserErrorFields + WorkflowRunFields;
export const CancelRunDocument: Document<CancelRunMutation, CancelRunMutationVariables> = "mutation CancelRun($input:IdInput!){cancelRun(input:$input){run{...CrawlRunFields}errors{...UserErrorFields}}}" + CrawlRunFields + UserErrorFields + WorkflowRunFields;
export const CrawlRunDocument: Document<CrawlRunQuery, CrawlRunQueryVariables> = "query CrawlRun($id:ID!){node(id:$id){__typename ...CrawlRunFields}}" + CrawlRunFields + WorkflowRunFields;
export const CrawlPagesDocument: Document<CrawlPagesQuery, CrawlPagesQueryVariables> = "query CrawlPages($id:ID!$all:Boolean$after:String){node(id:$id){__typename ...on WorkflowRun{crawl{pages(all:$all first:100 after:$after){nodes{...CrawlPageFields}pageInfo{hasNextPage endCursor}}}}}}" + CrawlPageFields;
export const ItemFieldsFragmentDoc: string = ItemFields;
export const ItemsDocument: Document<ItemsQuery, ItemsQueryVariables> = "query Items($type:String!$where:JSON$orderBy:ItemOrder$first:Int$after:String){items{ofType(type:$type where:$where orderBy:$orderBy first:$first after:$after){nodes{...ItemFields}pageInfo{hasNextPage endCursor}}}}" + ItemFields;
export const ItemChangesDocument: Document<ItemChangesQuery, ItemChangesQueryVariables> = "query ItemChanges($type:String$runId:ID$kinds:[ItemChangeKind!]$since:DateTime$first:Int$after:String){items{changes(type:$type runId:$runId kinds:$kinds since:$since first:$first after:$after){nodes{kind at url fields{field old new oldConfidence newConfidence oldCurrency newCurrency}item{...ItemFields}}pageInfo{hasNextPage endCursor}}}}" + ItemFields;
export const SavedExportsDocument: Document<SavedExportsQuery, SavedExportsQueryVariables> = "query SavedExports{savedExports{id name request createdAt lastUsedAt}}";
export const CreateSavedExportDocument: Document<CreateSavedExportMutation, CreateSavedExportMutationVariables> = "mutation CreateSavedExport($input:CreateSavedExportInput!){createSavedExport(input:$input){savedExport{id}path errors{code message path}}}";
export const DeleteSavedExportDocument: Document<DeleteSavedExportMutation, DeleteSavedExportMutationVariables> = "mutation DeleteSavedExport($input:IdInput!){deleteSavedExport(input:$input){deleted errors{code message path}}}";
export const UserErrorFieldsFragmentDoc: string = UserErrorFields;
export const ScoreFieldsFragmentDoc: string = ScoreFields;
export const EvidenceFieldsFragmentDoc: string = EvidenceFields;
export const ApiKeyFieldsFragmentDoc: string = ApiKeyFields;
export const ReextractionFieldsFragmentDoc: string = ReextractionFields;
export const AttributeFieldsFragmentDoc: string = AttributeFields;
export const SchemaFieldsFragmentDoc: string = SchemaFields + AttributeFields;
export const HealthFieldsFragmentDoc: string = HealthFields + ScoreFields;
export const RunFieldsFragmentDoc: string = RunFields;
export const ResultFieldsFragmentDoc: string = ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const JobFieldsFragmentDoc: string = JobFields + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const ViewerDocument: Document<ViewerQuery, ViewerQueryVariables> = "query Viewer{viewer{organization{id name}permissions isOperator}}";
export const NodesDocument: Document<NodesQuery, NodesQueryVariables> = "query Nodes($ids:[ID!]!){nodes(ids:$ids){__typename id}}";
export const DomainDocument: Document<DomainQuery, DomainQueryVariables> = "query Domain($name:String!$pageType:PageType!=PRODUCT){domain(name:$name){id name schema(pageType:$pageType){...SchemaFields}health(pageType:$pageType){...HealthFields}override(pageType:$pageType){id attributes{...AttributeFields}}attributes(pageType:$pageType){...AttributeFields}}}" + SchemaFields + HealthFields + AttributeFields + ScoreFields;
export const DomainHistoryDocument: Document<DomainHistoryQuery, DomainHistoryQueryVariables> = "query DomainHistory($name:String!$pageType:PageType){domain(name:$name){versions(pageType:$pageType){nodes{...SchemaFields}}runs(pageType:$pageType){nodes{...RunFields}}}}" + SchemaFields + RunFields + AttributeFields;
export const ScoreHistoryDocument: Document<ScoreHistoryQuery, ScoreHistoryQueryVariables> = "query ScoreHistory($name:String!$pageType:PageType!=PRODUCT$bucket:BucketSize!=HOUR$last:Int!=48){domain(name:$name){history(pageType:$pageType bucket:$bucket last:$last){start results score{...ScoreFields}fields{field fillRate conflictRate}}}}" + ScoreFields;
export const DomainsDocument: Document<DomainsQuery, DomainsQueryVariables> = "query Domains($first:Int$after:String){domains(first:$first after:$after){nodes{id name}pageInfo{hasNextPage endCursor}}}";
export const SchemaDocument: Document<SchemaQuery, SchemaQueryVariables> = "query Schema($domain:String!$pageType:PageType!=PRODUCT){schema(domain:$domain pageType:$pageType){...SchemaFields}}" + SchemaFields + AttributeFields;
export const SchemasDocument: Document<SchemasQuery, SchemasQueryVariables> = "query Schemas($domain:String$pageType:PageType$first:Int$after:String){schemas(domain:$domain pageType:$pageType first:$first after:$after){nodes{...SchemaFields}pageInfo{hasNextPage endCursor}}}" + SchemaFields + AttributeFields;
export const JobDocument: Document<JobQuery, JobQueryVariables> = "query Job($id:ID!){job(id:$id){...JobFields}}" + JobFields + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const JobRevisionsDocument: Document<JobRevisionsQuery, JobRevisionsQueryVariables> = "query JobRevisions($id:ID!){job(id:$id){revisions{...ResultFields}}}" + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const JobLayoutsDocument: Document<JobLayoutsQuery, JobLayoutsQueryVariables> = "query JobLayouts($id:ID!){job(id:$id){id result{layouts{key language schema{id scope}attributes{...AttributeFields}}unusedSelectors{field reason selector{expression within}layout{key}}}}}" + AttributeFields;
export const JobHtmlDocument: Document<JobHtmlQuery, JobHtmlQueryVariables> = "query JobHtml($id:ID!){job(id:$id){html}}";
export const JobsDocument: Document<JobsQuery, JobsQueryVariables> = "query Jobs($filter:JobFilter$first:Int$after:String){jobs(filter:$filter first:$first after:$after){nodes{...JobFields}pageInfo{hasNextPage endCursor}}}" + JobFields + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const ResultsDocument: Document<ResultsQuery, ResultsQueryVariables> = "query Results($filter:ResultFilter$first:Int$after:String){results(filter:$filter first:$first after:$after){nodes{...ResultFields job{id url reference}}pageInfo{hasNextPage endCursor}}}" + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const BacklogDocument: Document<BacklogQuery, BacklogQueryVariables> = "query Backlog{backlog{jobs schemaRuns}}";
export const EventCursorDocument: Document<EventCursorQuery, EventCursorQueryVariables> = "query EventCursor{eventCursor}";
export const SubmitJobsDocument: Document<SubmitJobsMutation, SubmitJobsMutationVariables> = "mutation SubmitJobs($input:SubmitJobsInput!){submitJobs(input:$input){jobs{...JobFields}errors{...UserErrorFields}}}" + JobFields + UserErrorFields + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const TeachSchemaDocument: Document<TeachSchemaMutation, TeachSchemaMutationVariables> = "mutation TeachSchema($input:TeachSchemaInput!){teachSchema(input:$input){schema{...SchemaFields}errors{...UserErrorFields}}}" + SchemaFields + UserErrorFields + AttributeFields;
export const TestXPathDocument: Document<TestXPathMutation, TestXPathMutationVariables> = "mutation TestXPath($input:TestXPathInput!){testXPath(input:$input){values evidence{...EvidenceFields}qualityScore{...ScoreFields}traces{field selector{language expression within}rows matches steps{step count}lostAt}job{id url}errors{...UserErrorFields}}}" + EvidenceFields + ScoreFields + UserErrorFields;
export const SetOverrideDocument: Document<SetOverrideMutation, SetOverrideMutationVariables> = "mutation SetOverride($input:SetOverrideInput!){setOverride(input:$input){override{id domain{name}pageType attributes{...AttributeFields}}errors{...UserErrorFields}}}" + AttributeFields + UserErrorFields;
export const DeleteOverrideDocument: Document<DeleteOverrideMutation, DeleteOverrideMutationVariables> = "mutation DeleteOverride($input:DeleteOverrideInput!){deleteOverride(input:$input){deleted errors{...UserErrorFields}}}" + UserErrorFields;
export const SetOverrideFieldDocument: Document<SetOverrideFieldMutation, SetOverrideFieldMutationVariables> = "mutation SetOverrideField($input:SetOverrideFieldInput!){setOverrideField(input:$input){override{id attributes{...AttributeFields}}errors{...UserErrorFields}}}" + AttributeFields + UserErrorFields;
export const DeleteOverrideFieldDocument: Document<DeleteOverrideFieldMutation, DeleteOverrideFieldMutationVariables> = "mutation DeleteOverrideField($input:DeleteOverrideFieldInput!){deleteOverrideField(input:$input){deleted errors{...UserErrorFields}}}" + UserErrorFields;
export const PreviewOverrideFieldDocument: Document<PreviewOverrideFieldMutation, PreviewOverrideFieldMutationVariables> = "mutation PreviewOverrideField($input:PreviewOverrideFieldInput!){previewOverrideField(input:$input){preview{stored checked emptied}errors{...UserErrorFields}}}" + UserErrorFields;
export const ReextractDocument: Document<ReextractMutation, ReextractMutationVariables> = "mutation Reextract($input:ReextractInput!){reextract(input:$input){reextraction{...ReextractionFields}errors{...UserErrorFields}}}" + ReextractionFields + UserErrorFields;
export const ReextractionsDocument: Document<ReextractionsQuery, ReextractionsQueryVariables> = "query Reextractions($first:Int$after:String){reextractions(first:$first after:$after){nodes{...ReextractionFields}pageInfo{hasNextPage endCursor}}}" + ReextractionFields;
export const ApiKeysDocument: Document<ApiKeysQuery, ApiKeysQueryVariables> = "query ApiKeys($first:Int$after:String){apiKeys(first:$first after:$after){nodes{...ApiKeyFields}pageInfo{hasNextPage endCursor}}}" + ApiKeyFields;
export const RevokeApiKeyDocument: Document<RevokeApiKeyMutation, RevokeApiKeyMutationVariables> = "mutation RevokeApiKey($input:RevokeApiKeyInput!){revokeApiKey(input:$input){apiKey{...ApiKeyFields}errors{...UserErrorFields}}}" + ApiKeyFields + UserErrorFields;
export const ExpireApiKeyDocument: Document<ExpireApiKeyMutation, ExpireApiKeyMutationVariables> = "mutation ExpireApiKey($input:ExpireApiKeyInput!){expireApiKey(input:$input){apiKey{...ApiKeyFields}errors{...UserErrorFields}}}" + ApiKeyFields + UserErrorFields;
export const PinSchemaDocument: Document<PinSchemaMutation, PinSchemaMutationVariables> = "mutation PinSchema($input:SchemaVersionInput!){pinSchema(input:$input){schema{...SchemaFields}errors{...UserErrorFields}}}" + SchemaFields + UserErrorFields + AttributeFields;
export const UnpinSchemaDocument: Document<UnpinSchemaMutation, UnpinSchemaMutationVariables> = "mutation UnpinSchema($input:SchemaVersionInput!){unpinSchema(input:$input){schema{...SchemaFields}errors{...UserErrorFields}}}" + SchemaFields + UserErrorFields + AttributeFields;
export const RollBackSchemaDocument: Document<RollBackSchemaMutation, RollBackSchemaMutationVariables> = "mutation RollBackSchema($input:SchemaVersionInput!){rollBackSchema(input:$input){schema{...SchemaFields}errors{...UserErrorFields}}}" + SchemaFields + UserErrorFields + AttributeFields;
export const RemoveTaughtFieldsDocument: Document<RemoveTaughtFieldsMutation, RemoveTaughtFieldsMutationVariables> = "mutation RemoveTaughtFields($input:RemoveTaughtFieldsInput!){removeTaughtFields(input:$input){schema{...SchemaFields}errors{...UserErrorFields}}}" + SchemaFields + UserErrorFields + AttributeFields;
export const CreateApiKeyDocument: Document<CreateApiKeyMutation, CreateApiKeyMutationVariables> = "mutation CreateApiKey($input:CreateApiKeyInput!){createApiKey(input:$input){apiKey{...ApiKeyFields}secret errors{...UserErrorFields}}}" + ApiKeyFields + UserErrorFields;
export const CreateOrganizationDocument: Document<CreateOrganizationMutation, CreateOrganizationMutationVariables> = "mutation CreateOrganization($input:CreateOrganizationInput!){createOrganization(input:$input){organization{id name}secret errors{...UserErrorFields}}}" + UserErrorFields;
export const JobFinishedDocument: Document<JobFinishedSubscription, JobFinishedSubscriptionVariables> = "subscription JobFinished($domain:String$after:String){jobFinished(domain:$domain after:$after){cursor job{...JobFields}}}" + JobFields + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const ResultRevisedDocument: Document<ResultRevisedSubscription, ResultRevisedSubscriptionVariables> = "subscription ResultRevised($domain:String$pageType:PageType$after:String){resultRevised(domain:$domain pageType:$pageType after:$after){cursor result{...ResultFields job{id url reference}}}}" + ResultFields + PageDataFields + EvidenceFields + ScoreFields;
export const ScoreChangedDocument: Document<ScoreChangedSubscription, ScoreChangedSubscriptionVariables> = "subscription ScoreChanged($domain:String$pageType:PageType$after:String){scoreChanged(domain:$domain pageType:$pageType after:$after){cursor domain{name}pageType previous{...HealthFields}current{...HealthFields}}}" + HealthFields + ScoreFields;
export const SchemaPublishedDocument: Document<SchemaPublishedSubscription, SchemaPublishedSubscriptionVariables> = "subscription SchemaPublished($domain:String$pageType:PageType$after:String){schemaPublished(domain:$domain pageType:$pageType after:$after){cursor schema{...SchemaFields}}}" + SchemaFields + AttributeFields;
export const PageDataFieldsFragmentDoc: string = PageDataFields;
export const FieldDefinitionFieldsFragmentDoc: string = FieldDefinitionFields;
export const DefinitionFieldsFragmentDoc: string = DefinitionFields + FieldDefinitionFields;
export const TemplateFieldsFragmentDoc: string = TemplateFields;
export const PageTypesDocument: Document<PageTypesQuery, PageTypesQueryVariables> = "query PageTypes{pageTypes{...TemplateFields}}" + TemplateFields;
export const PageTypeDefinitionDocument: Document<PageTypeDefinitionQuery, PageTypeDefinitionQueryVariables> = "query PageTypeDefinition($pageType:PageType!){pageTypes(only:$pageType){typeName definition{...DefinitionFields}}}" + DefinitionFields + FieldDefinitionFields;
export const PageTypeSelectionDocument: Document<PageTypeSelectionQuery, PageTypeSelectionQueryVariables> = "query PageTypeSelection($pageType:PageType!){pageTypes(only:$pageType){selection}}";
export const PageTypePresetsDocument: Document<PageTypePresetsQuery, PageTypePresetsQueryVariables> = "query PageTypePresets{pageTypePresets{preset definition{...DefinitionFields}}}" + DefinitionFields + FieldDefinitionFields;
export const DefinePageTypeDocument: Document<DefinePageTypeMutation, DefinePageTypeMutationVariables> = "mutation DefinePageType($input:DefinePageTypeInput!){definePageType(input:$input){template{...TemplateFields}errors{...UserErrorFields}}}" + TemplateFields + UserErrorFields;
export const DeletePageTypeDocument: Document<DeletePageTypeMutation, DeletePageTypeMutationVariables> = "mutation DeletePageType($input:DeletePageTypeInput!){deletePageType(input:$input){deleted errors{...UserErrorFields}}}" + UserErrorFields;
export const WorkflowFieldsFragmentDoc: string = WorkflowFields + AttributeFields;
export const WorkflowRunFieldsFragmentDoc: string = WorkflowRunFields;
export const WebhookFieldsFragmentDoc: string = WebhookFields;
export const DeliveryFieldsFragmentDoc: string = DeliveryFields;
export const WorkflowsDocument: Document<WorkflowsQuery, WorkflowsQueryVariables> = "query Workflows($name:String$first:Int$after:String){workflows(name:$name first:$first after:$after){nodes{...WorkflowFields}pageInfo{hasNextPage endCursor}}}" + WorkflowFields + AttributeFields;
export const WorkflowDocument: Document<WorkflowQuery, WorkflowQueryVariables> = "query Workflow($id:ID!){workflow(id:$id){...WorkflowFields runs{nodes{...WorkflowRunFields}}urls{nodes{url reference}}}}" + WorkflowFields + WorkflowRunFields + AttributeFields;
export const WebhooksDocument: Document<WebhooksQuery, WebhooksQueryVariables> = "query Webhooks{webhooks{...WebhookFields deliveries{nodes{...DeliveryFields}}}}" + WebhookFields + DeliveryFields;
export const StorageDocument: Document<StorageQuery, StorageQueryVariables> = "query Storage{storage{jobs results resultBytes pages pageBytes}}";
export const CreateWorkflowDocument: Document<CreateWorkflowMutation, CreateWorkflowMutationVariables> = "mutation CreateWorkflow($input:CreateWorkflowInput!){createWorkflow(input:$input){workflow{...WorkflowFields}errors{...UserErrorFields}}}" + WorkflowFields + UserErrorFields + AttributeFields;
export const UpdateWorkflowDocument: Document<UpdateWorkflowMutation, UpdateWorkflowMutationVariables> = "mutation UpdateWorkflow($input:UpdateWorkflowInput!){updateWorkflow(input:$input){workflow{...WorkflowFields}errors{...UserErrorFields}}}" + WorkflowFields + UserErrorFields + AttributeFields;
export const PauseWorkflowDocument: Document<PauseWorkflowMutation, PauseWorkflowMutationVariables> = "mutation PauseWorkflow($input:IdInput!){pauseWorkflow(input:$input){workflow{...WorkflowFields}errors{...UserErrorFields}}}" + WorkflowFields + UserErrorFields + AttributeFields;
export const ResumeWorkflowDocument: Document<ResumeWorkflowMutation, ResumeWorkflowMutationVariables> = "mutation ResumeWorkflow($input:IdInput!){resumeWorkflow(input:$input){workflow{...WorkflowFields}errors{...UserErrorFields}}}" + WorkflowFields + UserErrorFields + AttributeFields;
export const DeleteWorkflowDocument: Document<DeleteWorkflowMutation, DeleteWorkflowMutationVariables> = "mutation DeleteWorkflow($input:IdInput!){deleteWorkflow(input:$input){deleted errors{...UserErrorFields}}}" + UserErrorFields;
export const AddWorkflowUrlsDocument: Document<AddWorkflowUrlsMutation, AddWorkflowUrlsMutationVariables> = "mutation AddWorkflowUrls($input:AddWorkflowUrlsInput!){addWorkflowUrls(input:$input){count errors{...UserErrorFields}}}" + UserErrorFields;
export const RemoveWorkflowUrlsDocument: Document<RemoveWorkflowUrlsMutation, RemoveWorkflowUrlsMutationVariables> = "mutation RemoveWorkflowUrls($input:RemoveWorkflowUrlsInput!){removeWorkflowUrls(input:$input){count errors{...UserErrorFields}}}" + UserErrorFields;
export const RunWorkflowDocument: Document<RunWorkflowMutation, RunWorkflowMutationVariables> = "mutation RunWorkflow($input:IdInput!){runWorkflow(input:$input){run{...WorkflowRunFields}errors{...UserErrorFields}}}" + WorkflowRunFields + UserErrorFields;
export const CreateWebhookDocument: Document<CreateWebhookMutation, CreateWebhookMutationVariables> = "mutation CreateWebhook($input:CreateWebhookInput!){createWebhook(input:$input){webhook{...WebhookFields}secret errors{...UserErrorFields}}}" + WebhookFields + UserErrorFields;
export const EnableWebhookDocument: Document<EnableWebhookMutation, EnableWebhookMutationVariables> = "mutation EnableWebhook($input:IdInput!){enableWebhook(input:$input){errors{...UserErrorFields}}}" + UserErrorFields;
export const TestWebhookDocument: Document<TestWebhookMutation, TestWebhookMutationVariables> = "mutation TestWebhook($input:IdInput!){testWebhook(input:$input){httpStatus problem errors{...UserErrorFields}}}" + UserErrorFields;
export const ItemChangedDocument: Document<ItemChangedSubscription, ItemChangedSubscriptionVariables> = "subscription ItemChanged($when:[ChangeConditionInput!]$whenItem:[ItemChangeKind!]$itemTypes:[String!]$domain:String$after:String){itemChanged(when:$when whenItem:$whenItem itemTypes:$itemTypes domain:$domain after:$after){cursor kind name url seenAt changes{field old new newCurrency}}}";
export const DeleteWebhookDocument: Document<DeleteWebhookMutation, DeleteWebhookMutationVariables> = "mutation DeleteWebhook($input:IdInput!){deleteWebhook(input:$input){deleted errors{...UserErrorFields}}}" + UserErrorFields;
export const RedeliverDocument: Document<RedeliverMutation, RedeliverMutationVariables> = "mutation Redeliver($input:IdInput!){redeliver(input:$input){delivery{...DeliveryFields}errors{...UserErrorFields}}}" + DeliveryFields + UserErrorFields;
export const CancelJobsDocument: Document<CancelJobsMutation, CancelJobsMutationVariables> = "mutation CancelJobs($input:JobSelectionInput!){cancelJobs(input:$input){count errors{...UserErrorFields}}}" + UserErrorFields;
export const RetryJobsDocument: Document<RetryJobsMutation, RetryJobsMutationVariables> = "mutation RetryJobs($input:JobSelectionInput!){retryJobs(input:$input){count errors{...UserErrorFields}}}" + UserErrorFields;
export const DeleteJobsDocument: Document<DeleteJobsMutation, DeleteJobsMutationVariables> = "mutation DeleteJobs($input:JobSelectionInput!){deleteJobs(input:$input){count errors{...UserErrorFields}}}" + UserErrorFields;
export const SetModelAccessDocument: Document<SetModelAccessMutation, SetModelAccessMutationVariables> = "mutation SetModelAccess($input:SetModelAccessInput!){setModelAccess(input:$input){organization{sendsPrivatePagesToModel}errors{...UserErrorFields}}}" + UserErrorFields;
export const DiscoverSchemaDocument: Document<DiscoverSchemaMutation, DiscoverSchemaMutationVariables> = "mutation DiscoverSchema($input:DiscoverSchemaInput!){discoverSchema(input:$input){runs{scope trigger}errors{...UserErrorFields}}}" + UserErrorFields;
export const SetRetentionDocument: Document<SetRetentionMutation, SetRetentionMutationVariables> = "mutation SetRetention($input:SetRetentionInput!){setRetention(input:$input){organization{pageDays resultDays}errors{...UserErrorFields}}}" + UserErrorFields;
export const RunFinishedDocument: Document<RunFinishedSubscription, RunFinishedSubscriptionVariables> = "subscription RunFinished($after:String){runFinished(after:$after){cursor run{...WorkflowRunFields}}}" + WorkflowRunFields;
