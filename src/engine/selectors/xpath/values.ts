import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import type { Budget } from "./budget.ts";

/** In document order, without duplicates. It may be one of the page's own indexes, so it is never changed. */
export type NodeSet = readonly Node[];

/** What one evaluation shares. */
export interface Run {
  page: Page;
  budget: Budget;
  /** What each absolute path gave, since that is the same for every node that a predicate is tried on. */
  absolutePaths: Map<Evaluator<NodeSet>, NodeSet>;
}

/** An expression as a closure over XPath's context: a node, its position from 1, and the size of its set. */
export type Evaluator<T> = (node: Node, run: Run, position: number, size: number) => T;

export interface CompiledNodes {
  type: "nodes";
  evaluate: Evaluator<NodeSet>;
  /** Set for a plain `@name`, whose value can be read without making a node. */
  attribute?: Evaluator<string | undefined>;
  /** Set for a plain `text()`, whose first node is found without making a list. */
  firstText?: Evaluator<string>;
  /** Some of the nodes, if there are any, found without looking for the rest. */
  sample?: Evaluator<NodeSet>;
}

/** Without variables, the type of every XPath 1.0 expression is known before it runs. */
export type Compiled =
  | CompiledNodes
  | { type: "string"; evaluate: Evaluator<string> }
  | { type: "number"; evaluate: Evaluator<number> }
  | { type: "boolean"; evaluate: Evaluator<boolean> };

const NUMBER = /^[ \t\r\n]*-?(?:\d+(?:\.\d*)?|\.\d+)[ \t\r\n]*$/;

/** A node's string-value, paid for. */
export function textOf(node: Node, budget: Budget): string {
  budget.spendOnSubtree(node);
  return budget.spendOnText(stringValue(node));
}

/** §4.4: no sign but minus, no exponent, and no empty string. */
export function numberOfText(text: string): number {
  return NUMBER.test(text) ? Number(text) : Number.NaN;
}

/** §4.2: as JavaScript writes it, but never with an exponent. */
function textOfNumber(value: number): string {
  const [mantissa = "", exponent] = String(Math.abs(value)).split("e");
  const sign = value < 0 ? "-" : "";
  if (exponent === undefined) return sign + mantissa;
  const digits = mantissa.replace(".", "");
  const power = Number(exponent);
  return sign + (power < 0 ? `0.${"0".repeat(-power - 1)}${digits}` : digits.padEnd(power + 1, "0"));
}

export function asString(compiled: Compiled): Evaluator<string> {
  switch (compiled.type) {
    case "string":
      return compiled.evaluate;
    case "number":
      return mapped(compiled.evaluate, (value, run) => run.budget.spendOnText(textOfNumber(value)));
    case "boolean":
      return mapped(compiled.evaluate, String);
    case "nodes": {
      const { attribute, firstText, evaluate } = compiled;
      if (attribute) return (node, run, position, size) => attribute(node, run, position, size) ?? "";
      return firstText ?? mapped(evaluate, (nodes, run) => (nodes[0] ? textOf(nodes[0], run.budget) : ""));
    }
  }
}

export function asNumber(compiled: Compiled): Evaluator<number> {
  if (compiled.type === "number") return compiled.evaluate;
  return compiled.type === "boolean" ? mapped(compiled.evaluate, Number) : mapped(asString(compiled), numberOfText);
}

export function asBoolean(compiled: Compiled): Evaluator<boolean> {
  if (compiled.type === "boolean") return compiled.evaluate;
  if (compiled.type !== "nodes") return mapped<string | number, boolean>(compiled.evaluate, Boolean);
  const { attribute, evaluate, sample = evaluate } = compiled;
  return attribute ? mapped(attribute, (value) => value !== undefined) : mapped(sample, (nodes) => nodes.length > 0);
}

export function mapped<A, T>(operand: Evaluator<A>, compute: (value: A, run: Run) => T): Evaluator<T> {
  return (node, run, position, size) => compute(operand(node, run, position, size), run);
}

export function combined<A, B, T>(
  left: Evaluator<A>,
  right: Evaluator<B>,
  compute: (left: A, right: B, run: Run) => T,
): Evaluator<T> {
  return (node, run, position, size) => compute(left(node, run, position, size), right(node, run, position, size), run);
}

/** Makes a node-set of nodes in any order, reusing the array. */
export function inDocumentOrder(nodes: Node[], budget: Budget): NodeSet {
  let previous = -1;
  for (const { order } of nodes) {
    if (order <= previous) {
      budget.spend(nodes.length * Math.ceil(Math.log2(nodes.length) / 4));
      return nodes.sort((a, b) => a.order - b.order).filter((node, at) => node !== nodes[at - 1]);
    }
    previous = order;
  }
  return nodes;
}
