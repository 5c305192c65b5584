import { queue, subscribers } from "./crowd.ts";
import { lists } from "./lists.ts";
import { throughput } from "./throughput.ts";

const PARTS: Record<string, (corpus: string) => Promise<void>> = { throughput, lists, queue, subscribers };

const [corpus, ...asked] = process.argv.slice(2);
if (!corpus || !process.env.TEST_DATABASE_URL || asked.some((name) => !(name in PARTS))) {
  console.error(`Usage: .ci/with-postgres npm run bench:load -- CORPUS [${Object.keys(PARTS).join("|")}]...`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.(corpus);
