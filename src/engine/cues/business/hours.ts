import type { Raw } from "../../fields/field.ts";
import { boxAround } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { foldLine } from "../../values/fold.ts";
import { words } from "../../values/patterns.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { type Line, linesOf, spacedText } from "../lines.ts";
import { holderOf } from "../runs.ts";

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
const CAPTION = /^(?:opening (?:hours|times)|hours|open|öffnungszeiten|horaires?|horarios?|orari) ?: ?/i;
/** In characters. */
const MAX_LINE = 90;
/** In lines: closed days may stand between two open ones. */
const MAX_GAP = 5;

function hasHours({ text }: Line): boolean {
  if (text.length > MAX_LINE || !/\d/.test(text)) return false;
  const folded = foldLine(text);
  return SPAN.test(folded) && IS_TIME.test(folded) && !WITH_YEAR.test(folded) && !OCCASION.test(folded);
}

/** The page's first timetable: days with their hours, on one line or in two cells. Closed days are left out. */
export function shownHours(page: Page): Raw[] {
  const lines = linesOf(page);
  const entries: (Raw & { text: string })[] = [];
  let last: Line | undefined;
  for (const line of lines.filter(hasHours)) {
    if (last && line.index - last.index > MAX_GAP) break;
    const before = lines[line.index - 1];
    const open = entries.at(-1);
    if (isAboutOthers({ line }, page)) continue;
    if (DAY.test(line.text)) {
      entries.push({ text: spacedText(line), node: holderOf(line.runs) });
    } else if (open && before === last) {
      open.text += `, ${line.text}`;
    } else if (before && before.text.length < MAX_LINE / 2 && DAY.test(before.text)) {
      const node = boxAround(before.runs[0].node, line.runs[0].node);
      entries.push({ text: `${before.text} ${line.text}`, node });
    } else continue;
    last = line;
  }
  return entries.map((entry) => ({ ...entry, text: entry.text.replace(CAPTION, "") }));
}
