import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse, validate } from "graphql";
import { expect, test } from "vitest";
import { schema as common } from "../src/graphql/index.ts";
import { withPageTypes } from "../src/graphql/typed-schema.ts";
import { HOUSE } from "./kit/homes.ts";

const readme = readFileSync("README.md", "utf8");
const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));

test("the operations in the README and the docs are valid", () => {
  const texts = [readme, ...pages.map((name) => readFileSync(`docs/${name}`, "utf8"))];
  const operations = texts.flatMap((text) => [...text.matchAll(/```graphql\n(.*?)```/gs)].map((match) => match[1]));
  const { schema } = withPageTypes(common, [HOUSE]);
  expect(operations.length).toBeGreaterThan(0);
  for (const operation of operations) expect(validate(schema, parse(operation)), operation).toEqual([]);
});

test("the commands, options and variables that they name exist", () => {
  const source = (...paths) => paths.map((path) => readFileSync(`src/app/${path}`, "utf8")).join("");
  const cli = source("cli.ts", "terminal/min-confidence.ts");
  const settings = `${source("settings.ts")} SELVAGE_URL SELVAGE_KEY`;
  const text = [readme, ...pages.map((name) => readFileSync(`docs/${name}`, "utf8"))].join("\n");
  const calls = [...text.matchAll(/(?:^|`|npx )selvage ([a-z-]+)([^`#\n]*)/gm)];
  const options = calls.flatMap(([, , rest]) => rest.match(/--[a-z-]+/g) ?? []);
  expect(options.length).toBeGreaterThan(20);
  expect(calls.map(([, name]) => name).filter((name) => !cli.includes(`.command("${name}")`))).toEqual([]);
  expect(options.filter((name) => !new RegExp(`${name}[ "]`).test(cli))).toEqual([]);
  expect(text.match(/\b(SELVAGE|ANTHROPIC|SMTP)_\w+/g).filter((name) => !settings.includes(name))).toEqual([]);
});

test("the README lists every page of the docs", () => {
  expect(pages.filter((name) => !readme.includes(`(docs/${name})`))).toEqual([]);
});

test("every link leads to a file, and to a heading of it", () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const links = ["README.md", "CHANGELOG.md", ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\(([\w./-]*)(?:#([\w-]+))?\)/g)].map(([, path, anchor]) => ({
      page,
      file: path ? join(dirname(page), path) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});
