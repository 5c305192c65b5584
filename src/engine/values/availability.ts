import { foldLine } from "./fold.ts";
import { ENDING, words } from "./patterns.ts";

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

/** Phrases as whole words, where "*" stands for a word's ending; then those of scripts without spaces. */
function phrases(spaced: string[], unspaced?: string): RegExp {
  const source = words(...spaced).replaceAll("*", ENDING);
  return new RegExp(unspaced === undefined ? source : `${source}|${unspaced}`);
}

const STOCKED = [
  "in[ -]?stock|on hand|ready to ship|(?:auf|am) lager|lagernd|vorrätig|lieferbar(?! (?:ab|in|innerhalb))|sofort versandfertig|en stock|en existencias?|hay existencias",
  "(?:em|disponível no) estoque|em stock|in magazzino|op voorraad|leverbaar|[ip]å? lager|varastossa|skladem|skladom|na sklad[ěe]",
  "w magazynie|na stanie|[îi]n stoc|raktáron|készleten|stokta|в наличии|на складе|в наявності|в наличност",
  "σε απόθεμα|còn hàng|במלאי",
];
/** Words that state availability when they stand alone, but not in "available in three colours". */
const AVAILABLE = [
  "available|verfügbar|erhältlich|disponibles?|disponibil[ei]?|disponível|beschikbaar|tillgänglig|tilgjengelig",
  "saatavilla|dostępn[yae]|dostupn[éýá]|elérhető|mevcut|tersedia|доступ(?:ен|но)|наличен|διαθέσιμο|متوفر",
];
const NOT =
  "not|no|no longer|never|none|nothing|[a-z]{2,5}n't|nicht|kein*|non|pas|plus|não|niet|ej|inte|ikke|ei|nie|není|nu|nincs|nem|не|нет|немає|няма|μη|tidak|غير|לא";
const EITHER = [...STOCKED, ...AVAILABLE].join("|");

/** Questions, conditions and headings, which name a state without asserting it. */
const NO_STATEMENT = phrases([
  "(?:if|check|see|view|find|show|hide|include|exclude|wenn|falls|si|se)(?: [^ ]{1,12}){0,3} (?:in[ -]stock|out of stock|sold out|availab*)",
  "in[ -]stock (?:only|items|products|orders)|(?:before|until) it's sold out",
]);

const SPAN =
  "(?:ca\\.? |about )?\\d{1,2}(?: ?- ?\\d{1,2})? ?(?:[a-z]{3,9} )?(?:day|week|month|(?:werk)?tag|woche|jour|semaine|día|semana|giorn|settiman|dag|weken)*";

/** A state at some other time, or as a rule: "in stock in 2 weeks", "usually in stock", "sold out 3 times". */
const OTHER_TIME = phrases([
  `(?<!back )(?:in[ -]stock|auf lager|en stock|op voorraad) (?:(?:in|within|sous|dans|en|binnen|over) ${SPAN}|(?:from|ab(?: dem)?|le|el|à partir du|vanaf) \\d{1,2}(?:st|nd|rd|th)?(?!,?\\d| (?:seller|store|shop|supplier)))`,
  "(?:usually|normally|generally|typically|often|was|previously|meist(?:ens)?|généralement) (?:in[ -]stock|out of stock|sold out|auf lager|en stock)",
  "last in stock(?=:| on| \\d)|(?:soon|will be) (?:out of stock|sold out)",
  "sold out (?:\\S+ times|twice|soon|fast|quickly|last)|back[ -]?orders (?:allowed|accepted|possible)",
]);

/** What else a product's page calls available or not: a picture, a way of delivery, a branch, other products. */
const OTHER_SUBJECT = phrases([
  "^(?:(?:more|other|some|most|similar|many|certain) [a-z]{4,10}s|(?:spare |replacement )?parts|accessories|size \\S{1,4}|(?:over|more than) [\\d.,]+ products)(?: is| are| currently| still){0,2} (?:in[ -]stock|out of stock|sold out|unavailable)",
  "^(?:out[ -]of[ -]stock|sold[ -]out|back[ -]?ordered) (?:items|products|sizes)|(?:replaces|replacement for|successor to)(?: the| our)? discontinued",
  "^(?:the |this |sorry, )?(?:image|immagine|imagen?m?|photo|foto|bild|video|list|price|preis|prix|feature|page|delivery|shipping|collection|pickup|lieferung|abholung|livraison)s?(?: is| are| currently){0,2} (?:not|non|no|nicht|unavailable|indisponible)",
  "(?:not available|unavailable|pas disponible|indisponible) (?:in[ -]stores?|en magasin|for (?:pickup|collection|delivery))",
]);
/** A label waiting for its value, or a question, even one without its mark. */
const LABEL = /:$|^is |^(?!in stock|stock|available)[^:]{1,40}: ?(?:no|false)$/;

/** The first rule that matches decides, so each comes before those whose words it contains. */
const RULES: [Availability, RegExp][] = [
  [
    "Discontinued",
    phrases(
      [
        "discontinued|no longer (?:made|manufactured|produced|sold)|nicht mehr (?:hergestellt|im sortiment)",
        "descatalogad[oa]|descontinuad[oa]|fuori produzione|n'est plus (?:fabriqué|commercialisé)e?|снят* с производства",
      ],
      "販売終了|生産終了|廃番|停产|단종",
    ),
  ],
  [
    "OutOfStock",
    phrases([
      "(?:not|no longer) available for (?:pre|back)[ -]?order|(?:pre|back)[ -]?orders? (?:closed|unavailable|not available)",
    ]),
  ],
  [
    "LimitedAvailability",
    phrases([
      "(?:almost|nearly) (?:sold out|out of stock|gone)|fast ausverkauft|(?:bientôt|presque) épuisé*|casi agotad[oa]|bijna uitverkocht",
    ]),
  ],
  [
    "SoldOut",
    phrases(
      [
        "sold[ -]?out|ausverkauft|vergriffen|épuisée?s?|agotad[oa]s?|esgotad[oa]s?|esaurit[oaie]|uitverkocht|slutsåld",
        "udsolgt|utsolgt|loppuunmyyty|wyprzedan[ye]|vyprodáno|elfogyott|epuizat|tükendi|распродан*|εξαντλήθηκε",
      ],
      "売り?切れ?|完売|售罄|售完|(?<![가-힣])매진",
    ),
  ],
  [
    "PreOrder",
    phrases(
      [
        "pre[ -]?order*|vorbestell*|pré-?command*|preordin*|pre-?ordina|pré-?encomenda|förbeställ*|forudbestil*|предзаказ*",
      ],
      "予約受付|予約商品|预订|預購|예약 ?판매",
    ),
  ],
  ["PreSale", phrases(["pre[ -]?sale|vorverkauf|prévente|preventa|pré-?venda|prevendita|przedsprzeda*"], "预售")],
  [
    "BackOrder",
    phrases(
      [
        "(?<!can be )back[ -]?order*|nachbestellt|lieferrückstand|réapprovisionnement|nabestelling|restnoterad|restordre",
      ],
      "お取り寄せ",
    ),
  ],
  [
    "MadeToOrder",
    phrases(
      ["(?:made|built)[ -]to[ -]order|auf bestellung gefertigt|fabriqué* (?:sur|à la) commande|sob encomenda"],
      "受注生産",
    ),
  ],
  [
    "OutOfStock",
    phrases(
      [
        "out[ -]of[ -]stock|(?:no|zero) stock|unavailable|(?<![\\d.,])0 (?:items? |units? |left )?(?:in stock|available|auf lager)",
        "(?:in stock|stock|available): ?(?:0(?![\\d.,])|no|false)",
        `(?:${NOT})(?: (?:currently|yet|be|is|have|this|it|item|mehr|länger|sofort|più|está|se encuentra|meer|längre|jest|je|este|more)){0,3} (?:${EITHER})`,
        `(?:when|once|sobald|wenn|wann|lorsqu'il|quand|cuando|quando|zodra)(?: [^ ]{1,12}){0,4} (?:${EITHER})`,
        "back in stock (?:soon|on|in|by|alert*|notification*)|(?:be|due|expected) (?:back )?in stock|in stock (?:soon|on)|bald wieder",
        "indisponibles?|indisponível|indisponibil|rupture|hors stock|sin (?:stock|existencias)|fuera de stock|no hay (?:stock|existencias)",
        "sem (?:estoque|stock)|fora de (?:estoque|stock)|geen voorraad|slut i lager|niedostępn[yae]|brak (?:w magazynie|na stanie|towaru)",
        "nedostupn*|stokta yok|mevcut değil|недоступ*|отсутствует|закончился|hết hàng|stok habis|אזל",
      ],
      "在庫(?:切れ|なし|無し|が?ありません)|品切れ?|欠品|入荷待ち|[缺无無没沒]有?[现現]?[货貨]|품절|재고 ?없음|สินค้าหมด",
    ),
  ],
  [
    "InStoreOnly",
    phrases([
      "in[ -]stores? only|only (?:available )?in[ -]stores?|nur (?:im markt|in der filiale)|uniquement en magasin|solo en tiendas?",
    ]),
  ],
  ["OnlineOnly", phrases(["online[ -]only|only (?:available )?online|nur online|uniquement en ligne|solo online"])],
  // "Only 3 left in stock" says that it is in stock; "only 3 left" says no more than that it is scarce.
  [
    "LimitedAvailability",
    phrases(
      [
        "low (?:in |on )?stock|limited (?:stock|availability)|(?:only [1-9]\\d{0,2}|few) (?:items? |units? )?left(?! in stock)",
        "nur noch wenige|geringer bestand|stock (?:limité|faible)|últimas unidades|ultimi pezzi|заканчивается",
      ],
      "残りわずか|在庫わずか|库存紧张",
    ),
  ],
  [
    "InStock",
    phrases(
      [
        ...STOCKED,
        `^(?:(?:availab|status|stock|verfügbar|disponib|dostępn)[^:]{0,12}: ?)?[^a-z\\d]{0,3}(?:[1-9]\\d{0,5}\\+? (?:items? |units? )?|now |sofort |online |produ[a-z]{2,3} |artikel |άμεσα )?(?:${AVAILABLE.join("|")})(?: now| online| today| immédiatement)?(?=[.!]?$|,.{0,32}$| ?\\(| -)`,
      ],
      "在庫(?:あり|有り?)|有[货貨]|现货|現貨|재고 ?있음|มีสินค้า",
    ),
  ],
];

/** The end of a negation, for a state that is denied: "not sold out", "not discontinued". */
const DENIAL = new RegExp(`${words("not|no|never|nicht|pas|non|não|niet|не")}(?: yet)? $`);

/** A negation that the rules do not know still keeps its clause from meaning "in stock". */
const NEGATED_CLAUSE = new RegExp(`${words(NOT)}[^.,;:!|]*$`);
/** In characters. */
const CLAUSE_REACH = 48;

/** A schema.org token from its URL, a feed's token, or a phrase in a common language. What is unclear is undefined. */
export function parseAvailability(text: string): Availability | undefined {
  const line = foldLine(text).toLowerCase().replace(OTHER_TIME, "");
  const token = TOKENS.get(line.replace(/^(?:(?:https?:)?\/\/)?(?:www\.)?schema(?:\.org\/|:)|[ _/-]/g, ""));
  if (token !== undefined) return token;
  if (NO_STATEMENT.test(line) || OTHER_SUBJECT.test(line) || LABEL.test(line)) return undefined;
  for (const [availability, pattern] of RULES) {
    const index = line.search(pattern);
    const before = line.slice(Math.max(0, index - CLAUSE_REACH), Math.max(0, index));
    if (index === -1 || DENIAL.test(before)) continue;
    return availability === "InStock" && (line.endsWith("?") || NEGATED_CLAUSE.test(before)) ? undefined : availability;
  }
  return undefined;
}
