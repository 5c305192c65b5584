import type { Comparator } from "./syntax.ts";
import {
  asBoolean,
  asNumber,
  asString,
  type Compiled,
  combined,
  type Evaluator,
  mapped,
  numberOfText,
  textOf,
} from "./values.ts";

type Scalar = string | number;

const HOLDS: Record<Comparator, (left: Scalar, right: Scalar) => boolean> = {
  "=": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** XPath 1.0 §3.4. A comparison with a node-set is true if it is true for some node. */
export function compileComparison(operator: Comparator, left: Compiled, right: Compiled): Evaluator<boolean> {
  const holds = HOLDS[operator];
  const isEquality = operator === "=" || operator === "!=";
  const involves = (type: Compiled["type"]): boolean => left.type === type || right.type === type;

  if (involves("boolean") && (isEquality || involves("nodes"))) {
    return combined(mapped(asBoolean(left), Number), mapped(asBoolean(right), Number), holds);
  }
  if (!isEquality || involves("number")) {
    if (!involves("nodes")) return combined(asNumber(left), asNumber(right), holds);
    return combined(numbersOf(left), numbersOf(right), (lefts, rights) => somePair(operator, lefts, rights));
  }
  if (!involves("nodes")) return combined(asString(left), asString(right), holds);
  if (left.type === "nodes" && left.attribute && right.type === "string") {
    return combined(left.attribute, right.evaluate, (value, text) => value !== undefined && holds(value, text));
  }
  return combined(textsOf(left), textsOf(right), (lefts, rights) => somePair(operator, lefts, rights));
}

function textsOf(operand: Compiled): Evaluator<string[]> {
  if (operand.type !== "nodes") return mapped(asString(operand), (text) => [text]);
  return mapped(operand.evaluate, (nodes, run) => nodes.map((node) => textOf(node, run.budget)));
}

function numbersOf(operand: Compiled): Evaluator<number[]> {
  if (operand.type !== "nodes") return mapped(asNumber(operand), (value) => [value]);
  return mapped(textsOf(operand), (texts) => texts.map(numberOfText));
}

/** Whether some pair compares true, in linear time. Numbers meet as two lists only under an ordering. */
function somePair(operator: Comparator, lefts: Scalar[], rights: Scalar[]): boolean {
  const holds = HOLDS[operator];
  const [firstLeft] = lefts;
  const [firstRight] = rights;
  if (firstLeft === undefined || firstRight === undefined) return false;
  if (rights.length === 1) return lefts.some((left) => holds(left, firstRight));
  if (lefts.length === 1) return rights.some((right) => holds(firstLeft, right));
  if (operator === "=") {
    const known = new Set(rights);
    return lefts.some((left) => known.has(left));
  }
  if (operator === "!=")
    return lefts.some((left) => left !== firstRight) || rights.some((right) => right !== firstLeft);
  // If any left value will do, then the one that is furthest in the operator's direction will.
  const best = lefts.reduce((kept, left) => (Number.isNaN(kept) || holds(left, kept) ? left : kept));
  return rights.some((right) => holds(best, right));
}
