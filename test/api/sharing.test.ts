import { sql } from "kysely";
import { beforeEach, expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const { db } = selvage.platform;

// Loopback has only two names, so each test starts with nothing learnt.
beforeEach(() => sql`truncate sites, jobs, domains, overrides, reextractions cascade`.execute(db));

const pages = Object.fromEntries(range(8).map((n) => [`/p/${n}`, productPage(n, { markup: n < 6 })]));

/** Pages whose markup says that the delivery notice is the price. */
const falsePage = (n) =>
  productPage(n)
    .replace(/"price":[\d.]+/, `"price":${n + 1}`)
    .replace(/<strong.*<\/strong>/, "")
    .replace("Free delivery over EUR 60.00", `EUR ${n + 1}.00`);

async function cast() {
  return {
    site: await serveSite({ ...pages }),
    vandal: await selvage.newOrganization(),
    victim: await selvage.newOrganization(),
  };
}

async function expectUnharmed(victim, site) {
  const jobs = await victim.crawl(range(8).map((n) => site.url(`/p/${n}`)));
  await victim.settle();
  for (const [n, { id }] of jobs.entries()) {
    const { revisions } = (await victim.request(sdk.JobRevisionsDocument, { id })).job;
    for (const { values } of revisions) expect(values).toMatchObject(ware(n));
    expect(revisions.at(-1).customFields).toEqual([]);
  }
}

const sharedSchema = async (user, domain = "127.0.0.1") =>
  (await user.request(sdk.SchemasDocument, { domain })).schemas.nodes.find(({ scope }) => scope === "SHARED");

test("after one organization's fetch, another's first jobs use the schema with no discovery", async () => {
  const { site, vandal: first, victim: second } = await cast();
  await first.crawl(range(6).map((n) => site.url(`/p/${n}`)));
  await first.settle();
  const runs = () => db.selectFrom("schemaRuns").select("id").orderBy("id").execute();
  const [before, { id }] = [await runs(), await sharedSchema(second)];

  const jobs = await second.crawl([site.url("/p/6"), { url: site.url("/p/7"), html: pages["/p/7"] }]);
  await second.settle();
  expect(jobs.map(({ result }) => result)).toMatchObject([6, 7].map((n) => ({ values: ware(n), schemas: [{ id }] })));
  expect(await runs()).toEqual(before);
});

test("uploads of false pages teach their own organization only", async () => {
  const { site, vandal, victim } = await cast();
  await vandal.crawl(range(6).map((n) => ({ url: site.url(`/p/${n}`), html: falsePage(n) })));
  await vandal.settle();
  expect(await victim.request(sdk.DomainDocument, { name: "127.0.0.1" })).toEqual({ domain: null });
  await expectUnharmed(victim, site);
});

test("a redirect to another host teaches that host's schema, not the first one's", async () => {
  const { site, vandal, victim } = await cast();
  const own = await serveSite(Object.fromEntries(range(6).map((n) => [`/${n}`, falsePage(n)])), "localhost");
  for (const n of range(6)) site.routes[`/out/${n}`] = answer(302, { location: own.url(`/${n}`) });
  await vandal.crawl(range(6).map((n) => site.url(`/out/${n}`)));
  await vandal.settle();
  expect([await sharedSchema(victim), (await sharedSchema(victim, "localhost")).scope]).toEqual([undefined, "SHARED"]);
  await expectUnharmed(victim, site);
});

test("pages of another type, submitted as products, do not shape the schema that reads products", async () => {
  const { site, vandal, victim } = await cast();
  const notice = (n) =>
    productPage(n, { markup: false }).replace(
      /<main>.*<\/main>/s,
      `<main><h1 class="stock">Opening hours ${n}</h1><dl><dt>Monday</dt><dd>Closed</dd></dl></main>`,
    );
  for (const n of range(6)) site.routes[`/about/${n}`] = notice(n);
  await vandal.crawl(range(6).map((n) => site.url(`/about/${n}`)));
  await vandal.crawl(
    range(6).map((n) => site.url(`/p/${n}`)),
    "ARTICLE",
  );
  await vandal.settle();
  await expectUnharmed(victim, site);
});

test("teaching and overriding on fetched pages stay private", async () => {
  const { site, vandal, victim } = await cast();
  const jobs = await vandal.crawl(range(2).map((n) => site.url(`/p/${n}`)));
  const examples = jobs.map(({ id }, n) => ({
    jobId: id,
    values: { price: ware(n).price + 15, secret: "Kitchen Table" },
  }));
  expect((await vandal.request(sdk.TeachSchemaDocument, { input: { examples } })).teachSchema.errors).toEqual([]);
  await vandal.request(sdk.SetOverrideDocument, {
    input: { domain: "127.0.0.1", attributes: [{ name: "title", type: "TEXT", xpaths: ["//h2"] }] },
  });
  await vandal.crawl(range(6).map((n) => site.url(`/p/${n}`)));
  await vandal.settle();

  await expectUnharmed(victim, site);
  const { versions, runs } = (await victim.request(sdk.DomainHistoryDocument, { name: "127.0.0.1" })).domain;
  expect(new Set([...versions.nodes, ...runs.nodes].map(({ scope }) => scope))).toEqual(new Set(["SHARED"]));
});

test("a shared schema, its runs and its events hold no URL, value, job or organization", async () => {
  const { site, vandal: user, victim: stranger } = await cast();
  const jobs = [];
  for (const n of range(4)) jobs.push(...(await user.crawl([{ url: site.url(`/p/${n}`), reference: "client-77" }])));
  await user.settle();
  const { organization } = (await user.request(sdk.ViewerDocument)).viewer;

  const history = await stranger.request(sdk.DomainHistoryDocument, { name: "127.0.0.1" });
  const events = await sql`select body from events where body->>'kind' = 'SCHEMA_PUBLISHED'`.execute(db);
  const shown = JSON.stringify([history, events.rows]).toLowerCase();
  expect(history.domain.runs.nodes.length).toBeGreaterThan(1);
  const values = range(4).flatMap((n) => [ware(n).title, ware(n).sku, ware(n).brand]);
  const ids = [organization.id, ...jobs.map(({ id }) => id)].flatMap((id) => [id, atob(id).split(":")[1]]);
  for (const secret of [...values, ...ids, "/p/", "client-77", organization.name])
    expect(shown).not.toContain(secret.toLowerCase());
  expect(await stranger.request("{ domains { nodes { name } } backlog { schemaRuns } }")).toEqual({
    domains: { nodes: [] },
    backlog: { schemaRuns: 0 },
  });
});
