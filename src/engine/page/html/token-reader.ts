import { decodeHTML } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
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

const CDATA_START = "<![CDATA[";
/** Of the same length, and a bogus comment to the tokenizer. */
const MASKED_CDATA_START = "<!?CDATA[";

/**
 * Turns the offsets that htmlparser2's tokenizer reports into whole tokens. The tokenizer steps through every
 * character, and attributes and raw text are nine tenths of a page, so it is restarted behind them.
 */
export class TokenReader implements TokenizerCallbacks {
  private readonly source: Source;
  private readonly sink: TokenSink;
  private readonly tag: TagReader;
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  /** Where in the source the tokenizer's offsets count from. */
  private base = 0;
  private resumeAt: number | undefined = 0;
  private nextAmpersand = -1;
  private masked: string | undefined = undefined;

  constructor(source: Source, sink: TokenSink) {
    this.source = source;
    this.sink = sink;
    this.tag = new TagReader(source);
  }

  read(): void {
    while (this.resumeAt !== undefined) {
      this.base = this.resumeAt;
      this.resumeAt = undefined;
      this.tokenizer.reset();
      this.tokenizer.write((this.masked ?? this.source.text).slice(this.base));
      this.tokenizer.end();
    }
  }

  /** Keeps the tokenizer from finding raw text by itself: it knows neither `noscript` nor escaped scripts. */
  isInForeignContext(): boolean {
    return true;
  }

  ontext(start: number, end: number): void {
    const { source, sink, base } = this;
    const text = source.text.slice(base + start, base + end);
    const decoded = this.hasAmpersand(base + start, base + end) ? decodeHTML(text) : text;
    const data = source.hasNul ? decoded.replaceAll("\0", sink.inForeignContent() ? "\ufffd" : "") : decoded;
    if (data !== "") sink.text(data);
  }

  onopentagname(start: number, end: number): void {
    const { tag } = this;
    if (this.readTag(start, end) && this.sink.startTag(tag)) this.readRawText(tag.name, tag.end);
  }

  onclosetag(start: number, end: number): void {
    if (this.readTag(start, end)) this.sink.endTag(this.tag.name, this.tag.kinds);
  }

  oncomment(start: number, end: number, endOffset: number): void {
    const { source, sink, base } = this;
    const opening = base + start - "<!".length;
    const isCdata = source.text.startsWith(CDATA_START, opening);
    if (isCdata && this.masked === undefined) {
      this.maskCdata(opening);
    } else if (isCdata && sink.inForeignContent()) {
      const close = source.find("]]>", opening);
      const data = source.slice(opening + CDATA_START.length, close);
      if (data !== "") sink.text(data);
      this.skipTo(close + "]]>".length);
    } else {
      sink.comment(source.slice(base + start, base + end - endOffset));
    }
  }

  oncdata(start: number): void {
    this.maskCdata(this.base + start - CDATA_START.length);
  }

  ondeclaration(start: number, end: number): void {
    this.sink.doctype(this.source.slice(this.base + start, this.base + end));
  }

  // Attributes and entities are read here, and HTML has no processing instructions.
  onattribname(): void {}
  onattribdata(): void {}
  onattribentity(): void {}
  onattribend(): void {}
  onopentagend(): void {}
  onselfclosingtag(): void {}
  ontextentity(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  /** Returns false for a tag that the end of the page cuts off, which counts for nothing. */
  private readTag(nameStart: number, nameEnd: number): boolean {
    const isWhole = this.tag.read(this.base + nameStart, this.base + nameEnd);
    if (!isWhole) this.skipTo(this.source.text.length);
    else if (this.tag.end > this.base + nameEnd + 1) this.skipTo(this.tag.end);
    return isWhole;
  }

  private readRawText(name: string, start: number): void {
    const { source } = this;
    const end = rawTextEnd(source.text, name, start);
    const text = source.slice(start, end);
    this.sink.rawText(name === "title" || name === "textarea" ? decodeHTML(text) : text);
    this.skipTo(source.find(">", end) + 1);
  }

  /** The tokenizer reads CDATA anywhere, but outside SVG and MathML it is a comment that ends at the first ">". */
  private maskCdata(firstOffset: number): void {
    this.masked = this.source.text.replaceAll(CDATA_START, MASKED_CDATA_START);
    this.skipTo(firstOffset);
  }

  /** Text comes in order, so one search serves all of it up to the next ampersand. */
  private hasAmpersand(start: number, end: number): boolean {
    if (this.nextAmpersand < start) this.nextAmpersand = this.source.find("&", start);
    return this.nextAmpersand < end;
  }

  private skipTo(offset: number): void {
    this.resumeAt = offset;
    this.tokenizer.pause();
  }
}
