import { matcherFor } from "../../extract/selector-candidates.ts";
import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { readRaw } from "../../fields/reading.ts";
import { tabTitleOf } from "../../page/head.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { runsOf } from "../../page/visible/runs.ts";
import type { TypeSpec } from "../../page-types/index.ts";
import type { Selector } from "../../schema/attribute.ts";
import { endsInColon, lettersOf } from "../../values/words.ts";
import type { Path } from "../induce/anchors.ts";
import { WORTH_OF_A_PAGE } from "../induce/costs.ts";
import { type Induction, pageCases, selectorOf, shortlist, triedPathOf } from "../induce/field-selectors.ts";
import { induce } from "../induce/inducer.ts";
import { agrees, type Label, MAX_TAUGHT, type Place, type Sample } from "../induce/label.ts";
import { rowsBy, type Trial, verify } from "../induce/verifier.ts";
import { pageLabels } from "../labels/page-labels.ts";
import { pageOpinionOn } from "../labels/page-opinion.ts";

/** Of the cells that a click gave, the share that the page's own reading must have too. */
const LEAST_AGREEMENT = 0.8;
/** In letters. A shorter word is part of any title. */
const LEAST_NAME = 4;

/** From 0 to 1: how much two values look like those of one field, by their lengths and their shares of digits. */
function resemblance(a: Scalar, b: Scalar): number {
  if (typeof a !== "string" || typeof b !== "string") return 1;
  const digitsIn = (text: string): number => text.replace(/\D/g, "").length / text.length;
  const lengths = Math.min(1, (3 * Math.min(a.length, b.length)) / Math.max(a.length, b.length));
  return lengths * (1 - Math.abs(digitsIn(a) - digitsIn(b)));
}

/** Whether a path goes by words of its page's title, such as the name of a book. */
function namesTheItem({ names, texts }: Path, page: Page): boolean {
  const title = lettersOf(tabTitleOf(page) ?? "");
  return [...names, ...texts].map(lettersOf).some((words) => words.length >= LEAST_NAME && title.includes(words));
}

export interface Holding {
  allows: Induction["allows"];
  /** From 0 to 1: how well those paths read the other pages. */
  held: number;
}

/** The labels that a page gives a field by itself. */
export type OwnLabels = (page: Page) => Label[];

export function ownLabelsFor(field: ValueField, pageType: TypeSpec): OwnLabels {
  const how = { opinion: pageOpinionOn(pageType), siblings: [], constants: [], shared: false };
  const known = new Map<Page, Label[]>();
  return (page) => {
    const labels = known.get(page) ?? pageLabels(page, how).filter((one) => one.field.name === field.name);
    known.set(page, labels);
    return labels;
  };
}

/**
 * Many paths read the clicked value, and one page cannot tell them apart. This allows only those that read the other
 * pages as the best one does: the cheapest, counting each page on which it finds nothing or something unlike the value.
 * `expected` has the values of the other pages, where they are known.
 */
export function holdingElsewhere(label: Label, induction: Induction, expected: (Scalar | undefined)[] = []): Holding {
  const { field, places } = label;
  const [own, ...others] = pageCases(field, induction.samples);
  if (!own || others.length === 0) return { allows: induction.allows, held: 1 };
  const value = places[0]?.value ?? "";
  const readingOf = ({ filled }: Trial): (Scalar | undefined)[] => others.map((one) => filled.get(one));
  const fitOf = (read: Scalar | undefined, at: number): number => {
    if (read === undefined) return 0;
    const known = expected[at];
    if (known === undefined) return resemblance(read, value);
    return agrees({ field }, known, read) ? 1 : resemblance(read, value) / 3;
  };
  const tried = shortlist([induce(label, own.sample.page, true)], induction).flatMap((path) => {
    const trial = verify(field, selectorOf(path), [own, ...others], "TAUGHT");
    if (!trial?.right.has(own)) return [];
    const read = readingOf(trial);
    const held = read.map(fitOf).reduce((sum, fit) => sum + fit, 0) / others.length;
    if (held === 0 && namesTheItem(path, own.sample.page)) return [];
    const worth = (WORTH_OF_A_PAGE / 2) * (held + 2 * (trial.right.get(own) ?? 0));
    return [{ path, held, read: JSON.stringify(read), cost: triedPathOf(path, trial).cost - worth }];
  });
  const [best] = tried.toSorted((a, b) => a.cost - b.cost);
  const allowed = new Set(tried.filter(({ read }) => read === best?.read).map(({ path }) => path.xpath));
  return { allows: ({ xpath }) => allowed.has(xpath), held: best?.held ?? 0 };
}

/** Whether the words in a path are the site's and not one row's: a caption, or found more than once. */
export function hasSiteWords({ texts }: Path, pages: Page[]): boolean {
  const countOf = (words: string): number => pages.flatMap(runsOf).filter(({ text }) => text.includes(words)).length;
  return texts.every((words) => endsInColon(words) || countOf(words) > 1);
}

export function placeBy(field: ValueField, selectors: Selector[], page: Page, row?: Element): Place | undefined {
  for (const raw of selectors.flatMap((selector) => matcherFor(field, selector, "TAUGHT", page)(row))) {
    const { value } = readRaw(field.kind, raw, page);
    if (value !== null) return { node: raw.node ?? page.document, value: value as Scalar };
  }
  return undefined;
}

/**
 * A click on the value that the page gives by itself confirms that way of reading. It then labels the other pages, and
 * the rows in which the click's selectors find nothing, as where a price is reduced. It never overrules them.
 */
export function withOwnLabels(
  field: ValueField,
  selectors: Selector[],
  samples: Sample[],
  ownLabelsOf: OwnLabels,
): Sample[] {
  const [clicked, ...others] = samples as [Sample, ...Sample[]];
  const given = clicked.labels.flatMap(({ places }) => places);
  const found = ownLabelsOf(clicked.page);
  const foundPlaces = found.flatMap(({ places }) => places);
  const agreed = given.filter(({ value }) => foundPlaces.some((one) => agrees({ field }, value, one.value)));
  if (agreed.length < given.length * LEAST_AGREEMENT) return samples;

  const filled = ({ row, places, repeats }: Label, place: Place | undefined): Label => ({
    field,
    row,
    source: "EXAMPLE",
    ...(place ? { places: [place] } : { places, repeats }),
  });
  return [
    {
      ...clicked,
      labels: clicked.labels.map((label) =>
        filled(found.find(({ row }) => row === label.row) ?? label, label.places[0]),
      ),
    },
    ...others.map((sample) => ({
      ...sample,
      labels: ownLabelsOf(sample.page)
        .slice(0, MAX_TAUGHT)
        .map((label) => filled(label, placeBy(field, selectors, sample.page, label.row))),
    })),
  ];
}

/** How many of the labelled values these selectors do not give. They share their rows, if they have any. */
export function missesOf(field: ValueField, selectors: Selector[], samples: Sample[]): number {
  const within = selectors[0]?.within;
  return samples.flatMap(({ page, labels }) => {
    const rows = within ? rowsBy(within, page) : [undefined];
    const read = rows.flatMap((row) => placeBy(field, selectors, page, row)?.value ?? []);
    return labels.filter(({ places: [place] }) => place && !read.some((one) => agrees({ field }, place.value, one)));
  }).length;
}
