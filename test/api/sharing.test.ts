import { sql } from "kysely";
import { beforeEach, expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { categoryPage, DESIGNS, portalPage, shelfOf } from "../kit/designs.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage, take } from "../kit/selvage.ts";
import { productPage, range, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const { db } = selvage.platform;

// Loopback has only two names, so each test starts with nothing learnt. `truncate` could deadlock with the worker's sweep.
const LEARNT = "sites schemas schema_runs model_calls learning_progress health domains overrides";
const READ = "jobs results reextractions";
const deletions = `${LEARNT} ${READ}`.split(" ").map((table) => `no_${table} as (delete from ${table})`);
beforeEach(() => sql.raw(`with ${deletions} select`).execute(db));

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

/** Serves these pages of a design, fetches them, and returns their jobs once the work has settled. */
async function fetchAll(user, site, design, numbers, query = "") {
  for (const n of numbers) site.routes[`/p/${n}${query}`] = design(n);
  const jobs = await user.crawl(numbers.map((n) => site.url(`/p/${n}${query}`)));
  await user.settle();
  return Promise.all(jobs.map(({ id }) => user.job(id)));
}

const historyOf = async (user) => (await user.request(sdk.DomainHistoryDocument, { name: "127.0.0.1" })).domain;

test("a shared selector shows an organization only the words that its own pages have had", async () => {
  const { site, vandal: acme, victim: bolt } = await cast();
  await fetchAll(acme, site, (n) => portalPage(n, "Acme Holdings"), range(5), "?token=a");
  expect(JSON.stringify(await sharedSchema(acme))).toContain("Acme Holdings price");

  const everything = `{ domain(name: "127.0.0.1") { attributes(pageType: PRODUCT) { selectors { expression } }
    schema(pageType: PRODUCT) { layouts { attributes { selectors { expression } } } } health(pageType: PRODUCT) { reasons { message } } } }`;
  const seenBy = async (user, jobs = []) =>
    JSON.stringify([
      ...[jobs, await historyOf(user), await sharedSchema(user), await user.request(everything)],
      await Promise.all(jobs.map(({ id }) => user.request(sdk.JobLayoutsDocument, { id }))),
    ]);
  expect(await seenBy(bolt)).not.toMatch(/Acme|Item number/);

  const jobs = await fetchAll(bolt, site, (n) => portalPage(n, "Bolt Ltd"), range(6), "?token=b");
  expect(jobs.map(({ result }) => result.values.price)).toEqual(range(6).map((n) => ware(n).price));
  const seen = await seenBy(bolt, jobs);
  expect(seen).toContain("Item number");
  expect(seen).not.toContain("Acme");
  expect(await seenBy(acme)).not.toContain("Bolt");
});

const listing = (n, facts, marked) => {
  const { title, price } = ware(n);
  const product = { "@type": "Product", name: title, ...marked, offers: { price, priceCurrency: "EUR" } };
  return `<title>${title}</title>${marked ? `<script type="application/ld+json">${JSON.stringify(product)}</script>` : ""}
    <header><a href="/">Market</a></header><main><h1>${title}</h1><p class="price">EUR ${price.toFixed(2)}</p>${facts}
    <p class="stock">In stock</p><button>Add to basket</button></main>`;
};
const soldBy = (seller) => `<p>Sold by <a class="store" href="/s">${seller}</a></p>`;
const table = (...rows) =>
  `<table>${rows.map(([name, value]) => `<tr><th>${name}</th><td>${value}</td></tr>`).join("")}</table>`;

test.each([
  [
    "brand",
    (n) => listing(n, soldBy(ware(n).brand), { brand: ware(n).brand }),
    (n) => listing(n, soldBy(`Bargain Barn ${n}`) + table(["Brand", ware(n).brand])),
  ],
  [
    "sku",
    (n) => listing(n, table(["Model", ware(n).sku]), { sku: ware(n).sku }),
    (n) => listing(n, table(["Model", `MX${300 + n}B`], ["SKU", ware(n).sku])),
  ],
])(
  "a %s selector that is right only on another organization's pages gives no value here",
  async (field, theirs, ours) => {
    const { site, vandal: neighbour, victim: user } = await cast();
    await fetchAll(neighbour, site, theirs, range(5, 40));
    for (const [by, design, numbers] of [
      [user, ours, range(8)],
      [user, ours, range(8, 8)],
      [neighbour, theirs, range(5, 50)],
    ]) {
      const jobs = await fetchAll(by, site, design, numbers);
      expect(jobs.map(({ result }) => [result.revision, result.values[field]])).toEqual(
        numbers.map((n) => [1, ware(n)[field]]),
      );
    }
  },
);

test("an organization that comes second still gets the selectors that its own pages teach", async () => {
  const { site, vandal: neighbour, victim: user } = await cast();
  const page = (isMarked) => (n) =>
    listing(n, `<p data-testid="maker">${ware(n).brand}</p>`, isMarked && { brand: ware(n).brand });
  const theirs = await fetchAll(neighbour, site, page(false), range(6, 40));
  expect(theirs[0].result.values.brand).toBeNull();
  await fetchAll(user, site, page(true), range(3));
  expect((await fetchAll(user, site, page(false), [4]))[0].result.values.brand).toBe(ware(4).brand);
});

async function teachShelf(user, site) {
  const jobs = await fetchAll(user, site, DESIGNS.old, range(6));
  const examples = range(2).map((n) => ({ jobId: jobs[n].id, values: { shelf: shelfOf(n) } }));
  const { schema } = await user.mutate(sdk.TeachSchemaDocument, { examples });
  await user.settle();
  return { schema, jobs };
}

test("a first lesson on a fetched site can be rolled back", async () => {
  const { site, victim: user } = await cast();
  const { schema, jobs } = await teachShelf(user, site);
  expect(await user.mutate(sdk.RollBackSchemaDocument, { id: schema.id })).toMatchObject({
    schema: { scope: "SHARED" },
    errors: [],
  });
  const later = await fetchAll(user, site, DESIGNS.old, [7]);
  for (const { result } of [await user.job(jobs[0].id), ...later]) expect(result.values).not.toHaveProperty("shelf");
  expect((await historyOf(user)).versions.nodes[0]).toMatchObject({ id: schema.id, isInForce: false, isPinned: false });
});

test("one redesign is one version, one event and one revision, also for an organization that meets it second", async () => {
  const { site, vandal: first, victim: second } = await cast();
  const before = [];
  for (const user of [first, second]) await teachShelf(user, site);
  for (const user of [first, second]) before.push((await historyOf(user)).versions.nodes);
  const { eventCursor: after } = await first.request(sdk.EventCursorDocument);

  for (const [at, user] of [first, second].entries()) {
    const jobs = await fetchAll(user, site, DESIGNS.new, range(6));
    expect(jobs.map(({ result }) => result)).toMatchObject(
      range(6).map((n) => ({ revision: 2, values: { shelf: shelfOf(n) } })),
    );
    const [added, ...others] = (await historyOf(user)).versions.nodes;
    expect(others.map(({ id }) => id)).toEqual(before[at].map(({ id }) => id));
    const { id } = await sharedSchema(user);
    expect(added).toMatchObject({ scope: "PRIVATE", number: others.length + 1, publishedWith: { id } });
    expect(await sharedSchema(user)).toMatchObject({ number: added.number });
  }
  expect(await take(first, sdk.SchemaPublishedDocument, 1, { after })).toMatchObject([
    { schema: { scope: "PRIVATE" } },
  ]);
  const { domain } = await first.request(
    '{ domain(name: "127.0.0.1") { versions(scope: SHARED) { nodes { version } } } }',
  );
  expect(domain.versions.nodes).toEqual([{ version: 2 }, { version: 1 }]);
});

test.each([
  ["with it", false, 1],
  ["only by the operator, if others use it", true, 2],
])("the shared half of a heal that is rolled back is withdrawn %s", async (_name, hasNeighbour, version) => {
  const { site, vandal: neighbour, victim: user } = await cast();
  await teachShelf(user, site);
  if (hasNeighbour) await fetchAll(neighbour, site, DESIGNS.old, range(2));
  await fetchAll(user, site, DESIGNS.new, range(6));
  const [healed] = (await historyOf(user)).versions.nodes;
  expect(healed.publishedWith).toMatchObject({ version: 2 });
  expect((await user.mutate(sdk.RollBackSchemaDocument, { id: healed.id })).errors).toEqual([]);
  await user.settle();
  expect(await sharedSchema(user)).toMatchObject({ version });
  const [run] = (await historyOf(user)).runs.nodes;
  expect(run.reason).toMatch(hasNeighbour ? /Shared version 2, .* stays/ : /So was shared version 1/);
});

test("a redesign that only a few pages show so far is one version too", async () => {
  const { site, victim: user } = await cast();
  await teachShelf(user, site);
  await fetchAll(user, site, DESIGNS.new, range(4));
  await fetchAll(user, site, DESIGNS.new, range(12));
  const { versions } = await historyOf(user);
  expect(versions.nodes.map(({ number, scope }) => `${number} ${scope}`)).toEqual([
    "3 PRIVATE",
    "2 PRIVATE",
    "1 SHARED",
  ]);
});

test("category pages in place of products with a taught field change no shared schema", async () => {
  const { site, victim: user } = await cast();
  await teachShelf(user, site);
  const { id } = await sharedSchema(user);
  const jobs = await fetchAll(user, site, categoryPage, range(6));
  expect(jobs.map(({ result }) => [result.revision, result.values.price, result.values.shelf])).toEqual(
    Array(6).fill([1, null, null]),
  );
  expect((await sharedSchema(user)).id).toBe(id);
});
