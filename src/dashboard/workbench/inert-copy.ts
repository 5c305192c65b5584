import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";
import { type StyleSource, safeCss } from "./page-styles.ts";

/** A stored page, rebuilt from its text, its harmless tags and their names. None of its addresses or handlers are copied. */
export interface InertCopy {
  /** By their paths in the stored page, in document order. */
  elements: Map<string, HTMLElement>;
  pathOf: Map<Element, string>;
  /** The `style` attributes, which are applied only with the page's other styles. */
  inlineStyles: Map<HTMLElement, string>;
  styleSources: StyleSource[];
}

const KEPT = new Set(
  `h1 h2 h3 h4 h5 h6 p div section article main header footer nav aside address blockquote pre figure figcaption hr br
   ul ol li dl dt dd table caption colgroup col thead tbody tfoot tr th td b strong i em u s del ins small sub sup code
   a span img picture time cite mark abbr bdi font center strike label button input select option fieldset legend
   details summary dialog menu hgroup search`.split(/\s+/),
);
/** With no scripts, such a tag is a name and nothing more. */
const CUSTOM_TAG = /^[a-z][a-z\d]*(?:-[a-z\d]+)+$/;
const DROPPED = new Set(
  "head script noscript noframes noembed style template link meta base svg math iframe object embed source track".split(
    " ",
  ),
);
/** What styles select by, and what old pages are styled with. */
const KEPT_ATTRIBUTES = new RegExp(
  `^(?:(?:data|aria)-(?!selvage)[\\w-]+|${`class id lang dir role hidden open type value placeholder checked selected alt width
   height colspan rowspan align valign bgcolor color size face border cellpadding cellspacing`.replace(/\s+/g, "|")})$`,
);
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;

/** As deep as a browser's own parser nests. */
const MAX_DEPTH = 512;

function attributeOf({ attrs }: Tree.Element, wanted: string): string | undefined {
  return attrs.find(({ name }) => name === wanted)?.value;
}

function standInFor({ tagName: tag }: Tree.Element, target: Document): HTMLElement {
  if (tag === "html" || tag === "body") return tag === "html" ? target.documentElement : target.body;
  const copy = target.createElement(KEPT.has(tag) || CUSTOM_TAG.test(tag) ? tag : tag === "form" ? "div" : "span");
  if (copy.tabIndex >= 0) copy.tabIndex = -1;
  return copy;
}

function copyAttributes(source: Tree.Element, copy: HTMLElement): void {
  for (const { name, value } of source.attrs) if (KEPT_ATTRIBUTES.test(name)) copy.setAttribute(name, value);
  if (source.tagName === "img") copy.setAttribute("alt", attributeOf(source, "alt")?.trim() || "Image");
  if (HIDING_STYLE.test(attributeOf(source, "style") ?? "")) copy.hidden = true;
}

function styleSourcesIn(node: Tree.ChildNode): StyleSource[] {
  if (!("tagName" in node)) return [];
  const [media = "", rel, href] = ["media", "rel", "href"].map((name) => attributeOf(node, name));
  if (node.tagName === "link") return href && rel?.toLowerCase() === "stylesheet" ? [{ media, href }] : [];
  if (node.tagName !== "style") return node.childNodes.flatMap(styleSourcesIn);
  return [{ media, css: node.childNodes.map((child) => ("value" in child ? child.value : "")).join("") }];
}

/**
 * Fills `target`, which is blank. The browser's own parser never sees the page: it would report each style and handler
 * against the dashboard's policy, and read `noscript` otherwise than the server does, which would shift the paths.
 */
export function drawInertCopy(html: string, target: Document): InertCopy {
  const { childNodes } = parse(html);
  const copy: InertCopy = {
    elements: new Map(),
    pathOf: new Map(),
    inlineStyles: new Map(),
    styleSources: childNodes.flatMap(styleSourcesIn),
  };

  function draw(nodes: Tree.ChildNode[], into: HTMLElement, base: string, depth: number): void {
    let position = 0;
    for (const node of nodes) {
      if ("value" in node && into !== target.documentElement) into.append(node.value);
      if (!("tagName" in node)) continue;
      const path = `${base}/*[${++position}]`;
      if (DROPPED.has(node.tagName)) continue;
      const element = standInFor(node, target);
      copyAttributes(node, element);
      if (!element.isConnected) into.append(element);
      const style = attributeOf(node, "style");
      if (style) copy.inlineStyles.set(element, safeCss(style));
      copy.elements.set(path, element);
      copy.pathOf.set(element, path);
      draw(node.childNodes, depth < MAX_DEPTH ? element : into, path, depth + 1);
    }
  }
  draw(childNodes, target.documentElement, "", 1);
  return copy;
}
