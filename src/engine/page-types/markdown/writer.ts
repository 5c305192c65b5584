import type { ChildNode, Element, ParentNode } from "../../page/html/nodes.ts";
import { isHeading, stringValue } from "../../page/html/text.ts";
import { gridOf, isBox } from "./grid.ts";
import { type Context, fenceFor, inline, isLeftOut, joined, oneLine, paragraphsOf } from "./inline.ts";

/** Lists and quotations that lie deeper are written flat, as each level indents all its lines again. */
const MAX_NESTING = 8;

function list(element: Element, context: Context): string {
  const start = Math.max(0, Number.parseInt(element.attribute("start") ?? "1", 10) || 0);
  const items = element.children.map((item) => blocksOf([item], context).join("\n\n")).filter(Boolean);
  return items
    .map((item, at) => {
      const marker = element.name === "ol" ? `${start + at}. ` : "- ";
      return marker + item.replace(/\n(?=[^\n])/g, `\n${" ".repeat(marker.length)}`);
    })
    .join("\n");
}

function table(element: Element, context: Context): string[] | undefined {
  // GitHub's tables split a row at every bare "|", in code and formulas too.
  const grid = gridOf(element, (cell) =>
    oneLine(cell, context).replace(/\\.|\|/g, (sign) => (sign === "|" ? "\\|" : sign)),
  );
  if (!grid) return undefined;
  const { caption, headings, rows } = grid;
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`);
  return [...blocksOf(caption?.children ?? [], context), lines.join("\n")];
}

function listing(pre: Element): string {
  const code = stringValue(pre).replace(/\r\n?/g, "\n").trimEnd();
  const [fence, language = ""] = [fenceFor(code, 3), pre.attribute("data-language")?.match(/^[\w+#-]+$/)?.[0]];
  return code && [fence + language, code, fence].join("\n");
}

function footnote(name: string, note: Element, context: Context): string {
  return `[^${name}]: ${blocksOf(note.children, context)
    .join("\n\n")
    .replace(/\n(?=[^\n])/g, "\n    ")}`;
}

function block(element: Element, context: Context): string[] {
  const { name } = element;
  if (name === "hr") return ["---"];
  if (isHeading(element)) {
    const words = oneLine(element, context).replace(/ #(?=#*$)/, " \\#");
    return [words && `${"#".repeat(Number(name[1]))} ${words}`];
  }
  if (name === "pre") return [listing(element)];
  const note = element.attribute("data-note");
  if (note && /^[\w-]+$/.test(note)) return [footnote(note, element, context)];
  const inner = { ...context, nesting: context.nesting + 1 };
  if (context.nesting >= MAX_NESTING) return blocksOf(element.children, context);
  if (name === "ul" || name === "ol") return [list(element, inner)];
  if (name === "blockquote") {
    const quoted = blocksOf(element.children, inner).join("\n\n");
    return quoted === ""
      ? []
      : [
          quoted
            .split("\n")
            .map((line) => (line ? `> ${line}` : ">"))
            .join("\n"),
        ];
  }
  return (name === "table" ? table(element, context) : undefined) ?? blocksOf(element.children, context);
}

function blocksOf(nodes: ChildNode[], context: Context): string[] {
  const blocks: string[][] = [];
  let line: string[] = [];
  for (const node of nodes) {
    if (node.kind === "element" && isBox(node) && !isLeftOut(node)) {
      blocks.push(paragraphsOf(joined(line)), block(node, context));
      line = [];
    } else line.push(inline(node, context));
  }
  return [...blocks.flat(), ...paragraphsOf(joined(line))].filter(Boolean);
}

/** Plain HTML as CommonMark with GitHub's tables, footnotes and formulas. Only http and https links are kept, and no text can become markup. */
export function markdownOf(root: ParentNode, baseUrl: string): string {
  return blocksOf(root.children, { baseUrl, nesting: 0, open: [] }).join("\n\n");
}
