import { expect, test } from "vitest";
import { TestXPathDocument } from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range, redesignedPage, upload } from "../kit/shop.ts";

const selvage = await runSelvage();
const { operator } = selvage;
const page = (price) =>
  `<h1>Jug</h1><div id="buy"><span data-testid="price">$${price}</span></div><ul><li><b>Red</b><li><b>Blue</b><li></ul>`;
const [older, latest] = await operator.crawl(
  [18.5, 19.99].map((price) => ({ url: `https://shop.example/${price}`, html: page(price) })),
);
await operator.crawl([{ url: "https://shop.example/about", html: "<p>About us</p>" }], null);
await operator.settle();

const PRICE = { name: "price", type: "NUMBER", xpaths: ['//span[@data-testid="price"]/text()'] };
const run = async (attributes, more = {}, user = operator) =>
  (await user.request(TestXPathDocument, { input: { domain: "WWW.shop.example", attributes, ...more } })).testXPath;

test("attributes run on the latest page of the type, or on a job's, are scored alone, and write nothing", async () => {
  const queries = await selvage.queriesDuring(async () => {
    const tested = await run([PRICE]);
    expect(tested).toMatchObject({
      job: { id: latest.id },
      errors: [],
      evidence: [{ field: "price", source: "OVERRIDE", raw: "$19.99" }],
    });
    expect([tested.values, tested.qualityScore]).toEqual([
      { price: 19.99 },
      { completeness: 100, validation: 100, composite: 100 },
    ]);
  });
  expect(queries.filter((sql) => /^\s*(insert|update|delete)/.test(sql) && !sql.includes("last_used_at"))).toEqual([]);
  expect((await run([PRICE], { jobId: older.id })).values).toEqual({ price: 18.5 });
  expect((await run([PRICE], { pageType: "EVENT" })).job.url).toBe("https://shop.example/about");
});

test("an empty answer is explained by the step that lost the nodes", async () => {
  const { values, qualityScore, traces } = await run([
    { name: "title", type: "TEXT", xpaths: ["//div[@id='buy']/h1/text()"], css: ["h2"] },
    { name: "colour", type: "TEXT", within: "//li", xpaths: ["b"] },
    { name: "size", type: "TEXT", within: "//ol/li", xpaths: ["b"] },
  ]);
  expect(values).toMatchObject({ title: null, colour: ["Red", "Blue", null] });
  expect(qualityScore.completeness).toBeCloseTo(33.3, 0);
  expect(traces).toMatchObject([
    { field: "title", matches: 0, lostAt: "/h1", steps: [{ count: 1 }, { count: 0 }, { count: 0 }] },
    { field: "title", matches: 0, selector: { language: "CSS" } },
    { field: "colour", rows: 3, matches: 2, lostAt: null },
    { field: "size", rows: 0, lostAt: "//ol" },
  ]);
});

test("what is wrong is an error with its path", async () => {
  const errorsOf = async (...given) => (await run(...given)).errors;
  expect(
    await errorsOf([PRICE, { name: "b", type: "TEXT", xpaths: ["//b", "//b[@x"], css: ["b::txt"] }]),
  ).toMatchObject([
    {
      code: "INVALID_SELECTOR",
      path: ["attributes", "1", "xpaths", "1"],
      message: expect.stringContaining("position 6"),
    },
    { code: "INVALID_SELECTOR", path: ["attributes", "1", "css", "0"] },
  ]);
  expect(await errorsOf([PRICE], { domain: "unseen.example" })).toMatchObject([
    { code: "NOT_FOUND", path: ["domain"] },
  ]);
  expect(await errorsOf([PRICE], { jobId: latest.id }, await selvage.newOrganization())).toMatchObject([
    { code: "NOT_FOUND", path: ["jobId"] },
  ]);
  await operator.crawl([{ url: "https://large.example/", html: `<p>${"word ".repeat(1_100_000)}` }], null);
  expect(await errorsOf([PRICE], { domain: "large.example" })).toEqual([]);
});

test("expensive XPaths end with an error, and hold up neither jobs nor another organization's tests", async () => {
  const [heavy, light] = [await selvage.newOrganization(), await selvage.newOrganization()];
  await heavy.crawl([{ url: "https://shop.example/", html: "<p><b>x</b></p>".repeat(2000) }], null);
  await light.crawl([{ url: "https://shop.example/", html: page(5) }], null);
  const runaway = {
    name: "x",
    type: "TEXT",
    xpaths: Array(2).fill("//*[count(following::*[count(following::*[count(preceding::*)>1])>1])>1]"),
  };

  await Promise.all([run([PRICE], {}, heavy), run([PRICE], {}, light)]);
  const finished = [];
  const slow = range(6).map(() => run([runaway], {}, heavy).then((outcome) => finished.push(outcome)));
  expect((await run([PRICE], {}, light)).values).toEqual({ price: 5 });
  expect(await light.crawl([upload("quick.example", 1)], null)).toMatchObject([{ status: "COMPLETED" }]);
  expect(finished.length).toBeLessThan(6);
  await Promise.all(slow);
  expect(finished[0].errors[0]).toMatchObject({
    code: "INVALID_SELECTOR",
    message: expect.stringContaining("work budget"),
  });
});

test("the pages to test on include one of a layout that the latest results lack", async () => {
  const user = await selvage.newOrganization();
  const old = await user.crawl(range(6).map((n) => ({ url: `https://big.example/old/${n}`, html: redesignedPage(n) })));
  await user.settle();
  await user.crawl(range(6).map((n) => upload("big.example", n)));
  await user.settle();
  const newer = await user.crawl(range(200, 6).map((n) => upload("big.example", n)));
  await user.settle();
  const { domain } = await user.request('{ domain(name: "big.example") { layoutSamples(pageType: PRODUCT) { id } } }');
  expect(domain.layoutSamples[0].id).toBe(newer.at(-1).id);
  expect(domain.layoutSamples).toContainEqual({ id: old.at(-1).id });
});
