import type { PageAction } from "../engine/page/page-action.ts";
import type { Robots } from "./robots.ts";

/** A document that has been fetched already, and how to render it. */
export interface RenderJob {
  url: string;
  status: number;
  contentType?: string | null;
  body: Uint8Array;
  /** The user's own, cookies included. They go to the document's host only. */
  headers?: Record<string, string>;
  /** Set-Cookie lines for what the site has set on the way to the document. */
  siteCookies?: string[];
  /** A language tag, or a whole Accept-Language value. */
  language?: string | null;
  /** A CSS selector. */
  waitFor?: string | null;
  actions?: readonly PageAction[] | undefined;
  /** The document's robots.txt, which each page that it moves on to has to pass. */
  robots: Pick<Robots, "allows">;
  /** The least time between two pages. */
  delayMs: number;
  /** Of the rendered HTML. */
  maxBytes: number;
}

export interface RenderFailure {
  kind: "failure";
  code: "RENDER_FAILED" | "TOO_LARGE" | "ROBOTS_DISALLOWED";
  message: string;
  retryable: boolean;
}

/** `html` is text: a `meta` charset in it no longer applies. `isCutShort` says that an action was still adding to it. */
export type Rendering = { kind: "page"; html: string; url: string; isCutShort?: boolean } | RenderFailure;

export function renderFailed(message: string, { retryable }: { retryable: boolean }): RenderFailure {
  return { kind: "failure", code: "RENDER_FAILED", message, retryable };
}

export function renderTooLarge(message: string): RenderFailure {
  return { kind: "failure", code: "TOO_LARGE", message, retryable: false };
}

/** Whether `url` is on the document's host and port, and no less secure. */
export function isOnHostOf(job: RenderJob, url: string): boolean {
  const home = new URL(job.url);
  const target = URL.canParse(url) ? new URL(url) : undefined;
  return target?.host === home.host && [home.protocol, "https:"].includes(target.protocol);
}
