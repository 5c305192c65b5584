import type { ChildNode, Element } from "../../page/html/nodes.ts";
import { isBlock, isHidden, stringValue } from "../../page/html/text.ts";
import { absoluteUrl } from "../../values/url.ts";

const MARKS = new Map(Object.entries({ b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~" }));

export interface Context {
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
  return line.replace(/^[#+=-]|^:(?=-)/, "\\$&").replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

export function fenceFor(code: string, least: number): string {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** Marks count only when they touch the words, so the white space stays outside. */
function around(text: string, before: string, after: string): string {
  const words = text.trim();
  if (words === "") return text;
  const start = text.length - text.trimStart().length;
  return text.slice(0, start) + before + words + after + text.slice(start + words.length);
}

/** A reader that knows no formulas takes this for text, so it must hold no tag, link or code. */
function formula(math: Element): string {
  const tex = stringValue(math)
    .replace(/(?<!\\)%.*\n/g, " ")
    .replace(/\s+/g, " ")
    .replace(/<(?=\S)|\](?=[([:])/g, "$& ")
    .replace(/\\?\$/g, "\\$")
    .replaceAll("`", "‘");
  return math.attribute("display") === "block" ? `\n\n$$${tex}$$\n\n` : `$${tex}$`;
}

/** The end of a link or a picture. Only http and https addresses have one. */
function destination(href: string | undefined, { baseUrl }: Context): string | undefined {
  const address = absoluteUrl(href ?? "", baseUrl);
  return address && `](${address.replace(/[|`<> ]/g, encodeURIComponent).replace(/[()\\]|&(?=#?\w+;)/g, "\\$&")})`;
}

/** Undefined for an element whose content is ordinary text. */
function atom(element: Element, context: Context): string | undefined {
  const { name } = element;
  const note = element.attribute("data-note");
  if (note && /^[\w-]+$/.test(note)) return `[^${note}]`;
  if (name === "br") return "\n";
  if (name === "math") return formula(element);
  if (name === "img") {
    const end = destination(element.attribute("src"), context);
    return end
      ? `![${escaped(element.attribute("alt") ?? "")
          .replace(/\s+/g, " ")
          .trim()}${end}`
      : "";
  }
  if (name !== "code" && name !== "pre") return undefined;
  const code = stringValue(element).replace(/\s+/g, " ");
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? around(code, `${fence} `, ` ${fence}`) : around(code, fence, fence);
}

export function isLeftOut(element: Element): boolean {
  return element.attribute("data-text") !== undefined || (isHidden(element) && element.attribute("hidden") !== "");
}

export function inline(node: ChildNode, context: Context): string {
  if (node.kind === "text") return escaped(node.data.replace(/\s+/g, " "));
  if (node.kind !== "element" || isLeftOut(node)) return "";
  const whole = atom(node, context);
  if (whole !== undefined) return whole;
  const mark = node.name === "a" ? "[" : MARKS.get(node.name);
  const opens = mark !== undefined && !context.open.includes(mark);
  const inner = opens ? { ...context, open: [...context.open, mark] } : context;
  const text = joined(node.children.map((child) => inline(child, inner)));
  if (node.name === "sup" || node.name === "sub") return around(text, `<${node.name}>`, `</${node.name}>`);
  if (!opens || /\n\s*\n/.test(text.trim())) return isBlock(node) ? `\n\n${text}\n\n` : text;
  if (mark !== "[") return around(text, mark, mark);
  const end = destination(node.attribute("href"), context);
  return end ? around(text.replace(/^\^/, "\\^"), "[", end) : text;
}

/** Keeps neighbours from making markup together, as "!" and a link would make a picture, or two fences a longer one. */
export function joined(parts: string[]): string {
  const kept = (part: string, at: number, all: string[]): string => {
    const after = all[at + 1] ?? "";
    if (part.endsWith("!") && after.startsWith("[")) return `${part.slice(0, -1)}\\!`;
    return part.endsWith("`") && after.startsWith("`") ? `${part} ` : part;
  };
  const afterMark = (part: string, at: number, all: string[]): string =>
    /^[(:]/.test(part) && all[at - 1]?.endsWith("]") ? `\\${part}` : part;
  return parts.filter(Boolean).map(kept).map(afterMark).join("");
}

export function paragraphsOf(text: string): string[] {
  const lines = text.split("\n").map((line) => escapedStart(line.replace(/ {2,}/g, " ").trim()));
  return lines
    .join("\n")
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.trim().replaceAll("\n", "\\\n"));
}

export function oneLine(element: Element, context: Context): string {
  return inline(element, context).replace(/\s+/g, " ").trim();
}
