import { checkLength, MAX_NESTING, nestingError } from "./budget.ts";
import { type Token, tokenize } from "./lexer.ts";
import { errorAt, type SelectorError } from "./selector-error.ts";
import {
  type Arithmetic,
  AXES,
  type Axis,
  type Comparator,
  type Expression,
  NODE_TYPES,
  type NodeTest,
  type Predicate,
  type Step,
} from "./syntax.ts";

const MAX_XPATH_LENGTH = 10_000;

/** Left-associative operators, from the loosest to the tightest. */
const BINARY_LEVELS: (
  | { kind: "comparison"; operators: Comparator[] }
  | { kind: "arithmetic"; operators: Arithmetic[] }
)[] = [
  { kind: "comparison", operators: ["=", "!="] },
  { kind: "comparison", operators: ["<", "<=", ">", ">="] },
  { kind: "arithmetic", operators: ["+", "-"] },
  { kind: "arithmetic", operators: ["*", "div", "mod"] },
];

export function parseXPath(source: string): Expression {
  checkLength(source, MAX_XPATH_LENGTH);
  return new Parser(source).parse();
}

/** Recursive descent over the grammar of XPath 1.0 §2 and §3. */
class Parser {
  private readonly source: string;
  private readonly tokens: Token[];
  private at = 0;
  private depth = 0;

  constructor(source: string) {
    this.source = source;
    this.tokens = tokenize(source);
  }

  parse(): Expression {
    const expression = this.expression();
    if (this.peek().kind !== "end") throw this.expected("an operator or the end");
    return expression;
  }

  private expression(): Expression {
    return this.nested(() => this.series("or", "or", () => this.series("and", "and", () => this.binary(0))));
  }

  /** A flat list, so that a long chain of alternatives is not a deep one. */
  private series(kind: "or" | "and" | "union", separator: string, operand: () => Expression): Expression {
    const first = operand();
    const operands = [first];
    while (this.accept(separator)) operands.push(operand());
    return operands.length === 1 ? first : { kind, operands, start: first.start };
  }

  private binary(tightness: number): Expression {
    const level = BINARY_LEVELS[tightness];
    if (!level) return this.unary();
    const extend = (left: Expression): Expression => {
      const operation = this.acceptOperator(level);
      if (!operation) return left;
      return this.nested(() =>
        extend({ ...operation, operands: [left, this.binary(tightness + 1)], start: left.start }),
      );
    };
    return extend(this.binary(tightness + 1));
  }

  private acceptOperator(
    level: (typeof BINARY_LEVELS)[number],
  ): { kind: "comparison"; operator: Comparator } | { kind: "arithmetic"; operator: Arithmetic } | undefined {
    if (level.kind === "comparison") {
      const operator = level.operators.find((text) => this.accept(text));
      return operator && { kind: "comparison", operator };
    }
    const operator = level.operators.find((text) => this.accept(text));
    return operator && { kind: "arithmetic", operator };
  }

  private unary(): Expression {
    const { start } = this.peek();
    if (this.accept("-")) return { kind: "negation", operands: [this.nested(() => this.unary())], start };
    return this.series("union", "|", () => this.path());
  }

  private path(): Expression {
    const { start, text } = this.peek();
    if (text === "/" && !this.startsStep(1)) {
      this.at++;
      return { kind: "path", from: "root", steps: [], start };
    }
    if (text === "/" || text === "//") return { kind: "path", from: "root", steps: this.laterSteps(), start };
    if (this.startsStep(0) && !this.startsCall()) {
      return { kind: "path", from: "context", steps: [this.step(start, false), ...this.laterSteps()], start };
    }
    const nodes = this.primary();
    const predicates = this.predicates();
    const from: Expression = predicates.length === 0 ? nodes : { kind: "filter", nodes, predicates, start };
    const steps = this.laterSteps();
    return steps.length === 0 ? from : { kind: "path", from, steps, start };
  }

  private primary(): Expression {
    const { kind, text, start } = this.peek();
    if (text === "$") throw errorAt(this.source, start, "Expected a value but found a variable, and none is defined,");
    if (kind === "end" || (kind === "symbol" && text !== "(")) throw this.expected("an expression");
    this.at++;
    if (kind === "literal") return { kind, value: text.slice(1, -1), start };
    if (kind === "number") return { kind, value: Number(text), start };
    if (kind === "name") return { kind: "call", name: text, operands: this.arguments(), start };
    const inner = this.expression();
    this.expect(")");
    return inner;
  }

  private arguments(): Expression[] {
    this.expect("(");
    const operands: Expression[] = [];
    if (this.accept(")")) return operands;
    do operands.push(this.expression());
    while (this.accept(","));
    if (!this.accept(")")) throw this.expected('"," or ")"');
    return operands;
  }

  private laterSteps(): Step[] {
    const steps: Step[] = [];
    for (let slash = this.peek(); this.accept("/") || this.accept("//"); slash = this.peek()) {
      steps.push(this.step(slash.start, slash.text === "//"));
    }
    return steps;
  }

  private step(start: number, deep: boolean): Step {
    const abbreviated = this.accept(".") ? "self" : this.accept("..") ? "parent" : undefined;
    const axis = abbreviated ?? this.axis();
    const test: NodeTest = abbreviated ? { kind: "node" } : this.nodeTest();
    const predicates = abbreviated ? [] : this.predicates();
    return { deep, axis, test, predicates, start, end: this.peek().start };
  }

  private axis(): Axis {
    if (this.accept("@")) return "attribute";
    if (this.peek(1).text !== "::") return "child";
    const axis = AXES.find((name) => this.accept(name));
    if (!axis) throw this.expected("an axis such as following-sibling");
    this.expect("::");
    return axis;
  }

  private nodeTest(): NodeTest {
    const { kind, text } = this.peek();
    if (kind !== "name" && text !== "*") throw this.expected('a name, "*" or a node test such as text()');
    if (this.peek(1).text !== "(") {
      this.at++;
      const name = text.toLowerCase();
      return name.endsWith("*") ? { kind: "prefix", prefix: name.slice(0, -1) } : { kind: "name", name };
    }
    const type = NODE_TYPES.find((name) => this.accept(name));
    if (!type) throw this.expected("a node test such as text(), as a function cannot be a step,");
    this.expect("(");
    if (type === "processing-instruction" && this.peek().kind === "literal") this.at++;
    this.expect(")");
    return { kind: type };
  }

  private predicates(): Predicate[] {
    const predicates: Predicate[] = [];
    while (this.accept("[")) {
      const first = this.at;
      predicates.push({ condition: this.expression(), size: this.at - first });
      this.expect("]");
    }
    return predicates;
  }

  private startsStep(ahead: number): boolean {
    const { kind, text } = this.peek(ahead);
    return kind === "name" || ["*", "@", ".", ".."].includes(text);
  }

  private startsCall(): boolean {
    const { kind, text } = this.peek();
    return kind === "name" && this.peek(1).text === "(" && !NODE_TYPES.some((type) => type === text);
  }

  private nested(parse: () => Expression): Expression {
    if (++this.depth > MAX_NESTING) throw nestingError(this.source, this.peek().start);
    const expression = parse();
    this.depth--;
    return expression;
  }

  private peek(ahead = 0): Token {
    return this.tokens[this.at + ahead] ?? { kind: "end", text: "", start: this.source.length };
  }

  private accept(text: string): boolean {
    if (this.peek().text !== text) return false;
    this.at++;
    return true;
  }

  private expect(text: string): void {
    if (!this.accept(text)) throw this.expected(`"${text}"`);
  }

  private expected(what: string): SelectorError {
    const { kind, text, start } = this.peek();
    const found = kind === "end" ? "the end" : kind === "literal" ? "a string" : `"${text}"`;
    return errorAt(this.source, start, `Expected ${what} but found ${found}`);
  }
}
