import { join } from "node:path";
import { type DefaultTreeAdapterMap, parse } from "parse5";
import { decodePage, parsePage } from "../../src/engine/page/html/page.ts";
import { literal, select } from "../../src/engine/selectors/xpath/index.ts";
import { readPages } from "../corpus.ts";

/* Takes the path that a browser's "Copy XPath" gives for every element of parse5's tree, and runs it on ours. */

type Parent = DefaultTreeAdapterMap["parentNode"];
type Child = DefaultTreeAdapterMap["childNode"];

/** Sets whose pages are as their sites served them, not as a browser wrote them out. */
const SETS = ["wcxb-articles", "wcxb-products", "recipes"];
const TARGET = 0.997;
const PLAIN_NAME = /^[a-z][\w-]*$/i;

function textOf(node: Child): string {
  return "value" in node ? node.value : "childNodes" in node ? node.childNodes.map(textOf).join("") : "";
}

/** Each path starts at the nearest element whose id no earlier element has, or else at the root. */
function* pathsUnder(parent: Parent, prefix: string, ids: Set<string>): Generator<[path: string, element: Child]> {
  const counts = new Map<string, number>();
  for (const element of parent.childNodes) {
    if (!("tagName" in element)) continue;
    const name = element.tagName.toLowerCase();
    counts.set(name, (counts.get(name) ?? 0) + 1);
    const id = element.attrs.find((attribute) => attribute.name === "id")?.value;
    const test = PLAIN_NAME.test(name) ? name : `*[name()=${literal(name)}]`;
    const path = id && !ids.has(id) ? `//*[@id=${literal(id)}]` : `${prefix}/${test}[${counts.get(name)}]`;
    if (id) ids.add(id);
    yield [path, element];
    yield* pathsUnder(element, path, ids);
  }
}

const corpus = process.argv[2];
if (!corpus) {
  console.error("Usage: npm run conformance:tree -- CORPUS_FOLDER");
  process.exit(2);
}

const anchored = { label: "id-anchored paths", same: 0, all: 0 };
const rooted = { label: "paths from the root", same: 0, all: 0 };
for (const { id, url, body, contentType } of SETS.flatMap((set) => readPages(join(corpus, set)))) {
  const page = parsePage(body, { url, contentType });
  const differing: string[] = [];
  for (const [path, element] of pathsUnder(parse(decodePage(body, contentType)), "", new Set())) {
    const tally = path.startsWith("//") ? anchored : rooted;
    tally.all++;
    if (select(page, path)[0] === textOf(element)) tally.same++;
    else differing.push(path);
  }
  if (differing.length > 0) console.log(`${id}: ${differing.length} differ, the last being ${differing.at(-1)}`);
}
for (const { label, same, all } of [anchored, rooted]) {
  console.log(`${same} of ${all} ${label} select the same text: ${((100 * same) / all).toFixed(3)}%`);
}
if (!(anchored.same / anchored.all >= TARGET)) process.exitCode = 1;
