import type { StoredPage } from "../../../db/pages.ts";
import type { SchemaUse } from "../../../db/vocabulary.ts";
import type { Extraction, Json } from "../../../engine/extract/extraction.ts";
import { blockedReason, needsRendering, notHtml, textFileOf } from "../../../engine/extract/gate/index.ts";
import type { SiteHistory } from "../../../engine/monitor/health.ts";
import { type CustomName, type Observation, readAndObserve } from "../../../engine/monitor/observe.ts";
import { readFeed } from "../../../engine/page/feeds.ts";
import { decodePage, type Page, parsePage } from "../../../engine/page/html/page.ts";
import { structuredData } from "../../../engine/page/structured/index.ts";
import type { PageType } from "../../../engine/page-types/index.ts";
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

/** Gates a page and, given a page type, extracts it. */
export function read(
  job: Visited & {
    pageType: PageType | null;
    minConfidence: number;
    schemas: SchemaInForce[];
    override: Attribute[];
    history: SiteHistory;
    /** In ms, for a page that is read again. */
    fetchedAt?: number;
  },
): Reading {
  const body = unpackPage(job.page);
  const about = { url: job.finalUrl, contentType: job.page.contentType ?? undefined };
  const file = job.pageType === "DOCUMENT" ? textFileOf(body, about) : undefined;
  const otherFormat = !file && notHtml(body, about.contentType);
  if (otherFormat) return { failure: { code: "NOT_HTML", message: otherFormat } };
  const page = file ?? parse(job, body);
  const blocked = blockedReason(page, { requestedUrl: job.url });
  if (blocked) return { failure: { code: "BLOCKED_PAGE", message: blocked } };
  const { pageType } = job;
  if (!pageType) return {};

  const reading = readAndObserve(page, { ...job, pageType, attributes: job.override });
  const { extraction, observation, customFields, schemaIds, layouts, unused } = reading;
  const isOfType = extraction.pageTypeConfidence >= 0.5;
  const isShell = needsRendering(page);
  return {
    content: {
      pageType,
      extraction,
      observation,
      customFields,
      structuredData: structuredData(page),
      schemaIds,
      schemaUse: { layouts, unused },
      hasUnknownLayout: isOfType && layouts.length < job.schemas.length,
      needsRendering: isShell,
      teaches: !isShell && !file && (isOfType || observation.fields.length > 0),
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
