import { Page } from "../../page/html/page.ts";
import { buildTree } from "../../page/html/tree-builder.ts";

const texts = new WeakMap<Page, string>();
/** A title in front matter, or a first line that is a heading of either of Markdown's forms. */
const TITLES = [
  /^---\n(?:(?!---).*\n)*?title: *["']?(.+?)["']? *\n/,
  /^(?:---\n(?:.*\n)*?---\n)?\s*# +(.+?)(?: +#+)? *(?:\n|$)/,
  /^\s*(\S.*)\n=+ *(?:\n|$)/,
];

/** A plain text or Markdown file as a page. Nothing after `plaintext` is read as a tag. */
export function textPage(written: string, url: string): Page {
  const text = written
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\0", "");
  const page = new Page(buildTree(`<plaintext>${text}`), url);
  texts.set(page, text);
  return page;
}

/** Undefined for a page of HTML. */
export function fileTextOf(page: Page): string | undefined {
  return texts.get(page);
}

export function titleOfFile(text: string): string | undefined {
  return TITLES.map((pattern) => pattern.exec(text.slice(0, 2000))?.[1]).find(Boolean);
}
