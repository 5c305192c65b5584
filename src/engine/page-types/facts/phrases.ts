import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { isHeading } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { type Line, linesOf } from "../../page/visible/lines.ts";
import { namesOf } from "../../page/visible/names.ts";
import { holderOf } from "../../page/visible/runs.ts";

/** A short text that could be a fact by itself. */
export interface Phrase {
  text: string;
  node: Node;
  /** Absent for a text that is not in the body, such as a part of the document's title. */
  line?: Line;
  /** Whether it is all of its line, one element's share of the line, or cut out of a text. */
  extent: "line" | "run" | "piece";
}

/** In characters. */
export const MAX_PHRASE = 160;
/** A page states its own facts before this many lines have passed. */
const MAX_LINES = 1200;
/** A line with more runs is a menu or a cloud of tags. */
const MAX_RUNS = 10;
/** The dash of "70k - 85k" or "$20/hr - $25/hr", which makes a range and parts nothing. */
const RANGE_DASH = String.raw`(?<=\d ?(?:[kK\p{Sc}]|[A-Z]{3}|zł|Kč|kr)?) . \d|(?<=\d\D{0,8}) . (?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}) ?\d`;
/** As in "Acme (Dayton, OH)". */
const PLACE_IN_BRACKETS = / \((\p{Lu}[^(),]{1,40}, \p{Lu}[^(),]{1,40})\)$/u;
const LARGE_TYPE = /font-size: ?(?:(?:1[6-9]|[2-4]\d)px|(?:1[3-9]|[23]\d)pt|(?:x-)?large)/i;

/** Without the flag `i`, as it is the capital after "at" or "in" that starts a name. */
const dividersOf = perLexicon((lexicon: Lexicon): { divider: RegExp; looseEnds: RegExp } => {
  const joint = String.raw`${lexicon.source("atEmployer", "inPlace")} (?=\p{Lu})`;
  return {
    divider: new RegExp(` [|•·/»@] |(?= [-–—] )(?!${RANGE_DASH}) . | ${joint}`, "u"),
    looseEnds: new RegExp(`^(?:[-–—|•·,@»] ?|${joint})| ?[-–—|•·,]$| /$`, "gu"),
  };
});

export function hasParts(text: string, page: Page): boolean {
  return dividersOf(lexiconOf(page)).divider.test(text);
}

function phrasesOn(line: Line, lexicon: Lexicon): Phrase[] {
  const { divider, looseEnds } = dividersOf(lexicon);
  const { runs, text } = line;
  if (text.length > 2 * MAX_PHRASE || runs.length > MAX_RUNS) return [];
  const whole: Phrase[] = [{ text, node: holderOf(runs), line, extent: "line" }];
  const shares = runs.map((run): Phrase => ({ text: run.text, node: holderOf(run), line, extent: "run" }));
  const pieces = shares.flatMap((share) => {
    const parts = share.text
      .replace(PLACE_IN_BRACKETS, " | $1")
      .split(divider, MAX_RUNS)
      .map((part) => part.replace(lexicon.pattern("jobWord", "ends"), "").trim());
    return parts[0] === share.text ? [] : parts.map((part): Phrase => ({ ...share, text: part, extent: "piece" }));
  });
  return [...whole, ...(runs.length > 1 ? shares : []), ...pieces].flatMap((phrase) => {
    phrase.text = phrase.text.replace(looseEnds, "").replace(/^\(([^()]+)\)$/, "$1");
    return /..|\d/.test(phrase.text) && phrase.text.length <= MAX_PHRASE ? phrase : [];
  });
}

export const phrasesOf: (page: Page) => Phrase[] = perPage((page: Page): Phrase[] =>
  linesOf(page)
    .slice(0, MAX_LINES)
    .flatMap((line) => phrasesOn(line, lexiconOf(page))),
);

/** What the markup says of a phrase. */
export interface PhraseMarkup {
  /** The names of the elements that hold its line and no other. */
  names: string;
  /** The names of the element that it opens. */
  boxNames: string;
  /** From 1 to 6, in a heading or in type as large as one. */
  level?: number;
  /** Where it leads, in a link. */
  href?: string;
  isControl: boolean;
}

function isLarge(element: Element): boolean {
  if (element.name === "font") return /^(?:[4-7]|\+[1-4])$/.test(element.attribute("size") ?? "");
  return element.name === "big" || LARGE_TYPE.test(element.attribute("style") ?? "");
}

export const markupAround = perPageAnd(({ node, line }: Phrase, page: Page): PhraseMarkup => {
  const found: PhraseMarkup = { names: "", boxNames: "", isControl: false };
  if (!line) return found;
  const before = linesOf(page)[line.index - 1]?.runs[0].node;
  const after = linesOf(page)[line.index + 1]?.runs[0].node;
  for (const at of nearestBoxes(node, "mid")) {
    if (isHeading(at)) found.level ??= Number(at.name[1]);
    if (at.name === "a") found.href ??= at.attribute("href");
    if (at.name === "button" || at.name === "label") found.isControl = true;
    if (before && contains(at, before)) continue;
    if (isLarge(at)) found.level ??= 2;
    if (after && contains(at, after)) found.boxNames ||= namesOf(at);
    else found.names += ` ${namesOf(at)}`;
  }
  return found;
});
