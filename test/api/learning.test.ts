import { sql } from "kysely";
import { expect, test } from "vitest";
import { DomainHistoryDocument, JobRevisionsDocument, TeachSchemaDocument } from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";

const selvage = await runSelvage();
const { operator } = selvage;

async function historyOf(name, user = operator) {
  await user.settle();
  const { versions, runs } = (await user.request(DomainHistoryDocument, { name })).domain;
  return { versions: versions.nodes, runs: runs.nodes };
}
const teach = async (examples, user = operator) =>
  (await user.request(TeachSchemaDocument, { input: { examples } })).teachSchema;

test("a thousand first jobs that arrive together cause one discovery", { timeout: 180_000 }, async () => {
  await Promise.all(
    range(10).map((batch) =>
      operator.submit({ pages: range(100, batch * 100).map((n) => upload("rush.example", n)), extractor: {} }),
    ),
  );
  await operator.settle(170_000);
  const { runs, versions } = await historyOf("rush.example");
  expect(runs).toMatchObject([
    { trigger: "FIRST_PAGES", outcome: "PUBLISHED", scope: "PRIVATE", scoreBefore: 0, modelCalls: [] },
  ]);
  expect(runs[0].fieldsFound).toEqual(expect.arrayContaining(["title", "price", "sku"]));
  expect(versions).toMatchObject([{ id: runs[0].schema.id, version: 1 }]);
});

test("a one-page schema is refined as pages arrive, and the results that it improves get a revision", async () => {
  const page = (n, markup) => ({
    url: `https://young.example/${n}`,
    html: `${markup ? `<script type="application/ld+json">{"@type":"Product","name":"Jug ${n}","brand":"Maker ${"abc"[n]}"}</script>` : ""}
      <h1>Jug ${n}</h1><p class="cost">€${n + 4}.00</p><p class="uno">Maker ${"abc"[n]}</p>`,
  });
  const [first] = await operator.crawl([page(0, false)]);
  expect(first.result.values.brand).toBeNull();
  const [second] = await operator.crawl([page(1, true)]);

  const { runs } = await historyOf("young.example");
  expect(runs).toMatchObject([
    { trigger: "MORE_PAGES", outcome: "PUBLISHED", schema: { version: 2 } },
    { trigger: "FIRST_PAGES" },
  ]);
  const revisionsOf = async ({ id }) => (await operator.request(JobRevisionsDocument, { id })).job.revisions;
  expect(await revisionsOf(first)).toMatchObject([
    { values: { brand: null } },
    { revision: 2, values: { brand: "Maker a" } },
  ]);
  expect(await revisionsOf(second)).toHaveLength(1);

  await operator.crawl([page(2, true)]);
  await operator.crawl([page(2, true)]);
  expect((await historyOf("young.example")).runs.map(({ outcome }) => outcome)).toEqual([
    "NOT_BETTER",
    "PUBLISHED",
    "PUBLISHED",
  ]);
});

test("a site where nothing can be found is retried with back-off, not on every job", async () => {
  // It says that it is a product, and nothing else.
  const html =
    '<meta property="og:type" content="product"><main itemscope itemtype="https://schema.org/Product"><button>Add to basket</button></main>';
  const crawl = (n) => operator.crawl([{ url: `https://bare.example/${n}`, html }]);
  const outcomes = async () => (await historyOf("bare.example")).runs.map(({ outcome }) => outcome);
  for (const n of range(4)) await crawl(n);
  expect(await outcomes()).toEqual(["NOTHING_FOUND"]);
  for (const n of range(8, 4)) await crawl(n);
  expect(await outcomes()).toHaveLength(2);

  await sql`update learning_progress set next_run_at = now()`.execute(selvage.platform.db);
  await crawl(20);
  expect(await outcomes()).toHaveLength(3);
});

const book = (n) => ({
  url: `https://books.example/${n}`,
  html: `<h1>Tide tables ${1990 + n}</h1><p>Shelf: ${"ABCD"[n]}-${n + 12}</p><p class="pay">€ ${19 + n},99</p>
    <ul class="topics"><li>Sea ${n}</li><li>Moon ${n}</li></ul><p>Binding: paper</p>`,
});

test("examples teach a private MANUAL schema, with new fields and lists; a value that is not there is named", async () => {
  const user = await selvage.newOrganization();
  const jobs = await user.crawl([book(0), book(1)]);
  const { schema, errors } = await teach(
    jobs.map(({ id }, n) => ({
      jobId: id,
      values: { price: 19.99 + n, shelf: `${"AB"[n]}-${n + 12}`, topics: [`Sea ${n}`, `Moon ${n}`], binding: "papper" },
    })),
    user,
  );
  expect(schema).toMatchObject({ scope: "PRIVATE", discoveredBy: "MANUAL" });
  expect(errors[0]).toEqual({
    code: "VALUE_NOT_FOUND",
    path: ["examples", "0", "values", "binding"],
    message: expect.stringContaining("paper"),
  });

  const [later] = await user.crawl([book(2)]);
  expect(later.result.values).toMatchObject({
    title: "Tide tables 1992",
    price: 21.99,
    shelf: "C-14",
    topics: ["Sea 2", "Moon 2"],
  });
  await teach([{ jobId: later.id, values: { binding: "paper" } }], user);
  expect((await user.crawl([book(3)]))[0].result.values).toMatchObject({ shelf: "D-15", binding: "paper" });

  const { runs } = await historyOf("books.example", user);
  expect(runs.filter(({ trigger }) => trigger === "EXAMPLES")).toHaveLength(2);
  expect((await user.job(jobs[0].id)).result.values.shelf).toBe("A-12");
  expect((await operator.crawl([book(2)]))[0].result.values).not.toHaveProperty("shelf");
});

test("bad examples are errors with their path, and publish nothing", async () => {
  const user = await selvage.newOrganization();
  const [own, elsewhere] = await user.crawl([book(0), upload("other.example", 1)]);
  const [foreign] = await operator.crawl([book(1)]);
  const values = { price: 19.99 };
  const errorsOf = async (examples) => {
    const { schema, errors } = await teach(examples, user);
    return [schema, ...errors.map(({ code, path }) => `${code} ${path.join(".")}`)];
  };
  expect(await errorsOf([])).toEqual([null, "INVALID_INPUT examples"]);
  expect(await errorsOf([{ jobId: foreign.id, values }])).toEqual([null, "NOT_FOUND examples.0.jobId"]);
  expect(
    await errorsOf([
      { jobId: own.id, values },
      { jobId: elsewhere.id, values },
    ]),
  ).toEqual([null, "INVALID_INPUT examples.1.jobId"]);
  expect(await errorsOf([{ jobId: own.id, values: [1] }])).toEqual([null, "INVALID_INPUT examples.0.values"]);
  expect(await errorsOf([{ jobId: own.id, values: { price: 5 } }])).toEqual([
    null,
    "VALUE_NOT_FOUND examples.0.values.price",
  ]);
});
