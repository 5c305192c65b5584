import { once } from "node:events";
import { connect, createServer } from "node:net";
import { getNamedType, isLeafType, parse } from "graphql";
import { auditServer } from "graphql-http";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { schema } from "../../src/graphql/index.ts";
import * as sdk from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, upload, ware } from "../kit/shop.ts";

const selvage = await runSelvage();

/** A line to the server that can be cut, at once or when the next reply is on its way. */
async function flakyLine(options = {}) {
  const user = await selvage.newOrganization();
  const sockets = new Set();
  const line = { user, losesReplies: 0, cut: () => [...sockets].map((socket) => socket.destroy()) };
  const relay = createServer((near) => {
    const far = connect(Number(new URL(selvage.url).port), "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far);
    far.on("data", (bytes) => (line.losesReplies-- > 0 ? near.destroy() : near.write(bytes)));
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  onTestFinished(() => void [relay.close(), line.cut()]);
  line.client = sdk.createClient({
    url: `http://127.0.0.1:${relay.address().port}/graphql`,
    key: user.key,
    ...options,
  });
  return line;
}

const clientOf = ({ key }) => sdk.createClient({ url: selvage.url, key });

async function all(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

test("extract gives the page type's fields, or a typed error", async () => {
  const client = clientOf(selvage.operator);
  expect(await client.extract(upload("shop.example", 1))).toMatchObject({
    title: ware(1).title,
    price: "22.95",
    result: { qualityScore: { validation: 100 } },
  });
  const html = '<script type="application/ld+json">{"@type":"Recipe","name":"Toast","totalTime":"PT5M"}</script>';
  expect(await client.extract({ url: "https://cook.example/", html, pageType: "RECIPE" })).toMatchObject({
    totalMinutes: 5,
  });

  const failure = (promise) => promise.catch((error) => [error.constructor, error.code]);
  expect(await failure(client.extract({ url: "nowhere" }))).toEqual([sdk.InputError, "INVALID_INPUT"]);
  expect(await failure(client.extract({ url: "https://a.example/", html: "%PDF-1.4" }))).toEqual([
    sdk.JobError,
    "NOT_HTML",
  ]);
  expect(await failure(clientOf({ key: "wrong" }).request(sdk.ViewerDocument))).toEqual([
    sdk.RequestError,
    "UNAUTHENTICATED",
  ]);
});

test("the SDK's fragment selects every field of every page type", () => {
  const selected = (selections) =>
    Object.fromEntries(
      selections.map(({ name, selectionSet }) => [name.value, selectionSet && selected(selectionSet.selections)]),
    );
  const offered = (type) =>
    isLeafType(type)
      ? undefined
      : Object.fromEntries(
          Object.values(type.getFields()).map((field) => [field.name, offered(getNamedType(field.type))]),
        );
  const members = parse(sdk.PageDataFieldsFragmentDoc).definitions[0].selectionSet.selections.filter(
    (one) => one.typeCondition,
  );
  expect(
    Object.fromEntries(members.map((one) => [one.typeCondition.name.value, selected(one.selectionSet.selections)])),
  ).toStrictEqual(
    Object.fromEntries(
      schema
        .getType("PageData")
        .getTypes()
        .map((type) => [type.name, offered(type)]),
    ),
  );
});

test("a long submission is chunked, survives lost replies without doubling, and is listed whole", async () => {
  const line = await flakyLine();
  line.losesReplies = 2;
  const pages = range(1100).map((n) => ({ url: `https://shop.example/${n}`, html: "<p>Hello</p>" }));
  const jobs = await line.client.submit(pages);
  expect(jobs.map(({ url }) => url)).toEqual(pages.map(({ url }) => url));
  expect((await all(line.client.jobs())).map(({ id }) => id).reverse()).toEqual(jobs.map(({ id }) => id));
  await expect(line.client.submit([...pages.slice(0, 600), "nowhere"])).rejects.toMatchObject({
    errors: [{ path: ["pages", "600", "url"] }],
    jobs: { length: 500 },
  });
  await line.user.settle();
});

test.each(["sse", "websocket"])("a subscription by %s goes on from its last cursor", async (transport) => {
  const { client, user, cut } = await flakyLine({ transport, webSocketImpl: WebSocket });
  const [states, heard, done] = [[], [], new AbortController()];
  const events = client.subscribe(
    sdk.JobFinishedDocument,
    {},
    { signal: done.signal, onConnection: (state) => states.push(state) },
  );
  const listening = (async () => {
    for await (const { jobFinished } of events) heard.push(jobFinished.job.id);
  })();
  await expect.poll(() => states).toEqual(["connected"]);

  const jobs = await user.crawl([upload("shop.example", 1)], null);
  await expect.poll(() => heard).toHaveLength(1);
  cut();
  jobs.push(...(await user.crawl([upload("shop.example", 2), upload("shop.example", 3)], null)));
  await expect.poll(() => heard.toSorted()).toEqual(jobs.map(({ id }) => id).sort());
  expect(states).toContain("reconnecting");
  done.abort();
  await listening;
});

test("export gives the file of a filter, or a typed error, from a client that knows only the origin", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1), upload("other.example", 2)]);
  const client = sdk.createClient({ url: new URL(selvage.url).origin, key: user.key });
  const file = await client.export({ domain: "shop.example", url: null, latestPerUrl: false });
  expect(await file.json()).toMatchObject({ sku: ware(1).sku });
  await expect(client.export({ since: "yesterday" })).rejects.toMatchObject({
    name: "RequestError",
    code: "INVALID_INPUT",
  });
  expect((await client.request(sdk.ViewerDocument)).viewer.isOperator).toBe(false);
});

test.each(["<h1>Bad gateway</h1>", '{"message":"Bad gateway"}'])("the answer %s is no GraphQL reply", async (body) => {
  const proxy = await serveSite({ "/graphql": answer(502, {}, body) });
  await expect(
    sdk.createClient({ url: proxy.url("/graphql"), key: "any" }).request(sdk.ViewerDocument),
  ).rejects.toMatchObject({
    code: "UNREACHABLE",
    message: expect.stringContaining("HTTP 502"),
  });
});

test("a caller's own parsed document is sent as it is", async () => {
  expect(await clientOf(selvage.operator).request(parse("{ viewer { isOperator } }"))).toEqual({
    viewer: { isOperator: true },
  });
});

test("the endpoint passes the GraphQL over HTTP audit", async () => {
  const audits = await auditServer({ url: selvage.url });
  expect(audits.length).toBeGreaterThan(50);
  expect(audits.filter(({ status }) => status !== "ok").map(({ name, reason }) => `${name}: ${reason}`)).toEqual([]);
});
