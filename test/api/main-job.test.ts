import { expect, test } from "vitest";
import { EXAMPLE_OPERATION } from "../../src/app/server/example.ts";
import {
  DomainDocument,
  JobHtmlDocument,
  PageTypesDocument,
  SchemaDocument,
  SchemasDocument,
} from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const { operator } = selvage;

test("a URL goes in and a typed, scored product comes out; its schema then reads a page with no markup", async () => {
  const site = await serveSite({
    "/p/0": productPage(0),
    "/p/1": productPage(1),
    "/p/2": productPage(2, { markup: false }),
  });
  const [job] = await operator.crawl([{ url: site.url("/p/0"), reference: "kettle" }, site.url("/p/1")]);

  expect(job).toMatchObject({ status: "COMPLETED", reference: "kettle", httpStatus: 200, retryAfterSeconds: null });
  expect(job.result.values).toMatchObject(ware(0));
  expect(job.result.data).toMatchObject({
    __typename: "Product",
    price: "19.95",
    availability: "IN_STOCK",
    images: [],
  });
  expect(job.result.qualityScore).toEqual({ completeness: 60, validation: 100, composite: 80 });
  expect(job.result.evidence).toContainEqual(
    expect.objectContaining({ field: "price", source: "JSON_LD", raw: "19.95" }),
  );

  await operator.settle();
  const { schema } = await operator.request(SchemaDocument, { domain: site.url("/any/page") });
  expect(schema).toMatchObject({ scope: "SHARED", discoveredBy: "REVERSE_ENGINEERED", domain: { name: "127.0.0.1" } });

  const [sibling] = await operator.crawl([site.url("/p/2")]);
  expect(sibling.result.values).toMatchObject(ware(2));
  expect(sibling.result.evidence).toContainEqual(expect.objectContaining({ field: "price", source: "SCHEMA" }));
  expect(sibling.result.schemas).toEqual([{ id: schema.id, scope: "SHARED", version: schema.version }]);
});

test("uploads that arrive together cause one discovery, of a private schema", async () => {
  const batches = await Promise.all(
    range(4).map((batch) => operator.crawl(range(10, batch * 10).map((n) => upload("www.many.example", n)))),
  );
  await operator.settle();
  const { schemas } = await operator.request(SchemasDocument, { domain: "MANY.example" });
  expect(schemas.nodes).toMatchObject([{ scope: "PRIVATE", version: 1 }]);
  expect(batches.flat().map((job) => job.result.schemas[0].id)).toEqual(Array(40).fill(schemas.nodes[0].id));

  const { domain } = await operator.request(DomainDocument, { name: "many.example" });
  expect(domain.attributes).toEqual(schemas.nodes[0].attributes);
});

test("a job with no extractor returns the page only, decoded by its charset", async () => {
  const latin = answer(
    200,
    { "content-type": "text/html; charset=iso-8859-1" },
    Buffer.from("<p>Crème brûlée</p>", "latin1"),
  );
  const site = await serveSite({ "/menu": latin });
  const text = '<meta charset="windows-1252"><p>Żółć</p>';
  const jobs = await operator.crawl([site.url("/menu"), { url: "https://raw.example/", html: text }], null);

  expect(jobs).toMatchObject(Array(2).fill({ status: "COMPLETED", pageType: null, result: null }));
  const pages = await Promise.all(jobs.map(({ id }) => operator.request(JobHtmlDocument, { id })));
  expect(pages.map(({ job }) => job.html)).toEqual(["<p>Crème brûlée</p>", text]);
});

test("pages are stored compressed", async () => {
  const html = productPage(0).repeat(50);
  await operator.crawl([{ url: "https://large.example/", html }], null);
  const [page] = await selvage.platform.db
    .selectFrom("pages")
    .select("brotli")
    .where("size", "=", Buffer.byteLength(html))
    .execute();
  expect(page.brotli.length).toBeLessThan(html.length / 10);
});

test("a result warns when its URL's SKU or currency has changed, also across a gap", async () => {
  const crawl = async (options) => (await operator.crawl([upload("swap.example", 1, options)]))[0].result.warnings;
  expect(await crawl()).toEqual([]);
  expect(await crawl({ price: 5 })).toEqual([]);
  await operator.crawl([{ url: "https://swap.example/p/1", html: "<h1>Back soon</h1>" }]);
  expect(await crawl({ sku: "ZZ-9", currency: "USD" })).toEqual([
    { code: "SKU_CHANGED", message: "The SKU at this URL was KT-1047 and is now ZZ-9." },
    { code: "CURRENCY_CHANGED", message: "The currency at this URL was EUR and is now USD." },
  ]);
});

test("a job warns when a limit cuts its list short", async () => {
  const itemListElement = range(30).map((at) => ({ "@type": "Product", name: `Kettle ${at}`, color: range(4000) }));
  const list = { "@context": "https://schema.org", "@type": "ItemList", itemListElement };
  const html = `<script type="application/ld+json">${JSON.stringify(list)}</script><h1>Kettles</h1>`;
  const [job] = await operator.crawl([{ url: "https://long.example/kettles", html }], "PRODUCT_LIST");
  expect(job.result.values.title.length).toBeLessThan(30);
  expect(job.warnings).toEqual([{ code: "VALUES_LEFT_OUT", message: expect.stringContaining("100000 values") }]);
});

test("a page that is plainly of another type is extracted with a warning, and teaches nothing", async () => {
  const story = {
    "@context": "https://schema.org",
    "@type": "NewsArticle",
    headline: "Rain due",
    datePublished: "2024-05-01",
  };
  const html = `<script type="application/ld+json">${JSON.stringify(story)}</script><h1>Rain due</h1><p>Take a coat.</p>`;
  const [job] = await operator.crawl([{ url: "https://news.example/rain", html }]);
  expect(job.result.warnings).toMatchObject([{ code: "OTHER_PAGE_TYPE" }]);
  expect((await operator.request(SchemaDocument, { domain: "news.example" })).schema).toBeNull();
});

test("structuredData gives the page's items, and filters them by type", async () => {
  const [{ id }] = await operator.crawl([upload("items.example", 3)]);
  const query = `query($id: ID!) { job(id: $id) { result { all: structuredData offers: structuredData(type: "Offer") } } }`;
  expect((await operator.request(query, { id })).job.result).toMatchObject({
    all: [{ "@type": "Product", sku: ware(3).sku }],
    offers: [{ "@type": "Offer", priceCurrency: "EUR" }],
  });
});

test("pageTypes lists each type's fields", async () => {
  const { pageTypes } = await operator.request(PageTypesDocument);
  const scored = pageTypes.find(({ pageType }) => pageType === "PRODUCT").fields.filter((field) => field.scored);
  expect(scored.map(({ name }) => name).join(" ")).toBe(
    "title price currency brand rating review_count availability description images sku",
  );
});

test("GraphiQL is served, and its example runs", async () => {
  const page = await (await fetch(selvage.url, { headers: { accept: "text/html" } })).text();
  expect(page).toContain("mutation ExtractProduct");
  const { submitJobs } = await operator.request(EXAMPLE_OPERATION);
  expect(submitJobs.jobs[0].result.data).toMatchObject({ title: "Copper kettle", price: "49.95", currency: "EUR" });
});
