import { attributeOf } from "./attributes.ts";
import { Element } from "./nodes.ts";
import type { OpenElement, OpenElements } from "./open-elements.ts";
import { ENDS_FOREIGN, FOREIGN, HOLDS_HTML, SCOPE, SPECIAL, type StartTag, SVG } from "./tags.ts";

/* The rules for SVG and MathML (HTML Standard §13.2.6.5). Each returns false if the tag is left to the HTML rules. */

const SVG_HOLDING_HTML = new Set(["foreignobject", "desc", "title"]);
const MATHML_HOLDING_HTML = new Set(["mi", "mo", "mn", "ms", "mtext"]);
const HTML_ENCODING = /^(?:text\/html|application\/xhtml\+xml)$/i;
const FONT_ATTRIBUTES = ["color", "face", "size"];

/** Whether what comes next inside the element is SVG or MathML too. */
export function holdsForeign({ kinds }: OpenElement): boolean {
  return (kinds & FOREIGN) !== 0 && !(kinds & HOLDS_HTML);
}

export function foreignKinds(tag: StartTag, namespace: number): number {
  if ((namespace === SVG ? SVG_HOLDING_HTML : MATHML_HOLDING_HTML).has(tag.name)) {
    return namespace | SPECIAL | SCOPE | HOLDS_HTML;
  }
  if (namespace === SVG || tag.name !== "annotation-xml") return namespace;
  return namespace | SPECIAL | SCOPE | (HTML_ENCODING.test(attributeOf(tag, "encoding") ?? "") ? HOLDS_HTML : 0);
}

export function startForeignTag(stack: OpenElements, tag: StartTag): boolean {
  const isHtmlFont = tag.name === "font" && FONT_ATTRIBUTES.some((name) => attributeOf(tag, name) !== undefined);
  if (tag.kinds & ENDS_FOREIGN || isHtmlFont) {
    leaveForeignContent(stack);
    return false;
  }
  if (tag.name === "svg" && stack.current.element.name === "annotation-xml") return false;
  stack.open(new Element(tag.name, tag), foreignKinds(tag, stack.current.kinds & FOREIGN));
  if (tag.selfClosing) stack.pop();
  return true;
}

export function endForeignTag(stack: OpenElements, name: string): boolean {
  if (name === "p" || name === "br") {
    leaveForeignContent(stack);
    return false;
  }
  const entry = stack.entries.findLast(({ kinds, element }) => !(kinds & FOREIGN) || element.name === name);
  return entry !== undefined && (entry.kinds & FOREIGN) !== 0 && stack.close(entry);
}

function leaveForeignContent(stack: OpenElements): void {
  while (holdsForeign(stack.current)) stack.pop();
}
