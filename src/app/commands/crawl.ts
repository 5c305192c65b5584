import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { Duplex, Readable, type Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { type CrawlReport, SKIP_REASONS } from "../../engine/crawl/report.ts";
import { IN_SCOPE } from "../../engine/crawl/state.ts";
import { extract } from "../../engine/extract/extract.ts";
import type { Json } from "../../engine/extract/extraction.ts";
import { needsRendering } from "../../engine/extract/gate/index.ts";
import { nameOf, PAGE_TYPES, type TypeSpec } from "../../engine/page-types/index.ts";
import { columnsOf, csvStream, linesOf } from "../../services/results/export-formats.ts";
import { domainOf } from "../../services/runtime/domain-name.ts";
import { checkCrawlSettings, crawlFrom } from "../../services/workflows/crawl-input.ts";
import { crawlLocally, type LocalCrawl, type Step } from "../offline/crawler.ts";
import { createFetcher } from "../offline/fetcher.ts";
import { complain, printable, warn } from "../terminal/messages.ts";
import { askedTypeOf } from "../terminal/page-type.ts";
import { type Progress, startProgress } from "../terminal/progress.ts";

export interface CrawlOptions {
  type?: string[];
  definition?: string;
  include?: string[];
  exclude?: string[];
  maxDepth?: number;
  maxPages: number;
  minConfidence?: number;
  map?: boolean;
  format?: "jsonl" | "csv";
  output?: string;
}

type Line = Record<string, Json>;

/** An export's columns that only a server can fill. */
const OF_A_SERVER = ["reference", "revision", "job_id", "run_id", "warnings", "gone_at"];
const MAP_COLUMNS = ["url", "lastmod"];

const LIMITS = {
  MAX_PAGES: "Cut short by --max-pages.",
  MAX_DEPTH: "Cut short by --max-depth.",
  MAX_SITEMAPS: "Cut short: the site has more sitemaps than a crawl reads.",
  CANCELLED: "Cancelled.",
};

async function typesOf({ type = [], definition, map }: CrawlOptions): Promise<TypeSpec[]> {
  if (map && (definition || type.length > 0)) throw new Error("--map extracts nothing, so it takes no type.");
  const choices = [...type.flatMap((names) => names.split(",")).map((name) => ({ type: name })), { definition }];
  const asked = await Promise.all(choices.map((choice) => askedTypeOf(choice, "AUTO")));
  const types = asked.flatMap((one): readonly TypeSpec[] => (one === "AUTO" ? PAGE_TYPES : one ? [one] : []));
  return types.length > 0 || map ? [...new Set(types)] : [...PAGE_TYPES];
}

function linesFor(
  url: string,
  { page, pageType, confidence }: NonNullable<Step["wanted"]>,
  options: CrawlOptions,
): Line[] {
  const extraction = extract(page, { pageType, minConfidence: options.minConfidence });
  const lines = linesOf({
    ...{ ...extraction, pageType, pageTypeConfidence: confidence, url, finalUrl: page.url, domain: domainOf(page.url) },
    ...{ fetchedAt: new Date(), reference: null, revision: 1, jobId: "", runId: null, goneAt: null },
    ...{ warnings: [], customFields: [] },
  });
  return lines.map((line) => Object.fromEntries(Object.entries(line).filter(([name]) => !OF_A_SERVER.includes(name))));
}

async function* linesFrom(crawl: LocalCrawl, options: CrawlOptions, progress: Progress): AsyncGenerator<Line> {
  for await (const { url, isStart, failure, wanted } of crawl.steps()) {
    progress.clear();
    if (failure) (isStart ? complain : warn)(url, failure.message);
    if (wanted && needsRendering(wanted.page)) warn(url, "The page is an empty shell that scripts fill in.");
    if (wanted) yield* linesFor(url, wanted, options);
    const { fetched, extracted, waiting } = crawl.report();
    progress.tell(`${fetched} fetched, ${extracted} extracted, ${waiting} waiting`);
  }
  progress.clear();
  for (const { kind, status, url, lastmod } of options.map ? crawl.entries() : [])
    if (kind === "PAGE" && IN_SCOPE.includes(status)) yield { url, lastmod };
}

async function* asJsonLines(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

function summaryOf({
  found,
  fetched,
  skipped,
  byType,
  notWanted,
  duplicates,
  failed,
  ...report
}: CrawlReport): string[] {
  const counted = (count: number, what: string): string[] => (count > 0 ? [`${`${count}`.padStart(8)}  ${what}`] : []);
  return [
    `Found ${found} URLs, fetched ${fetched} and skipped ${skipped}.`,
    ...byType.flatMap(({ pageType, count }) => counted(count, `extracted as ${pageType.toLowerCase()}`)),
    ...counted(notWanted, "only led the way"),
    ...counted(duplicates, "were duplicates"),
    ...counted(failed, "failed"),
    ...report.skips.flatMap(({ reason, count, example }) =>
      counted(count, `skipped: ${SKIP_REASONS[reason]} (${printable(example)})`),
    ),
    ...(report.cutShortBy ? [LIMITS[report.cutShortBy]] : []),
  ];
}

async function outputFor(path: string | undefined): Promise<Writable> {
  if (path === undefined) return process.stdout;
  const file = createWriteStream(path);
  await once(file, "open");
  return file;
}

/** Writes each wanted page as it comes, and at the end says on standard error what was found and left. */
export async function crawlSite(url: string, options: CrawlOptions): Promise<void> {
  const types = await typesOf(options);
  const settings = crawlFrom({
    ...options,
    url,
    mapOnly: options.map,
    pageTypes: options.map ? null : types.map(nameOf),
  });
  const [problem] = checkCrawlSettings(settings);
  if (problem) throw new Error(problem.message);
  const isCsv = (options.format ?? options.output?.split(".").at(-1)?.toLowerCase()) === "csv";
  const columns = options.map ? MAP_COLUMNS : columnsOf(types, []).filter((name) => !OF_A_SERVER.includes(name));

  const fetcher = createFetcher();
  const output = await outputFor(options.output);
  const crawl = crawlLocally(settings, types, fetcher);
  const lines = Readable.from(linesFrom(crawl, options, startProgress()), { highWaterMark: 1 });
  const encoding = isCsv ? csvStream(columns) : Duplex.from(asJsonLines);
  await pipeline(lines, encoding, output, { end: output !== process.stdout }).finally(() => fetcher.close());
  console.error(summaryOf(crawl.report()).join("\n"));
}
