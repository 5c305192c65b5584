import { contains, type Element, isParent, type Node, type ParentNode } from "./nodes.ts";
import { pageOf } from "./page.ts";
import { buildTree } from "./tree-builder.ts";

/** Never drawn, or drawn only where the feature is missing. */
const UNRENDERED = new Set(
  "head title script style template noscript noembed noframes iframe datalist rp rt desc metadata".split(" "),
);
/** Blocks that follow one another without a blank line. */
const LINES = new Set("li tr dt dd option optgroup caption legend summary".split(" "));
const PARAGRAPHS = new Set(
  `address article aside blockquote body center details dialog dir div dl fieldset figcaption figure footer form h1 h2
  h3 h4 h5 h6 header hgroup hr html listing main menu nav ol p plaintext pre search section table ul xmp`.split(/\s+/),
);
const BLOCKS = new Set([...PARAGRAPHS, ...LINES, "td", "th"]);
/** Boxes of their own on a shared line, whose words do not run into their neighbours'. */
const CELLS = new Set(["td", "th", "button", "select", "textarea"]);
const HEADINGS = new Set(["h1", "h2", "h3", "h4", "h5", "h6"]);
const PREFORMATTED = new Set(["pre", "listing", "plaintext", "textarea", "xmp"]);
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))\b/i;
const ICON_FONT = /(?<!\S)material-(?:icons|symbols)/;
/** Soft hyphens, zero-width spaces and word joiners: they steer line breaks and show nothing. */
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const MARKUP = /<\/?[a-z][a-z\d]{0,9}(?:\s[^<>]{0,500})?\/?>/i;
const UNFOLDED_SPACE = /\s{2,}|[^\S ]/g;
const UNTIDY = new RegExp(`${INVISIBLE.source}|${UNFOLDED_SPACE.source}`);

/** In nodes. */
const LEAST_WHOLE_PAGE = 50;

/** What stands between two runs of text. Where several meet, the widest wins. */
const GAPS = ["", " ", "\n", "\n\n"];
const SPACE = 1;
const LINE = 2;
const PARAGRAPH = 3;

/** XPath's string-value: all the text inside a node, as written. */
export function stringValue(node: Node): string {
  if (node.kind === "attribute") return node.value;
  if (!isParent(node)) return node.data;
  let text = "";
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.kind === "text") text += child.data;
    else if (child.kind === "element") text += stringValue(child);
  }
  return text;
}

/** React streams the parts of a page in hidden boxes numbered "S:0", which a script moves into place. */
function isStreamed(element: Element): boolean {
  return /^S:[\da-f]+$/.test(element.attribute("id") ?? "");
}

/** Some sites hide all of a page until a script has styled it. Such a box has most of the body and all its main headings. */
function isWholePage(box: Element): boolean {
  // The nodes of a piece of HTML are not numbered, so it ends here too.
  if (UNRENDERED.has(box.name) || box.end - box.order < LEAST_WHOLE_PAGE) return false;
  const page = pageOf(box);
  const [[body = page.document], headings] = [page.elementsByName("body"), page.elementsByName("h1")];
  const hasHeadings = headings.length > 0 && headings.every((one) => contains(box, one));
  return hasHeadings && box.size > 0.6 * body.size;
}

/** Whether a font draws its word, such as "shopping_cart", as a picture. A link or a button stays one all the same. */
export function isFontIcon(element: Element): boolean {
  const { firstChild, name } = element;
  if (firstChild !== element.lastChild || firstChild?.kind !== "text" || name === "a" || name === "button")
    return false;
  return ICON_FONT.test(element.attribute("class") ?? "");
}

function hides(attribute: string, element: Element): boolean {
  if (attribute === "style") return HIDING_STYLE.test(element.attribute("style") ?? "");
  if (attribute === "class") return isFontIcon(element);
  if (attribute === "hidden") return element.attribute("hidden") !== "until-found" && !isStreamed(element);
  return attribute === "type" && element.name === "input" && element.attribute("type")?.toLowerCase() === "hidden";
}

/** Whether the element's own markup hides it. Ancestors and style sheets are not consulted. */
export function isHidden(element: Element): boolean {
  const { attributeTable, firstAttribute, attributeCount } = element;
  for (let at = 0; at < attributeCount; at++)
    if (hides(attributeTable.nameAt(firstAttribute + at), element)) return !isWholePage(element);
  return UNRENDERED.has(element.name);
}

/** Whether the element is a box of its own by default (a block, list item, row or cell), and not part of a line. */
export function isBlock({ name }: Element): boolean {
  return BLOCKS.has(name);
}

export function isHeading({ name }: Element): boolean {
  return HEADINGS.has(name);
}

/**
 * The text as a reader sees it: white space folded, a line break for `br`, list items and rows, and a blank line
 * between blocks. Hidden descendants are left out, but the node itself is read even if it is hidden.
 */
export function visibleText(node: Node): string {
  const reader = new Reader();
  if (node.kind === "document") reader.readChildren(node, false);
  else if (node.kind === "element") reader.readChildren(node, PREFORMATTED.has(node.name));
  else reader.write(node.kind === "text" ? node.whole : stringValue(node));
  return reader.text;
}

/** With one space for each stretch of white space, and without the characters that show nothing. */
export function foldedText(data: string): string {
  return UNTIDY.test(data) ? data.replace(INVISIBLE, "").replace(UNFOLDED_SPACE, " ") : data;
}

/** `visibleText` on one line. */
export function lineOf(node: Node): string {
  const text = visibleText(node);
  return text.includes("\n") ? text.replace(/\n+/g, " ") : text;
}

/** The visible text of a piece of HTML, such as a description in JSON-LD. */
export function textOfHtml(fragment: string): string {
  return visibleText(buildTree(fragment));
}

export function hasMarkup(text: string): boolean {
  return MARKUP.test(text);
}

export function withoutMarkup(text: string): string {
  return hasMarkup(text) ? textOfHtml(text) : text;
}

/** A copy of its own. V8 keeps a substring as a view, which would hold the page's whole source in memory. */
export function detach(text: string): string {
  // Flattening a concatenation copies its parts, so the slice is a view of that copy alone.
  return ` ${text}`.slice(1);
}

class Reader {
  text = "";
  private gap = 0;

  readChildren(parent: ParentNode, preformatted: boolean): void {
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.kind === "text") {
        if (preformatted) this.writeLines(child.data);
        else this.write(child.data);
      } else if (child.kind === "element" && !isHidden(child)) {
        this.readElement(child, preformatted);
      }
    }
  }

  write(data: string): void {
    const folded = foldedText(data);
    if (folded.startsWith(" ")) this.widenGap(SPACE);
    const words = folded.trim();
    if (words === "") return;
    this.text += this.text === "" ? words : GAPS[this.gap] + words;
    this.gap = folded.endsWith(" ") ? SPACE : 0;
  }

  private readElement(element: Element, preformatted: boolean): void {
    const { name } = element;
    if (name === "br") this.breakLine();
    const gap = PARAGRAPHS.has(name) ? PARAGRAPH : LINES.has(name) ? LINE : CELLS.has(name) ? SPACE : 0;
    this.widenGap(gap);
    this.readChildren(element, preformatted || PREFORMATTED.has(name));
    this.widenGap(gap);
  }

  private writeLines(data: string): void {
    for (const [number, line] of data.split("\n").entries()) {
      if (number > 0) this.breakLine();
      this.write(line);
    }
  }

  /** Two breaks in a row leave a blank line. */
  private breakLine(): void {
    this.gap = this.gap >= LINE ? PARAGRAPH : LINE;
  }

  private widenGap(gap: number): void {
    this.gap = Math.max(this.gap, gap);
  }
}
