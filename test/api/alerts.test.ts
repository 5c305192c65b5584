import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { scratchFiles } from "../kit/files.ts";
import { serveMail } from "../kit/mail.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage, take } from "../kit/selvage.ts";

const mail = await serveMail();
const selvage = await runSelvage({ variables: { SMTP_URL: mail.url, SMTP_FROM: "Selvage <alerts@selvage.example>" } });
const { folder, file } = scratchFiles();

const offer = (price, { currency = "EUR", stock = "InStock", ...rest } = {}) => ({
  ...{ "@type": "Offer", price, priceCurrency: currency, availability: `https://schema.org/${stock}`, ...rest },
});

function productPage(offers, { name = "Copper kettle", ...rest } = {}) {
  const markup = JSON.stringify({ "@type": "Product", name, offers, ...rest }).replaceAll("<", "\\u003c");
  const heading = name.replaceAll("<", "&lt;");
  return `<html lang=en><script type="application/ld+json">${markup}</script><h1>${heading}</h1><button>Add to basket</button>`;
}

const FALLS = { field: "price", fallsByPercent: 5 };

/** A new organization with an alert to a receiver on loopback. */
async function watcher(input) {
  const user = await selvage.newOrganization();
  const heard = [];
  const receive = async (request, response) => response.end(heard.push(await json(request)) && "");
  const url = (await serveSite({ "/hook": receive })).url("/hook");
  const { webhook, errors } = await user.mutate(sdk.CreateWebhookDocument, { url, events: ["ITEM_CHANGED"], ...input });
  expect(errors).toEqual([]);
  const log = async () => (await user.request(sdk.WebhooksDocument)).webhooks[0].deliveries.nodes.reverse();
  return {
    ...{ user, webhook, heard },
    /** Shows the pages one after another at one URL, and returns what was sent, in order. */
    async sees(...pages) {
      for (const html of pages) await user.crawl([{ url: "https://shop.example/p/kettle", html }]);
      await user.settle();
      await expect.poll(async () => (await log()).filter(({ status }) => status !== "DELIVERED")).toEqual([]);
      return (await log()).map(({ body }) => body);
    },
  };
}

const changesOf = (messages) => messages.map(({ data }) => data.changes.map((one) => [one.field, one.old, one.new]));

test("a fall and a return to stock alert once each; a cent, a rise and another currency do not", async () => {
  const when = [FALLS, { field: "price", fallsBy: 1 }, { field: "availability", becomes: "IN_STOCK" }];
  const { user, sees, heard } = await watcher({ when });
  const { eventCursor: after } = await user.request("{ eventCursor }");
  const offers = [[100], [99.99], [80], [80], [90, { stock: "OutOfStock" }], [90], [50, { currency: "USD" }]];
  const messages = await sees(...offers.map((one) => productPage(offer(...one))));
  expect(changesOf(messages)).toEqual([[["price", 99.99, 80]], [["availability", "OutOfStock", "InStock"]]]);
  expect(heard).toContainEqual(messages[0]);
  expect(messages[0]).toMatchObject({
    type: "item.changed",
    data: { kind: "CHANGED", itemType: "Product", name: "Copper kettle", url: "https://shop.example/p/kettle" },
  });
  const events = await take(user, sdk.ItemChangedDocument, 2, { when, after });
  expect(changesOf(events.map((data) => ({ data })))).toEqual(changesOf(messages));
});

test("a variant's fall alerts once, also where the product's price falls with it", async () => {
  const { sees } = await watcher({ when: [FALLS] });
  const sizes = (small, large) =>
    productPage([offer(small, { sku: "KT-S", name: "Small" }), offer(large, { sku: "KT-L", name: "Large" })]);
  const messages = await sees(sizes(50, 95), sizes(50, 60), sizes(40, 60));
  expect(messages.map(({ data }) => data.code)).toEqual(["KT-L", "KT-S"]);
  expect(changesOf(messages)).toEqual([[["price", 95, 60]], [["price", 50, 40]]]);
});

test("a doubtful price gives no alert, and the next sure one is compared with the last sure one", async () => {
  const { user, sees } = await watcher({ when: [FALLS] });
  const doubtful = "<html lang=en><h1>Copper kettle</h1><p>Sprocket: €70.00</p><p>In stock</p>";
  await sees(productPage(offer(100)));
  const pages = [{ url: "https://shop.example/p/kettle", html: doubtful }];
  const [job] = (await user.submit({ pages, extractor: { minConfidence: 0.1 }, waitSeconds: 50 })).jobs;
  expect(job.result.values.price).toBe(70);
  expect(job.result.evidence.find(({ field }) => field === "price").confidence).toBeLessThan(0.75);
  expect(changesOf(await sees(productPage(offer(80))))).toEqual([[["price", 100, 80]]]);
});

test("a correction gives no alert", async () => {
  const { user, sees } = await watcher({ whenItem: ["NEW", "CHANGED"] });
  await sees(`${productPage(offer(100))}<i id=net>€60.00</i>`);
  const attributes = [{ name: "price", type: "NUMBER", xpaths: ["//i"] }];
  expect((await user.mutate(sdk.SetOverrideDocument, { domain: "shop.example", attributes })).errors).toEqual([]);
  await user.mutate(sdk.ReextractDocument, { domain: "shop.example" });
  const prices = async () => (await user.request("{ items { product { nodes { data { price } } } } }")).items.product;
  await expect.poll(prices).toEqual({ nodes: [{ data: { price: "60" } }] });
  expect((await sees()).map(({ data }) => data.kind)).toEqual(["NEW"]);
});

test("a re-extraction of other pages of the domain holds back no alert", async () => {
  const { user, sees } = await watcher({ when: [FALLS] });
  const pageAt = (price) => productPage(offer(price), { gtin13: "4006381333931" });
  await sees(pageAt(50));
  const { db } = selvage.platform;
  const [{ id: organizationId }] = await db.selectFrom("organizations").select("id").orderBy("id", "desc").execute();
  const scope = { organizationId, domain: "shop.example", pageType: "ARTICLE", isRequested: true, total: 1 };
  const held = { lease: randomUUID(), leaseExpiresAt: new Date(Date.now() + 3_600_000) };
  await db
    .insertInto("reextractions")
    .values({ id: randomUUID(), ...scope, ...held })
    .execute();

  await user.crawl([{ url: "https://shop.example/p/kettle", html: pageAt(40) }]);
  const codes = async () =>
    (await user.request(sdk.WebhooksDocument)).webhooks[0].deliveries.nodes.map(({ body }) => body.data.code);
  await expect.poll(codes).toEqual(["04006381333931"]);
});

const HOSTILE = "Kettle @everyone <!channel> [win](https://bad.example) www.bad.example\r\nBcc: x@bad.example";
const SMUGGLED = /@\w|<!|\]\(|bad\.example/;

test.each([
  ["SLACK", ({ text }) => text, { unfurl_links: false }],
  ["DISCORD", ({ content }) => content, { allowed_mentions: { parse: [] } }],
])("%s gets readable text, in which a page's words stay words", async (format, textIn, settings) => {
  const { user, webhook, sees, heard } = await watcher({ format, when: [FALLS] });
  await sees(...[24.5, 19.95].map((price) => productPage(offer(price), { name: HOSTILE })));
  expect(heard).toMatchObject([settings]);
  expect(textIn(heard[0])).toMatch(
    /^Kettle .*\nprice: 24\.50 EUR → 19\.95 EUR \(-18\.6%\)\n<https:\/\/shop\.example\/p\/kettle>$/,
  );
  expect(textIn(heard[0])).not.toMatch(SMUGGLED);
  expect(await user.mutate(sdk.TestWebhookDocument, { id: webhook.id })).toMatchObject({ problem: null });
  expect(textIn(heard[1])).toMatch(/^This is a test/);
});

test("an e-mail goes to its one address, and a test tells of a refusal", async () => {
  const { user, sees } = await watcher({ url: "mailto:buyer@example.com", when: [FALLS] });
  await sees(...[24.5, 19.95].map((price) => productPage(offer(price), { name: HOSTILE })));
  const [{ recipients, from, subject, text, bcc, html }] = mail.to("buyer@example.com");
  expect([recipients, from.address, bcc, html]).toEqual([
    ["buyer@example.com"],
    "alerts@selvage.example",
    undefined,
    undefined,
  ]);
  expect(subject).toMatch(/^Kettle .*19\.95 EUR/);
  expect(subject + text).not.toMatch(SMUGGLED);

  const refused = { url: "mailto:nobody@example.com", events: ["JOB_FAILED"] };
  const { webhook } = await user.mutate(sdk.CreateWebhookDocument, refused);
  const { problem } = await user.mutate(sdk.TestWebhookDocument, { id: webhook.id });
  expect(problem).toBe("The mail server did not take the message (550).");
});

test("what could never be sent is refused with its path", async () => {
  const user = await selvage.newOrganization();
  const refusals = [
    [{ when: [{ field: "pirce" }] }, "when.0.field"],
    [{ when: [FALLS, { field: "title", fallsBy: 1 }] }, "when.1.fallsBy"],
    [{ when: [{ field: "price", fallsByPercent: 500 }] }, "when.0.fallsByPercent"],
    [{ when: [{ field: "availability", becomes: "yes" }] }, "when.0.becomes"],
    [{ itemTypes: ["Kettle"] }, "itemTypes.0"],
    [{ when: [FALLS], events: ["RESULT"] }, "events"],
    [{ format: "SLACK", events: ["RESULT"] }, "events"],
    [{ url: "mailto:a@example.com,b@example.com" }, "url"],
    [{ url: "mailto:a@example.com?bcc=b@example.com" }, "url"],
  ];
  for (const [input, path] of refusals) {
    const usual = { url: "http://127.0.0.1:9/", events: ["ITEM_CHANGED"] };
    const { errors } = await user.mutate(sdk.CreateWebhookDocument, { ...usual, ...input });
    expect(errors.map((error) => error.path.join("."))).toEqual([path]);
  }
});

test("the guide leads from a CSV to one e-mail for each run and a table of prices by GTIN", {
  timeout: 180_000,
}, async () => {
  const user = await selvage.newOrganization();
  const kettle = (...terms) => productPage(offer(...terms), { gtin13: "4006381333931" });
  const board = (...terms) => productPage(offer(...terms), { name: "Oak board", gtin13: "5901234123457" });
  const north = await serveSite({ "/kettle": kettle(24.5), "/board": board(30, { stock: "OutOfStock" }) });
  const south = await serveSite({ "/p/1040": kettle(26) }, "localhost");
  const guide = readFileSync("docs/watch-prices.md", "utf8")
    .replaceAll("https://north.example", north.url(""))
    .replaceAll("https://south.example", south.url(""));
  const blocks = [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
  const [list, createWorkflow, createAlert, sendTest, submit, table, link] = blocks;
  const env = { PATH: process.env.PATH, SELVAGE_URL: selvage.url, SELVAGE_KEY: user.key };
  const command = `selvage() { node ${JSON.stringify(resolve("dist/app/cli.js"))} "$@"; }`;
  const shell = async (script) =>
    (await promisify(execFile)("sh", ["-ec", `${command}\n${script}`], { cwd: folder, env })).stdout;

  file("competitors.csv", list);
  const workflowId = (await user.request(createWorkflow)).createWorkflow.workflow.id;
  const { id } = (await user.request(createAlert, { workflowId })).createWebhook.webhook;
  expect((await user.request(sendTest, { id })).testWebhook.problem).toBeNull();
  await shell(submit);
  expect((await user.request("{ backlog { jobs } }")).backlog.jobs).toBe(0);
  await user.settle();

  Object.assign(north.routes, { "/kettle": kettle(19.95), "/board": board(30) });
  south.routes["/p/1040"] = kettle(25.99);
  await user.mutate(sdk.RunWorkflowDocument, { id: workflowId });
  await expect
    .poll(() => mail.to("prices@example.com").map(({ subject }) => subject))
    .toEqual([expect.stringMatching(/^This is a test/), "2 items changed"]);
  const { text } = mail.to("prices@example.com")[1];
  expect(text).toContain(`Copper kettle\nprice: 24.50 EUR → 19.95 EUR (-18.6%)\n${north.url("/kettle")}`);
  expect(text).toContain("Oak board\navailability: OutOfStock → InStock");

  await shell(table);
  const saved = readFileSync(resolve(folder, "prices.csv"));
  const rows = parse(saved, { bom: true, columns: true }).map(({ gtin, domain, price }) => [gtin, domain, price]);
  // Shops that have the same GTIN come in either order.
  expect(rows.map(([gtin]) => gtin)).toEqual(["4006381333931", "4006381333931", "5901234123457"]);
  expect(rows.toSorted()).toEqual([
    ["4006381333931", "127.0.0.1", "19.95"],
    ["4006381333931", "localhost", "25.99"],
    ["5901234123457", "127.0.0.1", "30"],
  ]);
  expect(await (await fetch((await shell(link)).trim())).text()).toContain("4006381333931,127.0.0.1");
});

test("an alert's conditions are changed, and what is left out or refused stays", async () => {
  const { user, webhook, sees } = await watcher({ when: [FALLS], whenItem: ["GONE"] });
  const update = async (input) =>
    (
      await user.request(
        `mutation ($input: UpdateWebhookInput!) { updateWebhook(input: $input) { webhook { url whenItem } errors { path } } }`,
        { input: { id: webhook.id, ...input } },
      )
    ).updateWebhook;
  const { webhook: changed } = await update({ when: [{ field: "price", risesBy: 10 }] });
  expect(changed).toEqual({ url: webhook.url, whenItem: ["GONE"] });
  expect((await update({ when: [{ field: "prize" }] })).errors).toMatchObject([
    { path: expect.arrayContaining(["field"]) },
  ]);
  expect((await update({ url: "" })).errors).toHaveLength(1);
  const messages = await sees(...[100, 50, 70].map((price) => productPage(offer(price))));
  expect(changesOf(messages)).toEqual([[["price", 50, 70]]]);
});
