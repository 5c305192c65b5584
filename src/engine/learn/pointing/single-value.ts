// A click on one value. The site's other pages tell which words of the line are meant, and where to read them.
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import type { Page } from "../../page/html/page.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import type { Attribute } from "../../schema/attribute.ts";
import { captionRun } from "../../schema/captions.ts";
import { COSTS } from "../induce/costs.ts";
import { type Induction, learnField } from "../induce/field-selectors.ts";
import { agrees, type Label, type Place, type Sample } from "../induce/label.ts";
import { isNamedFor, mentions } from "../induce/locating.ts";
import { nodesShowing, placeAt } from "../labels/searching.ts";
import { type Holding, holdingElsewhere, type OwnLabels, placeBy } from "./other-pages.ts";
import { partLike, withinFrame } from "./text-parts.ts";

export interface Click {
  field: ValueField;
  place: Place;
  /** The word under the pointer. */
  word: string | undefined;
  /** Its first sample is the page that was clicked in. */
  inductionFor(labels: Label[]): Induction;
  ownLabelsOf: OwnLabels;
}

export interface Learnt {
  attribute: Attribute;
  induction: Induction;
}

/** Of the other pages, the share on which a place must hold. */
const MOST = 0.6;
const MAX_REPEATS = 4;
/** A page's own reading with less says nothing against a selector. */
const SURE = 0.9;
/** A name may hold any mark, as in "Dune (Book 1)". */
const NAMING_FIELD = /title|name|model|headline/;

function labelAt(field: ValueField, place: Place): Label {
  return { field, places: [place], source: "EXAMPLE" };
}

/** The other places in the page's own content that show the value, and say that it is the field's. */
function repeatsOf(field: ValueField, { node: clicked, value }: Place, page: Page): Place[] {
  return nodesShowing(field, value, page)
    .filter((node) => node !== clicked && node.kind !== "attribute" && !isUnseen(node) && isNamedFor(field, node, page))
    .map((node) => placeAt(field, value, node, page))
    .filter(({ cost = 0 }) => cost < COSTS.elsewhere)
    .sort((a, b) => (a.cost ?? 0) - (b.cost ?? 0))
    .slice(0, MAX_REPEATS);
}

/** Where the clicked place is peculiar to its page, as a name in a sentence is, another place of the value is read. */
function learnAt({ field, inductionFor, ownLabelsOf }: Click, place: Place): (Learnt & Holding) | undefined {
  const [{ page }, ...others] = inductionFor([]).samples as [Sample, ...Sample[]];
  const sureOf = (one: Page): Scalar | undefined =>
    ownLabelsOf(one).find(({ confidence = 0 }) => confidence >= SURE)?.places[0]?.value;
  const own = sureOf(page);
  const isConfirmed = own !== undefined && agrees({ field }, own, place.value);
  const expected = others.map((other) => (isConfirmed ? sureOf(other.page) : undefined));

  const tried = (at: Place): Holding & { induction: Induction } => {
    const label = labelAt(field, at);
    const induction = inductionFor([label]);
    return { induction, ...holdingElsewhere(label, induction, expected) };
  };
  const clicked = tried(place);
  // A number is often repeated by chance, as in another seller's offer, and any other looks like it.
  const repeats = field.kind.verbatim && clicked.held < MOST ? repeatsOf(field, place, page).map(tried) : [];
  const [best = clicked] = repeats.filter(({ held }) => held >= MOST).sort((a, b) => b.held - a.held);
  const [attribute] = learnField(field, { ...best.induction, allows: best.allows });
  return attribute && { ...best, attribute };
}

/** The page's own reading, where it is the clicked words among others, as in "More from Tefal". */
function learnOwnWords(click: Click, word: string): Learnt | undefined {
  const { place, inductionFor, ownLabelsOf } = click;
  const [{ page }, other] = inductionFor([]).samples as [Sample, Sample?];
  const value = ownLabelsOf(page)[0]?.places[0]?.value;
  if (!other || typeof value !== "string" || value === place.value) return undefined;
  const learnt = value.includes(word) && `${place.value}`.includes(value) && learnAt(click, { ...place, value });
  return learnt && learnt.held >= MOST ? learnt : undefined;
}

/** The clicked part of a line, if most pages' lines have such a part. Each labels its own, as their marks may differ. */
function learnPart({ field, place, inductionFor }: Click, word: string, whole: Attribute): Learnt | undefined {
  const [{ page }, ...others] = inductionFor([]).samples as [Sample, ...Sample[]];
  const text = `${place.value}`;
  const lines = others.map((other) => placeBy(field, whole.selectors, other.page));
  const texts = lines.flatMap((line) => (line ? `${line.value}` : []));
  const part = partLike(text, word);
  // After its own caption a value starts at once, so a click further on means all the line.
  const isLate = !text.startsWith(part?.(text) ?? "") && mentions(field, captionRun(place.node, page)?.text ?? "");
  const cutters = [...texts.map((other) => withinFrame(text, other)), isLate ? undefined : part];
  const cut = cutters.find(
    (one) => one?.(text)?.includes(word) && texts.filter(one).length >= Math.max(1, MOST * others.length),
  );
  if (!cut) return undefined;

  const labelsAt = (line: Place | undefined): Label[] => {
    const value = line && line.node.kind !== "document" ? cut(`${line.value}`) : undefined;
    return line && value ? [labelAt(field, { node: line.node, value })] : [];
  };
  const start = inductionFor(labelsAt(place));
  const samples = start.samples.map((sample, at) => (at > 0 ? { ...sample, labels: labelsAt(lines[at - 1]) } : sample));
  const [attribute] = learnField(field, { ...start, samples });
  return attribute && { attribute, induction: { ...start, samples } };
}

export function learnSingleValue(click: Click): Learnt | undefined {
  const { field, place, word } = click;
  if (!word || !field.kind.verbatim || field.kind.isProse || NAMING_FIELD.test(field.name))
    return learnAt(click, place);
  const own = learnOwnWords(click, word);
  const whole = own ? undefined : learnAt(click, place);
  return own ?? (whole && (learnPart(click, word, whole.attribute) ?? whole));
}
