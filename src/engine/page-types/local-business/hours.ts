import type { Raw } from "../../fields/field.ts";
import { boxAround, contains, sharedSize } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Line, linesOf, spacedText } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import { foldLine } from "../../values/fold.ts";
import { words } from "../../values/patterns.ts";
import { isAboutOthers } from "../facts/other-items.ts";

type Entry = Raw & { text: string };

const DAY = new RegExp(
  `${words(
    "(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun|week)(?:days?)?|weekends?|daily|every day",
    "mo|di|mi|do|fr|sa|so|tu|we|th|su|(?:mon|diens|donners|frei|sams|sonn)tags?|mittwochs?|täglich",
    "(?:lun|mar|mercre|jeu|vendre|same)(?:di)?|dimanche|tous les jours|lunes|martes|miércoles|jueves|viernes|s[aá]ba[dt]os?|domingos?",
    "(?:lune|marte|mercole|giove|vener)dì|domenica|segunda|terça|quarta|quinta|sexta|(?:maan|dins|woens|donder|vrij|zater|zon)dag",
    "(?:m[åa]n|tir?s|ons|tors|fre|l[öø]r|s[öø]n)dag|poniedziałek|wtorek|środa|czwartek|piątek|sobota|niedziela",
    "pondělí|úterý|středa|čtvrtek|pátek|neděle|пн|вт|ср|чт|пт|сб|вс|ежедневно",
  )}|[月火水木金土日]曜|周[一二三四五六日]|[월화수목금토일]요일`,
  "i",
);
const CLOCK = String.raw`\d\d?(?:[:.h]\d\d|h)?(?: ?[ap]\.?m\.?| uhr)?`;
const SPAN = new RegExp(`(?<![\\d.])(?:${CLOCK}|noon) ?(?:[-~]|to|bis|à|a|tot) ?(?:${CLOCK}|noon|midnight|late)`, "i");
const IS_TIME = /\d[:.h]\d\d|\d ?(?:[ap]\.?m|h\b|uhr)|\d ?- ?\d\d?$/i;
const WITH_YEAR = /\b20\d\d\b/;
const OCCASION = /happy hour|quiz|live music|karaoke/i;
/** The heading of a timetable that is not the ordinary one of the business itself. */
const OTHER_HEADING =
  /^(?:our )?(?:happy hours?|(?:kitchen|food|delivery|christmas|festive|easter|(?:bank )?holiday)(?: \d{4})?(?: opening| service)? (?:hours|times)|küchenzeiten|warme küche|lieferzeiten):?$/i;
const CAPTION = /^(?:opening (?:hours|times)|hours|open|öffnungszeiten|horaires?|horarios?|orari) ?: ?/i;
const SHUT =
  /closed|geschlossen|ruhetag|fermé|cerrado|chiuso|fechado|gesloten|stängt|lukket|stengt|zamknięte|zavřeno|выходной|定休日/i;
/** What a timetable says of a day in place of its hours. */
const NO_HOURS = new RegExp(`^(?:${SHUT.source}|by appointment(?: only)?|(?:open )?24 ?h(?:ours|rs)?|[-–—])\\.?$`, "i");
const DAYS_AND_LINKS = new RegExp(`${DAY.source}|${words("and|to|through|thru|bis|und|au?|al|et|y|e|tot")}`, "gi");
/** In characters. */
const MAX_LINE = 90;
/** In lines: closed days may stand between two open ones. */
const MAX_GAP = 5;

function hasHours({ text }: Line): boolean {
  if (text.length > MAX_LINE || !/\d/.test(text)) return false;
  const folded = foldLine(text);
  return SPAN.test(folded) && IS_TIME.test(folded) && !WITH_YEAR.test(folded) && !OCCASION.test(folded);
}

function isDay(line: Line | undefined): boolean {
  return !!line && line.text.length < MAX_LINE / 2 && DAY.test(line.text) && !hasHours(line);
}

function isDayless(line: Line | undefined): boolean {
  return !!line && (hasHours(line) || NO_HOURS.test(line.text)) && !DAY.test(line.text);
}

/** The unbroken stretch of such lines that takes in the one at a place. */
function stretchAt(at: number, belongs: (line: Line | undefined) => boolean, lines: Line[]): Line[] {
  if (!belongs(lines[at])) return [];
  let [start, end] = [at, at + 1];
  while (belongs(lines[start - 1])) start--;
  while (belongs(lines[end])) end++;
  return lines.slice(start, end);
}

/** The days that stand together in a box of their own, ahead of these hours. */
function dayColumnBefore(first: Line, lines: Line[]): Line[] | undefined {
  // One line may come between: the heading of the hours, or a last entry such as "Holidays".
  const between = isDay(lines[first.index - 1]) ? undefined : lines[first.index - 1];
  const days = stretchAt(first.index - (between ? 2 : 1), isDay, lines);
  const [top, bottom] = [days[0], days.at(-1)];
  const box = top && bottom && top !== bottom ? boxAround(top.runs[0].node, bottom.runs[0].node) : undefined;
  if (!box || contains(box, first.runs[0].node)) return undefined;
  return between && contains(box, between.runs[0].node) ? [...days, between] : days;
}

function entryOf(day: Line, hours: Line): Entry {
  return { text: `${day.text} ${hours.text}`, node: boxAround(day.runs[0].node, hours.runs[0].node) };
}

/** Two columns pair off line by line. If one is longer, nothing tells which hours are whose. */
function pairedOff(days: Line[], times: Line[]): Entry[] {
  if (days.length !== times.length) return [];
  return days.flatMap((day, at) => (times[at] && hasHours(times[at]) ? entryOf(day, times[at]) : []));
}

/** Whether a line only names days, unlike "Closed on Sundays". */
function isBareDay({ text }: Line): boolean {
  return !/\p{L}/u.test(text.replace(DAYS_AND_LINKS, ""));
}

/** The size of the box that two lines share. */
function gapBetween(a: Line | undefined, b: Line | undefined): number {
  return a && b ? sharedSize(a.runs[0].node, b.runs[0].node) : Number.POSITIVE_INFINITY;
}

/**
 * A timetable that opens with hours and ends with a day may give the hours first. Its rows or columns must show that
 * it does; where they show neither order, it gives nothing. Undefined leaves it to be read with the days first.
 */
function withHoursFirst(table: Line[], lines: Line[]): Entry[] | undefined {
  const [days, times] = [table.filter(isDay), table.filter(isDayless)];
  const [first, last] = [times[0], days.at(-1)];
  if (!first || first !== table[0] || !last || last !== table.at(-1) || dayColumnBefore(first, lines)) return undefined;
  const leaning = (day: Line): number => gapBetween(day, lines[day.index - 1]) - gapBetween(day, lines[day.index + 1]);
  if (days.some((day) => isDayless(lines[day.index + 1]) && leaning(day) > 0)) return undefined;
  const isColumn = days.length > 1 && gapBetween(days[0], last) < gapBetween(times.at(-1), last);
  const isRows = days.length > 1 && days.every((day) => leaning(day) < 0);
  if ((isColumn || isRows) && days.every(isBareDay)) return pairedOff(days, times);
  return SHUT.test(last.text) && !isRows ? undefined : [];
}

/** The lines with hours, but for those of a timetable under another heading. */
function linesWithHours(lines: Line[]): Line[] {
  let isOther = false;
  return lines.filter((line) => {
    if (CAPTION.test(line.text)) isOther = false;
    if (hasHours(line)) return !isOther;
    const isHeading = OTHER_HEADING.test(line.text) && !lineageOf(line.runs[0].node).some(({ name }) => name === "a");
    isOther = isHeading || (isOther && (isDay(line) || isDayless(line)));
    return false;
  });
}

/** The page's first timetable: days with their hours, on one line, in two cells or in two columns. Closed days are left out. */
export function shownHours(page: Page): Raw[] {
  const lines = linesOf(page);
  const entries: Entry[] = [];
  let last: Line | undefined;
  let table: Line[] = [];
  let reversed: Entry[] | undefined;
  let times: Line[] = [];
  let days: Line[] | undefined;
  for (const line of linesWithHours(lines)) {
    if (last && line.index - last.index > MAX_GAP) break;
    const before = lines[line.index - 1];
    const open = entries.at(-1);
    if (isAboutOthers({ line }, page)) continue;
    if (!last && line.index > (table.at(-1)?.index ?? -1)) {
      table = stretchAt(line.index, (one) => isDay(one) || isDayless(one), lines);
      reversed = withHoursFirst(table, lines);
    }
    if (reversed?.length) return reversed;
    if (reversed) continue;
    if (line.index > (times.at(-1)?.index ?? -1)) {
      times = stretchAt(line.index, isDayless, lines);
      days = times[0] && dayColumnBefore(times[0], lines);
      if (days) entries.push(...pairedOff(days, times));
    }
    if (days) {
      last = times.at(-1);
      continue;
    }
    if (DAY.test(line.text)) {
      entries.push({ text: spacedText(line), node: holderOf(line.runs) });
    } else if (open && before === last) {
      open.text += `, ${line.text}`;
    } else if (before && before.text.length < MAX_LINE / 2 && DAY.test(before.text)) {
      entries.push(entryOf(before, line));
    } else continue;
    last = line;
  }
  return entries.map((entry) => ({ ...entry, text: entry.text.replace(CAPTION, "") }));
}
