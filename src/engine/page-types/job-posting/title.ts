import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import type { Model } from "../../scoring/model.ts";
import { captioned } from "../common/captions.ts";
import { keyOf, placeInTitle } from "../facts/document-title.ts";
import { factModel } from "../facts/model.ts";
import { markupAround, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { isPlace } from "../facts/places.ts";
import { ofFact } from "../facts/signals.ts";
import { mayBeTitle, titleSpec } from "../facts/title.ts";
import { hasLegalForm, namesOccupation } from "./names.ts";

/** Where a text goes on from the job to its employer, or to a word such as "job". -1 if it does not. */
function endOfJob(text: string, page: Page): number {
  const lexicon = lexiconOf(page);
  const at = lexicon.pattern("atEmployer").exec(text);
  const ends = [
    at && /^ \p{Lu}/u.test(text.slice(at.index + at[0].length)) ? at.index : -1,
    text.indexOf("@ "),
    text.search(lexicon.pattern("jobWord")),
    lexicon.ends("afterEmployer", text) ? -1 : text.search(lexicon.pattern("afterEmployer")),
  ];
  return (ends.find((end) => end > 0) ?? 0) - 1;
}

function isLarge(phrase: Phrase, page: Page): boolean {
  return (markupAround(phrase, page).level ?? 3) < 3;
}

/** The captioned employers and places. */
const otherFactsOf = perPage((page: Page): string[] =>
  [...captioned(page, "employerCaption"), ...captioned(page, "placeCaption")].flatMap(({ marked, text }) =>
    marked ? keyOf(text) : [],
  ),
);

/** The large headings that the document's title repeats, and that name nothing but the job. */
const headlinesOf = perPage((page: Page): string[] =>
  phrasesOf(page)
    .filter((phrase) => phrase.extent === "line" && isLarge(phrase, page) && endOfJob(phrase.text, page) < 0)
    .map(({ text }) => keyOf(text))
    .filter((key) => placeInTitle(key, page).isPart && !otherFactsOf(page).some((one) => key.includes(one))),
);

export const jobTitleModel: Model = factModel({
  caption: "jobTitleCaption",
  names: /(?:job|position|posting|vacancy|role)[\W_]{0,2}(?:title|name|head)|(?:^|\s)position(?:\s|$)/i,
  isFreeText: true,
  mayBe: (text, page) => mayBeTitle(text, page) && !lexiconOf(page).has("jobClosed", text),
  priors: {
    ...titleSpec.priors,
    captioned: 5,
    firstCaptioned: 1,
    named: 3,
    heading: 3.5,
    topHeading: 1.8,
    linksHome: -4,
  },
  signals: {
    occupation: ofFact(2.5, ({ text }, { page }) => namesOccupation(text, page)),
    /** It goes on to the employer, or speaks of "jobs". */
    compound: ofFact(-4, ({ text }, { page }) => endOfJob(text, page) > 0),
    /** It is what such a heading says before it goes on. */
    opensCompound: ofFact(6, ({ text, phrases }, { page }) =>
      phrases.some(
        (one) => one.line?.text.startsWith(text) && endOfJob(one.line.text, page) === text.length && isLarge(one, page),
      ),
    ),
    /** A heading and the document's title agree on a longer text that holds it. */
    shortened: ofFact(-4, ({ key }, { page }) => headlinesOf(page).some((one) => one !== key && one.includes(key))),
    /** It is captioned as the employer or the place, or has the form of one. */
    otherFact: ofFact(-6, ({ key, text }, { page }) => {
      const hasOtherForm = (hasLegalForm(text, page) || isPlace(text, page)) && !namesOccupation(text, page);
      return hasOtherForm || otherFactsOf(page).includes(key);
    }),
  },
});
