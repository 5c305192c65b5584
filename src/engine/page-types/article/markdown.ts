import type { ChildNode, Element, ParentNode } from "../../page/html/nodes.ts";
import { isBlock, isHeading, isHidden, stringValue } from "../../page/html/text.ts";
import { childElementsOf } from "../../page/visible/surroundings.ts";
import { absoluteUrl } from "../../values/url.ts";

const MARKS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~" }));
/** Lists and quotations that lie deeper are written flat, as each level indents all its lines again. */
const MAX_NESTING = 8;

interface Context {
  baseUrl: string;
  nesting: number;
  /** The marks that are already open, which Markdown cannot open again. */
  open: string[];
}

function escaped(text: string): string {
  return text.replace(/[\\`*_[\]<>|~]|&(?=#?\w{1,32};)/g, "\\$&");
}

/** CommonMark gives these a meaning only at the start of a line. */
function escapedStart(line: string): string {
  return line.replace(/^[#+=-]/, "\\$&").replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

function fenceFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Marks count only when they touch the words, so the white space stays outside. */
function around(text: string, before: string, after: string): string {
  const words = text.trim();
  if (words === "") return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + before + words + after + text.slice(start + words.length);
}

function inline(node: ChildNode, context: Context): string {
  if (node.kind === "text") return escaped(node.data.replace(/\s+/g, " "));
  if (node.kind !== "element" || isHidden(node)) return "";
  if (node.name === "br") return "\n";
  if (node.name === "code") {
    const code = stringValue(node).replace(/\s+/g, " ");
    const fence = fenceFor(code, 1);
    return fence.length > 1 ? around(code, `${fence} `, ` ${fence}`) : around(code, fence, fence);
  }
  const mark = node.name === "a" ? "[" : MARKS.get(node.name);
  const opens = mark !== undefined && !context.open.includes(mark);
  const inner = opens ? { ...context, open: [...context.open, mark] } : context;
  const text = joined(node.children.map((child) => inline(child, inner)));
  if (!opens || /\n\s*\n/.test(text.trim())) return isBlock(node) ? `\n\n${text}\n\n` : text;
  if (mark !== "[") return around(text, mark, mark);
  const address = absoluteUrl(node.attribute("href") ?? "", context.baseUrl);
  return address ? around(text, "[", `](${address.replace(/[()\\]/g, "\\$&").replaceAll("|", "%7C")})`) : text;
}

/** An exclamation mark before a link would make it a picture. */
function joined(parts: string[]): string {
  const isClash = (part: string, at: number, all: string[]): boolean => part.endsWith("!") && all[at + 1]?.[0] === "[";
  return parts
    .filter(Boolean)
    .map((part, at, all) => (isClash(part, at, all) ? `${part.slice(0, -1)}\\!` : part))
    .join("");
}

function paragraphsOf(text: string): string[] {
  const lines = text.split("\n").map((line) => escapedStart(line.replace(/ {2,}/g, " ").trim()));
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim().replaceAll("\n", "\\\n"));
}

function oneLine(element: Element, context: Context): string {
  return inline(element, context).replace(/\s+/g, " ").trim();
}

function list(element: Element, context: Context): string {
  const start = Math.max(0, Number.parseInt(element.attribute("start") ?? "1", 10) || 0);
  const items = element.children.map((item) => blocksOf([item], context).join("\n\n")).filter(Boolean);
  return items
    .map((item, at) => {
      const marker = element.name === "ol" ? `${start + at}. ` : "- ";
      return marker + item.replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
    })
    .join("\n");
}

/** Undefined for a table that only lays out the page. */
function table(element: Element, context: Context): string | undefined {
  const rows = childElementsOf(element)
    .flatMap((child) => (child.name === "tr" ? [child] : childElementsOf(child).filter(({ name }) => name === "tr")))
    .map(childElementsOf);
  const width = rows.reduce((most, cells) => Math.max(most, cells.length), 0);
  if (rows.length < 2 || width < 2) return undefined;
  const [head = [], ...body] = rows.map((cells) =>
    cells.map((cell) => oneLine(cell, context).replace(/(?<!\\)\|/g, "\\|")),
  );
  const columns = Array.from({ length: width }, (_, at) => head[at] ?? "");
  const caption = childElementsOf(element).filter(({ name }) => name === "caption");
  const grid = [columns, columns.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
  return [...blocksOf(caption, context), grid].join("\n\n");
}

function codeOf(parent: Element): string {
  const parts = parent.children.map((child) => {
    if (child.kind !== "element") return child.kind === "text" ? child.data : "";
    return codeOf(child) + (child.name === "br" || isBlock(child) ? "\n" : "");
  });
  return parts.join("");
}

function block(element: Element, context: Context): string[] {
  const { name } = element;
  if (name === "hr") return ["---"];
  if (isHeading(element)) {
    const words = oneLine(element, context).replace(/ #(?=#*$)/, " \\#");
    return [words && `${"#".repeat(Number(name[1]))} ${words}`];
  }
  if (name === "pre") {
    const code = codeOf(element).trimEnd();
    return [code && [fenceFor(code, 3), code, fenceFor(code, 3)].join("\n")];
  }
  const inner = { ...context, nesting: context.nesting + 1 };
  if (context.nesting >= MAX_NESTING) return blocksOf(element.children, context);
  if (name === "ul" || name === "ol") return [list(element, inner)];
  if (name === "blockquote") {
    const quoted = blocksOf(element.children, inner).join("\n\n");
    return quoted === "" ? [] : [quoted.replace(/^/gm, "> ").replace(/^> $/gm, ">")];
  }
  const grid = name === "table" ? table(element, context) : undefined;
  return grid ? [grid] : blocksOf(element.children, context);
}

function blocksOf(nodes: ChildNode[], context: Context): string[] {
  const blocks: string[][] = [];
  let line: string[] = [];
  for (const node of nodes) {
    if (node.kind === "element" && isBlock(node) && !isHidden(node)) {
      blocks.push(paragraphsOf(joined(line)), block(node, context));
      line = [];
    } else line.push(inline(node, context));
  }
  return [...blocks.flat(), ...paragraphsOf(joined(line))].filter(Boolean);
}

/** CommonMark with GitHub's tables. Only http and https links are kept, and no text can become markup. */
export function markdownOf(root: ParentNode, baseUrl: string): string {
  return blocksOf(root.children, { baseUrl, nesting: 0, open: [] }).join("\n\n");
}
