import type { Element } from "../../../page/html/nodes.ts";
import { namesOf } from "../../../page/visible/surroundings.ts";
import { ENDING, words } from "../../../values/patterns.ts";
import { leadsToRestricted } from "./restrictions.ts";
import { MEASURES } from "./units.ts";

/**
 * What the words around an amount make of it: the price to pay, a price of no stated kind, the one before a discount,
 * the one before tax, one that only some buyers pay, or something beside the price, such as a delivery charge, a saving,
 * an instalment or the price of a kilogram.
 */
export type PriceRole = "current" | "plain" | "former" | "net" | "restricted" | "aside";

/** In characters: how far from an amount a word still speaks of it. */
const REACH = 40;

/** Whole words, where "*" stands for a word's ending; then phrases of scripts without spaces. */
function anyOf(spaced: string[], unspaced: string): string {
  return `(?:${words(...spaced).replaceAll("*", ENDING)}|${unspaced})`;
}

const DELIVERY =
  "shipping|delivery|postage|p&p|s&h|versand*|lieferung|livraison|frais|spedizione|consegna|env[ií]o|frete|portes|verzend*|frakt|dostaw*|doprav*|livrare|kargo|доставк*|(?:ال)?(?:شحن|توصيل)";
const NET =
  "ex(?:cl?|cluding)?\\.? ?(?:vat|tax|gst|btw|moms)|netto|ht|(?:ohne|exkl\\.?) mwst|sin iva|iva esclusa|bez dph|brez ddv|без ндс";

const LEADS: [PriceRole, string][] = [
  [
    "aside",
    anyOf(
      [
        `(?<!(?:free|kostenlose[rs]?|gratis|in[ck]l\\.?|including|zzgl\\.?|plus) (?:[a-z]{2,9} )?)(?:${DELIVERY}|tax)`,
        "save|savings?|discount(?! price)|rebate|coupon|voucher|sparen?|ersparnis|rabatt|[ée]conomi*|risparmi*|ahorr*|bespaar|korting|oszczędz*|экономия|скидка|وفر|خصم",
        "over|above|under|spend|(?<!pre-?)orders?(?! (?:now|today))|up to|worth|dès|ab einem|superior*|vanaf een|powyżej|فوق",
        "(?:sub)?total*|gesamt*|(?<!(?:to|den|au|al) )(?:cart|basket|warenkorb|panier|carrello)|deposit|fees?|charges?|[ée]co-?part*|pfand|warranty|protection|gift ?(?:card|wrap*)",
        "(?:payments?|install?ments?|raten|rate|cuotas|parcelas|fois)(?: of| de| da| von| à)?|as low as|monthly|monatlich|\\d{1,2} ?x(?: de)?",
        "invoice|estimated?|average|unit price|price per|grundpreis|assembly|installation|used|gebraucht|d'occasion|usato|trade-in|rent",
        "earn|financ(?:e|ing) from|(?:refurbished|renewed|pre-?owned|open[ -]box)(?: from| price|(?= ?:))|reserve (?:it |now |online )?for|samples?(?= ?:| price| from)|[2-9] (?:for|für|pour|voor)(?= ?$)",
        "(?:buy|ab|dès) \\d{1,4}\\+?(?: or more)?|other sellers|last sold|approx(?:imately)?|add (?!to )[a-z]{3,12}(?= ?$)",
      ],
      "送料|运费|運費|배송비|节省|ポイント|적립",
    ),
  ],
  ["net", anyOf([NET], "税抜|未稅")],
  [
    "former",
    anyOf(
      [
        "was|(?:list|retail|regular|reg\\.?|original|old|previous|normal|recommended|suggested|market)(?: retail)? price|(?:starting|opening) (?:price|bid)|list|retail|reg|orig|originally|msrp|rrp|srp|compare at",
        "uvp|statt|vorher|bisher|(?:alter|regulärer|normaler) preis|unverb\\.? preisempf*|prix (?:conseillé|public|initial|habituel|barré)|ancien prix|au lieu de",
        "prezzo (?:consigliato|precedente)|listino|anziché|pvp|pvpr|antes|precio (?:anterior|recomendado|habitual)|adviesprijs|ord\\.? pris|cena (?:regularna|katalogowa)|běžná cena|старая цена|m\\.?r\\.?p",
      ],
      "定価|通常価格|参考価格|原[价價]|市[场場][价價]|정가",
    ),
  ],
  [
    "current",
    anyOf(
      [
        "(?:our|your|sale|special|discount(?:ed)?|offer|deal|online|web|current|final) price|now|sale|buy new|current bid|after instant (?:savings?|rebates?|discounts?)|add to (?:cart|bag|basket)|jetzt|nur|unser preis|(?:angebots|sonder|aktions|verkaufs)preis",
        "notre prix|prix (?:de l'offre|soldé|promo*)|maintenant|ahora|precio (?:de )?oferta|prezzo scontato|por(?=:? ?$)|nu(?=:? ?$)|teraz|einmalige lieferung|one-time purchase",
      ],
      "販売価格|特[价價価]|[现現售][价價]|優惠價|판매가",
    ),
  ],
  [
    "plain",
    anyOf(
      [
        "prices?|preis|prix|prezzo|precios?|preço|prijs|pris|hinta|cena|cijena|kaina|pre[tț]|ár|fiyat*|harga|giá|цена|ціна|τιμή|(?:ال)?سعر",
      ],
      "価格|[价價]|가격|ราคา",
    ),
  ],
];

/** One group for each role. A phrase is met before the plainer word that ends it, as "list price" is before "price". */
const LEAD = new RegExp(LEADS.map(([, source]) => `(${source})`).join("|"), "g");
/** What may stand between a caption and its amount. More words than this make a sentence about something else. */
const LINK = /^(?:[^\p{L}\d]*\p{L}+(?!\p{L})){0,2}[^\p{L}\d]*$/u;

const PERIODS = "mo|mth|months?|monat|mois|mese?|mês|maand|мес|wk|weeks?|fortnight|woche";
const ASIDE_TAIL = new RegExp(
  `^[\\s*]{0,3}(?:\\(approx|(?:/|per |a |pro |par |al |por |im |в ) ?${words(PERIODS, MEASURES)}|(?:de |di |for |in |of )?${words(DELIVERY, "off|down(?: payment)?(?! [a-z\\d])|value(?! [a-z])|to (?:deliver|ship)|after (?:\\S+ )?(?:mail-in )?(?<!instant )(?:rebate|cashback)|discount|savings?|cashback|credit|back(?! ?(?:in|to|order))|saved|gespart|deposit|pfand|(?:each )?when you buy|gift|coupon|voucher|rabatt|gutschein|monthly|p/?c?m|monatlich|mtl|or more|réduction|sconto|descuento").replaceAll("*", ENDING)}(?! ?(?::|calculated|in \\d|gratu|grátis|gratis|free|inclu|offert))|以上|/月)`,
);
const NET_TAIL = new RegExp(`^[\\s*(]{0,3}${anyOf([NET], "税抜|未稅")}(?! ?:)`);
/** In the European Union a reduction must state the lowest price of the last 30 days (Directive 98/6/EC, Article 6a). */
const LOWEST =
  "lowest|best ?pr|niedrigst|günstigst|plus bas|più basso|más bajo|mais baixo|laagste|lägsta|laveste|najniższa|nejnižší";
const PAST_LOW = new RegExp(`(?:(?:${LOWEST})\\D{0,40}30(?![\\d.,])|30[ -]\\D{3,6}(?:${LOWEST}))\\D{0,35}$`, "i");
const ASIDE_SIGN = /(?:(?:^|\s)\+\s?|^[-−]$)$/;

const ASIDE_NAME =
  /saving|(?<![a-z])save(?![a-z])|shipping|delivery|install?ment|financ|monthly|unit[_-]?price|price[_-]{0,2}(?:per|unit)|per[_-]?unit|coupon/i;

/** Unlike "was" or "RRP", this also captions a price that was never reduced. It ends the text before the amount. */
export const REGULAR_CAPTION =
  /(?:(?:regular|normal) price|(?:regulärer|normaler) preis|(?:prix|precio) habitu[ae]l|prezzo di listino|preço normal|normale prijs|cena regularna|通常価格)[\s:]*(?:from |ab )?$/i;
/** All the words before a delivery charge, where they can be nothing else. */
export const DELIVERY_CAPTION = new RegExp(
  `^(?:standard |express |home )?${words(DELIVERY).replaceAll("*", ENDING)}(?: (?:costs?|fees?|charge|from|ab))?[\\s:]*$`,
  "i",
);
/** At an auction it is a higher price that replaces the first. */
export const OPENING_BID = /(?:starting|opening) (?:price|bid)/i;
/** A guide sets a maker's list price beside what dealers pay. Nothing is on offer there, so nothing has replaced it. */
export const PRICE_GUIDE = /\binvoice\b/i;

/** What follows the price itself: a word on tax or delivery, a currency's name, or a flourish. */
const FOOTNOTE = new RegExp(
  words(
    "in[ck]l?|including|plus|zzgl|free|vat|tax|gst|ttc|iva|btw|moms|mwst|dph|brutto|euros?|dollars?|each|only|now|today|sale|offer|special|price|in stock|save",
  ),
  "i",
);

/** Whether the words after an amount make it a sum of some other kind, though nothing says which: "$5.00 recycling fee". */
export function isQualifying(after: string): boolean {
  return /^ ?(?:[a-z]{2}|x ?\d)/.test(after) && !FOOTNOTE.test(after.slice(0, REACH));
}

/** Whether an element's name calls its amount a saving, a charge, an instalment or the price of a unit. */
export function isNamedAside(element: Element): boolean {
  return ASIDE_NAME.test(namesOf(element));
}

/** The role that the words before and after an amount give it, if any. */
export function priceRole(before: string, after: string): PriceRole | undefined {
  if (before === "" && after === "") return undefined;
  const lead = before.slice(-REACH).toLowerCase();
  const tail = after.slice(0, REACH).toLowerCase();
  if (ASIDE_SIGN.test(lead) || ASIDE_TAIL.test(tail) || PAST_LOW.test(before.slice(-3 * REACH))) return "aside";
  if (leadsToRestricted(before)) return "restricted";
  if (NET_TAIL.test(tail)) return "net";
  let role: PriceRole | undefined;
  // matchAll would copy the pattern on each call, which costs more than the search.
  for (let match = LEAD.exec(lead); match; match = LEAD.exec(lead)) {
    const groups = match;
    const said = LEADS.find((_, at) => groups[at + 1] !== undefined)?.[0];
    if (LINK.test(lead.slice(LEAD.lastIndex)) && (said !== "plain" || !role)) role = said;
  }
  return role;
}
