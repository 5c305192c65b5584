import { boxAround } from "../../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../../page/html/page.ts";
import { type Line, lineAt, linesOf } from "../../../page/visible/lines.ts";
import { holderOf, type Run, runAt, runsOf } from "../../../page/visible/runs.ts";
import { sharedSize } from "../../../page/visible/sizes.ts";
import { type Caption, captionedBy, isTerm } from "../../common/caption-values.ts";
import { captionsOf } from "../../common/captions.ts";
import { headingLevelOf, INFORMAL } from "../../common/sections.ts";
import type { Phrase } from "../../facts/phrases.ts";

/** A text with the words beside it that say what it is. */
export interface Labelled extends Phrase {
  line: Line;
  label: string;
  /**
   * A `caption` has a colon, a `dt` or a `th`. A `bareCaption` has only its place, and a `heading` may head a whole
   * section. An `inlineCaption` shares the value's text, as in "Serves 4" and "Ann Lee (Editor)". A `unit` follows a number.
   */
  by: "caption" | "bareCaption" | "heading" | "inlineCaption" | "unit";
  /** The runs of a value that has several. */
  runs?: Run[];
}

/** Words that may label a value. The value is looked for only if they fit, as that costs more. */
export interface Label {
  text: string;
  value(): Labelled | undefined;
}

/** A page states its own facts before this many lines have passed. */
const MAX_LINES = 2500;
/** In characters. */
const MAX_LENGTH = { line: 200, inline: 80 };
/** A number, with a unit at most. */
const FIGURE = /^\W?\d[^\p{L}]{0,14}[\p{L} .²]{0,8}$/u;
const COUNTED =
  /(?<![\p{L}\p{Sc}\d.,:/+-])(\d+(?:[.,]\d+)*)[ -]?(\p{L}[\p{L}²³]+)\.?(?: (\p{L}{2,}))?(?![\p{L} ]{0,12}[:：])/gu;
/** A caption that follows another's value in the same text. */
const LATER_CAPTION = /[,;|]? (\p{Lu}[\p{L}.-]*(?: \p{Ll}+| ?\d\d)?) ?[:：] /u;
const BRACKETED = /(?:^|[,;] )(\p{L}[^,;:()]{1,50}?) ?\((\p{L}[\p{L} ,]{1,40})\)(?=$|[,;])/gu;
const LEAD =
  /^(\p{L}[\p{L}.]*(?: \p{L}[\p{L}.]*){0,2}?)(?: (?=[\d\p{Sc}](?!.* \p{Ll}+ \p{Ll}))|(?<=(?:^| )\p{Ll}{2,3}|^\p{L}{2,3}) (?=\p{Lu}))(.+)$/u;

/** A tile puts its figure over its caption. Among tiles with no boxes of their own, the first one tells. */
function figureBefore({ node }: Caption, page: Page): Run | undefined {
  const at = runAt(node, page);
  const [before, after] = [runsOf(page)[at - 1], runsOf(page)[at + 1]];
  if (node.kind !== "text" || !before || !FIGURE.test(before.text)) return undefined;
  const [back, ahead] = [
    sharedSize(node, before.node),
    after ? sharedSize(node, after.node) : Number.POSITIVE_INFINITY,
  ];
  const opening = runsOf(page)[runAt(boxAround(node, before.node) ?? node, page)];
  return back < ahead || (back === ahead && /^\W?\d/.test(opening?.text ?? "")) ? before : undefined;
}

const labelledBy = perPageAnd((caption: Caption, page: Page): Labelled | undefined => {
  const label = caption.caption;
  const figure = caption.marked ? undefined : figureBefore(caption, page);
  const line = figure && lineAt(figure.node, page);
  if (figure && line)
    return { text: figure.text, node: holderOf(figure), line, extent: "run", label, by: "bareCaption" };
  const found = captionedBy(caption, page);
  if (!found) return undefined;
  const isHeading = (headingLevelOf(caption.line) ?? INFORMAL) < INFORMAL;
  const [text = ""] = found.text.split(LATER_CAPTION, 1);
  return {
    ...found,
    text,
    extent: "line",
    label,
    by: found.marked ? "caption" : isHeading ? "heading" : "bareCaption",
  };
});

/** A caption such as "Height/Weight" labels two values, if a slash parts those too. */
function labelsOf(caption: Caption, page: Page): Label[] {
  const names = caption.caption.split("/");
  const partAt = (at: number): Labelled | undefined => {
    const whole = labelledBy(caption, page);
    const parts = whole?.text.split(/ ?\/ ?/) ?? [];
    return whole && parts.length === 2
      ? { ...whole, text: parts[at] ?? "", extent: "piece", runs: undefined }
      : undefined;
  };
  return [
    { text: caption.caption, value: () => labelledBy(caption, page) },
    ...(names.length === 2 ? names.map((text, at): Label => ({ text, value: () => partAt(at) })) : []),
  ];
}

function known(value: Labelled): Label {
  return { text: value.label, value: () => value };
}

/** The labels that share a run of text with their values. */
function labelsInside(run: Run, line: Line): Label[] {
  const labelOf = (label: string, text: string, by: Labelled["by"]): Label =>
    known({ text, node: holderOf(run), line, extent: text === run.text ? "run" : "piece", label, by });
  // Words with no value before a caption, as in "Art Director:", are a part of it.
  const hasEarlierValue = /[:\d,;|].*:/.test(run.text);
  const [opening = "", ...later] = hasEarlierValue ? run.text.split(LATER_CAPTION, 21) : [run.text];
  const [, lead, rest] = (opening.length <= MAX_LENGTH.inline && LEAD.exec(opening)) || [];
  const counts = [...run.text.matchAll(COUNTED)].flatMap(([whole, , word = "", next]) => [
    labelOf(word, next ? whole.slice(0, -next.length - 1) : whole, "unit"),
    ...(next ? [labelOf(`${word} ${next}`, whole, "unit")] : []),
  ]);
  return [
    ...later.flatMap((label, at) =>
      at % 2 === 0 && later[at + 1] ? labelOf(label, later[at + 1] as string, "caption") : [],
    ),
    // A term, such as "Bedroom 1", is all caption.
    ...(lead && rest && !isTerm(line) && !/^\d+[:：] /.test(rest) ? [labelOf(lead, rest, "inlineCaption")] : []),
    ...counts,
  ];
}

function labelsInBrackets(line: Line): Label[] {
  if (!line.text.includes("(") || line.text.length > MAX_LENGTH.line) return [];
  return [...line.text.matchAll(BRACKETED)].flatMap(([, text = "", roles = ""]) => {
    const node = holderOf(line.runs.find((run) => run.text.includes(text)) ?? line.runs);
    return roles.split(", ").map((label) => known({ text, node, line, extent: "run", label, by: "inlineCaption" }));
  });
}

/** Everything on a page that may label a value. */
export const labelsOn: (page: Page) => Label[] = perPage((page: Page): Label[] => [
  ...captionsOf(page)
    .filter(({ line, caption }) => line.index < MAX_LINES && !/^\(.*\)\W*$/.test(caption))
    .flatMap((caption) => labelsOf(caption, page)),
  ...linesOf(page)
    .slice(0, MAX_LINES)
    .flatMap((line) => [
      ...line.runs.flatMap((run) => (run.text.length > MAX_LENGTH.line ? [] : labelsInside(run, line))),
      ...labelsInBrackets(line),
    ]),
]);
