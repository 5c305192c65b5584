import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { nameAt } from "./names.ts";
import { kindsOf, NO_ATTRIBUTES, type StartTag } from "./tags.ts";

/** What the tokens are read into. As in the HTML Standard, it decides where raw text and CDATA sections begin. */
export interface TokenSink {
  doctype(declaration: string): void;
  /** Returns true if what follows is raw text, which then arrives in one call of `rawText`, without its end tag. */
  startTag(tag: StartTag): boolean;
  rawText(data: string): void;
  endTag(name: string): void;
  text(data: string): void;
  comment(data: string): void;
  inForeignContent(): boolean;
}

const CDATA_START = "<![CDATA[";
/** Of the same length, and a bogus comment to the tokenizer. */
const MASKED_CDATA_START = "<!?CDATA[";
/** Beyond this many names and values, a set finds a repeated attribute faster than a scan. */
const MAX_SCANNED = 64;
const SCRIPT_MARK = /<!--|-->|<\/?script[\t\n\f />]/gi;
const END_TAGS = new Map<string, RegExp>();

export function readTokens(source: string, sink: TokenSink, mayHaveNul: boolean): void {
  new TokenReader(source.includes("\r") ? source.replace(/\r\n?/g, "\n") : source, sink, mayHaveNul).read();
}

/** Turns the offsets that htmlparser2's tokenizer reports into whole tokens. */
class TokenReader implements TokenizerCallbacks {
  private readonly source: string;
  private readonly sink: TokenSink;
  private readonly hasNul: boolean;
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  /** Where in the source the tokenizer's offsets count from. */
  private base = 0;
  private resumeAt: number | undefined = 0;
  private masked: string | undefined = undefined;
  private nextAmpersand = -1;
  private tagName = "";
  private attributeName = "";
  private attributeValue = "";
  private readonly attributes: string[] = [];
  private attributeCount = 0;
  private manyNames: Set<string> | undefined = undefined;

  constructor(source: string, sink: TokenSink, mayHaveNul: boolean) {
    this.source = source;
    this.sink = sink;
    this.hasNul = mayHaveNul && source.includes("\0");
  }

  read(): void {
    while (this.resumeAt !== undefined) {
      this.base = this.resumeAt;
      this.resumeAt = undefined;
      this.tokenizer.reset();
      this.tokenizer.write((this.masked ?? this.source).slice(this.base));
      this.tokenizer.end();
    }
  }

  /** Keeps the tokenizer from finding raw text by itself: it knows neither `noscript` nor escaped scripts. */
  isInForeignContext(): boolean {
    return true;
  }

  ontext(start: number, end: number): void {
    // A tag that is cut off by the end of the page is reported as text from -1.
    if (start < 0) return;
    const text = this.source.slice(this.base + start, this.base + end);
    const decoded = this.hasAmpersand(this.base + start, this.base + end) ? decodeHTML(text) : text;
    const data = this.hasNul ? decoded.replaceAll("\0", this.sink.inForeignContent() ? "\ufffd" : "") : decoded;
    if (data !== "") this.sink.text(data);
  }

  onopentagname(start: number, end: number): void {
    this.tagName = nameAt(this.source, this.base + start, this.base + end);
    this.attributeCount = 0;
    this.manyNames = undefined;
  }

  onattribname(start: number, end: number): void {
    this.attributeName = nameAt(this.source, this.base + start, this.base + end);
    this.attributeValue = "";
  }

  onattribdata(start: number, end: number): void {
    const text = this.slice(this.base + start, this.base + end);
    this.attributeValue = this.hasAmpersand(this.base + start, this.base + end) ? decodeHTMLAttribute(text) : text;
  }

  onattribend(): void {
    if (this.isRepeated(this.attributeName)) return;
    this.attributes[this.attributeCount++] = this.attributeName;
    this.attributes[this.attributeCount++] = this.attributeValue;
  }

  onopentagend(end: number): void {
    this.emitStartTag(this.base + end + 1, false);
  }

  onselfclosingtag(end: number): void {
    this.emitStartTag(this.base + end + 1, true);
  }

  onclosetag(start: number, end: number): void {
    this.sink.endTag(nameAt(this.source, this.base + start, this.base + end));
  }

  oncomment(start: number, end: number, endOffset: number): void {
    const from = this.base + start;
    const isCdata = this.source.startsWith(CDATA_START, from - 2);
    if (isCdata && this.masked === undefined) {
      this.maskCdata(from - 2);
    } else if (isCdata && this.sink.inForeignContent()) {
      const close = this.find("]]>", from);
      const data = this.slice(from - 2 + CDATA_START.length, close);
      if (data !== "") this.sink.text(data);
      this.skipTo(close + "]]>".length);
    } else {
      this.sink.comment(this.slice(from, this.base + end - endOffset));
    }
  }

  oncdata(start: number): void {
    this.maskCdata(this.base + start - CDATA_START.length);
  }

  ondeclaration(start: number, end: number): void {
    this.sink.doctype(this.slice(this.base + start, this.base + end));
  }

  // Entities are decoded here, and HTML has no processing instructions.
  onattribentity(): void {}
  ontextentity(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  private emitStartTag(contentStart: number, selfClosing: boolean): void {
    const name = this.tagName;
    const attributes = this.attributeCount === 0 ? NO_ATTRIBUTES : this.attributes.slice(0, this.attributeCount);
    if (!this.sink.startTag({ name, kinds: kindsOf(name), attributes, selfClosing })) return;
    const end = rawTextEnd(this.source, name, contentStart);
    const text = this.slice(contentStart, end);
    this.sink.rawText(name === "title" || name === "textarea" ? decodeHTML(text) : text);
    this.skipTo(this.find(">", end) + 1);
  }

  /** The tokenizer reads CDATA anywhere, but outside SVG and MathML it is a comment that ends at the first ">". */
  private maskCdata(firstOffset: number): void {
    this.masked = this.source.replaceAll(CDATA_START, MASKED_CDATA_START);
    this.skipTo(firstOffset);
  }

  private skipTo(offset: number): void {
    this.resumeAt = offset;
    this.tokenizer.pause();
  }

  private isRepeated(name: string): boolean {
    if (this.attributeCount < MAX_SCANNED) {
      for (let at = 0; at < this.attributeCount; at += 2) if (this.attributes[at] === name) return true;
      return false;
    }
    this.manyNames ??= new Set(this.attributes.slice(0, this.attributeCount).filter((_, at) => at % 2 === 0));
    return this.manyNames.size === this.manyNames.add(name).size;
  }

  /** Tokens come in order, so one search serves all of them up to the next ampersand. */
  private hasAmpersand(start: number, end: number): boolean {
    if (this.nextAmpersand < start) this.nextAmpersand = this.find("&", start);
    return this.nextAmpersand < end;
  }

  /** The offset of the text, or of the source's end. */
  private find(text: string, from: number): number {
    const at = this.source.indexOf(text, from);
    return at < 0 ? this.source.length : at;
  }

  private slice(start: number, end: number): string {
    const text = this.source.slice(start, end);
    return this.hasNul ? text.replaceAll("\0", "\ufffd") : text;
  }
}

function rawTextEnd(source: string, name: string, start: number): number {
  if (name === "plaintext") return source.length;
  const endTag = END_TAGS.get(name) ?? new RegExp(`</${name}[\\t\\n\\f />]`, "gi");
  END_TAGS.set(name, endTag);
  endTag.lastIndex = start;
  const end = endTag.exec(source)?.index ?? source.length;
  return name === "script" && source.slice(start, end).includes("<!--") ? escapedScriptEnd(source, start) : end;
}

/** §13.2.5.18-31: between `<!--` and `-->`, a script that writes `<script>` may also write `</script>`. */
function escapedScriptEnd(source: string, start: number): number {
  let state: "plain" | "escaped" | "double-escaped" = "plain";
  SCRIPT_MARK.lastIndex = start;
  for (let match = SCRIPT_MARK.exec(source); match; match = SCRIPT_MARK.exec(source)) {
    const [mark] = match;
    if (mark === "<!--") {
      if (state === "plain") state = "escaped";
      // Its dashes may also be those of `-->`.
      SCRIPT_MARK.lastIndex -= 2;
    } else if (mark === "-->") {
      state = "plain";
    } else if (mark.startsWith("</")) {
      if (state !== "double-escaped") return match.index;
      state = "escaped";
    } else if (state === "escaped") {
      state = "double-escaped";
    }
  }
  return source.length;
}
