import { parse, pattern } from "iso8601-duration";
import { type Locale, languageOf } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import { parseNumber } from "./number.ts";
import { LETTERS, RANGE_WORD } from "./patterns.ts";

const DAY = 24 * 60;
const UNIT_WORDS: [minutes: number, words: string][] = [
  [7 * DAY, "week weeks wk wks woche wochen semaine semaines semana semanas settimana settimane weken 週間"],
  [DAY, "d day days tag tage j jour jours día días dia dias giorno giorni dag dagen dagar dage dzień dni gün"],
  [DAY, "д дн день дня дней 日 天 일"],
  [
    60,
    "h hr hrs hour hours std stunde stunden heure heures hora horas ora ore u uur uren t tim timme timmar time timer",
  ],
  [60, "tunti tuntia godz godzina godziny godzin hod hodina hodiny hodin óra oră sa saat jam giờ ώρα ώρες"],
  [60, "ч час часа часов год година години годин ساعة ساعات 時間 小时 小時 시간"],
  [
    1,
    "m mn min mins minute minutes minuten minuto minutos minuti minuut minut minuter minutter minuty minuta minuutti",
  ],
  [1, "minuuttia perc p dk dakika menit mnt phút λεπτά λεπτό м мин минута минуты минут хв хвилин хвилина хвилини"],
  [1, "دقيقة دقائق 分 分钟 分鐘 分間 분"],
  [1 / 60, "s sec secs second seconds sek sekunde sekunden seconde secondes seg segundos secondi сек секунд 秒 초"],
];
const UNITS = new Map(UNIT_WORDS.flatMap(([minutes, names]) => names.split(" ").map((name) => [name, minutes])));

const ISO = new RegExp(`^${pattern.source}$`);
const CLOCK = /^(\d{1,2}):([0-5]\d)(?::([0-5]\d))?$/;
const AMOUNT = String.raw`(?:\d{1,3} )?\d/[1-9]|\d{1,5}(?:[.,]\d{1,3})?`;
const UNIT = `[${LETTERS}]{1,10}(?![${LETTERS}])|週間|時間|小[时時]|分[钟鐘間]?|시간|[日天秒일분초]`;
/** An amount with its unit. Of a range, only the upper end has a unit, so that is the one taken. */
const PART = new RegExp(`(?<![\\d.,/])(${AMOUNT})[ -]?(${UNIT})(半)?`, "g");
const JOINT = /^\.?,? ?(?:(?:and|und|et|y|e|en|och|og|i|и|ja|a|és|ve|&|\+) )?$/;
const RANGE_GAP = new RegExp(`^\\.? ?(?:${RANGE_WORD}) ?$`);
const MINUTES_AFTER_HOURS = /^ ?([0-5]\d)(?:$|[.,)](?!\d))/;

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
  const [, whole = "0", numerator, denominator] = /^(?:(\d+) )?(\d)\/(\d)$/.exec(text) ?? [];
  if (numerator === undefined) return parseNumber(text, locale) ?? 0;
  return Number(whole) + Number(numerator) / Number(denominator);
}

/**
 * Adds up a run of amounts whose units descend. Of several runs, one that opens the text stands, as in
 * "1 hour (plus 2 hours chilling)"; "prep 10 min, cook 20 min" is no one duration.
 */
function minutesOfWords(line: string, locale: Locale): number | undefined {
  let run: { minutes: number; unit: number; start: number; end: number } | undefined;
  for (const { 0: part, 1: amount = "", 2: name = "", 3: half, index } of line.matchAll(PART)) {
    // A lone "t" is an hour in the Nordic languages, but a teaspoon elsewhere.
    const unit =
      /^(?:t|time)$/.test(name) && !/^(?:da|n[bno]|sv|fi)$/.test(languageOf(locale) ?? "")
        ? undefined
        : UNITS.get(name);
    if (unit === undefined) continue;
    const gap = line.slice(run?.end, index);
    if (run !== undefined && RANGE_GAP.test(gap) && unit >= run.unit) run = undefined;
    if (run !== undefined && (unit >= run.unit || !JOINT.test(gap))) return run.start === 0 ? run.minutes : undefined;
    const minutes = (amountOf(amount, locale) + (half ? 0.5 : 0)) * unit;
    run = { minutes: (run?.minutes ?? 0) + minutes, unit, start: run?.start ?? index, end: index + part.length };
  }
  if (run?.unit !== 60) return run?.minutes;
  return run.minutes + Number(MINUTES_AFTER_HOURS.exec(line.slice(run.end))?.[1] ?? 0);
}

function spellFractions(line: string): string {
  return line
    .replace(/ ?[¼½¾⅓⅔]/g, (fraction) => ` ${fraction.trim().normalize("NFKD")}`)
    .replaceAll("⁄", "/")
    .replace(/\bhalf an hour\b/g, "30 min")
    .replace(/\b(?:an|one) hour\b/g, "1 hour")
    .replace(/(?<=\d )(hours?) and a half\b/g, "$1 30 min");
}

/** A unit may be there twice, in full for screen readers and short for the eye: "6 hours hrs". */
function withoutEchoes(line: string): string {
  const isEcho = (word: string, before = ""): boolean => UNITS.has(word) && UNITS.get(word) === UNITS.get(before);
  return line
    .split(" ")
    .filter((word, at, all) => !isEcho(word, all[at - 1]))
    .join(" ");
}

/** A length of time in minutes: "PT1H30M", "1 hr 30 mins", "1½ Std.", "1h30", "1:30". A bare number is minutes. */
export function parseMinutes(text: string, locale: Locale): number | undefined {
  const line = foldLine(text).toLowerCase();
  if (/^\d{1,5}$/.test(line)) return Number(line);
  if (/^-?p(?:t|-?\d)\S*$/.test(line)) {
    const iso = line.toUpperCase();
    return iso.length <= 64 && ISO.test(iso) ? minutesOfIso(iso) : undefined;
  }
  const [, hours, minutes, seconds = "0"] = CLOCK.exec(line.replace(/ ?(?:h|hrs?|hours?|std)\.?$/, "")) ?? [];
  if (hours !== undefined) return Number(hours) * 60 + Number(minutes) + Number(seconds) / 60;
  // In "1:30 min" the part after the colon is no amount of its own.
  return /\d:\d/.test(line) ? undefined : minutesOfWords(withoutEchoes(spellFractions(line)), locale);
}
