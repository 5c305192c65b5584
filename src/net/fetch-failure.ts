import { STATUS_CODES } from "node:http";
import type { HttpFailure, HttpResponse } from "./http-client.ts";
import { parseRetryAfter } from "./retry.ts";

export interface FetchFailure {
  kind: "failure";
  code: HttpFailure["code"] | "NOT_HTML";
  message: string;
  retryable: boolean;
  status?: number;
  retryAfterMs?: number;
  /** The HTML of an error response, which may be a bot challenge. */
  body?: Buffer;
  contentType?: string;
}

export function requestFailure({ code, message, retryable }: HttpFailure): FetchFailure {
  return { kind: "failure", code, message, retryable };
}

export function statusFailure({ url, status, headers }: HttpResponse): FetchFailure {
  const retryable = status === 408 || status === 429 || status >= 500;
  const answer = `${status} ${STATUS_CODES[status] ?? ""}`.trim();
  return {
    kind: "failure",
    code: "HTTP_ERROR",
    message: `${new URL(url).host} answered HTTP ${answer}.`,
    retryable,
    status,
    retryAfterMs: retryable ? parseRetryAfter(headers["retry-after"], Date.now()) : undefined,
  };
}
