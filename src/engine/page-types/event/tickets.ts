import type { Raw } from "../../fields/field.ts";
import { markedPricesIn } from "../../fields/number-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { type Line, linesOf } from "../../page/visible/lines.ts";
import { holderOf } from "../../page/visible/runs.ts";
import type { Model } from "../../scoring/model.ts";
import { stretchAt } from "../common/sections.ts";
import { factModel } from "../facts/model.ts";
import type { Phrase } from "../facts/phrases.ts";
import { ofFact } from "../facts/signals.ts";

/** In lines: how far a list of tickets goes on, either way. */
const MAX_TICKETS = 6;
/** In characters. */
const MAX_TICKET = 60;
const FREE = [{ text: "0", amount: 0 }];

/** The prices in a text, up to the first clause about a fee or the like, and without what comes on top of one. */
function ticketsIn(text: string, page: Page): { text: string; amount: number }[] {
  const lexicon = lexiconOf(page);
  if (!/\d/.test(text)) return lexicon.is("freeEntry", text) ? FREE : [];
  const clauses = (text.split("+", 1)[0] ?? "")
    .split(/(?=\(|[,;] )/)
    .flatMap((one) => one.split(lexicon.pattern("and")))
    .map((one) => {
      const [own = ""] = one.split(lexicon.pattern("onTop"), 1);
      return /\d/.test(own) ? own : one;
    });
  const end = clauses.findIndex((clause) => lexicon.has("notTicket", clause) || lexicon.has("soldOut", clause));
  const offer = clauses.slice(0, end < 0 ? undefined : end).join("");
  if (lexicon.is("freeEntry", offer)) return FREE;
  return markedPricesIn(offer, page).map(({ start, end, amount }) => ({ text: offer.slice(start, end), amount }));
}

function isTicket(text: string, page: Page): boolean {
  return text.length <= MAX_TICKET && ticketsIn(text, page).length > 0;
}

/** The cheapest of the tickets that are listed together with this one. */
function cheapestWith(phrase: Phrase, page: Page): Raw {
  const at = phrase.line?.index ?? 0;
  const isListed = (line: Line): boolean =>
    line.index === at || (Math.abs(line.index - at) <= MAX_TICKETS && isTicket(line.text, page));
  const others = stretchAt(at, isListed, linesOf(page)).filter((line) => line !== phrase.line);
  const [cheapest] = [phrase, ...others.map(({ text, runs }) => ({ text, node: holderOf(runs) }))]
    .flatMap(({ text, node }) => ticketsIn(text, page).map((price) => ({ ...price, node })))
    .sort((a, b) => a.amount - b.amount);
  return { text: cheapest?.text, node: cheapest?.node };
}

export const ticketModel: Model = factModel({
  caption: "ticketCaption",
  names: /price|cost|ticket/i,
  mayBe: (text, page) => ticketsIn(text, page).length > 0,
  read: cheapestWith,
  isStandIn: ({ value }, page) =>
    value === 0 && !linesOf(page).some(({ text }) => lexiconOf(page).has("freeEntry", text)),
  signals: {
    /** It is little but an amount of money, or says "free". */
    money: ofFact(2.8, ({ text }, { page }) => isTicket(text, page)),
  },
});
