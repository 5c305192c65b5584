import { anyOf, captionPattern } from "../common/patterns.ts";

const INGREDIENTS = anyOf(
  "ingr[eé]di[eë]n[a-z]{1,3}|what you(?:.ll)? need|you(?:.ll| will) need|zutaten|składniki|suroviny|hozzávalók|ainekset",
  "malzemeler|bahan(?:-bahan)?|sastojci|nguyên liệu|υλικ[άα]|ингредиенты|інгредієнти|材料|食材|用料|재료|المكونات|מצרכים",
);
/** A heading may go on to say for how many, or for which part of the dish. */
export const INGREDIENTS_HEADING = captionPattern(
  `(?:[a-zé]+ )?(?:${INGREDIENTS})(?: (?:list|for|für|pour|para|per|voor|na|для) ?.*| ?[(（\\d].*)?`,
);

/** "For the sauce". */
export const PART_HEADING =
  /^(?:for the|für (?:den|die|das)|pour (?:l[ae]s?|l['’])|para (?:el|l[ao]s?|[ao])|per (?:il|l[aoe])|voor (?:de|het)) ?(?<=[ '’])[^\d,:]{3,30}:?$/i;
export const SHOPPING =
  /(?:shopping|grocery) list|einkaufsliste|liste de courses|lista de (?:la )?compras?|lista della spesa/i;

export const STEPS_HEADING = captionPattern(
  "(?:cooking |recipe )?(?:instructions?|directions?|method|preparation|steps|procedure)|how to (?:make|cook|prepare).*",
  "zubereitung|anleitung|so (?:geht|wird).s(?: gemacht)?|préparation|étapes(?: de préparation)?|preparación|elaboración",
  "instrucciones|pasos|modo de (?:preparo|fazer)|preparação|preparazione|procedimento|bereiding(?:swijze)?|gör så här",
  "instruktioner|frem?gangsmå[dt]e|(?:sposób )?przygotowani[ea]|postup|elkészítés|yapılışı|hazırlanışı|cara membuat",
  "εκτέλεση|приготовление|作り方|做法|步骤|만드는 법|طريقة التحضير",
);

/** What follows a recipe's lists. */
export const AFTERWORD =
  /^(?:(?:recipe |cook.s |chef.s )?(?:notes?|tips?|tipps?|notas?|conseils?)|nutrition.*|nährwert.*|equipment|tools|utensils|utensilien|accesorios|ustensiles|(?:\d+ )?(?:comments?|reviews?|kommentare|commentaires|comentarios)|share(?: this.*)?|related.*|you (?:may|might) also.*|leave a .*|tags|video)(?: ?[:：]|$)/i;

export const TOTAL_CAPTION = captionPattern(
  "total(?: time)?|ready in|prep (?:&|and|\\+) cook(?: time)?|time|duration|takes|gesamt(?:zeit|dauer)?|dauer|fertig in|(?:temps|durée) totale?|prête? en",
  "tiempo(?: total)?|tempo(?: totale?)?|totale tijd|total tid|tid|czas(?: całkowity)?|celkový čas|toplam süre",
  "συνολικός χρόνος|(?:общее )?время(?: приготовления)?|調理時間|总时间",
);
export const PREPARING_CAPTION = captionPattern(
  "prep(?:aration)?(?: time)?|(?:vorbereitungs|arbeits)zeit|vorbereitung|(?:temps de )?préparation",
  "(?:tiempo de )?preparación|(?:tempo d[ei] )?(?:preparo|preparazione)|voorbereiding(?:stijd)?|czas przygotowania",
);
export const COOKING_CAPTION = captionPattern(
  "(?:cook|bak)(?:e|ing)?(?: time)?|(?:koch|back)(?:-/back)?zeit|(?:temps de )?cuisson|(?:tiempo de )?cocción",
  "(?:tempo d[ei] )?(?:cozimento|cottura)|kooktijd|oventijd|czas (?:gotowania|pieczenia)",
);
export const RESTING_CAPTION = captionPattern(
  "(?:rest|chill|cool|marinat|ris|additional)(?:e|ing)?(?: time)?|ruhezeit|(?:temps de )?repos|reposo|riposo",
);

const PORTIONS =
  "servings?|portions?|portionen|personen|personnes|parts|porciones|raciones|personas|porções|porzioni|persone|portioner|porcj[ie]|porc[eí]|kişilik|μερίδες|порци[ийя]";
export const YIELD_CAPTION = captionPattern(
  `yields?|serves|makes|ergibt|rendimento|rendement|dosi(?: per)?|${PORTIONS}`,
);
export const YIELD = new RegExp(
  `^(?:serves|makes|yields?|ergibt) (?:about )?\\d.{0,30}$|^(?:(?:for|für|pour|para|per|voor) )?\\d\\d?(?: ?(?:[-–]|to|à) ?\\d\\d?)? (?:${PORTIONS}|people|pieces)$|^\\d\\d?人[分份]$`,
  "i",
);

export const TITLE_CAPTION = captionPattern("recipe (?:name|title)");
export const FURNITURE = captionPattern(
  "(?:all )?recipes?|rezepte?|recettes?|recetas?|home|blog",
  INGREDIENTS_HEADING.source,
  STEPS_HEADING.source,
);
