import type { Signals, ValueField } from "../../../fields/field.ts";
import { readField, sameValue } from "../../../fields/reading.ts";
import type { Page } from "../../../page/html/page.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import type { Context } from "../../../scoring/model.ts";
import { sumOf, type Weights } from "../../../scoring/scorer.ts";
import type { Json } from "../../../values/json.ts";
import { lettersOf, spacedWordsOf } from "../../../values/words.ts";
import { markupAround } from "../../facts/phrases.ts";
import { labelledPlaces } from "./labelled-places.ts";
import { type Likeness, likenessTo } from "./likeness.ts";
import { markupSignals } from "./markup-names.ts";
import { namingOf } from "./naming.ts";
import { counterpartPlaces, isCaption, LABELS, type Place, unlabelledPlaces } from "./places.ts";
import { otherPlaces, shaped } from "./shaping.ts";
import { type Asked, PLACE_SIGNALS } from "./signals.ts";
import { statedFindings } from "./stated-findings.ts";
import { hasOtherUnit } from "./units.ts";
import type { Wanted } from "./wanted.ts";

interface Offer {
  finding: Finding & { signals: Signals };
  value: Json;
  sum: number;
}

/** So many places get the signals that cost more, and so many candidates of each sort are offered. */
const SHORTLIST = { weighed: 60, shown: 16, stated: 8 };
const MARKUP = ["named", "boxNamed", "icon"];

function strongest(signals: Signals, names: string[]): number {
  return Math.max(...names.map((name) => Number(signals[name] ?? 0)));
}

/** One place for each text of a line, with the strongest of what its finders said. A text has one label. */
function merged(places: Place[]): Place[] {
  const byText = new Map<string, Place>();
  for (const place of places) {
    const key = `${place.line?.index} ${lettersOf(place.text)}`;
    const known = byText.get(key) ?? { ...place, signals: {} };
    const isSecondLabel = strongest(known.signals, LABELS) > 0 && strongest(place.signals, LABELS) > 0;
    byText.set(key, isSecondLabel ? known : { ...known, signals: { ...place.signals, ...known.signals } });
  }
  return [...byText.values()];
}

/** Whether one text holds the words of the other, so that the two are no true rivals. */
function overlap(one: Json, other: Json): boolean {
  if (typeof one !== "string" || typeof other !== "string") return false;
  const [a, b] = [spacedWordsOf(one), spacedWordsOf(other)];
  return a !== b && (a.includes(b) || b.includes(a));
}

/** Everything on a page that may be a declared field's value. `priors` choose among too many. */
export function finderOf(
  field: ValueField,
  wanted: Wanted,
  priors: Weights,
): (page: Page, context: Context) => Finding[] {
  const likeness = likenessTo(wanted);
  const isLikeExamples = ({ same, words, shape }: Likeness): boolean => same > 0 || words >= 0.5 || shape > 0.8;

  const asked = Object.entries(PLACE_SIGNALS).filter(([name]) => priors[name] !== 0);
  const cheap = asked.filter(([name]) => ["near", "titleShare", "inHeading", "inTitleAsTaught"].includes(name));

  const best = (findings: Offer["finding"][], most: number, page: Page): Offer[] =>
    findings
      .map((finding) => ({ finding, sum: sumOf(finding.signals, priors) }))
      .sort((a, b) => b.sum - a.sum)
      .slice(0, 4 * most)
      .map((offer) => ({
        ...offer,
        value: readField(field, "items" in offer.finding ? offer.finding.items : [offer.finding], page).value,
      }))
      .filter(({ value }) => value !== null)
      .slice(0, most);

  return (page: Page, context: Context): Finding[] => {
    const naming = namingOf(wanted, page);
    const stated = best(statedFindings(wanted, likeness, page), SHORTLIST.stated, page);
    const statedTexts = new Set(stated.map(({ value }) => lettersOf(String(value))));
    const isChoice = (text: string): boolean =>
      wanted.declared.kind === "CHOICE" && field.kind.read(text, page, false).status === "VALID";
    const isSought = (text: string): boolean =>
      statedTexts.has(lettersOf(text)) || isChoice(text) || isLikeExamples(likeness(text));
    const texts =
      wanted.declared.kind === "IMAGE"
        ? []
        : [...labelledPlaces(wanted, page), ...unlabelledPlaces(wanted, page, isSought)];
    const others = otherPlaces(wanted, page);
    // A section's first line is not a value beside the section.
    const opened = new Set(others.flatMap(({ line, items, signals }) => (items && signals.section ? line : [])));
    const found = [
      ...others,
      ...texts.filter(
        ({ text, line }) => !opened.has(line) && (wanted.form === "url" || !isCaption(text, naming, page)),
      ),
      ...counterpartPlaces(wanted, page),
    ];

    const named = merged(found.flatMap((place) => shaped(place, wanted, page) ?? [])).map((place) => {
      const signals: Signals = { ...markupSignals(place, naming, page), ...likeness(place.text), ...place.signals };
      signals.namedTwice = strongest(signals, LABELS) * strongest(signals, MARKUP);
      signals.formed ||= isChoice(place.text);
      const one: Asked = { ...place, ...context, signals, wanted, markup: markupAround(place, page) };
      for (const [name, { test }] of cheap) signals[name] = test(one);
      return { place: one, sum: sumOf(signals, priors) };
    });
    const weighed = named
      .sort((a, b) => b.sum - a.sum)
      .slice(0, SHORTLIST.weighed)
      .map(({ place }): Offer["finding"] => {
        const { text, items, signals } = place;
        for (const [name, { test }] of asked) signals[name] = test(place);
        signals.otherUnit = hasOtherUnit(`${"label" in place ? place.label : ""} ${text}`, wanted.units);
        const node = place.line ? place.node : undefined;
        return items ? { items, node, signals } : { text, node, signals };
      });
    const shown = best(weighed, SHORTLIST.shown, page);
    for (const [at, { finding, value }] of shown.entries()) {
      const likelier = shown.slice(0, at);
      const twin = likelier.find((other) => sameValue(field, other.value, value));
      finding.signals.overlapping = twin
        ? twin.finding.signals.overlapping
        : likelier.some((other) => overlap(other.value, value));
    }
    return [...shown, ...stated].map(({ finding }) => finding);
  };
}

/** Whether a label or the markup names a candidate as the field. */
export function isNamed({ signals = {} }: { signals?: Signals }): boolean {
  return strongest(signals, [...LABELS, ...MARKUP, "linkNamed"]) >= 0.5;
}
