import { readdirSync, readFileSync } from "node:fs";
import { parse, validate } from "graphql";
import { expect, test } from "vitest";
import { schema } from "../src/graphql/index.ts";

const readme = readFileSync("README.md", "utf8");
const pages = readdirSync("docs").filter((name) => name.endsWith(".md"));

test("the operations in the README and the docs are valid", () => {
  const texts = [readme, ...pages.map((name) => readFileSync(`docs/${name}`, "utf8"))];
  const operations = texts.flatMap((text) => [...text.matchAll(/```graphql\n(.*?)```/gs)].map((match) => match[1]));
  expect(operations.length).toBeGreaterThan(0);
  for (const operation of operations) expect(validate(schema, parse(operation)), operation).toEqual([]);
});

test("the README lists every page of the docs", () => {
  expect(pages.filter((name) => !readme.includes(`(docs/${name})`))).toEqual([]);
});
