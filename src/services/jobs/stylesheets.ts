import { LRUCache } from "lru-cache";
import type { Job, JobWithPage } from "../../db/jobs.ts";
import { findRobotsRules, saveRobotsRules } from "../../db/robots.ts";
import type { Db } from "../../db/tables.ts";
import { getVersionsOf } from "../../db/workflows.ts";
import { fetchStylesheet } from "../../net/fetch-stylesheet.ts";
import type { HttpClient } from "../../net/http-client.ts";
import { fetchRobots, readRobots } from "../../net/robots.ts";
import { type Caller, permitted } from "../runtime/caller.ts";
import type { Platform } from "../runtime/platform.ts";
import { withPages } from "../runtime/visited-pages.ts";
import { requestOptions } from "./fetching/request-options.ts";

export interface Stylesheet {
  href: string;
  css: string;
}

const MAX_STYLESHEETS = 30;
/** Of all a page's sheets together, in characters. Once it is passed, no more are fetched. */
const MAX_LENGTH = 8_000_000;
const TIME_LIMIT_MS = 15_000;

/** A site's pages share their sheets, and the workbench shows one page after another. */
const recent = new LRUCache<string, string>({
  maxSize: 2 * MAX_LENGTH,
  sizeCalculation: (css) => css.length,
  ttl: 600_000,
});

async function robotsAllow(db: Db, client: HttpClient, url: string): Promise<boolean> {
  const { origin } = new URL(url);
  const [known] = await findRobotsRules(db, [origin]);
  if (known) return readRobots(origin, known.rules).allows(url);
  const fetched = await fetchRobots(client, origin);
  if (fetched.kind === "failure") return false;
  await saveRobotsRules(db, origin, fetched.text);
  return readRobots(origin, fetched.text).allows(url);
}

/** Fetches the sheets that a stored page links to, one at a time: by the job's proxy, and with no credentials. */
export async function stylesheetsOf(
  platform: Platform,
  caller: Caller,
  job: Job,
  ofUpload: boolean,
): Promise<Stylesheet[]> {
  const organizationId = permitted(caller, "WORKFLOWS_WRITE", "JOBS_READ");
  const { db, workbench } = platform;
  if (!job.pageId || job.failureCode === "NOT_HTML" || (job.lineage.kind === "UPLOAD" && !ofUpload)) return [];
  const [[stored], [version]] = [await withPages(platform, [job as JobWithPage]), await getVersionsOf(db, [job])];
  const options = requestOptions(platform, job, version);
  if (!stored || typeof options === "string") return [];
  const links = await workbench.run(organizationId, "stylesheetLinks", stored.visited);

  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const allows = async (url: string): Promise<boolean> => !signal.aborted && robotsAllow(db, options.client, url);
  const sheets: Stylesheet[] = [];
  let length = 0;
  for (const { href, url } of links.slice(0, MAX_STYLESHEETS)) {
    const key = `${organizationId} ${url}`;
    const css =
      length > MAX_LENGTH ? "" : (recent.get(key) ?? (await fetchStylesheet(options.client, url, { signal, allows })));
    if (css === "") continue;
    recent.set(key, css, { noUpdateTTL: true });
    sheets.push({ href, css });
    length += css.length;
  }
  return sheets;
}
