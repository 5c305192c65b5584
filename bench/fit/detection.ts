import { readdirSync, readFileSync } from "node:fs";
import {
  chooseType,
  type Detection,
  priorsOfType,
  typeSignalsOf,
  typeWeightsOf,
} from "../../src/engine/extract/detect/index.ts";
import { markupSignals } from "../../src/engine/extract/detect/markup-signals.ts";
import type { Signals } from "../../src/engine/fields/field.ts";
import { PAGE_TYPES, type PageType, parsePage } from "../../src/engine/index.ts";
import type { FittedWeights } from "../../src/engine/page-types/definition.ts";
import { sumOf } from "../../src/engine/scoring/scorer.ts";
import { groupBy, loadSet, pageOf } from "../accuracy/corpus.ts";
import { fitWeights } from "./descent.ts";
import { balanced, type Example } from "./examples.ts";
import { FIXTURE_SITE } from "./fixtures.ts";
import { FOLDS, foldOf, siteOf } from "./folds.ts";
import { BANDS, type Figures } from "./report.ts";

/** The sets whose every page is judged, by the name of their figure. */
const JUDGED = {
  "products and lists": ["zyte-products", "stripped-products", "wcxb-products", "shop-lists", "aql-lists"],
  "other types": ["zyte-articles", "recipes", "swde-jobs", "markup-jobs", "events", "aql-serps", "wcxb-documentation"],
};
/** Of these, a few pages of each site are fitted on too. */
const FURTHER = [
  ...[
    "markup-products",
    "tested-products",
    "read-products",
    "amazon-products",
    "swde-products",
    "lists-partial",
    "bestsellers",
  ],
  ...[
    "wcxb-articles",
    "trafilatura-articles",
    "jobs-juniorguru",
    "websearcher-serps",
    "wcxb-services",
    "wcxb-listings",
  ],
];
const PAGES_PER_SITE = 4;
/** The types of which the corpus has too few pages, so that the tests' are fitted on. */
const FROM_FIXTURES: PageType[] = ["LOCAL_BUSINESS", "EVENT", "LINK_LIST", "JOB_POSTING"];
/** A page without its markup is only half new. */
const COPY_WEIGHT = 0.5;

interface Sample {
  id: string;
  set: string;
  site: string;
  pageType: PageType;
  signals: Signals;
}

function corpusSamples(corpus: string, set: string): Sample[] {
  const most = FURTHER.includes(set) ? PAGES_PER_SITE : undefined;
  return groupBy(loadSet(corpus, set), siteOf)
    .flatMap((cases) => cases.slice(0, most))
    .map((one) => ({
      id: one.id,
      set,
      site: siteOf(one),
      pageType: one.pageType,
      signals: typeSignalsOf(pageOf(one)),
    }));
}

function fixtureSamples(pageType: PageType): Sample[] {
  const folder = `test/fixtures/${pageType.toLowerCase()}`;
  return readdirSync(folder).flatMap((id) => {
    const { url, isOfType = true } = JSON.parse(readFileSync(`${folder}/${id}/expected.json`, "utf8"));
    const signals = typeSignalsOf(parsePage(readFileSync(`${folder}/${id}/page.html`), { url }));
    return isOfType ? { id, set: folder, site: FIXTURE_SITE, pageType, signals } : [];
  });
}

function samplesOf(corpus: string): Sample[] {
  const sets = [...Object.values(JUDGED).flat(), ...FURTHER];
  return [...sets.flatMap((set) => corpusSamples(corpus, set)), ...FROM_FIXTURES.flatMap(fixtureSamples)];
}

/** The listings are labelled as documents, and are indexes of all kinds. */
function typesOf({ set, pageType }: Sample): PageType[] {
  return set === "wcxb-listings" ? ["LINK_LIST", "PRODUCT_LIST", "DOCUMENT"] : [pageType];
}

/** A ranking is a list of products too, and the labels do not part articles from other documents. */
function isAccepted(sample: Sample, found: PageType): boolean {
  const also: Partial<Record<PageType, PageType>> = { BESTSELLER: "PRODUCT_LIST", DOCUMENT: "ARTICLE" };
  return [...typesOf(sample), also[sample.pageType]].includes(found);
}

/** The types are rivals, and each has its own weight for a signal, named "TYPE signal". */
const PRIORS = Object.fromEntries(
  PAGE_TYPES.flatMap((type) =>
    Object.entries(priorsOfType(type)).flatMap(([name, prior]) => (prior ? [[`${type} ${name}`, prior]] : [])),
  ),
);

function examplesOf(sample: Sample): Example[] {
  const exampleOf = (signals: [string, Signals[string]][], weight: number): Example => ({
    field: sample.pageType,
    site: sample.site,
    weight,
    rivals: PAGE_TYPES.map((type) => {
      const own = signals.map(([name, degree]) => [`${type} ${name}`, degree]).filter(([name]) => `${name}` in PRIORS);
      return { description: [[Object.fromEntries(own)]], isRight: typesOf(sample).includes(type) };
    }),
  });
  const all = Object.entries(sample.signals);
  const shown = all.filter(([name]) => !(name in markupSignals));
  return [exampleOf(all, 1), ...(shown.length < all.length ? [exampleOf(shown, COPY_WEIGHT)] : [])];
}

function fit(examples: Example[]): FittedWeights {
  const weights = Object.entries(fitWeights(examples, PRIORS, Number.NEGATIVE_INFINITY));
  const ofType = (type: string): [string, number][] =>
    weights.flatMap(([name, weight]) => (name.startsWith(`${type} `) ? [[name.slice(type.length + 1), weight]] : []));
  return Object.fromEntries(PAGE_TYPES.map((type) => [type, Object.fromEntries(ofType(type))]));
}

type Outcome = Sample & { found: Detection; isRight: boolean };

function report(outcomes: Outcome[]): Figures {
  const tally = (some: Outcome[]): string => `${some.filter(({ isRight }) => isRight).length}/${some.length}`;
  const figures = Object.entries({ ...JUDGED, "further pages": FURTHER }).map(([name, sets]) => {
    const own = outcomes.filter(({ set }) => sets.includes(set));
    const share = (own.filter(({ isRight }) => isRight).length / own.length).toFixed(3);
    const bySet = sets.map((set) => `${set} ${tally(own.filter((one) => one.set === set))}`);
    console.log(`${name.padEnd(22)} ${share}  ${bySet.join(", ")}`);
    return [`${name} of the right type`, Number(share)];
  });
  const inBand = (top: number, at: number): Outcome[] =>
    outcomes.filter(({ found }) => found.confidence >= (BANDS[at - 1] ?? 0) && found.confidence < top);
  console.log(`${"right/all under".padEnd(16)}${BANDS.map((top) => top.toFixed(2).padStart(11)).join("")}`);
  console.log(`${"page type".padEnd(16)}${BANDS.map((top, at) => tally(inBand(top, at)).padStart(11)).join("")}`);
  return Object.fromEntries(figures);
}

/** Fits the weights by which AUTO tells a page's type, and judges each page by weights that never saw its site. */
export function fitDetection(corpus: string, printsErrors = false): { weights: FittedWeights; figures: Figures } {
  const samples = samplesOf(corpus);
  const examples = balanced(samples.flatMap(examplesOf));
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    typeWeightsOf(fit(examples.filter(({ site }) => site === FIXTURE_SITE || foldOf(site) !== fold))),
  );
  const outcomes = samples
    .filter(({ site }) => site !== FIXTURE_SITE)
    .map((sample): Outcome => {
      const found = chooseType((folds[foldOf(sample.site)] ?? []).map((weights) => sumOf(sample.signals, weights)));
      return { ...sample, found, isRight: isAccepted(sample, found.pageType) };
    });
  console.log(
    `\nAUTO, out of fold: ${outcomes.length} pages of ${new Set(outcomes.map(({ site }) => site)).size} sites`,
  );
  for (const { set, id, found, signals } of outcomes.filter(({ isRight }) => printsErrors && !isRight))
    console.log(`  ${set} ${id}: ${found.pageType} at ${found.confidence}, by ${Object.keys(signals).join(" ")}`);
  return { weights: fit(examples), figures: report(outcomes) };
}
