import { type FetchFailure, requestFailure, statusFailure } from "./fetch-failure.ts";
import type { BodyPart, HttpClient, HttpHeaders } from "./http-client.ts";
import { badRedirectMessage, isRedirect, redirectTarget } from "./redirect.ts";

export type PageFetch =
  | { kind: "page"; status: number; contentType?: string; body: Buffer }
  | { kind: "redirect"; status: number; location: string }
  | FetchFailure;

const ACCEPT = "text/html,application/xhtml+xml,*/*;q=0.8";

/** Types under which servers send HTML, rightly or not. The gate judges such a body by its bytes. */
const PAGE_MEDIA_TYPES = /html|^text\/plain$|^(?:text|application)\/xml$/;

/** Makes exactly one request. A redirect is returned, since its target must wait for its own host's turn. */
export async function fetchPage(
  client: HttpClient,
  url: string,
  options: { maxBytes: number; signal?: AbortSignal },
): Promise<PageFetch> {
  const response = await client.request(url, { ...options, headers: { accept: ACCEPT }, followRedirects: false, read });
  if (!response.ok) return requestFailure(response);
  const { status, headers, body } = response;
  const contentType = headers["content-type"];
  const refusal = { kind: "failure", retryable: false, status } as const;

  if (isRedirect(status)) {
    const target = redirectTarget(headers.location, response.url);
    if (target) return { kind: "redirect", status, location: target.href };
    return { ...refusal, code: "HTTP_ERROR", message: badRedirectMessage(response.url) };
  }
  if (status >= 300) return { ...statusFailure(response), ...(body.length > 0 && { body, contentType }) };
  const otherType = otherMediaType(headers);
  if (otherType) {
    const message = `${new URL(response.url).host} sent ${otherType}, not an HTML page.`;
    return { ...refusal, code: "NOT_HTML", message, contentType };
  }
  return { kind: "page", status, contentType, body };
}

function read(status: number, headers: HttpHeaders): BodyPart {
  if (isRedirect(status) || otherMediaType(headers)) return "nothing";
  return status < 300 ? "whole" : "start";
}

/** The media type, when the headers declare one that is not a page's. */
function otherMediaType(headers: HttpHeaders): string | undefined {
  const type = /^[\w.+-]{1,60}\/[\w.+-]{1,120}/.exec(headers["content-type"] ?? "")?.[0].toLowerCase();
  return type && !PAGE_MEDIA_TYPES.test(type) ? type : undefined;
}
