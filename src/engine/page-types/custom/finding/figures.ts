// What the words around a number or an amount say of it, where a caption has named the whole text as the field.
import { markedPricesIn } from "../../../fields/number-kinds.ts";
import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { numberText } from "../../../page/visible/price-text.ts";
import { parsePeriod } from "../../../values/salary.ts";
import type { Labelled } from "./captioned.ts";
import type { Place } from "./places.ts";
import { likenessOf, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";
import type { Wanted } from "./wanted.ts";

const FIGURE = /^(\P{Nd}*)\p{Nd}[\p{Nd}.,' ]*(.*)$/u;
const ALTERNATIVES = / ?[()] ?| [/|] /;
const MAGNITUDES = ["thousand", "million", "billion"] as const;

function isNumeric({ declared: { kind } }: Wanted): boolean {
  return kind === "INTEGER" || kind === "NUMBER";
}

/** The period that an amount is wanted for, as in "The monthly rent". */
function periodOf({ form, declared: { name, description = "" } }: Wanted, page: Page): string | undefined {
  return form === "amount" ? parsePeriod(`${name.replaceAll("_", " ")} ${description}`, lexiconOf(page)) : undefined;
}

/**
 * Of "1,200 sq ft (111 m²)" the part in the wanted unit or for the wanted period, and of "Was £320, now £300" what follows
 * the former price.
 */
function wantedPartOf(text: string, wanted: Wanted, page: Page): string {
  const [lexicon, period] = [lexiconOf(page), periodOf(wanted, page)];
  const [first, second] = wanted.form === "amount" && !wanted.isFormerPrice ? markedPricesIn(text, page) : [];
  if (first && second && lexicon.ends("formerPrice", text.slice(0, first.start))) return text.slice(second.start);
  const isWanted = (part: string): boolean =>
    period ? parsePeriod(part, lexicon) === period : unitsIn(part).some((unit) => wanted.units.includes(unit));
  return text.split(ALTERNATIVES).find((part) => /\d/.test(part) && isWanted(part)) ?? text;
}

/** Whether an amount's caption or its own words make it one for another period: "£277 pw", "$500 per credit". */
function isForOtherPeriod(text: string, label: string, wanted: Wanted, page: Page): boolean {
  const [lexicon, period] = [lexiconOf(page), periodOf(wanted, page)];
  const [first] = period ? markedPricesIn(text, page) : [];
  if (!first) return false;
  const after = text.slice(first.end).split(/[,;(]/, 1).join("");
  const named = parsePeriod(after, lexicon) ?? parsePeriod(label, lexicon);
  return named ? named !== period : lexicon.starts("per", after);
}

/** Whether a number has words that neither its field nor its unit accounts for: "V6", "Before 1900", "1598 cc" for litres. */
function hasUnreadWords(text: string, wanted: Wanted, page: Page): boolean {
  const [, before, after = ""] = (isNumeric(wanted) && FIGURE.exec(text)) || [];
  if (before === undefined || markedPricesIn(text, page).length > 0) return false;
  const { terms, units } = wanted;
  const lexicon = lexiconOf(page);
  const own = [...terms.names.flatMap(({ words }) => words), ...terms.described];
  const isOwn = (word: string): boolean => terms.neutral.has(word) || own.some((term) => likenessOf(word, term) > 0.5);
  // "Over" is a bound too, and "x3" a count.
  const isPlain = (lexicon.is("roughly", before) && !lexicon.is("rangeFrom", before)) || /^x ?$/i.test(before);
  if (/[<>≤≥]/.test(before)) return true;
  if (!isPlain && !before.includes(":") && !tokensOf(before).every(isOwn)) return true;
  const unit = tokensOf(after.split(/[,;(]/, 1)[0] ?? "").filter(
    (word) => !MAGNITUDES.some((one) => lexicon.is(one, word)),
  );
  return units.length > 0 && unit.length > 0 && !unit.some(isOwn) && !unitsIn(after).some((one) => units.includes(one));
}

/** Whether the field is a year of the calendar, as its name or the opening of its description says, and the text has none. */
function lacksYear(text: string, wanted: Wanted, page: Page): boolean {
  const { name, description = "" } = wanted.declared;
  const words = [...tokensOf(name), ...tokensOf(description).slice(0, 2)].join(" ");
  const isYear =
    wanted.units.includes("year") && lexiconOf(page).has("perYear", words) && !lexiconOf(page).has("per", words);
  return isYear && !/(?<!\d)\d{4}(?!\d)/.test(text);
}

/** Whether a caption says that its figure is in thousands or more: "Budget ($m)", "Mileage (000s)". */
function isScaled(label: string, wanted: Wanted, page: Page): boolean {
  const note = /\((.+)\)\W*$/.exec(label)?.[1] ?? "";
  const lexicon = lexiconOf(page);
  // A lone "m" is metres.
  const word = /\p{Sc}/u.test(note) || note.length > 2 ? (tokensOf(note).at(-1) ?? "").replace(/s$/, "") : "";
  const isInScale = note.includes("000") || MAGNITUDES.some((one) => lexicon.is(one, word));
  const isWantedSo = MAGNITUDES.some((one) => lexicon.has(one, wanted.declared.description ?? ""));
  return isInScale && !isWantedSo;
}

/** A place cut down to the figure that the field wants, with what its words say against it. */
export function withFigure<Found extends Place & Partial<Labelled>>(place: Found, wanted: Wanted, page: Page): Found {
  if (place.items || wanted.declared.list || (!isNumeric(wanted) && wanted.form !== "amount")) return place;
  const [text, label = ""] = [wantedPartOf(place.text, wanted, page), place.label];
  const signals = {
    ...place.signals,
    unreadWords: hasUnreadWords(text, wanted, page) || (isNumeric(wanted) && numberText(place.node).includes("^")),
    otherMeasure:
      lacksYear(text, wanted, page) || isScaled(label, wanted, page) || isForOtherPeriod(text, label, wanted, page),
  };
  return text === place.text ? { ...place, signals } : { ...place, text, signals, runs: undefined };
}
