import { shapeOf } from "../drift/signs.ts";
import type { ValueField } from "../fields/field.ts";
import type { Scalar } from "../fields/kind.ts";
import { textIn } from "../fields/reading.ts";
import { lettersOf } from "../fields/words.ts";
import { contains, type Node } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import type { Keepsake } from "./memory.ts";
import { type Passage, passageOf, templateOf } from "./phrases.ts";

/** What a field's place looked like on the good pages, in terms that outlast their markup. */
export interface Portrait {
  /** The keys of its captions. */
  captions: Set<string>;
  /** The template's phrases before the caption and after the value. */
  before: Set<string>;
  after: Set<string>;
  /** The template's phrases anywhere. */
  template: Set<string>;
  values: Scalar[];
  shapes: Set<string>;
  /** If all the values have the same one, such as "AA-9999". */
  pattern?: string;
  /** Of its text, in characters. */
  lengths: [least: number, most: number];
  /** From 0 to 1, how far down the passage it stood. */
  depth: number;
  spansPhrases: boolean;
  isInTitle: boolean;
  /** The field's own rules let its old node supply it, so they must let the new one too. */
  isAdmitted: boolean;
}

/** In phrases: how far the neighbours are looked at. */
export const REACH = 6;
const MAX_CAPTION = 40;

const titleLettersOf = perPage((page: Page): string => lettersOf(page.elementsByName("title").map(lineOf)[0] ?? ""));

export function isInTitle(value: Scalar, page: Page): boolean {
  const letters = lettersOf(String(value)).slice(0, 30);
  return typeof value === "string" && letters.length > 2 && titleLettersOf(page).includes(letters);
}

export function patternOf(value: Scalar): string {
  return String(value).replace(/\p{L}/gu, "A").replace(/\p{N}/gu, "9");
}

/** The first and last phrase of a value, without the caption that its node may hold. */
function spanOf({ node, value }: Pick<Keepsake, "node" | "value">, { phrases }: Passage): [number, number] | undefined {
  const isInside = (phrase: { node: Node }): boolean => node.kind !== "document" && contains(node, phrase.node);
  const [first, last] = [phrases.findIndex(isInside), phrases.findLastIndex(isInside)];
  if (first < 0) return undefined;
  const opening = lettersOf(String(value)).slice(0, 2);
  const own = phrases.slice(first, last + 1).findIndex(({ key }) => key.startsWith(opening) || /^\p{N}/u.test(key));
  return [first + Math.max(0, own), last];
}

/** Undefined if no good page shows the field as text. */
export function portraitOf(field: ValueField, keepsakes: Keepsake[]): Portrait | undefined {
  const sightings = keepsakes.flatMap((keepsake) => {
    const passage = passageOf(keepsake.page, keepsake.row);
    const span = spanOf(keepsake, passage);
    return span ? [{ ...keepsake, passage, first: span[0], last: span[1] }] : [];
  });
  if (sightings.length === 0) return undefined;
  const template = templateOf(sightings.map(({ passage }) => passage));
  const keysIn = ({ phrases }: Passage, from: number, to: number): string[] =>
    phrases.slice(Math.max(0, from), Math.max(0, to)).flatMap(({ key }) => (template.has(key) ? key : []));
  const captions = new Set(
    sightings
      .flatMap(({ passage, first }) => keysIn(passage, first - 1, first))
      .filter((key) => key.length <= MAX_CAPTION),
  );
  const values = sightings.map(({ value }) => value);
  const texts = sightings.map(({ node, value }) => (field.kind.verbatim ? String(value) : textIn(node, field.kind)));
  const [pattern, ...others] = new Set(values.map(patternOf));
  const isTelling = values.length > 1 && others.length === 0 && /9.*9.*9.*9/.test(pattern ?? "") && field.kind.verbatim;
  const mostly = (test: (one: (typeof sightings)[number]) => boolean): boolean =>
    sightings.filter(test).length >= sightings.length * 0.6;
  return {
    captions,
    before: new Set(
      sightings
        .flatMap(({ passage, first }) => keysIn(passage, first - REACH, first))
        .filter((key) => !captions.has(key)),
    ),
    after: new Set(sightings.flatMap(({ passage, last }) => keysIn(passage, last + 1, last + 1 + REACH))),
    template,
    values,
    shapes: new Set(texts.map(shapeOf)),
    pattern: isTelling ? pattern : undefined,
    lengths: [Math.min(...texts.map(({ length }) => length)), Math.max(...texts.map(({ length }) => length))],
    depth: sightings.reduce((sum, { passage, first }) => sum + first / passage.phrases.length, 0) / sightings.length,
    spansPhrases: sightings.some(({ first, last }) => last > first),
    isInTitle: mostly(({ value, page, row }) => !row && isInTitle(value, page)),
    isAdmitted: mostly(({ node, page }) => field.admits?.(node, page) ?? true),
  };
}
