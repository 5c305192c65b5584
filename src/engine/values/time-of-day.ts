import { type Locale, languageOf, regionOf } from "./conventions.ts";
import { matchAt, words } from "./patterns.ts";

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

const MERIDIEM = "[ap]\\.? ?m\\b\\.?|[πμ]\\.μ\\.|[صم](?![ء-ي])";
const AFTERNOON = /^(?:p|μ|م|午後|下午|晚上|中午|오후)/i;
const CLOCK = new RegExp(
  String.raw`(?<period>午[前後]|[上下中]午|[早晚]上|[凌清]晨|오[전후])? ?(?<hour>\d\d?)` +
    String.raw`(?:(?<mark>[:.]| ?h(?![a-z]) ?|[時时点시] ?)(?:(?<halfPast>半)|(?<minute>\d\d?)(?:[:.分분] ?(?<second>\d\d?)(?:[.,]\d{1,9}|[秒초])?|[分분])?)?)?(?!\d)` +
    `(?: ?(?<meridiem>${MERIDIEM})|(?<unit> (?:Uhr|uur)\\b))?`,
  "iy",
);
/** After "3:45", these make it the length of a recording. */
const LENGTH_OF_TIME = / ?min(?:s|ute[ns]?)?\b/iy;
const UNTIL = / ?(?:[-~]|to|until|bis) ?/iy;
const OFFSET =
  /(?<name> ?\(?(?:GMT|UTC))?(?<gap> ?)(?<sign>[+-])(?<hours>\d\d?)(?::?(?<minutes>[0-5]\d))?(?![\d:]| ?[ap]m)/iy;
const ZONE_NAME = / ?\(?([A-ZМСК]{1,4}|z)(?![a-zA-Z])/y;

const AT = words(
  "at|from|um|ab|von|à|a l[ae]s?|la|às|as|alle(?: ore)?|ore|om|kl|klo|o|godz|v|в|о|saat|pukul|lúc|ora|στις|בשעה|को|এ|เวลา|في|г|р|года|d",
);
/** What may stand between a date and its time: punctuation, "at" in some language, a weekday in brackets. */
const LEAD_IN = new RegExp(
  `T|(?:[ ,.|·•@/_-]|${AT}|\\([^\\d()]{1,9}\\)|(?:星期|周)[一-龥]|[一-龥]曜日|[가-힣]요일){0,8}`,
  "iy",
);
const ANNOUNCES_TIME = /^t$|kl|pukul|à|ore/i;
/** Languages that write a dot between the hour and the minute. */
const DOTTED_TIMES = /^(?:da|fi|id|n[bno]|sv)$/;
const CLOCK_START = /(?<![\d:.+-])\d\d?(?::\d\d| ?[ap]\.?m\b)/i;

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

function clockAt(line: string, position: number): Clock | undefined {
  const match = matchAt(CLOCK, line, position);
  if (match?.groups === undefined) return undefined;
  const { period, hour, mark = ".", halfPast, minute, second = "0", meridiem, unit } = match.groups;
  const half = meridiem ?? period;
  const isUnmistakable = /[時时点시]/.test(mark) || (mark !== "." && minute?.length === 2);
  return {
    hour: Number(hour),
    minute: halfPast ? 30 : Number(minute ?? 0),
    second: Number(second),
    afternoon: half === undefined ? undefined : AFTERNOON.test(half),
    certain: isUnmistakable || half !== undefined || unit !== undefined,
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
  const clock = clockAt(line, position);
  if (clock === undefined || matchAt(LENGTH_OF_TIME, line, clock.end)) return "";
  const isStamp = /^t$/i.test(leadIn) || /\d:\d\d:\d/.test(line.slice(position, clock.end));
  const offset = offsetAt(line, clock.end, isStamp);
  const until = offset === undefined ? matchAt(UNTIL, line, clock.end) : null;
  const last = until === null ? undefined : clockAt(line, clock.end + until[0].length);
  const isDotted = DOTTED_TIMES.test(languageOf(locale) ?? "") && /^\d\d\.\d\d/.test(line.slice(position, clock.end));
  if (!clock.certain && !last?.certain && !isDotted && !ANNOUNCES_TIME.test(leadIn)) return "";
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
  const leadIn = matchAt(LEAD_IN, line, end)?.[0] ?? "";
  const following = timeAt(line, end + leadIn.length, leadIn, locale);
  if (following !== "") return following;
  // "10:30 AM EST, Monday March 4, 2024"
  const before = line.slice(Math.max(0, start - 32), start);
  const position = before.search(CLOCK_START);
  return position === -1 ? "" : (timeAt(before, position, "", locale) ?? "");
}
