import type { StoredPage } from "../../../db/pages.ts";
import type { SchemaUse } from "../../../db/vocabulary.ts";
import type { Visit } from "../../../engine/crawl/survey.ts";
import { surveyPage } from "../../../engine/crawl/survey.ts";
import { judgePage } from "../../../engine/crawl/wanted-type.ts";
import { detectPageType, likenessTo } from "../../../engine/extract/detect/index.ts";
import { detectOwnType } from "../../../engine/extract/detect/own-types.ts";
import type { Extraction, Json } from "../../../engine/extract/extraction.ts";
import { admit, blockedReason, needsRendering } from "../../../engine/extract/gate/index.ts";
import { signOfMoreRows } from "../../../engine/extract/rows/more-rows.ts";
import type { SiteHistory } from "../../../engine/monitor/health.ts";
import { type CustomName, type Observation, readAndObserve } from "../../../engine/monitor/observe.ts";
import { readFeed } from "../../../engine/page/feeds.ts";
import { decodePage, type Page, parsePage } from "../../../engine/page/html/page.ts";
import { structuredData } from "../../../engine/page/structured/index.ts";
import { fileTextOf } from "../../../engine/page-types/document/text-file.ts";
import {
  type AskedType,
  nameOf,
  type PageType,
  type TypeDeclaration,
  type TypeSpec,
} from "../../../engine/page-types/index.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";
import type { SchemaInForce } from "../../../engine/schema/schema.ts";
import type { JobFailure } from "../job-failure.ts";
import { unpackPage } from "../stored-page.ts";

/** A stored page with the addresses of its job. */
export interface Visited {
  page: StoredPage;
  url: string;
  finalUrl: string;
  /** Selvage fetched it with no credentials. Any other page is private. */
  shareable?: boolean;
}

export interface Content {
  pageType: PageType;
  extraction: Extraction;
  observation: Observation;
  customFields: CustomName[];
  structuredData: Json[];
  /** The schemas that had attributes for this page. */
  schemaIds: string[];
  schemaUse: SchemaUse;
  /** The page is of its type, and a schema in force has no layout for it. */
  hasUnknownLayout: boolean;
  needsRendering: boolean;
  /** How the page shows that its list has more rows, if it does. */
  signOfMoreRows: string | undefined;
  /** An empty shell says nothing of a schema, and a page of another type speaks only of fields that a person asked for. */
  teaches: boolean;
}

export type Reading = { failure: JobFailure; content?: undefined } | { failure?: undefined; content?: Content };

export function decode(page: StoredPage): string {
  return decodePage(unpackPage(page), page.contentType ?? undefined);
}

export function parse({ page, finalUrl }: Visited, body: Buffer = unpackPage(page)): Page {
  return parsePage(body, { url: finalUrl, contentType: page.contentType ?? undefined });
}

/** What is known of a domain's pages of one type. */
export interface SiteKnowledge {
  schemas: SchemaInForce[];
  history: SiteHistory;
}

interface Request extends Visited {
  minConfidence: number;
  /** In ms, for a page that is read again. */
  fetchedAt?: number;
}

interface TypedRequest extends Request, SiteKnowledge {
  override: Attribute[];
  /** Null where the type was named. */
  detectedConfidence: number | null;
}

function gate(job: Visited, pageType: AskedType | null): Page | { failure: JobFailure } {
  const body = unpackPage(job.page);
  const page = admit(body, { url: job.finalUrl, contentType: job.page.contentType ?? undefined }, pageType);
  if (typeof page === "string") return { failure: { code: "NOT_HTML", message: page } };
  const blocked = blockedReason(page, { requestedUrl: job.url });
  return blocked ? { failure: { code: "BLOCKED_PAGE", ...blocked } } : page;
}

/** Gates a page and, given a page type, extracts it. */
export function read({ pageType, ...job }: TypedRequest & { pageType: TypeSpec | null }): Reading {
  const page = gate(job, typeof pageType === "object" ? (pageType?.base ?? null) : pageType);
  if ("failure" in page) return page;
  return pageType ? readAs(page, pageType, job) : {};
}

/** Gates a page, tells its type and extracts it as that, with no override. A type of `own` needs a layout that fits. */
export function readDetected({
  sites,
  own,
  ...job
}: Request & { sites: Record<PageType, SiteKnowledge>; own: TypeDeclaration[] }): Reading {
  const page = gate(job, "AUTO");
  if ("failure" in page) return page;
  const schemasOf = (type: PageType): SchemaInForce[] => sites[type]?.schemas ?? [];
  const detected = detectPageType(page, schemasOf);
  const known = own.filter((type) => likenessTo(schemasOf(nameOf(type)), page) > 0);
  const found = detectOwnType(page, detected.pageType, known, schemasOf);
  const pageType = found?.declaration ?? detected.pageType;
  const site = sites[nameOf(pageType)] as SiteKnowledge;
  return readAs(page, pageType, { ...job, ...site, override: [], detectedConfidence: (found ?? detected).confidence });
}

/** Gates a crawl's page, and tells where it leads and whether it is of one of the types. */
export function survey({
  types,
  schemas,
  ...job
}: Visited & { types: TypeSpec[]; schemas: Partial<Record<PageType, SchemaInForce[]>> }):
  | { failure: JobFailure; visit?: undefined }
  | { failure?: undefined; visit: Visit } {
  const page = gate(job, "AUTO");
  if ("failure" in page) return page;
  return {
    visit: { finalUrl: page.url, ...surveyPage(page), ...judgePage(page, types, (type) => schemas[type] ?? []) },
  };
}

function readAs(page: Page, pageType: TypeSpec, job: TypedRequest): Reading {
  const reading = readAndObserve(page, { ...job, pageType, attributes: job.override });
  const { extraction, observation, customFields, schemaIds, layouts, unused } = reading;
  const pageTypeConfidence = job.detectedConfidence ?? extraction.pageTypeConfidence;
  const isOfType = Math.min(pageTypeConfidence, extraction.pageTypeConfidence) >= 0.5;
  const isShell = needsRendering(page);
  return {
    content: {
      pageType: nameOf(pageType),
      extraction: { ...extraction, pageTypeConfidence },
      observation,
      customFields,
      structuredData: structuredData(page),
      schemaIds,
      schemaUse: { layouts, unused },
      hasUnknownLayout: isOfType && layouts.length < job.schemas.length,
      needsRendering: isShell,
      signOfMoreRows: signOfMoreRows(page, pageType, extraction.values),
      teaches: !isShell && fileTextOf(page) === undefined && (isOfType || observation.fields.length > 0),
    },
  };
}

export function feed({
  body,
  ...about
}: {
  body: Uint8Array;
  url: string;
  contentType?: string;
}): ReturnType<typeof readFeed> {
  return readFeed(body, about);
}
