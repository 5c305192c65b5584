import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { createJobSource } from "../../src/app/mcp/job-source.ts";
import { createLocalSource, queuedByDomain } from "../../src/app/mcp/local-source.ts";
import { PART_LENGTH, partsOf } from "../../src/app/mcp/paging.ts";
import { createFetcher } from "../../src/app/offline/fetcher.ts";
import { PAGE_TYPES } from "../../src/engine/page-types/index.ts";
import { CreateApiKeyDocument } from "../../src/sdk/index.ts";
import { authenticate } from "../../src/services/accounts/authentication.ts";
import { HOUSE, housePage, houseValues } from "../kit/homes.ts";
import { answer, heldRoute, serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage, range, upload, ware } from "../kit/shop.ts";

// The name is allowed and the address is not, so one site serves to test the address guard too.
const SETTINGS = { SELVAGE_ALLOW_PRIVATE_HOSTS: "localhost", SELVAGE_HOST_DELAY_MS: "0" };
const selvage = await runSelvage({ variables: { ...SETTINGS, SELVAGE_REQUESTS_PER_SECOND: "10" } });
const endpoint = new URL("/mcp", selvage.url);

const PARAGRAPHS = range(900).map((n) => `On day ${n} the tide came in at noon and went out again by evening.`);
const NOTES = '# Notes\n\n{"nextCursor":"x"}\n{"jsonrpc":"2.0","id":1,"result":{}}\n<b>High  water</b> 🌊';
const card = (n) =>
  `<li><a href="/p/${n}"><h2>${ware(n).title}</h2></a> <span class="price">€${ware(n).price}</span></li>`;
const ROUTES = {
  "/robots.txt": answer(200, {}, "User-agent: *\nDisallow: /private"),
  "/tides": `<nav><a href="/">Home</a></nav><main><h1>Tides</h1><p>${PARAGRAPHS.join("<p>")}</main>`,
  "/notes": answer(200, { "content-type": "text/markdown" }, NOTES),
  "/moved": answer(302, { location: "/notes" }),
  "/shell": '<div id="root"></div><script src="/app.js"></script>',
  "/kettle": productPage(0),
  "/kitchen": `<html lang="en"><h1>Kitchen</h1><ul>${range(6).map(card).join("")}</ul>`,
};

async function connect(transport) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  async function call(name, input) {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return isError ? { error: content[0].text } : { ...JSON.parse(content[0].text), text: content[1].text };
  }
  return { client, call };
}

const overHttp = (key) =>
  connect(
    new StreamableHTTPClientTransport(endpoint, { requestInit: { headers: { authorization: `Bearer ${key}` } } }),
  );
const stdio = await connect(
  new StdioClientTransport({ command: process.execPath, args: ["dist/app/cli.js", "mcp"], env: SETTINGS }),
);
afterAll(() => stdio.client.close());
const linesOf = ({ text }) => text.split("\n").map((line) => JSON.parse(line));

describe.each([
  ["stdio", async () => stdio],
  ["HTTP", async () => overHttp((await selvage.newOrganization()).key)],
])("over %s", (transport, open) => {
  test("a long page comes as Markdown in parts, from one fetch", async () => {
    const [{ call }, site] = [await open(), await serveSite(ROUTES, "localhost")];
    const url = site.url("/tides");
    const parts = [await call("read_page", { url })];
    const cursor = parts[0].nextCursor;
    while (parts.at(-1).nextCursor) parts.push(await call("read_page", { url, cursor: parts.at(-1).nextCursor }));
    expect(parts.map(({ part, parts }) => `${part}/${parts}`)).toEqual(["1/4", "2/4", "3/4", "4/4"]);
    expect(parts.map(({ text }) => text).join("")).toBe(["# Tides", ...PARAGRAPHS].join("\n\n"));
    expect(parts[0].text).toMatch(/evening\.\n\n$/);

    for (const [tool, input] of [
      ["read_page", { url, cursor: "2" }],
      ["read_page", { url, cursor: `${cursor}0` }],
      ["read_page", { url: site.url("/notes"), cursor }],
      ["extract_data", { url, pageType: "ARTICLE", cursor }],
    ])
      expect((await call(tool, input)).error).toMatch(/^INVALID_INPUT: The cursor/);
    expect((await call("read_page", { url, cursor: `read_page:${"-".repeat(36)}:2` })).error).toMatch(
      /^CURSOR_EXPIRED/,
    );
    expect(site.requestsFor("/tides")).toHaveLength(1);

    const notes = await call("read_page", { url: site.url("/moved") });
    expect(notes).toMatchObject({ url: site.url("/notes"), nextCursor: null, text: NOTES });
  });

  test("values and rows come with their confidence", async () => {
    const [{ client, call }, site] = [await open(), await serveSite(ROUTES, "localhost")];
    const { tools } = await client.listTools();
    const stored = transport === "HTTP" ? ["query_items"] : [];
    expect(tools.map(({ name }) => name)).toEqual(["read_page", "extract_data", ...stored, "crawl_site"]);
    expect(tools[1].inputSchema.required).toEqual(["url"]);
    expect(tools[1].inputSchema.properties.pageType.enum).toEqual(expect.arrayContaining(PAGE_TYPES));

    const extract = (path, pageType, more) => call("extract_data", { url: site.url(path), pageType, ...more });
    const brandOf = (reply) => linesOf(reply).find(({ field }) => field === "brand");
    const brand = brandOf(await extract("/kettle", "PRODUCT"));
    expect(brand).toEqual({ field: "brand", value: "Hearthside", confidence: expect.toSatisfy((p) => p > 0.5) });
    expect(brandOf(await extract("/kettle", "PRODUCT", { minConfidence: 1 }))).toMatchObject({
      value: null,
      status: "UNSURE",
    });
    expect((await extract("/kettle", "RECIPE")).warnings).toEqual([expect.stringContaining("not of the type RECIPE")]);
    expect((await extract("/kettle", "AUTO")).pageType).toBe("PRODUCT");

    expect(linesOf(await extract("/kitchen", "PRODUCT_LIST")).filter((line) => "row" in line)).toMatchObject(
      range(6).map((row) => ({
        row,
        values: { title: ware(row).title, price: ware(row).price },
        confidence: { price: expect.any(Number) },
      })),
    );
  });

  test("fields that are only described are found", async () => {
    const [{ call }, site] = [await open(), await serveSite({ "/house": housePage(1) }, "localhost")];
    const extract = (fields) => call("extract_data", { url: site.url("/house"), fields });
    const values = linesOf(await extract(HOUSE.fields)).map(({ field, value }) => [field, value]);
    expect(Object.fromEntries(values)).toEqual({ ...houseValues(1), agent_code: null });
    expect((await extract([{ name: "2 beds", kind: "TEXT" }])).error).toMatch(/^INVALID_INPUT: fields\.0\.name: /);
  });

  test("a crawl gives each wanted page once, in parts", async () => {
    const story = { description: "A kettle for every hob. ".repeat(20) };
    const page = (n) => productPage(n).replace('"name":', `${JSON.stringify(story).slice(1, -1)},"name":`);
    const products = Object.fromEntries(range(45).map((n) => [`/p/${n}`, page(n)]));
    const home = `<html lang="en"><h1>Kitchen</h1><ul>${range(45).map(card).join("")}</ul>`;
    const [{ call }, site] = [await open(), await serveSite({ "/": home, ...products }, "localhost")];
    const crawl = (cursor) => call("crawl_site", { url: site.url("/"), pageTypes: ["PRODUCT"], cursor });
    const parts = [await crawl()];
    while (parts.at(-1).nextCursor) parts.push(await crawl(parts.at(-1).nextCursor));
    const finished = parts.filter(({ isFinished }) => isFinished);
    const pages = finished.flatMap(linesOf);
    expect(finished).toMatchObject([{ extracted: 45 }, { cutShortBy: null }]);
    expect(pages.map(({ values }) => values.sku).sort()).toEqual(range(45).map((n) => ware(n).sku));
    expect(pages[0].values.description).toMatch(/^.{300}…$/);
    expect((await crawl("crawl_site:1")).error).toMatch(/^INVALID_INPUT: The cursor/);
  }, 180_000);

  test("a failure is the tool's error, and the guards hold", async () => {
    const [{ call }, site] = [await open(), await serveSite(ROUTES, "localhost")];
    const errorOf = async (url) => (await call("read_page", { url })).error;
    expect(await errorOf(site.url("/private"))).toMatch(/^ROBOTS_DISALLOWED: /);
    expect(await errorOf(site.url("/notes").replace("localhost", "127.0.0.1"))).toMatch(/^ADDRESS_REFUSED: /);
    expect(await errorOf(site.url("/gone"))).toMatch(/^HTTP_ERROR: .*404/);
    expect(await errorOf(site.url("/shell"))).toMatch(/^NO_CONTENT: .*scripts/);
    expect(await errorOf("package.json")).toContain("is not an http or https URL");
    const misnamed = await call("extract_data", { url: site.url("/kettle"), pageType: "KETTLE" });
    expect(misnamed.error).toContain("pageType");
    expect(["/private", "/notes"].flatMap(site.requestsFor)).toEqual([]);
  });
});

test("over HTTP an organization's own types and items are there, and no other's", async () => {
  const [user, other] = [await selvage.newOrganization(), await selvage.newOrganization()];
  await user.definePageType(HOUSE);
  await user.crawl(range(4).map((n) => upload("shop.example", n)));
  const [{ call }, site] = [await overHttp(user.key), await serveSite({ "/house": housePage(1) }, "localhost")];
  const house = { url: site.url("/house"), pageType: "CUSTOM_HOUSE" };
  expect(linesOf(await call("extract_data", house))).toContainEqual(
    expect.objectContaining({ field: "bedrooms", value: 3 }),
  );

  const query = { where: { price: { gt: 20 } }, orderBy: "price", descending: true, limit: 2 };
  const first = await call("query_items", query);
  const second = await call("query_items", { ...query, cursor: first.nextCursor });
  expect([first.totalCount, second.nextCursor]).toEqual([3, null]);
  expect([first, second].flatMap(linesOf).map(({ values }) => values.price)).toEqual([28.95, 25.95, 22.95]);
  expect((await call("query_items", { where: { prise: { gt: 1 } } })).error).toMatch(/^INVALID_INPUT: .*prise/);

  const stranger = await overHttp(other.key);
  expect((await stranger.call("query_items", query)).totalCount).toBe(0);
  expect((await stranger.call("extract_data", house)).error).toContain("pageType");
});

test("stdio writes only the protocol, guards addresses by default, and ends with its input", async () => {
  const site = await serveSite(ROUTES, "localhost");
  const { stdin, exited } = selvageProcess(["mcp"]);
  const params = { name: "read_page", arguments: { url: site.url("/notes") } };
  stdin.end(`no message\n${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params })}\n`);
  const { code, stdout, stderr } = await exited;
  expect(JSON.parse(stdout).result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringMatching(/^ADDRESS_REFUSED/) }],
  });
  expect([code, site.requests]).toEqual([0, []]);
  expect(stderr).toContain("not valid JSON");
});

test("over HTTP a key's permissions, organization and limits hold", async () => {
  const [owner, other, site] = [
    await selvage.newOrganization(),
    await selvage.newOrganization(),
    await serveSite(ROUTES, "localhost"),
  ];
  const url = site.url("/tides");
  const read = async (key, cursor) => (await overHttp(key)).call("read_page", { url, cursor });
  const { nextCursor } = await read(owner.key);
  expect((await read(other.key, nextCursor)).error).toMatch(/^CURSOR_EXPIRED/);
  for (const [has, lacks] of [
    ["JOBS_READ", "JOBS_SUBMIT"],
    ["JOBS_SUBMIT", "JOBS_READ"],
  ]) {
    const { secret } = await owner.mutate(CreateApiKeyDocument, { name: has, permissions: [has] });
    expect((await read(secret)).error).toBe(`FORBIDDEN: This key lacks the permission ${lacks}.`);
  }
  expect((await owner.request("{ jobs { nodes { url } } }")).jobs.nodes).toEqual([{ url }]);

  const ping = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "ping" });
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const post = async (body, key = other.key) =>
    (await fetch(endpoint, { method: "POST", body, headers: { ...headers, authorization: `Bearer ${key}` } })).status;
  expect([await post(ping), await post(ping, "wrong"), await post("{"), await post(`[${ping}]`)]).toEqual([
    200, 401, 400, 400,
  ]);
  expect(await post(`[${"0,".repeat(300_000)}0]`)).toBe(413);
  expect(await Promise.all(range(150).map(() => post("{")))).toContain(429);
});

test("a job goes on when its client leaves", async () => {
  const held = heldRoute(productPage(0));
  const [user, site] = [await selvage.newOrganization(), await serveSite({ "/held": held.route }, "localhost")];
  const { client, call } = await overHttp(user.key);
  const left = expect(call("extract_data", { url: site.url("/held"), pageType: "PRODUCT" })).rejects.toThrow();
  await expect.poll(() => site.requestsFor("/held")).toHaveLength(1);
  await Promise.all([client.close(), left]);
  held.release();
  const jobs = async () => (await user.request("{ jobs { nodes { status } } }")).jobs.nodes;
  await expect.poll(jobs, { interval: 200 }).toEqual([{ status: "COMPLETED" }]);
});

test("a page that is late is an error, and calls side by side wait their turn", async () => {
  const held = heldRoute(productPage(0));
  const site = await serveSite({ ...ROUTES, "/held": held.route }, "localhost");
  onTestFinished(held.release);
  for (const [name, value] of Object.entries(SETTINGS)) vi.stubEnv(name, value);
  const extract = (source, path) =>
    source
      .extract({ url: site.url(path), pageType: "PRODUCT" }, new AbortController().signal)
      .catch(({ code }) => code);
  const local = createLocalSource(queuedByDomain(createFetcher()), 1);
  const jobs = createJobSource(
    selvage.platform,
    await authenticate(selvage.platform, `Bearer ${selvage.operator.key}`),
    1,
  );
  const codes = await Promise.all([extract(local, "/held"), extract(local, "/kettle"), extract(jobs, "/held")]);
  expect(codes).toEqual(["TIMED_OUT", "TIMED_OUT", "TIMED_OUT"]);
  expect(site.requestsFor("/kettle")).toEqual([]);
});

test("a text with no gaps is cut between characters", () => {
  expect(partsOf(`a${"🌊".repeat(PART_LENGTH / 2)}`)).toEqual([`a${"🌊".repeat(PART_LENGTH / 2 - 1)}`, "🌊"]);
});
