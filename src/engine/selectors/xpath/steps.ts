import { listOf, type Node } from "../../page/html/nodes.ts";
import { coveringContexts, matcherOf, type Visit, walkOf } from "./axes.ts";
import { indexedWalkOf } from "./indexes.ts";
import { type Axis, type Expression, type NodeTest, type Predicate, usesPosition } from "./syntax.ts";
import { asBoolean, type Compiled, type Evaluator, inDocumentOrder, type NodeSet, type Run } from "./values.ts";

/** Tokens of a predicate that cost about as much to evaluate as a node costs to visit. */
const TOKENS_PER_STEP = 4;
/** What a step costs before it visits any node. */
const STEP_OVERHEAD = 4;

export interface Filter {
  condition: Expression;
  keeps: Evaluator<boolean>;
  cost: number;
  positional: boolean;
}

/** Given `enough`, it may stop once it has found any that many. */
export type StepFunction = (contexts: NodeSet, run: Run, enough?: number) => NodeSet;

/** §2.4: a predicate that is a number stands for `position() = number`. */
export function filterOf({ condition, size }: Predicate, compiled: Compiled): Filter {
  const cost = Math.ceil(size / TOKENS_PER_STEP);
  if (compiled.type !== "number") {
    return { condition, cost, keeps: asBoolean(compiled), positional: usesPosition(condition) };
  }
  const { evaluate } = compiled;
  const keeps: Evaluator<boolean> = (node, run, position, count) => evaluate(node, run, position, count) === position;
  return { condition, cost, keeps, positional: true };
}

/** Positions count in the order in which `nodes` is given. */
export function applyFilters(nodes: readonly Node[], filters: Filter[], run: Run): readonly Node[] {
  let kept = nodes;
  for (const { keeps, cost } of filters) {
    const size = kept.length;
    if (size === 0) break;
    run.budget.spend(size * cost);
    kept = kept.filter((node, at) => keeps(node, run, at + 1, size));
  }
  return kept;
}

export function compileStep(axis: Axis, test: NodeTest, filters: Filter[]): StepFunction {
  const { leading, positional } = splitFilters(filters);
  const search = compileSearch(axis, test, leading);
  if (positional.length === 0) {
    return (contexts, run, enough) =>
      inDocumentOrder(search(coveringContexts(axis, contexts), run, enough), run.budget);
  }
  // With `[3]`, nothing beyond the third match matters.
  const first = positional[0]?.condition;
  const limit = first?.kind === "number" ? first.value : undefined;
  return (contexts, run) => {
    const found = listOf<Node>();
    for (const context of contexts) {
      for (const node of applyFilters(search([context], run, limit), positional, run)) found.push(node);
    }
    return inDocumentOrder(found, run.budget);
  };
}

/** A step after `//`, which is short for `/descendant-or-self::node()/`. */
export function compileDeepStep(axis: Axis, test: NodeTest, filters: Filter[]): StepFunction {
  if (axis !== "child") {
    const holders: NodeTest = axis === "attribute" ? { kind: "prefix", prefix: "" } : { kind: "node" };
    const descend = compileStep("descendant-or-self", holders, []);
    const step = compileStep(axis, test, filters);
    return (contexts, run) => step(descend(contexts, run), run);
  }
  // The children of all descendants are the descendants, except that positions count among siblings.
  const { leading, positional } = splitFilters(filters);
  const descend = compileStep("descendant", test, leading);
  if (positional.length === 0) return descend;
  return (contexts, run) => {
    const families = byParent(descend(contexts, run));
    return inDocumentOrder(
      families.flatMap((family) => applyFilters(family, positional, run)),
      run.budget,
    );
  };
}

/** The filters before the first positional one can judge a node without knowing the others. */
function splitFilters(filters: Filter[]): { leading: Filter[]; positional: Filter[] } {
  const first = filters.findIndex((filter) => filter.positional);
  const count = first < 0 ? filters.length : first;
  return { leading: filters.slice(0, count), positional: filters.slice(count) };
}

/** Finds up to `limit` nodes that pass the test and the filters, in the order of the axis. */
function compileSearch(
  axis: Axis,
  test: NodeTest,
  filters: Filter[],
): (contexts: NodeSet, run: Run, limit?: number) => Node[] {
  const matches = matcherOf(axis, test);
  const plainWalk = walkOf(axis, test);
  const indexedWalk = indexedWalkOf(
    axis,
    test,
    filters.map((filter) => filter.condition),
  );
  const overhead = filters.reduce((total, filter) => total + filter.cost, STEP_OVERHEAD);
  const climbs = axis === "following" || axis === "preceding";
  const sharesNodes = axis === "ancestor" || axis === "ancestor-or-self";

  return (contexts, run, limit) => {
    const { budget } = run;
    const found = listOf<Node>();
    const seen = sharesNodes && contexts.length > 1 ? new Set<Node>() : undefined;
    const visit: Visit = (node) => {
      budget.spend(1);
      if (seen?.has(node)) return true;
      seen?.add(node);
      if (!matches(node)) return false;
      for (const { keeps, cost } of filters) {
        budget.spend(cost);
        if (!keeps(node, run, 0, 0)) return false;
      }
      return found.push(node) === limit;
    };
    budget.spend(overhead + contexts.length);
    const walk = indexedWalk?.(run.page) ?? plainWalk;
    for (const context of contexts) {
      if (climbs) budget.spend(depthOf(context));
      walk(context, visit);
      if (found.length === limit) break;
    }
    return found;
  };
}

function depthOf(node: Node): number {
  let depth = 0;
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) depth++;
  return depth;
}

function byParent(nodes: NodeSet): Node[][] {
  const families = new Map<Node | null, Node[]>();
  for (const node of nodes) {
    const family = families.get(node.parent);
    if (family) family.push(node);
    else families.set(node.parent, [node]);
  }
  return [...families.values()];
}
