import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { parquetMetadata, parquetReadObjects } from "hyparquet";
import { describe, expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";
import { keeperOf, resultAt } from "../kit/sightings.ts";
import { all } from "../kit/wares.ts";

const selvage = await runSelvage({ worker: false, variables: { SELVAGE_REQUESTS_PER_SECOND: "0" } });

/** Enough that a search has to walk, to probe, and to intersect indexes. */
const COUNT = 3400;
const valuesOf = (n) => ({
  title: `${["Crème jug", "Oak board", "鉄瓶 kettle"][n % 3]} no. ${n}`,
  price: n % 50 === 7 ? null : ((n * 37) % 1000) / 4 + 1,
  currency: n % 4 ? "EUR" : "USD",
  brand: n % 5 ? ["Millrace", "MILLRACE", "Slipware"][n % 7] : "Hearthside",
  availability: n % 9 ? "InStock" : "OutOfStock",
  sku: `K-${n}`,
  specifications: [
    { name: "Colour", value: n % 100 ? "Red" : "Blue" },
    { name: "Lid", value: "Blue" },
  ],
});
const wares = range(COUNT).map((n) => ({
  ...valuesOf(n),
  brand: valuesOf(n).brand ?? null,
  domain: `shop${n % 6}.example`,
}));
const user = await keeperOf(selvage);
await user.store(...wares.map(({ domain, ...values }, n) => resultAt(n, `https://${domain}/p/${n}`, values)));
await (await keeperOf(selvage)).store(resultAt(0, "https://shop0.example/p/0", valuesOf(0)));

const ask = async (who, selection, variables, declared = "") =>
  (await who.request(`query ${declared} { items { ${selection} } }`, variables)).items;

const amount = fc.constantFrom(1, 1.25, 3, 120, 248, 250.75);
const leaf = fc.oneof(
  amount.map((x) => [{ price: { lt: x } }, ({ price }) => price !== null && price < x]),
  amount.map((x) => [{ price: { gte: `${x}` } }, ({ price }) => price !== null && price >= x]),
  amount.map((x) => [{ price: { gt: x, lte: x + 2 } }, ({ price }) => price > x && price <= x + 2]),
  fc.constantFrom(
    [{ price: { isNull: true } }, ({ price }) => price === null],
    [{ brand: { isNull: false } }, ({ brand }) => brand !== null],
    [{ brand: { eq: "millrace" } }, ({ brand }) => /^millrace$/i.test(brand)],
    [{ sku: { in: ["k-5", "K-3000", "none"] } }, ({ sku }) => sku === "K-5" || sku === "K-3000"],
    [{ sku: { startsWith: "k-31" } }, ({ sku }) => sku.startsWith("K-31")],
    [{ title: { contains: "ARD NO. 1" } }, ({ title }) => title.includes("ard no. 1")],
    [{ availability: { eq: "IN_STOCK" } }, ({ availability }) => availability === "InStock"],
    [{ domain: { eq: "https://www.shop1.example/" } }, ({ domain }) => domain === "shop1.example"],
    [{ gone: false }, () => true],
    [{ search: "JUG creme" }, ({ title }) => title.startsWith("Crème")],
    [{ search: "鉄瓶 3002" }, ({ sku }) => sku === "K-3002"],
    [{ changedSince: "2024-05-03T00:00:00Z" }, ({ sku }) => sku.slice(2) >= 2880],
    [{ lastSeenAt: { lt: "2024-05-01T03:00:00+02:00" } }, ({ sku }) => sku.slice(2) < 60],
    [
      { specifications: { some: { name: { eq: "colour" }, value: { eq: "blue" } } } },
      ({ sku }) => sku.slice(2) % 100 === 0,
    ],
  ),
);
const { condition } = fc.letrec((tie) => {
  const pair = fc.tuple(tie("condition"), tie("condition"));
  return {
    condition: fc.oneof(
      { maxDepth: 3 },
      leaf,
      pair.map(([a, b]) => [{ and: [a[0], b[0]] }, (ware) => a[1](ware) && b[1](ware)]),
      pair.map(([a, b]) => [{ or: [a[0], b[0]] }, (ware) => a[1](ware) || b[1](ware)]),
      tie("condition").map(([where, matches]) => [{ not: where }, (ware) => !matches(ware)]),
    ),
  };
});

test("any filter, in any order, gives what a plain scan gives", { timeout: 120_000 }, async () => {
  const property = fc.asyncProperty(condition, fc.constantFrom("ASC", "DESC"), async ([where, matches], direction) => {
    const expected = wares.filter(matches);
    const sign = direction === "ASC" ? 1 : -1;
    const prices = expected.map(({ price }) => price).sort((a, b) => (a === null) - (b === null) || sign * (a - b));
    const { byPrice, newest } = await ask(
      user,
      `byPrice: product(where: $where, orderBy: { field: PRICE, direction: ${direction} }, first: 80) {
        totalCount nodes { value(field: "price") } pageInfo { hasNextPage } }
      newest: ofType(type: "Product", where: $json, first: 5) { nodes { code } }`,
      { where, json: where },
      "($where: ProductWhere, $json: JSON)",
    );
    expect(byPrice.totalCount).toBe(expected.length);
    expect(byPrice.nodes.map(({ value }) => value)).toEqual(prices.slice(0, 80));
    expect(byPrice.pageInfo.hasNextPage).toBe(expected.length > 80);
    expect(newest.nodes.map(({ code }) => code)).toEqual(
      expected
        .slice(-5)
        .reverse()
        .map(({ sku }) => sku),
    );
  });
  await fc.assert(property, { seed: 17, numRuns: 60, endOnFailure: true });
});

test("pages follow one another through equal and missing values", async () => {
  const found = await all(user.items({ where: { domain: { eq: "shop1.example" } }, orderBy: { field: "brand" } }));
  const brands = wares.filter(({ domain }) => domain === "shop1.example").map(({ brand }) => brand?.toLowerCase());
  expect(found.map(({ values }) => values.brand?.toLowerCase())).toEqual(brands.sort());
  expect(new Set(found.map(({ id }) => id)).size).toBe(brands.length);
});

test("groups never mix currencies, and one GTIN is found across shops and variants", async () => {
  const shopper = await keeperOf(selvage);
  const gtin = "036000291452";
  const variants = [
    { sku: "V-1", gtin: `00${gtin}`, price: 30.2 },
    { sku: "V-2", price: 31 },
  ];
  await shopper.store(
    resultAt(0, "https://b.example/jug", { price: 10.1, currency: "EUR", gtin: `0${gtin}` }),
    resultAt(1, "https://a.example/jug", { price: 20.2, currency: "EUR", gtin }),
    resultAt(2, "https://c.example/jug", { price: 900, currency: "SEK", gtin }),
    resultAt(3, "https://d.example/jug", { price: 5, gtin }),
    resultAt(4, "https://e.example/jugs", { currency: "EUR", variants }),
  );
  const { product, byGtin } = await ask(
    shopper,
    `product(where: { gtin: { eq: "${gtin}" } }, first: 1) {
      groups(by: [GTIN], of: PRICE) { currency count min max mean } shops: groups(by: [DOMAIN, GONE], first: 1) { key count }
      nodes { sameGtin { domain } } }
    byGtin { nodes { gtin items { domain type value(field: "price") } } }`,
  );
  expect(product.groups).toEqual([
    { currency: "EUR", count: 2, min: "10.1", max: "20.2", mean: "15.15" },
    { currency: "SEK", count: 1, min: "900", max: "900", mean: "900" },
    { currency: null, count: 1, min: null, max: null, mean: null },
  ]);
  expect(product.shops).toEqual([{ key: { domain: "a.example", gone: false }, count: 1 }]);
  expect(product.nodes[0].sameGtin.map(({ domain }) => domain[0]).join("")).toBe("abce");
  expect(byGtin.nodes.map((node) => [node.gtin, node.items.map(({ value }) => value)])).toEqual([
    [`00${gtin}`, [20.2, 10.1, 900, 5, 30.2]],
  ]);
});

test("a page's dates are compared as times, and a day stands for all of its own", async () => {
  const reader = await keeperOf(selvage);
  const dates = ["2024-05-01", "2024-05-01T23:30:00-02:00", "2024-05-01T12:00:00", "2024-04-30T23:00:00Z"];
  await reader.store(
    ...dates.map((publish_date, n) =>
      resultAt(n, `https://news.example/${n}`, { publish_date, tags: [`T${n}`, "News"] }, { pageType: "ARTICLE" }),
    ),
  );
  const found = async (where) =>
    (await all(reader.items({ type: "Article", where, orderBy: { field: "publishDate" } })))
      .map(({ url }) => url.at(-1))
      .join("");
  expect(await found({ tags: { eq: "news" } })).toBe("3021");
  expect(await found({ publishDate: { eq: "2024-05-01" } })).toBe("02");
  expect(await found({ publishDate: { gt: "2024-05-01" }, tags: { contains: "1" } })).toBe("1");
});

test("codes and long URLs are searched and grouped as they are written, and a where takes names as in values", async () => {
  const keeper = await keeperOf(selvage);
  const url = `https://shop.example/${"kettle-".repeat(20)}`;
  await keeper.store(
    resultAt(0, url, { sku: "KT-17", price: 20, regular_price: 30 }),
    resultAt(1, "https://shop.example/jug", { sku: "JG-2", price: 9 }),
  );
  const { product } = await ask(
    keeper,
    'product(where: { code: { contains: "t-1" } }) { groups(by: [CODE, URL]) { key } }',
  );
  expect(product.groups).toEqual([{ key: { code: "KT-17", url } }]);
  expect(await all(keeper.items({ where: { regular_price: { gt: 1 } } }))).toMatchObject([{ url }]);
});

test("pages that differ in a parameter of the shop's own are two items, and in one for tracking are one", async () => {
  const keeper = await keeperOf(selvage);
  const at = (minute, query, price) => resultAt(minute, `https://shop.example/show?${query}`, { price });
  await keeper.store(at(0, "pr_id=1", 20), at(1, "pr_id=2", 9), at(2, "pr_id=2&pr_rec_id=4f&pr_seq=uniform", 8));
  const items = await all(keeper.items({ orderBy: { field: "price" } }));
  expect(items.map(({ url, values }) => [new URL(url).search, values.price])).toEqual([
    ["?pr_id=2", 8],
    ["?pr_id=1", 20],
  ]);
});

test("a missing value is kept, but not a regular price after its sale or a currency beside a new amount", async () => {
  const keeper = await keeperOf(selvage);
  const url = "https://shop.example/jug";
  const after = async (minute, values) => {
    await keeper.store(resultAt(minute, url, values));
    const [{ price, currency, regular_price, brand }] = (await all(keeper.items())).map((item) => item.values);
    return [price, currency, regular_price, brand];
  };
  await after(0, { price: 20, currency: "EUR", regular_price: 30, brand: "Millrace" });
  expect(await after(1, { title: "Jug" })).toEqual([20, "EUR", 30, "Millrace"]);
  expect(await after(2, { price: 20 })).toEqual([20, "EUR", null, "Millrace"]);
  expect(await after(3, { price: 22 })).toEqual([22, null, null, "Millrace"]);
  await after(4, { price: 22, currency: "USD" });
  expect(await after(5, { currency: "EUR" })).toEqual([null, "EUR", null, "Millrace"]);
});

test("records are known by their link, code or text, on whichever page of their list they are", async () => {
  const keeper = await keeperOf(selvage);
  const fields = [
    { name: "url", kind: "URL" },
    { name: "author", kind: "TEXT" },
    { name: "votes", kind: "INTEGER" },
  ];
  await keeper.definePageType({ name: "Board", fields: [{ name: "posts", kind: "RECORDS", fields }] });
  const page = (minute, query, ...posts) =>
    resultAt(minute, `https://talk.example/t${query}`, { posts }, { pageType: "CUSTOM_BOARD" });
  const [ann, bo, cy] = [
    { author: "Ann", votes: 1 },
    { author: "Bo", votes: 2 },
    { url: "https://talk.example/9", votes: 3 },
  ];
  await keeper.store(
    page(0, "", ann, bo, cy),
    page(1, "", bo),
    page(2, "?page=2", { ...cy, votes: 4 }, { ...ann, votes: 5 }),
  );
  const { customBoardPosts } = await ask(
    keeper,
    "customBoardPosts(orderBy: { field: VOTES }) { nodes { goneAt data { votes } history { totalCount } } }",
  );
  expect(customBoardPosts.nodes).toEqual(
    [
      [2, 1],
      [4, 2],
      [5, 2],
    ].map(([votes, totalCount]) => ({ goneAt: null, data: { votes }, history: { totalCount } })),
  );
});

test("a ranking's entries are products, and ranks of their own", async () => {
  const keeper = await keeperOf(selvage);
  const ranking = (minute, names, price) => {
    const values = {
      product_ranks: [1, 2],
      product_urls: names.map((name) => `https://shop.example/${name}`),
      product_prices: [price, price],
    };
    return resultAt(minute, "https://shop.example/best", values, { pageType: "BESTSELLER" });
  };
  await keeper.store(ranking(0, ["jug", "pan"], 9), ranking(1, ["pan", "jug"], 8));
  const changes = await all(keeper.itemChanges({ kinds: ["CHANGED"] }));
  expect(
    changes.map(({ item, fields }) => `${item.type} ${fields.map((one) => `${one.field} ${one.new}`)}`).sort(),
  ).toEqual(["BestsellerEntry rank 1", "BestsellerEntry rank 2", "Product price 8", "Product price 8"]);
});

test("every type can be listed, described and grouped with no knowledge of it", async () => {
  const { types } = await ask(user, "types { name field count fields { name isSortable } }");
  expect(types.filter(({ count }) => count > 0)).toMatchObject([{ name: "Product", count: COUNT }]);
  for (const { name, field, count, fields } of types) {
    const last = fields.findLast(({ isSortable }) => isSortable).name;
    const { typed, any } = await ask(
      user,
      `typed: ${field} { totalCount nodes { data { __typename } } }
      any: ofType(type: "${name}", orderBy: { field: "${last}" }) { totalCount nodes { id } groups(by: ["${last}"]) { count } }`,
    );
    expect([typed.totalCount, any.totalCount, any.nodes.length]).toEqual([count, count, Math.min(count, 25)]);
  }
});

test.each([
  ['product(where: { price: { lt: "cheap" } }) { totalCount }', "INVALID_INPUT", "where.price.lt must be a number"],
  ["product(where: { price: { eq: null } }) { totalCount }", "INVALID_INPUT", "use isNull"],
  ['ofType(type: "Product", where: { prize: { eq: 1 } }) { totalCount }', "INVALID_INPUT", "where.prize is unknown"],
  ['ofType(type: "Product", where: { title: { eq: "\\u0000" } }) { totalCount }', "INVALID_INPUT", "NUL"],
  ['ofType(type: "Product", orderBy: { field: "images" }) { totalCount }', "INVALID_INPUT", "cannot be used here"],
  ['ofType(type: "Kettle") { totalCount }', "INVALID_INPUT", "Use one of Product"],
  ['product(after: "nonsense") { nodes { id } }', "INVALID_INPUT", "cursor is unknown"],
  ['changes(after: "nonsense") { nodes { kind } }', "INVALID_INPUT", "cursor is unknown"],
  [`product(where: { or: [${"{ gone: true }".repeat(30)}] }) { totalCount }`, "TOO_COSTLY", "50 conditions"],
  [
    range(51)
      .map((n) => `p${n}: product(first: 0) { __typename }`)
      .join(),
    "TOO_COSTLY",
    "a cost of",
  ],
  [`product(first: 0) { ${range(21).map((n) => `t${n}: totalCount`)} }`, "TOO_COSTLY", "20 totals"],
  ["product(first: 100) { nodes { sameGtin { history { totalCount } } } }", "TOO_COSTLY", "a cost of"],
])("query %# is refused with its reason", async (selection, code, message) => {
  await expect(ask(user, selection)).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

describe("exports", async () => {
  const owner = await keeperOf(selvage);
  const title = '=HYPERLINK("https://evil.example")';
  const first = {
    title,
    price: 1234567890.12,
    currency: "EUR",
    review_count: 3,
    images: ["https://a.example/1.jpg"],
    was: "x",
  };
  await owner.store(
    resultAt(0, "https://a.example/jug", { ...first, specifications: [{ name: "Lid", value: "Tin" }] }),
    resultAt(1, "https://a.example/jug", { ...first, price: 19.9 }),
    resultAt(2, "https://a.example/pan", { title: "Pan" }),
  );
  const fileOf = (request, who = owner) => who.exportItems({ orderBy: { field: "url" }, ...request });

  test("CSV keeps text as text, and JSON Lines keeps it as it is", async () => {
    const [jug, pan] = parse(await (await fileOf({ format: "csv" })).text(), { bom: true, columns: true });
    expect(jug).toMatchObject({
      title: `'${title}`,
      item_name: `'${title}`,
      price: "19.9",
      other_values: '{"was":"x"}',
    });
    expect(pan).toMatchObject({ page_url: "https://a.example/pan", price: "" });
    const columns = ["title", "confidence.price", "seen_at.specifications"];
    const [line] = (await (await fileOf({ columns })).text()).split("\n");
    expect(line).toBe(
      JSON.stringify({ title, "confidence.price": 0.9, "seen_at.specifications": "2024-05-01T00:00:00.000Z" }),
    );
    await expect(fileOf({ columns: ["prize"] })).rejects.toThrow('no column "prize"');
  });

  test("a history has a line for each change", async () => {
    const request = {
      format: "csv",
      history: true,
      where: { price: { gt: 0 } },
      columns: ["change", "changed_fields", "old.price", "price"],
    };
    const lines = async (more) => (await (await fileOf({ ...request, ...more })).text()).trim().split("\r\n").slice(1);
    expect(await lines()).toEqual(["NEW,,,1234567890.12", "CHANGED,price,1234567890.12,19.9"]);
    expect(await lines({ since: "2024-05-01T00:01:00Z" })).toHaveLength(1);
  });

  test("Parquet has typed columns", async () => {
    const file = await (await fileOf({ format: "parquet" })).arrayBuffer();
    const [jug, pan] = await parquetReadObjects({ file });
    expect(jug).toMatchObject({
      title,
      price: expect.closeTo(19.9, 8),
      review_count: 3n,
      images: first.images,
      specifications: [{ name: "Lid", value: "Tin" }],
      last_seen_at: new Date("2024-05-01T00:01:00Z"),
    });
    expect([pan.price, pan.images ?? null, pan.gone_at]).toEqual([null, null, null]);
    expect(parquetMetadata(file).schema).toContainEqual(
      expect.objectContaining({ name: "price", converted_type: "DECIMAL", scale: 8 }),
    );
    const none = await (await fileOf({ format: "parquet", where: { gone: true } })).arrayBuffer();
    expect(parquetMetadata(none).num_rows).toBe(0n);
  });

  test("many items and their history come out whole, in several row groups if they are large", async () => {
    const lines = (await (await fileOf({ history: true, columns: ["sku"] }, user)).text()).trim().split("\n");
    expect([lines.length, new Set(lines).size]).toEqual([COUNT, COUNT]);
    const reader = await keeperOf(selvage);
    const content = "Long text. ".repeat(500_000);
    await reader.store(
      ...range(5).map((n) =>
        resultAt(n, `https://news.example/${n}`, { content: n + content }, { pageType: "ARTICLE" }),
      ),
    );
    const file = await (
      await fileOf({ type: "article", format: "parquet", columns: ["content"] }, reader)
    ).arrayBuffer();
    expect(parquetMetadata(file).row_groups).toHaveLength(2);
    expect((await parquetReadObjects({ file })).map((row, n) => row.content === n + content)).toEqual(
      Array(5).fill(true),
    );
  });

  test("a saved export's link needs no key, gives that export alone, and can be revoked", async () => {
    const input = { name: "Prices", where: { price: { gt: 0 } }, columns: ["price"] };
    const { path, savedExport } = await owner.mutate(sdk.CreateSavedExportDocument, input);
    const link = new URL(path, selvage.url);
    expect(await (await fetch(`${link}?columns=title&where={}`)).text()).toBe("price\r\n19.9\r\n");
    const secret = /([^/]+)\.csv$/.exec(path)[1];
    await expect(
      sdk.createClient({ url: selvage.url, key: secret }).request("{ items { isBuilding } }"),
    ).rejects.toThrow("not valid");
    expect(JSON.stringify(await owner.request(sdk.SavedExportsDocument))).not.toContain(secret);

    await owner.mutate(sdk.DeleteSavedExportDocument, savedExport);
    expect((await fetch(link)).status).toBe(404);
    const { errors } = await owner.mutate(sdk.CreateSavedExportDocument, { ...input, columns: ["prize"] });
    expect(errors).toMatchObject([{ code: "INVALID_INPUT" }]);
  });
});

test("results give the same items and history in whatever order they are stored, revised and deleted", {
  timeout: 120_000,
}, async () => {
  const url = "https://shop.example/jug";
  const price = fc.constantFrom(10, 12, null);
  const fetched = fc.oneof(
    fc
      .record({ sku: fc.constantFrom("A", "A", "B", null), price, regular_price: fc.constantFrom(20, null) })
      .map((values) => ({ values })),
    fc
      .subarray(["S", "M", "L"], { minLength: 2 })
      .chain((skus) => price.map((one) => ({ values: { variants: skus.map((sku) => ({ sku, price: one })) } }))),
    price.map((one) => ({ list: { url: [url], title: ["Jug"], price: [one] } })),
    fc.constant({ isGone: true }),
  );
  const fetchesOf = ({ values, list, isGone }, minute) => {
    if (isGone) return { gone: [{ ...resultAt(minute, url, {}), jobId: null }] };
    return {
      results: [
        list
          ? resultAt(minute, "https://shop.example/all", list, { pageType: "PRODUCT_LIST" })
          : resultAt(minute, url, values),
      ],
    };
  };
  const stateOf = async (keeper) => {
    const nodes =
      "totalCount nodes { code values goneAt firstSeenAt lastSeenAt changedAt history { nodes { kind at fields { field old new } } } }";
    const found = await ask(
      keeper,
      `product { ${nodes} } productVariant { ${nodes} } byKey: product(where: { price: { lt: 11 } }) { totalCount }`,
    );
    return Object.values(found).map(({ totalCount, nodes = [] }) => [
      totalCount,
      nodes.map((node) => JSON.stringify(node)).sort(),
    ]);
  };
  const step = fc.record({
    fetched,
    misread: fc.option(fetched),
    arrival: fc.nat(9),
    isDeleted: fc.nat(4).map((n) => n === 0),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 7 }), async (given) => {
    const steps = given.map((one, minute) => ({ ...one, minute, right: fetchesOf(one.fetched, minute) }));
    const [orderly, messy] = [await keeperOf(selvage), await keeperOf(selvage)];
    for (const { right, isDeleted } of steps) if (!isDeleted || right.gone) await orderly.update(right);
    const shuffled = steps.toSorted((a, b) => a.arrival - b.arrival);
    for (const { right, misread, minute } of shuffled) {
      const [wrong] = (right.results && misread && fetchesOf(misread, minute).results) || [];
      await messy.update(wrong ? { results: [{ ...wrong, fetchId: right.results[0].fetchId }] } : right);
    }
    for (const { right, misread, isDeleted } of shuffled.filter(({ right }) => right.results)) {
      const withdrawn = [right.results[0].fetchId];
      if (misread) await messy.update({ ...right, withdrawn });
      if (isDeleted) await messy.update({ withdrawn }, "deleted");
    }
    expect(await stateOf(messy)).toEqual(await stateOf(orderly));
  });
  await fc.assert(property, { seed: 17, numRuns: 20, endOnFailure: true });
});
