import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { extract, type Page, parsePage, select, structuredData } from "selvage/engine";
import { type CorpusPage, readPages } from "../corpus.ts";
import { liveMegabytes, median, time, timePeer } from "./measure.ts";

const ROUNDS = 7;
const SCALE = 10;
const MAX_SCALED_BYTES = 1_000_000;
const SCALED_PAGES = 20;
const PAGES_IN_A_ROW = 10_000;
const MIXED_SETS = ["zyte-products", "shop-lists", "zyte-articles", "recipes", "aql-serps", "wcxb-documentation"];
const PAGES_PER_SET = 25;
const MAX_GROWTH_MB = 5;
/** What results may hold, as a share of their pages' bytes. One that kept its page alive would hold all of them. */
const MAX_KEPT_SHARE = 0.1;

const [corpus, ...chosen] = process.argv.slice(2);
const ROWS: Record<string, () => void> = { xpath, structured, auto, scale, memory };
if (!corpus || chosen.some((name) => !(name in ROWS))) {
  console.error(`Usage: npm run bench:engine -- CORPUS_FOLDER [${Object.keys(ROWS).join(" | ")}]...`);
  process.exit(2);
}
const folder = join(corpus, "zyte-products");
const xpathsFile = join(corpus, "..", "suites", "speed-xpaths.json");
const xpaths: string[] = JSON.parse(readFileSync(xpathsFile, "utf8"));
const pages = readPages(folder);

console.log(`${pages.length} pages, ${megabytesOf(pages).toFixed(1)} MB; CPU time, the median of ${ROUNDS} rounds`);
for (const [name, row] of Object.entries(ROWS)) if (chosen.length === 0 || chosen.includes(name)) row();

function xpath(): void {
  const lxml = timePeer<string[][][]>("lxml", ROUNDS, folder, xpathsFile);
  const ours = time(ROUNDS, () => pages.map((page) => selectAll(parse(page))));
  compare("parse + XPaths, to lxml", ours.seconds, lxml.seconds, 0.38);

  const differences = pages.flatMap(({ id }, page) =>
    xpaths.flatMap((expression, at) => {
      const [mine, theirs] = [ours.results[page]?.[at], lxml.results[page]?.[at]];
      return isDeepStrictEqual(mine, theirs) ? [] : [`${id} ${expression}: ${mine?.length}, lxml ${theirs?.length}`];
    }),
  );
  const count = pages.length * xpaths.length;
  console.log(`       ${count - differences.length} of ${count} lists of matches are equal`);
  for (const difference of differences) console.log(`       ${difference}`);
}

function structured(): void {
  // One round of extruct takes longer than all the others together, and it has no warm-up to speak of.
  const extruct = timePeer("extruct", 1, folder, xpathsFile);
  const ours = time(ROUNDS, () => pages.map((page) => structuredData(parse(page))));
  compare("parse + four syntaxes, to extruct", ours.seconds, extruct.seconds, 0.1);
}

/** Each page is named as the type that AUTO finds, so that both read the same. */
function auto(): void {
  const mixed = MIXED_SETS.flatMap((set) => readPages(join(corpus ?? "", set)).slice(0, PAGES_PER_SET));
  const types = mixed.map((page) => extract(parse(page), { pageType: "AUTO" }).pageType);
  const seconds = (read: (page: Page, at: number) => unknown): number =>
    median(time(1, () => mixed.map((page, at) => read(parse(page), at))).seconds);
  const ratios = Array.from(
    { length: ROUNDS },
    () =>
      seconds((page) => extract(page, { pageType: "AUTO" })) /
      seconds((page, at) => extract(page, { pageType: types[at] ?? "DOCUMENT" })),
  );
  check("parse + AUTO, to naming the type", median(ratios), 1.3, "×");
}

function scale(): void {
  const small = pages.filter(({ body }) => body.length < MAX_SCALED_BYTES).slice(0, SCALED_PAGES);
  const large = small.map((page) => ({ ...page, body: Buffer.concat(new Array(SCALE).fill(page.body)) }));
  const seconds = (set: CorpusPage[]): number =>
    median(time(1, () => set.map((page) => selectAll(parse(page)))).seconds);
  const megabytes = (set: CorpusPage[]): number => keptBy(() => set.map(parse));
  // Rounds of equal length meet the collector equally often.
  const repeated = Array.from({ length: SCALE }, () => small).flat();
  // The two take turns, so that neither has the colder code, the fuller heap or the busier machine to itself.
  const ratios = Array.from({ length: ROUNDS }, () => (SCALE * seconds(large)) / seconds(repeated));
  check("ten times the page, time", median(ratios), 12, "×");
  check("ten times the page, memory", megabytes(large) / megabytes(small), 12, "×");
}

function memory(): void {
  const readAll = (): unknown[] =>
    pages.map(parse).map((page) => [selectAll(page), structuredData(page), extract(page, { pageType: "PRODUCT" })]);
  const passes = Math.ceil(PAGES_IN_A_ROW / pages.length);
  const levels = Array.from({ length: passes }, () => {
    readAll();
    return liveMegabytes();
  });
  const tenth = Math.ceil(passes / 10);
  const growth = median(levels.slice(-tenth)) - median(levels.slice(0, tenth));
  check(`${passes * pages.length} pages in a row, growth`, growth, MAX_GROWTH_MB, "MB");
  check("results, to their pages' size", keptBy(readAll) / megabytesOf(pages), MAX_KEPT_SHARE, "×");
}

function parse({ body, url, contentType }: CorpusPage): Page {
  return parsePage(body, { url, contentType });
}

function selectAll(page: Page): string[][] {
  return xpaths.map((expression) => select(page, expression));
}

function megabytesOf(set: CorpusPage[]): number {
  return set.reduce((total, { body }) => total + body.length, 0) / 2 ** 20;
}

/** The megabytes that are freed when what `make` gave is let go. */
function keptBy(make: () => unknown[]): number {
  const kept = make();
  const held = liveMegabytes();
  kept.length = 0;
  return held - liveMegabytes();
}

function compare(label: string, ours: number[], theirs: number[], most: number): void {
  check(label, median(ours) / median(theirs), most, "×");
  const [mine, first, peer] = [median(ours), ours[0] ?? 0, median(theirs)].map((s) =>
    ((1000 * s) / pages.length).toFixed(2),
  );
  console.log(`       ${mine} ms a page (${first} in the first round), against ${peer}`);
}

function check(label: string, value: number, most: number, unit: string): void {
  const ok = value <= most;
  if (!ok) process.exitCode = 1;
  console.log(`${ok ? "ok  " : "FAIL"} ${label}: ${value.toFixed(3)} ${unit} (at most ${most})`);
}
