import { once } from "node:events";
import { request } from "node:http";
import { createClient } from "graphql-ws";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import * as sdk from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";

const selvage = await runSelvage({ variables: { SELVAGE_REQUESTS_PER_SECOND: "20" } });

const post = (key, query) =>
  fetch(selvage.url, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: JSON.stringify({ query }),
  });

async function overSocket(key, query) {
  const client = createClient({
    url: selvage.url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
  });
  onTestFinished(() => client.dispose());
  return client
    .iterate({ query })
    .next()
    .then(
      ({ value }) => value.errors,
      (errors) => errors,
    );
}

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
])("%s is refused over HTTP and over a socket", async (_name, query, limit) => {
  const { key } = await selvage.newOrganization();
  const refusal = { message: expect.stringContaining(limit) };
  expect((await (await post(key, query)).json()).errors[0]).toMatchObject(refusal);
  expect((await overSocket(key, query))[0]).toMatchObject(refusal);
});

test("html that is nested or aliased past 50 MB is refused before it is read", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([{ url: "https://large.example/", html: `<p>${"word ".repeat(1_800_000)}` }], null);
  const query = `{ jobs(first: 1) { nodes { ${range(100).map((n) => `a${n}: html`)} } } }`;
  const queries = await selvage.queriesDuring(() => expect(user.request(query)).rejects.toThrow("50 MB of html"));
  expect(queries.filter((one) => one.includes('select * from "pages"'))).toEqual([]);
});

test.each([
  ["without a key", "", 200_000, 401],
  ["past 100 MB", selvage.operator.key, 101 << 20, 413],
])("a large body %s is refused unread", async (_name, key, length, status) => {
  const headers = { authorization: `Bearer ${key}`, "content-type": "application/json", "content-length": length };
  const sending = request(selvage.url, { method: "POST", headers }).on("error", () => {});
  sending.write("{");
  expect((await once(sending, "response"))[0].statusCode).toBe(status);
  sending.destroy();
});

test("a key over its rate is told when to come back, which the SDK does; other keys go on", async () => {
  const [eager, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  let refused = null;
  while (!refused)
    refused = (await Promise.all(range(60).map(() => post(eager.key, "{ __typename }")))).find(
      ({ status }) => status === 429,
    );
  expect(refused.headers.get("retry-after")).toBe("1");
  expect((await post(other.key, "{ __typename }")).status).toBe(200);
  expect(await Promise.all(range(10).map(() => eager.request(sdk.EventCursorDocument)))).toHaveLength(10);
});

test("an internal error is masked, and logged without the key", async () => {
  const { db } = selvage.platform;
  await sql`alter table health rename to hidden`.execute(db);
  await sql`insert into domains select id, id, 'a.example' from organizations`.execute(db);
  const failure = await selvage.operator.request(sdk.DomainDocument, { name: "a.example" }).catch((error) => error);
  await sql`alter table hidden rename to health`.execute(db);
  expect(failure).toMatchObject({ code: "INTERNAL_SERVER_ERROR", message: "Unexpected error." });
  const logged = JSON.stringify(selvage.errors.splice(0));
  expect(logged).toContain("health");
  expect(logged).not.toContain(selvage.operator.key);
});

test("health is open to all, and metrics to the operator", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1)]);
  const get = (path, key = "") => fetch(new URL(path, selvage.url), { headers: { authorization: `Bearer ${key}` } });
  const responses = await Promise.all([
    get("/healthz"),
    get("/readyz"),
    get("/metrics"),
    get("/metrics", user.key),
    get("/metrics", selvage.operator.key),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([200, 200, 401, 403, 200]);
  expect(await responses[4].text()).toMatch(
    /selvage_jobs_finished_total\{outcome="COMPLETED"\} [1-9].*selvage_unfinished\{work="leased"\} 0/s,
  );
});
