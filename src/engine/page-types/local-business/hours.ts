import type { Raw } from "../../fields/field.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { boxAround, contains } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest } from "../../page/visible/lineage.ts";
import { type Line, linesOf, spacedText } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { sharedSize } from "../../page/visible/sizes.ts";
import { foldLine } from "../../values/fold.ts";
import { rangeSource } from "../../values/patterns.ts";
import { stretchAt } from "../common/sections.ts";
import { isAboutOthers } from "../facts/other-items.ts";

type Entry = Raw & { text: string };

/** A line of the page, with what it says for a timetable. */
interface Slot extends Line {
  namesDay: boolean;
  hasHours: boolean;
  /** It says "Closed" or the like. */
  lacksHours: boolean;
}

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const word = lexicon.source("timeOfDayWord");
  const time = String.raw`(?:\d\d?(?:[:.h]\d\d|h)?(?: ?[ap]\.?m\.?| ${word})?|${word})`;
  return {
    span: new RegExp(String.raw`(?<![\d.])${time} ?${rangeSource(lexicon)} ?${time}`, "i"),
    time: new RegExp(String.raw`\d[:.h]\d\d|\d ?(?:[ap]\.?m|h\b|${word})|\d ?- ?\d\d?$`, "i"),
    caption: new RegExp(`^${lexicon.source("hoursCaption")} ?: ?`, "i"),
    daysAndJoints: new RegExp(lexicon.source("openDays", "rangeTo", "commonWords"), "gi"),
  };
});

/** In characters. */
const MAX_LINE = 90;
/** In lines: closed days may stand between two open ones. */
const MAX_GAP = 5;

function slotOf(line: Line, lexicon: Lexicon): Slot {
  const text = line.text.length > MAX_LINE ? "" : foldLine(line.text);
  const { span, time } = patternsOf(lexicon);
  return {
    ...line,
    namesDay: lexicon.has("openDays", text),
    hasHours: time.test(text) && span.test(text) && !/\b20\d\d\b/.test(text) && !lexicon.has("otherHours", text),
    lacksHours: text === "-" || lexicon.is("noHours", text),
  };
}

function isDay(line: Slot | undefined): boolean {
  return !!line && line.text.length < MAX_LINE / 2 && line.namesDay && !line.hasHours;
}

function isDayless(line: Slot | undefined): boolean {
  return !!line && (line.hasHours || line.lacksHours) && !line.namesDay;
}

/** The days that stand together in a box of their own, ahead of these hours. */
function dayColumnBefore(first: Slot, lines: Slot[]): Slot[] | undefined {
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
function pairedOff(days: Slot[], times: Slot[]): Entry[] {
  if (days.length !== times.length) return [];
  return days.flatMap((day, at) => (times[at]?.hasHours ? entryOf(day, times[at]) : []));
}

/** The size of the box that two lines share. */
function gapBetween(a: Line | undefined, b: Line | undefined): number {
  return a && b ? sharedSize(a.runs[0].node, b.runs[0].node) : Number.POSITIVE_INFINITY;
}

/**
 * A timetable that opens with hours and ends with a day may give the hours first. Its rows or columns must show that
 * it does; where they show neither order, it gives nothing. Undefined leaves it to be read with the days first.
 */
function withHoursFirst(table: Slot[], lines: Slot[], lexicon: Lexicon): Entry[] | undefined {
  const [days, times] = [table.filter(isDay), table.filter(isDayless)];
  const [first, last] = [times[0], days.at(-1)];
  if (!first || first !== table[0] || !last || last !== table.at(-1) || dayColumnBefore(first, lines)) return undefined;
  const leaning = (day: Line): number => gapBetween(day, lines[day.index - 1]) - gapBetween(day, lines[day.index + 1]);
  if (days.some((day) => isDayless(lines[day.index + 1]) && leaning(day) > 0)) return undefined;
  const isColumn = days.length > 1 && gapBetween(days[0], last) < gapBetween(times.at(-1), last);
  const isRows = days.length > 1 && days.every((day) => leaning(day) < 0);
  const isBareDay = ({ text }: Line): boolean => !/\p{L}/u.test(text.replace(patternsOf(lexicon).daysAndJoints, ""));
  if ((isColumn || isRows) && days.every(isBareDay)) return pairedOff(days, times);
  return lexicon.has("noHours", last.text) && !isRows ? undefined : [];
}

/** The lines with hours, but for those of a timetable under another heading. */
function linesWithHours(lines: Slot[], lexicon: Lexicon): Slot[] {
  let isOther = false;
  return lines.filter((line) => {
    if (patternsOf(lexicon).caption.test(line.text)) isOther = false;
    if (line.hasHours) return !isOther;
    const isHeading = lexicon.is("otherHours", line.text) && !closest(line.runs[0].node, ["a"]);
    isOther = isHeading || (isOther && (isDay(line) || isDayless(line)));
    return false;
  });
}

/** The page's first timetable: days with their hours, on one line, in two cells or in two columns. Closed days are left out. */
export function shownHours(page: Page): Raw[] {
  const lexicon = lexiconOf(page);
  const lines = linesOf(page).map((line) => slotOf(line, lexicon));
  const entries: Entry[] = [];
  let last: Slot | undefined;
  let table: Slot[] = [];
  let reversed: Entry[] | undefined;
  let times: Slot[] = [];
  let days: Slot[] | undefined;
  for (const line of linesWithHours(lines, lexicon)) {
    if (last && line.index - last.index > MAX_GAP) break;
    const before = lines[line.index - 1];
    const open = entries.at(-1);
    if (isAboutOthers({ line: linesOf(page)[line.index] }, page)) continue;
    if (!last && line.index > (table.at(-1)?.index ?? -1)) {
      table = stretchAt(line.index, (one) => isDay(one) || isDayless(one), lines);
      reversed = withHoursFirst(table, lines, lexicon);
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
    if (line.namesDay) {
      entries.push({ text: spacedText(line), node: holderOf(line.runs) });
    } else if (open && before === last) {
      open.text += `, ${line.text}`;
    } else if (before?.namesDay && before.text.length < MAX_LINE / 2) {
      entries.push(entryOf(before, line));
    } else continue;
    last = line;
  }
  return entries.map((entry) => ({ ...entry, text: entry.text.replace(patternsOf(lexicon).caption, "") }));
}
