import { type Lexicon, type Meaning, perLexicon } from "../../../lexicon/lexicon.ts";
import { LETTERS } from "../../../lexicon/phrases.ts";
import type { Node } from "../../../page/html/nodes.ts";
import { lineageOf } from "../../../page/visible/lineage.ts";
import { isNamedFormer } from "../../../page/visible/struck.ts";
import { endsInColon } from "../../../values/words.ts";

/** The text on both sides of an amount. */
export interface Words {
  /** Back to the start of its line or to the amount before. */
  before: string;
  after: string;
  /** Whether what follows it leads straight to another amount. */
  isBetween: boolean;
  /** Whether what follows it has an element of its own. */
  isApart: boolean;
}

/** What those words say of it. "unknown" is for words that no lexicon has. */
export interface Wording extends Pick<Words, "before" | "after"> {
  /** The meaning of its caption. "qualifiedPrice" is for unknown words before "price". */
  lead: Lead | "unknown" | "qualifiedPrice" | undefined;
  /** The meaning of what follows it. */
  tail: Tail | "unknown" | undefined;
}

/** Where two start at one place, the earlier counts. */
export const LEADS = [
  "priceNote",
  "withTax",
  "withoutTax",
  "someBuyers",
  "currentPrice",
  "regularPrice",
  "formerPrice",
  "listPrice",
  "otherSum",
  "delivery",
  "startingPrice",
  "price",
] as const satisfies Meaning[];
type Lead = (typeof LEADS)[number];

const TAILS = [
  "priceNote",
  "withTax",
  "withoutTax",
  "someBuyers",
  "otherSumAfter",
  "delivery",
] as const satisfies Meaning[];
type Tail = (typeof TAILS)[number] | "perPeriod" | "perMeasure" | "perPiece" | "perPack";

/** These only say that an amount is a price, so the caption before them still speaks of it, as in "Delivery from". */
const WEAK_LEADS: Lead[] = ["price", "startingPrice", "withTax"];
/** One word of these may only go on from a caption, as in "Shipping only" and "Member price now". */
const ASIDES: Lead[] = ["priceNote", "currentPrice"];
/** What may stand between a caption and its amount. More words than this make a sentence about something else. */
const LINK = /^(?:\P{L}*\p{L}[\p{L}\p{M}]*(?![\p{L}\p{M}])){0,2}\P{L}*$/u;
/** Words in a bracket are about the amount in that bracket, as in "£45 (inc. VAT £54)". */
const OPEN_BRACKET = /^\([^)]*$/;
/** Captions that a screen reader's text, or a column of labels, may put after the amount. */
const TRAILING: Lead[] = ["currentPrice", "regularPrice", "formerPrice", "listPrice"];
/** A surcharge or a reduction. */
const SIGNED = /(?:^|[\s(])(?:\+\s?|[-−])$/;
/** An amount that is paid several times, or for several: "4 × $12", "$12 × 4", "2/$5". */
const TIMES = {
  before: /(?<![\p{L}\d.,])(?:[2-9]|[1-9]\d)(?: ?[x×] ?|\/)$/iu,
  after: /^[x×] ?(?:[2-9]|[1-9]\d)(?![\d.,])/i,
};
/** Also an abbreviation such as "p.m." or "B2B", and one character of a script in which that makes a word. */
export const WORD = /\p{L}(?:[\p{L}\p{M}]|[.\d]\p{L})|[\p{sc=Han}\p{sc=Hangul}]/u;
/** Signs that say as much as an unknown word: "🚚 $5", "≈ $5", "1 l = $5", "10+ $5", "3 / $5"; "$5 / 100", "$5 (×2)". */
const SIGNS = {
  before: /(?:\p{Emoji_Presentation}|[≈=Ø]|(?<![\d.,])(?!1\D)\d+ ?[+/]) ?$/u,
  after: /^(?:\/ ?|\([x×])\d/,
};
/** Units' symbols are the same in every language. */
export const MEASURE = `\\d{0,4} ?(?:k?g|[mcd]?l|lb|(?:fl\\.? )?oz|m[²2]?|sq ft|lit(?:re|er)|кг|л)(?![${LETTERS}])`;

const patternsOf = perLexicon((lexicon: Lexicon) => {
  const group = (meaning: Meaning): string => `(?<${meaning}>${lexicon.source(meaning)})`;
  const per = `(?:/ ?|${lexicon.source("per")} )`;
  const units = [
    `(?<perPeriod>/ ?${lexicon.source("period")})`,
    `(?<perMeasure>${per}${MEASURE})`,
    `(?<perPiece>${per}?${lexicon.source("piece")}(?! [a-z]))`,
    `(?<perPack>${per}${lexicon.source("pack")})`,
  ];
  return {
    lead: new RegExp(LEADS.map(group).join("|"), "gi"),
    tail: new RegExp(`^[\\s*(]{0,3}(?:${[...units, ...TAILS.map(group)].join("|")})`, "i"),
  };
});

function groupOf({ groups = {} }: RegExpExecArray): string | undefined {
  return Object.keys(groups).find((name) => groups[name] !== undefined);
}

/** "Honey price", "Price in store", "Gifts from" and "Socks for just" say less than "Price", "From" and "Just". */
function qualified(meaning: Lead, isAside: boolean): Wording["lead"] {
  if (meaning === "price") return "qualifiedPrice";
  return meaning === "startingPrice" || (isAside && meaning === "priceNote") ? "unknown" : meaning;
}

/** Whether a caption still holds after an aside. A longer word between them takes it back, and "Save now" is a call to buy. */
function goesOnFrom(caption: Wording["lead"], aside: Lead, gap: string): boolean {
  const isFirm = caption === "someBuyers" || caption === "formerPrice" || caption === "delivery";
  return !/\p{L}{4}/u.test(gap) && (isFirm || (caption === "otherSum" && aside === "priceNote"));
}

/** The meaning of the last caption before an amount. */
function leadOf(before: string, lexicon: Lexicon): Wording["lead"] {
  if (SIGNED.test(before) || TIMES.before.test(before)) return "otherSum";
  if (!/\p{L}/u.test(before)) return SIGNS.before.test(before) ? "unknown" : undefined;
  const { lead } = patternsOf(lexicon);
  let found: Wording["lead"];
  let rest = before;
  // matchAll would copy the pattern on each call, which costs more than the search.
  for (let match = lead.exec(before); match; match = lead.exec(before)) {
    const meaning = groupOf(match) as Lead;
    const gap = before.slice(before.length - rest.length, match.index);
    rest = before.slice(lead.lastIndex);
    const isAside =
      ASIDES.includes(meaning) && !match[0].includes(" ") && /^(?:\p{L}[\p{L}\d ]*\p{L} |[\p{L} ]+)$/u.test(gap);
    if (isAside && goesOnFrom(found, meaning, gap)) continue;
    // "Delivery price" is one caption, however many words it has.
    if (!LINK.test(rest.replace(lexicon.pattern("price", "starts"), ""))) continue;
    if (meaning === "startingPrice" && (lexicon.has("delivery", before) || lexicon.is("freeOfCharge", gap)))
      found = "delivery";
    else if (!found)
      found = /\p{L}{2}\S? ?\(?$/u.test(before.slice(0, match.index)) ? qualified(meaning, isAside) : meaning;
    else if (!WEAK_LEADS.includes(meaning) || (found === "price" && meaning === "withTax")) found = meaning;
  }
  if (found === "price" && WORD.test(rest)) return "qualifiedPrice";
  // "Free delivery" leaves an amount the price, but not with more words after it.
  if (found === "priceNote" && WORD.test(rest) && lexicon.has("delivery", before)) return "delivery";
  return found ?? (WORD.test(before) || SIGNS.before.test(before) ? "unknown" : undefined);
}

/**
 * Words between two amounts are the second one's caption, unless they can only follow an amount. Words in an element
 * of their own may be about something else, unless they are the phrase and no more.
 */
function tailOf({ after, isBetween, isApart }: Words, lexicon: Lexicon): Wording["tail"] {
  if (TIMES.after.test(after)) return "otherSumAfter";
  const match = after === "" || (isBetween && OPEN_BRACKET.test(after)) ? null : patternsOf(lexicon).tail.exec(after);
  if (!match) return (WORD.test(after) || SIGNS.after.test(after)) && !isBetween && !isApart ? "unknown" : undefined;
  const tail = groupOf(match) as Tail;
  const rest = after.slice(match[0].length);
  if (/^ ?[:：]/.test(rest)) return undefined;
  const mayLead = tail === "delivery" || tail === "someBuyers" || lexicon.is("otherSum", match[0]);
  const isLoose = (mayLead || tail === "otherSumAfter") && isApart && /[\p{L}\d]/u.test(rest);
  return isLoose || (mayLead && isBetween && !/[\p{L},]/u.test(rest)) ? undefined : tail;
}

/** The meaning of a caption that ends an amount's line, as in "$45.99 MSRP". A bare "Sale" there is a badge. */
function trailingCaptionOf({ after, isBetween }: Words, lexicon: Lexicon): Lead | undefined {
  if (isBetween || !WORD.test(after) || endsInColon(after)) return undefined;
  const meaning = TRAILING.find((one) => lexicon.is(one, after));
  return meaning === "currentPrice" && !lexicon.has("price", after) ? undefined : meaning;
}

export function wordingOf(words: Words, lexicon: Lexicon): Wording {
  const { before, after } = words;
  const caption = leadOf(before, lexicon);
  // "Free shipping $40+" names the least order.
  const lead = caption === "priceNote" && /^\+(?! ?\p{L})/u.test(after) ? "delivery" : caption;
  const trailing = lead ? undefined : trailingCaptionOf(words, lexicon);
  // In "Ex. VAT £37.50 Inc. VAT £45" the notes on tax come first.
  const isTaken = trailing !== undefined || (words.isBetween && (lead === "withTax" || lead === "withoutTax"));
  return { before, after, lead: lead ?? trailing, tail: isTaken ? undefined : tailOf(words, lexicon) };
}

/** Whether its words call it a saving, an instalment, a fee or the like. */
export function isOtherSum({ lead, tail }: Wording): boolean {
  return lead === "otherSum" || tail === "otherSumAfter" || tail === "perPeriod";
}

export function isDelivery({ lead, tail }: Wording): boolean {
  return lead === "delivery" || tail === "delivery";
}

/** Whether its words reserve it for members, the trade or the like. */
export function isForSomeBuyers({ lead, tail }: Wording): boolean {
  return lead === "someBuyers" || tail === "someBuyers";
}

/** Whether words that no lexicon has stand with it, and none that calls it a price. */
export function isObscure({ lead, tail }: Wording): boolean {
  return (lead === "unknown" && tail !== "withTax") || (tail === "unknown" && !lead);
}

export function isCalledFormer({ lead, node }: Wording & { node: Node }): boolean {
  return lead === "formerPrice" || lead === "listPrice" || lineageOf(node).some(isNamedFormer);
}
