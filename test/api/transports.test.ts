import { once } from "node:events";
import { request } from "node:http";
import { sql } from "kysely";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import { appendEvents } from "../../src/db/events.ts";
import * as sdk from "../../src/sdk/index.ts";
import { deleteExpired } from "../../src/services/results/expiring.ts";
import { runSelvage, take } from "../kit/selvage.ts";
import { range, upload } from "../kit/shop.ts";
import { socketOf } from "../kit/socket.ts";

const selvage = await runSelvage();
const { db } = selvage.platform;

test("graphql-ws serves queries and subscriptions, with the same keys and errors", async () => {
  const user = await selvage.newOrganization();
  const send = socketOf(selvage.url, user.key);
  const scores = send(sdk.ScoreChangedDocument, { after: "0" });
  const finished = send(sdk.JobFinishedDocument, { after: "0" });
  const [job] = await user.crawl([upload("shop.example", 1)]);

  expect((await finished.next()).value.data.jobFinished.job.id).toBe(job.id);
  expect((await scores.next()).value.data.scoreChanged).toMatchObject({
    previous: null,
    current: { score: job.result.qualityScore },
  });
  expect((await send("{ viewer { isOperator } }").next()).value.data).toEqual({ viewer: { isOperator: false } });
  await expect(send("{ nothing }").next()).rejects.toMatchObject([{ message: expect.stringContaining("nothing") }]);
  await expect(send("{").next()).rejects.toMatchObject([{ message: expect.stringContaining("Syntax Error") }]);
});

test("a revoked key's subscription on a socket ends with the reason", async () => {
  const owner = await selvage.newOrganization();
  const { secret, apiKey } = (
    await owner.request(sdk.CreateApiKeyDocument, { input: { name: "Wall", role: "VIEWER" } })
  ).createApiKey;
  const events = socketOf(selvage.url, secret)(sdk.JobFinishedDocument, { after: "0" });
  await owner.crawl([upload("shop.example", 1)], null);
  await events.next();
  const ended = expect(events.next()).rejects.toMatchObject([{ message: expect.stringContaining("revoked") }]);
  await owner.request(sdk.RevokeApiKeyDocument, { input: { id: apiKey.id } });
  await ended;
});

test("a socket that drops, or breaks the protocol, prints nothing beside the log", async () => {
  const printed = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
  onTestFinished(() => vi.restoreAllMocks());
  const user = await selvage.newOrganization();
  await user.crawl([{ url: "https://shop.example/", html: `<p>${"word ".repeat(1_800_000)}` }], null);
  async function open(protocol, ...messages) {
    const socket = new WebSocket(selvage.url.replace("http", "ws"), protocol).on("error", () => {});
    const [[{ socket: wire }]] = await Promise.all([once(socket, "upgrade"), once(socket, "open")]);
    for (const message of messages) socket.send(JSON.stringify(message));
    return { socket, wire };
  }
  const init = { type: "connection_init", payload: { authorization: `Bearer ${user.key}` } };

  const dropping = await open("graphql-transport-ws", init);
  await once(dropping.socket, "message");
  const query = "{ jobs { nodes { a: html b: html c: html } } }";
  dropping.socket.send(JSON.stringify({ type: "subscribe", id: "1", payload: { query } }));
  await once(dropping.wire, "data");
  dropping.wire.resetAndDestroy();

  const garbling = await open("graphql-transport-ws");
  garbling.wire.write(Buffer.from([0xff, 0xff]));
  expect((await once(garbling.socket, "close"))[0]).toBe(1002);
  const confused = await open("graphql-transport-ws", { type: "connection_ack" });
  expect((await once(confused.socket, "close"))[0]).toBe(4400);
  expect(printed.flatMap((spy) => spy.mock.calls)).toEqual([]);
});

test("a cursor from before the events that are kept is refused as expired", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1)], null);
  const { eventCursor } = await user.request(sdk.EventCursorDocument);
  await sql`update events set created_at = now() - interval '8 days'`.execute(db);
  await deleteExpired(selvage.platform);

  await expect(take(user, sdk.JobFinishedDocument, 1, { after: "0" })).rejects.toMatchObject({
    code: "CURSOR_EXPIRED",
  });
  const [job] = await user.crawl([upload("shop.example", 2)], null);
  expect(await take(user, sdk.JobFinishedDocument, 1, { after: eventCursor })).toMatchObject([{ job: { id: job.id } }]);
});

test("events are read for a client no faster than it takes them", async () => {
  const user = await selvage.newOrganization();
  const [job] = await user.crawl([{ url: "https://shop.example/", html: `<p>${"word ".repeat(100_000)}` }], null);
  const { organizationId, body } = await db
    .selectFrom("events")
    .selectAll()
    .orderBy("createdAt", "desc")
    .executeTakeFirstOrThrow();
  await appendEvents(
    db,
    range(300).map(() => ({ organizationId, body })),
  );

  const queries = await selvage.queriesDuring(async () => {
    const headers = {
      authorization: `Bearer ${user.key}`,
      accept: "text/event-stream",
      "content-type": "application/json",
    };
    const stalled = request(selvage.url, { method: "POST", headers }).end(
      JSON.stringify({ query: 'subscription { jobFinished(after: "0") { job { html } } }' }),
    );
    onTestFinished(() => stalled.destroy());
    await once(stalled, "response");
    // A second client takes the same events meanwhile, which shows that there was time to read them all.
    const events = await take(user, 'subscription { jobFinished(after: "0") { job { id html } } }', 301);
    expect(events.at(-1).job.id).toBe(job.id);
  });
  expect(queries.filter((query) => query.includes('from "pages"')).length - 301).toBeLessThan(100);
});
