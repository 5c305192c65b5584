import type { Element } from "../../page/html/nodes.ts";
import { type Page, pageOf } from "../../page/html/page.ts";
import { isBlock, isHeading, isHidden, lineOf, stringValue } from "../../page/html/text.ts";
import { closest, nearestBoxes } from "../../page/visible/lineage.ts";
import { isGutter, isLanguageBar, listingAt } from "./code.ts";
import { anchorOf, backLinksOf, type NoteMark, noteMarkAt } from "./footnotes.ts";
import { isBox } from "./grid.ts";
import { type Formula, formulaAt, withFormulas } from "./math.ts";
import { pictureAt } from "./pictures.ts";

/*
 * Plain HTML is what both a text and its Markdown are read from. It has few tags, a formula is TeX inside `math`, and
 * a listing is bare text inside `pre`. What only the Markdown shows is `hidden`, and what only the text shows has
 * `data-text`. A footnote and its marks have `data-note`.
 */

/**
 * What becomes of an element. One that is hidden is read only if `unfolded`. A picture with its caption may belong in
 * the `markdown` alone.
 */
export type Treatment = "kept" | "unfolded" | "dropped" | "markdown";

/** The tags that mean something in a text. Other blocks become `div`, and other inline tags are left out. */
const MEANINGFUL = new Set(
  "p h1 h2 h3 h4 h5 h6 ul ol li dl dt dd blockquote code table caption thead tbody tfoot tr td th a b strong i em s del".split(
    " ",
  ),
);
const KEPT_ATTRIBUTES = new Map(
  Object.entries({
    a: ["href"],
    ol: ["start"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan"],
    table: ["role"],
  }),
);
const INLINE_CODE = new Set(["code", "kbd", "samp", "tt"]);
const PARTS = /^(?:li|td|th|tr|thead|tbody|tfoot|caption|a)$/;
const BLOCK_TAG = /<(?:div|p|h\d|ul|ol|dl|table|pre|blockquote|section)[ >]/;
/** Raised or lowered, these read the same on the line: "1st", "2e", "®", "[1]". */
const READS_ON_THE_LINE = /^(?:\p{L}{2,}\.?$|[aeo]$|[^\p{L}\p{N}(+−–-]|$)/u;

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;");
}

export function paragraphsHtml(text: string): string {
  return text
    .split(/\n\s*\n/)
    .map((paragraph) => `<p>${escaped(paragraph).replaceAll("\n", "<br>")}</p>`)
    .join("");
}

function formulaHtml({ tex, isDisplayed }: Formula): string {
  const math = tex.trim() && `<math${isDisplayed ? ' display="block"' : ""}>${escaped(tex.trim())}</math>`;
  return isDisplayed ? ` ${math} ` : math;
}

/** Markdown has no link around blocks, so a card's link goes to its heading, or else to its first words. */
function linkedCard(opening: string, html: string): string {
  const start = Math.max(0, html.search(/<h\d>/));
  const linked = html.slice(start).replace(/(?<=^|>)\s*[^<\s][^<]*/, (words) => `${opening}${words}</a>`);
  return html.slice(0, start) + linked;
}

function wrapped(element: Element, html: string): string {
  const name = INLINE_CODE.has(element.name) ? "code" : element.name === "strike" ? "s" : element.name;
  if (!MEANINGFUL.has(name)) return isBlock(element) ? `<div>${html}</div>` : name === "button" ? ` ${html} ` : html;
  const attributes = (KEPT_ATTRIBUTES.get(name) ?? []).map((kept) => {
    const value = element.attribute(kept);
    return value ? ` ${kept}="${escaped(value)}"` : "";
  });
  const opening = `<${name}${attributes.join("")}>`;
  if (isBox(element) || !BLOCK_TAG.test(html)) return `${opening}${html}</${name}>`;
  return name === "a" ? linkedCard(opening, html) : html;
}

class Simplifier {
  /** The notes whose marks have been written, with their names. */
  readonly notes = new Map<Element, NoteMark & { name: string }>();
  private readonly names = new Set<string>();
  private readonly page: Page;
  private readonly treatmentOf: (element: Element) => Treatment;
  /** The last character of the line so far. */
  private last = "";

  constructor(page: Page, treatmentOf: (element: Element) => Treatment) {
    this.page = page;
    this.treatmentOf = treatmentOf;
  }

  inside(parent: Element, treatmentOf = this.treatmentOf): string {
    let html = "";
    for (let child = parent.firstChild; child; child = child.nextSibling) {
      if (child.kind === "text") html += this.text(child.data, parent);
      else if (child.kind === "element") html += this.gapBefore(child) + this.child(child, treatmentOf);
    }
    return html;
  }

  element(element: Element, treatmentOf = this.treatmentOf): string {
    const { name } = element;
    if (isBlock(element) || name === "br") this.last = "";
    if (name === "br" || name === "hr") return `<${name}>`;
    if (name === "img") return this.picture(element);
    if (name === "sup" || name === "sub") return this.script(element, treatmentOf);
    const listing = listingAt(element);
    if (listing) return `<pre data-language="${listing.language}">${escaped(listing.code)}</pre>`;
    // A highlighter's class names, such as "comment", say nothing of the page's furniture.
    const html = this.inside(element, INLINE_CODE.has(name) ? (): Treatment => "kept" : treatmentOf);
    // A heading's link to itself is a handle for copying its address.
    const isHandle =
      name === "a" &&
      anchorOf(element, this.page) !== undefined &&
      nearestBoxes(element).some((box) => isHeading(box) || box.name === "dt");
    if (isHandle) return /[\p{L}\p{N}]/u.test(lineOf(element)) ? html : "";
    return name === "a" && html.startsWith("↩") ? "" : wrapped(element, html);
  }

  private child(element: Element, treatmentOf: (element: Element) => Treatment): string {
    const formula = formulaAt(element);
    if (formula && (element.name === "script" || !isHidden(element))) return formulaHtml(formula);
    if ((isHidden(element) && treatmentOf(element) !== "unfolded") || isGutter(element) || isLanguageBar(element))
      return "";
    const mark = noteMarkAt(element, this.page);
    if (mark) return this.mark(mark);
    const treatment = element.name === "pre" ? "kept" : treatmentOf(element);
    // An emptied cell keeps the others under their headings.
    if (treatment === "dropped" && /^t[dh]$/.test(element.name)) return wrapped(element, "");
    const gap = isBlock(element) && element.name !== "tr" ? "<p></p>" : "";
    if (treatment === "dropped" || (treatment === "markdown" && gap === "")) return gap;
    if (treatment === "markdown") return `${gap}<section hidden>${this.element(element, captionsKept)}</section>`;
    const html = this.element(element, treatmentOf);
    return this.notes.has(element) ? `<div data-text>${html}</div>` : html;
  }

  private text(data: string, parent: Element): string {
    this.last = data.at(-1) ?? this.last;
    const parts = INLINE_CODE.has(parent.name) ? [data] : withFormulas(data, parent, this.page);
    return parts.map((part) => (typeof part === "string" ? escaped(part) : formulaHtml(part))).join("");
  }

  /** Boxes that touch in the source are often set apart by a style sheet: "Basic" and "Free" are no "BasicFree". */
  private gapBefore(element: Element): string {
    const { previousSibling: before, parent } = element;
    if (before?.kind !== "element" || !/^(?:a|span|time|small)$/.test(element.name)) return "";
    if (!/[\p{Ll}\d]/u.test(this.last) || (parent && closest(parent, ["code"]) !== undefined)) return "";
    const meeting = this.last + stringValue(element).slice(0, 1);
    return /^.\p{Lu}|^\p{Ll}\d/u.test(meeting) && element.attributeCount > 0 ? " " : "";
  }

  private picture(img: Element): string {
    const [address, alt] = [pictureAt(img, this.page), img.attribute("alt") ?? ""];
    return address ? `<img src="${escaped(address)}" alt="${escaped(alt)}">` : "";
  }

  /** On the line, 10⁶ would read as 106, so the text has 10^6. "CO2" needs no such help. */
  private script(element: Element, treatmentOf: (element: Element) => Treatment): string {
    const { name } = element;
    const [before, words] = [this.last, lineOf(element)];
    const html = this.inside(element, treatmentOf);
    if (html.includes("data-note") || BLOCK_TAG.test(html) || READS_ON_THE_LINE.test(words)) return html;
    const fuses = (name === "sup" ? /[\p{L}\p{N})]/u : /\p{N}/u).test(before);
    const [open, close] = /^[+−–-]?[\p{L}\p{N}.,]*$/u.test(words) ? ["", ""] : ["(", ")"];
    const sign = (text: string): string => (fuses && text ? `<span data-text>${text}</span>` : "");
    return `<${name}>${sign((name === "sup" ? "^" : "_") + open)}${html}${sign(close)}</${name}>`;
  }

  private mark({ label, note }: NoteMark): string {
    if (note && !this.notes.has(note)) {
      const name = /^\w+$/.test(label) && !this.names.has(label) ? label : `note-${this.notes.size + 1}`;
      this.names.add(name);
      this.notes.set(note, { label, name });
    }
    return `<span data-note="${(note && this.notes.get(note)?.name) ?? ""}">[${label}]</span>`;
  }
}

export function captionsKept({ name }: Element): Treatment {
  return name === "button" || name === "svg" ? "dropped" : "kept";
}

/** An element as plain HTML, followed by its footnotes, wherever on the page those stand. */
export function plainHtml(root: Element, treatmentOf: (element: Element) => Treatment): string {
  const page = pageOf(root);
  const simplifier = new Simplifier(page, treatmentOf);
  let html = PARTS.test(root.name) ? simplifier.inside(root) : simplifier.element(root);
  for (const [note, { label, name }] of simplifier.notes) {
    const backLinks = backLinksOf(note, label, page);
    const text = simplifier.inside(note, (element) => (backLinks.has(element) ? "dropped" : captionsKept(element)));
    html += `<aside hidden data-note="${name}">${text}</aside>`;
  }
  // An undecodable character must not cost a whole text; one that is full of them stays invalid.
  const decoded = html.replaceAll("\ufffd", "");
  return `<div>${decoded.length > html.length * 0.998 ? decoded : html}</div>`;
}
