import { type Kind, MISSING, type Reading, valid } from "../../fields/kind.ts";
import { longText } from "../../fields/text-kinds.ts";
import type { Document, Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { hasMarkup, visibleText } from "../../page/html/text.ts";
import { buildTree } from "../../page/html/tree-builder.ts";
import { lettersOf } from "../../values/words.ts";
import { captionsKept, paragraphsHtml, plainHtml } from "./plain-html.ts";
import { markdownOf } from "./writer.ts";

/** Only the last is kept, as learning reads many of a page's nodes. */
const lastTreeOf = perPage((): { raw?: string; tree?: Document } => ({}));

/** A main text's raw form is its plain HTML, so that its text, Markdown, links and tables are readings of one thing. */
export function treeOf(raw: string, page: Page): Document {
  const last = lastTreeOf(page);
  if (!last.tree || last.raw !== raw) last.tree = buildTree(hasMarkup(raw) ? raw : paragraphsHtml(raw));
  last.raw = raw;
  return last.tree;
}

export const plainText: Kind = {
  ...longText,
  fromHtml: false,
  read: (raw: string, page: Page, exact: boolean): Reading =>
    longText.read(visibleText(treeOf(raw, page)), page, exact),
};

/** In characters. A text that opens with its headline has it within these. */
const OPENING = 2000;

/** An element as a heading of the first level, without its links, pictures and buttons. */
export function asHeading(headline: Element): Document {
  const html = plainHtml(headline, ({ name }) => (/^(?:img|svg|button)$/.test(name) ? "dropped" : "kept"));
  return buildTree(
    `<h1>${html.replace(/<aside.*/s, "").replace(/<\/?(?:h\d|a|b|strong)\b[^>]*>| data-note="[^"]*"/g, "")}</h1>`,
  );
}

/** What stands above a page's main text and belongs with it. */
export interface Opening {
  headline?: Element;
  picture?: Element;
}

/** Markdown that opens with the page's headline and first picture, where the text itself lacks them. */
export function markdownUnder(openingOf: (page: Page) => Opening): Kind {
  return {
    ...plainText,
    rule: "CommonMark, with GitHub's tables, footnotes and formulas.",
    read(raw: string, page: Page): Reading {
      const body = markdownOf(treeOf(raw, page), page.baseUrl);
      if (body === "") return MISSING;
      const { headline, picture } = openingOf(page);
      const heading = headline ? markdownOf(asHeading(headline), page.baseUrl) : "";
      const figure = picture ? markdownOf(buildTree(plainHtml(picture, captionsKept)), page.baseUrl) : "";
      const lines = body
        .slice(0, OPENING)
        .replace(/\]\(\S*\)/g, "")
        .split("\n");
      const isHeaded = lines.some((line) => lettersOf(line) === lettersOf(heading));
      return valid([!isHeaded && heading, !body.includes(figure) && figure, body].filter(Boolean).join("\n\n"));
    },
  };
}
