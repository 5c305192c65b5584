import { sql } from "kysely";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { deleteExpired } from "../../src/services/results/expiring.ts";
import { HOUSE, houseUpload, houseValues } from "../kit/homes.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";
import { all, cardsPage, sizedPage, warePage } from "../kit/wares.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const { platform } = selvage;

const articlePage = `<html lang="en"><head><meta property="og:type" content="article"><script type="application/ld+json">
  {"@context": "https://schema.org", "@type": "NewsArticle", "headline": "We are closing", "datePublished": "2024-05-01"}</script></head>
  <body><article><h1>We are closing</h1>${"<p>After forty years on the high street, our shop closes its doors this spring.</p>".repeat(9)}</article></body></html>`;

const SHOP = "https://shop.example";
const show = async (user, path, html, pageType) => (await user.crawl([{ url: SHOP + path, html }], pageType))[0];
const itemsOf = (user, type, where) => all(user.items({ type, where, orderBy: { field: "firstSeenAt" } }));

/** Oldest first, as "CHANGED Kettle price 20>18". */
async function historyOf(user, filter) {
  const changes = await all(user.itemChanges({ type: "Product", ...filter }));
  return changes
    .reverse()
    .map(({ kind, item, fields }) =>
      [kind, item.code ?? item.name, ...fields.map((one) => `${one.field} ${one.old}>${one.new}`)].join(" "),
    );
}

test("a row and its own page are one item, and each value says when and where it was last seen", async () => {
  const user = await selvage.newOrganization();
  const cards = [
    ["/p/kettle;jsessionid=7F3A?utm_source=list&gad_source=1", "Copper ket…", 24],
    ["/p/board", "Oak board", 12],
    ["/p/jug", "Stone jug", 9],
  ];
  const list = (rows, path = "/kitchen") => show(user, path, cardsPage(rows), "PRODUCT_LIST");
  await list(cards);
  const page = await show(user, "/p/kettle/", warePage({ sku: "KT-1", price: 24, brand: "Millrace" }));
  await list([cards[1], cards[0], cards[2]]);
  await list([cards[2], cards[1], ["/p/pan", "Iron pan", 30]]);
  expect((await historyOf(user)).filter((line) => !line.startsWith("NEW"))).toEqual([]);

  await list([["/p/kettle", "Copper ket…", 20], cards[1], cards[2]], "/kitchen?page=2");
  const { items } = await user.request(`{ items { product(where: { code: { eq: "kt-1" } }) {
    nodes { url goneAt data { title price brand } sources { field url job { id } } } } all: product { totalCount } } }`);
  const [kettle] = items.product.nodes;
  expect(kettle).toMatchObject({ goneAt: null, data: { title: "Copper kettle", price: "20", brand: "Millrace" } });
  expect(kettle.sources).toContainEqual({ field: "brand", url: `${SHOP}/p/kettle/`, job: { id: page.id } });
  expect(kettle.sources.find(({ field }) => field === "price").url).toBe(`${SHOP}/kitchen?page=2`);
  expect(items.all.totalCount).toBe(4);

  // A list that lags behind the page does not change the price back and forth.
  for (const _ of range(2)) {
    await show(user, "/p/kettle", warePage({ sku: "KT-1", price: 24 }));
    await list([["/p/kettle", "Copper ket…", 20], cards[1], cards[2]]);
  }
  expect(await historyOf(user, { kinds: ["CHANGED"] })).toEqual([
    "CHANGED KT-1 price 24>20",
    "CHANGED KT-1 price 20>24",
  ]);
  expect(await historyOf(user, { type: "ProductList", kinds: ["CHANGED"] })).toEqual([]);
});

test("variants are items, and one that sells out changes no price", async () => {
  const user = await selvage.newOrganization();
  const sizes = { S: { price: 40 }, M: { price: 45 }, L: { price: 95 } };
  await show(user, "/shirt", sizedPage(sizes));
  const { result } = await show(user, "/shirt", sizedPage({ ...sizes, S: { price: 40, inStock: false } }));
  expect(result.values.price).toBe(45);
  await show(user, "/shirt?variant=3", sizedPage({ L: { price: 60 }, S: { price: 40, inStock: false } }));

  expect((await historyOf(user, { type: "ProductVariant" })).slice(3).sort()).toEqual([
    "CHANGED SH-L price 95>60",
    "CHANGED SH-S availability InStock>OutOfStock",
    "GONE SH-M",
  ]);
  expect(await historyOf(user)).toEqual(["NEW Linen shirt", "CHANGED Linen shirt price_max 95>60"]);
  const { items } = await user.request(`{ items { productVariant(where: { price: { gt: 50 } }) {
    nodes { name data { sku price currency } parent { values sameUrl { code } } } } } }`);
  expect(items.productVariant.nodes).toMatchObject([
    {
      name: "Linen shirt L",
      data: { sku: "SH-L", price: "60", currency: "EUR" },
      parent: { values: { price: 40 }, sameUrl: ["S", "M", "L"].map((size) => ({ code: `SH-${size}` })) },
    },
  ]);
});

test("an item is gone when its page is, shows another product or is none, and not when a fetch fails", async () => {
  const user = await selvage.newOrganization();
  const names = ["404", "410", "403", "moved", "renamed", "replaced", "news"];
  const pageOf = (name, more) => warePage({ title: `Kettle ${name}`, sku: `K-${name}`, price: 20, ...more });
  const site = await serveSite(Object.fromEntries(names.map((name) => [`/${name}`, pageOf(name)])));
  const workflow = await workflowOf(user, { urls: names.map((name) => site.url(`/${name}`)) });
  await workflow.run();
  Object.assign(site.routes, {
    "/404": undefined,
    "/410": answer(410),
    "/403": answer(403),
    "/moved": answer(301, { location: "/other" }),
    "/other": pageOf("other", { price: 5 }),
    "/renamed": answer(301, { location: "/new-name" }),
    "/new-name": pageOf("renamed", { price: 18 }),
    "/replaced": pageOf("successor", { price: 99 }),
    "/news": articlePage,
  });
  const [{ workflowRun }] = await Promise.all((await workflow.run()).map(({ id }) => runOf(user, id)));

  expect((await historyOf(user, { runId: workflowRun.id })).sort()).toEqual([
    "CHANGED K-renamed price 20>18",
    ...["404", "410", "moved", "news", "replaced"].map((name) => `GONE K-${name}`),
    "NEW K-successor",
  ]);
  expect(workflowRun.itemTotals).toEqual({ new: 1, changed: 1, gone: 5, back: 0 });
  const live = await itemsOf(user, "Product", { gone: false, workflowId: { eq: workflow.id } });
  expect(live.map(({ code }) => code).sort()).toEqual(["K-403", "K-renamed", "K-successor"]);

  // Neither deleting the failed job nor a list that still links to the page brings it back.
  await user.mutate(sdk.DeleteJobsDocument, { filter: { status: "FAILED" } });
  const rows = ["/404", "/403", "/410"].map((path) => [path, `Kettle at ${path}`, 20]);
  await user.crawl([{ url: site.url("/list"), html: cardsPage(rows) }], "PRODUCT_LIST");
  expect(await itemsOf(user, "Product", { gone: true })).toHaveLength(5);
  site.routes["/404"] = pageOf("404", { price: 22 });
  await user.crawl([site.url("/404")]);
  expect((await historyOf(user)).at(-1)).toBe("BACK K-404 price 20>22");
});

async function runOf(user, id) {
  return (await user.request(`{ job(id: "${id}") { workflowRun: run { id itemTotals { new changed gone back } } } }`))
    .job;
}

test("revisions and deletions leave items as if the results had always been so", async () => {
  const user = await selvage.newOrganization();
  const jobs = [];
  for (const price of [20, 18, 18, 15]) {
    const html = warePage({ sku: "KT-1", price }).replace("<main>", `<main><i id="net">${price - 1}.00</i>`);
    jobs.push(await show(user, "/kettle", html));
  }
  const [{ id }] = await itemsOf(user);
  const site = { domain: "shop.example", pageType: "PRODUCT" };
  await user.mutate(sdk.SetOverrideDocument, {
    ...site,
    attributes: [{ name: "price", type: "NUMBER", xpaths: ["//i"] }],
  });
  await user.mutate(sdk.ReextractDocument, site);
  await user.settle();
  expect(await historyOf(user)).toEqual(["NEW KT-1", "CHANGED KT-1 price 19>17", "CHANGED KT-1 price 17>14"]);

  await user.mutate(sdk.DeleteJobsDocument, { ids: [jobs[3].id, jobs[0].id] });
  expect(await historyOf(user)).toEqual(["NEW KT-1"]);
  expect(await itemsOf(user, "Product", { price: { eq: 17 } })).toMatchObject([
    { id, firstSeenAt: jobs[1].result.fetchedAt, lastSeenAt: jobs[2].result.fetchedAt },
  ]);
  await user.mutate(sdk.DeleteJobsDocument, { all: true });
  expect((await user.request("{ items { product { totalCount } } }")).items.product.totalCount).toBe(0);
  expect(await rowsLeftOf(id)).toBe(0);
});

async function rowsLeftOf(id) {
  const own = atob(id).split(":")[1];
  const { rows } = await sql`select (select count(*) from item_keys where item_id = ${own})
    + (select count(*) from item_changes where item_id = ${own}) + (select count(*) from item_contents where id = ${own})
    + (select count(*) from statements where (url_id, digest) not in (select url_id, digest from sightings where digest is not null))
    as count`.execute(platform.db);
  return rows[0].count;
}

test("retention takes an item's old values and history, and the item with its last result", async () => {
  const user = await selvage.newOrganization();
  const old = [
    await show(user, "/kettle", warePage({ sku: "KT-1", price: 20, brand: "Millrace" })),
    await show(user, "/jug", warePage({ sku: "JG-1", price: 9 })),
    await show(user, "/pan", warePage({ sku: "PN-1", price: 31 })),
  ];
  await show(user, "/kettle", warePage({ sku: "KT-1", price: 18 }));
  await show(user, "/pan", warePage({ sku: "PN-1", price: 30 }));
  const [kettle, jug, pan] = await itemsOf(user);
  const ids = old.map(({ id }) => atob(id).split(":")[1]);
  await sql`update jobs set finished_at = now() - interval '40 days' where id = any(${ids}::uuid[])`.execute(
    platform.db,
  );
  await user.mutate(sdk.SetRetentionDocument, { resultDays: 30 });
  await deleteExpired(platform);

  expect(await itemsOf(user)).toEqual([{ ...kettle, values: { ...kettle.values, brand: null } }, pan]);
  expect(await historyOf(user)).toEqual(["CHANGED KT-1 price 20>18", "CHANGED PN-1 price 31>30"]);
  expect(await rowsLeftOf(jug.id)).toBe(0);
});

test("items are built from stored results in the background, and come out the same", async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite({ "/kettle": warePage({ sku: "KT-1", price: 20 }) });
  await user.crawl([site.url("/kettle")]);
  site.routes["/kettle"] = undefined;
  await user.crawl([site.url("/kettle")]);
  const rows = range(3).map((n) => [`/p/${n}`, `Board no. ${n}`, 7]);
  await show(user, "/kitchen", cardsPage(rows), "PRODUCT_LIST");
  for (const price of [8, 6])
    await user.crawl(range(30).map((n) => ({ url: `${SHOP}/p/${n}`, html: warePage({ sku: `B-${n}`, price }) })));
  await user.settle();
  const snapshot = async () => ({
    items: (await all(user.items({ orderBy: { field: "url" } }))).map(({ id, ...rest }) => rest),
    history: (await historyOf(user)).sort(),
  });
  const before = await snapshot();
  expect([before.items.length, before.history.length]).toEqual([31, 65]);

  await sql`truncate sightings, statements, items, item_contents, item_keys, item_counts, item_changes;
    insert into item_builds (organization_id) select id from organizations`.execute(platform.db);
  const isBuilding = async () => (await user.request("{ items { isBuilding } }")).items.isBuilding;
  await expect.poll(isBuilding, { interval: 200 }).toBe(false);
  expect(await snapshot()).toEqual(before);
  // The next test counts statements, so the other organizations' builds must be over too.
  await expect.poll(() => platform.db.selectFrom("itemBuilds").selectAll().execute()).toEqual([]);
});

test("a turn's items take three statements, however many they are", async () => {
  const user = await selvage.newOrganization();
  const html = cardsPage(range(60).map((n) => [`/p/${n}`, `Board no. ${n}`, 7 + n]));
  const upkeep = async () => {
    const queries = await selvage.queriesDuring(() => show(user, "/kitchen", html, "PRODUCT_LIST"));
    return queries.filter((query) => /\b(?:item_contents|sightings|pg_advisory_xact_lock)\b/.test(query));
  };
  expect(await upkeep()).toHaveLength(3);
  await user.settle();
  const again = await upkeep();
  expect(again).toHaveLength(3);
  expect(again[2]).not.toMatch(/item_contents|item_keys|item_changes|statements/);
});

test("a custom type has typed items, which follow its changes and go with it", async () => {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  const jobs = await user.crawl(
    range(4).map((n) => houseUpload(n)),
    "CUSTOM_HOUSE",
  );
  const examples = jobs.slice(0, 2).map(({ id }, n) => ({ jobId: id, values: houseValues(n) }));
  expect((await user.mutate(sdk.TeachSchemaDocument, { examples })).errors).toEqual([]);
  await user.settle();
  await user.crawl([houseUpload(2), houseUpload(3)], "CUSTOM_HOUSE");
  const houses = async (filter) =>
    (await user.request(`{ items { customHouse(${filter}) { nodes { data { bedrooms } } } } }`)).items.customHouse
      .nodes;
  expect(await houses("where: { price: { gt: 260000 } }, orderBy: { field: BEDROOMS, direction: DESC }")).toEqual(
    [5, 4, 3].map((bedrooms) => ({ data: { bedrooms } })),
  );

  await user.definePageType({ ...HOUSE, fields: [...HOUSE.fields, { name: "reference", kind: "TEXT" }] });
  await expect.poll(() => user.request("{ items { isBuilding } }")).toEqual({ items: { isBuilding: false } });
  const lacking = "{ items { customHouse(where: { referenceValue: { isNull: true } }) { totalCount } } }";
  expect((await user.request(lacking)).items.customHouse.totalCount).toBe(4);

  const [{ id }] = await itemsOf(user, "CustomHouse");
  await user.settle();
  await user.request("mutation { deletePageType(input: { pageType: CUSTOM_HOUSE, withData: true }) { deleted } }");
  expect(await rowsLeftOf(id)).toBe(0);
});
