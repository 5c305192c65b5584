import { expect, test } from "vitest";
import { read } from "../extraction/pages.ts";

/** The language; its delivery charge, former price, price, stock notice, caption of a SKU and button; the stock. */
const SHOPS = [
  [
    "de",
    "Porto: 4,90 €|Ursprünglicher Preis war: 59 €|Aktueller Preis ist: 49 €|Nur noch 3 Exemplare vorrätig|Artikelnummer|In den Korb",
    "InStock",
  ],
  [
    "fr",
    "Expédition : 4,90 €|Le prix initial était : 59 €|Le prix actuel est : 49 €|Bientôt de retour en stock|UGS|J'achète",
    "OutOfStock",
  ],
  [
    "es",
    "Portes: 4,90 €|Precio original: 59 €|Precio rebajado: 49 €|Todavía hay 3 piezas en almacén|Número de artículo|Lo quiero",
    "InStock",
  ],
  [
    "it",
    "Spese di trasporto: 4,90 €|Il prezzo originale era: 59 €|Il prezzo attuale è: 49 €|Tornerà presto disponibile|Cod. art.|Compra ora",
    "OutOfStock",
  ],
  [
    "pt",
    "Entrega: 4,90 €|O preço original era: 59 €|O preço atual é: 49 €|Restam apenas 3 em estoque|Código do artigo|Comprar agora",
    "InStock",
  ],
  [
    "nl",
    "Bezorgkosten: 4,90 €|Oorspronkelijke prijs was: 59 €|Huidige prijs is: 49 €|Spoedig weer op voorraad|Bestelnummer|Bestel nu",
    "OutOfStock",
  ],
  [
    "pl",
    "Przesyłka: 4,90 zł|Pierwotna cena wynosiła: 59 zł|Aktualna cena wynosi: 49 zł|Zostały tylko 3 sztuki w magazynie|Nr kat.|Kup teraz",
    "InStock",
  ],
  [
    "sv",
    "Leverans: 4,90 kr|Tidigare pris: 59 kr|Kampanjpris: 49 kr|Kommer snart åter i lager|Artikelnr|Köp nu",
    "OutOfStock",
  ],
  [
    "da",
    "Levering: 4,90 kr.|Førpris: 59 kr.|Tilbudspris: 49 kr.|Kun 3 tilbage på lager|Produktnummer|Tilføj til kurv",
    "InStock",
  ],
  [
    "nb",
    "Levering: 4,90 kr|Opprinnelig pris var: 59 kr|Nåværende pris er: 49 kr|Kommer snart tilbake på lager|Artikkelnummer|Kjøp nå",
    "OutOfStock",
  ],
  [
    "fi",
    "Postikulut: 4,90 €|Alkuperäinen hinta oli: 59 €|Nykyinen hinta on: 49 €|Vain 3 jäljellä varastossa|Tuotekoodi|Lisää koriin",
    "InStock",
  ],
  [
    "cs",
    "Poštovné: 4,90 Kč|Původní cena: 59 Kč|Akční cena: 49 Kč|Již brzy opět skladem|Katalogové číslo|Koupit",
    "OutOfStock",
  ],
  ["sk", "Poštovné: 4,90 €|Pôvodná cena: 59 €|Akciová cena: 49 €|Skladom viac ako 5 kusov|Kód tovaru|Kúpiť", "InStock"],
  [
    "ro",
    "Transport: 4,90 lei|Preț vechi: 59 lei|Preț special: 49 lei|În curând din nou în stoc|Cod articol|Cumpără acum",
    "OutOfStock",
  ],
  [
    "hu",
    "Postaköltség: 9 Ft|Eredeti ár: 59 Ft|Akciós ár: 49 Ft|Már csak 3 darab van készleten|Termékkód|Kosárba teszem",
    "InStock",
  ],
  [
    "ca",
    "Enviament: 4,90 €|El preu original era: 59 €|El preu actual és: 49 €|Aviat de nou en estoc|Codi de producte|Afegeix a la cistella",
    "OutOfStock",
  ],
  [
    "tr",
    "Teslimat: 4,90 TL|Liste fiyatı: 59 TL|İndirimli fiyat: 49 TL|Bu ürün şu anda stokta mevcuttur|Ürün no|Hemen al",
    "InStock",
  ],
];

test.each(SHOPS)("a product page in %s", (language, lines, availability) => {
  const [delivery, former, price, stock, skuCaption, buy] = lines.split("|");
  const { values } = read(`<html lang="${language}"><title>Aurora K2</title><main><h1>Aurora K2</h1>
    <p>${delivery}<p>${former}<p>${price}<p>${stock}</p><button ${availability === "InStock" ? "" : "disabled"}>${buy}</button><p>${skuCaption}: AK-2041</main>`);
  expect(values).toMatchObject({ price: 49, regular_price: 59, availability, sku: "AK-2041" });
});
