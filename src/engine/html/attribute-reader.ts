import { decodeHTMLAttribute } from "entities/decode";
import { nameAt } from "./names.ts";
import type { Source } from "./source.ts";
import { NO_ATTRIBUTES } from "./tags.ts";

const DOUBLE_QUOTE = 0x22;
const SINGLE_QUOTE = 0x27;
const SLASH = 0x2f;
const EQUALS = 0x3d;
const CLOSE = 0x3e;
/** Beyond this many names and values, a set finds a repeated attribute faster than a scan. */
const MAX_SCANNED = 64;

/** Reads the rest of a tag after its name (HTML Standard §13.2.5.32-40). The fields describe the last one read. */
export class AttributeReader {
  attributes = NO_ATTRIBUTES;
  selfClosing = false;
  /** The offset after the tag. */
  end = 0;
  private readonly source: Source;
  private readonly found: string[] = [];
  private count = 0;
  private manyNames: Set<string> | undefined = undefined;

  constructor(source: Source) {
    this.source = source;
  }

  /** Returns false if the page ends inside the tag. */
  read(start: number): boolean {
    const { text } = this.source;
    this.count = 0;
    this.manyNames = undefined;
    let slash = -1;
    for (let at = start; at < text.length; ) {
      const code = text.charCodeAt(at);
      if (code === CLOSE) {
        this.attributes = this.count === 0 ? NO_ATTRIBUTES : this.found.slice(0, this.count);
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
    let at = start + 1;
    while (at < text.length && !endsName(text.charCodeAt(at))) at++;
    const name = nameAt(text, start, at).text;
    at = skipSpace(text, at);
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
    const value = this.source.slice(valueStart, valueEnd);
    this.found[this.count++] = name;
    this.found[this.count++] = this.source.hasAmpersand(valueStart, valueEnd) ? decodeHTMLAttribute(value) : value;
  }

  private isRepeated(name: string): boolean {
    if (this.count < MAX_SCANNED) {
      for (let at = 0; at < this.count; at += 2) if (this.found[at] === name) return true;
      return false;
    }
    this.manyNames ??= new Set(this.found.slice(0, this.count).filter((_, at) => at % 2 === 0));
    return this.manyNames.size === this.manyNames.add(name).size;
  }
}

function isSpace(code: number): boolean {
  return code <= 0x20 && (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0c);
}

function endsName(code: number): boolean {
  return code <= CLOSE && (code === EQUALS || code === CLOSE || code === SLASH || isSpace(code));
}

function skipSpace(text: string, start: number): number {
  let at = start;
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}
