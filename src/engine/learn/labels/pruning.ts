import type { ValueField } from "../../fields/field.ts";
import type { Element, Node, ParentNode } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { foldedText, isHidden, lineOf } from "../../page/html/text.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { namesOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import { definitionOf, type TypeSpec } from "../../page-types/index.ts";
import { MAX_CAPTION } from "../../schema/captions.ts";
import { mentions } from "../induce/locating.ts";

const MAX_PRUNED_TOKENS = 12_000;

/** In characters. The start of a long text is enough to point at it. */
const MAX_TEXT = 90;
/** In lines: most fields stand this near the headline. */
const NEAR = 150;
const MENU_TAGS = /^(?:nav|footer|select|aside)$/;

/** A node that a reader sees, with what surrounds it. */
interface Line {
  node: Node;
  element: Element;
  text: string;
  inLink: boolean;
  inMenu: boolean;
  isStruck: boolean;
}

type Surroundings = Pick<Line, "inLink" | "inMenu" | "isStruck">;

/** On the safe side: three characters of ASCII to a token, and a token for each other character. */
export function estimateTokens(text: string): number {
  const ascii = text.replace(/\P{ASCII}/gu, "").length;
  return Math.ceil(ascii / 3) + text.length - ascii;
}

function collect(parent: ParentNode, around: Surroundings, lines: Line[]): Line[] {
  for (const node of parent.children) {
    if (node.kind === "text" && parent.kind === "element" && node.data.trim()) {
      lines.push({ node, element: parent, text: foldedText(node.data).trim(), ...around });
    }
    if (node.kind !== "element" || node.name === "head" || isHidden(node)) continue;
    const inside = {
      inLink: around.inLink || node.name === "a",
      inMenu: around.inMenu || MENU_TAGS.test(node.name),
      isStruck: around.isStruck || /^(?:del|s|strike)$/.test(node.name),
    };
    if (node.name === "img") lines.push({ node, element: node, text: node.attribute("alt") ?? "", ...inside });
    else if (isPhrase(node)) lines.push({ node, element: node, text: lineOf(node), ...inside });
    else collect(node, inside, lines);
  }
  return lines;
}

/** An element with text of its own and at most emphasis inside. Any other's parts may each be a value. */
function isPhrase(element: Element): boolean {
  const { children } = element;
  const isPlain = children.every((child) => child.kind !== "element" || /^(?:em|i|sup|sub|mark|wbr)$/.test(child.name));
  const hasText = children.some((child) => child.kind === "text" && child.data.trim());
  return hasText && isPlain && (children.length === 1 || isAtMost(element, "pair"));
}

const linesOf = perPage((page: Page): Line[] =>
  collect(page.document, { inLink: false, inMenu: false, isStruck: false }, []),
);

/** A node's number is its place among all the lines, whether or not they are kept. */
export const nodesByNumber: (page: Page) => Map<number, Node> = perPage(
  (page: Page) => new Map(linesOf(page).map(({ node }, number) => [number, node])),
);

function written({ element, text, inLink, isStruck }: Line, number: number): string {
  const name = namesOf(element)
    .trim()
    .match(/^[\w-]{1,24}/)?.[0];
  const tag = `${inLink && element.name !== "a" ? "a>" : ""}${isStruck ? "del>" : ""}${element.name}${name ? `.${name}` : ""}`;
  // No line of a page can pass for the end of its outline, or for another node.
  const shown = text
    .slice(0, MAX_TEXT)
    .replace(/\s+/g, " ")
    .replaceAll("<", "‹")
    .replace(/\p{Surrogate}/gu, "");
  return `${number} ${tag} ${shown}${text.length > MAX_TEXT ? "…" : ""}`;
}

/** The lines' numbers, those first that are likeliest to hold a field. Each sign counts the same. */
function byUse(page: Page, pageType: TypeSpec): number[] {
  const lines = linesOf(page);
  const { list, fields } = definitionOf(pageType);
  const wanted = [...(list?.record.fields ?? []), ...fields].filter(
    (field): field is ValueField => "kind" in field && !field.extra,
  );
  const headline = list ? undefined : headlineOf(page);
  const start = headline ? lines.findIndex(({ node }) => node.order >= headline.order) : 0;
  const seen = new Set<string>();
  const worths = lines.map(({ element, text, inLink, inMenu }, number) => {
    const words = `${namesOf(element)} ${lines[number - 1]?.text.slice(0, MAX_CAPTION)} ${text.slice(0, MAX_CAPTION)}`;
    const signs = [
      Math.abs(number - start) < NEAR,
      /^h[1-4]$/.test(element.name),
      wanted.some((field) => mentions(field, words)),
      !inLink || text.length > MAX_CAPTION / 2,
      !inMenu,
      !seen.has(text),
    ];
    seen.add(text);
    return /[\p{L}\p{N}]/u.test(text) ? signs.filter(Boolean).length : 0;
  });
  return [...lines.keys()].sort((a, b) => (worths[b] ?? 0) - (worths[a] ?? 0));
}

/** The visible page as numbered lines, within `MAX_PRUNED_TOKENS`. Those least likely to hold a field are left out. */
export function prune(page: Page, pageType: TypeSpec): string {
  const lines = linesOf(page);
  const kept: string[] = [];
  let tokens = 0;
  for (const number of byUse(page, pageType)) {
    const line = written(lines[number] as Line, number);
    tokens += estimateTokens(`${line}\n`);
    if (tokens > MAX_PRUNED_TOKENS) break;
    kept[number] = line;
  }
  return kept.filter(Boolean).join("\n");
}
