import { type StyleSource, safeCss, styleSourcesIn } from "./page-styles.ts";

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
  "head script noframes noembed style template link meta base svg math iframe object embed source track".split(" "),
);
/** What styles select by, and what old pages are styled with. */
const KEPT_ATTRIBUTES = new RegExp(
  `^(?:(?:data|aria)-(?!selvage)[\\w-]+|${`class id lang dir role hidden open type value placeholder checked selected alt width
   height colspan rowspan align valign bgcolor color size face border cellpadding cellspacing`.replace(/\s+/g, "|")})$`,
);
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;

function standInFor(source: Element, target: Document): HTMLElement {
  const tag = source.localName;
  if (tag === "html" || tag === "body") return tag === "html" ? target.documentElement : target.body;
  const copy = target.createElement(KEPT.has(tag) || CUSTOM_TAG.test(tag) ? tag : "span");
  if (copy.tabIndex >= 0) copy.tabIndex = -1;
  return copy;
}

function copyAttributes(source: Element, copy: HTMLElement): void {
  for (const { name, value } of source.attributes) if (KEPT_ATTRIBUTES.test(name)) copy.setAttribute(name, value);
  if (source.localName === "img") copy.setAttribute("alt", source.getAttribute("alt")?.trim() || "Image");
  if (HIDING_STYLE.test(source.getAttribute("style") ?? "")) copy.hidden = true;
}

/**
 * A form's controls shadow its properties by their names, so that `form.localName` may be an input. Its content is
 * therefore moved to a plain element before it is read.
 */
function unshadowForms(page: Document): void {
  for (const form of Document.prototype.querySelectorAll.call(page, "form")) {
    const plain = Document.prototype.createElement.call(page, "div");
    for (const name of ["class", "id"]) plain.setAttribute(name, Element.prototype.getAttribute.call(form, name) ?? "");
    plain.append(...Reflect.get(Node.prototype, "childNodes", form));
    Element.prototype.replaceWith.call(form, plain);
  }
}

/**
 * The server reads `noscript` as a browser with scripts does: as raw text. DOMParser would read its tags, and one in
 * the head would open the body early and shift every path. So it gets a tag that it reads as raw text
 * and puts in the same place: `noframes` in the head, and `noembed` after it.
 */
function withRawNoscript(html: string): string {
  const headEnd = html.search(/<\/head>/i);
  const isInHead = (at: number): boolean => headEnd < 0 || at < headEnd;
  return html.replace(
    /<(\/?)noscript(?=[\s/>])/gi,
    (_tag, slash, at) => `<${slash}${isInHead(at) ? "noframes" : "noembed"}`,
  );
}

/** Fills `target`, which is blank. A document that DOMParser makes runs nothing and loads nothing. */
export function drawInertCopy(html: string, target: Document): InertCopy {
  const page = new DOMParser().parseFromString(withRawNoscript(html), "text/html");
  unshadowForms(page);
  const copy: InertCopy = {
    elements: new Map(),
    pathOf: new Map(),
    inlineStyles: new Map(),
    styleSources: styleSourcesIn(page),
  };
  function draw(nodes: Iterable<Node>, into: HTMLElement, base: string): void {
    let position = 0;
    for (const node of nodes) {
      if (node instanceof Text && into !== target.documentElement) into.append(node.data);
      if (!(node instanceof Element)) continue;
      const path = `${base}/*[${++position}]`;
      if (DROPPED.has(node.localName)) continue;
      const element = standInFor(node, target);
      copyAttributes(node, element);
      if (!element.isConnected) into.append(element);
      if (node.hasAttribute("style")) copy.inlineStyles.set(element, safeCss(node.getAttribute("style") ?? ""));
      copy.elements.set(path, element);
      copy.pathOf.set(element, path);
      draw(node.childNodes, element, path);
    }
  }
  draw(Reflect.get(Node.prototype, "childNodes", page), target.documentElement, "");
  return copy;
}
