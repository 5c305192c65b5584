// npm run bench:lives -- [--lives N] [--from SEED] [--short] [--corpus FOLDER] [--site NAME] [--uploads] [LIFE...]
// A LIFE is a seed, or steps such as nothing,teach,split,move; one that is named is told step by step.
// Runs on the embedded database, or on the server of TEST_DATABASE_URL.

import { parseArgs } from "node:util";
import { limitConcurrency } from "../../src/net/concurrency-limit.ts";
import { OPERATOR_KEY, Stage } from "../faults/stage.ts";
import { corpusSites } from "./corpus-sites.ts";
import type { Standing } from "./customer.ts";
import { type Counts, meetsTargets, summaryOf, sumOf } from "./judging.ts";
import { ORIGINS, startOrigin } from "./origin.ts";
import { type Plan, playLife } from "./playing.ts";
import { bazaar } from "./shops/bazaar.ts";
import { boutique } from "./shops/boutique.ts";
import { catalogue } from "./shops/catalogue.ts";
import { outfitter } from "./shops/outfitter.ts";
import { siteOf } from "./shops/shop.ts";
import { studio } from "./shops/studio.ts";
import { warehouse } from "./shops/warehouse.ts";
import { drawn, type Site } from "./site.ts";
import { parseSteps, stepsOf } from "./steps.ts";

const LIVES_AT_ONCE = 6;
const SHORT_LIVES = 9;

const { values: options, positionals } = parseArgs({
  options: {
    lives: { type: "string", default: "200" },
    from: { type: "string", default: "1" },
    short: { type: "boolean", default: false },
    corpus: { type: "string" },
    site: { type: "string" },
    uploads: { type: "boolean", default: false },
  },
  allowPositionals: true,
});

const known = options.corpus
  ? corpusSites(options.corpus)
  : [...[outfitter, studio, warehouse, bazaar, boutique].map(siteOf), catalogue];
const sites = known.filter(({ name }) => name === (options.site ?? name));
if (sites.length === 0) throw new Error(`There is no such site. Choose from: ${known.map(({ name }) => name)}`);

function planOf(name: string): Plan & { name: string } {
  if (!/^\d+$/.test(name)) return { name, site: sites[0] as Site, steps: parseSteps(name), uploads: options.uploads };
  const seed = Number(name);
  const uploads = options.uploads || drawn(seed, "uploads") < 1 / 3;
  return { name, site: sites[seed % sites.length] as Site, steps: stepsOf(seed), uploads };
}

function detailsOf({ attributes, runs }: Standing): string[] {
  return [
    ...runs.nodes.toReversed().map(({ scope, trigger, outcome, reason }) => `${scope} ${trigger} ${outcome} ${reason}`),
    ...attributes.map(
      ({ name, origin, selectors }) => `${name} ${origin} ${selectors.map((one) => one.expression).join("  ;  ")}`,
    ),
  ];
}

async function play(url: string, plan: Plan & { name: string }, number: number): Promise<Counts> {
  const { name, site, uploads } = plan;
  const origin = await startOrigin(number);
  const { life, customer } = await playLife({ url, operatorKey: OPERATOR_KEY }, origin, plan);
  origin.close();

  const standing = positionals.length > 0 ? await customer.standing() : null;
  const story = standing ? [...life.log, ...detailsOf(standing)] : meetsTargets(life.counts) ? [] : life.log;
  const heading = `${name} (${site.name}, ${uploads ? "uploaded" : "fetched"}): ${summaryOf(life.counts)}`;
  console.log([heading, ...story].join("\n    "));
  return life.counts;
}

const seeds = Array.from({ length: options.short ? SHORT_LIVES : Number(options.lives) }, (_, at) =>
  String(Number(options.from) + at),
);
const plans = (positionals.length > 0 ? positionals : seeds).map(planOf);
const stage = new Stage(options.short, Math.random);
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stage.clear().then(() => process.exit(1)));
try {
  const settings = { SELVAGE_ALLOW_PRIVATE_HOSTS: ORIGINS, SELVAGE_REQUESTS_PER_SECOND: "10000" };
  const server = await stage.start(["serve"], { ...(await stage.database()), ...settings });
  const inTurn = limitConcurrency(LIVES_AT_ONCE);
  const lives = Promise.all(plans.map((plan, number) => inTurn(() => play(server.url, plan, number))));
  const total = sumOf(await Promise.race([lives, stage.crashed]));
  console.log(`\n${plans.length} lives, ${summaryOf(total)}`);
  for (const error of server.errors()) console.log(`The server logged: ${error}`);
  process.exitCode = meetsTargets(total) && server.errors().length === 0 ? 0 : 1;
} catch (error) {
  console.error(error);
  process.exitCode = 1;
}
await stage.clear();
// A life that has failed may have left its origin open.
process.exit();
