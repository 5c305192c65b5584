import { dateIn } from "../../fields/token-kinds.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { boxesUpTo } from "../../page/visible/lineage.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { isLinedThrough } from "../../page/visible/struck.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Context, type Model, noted } from "../../scoring/model.ts";
import { foldLine } from "../../values/fold.ts";
import { rangeSource } from "../../values/patterns.ts";
import { captioned } from "../common/captions.ts";
import { captionedDateModel, captionedDates, datedText } from "../facts/dates.ts";
import { type Fact, shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { type Phrase, phrasesOf } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";

const MAX_STAMPS = 20;
/** In characters. */
const MAX_RANGE = 80;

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
  return parts.some((part) => boxesUpTo("line", part.node).some(isLinedThrough));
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

const datedPhrasesOf = perPage((page: Page): Phrase[] =>
  phrasesOf(page).filter((phrase) => dateIn(phrase.text, page) && !isOtherDate(phrase, page) && !isWithdrawn(phrase)),
);

/** Whether no other date that could be the event's stands between the title and it. */
function isFirstDate({ phrases }: Fact, context: Context): boolean {
  const title = shownFact("title", context)?.phrases[0]?.line?.index ?? Number.POSITIVE_INFINITY;
  const first = datedPhrasesOf(context.page).find(({ line }) => line && line.index > title);
  return first !== undefined && phrases.some(({ line }) => line === first.line);
}

export const startModel: Model = factModel({
  caption: "startCaption",
  names: /start|event[\w-]{0,10}(?:date|time)|when/i,
  more: stampsOf,
  mayBe: (text, page) => dateIn(text, page) !== undefined,
  read: (phrase) => ({ text: datedText(phrase), node: phrase.node }),
  priors: { near: 3 },
  signals: {
    /** It is not cut out of a longer text. */
    whole: ofFact(2, ({ phrases }) => phrases.some(({ extent }) => extent !== "piece")),
    first: ofFact(1.3, isFirstDate),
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
  const { text: start = "", phrases = [] } = shownFact("start_date", context) ?? {};
  // The start may have an element to itself, and its line then goes on to the end.
  const line = phrases[0]?.line?.text;
  const range = foldLine(line?.startsWith(start) && line.length <= MAX_RANGE ? line : start);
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
