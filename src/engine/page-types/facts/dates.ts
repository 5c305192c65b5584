import { dateIn } from "../../fields/token-kinds.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Model, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { captioned } from "../common/captions.ts";
import { againstMarkup, cautious, isShown } from "../common/signals.ts";
import { isAboutOthers } from "./other-items.ts";
import { type Phrase, phrasesOf } from "./phrases.ts";

/** The machine's form of a date where a `time` element gives one, or else the text. */
export function datedText({ text, node }: Pick<Phrase, "text" | "node">): string {
  return (node.kind === "element" && node.name === "time" && node.attribute("datetime")) || text;
}

/** The dates after a caption, which needs no colon here: "Posted on 4 March 2024". */
export function captionedDates(page: Page, caption: Meaning): Finding[] {
  const runOn = phrasesOf(page).filter(
    ({ text, extent }) => extent !== "piece" && /\d\d/.test(text) && lexiconOf(page).starts(caption, text),
  );
  // "Posted 3 days ago, closes 4 May 2027"
  const ownPartOf = (text: string): string =>
    caption === "postedCaption" ? text.split(lexiconOf(page).pattern("deadlineCaption"), 1).join("") : text;
  return [...captioned(page, caption), ...runOn.slice(0, 20)]
    .map((found) => ({
      text: ownPartOf(datedText(found)),
      node: found.node,
      signals: { aboutOthers: isAboutOthers(found, page) },
    }))
    .filter(({ text }) => dateIn(text, page) !== undefined);
}

const aboutOthers = noted(-4);

/** Two different dates with the caption leave the field unsure. */
export function captionedDateModel(caption: Meaning): Model {
  return {
    find: (page: Page): Finding[] => captionedDates(page, caption),
    ...cautious,
    signals: { againstMarkup, aboutOthers },
  };
}

function isOwnDate({ candidates }: Pool): boolean {
  return candidates.some(({ origin, signals }) => origin === "PAGE" && !signals?.aboutOthers);
}

/** Software fills in markup's deadline, often a month after posting, so the one that the page names comes first. */
export const deadlineModel: Model = {
  ...captionedDateModel("deadlineCaption"),
  signals: {
    aboutOthers,
    belied: ofValue(-6, (pool, _context, all) => !isShown(pool) && all.some(isOwnDate)),
  },
};
