import { dateIn } from "../../fields/token-kinds.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { isLinedThrough } from "../../page/visible/struck.ts";
import { nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Context, type Model, noted } from "../../scoring/model.ts";
import { foldLine } from "../../values/fold.ts";
import { rangeSource } from "../../values/patterns.ts";
import { captioned } from "../common/captions.ts";
import { captionedDateModel, captionedDates, datedText } from "../facts/dates.ts";
import { shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import type { Phrase } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";

const MAX_STAMPS = 20;

/** The first `time` element of each line whose own words are no date. */
function stampsOf(page: Page): Phrase[] {
  return page
    .elementsByName("time")
    .slice(0, MAX_STAMPS)
    .map((node): Phrase => ({ text: node.attribute("datetime") ?? "", node, line: lineAt(node, page), extent: "run" }))
    .filter(({ line }, at, all) => line !== all[at - 1]?.line && !dateIn(line?.text ?? "", page));
}

/** Whether it is struck through, or is a line with such a part that is no price. */
function isWithdrawn({ node, line, extent }: Phrase): boolean {
  const parts = extent === "line" && line ? line.runs.filter(({ text }) => !/\p{Sc}/u.test(text)) : [{ node }];
  return parts.some((part) => nearestBoxes(part.node, 2).some(isLinedThrough));
}

function isOtherDate({ line }: Phrase, page: Page): boolean {
  const [lexicon, text] = [lexiconOf(page), line?.text ?? ""];
  const isEnd = /^(?:\S+ ){0,2}\d/.test(
    text.split(lexicon.pattern("endCaption", "starts"))[1]?.replace(/^:? /, "") ?? "",
  );
  return (
    isEnd ||
    text.includes("©") ||
    lexicon.has("notEventDate", text) ||
    captioned(page, "endCaption").some((end) => end.line === line)
  );
}

export const startModel: Model = factModel({
  caption: "startCaption",
  names: /start|event[\W_]{0,2}(?:date|time)|when/i,
  more: stampsOf,
  mayBe: (text, page) => dateIn(text, page) !== undefined,
  read: (phrase) => ({ text: datedText(phrase), node: phrase.node }),
  priors: { near: 3 },
  signals: {
    /** It is not cut out of a longer text. */
    whole: ofFact(2, ({ phrases }) => phrases.some(({ extent }) => extent !== "piece")),
    timed: ofFact(0.8, ({ text }, { page }) => dateIn(text, page)?.includes("T")),
    withdrawn: ofFact(-8, ({ phrases }) => phrases.every(isWithdrawn)),
    /** It is the date of something else: the page's publication, a deadline, the end. */
    otherDate: ofFact(-11, ({ phrases }, { page }) => phrases.every((phrase) => isOtherDate(phrase, page))),
  },
});

/** Each takes the start out of a range, which leaves its end: a whole date, a day's number or a time. */
const rangeStarts = perLexicon((lexicon: Lexicon): Record<"date" | "day" | "time", RegExp> => {
  const until = rangeSource(lexicon);
  return {
    date: new RegExp(`^.{6,60}?(?: ${until} |(?<=\\d\\.)-)`, "i"),
    day: new RegExp(String.raw`(?<![\d:.-])\d\d?(?:[a-z]{2}|\.)? ?${until} ?(?=\d\d?(?![\d:]| ?[ap]m))`, "i"),
    time: new RegExp(
      String.raw`(?<![\d:./])\d\d?(?::\d\d(?: ?[ap]m)?| ?[ap]m|(?=\D+[\d:]+ ?[ap]m)) ?${until} ?(?=\d)`,
      "i",
    ),
  };
});

function endOfRange(page: Page, context: Context): Finding[] {
  const range = foldLine(shownFact("start_date", context)?.text ?? "");
  const first = dateIn(range, page) ?? "";
  const { date, day, time } = rangeStarts(lexiconOf(page));
  // "14 - 16 March, 9am - 5pm" has a range of days and one of times.
  const ends = [range.replace(date, ""), range.replace(day, ""), range].flatMap(
    (end) => dateIn(end.replace(time, ""), page) ?? [],
  );
  const text = ends.find((end) => end > first && (first.includes("T") || !end.startsWith(first)));
  return text ? [{ text, signals: { ofRange: true } }] : [];
}

export const endModel: Model = {
  find: (page: Page, context: Context): Finding[] => [
    ...captionedDates(page, "endCaption"),
    ...endOfRange(page, context),
  ],
  signals: { ...captionedDateModel("endCaption").signals, ofRange: noted(-0.5) },
};
