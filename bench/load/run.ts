import { queue, subscribers } from "./crowd.ts";
import { items } from "./items.ts";
import { lists } from "./lists.ts";
import { throughput } from "./throughput.ts";

const PARTS: Record<string, (corpus: string) => Promise<void>> = { throughput, lists, items, queue, subscribers };

// Only `throughput` reads the corpus.
const given = process.argv.slice(2);
const [corpus = "", ...asked] = (given[0] ?? "") in PARTS ? ["", ...given] : given;
const lacksCorpus = !corpus && (asked.length === 0 || asked.includes("throughput"));
if (lacksCorpus || !process.env.TEST_DATABASE_URL || asked.some((name) => !(name in PARTS))) {
  console.error(`Usage: .ci/with-postgres npm run bench:load -- [CORPUS] [${Object.keys(PARTS).join("|")}]...`);
  process.exit(2);
}
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]?.(corpus);
