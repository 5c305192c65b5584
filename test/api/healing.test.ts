import { sql } from "kysely";
import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { DESIGNS, shelfOf } from "../kit/designs.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage, take } from "../kit/selvage.ts";
import { productPage, range, redesignedPage, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const domain = "shop.example";

async function taughtShop() {
  const user = await selvage.newOrganization();
  const crawl = async (design, numbers = range(10)) => {
    const jobs = await user.crawl(numbers.map((n) => ({ url: `https://${domain}/p/${n}`, html: DESIGNS[design](n) })));
    await user.settle();
    return Promise.all(jobs.map(({ id }) => user.job(id)));
  };
  const examples = (await crawl("old", range(2))).map(({ id }, n) => ({
    jobId: id,
    values: { price: ware(n).price, shelf: shelfOf(n) },
  }));
  await user.request(sdk.TeachSchemaDocument, { input: { examples } });
  await crawl("old");
  const now = async () => (await user.request(sdk.DomainDocument, { name: domain })).domain;
  const heals = async () =>
    (await user.request(sdk.DomainHistoryDocument, { name: domain })).domain.runs.nodes.filter(
      ({ trigger }) => trigger === "DRIFT",
    );
  const control = async (document, id) => {
    const [payload] = Object.values(await user.request(document, { input: { id } }));
    await user.settle();
    return payload;
  };
  return { ...user, crawl, now, heals, control, after: (await user.request(sdk.EventCursorDocument)).eventCursor };
}

const shelves = (jobs) => jobs.map(({ result }) => result.values.shelf);

test("a redesign is noticed, healed and announced, and the results since it began are revised", async () => {
  const shop = await taughtShop();
  expect((await shop.now()).health).toMatchObject({ state: "HEALTHY", driftingFields: [] });

  const jobs = await shop.crawl("new", range(6));
  expect(jobs.map(({ result }) => result)).toMatchObject(
    range(6).map((n) => ({ revision: 2, values: { ...ware(n), shelf: shelfOf(n) } })),
  );
  const { health, schema } = await shop.now();
  expect(health).toMatchObject({ state: "HEALTHY", driftingFields: [] });

  const [heal, ...others] = await shop.heals();
  expect(others).toEqual([]);
  expect(heal).toMatchObject({
    outcome: "PUBLISHED",
    schema: { id: schema.id },
    driftingFields: expect.arrayContaining(["shelf"]),
    reason: expect.any(String),
  });
  expect(heal.scoreAfter).toBeGreaterThan(heal.scoreBefore);
  const change = heal.changes.find(({ field }) => field === "shelf");
  expect(change.after).not.toEqual(change.before);

  const { after } = shop;
  const states = await take(shop, sdk.ScoreChangedDocument, 3, { after, domain, pageType: "PRODUCT" });
  expect(states.map(({ previous, current }) => `${previous.state} ${current.state}`)).toEqual([
    "HEALTHY DEGRADED",
    "DEGRADED HEALING",
    "HEALING HEALTHY",
  ]);
  expect(await take(shop, sdk.SchemaPublishedDocument, 1, { after })).toMatchObject([{ schema: { id: schema.id } }]);
  const revised = await take(shop, sdk.ResultRevisedDocument, 6, { after });
  expect(revised.map(({ result }) => result.job.id)).toEqual(jobs.map(({ id }) => id));

  for (const design of ["old", "new"])
    expect(shelves(await shop.crawl(design, [20, 21]))).toEqual([20, 21].map(shelfOf));
});

test("a field that is gone stays null and named, and its heal backs off", async () => {
  const shop = await taughtShop();
  for (const from of [0, 10, 20])
    expect(shelves(await shop.crawl("shelfless", range(8, from)))).toEqual(Array(8).fill(null));
  expect((await shop.now()).health).toMatchObject({ state: "DEGRADED", driftingFields: ["shelf"] });
  expect((await shop.heals()).map(({ outcome }) => outcome)).toEqual(["NOT_BETTER"]);

  await sql`update learning_progress set next_run_at = now()`.execute(selvage.platform.db);
  await shop.crawl("shelfless", [30]);
  expect(await shop.heals()).toHaveLength(2);
});

test("a pinned version is not healed or taught until it is unpinned", async () => {
  const shop = await taughtShop();
  const { id } = (await shop.now()).schema;
  expect((await shop.control(sdk.PinSchemaDocument, id)).schema).toMatchObject({ id, isPinned: true });
  const [job] = await shop.crawl("new");
  expect(await shop.now()).toMatchObject({ schema: { id }, health: { state: "DEGRADED" } });
  const { teachSchema } = await shop.request(sdk.TeachSchemaDocument, {
    input: { examples: [{ jobId: job.id, values: { shelf: shelfOf(0) } }] },
  });
  expect(teachSchema.errors).toMatchObject([{ message: expect.stringContaining("pinned") }]);

  await shop.control(sdk.UnpinSchemaDocument, id);
  expect(shelves(await shop.crawl("new", [3]))).toEqual([shelfOf(3)]);
});

test("a version that was rolled back leaves the results, and is not published again", async () => {
  const shop = await taughtShop();
  const before = (await shop.now()).schema;
  const [job] = await shop.crawl("new");
  const healed = (await shop.now()).schema;
  expect((await shop.control(sdk.RollBackSchemaDocument, before.id)).errors).toMatchObject([{ code: "INVALID_INPUT" }]);
  expect((await shop.control(sdk.RollBackSchemaDocument, healed.id)).schema.id).toBe(before.id);
  expect((await shop.job(job.id)).result.schemas.map(({ id }) => id)).not.toContain(healed.id);

  await shop.crawl("new");
  const expressionsOf = ({ attributes }) =>
    attributes.flatMap(({ selectors }) => selectors.map(({ expression }) => expression));
  const withdrawn = expressionsOf(healed).filter((expression) => !expressionsOf(before).includes(expression));
  expect((await shop.heals()).length).toBeGreaterThan(1);
  expect(expressionsOf((await shop.now()).schema).filter((expression) => withdrawn.includes(expression))).toEqual([]);
});

test("after a heal is rolled back and the version before it pinned, health names the field and the pin", async () => {
  const shop = await taughtShop();
  const before = (await shop.now()).schema;
  await shop.crawl("new");
  await shop.control(sdk.RollBackSchemaDocument, (await shop.now()).schema.id);
  await shop.control(sdk.PinSchemaDocument, before.id);
  for (const numbers of [[], range(12, 20), range(12, 40)]) {
    if (numbers.length > 0) await shop.crawl("new", numbers);
    const { health } = await shop.now();
    expect(health).toMatchObject({ state: "DEGRADED", driftingFields: expect.arrayContaining(["shelf"]) });
    expect(health.reasons.find(({ code }) => code === "PINNED").message).toMatch(
      `Version ${before.version} of the private`,
    );
  }
  await shop.control(sdk.UnpinSchemaDocument, before.id);
  expect((await shop.now()).health.reasons.map(({ code }) => code)).not.toContain("PINNED");
});

test("an override that never gets to match is reported", async () => {
  const shop = await taughtShop();
  await shop.mutate(sdk.SetOverrideDocument, {
    domain,
    attributes: [{ name: "price", type: "NUMBER", css: [".now::text"] }],
  });
  await shop.crawl("new");
  expect((await shop.now()).health).toMatchObject({
    state: "DEGRADED",
    driftingFields: ["price"],
    reasons: expect.arrayContaining([expect.objectContaining({ code: "OVERRIDE_DRIFT", field: "price" })]),
  });
});

test("a taught field is removed from later results and from health, and stored results keep it", async () => {
  const shop = await taughtShop();
  const [stored] = await shop.crawl("old", [11]);
  await shop.crawl("shelfless");
  const remove = (fields) => shop.mutate(sdk.RemoveTaughtFieldsDocument, { domain, fields });
  expect(await remove(["shelf", "title"])).toMatchObject({
    schema: null,
    errors: [{ code: "NOT_FOUND", path: ["fields", "1"], message: expect.stringContaining("price, shelf") }],
  });
  const { schema } = await remove(["shelf", "price"]);
  expect(schema.attributes.filter(({ origin }) => origin === "TAUGHT")).toEqual([]);
  expect((await shop.now()).health).toMatchObject({ state: "HEALTHY", driftingFields: [] });
  const [{ result }] = await shop.crawl("old", [12]);
  expect(result.values).toMatchObject(ware(12));
  expect(result.values).not.toHaveProperty("shelf");
  expect(shelves([await shop.job(stored.id)])).toEqual([shelfOf(11)]);
});

test("a result names its layout, that layout's selectors, and why a selector was not used", async () => {
  const shop = await taughtShop();
  const useOn = async (design, numbers) => {
    const [{ id }] = await shop.crawl(design, numbers);
    const { layouts, unusedSelectors } = (await shop.request(sdk.JobLayoutsDocument, { id })).job.result;
    return { layouts, unused: unusedSelectors.filter(({ field }) => field === "shelf") };
  };
  const {
    layouts: [old],
    unused,
  } = await useOn("old", [1]);
  expect(unused).toEqual([]);
  const { selectors } = old.attributes.find(({ name }) => name === "shelf");
  expect(await useOn("shelfless", [2])).toMatchObject({
    layouts: [{ key: old.key }],
    unused: selectors.map(({ expression }) => ({
      reason: "NO_MATCH",
      selector: { expression },
      layout: { key: old.key },
    })),
  });
  expect((await useOn("new", [3])).layouts).toEqual([]);
  const {
    layouts: [healed],
  } = await useOn("new", range(6, 4));
  expect(healed.key).not.toBe(old.key);
  expect(healed.attributes.find(({ name }) => name === "shelf").selectors).not.toEqual(selectors);
});

test("one organization's heal of a shared schema serves another, and only the operator may pin it", async () => {
  const [first, second] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const site = await serveSite({});
  const crawl = async (user, design, numbers) => {
    for (const n of numbers) site.routes[`/p/${n}`] = design(n);
    const jobs = await user.crawl(numbers.map((n) => site.url(`/p/${n}`)));
    await user.settle();
    return jobs;
  };
  await crawl(first, productPage, range(8));
  await crawl(second, productPage, range(2));
  const { eventCursor: after } = await second.request(sdk.EventCursorDocument);
  await crawl(first, redesignedPage, range(8));

  const [{ schema }] = await take(second, sdk.SchemaPublishedDocument, 1, { after });
  const [{ result }] = await crawl(second, redesignedPage, [9]);
  expect(result.values).toMatchObject(ware(9));
  expect(result.evidence).toContainEqual(expect.objectContaining({ field: "price", source: "SCHEMA" }));
  await expect(second.request(sdk.PinSchemaDocument, { input: { id: schema.id } })).rejects.toThrow("operator's key");
  expect(
    (await selvage.operator.request(sdk.PinSchemaDocument, { input: { id: schema.id } })).pinSchema.schema.isPinned,
  ).toBe(true);
});

test("a shared heal neither names a taught field nor clears its drift", async () => {
  const [user, stranger] = [await selvage.newOrganization(), await selvage.newOrganization()];
  const site = await serveSite({}, "localhost");
  const crawl = async (design, numbers) => {
    for (const n of numbers) site.routes[`/p/${n}`] = design(n);
    const jobs = await user.crawl(numbers.map((n) => site.url(`/p/${n}`)));
    await user.settle();
    return jobs;
  };
  const examples = (await crawl(DESIGNS.old, range(2))).map(({ id }, n) => ({
    jobId: id,
    values: { shelf: shelfOf(n) },
  }));
  const { schema } = await user.mutate(sdk.TeachSchemaDocument, { examples });
  await crawl(DESIGNS.old, range(10));
  // Pinned, so that only the shared schema is healed.
  await user.mutate(sdk.PinSchemaDocument, { id: schema.id });
  await crawl(redesignedPage, range(8));

  const { runs } = (await stranger.request(sdk.DomainHistoryDocument, { name: "localhost" })).domain;
  expect(runs.nodes).toContainEqual(expect.objectContaining({ trigger: "DRIFT", outcome: "PUBLISHED" }));
  expect(JSON.stringify(runs)).not.toContain("shelf");
  await crawl(redesignedPage, range(6, 10));
  const { health } = (await user.request(sdk.DomainDocument, { name: "localhost" })).domain;
  expect(health).toMatchObject({ state: "DEGRADED", driftingFields: ["shelf"] });
});

test("a blocked site does not look healthy, starts no heal, and recovers with its next page", async () => {
  const shop = await taughtShop();
  const blocked = "<title>Access denied</title><h1>Access denied</h1>";
  await shop.submit({
    pages: range(5).map((n) => ({ url: `https://${domain}/p/${n}`, html: blocked })),
    extractor: {},
    waitSeconds: 30,
  });
  expect((await shop.now()).health).toMatchObject({
    state: "DEGRADED",
    driftingFields: [],
    reasons: [{ code: "FETCHES_FAILING" }],
  });
  expect(await shop.heals()).toEqual([]);
  await shop.crawl("old", [1]);
  expect((await shop.now()).health.state).toBe("HEALTHY");
});

test("an override that drifts is reported and never rewritten", async () => {
  const shop = await taughtShop();
  const attributes = [{ name: "notice", type: "TEXT", css: [".notice::text"] }];
  await shop.request(sdk.SetOverrideDocument, { input: { domain, attributes } });
  await shop.crawl("old");
  const { override } = await shop.now();
  await shop.crawl("new");
  expect(await shop.now()).toMatchObject({
    override,
    health: { state: "DEGRADED", reasons: [{ code: "OVERRIDE_DRIFT", field: "notice" }] },
  });
  await shop.request(sdk.DeleteOverrideDocument, { input: { domain } });
  expect((await shop.now()).health.state).toBe("HEALTHY");
});

test("an override of a known field stays reported when a heal changes the selectors behind it", async () => {
  const shop = await taughtShop();
  const attributes = [{ name: "price", type: "NUMBER", css: [".now::text"] }];
  await shop.request(sdk.SetOverrideDocument, { input: { domain, attributes } });
  await shop.crawl("old");
  await shop.crawl("new");
  const [job] = await shop.crawl("new", range(6, 10));
  expect(job.result.values).toMatchObject({ price: null, shelf: shelfOf(10) });
  expect((await shop.now()).health).toMatchObject({
    state: "DEGRADED",
    reasons: expect.arrayContaining([expect.objectContaining({ code: "OVERRIDE_DRIFT", field: "price" })]),
  });
});

test("history counts each first result in the bucket of its fetch, per field", async () => {
  const shop = await taughtShop();
  await shop.crawl("shelfless", range(8));
  for (const bucket of ["MINUTE", "HOUR", "DAY"]) {
    const { history } = (await shop.request(sdk.ScoreHistoryDocument, { name: domain, bucket })).domain;
    const total = (count) => history.reduce((sum, one) => sum + count(one), 0);
    const filled = (name) =>
      total(({ results, fields }) => (results * (fields.find(({ field }) => field === name)?.fillRate ?? 0)) / 100);
    expect([total(({ results }) => results), filled("price"), filled("shelf")].map(Math.round)).toEqual([20, 20, 10]);
  }
});
