import { DOMParser } from "@xmldom/xmldom";
import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "xpath";
import type { Node } from "../../../src/engine/page/html/nodes.ts";
import { evaluate } from "../../../src/engine/selectors/xpath/index.ts";
import { pageOf } from "../html/outline.ts";

/* Random expressions on random documents, against the `xpath` package. The markup means the same as HTML and as XML. */

const oneOf = fc.constantFrom;
const join = (parts: string[]) => parts.join("");

function markup(depth: number): fc.Arbitrary<string> {
  const leaf = oneOf("1", "2", "x y", "<!--c-->");
  if (depth === 0) return leaf;
  const element = fc
    .tuple(
      oneOf("div", "span", "q"),
      oneOf("", ' id="a"', ' id="b"'),
      oneOf("", ' k="1"', ' k="2"', ' k="x y"'),
      markup(depth - 1),
    )
    .map(([name, id, key, content]) => `<${name}${id}${key}>${content}</${name}>`);
  return fc.array(fc.oneof(element, element, leaf), { minLength: 1, maxLength: 3 }).map(join);
}

const AXES =
  "child self parent ancestor ancestor-or-self descendant descendant-or-self following-sibling preceding-sibling";

function path(depth: number): fc.Arbitrary<string> {
  const positions = oneOf("1", "2", "last()", "position() > 1", "position() mod 2 = 0");
  const attributes = oneOf(
    "@k",
    "@id='a'",
    "@k='1'",
    "@k!='1'",
    "contains(@k,'x')",
    "not(@id)",
    "@k and @id",
    "@k or @id",
  );
  const condition = depth === 0 ? fc.oneof(positions, attributes) : fc.oneof(positions, attributes, value(depth - 1));
  const step = fc.tuple(
    oneOf("", "", ...AXES.split(" ").map((axis) => `${axis}::`)),
    oneOf("*", "*", "node()", "text()", "div", "span", "comment()"),
    fc
      .array(
        condition.map((text) => `[${text}]`),
        { maxLength: 2 },
      )
      .map(join),
  );
  const later = fc.array(fc.tuple(oneOf("/", "//"), step.map(join)).map(join), { maxLength: 2 });
  return fc.tuple(oneOf("//", ".//", "./"), step.map(join), later.map(join)).map(join);
}

function value(depth: number): fc.Arbitrary<string> {
  const nodes = fc.oneof(
    path(depth),
    path(depth).map((text) => `${text}/@k`),
  );
  const operand = fc.oneof(nodes, oneOf("1", "2", "'1'", "'x y'", "true()"));
  return fc.oneof(
    nodes,
    fc.tuple(nodes, nodes).map(([left, right]) => `${left} | ${right}`),
    fc.tuple(path(depth), oneOf("1", "2", "last()")).map(([text, position]) => `(${text})[${position}]`),
    fc
      .tuple(oneOf("count", "string", "not", "normalize-space", "string-length"), nodes)
      .map(([name, text]) => `${name}(${text})`),
    fc.tuple(nodes, oneOf(" = ", " != ", " < ", " >= "), operand).map(join),
  );
}

type DomNode = {
  nodeType: number;
  nodeName: string;
  parentNode: DomNode | null;
  previousSibling: DomNode | null;
  ownerElement?: DomNode;
};

function addressOf(node: Node): string {
  if (node.kind === "document") return "";
  return `${addressOf(node.parent ?? node)}/${node.kind === "attribute" ? node.name : node.index}`;
}

function domAddressOf(node: DomNode): string {
  if (node.ownerElement) return `${domAddressOf(node.ownerElement)}/${node.nodeName}`;
  let index = 0;
  for (let sibling = node.previousSibling; sibling; sibling = sibling.previousSibling) index++;
  return node.parentNode ? `${domAddressOf(node.parentNode)}/${index}` : "";
}

function check(expressions: fc.Arbitrary<string>): void {
  let answered = 0;
  const agree = (content: string, xpaths: string[]) => {
    const html = `<html><head></head><body>${content}</body></html>`;
    const page = pageOf(html);
    const dom = new DOMParser().parseFromString(html, "text/xml");
    for (const xpath of xpaths) {
      const ours = evaluate(page, xpath);
      const theirs = reference.select(xpath, dom);
      const expected = Array.isArray(theirs) ? theirs.map(domAddressOf) : theirs;
      expect(Array.isArray(ours) ? ours.map(addressOf) : ours, `${xpath} on ${html}`).toEqual(expected);
      if (Array.isArray(ours) ? ours.length > 0 : ours) answered++;
    }
  };
  fc.assert(fc.property(markup(3), fc.array(expressions, { minLength: 10, maxLength: 10 }), agree), {
    seed: 1,
    numRuns: 200,
    endOnFailure: true,
  });
  // Agreeing on nothing but empty answers would prove little.
  expect(answered).toBeGreaterThan(150);
}

test("paths select the same nodes in the same order", () => check(path(0)));

test("values, comparisons and nested predicates agree", () => check(value(1)));

test("following and preceding are what the specification defines them as", () => {
  const steps = fc.tuple(
    oneOf("following", "preceding"),
    oneOf("*", "node()", "span", "*[@k]"),
    oneOf("//span", "//*[@id='a']", "//text()"),
  );
  const agree = (content: string, [axis, nodeTest, from]: [string, string, string]) => {
    const page = pageOf(content);
    const spelledOut = `ancestor-or-self::node()/${axis}-sibling::node()/descendant-or-self::${nodeTest}`;
    const addresses = (xpath: string) =>
      [evaluate(page, xpath)].flat().map((node) => typeof node === "object" && addressOf(node));
    expect(addresses(`${from}/${axis}::${nodeTest}`)).toEqual(addresses(`${from}/${spelledOut}`));
    const nearest = axis === "following" ? "1" : "last()";
    expect(addresses(`(${from})[2]/${axis}::${nodeTest}[1]`)).toEqual(
      addresses(`((${from})[2]/${spelledOut})[${nearest}]`),
    );
  };
  fc.assert(fc.property(markup(3), steps, agree), { seed: 1, numRuns: 300 });
});
