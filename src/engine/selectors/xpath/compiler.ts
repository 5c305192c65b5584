import { isParent, type Node } from "../../page/html/nodes.ts";
import { compileComparison } from "./comparison.ts";
import { FUNCTIONS } from "./functions.ts";
import { byOpening } from "./opening.ts";
import { errorAt } from "./selector-error.ts";
import { applyFilters, compileDeepStep, compileStep, type Filter, filterOf, type StepFunction } from "./steps.ts";
import {
  type Arithmetic,
  attributeNameOf,
  type Call,
  type Expression,
  type Path,
  type Predicate,
  plainTestOf,
  type Step,
} from "./syntax.ts";
import {
  asBoolean,
  asNumber,
  type Compiled,
  type CompiledNodes,
  combined,
  type Evaluator,
  inDocumentOrder,
  mapped,
  type NodeSet,
} from "./values.ts";

const ARITHMETIC: Record<Arithmetic, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  div: (left, right) => left / right,
  mod: (left, right) => left % right,
};

const CONTEXT_NODE: CompiledNodes = { type: "nodes", evaluate: (node) => [node] };

/** Turns the syntax tree of `source` into closures. Whatever is wrong with an expression is found here. */
export class Compiler {
  private readonly source: string;

  constructor(source: string) {
    this.source = source;
  }

  compile(expression: Expression): Compiled {
    switch (expression.kind) {
      case "literal":
        return { type: "string", evaluate: (_node, run) => run.budget.spendOnText(expression.value) };
      case "number":
        return { type: "number", evaluate: () => expression.value };
      case "or":
      case "and":
        return { type: "boolean", evaluate: this.logic(expression.operands, expression.kind === "or") };
      case "comparison": {
        const [left, right] = expression.operands;
        const evaluate = compileComparison(expression.operator, this.compile(left), this.compile(right));
        return {
          type: "boolean",
          evaluate: expression.operator === "=" ? byOpening(expression.operands, evaluate) : evaluate,
        };
      }
      case "arithmetic": {
        const [left, right] = expression.operands;
        const evaluate = combined(this.number(left), this.number(right), ARITHMETIC[expression.operator]);
        return { type: "number", evaluate };
      }
      case "negation":
        return { type: "number", evaluate: mapped(this.number(expression.operands[0]), (value) => -value) };
      case "union":
        return { type: "nodes", evaluate: this.union(expression.operands) };
      case "filter": {
        const filters = this.filters(expression.predicates);
        const evaluate = mapped(this.nodes(expression.nodes), (nodes, run) => applyFilters(nodes, filters, run));
        return { type: "nodes", evaluate };
      }
      case "path":
        return {
          ...this.path(expression),
          attribute: attributeReader(expression),
          firstText: firstTextReader(expression),
        };
      case "call": {
        const call = this.call(expression);
        if (expression.name !== "starts-with") return call;
        return { type: "boolean", evaluate: byOpening(expression.operands, asBoolean(call)) };
      }
    }
  }

  /** The nodes that a path starts from. */
  origin({ from }: Path): Evaluator<NodeSet> {
    if (from === "root") return (_node, run) => [run.page.document];
    return from === "context" ? CONTEXT_NODE.evaluate : this.nodes(from);
  }

  step({ deep, axis, test, predicates }: Step): StepFunction {
    if (!deep && axis === "self" && test.kind === "node" && predicates.length === 0) return (nodes) => nodes;
    return (deep ? compileDeepStep : compileStep)(axis, test, this.filters(predicates));
  }

  nodes(expression: Expression): Evaluator<NodeSet> {
    const compiled = this.compile(expression);
    if (compiled.type === "nodes") return compiled.evaluate;
    throw errorAt(this.source, expression.start, `Expected a node-set but found a ${compiled.type}`);
  }

  private number(expression: Expression): Evaluator<number> {
    return asNumber(this.compile(expression));
  }

  private filters(predicates: Predicate[]): Filter[] {
    return predicates.map((predicate) => filterOf(predicate, this.compile(predicate.condition)));
  }

  /** The first operand that gives `decisive` settles it: true for `or`, false for `and`. */
  private logic(operands: Expression[], decisive: boolean): Evaluator<boolean> {
    const tests = operands.map((operand) => asBoolean(this.compile(operand)));
    return (node, run, position, size) => {
      for (const test of tests) if (test(node, run, position, size) === decisive) return decisive;
      return !decisive;
    };
  }

  private union(operands: Expression[]): Evaluator<NodeSet> {
    const parts = operands.map((operand) => this.nodes(operand));
    return (node, run, position, size) => {
      const found: Node[] = [];
      for (const part of parts) {
        const nodes = part(node, run, position, size);
        run.budget.spend(nodes.length);
        for (const member of nodes) found.push(member);
      }
      return inDocumentOrder(found, run.budget);
    };
  }

  private path(path: Path): CompiledNodes {
    const origin = this.origin(path);
    const steps = path.steps.map((step) => this.step(step));
    const last = steps.at(-1);
    const follow = (enough?: number): Evaluator<NodeSet> =>
      mapped(origin, (start, run) => {
        let nodes = start;
        for (const step of steps) if (nodes.length > 0) nodes = step(nodes, run, step === last ? enough : undefined);
        return nodes;
      });
    if (path.from === "root") return { type: "nodes", evaluate: oncePerRun(follow()) };
    return { type: "nodes", evaluate: follow(), sample: follow(1) };
  }

  private call({ name, operands, start }: Call & { start: number }): Compiled {
    const definition = FUNCTIONS.get(name);
    if (!definition) throw errorAt(this.source, start, `Expected an XPath 1.0 function but found ${name}()`);
    const [least, most] = definition.arity;
    const count = operands.length;
    if (count < least || count > most) {
      const wanted = least === most ? least : Number.isFinite(most) ? `${least} or ${most}` : `${least} or more`;
      const noun = wanted === 1 ? "argument" : "arguments";
      throw errorAt(this.source, start, `Expected ${wanted} ${noun} for ${name}() but found ${count}`);
    }
    return definition.compile({
      count,
      at: (index) => (operands[index] ? this.compile(operands[index]) : CONTEXT_NODE),
      nodesAt: (index) => (operands[index] ? this.nodes(operands[index]) : CONTEXT_NODE.evaluate),
    });
  }
}

function oncePerRun(evaluate: Evaluator<NodeSet>): Evaluator<NodeSet> {
  return (node, run, position, size) => {
    const nodes = run.absolutePaths.get(evaluate) ?? evaluate(node, run, position, size);
    run.absolutePaths.set(evaluate, nodes);
    return nodes;
  };
}

function attributeReader(expression: Expression): Evaluator<string | undefined> | undefined {
  const name = attributeNameOf(expression);
  if (name === undefined) return undefined;
  return (node, { budget }) => {
    if (node.kind !== "element") return undefined;
    budget.spend(node.attributeCount >> 2);
    const value = node.attribute(name);
    return value === undefined ? undefined : budget.spendOnText(value);
  };
}

function firstTextReader(expression: Expression): Evaluator<string> | undefined {
  if (plainTestOf(expression, "child")?.kind !== "text") return undefined;
  return (node, { budget }) => {
    for (let child = isParent(node) ? node.firstChild : null; child; child = child.nextSibling) {
      if (child.kind === "text") return budget.spendOnText(child.data);
      budget.spend(1);
    }
    return "";
  };
}
