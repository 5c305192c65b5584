import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";

const selvage = await runSelvage();

const WAS = { name: "price", type: "NUMBER", xpaths: ["//del"] };
const NOTICE = { name: "notice", type: "TEXT", css: [".notice::text"] };

async function shopper(domain = "shop.example") {
  const user = await selvage.newOrganization();
  return {
    ...user,
    set: async (attributes, more) =>
      (await user.request(sdk.SetOverrideDocument, { input: { domain, attributes, ...more } })).setOverride,
    resultOf: async (page = upload(domain, 1)) => (await user.crawl([page]))[0].result,
  };
}

test("a known name replaces, a new name adds, for one organization, until the override is deleted", async () => {
  const [user, other] = [await shopper(), await shopper()];
  await user.set([WAS, NOTICE]);
  const { values, evidence, customFields, qualityScore } = await user.resultOf();
  expect(values).toMatchObject({ title: ware(1).title, price: 37.95, notice: "Free delivery over EUR 60.00" });
  expect(evidence).toContainEqual(
    expect.objectContaining({
      field: "price",
      source: "OVERRIDE",
      conflicts: expect.arrayContaining([{ source: "JSON_LD", value: 22.95 }]),
    }),
  );
  expect(customFields).toEqual([{ name: "notice", type: "TEXT", value: values.notice }]);
  expect(qualityScore.completeness).toBeCloseTo((100 * 7) / 11, 0);
  expect((await other.resultOf()).values.price).toBe(22.95);

  const { domain } = await user.request(sdk.DomainDocument, { name: "shop.example" });
  expect(domain.attributes.filter(({ name }) => name === "price")).toMatchObject([{ origin: "OVERRIDE" }]);

  const remove = async () =>
    (await user.request(sdk.DeleteOverrideDocument, { input: { domain: "shop.example" } })).deleteOverride.deleted;
  expect([await remove(), await remove()]).toEqual([true, false]);
  expect(await user.resultOf()).toMatchObject({ values: { price: 22.95 }, customFields: [] });
});

test("a domain is the same however it is typed, and a replaced override keeps its id", async () => {
  const user = await shopper("xn--bcher-kva.example");
  const saved = [];
  for (const domain of ["WWW.Bücher.example", "https://bücher.example./p?x", " xn--bcher-kva.example:8080 "])
    saved.push((await user.set([WAS], { domain })).override);
  expect(saved).toEqual(Array(3).fill(saved[0]));
  expect((await user.resultOf(upload("www.bücher.example", 1))).values.price).toBe(37.95);
});

test("rules, path prefixes and pinned sources hold in jobs", async () => {
  const user = await shopper();
  await user.set([
    { ...WAS, pathPrefix: "/outlet/" },
    { name: "price", type: "NUMBER", rules: { max: 25 } },
    { name: "sku", type: "TEXT", source: "MICRODATA" },
  ]);
  expect((await user.resultOf()).values).toMatchObject({ price: 22.95, sku: null });
  expect((await user.resultOf(upload("shop.example", 5))).evidence).toContainEqual(
    expect.objectContaining({ field: "price", status: "INVALID" }),
  );
  expect((await user.resultOf({ url: "https://shop.example/outlet/1", html: productPage(1) })).values.price).toBe(
    37.95,
  );
});

test("custom fields are typed, whatever their names", async () => {
  const user = await shopper();
  await user.set([
    { ...NOTICE, name: "__proto__" },
    { name: "constructor", type: "NUMBER", xpaths: ["//del"] },
    { name: "facts", type: "TEXT", within: "//dl/dd", xpaths: ["."] },
  ]);
  const { id, values } = await user.resultOf();
  expect(Object.entries(values)).toContainEqual(["__proto__", "Free delivery over EUR 60.00"]);
  const query =
    'query($id: ID!) { node(id: $id) { ... on Result { value(field: "toString") customFields { text number texts } } } }';
  expect((await user.request(query, { id })).node).toEqual({
    value: null,
    customFields: [
      { text: "Free delivery over EUR 60.00", number: null, texts: null },
      { text: null, number: 37.95, texts: null },
      { text: null, number: null, texts: ["Millrace", "KT-1047"] },
    ],
  });
});

test("a set is validated whole, and a bad one changes nothing", async () => {
  const user = await shopper();
  await user.set([NOTICE]);
  const { override, errors } = await user.set([
    WAS,
    WAS,
    { ...WAS, name: "title" },
    { ...NOTICE, name: "two words" },
    { name: "empty", type: "TEXT" },
    { ...NOTICE, within: "//li[" },
    { ...NOTICE, name: "twice", rules: { pattern: "(a)\\1" } },
    { ...NOTICE, name: "bounded", rules: { min: 1 }, pathPrefix: "sale" },
  ]);
  expect(override).toBeNull();
  expect(errors.map(({ path }) => path.slice(1).join("."))).toEqual([
    "1.name",
    "2.type",
    "3.name",
    "4",
    "5.within",
    "6.rules",
    "7.pathPrefix",
    "7.rules",
  ]);
  expect((await user.set(range(101).map((n) => ({ ...NOTICE, name: `n${n}` })))).errors).toMatchObject([
    { code: "TOO_LARGE" },
  ]);
  expect((await user.set([WAS], { domain: "no such" })).errors).toMatchObject([{ path: ["domain"] }]);
  expect((await user.resultOf()).values).toMatchObject({ price: 22.95, notice: expect.any(String) });
});

test("a re-extraction revises the stored pages of its time range, with progress and no fetch", async () => {
  const user = await shopper("127.0.0.1");
  const site = await serveSite(Object.fromEntries(range(12).map((n) => [`/p/${n}`, productPage(n)])));
  const [early] = await user.crawl([site.url("/p/0")]);
  const jobs = await user.crawl(range(11, 1).map((n) => site.url(`/p/${n}`)));
  await user.settle();
  await user.set([WAS]);
  const requests = site.requests.length;

  const again = async (range) => {
    const { reextraction } = (await user.request(sdk.ReextractDocument, { input: { domain: "127.0.0.1", ...range } }))
      .reextract;
    await user.settle();
    return (await user.request(sdk.ReextractionsDocument)).reextractions.nodes.find(({ id }) => id === reextraction.id);
  };
  const since = new Date(Date.parse(early.result.fetchedAt) + 1).toISOString();
  expect(await again({ since })).toMatchObject({ total: 11, done: 11, revised: 11, finishedAt: expect.any(String) });
  expect(await again({ since })).toMatchObject({ done: 11, revised: 0 });
  expect((await user.job(early.id)).result.values.price).toBe(ware(0).price);
  expect((await user.job(jobs[0].id)).result).toMatchObject({
    revision: 2,
    values: { price: 37.95 },
    fetchedAt: jobs[0].result.fetchedAt,
  });
  expect(site.requests).toHaveLength(requests);
  expect((await user.request(sdk.ResultsDocument, { filter: { url: site.url("/p/1") } })).results.nodes).toMatchObject([
    { revision: 2 },
  ]);
});

test("a new schema does not apply an override to results from before it", async () => {
  const user = await shopper();
  const [job] = await user.crawl([upload("shop.example", 1)]);
  await user.set([WAS]);
  await user.request(sdk.TeachSchemaDocument, {
    input: { examples: [{ jobId: job.id, values: { maker: "Millrace" } }] },
  });
  await user.settle();
  expect((await user.job(job.id)).result.values).toMatchObject({ maker: "Millrace", price: 22.95 });
});

test("a preview finds the pages under a prefix in any script", async () => {
  const user = await shopper("kitchen.example");
  await user.crawl([{ url: "https://kitchen.example/küche/1", html: productPage(1) }]);
  const attribute = { name: "price", type: "NUMBER", css: ["blink"], pathPrefix: "/küche/" };
  const input = { domain: "kitchen.example", pageType: "PRODUCT", attribute };
  const { previewOverrideField } = await user.request(sdk.PreviewOverrideFieldDocument, { input });
  expect(previewOverrideField.preview).toMatchObject({ stored: 1, checked: 1 });
});
