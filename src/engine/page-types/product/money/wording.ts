import { type Lexicon, type Meaning, perLexicon } from "../../../lexicon/lexicon.ts";
import { LETTERS } from "../../../lexicon/phrases.ts";
import { contains, type Node } from "../../../page/html/nodes.ts";
import type { Page } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { type Run, runsOf, textOfRuns } from "../../../page/visible/runs.ts";
import { nearestBoxes } from "../../../page/visible/surroundings.ts";
import { fold } from "../../../values/fold.ts";
import type { FoundPrice } from "../../../values/price.ts";

/** What the words around an amount say of it. */
export interface Wording {
  /** The words that lead up to it, back to the start of its line or to the amount before. */
  before: string;
  after: string;
  /** The meanings of its caption and of what follows it. "unknown" is for words that no lexicon has, and "qualifiedPrice" for such words before "price". */
  lead: Lead | "unknown" | "qualifiedPrice" | undefined;
  tail: Tail | "unknown" | undefined;
}

interface Text {
  node: Node;
  text: string;
  prices: FoundPrice[];
  first: number;
  last: number;
}

interface Place {
  shown: Text;
  /** Of the amount, among those of the text. */
  index: number;
  previous: Text | undefined;
  next: Text | undefined;
  title: Node | undefined;
}

/** Where two start at one place, the earlier counts. */
const LEADS = [
  "priceNote",
  "withTax",
  "withoutTax",
  "someBuyers",
  "currentPrice",
  "regularPrice",
  "formerPrice",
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
/** In characters, and in runs: how far from an amount a word still speaks of it. */
const REACH = { characters: 70, runs: 4 };
/** What may stand between a caption and its amount. More words than this make a sentence about something else. */
const LINK = /^(?:[^\p{L}]*\p{L}+(?!\p{L})){0,2}[^\p{L}]*$/u;
const WORD = /\p{L}{2}|\p{sc=Han}/u;
/** Units' symbols are the same in every language. */
const MEASURE = `\\d{0,4} ?(?:k?g|[mcd]?l|lb|(?:fl\\.? )?oz|m[²2]?|sq ft|lit(?:re|er)|кг|л)(?![${LETTERS}])`;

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

function leadOf(before: string, lexicon: Lexicon): Wording["lead"] {
  if (/(?:^|\s)(?:\+\s?|[-−])$/.test(before)) return "otherSum";
  if (!/\p{L}/u.test(before)) return undefined;
  const { lead } = patternsOf(lexicon);
  let found: Wording["lead"];
  // matchAll would copy the pattern on each call, which costs more than the search.
  for (let match = lead.exec(before); match; match = lead.exec(before)) {
    const meaning = groupOf(match) as Lead;
    if (!LINK.test(before.slice(lead.lastIndex))) continue;
    const isQualified = !found && /\p{L}{2}\S? ?$/u.test(before.slice(0, match.index));
    if (meaning === "startingPrice" && lexicon.has("delivery", before)) found = "delivery";
    else if (isQualified && meaning === "price") found = "qualifiedPrice";
    else if (isQualified && meaning === "startingPrice") found = "unknown";
    else if (!found || !WEAK_LEADS.includes(meaning)) found = meaning;
  }
  return found ?? (WORD.test(before) ? "unknown" : undefined);
}

/**
 * Words between two amounts are the second one's caption, unless they can only follow an amount. Words in an element
 * of their own may be about something else, unless they are the phrase and no more.
 */
function tailOf(
  after: string,
  { isBetween, isApart }: { isBetween: boolean; isApart: boolean },
  lexicon: Lexicon,
): Wording["tail"] {
  const match = after === "" ? null : patternsOf(lexicon).tail.exec(after);
  if (!match) return WORD.test(after) && !isBetween && !isApart ? "unknown" : undefined;
  const tail = groupOf(match) as Tail;
  const rest = after.slice(match[0].length);
  if (/^ ?[:：]/.test(rest)) return undefined;
  const mayLead = tail === "delivery" || tail === "someBuyers" || lexicon.is("otherSum", match[0]);
  const isLoose = (mayLead || tail === "otherSumAfter") && isApart && /[\p{L}\d]/u.test(rest);
  return isLoose || (mayLead && isBetween && !/[\p{L},]/u.test(rest)) ? undefined : tail;
}

/** Whether a run on a line of its own captions the line after it. */
function isCaption({ text, block }: Run, lexicon: Lexicon): boolean {
  const isCell = block.kind === "element" && /^(?:dt|th|td|label)$/.test(block.name);
  const isPhrase = (meaning: Meaning): boolean => meaning !== "priceNote" && lexicon.is(meaning, text);
  const labelsControl = block.children.some(
    (child) => child.kind === "element" && /^(?:input|select)$/.test(child.name),
  );
  return text.length <= REACH.characters && !labelsControl && (/[:：]$/.test(text) || isCell || LEADS.some(isPhrase));
}

/** A picture can stand for a caption, which its label spells out. */
function pictureBefore(node: Node): string {
  const previousSibling = "previousSibling" in node ? node.previousSibling : undefined;
  return (
    (previousSibling?.kind === "element" && previousSibling.name === "img" && previousSibling.attribute("alt")) || ""
  );
}

function runsBefore({ shown, previous, title }: Place, isBare: boolean, page: Page): Run[] {
  const runs = runsOf(page);
  const before: Run[] = [];
  for (let at = shown.first - 1; at > (previous?.last ?? -1) && before.length < REACH.runs; at--) {
    const run = runs[at] as Run;
    if (title && contains(title, run.node)) break;
    const isOwnLine = runs[at + 1]?.gap === "line";
    if (isOwnLine && !(isBare && before.every(({ text }) => !WORD.test(text)) && isCaption(run, lexiconOf(page))))
      break;
    before.unshift(run);
  }
  // A line that an earlier amount opens is about that amount.
  const start = before.findLastIndex(({ gap }) => gap === "line");
  const followsAmount =
    before[0] !== undefined && before[0].gap !== "line" && before[0].at === (previous?.last ?? -2) + 1;
  if (followsAmount && runs[shown.first]?.gap === "line" && start < 0) return [];
  return followsAmount && start > 0 ? before.slice(start) : before;
}

function runsAfter({ shown, next, title }: Place, page: Page): Run[] {
  const runs = runsOf(page).slice(
    shown.last + 1,
    Math.min(shown.last + 1 + REACH.runs, next?.first ?? Number.POSITIVE_INFINITY),
  );
  const end = runs.findIndex(({ gap, node }) => gap === "line" || (title !== undefined && contains(title, node)));
  return end < 0 ? runs : runs.slice(0, end);
}

export function wordingOf(place: Place, page: Page): Wording {
  const { shown, index, next } = place;
  const [earlier, own, later] = [shown.prices[index - 1], shown.prices[index], shown.prices[index + 1]];
  const lexicon = lexiconOf(page);
  const opening = shown.text.slice(earlier?.end ?? 0, own?.start);
  const leading = earlier ? "" : textOfRuns(runsBefore(place, !WORD.test(opening), page)) || pictureBefore(shown.node);
  const before = fold(`${leading} ${opening}`.trimStart().slice(-REACH.characters));

  const closing = shown.text.slice(own?.end, later?.start);
  const following = later ? [] : runsAfter(place, page);
  const after = fold(`${closing} ${textOfRuns(following)}`.trim().slice(0, REACH.characters));
  const holder = following[0]?.node.parent;
  const isApart = closing.trim() === "" && !nearestBoxes(shown.node, 3).some((box) => box === holder);
  const follower = runsOf(page)[shown.last + following.length + 1];
  const isBetween =
    !!later ||
    (!!next &&
      next.first === follower?.at &&
      follower.gap !== "line" &&
      !WORD.test(next.text.slice(0, next.prices[0]?.start)));
  return { before, after, lead: leadOf(before, lexicon), tail: tailOf(after, { isBetween, isApart }, lexicon) };
}
