import { parse as parseCsv } from "csv-parse/sync";
import { buildClientSchema, getIntrospectionQuery, printSchema, validateSchema } from "graphql";
import { pino } from "pino";
import { describe, expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { startSelvage } from "../../src/app/selvage.ts";
import { PRESETS } from "../../src/engine/page-types/custom/presets.ts";
import * as sdk from "../../src/sdk/index.ts";
import { HOUSE, housePage, houseUpload, houseValues } from "../kit/homes.ts";
import { serveSite } from "../kit/origin.ts";
import { POSTGRES_URL, runSelvage, take, userOf } from "../kit/selvage.ts";
import { range, upload, ware } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";

const selvage = await runSelvage();
const SITE = { domain: "homes.example", pageType: "CUSTOM_HOUSE" };
const CODE = { name: "agent_code", type: "TEXT", css: [".z1"] };
const text = (name) => ({ name, kind: "TEXT" });
const withFields = (...fields) => ({ ...HOUSE, fields });

const define = (user, input) => user.mutate(sdk.DefinePageTypeDocument, input);
const schemaOf = async (user) => buildClientSchema(await user.request(getIntrospectionQuery()));
const dataOf = async (user, { id }, fields) =>
  (await user.request(`{ job(id: "${id}") { result { data { ... on CustomHouse { ${fields} } } } } }`)).job.result.data;

async function newAgent() {
  const user = await selvage.newOrganization();
  await user.definePageType(HOUSE);
  return user;
}

/** Crawls three pages, and teaches the first two. */
async function teach(user, pages = range(3).map((n) => houseUpload(n))) {
  const jobs = await user.crawl(pages, "CUSTOM_HOUSE");
  const examples = range(2).map((n) => ({ jobId: jobs[n].id, values: houseValues(n) }));
  expect((await user.mutate(sdk.TeachSchemaDocument, { examples })).errors).toEqual([]);
  await user.settle();
  return jobs;
}

test("a type is defined, taught, queried by its own fields and exported", async () => {
  const user = await newAgent();
  await teach(user);
  const [job] = await user.crawl([houseUpload(5)], "CUSTOM_HOUSE");
  expect(job.result).toMatchObject({ pageType: "CUSTOM_HOUSE", qualityScore: { composite: 100 } });
  expect(job.result.values).toEqual(houseValues(5));
  expect(await dataOf(user, job, "price bedrooms agentCode")).toEqual({
    price: "312500",
    bedrooms: 3,
    agentCode: "KX-7375",
  });

  const file = await user.export({ pageType: "CUSTOM_HOUSE" }, { format: "csv" });
  const [line] = parseCsv(await file.text(), { bom: true, columns: true });
  expect(line).toMatchObject({ page_type: "CUSTOM_HOUSE", price: "312500", agent_code: "KX-7375" });
  const hook = { url: new URL("/none", selvage.url).href, events: ["RESULT"], changedFields: ["bedrooms"] };
  expect((await user.mutate(sdk.CreateWebhookDocument, hook)).errors).toEqual([]);
});

test("an organization's schema is the common one with its types, and no other sees them", async () => {
  const [user, stranger, namesake] = [
    await newAgent(),
    await selvage.newOrganization(),
    await selvage.newOrganization(),
  ];
  await namesake.definePageType(withFields(text("secret")));
  const own = await schemaOf(user);
  expect(validateSchema(own)).toEqual([]);
  expect(printSchema(own)).toContain(
    '"""A house for sale."""\ntype CustomHouse {\n  """The asking price."""\n  price: Decimal',
  );
  expect(Object.keys((await schemaOf(namesake)).getType("CustomHouse").getFields())).toEqual(["secret"]);

  const common = await schemaOf(stranger);
  expect(printSchema(common)).not.toMatch(/bedrooms|house/i);
  const ownLines = new Set(printSchema(own).split("\n"));
  const changed = printSchema(common)
    .split("\n")
    .filter((line) => !ownLines.has(line));
  expect(changed).toEqual([expect.stringContaining("union PageData")]);

  const refusal = (request) => request.then(JSON.stringify, (error) => error.message);
  const nearly = "{ results(filter: { pageType: CUSTOM_HOUS }) { nodes { data { ... on CustomHous { price } } } } }";
  expect(await refusal(user.request(nearly))).toContain("CustomHouse");
  expect(await refusal(stranger.request(nearly))).not.toMatch(/house/i);
  expect(await refusal(stranger.export({ pageType: "CUSTOM_HOUSE" }))).toMatch(/must be one of PRODUCT.*DOCUMENT$/);
  expect(
    await refusal(stranger.submit({ pages: [houseUpload(0)], extractor: { pageType: "CUSTOM_HOUSE" } })),
  ).toContain("does not exist");
});

test("what fetched pages teach of a custom type stays with its organization, and heals", async () => {
  const [user, other] = [await newAgent(), await newAgent()];
  const site = await serveSite(Object.fromEntries(range(12).map((n) => [`/${n}`, housePage(n)])));
  const urls = range(12).map((n) => site.url(`/${n}`));
  await teach(user, urls.slice(0, 6));
  const [theirs] = await other.crawl([urls[0]], "CUSTOM_HOUSE");
  expect(theirs.result.values.agent_code).toBeNull();
  for (const one of [user, other]) {
    const { schemas } = await one.request("{ schemas { nodes { scope } } }");
    expect(schemas.nodes.filter(({ scope }) => scope !== "PRIVATE")).toEqual([]);
  }

  for (const n of range(12))
    site.routes[`/${n}`] = housePage(n).replace(
      /<p><span class="z1">(.*?)<.*?<\/p>/,
      '<div class="q7"><b>$1</b></div>',
    );
  await user.crawl(urls.slice(0, 11), "CUSTOM_HOUSE");
  await user.settle();
  expect((await user.crawl([urls[11]], "CUSTOM_HOUSE"))[0].result.values).toEqual(houseValues(11));
});

test("what one site was taught finds a field on the organization's other sites, for as long as it is in force", async () => {
  const [user, other] = [await newAgent(), await newAgent()];
  const elsewhere = (n) => ({
    url: `https://rival${n}.example/flat`,
    html: `<title>Flat ${n}</title><h1>Flat ${n}</h1><p>£180,000</p><p>Listing: KX-90${n}1</p><p>2 beds</p>`,
  });
  const valuesFor = async (one, n) => (await one.crawl([elsewhere(n)], "CUSTOM_HOUSE"))[0].result.values;
  const untaught = { price: 180_000, bedrooms: 2, agent_code: null };
  const captioned = (n) => ({ ...houseUpload(n), html: housePage(n).replace("<p><span", "<p>Listing: <span") });
  expect(await valuesFor(user, 0)).toEqual(untaught);

  await teach(user, range(3).map(captioned));
  expect(await valuesFor(user, 1)).toEqual({ ...untaught, agent_code: "KX-9011" });
  expect(await valuesFor(other, 1)).toEqual(untaught);

  const { schema } = await user.mutate(sdk.RemoveTaughtFieldsDocument, { ...SITE, fields: ["agent_code"] });
  expect(await valuesFor(user, 2)).toEqual(untaught);
  expect((await user.mutate(sdk.RollBackSchemaDocument, { id: schema.id })).errors).toEqual([]);
  expect((await valuesFor(user, 3)).agent_code).toBe("KX-9031");
});

test("a change leaves stored results readable, and reextract fills them", async () => {
  const user = await newAgent();
  const [job] = await teach(user);
  await user.definePageType(
    withFields(text("price"), { name: "bedrooms", kind: "INTEGER", list: true }, text("tenure")),
  );
  expect(await dataOf(user, job, "price bedrooms tenure")).toEqual({ price: null, bedrooms: [], tenure: null });
  expect((await user.job(job.id)).result.values).toEqual(houseValues(0));

  const attribute = { name: "tenure", type: "TEXT", xpaths: ["//dd[3]"] };
  expect((await user.mutate(sdk.SetOverrideFieldDocument, { ...SITE, attribute })).errors).toEqual([]);
  await user.mutate(sdk.ReextractDocument, SITE);
  await user.settle();
  expect((await user.job(job.id)).result.values).toEqual({ price: "£250,000", bedrooms: [2], tenure: "Leasehold" });
});

test("what was discovered for a field does not outlast its meaning", async () => {
  const user = await selvage.newOrganization();
  const meaning = (description) => withFields({ name: "price", kind: "MONEY", description });
  const discovered = async () =>
    (await user.request(sdk.SchemaDocument, SITE)).schema.attributes.map(({ name }) => name);
  await user.definePageType(meaning("The asking price."));
  await user.crawl(
    range(3).map((n) => houseUpload(n)),
    "CUSTOM_HOUSE",
  );
  await user.settle();
  expect(await discovered()).toEqual(["price"]);
  await user.definePageType(meaning("The price per square metre."));
  expect(await discovered()).toEqual([]);
});

test("a type that starts from a built-in one has its fields too, and a preset is copied", async () => {
  const user = await selvage.newOrganization();
  const kettle = { name: "Kettle", base: "PRODUCT", fields: [{ name: "boil_time", kind: "INTEGER" }] };
  await user.definePageType(kettle);
  const { result, jobId, __typename, ...fields } = await user.extract(upload("shop.example", 1));
  expect(fields.title).toBe(ware(1).title);
  expect(await user.extract({ ...upload("shop.example", 1), pageType: kettle })).toMatchObject({
    ...fields,
    __typename: "CustomKettle",
    boilTime: null,
  });

  const { pageTypePresets } = await user.request(sdk.PageTypePresetsDocument);
  expect(pageTypePresets.map(({ preset }) => preset).sort()).toEqual(Object.keys(PRESETS).sort());
  for (const { preset, definition } of pageTypePresets) {
    const { pageType, fields } = await user.definePageType({ name: definition.name, preset, fields: [text("extra")] });
    expect(pageType).toBe(sdk.pageTypeOf(definition));
    expect(fields.map(({ name }) => name)).toEqual(["extra", ...definition.fields.map(({ name }) => name)]);
    expect((await define(user, definition)).errors).toEqual([]);
  }
  expect(validateSchema(await schemaOf(user))).toEqual([]);
});

test("the SDK extracts with a workflow", async () => {
  const user = await newAgent();
  const { id: workflowId } = await workflowOf(user, { extractor: { pageType: "CUSTOM_HOUSE", attributes: [CODE] } });
  const page = { ...houseUpload(1), workflowId };
  expect(await user.extract(page)).toMatchObject({ __typename: "CustomHouse", agentCode: "KX-7323" });
  expect(await user.extract({ ...page, pageType: HOUSE })).toMatchObject({ agentCode: "KX-7323" });
  await expect(user.extract({ ...page, pageType: "PRODUCT" })).rejects.toMatchObject({ code: "OTHER_PAGE_TYPE" });
});

describe("a definition is refused with its path", async () => {
  const user = await newAgent();
  const records = (name, ...fields) => ({ name, kind: "RECORDS", fields });
  await user.definePageType({ name: "Thread", fields: [records("posts", text("body"))] });

  test.each([
    ["a bad name", { ...HOUSE, name: "my house" }, "INVALID_INPUT", "name"],
    ["a bad field", withFields(text("a"), records("b", text("1st"))), "INVALID_INPUT", "fields.1.fields.0.name"],
    ["a NUL", { ...HOUSE, description: "a\0b" }, "INVALID_INPUT", "description"],
    ["a custom base", { ...HOUSE, base: "CUSTOM_THREAD" }, "INVALID_INPUT", "base"],
    ["AUTO as a base", { ...HOUSE, base: "AUTO" }, "INVALID_INPUT", "base"],
    ["a twin", { ...HOUSE, name: "HOUSE" }, "INVALID_INPUT", "name"],
    ["a name of the API", { ...HOUSE, name: "Field" }, "INVALID_INPUT", "name"],
    ["the name of another's records", { ...HOUSE, name: "ThreadPosts" }, "INVALID_INPUT", "name"],
    [
      "two records of one name",
      withFields(records("a_b", text("x")), records("a", records("b", text("x")))),
      "INVALID_INPUT",
      "name",
    ],
    ["101 fields", withFields(...range(101).map((n) => text(`f${n}`))), "TOO_LARGE", "fields"],
  ])("%s", async (_case, input, code, path) => {
    expect(await define(user, input)).toMatchObject({ template: null, errors: [{ code, path: path.split(".") }] });
  });

  test("the 201st type", async () => {
    const input = (n) =>
      `t${n}: definePageType(input: { name: "T${n}", fields: [{ name: "a", kind: TEXT }] }) { errors { code } }`;
    for (const from of [0, 99]) await user.request(`mutation { ${range(99).map((n) => input(from + n))} }`);
    expect((await define(user, { ...HOUSE, name: "Last" })).errors).toMatchObject([
      { code: "TOO_LARGE", path: ["name"] },
    ]);
    expect((await define(user, withFields(...range(100).map((n) => text(`f${n}`))))).errors).toEqual([]);
  });
});

test("a type in use is deleted only when that is asked for", async () => {
  const user = await newAgent();
  const remove = (withData) => user.mutate(sdk.DeletePageTypeDocument, { pageType: "CUSTOM_HOUSE", withData });
  await teach(user);
  await user.mutate(sdk.SetOverrideDocument, { ...SITE, attributes: [CODE] });
  await user.crawl([houseUpload(4)], "CUSTOM_HOUSE");
  const [kept] = await user.crawl([upload("shop.example", 1)]);
  const workflow = await workflowOf(user, { name: "Homes", extractor: { pageType: "CUSTOM_HOUSE" } });
  await user.settle();
  expect((await remove(true)).errors[0].message).toContain("these workflows: Homes.");
  await user.mutate(sdk.DeleteWorkflowDocument, { id: workflow.id });
  expect((await remove(false)).errors[0].message).toContain("has 4 jobs, 1 override, 1 schema.");
  expect(await remove(true)).toEqual({ deleted: true, errors: [] });
  expect((await schemaOf(user)).getType("CustomHouse")).toBeUndefined();
  expect((await user.request(sdk.JobsDocument)).jobs.nodes.map(({ id }) => id)).toEqual([kept.id]);

  await user.definePageType(HOUSE);
  expect((await user.crawl([houseUpload(1)], "CUSTOM_HOUSE"))[0].result.values.agent_code).toBeNull();
  // The events of the deleted schemas are passed over.
  const [{ schema }] = await take(user, sdk.SchemaPublishedDocument, 1, { after: "0", pageType: "CUSTOM_HOUSE" });
  expect(schema).toMatchObject({ version: 1, isInForce: true });
});

test.each(["sse", "websocket"])("a subscription by %s outlasts new and changed types", async (transport) => {
  const user = await selvage.newOrganization();
  const client = sdk.createClient({ url: selvage.url, key: user.key, transport, webSocketImpl: WebSocket });
  const open = (data) => {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const query = `subscription { jobFinished(after: "0") { job { pageType result { data { __typename ${data} } } } } }`;
    const events = client.subscribe(query, {}, { signal: stop.signal });
    return async () => (await events.next()).value.jobFinished.job;
  };
  const older = open("");
  await user.crawl([upload("shop.example", 1)]);
  expect((await older()).pageType).toBe("PRODUCT");

  await user.definePageType(HOUSE);
  await user.mutate(sdk.SetOverrideDocument, { ...SITE, attributes: [CODE] });
  const typed = open("... on CustomHouse { agentCode }");
  await typed();
  await user.crawl([houseUpload(1)], "CUSTOM_HOUSE");
  expect(await older()).toEqual({ pageType: "CUSTOM_HOUSE", result: { data: { __typename: "CustomHouse" } } });
  expect((await typed()).result.data.agentCode).toBe("KX-7323");

  await user.definePageType(withFields({ name: "agent_code", kind: "BOOLEAN" }));
  await user.crawl([houseUpload(2)], "CUSTOM_HOUSE");
  expect((await typed()).result.data).toEqual({ __typename: "CustomHouse", agentCode: null });
});

test.runIf(POSTGRES_URL)("another server has a change with its next request", async () => {
  const second = await startSelvage(selvage.settings, { api: true, worker: false, log: pino({ level: "silent" }) });
  onTestFinished(() => second.stop());
  const user = await newAgent();
  const fields = async () =>
    Object.keys((await schemaOf(userOf(second.url, user.key))).getType("CustomHouse").getFields());
  expect(await fields()).toEqual(["price", "bedrooms", "agentCode"]);
  await user.definePageType(withFields(text("tenure")));
  expect(await fields()).toEqual(["tenure"]);
});
