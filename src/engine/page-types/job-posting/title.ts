import type { Page } from "../../page/html/page.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { captioned } from "../common/captions.ts";
import { keyOf, standingInTitle } from "../facts/document-title.ts";
import { answerTo, type Fact } from "../facts/facts.ts";
import { dressOf, type Phrase, phrasesOf } from "../facts/phrases.ts";
import { isPlace } from "../facts/places.ts";
import { JOB_TITLE } from "./priors.ts";
import { CLOSED, COMPANY_CAPTION, FURNITURE, LEGAL_FORM, LOCATION_CAPTION, ROLE, TITLE_CAPTION } from "./words.ts";

const COMPOUND = / (?:at|bei|chez|@) \p{Lu}|\b[Jj]obs\b| [Jj]ob(?:$| in | at )| hiring |^(?:Job )?Title:/u;
const NAMES = /(?:job|position|posting|vacancy|role)[\W_]{0,2}(?:title|name|head)|(?:^|\s)position(?:\s|$)/i;

/** In lines: how far above the list of a job's facts its title may stand. */
const ABOVE = 4;

function opensCompound(phrase: Phrase, page: Page): boolean {
  const { text, line, extent } = phrase;
  if (extent !== "piece" || !line?.text.startsWith(text)) return false;
  return COMPOUND.exec(line.text)?.index === text.length && (dressOf(phrase, page).level ?? 3) < 3;
}

export const jobTitleOf = remembered((page: Page, siblings: Siblings): Fact | undefined => {
  const others = [COMPANY_CAPTION, LOCATION_CAPTION].flatMap((caption) => captioned(page, caption));
  const otherKeys = new Set(others.filter(({ marked }) => marked).map(({ text }) => keyOf(text)));
  const firstFact = Math.min(...others.map(({ line }) => line.index));
  const headlines = phrasesOf(page)
    .filter((phrase) => phrase.extent === "line" && (dressOf(phrase, page).level ?? 3) < 3)
    .filter(({ text }) => !COMPOUND.test(text) && standingInTitle(keyOf(text), page).isPart)
    .map(({ text }) => keyOf(text))
    .filter((key) => ![...otherKeys].some((other) => key.includes(other)));
  return answerTo(
    {
      weights: JOB_TITLE,
      caption: TITLE_CAPTION,
      names: NAMES,
      isFreeText: true,
      admits: (text) => /\p{L}/u.test(text) && !FURNITURE.test(text) && !CLOSED.test(text),
      signalsOf: ({ key, text, phrases }) => {
        const role = ROLE.test(text);
        return {
          role,
          compound: COMPOUND.test(text),
          opensCompound: phrases.some((phrase) => opensCompound(phrase, page)),
          aboveFacts: phrases.some(({ line }) => line && line.index < firstFact && line.index >= firstFact - ABOVE),
          shortened: headlines.some((headline) => headline !== key && headline.includes(key)),
          otherFact: otherKeys.has(key) || (!role && (LEGAL_FORM.test(text) || isPlace(text, page))),
        };
      },
    },
    page,
    siblings,
  );
});
