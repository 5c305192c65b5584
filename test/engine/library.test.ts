import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const PARSERS =
  "css-select css-what encoding-sniffer entities htmlparser2 iso8601-duration jsonrepair lru-cache re2js".split(" ");
const HOOK = `import { writeSync } from "node:fs";
export async function resolve(name, context, next) {
  const found = await next(name, context);
  writeSync(1, found.url + "\\n");
  return found;
}`;
const PROGRAM = `import { register } from "node:module";
register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(HOOK)}`)});
await import("selvage/engine");`;

test("importing selvage/engine loads no database, browser or server code", () => {
  const loaded = execFileSync(process.execPath, ["--input-type=module", "-e", PROGRAM], { encoding: "utf8" });
  const partOf = (url) => /.*node_modules\/([^/]+)/.exec(url)?.[1] ?? /\/(dist\/[^/]+)/.exec(url)?.[1] ?? url;
  const parts = new Set(loaded.trim().split("\n").map(partOf));
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const isOurs = (part) => part.startsWith("dist/") || part in dependencies;
  expect([...parts].filter((part) => isOurs(part) && !PARSERS.includes(part))).toEqual(["dist/engine"]);
  expect([...parts].filter((part) => /^node:(?:net|tls|http|child_process|worker_threads|fs)/.test(part))).toEqual([]);
});
