import { type Lexicon, type Meaning, perLexicon } from "../lexicon/lexicon.ts";
import { type Locale, lexiconIn } from "./conventions.ts";
import { foldLine } from "./fold.ts";
import type { Json } from "./json.ts";

/** schema.org's ItemAvailability. */
export const AVAILABILITIES = [
  "InStock",
  "OutOfStock",
  "PreOrder",
  "BackOrder",
  "Discontinued",
  "LimitedAvailability",
  "SoldOut",
  "InStoreOnly",
  "OnlineOnly",
  "PreSale",
  "MadeToOrder",
  "Reserved",
] as const;

export type Availability = (typeof AVAILABILITIES)[number];

/** The tokens of schema.org, and those of Open Graph and product feeds, without case or separators. */
const TOKENS = new Map<string, Availability>([
  ...AVAILABILITIES.map((token) => [token.toLowerCase(), token] as const),
  ["oos", "OutOfStock"],
  ["availablefororder", "InStock"],
]);

/** Each comes before those that it overrules, and before those whose words it may contain ("almost sold out"). */
const STATES: [Meaning, Availability][] = [
  ["discontinued", "Discontinued"],
  ["lowStock", "LimitedAvailability"],
  ["soldOut", "SoldOut"],
  ["preOrder", "PreOrder"],
  ["preSale", "PreSale"],
  ["backOrder", "BackOrder"],
  ["madeToOrder", "MadeToOrder"],
  ["outOfStock", "OutOfStock"],
  ["inStoreOnly", "InStoreOnly"],
  ["onlineOnly", "OnlineOnly"],
  ["inStock", "InStock"],
  ["available", "InStock"],
];
const STATE_MEANINGS = STATES.map(([meaning]) => meaning);
const MEANINGS: Meaning[] = [...STATE_MEANINGS, "soon", "negation", "stockFiller"];
/** The states that are plain enough to stand whatever remark follows. */
const REMARKED: Meaning[] = ["outOfStock", "soldOut", "inStock"];

const CLAUSE_END = /[.,](?!\d)|[;!|()•·。、]| - |(?<=\?)/;
/** A word, a date or a question mark. */
const UNREAD = /[\p{L}?]|\d[./]\d|\d-\d+-\d/u;
const ZERO = /(?<![\d.,])0(?![\d.,])/;

const anyState = perLexicon((lexicon: Lexicon): RegExp => new RegExp(lexicon.source(...STATE_MEANINGS), "i"));

/** A quick test that every phrase of stock passes, and few other texts. */
export function mayStateStock(text: string, lexicon: Lexicon): boolean {
  return anyState(lexicon).test(text);
}

function withoutRemark(clause: string, lexicon: Lexicon): string {
  const stated = REMARKED.map((meaning) => lexicon.pattern(meaning).exec(clause)).find(Boolean);
  if (!stated) return clause;
  const end = stated.index + stated[0].length;
  return lexicon.starts("stockRemark", clause.slice(end)) ? clause.slice(0, end) : clause;
}

/**
 * A clause states nothing unless all its words are known. So "usually in stock" and "some sizes sold out" need no rule,
 * and a word for "soon" that a lexicon lacks cannot leave "in stock" standing.
 */
function stateOf(clause: string, lexicon: Lexicon): Availability | undefined {
  const said = new Set<Meaning>();
  let rest = withoutRemark(clause, lexicon);
  for (const meaning of MEANINGS) {
    const pieces = rest.split(lexicon.pattern(meaning));
    if (pieces.length > 1) said.add(meaning);
    rest = pieces.join(" ");
  }
  const state = STATES.find(([meaning]) => said.has(meaning))?.[1];
  // A caption that waits for its value ends with a colon.
  if (UNREAD.test(rest) || clause.endsWith(":")) return undefined;
  if (state === "LimitedAvailability" && ZERO.test(clause)) return "OutOfStock";
  if (said.has("negation") || said.has("soon") || ZERO.test(rest)) {
    return state === "InStock" ? "OutOfStock" : undefined;
  }
  // "Only 3 left in stock" says that it is in stock; "only 3 left" says no more than that it is scarce.
  return state === "LimitedAvailability" && said.has("inStock") ? "InStock" : state;
}

/** A schema.org token from its URL, a feed's token, or a notice in the page's language. What is unclear is undefined. */
export function parseAvailability(text: string, locale: Locale = {}): Availability | undefined {
  const line = foldLine(text).toLowerCase();
  const token = TOKENS.get(line.replace(/^(?:(?:https?:)?\/\/)?(?:www\.)?schema(?:\.org\/|:)|[ _/-]/g, ""));
  if (token !== undefined) return token;
  const lexicon = lexiconIn(locale);
  if (!mayStateStock(line, lexicon)) return undefined;
  const isAwaited =
    lexicon.has("notifyMe", line) &&
    !lexicon.has("price", line) &&
    (lexicon.has("inStock", line) || lexicon.has("available", line));
  const clauses = line.split(CLAUSE_END).filter((clause) => mayStateStock(clause, lexicon));
  const stated = new Set(clauses.map((clause) => stateOf(clause.trim(), lexicon)));
  if (isAwaited) stated.add("OutOfStock");
  return STATES.find(([, state]) => stated.has(state))?.[1];
}

/** Whether a token, or its URL, says that a thing cannot be ordered. */
export function isUnavailable(token: Json | undefined): boolean {
  return /OutOfStock|SoldOut|Discontinued/i.test(`${token}`);
}
