import type pg from "pg";
import { median } from "../engine/measure.ts";
import { RARE, seedItems } from "./item-seed.ts";
import { millisecondsOf, type Rig, report, startRig } from "./rig.ts";

const PAGE = "nodes { url data { title price } }";
const list = (options: string, more = ""): string => `product(${options}) { ${more} ${PAGE} }`;
const counted = (where: string): string => list(`where: ${where}`, "totalCount");

/** Each with what its reply must hold, so that a query that finds nothing cannot pass for a fast one. */
const QUERIES: Record<string, [selection: string, expected: RegExp]> = Object.fromEntries([
  ...Object.entries({
    "a rare price": "{ price: { lt: 1 } }",
    "no price": "{ price: { isNull: true } }",
    "a rare brand": '{ brand: { eq: "slipware" } }',
    "a small domain": '{ domain: { eq: "small.example" } }',
    "a workflow": '{ workflowId: { eq: "WORKFLOW" } }',
    gone: "{ gone: true }",
    "changed since": '{ changedSince: "2025-01-01T00:00:00Z" }',
    "a rare word": '{ search: "samovar" }',
    "common and rare": '{ currency: { eq: "EUR" }, gone: false, price: { lt: 1 }, not: { brand: { eq: "slipware" } } }',
  }).map(([name, where]) => [`${name}, counted`, [counted(where), new RegExp(`"totalCount":${RARE},`)]]),
  ["either of two, counted", [counted('{ or: [{ price: { lt: 1 } }, { search: "samovar" }] }'), /"totalCount":80,/]],
  ["a reference, counted", [counted('{ reference: { eq: "r77" } }'), /"totalCount":1,/]],
  ["all, counted", [counted("{ gone: false }"), /"totalCount":9+60,/]],
  ["a common price", [list("where: { price: { lt: 100 } }"), /"url"/]],
  ["a common word", [list('where: { search: "kettle" }'), /kettle/]],
  ["not in stock", [list("where: { not: { availability: { eq: IN_STOCK } } }"), /"url"/]],
  ["the dearest", [list("orderBy: { field: PRICE, direction: DESC }"), /"price":"500/]],
  ["last seen", [list("orderBy: { field: LAST_SEEN_AT }"), /p\/0"/]],
  [
    "in stock from a price up",
    [list("where: { availability: { eq: IN_STOCK }, price: { gt: 400 } }, orderBy: { field: PRICE }"), /"400/],
  ],
  ["a small domain by title", [list('where: { domain: { eq: "small.example" } }, orderBy: { field: TITLE }'), /small/]],
  [
    "a small domain's groups",
    [
      'product(where: { domain: { eq: "small.example" } }) { groups(by: [BRAND], of: PRICE) { count min max mean } }',
      /"mean":"\d/,
    ],
  ],
  [
    "an item's history",
    ['product(where: { reference: { eq: "r7" } }) { nodes { history { nodes { kind at values } } } }', /CHANGED.*NEW/],
  ],
  [
    "one GTIN across shops",
    ['byGtin(gtins: ["00000000000042"]) { nodes { items { domain values } } }', /(?:"domain".*){4}/],
  ],
  ["a page of GTINs", ["byGtin { nodes { gtin items { domain values } } }", /00000000000024/]],
  [
    "a run's changes",
    ['changes(runId: "RUN") { totalCount nodes { kind fields { old new } item { url } } }', /"totalCount":40,/],
  ],
  ["the latest changes", ["changes { nodes { kind item { url } } }", /CHANGED/]],
]);

const [WORKFLOW, RUN] = ["00000000-0000-7000-8000-000000000001", "00000000-0000-7000-8000-000000000002"];

async function rigWith(count: number): Promise<Rig> {
  const rig = await startRig("postgres");
  const sql = rig.sql as pg.Client;
  const [{ id }] = (await sql.query("select id from organizations")).rows;
  await seedItems(sql, count, { organizationId: id, workflowId: WORKFLOW, runId: RUN });
  return rig;
}

/** The two installations are asked in turns. A count or a group is of equally many items in both, or of all. */
export async function items(): Promise<void> {
  const most = Number(process.env.ITEMS ?? 1_000_000);
  const [small, large] = [await rigWith(10_000), await rigWith(most)];
  for (const [name, [selection, expected]] of Object.entries(QUERIES)) {
    const query = `{ items { ${selection} } }`
      .replace("WORKFLOW", btoa(`Workflow:${WORKFLOW}`))
      .replace("RUN", btoa(`WorkflowRun:${RUN}`));
    const timeOn = ({ client }: Rig): Promise<number> =>
      millisecondsOf(async () => {
        const reply = JSON.stringify(await client.request(query, {}));
        if (!expected.test(reply)) throw new Error(`${name} gave ${reply.slice(0, 300)}`);
      });
    const rounds: { small: number; large: number }[] = [];
    while (rounds.length < 21) rounds.push({ small: await timeOn(small), large: await timeOn(large) });
    const [before, after] = [median(rounds.map((round) => round.small)), median(rounds.map((round) => round.large))];
    const found = `${after.toFixed(1)} ms at ${most.toLocaleString("en")} items, ${(after / before).toFixed(2)} x its time at 10,000`;
    // On a busy machine both wait alike, which flatters the ratio of times. That of CPU does not gain so.
    const cpuOn = async (rig: Rig): Promise<number> => {
      const total = (): number => rig.cpuSeconds().selvage + rig.cpuSeconds().postgres;
      const start = total();
      for (const _round of rounds) await timeOn(rig);
      return total() - start;
    };
    const cpu = (await cpuOn(large)) / (await cpuOn(small));
    report(name, `${found} (at most 3) and ${cpu.toFixed(1)} x its CPU`, after <= 3 * before);
  }
  await Promise.all([small.stop(), large.stop()]);
}
