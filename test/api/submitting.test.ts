import { expect, test } from "vitest";
import { BacklogDocument, JobsDocument } from "../../src/sdk/index.ts";
import { heldRoute, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload } from "../kit/shop.ts";

const selvage = await runSelvage({ variables: { SELVAGE_ALLOW_PRIVATE_HOSTS: "localhost" } });
const url = "https://shop.example/p";
const good = upload("shop.example", 0);

test.each([
  [{ url: "shop.example/p" }, "INVALID_INPUT", "url", "not an http or https URL"],
  [{ url: "file:///srv/page.html" }, "INVALID_INPUT", "url", "not an http or https URL"],
  [{ url: `${url}\0`, html: "<p>" }, "INVALID_INPUT", "url", "not an http or https URL"],
  [{ url: "https://ann:secret@shop.example/", html: "<p>" }, "INVALID_INPUT", "url", "password"],
  [{ url: url + "x".repeat(9000), html: "<p>" }, "TOO_LARGE", "url", "8,192"],
  [{ url, html: " \n" }, "INVALID_INPUT", "html", "empty"],
  [{ url, htmlBase64: "" }, "INVALID_INPUT", "htmlBase64", "empty"],
  [{ url, htmlBase64: "<p>Hello</p>" }, "INVALID_INPUT", "htmlBase64", "not Base64"],
  [{ url, htmlBase64: "PHA=PHA=" }, "INVALID_INPUT", "htmlBase64", "not Base64"],
  [{ url, html: "<p>", htmlBase64: "PHA+" }, "INVALID_INPUT", "html", "not both"],
  [{ url, html: "é".repeat(6 << 20) }, "TOO_LARGE", "html", "10 MB"],
  [{ url, html: "<p>", reference: "a\0b" }, "INVALID_INPUT", "reference", "NUL"],
])("bad page %# refuses the whole batch, with its path", async (page, code, field, message) => {
  const user = await selvage.newOrganization();
  expect(await user.submit({ pages: [good, page] })).toEqual({
    jobs: [],
    errors: [{ code, path: ["pages", "1", field], message: expect.stringContaining(message) }],
  });
  expect((await user.request(JobsDocument)).jobs.nodes).toEqual([]);
});

test("a submission has limits, which its errors name", async () => {
  const errorsOf = async (pages) => (await selvage.operator.submit({ pages })).errors;
  expect(await errorsOf([])).toMatchObject([{ code: "INVALID_INPUT", path: ["pages"] }]);
  expect(await errorsOf(Array(1001).fill(good))).toMatchObject([
    { code: "TOO_LARGE", message: expect.stringContaining("1,000") },
  ]);
  expect(await errorsOf(Array(6).fill({ url, html: "x".repeat(9 << 20) }))).toMatchObject([
    { code: "TOO_LARGE", message: expect.stringContaining("50 MB") },
  ]);
});

test("an uploaded PDF fails as NOT_HTML", async () => {
  const [job] = await selvage.operator.crawl([{ url, htmlBase64: btoa("%PDF-1.4\n\0\0") }]);
  expect(job.failure).toEqual({ code: "NOT_HTML", message: expect.stringContaining("PDF") });
});

test("text that Postgres dislikes survives in a result, under a URL longer than an index entry", async () => {
  const html =
    '<script type="application/ld+json">{"@type":"Product","name":"Jug","color":"a\\u0000b\\ud800"}</script>';
  const long = `${url}?${range(1500).join("-")}`;
  const [job] = await selvage.operator.crawl([{ url: long, html }]);
  expect(job.result.values.title).toBe("Jug");
});

test("an address that the operator has not allowed is refused before anything is sent", async () => {
  const site = await serveSite({ "/p": productPage(0) });
  const [job] = await selvage.operator.crawl([site.url("/p")]);
  expect(job.failure).toEqual({
    code: "ADDRESS_REFUSED",
    message: expect.stringContaining("SELVAGE_ALLOW_PRIVATE_HOSTS"),
  });
  expect(site.requests).toEqual([]);
});

test("an idempotency key gives the same jobs however often and at once it is sent, per organization", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const input = { pages: [good, upload("shop.example", 1)], idempotencyKey: "monday" };
  const idsOf = async (by, changes) => (await by.submit({ ...input, ...changes })).jobs.map(({ id }) => id);

  const [ids, ...repeats] = await Promise.all([idsOf(user), idsOf(user), idsOf(user, { waitSeconds: 5 })]);
  expect(repeats).toEqual([ids, ids]);
  expect((await user.request(JobsDocument)).jobs.nodes).toHaveLength(2);
  expect(await idsOf(other)).not.toContain(ids[0]);
  expect((await user.submit({ ...input, extractor: {} })).errors).toMatchObject([
    { code: "INVALID_INPUT", path: ["idempotencyKey"] },
  ]);
});

test("waitSeconds gives up and returns the unfinished job, which the backlog counts", async () => {
  const user = await selvage.newOrganization();
  const held = heldRoute(productPage(0));
  const site = await serveSite({ "/p": held.route }, "localhost");
  const { jobs } = await user.submit({ pages: [{ url: site.url("/p") }], extractor: {}, waitSeconds: 1 });
  expect(jobs).toMatchObject([{ finishedAt: null, result: null, finalUrl: null, retryAfterSeconds: 1 }]);
  expect((await user.request(BacklogDocument)).backlog).toEqual({ jobs: 1, schemaRuns: 0 });

  held.release();
  await user.settle();
  expect((await user.job(jobs[0].id)).status).toBe("COMPLETED");
});
