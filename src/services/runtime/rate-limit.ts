import { LRUCache } from "lru-cache";
import { Refusal } from "./errors.ts";

/** Counts one request of a key, and refuses it if the key is over its rate. */
export type RateLimit = (keyId: string) => void;

/** A key that has been quiet may send this many seconds' worth at once. */
const BURST_SECONDS = 5;

/** A token bucket per key, within one process. A rate of 0 is no limit. */
export function createRateLimit(perSecond: number): RateLimit {
  const capacity = perSecond * BURST_SECONDS;
  const buckets = new LRUCache<string, { tokens: number; at: number }>({ max: 100_000 });
  return (keyId) => {
    if (perSecond === 0) return;
    const at = performance.now();
    const last = buckets.get(keyId) ?? { tokens: capacity, at };
    const tokens = Math.min(capacity, last.tokens + ((at - last.at) / 1000) * perSecond);
    if (tokens < 1) {
      throw new Refusal(
        "RATE_LIMITED",
        `A key may send ${perSecond} requests a second.`,
        Math.ceil((1 - tokens) / perSecond),
      );
    }
    buckets.set(keyId, { tokens: tokens - 1, at });
  };
}
