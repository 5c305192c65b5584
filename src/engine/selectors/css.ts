import { compile, type Options } from "css-select";
import { isTraversal, parse, SelectorType, type Selector as Token } from "css-what";
import { contains, Document, type Element, isParent, type Node } from "../page/html/nodes.ts";
import { Page } from "../page/html/page.ts";
import { Budget, checkLength, MAX_NESTING, nestingError } from "./xpath/budget.ts";
import { literal, nodeMatcher } from "./xpath/index.ts";
import { errorAt, SelectorError } from "./xpath/selector-error.ts";
import { inDocumentOrder, textOf } from "./xpath/values.ts";

type Adapter = NonNullable<Options<Node, Element>["adapter"]>;

/** css-select recurses once for each simple selector, so the length bounds the call stack. */
const MAX_CSS_LENGTH = 2_000;
const PLAIN_NAME = /^[a-z][a-z\d-]*$/i;
const ANY_ELEMENT: Token = { type: SelectorType.Universal, namespace: null };
const IMPLIED_BODY = parse("> tbody:implied").flat();
const PSEUDO_CLASSES = { implied: (element: Element): boolean => element.implied };
/** Each one doubles the number of selectors to try. */
const MAX_IMPLIED_BODIES = 3;
/** `:nth-child()` looks at all of an element's earlier siblings, but only glances at each. */
const STEPS_PER_GLANCE = 1 / 8;
const EMPTY_PAGE = new Page(new Document(), "about:blank");

/** One of a selector's comma-separated parts. */
interface Alternative {
  /** Without the pseudo-element. */
  tokens: Token[];
  /** Whether it starts with a combinator or `:scope`. */
  relative: boolean;
  /** An XPath from the context to the elements worth trying. */
  candidates: string;
  /** An XPath from a matching element to what its pseudo-element takes. */
  pick: string;
}

/** Throws a `SelectorError` if the selector cannot be run. */
export function checkCss(css: string): void {
  cssMatcher(EMPTY_PAGE, css, new Budget(EMPTY_PAGE, css))(EMPTY_PAGE.document);
}

/** Runs the selector from any number of contexts on one budget. It matches in the context, itself included. */
export function cssMatcher(page: Page, css: string, budget: Budget): (context: Node) => Node[] {
  checkSize(css);
  const adapter = adapterOf(budget);
  const alternatives = withSelectorErrors(css, () => parseAlternatives(css)).map((alternative) => ({
    ...alternative,
    candidatesFrom: nodeMatcher(page, alternative.candidates, budget),
    pickFrom: nodeMatcher(page, alternative.pick, budget),
  }));
  return (context) => {
    budget.spend(css.length);
    const found = alternatives.flatMap(({ tokens, relative, candidatesFrom, pickFrom }) => {
      const options: Options<Node, Element> = relative
        ? { context: context.kind === "element" ? context : undefined }
        : { rootFunc: (element) => contains(context, element) };
      // Its cache assumes that what fails for an element fails for its descendants, which `:has()` can break.
      const matches = withSelectorErrors(css, () =>
        compile([[...tokens]], { ...options, adapter, pseudos: PSEUDO_CLASSES, cacheResults: false }),
      );
      return candidatesFrom(context).filter(matches).flatMap(pickFrom);
    });
    return [...inDocumentOrder(found, budget)];
  };
}

function parseAlternatives(css: string): Alternative[] {
  const list = parse(css.trim());
  if (list.length === 0) throw errorAt(css, 0, "Expected a CSS selector but found the end");
  return list
    .flatMap((written) => withImpliedBodies(written, MAX_IMPLIED_BODIES))
    .map((written) => {
      const { tokens, pick } = splitPseudoElement(css, written);
      const last = tokens.at(-1);
      if (!last || isTraversal(last)) throw errorAt(css, css.length, "Expected a selector after the combinator");
      const [first = last, second] = tokens;
      const scoped = first.type === SelectorType.Pseudo && first.name === "scope";
      const combinator = scoped ? second : first;
      const sideways = combinator?.type === SelectorType.Adjacent || combinator?.type === SelectorType.Sibling;
      return {
        tokens,
        relative: scoped || isTraversal(first),
        candidates: `${sideways ? "following-sibling::*/" : ""}descendant-or-self::${subjectTest(tokens)}`,
        pick,
      };
    });
}

/** A selector written against the source has `table > tr` where the tree has a `tbody` between. Both are tried. */
function withImpliedBodies(tokens: Token[], most: number): Token[][] {
  const at = tokens.findIndex((token, index) => {
    const next = tokens[index + 1];
    return token.type === SelectorType.Child && next?.type === SelectorType.Tag && next.name.toLowerCase() === "tr";
  });
  if (at < 0 || most === 0) return [tokens];
  const before = tokens.slice(0, at);
  const step = tokens.slice(at, at + 2);
  return withImpliedBodies(tokens.slice(at + 2), most - 1).flatMap((after) => [
    [...before, ...step, ...after],
    [...before, ...IMPLIED_BODY, ...step, ...after],
  ]);
}

/** As in Scrapy, `p::text` is the paragraph's own text and `p ::text` is all the text inside it. */
function splitPseudoElement(css: string, written: Token[]): Pick<Alternative, "tokens" | "pick"> {
  const misplaced = written.slice(0, -1).find((token) => token.type === SelectorType.PseudoElement);
  if (misplaced)
    throw errorAt(css, positionOf(css, `::${misplaced.name}`), `Expected ::${misplaced.name} to come last`);
  const pseudo = written.at(-1);
  if (pseudo?.type !== SelectorType.PseudoElement) return { tokens: written, pick: "." };

  const attribute = pseudo.name === "attr" ? pseudo.data?.trim().replace(/^(["'])(.*)\1$/, "$2") : undefined;
  if (!attribute && (pseudo.name !== "text" || pseudo.data !== null)) {
    throw errorAt(
      css,
      positionOf(css, `::${pseudo.name}`),
      `Expected ::text or ::attr(name) but found ::${pseudo.name}`,
    );
  }
  const pick = attribute ? `@*[name()=${literal(attribute.toLowerCase())}]` : "text()";
  const tokens = written.slice(0, -1);
  const last = tokens.at(-1);
  if (last?.type === SelectorType.Descendant) return { tokens: tokens.slice(0, -1), pick: `.//${pick}` };
  return { tokens: !last || isTraversal(last) ? [...tokens, ANY_ELEMENT] : tokens, pick };
}

/** The rightmost compound's tag name, which lets the page's index narrow the search. */
function subjectTest(tokens: Token[]): string {
  const tag = tokens.slice(tokens.findLastIndex(isTraversal) + 1).find((token) => token.type === SelectorType.Tag);
  return tag && PLAIN_NAME.test(tag.name) ? tag.name : "*";
}

/** css-select reaches the tree through these alone, so this is where its work is counted. */
function adapterOf(budget: Budget): Adapter {
  const paid = <T>(value: T, steps = 1): T => {
    budget.spend(steps);
    return value;
  };
  const attribute = (element: Element, name: string): string | undefined => {
    const value = element.attribute(name);
    budget.spend(1 + ((element.attributeCount + (value?.length ?? 0)) >> 3));
    return value;
  };
  return {
    isTag: (node): node is Element => paid(node.kind === "element", STEPS_PER_GLANCE),
    equals: (a, b) => paid(a === b, STEPS_PER_GLANCE),
    getName: (element) => paid(element.name, STEPS_PER_GLANCE),
    getParent: (element) => paid(element.parent),
    getChildren: (node) => paid(isParent(node) ? node.children : []),
    getSiblings: (node) => paid(node.parent?.children ?? [node]),
    getText: (node) => (node.kind === "comment" ? "" : textOf(node, budget)),
    getAttributeValue: attribute,
    hasAttrib: (element, name) => attribute(element, name) !== undefined,
    prevElementSibling: (node) => {
      if (node.kind === "attribute" || node.kind === "document") return null;
      for (let sibling = node.previousSibling; sibling; sibling = paid(sibling.previousSibling)) {
        if (sibling.kind === "element") return paid(sibling);
      }
      return null;
    },
    removeSubsets: (nodes) => nodes.filter((node) => !nodes.some((other) => other !== node && contains(other, node))),
  };
}

function checkSize(css: string): void {
  checkLength(css, MAX_CSS_LENGTH);
  let depth = 0;
  for (const { 0: bracket, index } of css.matchAll(/[()]/g)) {
    depth += bracket === "(" ? 1 : -1;
    if (depth > MAX_NESTING) throw nestingError(css, index);
  }
}

/** css-what and css-select throw plain errors, which quote the unread rest or the pseudo-class at fault. */
function withSelectorErrors<T>(css: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof SelectorError || !(error instanceof Error)) throw error;
    const rest = /^(?:Unmatched selector:|Expected name, found) (.*)/s.exec(error.message)?.[1];
    const pseudoClass = /^(?:Unknown p|P)seudo-class (:[\w-]+)/.exec(error.message)?.[1];
    const position = rest === undefined ? positionOf(css, pseudoClass) : css.trimEnd().length - rest.length;
    throw errorAt(css, position, `Expected a CSS selector (${error.message.slice(0, 80).trim()})`);
  }
}

/** Where the text first occurs, or else the end. */
function positionOf(css: string, text: string | undefined): number {
  const position = text === undefined ? -1 : css.toLowerCase().indexOf(text);
  return position < 0 ? css.length : position;
}
