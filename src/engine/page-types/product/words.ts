import { anyOf, anyPattern } from "../common/patterns.ts";

/** The words by which shops in the common languages caption a product's facts. All are sources of patterns. */
export const CAPTIONS = {
  gtin: "gtin(?:-?1[234])?|ean(?:[ -]?(?:13|code|nummer))?|upc(?: code)?|isbn(?:[ -]?13)?|barcode|code[ -]barres?|jan(?:コード)|штрих-?код",
  mpn: anyOf(
    "mpn|(?:manufacturer'?s?|mf[gr]\\.?) (?:part|item|model|product)? ?(?:number|no|code|#)|part (?:number|no|#)|(?:item )?model (?:number|no|#)",
    "hersteller-?(?:artikel)?-?(?:nummer|nr)|modellnummer|réf(?:érence|\\.)? (?:du )?(?:fabricant|constructeur)|codice produttore|kod producenta|型番",
  ),
  sku: anyOf(
    "sku(?: (?:number|no|code|id))?|(?:item|product|article|stock|style|catalog(?:ue)?|cat\\.?|order|listing|web) ?(?:number|no|nr|code|id|ref|#)",
    "art(?:ikel|icle)?[.-]{0,2} ?(?:nummer|nr|no|code)|(?:bestell|produkt|vare)-?(?:nummer|nr)|productcode|tuotenumero|cikkszám|šifra(?: (?:artikla|izdelka|proizvoda))?",
    "(?:code|réf(?:érence|\\.)?) (?:de l'|du )?(?:article|produit)|numéro d'article|c[oó]d(?:igo|ice)?\\.?(?: d[eo]l?)? (?:producto|produto|prodotto|articolo|artículo|produs)",
    "(?:k[oó]d|numer|nr) (?:produktu|artykułu|zboží|katalogowy)|(?:ürün|stok) kodu|preces kods|prekės kodas|tootekood|mã sản phẩm|κωδικός(?: προϊόντος)?",
    "артикул|арт|код (?:товара|товару|на продукта)|商品番号|商品コード|品番|货号|貨號|商品[编編][号號]|상품 ?(?:코드|번호)",
  ),
  /** These may also caption a maker's number, a coupon or a post code. */
  code: "r[ée]f(?:[ée]rence|erencia|erência)?|riferimento|code|c[oó]d(?:igo|ice)?|k[oó]d|код|item|style|id",
  brand:
    "brand(?: name)?|marke|marque|marca|merk|marka|märke|varumärke|mærke|merke|značka|znamka|márka|zīmols|thương hiệu|merek|бренд|марка|торговая марка|ブランド名?|品牌|브랜드",
  maker:
    "manufacturer|manufactured by|made by|make(?: ?/ ?manufacturer)?|vendor|designer|hersteller|fabricant|fabricante|produttore|fabrikant|tillverkare|producent|producător|výrobce|výrobca|proizvajalec|proizvođač|gyártó|ražotājs|gamintojas|valmistaja|üretici|производитель|производител|виробник|κατασκευαστής|メーカー|제조사",
  availability:
    "availability|stock(?: status)?|verfügbarkeit|lieferstatus|disponibilit[éà]|disponibilidade?|disponibilitate|beschikbaarheid|voorraad|lagerstatus|dostępność|dostupnost|наличие|наявність|在庫(?:状況)?",
};

export const BUY = anyPattern(
  "^(?:\\+ ?)?(?:add(?: item)? to (?:my |shopping )?(?:cart|bag|basket|trolley|order)|buy(?: it)?(?: now| online)?$|place bid",
  "in den (?:warenkorb|einkaufswagen)|(?:jetzt )?kaufen|ajouter au panier|acheter|aggiungi al carrello|acquista|(?:añadir|agregar) a(?:l| la) (?:carrito|carro|cesta)",
  "comprar|adicionar ao (?:carrinho|cesto)|in (?:mijn )?winkel(?:wagen|mand)|lägg i (?:varu|kund)|læg i kurv|legg i handle|(?:dodaj )?do koszyka|(?:přidat |vložit )?do košíku",
  "(?:dodaj )?[uv] košaric|adaug[aă] [iî]n co[sș]|kosárba|sepete ekle|(?:добавить )?в корзину|купит[ьи]|カートに(?:入れる|追加)|加入[购購]物[车車]|立即[购購][买買]|장바구니 ?담기|구매하기)",
);

/** The heading over other products. */
export const SUGGESTING = anyPattern(
  "^(?:you (?:may|might)|customers (?:who|also)|people (?:who|also)|(?:related|similar|recommended|sponsored|featured|other) (?:products|items)",
  "sponsored$|best ?sellers$|try these|frequently bought|recently viewed|complete the look|(?:pairs|goes) well|more like this|recommended for you",
  "kunden(?:, die| kauften)|ähnliche (?:artikel|produkte)|das könnte|wird oft zusammen|zuletzt angesehen|vous (?:aimerez|pourriez)|(?:produits|articles) (?:similaires|associés|fréquemment)",
  "(?:productos|produtos) (?:relacionados|similares)|también (?:te|le) (?:puede|podría)|prodotti (?:correlati|simili)|potrebbe(?:ro)? (?:anche )?(?:interessar|piacer)",
  "gerelateerde|anderen bekeken|podobne produkty|produse similare|похожие товары|с этим товаром|関連商品|おすすめ商品|猜你喜[欢歡]|相[关關]商品)",
);

const SERVICES =
  anyOf(`shipping|delivery|returns?|refunds?|exchanges?|payments?|help|faqs?|support|terms|conditions|privacy
  policy|policies|contact|cart|basket|checkout|information|rates|costs?|options|methods|cent(?:er|re)|customer|service|our|your|us|and
  versand(?:kosten)?|lieferung|zahlung(?:sarten)?|rückgabe|widerruf|hilfe|agb|warenkorb|und|livraisons?|retours?|paiement|aide|panier|et
  envíos?|devoluciones|ayuda|carrito|y|spedizion[ei]|resi|aiuto|carrello|e|verzending|retourneren|en|доставка|оплата|возврат|и`);
/** The heading of a shop's page about itself: a question, or only words such as "Shipping and returns". */
export const SERVICE_HEADING = new RegExp(
  `[?？؟]$|^(?:${SERVICES}(?:[ ,&/]{1,3}|$)){1,6}$|(?:送料|配送|返品)について$`,
  "i",
);

/** A link to all of a brand's products, with the brand in its one group that matches. */
export const BRAND_FRAME = anyPattern(
  "^(?:visit the|besuche(?:n sie)? den) (.{2,40}?)[ -](?:store|shop)$",
  "^(?:visite[rz] la boutique|visita (?:lo store|il negozio) di|visita la (?:tienda|store) de) (.{2,40})$",
  "^(?:(?:view|see|shop|browse) )?(?:more|all|other)(?: products| items)? (?:from|by) (.{2,40})$",
  "^(?:mehr|(?:alle|weitere) (?:artikel|produkte)) von (.{2,40})$",
  "^(?:tous les produits|más productos de|tutti i prodotti|meer van|все товары) (.{2,40})$",
);

export const DESCRIPTION_HEADING =
  /^(?:(?:product |item )?(?:description|overview)|about (?:this|the) (?:item|product)|(?:produkt|artikel)?beschreibung|descri(?:ption|pción|zione|ção)(?: d[uoe]l? prod\p{L}+)?|descriere|(?:product)?(?:om|be)schrijving|(?:produkt)?beskriv(?:ning|else)|p?opis(?: produktu)?|leírás|açıklama|описание(?: товара)?|опис|περιγραφή|商品(?:説明|の説明|描述|介紹|介绍)|상품 ?설명):?$/iu;

const REVIEW_NOUNS = anyOf(
  "reviews?|ratings?|votes?|(?:kunden|sterne|produkt)?(?:bewertung|rezension|meinung)(?:en)?|avis|évaluations?|commentaires?|notes",
  "valoraci(?:ón|ones)|reseñas?|opini\\p{L}{1,4}|calificaciones|avaliaç\\p{L}{2,3}|recensi\\p{L}{2,4}|voti|beoordeling(?:en)?|omdömen?|anmeldelser?",
  "ocen\\p{L}?|hodnocení|review-uri|yorum|değerlendirme|ulasan|отзыв\\p{L}{0,2}|оцен\\p{L}{2}|відгук\\p{L}{0,2}",
);
const NUMBER = "\\d(?:[\\d.,\\s]{0,9}\\d)?k?\\+?";

export const REVIEW_NOUN = new RegExp(`^(?:(?:customer|global|user|product) )?(?:${REVIEW_NOUNS})\\)?$`, "iu");
/** A quick look, which spares most text the search for a count. */
export const REVIEW_STEM = new RegExp(
  `${REVIEW_NOUNS.replaceAll(/\\p\{L\}(?:\{[\d,]+\}|\?)/g, "")}|[件個条條则則개]`,
  "i",
);
/** "87 reviews" or "Reviews (87)". */
export const REVIEW_COUNT = new RegExp(
  [
    `(?<![\\d.,/])${NUMBER}\\)?\\s*(?:(?:customer|global|verified|total|user|product|de) )?(?:${REVIEW_NOUNS})(?!\\p{L})`,
    `${NUMBER}\\s?(?:件の(?:カスタマー)?(?:レビュー|評価)|個の評価|[条條則][评評][价價论論]|개의? (?:리뷰|상품평))`,
    `(?<=^(?:customer |product )?(?:${REVIEW_NOUNS})\\s?)\\(${NUMBER}\\)$`,
  ].join("|"),
  "iu",
);
export const AVERAGE =
  /average|overall|based on|durchschnitt|basierend|moyenne|basée? sur|promedio|m[eé]dia\b|gemiddeld|średnia|средн/i;
export const STAR =
  /\bstars?\b|stern|étoile|estrel|stelle|sterren|stjärn|gwiazd|звезд|星|rated|rating|bewert|note\b|рейтинг/i;

/** Parts of the words that speak of stock. Reading a phrase is dear, so only text that has one of them is read. */
export const STOCK_STEM =
  /sto[ck]|avail|sold|left|order|discontinued|lager|liefer|vorr|verf|verkauf|vergriffen|bestell|dispon|puis|rupture|command|[as]gotad|esaurit|existencia|estoque|magaz|voorraad|leverbaar|verkocht|s[åo]l[dg]|varasto|sklad|dost[ęu]p|wyprzed|vyprod|raktár|készlet|tükendi|hàng|налич|наявн|склад|прода|заказ|διαθ|متوفر|在庫|[売完售]|品切|予約|[货貨]|품절|재고/i;

export const PRICE_NAME = /price|preis|prix|precio|prezzo|preco|prijs|pris\b|cena|amount|msrp/i;
/** Style sheets name a site's own colour "brand" too, as in "text-brand", "btn-brand" and "brand-500". */
export const BRAND_NAME =
  /(?<!(?:^|[\s:])(?:text|bg|border|btn|button|badge|colou?r|fill|navbar|site)[_-]{1,2})brand(?!ing|[_-]{1,2}(?:\d|primary|secondary|colou?r|badge))|vendor|manufacturer|designer|hersteller|(?<![a-z])mar(?:que|ke|ca)(?![a-z])/i;
export const TRAIL_NAME = /crumb|brotkr|ariane/i;

export const TITLE_NAME = /(?:product|item|prod|pdp)[\w-]{0,12}(?:name|title|heading)/i;
export const MONEY = /\p{Sc}|\d[.,]\d\d(?!\d)/u;
