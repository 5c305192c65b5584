import type pg from "pg";
import { range, upload } from "../../test/kit/shop.ts";
import { millisecondsOf, type Rig, report, settle, startRig, submit } from "./rig.ts";

const DOMAINS = 20;

const QUERIES = {
  jobs: "{ jobs { nodes { url status result { values } } } }",
  "jobs by domain": '{ jobs(filter: { domain: "shop3.example" }) { nodes { url } } }',
  "failed jobs": "{ jobs(filter: { status: FAILED }) { nodes { url } } }",
  results: "{ results { nodes { values job { url } } } }",
  "results by domain": '{ results(filter: { domain: "shop3.example" }) { nodes { values } } }',
  "results of another type": "{ results(filter: { pageType: ARTICLE }) { nodes { values } } }",
  "results since a time": '{ results(filter: { since: "2999-01-01T00:00:00Z" }) { nodes { values } } }',
  "latest per URL": "{ results(filter: { latestPerUrl: true }) { nodes { values } } }",
  "a URL's history":
    '{ results(filter: { url: "https://shop3.example/p/3" }) { nodes { fetchedAt value(field: "price") } } }',
  backlog: "{ backlog { jobs schemaRuns } }",
  domains: "{ domains { nodes { name health(pageType: PRODUCT) { state } history(pageType: PRODUCT) { results } } } }",
  "a domain": '{ domain(name: "shop3.example") { versions { nodes { version } } runs { nodes { outcome } } } }',
};

/** Copies the first jobs and results under new ids and URLs, as if they had been crawled long ago. */
async function multiply(sql: pg.Client, from: number, to: number): Promise<void> {
  const id = "(lpad(to_hex(n), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid";
  for (const [table, changes] of [
    ["jobs", { id, fetch_id: id, url: "url || '?' || n" }],
    ["results", { id, fetch_id: id, job_id: id, url: "url || '?' || n", evidence: "'[]'", structured_data: "'[]'" }],
  ] as [string, Record<string, string>][]) {
    const columns = (await sql.query(`select * from ${table} limit 0`)).fields.map(({ name }) => name);
    await sql.query(`
      insert into ${table} select ${columns.map((column) => changes[column] ?? column)}
      from (select *, row_number() over (order by id desc) - 1 as place from (select * from ${table} order by id desc limit ${DOMAINS}) newest) model
      join generate_series(${from}, ${to - 1}) n on n % ${DOMAINS} = place`);
  }
  await sql.query("vacuum analyze");
}

async function time({ client }: Rig): Promise<number[]> {
  const medians: number[] = [];
  for (const query of Object.values(QUERIES)) {
    const times: number[] = [];
    for (const _round of range(41)) times.push(await millisecondsOf(() => client.request(query, {})));
    medians.push(times.sort((a, b) => a - b)[20] ?? 0);
  }
  return medians;
}

export async function lists(): Promise<void> {
  const rig = await startRig("postgres");
  await submit(
    rig.client,
    range(DOMAINS).map((n) => upload(`shop${n}.example`, n)),
  );
  await settle(rig.client);
  await multiply(rig.sql as pg.Client, 0, 10_000);
  await time(rig);
  const small = await time(rig);
  await multiply(rig.sql as pg.Client, 10_000, 1_000_000);
  const large = await time(rig);
  for (const [index, name] of Object.keys(QUERIES).entries()) {
    const [before = 0, after = 0] = [small[index], large[index]];
    report(
      name,
      `${after.toFixed(1)} ms at 1,000,000 results, ${(after / before).toFixed(2)} x its time at 10,000 (at most 2)`,
      after <= 2 * before,
    );
  }
  await rig.stop();
}
