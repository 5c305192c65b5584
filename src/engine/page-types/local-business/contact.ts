import type { Raw } from "../../fields/field.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import type { Model } from "../../scoring/model.ts";
import { captioned } from "../common/captions.ts";
import { factModel } from "../facts/model.ts";
import { markupAround, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { hasPostalCode, hasStreet, withAddressLines } from "../facts/places.ts";
import { ofFact } from "../facts/signals.ts";
import { titleSpec } from "../facts/title.ts";

/** Brackets close around a few digits, so "(9-17)" is no part of it. Nor is the start of "9am" or "9:30". */
export const PHONE = /(?<![\d/-])[+(]{0,2}\d(?:[\d ).\u2013/-]|\((?=[\d ]{1,7}\))){5,22}\d(?!:?\d|[ap]m)/;
const NUMBER_IN_TEXT = /(?<![\d/-])[+(]{0,2}\d(?:[\d ).-]|\((?=[\d ]{1,7}\))){7,22}\d(?![:/]?\d|[ap]m)/;
/** As only telephone numbers are written: "+44 20 …", "(415) 555-…". */
const FORMED = /^\(?\+\d|^\(\d{2,5}\) ?\d|^\d{3}[-.]\d{3}[-.]\d{4}$|^0\d(?:[ .]\d\d){4}$/;
/** A business's own site keeps its address and number in its footer, so that counts little against them. */
const IN_FOOTER = -0.8;

/** On a business's own site, its name is the site's and the same on every page. */
export const businessNameModel: Model = factModel({
  ...titleSpec,
  priors: { ...titleSpec.priors, siteName: -0.5, template: -2 },
});

function wholeAddress(phrase: Phrase, page: Page): Raw {
  const { text, node } = withAddressLines(phrase, page);
  return { text: text.replace(lexiconOf(page).pattern("findUs", "starts"), ""), node };
}

export const addressModel: Model = factModel({
  caption: "addressCaption",
  names: /address|(?:^|\s)adr(?:\s|$)/i,
  mayBe: (text) => /\d/.test(text) && /\p{L}/u.test(text) && !/[@©|]|: |\. \p{L}+ \p{Ll}+ \p{Ll}/u.test(text),
  read: wholeAddress,
  priors: { chrome: IN_FOOTER, linksToMap: 1.5 },
  signals: {
    street: ofFact(3.5, ({ text }, { page }) => hasStreet(text, page)),
    /** It has a postal code, or the lines under it have. */
    postalCode: ofFact(
      2,
      ({ phrases: [first] }, { page }) => first && hasPostalCode(withAddressLines(first, page).text),
    ),
  },
});

function numbersInTexts(page: Page): Phrase[] {
  return phrasesOf(page).flatMap((phrase) => {
    const match = NUMBER_IN_TEXT.exec(phrase.text);
    if (!match) return [];
    // "0113 496 0000 24 hours"
    const endsInHours = lexiconOf(page).is("hours", phrase.text.slice(match.index + match[0].length));
    const text = endsInHours ? match[0].replace(/ 24$/, "") : match[0];
    return text !== phrase.text ? { ...phrase, text } : [];
  });
}

function follows(word: Meaning, { text, line }: Phrase, page: Page): boolean {
  return lexiconOf(page).ends(word, line?.text.split(text, 1)[0] ?? "");
}

export const telephoneModel: Model = factModel({
  caption: "phoneCaption",
  names: /phone|(?:^|[\s_-])tel(?:$|[\s_-])/i,
  more: numbersInTexts,
  mayBe: (text) => PHONE.exec(text)?.[0] === text,
  priors: { chrome: IN_FOOTER },
  signals: {
    /** It is a `tel:` link, or follows a word such as "Call". */
    dialled: ofFact(5.5, ({ phrases }, { page }) =>
      phrases.some((one) => /^tel:/i.test(markupAround(one, page).href ?? "") || follows("phoneCaption", one, page)),
    ),
    formed: ofFact(3.5, ({ text }) => FORMED.test(text)),
    fax: ofFact(
      -10,
      ({ text, phrases }, { page }) =>
        captioned(page, "faxCaption").some((fax) => fax.text === text) ||
        phrases.every((one) => follows("faxCaption", one, page)),
    ),
  },
});
