/** A stored page, rebuilt from its text and a few harmless tags. None of its addresses, styles or handlers are copied. */
export interface InertCopy {
  /** By their paths in the stored page, in document order. */
  elements: Map<string, HTMLElement>;
  pathOf: Map<Element, string>;
}

const KEPT = new Set(
  `h1 h2 h3 h4 h5 h6 p div section article main header footer nav aside address blockquote pre figure figcaption hr br
   ul ol li dl dt dd table caption thead tbody tfoot tr th td b strong i em u s del ins small sub sup code`.split(
    /\s+/,
  ),
);
const BLOCKS = new Set("body form fieldset legend details summary dialog center menu hgroup search".split(" "));
const DROPPED = new Set(
  "head script noframes noembed style template link meta base svg math iframe object embed source track".split(" "),
);
const KEPT_ATTRIBUTES = ["colspan", "rowspan", "dir"];
const HIDING_STYLE = /display:\s*none|visibility:\s*hidden/i;

function standInFor(source: Element, target: Document): HTMLElement {
  const tag = source.localName;
  const copy = target.createElement(KEPT.has(tag) ? tag : BLOCKS.has(tag) ? "div" : "span");
  copy.dataset.tag = tag;
  for (const name of KEPT_ATTRIBUTES) {
    const value = source.getAttribute(name);
    if (value !== null) copy.setAttribute(name, value);
  }
  if (tag === "img") copy.textContent = source.getAttribute("alt")?.trim() || "Image";
  if (tag === "input") copy.textContent = source.getAttribute("type") === "hidden" ? "" : source.getAttribute("value");
  copy.classList.toggle(
    "hidden",
    source.hasAttribute("hidden") || HIDING_STYLE.test(source.getAttribute("style") ?? ""),
  );
  return copy;
}

/**
 * A form's controls shadow its properties by their names, so that `form.localName` may be an input. Its content is
 * therefore moved to a plain element before it is read.
 */
function unshadowForms(page: Document): void {
  for (const form of Document.prototype.querySelectorAll.call(page, "form")) {
    const plain = Document.prototype.createElement.call(page, "div");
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

/** Fills `target`'s body. A document that DOMParser makes runs nothing and loads nothing. */
export function drawInertCopy(html: string, target: Document): InertCopy {
  const copy: InertCopy = { elements: new Map(), pathOf: new Map() };
  function draw(nodes: Iterable<Node>, into: HTMLElement, base: string): void {
    let position = 0;
    for (const node of nodes) {
      if (node instanceof Text) into.append(node.data);
      if (!(node instanceof Element)) continue;
      const path = `${base}/*[${++position}]`;
      if (DROPPED.has(node.localName)) continue;
      const element = into.appendChild(standInFor(node, target));
      copy.elements.set(path, element);
      copy.pathOf.set(element, path);
      draw(node.childNodes, element, path);
    }
  }
  const page = new DOMParser().parseFromString(withRawNoscript(html), "text/html");
  unshadowForms(page);
  target.body.replaceChildren();
  draw(Reflect.get(Node.prototype, "childNodes", page), target.body, "");
  return copy;
}
