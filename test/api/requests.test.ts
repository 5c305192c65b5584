import { once } from "node:events";
import { request } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import WebSocket from "ws";
import * as sdk from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";
import { socketOf } from "../kit/socket.ts";

const selvage = await runSelvage();
const MB = 1024 * 1024;

/** Starts a request; without a length it is sent in chunks. */
function begin(key, length, type = "application/json") {
  const headers = { authorization: `Bearer ${key}`, "content-type": type, ...(length && { "content-length": length }) };
  const sending = request(selvage.url, { method: "POST", headers }).on("error", () => {});
  onTestFinished(() => sending.destroy());
  sending.flushHeaders();
  return sending;
}

async function answerTo(sending) {
  const [response] = await once(sending, "response");
  const body = JSON.parse(Buffer.concat(await response.toArray()));
  return {
    status: response.statusCode,
    retryAfter: response.headers["retry-after"],
    message: body.errors?.[0].message,
  };
}

const padded = (bytes) => JSON.stringify({ query: "{ __typename }" }).padEnd(bytes);
const send = (key, body, type) => answerTo(begin(key, undefined, type).end(body));

test.each([
  ["without a key", "", 200_000, 401, "key"],
  ["past 100 MB", selvage.operator.key, 101 * MB, 413, "100 MB"],
])("a large body %s is refused unread", async (_name, key, length, status, words) => {
  expect(await answerTo(begin(key, length))).toMatchObject({ status, message: expect.stringContaining(words) });
});

test("a body in chunks needs a key from 100 KB on, and is refused before it ends", async () => {
  expect(await send("", padded(90_000))).toMatchObject({ status: 200, message: undefined });
  const endless = begin("");
  endless.write(padded(110_000));
  expect(await answerTo(endless)).toMatchObject({ status: 401 });
});

test("an idle connection outlasts a proxy's minute", async () => {
  const [response] = await once(begin(selvage.operator.key).end(padded(0)), "response");
  expect(Number(/timeout=(\d+)/.exec(response.headers["keep-alive"])[1])).toBeGreaterThan(60);
});

test("values are counted before they are parsed, but not the signs inside a text", async () => {
  const { key } = selvage.operator;
  const bodyWith = (extra) => JSON.stringify({ query: "{ __typename }", variables: { extra } });
  expect(await send(key, bodyWith(Array(200_000).fill(0)))).toMatchObject({
    status: 413,
    message: "A request may have at most 200,000 values.",
  });
  expect(await send(key, bodyWith(["\\", '",[{'.repeat(300_000)]))).toMatchObject({ status: 200, message: undefined });
  expect(await send(key, `query=${"+".repeat(200_000)}`, "application/x-www-form-urlencoded")).toMatchObject({
    status: 413,
  });
});

test("large requests under way have a bound for each organization and a joint one; small ones pass", async () => {
  const [first, second, third] = await Promise.all(range(3).map(() => selvage.newOrganization()));
  const statusOf = async ({ key }, bytes) => (await send(key, padded(bytes))).status;

  /** Holds 100 MB. The request is itself refused if it meets a probe that is under way, and is then sent again. */
  async function fillUntilRefused(owner, prober) {
    let sending = null;
    await vi.waitFor(async () => {
      sending ??= begin(owner.key, 100 * MB).once("response", () => (sending = null));
      expect(await statusOf(prober, MB)).toBe(429);
    }, 60_000);
    return sending;
  }

  const slow = await fillUntilRefused(first, first);
  expect(await statusOf(third, MB)).toBe(200);

  await fillUntilRefused(second, third);
  expect(await send(third.key, padded(MB))).toEqual({
    status: 429,
    retryAfter: "5",
    message: expect.stringContaining("200 MB together"),
  });
  await expect(socketOf(selvage.url, third.key)("{ __typename }".padEnd(MB / 2)).next()).rejects.toMatchObject({
    code: 1013,
    reason: expect.stringContaining("200 MB together"),
  });
  expect(await statusOf(first, 1000)).toBe(200);

  slow.destroy();
  await expect.poll(() => statusOf(first, MB)).toBe(200);
});

test("a client that leaves before its answer is sent holds no room", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([{ url: "https://large.example/", html: `<p>${"word ".repeat(1_800_000)}` }], null);
  const body = JSON.stringify({ query: "{ jobs { nodes { a: html b: html } } }" }).padEnd(60 * MB);
  const leaving = begin(user.key, body.length).end(body);
  await once(leaving, "response");
  leaving.destroy();
  await expect.poll(() => send(user.key, padded(60 * MB))).toMatchObject({ status: 200 });
});

test("large replies that wait for their clients count too, but a mutation's is never put off", async () => {
  const user = await selvage.newOrganization();
  const page = { url: "https://large.example/", html: `<p>${"word ".repeat(1_800_000)}` };
  await user.crawl([page], null);
  const query = `{ jobs(last: 1) { nodes { ${range(5).map((n) => `a${n}: html`)} } } }`;
  const stall = async () => (await once(begin(user.key).end(JSON.stringify({ query })), "response"))[0];
  const [first] = [await stall(), await stall()];

  expect(await send(user.key, JSON.stringify({ query }))).toMatchObject({ status: 429, retryAfter: "5" });
  await expect(socketOf(selvage.url, user.key)(query).next()).rejects.toMatchObject({ code: 1013 });
  const { submitJobs } = await user.request(
    "mutation ($page: PageInput!) { submitJobs(input: { pages: [$page] }) { jobs { a: html b: html } } }",
    { page },
  );
  expect(submitJobs.jobs[0].b).toHaveLength(page.html.length);

  await first.toArray();
  expect(await send(user.key, JSON.stringify({ query }))).toMatchObject({ status: 200 });
});

test("a fault in the variables does not quote the page beside it", async () => {
  const page = { url: "https://a.example/", html: "x".repeat(MB), colour: "red", size: "L" };
  const { message, code } = await selvage.operator.submit({ pages: [page] }).catch((error) => error);
  expect(message).toMatch(/^Variable "\$input".*input\.pages\[0\].*"colour" is not defined/);
  expect([code, message.length < 700]).toEqual(["INVALID_INPUT", true]);
});

test("a socket takes messages of 1 MB, and a subscription over HTTP 100 KB", async () => {
  const send = socketOf(selvage.url, selvage.operator.key);
  expect((await send("{ __typename }".padEnd(MB - 200)).next()).value).toEqual({ data: { __typename: "Query" } });
  await expect(send("{ __typename }".padEnd(MB)).next()).rejects.toMatchObject({
    code: 1009,
    reason: "A message may have at most 1 MB.",
  });
  await expect(selvage.operator.subscribe(`${sdk.JobFinishedDocument}`.padEnd(200_000)).next()).rejects.toThrow(
    "100 KB",
  );
});

test("a socket is closed for a key that is not valid, and for sending much before its key", async () => {
  await expect(socketOf(selvage.url, "wrong")("{ __typename }").next()).rejects.toMatchObject({ code: 4401 });

  const socket = new WebSocket(selvage.url.replace("http", "ws"), "graphql-transport-ws", { closeTimeout: 100 });
  await once(socket, "open");
  socket.send("x".repeat(200_000), { fin: false });
  expect((await once(socket, "close")).join(" ")).toBe(
    "1009 A socket may send at most 100 KB before its key is accepted.",
  );
});
