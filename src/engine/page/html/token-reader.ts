import { decodeHTML } from "entities/decode";
import { matchAt } from "../../values/patterns.ts";
import { rawTextEnd } from "./raw-text.ts";
import type { Source } from "./source.ts";
import { TagReader } from "./tag-reader.ts";
import type { StartTag } from "./tags.ts";

/** What the tokens are read into. As in the HTML Standard, it decides where raw text and CDATA sections begin. */
export interface TokenSink {
  doctype(declaration: string): void;
  /** Returns true if what follows is raw text, which then arrives in one call of `rawText`, without its end tag. */
  startTag(tag: StartTag): boolean;
  rawText(data: string): void;
  endTag(name: string, kinds: number): void;
  text(data: string): void;
  comment(data: string): void;
  inForeignContent(): boolean;
}

const EXCLAMATION_MARK = 0x21;
const SLASH = 0x2f;
const OPEN = 0x3c;
const QUESTION_MARK = 0x3f;
const CDATA_START = "<![CDATA[";
const DOCTYPE = /doctype/iy;
/** §13.2.5.43-52. A comment that the page cuts off loses the part of its closing mark that it has. */
const COMMENT = /<!--(?:-?>|(.*?)(?:--!?>|(?:--!|--?)?$))/sy;

/**
 * Splits a page into tokens (HTML Standard §13.2.5). Attribute values, text and raw text are nine tenths of a page, and
 * it passes over each with one search, where a state machine would step through every character.
 */
export class TokenReader {
  private readonly source: Source;
  private readonly sink: TokenSink;
  private readonly tag: TagReader;
  private nextAmpersand = -1;

  constructor(source: Source, sink: TokenSink) {
    this.source = source;
    this.sink = sink;
    this.tag = new TagReader(source);
  }

  read(): void {
    const { length } = this.source.text;
    for (let at = 0; at < length; ) {
      const opening = this.nextMarkup(at);
      if (opening > at) this.readText(at, opening);
      at = opening < length ? this.readMarkup(opening) : length;
    }
  }

  /** The offset of the next "<" that is not text, or of the source's end. */
  private nextMarkup(from: number): number {
    const { text } = this.source;
    for (let at = from; ; at++) {
      // Half of all tags follow another at once.
      if (at >= text.length || text.charCodeAt(at) !== OPEN) at = this.source.find("<", at);
      if (at + 1 >= text.length) return text.length;
      const next = text.charCodeAt(at + 1);
      if (isLetter(next) || next === EXCLAMATION_MARK || next === QUESTION_MARK) return at;
      if (next === SLASH && at + 2 < text.length) return at;
    }
  }

  /** Like the readers below, it returns the offset after what it read. A tag that the page cuts off counts for nothing. */
  private readMarkup(opening: number): number {
    const { sink, tag } = this;
    const { text } = this.source;
    const next = text.charCodeAt(opening + 1);
    if (next === EXCLAMATION_MARK) return this.readDeclaration(opening);
    if (next === QUESTION_MARK) return this.readBogusComment(opening + "<".length);
    if (next !== SLASH) {
      if (!tag.read(opening + "<".length)) return text.length;
      return sink.startTag(tag) ? this.readRawText(tag.name, tag.end) : tag.end;
    }
    const name = opening + "</".length;
    if (!isLetter(text.charCodeAt(name))) return text[name] === ">" ? name + 1 : this.readBogusComment(name);
    if (!tag.read(name)) return text.length;
    sink.endTag(tag.name, tag.kinds);
    return tag.end;
  }

  private readText(start: number, end: number): void {
    const { source, sink } = this;
    // Text comes in order, so one search serves all of it up to the next ampersand.
    if (this.nextAmpersand < start) this.nextAmpersand = source.find("&", start);
    const text = source.text.slice(start, end);
    const decoded = this.nextAmpersand < end ? decodeHTML(text) : text;
    const data = source.hasNul ? decoded.replaceAll("\0", sink.inForeignContent() ? "\ufffd" : "") : decoded;
    if (data !== "") sink.text(data);
  }

  private readRawText(name: string, start: number): number {
    const { source } = this;
    const end = rawTextEnd(source.text, name, start);
    const text = source.slice(start, end);
    this.sink.rawText(name === "title" || name === "textarea" ? decodeHTML(text) : text);
    return source.find(">", end) + 1;
  }

  /** Whatever opens with "<!". */
  private readDeclaration(opening: number): number {
    const { source, sink } = this;
    const comment = matchAt(COMMENT, source.text, opening);
    if (comment) {
      const start = opening + "<!--".length;
      sink.comment(source.slice(start, start + (comment[1]?.length ?? 0)));
      return opening + comment[0].length;
    }
    if (source.text.startsWith(CDATA_START, opening) && sink.inForeignContent()) {
      const close = source.find("]]>", opening);
      const data = source.slice(opening + CDATA_START.length, close);
      if (data !== "") sink.text(data);
      return close + "]]>".length;
    }
    const start = opening + "<!".length;
    if (!matchAt(DOCTYPE, source.text, start)) return this.readBogusComment(start);
    const close = source.find(">", start);
    sink.doctype(source.slice(start, close));
    return close + 1;
  }

  /** §13.2.5.41: markup that is neither a tag nor a comment is kept as a comment, up to the first ">". */
  private readBogusComment(start: number): number {
    const close = this.source.find(">", start);
    this.sink.comment(this.source.slice(start, close));
    return close + 1;
  }
}

function isLetter(code: number): boolean {
  const lowerCase = code | 0x20;
  return lowerCase >= 0x61 && lowerCase <= 0x7a;
}
