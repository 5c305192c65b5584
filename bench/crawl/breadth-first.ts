import type { Fetcher } from "../../src/app/offline/fetcher.ts";
import { pageOfResponse } from "../../src/app/offline/page-reader.ts";
import { InputFailure } from "../../src/app/terminal/input-failure.ts";
import { detectPageType } from "../../src/engine/extract/detect/index.ts";
import type { BuiltInType } from "../../src/engine/page-types/index.ts";
import { absoluteUrl, withoutAnchor } from "../../src/engine/values/url.ts";

/** The peer: every link below the start, in the order met, with the same fetcher and detector. Returns its results' URLs. */
export async function breadthFirst(
  fetcher: Fetcher,
  start: string,
  types: BuiltInType[],
  maxPages: number,
): Promise<string[]> {
  const queue = new Set([start]);
  const results: string[] = [];
  let fetched = 0;
  for (const url of queue) {
    if (fetched++ === maxPages) break;
    try {
      const page = pageOfResponse(await fetcher.fetch(url), url, "AUTO");
      if (types.includes(detectPageType(page).pageType)) results.push(page.url);
      for (const anchor of page.elementsByName("a")) {
        const link = absoluteUrl(anchor.attribute("href") ?? "", page.baseUrl);
        if (link?.startsWith(start)) queue.add(withoutAnchor(link));
      }
    } catch (error) {
      if (!(error instanceof InputFailure)) throw error;
    }
  }
  return results;
}
