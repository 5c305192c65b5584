import { contains, type Element, type Node, type Text } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { isHidden } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import { type PriceRole, priceRole } from "../../page-types/product/price/price-roles.ts";
import { lettersOf } from "../../values/words.ts";

/** A run of visible text, or one side of the colon in a run such as "Publisher: Faber". */
export interface Phrase {
  node: Text;
  text: string;
  /** Its letters and digits. */
  key: string;
  /** It is what follows the colon. */
  isRest?: boolean;
}

/** A page or one of its rows as a visitor reads it. A redesign changes this far less than it does the markup. */
export interface Passage {
  page: Page;
  row?: Element;
  phrases: Phrase[];
}

/** The phrases of one value in a passage, by their places in it. */
export interface Spot {
  passage: Passage;
  first: number;
  last: number;
}

const STRUCK = /^(?:s|del|strike)$/;
const CAPTIONED = /^([^:：]{2,30})[:：]\s*(\S.*)$/s;

function phrasesIn(node: Text): Phrase[] {
  const text = node.data.trim().replace(/^[:：]\s*/, "");
  const [, caption, rest] = CAPTIONED.exec(text) ?? [];
  const phraseOf = (part: string): Phrase => ({ node, text: part, key: lettersOf(part.slice(0, 200)) });
  const phrases = caption && rest ? [phraseOf(caption), { ...phraseOf(rest), isRest: true }] : [phraseOf(text)];
  return phrases.filter(({ key }) => key !== "");
}

const phrasesOf = perPage((page: Page): Phrase[] => {
  const phrases: Phrase[] = [];
  const visit = (node: Node): void => {
    if (node.kind === "text" && /\S/.test(node.data)) phrases.push(...phrasesIn(node));
    if (node.kind === "element" && !isHidden(node) && node.name !== "select") node.children.forEach(visit);
  };
  page.document.children.forEach(visit);
  return phrases;
});

export function passageOf(page: Page, row?: Element): Passage {
  return { page, row, phrases: row ? phrasesOf(page).filter(({ node }) => contains(row, node)) : phrasesOf(page) };
}

/** The keys that at least half of the passages have, and two if there are two: the template's words. */
export function templateOf(passages: Passage[]): Set<string> {
  const counts = new Map<string, number>();
  for (const { phrases } of passages) {
    for (const key of new Set(phrases.map((phrase) => phrase.key))) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const least = Math.max(Math.min(2, passages.length), passages.length / 2);
  return new Set([...counts].flatMap(([key, count]) => (count >= least && /\p{L}/u.test(key) ? key : [])));
}

/** What keeps an amount from being the price to pay: it is a former one, or a fee or an instalment beside the price. */
export function otherRoleOf({ passage: { phrases }, first, last }: Spot): PriceRole | undefined {
  const [previous, phrase, next] = [phrases[first - 1], phrases[first], phrases[last + 1]];
  if (!phrase) return undefined;
  if (lineageOf(phrase.node).some(({ name }) => STRUCK.test(name))) return "former";
  const [, lead = "", tail = ""] = /^([^\d\p{Sc}]*)[\d\p{Sc}.,\s]*(.*)$/su.exec(phrase.text) ?? [];
  // The next run of text speaks of the amount only if it goes on in lower case. Otherwise it is another's caption.
  const sequel = next && /^[\p{Ll}/]/u.test(next.text) ? next.node.data.trim() : "";
  const role = priceRole(`${previous?.text ?? ""} ${lead}`, `${tail} ${sequel}`.trim());
  return role === "aside" || role === "former" || role === "restricted" ? role : undefined;
}
