import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import * as built from "selvage/engine";
import { type Attribute, discover, type Selector } from "../src/engine/index.ts";
import { decodePage } from "../src/engine/page/html/page.ts";
import { stringValue } from "../src/engine/page/html/text.ts";
import { runSelector, selectRows } from "../src/engine/selectors/selectors.ts";
import { domainOf } from "../src/services/runtime/domain-name.ts";
import { aboutOf, type Case, groupBy, loadSet, pageOf } from "./accuracy/corpus.ts";
import { SCENARIOS } from "./accuracy/scenarios.ts";
import { median, PYTHON, time } from "./engine/measure.ts";

const LXML = fileURLToPath(new URL("discovery-lxml.py", import.meta.url));
const SAMPLES = 5;
const ROUNDS = 21;

interface Site {
  cases: Case[];
  attributes: Attribute[];
  seconds: number;
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { sets: { type: "string" }, errors: { type: "boolean" } },
});
const [corpus] = positionals;
if (!corpus) {
  console.error("Usage: npm run bench:discovery -- CORPUS [--sets A,B] [--errors]");
  process.exit(2);
}

/** CPU time includes parsing the pages. */
function discovered(cases: Case[]): Site {
  const pageType = cases[0]?.pageType ?? "PRODUCT";
  const { seconds, results } = time(1, () => discover(cases.map(pageOf), { pageType, shared: false }));
  return { cases, attributes: results.attributes, seconds: seconds[0] ?? 0 };
}

/** Few sites have five pages, so pages of different sites stand in too. Their five layouts are the harder case. */
function secondsForFive(sites: Site[]): number[] {
  const firsts = sites.flatMap(({ cases }) => cases.slice(0, 1));
  const mixed = firsts.length >= SAMPLES ? [discovered(firsts.slice(0, SAMPLES))] : [];
  return [...sites, ...mixed].map(({ seconds }) => seconds);
}

/**
 * Of the built engine: the loader that runs this file from source names each closure as it is made, which slows
 * extraction. Each page is parsed afresh and then read, as in a job.
 */
function extractionToParse(sites: Site[]): number {
  const jobs = sites.flatMap(({ cases, attributes }) => cases.map((one) => ({ ...one, attributes })));
  const ratios = Array.from({ length: ROUNDS }, () => {
    const seconds = { parsing: 0, reading: 0 };
    for (const job of jobs) {
      const parsed = time(1, () => built.parsePage(job.bytes, aboutOf(job)));
      seconds.parsing += median(parsed.seconds);
      seconds.reading += median(time(1, () => built.extract(parsed.results, job)).seconds);
    }
    return seconds.reading / seconds.parsing;
  });
  return median(ratios);
}

/** For each selector on each page, whether lxml gives the same text, white space aside. */
function agreesWithLxml(sites: Site[]): boolean[] {
  const jobs = sites.flatMap(({ cases, attributes }) =>
    cases.map((one) => ({ one, selectors: attributes.flatMap(({ selectors }): Selector[] => selectors) })),
  );
  const input = jobs.map(({ one: { bytes, charset }, selectors }) => ({
    html: decodePage(bytes, charset && `text/html; charset=${charset}`),
    selectors,
  }));
  const output = execFileSync(PYTHON, [LXML], { input: JSON.stringify(input), encoding: "utf8", maxBuffer: 2 ** 28 });
  const theirs: string[][][] = JSON.parse(output);
  const squeezed = (texts: string[] = []): string => texts.join("|").replace(/\s+/g, "");
  return jobs.flatMap(({ one, selectors }, job) => {
    const page = pageOf(one);
    return selectors.map((selector, at) => {
      const rows = selector.within ? selectRows(page, selector.within) : [page.document];
      const matches = rows.flatMap((row) => runSelector(page, selector, row));
      const ours = squeezed(matches.map((match) => (typeof match === "string" ? match : stringValue(match))));
      const isSame = ours === squeezed(theirs[job]?.[at]);
      if (!isSame && options.errors && !one.heldOut)
        console.log(`  ${one.id} ${selector.within ?? ""} ${selector.expression}`);
      return isSame;
    });
  });
}

for (const set of options.sets?.split(",") ?? Object.keys(SCENARIOS.auto?.fields ?? {})) {
  const cases = loadSet(corpus, set);
  if (cases.length === 0) continue;
  const sites = groupBy(cases, ({ url }) => domainOf(url)).map((site) => discovered(site.slice(-SAMPLES)));
  const slowest = Math.max(...secondsForFive(sites));
  const agreed = agreesWithLxml(sites);
  const lengths = sites.flatMap(({ attributes }) =>
    attributes.flatMap(({ selectors }) => selectors.map(({ expression }) => expression.length)),
  );
  const figures = [
    `slowest discovery ${slowest.toFixed(2)} s`,
    `median XPath ${median(lengths)} characters`,
    `as in lxml ${agreed.filter(Boolean).length} of ${agreed.length}`,
    ...(cases[0]?.pageType === "PRODUCT" ? [`extract ${extractionToParse(sites).toFixed(2)} × parse`] : []),
  ];
  console.log(`${set.padEnd(18)} ${figures.join("  ")}`);
}
