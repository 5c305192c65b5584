import { parseArgs } from "node:util";
import type { Json } from "../../src/engine/index.ts";
import { loadSet } from "./corpus.ts";
import { judge, ratesOf, type Verdict } from "./judging.ts";
import { redesignScenarios } from "./redesigns.ts";
import { SCENARIOS } from "./scenarios.ts";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sets: { type: "string" },
    fields: { type: "string" },
    tuning: { type: "boolean" },
    errors: { type: "boolean" },
    seed: { type: "string", default: "1" },
    "new-urls": { type: "boolean" },
  },
});
const scenarios = { ...SCENARIOS, ...redesignScenarios(options.seed, !options["new-urls"]) };
const USAGE = `Usage: npm run bench:accuracy -- CORPUS [${Object.keys(scenarios).join("|")}]... [--sets A,B] [--fields A,B] [--tuning] [--errors] [--seed TEXT] [--new-urls]
  --tuning  leave the held-out sites out
  --errors  print each page of the tuning sites that was got wrong
  --seed    for the names and captions that a rewrite makes
  --new-urls  after a rewrite, crawl no URL that was fetched before it`;

const [corpus, ...asked] = positionals;
if (!corpus || asked.some((name) => !(name in scenarios))) {
  console.error(USAGE);
  process.exit(2);
}

const brief = (value: Json): string => JSON.stringify(value).slice(0, 160);

function figures(field: string, verdicts: Verdict[]): string {
  const { precision, recall, f1 } = ratesOf(field, verdicts);
  return `n=${`${verdicts.length}`.padEnd(3)} P ${precision.toFixed(3)} R ${recall.toFixed(3)} F1 ${f1.toFixed(3)}`;
}

for (const [name, scenario] of Object.entries(scenarios)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const set of options.sets?.split(",") ?? Object.keys(scenario.fields)) {
    const fields = options.fields?.split(",") ?? scenario.fields[set];
    if (!fields) continue;
    const outcomes = scenario.run(
      loadSet(corpus, set).filter(({ heldOut }) => !(heldOut && options.tuning)),
      fields,
    );

    for (const field of fields) {
      const judged = outcomes.flatMap(([one, values]) => {
        const verdict = judge(one, values, field);
        return verdict ? { ...verdict, id: one.id, heldOut: one.heldOut } : [];
      });
      const [tuning, heldOut] = [judged.filter((one) => !one.heldOut), judged.filter((one) => one.heldOut)];
      for (const { id, label, value, right, wrong, missed } of options.errors ? tuning : []) {
        if (wrong + missed > right / 10)
          console.log(`  ${id} ${field} +${wrong} -${missed}: want ${brief(label)}, got ${brief(value)}`);
      }
      const split =
        heldOut.length > 0 ? `  | tuning ${figures(field, tuning)}  | held out ${figures(field, heldOut)}` : "";
      if (judged.length > 0)
        console.log(`${name.padEnd(10)} ${set.padEnd(18)} ${field.padEnd(16)} ${figures(field, judged)}${split}`);
    }
  }
}
