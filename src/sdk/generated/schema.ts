export type AddWorkflowUrlsInput = {
  id: string;
  pages: Array<WorkflowUrlInput>;
};

/** Selectors are tried in the order xpaths, css, dataPaths. */
export type AttributeInput = {
  css?: Array<string> | null | undefined;
  dataPaths?: Array<string> | null | undefined;
  /** For a field of records, its path, such as reviews.author. */
  name: string;
  /** Limits the attribute to URLs whose path starts with this. The longest prefix wins. */
  pathPrefix?: string | null | undefined;
  /** With no selectors, they hold for whichever source gives a known field. */
  rules?: RulesInput | null | undefined;
  /** In place of selectors: the one source that may give a known field. */
  source?: PinnableSource | null | undefined;
  /** With `within`, the type of one cell. A known name must keep its type. */
  type: ValueType;
  /** Selects the records: an XPath if it has a slash, else a data path beside dataPaths, else CSS. */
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

/** All the tests that it has must hold. With none, any change of the field does. */
export type ChangeConditionInput = {
  /** It had another value, and now has this, such as "InStock". */
  becomes?: unknown;
  /** Only amounts in this currency. */
  currency?: string | null | undefined;
  /** By this amount or more, in one change. */
  fallsBy?: number | null | undefined;
  /** By this share of the old value or more. 0 is any fall. */
  fallsByPercent?: number | null | undefined;
  field: string;
  /** It was not above this, and now is. */
  goesAbove?: number | null | undefined;
  /** It was not below this, and now is. */
  goesBelow?: number | null | undefined;
  /** By this amount or more, in one change. */
  risesBy?: number | null | undefined;
  /** By this share of the old value or more. 0 is any rise. */
  risesByPercent?: number | null | undefined;
};

/** Find a site's pages from one URL, at every run. */
export type CrawlInput = {
  /** URLs that match one of these (RE2) are never fetched. */
  exclude?: Array<string> | null | undefined;
  /** Only URLs that match one of these (RE2) give results, also outside the start's path. Others give only links. */
  include?: Array<string> | null | undefined;
  /** List URLs, and extract nothing. */
  mapOnly?: boolean;
  /** How many links from the start. A sitemap's pages are at 1. */
  maxDepth?: number | null | undefined;
  /** How many pages a run may fetch, wanted or not. */
  maxPages?: number;
  /** The types to extract. Other pages give only links. By default, all. */
  pageTypes?: Array<PageType> | null | undefined;
  /** The start. The crawl keeps to its site, and below its path. */
  url: string;
};

export type CrawlLimit =
  | 'CANCELLED'
  | 'MAX_DEPTH'
  | 'MAX_PAGES'
  | 'MAX_SITEMAPS';

export type CrawlPageStatus =
  /** Skipped: a link that acts, such as adding to a basket or signing out. */
  | 'ACTION'
  /** Skipped: left when the run was cancelled. */
  | 'CANCELLED'
  /** Fetched, and found to be a page that the run already had. */
  | 'DUPLICATE'
  /** Skipped: excluded by a pattern. */
  | 'EXCLUDED'
  | 'EXTRACTED'
  | 'FAILED'
  | 'FETCHING'
  /** Skipped: beyond the limit on pages. */
  | 'MAX_PAGES'
  /** Skipped: like other pages that brought nothing new. */
  | 'NOTHING_NEW'
  /** Skipped: a file that is no page, or a URL that cannot be requested. */
  | 'NOT_A_PAGE'
  /** Fetched, and used only for its links. */
  | 'NOT_WANTED'
  /** Skipped: on another site. */
  | 'OTHER_SITE'
  /** Skipped: not below the start's path. */
  | 'OUTSIDE_PATH'
  /** Skipped: not allowed by robots.txt. */
  | 'ROBOTS_DISALLOWED'
  /** Skipped: another URL of a page that is known. */
  | 'SAME_PAGE'
  /** Skipped: more links from the start than the depth allows. */
  | 'TOO_DEEP'
  /** Skipped: unchanged since the last run, by the sitemap. */
  | 'UNCHANGED'
  | 'WAITING';

export type CrawlSiteInput = {
  credentials?: CredentialsInput | null | undefined;
  /** URLs that match one of these (RE2) are never fetched. */
  exclude?: Array<string> | null | undefined;
  fetch?: FetchInput | null | undefined;
  /** Only URLs that match one of these (RE2) give results, also outside the start's path. Others give only links. */
  include?: Array<string> | null | undefined;
  /** How many links from the start. A sitemap's pages are at 1. */
  maxDepth?: number | null | undefined;
  /** How many pages a run may fetch, wanted or not. */
  maxPages?: number;
  /** Of the new workflow. By default it is named after the site. */
  name?: string | null | undefined;
  /** The types to extract. Other pages give only links. By default, all. */
  pageTypes?: Array<PageType> | null | undefined;
  /** When to run again. */
  schedule?: ScheduleInput | null | undefined;
  /** The start. The crawl keeps to its site, and below its path. */
  url: string;
};

export type CrawlSkipReason =
  /** Skipped: a link that acts, such as adding to a basket or signing out. */
  | 'ACTION'
  /** Skipped: left when the run was cancelled. */
  | 'CANCELLED'
  /** Skipped: excluded by a pattern. */
  | 'EXCLUDED'
  /** Skipped: beyond the limit on pages. */
  | 'MAX_PAGES'
  /** Skipped: like other pages that brought nothing new. */
  | 'NOTHING_NEW'
  /** Skipped: a file that is no page, or a URL that cannot be requested. */
  | 'NOT_A_PAGE'
  /** Skipped: on another site. */
  | 'OTHER_SITE'
  /** Skipped: not below the start's path. */
  | 'OUTSIDE_PATH'
  /** Skipped: not allowed by robots.txt. */
  | 'ROBOTS_DISALLOWED'
  /** Skipped: another URL of a page that is known. */
  | 'SAME_PAGE'
  /** Skipped: more links from the start than the depth allows. */
  | 'TOO_DEEP'
  /** Skipped: unchanged since the last run, by the sitemap. */
  | 'UNCHANGED';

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

export type CreateSavedExportInput = {
  /** From `Items.exportColumns`. */
  columns?: Array<string> | null | undefined;
  format?: ExportFileFormat;
  /** A line for each change, not for each item. */
  history?: boolean | null | undefined;
  name: string;
  orderBy?: ItemOrder | null | undefined;
  /** A type of item. */
  type?: string;
  /** As the type's field of `Items` takes it. */
  where?: unknown;
};

export type CreateWebhookInput = {
  /** Only results in which one of these differs from the URL's last valid value. */
  changedFields?: Array<string>;
  /** For ITEM_CHANGED: one message at the end of each run. */
  digest?: boolean;
  events?: Array<WebhookEvent>;
  /** By default EMAIL for a mailto: address, SLACK or DISCORD for their own addresses, and otherwise JSON. */
  format?: WebhookFormat | null | undefined;
  /** For ITEM_CHANGED: such as Product. By default, all. */
  itemTypes?: Array<string> | null | undefined;
  url: string;
  /** For ITEM_CHANGED: any one of these. */
  when?: Array<ChangeConditionInput> | null | undefined;
  /** For ITEM_CHANGED: items that are new, gone or back. Without this and `when`, every change is sent. */
  whenItem?: Array<ItemChangeKind> | null | undefined;
  /** Only this workflow's jobs, runs and domains. */
  workflowId?: string | null | undefined;
};

export type CreateWorkflowInput = {
  crawl?: CrawlInput | null | undefined;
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

export type DefinePageTypeInput = {
  /** A built-in type, whose fields it has too. */
  base?: PageType | null | undefined;
  description?: string | null | undefined;
  fields: Array<FieldDefinitionInput>;
  /** In PascalCase. X gives the PageType CUSTOM_X and the type CustomX. */
  name: string;
  /** Its fields are copied, but for those that you give. */
  preset?: PageTypePreset | null | undefined;
};

export type DeleteOverrideFieldInput = {
  /** A host name or any URL on it. */
  domain: string;
  name: string;
  pageType?: PageType;
  pathPrefix?: string | null | undefined;
};

export type DeleteOverrideInput = {
  /** A host name or any URL on it. */
  domain: string;
  pageType?: PageType;
};

export type DeletePageTypeInput = {
  pageType: PageType;
  /** Also deletes its jobs, results, schemas and overrides. This needs ORG_MANAGE. */
  withData?: boolean;
};

export type DeliveryStatus =
  | 'DELIVERED'
  | 'FAILED'
  | 'PENDING';

export type DiscoverSchemaInput = {
  domain: string;
  pageType: PageType;
};

export type DiscoveryMethod =
  | 'LLM'
  | 'LLM_MULTI_SAMPLE'
  /** Taught from a person's examples. */
  | 'MANUAL'
  /** Derived from the page itself, with no model. */
  | 'REVERSE_ENGINEERED';

export type ExampleInput = {
  jobId: string;
  /** Shaped like Result.values. A new name adds a field; null says that the page lacks the field. */
  values: unknown;
};

export type ExpireApiKeyInput = {
  at: string;
  id: string;
};

export type ExportFileFormat =
  | 'CSV'
  | 'JSONL'
  | 'PARQUET';

export type ExtractorInput = {
  /** From 0 to 1. A value with less confidence is null, and its evidence has it. */
  minConfidence?: number;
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
  /** What to do in a rendered page before it is read, in this order. */
  actions?: Array<PageActionInput>;
  /** Sent as Accept-Language, such as de-DE. */
  language?: string | null | undefined;
  /** One of Query.proxies. */
  proxy?: string | null | undefined;
  /** Run the page's scripts in Chromium first. */
  render?: boolean;
  /** Render only the pages that turn out to need it, whatever `render` says. */
  renderWhenNeeded?: boolean;
  /** A CSS selector that a rendered page must come to match. */
  waitFor?: string | null | undefined;
};

export type FieldDefinitionInput = {
  /** The values that a CHOICE may have. */
  choices?: Array<string> | null | undefined;
  /** In plain words. It guides the search for the field, and documents it in the API. */
  description?: string | null | undefined;
  /** The fields of each of the RECORDS. */
  fields?: Array<FieldDefinitionInput> | null | undefined;
  kind: FieldKind;
  /** Whether it has several values. */
  list?: boolean;
  /** Its key in `values`. In `data` it is in camelCase. */
  name: string;
};

export type FieldKind =
  | 'BOOLEAN'
  | 'CHOICE'
  | 'CURRENCY'
  | 'DATE'
  | 'EMAIL'
  | 'IMAGE'
  | 'INTEGER'
  | 'LONG_TEXT'
  | 'MONEY'
  | 'NUMBER'
  | 'PHONE'
  /** Repeated records, each with `fields`. */
  | 'RECORDS'
  | 'TEXT'
  | 'URL';

export type FieldStatus =
  /** Plainly something else, such as a review count in the rating. Counts as empty; the value is null. */
  | 'IMPLAUSIBLE'
  /** Filled, but it breaks its type rule. The value is null. */
  | 'INVALID'
  | 'MISSING'
  /** Found, but with less than `minConfidence`. Counts as empty; the value is null. */
  | 'UNSURE'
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
  workflowId?: string | null | undefined;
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
  /** A pinned version keeps a drift from being healed. */
  | 'PINNED'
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
  id: string;
};

export type ItemChangeKind =
  | 'BACK'
  | 'CHANGED'
  | 'GONE'
  | 'NEW';

export type ItemOrder = {
  direction?: OrderDirection;
  /** A name as in `where`. Items that lack it come last. */
  field: string;
};

export type ItemValueKind =
  | 'AVAILABILITY'
  | 'BOOLEAN'
  | 'DATE'
  | 'GTIN'
  | 'ID'
  | 'INTEGER'
  | 'JSON'
  | 'MONEY'
  | 'NUMBER'
  | 'RECORDS'
  | 'TEXT'
  | 'TIME'
  | 'URL';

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
  /** AUTO finds the jobs that were submitted with it, whatever was found. */
  pageType?: PageType | null | undefined;
  runId?: string | null | undefined;
  /** A part of the submitted URL, in any letter case. */
  search?: string | null | undefined;
  status?: JobStatus | null | undefined;
  workflowId?: string | null | undefined;
};

/** Jobs by id, by filter, or those of the ids that pass the filter. */
export type JobSelectionInput = {
  /** With no ids and an empty filter, it takes this to apply to every job. */
  all?: boolean | null | undefined;
  filter?: JobFilter | null | undefined;
  ids?: Array<string> | null | undefined;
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

export type JobWarningCode =
  /** A feed's XML breaks off. The entries before the break were submitted. */
  | 'FEED_CUT_SHORT'
  /** A list has a next page that was not read. */
  | 'PAGES_LEFT_OUT'
  /** A list has more rows than its page showed, and no next page. */
  | 'ROWS_LEFT_OUT'
  /** An index has sitemaps that were not read. */
  | 'SITEMAPS_LEFT_OUT'
  /** A list or a feed has URLs that were not submitted. */
  | 'URLS_LEFT_OUT'
  /** A limit, or a selector that could not run, may have cost values or rows. */
  | 'VALUES_LEFT_OUT';

export type MapSiteInput = {
  credentials?: CredentialsInput | null | undefined;
  /** URLs that match one of these (RE2) are never fetched. */
  exclude?: Array<string> | null | undefined;
  fetch?: FetchInput | null | undefined;
  /** Only URLs that match one of these (RE2) give results, also outside the start's path. Others give only links. */
  include?: Array<string> | null | undefined;
  /** How many links from the start. A sitemap's pages are at 1. */
  maxDepth?: number | null | undefined;
  /** How many pages a run may fetch, wanted or not. */
  maxPages?: number;
  /** Of the new workflow. By default it is named after the site. */
  name?: string | null | undefined;
  /** When to run again. */
  schedule?: ScheduleInput | null | undefined;
  /** The start. The crawl keeps to its site, and below its path. */
  url: string;
};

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

export type OrderDirection =
  | 'ASC'
  | 'DESC';

export type PageActionInput = {
  kind: PageActionKind;
  /** For WAIT, up to 10,000. With a selector, the longest wait. */
  milliseconds?: number | null | undefined;
  /** Go on if nothing matches the selector. */
  optional?: boolean;
  /** In CSS. */
  selector?: string | null | undefined;
  /** For FILL. It is not kept secret. */
  text?: string | null | undefined;
};

export type PageActionKind =
  /** Click the first visible match of the selector. */
  | 'CLICK'
  /** Click it again and again, until it is gone or adds nothing. */
  | 'CLICK_UNTIL_DONE'
  /** Put the text into the field. */
  | 'FILL'
  /** Scroll to the page's end again and again, until that adds nothing. */
  | 'SCROLL_TO_END'
  /** Wait until a match of the selector is visible, or for the milliseconds. */
  | 'WAIT';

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
  | `CUSTOM_${string}`
  | 'ARTICLE'
  /** Let Selvage tell the type of each page. */
  | 'AUTO'
  | 'BESTSELLER'
  | 'DOCUMENT'
  | 'EVENT'
  | 'JOB_POSTING'
  | 'LINK_LIST'
  | 'LOCAL_BUSINESS'
  | 'PRODUCT'
  | 'PRODUCT_LIST'
  | 'RECIPE'
  | 'SERP';

/** A definition that comes with Selvage. */
export type PageTypePreset =
  | 'DISCUSSION_THREAD'
  | 'REAL_ESTATE_LISTING'
  | 'REVIEWS'
  | 'VEHICLE_LISTING';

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

export type PreviewOverrideFieldInput = {
  attribute: AttributeInput;
  /** A host name or any URL on it. */
  domain: string;
  pageType?: PageType;
};

export type ReextractInput = {
  /** A host name or any URL on it. */
  domain: string;
  /** AUTO takes the pages that were submitted with it, and tells their types anew. */
  pageType?: PageType;
  /** Pages fetched or uploaded at or after this time. */
  since?: string | null | undefined;
  /** Pages fetched or uploaded before this time. */
  until?: string | null | undefined;
};

export type RemoveTaughtFieldsInput = {
  /** A host name or any URL on it. */
  domain: string;
  fields: Array<string>;
  pageType?: PageType;
};

export type RemoveWorkflowUrlsInput = {
  id: string;
  urls: Array<string>;
};

export type ResultFilter = {
  domain?: string | null | undefined;
  latestPerUrl?: boolean | null | undefined;
  pageType?: PageType | null | undefined;
  runId?: string | null | undefined;
  /** Pages fetched or uploaded at or after this time. */
  since?: string | null | undefined;
  /** Pages fetched or uploaded before this time. */
  until?: string | null | undefined;
  /** The URL that was submitted. Its scheme and www. may be left out together. */
  url?: string | null | undefined;
  workflowId?: string | null | undefined;
};

export type ResultWarningCode =
  /** The URL last showed another currency. */
  | 'CURRENCY_CHANGED'
  /** The page is an empty shell that scripts fill in. */
  | 'NEEDS_RENDERING'
  /** The page is probably of another type than the one asked for. */
  | 'OTHER_PAGE_TYPE'
  /** A redirect led to another path. */
  | 'REDIRECTED'
  /** A list has more rows than its page showed, and no next page. */
  | 'ROWS_LEFT_OUT'
  /** The URL last showed another SKU. */
  | 'SKU_CHANGED';

export type RevokeApiKeyInput = {
  id: string;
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
  /** No selector could be verified. The next try backs off. */
  | 'NOTHING_FOUND'
  /** The candidate was dropped, as it gained nothing or lost something. */
  | 'NOT_BETTER'
  /** The candidate measured better than the version in force. */
  | 'PUBLISHED'
  /** Only in runs of 0.1.0: the candidate had a selector of a rolled-back version. */
  | 'ROLLED_BACK_BEFORE'
  /** Meanwhile the version in force changed or was pinned, or the drift ended. */
  | 'SUPERSEDED';

export type RunTrigger =
  /** A heal. */
  | 'DRIFT'
  /** teachSchema. */
  | 'EXAMPLES'
  /** removeTaughtFields. */
  | 'FIELDS_REMOVED'
  /** The domain and page type had no schema. */
  | 'FIRST_PAGES'
  /** More pages have arrived than the schema was made from. */
  | 'MORE_PAGES'
  /** pinSchema, of a version that was not in force. */
  | 'PIN'
  /** discoverSchema. */
  | 'REQUESTED'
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
  id: string;
};

export type SelectorLanguage =
  /** `::text` and `::attr(name)` pick the value. */
  | 'CSS'
  /** A path into the page's structured or embedded data, such as NewsArticle.articleSection. */
  | 'DATA_PATH'
  | 'XPATH';

export type SetModelAccessInput = {
  sendsPrivatePagesToModel: boolean;
};

export type SetOverrideFieldInput = {
  attribute: AttributeInput;
  /** A host name or any URL on it. */
  domain: string;
  /** On pages stored until now for which the attribute finds nothing, the field is read as before. */
  keepForOldPages?: boolean;
  pageType?: PageType;
};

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
  workflowId?: string | null | undefined;
};

export type SuggestSelectorsInput = {
  /** The element that shows the value, as an absolute XPath of positions, such as /*[1]/*[2]/*[5]. */
  element: string;
  field: string;
  jobId: string;
  /** Up to 3 more pages of the site, on which the selectors should hold too. */
  otherJobIds?: Array<string>;
  pageType?: PageType;
  /** Of that text, exactly the words that are the value. */
  selection?: string | null | undefined;
  /** Of the element's own text nodes, the one that was pointed at. Without it, all its text is meant. */
  text?: string | null | undefined;
  /** Of a field that the page type lacks. */
  type?: ValueType;
  /** Of that text, the word under the pointer. It picks a part of a line with several. */
  word?: string | null | undefined;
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
  jobId?: string | null | undefined;
  pageType?: PageType;
};

export type UnusedReason =
  /** The field is drifting, and nothing on this page supports its value. */
  | 'DRIFTING'
  /** What it matched is no value of the field. */
  | 'INVALID'
  /** It matched nothing on the page. */
  | 'NO_MATCH'
  /** Its value stands among other words than usual, such as behind another caption. */
  | 'OTHER_CONTEXT'
  /** It belongs to another layout, and nothing on this page supports its value. */
  | 'OTHER_LAYOUT'
  /** Another value had better evidence. */
  | 'OUTWEIGHED';

export type UpdateWebhookInput = {
  digest?: boolean | null | undefined;
  id: string;
  itemTypes?: Array<string> | null | undefined;
  /** Giving one also enables the webhook. */
  url?: string | null | undefined;
  when?: Array<ChangeConditionInput> | null | undefined;
  whenItem?: Array<ItemChangeKind> | null | undefined;
};

/** What is left out stays as it is; null clears. */
export type UpdateWorkflowInput = {
  crawl?: CrawlInput | null | undefined;
  credentials?: CredentialsInput | null | undefined;
  /** Without one, its jobs only store the pages and its webhooks get raw HTML. */
  extractor?: WorkflowExtractorInput | null | undefined;
  feeds?: Array<FeedInput> | null | undefined;
  fetch?: FetchInput | null | undefined;
  follow?: FollowInput | null | undefined;
  id: string;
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
  /** Sent as item.changed. */
  | 'ITEM_CHANGED'
  | 'JOB_FAILED'
  /** Results and their corrections; for a job with no extractor, its HTML. */
  | 'RESULT'
  | 'RUN_FINISHED';

export type WebhookFormat =
  | 'DISCORD'
  /** Text for a mailto: address. */
  | 'EMAIL'
  /** Signed, for a program. */
  | 'JSON'
  /** Text for an incoming webhook of Slack, Mattermost or the like. */
  | 'SLACK';

export type WorkflowExtractorInput = {
  /** For all its domains. A domain's override of the same name goes first. */
  attributes?: Array<AttributeInput> | null | undefined;
  /** From 0 to 1. A value with less confidence is null, and its evidence has it. */
  minConfidence?: number;
  pageType?: PageType;
};

export type WorkflowUrlInput = {
  reference?: string | null | undefined;
  url: string;
};
