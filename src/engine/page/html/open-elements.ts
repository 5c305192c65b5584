import { MAX_TREE_DEPTH } from "../limits.ts";
import { NO_ATTRIBUTES } from "./attributes.ts";
import { link } from "./linking.ts";
import { type ChildNode, Element, Text } from "./nodes.ts";
import {
  BUTTON_SCOPE,
  FOREIGN,
  FORMATTING_SCOPE,
  kindsOf,
  OPTIONAL_END,
  SCOPE,
  TABLE_FRAME,
  TABLE_PART,
  TABLE_SCOPE,
} from "./tags.ts";

/** An entry of the stack. What the standard finds by walking down the stack, an entry inherits from the one below. */
export class OpenElement {
  element: Element;
  /** Empty for SVG and MathML, whose elements no HTML rule may take for its own. */
  readonly name: string;
  readonly kinds: number;
  /** At least the element's depth in the tree. */
  depth: number;
  /** The nearest table, table part, template or root, itself included. It stands for the standard's insertion mode. */
  readonly context: OpenElement;
  /** The active formatting elements since the last marker. */
  readonly formatting: OpenElement[];
  readonly inParagraph: boolean;
  readonly inTemplate: boolean;
  closed = false;

  constructor(element: Element, kinds: number, below?: OpenElement) {
    this.element = element;
    this.name = kinds & FOREIGN ? "" : element.name;
    this.kinds = kinds;
    this.depth = (below?.depth ?? 0) + 1;
    this.context = !below || kinds & (TABLE_PART | TABLE_SCOPE) ? this : below.context;
    this.formatting = !below || kinds & FORMATTING_SCOPE ? [] : below.formatting;
    this.inParagraph = this.name === "p" || (!(kinds & (SCOPE | BUTTON_SCOPE)) && below?.inParagraph === true);
    this.inTemplate = this.name === "template" || below?.inTemplate === true;
  }
}

/**
 * The stack of open elements (HTML Standard §13.2.4.3), and the place where nodes are inserted. It never grows beyond
 * `MAX_TREE_DEPTH`, so every walk over it takes bounded time.
 */
export class OpenElements {
  readonly root: OpenElement;
  readonly entries: OpenElement[];
  current: OpenElement;
  /** While true, what a table cannot hold is inserted in front of it. */
  fostering = false;
  /** By name, how many elements were closed early for depth and still have an end tag to come. */
  private readonly flattened = new Map<string, number>();

  constructor(html: Element) {
    this.root = new OpenElement(html, kindsOf("html"));
    this.entries = [this.root];
    this.current = this.root;
  }

  /** Inserts an element and makes it the current one. */
  open(element: Element, kinds: number): OpenElement {
    while (this.current.depth >= MAX_TREE_DEPTH) {
      const { name } = this.current.element;
      this.pop();
      this.flattened.set(name, (this.flattened.get(name) ?? 0) + 1);
    }
    this.insert(element);
    return this.push(element, kinds);
  }

  /** Opens an element that has no start tag in the source. */
  imply(name: string): OpenElement {
    const element = new Element(name, NO_ATTRIBUTES);
    element.implied = true;
    return this.open(element, kindsOf(name));
  }

  push(element: Element, kinds: number): OpenElement {
    this.current = new OpenElement(element, kinds, this.current);
    this.entries.push(this.current);
    return this.current;
  }

  pop(): void {
    const { current, entries } = this;
    if (current === this.root) throw new Error("The root element cannot be closed.");
    current.closed = true;
    entries.pop();
    this.current = entries[entries.length - 1] ?? this.root;
    if (current.depth < MAX_TREE_DEPTH && this.flattened.size > 0) this.flattened.clear();
  }

  /** Closes the entry and all that is open inside it. Returns whether there was one. */
  close(entry: OpenElement | undefined): boolean {
    if (!entry) return false;
    while (!entry.closed) this.pop();
    return true;
  }

  closeInside(entry: OpenElement): void {
    while (this.current !== entry) this.pop();
  }

  /** The standard's "generate implied end tags". */
  closeOptional(except = ""): void {
    while (this.current.kinds & OPTIONAL_END && this.current.name !== except) this.pop();
  }

  /** Takes an entry off the stack, leaving open what is inside it. */
  remove(entry: OpenElement): void {
    if (entry.closed) return;
    entry.closed = true;
    this.entries.splice(this.entries.lastIndexOf(entry), 1);
    this.current = this.entries.at(-1) ?? this.root;
  }

  /** Puts an entry for the element just above `below`, in the place of one that was removed from further down. */
  putAbove(below: OpenElement, element: Element, kinds: number): OpenElement {
    const entry = new OpenElement(element, kinds, below);
    entry.depth = below.depth--;
    this.entries.splice(this.entries.lastIndexOf(below) + 1, 0, entry);
    this.current = this.entries.at(-1) ?? this.root;
    return entry;
  }

  /** The innermost open element of this name, unless one of the `boundary` kinds is open inside it. */
  inScope(name: string, boundary: number = SCOPE): OpenElement | undefined {
    for (let at = this.entries.length - 1; at >= 0; at--) {
      const entry = this.entries[at];
      if (!entry || entry.name === name) return entry;
      if (entry.kinds & boundary) break;
    }
    return undefined;
  }

  /** The innermost open element of one of these kinds. */
  innermost(kinds: number): OpenElement {
    return this.entries.findLast((entry) => entry.kinds & kinds) ?? this.root;
  }

  /** Spends an end tag on an element that was closed early, so that it cannot close an ancestor in its place. */
  endFlattened(name: string): boolean {
    if (this.flattened.size === 0) return false;
    const count = this.flattened.get(name) ?? 0;
    if (count === 0 || (this.current.depth >= MAX_TREE_DEPTH && this.current.element.name === name)) return false;
    this.flattened.set(name, count - 1);
    return true;
  }

  insert(node: ChildNode, target: OpenElement = this.current): void {
    const table = this.fosterTable(target);
    if (table?.parent) link(table.parent, node, table);
    else link(target.element, node);
  }

  /** Adjacent text is one node. */
  insertText(data: string): void {
    const table = this.fosterTable(this.current);
    const previous = table ? table.previousSibling : this.current.element.lastChild;
    if (previous?.kind === "text") previous.data += data;
    else this.insert(new Text(data));
  }

  private fosterTable(target: OpenElement): Element | undefined {
    if (!this.fostering || !(target.kinds & TABLE_FRAME)) return undefined;
    const table = this.inScope("table", TABLE_SCOPE);
    // At the depth limit, the row's own table is closed already, and the one that is found lies far outside.
    return table && target.depth < MAX_TREE_DEPTH ? table.element : undefined;
  }
}
