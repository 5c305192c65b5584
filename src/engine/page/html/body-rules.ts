import { NO_ATTRIBUTES } from "./attributes.ts";
import { foreignKinds } from "./foreign-rules.ts";
import { Formatting } from "./formatting.ts";
import { Element } from "./nodes.ts";
import type { OpenElement, OpenElements } from "./open-elements.ts";
import {
  ENDS_CONTENTS,
  ENDS_PARAGRAPH,
  FORMATTING,
  HEAD_CONTENT,
  HEADING,
  kindsOf,
  LIST_SCOPE,
  MATHML,
  RAW_TEXT,
  SCOPE,
  SPECIAL,
  type StartTag,
  SVG,
  TABLE_PART,
  VOID,
} from "./tags.ts";

/** A new list item ends the last one through these blocks, and through no others. */
const TRANSPARENT_TO_ITEMS = new Set(["address", "div", "p"]);

/** The "in body" insertion mode (HTML Standard §13.2.6.4.7). */
export class BodyRules {
  /** In quirks mode a table may stand inside a paragraph. */
  quirks = true;
  private readonly stack: OpenElements;
  private readonly formatting: Formatting;
  private form: OpenElement | undefined = undefined;

  constructor(stack: OpenElements, maxCopies: number) {
    this.stack = stack;
    this.formatting = new Formatting(stack, maxCopies);
  }

  text(data: string): void {
    this.formatting.reopen();
    this.stack.insertText(data);
  }

  startTag(tag: StartTag): void {
    const { kinds } = tag;
    if (kinds & FORMATTING) this.formatting.open(tag);
    else if (kinds & ENDS_PARAGRAPH) this.startBlock(tag);
    else if (kinds & HEAD_CONTENT) this.insert(tag);
    else if (!(kinds & TABLE_PART)) this.startOther(tag);
  }

  endTag(name: string, kinds: number): void {
    const { stack } = this;
    if (kinds & FORMATTING) this.formatting.close(name);
    else if (kinds & ENDS_CONTENTS) stack.close(stack.inScope(name));
    else if (kinds & HEADING) this.endHeading();
    else if (name === "li") stack.close(stack.inScope(name, SCOPE | LIST_SCOPE));
    else if (name === "p") this.endParagraph();
    else if (name === "form") this.endForm();
    else if (name === "template") stack.close(stack.inScope(name, 0));
    else if (name === "br") this.startTag({ name, kinds, selfClosing: false, ...NO_ATTRIBUTES });
    else if (name !== "body" && name !== "html") stack.close(stack.inScope(name, SPECIAL));
  }

  /** Inserts the tag's element where the stack stands, and opens it unless it is void. */
  insert(tag: StartTag): void {
    const { name, kinds } = tag;
    const { stack } = this;
    const element = new Element(name, tag);
    if (kinds & VOID) {
      stack.insert(element);
      return;
    }
    const entry = stack.open(element, kinds);
    // A template's content is not part of the page, so it is built under an element that is attached to nothing.
    if (name === "template") entry.element = new Element(name, NO_ATTRIBUTES);
  }

  /** Forms do not nest. Returns whether this one was opened. */
  openForm(tag: StartTag): boolean {
    if (this.form || this.stack.current.inTemplate) return false;
    this.insert(tag);
    this.form = this.stack.current;
    return true;
  }

  private startBlock(tag: StartTag): void {
    const { stack } = this;
    const { name, kinds } = tag;
    if (name === "form" && this.form) return;
    if (name === "li") this.closeItem("li", "li");
    else if (name === "dd" || name === "dt") this.closeItem("dd", "dt");
    this.closeParagraph();
    if (kinds & HEADING && stack.current.kinds & HEADING) stack.pop();
    else if (name === "hr" && stack.inScope("select")) stack.closeOptional();
    else if (name === "xmp") this.formatting.reopen();
    if (name === "form") this.openForm(tag);
    else this.insert(tag);
  }

  private startOther(tag: StartTag): void {
    const { stack } = this;
    switch (tag.name) {
      case "head":
      case "frame":
      case "frameset":
        return;
      case "image":
        this.startOther({ ...tag, name: "img", kinds: kindsOf("img") });
        return;
      case "table":
        if (!this.quirks) this.closeParagraph();
        this.insert(tag);
        return;
      case "param":
      case "source":
      case "track":
        this.insert(tag);
        return;
      case "rb":
      case "rp":
      case "rt":
      case "rtc":
        if (stack.inScope("ruby")) stack.closeOptional(tag.name === "rp" || tag.name === "rt" ? "rtc" : "");
        this.insert(tag);
        return;
      case "svg":
      case "math":
        this.formatting.reopen();
        stack.open(new Element(tag.name, tag), foreignKinds(tag, tag.name === "svg" ? SVG : MATHML));
        if (tag.selfClosing) stack.pop();
        return;
      case "select":
        if (stack.close(stack.inScope("select"))) return;
        break;
      case "input":
        stack.close(stack.inScope("select"));
        break;
      case "button":
        stack.close(stack.inScope("button"));
        break;
      case "option":
      case "optgroup":
        if (stack.inScope("select")) stack.closeOptional(tag.name === "option" ? "optgroup" : "");
        else if (stack.current.name === "option") stack.pop();
        break;
    }
    if (!(tag.kinds & RAW_TEXT)) this.formatting.reopen();
    this.insert(tag);
  }

  private closeItem(name: string, otherName: string): void {
    const block = this.stack.entries.findLast(
      (entry) => entry.kinds & SPECIAL && !TRANSPARENT_TO_ITEMS.has(entry.name),
    );
    if (block?.name === name || block?.name === otherName) this.stack.close(block);
  }

  private closeParagraph(): void {
    if (this.stack.current.inParagraph) this.stack.close(this.stack.inScope("p"));
  }

  /** A stray `</p>` makes an empty paragraph. */
  private endParagraph(): void {
    if (!this.stack.current.inParagraph) this.stack.imply("p");
    this.closeParagraph();
  }

  /** Any heading's end tag ends any heading. */
  private endHeading(): void {
    const entry = this.stack.innermost(HEADING | SCOPE);
    if (entry.kinds & HEADING) this.stack.close(entry);
  }

  private endForm(): void {
    const { stack, form } = this;
    if (stack.current.inTemplate) return;
    this.form = undefined;
    if (!form || stack.inScope("form") !== form) return;
    stack.closeOptional();
    stack.remove(form);
  }
}
