import type { StoredPage } from "../db/pages.ts";
import type { Attribute } from "../engine/attribute.ts";
import { discover } from "../engine/discovery/index.ts";
import { extract } from "../engine/extract.ts";
import type { Extraction, Json } from "../engine/extraction.ts";
import { blockedReason, notHtml, otherPageType } from "../engine/gate/index.ts";
import { decodePage, type Page, parsePage } from "../engine/html/page.ts";
import type { PageType } from "../engine/page-types/index.ts";
import { structuredData } from "../engine/structured/index.ts";
import type { JobFailure } from "./job-endings.ts";
import { unpackPage } from "./stored-page.ts";

/** A stored page with the addresses of its job. */
export interface Visited {
  page: StoredPage;
  url: string;
  finalUrl: string;
}

export interface Content {
  pageType: PageType;
  extraction: Extraction;
  structuredData: Json[];
  /** Says what the page is, if that is plainly not the type asked for. */
  otherPageType: string | undefined;
}

export type Reading = { failure: JobFailure; content?: undefined } | { failure?: undefined; content?: Content };

const MAX_SAMPLES = 5;

export function decode(page: StoredPage): string {
  return decodePage(unpackPage(page), page.contentType ?? undefined);
}

/** Gates a page and, given a page type, extracts it. */
export function read(job: Visited & { pageType: PageType | null; attributes: Attribute[] }): Reading {
  const { page, failure } = admit(job);
  if (!page) return { failure };
  const { pageType, attributes } = job;
  if (!pageType) return {};
  return {
    content: {
      pageType,
      extraction: extract(page, { pageType, attributes }),
      structuredData: structuredData(page),
      otherPageType: otherPageType(page, pageType),
    },
  };
}

/** Undefined when none of the candidates may teach: each is blocked, or plainly of another type. */
export function learn(site: { candidates: Visited[]; pageType: PageType; shared: boolean }): Attribute[] | undefined {
  const samples: Page[] = [];
  for (const candidate of site.candidates) {
    const { page } = admit(candidate);
    if (page && !otherPageType(page, site.pageType)) samples.push(page);
    if (samples.length === MAX_SAMPLES) break;
  }
  return samples.length > 0 ? discover(samples, site).attributes : undefined;
}

function admit(job: Visited): { page: Page; failure?: undefined } | { page?: undefined; failure: JobFailure } {
  const body = unpackPage(job.page);
  const contentType = job.page.contentType ?? undefined;
  const otherFormat = notHtml(body, contentType);
  if (otherFormat) return { failure: { code: "NOT_HTML", message: otherFormat } };
  const page = parsePage(body, { url: job.finalUrl, contentType });
  const blocked = blockedReason(page, { requestedUrl: job.url });
  return blocked ? { failure: { code: "BLOCKED_PAGE", message: blocked } } : { page };
}
