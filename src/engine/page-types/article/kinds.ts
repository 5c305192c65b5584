import { IMPLAUSIBLE, type Kind, type Reading, type Scalar, valid } from "../../fields/kind.ts";
import { line, name } from "../../fields/text-kinds.ts";
import { date } from "../../fields/token-kinds.ts";
import type { Node } from "../../page/html/nodes.ts";
import { type Page, pageOf } from "../../page/html/page.ts";
import { withoutSiteName } from "../../page/titles.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { wordsOf } from "../../values/words.ts";
import { markdownUnder, type Opening, plainText } from "../markdown/kinds.ts";
import { bodyOf } from "./body.ts";
import { bylineText } from "./byline.ts";
import { cleanHtml } from "./cleaning.ts";
import { articleHeadlineOf } from "./headline.ts";
import { shownImages } from "./images.ts";
import { namesIn } from "./names.ts";

export const mainText: Kind = {
  ...plainText,
  rule: "Plain text that keeps its paragraph breaks, without share bars, captions, ads and the like.",
  textOf: cleanHtml,
};

function openingOf(page: Page): Opening {
  const [headline, start = 0] = [articleHeadlineOf(page), bodyOf(page)?.order];
  const isAbove = ({ order }: Node): boolean => order > (headline?.order ?? start) && order < start;
  const pictures = page.elementsByName("img").some(isAbove) ? shownImages(page).flatMap(({ node }) => node ?? []) : [];
  const boxes = pictures
    .filter(isAbove)
    .slice(0, 1)
    .flatMap((img) => nearestBoxes(img, "mid"));
  return {
    headline,
    picture: boxes.find((box) => box.name === "figure" && isAbove(box)) ?? boxes.find(({ name }) => name === "img"),
  };
}

export const markdown: Kind = { ...markdownUnder(openingOf), textOf: cleanHtml };

export const headline: Kind = {
  ...line,
  read: (text: string, page: Page, exact: boolean): Reading => line.read(withoutSiteName(text, page), page, exact),
};

/** More words in small letters than this make a sentence. */
const MAX_SMALL_WORDS = 8;

/** A selector, markup and a meta tag may each give a whole byline, so the names are taken from it here. */
export const authorName: Kind = {
  ...name,
  textOf: (node: Node): string => bylineText(node, pageOf(node)),
  read(text: string, page: Page, exact: boolean): Reading {
    if ((text.match(/ \p{Ll}{2,}/gu)?.length ?? 0) > MAX_SMALL_WORDS || !/\p{L}/u.test(text)) return IMPLAUSIBLE;
    const whole = name.read(text, page, exact);
    const names = whole.status === "VALID" ? namesIn(text, page) : [];
    if (names.length > 0) return valid(names.join(", "));
    // An email address, or someone under another caption.
    return /\w@\w|: /.test(text) ? IMPLAUSIBLE : whole;
  },
  same: (a: Scalar, b: Scalar): boolean => `${wordsOf(`${a}`).sort()}` === `${wordsOf(`${b}`).sort()}`,
};

/** In milliseconds: how far from UTC most of the world's clocks are. */
const ZONE_REACH = 8 * 3_600_000;

/** Whether a moment in UTC may fall on another's day, where the story was written. */
function isOnLocalDay(moment: string, other: string): boolean {
  const dayAt = (shift: number): string | undefined => new Date(Date.parse(moment) + shift).toJSON()?.slice(0, 10);
  return (
    /(?:Z|\+00:00)$/.test(moment) &&
    other.length < 20 &&
    [-ZONE_REACH, ZONE_REACH].some((shift) => dayAt(shift) === other.slice(0, 10))
  );
}

export const storyDate: Kind = {
  ...date,
  same: (a: Scalar, b: Scalar): boolean =>
    date.same(a, b) || isOnLocalDay(`${a}`, `${b}`) || isOnLocalDay(`${b}`, `${a}`),
};
