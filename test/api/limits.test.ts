import { getIntrospectionQuery } from "graphql";
import { sql } from "kysely";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { runSelvage, take } from "../kit/selvage.ts";
import { range, upload, ware } from "../kit/shop.ts";
import { socketOf } from "../kit/socket.ts";

const selvage = await runSelvage({ variables: { SELVAGE_REQUESTS_PER_SECOND: "20" } });

const post = (key, query) =>
  fetch(selvage.url, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ query }),
  });

const overSocket = (key, query) =>
  socketOf(
    selvage.url,
    key,
  )(query)
    .next()
    .then(
      ({ value }) => value.errors,
      (errors) => errors,
    );

async function expectRefused(key, query, limit) {
  const refusal = { message: expect.stringContaining(limit) };
  expect((await (await post(key, query)).json()).errors[0]).toMatchObject(refusal);
  expect((await overSocket(key, query))[0]).toMatchObject(refusal);
}

const aliases = (count, field) => range(count).map((n) => `a${n}: ${field}`);
const circling = `${"result { job { ".repeat(8)} id ${"} } ".repeat(8)}`;
const doubling = range(30).map(
  (n) => `fragment f${n} on __Type { a: ofType { ...f${n + 1} } b: ofType { ...f${n + 1} } }`,
);

test.each([
  ["the same field many times", `{ ${"eventCursor ".repeat(20_000)} }`, "1000 selections"],
  [
    "fragments that double",
    `{ __schema { types { ...f0 } } } ${doubling.join(" ")} fragment f30 on __Type { name }`,
    "1000 selections",
  ],
  ["endless nesting", `{ a(x: ${"[".repeat(12_000)}${"]".repeat(12_000)}) }`, "depth"],
  ["too many tokens", `{ nodes(ids: [${'"a" '.repeat(30_000)}]) { id } }`, "25000 tokens"],
  [
    "aliases of a dear list",
    `{ ${range(100).map((n) => `a${n}: results(first: 100) { nodes { values } }`)} }`,
    "cost of 1000000",
  ],
  ["aliases of a list of results", `{ ${aliases(300, "results(first: 100) { nodes { id } }")} }`, "cost of 1000000"],
  ["a deep query", `{ jobs(first: 1) { nodes { ${circling} } } }`, "depth of 15"],
  ["one field with arguments many times", `{ ${'job(id: "a") { id } '.repeat(21)} }`, "20 times"],
  [
    "the same under one root field",
    `{ ${'results { nodes { value(field: "a") } } '.repeat(11)} results { nodes { ${'value(field: "a") '.repeat(10)} } } }`,
    "20 times",
  ],
  [
    "the same beside a fragment",
    `{ ${aliases(20, 'results { nodes { value(field: "a") ...f } }')} } fragment f on Result { value(field: "a") }`,
    "20 times",
  ],
  ["aliases in introspection", `{ __schema { types { ${aliases(6, "name")} } } }`, "5 aliases"],
])("%s is refused over HTTP and over a socket", async (_name, query, limit) => {
  await expectRefused((await selvage.newOrganization()).key, query, limit);
});

test("a subscription that is too dear is refused before any event", async () => {
  const user = await selvage.newOrganization();
  const query = `subscription { jobFinished { job { ${circling} } } }`;
  await expect(user.subscribe(query).next()).rejects.toThrow("depth of 15");
  expect(await overSocket(user.key, query)).toMatchObject([{ extensions: { code: "TOO_COSTLY" } }]);
});

test("many jobs may be asked for by aliases, each with the same field and arguments", async () => {
  const user = await selvage.newOrganization();
  const [{ id }] = await user.crawl([upload("shop.example", 1)]);
  const jobs = await user.request(`{ ${aliases(50, `job(id: "${id}") { result { value(field: "sku") } }`)} }`);
  expect(Object.values(jobs)).toEqual(Array(50).fill({ result: { value: ware(1).sku } }));
});

test("anyone may send the usual introspection query", async () => {
  const { data } = await (await post("", getIntrospectionQuery())).json();
  expect(data.__schema.queryType.name).toBe("Query");
});

test("aliases cannot multiply a long value or a long list past what a reply may hold", async () => {
  const user = await selvage.newOrganization();
  const paragraph = `<p>${"A word or two, and more. ".repeat(40)}</p>`;
  await user.crawl([{ url: "https://news.example/", html: `<article>${paragraph.repeat(200)}</article>` }], "ARTICLE");
  await expectRefused(user.key, `{ results { nodes { ${aliases(900, 'value(field: "content")')} } } }`, "100 MB");

  const rows = range(200).map((n) => `<li><a href="/p/${n}"><h3>Kettle ${n}</h3></a><b class="price">$${n + 5}.95</b>`);
  const lists = range(8).map((n) => ({ url: `https://shop.example/${n}`, html: `<ul>${rows.join("")}</ul>` }));
  await user.crawl(lists, "PRODUCT_LIST");
  await expectRefused(user.key, `{ results { nodes { evidence { ${aliases(900, "field")} } } } }`, "3,000,000 fields");
});

test("html that is nested or aliased past 50 MB is refused before it is read", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([{ url: "https://large.example/", html: `<p>${"word ".repeat(1_800_000)}` }], null);
  const query = `{ jobs(first: 1) { nodes { ${range(100).map((n) => `a${n}: html`)} } } }`;
  const queries = await selvage.queriesDuring(() => expect(user.request(query)).rejects.toThrow("50 MB of html"));
  expect(queries.filter((one) => one.includes('select * from "pages"'))).toEqual([]);
});

test("html counts over a whole reply, however its parts are read, and anew for each event", async () => {
  const user = await selvage.newOrganization();
  const page = (n) => ({ url: `https://large.example/${n}`, html: `<p>${"word ".repeat(1_800_000)}` });
  await user.crawl(range(2).map(page), null);
  const [three, six] = [aliases(3, "html"), aliases(6, "html")];
  const inTurn = `mutation { ${aliases(2, `submitJobs(input: $input) { jobs { ${three} } }`)} }`;
  await expect(
    user.request(inTurn.replace("mutation", "mutation ($input: SubmitJobsInput!)"), { input: { pages: [page(0)] } }),
  ).rejects.toThrow("50 MB of html");

  const events = (fields) => take(user, `subscription { jobFinished(after: "0") { job { ${fields} } } }`, 2);
  expect((await events(three)).map(({ job }) => job.a2.length)).toEqual([9_000_003, 9_000_003]);
  await expect(events(six)).rejects.toThrow("50 MB of html");
});

test("a key over its rate is told when to come back, which the SDK does; other keys go on", async () => {
  const [eager, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  let refused = null;
  while (!refused)
    refused = (await Promise.all(range(60).map(() => post(eager.key, "{ __typename }")))).find(
      ({ status }) => status === 429,
    );
  expect(refused.headers.get("retry-after")).toBe("1");
  const send = socketOf(selvage.url, eager.key);
  // More than a key may send at once, so it does not matter how long it has rested.
  const answers = await Promise.allSettled(range(300).map(() => send("{ __typename }").next()));
  expect(answers.find(({ reason }) => reason).reason).toMatchObject([
    { extensions: { code: "RATE_LIMITED", retryAfterSeconds: 1 } },
  ]);
  expect((await post(other.key, "{ __typename }")).status).toBe(200);
  expect(await Promise.all(range(10).map(() => eager.request(sdk.EventCursorDocument)))).toHaveLength(10);
});

test("an internal error is masked, and logged without the key", async () => {
  const { db } = selvage.platform;
  await sql`alter table health rename to hidden`.execute(db);
  await sql`insert into domains select id, id, 'a.example' from organizations`.execute(db);
  const failure = await selvage.operator.request(sdk.DomainDocument, { name: "a.example" }).catch((error) => error);
  const [onSocket] = await overSocket(selvage.operator.key, '{ domain(name: "a.example") { pageTypes } }');
  await sql`alter table hidden rename to health`.execute(db);
  expect(failure).toMatchObject({ code: "INTERNAL_SERVER_ERROR", message: "Unexpected error." });
  expect(onSocket).toMatchObject({ extensions: { code: "INTERNAL_SERVER_ERROR" }, message: "Unexpected error." });
  const logged = JSON.stringify(selvage.errors.splice(0));
  expect(logged).toContain("health");
  expect(logged).not.toContain(selvage.operator.key);
});

test("health is open to all, and metrics to the operator", async () => {
  const user = await selvage.newOrganization();
  const get = (path, key = "") => fetch(new URL(path, selvage.url), { headers: { authorization: `Bearer ${key}` } });
  // The count is the process's, so it holds other tests' jobs too.
  const completedIn = (text) =>
    Number(text.match(/selvage_jobs_finished_total\{outcome="COMPLETED"\} (\d+)/)?.[1] ?? 0);
  const before = completedIn(await (await get("/metrics", selvage.operator.key)).text());
  await user.crawl([upload("shop.example", 1)]);
  await user.settle();
  const responses = await Promise.all([
    get("/healthz"),
    get("/readyz"),
    get("/metrics"),
    get("/metrics", user.key),
    get("/metrics", selvage.operator.key),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 401, 403, 200]);
  const metrics = await responses[4].text();
  expect(completedIn(metrics)).toBeGreaterThan(before);
  expect(metrics).toContain('selvage_unfinished{work="leased"} 0');
  expect(metrics).toContain("selvage_database_up 1");
});
