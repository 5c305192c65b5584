import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { scratchFiles } from "../kit/files.ts";
import { housePage, houseValues } from "../kit/homes.ts";
import { serveSite } from "../kit/origin.ts";
import { runSelvage, TEST_SETTINGS } from "../kit/selvage.ts";

const selvage = await runSelvage();
const { folder, file } = scratchFiles();

/** A project that has installed Selvage and the tools that the guide names. */
function newProject() {
  const project = join(folder, "project");
  mkdirSync(join(project, "node_modules"), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  symlinkSync(resolve("."), join(project, "node_modules/selvage"));
  file("project/package.json", '{ "type": "module" }');
  return project;
}

test("the guide leads from a definition to a typed query and a CSV", { timeout: 300_000 }, async () => {
  const user = await selvage.newOrganization();
  const site = await serveSite(Object.fromEntries([1, 2, 3, 4].map((n) => [`/${n}`, housePage(n)])));
  const guide = readFileSync("docs/own-types.md", "utf8")
    .replaceAll("https://homes.example", site.url(""))
    .replaceAll("homes.example", "127.0.0.1")
    .replaceAll("http://127.0.0.1:4000/graphql", selvage.url);
  const blocks = [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, code]) => code);
  const [definition, tryOut, submit, findJob, teach, reextract, query, config, generate, program, save] = blocks;

  const cwd = newProject();
  const PATH = `${resolve("node_modules/.bin")}:${process.env.PATH}`;
  const env = { ...TEST_SETTINGS, PATH, SELVAGE_URL: selvage.url, SELVAGE_KEY: user.key };
  const commands = `selvage() { node ${JSON.stringify(resolve("dist/app/cli.js"))} "$@"; }; npx() { "$@"; }`;
  const shell = async (script) =>
    (await promisify(execFile)("sh", ["-ec", `${commands}\n${script}`], { cwd, env })).stdout;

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
