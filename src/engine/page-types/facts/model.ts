import type { Raw, Signals } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { type Context, type Model, noted, ofValue, type Pool, priorsOf, type Signal } from "../../scoring/model.ts";
import { sumOf } from "../../scoring/scorer.ts";
import { endsInColon } from "../../values/words.ts";
import { captioned } from "../common/captions.ts";
import { againstMarkup, cautious, isStated } from "../common/signals.ts";
import { keyOf, titlesOf } from "./document-title.ts";
import { type Fact, type FactRaw, factsOf, grouped, nearness, shownFact } from "./facts.ts";
import { isAboutOthers } from "./other-items.ts";
import { MAX_PHRASE, markupAround, type Phrase } from "./phrases.ts";
import { type FactSignal, type Marks, surroundingSignals, textSignals } from "./signals.ts";

type SharedSignal = keyof typeof textSignals | keyof typeof surroundingSignals;

/** How to know one of an item's short facts, such as its title or its place. */
export interface FactSpec extends Marks {
  /** Whether a text has the form of the field's values at all. */
  mayBe(text: string, page: Page): boolean;
  /** Nearly any text has, so to save time only those that stand out on the page are weighed. */
  isFreeText?: boolean;
  /** Candidates that are not among the page's phrases. */
  more?(page: Page): Phrase[];
  /** The value that a phrase stands for, where that is not its text. */
  read?(phrase: Phrase, page: Page): Raw;
  /** Whether a value is one that templates put in their markup for want of the real one. */
  isStandIn?(pool: Pool, page: Page): boolean;
  /** Where they differ from the usual ones. `PAGE` is that of any text on the page. */
  priors?: Partial<Record<SharedSignal | "PAGE", number>>;
  signals?: Record<string, FactSignal>;
}

/** So many texts are offered, the best by the signals that cost little. */
const SHORTLIST = 8;

function standsOut({ key, phrases }: Fact, title: Fact | undefined, names: RegExp, page: Page): boolean {
  const isMarked = (phrase: Phrase): boolean => {
    const markup = markupAround(phrase, page);
    return markup.level !== undefined || names.test(markup.names) || names.test(markup.boxNames);
  };
  return nearness(phrases, title) > 0 || titlesOf(page).some((one) => one.includes(key)) || phrases.some(isMarked);
}

/** The texts that may be the fact, each with its captioned places first. */
function factsFor({ caption, names, mayBe, isFreeText, more }: FactSpec, context: Context): Fact[] {
  const { page } = context;
  const values = captioned(page, caption).filter(({ text }) => text.length <= MAX_PHRASE);
  const sought = grouped([...values.map((value): Phrase => ({ ...value, extent: "line" })), ...(more?.(page) ?? [])]);
  for (const fact of sought.values()) {
    const elsewhere = factsOf(page).get(fact.key)?.phrases ?? [];
    fact.phrases.push(...elsewhere.filter(({ line }) => !fact.phrases.some((one) => one.line === line)));
    fact.captions = values.filter(({ text }) => keyOf(text) === fact.key);
  }
  const title = shownFact("title", context);
  const others = [...factsOf(page).values()].filter(
    (fact) => !sought.has(fact.key) && (!isFreeText || standsOut(fact, title, names, page)),
  );
  const holdsCaption = (text: string): boolean =>
    endsInColon(text) || lexiconOf(page).is(caption, text.split(/[:：]/, 1)[0] ?? "");
  return [...sought.values(), ...others].filter(({ text }) => mayBe(text, page) && !holdsCaption(text));
}

/** Offers the place that a selector should be learnt from: the same one on each of a site's pages. */
function rawOf(fact: Fact, { names, read }: FactSpec, page: Page): FactRaw {
  const rankOf = (phrase: Phrase): number => {
    if (!phrase.line || phrase.extent === "piece" || isAboutOthers(phrase, page)) return -1;
    const markup = markupAround(phrase, page);
    return 2 * Number("caption" in phrase) + Number(names.test(markup.names)) + 3 / (markup.level ?? 100);
  };
  const phrases = fact.phrases.toSorted((a, b) => rankOf(b) - rankOf(a));
  const [best] = phrases as [Phrase];
  return { ...(read?.(best, page) ?? { text: best.text, node: best.node }), fact: { ...fact, phrases } };
}

/** Markup gives such a value, and the page captions or names another as the fact. */
function standIn(isStandIn: (pool: Pool, page: Page) => boolean): Signal {
  const isMarked = ({ candidates }: Pool): boolean =>
    candidates.some(({ signals }) => signals?.captioned || signals?.named === true);
  return ofValue(
    -8,
    (pool, { page }, all) => isStated(pool) && isStandIn(pool, page) && !isMarked(pool) && all.some(isMarked),
  );
}

/** The model of a short fact, which is known by its caption, its form and its place. */
export function factModel(spec: FactSpec): Model {
  const { priors = {} } = spec;
  const withPriors = (shared: Record<string, FactSignal>): [string, FactSignal][] =>
    Object.entries(shared)
      .map(([name, signal]): [string, FactSignal] => [
        name,
        { ...signal, prior: priors[name as SharedSignal] ?? signal.prior },
      ])
      .filter(([, { prior }]) => prior !== 0);
  const cheap = [...withPriors(textSignals), ...Object.entries(spec.signals ?? {})];
  const costly = withPriors(surroundingSignals);
  const model: Model = {
    // A social preview's title is often the tab's, with more than the name in it.
    priors: { OPEN_GRAPH: 3.3, PAGE: priors.PAGE ?? -1 },
    ...cautious,
    signals: {
      ...Object.fromEntries([...cheap, ...costly]),
      againstMarkup,
      ...(spec.isStandIn && { standIn: standIn(spec.isStandIn) }),
      /** A likelier text holds it or is a part of it, so the two are no true rivals. */
      overlapping: noted(-3),
    },
  };
  const weights = priorsOf(model);

  function find(page: Page, context: Context): FactRaw[] {
    type Weighed = { fact: Fact; signals: Signals; sum: number };
    const weigh = (facts: Weighed[], tests: [string, FactSignal][]): Weighed[] => {
      for (const one of facts) {
        for (const [name, { ofFact }] of tests) one.signals[name] = ofFact(one.fact, context, spec);
        one.sum = sumOf(one.signals, weights);
      }
      return facts.sort((a, b) => b.sum - a.sum);
    };
    const all = factsFor(spec, context).map((fact): Weighed => ({ fact, signals: {}, sum: 0 }));
    return weigh(weigh(all, cheap).slice(0, SHORTLIST), costly).map(({ fact, signals }, at, best) => {
      const overlapping = best
        .slice(0, at)
        .some(({ fact: { key } }) => key.includes(fact.key) || fact.key.includes(key));
      return { ...rawOf(fact, spec, page), signals: { ...signals, overlapping } };
    });
  }
  return { ...model, find };
}
