import { parse, pattern } from "iso8601-duration";
import { type Lexicon, type Meaning, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { foldLine, spellFractions } from "./fold.ts";
import { parseNumber } from "./number.ts";
import { isRangeGap } from "./patterns.ts";

const DAY = 24 * 60;
const UNITS: [unit: Meaning, minutes: number][] = [
  ["weeks", 7 * DAY],
  ["days", DAY],
  ["hours", 60],
  ["minutes", 1],
  ["seconds", 1 / 60],
];

const ISO = new RegExp(`^${pattern.source}$`);
const CLOCK = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/;
const AMOUNT = String.raw`(?:\d{1,3} )?\d/[1-9]|\d{1,5}(?:[.,]\d{1,3})?`;
const MINUTES_AFTER_HOURS = /^(?: |\. )?([0-5]?\d)(?:$|[.,)](?!\d))/;

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const unit = lexicon.source(...UNITS.map(([meaning]) => meaning));
  // A unit may be there twice, in full for screen readers and short for the eye: "6 hours hrs".
  const part = `(?<![\\d.,/])(${AMOUNT})[ -]?(${unit})(?!'\\S)(?: ${unit})?( ?${lexicon.source("andAHalf")})?`;
  return {
    /** An amount with its unit. Of a range, only the upper end has a unit, so that is the one taken. */
    part: new RegExp(part, "gi"),
    joint: new RegExp(`^\\.?,? ?(?:(?:[&+]|${lexicon.source("and")}) )?$`, "i"),
    /** What is added to a duration may have a few words before it: "20 min, plus chilling for 1 hour". */
    added: new RegExp(String.raw`^\D{0,20}(?:\+|${lexicon.source("plus")})\D{0,30}$`, "i"),
    afterClock: new RegExp(` ?${lexicon.source("hours")}\\.?$`, "i"),
  };
});

function minutesOfIso(text: string): number | undefined {
  // The library throws on an empty duration, and on a fraction in any unit but the last.
  const trimmed = text.replace(/(?<=[HM])(?:0{1,2}[MS]){1,2}$/, "");
  if (!/\d/.test(trimmed) || /[.,]\d+[HM]\d/.test(trimmed)) return undefined;
  const { years, months, weeks = 0, days = 0, hours = 0, minutes = 0, seconds = 0 } = parse(trimmed);
  // Their length depends on the calendar, and "P30M" is most likely a slip for "PT30M".
  if (years || months) return undefined;
  return (weeks * 7 + days) * DAY + hours * 60 + minutes + seconds / 60;
}

function amountOf(text: string, locale: Locale): number {
  // Before a unit of time any fraction is one, so it is written with its whole part.
  return parseNumber(text.replace(/^\d\//, "0 $&"), locale) ?? Number.NaN;
}

/**
 * Adds up a run of amounts whose units descend, and what comes on top: "1 hour, plus 2 hours chilling". Any other
 * shorter time is a part of the first, as in "1 hour (20 min active)". "Prep 10 min, cook 20 min" is no one duration.
 */
function minutesOfWords(line: string, locale: Locale): number | undefined {
  const lexicon = lexiconIn(locale);
  const patterns = patternsOf(lexicon);
  let run: { minutes: number; unit: number; start: number; end: number } | undefined;
  for (const { 0: part, 1: amount = "", 2: name = "", 3: half, index } of line.matchAll(patterns.part)) {
    const unit = UNITS.find(([meaning]) => lexicon.is(meaning, name))?.[1] ?? Number.NaN;
    const gap = line.slice(run?.end, index);
    if (run !== undefined && isRangeGap(gap.replace(/^\./, ""), lexicon) && unit >= run.unit) run = undefined;
    const minutes = (amountOf(amount, locale) + (half ? 0.5 : 0)) * unit;
    if (run !== undefined && (unit >= run.unit || !patterns.joint.test(gap))) {
      if (run.start > 0) return undefined;
      if (!patterns.added.test(gap)) return minutes < run.minutes && !/\d/.test(gap) ? run.minutes : undefined;
    }
    // A word that is not known joins it to the number before, as in "2x5 min".
    if (run === undefined && /\d\p{L}$/u.test(line.slice(Math.max(0, index - 2), index))) return undefined;
    run = { minutes: (run?.minutes ?? 0) + minutes, unit, start: run?.start ?? index, end: index + part.length };
  }
  if (run?.unit !== 60) return run?.minutes;
  return run.minutes + Number(MINUTES_AFTER_HOURS.exec(line.slice(run.end))?.[1] ?? 0);
}

/** A length of time in minutes: "PT1H30M", "1 hr 30 mins", "1½ Std.", "1h30", "1:30". A bare number is minutes. */
export function parseMinutes(text: string, locale: Locale): number | undefined {
  const line = foldLine(text).toLowerCase();
  if (/^\d{1,5}$/.test(line)) return Number(line);
  if (/^-?p(?:t|-?\d)\S*$/.test(line)) {
    const iso = line.toUpperCase();
    return iso.length <= 64 && ISO.test(iso) ? minutesOfIso(iso) : undefined;
  }
  const lexicon = lexiconIn(locale);
  const [, hours, minutes, seconds = "0"] = CLOCK.exec(line.replace(patternsOf(lexicon).afterClock, "")) ?? [];
  if (hours !== undefined) return Number(hours) * 60 + Number(minutes) + Number(seconds) / 60;
  // In "1:30 min" the part after the colon is no amount of its own.
  if (/\d:\d/.test(line)) return undefined;
  const inDigits = spellFractions(line)
    .replace(lexicon.pattern("halfAnHour"), "30 min")
    .replace(lexicon.pattern("anHour"), "1 h");
  const total = minutesOfWords(inDigits, locale);
  return Number.isNaN(total) ? undefined : total;
}
