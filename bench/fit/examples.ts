import { PAGE_TYPE } from "../../src/engine/extract/page-type.ts";
import { type PageReading, readPage } from "../../src/engine/extract/read-page.ts";
import type { ResolvedField } from "../../src/engine/extract/resolve.ts";
import { type Json, type PageType, parsePage } from "../../src/engine/index.ts";
import { decodePage } from "../../src/engine/page/html/page.ts";
import { itemsOf } from "../../src/engine/page/structured/index.ts";
import { isMarkup } from "../../src/engine/scoring/candidate.ts";
import { hasOneAnswer } from "../../src/engine/scoring/pools.ts";
import type { Description } from "../../src/engine/scoring/scorer.ts";
import { aboutOf, type Case, pageOf } from "../accuracy/corpus.ts";
import { judge } from "../accuracy/judging.ts";
import { cellExamples } from "./cells.ts";
import { siteOf } from "./folds.ts";
import type { Plan } from "./plans.ts";

/** One choice among values. Where no rival is right, "none of these" is. */
export interface Example {
  field: string;
  site: string;
  weight: number;
  rivals: { description: Description; isRight: boolean }[];
}

/** A long text or a list is right while its wrong and missing parts come to no more than this share of the right ones. */
const TOLERANCE = 0.35;
/** Markup that is believed this much labels its own page. */
const SOUND = 0.97;
/** A page without its markup is only half new. */
const COPY_WEIGHT = 0.5;

const MARKUP =
  /<script[^>]*ld\+json[^>]*>.*?<\/script>|<(?:meta|link)\s[^>]*(?:itemprop|property)=[^>]*>|\s(?:itemprop|itemtype|typeof|property)=(?:"[^"]*"|'[^']*')|\sitemscope(?:="[^"]*")?/gis;

/** Undefined where the case has no sound label for the field. */
export function isRight(one: Case, field: string, value: Json): boolean | undefined {
  const verdict = one.doubtful?.includes(field) ? undefined : judge(one, { [field]: value }, field);
  return verdict && verdict.right > 0 && verdict.wrong + verdict.missed <= verdict.right * TOLERANCE;
}

function choicesOf(one: Case, { field, pools }: ResolvedField, weight: number): Example[] {
  if (pools.length === 0 || isRight(one, field.name, null) === undefined) return [];
  const rivals = pools.map(({ description, value }) => ({
    description,
    isRight: isRight(one, field.name, value) === true,
  }));
  const choices = hasOneAnswer(field) ? [rivals] : rivals.map((rival) => [rival]);
  return choices.map((some) => ({ field: field.name, site: siteOf(one), weight, rivals: some }));
}

/** The case, with the values of sound markup as labels for the fields that have none. */
function labelledByMarkup(one: Case, { fields }: PageReading): Case {
  const sound = fields.flatMap(({ field, pools: [best] }) =>
    best && best.confidence >= SOUND && best.candidates.some(isMarkup) ? [[field.name, best.value]] : [],
  );
  return { ...one, expected: { ...Object.fromEntries(sound), ...one.expected } };
}

export function withoutMarkup(one: Case): string {
  return decodePage(one.bytes, aboutOf(one).contentType).replace(MARKUP, "");
}

/** A value that only the markup had says nothing of the visible page's candidates, so such a choice is left out. */
function freeExamples(one: Case, reading: PageReading, pageType: PageType, fields: string[]): Example[] {
  const labelled = labelledByMarkup(one, reading);
  const bare = readPage(parsePage(withoutMarkup(one), one), { pageType, weights: {} });
  const choices = bare.fields
    .filter(({ field }) => fields.includes(field.name))
    .flatMap((field) => choicesOf(labelled, field, COPY_WEIGHT));
  return choices.filter(({ rivals }) => rivals.some((rival) => rival.isRight));
}

function typeExample(one: Case, { type }: PageReading, isOfType: boolean, weight: number): Example {
  return {
    field: PAGE_TYPE,
    site: siteOf(one),
    weight,
    rivals: [{ description: type.description, isRight: isOfType }],
  };
}

/** Pages are read with the priors, so that no fit depends on the one before. */
export function examplesOf(one: Case, pageType: PageType, plan: Plan): Example[] {
  const page = pageOf(one);
  const reading = readPage(page, { pageType, weights: {} });
  const hasMarkup = itemsOf(page).some(({ syntax }) => syntax !== "OPEN_GRAPH");
  return [
    ...reading.fields
      .filter(({ field }) => plan.fields.includes(field.name))
      .flatMap((field) => choicesOf(one, field, 1)),
    ...cellExamples(one, reading, plan.columns ?? []),
    ...(plan.withoutMarkup && hasMarkup ? freeExamples(one, reading, pageType, plan.withoutMarkup) : []),
    ...(plan.others ? [typeExample(one, reading, true, 1)] : []),
  ];
}

export function typeExampleOf(one: Case, pageType: PageType, isOfType: boolean): Example {
  return typeExample(one, readPage(pageOf(one), { pageType, weights: {} }), isOfType, 1);
}

/** A site's pages are much alike, so n of them count as the square root of n. */
export function balanced(examples: Example[]): Example[] {
  const keyOf = ({ field, site }: Example): string => `${field} ${site}`;
  const totals = new Map<string, number>();
  for (const one of examples) totals.set(keyOf(one), (totals.get(keyOf(one)) ?? 0) + one.weight);
  return examples.map((one) => ({ ...one, weight: one.weight / Math.sqrt(Math.max(1, totals.get(keyOf(one)) ?? 1)) }));
}
