import { captionPattern } from "../common/patterns.ts";

export const TITLE_CAPTION = captionPattern("event(?: name| title)?|what");
export const START_CAPTION = captionPattern(
  "(?:event |start )?dates?(?: (?:and|&) time| ?/ ?time)?|when|starts?(?: time)?|begins|datum|wann|termin|beginn|quand",
  "début|fecha(?: y hora)?|cuándo|inicio|data|quando|wanneer|när|kiedy|kdy|tarih|дата|когда|начало|開催日時?|日時|时间|일시",
);
export const END_CAPTION = captionPattern(
  "ends?(?: date| time)?|until|ende|fin|fine|fim|einde|koniec|konec|окончание|終了",
);
export const OTHER_DATE =
  /posted|published|updated|deadline|regist|on sale|(?:book|buy|rsvp) (?:by|before)|(?:rescheduled|postponed|moved) from|originally|(?:sales?|offers?|bird|bookings?) (?:end|close|until)|^(?:until|till|through):? (?:\S+ ){0,2}\d|©|veröffentlicht|anmeld|publi[éc]|inscri/i;
export const VENUE_CAPTION = captionPattern(
  "venue|(?:event )?location|where|place|(?:veranstaltungs)?ort|wo|lieu|où|lugar|dónde|local|onde|luogo|dove|locatie|waar",
  "plats|sted|miejsce|gdzie|místo(?: konání)?|kde|mekan|место(?: проведения)?|где|会場|場所|地点|장소",
);
export const PRICE_CAPTION = captionPattern(
  "(?:ticket )?prices?|tickets?|admission|entry|cost|fees?|eintritt|preise?|tarifs?|prix|entrée|precios?|entradas?",
  "preço|ingressos?|prezzo|biglietti|prijs|entree|pris|cena|bilety|vstupné|цена|стоимость|料金|票价",
);
/** A sum that is not a ticket's price. */
export const EXTRA =
  /parking|\bfees?\b|gebühr|frais|donation|programme|cloakroom|\bsave\b|\boff\b|discount|\bwin\b|prize/i;
export const FREE =
  /^(?:(?:admission|entry|eintritt|entrée|entrada|ingresso) )?(?:free|frei|kostenlos|gratuit[eoa]?|libre|gr[aá]tis|libero|zdarma|бесплатно|無料|免费)(?: (?:admission|entry|event))?[.!]?$/i;
export const DESCRIPTION_HEADING = captionPattern(
  "(?:event )?(?:description|details|overview)|about(?: (?:the|this) event)?|beschreibung|à propos|descripción|descrição",
  "descrizione|beschrijving|opis|popis|описание|概要",
);
export const FURNITURE = captionPattern(
  "(?:all |upcoming )?events?|what.s on|calendar|agenda|veranstaltungen|événements|eventos|home|tickets",
  DESCRIPTION_HEADING.source,
);
