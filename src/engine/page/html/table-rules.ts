import { attributeOf } from "./attributes.ts";
import type { BodyRules } from "./body-rules.ts";
import type { OpenElement, OpenElements } from "./open-elements.ts";
import { type StartTag, TABLE_FRAME, TABLE_PART, TABLE_SCOPE } from "./tags.ts";

const ROW_GROUPS = ["tbody", "thead", "tfoot"];
/** What each table part must stand in. The first is implied when the source has none of them. */
const HOLDERS = new Map([
  ["td", ["tr"]],
  ["th", ["tr"]],
  ["tr", ROW_GROUPS],
  ["col", ["colgroup"]],
]);
const IN_TABLE = ["table"];
const ALLOWED_ANYWHERE = new Set(["script", "style", "template"]);
const NOT_SPACE = /[^\t\n\f\r ]/;

/** Whether the current element stands in a table, with no template between. */
export function isInTable({ context }: OpenElement): boolean {
  return (context.kinds & (TABLE_PART | TABLE_FRAME)) !== 0;
}

/** The insertion modes from "in table" to "in cell" (HTML Standard §13.2.6.4.9-15). */
export class TableRules {
  private readonly stack: OpenElements;
  private readonly body: BodyRules;

  constructor(stack: OpenElements, body: BodyRules) {
    this.stack = stack;
    this.body = body;
  }

  text(data: string): void {
    const { stack } = this;
    if (!this.isBetweenCells()) {
      this.body.text(data);
    } else if (stack.current === stack.current.context && !NOT_SPACE.test(data)) {
      stack.insertText(data);
    } else if (stack.current.name === "colgroup") {
      const words = data.search(NOT_SPACE);
      if (words > 0) stack.insertText(data.slice(0, words));
      this.foster(() => this.body.text(data.slice(words)));
    } else {
      this.foster(() => this.body.text(data));
    }
  }

  startTag(tag: StartTag): void {
    const { stack, body } = this;
    const { name } = tag;
    if (tag.kinds & TABLE_PART) {
      this.enterHolderOf(name);
      body.insert(tag);
      return;
    }
    if (!this.isBetweenCells()) {
      body.startTag(tag);
      return;
    }
    if (name !== "template") this.closeColumns();
    if (name === "table") {
      stack.close(stack.inScope("table", TABLE_SCOPE));
      body.startTag(tag);
    } else if (name === "form") {
      if (body.openForm(tag)) stack.pop();
    } else if (
      ALLOWED_ANYWHERE.has(name) ||
      (name === "input" && attributeOf(tag, "type")?.toLowerCase() === "hidden")
    ) {
      body.insert(tag);
    } else {
      this.foster(() => body.startTag(tag));
    }
  }

  endTag(name: string, kinds: number): void {
    const { stack } = this;
    if (name === "table" || kinds & TABLE_PART) {
      if (!stack.close(stack.inScope(name, TABLE_SCOPE)) && name !== "col") this.closeColumns();
    } else if (this.isBetweenCells()) {
      this.foster(() => this.body.endTag(name, kinds));
    } else {
      this.body.endTag(name, kinds);
    }
  }

  /** Closes and implies elements until the current one can hold the table part. */
  private enterHolderOf(name: string): void {
    const { stack } = this;
    const holders = HOLDERS.get(name) ?? IN_TABLE;
    const nearest = stack.entries.findLast((entry) => entry.kinds & TABLE_SCOPE || holders.includes(entry.name));
    const [implied = "table"] = holders;
    if (nearest && holders.includes(nearest.name)) {
      stack.closeInside(nearest);
    } else if (implied !== "table") {
      this.enterHolderOf(implied);
      stack.imply(implied);
    }
  }

  /** Cells and captions hold ordinary content; the rest of a table does not. */
  private isBetweenCells(): boolean {
    const { context } = this.stack.current;
    return (context.kinds & TABLE_FRAME) !== 0 || context.name === "colgroup";
  }

  private closeColumns(): void {
    if (this.stack.current.name === "colgroup") this.stack.pop();
  }

  private foster(insert: () => void): void {
    this.closeColumns();
    this.stack.fostering = true;
    insert();
    this.stack.fostering = false;
  }
}
