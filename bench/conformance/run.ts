import { join } from "node:path";
import { priceSuite } from "./prices.ts";
import { structuredSuites } from "./structured.ts";
import type { Outcome, Suite } from "./suite.ts";
import { xpathSuites } from "./xpath.ts";

const SUITES: Suite[] = [...xpathSuites, ...structuredSuites, priceSuite];

/** Prints the suite's counts and every case that did not pass. Returns whether the suite passed. */
function report({ name, passShare = 1 }: Suite, outcomes: Outcome[]): boolean {
  const failed = outcomes.filter((outcome) => outcome.status === "failed").length;
  const passed = outcomes.filter((outcome) => outcome.status === "passed").length;
  const applicable = passed + failed;
  const ok = applicable > 0 && passed / applicable >= passShare;
  const needed = passShare < 1 ? ` (${passShare * 100}% must)` : "";
  const left = outcomes.length - applicable;
  console.log(`${ok ? "ok  " : "FAIL"} ${name}: ${passed} of ${applicable} pass${needed}, ${left} cannot apply`);

  const idsByReason = new Map<string, string[]>();
  for (const outcome of outcomes) {
    if (outcome.status === "failed") console.log(`       failed ${outcome.id}: ${outcome.reason}`);
    if (outcome.status !== "inapplicable") continue;
    idsByReason.set(outcome.reason, [...(idsByReason.get(outcome.reason) ?? []), outcome.id]);
  }
  for (const [reason, ids] of idsByReason) console.log(`       cannot apply, ${reason}: ${ids.join(" ")}`);
  return ok;
}

const [folder, ...names] = process.argv.slice(2);
const unknown = names.filter((name) => !SUITES.some((suite) => suite.name === name));
if (!folder || unknown.length > 0) {
  console.error(`Usage: npm run conformance -- SUITES_FOLDER [${SUITES.map((suite) => suite.name).join(" | ")}]...`);
  process.exit(2);
}
for (const suite of SUITES.filter(({ name }) => names.length === 0 || names.includes(name))) {
  if (!report(suite, suite.run(join(folder, suite.name)))) process.exitCode = 1;
}
