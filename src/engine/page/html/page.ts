import { decodeBuffer } from "encoding-sniffer";
import { ResultType, Sniffer } from "encoding-sniffer/sniffer";
import { MAX_PAGE_BYTES } from "../limits.ts";
import { type Document, type Element, listOf, type Node, type ParentNode, type Text } from "./nodes.ts";
import { buildTree } from "./tree-builder.ts";

/** How far to look for a `meta` charset. Browsers reload for one that follows a long script. */
const CHARSET_SEARCH_BYTES = 64 * 1024;
const BOM_BYTES = 3;
const CHARSET_PARAMETER = /;\s*charset=["']?([^\s;"']+)/i;
const UNUSABLE_BASE = /^(?:about|data|javascript):/;
const NONE: readonly Element[] = [];
let memoCount = 0;

export class PageTooLargeError extends RangeError {
  override readonly name = "PageTooLargeError";

  constructor(bytes: number) {
    super(`The page has ${bytes} bytes of HTML; the limit is ${MAX_PAGE_BYTES / 1024 / 1024} MB.`);
  }
}

/** A parsed page with its indexes. Every list is in document order. */
export class Page {
  readonly url: string;
  /** What relative URLs resolve against: the first `base` with an `href`, or else `url`. */
  readonly baseUrl: string;
  /** The `lang` of the `html` element, as written. */
  readonly language: string | undefined;
  readonly document: Document;
  readonly elements: Element[] = [];
  /** One more than the highest `order`. */
  readonly nodeCount: number;
  /** What `perPage` remembers. In a WeakMap it would keep a page that is done with until a full collection. */
  readonly memos: ({ value: unknown } | undefined)[] = new Array(memoCount);
  private readonly byName = new Map<string, Element[]>();
  private readonly byAttribute = new Map<string, Element[]>();
  private byId: Map<string, Element[]> | undefined;

  constructor(document: Document, url: string) {
    this.document = document;
    document.page = this;
    this.url = url;
    this.nodeCount = this.numberChildren(document, 1);
    const root = this.elements[0];
    this.language = (root?.attribute("lang") ?? root?.attribute("xml:lang"))?.trim() || undefined;
    const base = this.elementsByName("base")
      .find((element) => element.attribute("href") !== undefined)
      ?.attribute("href");
    const resolved = base !== undefined && URL.canParse(base, url) ? new URL(base, url).href : url;
    this.baseUrl = UNUSABLE_BASE.test(resolved) ? url : resolved;
  }

  elementsByName(name: string): readonly Element[] {
    return this.byName.get(name) ?? NONE;
  }

  /** A list, because ids repeat on real pages. */
  elementsById(id: string): readonly Element[] {
    if (!this.byId) {
      this.byId = new Map();
      for (const element of this.elementsWithAttribute("id")) file(this.byId, element.attribute("id") ?? "", element);
    }
    return this.byId.get(id) ?? NONE;
  }

  elementsWithAttribute(name: string): readonly Element[] {
    return this.byAttribute.get(name) ?? NONE;
  }

  /** Numbers and indexes all that is inside `parent`, starting at `first`, and returns the next free order. */
  private numberChildren(parent: ParentNode, first: number): number {
    let order = first;
    let index = 0;
    let parted: Text | undefined;
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      child.order = order++;
      child.index = index++;
      if (child.kind === "text") parted = joinParts(parted, child);
      if (child.kind !== "element") continue;
      parted = undefined;
      this.elements.push(child);
      file(this.byName, child.name, child);
      const { attributeTable, firstAttribute, attributeCount } = child;
      for (let at = 0; at < attributeCount; at++)
        file(this.byAttribute, attributeTable.nameAt(firstAttribute + at), child);
      order = this.numberChildren(child, order + attributeCount);
    }
    parent.end = order - 1;
    return order;
  }
}

/** Adds a text to the one that only comments part it from. Returns the text that a later part would be added to. */
function joinParts(first: Text | undefined, text: Text): Text | undefined {
  if (first) first.joined += text.data;
  else if (text.nextSibling?.kind !== "comment" || text.data.trim() === "") return undefined;
  text.joined = first ? "" : text.data;
  return first ?? text;
}

/** The page that a node is part of. */
export function pageOf(node: Node): Page {
  const page = node.kind === "document" ? node.page : node.parent && pageOf(node.parent);
  if (!(page instanceof Page)) throw new Error("The node is part of no page.");
  return page;
}

function file(index: Map<string, Element[]>, key: string, element: Element): void {
  const elements = index.get(key);
  if (elements) elements.push(element);
  else index.set(key, listOf(element));
}

/** Reads HTML into the tree that a browser would build. Throws `PageTooLargeError` above `MAX_PAGE_BYTES`. */
export function parsePage(body: Uint8Array | string, about: { url: string; contentType?: string }): Page {
  const bytes = Buffer.byteLength(body);
  if (bytes > MAX_PAGE_BYTES) throw new PageTooLargeError(bytes);
  if (typeof body === "string") return new Page(buildTree(body.replace(/^\uFEFF/, "")), about.url);
  return new Page(buildTree(decodePage(body, about.contentType), bufferOf(body)), about.url);
}

/** A page's text. U+FFFD stands for what does not decode. */
export function decodePage(body: Uint8Array, contentType?: string): string {
  const encoding = encodingOf(body, contentType);
  // Encoding Standard §14.1: a browser shows this for the whole page, and a TextDecoder throws.
  if (encoding === "replacement") return "\ufffd";
  const text = decodeBuffer(bufferOf(body), { userEncoding: encoding, maxBytes: 0 });
  // §14.5 turns the bytes beyond ASCII into private-use characters, which would pass for text.
  return encoding === "x-user-defined" ? text.replace(/\P{ASCII}/gu, "\ufffd") : text;
}

/** By the page's byte order mark, its Content-Type or its `meta` charset, and otherwise UTF-8. */
export function encodingOf(body: Uint8Array, contentType?: string): string {
  const sniffer = new Sniffer({
    transportLayerEncodingLabel: contentType?.match(CHARSET_PARAMETER)?.[1],
    defaultEncoding: "utf-8",
    maxBytes: CHARSET_SEARCH_BYTES,
  });
  // Only a byte order mark goes before a known charset in Content-Type, but the sniffer would read on.
  sniffer.write(sniffer.resultType === ResultType.PASSED ? body.subarray(0, BOM_BYTES) : body);
  return sniffer.encoding;
}

function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Remembers what `compute` gives for a page, for as long as the page lives. */
export function perPage<T>(compute: (page: Page) => T): (page: Page) => T {
  const slot = memoCount++;
  return (page: Page): T => {
    page.memos[slot] ??= { value: compute(page) };
    return page.memos[slot].value as T;
  };
}

/** Remembers what `compute` gives for each of a page's nodes or texts. */
export function perPageAnd<Key, T>(compute: (key: Key, page: Page) => T): (key: Key, page: Page) => T {
  const knownOf = perPage((): Map<Key, T> => new Map());
  return (key: Key, page: Page): T => {
    const known = knownOf(page);
    const remembered = known.get(key);
    if (remembered !== undefined || known.has(key)) return remembered as T;
    const value = compute(key, page);
    known.set(key, value);
    return value;
  };
}
