import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Node } from "../../src/engine/page/html/nodes.ts";
import type { Page } from "../../src/engine/page/html/page.ts";
import { evaluate, SelectorError, selectNodes } from "../../src/engine/selectors/xpath/index.ts";
import { readJsonLines } from "../json-lines.ts";
import type { Outcome, Suite } from "./suite.ts";
import { Instruction, xmlPage } from "./xml-page.ts";

interface Case {
  id: string;
  input: string | null;
  context: string[];
  xpath: string;
  expect: { count?: number; string?: string; number?: string; boolean?: boolean; nodes?: string[][]; error?: true };
  tags: string[];
}

/** Every case is run. One that fails is excused only by a tag of the suite's own, for the reason given here. */
const EXCUSES = new Map([
  ["extension", "not XPath 1.0"],
  ["exponent-literal", "XPath 1.0 has no exponents"],
  ["libxml2-number-format", "libxml2 writes numbers otherwise than XPath 1.0"],
  ["namespaces", "HTML has no namespace prefixes"],
  ["namespace-axis", "HTML has no namespace nodes"],
  ["processing-instruction", "HTML has no processing instructions"],
  ["cdata", "XPath 1.0 has no CDATA nodes"],
  ["dtd-id", "HTML has no DTD"],
  ["variables", "selectors have no variables"],
]);

export const xpathSuites: Suite[] = ["xpath-jaxen", "xpath-libxml2"].map((name) => ({ name, run }));

function run(folder: string): Outcome[] {
  return readJsonLines<Case>(join(folder, "cases.jsonl")).map((test) => {
    const fault = faultOf(test, xmlPage(test.input ? readFileSync(join(folder, test.input), "utf8") : "<any/>"));
    if (!fault) return { id: test.id, status: "passed" };
    const excuse = test.tags.map((tag) => EXCUSES.get(tag)).find(Boolean);
    if (excuse) return { id: test.id, status: "inapplicable", reason: excuse };
    return { id: test.id, status: "failed", reason: `${test.xpath} ${fault}` };
  });
}

function faultOf({ context, xpath, expect }: Case, page: Page): string | undefined {
  try {
    let nodes: Node[] = [page.document];
    for (const path of context) nodes = nodes.flatMap((node) => selectNodes(page, path, node));
    if (nodes.length === 0) return "has no context node";
    const wanted = expect.nodes
      ? { nodes: expect.nodes.map((node) => node.map((text) => text.toLowerCase())) }
      : expect;
    const wrong = nodes
      .map((node) => observe(page, xpath, node, expect))
      .find((got) => !isDeepStrictEqual(got, wanted));
    return wrong && `gave ${JSON.stringify(wrong)}, not ${JSON.stringify(wanted)}`;
  } catch (error) {
    if (!(error instanceof SelectorError)) throw error;
    return expect.error ? undefined : error.message;
  }
}

/** The result in the terms of the case's expectation. */
function observe(page: Page, xpath: string, context: Node, expect: Case["expect"]): Case["expect"] {
  const value = evaluate(page, expect.string === undefined ? xpath : `string(${xpath})`, context);
  if (typeof value === "string") return { string: value };
  if (typeof value === "boolean") return { boolean: value };
  if (typeof value === "object") return expect.nodes ? { nodes: value.map(describe) } : { count: value.length };
  const agrees = expect.number !== undefined && Number(expect.number).toPrecision(6) === value.toPrecision(6);
  return { number: agrees ? expect.number : String(value) };
}

function describe(node: Node): string[] {
  if (node instanceof Instruction) return ["pi"];
  if (node.kind === "document") return ["root"];
  return "name" in node ? [node.kind, node.name.replace(/^.*:/, "")] : [node.kind];
}
