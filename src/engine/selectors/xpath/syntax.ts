export const AXES = [
  "ancestor",
  "ancestor-or-self",
  "attribute",
  "child",
  "descendant",
  "descendant-or-self",
  "following",
  "following-sibling",
  "namespace",
  "parent",
  "preceding",
  "preceding-sibling",
  "self",
] as const;
export type Axis = (typeof AXES)[number];

export const NODE_TYPES = ["node", "text", "comment", "processing-instruction"] as const;

/** Names are in lower case, as in the tree. `*` is the empty prefix. */
export type NodeTest =
  { kind: "name"; name: string } | { kind: "prefix"; prefix: string } | { kind: (typeof NODE_TYPES)[number] };

export interface Predicate {
  condition: Expression;
  /** The number of its tokens, as a measure of the work of trying it once. */
  size: number;
}

export interface Step {
  /** Whether it follows `//`. */
  deep: boolean;
  axis: Axis;
  test: NodeTest;
  predicates: Predicate[];
  /** Its place in the source, with the slashes before it. */
  start: number;
  end: number;
}

export type Comparator = "=" | "!=" | "<" | "<=" | ">" | ">=";
export type Arithmetic = "+" | "-" | "*" | "div" | "mod";

export interface Path {
  kind: "path";
  from: "root" | "context" | Expression;
  steps: Step[];
}

export interface Call {
  kind: "call";
  name: string;
  operands: Expression[];
}

export type Expression = { start: number } & (
  | Path
  | Call
  | { kind: "literal"; value: string }
  | { kind: "number"; value: number }
  | { kind: "or" | "and" | "union"; operands: Expression[] }
  | { kind: "comparison"; operator: Comparator; operands: [Expression, Expression] }
  | { kind: "arithmetic"; operator: Arithmetic; operands: [Expression, Expression] }
  | { kind: "negation"; operands: [Expression] }
  | { kind: "filter"; nodes: Expression; predicates: Predicate[] }
);

/** The name in an expression that is just `@name`. */
export function attributeNameOf(expression: Expression): string | undefined {
  const test = plainTestOf(expression, "attribute");
  return test?.kind === "name" ? test.name : undefined;
}

/** The test of a path that is one step from the context along this axis, with no predicate. */
export function plainTestOf(expression: Expression, axis: Axis): NodeTest | undefined {
  if (expression.kind !== "path" || expression.from !== "context" || expression.steps.length !== 1) return undefined;
  const [step] = expression.steps;
  return step?.axis === axis && step.predicates.length === 0 ? step.test : undefined;
}

/** Whether the value depends on the context's position or size. Inner predicates have contexts of their own. */
export function usesPosition(expression: Expression): boolean {
  if (expression.kind === "call" && (expression.name === "position" || expression.name === "last")) return true;
  if (expression.kind === "path") return typeof expression.from !== "string" && usesPosition(expression.from);
  if (expression.kind === "filter") return usesPosition(expression.nodes);
  return "operands" in expression && expression.operands.some(usesPosition);
}
