import marks from "./marks.css?inline";
import plain from "./plain-page.css?inline";

/** A `style` element with its rules, or a link to a sheet. */
export type StyleSource = { media: string } & ({ css: string } | { href: string });

export interface Stylesheet {
  href: string;
  css: string;
}

/** In characters: a page that holds this much CSS looks like itself without the sheets that it links to. */
const WHOLE_LOOK = 50_000;
const ADDRESS = /url\(\s*(?:"[^"]*"|'[^']*'|[^)]*)\s*\)/gi;

/**
 * The frame's policy refuses every request, and this spares the browser the attempts. What is fixed to the screen, such
 * as a consent dialog that no script will close, is put in line so that it covers nothing.
 */
export function safeCss(css: string): string {
  return css
    .replace(ADDRESS, "none")
    .replace(/image-set\(/gi, "none(")
    .replace(/position\s*:\s*(?:fixed|sticky)/gi, "position:static");
}

/** Whether its own styles would give a page its look: some of its linked sheets came, or it needs none. */
export function hasOwnLook(sources: StyleSource[], fetched: Stylesheet[]): boolean {
  const own = sources.reduce((length, source) => length + ("css" in source ? source.css.length : 0), 0);
  return fetched.length > 0 || own >= WHOLE_LOOK || (own > 0 && sources.every((source) => "css" in source));
}

/** Gives a frame the page's own sheets, in their order, or with none given the plain ones. */
export function adoptStyles(
  frame: Window & typeof globalThis,
  sources: StyleSource[] | null,
  fetched: Stylesheet[],
): void {
  function sheetOf(css: string, media = ""): CSSStyleSheet {
    const sheet = new frame.CSSStyleSheet({ media });
    sheet.replaceSync(css);
    return sheet;
  }
  const cssOf = (source: StyleSource): string =>
    "css" in source ? source.css : (fetched.find(({ href }) => href === source.href)?.css ?? "");
  const own = sources?.map((source) => sheetOf(safeCss(cssOf(source)), source.media));
  frame.document.adoptedStyleSheets = [...(own ?? [sheetOf(plain)]), sheetOf(marks)];
}
