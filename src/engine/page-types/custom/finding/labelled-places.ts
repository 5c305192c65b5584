import { boxAround } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { holderOf, runAt, runsOf } from "../../../page/visible/runs.ts";
import { isAtMost } from "../../../page/visible/sizes.ts";
import { type Labelled, labelsOn } from "./captioned.ts";
import { namingOf } from "./naming.ts";
import { LEAST_FIT, type Place } from "./places.ts";
import { fitOf, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";
import type { Wanted } from "./wanted.ts";

/** Other things are measured in the same unit. */
const FIT_OF_UNIT = 0.6;
/** That of a caption with a word more or less than the field's name. */
export const LOOSE_FIT = 0.7;
const SENTENCE = / \p{Ll}+ .*[.!?]$/u;
/** A page's own facts come before those of a long list of other items. */
const MAX_LABELS = 60;
/** In characters. */
const MAX_VALUE = 1000;
const MAX_CLAUSE = 50;
const CLAUSE_DIVIDER = /[,;] | [|•·–-] /;

/** A text field wants all of "27 mpg city / 36 mpg highway", and not each figure. */
function clauseAround(value: Labelled): Labelled {
  const clause = value.line.text.split(CLAUSE_DIVIDER).find((part) => part.includes(value.text));
  if (!clause || !/^\d/.test(clause) || clause.length > MAX_CLAUSE) return value;
  return clause === value.line.text
    ? { ...value, text: clause, node: holderOf(value.line.runs), extent: "line" }
    : { ...value, text: clause };
}

function labelledPlace(found: Labelled, fit: number, { declared, terms, form }: Wanted, page: Page): Place {
  const isText = found.by === "unit" && declared.kind === "TEXT";
  const value = isText ? clauseAround(found) : found;
  const { by, node, line } = value;
  // "21 Team" is no team. A unit that the description or an example gave is surer.
  const isOwnName =
    isText && fitOf(tokensOf(found.label), { ...terms, names: terms.names.slice(0, 1), described: [] }) > 0;
  const before = by === "bareCaption" ? runsOf(page)[runAt(node, page) - 1] : undefined;
  const areEntries =
    before?.block !== line.block &&
    [before?.block, line.block].every((box) => box?.kind === "element" && box.name === "li");
  const signals = {
    [isOwnName ? "unitOfText" : by]: fit,
    loosely: !form && by !== "unit" && by !== "inlineCaption" && fit <= LOOSE_FIT,
    otherSum: form === "amount" && fit < 1 && lexiconOf(page).has("otherSum", value.label),
    opensProse:
      by === "heading" && declared.kind !== "LONG_TEXT" && value.label.includes(" ") && SENTENCE.test(value.text),
    apart: before?.text.includes(value.label) === true && !isAtMost(boxAround(before.node, node), "phrase"),
    nextEntry: areEntries && !/\d/.test(value.text),
  };
  return { ...value, signals };
}

/** The texts whose caption or unit names the field, the best named first. */
export function labelledPlaces(wanted: Wanted, page: Page): (Place & Partial<Labelled>)[] {
  const { ofText } = namingOf(wanted, page);
  const isWantedUnit = (text: string): boolean =>
    wanted.units.length > 0 && !text.includes(" ") && wanted.units.includes(unitsIn(text)[0] ?? "");
  // "45 min" says nothing of `min_age`.
  const isBound = (text: string): boolean => !!wanted.bound && lexiconOf(page).is(wanted.bound, text);
  return labelsOn(page)
    .map((label) => ({ label, fit: ofText(label.text) || (isWantedUnit(label.text) ? FIT_OF_UNIT : 0) }))
    .filter(({ label, fit }) => fit >= LEAST_FIT && !isBound(label.text))
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MAX_LABELS)
    .flatMap(({ label, fit }) => {
      const value = label.value();
      return value && (value.text.length <= MAX_VALUE || wanted.declared.kind === "LONG_TEXT")
        ? labelledPlace(value, fit, wanted, page)
        : [];
    });
}
