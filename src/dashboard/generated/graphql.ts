/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type * as Types from '../../sdk/generated/schema.ts';

import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
export type AlertFragment = { id: string, url: string, format: Types.WebhookFormat, events: Array<Types.WebhookEvent>, digest: boolean, itemTypes: Array<string>, whenItem: Array<Types.ItemChangeKind>, disabledAt: string | null, failingCount: number, when: Array<{ field: string, becomes: unknown, currency: string | null, fallsBy: number | null, fallsByPercent: number | null, risesBy: number | null, risesByPercent: number | null, goesBelow: number | null, goesAbove: number | null }>, workflow: { name: string } | null };

export type AlertsQueryVariables = Exact<{ [key: string]: never; }>;


export type AlertsQuery = { webhooks: Array<AlertFragment> };

export type TestWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type TestWebhookMutation = { testWebhook: { problem: string | null, errors: Array<ProblemsFragment> } };

export type CrawlScopeFragment = { url: string, pageTypes: Array<Types.PageType> | null, include: Array<string>, exclude: Array<string>, maxDepth: number | null, maxPages: number, mapOnly: boolean };

export type CrawlCountsQueryVariables = Exact<{
  id: string;
}>;


export type CrawlCountsQuery = { node:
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
    | { __typename: 'WorkflowRun', finishedAt: string | null, crawl: { found: number, waiting: number, extracted: number, notWanted: number, duplicates: number, failed: number, skipped: number, cutShortBy: Types.CrawlLimit | null, byType: Array<{ pageType: Types.PageType, count: number }>, skips: Array<{ reason: Types.CrawlSkipReason, description: string, count: number, example: string }> } | null }
   | null };

export type StartCrawlMutationVariables = Exact<{
  input: Types.CrawlSiteInput;
}>;


export type StartCrawlMutation = { crawlSite: { run: { workflow: { id: string } | null } | null, errors: Array<ProblemsFragment> } };

export type StopRunMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type StopRunMutation = { cancelRun: { errors: Array<ProblemsFragment> } };

export type ItemFieldInfoFragment = { name: string, key: string | null, kind: Types.ItemValueKind, isList: boolean, isNumeric: boolean, isSortable: boolean, operators: Array<string>, currencyKey: string | null };

export type ItemTypeInfoFragment = { name: string, pageType: Types.PageType, count: number, fields: Array<ItemFieldInfoFragment> };

export type ItemRowFragment = { id: string, type: string, name: string | null, url: string, domain: string, goneAt: string | null, lastSeenAt: string, values: unknown };

export type ChangedFieldFragment = { field: string, old: unknown, new: unknown, oldCurrency: string | null, newCurrency: string | null };

export type ItemChangeEntryFragment = { at: string, kind: Types.ItemChangeKind, fields: Array<ChangedFieldFragment> };

export type ItemTypesQueryVariables = Exact<{ [key: string]: never; }>;


export type ItemTypesQuery = { items: { isBuilding: boolean, types: Array<ItemTypeInfoFragment> } };

export type ItemsQueryVariables = Exact<{
  type: string;
  where?: unknown;
  orderBy?: Types.ItemOrder | null | undefined;
  after?: string | null | undefined;
}>;


export type ItemsQuery = { items: { ofType: { totalCount: number, nodes: Array<(
        { history: { nodes: Array<ItemChangeEntryFragment> } }
        & ItemRowFragment
      )>, pageInfo: PagingFragment } } };

export type ItemGroupsQueryVariables = Exact<{
  type: string;
  where?: unknown;
  by: string;
  of?: string | null | undefined;
  first: number;
}>;


export type ItemGroupsQuery = { items: { ofType: { groups: Array<{ key: unknown, currency: string | null, count: number, min: string | null, mean: string | null, max: string | null }> } } };

export type ItemDetailFragment = (
  { firstSeenAt: string, parent: { id: string, name: string | null } | null, sources: Array<{ field: string, confidence: number | null, seenAt: string, job: { id: string } | null }>, history: { nodes: Array<(
      { values: unknown }
      & ItemChangeEntryFragment
    )>, pageInfo: { hasNextPage: boolean } }, sameUrl: Array<ItemRowFragment>, sameGtin: Array<ItemRowFragment> }
  & ItemRowFragment
);

export type ItemQueryVariables = Exact<{
  id: string;
}>;


export type ItemQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | (
      { __typename: 'Item' }
      & ItemDetailFragment
    )
    | { __typename: 'Job' }
    | { __typename: 'Organization' }
    | { __typename: 'Override' }
    | { __typename: 'Reextraction' }
    | { __typename: 'Result' }
    | { __typename: 'Webhook' }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
   | null };

export type ItemChangesQueryVariables = Exact<{
  runId?: string | null | undefined;
  type?: string | null | undefined;
  kinds?: Array<Types.ItemChangeKind> | Types.ItemChangeKind | null | undefined;
  after?: string | null | undefined;
}>;


export type ItemChangesQuery = { items: { changes: { nodes: Array<(
        { url: string, item: { id: string, type: string, name: string | null, domain: string } | null }
        & ItemChangeEntryFragment
      )>, pageInfo: PagingFragment } } };

export type RunChangesQueryVariables = Exact<{
  id: string;
  type?: string | null | undefined;
}>;


export type RunChangesQuery = { node:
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
    | { __typename: 'WorkflowRun', createdAt: string, finishedAt: string | null, itemTotals: { new: number, changed: number, gone: number, back: number } }
   | null };

export type DeliveryDetailFragment = { id: string, type: string, status: Types.DeliveryStatus, body: unknown, createdAt: string, nextAttemptAt: string | null, attempts: Array<{ at: string, httpStatus: number | null, problem: string | null }> };

export type WebhooksQueryVariables = Exact<{ [key: string]: never; }>;


export type WebhooksQuery = { webhooks: Array<{ id: string, url: string, events: Array<Types.WebhookEvent>, changedFields: Array<string>, disabledAt: string | null, failingCount: number, workflow: { name: string } | null }> };

export type DeliveriesQueryVariables = Exact<{
  id: string;
  status?: Types.DeliveryStatus | null | undefined;
  onlyFailing?: boolean | null | undefined;
  after?: string | null | undefined;
}>;


export type DeliveriesQuery = { node:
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
    | { __typename: 'Webhook', deliveries: { nodes: Array<DeliveryDetailFragment>, pageInfo: PagingFragment } }
    | { __typename: 'Workflow' }
    | { __typename: 'WorkflowRun' }
   | null };

export type CreateWebhookMutationVariables = Exact<{
  input: Types.CreateWebhookInput;
}>;


export type CreateWebhookMutation = { createWebhook: { secret: string | null, errors: Array<ProblemsFragment> } };

export type EnableWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type EnableWebhookMutation = { enableWebhook: { errors: Array<ProblemsFragment> } };

export type DeleteWebhookMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type DeleteWebhookMutation = { deleteWebhook: { errors: Array<ProblemsFragment> } };

export type RedeliverMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type RedeliverMutation = { redeliver: { errors: Array<ProblemsFragment> } };

export type UpdateWebhookMutationVariables = Exact<{
  input: Types.UpdateWebhookInput;
}>;


export type UpdateWebhookMutation = { updateWebhook: { errors: Array<ProblemsFragment> } };

export type RedeliverFailingMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type RedeliverFailingMutation = { redeliverFailing: { errors: Array<ProblemsFragment> } };

export type SiteHealthFragment = { state: Types.HealthState, driftingFields: Array<string>, score: { composite: number, completeness: number, validation: number }, reasons: Array<{ message: string }> };

export type ExpressionFragment = { language: Types.SelectorLanguage, expression: string, within: string | null };

export type FieldRuleFragment = { name: string, type: Types.ValueType, pathPrefix: string | null, source: Types.PinnableSource | null, rules: { min: number | null, max: number | null, minLength: number | null, maxLength: number | null, pattern: string | null } | null, selectors: Array<ExpressionFragment> };

export type VersionFragment = { id: string, version: number, number: number, scope: Types.SchemaScope, discoveredBy: Types.DiscoveryMethod, isInForce: boolean, isPinned: boolean, rolledBackAt: string | null, createdAt: string, attributes: Array<{ name: string, selectors: Array<ExpressionFragment> }> };

export type LearningRunFragment = { scope: Types.SchemaScope, trigger: Types.RunTrigger, outcome: Types.RunOutcome | null, reason: string | null, scoreBefore: number | null, scoreAfter: number | null, driftingFields: Array<string>, teachers: Array<Types.Teacher>, createdAt: string, finishedAt: string | null, schema: { number: number } | null, changes: Array<{ field: string, before: Array<ExpressionFragment>, after: Array<ExpressionFragment> }> };

export type BucketFragment = { start: string, results: number, score: { composite: number }, fields: Array<{ field: string, fillRate: number, conflictRate: number }> };

export type SitesQueryVariables = Exact<{
  search?: string | null | undefined;
  after?: string | null | undefined;
  bucket: Types.BucketSize;
}>;


export type SitesQuery = { sites: { nodes: Array<{ pageType: Types.PageType, domain: { name: string }, health: SiteHealthFragment, trend: Array<{ score: { composite: number } }> }>, pageInfo: PagingFragment } };

export type SiteQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
}>;


export type SiteQuery = { domain: { name: string, pageTypes: Array<Types.PageType>, health: SiteHealthFragment | null, hours: Array<{ start: string }>, runs: { nodes: Array<LearningRunFragment> } } | null };

export type SiteHistoryQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
  bucket: Types.BucketSize;
}>;


export type SiteHistoryQuery = { domain: { history: Array<BucketFragment> } | null };

export type VersionsQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
}>;


export type VersionsQuery = { domain: { versions: { nodes: Array<(
        { publishedWith: VersionFragment | null }
        & VersionFragment
      )> } } | null };

export type LayoutsQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
}>;


export type LayoutsQuery = { schemas: { nodes: Array<{ scope: Types.SchemaScope, layouts: Array<{ key: string, language: string | null, attributes: Array<{ name: string, origin: Types.AttributeOrigin, selectors: Array<ExpressionFragment> }> }> }> } };

export type OwnFieldsQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
}>;


export type OwnFieldsQuery = { domain: { override: { attributes: Array<(
        { origin: Types.AttributeOrigin }
        & FieldRuleFragment
      )> } | null, schema: { attributes: Array<(
        { origin: Types.AttributeOrigin }
        & FieldRuleFragment
      )> } | null } | null };

export type RemoveTaughtFieldsMutationVariables = Exact<{
  input: Types.RemoveTaughtFieldsInput;
}>;


export type RemoveTaughtFieldsMutation = { removeTaughtFields: { errors: Array<ProblemsFragment> } };

export type PinMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type PinMutation = { pinSchema: { errors: Array<ProblemsFragment> } };

export type UnpinMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type UnpinMutation = { unpinSchema: { errors: Array<ProblemsFragment> } };

export type RollBackMutationVariables = Exact<{
  input: Types.SchemaVersionInput;
}>;


export type RollBackMutation = { rollBackSchema: { errors: Array<ProblemsFragment> } };

export type DiscoverSchemaMutationVariables = Exact<{
  input: Types.DiscoverSchemaInput;
}>;


export type DiscoverSchemaMutation = { discoverSchema: { errors: Array<ProblemsFragment> } };

export type RevisionFragment = { id: string, revision: number, createdAt: string, values: unknown, qualityScore: { composite: number, completeness: number, validation: number } };

export type FieldEvidenceFragment = { field: string, row: number | null, status: Types.FieldStatus, confidence: number | null, value: unknown, source: Types.Source | null, selector: string | null, raw: string | null, problem: string | null, conflicts: Array<{ source: Types.Source, value: unknown }> };

export type UnusedFragment = { field: string, reason: Types.UnusedReason, selector: ExpressionFragment, layout: { key: string } | null };

export type JobDetailFragment = { id: string, url: string, finalUrl: string | null, reference: string | null, status: Types.JobStatus, pageType: Types.PageType | null, createdAt: string, finishedAt: string | null, domain: { name: string }, failure: { code: Types.JobFailureCode, message: string } | null, backOff: { until: string, reason: string } | null, warnings: Array<{ message: string }>, steps: Array<{ name: Types.JobStepName, startedAt: string, milliseconds: number, httpStatus: number | null, problem: string | null }>, revisions: Array<RevisionFragment>, result: (
    { goneAt: string | null, pageTypeConfidence: number | null, evidence: Array<FieldEvidenceFragment>, layouts: Array<{ key: string }>, unusedSelectors: Array<UnusedFragment>, warnings: Array<{ message: string }> }
    & RevisionFragment
  ) | null };

export type JobQueryVariables = Exact<{
  id: string;
}>;


export type JobQuery = { job: JobDetailFragment | null };

export type JobsQueryVariables = Exact<{
  filter?: Types.JobFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type JobsQuery = { jobs: { nodes: Array<{ id: string, url: string, status: Types.JobStatus, pageType: Types.PageType | null, createdAt: string, failure: { code: Types.JobFailureCode, message: string } | null, backOff: { until: string, reason: string } | null, result: { qualityScore: { composite: number } } | null }>, pageInfo: PagingFragment } };

export type JobCountQueryVariables = Exact<{
  filter?: Types.JobFilter | null | undefined;
}>;


export type JobCountQuery = { jobCount: number };

export type ResultsQueryVariables = Exact<{
  filter?: Types.ResultFilter | null | undefined;
  after?: string | null | undefined;
}>;


export type ResultsQuery = { results: { nodes: Array<{ id: string, revision: number, fetchedAt: string, goneAt: string | null, title: unknown, price: unknown, currency: unknown, qualityScore: { composite: number }, warnings: Array<{ message: string }>, job: { id: string, url: string, pageType: Types.PageType | null } }>, pageInfo: PagingFragment } };

export type PriceHistoryQueryVariables = Exact<{
  url: string;
}>;


export type PriceHistoryQuery = { results: { nodes: Array<{ fetchedAt: string, price: unknown, currency: unknown }> } };

export type SubmitMutationVariables = Exact<{
  input: Types.SubmitJobsInput;
}>;


export type SubmitMutation = { submitJobs: { jobs: Array<{ id: string }>, errors: Array<ProblemsFragment> } };

export type CancelJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type CancelJobsMutation = { cancelJobs: { errors: Array<ProblemsFragment> } };

export type RetryJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type RetryJobsMutation = { retryJobs: { errors: Array<ProblemsFragment> } };

export type DeleteJobsMutationVariables = Exact<{
  input: Types.JobSelectionInput;
}>;


export type DeleteJobsMutation = { deleteJobs: { errors: Array<ProblemsFragment> } };

export type KeysQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type KeysQuery = { apiKeys: { nodes: Array<{ id: string, name: string, permissions: Array<Types.Permission>, lastUsedAt: string | null, expiresAt: string | null, revokedAt: string | null }>, pageInfo: PagingFragment } };

export type CreateKeyMutationVariables = Exact<{
  input: Types.CreateApiKeyInput;
}>;


export type CreateKeyMutation = { createApiKey: { secret: string | null, errors: Array<ProblemsFragment> } };

export type RevokeKeyMutationVariables = Exact<{
  input: Types.RevokeApiKeyInput;
}>;


export type RevokeKeyMutation = { revokeApiKey: { errors: Array<ProblemsFragment> } };

export type ModelAccessQueryVariables = Exact<{ [key: string]: never; }>;


export type ModelAccessQuery = { viewer: { isModelOn: boolean, organization: { sendsPrivatePagesToModel: boolean } } };

export type SetModelAccessMutationVariables = Exact<{
  input: Types.SetModelAccessInput;
}>;


export type SetModelAccessMutation = { setModelAccess: { errors: Array<ProblemsFragment> } };

export type DefinePageTypeMutationVariables = Exact<{
  input: Types.DefinePageTypeInput;
}>;


export type DefinePageTypeMutation = { definePageType: { template: { pageType: Types.PageType } | null, errors: Array<ProblemsFragment> } };

export type DeletePageTypeMutationVariables = Exact<{
  input: Types.DeletePageTypeInput;
}>;


export type DeletePageTypeMutation = { deletePageType: { errors: Array<ProblemsFragment> } };

export type PagesOfTypeQueryVariables = Exact<{
  pageType: Types.PageType;
}>;


export type PagesOfTypeQuery = { jobs: { nodes: Array<{ id: string, url: string, status: Types.JobStatus, finishedAt: string | null, domain: { name: string }, failure: { message: string } | null }> } };

export type ProblemsFragment = { message: string };

export type PagingFragment = { hasNextPage: boolean, endCursor: string | null };

export type FieldDefinitionFragment = { name: string, kind: Types.FieldKind, description: string | null, list: boolean, choices: Array<string> | null };

export type SessionQueryVariables = Exact<{ [key: string]: never; }>;


export type SessionQuery = { viewer: { permissions: Array<Types.Permission>, isOperator: boolean, organization: { name: string } }, pageTypes: Array<{ pageType: Types.PageType, description: string, fields: Array<{ name: string, type: Types.ValueType, description: string, scored: boolean }>, definition: { name: string, description: string | null, base: Types.PageType | null, fields: Array<(
        { fields: Array<(
          { fields: Array<FieldDefinitionFragment> | null }
          & FieldDefinitionFragment
        )> | null }
        & FieldDefinitionFragment
      )> } | null }> };

export type ViewerQueryVariables = Exact<{ [key: string]: never; }>;


export type ViewerQuery = { viewer: { isOperator: boolean } };

export type BacklogQueryVariables = Exact<{ [key: string]: never; }>;


export type BacklogQuery = { backlog: { jobs: number } };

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

export type SampleFragment = { values: unknown, layouts: Array<{ key: string }>, job: { id: string, url: string, finalUrl: string | null } };

export type PreviewFragment = { stored: number, checked: number, emptied: number };

export type BenchQueryVariables = Exact<{
  name: string;
  pageType: Types.PageType;
  ids: Array<string> | string;
}>;


export type BenchQuery = { domain: { attributes: Array<FieldRuleFragment>, override: { attributes: Array<FieldRuleFragment> } | null } | null, nodes: Array<
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Item' }
    | { __typename: 'Job', result: SampleFragment | null }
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
  pageType: Types.PageType;
}>;


export type RecentPagesQuery = { results: { nodes: Array<{ job: { id: string } }> }, domain: { layoutSamples: Array<{ id: string }> } | null };

export type StoredPageQueryVariables = Exact<{
  id: string;
}>;


export type StoredPageQuery = { job: { html: string | null } | null };

export type StylesheetsQueryVariables = Exact<{
  id: string;
  ofUpload: boolean;
}>;


export type StylesheetsQuery = { job: { stylesheets: Array<{ href: string, css: string }> } | null };

export type DoubtsQueryVariables = Exact<{
  domain?: string | null | undefined;
}>;


export type DoubtsQuery = { doubts: Array<{ field: string, value: unknown, confidence: number, pages: number, job: { id: string, url: string, finalUrl: string | null, pageType: Types.PageType | null, domain: { name: string }, result: { title: unknown } | null } }> };

export type ReextractionQueryVariables = Exact<{
  id: string;
}>;


export type ReextractionQuery = { node:
    | { __typename: 'ApiKey' }
    | { __typename: 'Delivery' }
    | { __typename: 'Domain' }
    | { __typename: 'ExtractionSchema' }
    | { __typename: 'Item' }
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
  input: Types.SuggestSelectorsInput;
}>;


export type SuggestSelectorsMutation = { suggestSelectors: { attribute: FieldRuleFragment | null, errors: Array<ProblemsFragment> } };

export type TestXPathMutationVariables = Exact<{
  input: Types.TestXPathInput;
}>;


export type TestXPathMutation = { testXPath: { values: unknown, evidence: Array<{ row: number | null, status: Types.FieldStatus, raw: string | null }>, traces: Array<{ matches: number, elements: Array<string>, lostAt: string | null }>, errors: Array<ProblemsFragment> } };

export type PreviewOverrideFieldMutationVariables = Exact<{
  input: Types.PreviewOverrideFieldInput;
}>;


export type PreviewOverrideFieldMutation = { previewOverrideField: { preview: PreviewFragment | null, errors: Array<ProblemsFragment> } };

export type SetOverrideFieldMutationVariables = Exact<{
  input: Types.SetOverrideFieldInput;
}>;


export type SetOverrideFieldMutation = { setOverrideField: { errors: Array<ProblemsFragment> } };

export type DeleteOverrideFieldMutationVariables = Exact<{
  input: Types.DeleteOverrideFieldInput;
}>;


export type DeleteOverrideFieldMutation = { deleteOverrideField: { errors: Array<ProblemsFragment> } };

export type TeachMutationVariables = Exact<{
  input: Types.TeachSchemaInput;
}>;


export type TeachMutation = { teachSchema: { errors: Array<ProblemsFragment> } };

export type ReextractMutationVariables = Exact<{
  input: Types.ReextractInput;
}>;


export type ReextractMutation = { reextract: { reextraction: { id: string } | null, errors: Array<ProblemsFragment> } };

export type WorkflowRunFragment = { id: string, isScheduled: boolean, skippedBecause: string | null, createdAt: string, finishedAt: string | null, totals: { jobs: number, completed: number, failed: number, cancelled: number }, warnings: Array<{ code: Types.JobWarningCode, message: string, jobs: number }> };

export type WorkflowSettingsFragment = { id: string, name: string, pageType: Types.PageType | null, minConfidence: number, isPaused: boolean, nextRunAt: string | null, attributes: Array<{ name: string }>, schedule: { cron: string, timeZone: string } | null, fetch: { language: string | null, proxy: string | null, render: boolean, renderWhenNeeded: boolean, waitFor: string | null, actions: Array<{ kind: Types.PageActionKind, selector: string | null, text: string | null, milliseconds: number | null, optional: boolean }> }, credentials: { domains: Array<string>, headers: Array<string>, cookies: Array<string> } | null, crawl: CrawlScopeFragment | null, feeds: Array<{ url: string, onlyNew: boolean, pattern: string | null }>, follow: { maxPages: number, maxUrls: number, onlyNew: boolean, pattern: string | null, workflow: { id: string, name: string } | null } | null };

export type WorkflowsQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WorkflowsQuery = { workflows: { nodes: Array<{ id: string, name: string, pageType: Types.PageType | null, isPaused: boolean, nextRunAt: string | null, urlCount: number, schedule: { cron: string, timeZone: string } | null, crawl: { url: string } | null, followedFrom: Array<{ name: string }>, runs: { nodes: Array<WorkflowRunFragment> } }>, pageInfo: PagingFragment } };

export type WorkflowNamesQueryVariables = Exact<{
  after?: string | null | undefined;
}>;


export type WorkflowNamesQuery = { workflows: { nodes: Array<{ id: string, name: string }>, pageInfo: PagingFragment } };

export type ProxiesQueryVariables = Exact<{ [key: string]: never; }>;


export type ProxiesQuery = { proxies: Array<string> };

export type WorkflowQueryVariables = Exact<{
  id: string;
  after?: string | null | undefined;
}>;


export type WorkflowQuery = { workflow: (
    { urlCount: number, runs: { nodes: Array<WorkflowRunFragment> }, followedFrom: Array<{ id: string, name: string, runs: { nodes: Array<WorkflowRunFragment> } }>, urls: { nodes: Array<{ url: string, reference: string | null }>, pageInfo: PagingFragment } }
    & WorkflowSettingsFragment
  ) | null };

export type CreateWorkflowMutationVariables = Exact<{
  input: Types.CreateWorkflowInput;
}>;


export type CreateWorkflowMutation = { createWorkflow: { workflow: { id: string } | null, errors: Array<ProblemsFragment> } };

export type UpdateWorkflowMutationVariables = Exact<{
  input: Types.UpdateWorkflowInput;
}>;


export type UpdateWorkflowMutation = { updateWorkflow: { errors: Array<ProblemsFragment> } };

export type RunWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type RunWorkflowMutation = { runWorkflow: { errors: Array<ProblemsFragment> } };

export type PauseWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type PauseWorkflowMutation = { pauseWorkflow: { errors: Array<ProblemsFragment> } };

export type ResumeWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type ResumeWorkflowMutation = { resumeWorkflow: { errors: Array<ProblemsFragment> } };

export type DeleteWorkflowMutationVariables = Exact<{
  input: Types.IdInput;
}>;


export type DeleteWorkflowMutation = { deleteWorkflow: { errors: Array<ProblemsFragment> } };

export type AddUrlsMutationVariables = Exact<{
  input: Types.AddWorkflowUrlsInput;
}>;


export type AddUrlsMutation = { addWorkflowUrls: { count: number, errors: Array<(
      { path: Array<string> }
      & ProblemsFragment
    )> } };

export type RemoveUrlsMutationVariables = Exact<{
  input: Types.RemoveWorkflowUrlsInput;
}>;


export type RemoveUrlsMutation = { removeWorkflowUrls: { errors: Array<ProblemsFragment> } };

type Document<Data, Variables> = string & DocumentTypeDecoration<Data, Variables>;

const Alert = "fragment Alert on Webhook{id url format events digest itemTypes whenItem when{field becomes currency fallsBy fallsByPercent risesBy risesByPercent goesBelow goesAbove}disabledAt failingCount workflow{name}}";
const CrawlScope = "fragment CrawlScope on CrawlSettings{url pageTypes include exclude maxDepth maxPages mapOnly}";
const ItemFieldInfo = "fragment ItemFieldInfo on ItemField{name key kind isList isNumeric isSortable operators currencyKey}";
const ItemTypeInfo = "fragment ItemTypeInfo on ItemType{name pageType count fields{...ItemFieldInfo}}";
const ItemRow = "fragment ItemRow on Item{id type name url domain goneAt lastSeenAt values}";
const ChangedField = "fragment ChangedField on ItemFieldChange{field old new oldCurrency newCurrency}";
const ItemChangeEntry = "fragment ItemChangeEntry on ItemChange{at kind fields{...ChangedField}}";
const ItemDetail = "fragment ItemDetail on Item{...ItemRow firstSeenAt parent{id name}sources{field confidence seenAt job{id}}history(first:100){nodes{...ItemChangeEntry values}pageInfo{hasNextPage}}sameUrl{...ItemRow}sameGtin{...ItemRow}}";
const DeliveryDetail = "fragment DeliveryDetail on Delivery{id type status body createdAt nextAttemptAt attempts{at httpStatus problem}}";
const SiteHealth = "fragment SiteHealth on Health{state score{composite completeness validation}driftingFields reasons{message}}";
const Expression = "fragment Expression on Selector{language expression within}";
const FieldRule = "fragment FieldRule on Attribute{name type pathPrefix source rules{min max minLength maxLength pattern}selectors{...Expression}}";
const Version = "fragment Version on ExtractionSchema{id version number scope discoveredBy isInForce isPinned rolledBackAt createdAt attributes{name selectors{...Expression}}}";
const LearningRun = "fragment LearningRun on SchemaRun{scope trigger outcome reason scoreBefore scoreAfter driftingFields teachers createdAt finishedAt schema{number}changes{field before{...Expression}after{...Expression}}}";
const Bucket = "fragment Bucket on HistoryBucket{start results score{composite}fields{field fillRate conflictRate}}";
const Revision = "fragment Revision on Result{id revision createdAt values qualityScore{composite completeness validation}}";
const FieldEvidence = "fragment FieldEvidence on Evidence{field row status confidence value source selector raw problem conflicts{source value}}";
const Unused = "fragment Unused on UnusedSelector{field reason selector{...Expression}layout{key}}";
const JobDetail = "fragment JobDetail on Job{id url finalUrl reference status pageType createdAt finishedAt domain{name}failure{code message}backOff{until reason}warnings{message}steps{name startedAt milliseconds httpStatus problem}revisions{...Revision}result{...Revision goneAt pageTypeConfidence evidence{...FieldEvidence}layouts{key}unusedSelectors{...Unused}warnings{message}}}";
const Problems = "fragment Problems on UserError{message}";
const Paging = "fragment Paging on PageInfo{hasNextPage endCursor}";
const FieldDefinition = "fragment FieldDefinition on FieldDefinition{name kind description list choices}";
const Sample = "fragment Sample on Result{values layouts{key}job{id url finalUrl}}";
const Preview = "fragment Preview on OverridePreview{stored checked emptied}";
const WorkflowRun = "fragment WorkflowRun on WorkflowRun{id isScheduled skippedBecause createdAt finishedAt totals{jobs completed failed cancelled}warnings{code message jobs}}";
const WorkflowSettings = "fragment WorkflowSettings on Workflow{id name pageType minConfidence attributes{name}isPaused nextRunAt schedule{cron timeZone}fetch{language proxy render renderWhenNeeded waitFor actions{kind selector text milliseconds optional}}credentials{domains headers cookies}crawl{...CrawlScope}feeds{url onlyNew pattern}follow{maxPages maxUrls onlyNew pattern workflow{id name}}}";

export const AlertFragmentDoc: string = Alert;
export const AlertsDocument: Document<AlertsQuery, AlertsQueryVariables> = "query Alerts{webhooks{...Alert}}" + Alert;
export const TestWebhookDocument: Document<TestWebhookMutation, TestWebhookMutationVariables> = "mutation TestWebhook($input:IdInput!){testWebhook(input:$input){problem errors{...Problems}}}" + Problems;
export const CrawlScopeFragmentDoc: string = CrawlScope;
export const CrawlCountsDocument: Document<CrawlCountsQuery, CrawlCountsQueryVariables> = "query CrawlCounts($id:ID!){node(id:$id){__typename ...on WorkflowRun{finishedAt crawl{found waiting extracted notWanted duplicates failed skipped cutShortBy byType{pageType count}skips{reason description count example}}}}}";
export const StartCrawlDocument: Document<StartCrawlMutation, StartCrawlMutationVariables> = "mutation StartCrawl($input:CrawlSiteInput!){crawlSite(input:$input){run{workflow{id}}errors{...Problems}}}" + Problems;
export const StopRunDocument: Document<StopRunMutation, StopRunMutationVariables> = "mutation StopRun($input:IdInput!){cancelRun(input:$input){errors{...Problems}}}" + Problems;
export const ItemFieldInfoFragmentDoc: string = ItemFieldInfo;
export const ItemTypeInfoFragmentDoc: string = ItemTypeInfo + ItemFieldInfo;
export const ItemRowFragmentDoc: string = ItemRow;
export const ChangedFieldFragmentDoc: string = ChangedField;
export const ItemChangeEntryFragmentDoc: string = ItemChangeEntry + ChangedField;
export const ItemTypesDocument: Document<ItemTypesQuery, ItemTypesQueryVariables> = "query ItemTypes{items{isBuilding types{...ItemTypeInfo}}}" + ItemTypeInfo + ItemFieldInfo;
export const ItemsDocument: Document<ItemsQuery, ItemsQueryVariables> = "query Items($type:String!$where:JSON$orderBy:ItemOrder$after:String){items{ofType(type:$type where:$where orderBy:$orderBy after:$after){totalCount nodes{...ItemRow history(first:1){nodes{...ItemChangeEntry}}}pageInfo{...Paging}}}}" + ItemRow + ItemChangeEntry + Paging + ChangedField;
export const ItemGroupsDocument: Document<ItemGroupsQuery, ItemGroupsQueryVariables> = "query ItemGroups($type:String!$where:JSON$by:String!$of:String$first:Int!){items{ofType(type:$type where:$where first:1){groups(by:[$by]of:$of first:$first){key currency count min mean max}}}}";
export const ItemDetailFragmentDoc: string = ItemDetail + ItemRow + ItemChangeEntry + ChangedField;
export const ItemDocument: Document<ItemQuery, ItemQueryVariables> = "query Item($id:ID!){node(id:$id){__typename ...ItemDetail}}" + ItemDetail + ItemRow + ItemChangeEntry + ChangedField;
export const ItemChangesDocument: Document<ItemChangesQuery, ItemChangesQueryVariables> = "query ItemChanges($runId:ID$type:String$kinds:[ItemChangeKind!]$after:String){items{changes(runId:$runId type:$type kinds:$kinds after:$after){nodes{...ItemChangeEntry url item{id type name domain}}pageInfo{...Paging}}}}" + ItemChangeEntry + Paging + ChangedField;
export const RunChangesDocument: Document<RunChangesQuery, RunChangesQueryVariables> = "query RunChanges($id:ID!$type:String){node(id:$id){__typename ...on WorkflowRun{createdAt finishedAt itemTotals(type:$type){new changed gone back}}}}";
export const DeliveryDetailFragmentDoc: string = DeliveryDetail;
export const WebhooksDocument: Document<WebhooksQuery, WebhooksQueryVariables> = "query Webhooks{webhooks{id url events changedFields disabledAt failingCount workflow{name}}}";
export const DeliveriesDocument: Document<DeliveriesQuery, DeliveriesQueryVariables> = "query Deliveries($id:ID!$status:DeliveryStatus$onlyFailing:Boolean$after:String){node(id:$id){__typename ...on Webhook{deliveries(status:$status onlyFailing:$onlyFailing after:$after){nodes{...DeliveryDetail}pageInfo{...Paging}}}}}" + DeliveryDetail + Paging;
export const CreateWebhookDocument: Document<CreateWebhookMutation, CreateWebhookMutationVariables> = "mutation CreateWebhook($input:CreateWebhookInput!){createWebhook(input:$input){secret errors{...Problems}}}" + Problems;
export const EnableWebhookDocument: Document<EnableWebhookMutation, EnableWebhookMutationVariables> = "mutation EnableWebhook($input:IdInput!){enableWebhook(input:$input){errors{...Problems}}}" + Problems;
export const DeleteWebhookDocument: Document<DeleteWebhookMutation, DeleteWebhookMutationVariables> = "mutation DeleteWebhook($input:IdInput!){deleteWebhook(input:$input){errors{...Problems}}}" + Problems;
export const RedeliverDocument: Document<RedeliverMutation, RedeliverMutationVariables> = "mutation Redeliver($input:IdInput!){redeliver(input:$input){errors{...Problems}}}" + Problems;
export const UpdateWebhookDocument: Document<UpdateWebhookMutation, UpdateWebhookMutationVariables> = "mutation UpdateWebhook($input:UpdateWebhookInput!){updateWebhook(input:$input){errors{...Problems}}}" + Problems;
export const RedeliverFailingDocument: Document<RedeliverFailingMutation, RedeliverFailingMutationVariables> = "mutation RedeliverFailing($input:IdInput!){redeliverFailing(input:$input){errors{...Problems}}}" + Problems;
export const SiteHealthFragmentDoc: string = SiteHealth;
export const ExpressionFragmentDoc: string = Expression;
export const FieldRuleFragmentDoc: string = FieldRule + Expression;
export const VersionFragmentDoc: string = Version + Expression;
export const LearningRunFragmentDoc: string = LearningRun + Expression;
export const BucketFragmentDoc: string = Bucket;
export const SitesDocument: Document<SitesQuery, SitesQueryVariables> = "query Sites($search:String$after:String$bucket:BucketSize!){sites(search:$search after:$after){nodes{domain{name}pageType health{...SiteHealth}trend(bucket:$bucket){score{composite}}}pageInfo{...Paging}}}" + SiteHealth + Paging;
export const SiteDocument: Document<SiteQuery, SiteQueryVariables> = "query Site($name:String!$pageType:PageType!){domain(name:$name){name pageTypes health(pageType:$pageType){...SiteHealth}hours:history(pageType:$pageType last:3){start}runs(pageType:$pageType first:50){nodes{...LearningRun}}}}" + SiteHealth + LearningRun + Expression;
export const SiteHistoryDocument: Document<SiteHistoryQuery, SiteHistoryQueryVariables> = "query SiteHistory($name:String!$pageType:PageType!$bucket:BucketSize!){domain(name:$name){history(pageType:$pageType bucket:$bucket){...Bucket}}}" + Bucket;
export const VersionsDocument: Document<VersionsQuery, VersionsQueryVariables> = "query Versions($name:String!$pageType:PageType!){domain(name:$name){versions(pageType:$pageType first:30){nodes{...Version publishedWith{...Version}}}}}" + Version + Expression;
export const LayoutsDocument: Document<LayoutsQuery, LayoutsQueryVariables> = "query Layouts($name:String!$pageType:PageType!){schemas(domain:$name pageType:$pageType first:2){nodes{scope layouts{key language attributes{name origin selectors{...Expression}}}}}}" + Expression;
export const OwnFieldsDocument: Document<OwnFieldsQuery, OwnFieldsQueryVariables> = "query OwnFields($name:String!$pageType:PageType!){domain(name:$name){override(pageType:$pageType){attributes{...FieldRule origin}}schema(pageType:$pageType){attributes{...FieldRule origin}}}}" + FieldRule + Expression;
export const RemoveTaughtFieldsDocument: Document<RemoveTaughtFieldsMutation, RemoveTaughtFieldsMutationVariables> = "mutation RemoveTaughtFields($input:RemoveTaughtFieldsInput!){removeTaughtFields(input:$input){errors{...Problems}}}" + Problems;
export const PinDocument: Document<PinMutation, PinMutationVariables> = "mutation Pin($input:SchemaVersionInput!){pinSchema(input:$input){errors{...Problems}}}" + Problems;
export const UnpinDocument: Document<UnpinMutation, UnpinMutationVariables> = "mutation Unpin($input:SchemaVersionInput!){unpinSchema(input:$input){errors{...Problems}}}" + Problems;
export const RollBackDocument: Document<RollBackMutation, RollBackMutationVariables> = "mutation RollBack($input:SchemaVersionInput!){rollBackSchema(input:$input){errors{...Problems}}}" + Problems;
export const DiscoverSchemaDocument: Document<DiscoverSchemaMutation, DiscoverSchemaMutationVariables> = "mutation DiscoverSchema($input:DiscoverSchemaInput!){discoverSchema(input:$input){errors{...Problems}}}" + Problems;
export const RevisionFragmentDoc: string = Revision;
export const FieldEvidenceFragmentDoc: string = FieldEvidence;
export const UnusedFragmentDoc: string = Unused + Expression;
export const JobDetailFragmentDoc: string = JobDetail + Revision + FieldEvidence + Unused + Expression;
export const JobDocument: Document<JobQuery, JobQueryVariables> = "query Job($id:ID!){job(id:$id){...JobDetail}}" + JobDetail + Revision + FieldEvidence + Unused + Expression;
export const JobsDocument: Document<JobsQuery, JobsQueryVariables> = "query Jobs($filter:JobFilter$after:String){jobs(filter:$filter after:$after){nodes{id url status pageType createdAt failure{code message}backOff{until reason}result{qualityScore{composite}}}pageInfo{...Paging}}}" + Paging;
export const JobCountDocument: Document<JobCountQuery, JobCountQueryVariables> = "query JobCount($filter:JobFilter){jobCount(filter:$filter)}";
export const ResultsDocument: Document<ResultsQuery, ResultsQueryVariables> = "query Results($filter:ResultFilter$after:String){results(filter:$filter after:$after){nodes{id revision fetchedAt goneAt title:value(field:\"title\")price:value(field:\"price\")currency:value(field:\"currency\")qualityScore{composite}warnings{message}job{id url pageType}}pageInfo{...Paging}}}" + Paging;
export const PriceHistoryDocument: Document<PriceHistoryQuery, PriceHistoryQueryVariables> = "query PriceHistory($url:String!){results(filter:{url:$url}first:100){nodes{fetchedAt price:value(field:\"price\")currency:value(field:\"currency\")}}}";
export const SubmitDocument: Document<SubmitMutation, SubmitMutationVariables> = "mutation Submit($input:SubmitJobsInput!){submitJobs(input:$input){jobs{id}errors{...Problems}}}" + Problems;
export const CancelJobsDocument: Document<CancelJobsMutation, CancelJobsMutationVariables> = "mutation CancelJobs($input:JobSelectionInput!){cancelJobs(input:$input){errors{...Problems}}}" + Problems;
export const RetryJobsDocument: Document<RetryJobsMutation, RetryJobsMutationVariables> = "mutation RetryJobs($input:JobSelectionInput!){retryJobs(input:$input){errors{...Problems}}}" + Problems;
export const DeleteJobsDocument: Document<DeleteJobsMutation, DeleteJobsMutationVariables> = "mutation DeleteJobs($input:JobSelectionInput!){deleteJobs(input:$input){errors{...Problems}}}" + Problems;
export const KeysDocument: Document<KeysQuery, KeysQueryVariables> = "query Keys($after:String){apiKeys(after:$after){nodes{id name permissions lastUsedAt expiresAt revokedAt}pageInfo{...Paging}}}" + Paging;
export const CreateKeyDocument: Document<CreateKeyMutation, CreateKeyMutationVariables> = "mutation CreateKey($input:CreateApiKeyInput!){createApiKey(input:$input){secret errors{...Problems}}}" + Problems;
export const RevokeKeyDocument: Document<RevokeKeyMutation, RevokeKeyMutationVariables> = "mutation RevokeKey($input:RevokeApiKeyInput!){revokeApiKey(input:$input){errors{...Problems}}}" + Problems;
export const ModelAccessDocument: Document<ModelAccessQuery, ModelAccessQueryVariables> = "query ModelAccess{viewer{isModelOn organization{sendsPrivatePagesToModel}}}";
export const SetModelAccessDocument: Document<SetModelAccessMutation, SetModelAccessMutationVariables> = "mutation SetModelAccess($input:SetModelAccessInput!){setModelAccess(input:$input){errors{...Problems}}}" + Problems;
export const DefinePageTypeDocument: Document<DefinePageTypeMutation, DefinePageTypeMutationVariables> = "mutation DefinePageType($input:DefinePageTypeInput!){definePageType(input:$input){template{pageType}errors{...Problems}}}" + Problems;
export const DeletePageTypeDocument: Document<DeletePageTypeMutation, DeletePageTypeMutationVariables> = "mutation DeletePageType($input:DeletePageTypeInput!){deletePageType(input:$input){errors{...Problems}}}" + Problems;
export const PagesOfTypeDocument: Document<PagesOfTypeQuery, PagesOfTypeQueryVariables> = "query PagesOfType($pageType:PageType!){jobs(filter:{pageType:$pageType}first:10){nodes{id url status finishedAt domain{name}failure{message}}}}";
export const ProblemsFragmentDoc: string = Problems;
export const PagingFragmentDoc: string = Paging;
export const FieldDefinitionFragmentDoc: string = FieldDefinition;
export const SessionDocument: Document<SessionQuery, SessionQueryVariables> = "query Session{viewer{organization{name}permissions isOperator}pageTypes{pageType fields{name type description scored}description definition{name description base fields{...FieldDefinition fields{...FieldDefinition fields{...FieldDefinition}}}}}}" + FieldDefinition;
export const ViewerDocument: Document<ViewerQuery, ViewerQueryVariables> = "query Viewer{viewer{isOperator}}";
export const BacklogDocument: Document<BacklogQuery, BacklogQueryVariables> = "query Backlog{backlog{jobs}}";
export const JobFinishedDocument: Document<JobFinishedSubscription, JobFinishedSubscriptionVariables> = "subscription JobFinished($after:String){jobFinished(after:$after){cursor}}";
export const ResultRevisedDocument: Document<ResultRevisedSubscription, ResultRevisedSubscriptionVariables> = "subscription ResultRevised($after:String){resultRevised(after:$after){cursor}}";
export const ScoreChangedDocument: Document<ScoreChangedSubscription, ScoreChangedSubscriptionVariables> = "subscription ScoreChanged($after:String){scoreChanged(after:$after){cursor}}";
export const SchemaPublishedDocument: Document<SchemaPublishedSubscription, SchemaPublishedSubscriptionVariables> = "subscription SchemaPublished($after:String){schemaPublished(after:$after){cursor}}";
export const RunFinishedDocument: Document<RunFinishedSubscription, RunFinishedSubscriptionVariables> = "subscription RunFinished($after:String){runFinished(after:$after){cursor}}";
export const SampleFragmentDoc: string = Sample;
export const PreviewFragmentDoc: string = Preview;
export const BenchDocument: Document<BenchQuery, BenchQueryVariables> = "query Bench($name:String!$pageType:PageType!$ids:[ID!]!){domain(name:$name){attributes(pageType:$pageType){...FieldRule}override(pageType:$pageType){attributes{...FieldRule}}}nodes(ids:$ids){__typename ...on Job{result{...Sample}}}}" + FieldRule + Sample + Expression;
export const RecentPagesDocument: Document<RecentPagesQuery, RecentPagesQueryVariables> = "query RecentPages($name:String!$pageType:PageType!){results(filter:{domain:$name pageType:$pageType latestPerUrl:true}first:6){nodes{job{id}}}domain(name:$name){layoutSamples(pageType:$pageType){id}}}";
export const StoredPageDocument: Document<StoredPageQuery, StoredPageQueryVariables> = "query StoredPage($id:ID!){job(id:$id){html}}";
export const StylesheetsDocument: Document<StylesheetsQuery, StylesheetsQueryVariables> = "query Stylesheets($id:ID!$ofUpload:Boolean!){job(id:$id){stylesheets(ofUpload:$ofUpload){href css}}}";
export const DoubtsDocument: Document<DoubtsQuery, DoubtsQueryVariables> = "query Doubts($domain:String){doubts(domain:$domain){field value confidence pages job{id url finalUrl pageType domain{name}result{title:value(field:\"title\")}}}}";
export const ReextractionDocument: Document<ReextractionQuery, ReextractionQueryVariables> = "query Reextraction($id:ID!){node(id:$id){__typename ...on Reextraction{total done revised finishedAt}}}";
export const SuggestSelectorsDocument: Document<SuggestSelectorsMutation, SuggestSelectorsMutationVariables> = "mutation SuggestSelectors($input:SuggestSelectorsInput!){suggestSelectors(input:$input){attribute{...FieldRule}errors{...Problems}}}" + FieldRule + Problems + Expression;
export const TestXPathDocument: Document<TestXPathMutation, TestXPathMutationVariables> = "mutation TestXPath($input:TestXPathInput!){testXPath(input:$input){values evidence{row status raw}traces{matches elements lostAt}errors{...Problems}}}" + Problems;
export const PreviewOverrideFieldDocument: Document<PreviewOverrideFieldMutation, PreviewOverrideFieldMutationVariables> = "mutation PreviewOverrideField($input:PreviewOverrideFieldInput!){previewOverrideField(input:$input){preview{...Preview}errors{...Problems}}}" + Preview + Problems;
export const SetOverrideFieldDocument: Document<SetOverrideFieldMutation, SetOverrideFieldMutationVariables> = "mutation SetOverrideField($input:SetOverrideFieldInput!){setOverrideField(input:$input){errors{...Problems}}}" + Problems;
export const DeleteOverrideFieldDocument: Document<DeleteOverrideFieldMutation, DeleteOverrideFieldMutationVariables> = "mutation DeleteOverrideField($input:DeleteOverrideFieldInput!){deleteOverrideField(input:$input){errors{...Problems}}}" + Problems;
export const TeachDocument: Document<TeachMutation, TeachMutationVariables> = "mutation Teach($input:TeachSchemaInput!){teachSchema(input:$input){errors{...Problems}}}" + Problems;
export const ReextractDocument: Document<ReextractMutation, ReextractMutationVariables> = "mutation Reextract($input:ReextractInput!){reextract(input:$input){reextraction{id}errors{...Problems}}}" + Problems;
export const WorkflowRunFragmentDoc: string = WorkflowRun;
export const WorkflowSettingsFragmentDoc: string = WorkflowSettings + CrawlScope;
export const WorkflowsDocument: Document<WorkflowsQuery, WorkflowsQueryVariables> = "query Workflows($after:String){workflows(after:$after){nodes{id name pageType isPaused nextRunAt urlCount schedule{cron timeZone}crawl{url}followedFrom{name}runs(first:1){nodes{...WorkflowRun}}}pageInfo{...Paging}}}" + WorkflowRun + Paging;
export const WorkflowNamesDocument: Document<WorkflowNamesQuery, WorkflowNamesQueryVariables> = "query WorkflowNames($after:String){workflows(first:100 after:$after){nodes{id name}pageInfo{...Paging}}}" + Paging;
export const ProxiesDocument: Document<ProxiesQuery, ProxiesQueryVariables> = "query Proxies{proxies}";
export const WorkflowDocument: Document<WorkflowQuery, WorkflowQueryVariables> = "query Workflow($id:ID!$after:String){workflow(id:$id){...WorkflowSettings urlCount runs(first:10){nodes{...WorkflowRun}}followedFrom{id name runs(first:10){nodes{...WorkflowRun}}}urls(after:$after){nodes{url reference}pageInfo{...Paging}}}}" + WorkflowSettings + WorkflowRun + Paging + CrawlScope;
export const CreateWorkflowDocument: Document<CreateWorkflowMutation, CreateWorkflowMutationVariables> = "mutation CreateWorkflow($input:CreateWorkflowInput!){createWorkflow(input:$input){workflow{id}errors{...Problems}}}" + Problems;
export const UpdateWorkflowDocument: Document<UpdateWorkflowMutation, UpdateWorkflowMutationVariables> = "mutation UpdateWorkflow($input:UpdateWorkflowInput!){updateWorkflow(input:$input){errors{...Problems}}}" + Problems;
export const RunWorkflowDocument: Document<RunWorkflowMutation, RunWorkflowMutationVariables> = "mutation RunWorkflow($input:IdInput!){runWorkflow(input:$input){errors{...Problems}}}" + Problems;
export const PauseWorkflowDocument: Document<PauseWorkflowMutation, PauseWorkflowMutationVariables> = "mutation PauseWorkflow($input:IdInput!){pauseWorkflow(input:$input){errors{...Problems}}}" + Problems;
export const ResumeWorkflowDocument: Document<ResumeWorkflowMutation, ResumeWorkflowMutationVariables> = "mutation ResumeWorkflow($input:IdInput!){resumeWorkflow(input:$input){errors{...Problems}}}" + Problems;
export const DeleteWorkflowDocument: Document<DeleteWorkflowMutation, DeleteWorkflowMutationVariables> = "mutation DeleteWorkflow($input:IdInput!){deleteWorkflow(input:$input){errors{...Problems}}}" + Problems;
export const AddUrlsDocument: Document<AddUrlsMutation, AddUrlsMutationVariables> = "mutation AddUrls($input:AddWorkflowUrlsInput!){addWorkflowUrls(input:$input){count errors{path ...Problems}}}" + Problems;
export const RemoveUrlsDocument: Document<RemoveUrlsMutation, RemoveUrlsMutationVariables> = "mutation RemoveUrls($input:RemoveWorkflowUrlsInput!){removeWorkflowUrls(input:$input){errors{...Problems}}}" + Problems;
