import { attributesFrom, entriesOf, NO_ATTRIBUTES } from "./attributes.ts";
import { BodyRules } from "./body-rules.ts";
import { endForeignTag, holdsForeign, startForeignTag } from "./foreign-rules.ts";
import { link } from "./linking.ts";
import { Comment, Document, Element, type ParentNode } from "./nodes.ts";
import { OpenElements } from "./open-elements.ts";
import { Source } from "./source.ts";
import { isInTable, TableRules } from "./table-rules.ts";
import { FOREIGN, HEAD_CONTENT, kindsOf, RAW_TEXT, type StartTag } from "./tags.ts";
import { TokenReader, type TokenSink } from "./token-reader.ts";

type Phase = "before-html" | "before-head" | "in-head" | "after-head" | "in-body" | "in-frameset";

/** Copies of misnested formatting may add this many nodes, and one more for so many characters of source. */
const FREE_COPIES = 10_000;
const CHARACTERS_PER_COPY = 16;
const LEADING_SPACE = /^[\t\n\f\r ]*/;
/** The doctypes in use that avoid quirks mode: HTML5, XHTML, strict HTML 4, and HTML 4.01 with a system identifier. */
const STANDARD_DOCTYPE =
  /^doctype\s*html(?:\s*$|\s+system\b|\s+public\s*["'](?:[^"']*xhtml|-\/\/w3c\/\/dtd html 4\.01?(?: strict)?\/\/|-\/\/w3c\/\/dtd html 4\.01[^"']*["']\s*["']))/i;
/** The only end tags that count before the body; each implies it. */
const ENDS_BEFORE_BODY = new Set(["body", "html", "br"]);

/** The tree that a browser builds (HTML Standard §13.2.6), in time linear in the source. Its nodes are not numbered. */
export function buildTree(source: string, bytes?: Buffer): Document {
  const builder = new TreeBuilder(FREE_COPIES + source.length / CHARACTERS_PER_COPY);
  new TokenReader(new Source(source, bytes), builder).read();
  return builder.finish();
}

/** Builds the frame of `html`, `head` and `body`, and hands each other token to the rules for where it stands. */
class TreeBuilder implements TokenSink {
  private readonly document = new Document();
  private readonly html = new Element("html", NO_ATTRIBUTES);
  private readonly head = new Element("head", NO_ATTRIBUTES);
  private readonly body = new Element("body", NO_ATTRIBUTES);
  private readonly stack = new OpenElements(this.html);
  private readonly bodyRules: BodyRules;
  private readonly tableRules: TableRules;
  private readonly gathered = new Map<Element, Map<string, string>>();
  private phase: Phase = "before-html";
  /** Where a comment goes that follows `</body>` or `</html>`. */
  private trailer: ParentNode | undefined = undefined;
  /** A line break straight after `<pre>` or `<textarea>` is only layout of the source. */
  private dropsNewline = false;

  constructor(maxCopies: number) {
    this.bodyRules = new BodyRules(this.stack, maxCopies);
    this.tableRules = new TableRules(this.stack, this.bodyRules);
  }

  doctype(declaration: string): void {
    if (this.phase === "before-html") this.bodyRules.quirks = !STANDARD_DOCTYPE.test(declaration);
  }

  startTag(tag: StartTag): boolean {
    const { stack } = this;
    const { name } = tag;
    this.trailer = undefined;
    this.dropsNewline = name === "pre" || name === "listing" || name === "textarea";
    if (holdsForeign(stack.current) && startForeignTag(stack, tag)) {
      this.dropsNewline = false;
      return false;
    }
    if (name === "html" || name === "body") this.startFrame(tag);
    else if (!this.isInContent()) this.startOutsideBody(tag);
    else if (isInTable(stack.current)) this.tableRules.startTag(tag);
    else this.bodyRules.startTag(tag);
    return (tag.kinds & RAW_TEXT) !== 0 && stack.current.name === name;
  }

  rawText(written: string): void {
    const data = this.withoutLayoutNewline(written);
    if (data !== "") this.stack.insertText(data);
    this.stack.pop();
  }

  endTag(name: string, kinds: number): void {
    const { stack } = this;
    this.trailer = undefined;
    this.dropsNewline = false;
    if (stack.endFlattened(name)) return;
    if (stack.current.kinds & FOREIGN && endForeignTag(stack, name)) return;
    if (!this.isInContent() && !this.endOutsideBody(name)) return;
    if (isInTable(stack.current)) this.tableRules.endTag(name, kinds);
    else if (name !== "body" && name !== "html") this.bodyRules.endTag(name, kinds);
    else if (stack.inScope("body")) this.trailer = name === "body" ? this.html : this.document;
  }

  text(written: string): void {
    const { stack } = this;
    const inContent = this.isInContent();
    const data = inContent ? this.withoutLayoutNewline(written) : this.textOutsideBody(written);
    if (data === "") return;
    if (this.trailer && data.trim() !== "") this.trailer = undefined;
    if (holdsForeign(stack.current)) stack.insertText(data);
    else if (isInTable(stack.current)) this.tableRules.text(data);
    else this.bodyRules.text(data);
  }

  comment(data: string): void {
    this.dropsNewline = false;
    const parent = this.phase === "before-html" ? this.document : (this.trailer ?? this.stack.current.element);
    link(parent, new Comment(data));
  }

  inForeignContent(): boolean {
    return holdsForeign(this.stack.current);
  }

  finish(): Document {
    this.advanceTo("in-body");
    for (const [element, attributes] of this.gathered) Object.assign(element, attributesFrom(attributes));
    return this.document;
  }

  private isInContent(): boolean {
    return this.phase === "in-body" || this.stack.current.inTemplate;
  }

  /** Every `<html>` and `<body>` tag, wherever it stands, adds the attributes that the element still lacks. */
  private startFrame(tag: StartTag): void {
    const { name } = tag;
    if (this.stack.current.inTemplate) return;
    if (name === "body") this.advanceTo("in-body");
    else if (this.phase === "before-html") this.advanceTo("before-head");
    this.gather(name === "body" ? this.body : this.html, tag);
  }

  private gather(element: Element, tag: StartTag): void {
    const gathered = this.gathered.get(element) ?? new Map<string, string>();
    this.gathered.set(element, gathered);
    for (const [name, value] of entriesOf(tag)) if (!gathered.has(name)) gathered.set(name, value);
  }

  private startOutsideBody(tag: StartTag): void {
    const { stack, bodyRules, phase } = this;
    const { name } = tag;
    if (phase === "in-frameset") {
      if (name === "noframes" || (stack.current !== stack.root && (name === "frame" || name === "frameset"))) {
        bodyRules.insert(tag);
      }
    } else if (name === "head") {
      if (phase === "in-head" || phase === "after-head") return;
      this.gather(this.head, tag);
      this.advanceTo("in-head");
    } else if (name === "frameset") {
      this.advanceTo("after-head");
      this.phase = "in-frameset";
      bodyRules.insert(tag);
    } else if (tag.kinds & HEAD_CONTENT && phase === "after-head") {
      const head = stack.push(this.head, kindsOf("head"));
      bodyRules.insert(tag);
      stack.remove(head);
    } else if (tag.kinds & HEAD_CONTENT || (name === "noscript" && phase !== "after-head")) {
      this.advanceTo("in-head");
      bodyRules.insert(tag);
    } else {
      this.advanceTo("in-body");
      bodyRules.startTag(tag);
    }
  }

  /** Returns true if the tag began the body, and is left to its rules. */
  private endOutsideBody(name: string): boolean {
    if (this.phase === "in-frameset") {
      if (name === "frameset" && this.stack.current.name === name) this.stack.pop();
      return false;
    }
    if (name === "head") this.advanceTo("after-head");
    if (ENDS_BEFORE_BODY.has(name)) this.advanceTo("in-body");
    return this.phase === "in-body";
  }

  /** Places the leading white space, and returns the rest, which begins the body. */
  private textOutsideBody(data: string): string {
    const space = LEADING_SPACE.exec(data)?.[0] ?? "";
    if (space !== "" && this.phase !== "before-html" && this.phase !== "before-head") this.stack.insertText(space);
    if (space === data || this.phase === "in-frameset") return "";
    this.advanceTo("in-body");
    return data.slice(space.length);
  }

  /** Goes through the phases up to `goal`, supplying the tags that the source leaves out. */
  private advanceTo(goal: Phase): void {
    const { stack } = this;
    while (this.phase !== goal && this.phase !== "in-frameset") {
      if (this.phase === "before-html") {
        link(this.document, this.html);
        this.phase = "before-head";
      } else if (this.phase === "before-head") {
        stack.open(this.head, kindsOf("head"));
        this.phase = "in-head";
      } else {
        stack.closeInside(stack.root);
        if (this.phase === "after-head") stack.open(this.body, kindsOf("body"));
        this.phase = this.phase === "in-head" ? "after-head" : "in-body";
      }
    }
  }

  private withoutLayoutNewline(data: string): string {
    if (!this.dropsNewline) return data;
    this.dropsNewline = false;
    return data.startsWith("\n") ? data.slice(1) : data;
  }
}
