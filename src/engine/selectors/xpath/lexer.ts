import { errorAt } from "./selector-error.ts";

export interface Token {
  kind: "number" | "literal" | "name" | "symbol" | "end";
  /** As written; a literal keeps its quotes. */
  text: string;
  start: number;
}

const NAME = String.raw`[\p{L}\p{Nl}_][\p{L}\p{N}\p{M}_.\u00b7-]*`;
/** XPath 1.0 §3.7. Whether `*`, `div` or `and` is an operator is left to the parser, which knows what comes next. */
const PATTERNS: [Token["kind"], RegExp][] = [
  ["number", /\d+(?:\.\d*)?|\.\d+/y],
  ["literal", /"[^"]*"|'[^']*'/y],
  ["symbol", /\/\/|::|\.\.|[!<>]=|[/()[\].@,|+\-=<>*$]/y],
  ["name", new RegExp(String.raw`${NAME}(?::(?:${NAME}|\*))?`, "uy")],
];

export function tokenize(expression: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < expression.length; ) {
    if (" \t\r\n".includes(expression.charAt(start))) {
      start++;
    } else {
      const token = tokenAt(expression, start);
      tokens.push(token);
      start += token.text.length;
    }
  }
  return tokens;
}

function tokenAt(expression: string, start: number): Token {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = start;
    const text = pattern.exec(expression)?.[0];
    if (text !== undefined) return { kind, text, start };
  }
  const [character = ""] = expression.slice(start, start + 2);
  const problem = `"'`.includes(character)
    ? `Expected a closing ${character} for the string that starts`
    : `Expected a name, a number, a string or an operator but found "${character}"`;
  throw errorAt(expression, start, problem);
}
