export type Node = Document | Element | Text | Comment | Attr;
export type ParentNode = Document | Element;
export type ChildNode = Element | Text | Comment;

/*
 * Every node has an `order`, its place in document order counted from 0 without gaps: an element, then its
 * attributes, then its children. A parent's `end` is the order of the last node inside it. A child's `index` is its
 * place in `parent.children`. All three are set once, when the finished tree becomes a page.
 */

export class Document {
  readonly kind = "document";
  readonly parent = null;
  readonly order = 0;
  end = 0;
  children: ChildNode[] = [];
}

export class Element {
  readonly kind = "element";
  parent: ParentNode | null = null;
  order = 0;
  end = 0;
  index = 0;
  children: ChildNode[] = [];
  /** In lower case, for SVG and MathML too. */
  readonly name: string;
  /** Lower-case names and their values in turn. Most attributes are never visited, so they start without a node. */
  attributes: readonly string[];
  /** True for an element that the parser supplied, such as a `tbody` that the source leaves out. */
  implied = false;
  private nodes: Attr[] | undefined = undefined;

  constructor(name: string, attributes: readonly string[]) {
    this.name = name;
    this.attributes = attributes;
  }

  /** The value of the attribute with this lower-case name. */
  attribute(name: string): string | undefined {
    const { attributes } = this;
    for (let at = 0; at < attributes.length; at += 2) {
      if (attributes[at] === name) return attributes[at + 1];
    }
    return undefined;
  }

  /** The same nodes on every call. */
  attributeNodes(): Attr[] {
    if (this.nodes) return this.nodes;
    const { attributes } = this;
    this.nodes = [];
    for (let at = 0; at < attributes.length; at += 2) {
      this.nodes.push(new Attr(this, this.order + 1 + at / 2, attributes[at] ?? "", attributes[at + 1] ?? ""));
    }
    return this.nodes;
  }
}

export class Text {
  readonly kind = "text";
  parent: ParentNode | null = null;
  order = 0;
  index = 0;
  data: string;

  constructor(data: string) {
    this.data = data;
  }
}

export class Comment {
  readonly kind = "comment";
  parent: ParentNode | null = null;
  order = 0;
  index = 0;
  readonly data: string;

  constructor(data: string) {
    this.data = data;
  }
}

export class Attr {
  readonly kind = "attribute";
  readonly parent: Element;
  readonly order: number;
  readonly name: string;
  readonly value: string;

  constructor(parent: Element, order: number, name: string, value: string) {
    this.parent = parent;
    this.order = order;
    this.name = name;
    this.value = value;
  }
}

export function isParent(node: Node): node is ParentNode {
  return node.kind === "element" || node.kind === "document";
}

/** The order of the last node inside this one, or its own. */
export function endOf(node: Node): number {
  return isParent(node) ? node.end : node.order;
}

/** As in the DOM, a node contains itself. */
export function contains(ancestor: Node, node: Node): boolean {
  return ancestor.order <= node.order && node.order <= endOf(ancestor);
}
