import type { Kind, Scalar } from "../../fields/kind.ts";
import { rawOf, readRaw } from "../../fields/reading.ts";
import { lexiconFor } from "../../lexicon/lexicon.ts";
import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import { MAX_CAPTION } from "../../schema/captions.ts";
import { literal } from "../../selectors/xpath/index.ts";
import { lettersOf } from "../../values/words.ts";
import type { Path } from "./anchors.ts";
import { COSTS } from "./costs.ts";
import { agrees, type Label, type Place } from "./label.ts";

/** How to get a value out of a node's text: keep what follows each of `leads` in turn, and stop at `trail`. */
export interface Cut {
  leads: string[];
  trail?: string;
  /** Whether white space must be folded first. */
  folds?: boolean;
}

type Span = [start: number, end: number];

/** In characters: the most that may stand around a value in its node. */
export const MAX_FRAME = 200;
/** In words, for a value that is not the page's own words, such as a date. */
const MAX_SPAN = 6;
const MAX_LEADS = 3;

/** As XPath's normalize-space(), which leaves no-break spaces alone. */
export function folded(text: string): string {
  return text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, "");
}

function verbatimSpan(text: string, value: string): Span | undefined {
  const letters = lettersOf(value);
  const words = [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)].map((match) => ({ match, own: lettersOf(match[0]) }));
  for (const [at, { match }] of words.entries()) {
    let read = 0;
    for (let next = at, word = words[at]; word && letters.startsWith(word.own, read); word = words[++next]) {
      read += word.own.length;
      if (read < letters.length) continue;
      // The value's own brackets and full stops belong to it.
      const start = text.indexOf(value, Math.max(0, match.index - 2));
      if (start >= 0 && start <= match.index) return [start, start + value.length];
      return [match.index, word.match.index + word.match[0].length];
    }
  }
  return undefined;
}

/** The fewest words that read as the value. */
function parsedSpan(text: string, shows: (text: string) => boolean): Span | undefined {
  const words = [...text.matchAll(/(?:[^\s:：|()[\]·•]|(?<=\d):(?=\d))+/g)];
  for (let size = 1; size <= MAX_SPAN; size++) {
    for (const [at, first] of words.entries()) {
      const last = words[at + size - 1];
      const end = last ? last.index + last[0].length : 0;
      if (last && shows(text.slice(first.index, end))) return [first.index, end];
    }
  }
  return undefined;
}

/** The words before a value, or the mark before it as often as the text has it. */
function leadsIn(before: string): string[][] {
  const text = before.trimEnd();
  if (text === "") return [[]];
  const tail = text.slice(-MAX_CAPTION);
  const words = [/(?<!\p{L})\p{L}+(?: \p{L}+){0,2}[^\p{L}]{0,6}$/u, /(?<!\p{L})\p{L}+[^\p{L}]{0,6}$/u]
    .flatMap((pattern) => pattern.exec(tail)?.[0] ?? [])
    .map((lead) => [/\p{L}$/u.test(lead) ? lead + before.slice(text.length, text.length + 1) : lead]);
  const mark = /(?: [-–—/] |[^\p{L}\p{N}\s])(?=\s*$)/u.exec(before.slice(-MAX_CAPTION))?.[0];
  const times = mark ? before.split(mark).length - 1 : 0;
  return [...words, ...(mark && times <= MAX_LEADS ? [Array<string>(times).fill(mark)] : [])];
}

/** The mark after a value, the word after it, and failing those the space. */
function trailsIn(after: string): string[] {
  const mark = /^(?:\s?[-–—/]\s|\s*[^\p{L}\p{N}\s])/u.exec(after)?.[0];
  const word = /^[^\p{L}\p{N}]{0,4}\p{L}+[ :]?/u.exec(after)?.[0];
  // A last full stop may be an abbreviation's, and cutting there would shorten other values.
  return after.trim() === "." ? [] : [mark, word, /^\s/.exec(after)?.[0]].filter((trail) => trail !== undefined);
}

function applied({ leads, trail }: Cut, text: string): string {
  const rest = leads.reduce(
    (left, lead) => (left.includes(lead) ? left.slice(left.indexOf(lead) + lead.length) : ""),
    text,
  );
  return trail ? rest.slice(0, Math.max(0, rest.indexOf(trail))) : rest;
}

/** The ways to read a place's value from its node: one empty cut if the node shows nothing else, none if it cannot. */
export function cutsFor(label: Pick<Label, "field" | "source">, { node, value }: Place, page: Page): Cut[] {
  const { kind } = label.field;
  const isValue = (read: unknown): boolean => read !== null && agrees(label, value, read as Scalar);
  if (node.kind === "document") return [];
  const whole = readRaw(kind, rawOf(node), page).value;
  // Marks around a value, such as the colon of its caption, are no part of it.
  const isFramed = kind.verbatim === true && whole !== value && String(whole).includes(String(value));
  const uncut = isValue(whole) ? [{ leads: [] }] : [];
  return uncut.length > 0 && !isFramed
    ? uncut
    : [...cutsIn(node, value, kind, page, isFramed ? (read) => read === value : isValue), ...uncut];
}

function cutsIn(node: Node, value: Scalar, kind: Kind, page: Page, isValue: (read: unknown) => boolean): Cut[] {
  const written = stringValue(node);
  const text = folded(written);
  if (kind.type === "URL" || text.length > Math.min(String(value).length, MAX_FRAME) + MAX_FRAME) return [];

  const shows = (part: string): boolean => isValue(readRaw(kind, { text: part }, page).value);
  const span = kind.verbatim ? verbatimSpan(text, String(value)) : parsedSpan(text, shows);
  if (!span) return [];
  // A name may have more words on another page, so only a number or a code ends at a bare space.
  const isName = kind.verbatim === true && !/\d/.test(String(value));
  const trails = [...new Set([undefined, ...trailsIn(text.slice(span[1]))])].filter((one) => !isName || one !== " ");
  return leadsIn(text.slice(0, span[0])).flatMap((leads) => {
    const cuts = trails.map((trail): Cut => ({ leads, trail })).filter((cut) => shows(applied(cut, text)));
    const needed = cuts[0] && !cuts[0].trail ? cuts.slice(0, 1) : cuts.slice(0, 2);
    return needed.map((cut) => ({ ...cut, folds: !shows(applied(cut, written)) }));
  });
}

/** A caption or a separator is the template's. Other words may be the page's own, such as a month. */
function isProse(mark: string): boolean {
  return /\p{L}/u.test(mark) && !/[:：#]\s*$/.test(mark) && !lexiconFor().is("writtenBy", mark.trim());
}

/** The path that reads what a cut leaves of another's first match. */
export function cutPath({ leads, trail, folds }: Cut, path: Path): Path {
  const marks = trail ? [...leads, trail] : leads;
  if (marks.length === 0) return path;
  const whole = folds ? `normalize-space(${path.xpath})` : path.xpath;
  const rest = leads.reduce((inner, lead) => `substring-after(${inner},${literal(lead)})`, whole);
  const texts = marks.filter((mark) => /[\p{L}\p{N}]/u.test(mark));
  // A mark and a word together, as in " - Shop", are hardly part of a value; a bare word may be anywhere.
  const bare = texts.filter((text) => isProse(text) && /^[\p{L}\s]+$/u.test(text));
  const cost = texts.length * COSTS.step + bare.length * COSTS.cutInProse + (marks.length - texts.length) * COSTS.cut;
  return {
    ...path,
    xpath: trail ? `substring-before(${rest},${literal(trail)})` : rest,
    cut: { from: path.xpath, atProse: marks.some(isProse) },
    texts: [...path.texts, ...texts],
    cost: path.cost + cost,
  };
}
