import type { Words } from "../meanings.ts";

/** German */
export const de: Words = {
  commonWords:
    "und | der | die | das | für | mit | von | zu | ist | den | im | nicht | auf | ein | eine | sie | bei | oder | zum | alle | warenkorb | startseite | impressum | datenschutz | anmelden | suche | versand | zubehör | angebote | über | merkzettel | mein | wir",
  inStock:
    "(auf/am/ab) lager | lagernd | vorrätig | lieferbar | versandfertig | versandbereit | im lager | an lager | lagerware",
  available: "verfügbar | erhältlich | zur verfügung",
  outOfStock: "ausgegangen | kein (bestand/lagerbestand) | nicht mehr (lieferbar/verfügbar/erhältlich/vorrätig)",
  soldOut: "ausverkauft | vergriffen",
  lowStock:
    "fast ausverkauft | nur noch wenige | geringer bestand | (niedriger/geringer) lagerbestand | nur noch (geringe/begrenzte) (menge/stückzahl) | wenige (exemplare/stück) | begrenzt (verfügbar/lieferbar) | knapper lagerbestand",
  discontinued:
    "nicht mehr (hergestellt/im sortiment) | nicht mehr (produziert/im programm) | produktion eingestellt | ausgelistet",
  preOrder: "vorbestell*",
  preSale: "vorverkauf",
  backOrder:
    "nachbestellt | lieferrückstand | (verfügbar/lieferbar) (bei/auf) nachbestellung | im rückstand | wird für (sie/dich) bestellt",
  madeToOrder: "auf bestellung gefertigt | (auf/nach) (bestellung/auftrag) (hergestellt/produziert)",
  inStoreOnly: "nur (im markt/in der filiale) | nur (im geschäft/im laden/in filialen)",
  onlineOnly: "nur online | online exklusiv",
  notifyMe:
    "benachrichtig* | informieren sie mich | ob und wann | informiere mich | (e mail/nachricht)[,] (wenn/sobald) | (informieren/informiert werden)[,] (wenn/sobald)",
  soon: "bald | demnächst | in kürze | sein wird | voraussichtlich | erwartet | in wenigen (tagen/wochen)",
  negation: "nicht | kein* | nein | nie",
  stockFiller:
    "verfügbarkeit | lieferstatus | lieferzeit | lagerbestand | lagerstatus | bestand | leider | dieser | dieses | der | das | artikel | produkt | ware | ist | sind | derzeit | zurzeit | zur zeit | momentan | aktuell | vorübergehend | sofort | jetzt | wieder | nur | noch | mehr | als | länger | stück | in {number} filiale[n] | stk. | und | ja | die | es | wir | haben | diese | variante | exemplar[e] | st. | einheiten | gerade | im moment | bereits | schon | heute | über | letzte[s/r] | (im/bei uns im) (shop/onlineshop) | zum versand | verbleibend | steht",
  stockRemark:
    "und | lieferzeit | lieferung | versand | ab {number} € | versandfertig | versandbereit | sofort (lieferbar/versandfertig) | in {number} werktagen bei",
  rangeTo: "bis",
  rangeFrom: "ab | vom | mindestens | mind. | über | mehr als",
  upTo: "bis [zu] | höchstens | maximal | unter | weniger als",
  orMore: "oder mehr | aufwärts",
  and: "und",
  plus: "zzgl. | zuzüglich",
  outOf: "von",
  stars: "stern*",
  oneRating: "bewertung",
  countedThings:
    "[kunden/sterne](bewertung/rezension)* | (ergebnis/treffer/stimme/artikel/produkt)* | kommentar[e] | meinungen | stellenangebote",
  thousand: "tsd | tausend",
  million: "millionen",
  billion: "mrd | milliarde | milliarden",
  trillion: "billionen",
  currencyNames: "CHF schweizer franken | USD us-dollar",
  pricesAreIn: "[alle] preise [sind] in",
  freeOfCharge: "kostenlos | kostenfrei",
  besideCoins: "nur | jetzt | statt | preis",
  afterCents: "inkl. | zzgl. | pro | je",
  seconds: "sek | sekunde[n]",
  minutes: "minuten",
  hours: "std | stunde[n]",
  days: "tag[e] | tagen",
  weeks: "woche[n]",
  anHour: "eine[r] stunde",
  halfAnHour: "[eine] halbe stunde",
  perHour: "stunde | stundenlohn | std | stündlich",
  perDay: "tag | tagessatz | täglich",
  perWeek: "woche | wöchentlich",
  perMonth: "monat* | mtl",
  perYear: "jahr | jahres* | jährlich",
  perOtherPeriod: "(zwei/vierzehn)(wöchentlich/tägig) | (halb/viertel)jährlich | quartal",
  workingTime: "stunden | wochenstunden | jahre | tage | urlaubstage | wochen | monate",
  onTopOfPay: "zzgl. | zuzüglich",
  payExtra: "prämie* | provision | zulage* | zuschl(ag/äge) | (urlaubs/weihnachts)geld",
  beforeTime: "um | ab | von",
  oClock: "uhr",
  noEntry:
    "keine angabe | nicht zutreffend | keine angaben | unbekannt | nicht (angegeben/verfügbar/vorhanden) | siehe beschreibung | n. v. | sonstige[s/r] | andere | diverse | markenlos | mein shop | ohne marke",
  answerYes: "ja",
  answerNo: "nein",
  apology: "hoppla | fehler | entschuldigung | [es] tut uns leid",
  challengeHeading:
    "nur einen moment | sicherheitsüberprüfung | einen moment bitte | sind sie ein (mensch/roboter) | sicherheitsabfrage",
  challengeSentence:
    "dass sie (ein mensch/kein roboter) sind | dass du (ein mensch/kein roboter) bist | ihr browser wird überprüft",
  denialHeading: "zugriff verweigert | zugang (verweigert/gesperrt) | zu viele anfragen",
  denialSentence: "sie haben keine berechtigung | ihre (ip/ip adresse/anfrage) wurde (gesperrt/blockiert)",
  regionHeading: "in (ihrem land/ihrer region/deinem land) nicht verfügbar",
  regionSentence:
    "(seite/website/webseite/inhalt/angebot) ist [leider] in (ihrem land/ihrer region/deinem land) [leider] nicht",
  notFoundHeading:
    "[die/diese] (seite/produkt/artikel) [wurde/konnte] [leider] nicht gefunden [werden] | nicht gefunden | diese seite (existiert nicht/gibt es nicht) [mehr] | nichts gefunden",
  notFoundSentence:
    "seite [{words}] nicht gefunden | seite existiert [leider] nicht | an dieser stelle nichts gefunden",
  outageHeading: "wartungsmodus | wartungsarbeiten | wir sind (bald/gleich) (zurück/wieder da)",
  outageSentence: "wegen (wartungsarbeiten/geplanter wartung) [{words}] nicht (verfügbar/erreichbar)",
  redirectHeading: "sie werden weitergeleitet",
  redirectSentence: "nicht automatisch weitergeleitet",
  consentHeading:
    "wir (respektieren/schätzen) ihre privatsphäre | bevor sie (fortfahren/zu {name} weitergehen) | wir (verwenden/nutzen) cookies | wie möchten sie {name} (lesen/nutzen) | ihre privatsphäre ist uns wichtig | diese (website/webseite) verwendet cookies",
  consentSentence:
    "alle akzeptieren | wir und unsere [{number}] partner | (zustimmen/akzeptieren) und weiter | alle cookies akzeptieren | alle[n] zustimmen",
  signInHeading:
    "[bitte] (anmelden/einloggen) | anmelden [oder] registrieren | (anmeldung/login) erforderlich | kundenlogin | passwort erforderlich",
  signInSentence: "dieser inhalt ist passwortgeschützt | anmelden, um diese seite",
  insteadOfPage: "beliebt* | empfehlung* | vielleicht | stattdessen",
  stillLoading: "wird geladen | bitte warten | lädt",
  writtenBy:
    "[ein artikel/ein beitrag/ein gastbeitrag/ein kommentar/eine analyse/eine kolumne/text/geschrieben/verfasst/veröffentlicht/gepostet/erstellt] von",
  authorCaption: "autor | autorin | autoren | verfasser* | beitragsautor",
  otherCredit:
    "(foto/fotos/bild/bilder/übersetzt/geprüft/präsentiert) von | (illustration/redigiert/gesponsert/fotografiert) von",
  pictureCaption: "foto | fotos | bild | bilder | bildquelle",
  jobTitle:
    "redakteur* | chefredakteur* | korrespondent* | ressortleiter* | volontär* | geschäftsführer* | journalistin | reporterin | kolumnist* | herausgeber* | freie[r] (autor/mitarbeiter)*",
  organisationWord: "redaktion | zeitung | nachrichten | gmbh | verlag | agentur",
  accountName: "gast | anonym",
  bylineControl:
    "teilen | folgen | drucken | kommentar* | mehr | artikel | beiträge | kontakt | anzeige | gesponsert* | uhr | abonnieren | merken | anhören | lesezeit | pressemitteilung | nr",
  recentDay: "heute | gestern",
  publishedOn: "veröffentlicht | erstellt | publiziert | erschienen | veröffentlichung*",
  updatedOn: "[zuletzt/letzte] (aktualisiert/aktualisierung/geändert/änderung/bearbeitet) | stand",
  otherDate: "eingegangen | angenommen | abgerufen | seit | bis | geboren | anmeldedatum | gültig | einsendeschluss",
  boilerplateLabel:
    "anzeige | werbung | teilen | drucken | inhaltsverzeichnis | [{number}] kommentare | (artikel/beitrag) teilen | ähnliche (beiträge/artikel) | schreibe einen kommentar | nach oben | (hinterlasse/schreibe) (eine antwort/einen kommentar)",
  seeAlso:
    "(lesen sie/lies) auch | auch (interessant/lesen) | mehr zum thema | mehr dazu | siehe auch | lesetipp | schlagwörter",
  siteNotice:
    "(folgen sie/folge) uns auf | abonniere[n sie] {name} newsletter | diese (website/webseite) verwendet (cookies/akismet) | alle rechte vorbehalten",
  subscribersOnly: "weiterlesen mit | nur für abonnenten | exklusiv für abonnenten | jetzt abonnieren und weiterlesen",
  commentsName: "kommentar | kommentare",
  titleName: "titel | überschrift | ueberschrift",
  tagsName: "schlagworte | schlagwort | thema | themen",
  advertisement: "anzeige | anzeigen | werbung | gesponsert",
  nextPage: "weiter | vor | nächste [seite] | ältere beiträge | zur nächsten seite | nächster | ältere einträge",
  entryAction:
    "[jetzt] bewerben | weiterlesen | mehr erfahren | im cache | ähnliche seiten | diese seite übersetzen | mehr lesen | zum (produkt/artikel) | details (ansehen/anzeigen) | schnellansicht | ausführung wählen | optionen (auswählen/wählen)",
  closingDate: "frist | bewerbungsfrist | bewerbungsschluss",
  searchResults: "ergebnis* | suchergebnis* | treffer*",
  roughly: "ungefähr | etwa",
  perPage: "pro",
  relatedSearches: "(ähnliche/verwandte) such* | andere suchten auch | wird auch oft gesucht",
  outOfScore: "von maximal",
  youAreHere: "sie sind hier | du bist hier | sie befinden sich hier",
  reviews:
    "bewertung[en] | kundenbewertung[en] | sternebewertung[en] | produktbewertung[en] | rezension[en] | kundenrezension[en] | meinung[en] | kundenmeinung[en] | stimme[n]",
  rated: "stern* | bewert* | kundenbewertung* | note",
  meanRating: "durchschnitt* | basierend | gesamt*",
  ratingOfWhole: "kunde* | nutzer* | produkt* | artikel* | rezept* | rezension* | sehr gut",
  ratingOfShop: "verkäufer* | bewerten uns | shopbewertung* | händlerbewertung* | unser* shop*",
  ratedOn: "auf | bei",
  someReviews: "neueste* | letzte* | hilfreich* | schreiben",
  descriptionHeading:
    "beschreibung | produktbeschreibung | artikelbeschreibung | stellenbeschreibung | [ihre/deine] aufgaben | produktinformationen | über (dieses produkt/diesen artikel)",
  siteHeading:
    "offene stellen | veranstaltungen | rezept[e] | kontakt | impressum | startseite | [herzlich] willkommen [{name}] | stellenangebote | karriere | über uns | ihr profil | dein profil | wir bieten | anforderungen | öffnungszeiten | speisekarte | anfahrt",
  otherItems: "(ähnliche/weitere) [{words}] (jobs/stellen*/rezepte/veranstaltungen) [{name}]",
  linkAction: "mehr | alle | weitere | zeige",
  boardWord: "suche | suchen | bewerben | zurück | karriere",
  nameCaption: "veranstaltung[sname] | firmenname | rezeptname",
  titleJoint: "rezept | stellenangebot | karriere",
  jobWord: "stelle | stellenangebot",
  atEmployer: "bei",
  beforeEmployer: "über",
  afterEmployer: "stellt ein",
  employerVerb: "sucht | ist ein*",
  firmSuffix: "gruppe | aktiengesellschaft",
  department: "vertrieb | einkauf | buchhaltung | personalwesen | kundenservice | entwicklung",
  occupation:
    "**(entwickler/ingenieur/leiter/mitarbeiter/berater/assistent/kaufmann/kauffrau)* | **(techniker/mechaniker/elektroniker/verkäufer/fachkraft/referent/sachbearbeiter/fahrer/pfleger/erzieher)* | werkstudent* | praktikant*",
  jobTitleCaption: "stellentitel | stellenbezeichnung",
  employerCaption: "firma | unternehmen | arbeitgeber",
  placeCaption: "[arbeits/einsatz/stand/veranstaltungs]ort | wo",
  regions:
    "baden württemberg | bayern | brandenburg | hessen | niedersachsen | nordrhein westfalen | rheinland pfalz | saarland | sachsen [anhalt] | schleswig holstein | thüringen | mecklenburg vorpommern | deutschland | österreich | schweiz",
  streetAddress: "**(straße/strasse/str./weg/platz/gasse/allee) {number}",
  pay: "*gehalt | vergütung | *lohn",
  vaguePay: "nach vereinbarung | attraktiv* | leistungsgerecht* | verhandelbar | nach tarif",
  otherPay: "prämie* | umsatz | zuschuss | geschätzt* | durchschnitt*",
  onTop: "zzgl. | inkl.",
  employmentCaption: "anstellungsart | vertragsart | arbeitszeit | beschäftigungsart | arbeitsverhältnis",
  employmentKind:
    "vollzeit | teilzeit | festanstellung | [un]befristet | praktikum | minijob | ausbildung | werkstudent | freiberuflich",
  postedCaption: "veröffentlicht [am] | online seit",
  deadlineCaption: "bewerbungsfrist | bewerbungsschluss | bewerben bis | [bitte] bewerben sie sich bis [zum]",
  remoteWork: "home[ ]office | ortsunabhängig",
  onSiteWork: "vor ort | in präsenz",
  partlyRemote: "teilweise | gelegentlich | anteilig | kein",
  jobClosed:
    "(*stelle/*anzeige/stellenangebot) ist [leider] (nicht mehr/bereits besetzt/abgelaufen) | keine bewerbungen mehr",
  startCaption: "datum | wann | termin | beginn",
  endCaption: "ende",
  notEventDate: "veröffentlicht | anmeld* | aktualisiert | vorverkauf* | verlegt vom | ursprünglich",
  ticketCaption: "eintritt | preis[e] | eintrittspreis[e] | kosten | karten",
  notTicket: "**gebühr* | parken | spende* | garderobe | rabatt",
  freeEntry: "[eintritt] (frei/kostenlos/gratis)",
  ingredientsHeading: "zutaten",
  forWhom: "für",
  dishPart: "für (den/die/das)",
  stepsHeading: "zubereitung | anleitung | so (geht's/wird's) [gemacht]",
  recipeStep: "schritt",
  afterRecipe:
    "tipp[s] | nährwert* [{name}] | utensilien | [{number}] kommentare | notizen | anmerkungen | ähnliche rezepte",
  shoppingList: "einkaufsliste",
  kitchenUnit: "el | tl | msp. | prise[n] | pck. | päckchen | bund | becher | esslöffel | teelöffel",
  notFood: "minuten | stunde[n] | std | kalorien | kommentare | bewertungen",
  totalTime: "gesamt[zeit/dauer] | dauer | fertig in",
  preparingTime: "vorbereitung[szeit] | arbeitszeit | zubereitungszeit",
  cookingTime: "kochzeit | backzeit | koch-/backzeit | garzeit",
  restingTime: "ruhezeit | kühlzeit | gehzeit | wartezeit",
  yieldCaption: "ergibt | portionen | personen",
  portions: "stück | portion",
  addressCaption: "adresse | anschrift",
  findUs: "(sie finden/ihr findet/du findest) uns (in der/am/im)",
  phoneCaption: "telefon | telefonnummer | fon",
  hoursCaption: "öffnungszeiten | geschäftszeiten | sprechzeiten | geöffnet",
  otherHours: "küchenzeiten | warme küche | lieferzeiten",
  openDays:
    "mo | di | mi | do | fr | sa | so | (mon/diens/donners/frei/sams/sonn)tag[s] | mittwoch[s] | täglich | werktags | wochenende | sonnabend",
  timeOfDayWord: "uhr | mitternacht",
  noHours: "geschlossen | ruhetag | nach vereinbarung",
  price: "preis | preise",
  currentPrice:
    "jetzt | unser preis | (angebots/sonder/aktions/verkaufs)preis | einmalige lieferung | einzellieferung | einmalkauf | ihr preis | aktueller preis [ist] | sale preis | reduzierter preis | sonderangebot | aktion | angebot | reduziert",
  formerPrice:
    "statt | vorher | bisher | alter preis | ursprünglicher preis [war] | ehemaliger (preis/verkaufspreis) | streichpreis | ehem. uvp | originalpreis",
  listPrice:
    "uvp | unverb. preisempf* | unverbindliche preisempf* | listenpreis | (empfohlener/unverbindlicher) verkaufspreis",
  regularPrice: "(regulärer/normaler) preis | normalpreis",
  startingPrice: "ab | startpreis | startgebot",
  bid: "gebot | gebote",
  delivery: "versand* | lieferung | lieferkosten | porto | speditionskosten",
  otherSum:
    "spar* | ersparnis | rabatt | gutschein | ab einem | wert | gesamt* | warenkorb | pfand | garantie | raten | rate | monatlich | mtl | finanzierung | grundpreis | gebraucht | ab {number} | (niedrigster/günstigster) [gesamt]preis {words} {number} tage* | {number} tage bestpreis | zwischensumme | mindestbestellwert | bestellwert | aufpreis | zuschlag | anzahlung | gebühr* | montage | im wert von | bis zu | gesamtkosten | gesamtbetrag | (niedrigster/günstigster) (preis/gesamtpreis) {words} {number} tage[n] | letzter niedrigster preis | durchschnittspreis | miete | mietpreis",
  otherSumAfter:
    "rabatt | gespart | gutschein | pfand | monatlich | mtl | (pro/im) (monat/woche) | bestellwert | günstiger | sparen | ersparnis | anzahlung | aufpreis | einkaufswert",
  period: "monat | woche",
  priceNote:
    "(kostenlose*/gratis/inkl./zzgl./exkl.) [{words}] (versand*/lieferung) | versandkostenfrei | nur | in den warenkorb",
  withTax: "inkl. [{words}] (mwst/ust/mehrwertsteuer) | brutto | (inkl./inklusive) steuern | brutto[ ]preis",
  withoutTax: "(ohne/exkl./zzgl.) [{words}] (mwst/ust) | netto | netto[ ]preis",
  per: "pro | je",
  piece: "stück | stk | flasche | dose | rolle",
  pack: "packung | karton | kiste | paket | gebinde | kasten",
  someBuyers:
    "(mitglieder/mitglieds/händler/club/karten/abo/app)[-]preis | für (mitglieder/händler) | mit (kundenkarte/app/code/coupon/gutschein/inzahlungnahme) | (im/mit) [spar][-]abo",
  invitation: "anmelden | registrieren | mitglied werden",
  priceOnRequest: "preis[:] auf anfrage | preis (anfragen/erfragen)",
  priceNotShown: "preis[e] [erst/nur] nach (anmeldung/login) [sichtbar] | preis im warenkorb",
  marketValue: "durchschnittspreis | marktpreis | marktwert",
  actionLink:
    "abmelden | ausloggen | anmelden | einloggen | abbestellen | [in den/zum] warenkorb [legen/hinzufügen] | [zur] kasse | auf (den merkzettel/die merkliste/die wunschliste) | konto löschen",
  actionVerb: "löschen | entfernen | hinzufügen | merken | stornieren | bearbeiten | abstimmen",
  buy: "in den (warenkorb/einkaufswagen) [legen] | [jetzt] kaufen | zum warenkorb hinzufügen | in den korb | jetzt (bestellen/vorbestellen) | sofort kaufen",
  otherProducts:
    "kunden(, die/ kauften) | ähnliche (artikel/produkte) | das könnte | wird oft zusammen | zuletzt angesehen | zubehör | kunden haben sich | dies könnte | das passt dazu | passende (artikel/produkte) | verwandte produkte | unsere empfehlungen | andere kunden | wird oft gekauft",
  listControls:
    "sortieren [nach] | sortierung | filtern | {number} (ergebnisse/produkte/artikel) | standardsortierung | alle {number} ergebnisse | einzelnes ergebnis | ergebnisse {number} | (artikel/produkte) pro seite | mehr laden | filtern nach",
  shopService:
    "versand* | lieferung | zahlung* | rückgabe | widerruf | hilfe | agb | warenkorb | datenschutz | retoure* | kontakt | kasse | impressum | kundenservice | widerrufs*",
  skuCaption:
    "art. (nr./nummer) | artikel[-](nummer/nr.) | artikel (nummer/nr.) | (bestell/produkt)[-](nummer/nr.) | best. nr.",
  codeCaption: "referenz",
  gtinCaption: "ean nummer | strichcode",
  mpnCaption:
    "hersteller[-][artikel][-](nummer/nr.) | herst. nr. | hersteller art. nr. | modellnummer | teilenummer | han",
  brandCaption: "marke",
  makerCaption: "hersteller | anbieter | hergestellt von",
  brandLink:
    "besuche[n sie] den {name} (store/shop) | (mehr/alle artikel/alle produkte/weitere artikel/weitere produkte) von {name} | von {name}",
  stockCaption: "verfügbarkeit | lieferstatus | lagerbestand | lagerstatus",
  atBranch: "im markt | filiale* | abholung | im (geschäft/laden) | abholbereit | in (ihrer/deiner) nähe",
  online: "versand | lieferung | onlineshop | zentrallager | versandlager",
  authorName: "autor | autorin | autoren | verfasser",
  loadMore:
    "mehr (laden/anzeigen) | (mehr/weitere) [{number}] (produkte/artikel/ergebnisse) [laden/anzeigen] | weitere (laden/anzeigen)",
  pageName: "seite",
  employerName: "firma | firmen | unternehmen*",
  careersName: "karriere",
  recipeName: "*rezept*",
  newsSection:
    "aktuelles | nachrichten | neuigkeiten | meldung[en] | presse | pressemitteilung[en] | pressemeldung[en]",
  jobSection: "(ihre/deine) aufgaben | (ihr/dein) profil | wir bieten | jetzt bewerben",
  ticketWord: "karten [kaufen] | tickets kaufen | eintritt | anmeldung",
  notGiven: "k. a. | keine angabe[n] | nicht angegeben",
  paidBy: "(bei/per) vorkasse",
};
