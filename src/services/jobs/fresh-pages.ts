// The pages that this process has just fetched and stored. Reading one from here spares loading and unpacking it.
import { LRUCache } from "lru-cache";
import type { Upload } from "../runtime/page-input.ts";

/** Another process may read a page, so none is kept for long. */
const fresh = new LRUCache<string, Upload>({
  maxSize: 160 * 2 ** 20,
  sizeCalculation: ({ body }) => body.length + 1,
  ttl: 10_000,
  ttlAutopurge: true,
});

export function keepFreshPage(id: string, { body, contentType }: Upload): void {
  fresh.set(id, { body, contentType });
}

export function hasFreshPage(id: string): boolean {
  return fresh.has(id);
}

/** Gives a page once, so that its bytes can be moved to another thread. */
export function takeFreshPage(id: string): Upload | undefined {
  const page = fresh.get(id);
  fresh.delete(id);
  return page;
}
