import { type Attributes, type AttributeTable, attributeOf, entriesOf } from "./attributes.ts";

export type Node = Document | Element | Text | Comment | Attr;
export type ParentNode = Document | Element;
export type ChildNode = Element | Text | Comment;

/*
 * Every node has an `order`, its place in document order counted from 0 without gaps: an element, then its
 * attributes, then its children. A parent's `end` is the order of the last node inside it. A child's `index` is its
 * place in `parent.children`. All are set once, when the finished tree becomes a page. The common nodes' `kind` is a
 * getter, as every field they lack makes a large tree quicker to collect.
 */

export class Document {
  readonly kind = "document";
  readonly parent = null;
  readonly order = 0;
  end = 0;
  firstChild: ChildNode | null = null;
  lastChild: ChildNode | null = null;
  /** Its `Page`, for `pageOf`. */
  page: unknown;

  get children(): ChildNode[] {
    return listChildren(this);
  }

  get size(): number {
    return sizeInside(this);
  }
}

/** What is worked out for an element when it is first asked. */
interface Memos {
  children: ChildNode[] | undefined;
  attributes: Attr[] | undefined;
  names: string | undefined;
  firstClass: string | undefined;
  isWrapped: boolean | undefined;
}

export class Element implements Attributes {
  parent: ParentNode | null = null;
  order = 0;
  index = 0;
  previousSibling: ChildNode | null = null;
  nextSibling: ChildNode | null = null;
  end = 0;
  firstChild: ChildNode | null = null;
  lastChild: ChildNode | null = null;
  /** In lower case, for SVG and MathML too. */
  readonly name: string;
  attributeTable: AttributeTable;
  firstAttribute: number;
  attributeCount: number;
  /** True for an element that the parser supplied, such as a `tbody` that the source leaves out. */
  implied = false;
  private counted = -1;
  private remembered: Memos | undefined = undefined;

  constructor(name: string, attributes: Attributes) {
    this.name = name;
    this.attributeTable = attributes.attributeTable;
    this.firstAttribute = attributes.firstAttribute;
    this.attributeCount = attributes.attributeCount;
  }

  get kind(): "element" {
    return "element";
  }

  get memos(): Memos {
    this.remembered ??= {
      children: undefined,
      attributes: undefined,
      names: undefined,
      firstClass: undefined,
      isWrapped: undefined,
    };
    return this.remembered;
  }

  /** Listed on first use, so only a finished tree may be asked. */
  get children(): ChildNode[] {
    const { memos } = this;
    memos.children ??= listChildren(this);
    return memos.children;
  }

  /** How many texts with a letter or a digit it holds. Counted on first use. */
  get size(): number {
    if (this.counted < 0) this.counted = sizeInside(this);
    return this.counted;
  }

  /** The value of the attribute with this lower-case name. */
  attribute(name: string): string | undefined {
    return attributeOf(this, name);
  }

  attributeNode(name: string): Attr | undefined {
    return this.attribute(name) === undefined ? undefined : this.attributeNodes().find((node) => node.name === name);
  }

  /** The same nodes on every call. */
  attributeNodes(): Attr[] {
    const { memos } = this;
    memos.attributes ??= entriesOf(this).map(([name, value], at) => new Attr(this, this.order + 1 + at, name, value));
    return memos.attributes;
  }
}

export class Text {
  parent: ParentNode | null = null;
  order = 0;
  index = 0;
  previousSibling: ChildNode | null = null;
  nextSibling: ChildNode | null = null;
  data: string;
  /** Only a text that comments part has it. */
  declare joined?: string;

  constructor(data: string) {
    this.data = data;
  }

  /**
   * React and others part a text with comments wherever they fill in a value. XPath sees the parts, and a reader the
   * whole. So the first part that is not blank has all of the text here, and the later ones have none.
   */
  get whole(): string {
    return this.joined ?? this.data;
  }

  get kind(): "text" {
    return "text";
  }
}

export class Comment {
  readonly kind = "comment";
  parent: ParentNode | null = null;
  order = 0;
  index = 0;
  previousSibling: ChildNode | null = null;
  nextSibling: ChildNode | null = null;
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

/** Whether it is a script or a style sheet. Some frameworks write one before each component. */
export function isCode({ name }: Element): boolean {
  return name === "script" || name === "style";
}

/** The order of the last node inside this one, or its own. */
export function endOf(node: Node): number {
  return isParent(node) ? node.end : node.order;
}

/** As in the DOM, a node contains itself. */
export function contains(ancestor: Node, node: Node): boolean {
  return ancestor.order <= node.order && node.order <= endOf(ancestor);
}

/** The innermost element around both nodes, which may be the first. */
export function boxAround(a: Node, b: Node): ParentNode | undefined {
  let box = a.kind === "element" ? a : a.parent;
  while (box && !contains(box, b)) box = box.parent;
  return box ?? undefined;
}

/** How many of a list of things in document order come before this place. */
export function countBefore<T>(list: readonly T[], order: number, nodeOf: (one: T) => Node): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (nodeOf(list[middle] as T).order < order) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Whether it is a text with a letter or a digit. Most are blank or in ASCII, and need no regular expression. */
function isWorded(node: ChildNode): boolean {
  const text = node.kind === "text" ? node.whole : "";
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code > 0x7f) return /[\p{L}\p{N}]/u.test(text);
    if ((code >= 0x30 && code <= 0x39) || ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a)) return true;
  }
  return false;
}

function isTextBox(node: ChildNode): node is Element {
  return node.kind === "element" && !isCode(node) && node.name !== "svg";
}

function sizeInside(parent: ParentNode): number {
  let size = 0;
  for (let child = parent.firstChild; child; child = child.nextSibling)
    size += isTextBox(child) ? child.size : Number(isWorded(child));
  return size;
}

/** Whether it adds to its parent's size. It stops at the first text. */
export function hasSize(node: ChildNode): boolean {
  if (!isTextBox(node)) return isWorded(node);
  for (let child = node.firstChild; child; child = child.nextSibling) if (hasSize(child)) return true;
  return false;
}

function listChildren(parent: ParentNode): ChildNode[] {
  const children: ChildNode[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** V8 learns to make a literal's arrays in the old generation, from where they keep a finished page's whole tree alive. */
export function listOf<T extends Node>(...nodes: T[]): T[] {
  return nodes;
}
