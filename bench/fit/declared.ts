import { type PageReading, readPage } from "../../src/engine/extract/read-page.ts";
import { groupOf } from "../../src/engine/page-types/custom/finding/model.ts";
import { PRIORS } from "../../src/engine/page-types/custom/finding/priors.ts";
import { wantedIn } from "../../src/engine/page-types/custom/finding/wanted.ts";
import type { FittedWeights } from "../../src/engine/page-types/definition.ts";
import type { TypeDeclaration } from "../../src/engine/page-types/index.ts";
import { probabilitiesOf, scoreOf } from "../../src/engine/scoring/scorer.ts";
import { answersOf, type Case, groupBy, loadSet, pageOf, usableLabels } from "../accuracy/corpus.ts";
import { isNear } from "../accuracy/judging.ts";
import { taughtType } from "../accuracy/redesigns.ts";
import { ABSENT, DECLARED_SETS } from "./declared-sets.ts";
import { fitWeights } from "./descent.ts";
import { balanced, type Example } from "./examples.ts";
import type { Figures } from "./report.ts";

/** One field of one page. The example's `field` is its group of weights. */
interface Choice extends Example {
  type: string;
  way: "described" | "transferred";
  hasAnswer: boolean;
  /** For a person who reads the errors. */
  told: { id: string; values: unknown[]; heldOut: boolean };
}

const SIBLINGS = 4;
/** A type of the built-in sets has many sites but few fields, and its counterparts were fitted on those very pages. */
const BORROWED_WEIGHT = 0.3;

function choicesIn(
  { fields }: PageReading,
  one: Case,
  type: TypeDeclaration,
  way: Choice["way"],
  weight: number,
): Choice[] {
  const labels = usableLabels(one);
  return wantedIn(type).flatMap((wanted) => {
    const { name } = wanted.declared;
    if (labels[name] === undefined || one.doubtful?.includes(name)) return [];
    const [answers, pools] = [answersOf(labels[name]), fields.find(({ field }) => field.name === name)?.pools ?? []];
    const rivals = pools.map(({ description, value }) => ({
      description,
      isRight: answers.some((answer) => isNear(value, answer)),
    }));
    const told = {
      id: `${one.id} ${name}: want ${JSON.stringify(answers)}`,
      values: pools.map(({ value }) => value),
      heldOut: one.heldOut,
    };
    return {
      field: groupOf(wanted),
      site: one.site,
      weight,
      rivals,
      type: type.name,
      way,
      hasAnswer: answers.length > 0,
      told,
    };
  });
}

function withAbsentFields(one: Case): Case {
  const { fields, ...type } = one.definition as TypeDeclaration;
  const nulls = Object.fromEntries(ABSENT.map(({ name }) => [name, null]));
  return { ...one, definition: { ...type, fields: [...fields, ...ABSENT] }, expected: { ...one.expected, ...nulls } };
}

/** Each page is read with its site's others where it has some, and by itself, as the server reads it both ways. */
function choicesOf(cases: Case[], weight: number): Choice[] {
  const sites = groupBy(cases.map(withAbsentFields), ({ layout, id }) => layout ?? id);
  const teaching = sites.filter((site) => site.length > 1).map((site) => ({ site, type: taughtType(site) }));
  return sites.flatMap((site) => {
    const pages = site.map(pageOf);
    const types: [TypeDeclaration, Choice["way"]][] = [
      [site[0]?.definition as TypeDeclaration, "described"],
      ...teaching
        .filter((other) => other.site !== site)
        .map(({ type }): [TypeDeclaration, Choice["way"]] => [type, "transferred"]),
    ];
    return pages.flatMap((page, at) => {
      const siblings = at % 2 === 0 ? pages.filter((other) => other !== page).slice(0, SIBLINGS) : [];
      return types.flatMap(([pageType, way]) =>
        choicesIn(readPage(page, { pageType, siblings, weights: {} }), site[at] as Case, pageType, way, weight),
      );
    });
  });
}

function fit(choices: Choice[]): FittedWeights {
  const examples = balanced(choices.filter(({ rivals }) => rivals.length > 0));
  const groups = Object.entries(PRIORS);
  return Object.fromEntries(
    groups.map(([group, priors]) => [
      group,
      fitWeights(
        examples.filter(({ field }) => field === group),
        priors,
      ),
    ]),
  );
}

function answerTo(
  choice: Choice,
  weights: FittedWeights,
): Choice & { confidence: number; isRight: boolean; value: unknown } {
  const all = { ...PRIORS[choice.field as keyof typeof PRIORS], ...weights[choice.field] };
  const shares = probabilitiesOf(choice.rivals.map(({ description }) => scoreOf(description, all)));
  const confidence = Math.max(0, ...shares);
  const best = shares.indexOf(confidence);
  return { ...choice, confidence, isRight: choice.rivals[best]?.isRight ?? false, value: choice.told.values[best] };
}

/** Fits the weights that all declared types share. Each type is judged with the weights of a fit that did not see it. */
export function fitDeclared(corpus: string, printsErrors = false): { weights: FittedWeights; figures: Figures } {
  const own = ["swde-verticals", "property-ads"].flatMap((set) => loadSet(corpus, set));
  const choices = [
    ...groupBy(own, ({ definition }) => definition?.name).flatMap((cases) => choicesOf(cases, 1)),
    ...DECLARED_SETS.flatMap(({ sets, definition }) =>
      choicesOf(
        sets.flatMap((set) => loadSet(corpus, set)).map((one) => ({ ...one, definition, layout: undefined })),
        BORROWED_WEIGHT,
      ),
    ),
  ];
  const types = [...new Set(choices.map(({ type }) => type))];
  const answers = types.flatMap((name) => {
    const weights = fit(choices.filter(({ type }) => type !== name));
    return choices.filter(({ type }) => type === name).map((choice) => answerTo(choice, weights));
  });

  const figures: Figures = {};
  const share = (part: number, whole: number): number => Math.round((1000 * part) / (whole || 1)) / 1000;
  console.log("\nCUSTOM, each type out of fold, before any selector");
  for (const name of new Set(answers.map(({ way, type }) => `${way} ${type}`))) {
    const all = answers.filter(({ way, type }) => `${way} ${type}` === name);
    const given = all.filter(({ confidence }) => confidence >= 0.5);
    const [right, wanted] = [
      given.filter(({ isRight }) => isRight).length,
      all.filter(({ hasAnswer }) => hasAnswer).length,
    ];
    figures[`${name} F1`] = share(2 * right, given.length + wanted);
    console.log(
      `  ${name.padEnd(22)} n=${`${all.length}`.padEnd(4)} P ${share(right, given.length)}  R ${share(right, wanted)}`,
    );
    for (const { told, confidence, isRight, value } of printsErrors ? given : [])
      if (!isRight && !told.heldOut)
        console.log(
          `    ${told.id.slice(0, 120)}, got ${JSON.stringify(value).slice(0, 80)} at ${confidence.toFixed(2)}`,
        );
  }
  for (const [least, most] of [
    [0.5, 0.7],
    [0.7, 0.9],
    [0.9, 1.1],
  ] as const) {
    const band = answers.filter(({ confidence }) => confidence >= least && confidence < most);
    console.log(
      `  confidence from ${least}: n=${band.length}, right ${share(band.filter(({ isRight }) => isRight).length, band.length)}`,
    );
  }
  return { weights: fit(choices), figures };
}
