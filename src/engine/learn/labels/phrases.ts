import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { tabTitleOf } from "../../page/head.ts";
import { contains, countBefore, type Element, endOf, type Node, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { TELLING_OPENING } from "../../page/visible/headline.ts";
import { type Run, runsOf } from "../../page/visible/runs.ts";
import { MAX_CAPTION, phraseDigest } from "../../schema/captions.ts";
import type { Memory } from "../../schema/context.ts";
import { digestOf } from "../../values/digest.ts";
import { tallied } from "../../values/lists.ts";
import { lettersOf } from "../../values/words.ts";

/** A run of visible text, or one side of the colon in a run such as "Publisher: Faber". */
export interface Phrase {
  node: Text;
  text: string;
  digest: number;
  hasLetters: boolean;
  /** It ends in a colon. */
  isCaption: boolean;
  /** It is what follows the colon. */
  isRest?: boolean;
}

/** A page or one of its rows as a visitor reads it. */
export interface Passage {
  page: Page;
  row?: Element;
  phrases: Phrase[];
}

/** The phrases of one value, by their places in a passage. */
export interface Span {
  first: number;
  last: number;
}

const CAPTIONED = /^([^:：]{2,30})[:：]\s*(\S.*)$/s;
/** As in "Colour: Red | Size: M". */
const BETWEEN_FACTS = /\s[|·•/]\s|[,;]\s/;
/** Not a full stop or a hyphen, which other values may well hold. */
const FRAME_MARK = /[()[\]|,;·•–—]/;
/** In phrases: how far a value's neighbours are looked at. */
const REACH = 6;
const OFFSETS = Array.from({ length: REACH }, (_none, at) => [-at - 1, at + 1]).flat();

function phrasesIn({ node, text: whole }: Pick<Run, "node" | "text">): Phrase[] {
  const facts = whole.split(BETWEEN_FACTS);
  if (facts.length > 1 && facts.every((fact) => CAPTIONED.test(fact)))
    return facts.flatMap((fact) => phrasesIn({ node, text: fact }));
  const text = whole.replace(/^[:：]\s*/, "");
  const [, caption, rest] = CAPTIONED.exec(text) ?? [];
  const phraseOf = (part: string): Phrase => ({
    node,
    text: part,
    digest: phraseDigest(part),
    hasLetters: /\p{L}/u.test(part),
    isCaption: /\p{L}\s*[:：]\s*$/u.test(part),
  });
  const phrases = caption && rest ? [phraseOf(caption), { ...phraseOf(rest), isRest: true }] : [phraseOf(text)];
  return phrases.filter((phrase) => /[\p{L}\p{N}]/u.test(phrase.text));
}

const phrasesOf = perPage((page: Page): Phrase[] => runsOf(page).flatMap(phrasesIn));

function rangeIn(phrases: Phrase[], box: Node): [start: number, end: number] {
  return [
    countBefore(phrases, box.order, ({ node }) => node),
    countBefore(phrases, endOf(box) + 1, ({ node }) => node),
  ];
}

export function passageOf(page: Page, row?: Element): Passage {
  const phrases = phrasesOf(page);
  return { page, row, phrases: row ? phrases.slice(...rangeIn(phrases, row)) : phrases };
}

/** The words that at least half of the passages have, and two if there are two: the template's. */
export function templateOf(passages: Passage[]): Set<number> {
  const digestsOf = ({ phrases }: Passage): number[] => [
    ...new Set(phrases.flatMap(({ digest, hasLetters }) => (hasLetters ? digest : []))),
  ];
  const counts = tallied(passages.flatMap(digestsOf));
  const least = Math.max(Math.min(2, passages.length), passages.length / 2);
  return new Set([...counts].flatMap(([digest, count]) => (count >= least ? digest : [])));
}

/** The phrases of a value, without the caption or the remarks that its node may hold too. */
export function spanOf(node: Node, value: Scalar, { phrases, row }: Passage): Span | undefined {
  if (node.kind === "document" || node.kind === "attribute" || (row && !contains(row, node))) return undefined;
  const [start, end] = rangeIn(phrases, node);
  const letters = lettersOf(String(value));
  const isPart = ({ text }: Phrase): boolean =>
    typeof value === "string"
      ? letters.includes(lettersOf(text)) || lettersOf(text).includes(letters)
      : /\p{N}/u.test(text);
  const inside = phrases.slice(start, end);
  const [first, last] = [inside.findIndex(isPart), inside.findLastIndex(isPart)];
  if (first < 0) return end > start ? { first: start, last: end - 1 } : undefined;
  return { first: start + first, last: start + (typeof value === "string" ? last : first) };
}

/** The marks between which a value stands in its phrase. */
export function frameOf(value: string, phrase: string): [before: string, after: string] {
  const [before = "", after = ""] = phrase.includes(value) ? phrase.split(value) : [];
  return [FRAME_MARK.exec(before.trimEnd().slice(-1))?.[0] ?? "", FRAME_MARK.exec(after.trim()[0] ?? "")?.[0] ?? ""];
}

/** The part of a text between such marks. A mark that the text lacks cuts nothing off. */
export function withinFrame(text: string, [before, after]: Memory["frame"] = ["", ""]): string {
  const start = Math.max(-1, ...[...before].map((mark) => text.lastIndexOf(mark))) + 1;
  const ends = [...after].map((mark) => text.indexOf(mark, start)).filter((end) => end > start);
  return text.slice(start, Math.min(text.length, ...ends)).trim();
}

/** The phrases around a span, each with its offset. */
export function neighboursOf({ first, last }: Span, { phrases }: Passage): [phrase: number, offset: number][] {
  const around: [number, number][] = [];
  for (const offset of OFFSETS) {
    const phrase = phrases[offset + (offset < 0 ? first : last)];
    if (phrase) around.push([phrase.digest, offset]);
  }
  return around;
}

/** The digest of a code's form, as "AA-9999", or of the words that a number comes with. Other texts have none. */
export function patternOf({ kind }: ValueField, text: string): number | undefined {
  if (kind.type === "NUMBER") {
    const words = lettersOf(text).replace(/\p{N}+/gu, "");
    return words && kind.shape !== "Decimal" ? digestOf(words) : undefined;
  }
  const form = text.replace(/\p{L}/gu, "A").replace(/\p{N}/gu, "9");
  return kind.verbatim && /9.*9.*9.*9/.test(form.slice(0, MAX_CAPTION)) ? digestOf(form) : undefined;
}

const titleLettersOf = perPage((page: Page): string => lettersOf(tabTitleOf(page) ?? ""));

/** From 0 to 1: how much of the page's title is this value. A title may cut a long one short. */
export function titleShareOf(value: unknown, { page, row }: Passage): number {
  if (row || typeof value !== "string") return 0;
  const [letters, title] = [lettersOf(value), titleLettersOf(page)];
  return letters.length > 2 && title.includes(letters.slice(0, TELLING_OPENING))
    ? Math.min(1, letters.length / title.length)
    : 0;
}
