import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw, textIn } from "../../fields/reading.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { runsOf } from "../../page/visible/runs.ts";
import { MAX_CAPTION } from "../../schema/captions.ts";
import type { Memory } from "../../schema/context.ts";
import { LONG_TEXT, shapeOf } from "../../schema/text-shape.ts";
import { digestOf } from "../../values/digest.ts";
import type { Json } from "../../values/json.ts";
import { lettersOf } from "../../values/words.ts";
import { type Passage, type Span, withinFrame } from "./phrases.ts";
import { valueDigest } from "./remembering.ts";
import { textIndexOf } from "./text-index.ts";

/** Something on a page that may be a remembered field's value. */
export interface PossibleValue {
  value: Json;
  node?: Node;
  span?: Span;
  text?: string;
}

/** In words: the longest value that is sought inside a run of text. */
const MAX_WORDS = 10;
/** How many times shorter or longer than the remembered ones a value may be. */
const LEEWAY = 4;

/** The texts that begin at a phrase: the elements that it opens if a value may be in parts, and the phrase itself. */
function textsAt(
  first: number,
  field: ValueField,
  memory: Memory,
  passage: Passage,
  isCaption: (digest: number) => boolean,
): Omit<Required<PossibleValue>, "value">[] {
  const { phrases, row } = passage;
  const [previous, phrase, next] = [phrases[first - 1], phrases[first], phrases[first + 1]];
  // A colon ends a caption only if other pages have those words too. Otherwise it is the value's own.
  if (!phrase || (phrase.isRest && !isCaption(previous?.digest ?? 0)) || (next?.isRest && isCaption(phrase.digest)))
    return [];
  const { node } = phrase;
  const own = next?.isRest
    ? { node, text: node.data.trim(), span: { first, last: first + 1 } }
    : { node, text: phrase.text, span: { first, last: first } };
  if (phrase.isRest) return [own];
  const boxes = lineageOf(node, 3).filter((box) => box !== row && !(previous && contains(box, previous.node)));
  const wholes = boxes.flatMap((box) => {
    let last = first;
    while (last + 1 < phrases.length && contains(box, phrases[last + 1]?.node ?? box)) last++;
    const isCents = field.kind.type === "NUMBER" && last === first + 1 && /^\D?\d\d\D?$/.test(next?.text ?? "");
    const fits = last === own.span.last || isCents || (memory.span > 1 && last - first < memory.span * LEEWAY);
    return fits ? [{ node: box, text: textIn(box, field.kind), span: { first, last } }] : [];
  });
  return [...wholes.reverse(), own];
}

/** Every text of a passage that has the shape and about the length of the remembered ones, and is a valid value. */
export function possibleValuesIn(
  passage: Passage,
  field: ValueField,
  memory: Memory,
  isCaption: (digest: number) => boolean,
): PossibleValue[] {
  const [least, most] = memory.lengths;
  if (memory.shapes.length === 0) return [];
  return passage.phrases
    .flatMap((_phrase, at) => textsAt(at, field, memory, passage, isCaption))
    .map((one) => ({ ...one, text: withinFrame(one.text, memory.frame) }))
    .filter(
      ({ text }) =>
        text.length >= least / LEEWAY &&
        text.length <= most * LEEWAY + MAX_CAPTION &&
        memory.shapes.includes(shapeOf(text)),
    )
    .map((one) => ({ ...one, value: readRaw(field.kind, { text: one.text }, passage.page).value }))
    .filter(({ value }) => value !== null);
}

function* partsOf(text: string): Generator<string> {
  const words = text.length > LONG_TEXT ? [] : [...text.matchAll(/[\p{L}\p{M}\p{N}]+/gu)];
  for (const [at, first] of words.entries()) {
    for (const last of words.slice(at, at + MAX_WORDS)) yield text.slice(first.index, last.index + last[0].length);
  }
}

/** The page's texts that may be these values: whole elements first, then attributes, then parts of runs. */
function* textsOn(page: Page, { kind }: ValueField, digests: number[]): Generator<string> {
  const isWanted = (letters: string): boolean => digests.includes(digestOf(letters));
  const { letters, stretches } = textIndexOf(page);
  for (const { node, start, end } of kind.type === "URL" ? [] : stretches) {
    if (kind.verbatim ? isWanted(letters.slice(start, end)) : end - start < MAX_CAPTION) yield textIn(node, kind);
  }
  for (const { name, value } of page.elements.flatMap((element) => element.attributeNodes())) {
    const holdsValues =
      kind.type === "URL" ? /href|src/.test(name) : /^(?:content|datetime|title|alt|value)$/.test(name);
    if (holdsValues && (!kind.verbatim || isWanted(lettersOf(value)))) yield value;
  }
  for (const { text } of kind.verbatim ? runsOf(page) : [])
    for (const part of partsOf(text)) if (isWanted(lettersOf(part))) yield part;
}

/** The values that have these digests, or null for one that the page no longer shows. */
export function valuesBehind(digests: number[], field: ValueField, page: Page): (Scalar | null)[] {
  const found = new Map<number, Scalar>();
  for (const text of textsOn(page, field, digests)) {
    const value = readRaw(field.kind, { text }, page).value as Scalar | null;
    const digest = value === null ? -1 : valueDigest(field, value);
    if (value !== null && digests.includes(digest) && !found.has(digest)) found.set(digest, value);
    if (digests.every((one) => found.has(one))) break;
  }
  return digests.map((digest) => found.get(digest) ?? null);
}
