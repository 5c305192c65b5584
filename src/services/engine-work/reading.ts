import type { StoredPage } from "../../db/pages.ts";
import type { Attribute } from "../../engine/attribute.ts";
import { extract } from "../../engine/extract.ts";
import type { Extraction, Json } from "../../engine/extraction.ts";
import { blockedReason, notHtml, otherPageType } from "../../engine/gate/index.ts";
import { decodePage, type Page, parsePage } from "../../engine/html/page.ts";
import { attributesFor, type CustomName, customNamesOf, type Guide } from "../../engine/merging.ts";
import type { PageType } from "../../engine/page-types/index.ts";
import { structuredData } from "../../engine/structured/index.ts";
import type { JobFailure } from "../job-endings.ts";
import { unpackPage } from "../stored-page.ts";

/** A stored page with the addresses of its job. */
export interface Visited {
  page: StoredPage;
  url: string;
  finalUrl: string;
}

export interface Content {
  pageType: PageType;
  extraction: Extraction;
  customFields: CustomName[];
  structuredData: Json[];
  /** The schemas that had attributes for this page. */
  schemaIds: string[];
  /** Says what the page is, if that is plainly not the type asked for. */
  otherPageType: string | undefined;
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
  job: Visited & { pageType: PageType | null; schemas: (Guide & { id: string })[]; override: Attribute[] },
): Reading {
  const body = unpackPage(job.page);
  const otherFormat = notHtml(body, job.page.contentType ?? undefined);
  if (otherFormat) return { failure: { code: "NOT_HTML", message: otherFormat } };
  const page = parse(job, body);
  const blocked = blockedReason(page, { requestedUrl: job.url });
  if (blocked) return { failure: { code: "BLOCKED_PAGE", message: blocked } };
  const { pageType } = job;
  if (!pageType) return {};

  const used = job.schemas.map((schema) => ({ id: schema.id, attributes: attributesFor(schema, page) }));
  const attributes = [...job.override, ...used.flatMap((schema) => schema.attributes)];
  return {
    content: {
      pageType,
      extraction: extract(page, { pageType, attributes }),
      customFields: customNamesOf(attributes, page, pageType),
      structuredData: structuredData(page),
      schemaIds: used.filter((schema) => schema.attributes.length > 0).map(({ id }) => id),
      otherPageType: otherPageType(page, pageType),
    },
  };
}
