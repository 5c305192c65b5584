import { readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { PAGE_TYPES, type Page } from "../src/engine/index.ts";
import { assess } from "../src/engine/monitor/assess.ts";
import type { Observation, ObservedReading } from "../src/engine/monitor/observe.ts";
import { noteChange, noteResult } from "../src/engine/monitor/record.ts";
import { attributesIn, withoutField } from "../src/engine/schema/schema.ts";
import { digestOf } from "../src/engine/values/digest.ts";
import { domainOf } from "../src/services/runtime/domain-name.ts";
import { type Case, groupBy, loadSet, pageOf } from "./accuracy/corpus.ts";
import { EXAMPLES, taughtSite } from "./accuracy/redesigns.ts";
import { Site } from "./site.ts";

const RESULTS = 10_000;
const MAX_FALSE_HEALS = 0;
/** With fewer URLs a site would have little to show. */
const LEAST_PAGES = 5;

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" } },
});
const [corpus] = positionals;
if (!corpus) {
  console.error("Usage: npm run bench:drift -- CORPUS [--seed A,B]");
  process.exit(2);
}

/** The groups of pages that the corpus knows to be of one design: a layout, an era of a site, or else a domain. */
const layouts = readdirSync(corpus)
  .flatMap((set) =>
    groupBy(
      loadSet(corpus, set),
      ({ layout, pair, era, url, pageType }) => `${pageType} ${layout ?? (pair ? `${pair} ${era}` : domainOf(url))}`,
    ),
  )
  .filter(([first, ...rest]) => first && PAGE_TYPES.includes(first.pageType) && rest.length + 1 >= LEAST_PAGES);

function shuffled<Item>(items: Item[], seed: string): Item[] {
  const keyed = items.map((item, at) => ({ item, key: digestOf(`${at} ${seed}`) }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

function siteOf(cases: Case[], pages: Page[]): Site {
  const [first] = cases;
  if (first?.layout) return taughtSite(cases.slice(0, EXAMPLES), Object.keys(first.expected));
  const site = new Site(first?.pageType ?? "PRODUCT");
  // Discovery picks five pages that cover the group's layouts, so that none of them is news.
  site.discover(pages);
  return site;
}

/** The taught fields that most pages are labelled to have, and that their selectors miss there. A heal for those is due. */
function unfilledIn(site: Site, cases: Case[], pages: Page[]): string[] {
  const readings = pages.map((page) => site.read(page));
  const isMissed = (name: string, { extraction, observation }: ObservedReading): boolean =>
    extraction.values[name] === null ||
    observation.fields.some((one) => one.name === name && one.symptom === "fallback");
  const isLost = (name: string): boolean =>
    readings.filter((reading, at) => cases[at]?.expected[name] && isMissed(name, reading)).length > cases.length / 2;
  return attributesIn(site.schema).flatMap(({ name, origin }) => (origin === "TAUGHT" && isLost(name) ? name : []));
}

/** What each heal that a replay asks for would be about. */
function replay(site: Site, pages: Page[], results: number, seed: string): string[] {
  const heals: string[] = [];
  const known = new Map<Page, Observation>();
  for (let at = 0, queue: Page[] = []; at < results; at++) {
    if (queue.length === 0) queue = shuffled(pages, `${seed} ${at}`);
    const page = queue.pop() as Page;
    // What a page is asked depends on the history, which has settled after two rounds.
    const observation = (at >= pages.length * 2 && known.get(page)) || site.read(page).observation;
    known.set(page, observation);
    site.history = noteResult(site.history, { id: `${at}`, url: page.url, at, observation });
    const { heal, reasons } = assess(site.history);
    if (!heal) continue;
    heals.push(`at result ${at}: ${reasons.map(({ message }) => message).join(" ")}`);
    site.history = noteChange(site.history, heal.fields);
    known.clear();
  }
  return heals;
}

const seeds = options.seed.split(",");
const falseHeals = new Map(seeds.map((seed) => [seed, 0]));
const each = Math.ceil(RESULTS / layouts.length);
let largest = 0;
for (const cases of layouts) {
  const pages = cases.map(pageOf);
  const site = siteOf(cases, pages);
  for (const name of unfilledIn(site, cases, pages)) {
    console.log(`  ${cases[0]?.id}: the examples do not teach "${name}" for most pages, so it is left out.`);
    site.change(withoutField(site.schema, name), [name], () => true);
  }
  const { history } = site;
  for (const seed of seeds) {
    site.history = history;
    for (const heal of replay(site, pages, each, seed)) {
      falseHeals.set(seed, (falseHeals.get(seed) ?? 0) + 1);
      console.log(`  seed ${seed}, ${cases[0]?.id} (${cases.length} pages) ${heal}`);
    }
    largest = Math.max(largest, JSON.stringify(site.history).length);
  }
}
for (const [seed, count] of falseHeals) {
  console.log(`seed ${seed}: ${count} false heals in ${each * layouts.length} results of ${layouts.length} layouts`);
}
console.log(`The largest history has ${largest} bytes.`);
process.exitCode = Math.max(...falseHeals.values()) > MAX_FALSE_HEALS ? 1 : 0;
