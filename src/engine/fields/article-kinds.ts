import { cleanHtml, paragraphsHtml } from "../cues/article/cleaning.ts";
import { unsigned } from "../cues/article/headline.ts";
import { markdownOf } from "../cues/article/markdown.ts";
import { BY } from "../cues/article/vocabulary.ts";
import type { Node } from "../html/nodes.ts";
import type { Page } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { buildTree } from "../html/tree-builder.ts";
import { IMPLAUSIBLE, type Kind, MISSING, type Reading, valid } from "./kind.ts";
import { hasMarkup, line, longText, name } from "./text-kinds.ts";

/** A node's raw text is its cleaned HTML, so that the text and the Markdown are two readings of one thing. */
export const mainText: Kind = {
  ...longText,
  rule: "Plain text that keeps its paragraph breaks, without share bars, captions, ads and the like.",
  textOf: cleanHtml,
};

export const markdown: Kind = {
  ...mainText,
  rule: "CommonMark, with tables.",
  read(text: string, page: Page): Reading {
    const written = markdownOf(buildTree(hasMarkup(text) ? text : paragraphsHtml(text)), page.baseUrl);
    return written === "" ? MISSING : valid(written);
  },
};

export const headline: Kind = {
  ...line,
  textOf(node: Node): string {
    // A headline about "<br>" must not be taken for HTML.
    const text = lineOf(node);
    return node.kind === "element" && hasMarkup(text) ? paragraphsHtml(text) : text;
  },
  read: (text: string, page: Page, exact: boolean): Reading => line.read(unsigned(text, page), page, exact),
};

/** More words in small letters than this make a sentence. */
const MAX_SMALL_WORDS = 8;

export const authorName: Kind = {
  ...name,
  read(text: string, page: Page, exact: boolean): Reading {
    if ((text.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > MAX_SMALL_WORDS && !hasMarkup(text)) return IMPLAUSIBLE;
    // "Di" and "Von" begin names too, which then have just one more word.
    const rest = text.replace(BY, "");
    return name.read(/^(?:Di|Von|Av) \S+$/.test(text) ? text : rest, page, exact);
  },
};
