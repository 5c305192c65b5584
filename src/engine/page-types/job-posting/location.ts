import type { Page } from "../../page/html/page.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { keyOf } from "../facts/document-title.ts";
import { answerTo, type Fact, nearness } from "../facts/facts.ts";
import { dressOf } from "../facts/phrases.ts";
import { isMap, isPlace } from "../facts/places.ts";
import { companyOf } from "./employer.ts";
import { followsIn, isProse, mayBeName } from "./names.ts";
import { JOB_LOCATION } from "./priors.ts";
import { jobTitleOf } from "./title.ts";
import * as WORDS from "./words.ts";

export const jobLocationOf = remembered((page: Page, siblings: Siblings): Fact | undefined => {
  const [title, company] = [jobTitleOf(page, siblings), companyOf(page, siblings)];
  const isTaken = (key: string): boolean =>
    [title, company].some((fact) => fact && (key === fact.key || key.startsWith(fact.key)));
  return answerTo(
    {
      weights: JOB_LOCATION,
      caption: WORDS.LOCATION_CAPTION,
      names: WORDS.LOCATION_NAMES,
      isFreeText: true,
      near: title,
      admits: (text) => mayBeName(text) && !isTaken(keyOf(text)),
      signalsOf: (fact) => ({
        place: isPlace(fact.text, page) || (fact.text.length < 30 && WORDS.REMOTE.test(fact.text)),
        commas: /^\p{Lu}[^,]{1,40}, \p{Lu}/u.test(fact.text),
        map: fact.phrases.some((phrase) => isMap(dressOf(phrase, page).href)),
        afterIn: followsIn(fact, page),
        afterCompany: nearness(fact, company) === 1,
        furniture: WORDS.LINK_WORDS.test(fact.text),
        prose: isProse(fact.text),
      }),
    },
    page,
    siblings,
  );
});
