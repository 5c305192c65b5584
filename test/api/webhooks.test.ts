import { text } from "node:stream/consumers";
import { sql } from "kysely";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { enqueue } from "../../src/db/queue.ts";
import * as sdk from "../../src/sdk/index.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage({ variables: { SELVAGE_ALLOW_PRIVATE_HOSTS: "localhost" } });

/** A new organization with one webhook, whose receiver checks each signature with the standard's own library. */
async function listener(input = {}, user = undefined) {
  const owner = user ?? (await selvage.newOrganization());
  const hook = { user: owner, heard: [], status: 204, secret: "" };
  const receive = async (request, response) => {
    hook.heard.push({
      id: request.headers["webhook-id"],
      ...new Webhook(hook.secret).verify(await text(request), request.headers),
    });
    if (hook.status) response.writeHead(hook.status, hook.headers).end();
  };
  hook.site = await serveSite({ "/hook": receive }, "localhost");
  const { secret, webhook } = await owner.mutate(sdk.CreateWebhookDocument, { url: hook.site.url("/hook"), ...input });
  hook.secret = secret;
  hook.now = async () => (await owner.request(sdk.WebhooksDocument)).webhooks.find(({ id }) => id === webhook.id);
  hook.log = async () => (await hook.now()).deliveries.nodes.reverse();
  /** The messages made so far, in order, once all have arrived. */
  hook.all = async () => {
    await owner.settle();
    await expect.poll(async () => (await hook.log()).filter(({ status }) => status !== "DELIVERED")).toEqual([]);
    return (await hook.log()).map(({ messageId }) => hook.heard.find(({ id }) => id === messageId));
  };
  return hook;
}

test("results are delivered signed, with values and scores, however low", async () => {
  const hook = await listener();
  const [job] = await hook.user.crawl([{ ...upload("shop.example", 1), reference: "row-7" }]);
  await hook.user.crawl([{ url: "https://bare.example/", html: "<p></p>" }]);
  expect(await hook.all()).toMatchObject([
    {
      type: "result.created",
      data: { jobId: job.id, resultId: job.result.id, reference: "row-7", values: ware(1), isCorrection: false },
    },
    { type: "result.created", data: { qualityScore: { composite: 0 } } },
  ]);
});

test("a change is told with old and new; a first value, a null and the same value again are not", async () => {
  const hook = await listener({ changedFields: ["price"] });
  const unpriced = { url: "https://shop.example/p/1", html: "<h1>Oak board</h1>" };
  const at = (price) => upload("shop.example", 1, { price });
  for (const pages of [[at(10)], [at(10)], [unpriced], [at(10)], [unpriced], [at(12), at(12), at(9)]])
    await hook.user.crawl(pages);
  expect((await hook.all()).map(({ type, data }) => [type, data.changes])).toEqual([
    ["result.changed", [{ field: "price", old: 10, new: 12 }]],
    ["result.changed", [{ field: "price", old: 12, new: 9 }]],
  ]);
});

test("changedFields takes only names that a result can have", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const refused = async (by, changedFields, workflowId) =>
    (await by.mutate(sdk.CreateWebhookDocument, { url: "http://localhost:9/", changedFields, workflowId })).errors.map(
      ({ message }) => message,
    );
  expect(await refused(user, ["price", "pirce", "reviewCount", "a\0"])).toEqual([
    expect.stringMatching(/^"pirce" is no field of any page type/),
    expect.stringContaining("review_count"),
    expect.any(String),
  ]);

  await user.mutate(sdk.SetOverrideDocument, {
    domain: "shop.example",
    attributes: [{ name: "fee", type: "TEXT", css: ["i"] }],
  });
  const workflow = await workflowOf(user, { extractor: { attributes: [{ name: "was", type: "TEXT", css: ["del"] }] } });
  const [job] = await user.crawl([upload("taught.example", 1)]);
  await user.mutate(sdk.TeachSchemaDocument, { examples: [{ jobId: job.id, values: { maker: "Millrace" } }] });
  await user.settle();
  expect(await refused(user, ["fee", "was", "maker", "author"])).toEqual([]);
  expect(await refused(user, ["price", "author"], workflow.id)).toEqual([
    expect.stringContaining("no field of PRODUCT"),
  ]);
  expect(await refused(other, ["fee", "was", "maker"])).toHaveLength(3);
});

test("a 410 disables the webhook until it is enabled", async () => {
  const hook = await listener();
  hook.status = 410;
  await hook.user.crawl([upload("shop.example", 1)]);
  await expect.poll(hook.now).toMatchObject({ disabledAt: expect.any(String) });
  await hook.user.crawl([upload("shop.example", 2)]);
  const log = await hook.log();
  expect(log).toMatchObject([{ status: "FAILED", attempts: [{ httpStatus: 410 }] }]);
  const redeliver = () => hook.user.mutate(sdk.RedeliverDocument, { id: log[0].id });
  expect((await redeliver()).errors).toMatchObject([{ message: expect.stringContaining("Enable the webhook") }]);

  hook.status = 204;
  await hook.user.mutate(sdk.EnableWebhookDocument, { id: (await hook.now()).id });
  await redeliver();
  await expect.poll(hook.log).toMatchObject([{ status: "DELIVERED" }]);
  expect(hook.heard).toHaveLength(2);
});

test.each([
  [429, { "retry-after": "600" }, 600],
  [503, { "retry-after": "99999999" }, 86_400],
  [429, {}, 30],
])("a %i with %o holds back all of a receiver's deliveries", async (status, headers, seconds) => {
  const hook = Object.assign(await listener(), { status, headers });
  await hook.user.crawl([upload("shop.example", 1)]);
  await expect.poll(hook.now).toMatchObject({ pausedUntil: expect.any(String) });
  const [{ nextAttemptAt, attempts }] = await hook.log();
  for (const time of [nextAttemptAt, (await hook.now()).pausedUntil]) {
    const waitSeconds = (Date.parse(time) - Date.parse(attempts[0].at)) / 1000;
    expect(waitSeconds).toBeGreaterThanOrEqual(seconds);
    expect(waitSeconds).toBeLessThan(seconds + 15);
  }

  const witness = await listener({}, hook.user);
  await hook.user.crawl([upload("shop.example", 2)]);
  await witness.all();
  expect(hook.heard).toHaveLength(1);
  await hook.user.mutate(sdk.DeleteWebhookDocument, { id: (await hook.now()).id });
});

test("deliveries go on when the pause is over", async () => {
  const hook = Object.assign(await listener(), { status: 429, headers: { "retry-after": "2" } });
  await hook.user.crawl([upload("shop.example", 1)]);
  await expect.poll(hook.now).toMatchObject({ pausedUntil: expect.any(String) });
  hook.status = 204;
  await hook.user.crawl([upload("shop.example", 2)]);
  await hook.all();
  const [first, second] = hook.site.requests;
  expect(second.at - first.at).toBeGreaterThanOrEqual(2000);
});

test("neither a page of another type nor an unsure value is a change, or what the next is compared with", async () => {
  const hook = await listener({ changedFields: ["price", "title"] });
  const { url } = upload("shop.example", 1);
  const news = { "@type": "NewsArticle", headline: "We have moved", datePublished: "2025-03-01" };
  const article = `<script type="application/ld+json">${JSON.stringify(news)}</script><article><h1>We have moved</h1><p>Read all about it.</p></article>`;
  const submit = async (page, minConfidence) => (await hook.user.extract({ ...page, minConfidence })).result;
  const at = (price) => upload("shop.example", 1, { price });

  await submit(at(10));
  expect(await submit({ url, html: article }, 0)).toMatchObject({
    values: { title: "We have moved" },
    warnings: [{ code: "OTHER_PAGE_TYPE" }],
  });
  await submit(at(10));
  await submit(at(11), 1);
  const { evidence, pageTypeConfidence } = await submit(at(12));
  expect((await hook.all()).map(({ data }) => data)).toMatchObject([
    {
      changes: [{ field: "price", old: 10, new: 12 }],
      confidence: { price: evidence.find(({ field }) => field === "price").confidence, gtin: null },
      pageTypeConfidence,
    },
  ]);

  const { id } = await workflowOf(hook.user);
  await hook.user.submit({ workflowId: id, pages: [upload("other.example", 2)], waitSeconds: 50 });
  await hook.user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: { minConfidence: 1 } });
  await hook.user.mutate(sdk.ReextractDocument, { domain: "other.example" });
  expect(await hook.all()).toHaveLength(1);
});

test("an unsure cell of a list is no change, and hides none", async () => {
  const hook = await listener({ changedFields: ["price"] });
  const list = (prices, minConfidence) => {
    const card = (price, n) =>
      `<li class="product"><a href="/p/${n}"><h3>${ware(n).title}</h3></a> <b class="price">€${price}.00</b>`;
    const html = `<h1>Kitchen</h1><ul>${prices.map(card).join("")}</ul>`;
    return hook.user.extract({ url: "https://shop.example/all", html, pageType: "PRODUCT_LIST", minConfidence });
  };
  await list([10, 20, 30, 40, 50]);
  expect((await list([10, 21, 30, 40, 50], 1)).result.values.price).toEqual(Array(5).fill(null));
  await list([10, 20, 30, 40, 50]);
  await list([10, 22, 30, 40, 50], 1);
  await list([10, 22, 30, 40, 50]);
  expect((await hook.all()).map(({ data }) => [data.changes, data.confidence.price.length])).toEqual([
    [[{ field: "price", old: [10, 20, 30, 40, 50], new: [10, 22, 30, 40, 50] }], 5],
  ]);
});

test("a heal causes no price alert, and a change that the drift hid comes as a correction", async () => {
  const user = await selvage.newOrganization();
  const page = (n, fee, name) => ({
    url: `https://shop.example/p/${n}`,
    html: productPage(n).replace("</main>", `<p>Engraving: <i class="${name}">${fee}.50</i></p></main>`),
  });
  const jobs = await user.crawl(range(10).map((n) => page(n, n + 1, "fee")));
  await user.mutate(sdk.SetOverrideDocument, {
    domain: "shop.example",
    attributes: [{ name: "fee", type: "NUMBER", css: ["i.fee"] }],
  });
  const hook = await listener({ changedFields: ["fee"] }, user);
  await hook.user.mutate(sdk.ReextractDocument, { domain: "shop.example" });
  await hook.user.settle();

  await hook.user.crawl(range(10).map((n) => page(n, n === 3 ? 77 : n + 1, "k9")));
  await hook.user.mutate(sdk.SetOverrideDocument, {
    domain: "shop.example",
    attributes: [{ name: "fee", type: "NUMBER", css: ["i.fee", "i.k9"] }],
  });
  await hook.user.mutate(sdk.ReextractDocument, { domain: "shop.example" });
  expect(await hook.all()).toMatchObject([
    {
      type: "result.corrected",
      data: { url: jobs[3].url, isCorrection: true, revision: 2, changes: [{ field: "fee", old: 4.5, new: 77.5 }] },
    },
  ]);
});

test("a workflow's webhook hears of its raw pages, failed jobs and runs, and of nothing else", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/a": "<p>Crème</p>" }, "localhost");
  const workflow = await workflowOf(user, { extractor: null, urls: [site.url("/a"), site.url("/gone")] });
  const hook = await listener({ workflowId: workflow.id, events: ["RESULT", "JOB_FAILED", "RUN_FINISHED"] }, user);
  await user.crawl([site.url("/gone"), site.url("/a")]);
  await workflow.run();
  const heard = Object.fromEntries((await hook.all()).map(({ type, data }) => [type, data]));
  expect(hook.heard).toHaveLength(3);
  expect(heard).toMatchObject({
    "page.stored": { html: "<p>Crème</p>", workflowId: workflow.id },
    "job.failed": { failure: { code: "HTTP_ERROR" } },
    "run.finished": { totals: { jobs: 2, completed: 1, failed: 1 } },
  });
});

test("a change of health is told", async () => {
  const hook = await listener({ events: ["HEALTH_CHANGED"] });
  await hook.user.crawl(
    range(6).map((n) => ({
      url: `https://shop.example/${n}`,
      html: "<title>Access denied</title><h1>Access denied</h1>",
    })),
  );
  expect(await hook.all()).toMatchObject([
    { type: "health.changed", data: { domain: "shop.example", current: { state: "DEGRADED" } } },
  ]);
});

test("a failed delivery is retried for a day under one id, logged, and can be sent again", async () => {
  const hook = await listener();
  hook.status = 500;
  await hook.user.crawl([upload("shop.example", 1)]);
  let waited = 0;
  for (let attempts = 1; attempts <= 11; attempts++) {
    await expect.poll(async () => (await hook.log())[0].attempts).toHaveLength(attempts);
    const [{ nextAttemptAt, attempts: made, status }] = await hook.log();
    if (status === "FAILED") break;
    waited += Date.parse(nextAttemptAt) - Date.parse(made.at(-1).at);
    const { db } = selvage.platform;
    const { rows } =
      await sql`update deliveries set due_at = now() where status = 'PENDING' returning webhook_id`.execute(db);
    await enqueue(
      db,
      rows.map((payload) => ({ task: "deliver", payload })),
    );
  }
  const [delivery] = await hook.log();
  expect(delivery).toMatchObject({ status: "FAILED", attempts: Array(11).fill({ httpStatus: 500 }) });
  expect(waited / 3_600_000).toBeCloseTo(24, 1);

  hook.status = 200;
  await hook.user.mutate(sdk.RedeliverDocument, { id: delivery.id });
  await hook.all();
  expect(hook.heard.map(({ id }) => id)).toEqual(Array(12).fill(delivery.messageId));
});

test("a receiver that hangs slows neither jobs nor other receivers, and a private one is refused", async () => {
  const dead = await listener();
  dead.status = 0;
  const live = await listener({}, dead.user);
  const guarded = await listener({ url: live.site.url("/guarded").replace("localhost", "127.0.0.1") }, dead.user);
  await dead.user.crawl(range(20).map((n) => upload("shop.example", n)));
  expect(await live.all()).toHaveLength(20);
  expect((await dead.log()).flatMap(({ attempts }) => attempts)).toEqual([]);
  await expect.poll(async () => (await guarded.log())[0].attempts[0]?.problem).toContain("SELVAGE_ALLOW_PRIVATE_HOSTS");
  expect(live.site.requestsFor("/guarded")).toEqual([]);
  await expect
    .poll(async () => (await dead.log())[0].attempts[0]?.problem, { interval: 1000 })
    .toContain("timed out after 15 s");
});
