import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** What each folder of src may import besides itself. "type:" allows type imports only. */
const MAY_IMPORT = {
  engine: [],
  db: ["type:engine/"],
  net: ["type:engine/"],
  services: ["engine/", "db/", "net/"],
  graphql: ["services/", "engine/page-types/", "type:engine/"],
  tasks: ["services/"],
  app: ["engine/", "db/", "net/", "services/", "graphql/", "tasks/", "sdk/"],
  sdk: [],
  dashboard: ["sdk/"],
};

const IMPORT = /^(?:import|export) (type )?(?:[^;"]*from )?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

const sources = new Map(
  readdirSync("src", { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !file.includes("generated"))
    .map((file) => [file, readFileSync(`src/${file}`, "utf8")]),
);

function importsOf(file) {
  return [...(sources.get(file) ?? "").matchAll(IMPORT)].map(([, typeOnly, stated, dynamic]) => {
    const name = stated ?? dynamic;
    const isLocal = name.startsWith(".");
    return { isLocal, typeOnly: Boolean(typeOnly), target: isLocal ? posix.join(posix.dirname(file), name) : name };
  });
}

test("each folder imports only what the architecture allows", () => {
  const breaches = [...sources.keys()].flatMap((file) => {
    const [folder] = file.split("/");
    const allowed = [`${folder}/`, ...MAY_IMPORT[folder]];
    return importsOf(file)
      .filter(({ isLocal }) => isLocal)
      .filter(
        ({ target, typeOnly }) =>
          !allowed.some((rule) => target.startsWith(typeOnly ? rule.replace("type:", "") : rule)),
      )
      .map(({ target }) => `${file} imports ${target}`);
  });
  expect(importsOf("tasks/fetch.ts").length).toBeGreaterThan(0);
  expect(breaches).toEqual([]);
});

/** Inside these two layers, a folder may import only those before it. */
const ORDER = {
  engine: [
    "lexicon",
    "values",
    "page",
    "selectors",
    "fields",
    "schema",
    "scoring",
    "page-types",
    "extract",
    "monitor",
    "learn",
    "crawl",
  ],
  services: ["runtime", "accounts", "webhooks", "results", "schemas", "jobs", "workflows"],
};

test.each(Object.entries(ORDER))("the folders of %s import each other in one direction", (layer, folders) => {
  const placeOf = (file) => folders.indexOf(file.split("/")[1]);
  const files = [...sources.keys()].filter((file) => file.startsWith(`${layer}/`) && file !== "engine/index.ts");
  const breaches = files.flatMap((file) =>
    importsOf(file)
      .filter(
        ({ target }) => target.startsWith(`${layer}/`) && (placeOf(target) < 0 || placeOf(target) > placeOf(file)),
      )
      .map(({ target }) => `${file} imports ${target}`),
  );
  expect(files.filter((file) => placeOf(file) < 0)).toEqual([]);
  expect(breaches).toEqual([]);
});

test("imports have no cycle", () => {
  const done = new Set();
  const cycles = [];
  function visit(file, path) {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (path.includes(file) || done.has(file)) return;
    for (const { target } of importsOf(file)) visit(target, [...path, file]);
    done.add(file);
  }
  for (const file of sources.keys()) visit(file, []);
  expect(cycles).toEqual([]);
});

test("the engine has no I/O, clock, randomness or environment", () => {
  const impure =
    /\b(?:process\.\w|Date\.now|new Date\(\)|Math\.random|performance\.now|setTimeout|console\.\w|fetch\(|from "node:(?!buffer))/;
  const engine = [...sources].filter(([file]) => file.startsWith("engine/"));
  expect(engine.filter(([, text]) => impure.test(text)).map(([file]) => file)).toEqual([]);
});
