import type { StoredPage } from "../../db/pages.ts";
import { DEFAULT_MIN_CONFIDENCE, extract } from "../../engine/extract/extract.ts";
import type { Extraction, Json } from "../../engine/extract/extraction.ts";
import { blockedReason, needsRendering, notHtml } from "../../engine/extract/gate/index.ts";
import { readFeed } from "../../engine/feeds.ts";
import { type Observation, readWatched, type Watch } from "../../engine/monitor/index.ts";
import { decodePage, type Page, parsePage } from "../../engine/page/html/page.ts";
import { structuredData } from "../../engine/page/structured/index.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import type { Attribute } from "../../engine/schema/attribute.ts";
import { type CustomName, customNamesOf, type Guide } from "../../engine/schema/merging.ts";
import type { JobFailure } from "../jobs/endings.ts";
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
  needsRendering: boolean;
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
    schemas: (Guide & { id: string })[];
    override: Attribute[];
    watch: Watch;
  },
): Reading {
  const body = unpackPage(job.page);
  const otherFormat = notHtml(body, job.page.contentType ?? undefined);
  if (otherFormat) return { failure: { code: "NOT_HTML", message: otherFormat } };
  const page = parse(job, body);
  const blocked = blockedReason(page, { requestedUrl: job.url });
  if (blocked) return { failure: { code: "BLOCKED_PAGE", message: blocked } };
  const { pageType, minConfidence } = job;
  if (!pageType) return {};

  const { extraction, attributes, schemaIds, observation } = readWatched(page, { ...job, pageType });
  return {
    content: {
      pageType,
      // A site's health is observed at the default, whatever threshold one job has.
      extraction:
        minConfidence === DEFAULT_MIN_CONFIDENCE ? extraction : extract(page, { pageType, attributes, minConfidence }),
      observation,
      customFields: customNamesOf(attributes, page, pageType),
      structuredData: structuredData(page),
      schemaIds,
      needsRendering: needsRendering(page),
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
