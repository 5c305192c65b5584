import { expect, test } from "vitest";
import { JobsDocument, NodesDocument, ResultsDocument } from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";

const selvage = await runSelvage();
const user = selvage.operator;
const jobs = await user.crawl(range(30).map((n) => upload(`shop${n % 3}.example`, n)));
await user.settle();
const newestFirst = jobs.map(({ id }) => id).reverse();
const idsOf = (connection) => connection.nodes.map(({ id }) => id);

test("lists run newest first, 25 at a time, forwards and backwards", async () => {
  const first = (await user.request(JobsDocument)).jobs;
  const second = (await user.request(JobsDocument, { after: first.pageInfo.endCursor })).jobs;
  expect([idsOf(first), idsOf(second)]).toEqual([newestFirst.slice(0, 25), newestFirst.slice(25)]);
  expect([first.pageInfo.hasNextPage, second.pageInfo.hasNextPage]).toEqual([true, false]);

  const backwards = "query($before: String) { jobs(last: 2, before: $before) { nodes { id } } }";
  expect(idsOf((await user.request(backwards)).jobs)).toEqual(newestFirst.slice(28));
  expect(idsOf((await user.request(backwards, { before: first.pageInfo.endCursor })).jobs)).toEqual(
    newestFirst.slice(22, 24),
  );
});

test.each([{ after: "nonsense" }, { first: -1 }, { filter: { domain: "not a host" } }])(
  "%j is refused",
  async (variables) => {
    await expect(user.request(JobsDocument, variables)).rejects.toMatchObject({ code: "INVALID_INPUT" });
  },
);

test("jobs are filtered by domain and status", async () => {
  const list = async (filter) => (await user.request(JobsDocument, { filter })).jobs;
  expect((await list({ domain: "https://WWW.shop1.example/x", status: "COMPLETED" })).nodes).toHaveLength(10);
  expect(await list({ status: "FAILED" })).toEqual({ nodes: [], pageInfo: { hasNextPage: false, endCursor: null } });
});

test("results are filtered by URL, time and page type, and down to each URL's latest", async () => {
  const other = await selvage.newOrganization();
  await other.crawl([upload("a.example", 1, { price: 10 }), upload("a.example", 2, { price: 20 })]);
  const [again] = await other.crawl([upload("a.example", 1, { price: 11 })]);
  const prices = async (filter) =>
    (await other.request(ResultsDocument, { filter })).results.nodes.map(({ values }) => values.price);

  expect(await prices({ domain: "a.example", pageType: "PRODUCT" })).toEqual([11, 20, 10]);
  expect(await prices({ url: "https://A.example/p/1" })).toEqual([11, 10]);
  expect(await prices({ latestPerUrl: true })).toEqual([11, 20]);
  expect(await prices({ since: again.result.fetchedAt })).toEqual([11]);
  expect(await prices({ pageType: "ARTICLE" })).toEqual([]);
});

test("an unknown or malformed id gives null in its place", async () => {
  const [job] = jobs;
  const ids = [
    job.id,
    "%%%",
    btoa("Job:1"),
    btoa("Viewer:1"),
    btoa("Nothing:1"),
    btoa("Domain:a\0"),
    job.result.id,
    job.result.schemas[0].id,
  ];
  const { nodes } = await user.request(NodesDocument, { ids });
  expect(nodes.map((node) => node?.__typename ?? null)).toEqual([
    "Job",
    null,
    null,
    null,
    null,
    null,
    "Result",
    "ExtractionSchema",
  ]);
  expect(await user.job(job.result.id)).toBeNull();
});

test("a nested list takes one query per kind of thing, however long it is", async () => {
  const nested = `query($first: Int) { jobs(first: $first) { nodes {
    html domain { schema(pageType: PRODUCT) { version } attributes(pageType: PRODUCT) { name } }
    revisions { revision } result { structuredData job { url } schemas { domain { name } } } } } }`;
  const count = async (first) => {
    const queries = await selvage.queriesDuring(() => user.request(nested, { first }));
    return queries.filter((sql) => /^select .* from "(jobs|pages|results|schemas)"/.test(sql) && !/"lease"/.test(sql))
      .length;
  };
  expect([await count(2), await count(30)]).toEqual([7, 7]);
});

test("an operation that is too deep or too costly is refused, with the limits named", async () => {
  const deep = `{ jobs { nodes { ${"result { job { ".repeat(8)} id ${"} } ".repeat(8)} } } }`;
  const wide = `{ ${range(3).map((n) => `a${n}: jobs(first: 100) { nodes { html } }`)} }`;
  for (const query of [deep, wide])
    await expect(user.request(query)).rejects.toThrow(/depth of 15 and a cost of 1000000/);
});
