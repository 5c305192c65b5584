import { expect, test } from "vitest";
import { parseRetryAfter, retryDelayMs } from "../../src/net/retry.ts";

test.each([
  [1, undefined, 1000, 1200],
  [2, 500, 3000, 3600],
  [3, undefined, 9000, 10_800],
  [1, 60_000, 60_000, 60_200],
])("attempt %i with Retry-After %s waits from %i to %i ms", (attempt, retryAfterMs, least, most) => {
  const delay = retryDelayMs(attempt, retryAfterMs);
  expect(delay).toBeGreaterThanOrEqual(least);
  expect(delay).toBeLessThanOrEqual(most);
});

test("it gives up after the fourth attempt, or when told to wait over an hour", () => {
  expect([retryDelayMs(4), retryDelayMs(1, 3_600_001)]).toEqual([undefined, undefined]);
});

test.each([
  ["120", 120_000],
  ["Sun, 06 Nov 1994 08:49:37 GMT", 37_000],
  ["Sunday, 06-Nov-94 08:49:37 GMT", 37_000],
  ["Sun Nov  6 08:49:37 1994", 37_000],
  ["Sat, 05 Nov 1994 08:49:37 GMT", 0],
  ["-5", undefined],
  ["soon", undefined],
  [undefined, undefined],
])("Retry-After: %s", (header, expected) => {
  expect(parseRetryAfter(header, Date.UTC(1994, 10, 6, 8, 49))).toBe(expected);
});
