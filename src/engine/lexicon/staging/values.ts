export const values = {
  en: {
    /** A product is in stock. Leave out negations and "soon": they have meanings of their own. */
    inStock: "in stock | instock | on hand | ready to ship | in stock online",
    /** "Available", which states stock when it stands alone but not in "available in three colours". */
    available: "available",
    /** A product is out of stock, in other words than a negation beside `inStock` or `available`. */
    outOfStock:
      "out of stock | (no/zero) stock | stock: 0 | unavailable | back in stock (on/in/by) {words} | back in stock (alert/notification)* | pre[ ]order* closed",
    /** A product or a ticket is sold out. */
    soldOut: "sold[ ]out",
    /** Few are left. */
    lowStock:
      "(almost/nearly) (sold out/out of stock/gone) | low [in/on] stock | limited (stock/availability) | only {number} [item/items/unit/units] left | few [items/units] left",
    /** A product is no longer made or sold. */
    discontinued: "discontinued | no longer (made/manufactured/produced/sold)",
    /** A product can be ordered before its release. */
    preOrder: "pre[ ]order*",
    /** Advance sale. */
    preSale: "pre[ ]sale",
    /** A product can be ordered, and is sent when the shop has it again. */
    backOrder: "back[ ]order*",
    /** A product is made once it is ordered. */
    madeToOrder: "(made/built) to order",
    /** Sold only in the shop's branches. */
    inStoreOnly: "in store[s] only | only [available] in store[s]",
    /** Sold only online. */
    onlineOnly: "online only | only [available] online",
    /**
     * Says that a product is awaited, in any sentence that has `inStock` or `available`: "Notify me when it is
     * available".
     */
    notifyMe:
      "(notify/email/e mail/alert/tell/text) me (when/once) | (notify/notified/email) when | let me know (when/once) | be notified [first] when | (don't/do not) know when",
    /** Puts "in stock" in the future, in the same clause: "back in stock soon", "will be in stock". */
    soon: "soon | shortly | will be | expected | due",
    /** Words that negate a clause: "not in stock", "no reviews", "In stock: no". */
    negation: "not | no | no longer | never | none | nothing | (is/are/do/does)n't | false",
    /**
     * Words that leave a notice of stock as it is: "Availability: sorry, this item is currently out of stock", "only 3
     * pieces in stock", "back in stock". A notice with a word that no meaning has is not read, so list the common
     * ones, but none of time to come, habit or doubt.
     */
    stockFiller:
      "availability | stock | status | inventory | sorry | we | do | a | there | we're | have | has | been | this | the | it | it's | item[s] | product | unit[s] | pcs | piece[s] | is | are | currently | temporarily | now | today | still | yet | back | again | only | just | left | last | more than | online | on | for | and | yes | hurry | at (the moment/this time) | right now | (to/for) (order/purchase/buy)",
    /**
     * Opens a remark that may follow "in stock" with no punctuation and leaves it true: "in stock ready to ship", "in
     * stock at 3 stores".
     */
    stockRemark:
      "and | ready | ship[s] | shipping | will (ship/be shipped/be dispatched) | usually (ships/dispatched) | dispatch* | deliver* | order | free | for (immediate/delivery/next day/same day) | at | (from/in) {number} (sellers/stores/shops/suppliers/colours/colors/sizes)",
  },
  ar: {
    available: "متوفر",
    negation: "غير",
  },
  bg: {
    inStock: "в наличност",
    available: "наличен",
    negation: "няма",
  },
  cs: {
    inStock: "skladem | na skladě",
    available: "dostupn(é/ý/á)",
    outOfStock: "nedostupn*",
    soldOut: "vyprodáno",
    soon: "brzy | bude",
    negation: "není",
    stockFiller: "dostupnost | zboží | je | momentálně | ks",
  },
  da: {
    inStock: "på lager",
    available: "tilgængelig",
    soldOut: "udsolgt",
    preOrder: "forudbestil*",
    backOrder: "restordre",
    soon: "snart",
    negation: "ikke",
    stockFiller: "lagerstatus | varen | er | igen | stk.",
  },
  de: {
    inStock: "(auf/am/ab) lager | lagernd | vorrätig | lieferbar | versandfertig | versandbereit",
    available: "verfügbar | erhältlich",
    soldOut: "ausverkauft | vergriffen",
    lowStock: "fast ausverkauft | nur noch wenige | geringer bestand",
    discontinued: "nicht mehr (hergestellt/im sortiment)",
    preOrder: "vorbestell*",
    preSale: "vorverkauf",
    backOrder: "nachbestellt | lieferrückstand",
    madeToOrder: "auf bestellung gefertigt",
    inStoreOnly: "nur (im markt/in der filiale)",
    onlineOnly: "nur online",
    notifyMe: "benachrichtig* | informieren sie mich | ob und wann",
    soon: "bald | demnächst | in kürze | sein wird | voraussichtlich",
    negation: "nicht | kein* | nein",
    stockFiller:
      "verfügbarkeit | lieferstatus | lieferzeit | lagerbestand | lagerstatus | bestand | leider | dieser | dieses | der | das | artikel | produkt | ware | ist | sind | derzeit | zurzeit | zur zeit | momentan | aktuell | vorübergehend | sofort | jetzt | wieder | nur | noch | mehr | als | länger | stück | in {number} filiale[n] | stk. | und | ja",
    stockRemark: "und | lieferzeit | lieferung | versand | ab {number} €",
  },
  el: {
    inStock: "σε απόθεμα",
    available: "διαθέσιμο",
    soldOut: "εξαντλήθηκε | εξαντλημένο",
    soon: "σύντομα",
    negation: "μη",
    stockFiller: "διαθεσιμότητα | άμεσα",
  },
  es: {
    inStock: "en stock | en existencia[s] | hay (existencias/stock) | con stock",
    available: "disponible[s]",
    outOfStock: "sin (stock/existencias) | fuera de stock",
    soldOut: "agotad(o/a)[s]",
    lowStock: "casi agotad(o/a) | últimas unidades",
    discontinued: "descatalogad(o/a)",
    preSale: "preventa",
    inStoreOnly: "solo en tienda[s]",
    onlineOnly: "solo online",
    notifyMe: "avísame | avisarme | notifica(r/d)me",
    soon: "pronto | próximamente | estará",
    negation: "no | sin",
    stockFiller:
      "disponibilidad | estado | este | el | producto | artículo | unidad[es] | está | se encuentra | actualmente | temporalmente | ahora | ya | de nuevo | solo | queda[n]",
    stockRemark: "y | envío | entrega",
  },
  fi: {
    inStock: "varastossa",
    available: "saatavilla",
    outOfStock: "loppu [varastosta]",
    soldOut: "loppuunmyyty",
    soon: "pian",
    negation: "ei",
    stockFiller: "saatavuus | tuote | on | heti | tilapäisesti | kpl",
  },
  fr: {
    inStock: "en stock",
    available: "disponible[s]",
    outOfStock: "indisponible[s] | rupture [de stock] | hors stock | plus (en stock/de stock/disponible)",
    soldOut: "épuisé[e][s]",
    lowStock: "(bientôt/presque) épuisé* | stock (limité/faible)",
    discontinued: "n'est plus (fabriqué/commercialisé)[e]",
    preOrder: "pré[ ]command*",
    preSale: "prévente",
    backOrder: "[en cours de] réapprovisionnement",
    madeToOrder: "fabriqué* (sur/à la) commande",
    inStoreOnly: "uniquement en magasin",
    onlineOnly: "uniquement en ligne",
    notifyMe: "(prévenez/avertissez/alertez) moi | me prévenir | m'(avertir/alerter)",
    soon: "bientôt | prochainement | sera",
    negation: "non | pas | n'est (pas/plus) | aucun[e]",
    stockFiller:
      "disponibilité | état | ce | cet | le | produit[s] | article[s] | pièce[s] | est | en | actuellement | temporairement | momentanément | immédiatement | de (retour/nouveau) | plus (que/de) | dernier[s] | il ne reste [plus] que | oui",
    stockRemark: "et | livr* | expédi*",
  },
  he: {
    inStock: "במלאי",
    outOfStock: "אזל [מהמלאי/המלאי]",
    negation: "לא",
  },
  hr: {
    inStock: "na zalihi | na stanju",
  },
  hu: {
    inStock: "raktáron | készleten",
    available: "elérhető",
    soldOut: "elfogyott",
    negation: "nincs | nem",
    stockFiller: "elérhetőség | db",
  },
  id: {
    available: "tersedia",
    outOfStock: "stok habis",
    negation: "tidak",
  },
  it: {
    inStock: "in magazzino | in stock | pronta consegna",
    available: "disponibil(e/i)",
    soldOut: "esaurit(o/a/i/e)",
    lowStock: "ultimi pezzi",
    discontinued: "fuori produzione",
    preOrder: "pre[ ]ordin*",
    preSale: "prevendita",
    notifyMe: "avvisami | non sappiamo se o quando",
    soon: "presto | a breve | sarà",
    negation: "non | nessun[a/o]",
    stockFiller:
      "disponibilità | questo | il | prodotto | articolo | pezzi | è | attualmente | al momento | momentaneamente | subito | più | solo",
    stockRemark: "e | spedi*",
  },
  ja: {
    inStock: "在庫(あり/有り/有)",
    outOfStock: "在庫(切れ/なし/無し/がありません/ありません) | 品切[れ] | 欠品 | 入荷待ち",
    soldOut: "売[り]切[れ] | 完売",
    lowStock: "残りわずか | 在庫わずか",
    discontinued: "販売終了 | 生産終了 | 廃番",
    preOrder: "予約受付 | 予約商品",
    backOrder: "お取り寄せ",
    madeToOrder: "受注生産",
    stockFiller: "この商品は | 現在 | ただいま | 一時的に | 在庫状況 | です | 中 | 残り | 点",
  },
  ko: {
    inStock: "재고[ ]있음",
    outOfStock: "품절 | 재고[ ]없음",
    soldOut: "매진",
    discontinued: "단종",
    preOrder: "예약[ ]판매",
    stockFiller: "일시 | 상품 | 입니다",
  },
  nb: {
    inStock: "på lager",
    available: "tilgjengelig",
    soldOut: "utsolgt",
    soon: "snart",
    negation: "ikke",
    stockFiller: "lagerstatus | varen | er | igjen | stk.",
  },
  nl: {
    inStock: "(op/uit/in) voorraad | leverbaar",
    available: "beschikbaar",
    outOfStock: "geen voorraad",
    soldOut: "uitverkocht",
    lowStock: "bijna uitverkocht",
    backOrder: "nabestelling",
    notifyMe: "(mail/informeer) mij",
    soon: "binnenkort | verwacht",
    negation: "niet | geen",
    stockFiller:
      "beschikbaarheid | voorraad | dit | product | artikel | stuks | is | tijdelijk | momenteel | direct | nu | nog | meer | weer",
    stockRemark: "en | morgen in huis",
  },
  pl: {
    inStock: "w magazynie | na stanie",
    available: "dostępn(y/a/e)",
    outOfStock: "niedostępn(y/a/e) | brak towaru",
    soldOut: "wyprzedan(y/e)",
    preSale: "przedsprzeda*",
    notifyMe: "powiadom*",
    soon: "wkrótce | będzie",
    negation: "nie | brak",
    stockFiller: "dostępność | produkt | towar | jest | chwilowo | obecnie | szt.",
  },
  pt: {
    inStock: "(em/no) estoque | em stock",
    available: "disponível",
    outOfStock: "indisponível | sem (estoque/stock) | fora de (estoque/stock)",
    soldOut: "esgotad(o/a)[s]",
    discontinued: "descontinuad(o/a)",
    preOrder: "pré[ ]encomenda",
    preSale: "pré[ ]venda",
    madeToOrder: "sob encomenda",
    notifyMe: "avise me",
    soon: "em breve | estará",
    negation: "não | sem",
    stockFiller: "disponibilidade | este | produto | unidade[s] | está | no momento | temporariamente | mais | apenas",
  },
  ro: {
    inStock: "în stoc",
    available: "disponibil",
    outOfStock: "indisponibil",
    soldOut: "epuizat",
    negation: "nu",
    stockFiller: "disponibilitate | produs | este | ultimul",
  },
  ru: {
    inStock: "в наличии | на складе",
    available: "доступ(ен/но)",
    outOfStock: "недоступ* | отсутствует | закончился",
    soldOut: "распродан*",
    lowStock: "заканчивается",
    discontinued: "снят* с производства",
    preOrder: "предзаказ*",
    notifyMe: "(сообщить/уведомить)",
    soon: "скоро | будет | ожидается",
    negation: "не | нет",
    stockFiller: "наличие | товар | есть | временно | шт.",
  },
  sk: {
    inStock: "skladom | na sklade",
    outOfStock: "nedostupn*",
    negation: "nie",
    stockFiller: "dostupnosť | je | ks",
  },
  sl: {
    inStock: "na zalogi",
    soldOut: "razprodano",
    soon: "kmalu",
    negation: "ni",
  },
  sv: {
    inStock: "i lager | på lager | lagervara",
    available: "tillgänglig",
    outOfStock: "slut i lager",
    soldOut: "slutsåld",
    preOrder: "förbeställ*",
    backOrder: "restnoterad",
    notifyMe: "meddela mig",
    soon: "snart",
    negation: "ej | inte",
    stockFiller: "lagerstatus | finns | tillfälligt | längre | igen | st",
  },
  th: {
    inStock: "มีสินค้า",
    outOfStock: "สินค้าหมด | ไม่มีสินค้า",
  },
  tr: {
    inStock: "stokta | stoklarda",
    available: "mevcut",
    soldOut: "tükendi",
    negation: "yok | değil",
    stockFiller: "stok | durumu | ürün | var | adet",
  },
  uk: {
    inStock: "в наявності",
    negation: "немає | не",
    stockFiller: "наявність | товар | є",
  },
  vi: {
    inStock: "còn hàng",
    outOfStock: "hết hàng",
  },
  zh: {
    inStock: "有(货/貨) | 现货 | 現貨",
    outOfStock: "(缺/无/無/没/沒)[有][现/現](货/貨)",
    soldOut: "售罄 | 售完",
    lowStock: "库存紧张",
    discontinued: "停产",
    preOrder: "预订 | 預購",
    preSale: "预售",
    stockFiller: "该商品 | 暂时 | 目前 | 已 | 件",
  },
};
