import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { shapeOf } from "../../monitor/signs.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import type { PriceRole } from "../../page-types/product/price/price-roles.ts";
import { lettersOf } from "../../values/words.ts";
import type { Keepsake } from "./memory.ts";
import { otherRoleOf, type Passage, passageOf, type Spot, templateOf } from "./phrases.ts";

/** What a field's place looked like on the good pages, in terms that outlast their markup. */
export interface Portrait {
  /** The keys of its captions. */
  captions: Set<string>;
  /** The template's phrases around it, each with how many phrases before (below 0) or after it they stood. */
  neighbours: Map<string, Set<number>>;
  /** The template's phrases anywhere. */
  template: Set<string>;
  values: Scalar[];
  shapes: Set<string>;
  /** If all the values have the same one, such as "AA-9999". */
  pattern?: string;
  /** The words that all its numbers came with, such as "out of stars". */
  wording?: string;
  /** Of its text, in characters. */
  lengths: [least: number, most: number];
  /** From 0 to 1, how far down the passage it stood. */
  depth: number;
  spansPhrases: boolean;
  /** The least share that it had of the page's title; 0 unless it was usually there. */
  titleShare: number;
  /** The field's own rules let its old node supply it. */
  isAdmitted: boolean;
  /** For an amount, the roles that it had. A person may have taught a list price or a fee. */
  roles?: Set<PriceRole | undefined>;
}

type Sighting = Spot & { value: Scalar; node: Node };

/** In phrases: how far the neighbours are looked at. */
const REACH = 6;
const MAX_CAPTION = 40;
/** The share of the sightings that a caption must have. Now and then a value is remembered at the wrong place. */
const CAPTION_SHARE = 0.3;
const MOST = 0.6;

const titleLettersOf = perPage((page: Page): string => lettersOf(page.elementsByName("title").map(lineOf)[0] ?? ""));

/** From 0 to 1: how much of the page's title is this value. A title may cut a long one short. */
export function titleShareOf(value: Scalar, { page, row }: Passage): number {
  const [letters, title] = [lettersOf(String(value)), titleLettersOf(page)];
  const isInTitle = !row && typeof value === "string" && letters.length > 2 && title.includes(letters.slice(0, 30));
  return isInTitle ? Math.min(1, letters.length / title.length) : 0;
}

export function patternOf(value: Scalar): string {
  return String(value).replace(/\p{L}/gu, "A").replace(/\p{N}/gu, "9");
}

export function wordingOf(text: string): string {
  return lettersOf(text).replace(/\p{N}+/gu, "");
}

/** The keys around a spot, each with its offset. */
export function neighboursOf({ passage, first, last }: Spot): [key: string, offset: number][] {
  const offsets = Array.from({ length: REACH }, (_none, at) => [-at - 1, at + 1]).flat();
  return offsets.flatMap((offset): [string, number][] => {
    const phrase = passage.phrases[offset + (offset < 0 ? first : last)];
    return phrase ? [[phrase.key, offset]] : [];
  });
}

/** The phrases of a value, without the caption or the remarks that its node may hold too. */
function spotOf(node: Node, value: Scalar, passage: Passage): Spot | undefined {
  const inside = passage.phrases.flatMap((phrase, at) => (contains(node, phrase.node) ? { ...phrase, at } : []));
  const letters = lettersOf(String(value));
  const isPart = ({ key }: { key: string }): boolean =>
    typeof value === "string" ? letters.includes(key) || key.includes(letters) : /^\p{N}/u.test(key);
  const own = inside.some(isPart) ? inside.filter(isPart) : inside;
  const [first, last] = [own[0], typeof value === "string" ? own.at(-1) : own[0]];
  return first && last && { passage, first: first.at, last: last.at };
}

/** Of the places where a page shows its value, the one whose next neighbours most other pages have too. */
function sightingsOf(keepsakes: Keepsake[]): Sighting[] {
  const options = keepsakes.map(({ page, row, value, nodes }) => {
    const passage = passageOf(page, row);
    return nodes.flatMap((node) => {
      const spot = spotOf(node, value, passage);
      const next = spot ? neighboursOf(spot).filter(([, offset]) => Math.abs(offset) === 1) : [];
      return spot ? [{ sighting: { ...spot, value, node }, next: next.map(String) }] : [];
    });
  });
  const supportOf = ({ next }: { next: string[] }): number =>
    options.filter((places) => places.some((other) => other.next.some((one) => next.includes(one)))).length;
  return options.flatMap((places) => places.toSorted((a, b) => supportOf(b) - supportOf(a))[0]?.sighting ?? []);
}

/** Undefined if no good page shows the field as text. */
export function portraitOf(field: ValueField, keepsakes: Keepsake[]): Portrait | undefined {
  const sightings = sightingsOf(keepsakes);
  if (sightings.length === 0) return undefined;
  const template = templateOf(sightings.map(({ passage }) => passage));
  const around = sightings.flatMap(neighboursOf).filter(([key]) => template.has(key));
  const leading = around.flatMap(([key, offset]) => (offset === -1 && key.length <= MAX_CAPTION ? key : []));
  const isUsual = (key: string): boolean =>
    leading.filter((other) => other === key).length >= sightings.length * CAPTION_SHARE;
  const captions = new Set(leading.filter(isUsual));
  const neighbours = new Map<string, Set<number>>();
  for (const [key, offset] of around) {
    if (!captions.has(key)) neighbours.set(key, (neighbours.get(key) ?? new Set<number>()).add(offset));
  }
  const values = sightings.map(({ value }) => value);
  const texts = sightings.map(({ passage, first, value }) =>
    field.kind.verbatim ? String(value) : (passage.phrases[first]?.text ?? ""),
  );
  const [pattern = "", ...others] = new Set(values.map(patternOf));
  const isTelling = field.kind.verbatim && values.length > 1 && others.length === 0 && pattern.split("9").length > 4;
  const wordings = field.kind.type === "NUMBER" ? texts.map(wordingOf) : [];
  const wording = wordings.find(
    (one) => one.length > 3 && wordings.filter((other) => other === one).length > texts.length / 2,
  );
  const isAmount = field.kind.shape === "Decimal" || texts.every((text) => shapeOf(text) === "amount");
  const roles = isAmount ? sightings.map(otherRoleOf) : [];
  const shares = sightings.map(({ value, passage }) => titleShareOf(value, passage)).filter((share) => share > 0);
  const mostly = (test: (one: Sighting) => boolean): boolean =>
    sightings.filter(test).length >= sightings.length * MOST;
  return {
    captions,
    neighbours,
    template,
    values,
    shapes: new Set(texts.map(shapeOf)),
    pattern: isTelling ? pattern : undefined,
    wording,
    lengths: [Math.min(...texts.map(({ length }) => length)), Math.max(...texts.map(({ length }) => length))],
    depth: sightings.reduce((sum, { passage, first }) => sum + first / passage.phrases.length, 0) / sightings.length,
    spansPhrases: sightings.some(({ first, last }) => last > first),
    titleShare: shares.length >= sightings.length * MOST ? Math.min(...shares) : 0,
    isAdmitted: mostly(({ node, passage }) => field.admits?.(node, passage.page) ?? true),
    roles: isAmount
      ? new Set([
          undefined,
          ...roles.filter((role) => roles.filter((other) => other === role).length > roles.length / 2),
        ])
      : undefined,
  };
}
