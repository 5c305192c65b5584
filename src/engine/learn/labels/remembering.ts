import { cellsIn, chosenIn } from "../../extract/field-readings.ts";
import type { PageReading } from "../../extract/read-page.ts";
import { isUndoubted } from "../../extract/selector-signals.ts";
import { isLongerVariant } from "../../extract/site-signals.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import type { Page } from "../../page/html/page.ts";
import { contextOf, distinct, type Memory, type Occurrence } from "../../schema/context.ts";
import { shapeOf } from "../../schema/text-shape.ts";
import { isSelected } from "../../scoring/candidate.ts";
import { digestOf } from "../../values/digest.ts";
import { withoutAnchor } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import { isExpected, isSureOf, itemsRead } from "./comparing.ts";
import { seekField } from "./example-values.ts";
import type { PageOpinion } from "./page-opinion.ts";
import {
  frameOf,
  neighboursOf,
  type Passage,
  type Phrase,
  passageOf,
  patternOf,
  type Span,
  spanOf,
  templateOf,
  titleShareOf,
} from "./phrases.ts";
import { nodesShowing } from "./searching.ts";

interface SeenValue extends Occurrence {
  value: Scalar;
  passage: Passage;
  span: Span;
}

/** These bound a memory's size. */
const MAX_URLS = 16;
const MAX_ITEMS = 8;
const MAX_NEIGHBOURS = 40;

export function urlDigest({ url }: Page): number {
  return digestOf(withoutAnchor(url));
}

export function valueDigest({ kind }: ValueField, value: Scalar): number {
  return digestOf(kind.verbatim ? lettersOf(String(value)) : String(value));
}

function isTaughtIn({ attributes }: PageReading, { name }: ValueField): boolean {
  return attributes.some(({ attribute }) => attribute.name === name && attribute.origin === "TAUGHT");
}

/** Whether a selector with nothing against it gave the field's value, or a cell. A taught field needs a taught one. */
export function isReadBySelector(reading: PageReading, field: ValueField): boolean {
  const isTaught = isTaughtIn(reading, field);
  return chosenIn(cellsIn(reading, field.name)).some(({ candidates }) =>
    candidates.some((one) => (isTaught ? one.origin === "TAUGHT" : isSelected(one)) && isUndoubted(one)),
  );
}

/** Where a visitor sees the value: at the node that was read, or else at the likeliest that shows it. */
function occurrencesIn(field: ValueField, page: Page, reading: PageReading, opinion: PageOpinion): SeenValue[] {
  return cellsIn(reading, field.name)
    .slice(0, MAX_ITEMS)
    .flatMap(({ row, pools: [best] }) => {
      if (!best || typeof best.value === "object") return [];
      const { value, candidates } = best;
      const passage = passageOf(page, row);
      const others = (): Occurrence["node"][] => {
        if (row) return nodesShowing(field, value, page, [row.order, row.end]);
        return seekField(field, [value], page).labels.flatMap(({ places, repeats = [] }) =>
          [...places, ...repeats].map((one) => one.node),
        );
      };
      const isSeen = (one: Occurrence["node"] | undefined): boolean =>
        one !== undefined && spanOf(one, value, passage) !== undefined;
      const node =
        [...candidates.filter(isSelected), ...candidates].map((one) => one.node).find(isSeen) ?? others().find(isSeen);
      const span = node && spanOf(node, value, passage);
      if (!node || !span) return [];
      const objections = opinion.objectionsTo(field, { node, value, row }, page);
      return [{ page, row, node, value, passage, span, objections }];
    });
}

function pageGaveOn(
  field: ValueField,
  pages: Page[],
  wantedOn: (page: Page) => Scalar[],
  opinion: PageOpinion,
): Memory["pageGave"] {
  const verdicts = pages.flatMap((page) => {
    const [wanted, given] = [wantedOn(page), itemsRead(opinion.read(page), field)];
    if (given.length === 0) return [];
    return isExpected(field, wanted, given) ? "SAME" : isLongerVariant(given[0], wanted[0]) ? "LONGER" : "OTHER";
  });
  const isUsual = (verdict: string): boolean => verdicts.filter((one) => one === verdict).length >= verdicts.length / 2;
  return verdicts.length > 0 ? ((["LONGER", "SAME", "OTHER"] as const).find(isUsual) ?? "SAME") : undefined;
}

/** The template's phrases around the values, the nearest first. A caption is the template's even if few pages have it. */
function templateAround(seen: SeenValue[]): Memory["neighbours"] {
  const passages = seen.map(({ passage }) => passage);
  const template = templateOf(passages);
  for (const { digest, isCaption } of passages.flatMap(({ phrases }) => phrases)) if (isCaption) template.add(digest);
  const neighbours = seen
    .flatMap(({ span, passage }) => neighboursOf(span, passage))
    .filter(([phrase]) => template.has(phrase))
    .sort((a, b) => Math.abs(a[1]) - Math.abs(b[1]));
  return distinct(neighbours, MAX_NEIGHBOURS);
}

function phraseOf({ passage, span }: SeenValue, offset = 0): Phrase | undefined {
  return passage.phrases[span.first + offset];
}

/** Where only some values have a mark before them, it is no part of the template. */
function frameAround(seen: SeenValue[]): Memory["frame"] {
  const frames = seen.map((one) => frameOf(String(one.value), phraseOf(one)?.text ?? ""));
  const [opening = "", ...others] = new Set(frames.map(([before]) => before));
  const frame: Memory["frame"] = [
    others.length > 0 ? "" : opening,
    [...new Set(frames.map(([, after]) => after))].join(""),
  ];
  return frame.some(Boolean) ? frame : undefined;
}

/** How the values looked to a visitor. */
function appearanceOf(field: ValueField, seen: SeenValue[]): Omit<Memory, "values"> {
  const context = contextOf(seen);
  const inlineCaptions = seen.flatMap((one) => (phraseOf(one)?.isRest ? (phraseOf(one, -1)?.digest ?? []) : []));
  const texts = seen.map((one) => (field.kind.verbatim ? String(one.value) : (phraseOf(one)?.text ?? "")));
  const lengths = texts.map(({ length }) => length);
  const patterns = new Set(texts.map((text) => patternOf(field, text)));
  const shares = seen.map(({ value, passage }) => titleShareOf(value, passage)).filter((share) => share > 0);
  return {
    ...context,
    captions: inlineCaptions.length === seen.length ? [...new Set(inlineCaptions)] : context.captions,
    neighbours: templateAround(seen),
    shapes: [...new Set(texts.map(shapeOf))],
    lengths: seen.length > 0 ? [Math.min(...lengths), Math.max(...lengths)] : [0, 0],
    span: Math.max(1, ...seen.map(({ span }) => span.last - span.first + 1)),
    frame: field.kind.verbatim ? frameAround(seen) : undefined,
    pattern: patterns.size === 1 && seen.length > 1 ? [...patterns][0] : undefined,
    titleShare: shares.length > seen.length / 2 ? Math.min(...shares) : 0,
  };
}

/** What there is to remember of a field from pages that were read rightly, and from some that lack it. */
export function memoryOf(
  field: ValueField,
  known: { pages: Page[]; read(page: Page): PageReading; lacking?: Page[]; earlier?: Memory },
  opinion: PageOpinion,
): Memory | undefined {
  const { pages, read, lacking = [], earlier } = known;
  const isSure = (reading: PageReading): boolean =>
    isTaughtIn(reading, field) ? isReadBySelector(reading, field) : isSureOf(reading, field);
  const sure = pages.filter((page) => isSure(read(page)));
  if (sure.length === 0) return earlier;
  const wantedOn = (page: Page): Scalar[] => (lacking.includes(page) ? [] : itemsRead(read(page), field));
  const values = sure.map((page): Memory["values"][number] => [
    urlDigest(page),
    ...wantedOn(page)
      .slice(0, MAX_ITEMS)
      .map((item) => valueDigest(field, item)),
  ]);
  const older = earlier?.values.filter(([url]) => !values.some(([other]) => other === url)) ?? [];
  const seen = sure.flatMap((page) => occurrencesIn(field, page, read(page), opinion));
  return {
    ...appearanceOf(field, seen),
    values: [...values, ...older].slice(0, MAX_URLS),
    pageGave: pageGaveOn(field, [...sure, ...lacking], wantedOn, opinion) ?? earlier?.pageGave,
    isOptional: lacking.length > 0 || earlier?.isOptional,
  };
}
