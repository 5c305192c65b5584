const DELAYS_MS = [1_000, 3_000, 9_000];
/** Spreads out jobs that failed together. */
const JITTER = 0.2;
const MAX_RETRY_AFTER_MS = 3_600_000;

/** How long to wait now that attempt number `attempt` (from 1) has failed, or undefined to give up. */
export function retryDelayMs(attempt: number, retryAfterMs = 0): number | undefined {
  const delay = DELAYS_MS[attempt - 1];
  if (delay === undefined || retryAfterMs > MAX_RETRY_AFTER_MS) return undefined;
  return Math.ceil(Math.max(delay, retryAfterMs) + delay * JITTER * Math.random());
}

/** A Retry-After header, which holds seconds or a date (RFC 9110, 10.2.3), as milliseconds from `now`. */
export function parseRetryAfter(header: string | undefined, now: number): number | undefined {
  const text = header?.trim() ?? "";
  if (/^\d+(?:\.\d+)?$/.test(text)) return Number(text) * 1000;
  // Every form of HTTP date starts with the weekday and is in GMT, which one of them does not say.
  const date = /^[a-z]{3}/i.test(text) ? Date.parse(text.replace(/:\d\d \d{4}$/, "$& GMT")) : Number.NaN;
  return Number.isNaN(date) ? undefined : Math.max(0, date - now);
}
