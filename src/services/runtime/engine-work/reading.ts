import type { StoredPage } from "../../../db/pages.ts";
import type { SchemaUse } from "../../../db/vocabulary.ts";
import type { Visit } from "../../../engine/crawl/survey.ts";
import type { Extraction, Json } from "../../../engine/extract/extraction.ts";
import { admit, blockedReason, needsRendering } from "../../../engine/extract/gate/index.ts";
import { textFileOf } from "../../../engine/extract/gate/text-file.ts";
import { signOfMoreRows } from "../../../engine/extract/rows/more-rows.ts";
import {
  type CustomName,
  type HistoryForReading,
  type Observation,
  type ObservedReading,
  readAndObserve,
} from "../../../engine/monitor/observe.ts";
import { readFeed } from "../../../engine/page/feeds.ts";
import { decodePage, type Page, parsePage } from "../../../engine/page/html/page.ts";
import { structuredData } from "../../../engine/page/structured/index.ts";
import { fileTextOf } from "../../../engine/page-types/document/text-file.ts";
import { type AskedType, nameOf, type PageType, type TypeSpec } from "../../../engine/page-types/index.ts";
import type { Attribute } from "../../../engine/schema/attribute.ts";
import type { SchemaInForce } from "../../../engine/schema/schema.ts";
import type { JobFailure } from "../job-failure.ts";
import type { Upload } from "../page-input.ts";
import { unpackPage } from "../stored-page.ts";
import { chooseType, type TypeChoice } from "./choosing-type.ts";
import { type PageOverride, readWithFallbacks } from "./fallbacks.ts";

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

export interface Reading {
  failure?: JobFailure | undefined;
  /** Missing after a failure, and where no type was asked for or the crawl does not want the page. */
  content?: Content | undefined;
  /** Of a crawl's page, when it is first read. */
  visit?: Visit | undefined;
  /** The page's type, where it was not named. */
  detected?: { pageType: PageType; detectedConfidence: number | null } | undefined;
}

/** A page type, with what an organization knows and has set for it on one domain. */
export interface TypeOnSite {
  spec: TypeSpec;
  schemas: SchemaInForce[];
  history: HistoryForReading;
  override: PageOverride;
}

/** All that a reading depends on, besides the page. */
export interface ReadRequest extends Pick<Visited, "url" | "finalUrl"> {
  choice: TypeChoice;
  /** Those that the choice may fall on. */
  types: Partial<Record<PageType, TypeOnSite>>;
  /** A workflow's. An override of the same field goes first. */
  attributes: Attribute[];
  minConfidence: number;
  /** In ms, for a page that is read again. */
  fetchedAt?: number | undefined;
}

export function decode(page: StoredPage): string {
  return decodePage(unpackPage(page), page.contentType ?? undefined);
}

export function parse({ page, finalUrl }: Visited, body: Buffer = unpackPage(page)): Page {
  return parsePage(body, { url: finalUrl, contentType: page.contentType ?? undefined });
}

function askedType({ choice, types }: ReadRequest): AskedType | null {
  if (choice.by !== "name") return "AUTO";
  const spec = choice.pageType && types[choice.pageType]?.spec;
  return (typeof spec === "object" ? spec?.base : spec) ?? null;
}

/** Parses a page once: gates it, finds its type and extracts it. */
export function read({ page, ...request }: ReadRequest & { page: StoredPage | Upload }): Reading {
  const reading = readBody("body" in page ? page.body : unpackPage(page), page.contentType, request);
  // V8 keeps the text of the last match, and with it the page's whole source, which only a full collection would then free.
  /^/.test("");
  return reading;
}

function readBody(body: Uint8Array, contentType: string | null, request: ReadRequest): Reading {
  const about = { url: request.finalUrl, contentType: contentType ?? undefined };
  const page = admit(body, about, askedType(request));
  if (typeof page === "string") return { failure: { code: "NOT_HTML", message: page } };
  const blocked = blockedReason(page, { requestedUrl: request.url });
  if (blocked) return { failure: { code: "BLOCKED_PAGE", ...blocked } };

  const { pageType, confidence, visit } = chooseType(page, request.choice, request.types);
  const type = pageType && request.types[pageType];
  if (!type) return { visit };
  // Markdown with HTML in it gives a crawl its links as HTML, and is a document as it is written.
  const isDocument = (typeof type.spec === "string" ? type.spec : type.spec.base) === "DOCUMENT";
  const asWritten = visit && isDocument ? textFileOf(body, about) : undefined;
  return {
    visit,
    detected: request.choice.by === "name" ? undefined : { pageType, detectedConfidence: confidence },
    content: contentOf(asWritten ?? page, type, request, confidence),
  };
}

function contentOf(page: Page, type: TypeOnSite, request: ReadRequest, detectedConfidence: number | null): Content {
  const { spec: pageType, schemas, history, override } = type;
  const { minConfidence, fetchedAt } = request;
  const readWith = (own: readonly Attribute[]): ObservedReading => {
    const added = request.attributes.filter(({ name }) => !own.some((one) => one.name === name));
    const attributes = [...own, ...added];
    return readAndObserve(page, { pageType, schemas, history, attributes, minConfidence, fetchedAt });
  };
  const { extraction, observation, customFields, schemaIds, layouts, unused } = readWithFallbacks(override, readWith);
  const pageTypeConfidence = detectedConfidence ?? extraction.pageTypeConfidence;
  const isOfType = Math.min(pageTypeConfidence, extraction.pageTypeConfidence) >= 0.5;
  const isShell = needsRendering(page);
  return {
    pageType: nameOf(pageType),
    extraction: { ...extraction, pageTypeConfidence },
    observation,
    customFields,
    structuredData: structuredData(page),
    schemaIds,
    schemaUse: { layouts, unused },
    hasUnknownLayout: isOfType && layouts.length < schemas.length,
    needsRendering: isShell,
    signOfMoreRows: signOfMoreRows(page, pageType, extraction.values),
    teaches: !isShell && fileTextOf(page) === undefined && (isOfType || observation.fields.length > 0),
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
