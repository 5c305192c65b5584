import { cleanHtml, paragraphsHtml } from "../cues/article/cleaning.ts";
import { markdownOf } from "../cues/article/markdown.ts";
import { BY } from "../cues/article/vocabulary.ts";
import type { Page } from "../html/page.ts";
import { buildTree } from "../html/tree-builder.ts";
import { type Kind, MISSING, type Reading, valid } from "./kind.ts";
import { hasMarkup, longText, name } from "./text-kinds.ts";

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

export const authorName: Kind = {
  ...name,
  read(text: string, page: Page, exact: boolean): Reading {
    // "Di" and "Von" begin names too, which then have just one more word.
    const rest = text.replace(BY, "");
    return name.read(/^(?:Di|Von|Av) \S+$/.test(text) ? text : rest, page, exact);
  },
};
