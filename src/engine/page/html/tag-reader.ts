import { AttributeTable, entriesOf } from "./attributes.ts";
import { isSpace, nameAt } from "./names.ts";
import type { Source } from "./source.ts";
import type { StartTag } from "./tags.ts";

const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const CLOSE = 0x3e;
/** Beyond this many attributes, a set finds a repeated attribute faster than a scan. */
const MAX_SCANNED = 32;

/** Reads a tag's name and attributes (HTML Standard §13.2.5.32-40), and stands for that tag until it reads the next. */
export class TagReader implements StartTag {
  name = "";
  kinds = 0;
  readonly attributeTable: AttributeTable;
  firstAttribute = 0;
  attributeCount = 0;
  selfClosing = false;
  /** The offset after the tag. */
  end = 0;
  private readonly source: Source;
  private manyNames: Set<string> | undefined = undefined;

  constructor(source: Source) {
    this.source = source;
    this.attributeTable = new AttributeTable(source);
  }

  /** Returns false if the page ends inside the tag. */
  read(nameStart: number): boolean {
    const { text } = this.source;
    const name = nameAt(text, nameStart, CLOSE);
    this.name = name.text;
    this.kinds = name.kinds;
    this.firstAttribute = this.attributeTable.size;
    this.attributeCount = 0;
    this.manyNames = undefined;
    let slash = -1;
    for (let at = nameStart + name.length; at < text.length; ) {
      const code = text.charCodeAt(at);
      if (code === CLOSE) {
        this.selfClosing = slash === at - 1;
        this.end = at + 1;
        return true;
      }
      if (code === SLASH) slash = at;
      at = code === SLASH || isSpace(code) ? at + 1 : this.readAttribute(at);
    }
    return false;
  }

  /** Returns the offset after the attribute. */
  private readAttribute(start: number): number {
    const { source } = this;
    const { text } = source;
    const { text: name, length } = nameAt(text, start, EQUALS);
    let at = skipSpace(text, start + length);
    if (text.charCodeAt(at) !== EQUALS) {
      this.add(name, at, at);
      return at;
    }
    const valueStart = skipSpace(text, at + 1);
    const quote = text.charCodeAt(valueStart);
    if (quote === DOUBLE_QUOTE || quote === SINGLE_QUOTE) {
      const close = source.find(quote === DOUBLE_QUOTE ? '"' : "'", valueStart + 1);
      this.add(name, valueStart + 1, close);
      return close + 1;
    }
    at = valueStart;
    while (at < text.length && text.charCodeAt(at) !== CLOSE && !isSpace(text.charCodeAt(at))) at++;
    this.add(name, valueStart, at);
    return at;
  }

  /** The first attribute of a name wins. */
  private add(name: string, valueStart: number, valueEnd: number): void {
    if (this.isRepeated(name)) return;
    this.attributeTable.add(name, valueStart, valueEnd);
    this.attributeCount++;
  }

  private isRepeated(name: string): boolean {
    const table = this.attributeTable;
    if (this.attributeCount < MAX_SCANNED) {
      for (let row = this.firstAttribute; row < table.size; row++) if (table.nameAt(row) === name) return true;
      return false;
    }
    this.manyNames ??= new Set(entriesOf(this).map(([earlier]) => earlier));
    return this.manyNames.size === this.manyNames.add(name).size;
  }
}

function skipSpace(text: string, start: number): number {
  let at = start;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}
