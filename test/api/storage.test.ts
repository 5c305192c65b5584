import { sql } from "kysely";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { submitJobs } from "../../src/services/jobs/submitting.ts";
import { deleteExpired } from "../../src/services/results/expiring.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { platform } = selvage;
const storageOf = async (user) => (await user.request(sdk.StorageDocument)).storage;
const htmlOf = async (user, { id }) => (await user.request(sdk.JobHtmlDocument, { id })).job?.html;

test("an unchanged page is stored once, and stays until the last job that uses it is deleted", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const [first, second] = await user.crawl([upload("shop.example", 1), upload("shop.example", 1)]);
  await other.crawl([upload("shop.example", 1)]);
  await user.settle();
  expect(await storageOf(user)).toMatchObject({ jobs: 2, results: 2, pages: 1 });

  await user.mutate(sdk.DeleteJobsDocument, { ids: [first.id] });
  expect([await user.job(first.id), await htmlOf(user, second)]).toEqual([null, productPage(1)]);
  await user.mutate(sdk.DeleteJobsDocument, { filter: { domain: "shop.example" } });
  expect(await storageOf(user)).toEqual({ jobs: 0, results: 0, resultBytes: 0, pages: 0, pageBytes: 0 });
  expect((await storageOf(other)).pageBytes).toBeGreaterThan(0);
});

test("a re-crawl is a conditional request, but never across organizations or fetch options", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const site = await serveSite({
    "/p": (request, response) =>
      (request.headers["if-none-match"] === '"v1"' ? answer(304) : answer(200, { etag: '"v1"' }, productPage(1)))(
        request,
        response,
      ),
  });
  await user.crawl([site.url("/p")]);
  const [again] = await user.crawl([site.url("/p")]);
  expect(again).toMatchObject({ httpStatus: 200, steps: [{ httpStatus: 304 }, {}], result: { values: ware(1) } });
  await other.crawl([site.url("/p")]);
  await (await workflowOf(user, { fetch: { language: "fr" }, urls: [site.url("/p")] })).run();
  expect(site.requestsFor("/p").map(({ headers }) => "if-none-match" in headers)).toEqual([false, true, false, false]);
});

test("nothing is deleted by default; pages and then results go after the days that are set", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const input = { pages: [upload("shop.example", 1)], extractor: {}, idempotencyKey: "once", waitSeconds: 30 };
  const [[job], [kept]] = [(await user.submit(input)).jobs, (await other.submit(input)).jobs];
  await sql`update jobs set finished_at = now() - interval '40 days'; update submissions set created_at = now() - interval '8 days'`.execute(
    platform.db,
  );
  const [recent] = await user.crawl([upload("shop.example", 2)]);
  const keepFor = async (days) => {
    await user.mutate(sdk.SetRetentionDocument, days);
    await deleteExpired(platform);
  };

  await keepFor({ pageDays: 30, resultDays: 90 });
  expect([await htmlOf(user, job), (await user.job(job.id)).result.values.sku]).toEqual([null, ware(1).sku]);
  await keepFor({ resultDays: 30 });
  expect(await user.job(job.id)).toBeNull();
  expect([await htmlOf(user, recent), await htmlOf(other, kept)]).toEqual([productPage(2), productPage(1)]);
  expect((await other.submit(input)).jobs[0].id).not.toBe(kept.id);
  expect((await user.mutate(sdk.SetRetentionDocument, { pageDays: 0 })).errors).toMatchObject([{ path: ["pageDays"] }]);
});

test("a robots.txt is deleted once it is too old to be obeyed", async () => {
  await sql`insert into robots values ('https://old.example', '', now() - interval '25 hours'), ('https://new.example', '', now())`.execute(
    platform.db,
  );
  await deleteExpired(platform);
  const kept = await platform.db.selectFrom("robots").select("origin").where("origin", "like", "%.example").execute();
  expect(kept).toEqual([{ origin: "https://new.example" }]);
});

test("submissions are refused while the embedded database's disk is short of room", async () => {
  const caller = {
    organizationId: atob((await selvage.operator.request(sdk.ViewerDocument)).viewer.organization.id).split(":")[1],
    permissions: ["JOBS_SUBMIT"],
  };
  const cramped = { ...platform, disk: { folder: ".", minFreeMb: 1e9 } };
  await expect(submitJobs(cramped, caller, { pages: [upload("shop.example", 1)] })).rejects.toMatchObject({
    code: "STORAGE_FULL",
    message: expect.stringContaining("SELVAGE_MIN_FREE_MB"),
  });
});
