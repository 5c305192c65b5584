import type pg from "pg";
import * as dashboard from "../../src/dashboard/generated/graphql.ts";
import { range, upload } from "../../test/kit/shop.ts";
import { median } from "../engine/measure.ts";
import { millisecondsOf, type Rig, report, settle, startRig, submit } from "./rig.ts";

const DOMAINS = 20;

const QUERIES = {
  jobs: "{ jobs { nodes { url status result { values } } } }",
  "jobs by domain": '{ jobs(filter: { domain: "shop3.example" }) { nodes { url } } }',
  "failed jobs": "{ jobs(filter: { status: FAILED }) { nodes { url } } }",
  "jobs of another type": "{ jobs(filter: { pageType: ARTICLE }) { nodes { url } } }",
  "a domain's failed jobs": '{ jobs(filter: { domain: "shop3.example", status: FAILED }) { nodes { url } } }',
  results: "{ results { nodes { values job { url } } } }",
  "results by domain": '{ results(filter: { domain: "shop3.example" }) { nodes { values } } }',
  "results of another type": "{ results(filter: { pageType: ARTICLE }) { nodes { values } } }",
  "results since a time": '{ results(filter: { since: "2999-01-01T00:00:00Z" }) { nodes { values } } }',
  "latest per URL": "{ results(filter: { latestPerUrl: true }) { nodes { values } } }",
  "a URL's history":
    '{ results(filter: { url: "https://shop3.example/p/3" }) { nodes { fetchedAt value(field: "price") } } }',
  backlog: "{ backlog { jobs schemaRuns } }",
  "results until a time": '{ results(filter: { until: "2000-01-01T00:00:00Z" }) { nodes { values } } }',
  domains: "{ domains { nodes { name health(pageType: PRODUCT) { state } history(pageType: PRODUCT) { results } } } }",
  "the dashboard's Sites": dashboard.SitesDocument,
  "the dashboard's Site": dashboard.SiteDocument,
  "the dashboard's SiteHistory": dashboard.SiteHistoryDocument,
  "the dashboard's Versions": dashboard.VersionsDocument,
  "the dashboard's RecentPages": dashboard.RecentPagesDocument,
  "the dashboard's Jobs": dashboard.JobsDocument,
  "the dashboard's Results": dashboard.ResultsDocument,
  "the dashboard's PriceHistory": dashboard.PriceHistoryDocument,
};

/** For the dashboard's queries, each of which takes some of them. */
const VARIABLES = { name: "shop3.example", pageType: "PRODUCT", bucket: "HOUR", url: "https://shop3.example/p/3" };

/** Copies the first jobs and results under new ids and URLs, as if they had been crawled long ago. */
async function multiply(sql: pg.Client, count: number): Promise<void> {
  const id = "(lpad(to_hex(n), 12, '0') || '70008000' || lpad(to_hex(n), 12, '0'))::uuid";
  for (const [table, changes] of [
    ["jobs", { id, fetch_id: id, url: "url || '?' || n" }],
    ["results", { id, fetch_id: id, job_id: id, url: "url || '?' || n", evidence: "'[]'", structured_data: "'[]'" }],
  ] as [string, Record<string, string>][]) {
    const columns = (await sql.query(`select * from ${table} limit 0`)).fields.map(({ name }) => name);
    await sql.query(`
      insert into ${table} select ${columns.map((column) => changes[column] ?? column)}
      from (select *, row_number() over (order by id desc) - 1 as place from (select * from ${table} order by id desc limit ${DOMAINS}) newest) model
      join generate_series(0, ${count - 1}) n on n % ${DOMAINS} = place`);
  }
  await sql.query("vacuum analyze");
}

async function rigWith(results: number): Promise<Rig> {
  const rig = await startRig("postgres");
  const pages = range(DOMAINS).map((n) => upload(`shop${n}.example`, n));
  await submit(rig.client, pages);
  await settle(rig.client);
  await multiply(rig.sql as pg.Client, results);
  return rig;
}

/** The two installations are asked in turns, so that whatever else the machine does weighs on both alike. */
export async function lists(): Promise<void> {
  const [small, large] = [await rigWith(10_000), await rigWith(1_000_000)];
  for (const [name, query] of Object.entries(QUERIES)) {
    const timeOn = ({ client }: Rig): Promise<number> => millisecondsOf(() => client.request(query, VARIABLES));
    const rounds: { small: number; large: number }[] = [];
    while (rounds.length < 61) rounds.push({ small: await timeOn(small), large: await timeOn(large) });
    const [before, after] = [median(rounds.map((round) => round.small)), median(rounds.map((round) => round.large))];
    report(
      name,
      `${after.toFixed(1)} ms at 1,000,000 results, ${(after / before).toFixed(2)} x its time at 10,000 (at most 2)`,
      after <= 2 * before,
    );
  }
  await Promise.all([small.stop(), large.stop()]);
}
