import { IMPLAUSIBLE, type Kind, MISSING, type Reading, valid } from "../../fields/kind.ts";
import { line, longText, name } from "../../fields/text-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { hasMarkup, withoutMarkup } from "../../page/html/text.ts";
import { buildTree } from "../../page/html/tree-builder.ts";
import { cleanHtml, paragraphsHtml } from "./cleaning.ts";
import { unsigned } from "./headline.ts";
import { markdownOf } from "./markdown.ts";
import { BY } from "./words.ts";

/** A node's raw text is its cleaned HTML, so that the text and the Markdown are two readings of one thing. */
export const mainText: Kind = {
  ...longText,
  rule: "Plain text that keeps its paragraph breaks, without share bars, captions, ads and the like.",
  fromHtml: false,
  textOf: cleanHtml,
  read: (text: string, page: Page, exact: boolean): Reading => longText.read(withoutMarkup(text), page, exact),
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
  read: (text: string, page: Page, exact: boolean): Reading => line.read(unsigned(text, page), page, exact),
};

/** More words in small letters than this make a sentence. */
const MAX_SMALL_WORDS = 8;

export const authorName: Kind = {
  ...name,
  read(text: string, page: Page, exact: boolean): Reading {
    if ((text.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > MAX_SMALL_WORDS) return IMPLAUSIBLE;
    // "Di" and "Von" begin names too, which then have just one more word.
    const rest = text.replace(BY, "");
    return name.read(/^(?:Di|Von|Av) \S+$/.test(text) ? text : rest, page, exact);
  },
};
