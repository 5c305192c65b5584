import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { HOUSE, houseUpload, houseValues } from "../kit/homes.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const domain = "127.0.0.1";
const card = (n) => `<li class="product"><a href="/p/${n}"><img src="/${n}.jpg"><h2>${ware(n).title}</h2></a>
  <p class="price">£${n}9.00</p></li>`;
const ROUTES = {
  "/p/1": productPage(1),
  "/p/2": productPage(2),
  "/p/3": productPage(3),
  "/category/all": `<h1>All wares</h1><label>Sort by</label><ul>${[1, 2, 3].map(card).join("")}</ul>`,
  "/soup": readFileSync("test/fixtures/recipe/json-ld/page.html", "utf8").replace(
    /https:\/\/[\w.]+\.example\/[^"]*/g,
    "/soup",
  ),
  "/notes": answer(200, { "content-type": "text/markdown" }, "# Notes"),
};

test("each page is read as its own type, which its schema, health, override and export follow", async () => {
  const [user, site] = [await selvage.newOrganization(), await serveSite(ROUTES)];
  const attributes = [{ name: "heading", type: "TEXT", xpaths: ["//h1"] }];
  expect((await user.mutate(sdk.SetOverrideDocument, { domain, pageType: "RECIPE", attributes })).errors).toEqual([]);
  const jobs = await user.crawl(["/p/1", "/category/all", "/soup", "/notes", "/gone"].map(site.url), "AUTO");
  const types = ["PRODUCT", "PRODUCT_LIST", "RECIPE", "DOCUMENT"];
  expect(jobs.map(({ result }) => result?.pageType)).toEqual([...types, undefined]);
  expect(jobs.map(({ pageType }) => pageType)).toEqual([...types, "AUTO"]);
  expect(jobs.map(({ result }) => Boolean(result?.values.heading))).toEqual([false, false, true, false, false]);
  expect(jobs[0].result.values).toMatchObject(ware(1));
  expect(jobs[0].result.pageTypeConfidence).toBeGreaterThan(0.9);

  await user.settle();
  const seen = await user.request(`{ domain(name: "${domain}") { pageTypes schema(pageType: PRODUCT) { pageType } } }`);
  expect(seen.domain).toEqual({ pageTypes: types.toSorted(), schema: { pageType: "PRODUCT" } });
  expect((await (await user.export({ pageType: "RECIPE" })).text()).trim().split("\n")).toHaveLength(1);
  expect(await user.extract({ url: site.url("/p/2"), pageType: "AUTO" })).toMatchObject({ __typename: "Product" });

  await user.crawl([site.url("/p/3")]);
  expect((await user.request(sdk.JobsDocument, { filter: { pageType: "AUTO" } })).jobs.nodes).toHaveLength(6);
  await user.mutate(sdk.SetOverrideDocument, { domain, pageType: "PRODUCT_LIST", attributes });
  const { reextraction } = await user.mutate(sdk.ReextractDocument, { domain, pageType: "AUTO" });
  expect(reextraction.total).toBe(5);
  await expect
    .poll(async () => (await user.job(jobs[1].id)).result.values.heading, { timeout: 30_000 })
    .toBe("All wares");
});

test("a workflow follows the pages that turn out to be lists", async () => {
  const [user, site] = [await selvage.newOrganization(), await serveSite(ROUTES)];
  const extractor = { pageType: "AUTO" };
  const rows = await workflowOf(user, { extractor });
  const urls = ["/category/all", "/soup"].map(site.url);
  const lists = await workflowOf(user, { extractor, urls, follow: { workflowId: rows.id } });
  expect(lists.pageType).toBe("AUTO");
  const types = (await lists.run()).map(({ result }) => result.pageType);
  expect(types.toSorted()).toEqual(["PRODUCT", "PRODUCT", "PRODUCT", "PRODUCT_LIST", "RECIPE"]);
});

test("AUTO is refused where one type is meant", async () => {
  const user = await selvage.newOrganization();
  const attribute = { name: "heading", type: "TEXT", xpaths: ["//h1"] };
  for (const [document, input] of [
    [sdk.SetOverrideDocument, { attributes: [attribute] }],
    [sdk.DeleteOverrideDocument, {}],
    [sdk.SetOverrideFieldDocument, { attribute }],
    [sdk.PreviewOverrideFieldDocument, { attribute }],
    [sdk.TestXPathDocument, { attributes: [attribute] }],
    [sdk.DiscoverSchemaDocument, {}],
    [sdk.RemoveTaughtFieldsDocument, { fields: ["heading"] }],
  ]) {
    const { errors } = await user.mutate(document, { domain, pageType: "AUTO", ...input });
    expect(errors).toMatchObject([{ code: "INVALID_INPUT", path: ["pageType"] }]);
  }
  const extractor = { pageType: "AUTO", attributes: [attribute] };
  const { errors } = await user.mutate(sdk.CreateWorkflowDocument, { name: "Mixed", extractor });
  expect(errors).toMatchObject([{ code: "INVALID_INPUT", path: ["extractor", "attributes"] }]);
  for (const field of [
    `schema(domain: "${domain}", pageType: AUTO) { id }`,
    "results(filter: { pageType: AUTO }) { nodes { id } }",
  ])
    await expect(user.request(`{ ${field} }`)).rejects.toThrow("Name a page type");
});

test("a type of the organization's own is chosen for the pages that have its layout and its fields", async () => {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  await user.crawl(
    [1, 2, 3].map((n) => houseUpload(n)),
    "CUSTOM_HOUSE",
  );
  await user.settle();
  const about = houseUpload(4).html.replace(/<dl>.*<\/dl>/s, "");
  const jobs = await user.crawl([houseUpload(4), { url: "https://homes.example/about", html: about }], "AUTO");
  expect(jobs.map(({ result }) => result.pageType === "CUSTOM_HOUSE")).toEqual([true, false]);
  expect(jobs[0].result.values.price).toBe(houseValues(4).price);
});
