import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { parseArgs } from "node:util";
import { priorsOfType } from "../../src/engine/extract/detect/index.ts";
import { PAGE_TYPE } from "../../src/engine/extract/page-type.ts";
import { type AskedType, type Extraction, extract, type Page, type PageType } from "../../src/engine/index.ts";
import { PRIORS } from "../../src/engine/page-types/custom/finding/priors.ts";
import type { FittedWeights } from "../../src/engine/page-types/definition.ts";
import { definitionOf } from "../../src/engine/page-types/index.ts";
import { priorsOf } from "../../src/engine/scoring/model.ts";
import type { Weights } from "../../src/engine/scoring/scorer.ts";
import { type Case, loadSet, pageOf } from "../accuracy/corpus.ts";
import { fitDeclared } from "./declared.ts";
import { fitWeights } from "./descent.ts";
import { fitDetection } from "./detection.ts";
import { balanced, type Example, examplesOf, typeExampleOf } from "./examples.ts";
import { FIXTURE_SITE, fixtureExamples } from "./fixtures.ts";
import { FOLDS, foldOf, siteOf } from "./folds.ts";
import { PLANS, type Plan } from "./plans.ts";
import { type Figures, type Outcome, printErrors, report, reportUnpriced } from "./report.ts";
import { unpricedExample, unpricedOf } from "./unpriced.ts";

const USAGE = `Usage: npm run fit -- CORPUS [--types A,B] [--check] [--errors [--fields A,B]]
  --check   write nothing, and fail if a figure is under the committed one or the weights are stale
  --errors  print each page that was got wrong out of fold`;
/** One page of a large set, as arithmetic differs between processors. */
const SLACK = { figure: 0.005, weight: 0.1 };

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    types: { type: "string" },
    fields: { type: "string" },
    check: { type: "boolean" },
    errors: { type: "boolean" },
  },
});
const [corpus = ""] = positionals;
/** CUSTOM stands for all declared types. It comes last, as it builds on the built-in types' weights. */
type Subject = AskedType | "CUSTOM";
const UNPLANNED = ["AUTO", "CUSTOM"];
const types = (options.types?.split(",") ?? [...Object.keys(PLANS), ...UNPLANNED]) as Subject[];
if (!existsSync(corpus) || types.some((type) => !UNPLANNED.includes(type) && !(type in PLANS))) {
  console.error(USAGE);
  process.exit(2);
}

/** AUTO has a set of weights for each page type, where a page type has one for each field. */
function priorsFor(pageType: Subject, field: string): Weights {
  if (pageType === "CUSTOM") return PRIORS[field as keyof typeof PRIORS];
  if (pageType === "AUTO") return priorsOfType(field as PageType);
  const { models = {}, typeSignals } = definitionOf(pageType);
  if (field !== PAGE_TYPE) return priorsOf(models[field] ?? {});
  return Object.fromEntries(Object.entries(typeSignals).map(([name, { prior }]) => [name, prior]));
}

function fit(pageType: PageType, examples: Example[]): FittedWeights {
  const fields = [...new Set(examples.map(({ field }) => field))].sort();
  const weightsOf = (name: string): Weights =>
    fitWeights(
      examples.filter(({ field }) => field === name),
      priorsFor(pageType, name),
    );
  return Object.fromEntries(fields.map((field) => [field, weightsOf(field)]));
}

function fitAndJudge(pageType: PageType, plan: Plan): { weights: FittedWeights; figures: Figures } {
  const load = (sets: string[] = []): [string, Case][] =>
    sets.flatMap((set) => loadSet(corpus, set).map((one): [string, Case] => [set, one]));
  const [own, others] = [load(plan.sets), load(plan.others)];
  const unpriced = pageType === "PRODUCT" ? own.flatMap(([, one]) => unpricedOf(one)) : [];
  const real = balanced([
    ...unpriced.map(unpricedExample),
    ...own.flatMap(([, one]) => examplesOf(one, pageType, plan)),
    ...others.map(([, one]) => typeExampleOf(one, pageType, false)),
    ...load(plan.unlabelled).map(([, one]) => typeExampleOf(one, pageType, true)),
  ]);
  const examples = [...real, ...(plan.fixtures ? fixtureExamples(pageType, plan) : [])];
  const folds = Array.from({ length: FOLDS }, (_, fold) =>
    fit(
      pageType,
      examples.filter(({ site }) => site === FIXTURE_SITE || foldOf(site) !== fold),
    ),
  );
  const read = (page: Page, one: Case): Extraction => extract(page, { pageType, weights: folds[foldOf(siteOf(one))] });
  const outOfFold = ([set, one]: [string, Case]): Outcome => ({ set, one, extraction: read(pageOf(one), one) });
  const outcomes = [own.map(outOfFold), others.map(outOfFold)] as const;
  const sites = new Set(own.map(([, one]) => siteOf(one))).size;
  console.log(`\n${pageType}, out of fold: ${own.length} pages of ${sites} sites, and ${others.length} other pages`);
  if (options.errors) printErrors(options.fields?.split(",") ?? plan.fields, ...outcomes);
  const figures = { ...report(plan, ...outcomes), ...(unpriced.length > 0 && reportUnpriced(unpriced, read)) };
  return { weights: fit(pageType, examples), figures };
}

function write(path: string, data: unknown): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(data, null, 2)}\n`);
}

function faultsOf(
  pageType: Subject,
  { weights, figures }: ReturnType<typeof fitAndJudge>,
  committed: { weights: FittedWeights; figures: Figures },
): string[] {
  const dropped = Object.entries(committed.figures).filter(
    ([name, least]) => (figures[name] ?? 0) < least - SLACK.figure,
  );
  const stale = Object.entries(weights).filter(([field, fitted]) => {
    const priors = priorsFor(pageType, field);
    const [now, before] = [
      { ...priors, ...fitted },
      { ...priors, ...committed.weights[field] },
    ];
    return Object.entries(now).some(([name, weight]) => Math.abs(weight - (before[name] ?? 0)) > SLACK.weight);
  });
  return [
    ...dropped.map(([name, least]) => `${name} fell from ${least} to ${figures[name]}.`),
    ...stale.map(([field]) => `The weights of ${pageType} ${field} are stale. Run npm run fit and commit the result.`),
  ];
}

/** The fit, the folder of its weights in the engine, and the name of its figures. */
function fitOf(subject: Subject): [ReturnType<typeof fitAndJudge>, string, string] {
  if (subject === "AUTO") return [fitDetection(corpus, options.errors), "extract/detect", "detect"];
  if (subject === "CUSTOM") return [fitDeclared(corpus, options.errors), "page-types/custom/finding", "custom"];
  const plan = PLANS[subject] as Plan;
  return [fitAndJudge(subject, plan), `page-types/${plan.folder}`, plan.folder];
}

for (const pageType of types) {
  const [fitted, folder, name] = fitOf(pageType);
  const [weightsFile, figuresFile] = [`src/engine/${folder}/weights.json`, `bench/fit/figures/${name}.json`];
  if (options.check) {
    const [weights, figures] = [weightsFile, figuresFile].map((file) => JSON.parse(readFileSync(file, "utf8")));
    for (const fault of faultsOf(pageType, fitted, { weights, figures })) {
      console.error(fault);
      process.exitCode = 1;
    }
  } else {
    write(weightsFile, fitted.weights);
    write(figuresFile, fitted.figures);
  }
}
