import { type Lexicon, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, languageOf, lexiconIn, regionOf } from "./conventions.ts";
import { matchAt, rangeSource } from "./patterns.ts";

/** Abbreviations with one offset in common use. "ET" and its like have none: theirs depends on the season. */
const ZONES = new Map(
  Object.entries({
    Z: "Z UT UTC GMT",
    "+00:00": "WET",
    "+01:00": "CET MEZ BST WEST WAT",
    "+02:00": "CEST MESZ EET SAST",
    "+03:00": "EEST MSK МСК EAT",
    "+05:00": "PKT",
    "+07:00": "WIB ICT",
    "+08:00": "HKT SGT AWST PHT",
    "+09:00": "JST KST",
    "+09:30": "ACST",
    "+10:00": "AEST",
    "+10:30": "ACDT",
    "+11:00": "AEDT",
    "+12:00": "NZST",
    "+13:00": "NZDT",
    "-03:00": "BRT ADT",
    "-04:00": "EDT",
    "-05:00": "EST CDT",
    "-06:00": "CST MDT",
    "-07:00": "MST PDT",
    "-08:00": "PST AKDT",
    "-09:00": "AKST",
    "-10:00": "HST",
  }).flatMap(([offset, names]) => names.split(" ").map((name) => [name, offset])),
);
/** Abbreviations whose offset depends on the country, or on the language where no country is known. */
const LOCAL_ZONES = new Map([
  ["IST IN", "+05:30"],
  ["IST hi", "+05:30"],
  ["IST IE", "+01:00"],
  ["IST IL", "+02:00"],
  ["CST CN", "+08:00"],
  ["CST TW", "+08:00"],
  ["CST zh", "+08:00"],
  ["PST PH", "+08:00"],
  ["BST BD", "+06:00"],
  ["EST AU", "+10:00"],
]);

const OFFSET =
  /(?<name> ?\(?(?:GMT|UTC))?(?<gap> ?)(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>[0-5]\d))?(?![\d:]| ?[ap]m)/iy;
const ZONE_NAME = / ?\(?([A-ZМСК]{1,4}|z)(?![a-zA-Z])/y;
/** Languages that write a dot between the hour and the minute. */
const DOTTED_TIMES = /^(?:da|fi|id|n[bno]|sv)$/;

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const half = lexicon.source("beforeNoon", "afterNoon");
  const [oClock, minutes, seconds] = (["oClock", "minutes", "seconds"] as const).map((one) => lexicon.source(one));
  const inDigits = String.raw`(?<mark>[:.]| ?h(?![a-z]) ?)(?:(?<minute>\d\d?)(?:[:.] ?(?<second>\d\d?)(?:[.,]\d{1,9})?)?)?`;
  const wordMinute = String.raw`(?: (?=\d\d?${minutes}))?(?<wordMinute>\d\d?)${minutes}?(?: ?(?<wordSecond>\d\d?)${seconds})?`;
  const inWords = `(?<word> ?${oClock})(?:(?<halfPast> ?${lexicon.source("andAHalf")})|${wordMinute})?`;
  return {
    clock: new RegExp(
      String.raw`(?<before>${half})? ?(?<hour>\d\d?)(?:${inWords}|${inDigits})?(?!\d)(?: ?(?<after>${half})|(?<unit> ${oClock}))?`,
      "iy",
    ),
    clockStart: new RegExp(String.raw`(?<![\d:.+-])\d\d?(?::\d\d| ?${half})`, "i"),
    /** After "3:45", this makes it the length of a recording. */
    length: new RegExp(` ?(?=\\S{3})${minutes}`, "iy"),
    until: new RegExp(` ?${rangeSource(lexicon)} ?`, "iy"),
    /** What may stand between a date and its time: punctuation, "at", a weekday in brackets. */
    leadIn: new RegExp(
      String.raw`T|(?:[ ,.|·•@/_-]|${lexicon.source("beforeTime", "timeFollows")}|\([^\d()]{1,9}\)){0,8}`,
      "iy",
    ),
  };
});

interface Clock {
  hour: number;
  minute: number;
  second: number;
  /** Undefined on a 24-hour clock. */
  afternoon?: boolean;
  /** A bare "7", "7h" or "7.30" is a time only in company. */
  certain: boolean;
  end: number;
}

function clockAt(line: string, position: number, lexicon: Lexicon): Clock | undefined {
  const match = matchAt(patternsOf(lexicon).clock, line, position);
  if (match?.groups === undefined) return undefined;
  const {
    before,
    hour,
    mark = ".",
    minute,
    second,
    word,
    halfPast,
    wordMinute,
    wordSecond,
    after,
    unit,
  } = match.groups;
  const half = after ?? before;
  return {
    hour: Number(hour),
    minute: halfPast ? 30 : Number(minute ?? wordMinute ?? 0),
    second: Number(second ?? wordSecond ?? 0),
    afternoon: half === undefined ? undefined : lexicon.is("afterNoon", half),
    certain: (mark !== "." && minute?.length === 2) || (half ?? word ?? unit) !== undefined,
    end: position + match[0].length,
  };
}

/** `isStamp` tells the offset in "10:00:00-05:00" from the end of the range in "10:00-12:00". */
function offsetAt(line: string, position: number, isStamp: boolean): string | undefined {
  const match = matchAt(OFFSET, line, position);
  const { name, gap, sign, hours = "", minutes = "00" } = match?.groups ?? {};
  if (match === null || Number(hours) > 14) return undefined;
  const isCertain = name !== undefined || isStamp || sign === "+" || (gap === " " && /\d{4}$/.test(match[0]));
  return isCertain ? `${sign}${hours.padStart(2, "0")}:${minutes}` : undefined;
}

function namedZoneAt(line: string, position: number, locale: Locale): string | undefined {
  const name = matchAt(ZONE_NAME, line, position)?.[1]?.toUpperCase() ?? "";
  return LOCAL_ZONES.get(`${name} ${regionOf(locale) ?? languageOf(locale)}`) ?? ZONES.get(name);
}

function timeAt(line: string, position: number, leadIn: string, locale: Locale): string | undefined {
  const lexicon = lexiconIn(locale);
  const patterns = patternsOf(lexicon);
  const clock = clockAt(line, position, lexicon);
  if (clock === undefined || matchAt(patterns.length, line, clock.end)) return "";
  const isStamp = /^t$/i.test(leadIn) || /\d:\d\d:\d/.test(line.slice(position, clock.end));
  const offset = offsetAt(line, clock.end, isStamp);
  const until = offset === undefined ? matchAt(patterns.until, line, clock.end) : null;
  const last = until === null ? undefined : clockAt(line, clock.end + until[0].length, lexicon);
  const isDotted = DOTTED_TIMES.test(languageOf(locale) ?? "") && /^\d\d\.\d\d/.test(line.slice(position, clock.end));
  const isAnnounced = /^t$/i.test(leadIn) || lexicon.has("timeFollows", leadIn);
  if (!clock.certain && !last?.certain && !isDotted && !isAnnounced) return "";
  const { minute, second } = clock;
  let { hour, afternoon } = clock;
  // The start of "7-9 pm" shares the end's half of the day; that of "11-2 pm" does not.
  if (afternoon === undefined && last?.afternoon !== undefined)
    afternoon = last.afternoon === hour % 12 <= last.hour % 12;
  if (afternoon !== undefined && hour <= 12) hour = (hour % 12) + (afternoon ? 12 : 0);
  if (hour === 24 && minute === 0 && second === 0) return "";
  if (hour > 23 || minute > 59 || second > 59) return undefined;
  const zone = offset ?? namedZoneAt(line, (last ?? clock).end, locale) ?? "";
  return `T${[hour, minute, second].map((field) => String(field).padStart(2, "0")).join(":")}${zone}`;
}

/**
 * The time that goes with the date at `start` to `end` of a folded line, as ISO 8601 appends it ("T19:30:00+01:00").
 * It is "" where there is none, and undefined where it is impossible.
 */
export function timeBeside(line: string, start: number, end: number, locale: Locale): string | undefined {
  const patterns = patternsOf(lexiconIn(locale));
  const leadIn = matchAt(patterns.leadIn, line, end)?.[0] ?? "";
  const following = timeAt(line, end + leadIn.length, leadIn, locale);
  if (following !== "") return following;
  // "10:30 AM EST, Monday March 4, 2024"
  const before = line.slice(Math.max(0, start - 32), start);
  const position = before.search(patterns.clockStart);
  return position === -1 ? "" : (timeAt(before, position, "", locale) ?? "");
}
