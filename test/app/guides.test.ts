import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gunzipSync } from "node:zlib";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { CreateWebhookDocument } from "../../src/sdk/index.ts";
import { scratchFiles } from "../kit/files.ts";
import { housePage, houseValues } from "../kit/homes.ts";
import { serveSite } from "../kit/origin.ts";
import { selvageProcess } from "../kit/process.ts";
import { emptyDatabase, OPERATOR_KEY, POSTGRES_URL, runSelvage, TEST_SETTINGS, userOf } from "../kit/selvage.ts";
import { productPage, upload, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const { folder, file } = scratchFiles();
symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

/** A project that has installed Selvage and the tools that the guides name, and a shell in it. */
function newProject(name, variables) {
  const cwd = join(folder, name);
  mkdirSync(join(cwd, "node_modules"), { recursive: true });
  symlinkSync(resolve("."), join(cwd, "node_modules/selvage"));
  file(`${name}/package.json`, '{ "type": "module" }');
  const env = { PATH: `${resolve("node_modules/.bin")}:${process.env.PATH}`, ...variables };
  const commands = `selvage() { node ${JSON.stringify(resolve("dist/app/cli.js"))} "$@"; }; npx() { "$@"; }`;
  const shell = async (script) =>
    (await promisify(execFile)("sh", ["-ec", `${commands}\n${script}`], { cwd, env })).stdout;
  return { cwd, shell };
}

const settingsOf = (user) => ({ ...TEST_SETTINGS, SELVAGE_URL: selvage.url, SELVAGE_KEY: user.key });

/** A guide's code blocks, with real addresses in place of its made-up ones. */
function blocksOf(page, replacements = {}) {
  let guide = readFileSync(page, "utf8").replaceAll("http://127.0.0.1:4000", new URL(selvage.url).origin);
  for (const [madeUp, real] of Object.entries(replacements)) guide = guide.replaceAll(madeUp, real);
  return [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
}

test("the README's request gives the reply that it shows", async () => {
  const user = await selvage.newOrganization();
  const offers = { "@type": "Offer", price: "49.95", priceCurrency: "EUR", availability: "InStock" };
  const markup = JSON.stringify({
    "@context": "https://schema.org",
    "@type": "Product",
    name: "Copper kettle",
    offers,
  });
  const site = await serveSite({
    "/p": `<script type="application/ld+json">${markup}</script><h1>Copper kettle</h1><p>€49.95</p>`,
  });
  const [, request, reply] = blocksOf("README.md", { "slv_...": user.key });
  const { data } = JSON.parse(await newProject("readme", { URL: site.url("/p") }).shell(request));
  expect(data.submitJobs.jobs[0].result).toEqual(JSON.parse(reply));
});

test("a guide leads from a definition to a typed query and a CSV", { timeout: 300_000 }, async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite(Object.fromEntries([1, 2, 3, 4].map((n) => [`/${n}`, housePage(n)])));
  const blocks = blocksOf("docs/own-types.md", { "https://homes.example": site.url(""), "homes.example": "127.0.0.1" });
  const [definition, tryOut, submit, findJob, teach, reextract, query, config, generate, program, save] = blocks;
  const { cwd, shell } = newProject("project", settingsOf(user));

  file("project/house.json", definition);
  expect(Object.keys(JSON.parse(await shell(tryOut)).values)).toEqual(["price", "bedrooms", "agent_code"]);
  await shell(submit);
  await user.settle();
  const [job] = (await user.request(findJob)).jobs.nodes;
  expect((await user.request(teach, { job: job.id })).teachSchema.errors).toEqual([]);
  await user.request(reextract);
  await user.settle();
  expect((await user.request(query)).results.nodes.map(({ data }) => data)).toContainEqual({
    __typename: "CustomHouse",
    price: "262500",
    bedrooms: 3,
    agentCode: "KX-7323",
  });

  file("project/houses.graphql", query);
  file("project/codegen.yml", config);
  await shell(generate);
  const misuses = `
    const [first] = (await client.request(HousesDocument)).results.nodes;
    // @ts-expect-error: it is a number.
    if (first?.data.__typename === "CustomHouse") first.data.bedrooms satisfies string | null;`;
  file("project/main.ts", program + misuses);
  const printed = await shell("tsc --strict --module nodenext --types node --skipLibCheck main.ts && node main.js");
  expect(printed).toContain("KX-7323 3\n");
  expect(printed).toContain("300000 2\n");

  await shell(save);
  const lines = parse(readFileSync(join(cwd, "houses.csv")), { bom: true, columns: true, cast: true });
  expect(lines.sort((a, b) => a.price - b.price)).toMatchObject([1, 2, 3, 4].map(houseValues));
});

test("a guide leads from a query to a client with typed scalars", { timeout: 300_000 }, async () => {
  const user = await selvage.newOrganization();
  await user.crawl([upload("shop.example", 0), upload("shop.example", 20)]);
  await user.settle();
  const [, query, config, program, run] = blocksOf("docs/typed-client.md");
  const { shell } = newProject("client", settingsOf(user));

  file("client/prices.graphql", query);
  file("client/codegen.yml", config);
  file("client/main.ts", `${program}items.product.nodes[0]?.data.price satisfies string | null | undefined;`);
  const printed = await shell(run);
  expect(printed).toContain(`${ware(0).title} 19.95\n`);
  expect(printed).not.toContain(ware(20).title);
});

test("a guide leads from a shop's address to a CSV", { timeout: 120_000 }, async () => {
  const site = await serveSite({ "/": '<a href="/p/1">One</a>', "/p/1": productPage(1).replaceAll("href=", "id=") });
  const [crawl] = blocksOf("docs/crawling.md", { "https://shop.example": site.url("") });
  const { cwd, shell } = newProject("crawl", TEST_SETTINGS);
  await shell(crawl);
  const lines = parse(readFileSync(join(cwd, "products.csv")), { bom: true, columns: true });
  expect(lines).toMatchObject([{ page_url: site.url("/p/1"), price: `${ware(1).price}` }]);
});

test("a guide leads to Markdown for a model and tools for an agent", { timeout: 120_000 }, async () => {
  const user = await selvage.newOrganization();
  const text = "Fill the kettle with water and vinegar, bring it to the boil, and leave it to stand for an hour.";
  const site = await serveSite({ "/": `<main><h1>Descaling</h1><p>${text}</p></main>` });
  const [crawl, ...configurations] = blocksOf("docs/agents.md", {
    "https://docs.example": site.url(""),
    "/path/to/selvage": resolve("."),
    "Bearer KEY": `Bearer ${user.key}`,
  });
  const { cwd, shell } = newProject("agent", TEST_SETTINGS);
  await shell(crawl);
  expect(JSON.parse(readFileSync(join(cwd, "pages.jsonl"), "utf8"))).toMatchObject({
    page_url: site.url("/"),
    title: "Descaling",
    markdown: expect.stringContaining(text),
    content: expect.stringContaining(text),
  });

  const [local, { url, headers }] = configurations.slice(0, 2).map((json) => JSON.parse(json).mcpServers.selvage);
  for (const transport of [
    new StdioClientTransport({ ...local, env: { ...TEST_SETTINGS, PATH: `${process.env.PATH}` } }),
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  ]) {
    const agent = new Client({ name: "agent", version: "1" });
    await agent.connect(transport);
    onTestFinished(() => agent.close());
    const { content } = await agent.callTool({ name: "read_page", arguments: { url: site.url("/") } });
    expect(content[1].text).toContain(text);
  }
});

test.runIf(POSTGRES_URL)("a guide leads from the embedded database to PostgreSQL", { timeout: 300_000 }, async () => {
  const site = await serveSite({ "/p/1": productPage(1), "/hook": "Thanks" });
  const database = await emptyDatabase();
  onTestFinished(database.drop);
  const [move, start, backUp] = blocksOf("docs/operating.md", {
    "postgres://selvage@db.example/selvage": `'${database.variables.DATABASE_URL}'`,
  });
  const { SELVAGE_ENCRYPTION_KEY: _, ...settings } = TEST_SETTINGS;
  const { cwd, shell } = newProject("production", settings);
  const operatorOf = async (server) => userOf(await server.prints(/http:\S+\/graphql/), OPERATOR_KEY);

  const embedded = selvageProcess(["serve"], { ...settings, SELVAGE_DATA_DIR: join(cwd, ".selvage") });
  await (await operatorOf(embedded)).mutate(CreateWebhookDocument, { url: site.url("/hook") });
  await embedded.kill("SIGTERM");

  const key = (await shell(`${move}echo "$SELVAGE_ENCRYPTION_KEY"`)).trim().split("\n").at(-1);
  const variables = { ...settings, ...database.variables, SELVAGE_ENCRYPTION_KEY: key };
  const [api] = [...start.matchAll(/selvage (.*) &/g)].map(([, args]) => selvageProcess(args.split(" "), variables));
  const [job] = await (await operatorOf(api)).crawl([site.url("/p/1")]);
  expect(job.status).toBe("COMPLETED");
  await expect.poll(() => site.requestsFor("/hook").length, { timeout: 50_000 }).toBeGreaterThan(0);

  await shell(`export DATABASE_URL='${database.variables.DATABASE_URL}'\n${backUp}`);
  expect(gunzipSync(readFileSync(join(cwd, "nightly.dump"))).toString()).toContain(site.url("/p/1"));
});
