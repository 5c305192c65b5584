import { type FetchFailure, requestFailure, statusFailure } from "./fetch-failure.ts";
import type { BodyPart, HttpClient, HttpHeaders, HttpResponse } from "./http-client.ts";
import { badRedirectMessage, isRedirect, redirectTarget } from "./redirect.ts";
import { refreshTarget } from "./refresh.ts";

export interface Redirect {
  kind: "redirect";
  status: number;
  location: string;
}

export type PageFetch =
  | { kind: "page"; status: number; contentType?: string; body: Buffer; etag?: string; lastModified?: string }
  | { kind: "unchanged"; status: 304 }
  | Redirect
  | FetchFailure;

const ACCEPT = "text/html,application/xhtml+xml,*/*;q=0.8";
const CONDITION = /^if-(?:none-match|modified-since)$/i;

/** Types under which servers send HTML, rightly or not. The gate judges such a body by its bytes. */
const PAGE_MEDIA_TYPES = /html|^text\/(?:plain|(?:x-)?markdown)$|^(?:text|application)\/xml$/;

/** Makes exactly one request. A redirect or a refresh is returned, since its target must wait for its own host's turn. */
export async function fetchPage(
  client: HttpClient,
  url: string,
  options: { maxBytes: number; headers?: Record<string, string> },
): Promise<PageFetch> {
  const sent = { accept: ACCEPT, ...options.headers };
  const response = await client.request(url, { ...options, headers: sent, followRedirects: false, read });
  if (!response.ok) return requestFailure(response);
  const { status, headers, body } = response;
  const contentType = headers["content-type"];

  if (isRedirect(status)) return redirectOf(response);
  if (status === 304 && Object.keys(sent).some((name) => CONDITION.test(name))) return { kind: "unchanged", status };
  if (status >= 300) return { ...statusFailure(response), ...(body.length > 0 && { body, contentType }) };
  if (status === 206 && !isWhole(headers["content-range"])) {
    const message = `${new URL(response.url).host} sent only a part of the page (HTTP 206).`;
    return { kind: "failure", code: "HTTP_ERROR", message, retryable: false, status };
  }
  const otherType = otherMediaType(headers);
  if (otherType) {
    const message = `${new URL(response.url).host} sent ${otherType}, not an HTML page.`;
    return { kind: "failure", code: "NOT_HTML", message, retryable: false, status, contentType };
  }
  const target = refreshTarget(response);
  if (target) return { kind: "redirect", status, location: target.href };
  return { kind: "page", status, contentType, body, etag: headers.etag, lastModified: headers["last-modified"] };
}

export function redirectOf({ url, status, headers }: HttpResponse): Redirect | FetchFailure {
  const target = redirectTarget(headers.location, url);
  if (target) return { kind: "redirect", status, location: target.href };
  return { kind: "failure", code: "HTTP_ERROR", message: badRedirectMessage(url), retryable: false, status };
}

function isWhole(range = ""): boolean {
  const [, last, length] = /^bytes 0-(\d+)\/(\d+)$/.exec(range) ?? [];
  return Number(last) + 1 === Number(length);
}

function read(status: number, headers: HttpHeaders): BodyPart {
  if (isRedirect(status) || status === 304 || otherMediaType(headers)) return "nothing";
  return status < 300 ? "whole" : "start";
}

/** The media type, when the headers declare one that is not a page's. */
function otherMediaType(headers: HttpHeaders): string | undefined {
  const type = /^[\w.+-]{1,60}\/[\w.+-]{1,120}/.exec(headers["content-type"] ?? "")?.[0].toLowerCase();
  return type && !PAGE_MEDIA_TYPES.test(type) ? type : undefined;
}
