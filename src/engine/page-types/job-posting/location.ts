import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isMarkup } from "../../scoring/candidate.ts";
import { type Model, ofValue, type Pool } from "../../scoring/model.ts";
import { isTerm } from "../common/caption-values.ts";
import { againstMarkup } from "../common/signals.ts";
import { nearness, shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { isPlace } from "../facts/places.ts";
import { ofFact } from "../facts/signals.ts";
import { followsIn, mayBeName, nameSignals } from "./names.ts";

export const LOCATION_NAMES = /location|locality|city(?<!pacity)|(?:^|[\s_-])(?:loc|place|address)(?:$|[\s_-])/i;

/** Whether a part of a short text says so, as in "Remote (Europe)" but not in "Remote sensing". */
export function saysRemote(text: string, page: Page): boolean {
  const lexicon = lexiconOf(page);
  if (!lexicon.has("remoteWork", text)) return false;
  const parts = text.split(/[,;(/·|]| [-–] /).flatMap((part) => part.split(lexicon.pattern("inPlace")));
  return parts.some(
    (part) => lexicon.is("remoteWork", part) || isPlace(part.replace(lexicon.pattern("remoteWork"), "").trim(), page),
  );
}

const shown = factModel({
  caption: "placeCaption",
  names: LOCATION_NAMES,
  isFreeText: true,
  mayBe: mayBeName,
  priors: { PAGE: -1.4, titlePart: 1.8, linksToMap: 2.5 },
  signals: {
    ...nameSignals,
    /** It opens with the job's title or its employer. */
    otherFact: ofFact(-10, ({ key }, context) =>
      ["title", "company"].some((field) => key.startsWith(shownFact(field, context)?.key ?? "\n")),
    ),
    /** It ends in a state, a country or a postal code, or says "Remote". */
    place: ofFact(3.2, ({ text }, { page }) => isPlace(text, page) || (text.length < 30 && saysRemote(text, page))),
    /** It is names parted by commas. */
    commas: ofFact(0.8, ({ text }) => /^\p{Lu}[^,]{1,40}, \p{Lu}/u.test(text)),
    /** It is a caption, or its line reads as a link: "More jobs in York". */
    noValue: ofFact(
      -10,
      ({ phrases, captions }, { page }) =>
        captions.length === 0 &&
        phrases.every(({ line }) => line && (isTerm(line) || lexiconOf(page).starts("linkAction", line.text))),
    ),
    afterIn: ofFact(1.8, (fact, { page }) => followsIn(fact, page)),
    afterCompany: ofFact(1.2, ({ phrases }, context) => nearness(phrases, shownFact("company", context)) === 1),
  },
});

function isCountryInMarkup({ value, candidates }: Pool): boolean {
  return candidates.some(isMarkup) && /^[A-Z]{2}(?:; [A-Z]{2})*$/.test(String(value));
}

export const locationModel: Model = {
  ...shown,
  signals: {
    ...shown.signals,
    /** Markup that gives only a country's code says less than the page, and does not contradict it. */
    countryOnly: ofValue(-3, isCountryInMarkup),
    besideCountryOnly: ofValue(
      -againstMarkup.prior,
      (pool, _context, all) => !isCountryInMarkup(pool) && all.some(isCountryInMarkup),
    ),
  },
};
