import type { Element, Node } from "../../../page/html/nodes.ts";
import { namesOf } from "../../../page/visible/surroundings.ts";
import { LETTERS, words } from "../../../values/patterns.ts";
import { type FoundPrice, leadOf } from "../../../values/price.ts";

// How a page says that a price is for some buyers only: members, the trade, holders of a card or a code.

const BUYERS =
  "members?|trade|wholesale|dealers?|resellers?|b2b|vips?|students?|staff|employees?|subscribers?|card ?holders?|mitglieder|händler|membres?|adhérents?|socios?|miembros|soci|leden|medlemmar";
const CARD = "(?:club|loyalty|store|bonus|rewards?|membership|customer) ?card";
const SCHEMES = `membership|club|loyalty|rewards?|${CARD}|app|subscription|auto-?ship|bulk`;
const OWNER = `(?<!non[- ]?|fair )(?:${BUYERS}|${SCHEMES})(?:'s|s?')?(?:[- ]only)?`;
/** "Member price", "Clubpreis", "prix adhérent". */
const PRICE_OF = words(
  `${OWNER} (?:price|pricing|rate|deal)|(?<!non[- ]?)(?:${BUYERS}) pay|subscribe (?:&|and) save|auto-?ship(?: (?:&|and) save)?`,
  "(?:mitglieder|mitglieds|händler|club|karten|abo|app)-?preis|(?:leden|club)prijs|(?:medlems|klubb?)pris|cena klubowa",
  "(?:prix|tarif|precio|prezzo|preço) (?:membres?|adhérents?|pro|club|fidélité|abonnés?|soci(?:os?)?|mayorista|clube)",
);
/** "For members", "with your club card", "with code SPRING". */
const CONDITION = words(
  `(?:for|für|pour|para|per|voor|för) (?:[a-z]{2,10} )?(?:${BUYERS})|(?:${BUYERS}) only`,
  `(?:with|using|in) (?:(?:an?|your|our|the) )?(?:[a-z]{2,12} )?(?:${CARD}|membership|subscription|app|trade-in)`,
  "(?:with|using|after) (?:promo |discount )?(?:code|coupon|voucher)(?: [a-z\\d]{2,16})?|(?:when|if) you (?:subscribe|join|sign up)",
  "mit (?:kundenkarte|app|code|coupon)|avec (?:la carte|le code)|con (?:la )?(?:tarjeta|carta)|по карте",
);
const UNSPACED = "(?<!非)(?:会員価格|[会會][员員][价價]|회원가)";
const BETWEEN = `[^${LETTERS}\\d]*`;
/** A slogan can end in "for students" too, so such words are a caption only by themselves or before a colon. */
const LOOSE = `(?:${CONDITION}|(?<!non[- ]?|fair )${words(BUYERS)})`;
const LEAD = new RegExp(
  `(?:${PRICE_OF}|${UNSPACED}|(?<![${LETTERS}][ -]?)${LOOSE}|${LOOSE} ?:)${BETWEEN}(?:(?:from|only|just|ab|nur)${BETWEEN})?$`,
);
const TAIL = new RegExp(`^[\\s*(]{0,3}(?:${PRICE_OF}|${CONDITION}|${UNSPACED}|(?:${BUYERS})(?=\\)|\\s*$))(?! ?[:：])`);
/** Each of the phrases above has one of these. */
const STEM = new RegExp(
  `${BUYERS}|club|klub|loyalty|reward|card|cart[ae]|karte|tarjeta|карте|app\\b|app-?preis|subscri|auto-?ship|bulk|code|coupon|voucher|you (?:join|sign)|mitglied|abo-?preis|medlem| pro\\b|fidélité|abonné|mayorista|${UNSPACED}`,
  "i",
);
/** A shop's categories and tags become class names too, as in "product_cat-club". */
const NAME =
  /(?<![a-z]|(?:non?|not|fair|cat|category|tag)[_-])(?:members?(?:hip)?|trade|wholesale|dealer|reseller|b2b|vip|student|staff|employee|club(?:card)?|loyalty|subscri(?:be|ber|ption))(?:price|(?![a-z]))/i;
/** In characters. */
const REACH = 50;

/** A quick look, which spares most texts the rest. */
export function mayRestrict(text: string): boolean {
  return STEM.test(text);
}

export function leadsToRestricted(before: string): boolean {
  const lead = before.slice(-REACH);
  return mayRestrict(lead) && LEAD.test(lead.toLowerCase().replaceAll("’", "'"));
}

/** By its class, or by a picture that stands for its caption. */
export function isNamedRestricted(element: Element): boolean {
  const isCaption = (child: Node): boolean =>
    child.kind === "element" && child.name === "img" && leadsToRestricted(child.attribute("alt") ?? "");
  return NAME.test(namesOf(element)) || element.children.some(isCaption);
}

/** The amounts of a text that its words restrict. Words between two amounts go with the lower, as that is their point. */
export function restrictedAmong(amounts: FoundPrice[], text: string): FoundPrice[] {
  const restricted: FoundPrice[] = [];
  let isGapTaken = false;
  for (const [at, price] of amounts.entries()) {
    const next = amounts[at + 1];
    const isLed: boolean = !isGapTaken && leadsToRestricted(leadOf(amounts, at, text));
    const after = text.slice(price.end, next?.start);
    isGapTaken =
      !isLed &&
      TAIL.test(after.slice(0, REACH).toLowerCase()) &&
      (next && leadsToRestricted(after) ? [next] : amounts).some(({ amount }) => amount > price.amount);
    if (isLed || isGapTaken) restricted.push(price);
  }
  return restricted;
}
