// npm run faults -- [--seed N] [--short] [scenario...]
// Runs on the embedded database, or on the server of TEST_DATABASE_URL. The seed fixes the waits; the machine adds its own.

import { createHash } from "node:crypto";
import { inspect, parseArgs } from "node:util";
import { killedCrawl } from "./crawls.ts";
import { fleet } from "./fleet.ts";
import { fullDisk } from "./full-disk.ts";
import { kills } from "./kills.ts";
import { origins } from "./origins.ts";
import { POSTGRES_URL, type Scenario, Stage } from "./stage.ts";
import { storeOutages } from "./store-outages.ts";
import { secondsSince } from "./waiting.ts";

const { values, positionals } = parseArgs({
  options: { seed: { type: "string", default: "1" }, short: { type: "boolean", default: false } },
  allowPositionals: true,
});

/** Those of a wave mostly wait, so they run together. The last restarts the server, and has it to itself. */
const WAVES: Scenario[][] = [[kills, killedCrawl, origins, fullDisk, storeOutages], POSTGRES_URL ? [fleet] : []];
const stages: Stage[] = [];

function seeded(name: string): () => number {
  let drawn = 0;
  return () => createHash("sha256").update(`${values.seed} ${name} ${drawn++}`).digest().readUInt32BE() / 2 ** 32;
}

async function survives(scenario: Scenario): Promise<boolean> {
  const stage = new Stage(values.short, seeded(scenario.name));
  stages.push(stage);
  const start = performance.now();
  try {
    const seen = await Promise.race([scenario(stage), stage.crashed]);
    console.log(`ok      ${scenario.name} (${secondsSince(start)} s): ${seen}`);
    return true;
  } catch (error) {
    console.log(`FAILED  ${scenario.name} (${secondsSince(start)} s): ${inspect(error)}`);
    return false;
  } finally {
    await stage.clear();
  }
}

const names = WAVES.flat().map(({ name }) => name);
const unknown = positionals.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no scenario ${unknown} on this database. Choose from ${names.join(", ")}.`);
for (const signal of ["SIGINT", "SIGTERM"])
  process.once(signal, () => Promise.allSettled(stages.map((stage) => stage.clear())).then(() => process.exit(1)));

console.log(`Faults on ${POSTGRES_URL ? "PostgreSQL" : "the embedded database"}, seed ${values.seed}`);
const outcomes: boolean[] = [];
for (const wave of WAVES) {
  const chosen = wave.filter(({ name }) => positionals.length === 0 || positionals.includes(name));
  outcomes.push(...(await Promise.all(chosen.map(survives))));
}
// A scenario that has failed may still be waiting.
process.exit(outcomes.every(Boolean) ? 0 : 1);
