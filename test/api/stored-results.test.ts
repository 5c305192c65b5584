import { readFileSync } from "node:fs";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { startReextraction } from "../../src/db/reextractions.ts";
import { transact } from "../../src/db/transaction.ts";
import * as sdk from "../../src/sdk/index.ts";
import { mhtmlOf, warcResponse } from "../kit/archives.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const SITE = { domain: "shop.example" };

async function exported(user, filter) {
  const lines = (await (await user.export(filter)).text()).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

async function reextracted(user, jobs, field) {
  await user.mutate(sdk.ReextractDocument, SITE);
  await user.settle();
  return Promise.all(jobs.map(async ({ id }) => (await user.job(id)).result.values[field]));
}

test("the latest result of a URL that is gone or redirects says so, in exports and in the API", async () => {
  const user = await selvage.newOrganization();
  const paths = ["/404", "/410", "/home", "/moved", "/denied", "/same"];
  const site = await serveSite(Object.fromEntries(paths.map((path, n) => [`/p${path}`, productPage(n)])));
  const workflow = await workflowOf(user, { urls: paths.map((path) => site.url(`/p${path}`)) });
  const first = await workflow.run();
  Object.assign(site.routes, {
    "/": productPage(8),
    "/p/404": undefined,
    "/p/410": answer(410),
    "/p/home": answer(302, { location: "/" }),
    "/p/moved": answer(301, { location: "/p/other" }),
    "/p/other": productPage(9),
    "/p/denied": answer(403),
  });
  const second = await workflow.run();
  const latest = async () => {
    const lines = await exported(user, { latestPerUrl: true });
    return paths.map((path) => lines.find(({ page_url }) => page_url.endsWith(path)));
  };
  const runs = (await workflow.now()).runs.nodes;
  const gone = { gone_at: expect.stringMatching(/^\d{4}-/), run_id: runs[1].id, warnings: [] };
  const lines = await latest();
  expect(lines).toMatchObject([
    { ...gone, job_id: first[0].id, price: ware(0).price },
    gone,
    gone,
    {
      job_id: second[3].id,
      run_id: runs[0].id,
      final_url: site.url("/p/other"),
      warnings: ["REDIRECTED", "SKU_CHANGED"],
      gone_at: null,
    },
    { gone_at: null },
    { gone_at: null, final_url: site.url("/p/same"), warnings: [] },
  ]);
  expect((await user.job(first[0].id)).result.goneAt).toBe(lines[0].gone_at);

  // The migration finds the same in the jobs that 0.1.0 stored.
  const backfill = readFileSync("migrations/0005-confidence-and-gone-urls.sql", "utf8").match(
    /^insert into gone_fetches[^;]+/m,
  )[0];
  await sql`delete from gone_fetches`.execute(selvage.platform.db);
  await sql.raw(backfill).execute(selvage.platform.db);
  expect(await latest()).toEqual(lines);

  site.routes["/p/410"] = productPage(1);
  await workflow.run();
  await user.mutate(sdk.DeleteJobsDocument, { filter: { status: "FAILED" } });
  expect((await latest()).slice(0, 2)).toMatchObject([{ gone_at: lines[0].gone_at }, { gone_at: null }]);
});

test("reextract fills a field that was added to the workflow, and a later schema does not take it away", async () => {
  const user = await selvage.newOrganization();
  const { id } = await workflowOf(user);
  const { jobs } = await user.submit({ workflowId: id, pages: [upload("shop.example", 1)], waitSeconds: 50 });
  const attributes = [{ name: "notice", type: "TEXT", css: [".notice::text"] }];
  await user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: { attributes } });
  const notice = "Free delivery over EUR 60.00";
  expect(await reextracted(user, jobs, "notice")).toEqual([notice]);

  const organizationId = atob((await user.request(sdk.ViewerDocument)).viewer.organization.id).split(":")[1];
  const scope = {
    ...SITE,
    organizationId,
    pageType: "PRODUCT",
    jobIds: null,
    schemaId: null,
    since: null,
    until: null,
  };
  await transact(selvage.platform.db, (tx) => startReextraction(tx, { ...scope, isRequested: false }));
  await user.settle();
  expect((await user.job(jobs[0].id)).result).toMatchObject({ revision: 2, values: { notice } });

  await user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: { pageType: "ARTICLE" } });
  expect(await reextracted(user, jobs, "notice")).toEqual([notice]);
});

test("minConfidence holds for a submission and a workflow, and again when their pages are extracted anew", async () => {
  const user = await selvage.newOrganization();
  const page = upload("shop.example", 1);
  const { result } = await user.extract(page);
  const priceIn = ({ evidence }) => evidence.find(({ field }) => field === "price");
  expect(priceIn(result)).toMatchObject({ status: "VALID", value: null });
  expect([priceIn(result).confidence > 0.5, result.pageTypeConfidence > 0.5]).toEqual([true, true]);
  expect(await exported(user)).toMatchObject([
    { "confidence.price": priceIn(result).confidence, page_type_confidence: result.pageTypeConfidence },
  ]);

  const strict = await user.extract({ ...page, minConfidence: 1 });
  expect([strict.price, priceIn(strict.result)]).toMatchObject([null, { status: "UNSURE", value: ware(1).price }]);
  const { id, minConfidence } = await workflowOf(user, { extractor: { minConfidence: 1 } });
  const { jobs } = await user.submit({ workflowId: id, pages: [page], waitSeconds: 50 });
  expect([minConfidence, jobs[0].result.values.price]).toEqual([1, null]);
  await user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: { minConfidence: 0.2 } });
  expect(await reextracted(user, [{ id: strict.jobId }, ...jobs], "price")).toEqual([null, ware(1).price]);

  const refused = [{ path: ["extractor", "minConfidence"] }];
  expect((await user.submit({ pages: [page], extractor: { minConfidence: 90 } })).errors).toMatchObject(refused);
  expect(
    (await user.mutate(sdk.UpdateWorkflowDocument, { id, extractor: { minConfidence: -1 } })).errors,
  ).toMatchObject(refused);
  await user.submit({ pages: [page], extractor: {}, idempotencyKey: "once" });
  expect(
    (await user.submit({ pages: [page], extractor: { minConfidence: 0.9 }, idempotencyKey: "once" })).errors,
  ).toMatchObject([{ path: ["idempotencyKey"] }]);
});

test("fields of an override that are saved at the same time all stay", async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 1)]);
  const save = (attribute) =>
    user.mutate(sdk.SetOverrideFieldDocument, { ...SITE, attribute: { type: "TEXT", css: ["h1"], ...attribute } });
  const names = async () =>
    (await user.request(sdk.DomainDocument, { name: SITE.domain })).domain.override?.attributes
      .map(({ name }) => name)
      .sort();
  await Promise.all(["a", "b", "c", "a"].map((name) => save({ name })));
  expect(await names()).toEqual(["a", "b", "c"]);

  expect((await save({ name: "d", css: ["h1["] })).errors).toMatchObject([{ path: ["attribute", "css", "0"] }]);
  expect((await save({ name: "a", type: "NUMBER", pathPrefix: "/x/" })).errors).toMatchObject([
    { path: ["attribute"] },
  ]);
  const remove = async (name) => (await user.mutate(sdk.DeleteOverrideFieldDocument, { ...SITE, name })).deleted;
  expect(await Promise.all(["a", "z", "c"].map(remove))).toEqual([true, false, true]);
  expect(await names()).toEqual(["b"]);
  await remove("b");
  expect(await names()).toBeUndefined();
});

test("an override made after a redesign keeps the old selectors for old pages only, until told not to", async () => {
  const user = await selvage.newOrganization();
  const page = (n, design) => ({
    url: `https://shop.example/p/${n}`,
    html: productPage(n).replace("</main>", `<p>Trade <b class="${design}">EUR ${n + 1}.25</b></p></main>`),
  });
  const field = (design) => ({ ...SITE, attribute: { name: "price", type: "NUMBER", css: [`b.${design}`] } });
  const preview = async (input) => (await user.mutate(sdk.PreviewOverrideFieldDocument, input)).preview;
  const jobs = await user.crawl([upload("shop.example", 0), page(1, "first"), page(2, "first"), page(3, "second")]);

  await user.mutate(sdk.SetOverrideFieldDocument, field("first"));
  await expect(preview(field("second"))).resolves.toEqual({ stored: 4, checked: 4, emptied: 3 });
  expect(await preview({ ...SITE, attribute: { ...field("second").attribute, pathPrefix: "/p/3" } })).toEqual({
    stored: 1,
    checked: 1,
    emptied: 0,
  });
  await user.mutate(sdk.SetOverrideFieldDocument, field("second"));
  await user.mutate(sdk.SetOverrideFieldDocument, {
    ...SITE,
    attribute: { name: "heading", type: "TEXT", css: ["h1"] },
  });
  jobs.push(...(await user.crawl([page(4, "first")])));
  expect(await reextracted(user, jobs, "price")).toEqual([ware(0).price, 2.25, 3.25, 4.25, null]);

  await user.mutate(sdk.SetOverrideFieldDocument, { ...field("first"), keepForOldPages: false });
  expect(await reextracted(user, jobs, "price")).toEqual([null, 2.25, 3.25, null, 5.25]);
  expect(await preview(field("first"))).toEqual({ stored: 3, checked: 3, emptied: 0 });
});

test("a URL with a tab or a line break, and an archive uploaded as a page, are refused", async () => {
  const user = await selvage.newOrganization();
  const { id, now } = await workflowOf(user, { urls: ["https://shop.example/item-112"] });
  const urls = ["\t", "\n", "\r"].map((space) => `https://shop.example/item-1${space}12`);
  const refusals = range(3).map(() => ({ message: expect.stringContaining("tab or a line break") }));
  const pages = urls.map((url) => ({ url }));
  expect((await user.submit({ pages: pages.map((page) => ({ ...page, html: "<p>" })) })).errors).toMatchObject(
    refusals,
  );
  expect((await user.mutate(sdk.AddWorkflowUrlsDocument, { id, pages })).errors).toMatchObject(refusals);
  expect((await user.mutate(sdk.RemoveWorkflowUrlsDocument, { id, urls })).errors).toMatchObject(refusals);
  expect((await now()).urlCount).toBe(1);

  const url = "https://shop.example/a";
  const archives = [mhtmlOf(url, productPage(1)), warcResponse(url, productPage(1))].flatMap((bytes) => [
    { url, html: bytes.toString() },
    { url, htmlBase64: bytes.toString("base64") },
  ]);
  expect((await user.submit({ pages: archives })).errors).toMatchObject(
    Array(4).fill({ message: expect.stringContaining("archive") }),
  );
});

test("a workflow that another follows into is not deleted", async () => {
  const user = await selvage.newOrganization();
  const target = await workflowOf(user);
  const list = await workflowOf(user, {
    name: "Careers",
    extractor: { pageType: "LINK_LIST" },
    follow: { workflowId: target.id },
  });
  const remove = ({ id }) => user.mutate(sdk.DeleteWorkflowDocument, { id });
  expect(await remove(target)).toMatchObject({
    deleted: false,
    errors: [{ message: expect.stringContaining('"Careers"') }],
  });
  await user.mutate(sdk.UpdateWorkflowDocument, { id: list.id, follow: { maxPages: 2 } });
  expect([(await remove(target)).deleted, (await remove(list)).deleted]).toEqual([true, true]);
});
