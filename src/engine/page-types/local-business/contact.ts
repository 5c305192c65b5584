import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { captioned } from "../common/captions.ts";
import { captionPattern } from "../common/patterns.ts";
import { answerTo, type Fact, rawsOf } from "../facts/facts.ts";
import { dressOf, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { hasPostalCode, hasStreet, isMap, withAddressLines } from "../facts/places.ts";
import { titleOf } from "../facts/title.ts";
import { ADDRESS, BUSINESS_NAME, TELEPHONE } from "./priors.ts";

const NAME_CAPTION = captionPattern("(?:business|company|store|restaurant) name|店名");
const FURNITURE = captionPattern(
  "home(?:page)?|welcome.*|about(?: us)?|contact(?: us|o)?|(?:find|visit) us|menu|(?:opening )?hours|locations?|reviews",
  "kontakt|impressum|startseite|(?:herzlich )?willkommen.*|accueil|bienven.*|inicio|contatti",
);
const ADDRESS_CAPTION = captionPattern(
  "(?:street |postal )?address|location|(?:find|visit) us|ad+ress?[ea]?|anschrift|dirección|endereço|morada|indirizzo",
  "osoite|адрес|διεύθυνση|住所|所在地|地址|주소",
);
const PHONE_CAPTION = captionPattern(
  "(?:tele)?phone(?: number| no)?|t[eé]l|ph|call(?: us)?|tel[eé]fon[eo]?|téléphone|telefoon|puhelin|тел(?:ефон)?|電話(?:番号)?|电话|전화",
);
const INVITATION =
  /^(?:(?:come and |you(?:.ll| will| can) )?(?:find|visit|see) us|(?:we(?:.re| are) )?(?:located|based|situated)) (?:at|on|in) /i;
const NUMBER = /^[+(]{0,2}\d[\d ().\u2013/-]{5,22}\d$/;
const NUMBER_IN_TEXT = /(?<![\d/-])[+(]{0,2}\d[\d ().-]{7,22}\d/;
const FORMED = /^\(?\+\d|^\(\d{2,5}\) ?\d|^\d{3}[-.]\d{3}[-.]\d{4}$|^0\d(?:[ .]\d\d){4}$/;
const FAX = /fax\W{0,3}$/i;

export const businessNameOf = remembered((page: Page, siblings: Siblings): Fact | undefined =>
  titleOf(page, siblings, { caption: NAME_CAPTION, furniture: FURNITURE, weights: BUSINESS_NAME }),
);

export function shownAddress(page: Page, siblings: Siblings): Raw[] {
  const inFull = ({ phrases }: Fact): Raw[] => phrases.slice(0, 1).map((phrase) => withAddressLines(phrase, page));
  const address = answerTo(
    {
      weights: ADDRESS,
      caption: ADDRESS_CAPTION,
      names: /address|(?:^|\s)adr(?:\s|$)/i,
      near: businessNameOf(page, siblings),
      admits: (text) => /\d/.test(text) && /\p{L}/u.test(text) && !/[@©|]|: |\. \p{L}+ \p{Ll}+ \p{Ll}/u.test(text),
      signalsOf: (fact) => ({
        street: hasStreet(fact.text),
        postalCode: inFull(fact).some(({ text = "" }) => hasPostalCode(text)),
        map: fact.phrases.some((phrase) => isMap(dressOf(phrase, page).href)),
      }),
    },
    page,
    siblings,
  );
  return address ? inFull(address).map((raw) => ({ ...raw, text: raw.text?.replace(INVITATION, "") })) : [];
}

export function shownTelephone(page: Page, siblings: Siblings): Raw[] {
  const isDialled = (phrase: Phrase): boolean => /^tel:/i.test(dressOf(phrase, page).href ?? "");
  const inTexts = phrasesOf(page).flatMap((phrase) => {
    const text = NUMBER_IN_TEXT.exec(phrase.text)?.[0];
    return text && text !== phrase.text ? { ...phrase, text } : [];
  });
  const faxes = new Set(captioned(page, captionPattern("(?:tele)?fax")).map(({ text }) => text));
  const isFax = ({ text, line }: Phrase): boolean => faxes.has(text) || FAX.test(line?.text.split(text, 1)[0] ?? "");
  const isCalled = ({ text, line }: Phrase): boolean => PHONE_CAPTION.test(line?.text.split(text, 1)[0]?.trim() ?? "");
  const number = answerTo(
    {
      weights: TELEPHONE,
      caption: PHONE_CAPTION,
      names: /phone|(?:^|[\s_-])tel(?:$|[\s_-])/i,
      near: businessNameOf(page, siblings),
      more: inTexts,
      admits: (text) => NUMBER.test(text),
      signalsOf: ({ text, phrases }) => ({
        dialled: phrases.some((phrase) => isDialled(phrase) || isCalled(phrase)),
        formed: FORMED.test(text),
        fax: phrases.every(isFax),
      }),
    },
    page,
    siblings,
  );
  return rawsOf(number);
}
