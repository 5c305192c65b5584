import type { StoredEvidence } from "../../db/vocabulary.ts";
import type { Values } from "../../engine/extract/extraction.ts";
import type { PageType, TypeSpec } from "../../engine/page-types/index.ts";

/** The SDK's client gives up after a minute, and could not then be told why. */
export const WAIT_SECONDS = 50;

export interface PageRequest {
  url: string;
  pageType: TypeSpec | "AUTO";
  /** The type is only described in this call, and is none of the organization's. */
  isDescribed?: boolean;
  minConfidence?: number | undefined;
}

export interface PageResult {
  id: string;
  /** As it was asked for, normalized. */
  url: string;
  /** After redirects. */
  finalUrl: string;
  pageType: PageType;
  pageTypeConfidence: number | null;
  values: Values;
  evidence: StoredEvidence[];
  warnings: string[];
}

/** Where the tools get pages: from this process over stdio, and from an organization's jobs over HTTP. */
export interface PageSource {
  /** Throws an InputFailure or a Refusal that names the cause. */
  extract(request: PageRequest, cancelled: AbortSignal): Promise<PageResult>;
  /** An earlier result, for as long as it is kept. */
  find(id: string, request: PageRequest): Promise<PageResult | undefined>;
}
