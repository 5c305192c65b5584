// A crawl's course depends on which URLs it samples first, and on the order in which a site answers. This takes the
// engine through many such orders, with no network.
import { gunzipSync } from "node:zlib";
import { memoryFrontier } from "../../src/app/offline/memory-frontier.ts";
import { type Crawl, startCrawl } from "../../src/engine/crawl/crawl.ts";
import { recordFailure, recordFeed, recordPage } from "../../src/engine/crawl/recording.ts";
import { type Entry, newCrawlState } from "../../src/engine/crawl/state.ts";
import { surveyPage, type Visit } from "../../src/engine/crawl/survey.ts";
import { takeNext } from "../../src/engine/crawl/taking.ts";
import { judgePage } from "../../src/engine/crawl/wanted-type.ts";
import { readFeed } from "../../src/engine/page/feeds.ts";
import { parsePage } from "../../src/engine/page/html/page.ts";
import { readRobots } from "../../src/net/robots.ts";
import { crawlFrom } from "../../src/services/workflows/crawl-input.ts";
import { type Figures, figuresOf } from "./measure.ts";
import { draw, type Served, type Site } from "./site.ts";

const ORIGIN = "https://site.example";
/** How many requests are under way: one as in the command line, up to the server's 16. */
const WINDOWS = [1, 16, 4, 16];

/** Gives the figures of the crawl in each numbered order. A page is read once for all of them. */
export function shuffled(site: Site): (order: number) => Promise<Figures> {
  const visits = new Map<string, Visit>();
  const settings = crawlFrom({ url: ORIGIN + site.start, pageTypes: site.pageTypes, maxPages: 4 * site.wanted });

  function visitOf(url: string, html: string): Visit {
    const known = visits.get(url + html);
    if (known) return known;
    const page = parsePage(html, { url });
    const visit = { finalUrl: url, ...surveyPage(page), ...judgePage(page, site.pageTypes) };
    visits.set(url + html, visit);
    return visit;
  }

  return async (order) => {
    const crawl: Crawl = { settings, frontier: memoryFrontier(`${order}`), state: newCrawlState("", settings) };
    const requests: Served["requests"] = [];
    const results: string[] = [];

    function request(url: string): Served["requests"][number] {
      const reply = { ...site.answer(new URL(url)), url };
      requests.push(reply);
      return reply.headers?.location ? request(new URL(reply.headers.location, url).href) : reply;
    }
    const { allows, sitemaps } = readRobots(ORIGIN, `${request(`${ORIGIN}/robots.txt`).body ?? ""}`);

    async function answer({ key, kind, url: asked }: Entry): Promise<void> {
      const { url, body } = request(asked);
      if (!body) await recordFailure(crawl, key, { isGone: true, sitemaps });
      else if (kind === "FEED") {
        const bytes = typeof body === "string" ? Buffer.from(body) : gunzipSync(body);
        await recordFeed(crawl, key, readFeed(bytes, { url }) ?? { urls: [], sitemaps: [] });
      } else if (await recordPage(crawl, key, visitOf(url, `${body}`), { sitemaps, now: 0 })) results.push(url);
    }

    await startCrawl(crawl);
    const conditions = { window: WINDOWS[order % WINDOWS.length] ?? 1, now: 0, allows };
    for (const open = await takeNext(crawl, conditions); open.length > 0; ) {
      await answer(open.splice(draw(`${order} ${requests.length}`, open.length), 1)[0] as Entry);
      open.push(...(await takeNext(crawl, conditions)));
    }
    return figuresOf(site, requests, results);
  };
}
