import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { lineIndexAt, linesOf } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { nearestBoxes } from "../../page/visible/surroundings.ts";
import { parseDate } from "../../values/date.ts";
import { foldLine } from "../../values/fold.ts";
import { findPrices } from "../../values/price.ts";
import { captioned } from "../common/captions.ts";
import { captionedDate, datedText } from "../facts/dates.ts";
import { answerTo, type Fact } from "../facts/facts.ts";
import { dressOf, type Phrase } from "../facts/phrases.ts";
import { hasStreet, isMap, isPlace, withAddressLines } from "../facts/places.ts";
import { titleOf } from "../facts/title.ts";
import { isLinedThrough } from "../product/price/amounts.ts";
import { START, TICKET, VENUE } from "./priors.ts";
import * as WORDS from "./words.ts";

const UNTIL = " ?(?:[-~]|to|until|bis|au|al|tot) ?";
/** Each takes the start out of a range, which leaves its end: a whole date, a day's number or a time. */
const RANGE_STARTS = [
  /^.{6,60}?(?: [-~] | (?:to|until|bis|au|al|tot) )/i,
  new RegExp(`(?<![\\d:.-])\\d\\d?(?:st|nd|rd|th|\\.)?${UNTIL}(?=\\d\\d?(?![\\d:]| ?[ap]m))`, "i"),
  new RegExp(`\\d\\d?(?::\\d\\d(?: ?[ap]m)?| ?[ap]m)${UNTIL}(?=\\d)`, "i"),
];
/** In lines after the first price: how far a list of tickets goes on. */
const MAX_TICKETS = 6;
/** In characters. */
const MAX_TICKET = 60;

export const eventNameOf = remembered((page: Page, siblings: Siblings): Fact | undefined =>
  titleOf(page, siblings, { caption: WORDS.TITLE_CAPTION, furniture: WORDS.FURNITURE }),
);

/** Whether it is struck through, or is a line with such a part that is no price. */
function isWithdrawn({ node, line, extent }: Phrase): boolean {
  const parts =
    extent === "line" && line ? line.runs.filter(({ text }) => !/\p{Sc}/u.test(text)).map((run) => run.node) : [node];
  return parts.some((part) => nearestBoxes(part, 2).some(isLinedThrough));
}

const startOf = remembered((page: Page, siblings: Siblings): Phrase | undefined => {
  const ends = new Set(captioned(page, WORDS.END_CAPTION).map(({ line }) => line));
  const dateIn = (text: string): string | undefined => parseDate(text, localeOf(page));
  const stamps = page
    .elementsByName("time")
    .slice(0, 20)
    .flatMap((node): Phrase[] => {
      const text = node.attribute("datetime");
      return text ? [{ text, node, line: linesOf(page)[lineIndexAt(node.order, page)], extent: "run" }] : [];
    });
  const isOther = (phrase: Phrase): boolean =>
    isWithdrawn(phrase) || (!!phrase.line && (ends.has(phrase.line) || WORDS.OTHER_DATE.test(phrase.line.text)));
  const start = answerTo(
    {
      weights: START,
      caption: WORDS.START_CAPTION,
      names: /start|event[\W_]{0,2}(?:date|time)|when/i,
      near: eventNameOf(page, siblings),
      more: stamps.filter((stamp, at) => stamp.line !== stamps[at - 1]?.line && !dateIn(stamp.line?.text ?? "")),
      admits: (text) => dateIn(text) !== undefined,
      signalsOf: ({ text, phrases }) => ({
        dated: phrases.some(({ extent }) => extent !== "piece"),
        timed: dateIn(text)?.includes("T"),
        otherDate: phrases.every(isOther),
      }),
    },
    page,
    siblings,
  );
  return start?.phrases[0];
});

export function shownStart(page: Page, siblings: Siblings): Raw[] {
  const start = startOf(page, siblings);
  return start ? [{ text: datedText(start), node: start.node }] : [];
}

export function shownEnd(page: Page, siblings: Siblings): Raw[] {
  const stated = captionedDate(page, WORDS.END_CAPTION);
  const start = startOf(page, siblings);
  if (stated.length > 0 || !start) return stated;
  const range = foldLine(start.text);
  const first = parseDate(range, localeOf(page)) ?? "";
  const ends = RANGE_STARTS.map((pattern) => parseDate(range.replace(pattern, ""), localeOf(page)) ?? "");
  const text = ends.find((end) => end > first && (first.includes("T") || !end.startsWith(first)));
  return text ? [{ text }] : [];
}

export function shownVenue(page: Page, siblings: Siblings): Raw[] {
  const title = eventNameOf(page, siblings);
  const venue = answerTo(
    {
      weights: VENUE,
      caption: WORDS.VENUE_CAPTION,
      names: /venue|location/i,
      isFreeText: true,
      near: title,
      admits: (text) => text !== title?.text && !/: |\bmap\b/i.test(text) && !parseDate(text, localeOf(page)),
      signalsOf: ({ text, phrases }) => ({
        place: hasStreet(text) || isPlace(text, page),
        map: phrases.some((phrase) => isMap(dressOf(phrase, page).href)),
      }),
    },
    page,
    siblings,
  );
  return venue?.phrases.slice(0, 1).map((phrase) => withAddressLines(phrase, page)) ?? [];
}

/** The prices in a text, up to the first clause that adds a fee or the like. */
function ticketsIn(text: string, page: Page): { text: string; amount: number }[] {
  if (WORDS.FREE.test(text)) return [{ text: "0", amount: 0 }];
  const clauses = (text.split(/\+|\bplus\b|\bzzgl/i, 1)[0] ?? "").split(/(?=\(|[,;] | in[ck]l)/);
  const end = clauses.findIndex((clause) => WORDS.EXTRA.test(clause));
  const offer = clauses.slice(0, end < 0 ? undefined : end).join("");
  return findPrices(offer, localeOf(page))
    .filter(({ marked }) => marked)
    .map(({ start, end, amount }) => ({ text: offer.slice(start, end), amount }));
}

/** The cheapest of the tickets that are listed together. */
export function shownTicket(page: Page, siblings: Siblings): Raw[] {
  const isTicket = (text: string): boolean => text.length <= MAX_TICKET && ticketsIn(text, page).length > 0;
  const found = answerTo(
    {
      weights: TICKET,
      caption: WORDS.PRICE_CAPTION,
      names: /price|cost|ticket/i,
      near: eventNameOf(page, siblings),
      admits: (text) => ticketsIn(text, page).length > 0,
      signalsOf: ({ text }) => ({ money: isTicket(text) }),
    },
    page,
    siblings,
  );
  const [first] = found?.phrases ?? [];
  if (!first?.line) return [];
  const following = linesOf(page).slice(first.line.index + 1, first.line.index + 1 + MAX_TICKETS);
  const end = following.findIndex(({ text }) => !isTicket(text));
  const others = following
    .slice(0, end < 0 ? undefined : end)
    .map(({ text, runs }) => ({ text, node: holderOf(runs) }));
  const tickets = [first, ...others].flatMap(({ text, node }) =>
    ticketsIn(text, page).map((price) => ({ ...price, node })),
  );
  return tickets.sort((a, b) => a.amount - b.amount).map(({ text, node }) => ({ text, node }));
}
