import { LRUCache } from "lru-cache";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { detach } from "../../page/html/text.ts";
import { Budget } from "./budget.ts";
import { Compiler } from "./compiler.ts";
import { parseXPath } from "./parser.ts";
import { errorAt } from "./selector-error.ts";
import { asString, type Compiled, type CompiledNodes, type NodeSet, type Run, textOf } from "./values.ts";

export { WorkBudgetError } from "./budget.ts";
export { SelectorError } from "./selector-error.ts";

/** Bounded by count and by the expressions' total length, which the size of their closures follows. */
const compiledXPaths = new LRUCache<string, Compiled>({
  max: 2_000,
  maxSize: 200_000,
  sizeCalculation: (_compiled, xpath) => xpath.length,
});

/** Throws a `SelectorError` if the expression is not XPath 1.0. */
export function compileXPath(xpath: string): Compiled {
  const known = compiledXPaths.get(xpath);
  if (known) return known;
  // An expression may be built from a page's text, and the cache outlives the page.
  const source = detach(xpath);
  const compiled = new Compiler(source).compile(parseXPath(source));
  compiledXPaths.set(source, compiled);
  return compiled;
}

/** Like `compileXPath`, and also throws if the expression gives something other than nodes. */
export function compileNodeXPath(xpath: string): CompiledNodes {
  const compiled = compileXPath(xpath);
  if (compiled.type !== "nodes") throw errorAt(xpath, 0, `Expected a node-set but found a ${compiled.type}`);
  return compiled;
}

/** The expression's value. Nodes are in document order. */
export function evaluate(page: Page, xpath: string, context: Node = page.document): Node[] | string | number | boolean {
  const value = compileXPath(xpath).evaluate(context, runOn(page, new Budget(page, xpath)), 1, 1);
  return typeof value === "object" ? [...value] : value;
}

export function selectNodes(page: Page, xpath: string, context: Node = page.document): Node[] {
  return nodeMatcher(page, xpath, new Budget(page, xpath))(context);
}

/** The string value of each match, or the one string of an expression that computes a value. */
export function select(page: Page, xpath: string): string[] {
  const budget = new Budget(page, xpath);
  const matches = xpathMatcher(page, xpath, budget)(page.document);
  return matches.map((match) => detach(typeof match === "string" ? match : textOf(match, budget)));
}

/** Runs the expression from any number of contexts on one budget. It gives nodes, or a computed value as a string. */
export function xpathMatcher(page: Page, xpath: string, budget: Budget): (context: Node) => (Node | string)[] {
  const compiled = compileXPath(xpath);
  if (compiled.type === "nodes") return nodeMatcher(page, xpath, budget);
  const text = asString(compiled);
  const run = runOn(page, budget);
  return (context) => [text(context, run, 1, 1)];
}

/** `xpathMatcher` for an expression that must give nodes. */
export function nodeMatcher(page: Page, xpath: string, budget: Budget): (context: Node) => Node[] {
  const compiled = compileNodeXPath(xpath);
  const run = runOn(page, budget);
  return (context) => {
    const nodes = compiled.evaluate(context, run, 1, 1);
    budget.spend(nodes.length);
    return [...nodes];
  };
}

export interface TracedStep {
  /** The step as written, with the slashes before it. */
  step: string;
  /** How many nodes were left after it. */
  count: number;
}

/** Shows where a path loses its nodes. Any other node-set is one step, and a computed value has none. */
export function traceXPath(page: Page, xpath: string, context: Node = page.document): TracedStep[] {
  if (compileXPath(xpath).type !== "nodes") return [];
  const path = parseXPath(xpath);
  if (path.kind !== "path" || path.steps.length === 0) {
    return [{ step: xpath.trim(), count: selectNodes(page, xpath, context).length }];
  }
  const compiler = new Compiler(xpath);
  const run = runOn(page, new Budget(page, xpath));
  let nodes: NodeSet = compiler.origin(path)(context, run, 1, 1);
  const trace: TracedStep[] = [];
  if (typeof path.from !== "string") {
    trace.push({ step: xpath.slice(path.start, path.steps[0]?.start).trim(), count: nodes.length });
  }
  for (const step of path.steps) {
    nodes = compiler.step(step)(nodes, run);
    trace.push({ step: xpath.slice(step.start, step.end).trim(), count: nodes.length });
  }
  return trace;
}

/** An XPath expression for exactly this text. XPath has no escapes, so both kinds of quote need `concat`. */
export function literal(text: string): string {
  if (!text.includes('"')) return `"${text}"`;
  if (!text.includes("'")) return `'${text}'`;
  return `concat("${text.split('"').join(`", '"', "`)}")`;
}

function runOn(page: Page, budget: Budget): Run {
  return { page, budget, absolutePaths: new Map() };
}
