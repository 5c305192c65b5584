import { createHash } from "node:crypto";
import { type Page, parsePage } from "../../src/engine/index.ts";
import type { Element, Node } from "../../src/engine/page/html/nodes.ts";

/**
 * `rename` gives every class and id a generated name. `rebuild` also changes tags, adds wrappers and drops the
 * structured data. `mislead` also deals the old names out to other elements, rewords captions and puts an instalment
 * before each price.
 */
export type Rewrite = "rename" | "rebuild" | "mislead";

const EMPTY = /^(?:area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;
const RAW = /^(?:script|style|noscript|iframe|noembed|noframes|xmp)$/;
const ANNOTATION = /^(?:item(?:prop|scope|type)|property|typeof|vocab)$/;
const NEW_TAGS: [old: RegExp, tag: string][] = [
  [/^(?:table|thead|tbody|tfoot|caption|tr|td|th|dl|dt|dd)$/, "div"],
  [/^(?:b|strong|font)$/, "span"],
  [/^div$/, "section"],
  [/^h2$/, "h3"],
  [/^h1$/, "h2"],
];
const WORDINGS: [caption: string, others: string[]][] = [
  ["(?:our |sale )?price", ["Today", "You pay", "Yours for"]],
  ["isbn-?13", ["Barcode", "GTIN", "Book number"]],
  ["publisher", ["House", "Issued by", "Press"]],
  ["manufacturer|brand", ["Produced by", "Label", "From"]],
  ["author", ["Writer", "Penned by", "Words"]],
  ["company", ["Hiring", "Firm", "Posted for"]],
  ["location", ["Where", "Workplace", "Area"]],
];

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

function namesIn({ elements }: Page): string[] {
  const names = elements.flatMap((one) => `${one.attribute("class") ?? ""} ${one.attribute("id") ?? ""}`.split(/\s+/));
  return [...new Set(names)].filter(Boolean);
}

/** Returns a function that rewrites every page of a site in the same way. `model` is any one of them. */
export function htmlRewriter(rewrite: Rewrite, seed: string, model: Page): (page: Page) => string {
  const hashOf = (text: string): string => createHash("md5").update(`${seed} ${text}`).digest("hex");
  const isRebuilt = rewrite !== "rename";
  const deck = (rewrite === "mislead" ? namesIn(model) : []).map((name) => `${hashOf(name)}${name}`).sort();
  const dealt = new Map(deck.map((card, at) => [card.slice(32), deck.at(at - 1)?.slice(32)]));
  const renamed = (name: string): string => dealt.get(name) ?? `_${hashOf(name).slice(0, 6)}`;

  const wordings = WORDINGS.map(([caption, others]) => ({
    pattern: new RegExp(`^(\\s*)(?:${caption})(?=\\s*(?::|$))`, "i"),
    wording: others[Number.parseInt(hashOf(caption).slice(0, 4), 16) % others.length],
  }));
  const misleading = (text: string): string => {
    const amount = /^\s*\$([\d,]+(?:\.\d\d)?)\s*$/.exec(text)?.[1]?.replaceAll(",", "");
    if (amount) return `<span>$${(Number(amount) / 6).toFixed(2)}</span> per month, or <span>${text}</span>`;
    return wordings.reduce((sofar, { pattern, wording }) => sofar.replace(pattern, `$1${wording}`), text);
  };

  const attributesOf = (element: Element): string[] =>
    element.attributeNodes().flatMap(({ name, value }) => {
      if (isRebuilt && ANNOTATION.test(name)) return [];
      return ` ${name}="${escaped(name === "class" || name === "id" ? value.replace(/\S+/g, renamed) : value)}"`;
    });
  const written = (node: Node): string => {
    if (node.kind === "text") {
      if (node.parent?.kind === "element" && RAW.test(node.parent.name)) return node.data;
      return rewrite === "mislead" ? misleading(escaped(node.data)) : escaped(node.data);
    }
    if (node.kind !== "element") return "";
    if (isRebuilt && (node.name === "meta" || node.attribute("type") === "application/ld+json")) return "";
    const tag = (isRebuilt && NEW_TAGS.find(([old]) => old.test(node.name))?.[1]) || node.name;
    const [start, inside] = [`<${tag}${attributesOf(node).join("")}>`, node.children.map(written).join("")];
    if (EMPTY.test(tag)) return start;
    return `${start}${isRebuilt && node.name === "div" ? `<div>${inside}</div>` : inside}</${tag}>`;
  };
  return (page) => page.document.children.map(written).join("");
}

export function rewriter(rewrite: Rewrite, seed: string, model: Page): (page: Page) => Page {
  const rewritten = htmlRewriter(rewrite, seed, model);
  return (page) => parsePage(rewritten(page), { url: page.url });
}
