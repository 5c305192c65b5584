import { LRUCache } from "lru-cache";
import { parseXPath } from "./xpath/parser.ts";
import { SelectorError } from "./xpath/selector-error.ts";
import { attributeNameOf, type Expression } from "./xpath/syntax.ts";

/** A quoted string in an XPath, and where its opening quote is. */
export interface Literal {
  text: string;
  start: number;
  /** It is compared with an attribute, as a class name is, and not with the page's text. */
  isName: boolean;
}

export interface Anatomy {
  /** Those with a letter or a digit. */
  literals: Literal[];
  /** For an expression that cuts a node's text, the path to that node. */
  cutFrom?: string;
}

function isOfAttribute(expression: Expression): boolean {
  return expression.kind === "call" ? expression.operands.some(isOfAttribute) : !!attributeNameOf(expression);
}

function partsOf(expression: Expression): Expression[] {
  if (expression.kind === "filter") return [expression.nodes, ...expression.predicates.map((one) => one.condition)];
  if (expression.kind !== "path") return "operands" in expression ? expression.operands : [];
  const conditions = expression.steps.flatMap(({ predicates }) => predicates.map((one) => one.condition));
  return typeof expression.from === "string" ? conditions : [expression.from, ...conditions];
}

function literalsIn(expression: Expression, isName = false): Literal[] {
  const { kind, start } = expression;
  if (kind === "literal")
    return /[\p{L}\p{N}]/u.test(expression.value) ? [{ text: expression.value, start, isName }] : [];
  const comparesName = (kind === "call" || kind === "comparison") && expression.operands.some(isOfAttribute);
  return partsOf(expression).flatMap((part) => literalsIn(part, isName || comparesName));
}

function dissect(xpath: string): Anatomy {
  const whole = parseXPath(xpath);
  let inner: Expression | undefined = whole;
  while (inner?.kind === "call") inner = inner.operands[0];
  const end = inner !== whole && inner?.kind === "path" ? inner.steps.at(-1)?.end : undefined;
  return { literals: literalsIn(whole), cutFrom: end ? xpath.slice(inner?.start, end) : undefined };
}

const anatomies = new LRUCache<string, Anatomy>({ max: 2_000, memoMethod: dissect });

/** What an XPath holds on to. One that cannot be parsed holds nothing. */
export function anatomyOf(xpath: string): Anatomy {
  try {
    return anatomies.memo(xpath);
  } catch (error) {
    if (error instanceof SelectorError) return { literals: [] };
    throw error;
  }
}
