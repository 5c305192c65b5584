import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { parseDate } from "../../values/date.ts";
import { captioned } from "../common/captions.ts";
import { isAboutOthers } from "./other-items.ts";
import { type Phrase, phrasesOf } from "./phrases.ts";

/** The words before a date's first digit, or before the name of its month or weekday. */
const MAX_LEAD_IN = 4;

/** The machine's form of a date where a `time` element gives one, or else the text. */
export function datedText({ text, node }: Pick<Phrase, "text" | "node">): string {
  return (node.kind === "element" && node.name === "time" && node.attribute("datetime")) || text;
}

/** The date after a caption, which needs no colon here: "Posted on 4 March 2024". Nothing if there are several. */
export function captionedDate(page: Page, caption: RegExp): Raw[] {
  const runOn = phrasesOf(page).filter(({ text, extent }) => {
    if (extent === "piece" || !/\d\d/.test(text)) return false;
    const words = text.split(" ", MAX_LEAD_IN);
    return words.some((_word, at) => caption.test(words.slice(0, at + 1).join(" ")));
  });
  const dates = [...captioned(page, caption), ...runOn]
    .filter((found) => !isAboutOthers(found, page))
    .map((found) => ({ text: datedText(found), node: found.node }))
    .map((raw) => ({ raw, day: parseDate(raw.text, localeOf(page))?.slice(0, 10) }))
    .filter(({ day }) => day !== undefined);
  return dates.every(({ day }) => day === dates[0]?.day) ? dates.map(({ raw }) => raw) : [];
}
