import type { ValueField } from "../../fields/field.ts";
import { detach } from "../../page/html/text.ts";
import { valueTypeOf } from "../../page-types/shapes.ts";
import type { Attribute, Selector } from "../../schema/attribute.ts";
import { anatomyOf } from "../../selectors/anatomy.ts";
import { tallied } from "../../values/lists.ts";
import type { Path } from "./anchors.ts";
import { cover, hasCommonText, isConfirmed, isContradicted, isGuess, type TriedPath, withSpares } from "./choosing.ts";
import { COSTS } from "./costs.ts";
import { induce } from "./inducer.ts";
import { labelsOf, type Sample } from "./label.ts";
import { type Case, hasOtherMatches, isConstant, type Trial, verify } from "./verifier.ts";

export interface Induction {
  samples: Sample[];
  origin: "TAUGHT" | "DISCOVERED";
  /** Whether a path may be used at all. */
  allows(path: Path): boolean;
  /** Lets a discovered selector go by a generated name, as a taught one may. */
  byAnyName?: boolean;
  /** On how many pages the text in a selector must have been seen. */
  leastPagesForText: number;
  /** The schema that is being refined. Its selectors stay, and stay first, unless a label contradicts them. */
  inForce: Attribute[];
}

/** How many paths are run for one field, the cheapest first. */
const MAX_TRIED = { DISCOVERED: 60, TAUGHT: 600 };
/** Rows of one page are alike, so a few are enough to induce from. */
const CELLS_TO_INDUCE_FROM = 4;

export function selectorOf({ xpath, anchor }: Pick<Path, "xpath" | "anchor">, within?: string): Selector {
  const language = anchor === "data" ? "DATA_PATH" : "XPATH";
  return { language, expression: detach(xpath), ...(within && { within: detach(within) }) };
}

/** The paths to try: each once, at its least cost, and those first that most labels led to. */
export function shortlist(pathsByLabel: Path[][], { allows, origin }: Induction): Path[] {
  const votes = tallied(pathsByLabel.flatMap((paths) => [...new Set(paths.map(({ xpath }) => xpath))]));
  const rankOf = ({ xpath, cost }: Path): number => cost - (votes.get(xpath) ?? 0);
  const cheapestLast = pathsByLabel.flat().sort((a, b) => b.cost - a.cost);
  return [...new Map(cheapestLast.map((path) => [path.xpath, path])).values()]
    .filter(allows)
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MAX_TRIED[origin]);
}

export function triedPathOf(path: Path, trial: Trial): TriedPath {
  const isLoose = path.cut !== undefined && hasOtherMatches(path.cut.from, trial);
  const isUnproven = path.cut?.atProse === true && trial.filled.size < 2;
  const extra = Number(isLoose) * COSTS.loose + Number(isUnproven) * COSTS.cutInProse;
  return { ...path, ...trial, cost: path.cost + trial.cost + extra };
}

/** A selector in force as a candidate. If it is one that would be induced again, its anchor is known. */
export function pathInForce(xpath: string, trial: Trial, paths: Path[]): TriedPath {
  const anchor = anatomyOf(xpath).literals.some(({ isName }) => !isName) ? "caption" : "attribute";
  const unknown: Path = { xpath, anchor, names: [], texts: [], cost: 0 };
  return triedPathOf(paths.find((path) => path.xpath === xpath) ?? unknown, trial);
}

/** Some labelled cases of each page, from its first to its last. */
export function spread<Item>(items: Item[]): Item[] {
  const stride = Math.max(1, Math.floor(items.length / CELLS_TO_INDUCE_FROM));
  return items.filter((_item, at) => at % stride === 0).slice(0, CELLS_TO_INDUCE_FROM + 1);
}

/** The selectors that read a field in these cases, in the order in which they are to run. */
export function chooseSelectors(field: ValueField, cases: Case[], induction: Induction, within?: string): Selector[] {
  const { origin, samples, byAnyName = false } = induction;
  const inForce = selectorsIn(induction.inForce, field).filter((one) => !within || one.within === within);
  const labelled = cases.filter(({ label }) => label?.places.length);
  const chosen = samples.flatMap((sample) => spread(labelled.filter((one) => one.sample === sample)));
  const paths = shortlist(
    chosen.map(({ label, sample }) => (label ? induce(label, sample.page, origin === "TAUGHT" || byAnyName) : [])),
    induction,
  );
  const candidates = paths.flatMap((path) => {
    const trial = verify(field, selectorOf(path), cases, origin);
    if (!trial || trial.right.size === 0 || isConstant(field, trial, cases)) return [];
    const candidate = triedPathOf(path, trial);
    const isProven = !isContradicted(trial) && isConfirmed(trial, cases) && (byAnyName || !isGuess(field, candidate));
    return (origin === "TAUGHT" || isProven) && hasCommonText(candidate, induction.leastPagesForText) ? candidate : [];
  });
  const kept = inForce.flatMap((selector) => {
    const trial = verify(field, selector, cases, origin);
    const holds = trial && !isContradicted(trial) && !isConstant(field, trial, cases);
    return holds ? [pathInForce(selector.expression, trial, paths)] : [];
  });
  const taken = cover(candidates, kept, labelled.length, new Set(labelled.map(({ sample }) => sample)).size);
  // In a table an empty cell is common, and a spare would fill it with something else, unless it goes by a caption.
  const isApt = ({ anchor }: TriedPath): boolean => !within || (origin === "TAUGHT" && anchor === "caption");
  return withSpares(field, taken, candidates.filter(isApt)).map(
    (one) => inForce.find(({ expression }) => expression === one.xpath) ?? selectorOf(one, within),
  );
}

export function pageCases(field: ValueField, samples: Sample[]): Case[] {
  return samples.map((sample) => ({ sample, label: labelsOf(sample, field).find(({ row }) => !row) }));
}

export function attributeOf(field: ValueField, selectors: Selector[], { origin }: Induction): Attribute[] {
  return selectors.length > 0 ? [{ name: field.name, type: valueTypeOf(field), origin, selectors }] : [];
}

export function selectorsIn(attributes: Attribute[], { name }: { name: string }): Selector[] {
  return attributes.filter((attribute) => attribute.name === name).flatMap(({ selectors }) => selectors);
}

/** Turns a field's labels into an attribute, or into none if no selector passes. */
export function learnField(field: ValueField, induction: Induction): Attribute[] {
  return attributeOf(field, chooseSelectors(field, pageCases(field, induction.samples), induction), induction);
}
