import type { Node } from "../../page/html/nodes.ts";
import { indexOf, lengthOf, normalizeSpace, substring, substringAfter, substringBefore, translate } from "./strings.ts";
import {
  asBoolean,
  asNumber,
  asString,
  type Compiled,
  combined,
  type Evaluator,
  inDocumentOrder,
  mapped,
  type NodeSet,
  numberOfText,
  type Run,
  textOf,
} from "./values.ts";

/** A call's arguments. One that is left out is the context node, as §4 has it wherever it is allowed. */
export interface Arguments {
  count: number;
  at(index: number): Compiled;
  /** Fails to compile unless the argument is a node-set. */
  nodesAt(index: number): Evaluator<NodeSet>;
}

interface Definition {
  arity: [least: number, most: number];
  compile(given: Arguments): Compiled;
}

function definer<T>(typed: (evaluate: Evaluator<T>) => Compiled) {
  return (least: number, most: number, compile: (given: Arguments) => Evaluator<T>): Definition => ({
    arity: [least, most],
    compile: (given) => typed(compile(given)),
  });
}

const nodes = definer<NodeSet>((evaluate) => ({ type: "nodes", evaluate }));
const string = definer<string>((evaluate) => ({ type: "string", evaluate }));
const number = definer<number>((evaluate) => ({ type: "number", evaluate }));
const boolean = definer<boolean>((evaluate) => ({ type: "boolean", evaluate }));

function ofText<T>(compute: (text: string, run: Run) => T): (given: Arguments) => Evaluator<T> {
  return (given) => mapped(asString(given.at(0)), compute);
}

function ofTexts<T>(compute: (first: string, second: string, run: Run) => T): (given: Arguments) => Evaluator<T> {
  return (given) => combined(asString(given.at(0)), asString(given.at(1)), compute);
}

function rounding(round: (value: number) => number): Definition {
  return number(1, 1, (given) => mapped(asNumber(given.at(0)), round));
}

/** HTML has no namespace prefixes: a colon is part of the name, so the local name is the whole name. */
const name = string(0, 1, (given) => mapped(given.nodesAt(0), ([node]) => (node && "name" in node ? node.name : "")));

/** The core function library of XPath 1.0 §4, and nothing else. */
export const FUNCTIONS: ReadonlyMap<string, Definition> = new Map(
  Object.entries({
    last: number(0, 0, () => (_node, _run, _position, size) => size),
    position: number(0, 0, () => (_node, _run, position) => position),
    count: number(1, 1, (given) => mapped(given.nodesAt(0), (set) => set.length)),
    id: nodes(1, 1, compileId),
    "local-name": name,
    "namespace-uri": string(0, 1, (given) => mapped(given.nodesAt(0), () => "")),
    name,

    string: string(0, 1, (given) => asString(given.at(0))),
    concat: string(2, Number.POSITIVE_INFINITY, compileConcat),
    "starts-with": boolean(
      2,
      2,
      ofTexts((text, start) => text.startsWith(start)),
    ),
    contains: boolean(
      2,
      2,
      ofTexts((text, needle, run) => indexOf(text, needle, run.budget) >= 0),
    ),
    "substring-before": string(
      2,
      2,
      ofTexts((text, needle, run) => substringBefore(text, needle, run.budget)),
    ),
    "substring-after": string(
      2,
      2,
      ofTexts((text, needle, run) => substringAfter(text, needle, run.budget)),
    ),
    substring: string(2, 3, compileSubstring),
    "string-length": number(
      0,
      1,
      ofText((text, run) => lengthOf(text, run.budget)),
    ),
    "normalize-space": string(
      0,
      1,
      ofText((text, run) => normalizeSpace(text, run.budget)),
    ),
    translate: string(3, 3, compileTranslate),

    boolean: boolean(1, 1, (given) => asBoolean(given.at(0))),
    not: boolean(1, 1, (given) => mapped(asBoolean(given.at(0)), (value) => !value)),
    true: boolean(0, 0, () => () => true),
    false: boolean(0, 0, () => () => false),
    lang: boolean(1, 1, (given) => combined((node) => node, asString(given.at(0)), isInLanguage)),

    number: number(0, 1, (given) => asNumber(given.at(0))),
    sum: number(1, 1, (given) => mapped(given.nodesAt(0), sum)),
    floor: rounding(Math.floor),
    ceiling: rounding(Math.ceil),
    round: rounding(Math.round),
  }),
);

function compileId(given: Arguments): Evaluator<NodeSet> {
  const ids = given.at(0);
  const list =
    ids.type === "nodes"
      ? mapped(ids.evaluate, (set, run) => set.map((node) => textOf(node, run.budget)).join(" "))
      : asString(ids);
  return mapped(list, (text, { page, budget }) => {
    budget.spend(text.length);
    const found = (text.match(/[^ \t\r\n]+/g) ?? []).flatMap((id) => page.elementsById(id)[0] ?? []);
    return inDocumentOrder(found, budget);
  });
}

function compileConcat(given: Arguments): Evaluator<string> {
  const parts = Array.from({ length: given.count }, (_, index) => asString(given.at(index)));
  return (node, run, position, size) => {
    let text = "";
    for (const part of parts) text += run.budget.spendOnText(part(node, run, position, size));
    return text;
  };
}

function compileSubstring(given: Arguments): Evaluator<string> {
  const text = asString(given.at(0));
  const start = asNumber(given.at(1));
  const length = given.count > 2 ? asNumber(given.at(2)) : undefined;
  return (...context) => substring(text(...context), start(...context), length?.(...context), context[1].budget);
}

function compileTranslate(given: Arguments): Evaluator<string> {
  const text = asString(given.at(0));
  const from = asString(given.at(1));
  const to = asString(given.at(2));
  return (...context) => translate(text(...context), from(...context), to(...context), context[1].budget);
}

/** HTML's `lang` counts as well as `xml:lang`. */
function isInLanguage(node: Node, language: string, run: Run): boolean {
  for (let holder: Node | null = node; holder; holder = holder.parent) {
    if (holder.kind !== "element") continue;
    run.budget.spend(1 + holder.attributeCount);
    const declared = holder.attribute("xml:lang") ?? holder.attribute("lang");
    if (declared === undefined) continue;
    return `${run.budget.spendOnText(declared)}-`.toLowerCase().startsWith(`${language.toLowerCase()}-`);
  }
  return false;
}

function sum(set: NodeSet, run: Run): number {
  return set.reduce((total, node) => total + numberOfText(textOf(node, run.budget)), 0);
}
