import type { Raw } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { remembered, type Siblings } from "../../page/visible/siblings.ts";
import { parseMinutes } from "../../values/duration.ts";
import { captioned } from "../common/captions.ts";
import { keyOf } from "../facts/document-title.ts";
import { answerTo, type Fact, rawsOf } from "../facts/facts.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { titleOf } from "../facts/title.ts";
import { TOTAL_TIME, YIELD } from "./priors.ts";
import * as WORDS from "./words.ts";

/** In characters. */
const MAX_VALUE = 40;
const BARE_TIME = /^(?:\d{1,3} ?\p{L}{1,8}\.? ?){1,2}$/u;
const MAX_PICTURES = 100;

export const dishOf = remembered((page: Page, siblings: Siblings): Fact | undefined =>
  titleOf(page, siblings, { caption: WORDS.TITLE_CAPTION, furniture: WORDS.FURNITURE }),
);

function minutesIn(text: string, page: Page): number | undefined {
  return text.length > MAX_VALUE || /^\d+$/.test(text) ? undefined : parseMinutes(text, localeOf(page));
}

/** The stated total, or else the sum of the stages if both preparing and cooking are timed. */
export function shownTotalTime(page: Page, siblings: Siblings): Raw[] {
  const stages = [WORDS.PREPARING_CAPTION, WORDS.COOKING_CAPTION, WORDS.RESTING_CAPTION].map((caption) =>
    captioned(page, caption).find((found) => minutesIn(found.text, page) && !isAboutOthers(found, page)),
  );
  const [preparing, cooking] = stages;
  const sum = stages.reduce((total, stage) => total + (minutesIn(stage?.text ?? "", page) ?? 0), 0);
  const totals = captioned(page, WORDS.TOTAL_CAPTION).map(({ text }) => text);
  const isStage = (text: string): boolean =>
    (minutesIn(text, page) ?? 0) < sum || stages.some((stage) => stage?.text === text);
  const total = answerTo(
    {
      weights: TOTAL_TIME,
      caption: WORDS.TOTAL_CAPTION,
      names: /total[\W_]{0,2}(?:time|duration)|ready[\W_]?in/i,
      near: dishOf(page, siblings),
      admits: (text) => /\d/.test(text) && minutesIn(text, page) !== undefined,
      signalsOf: ({ text }) => ({
        bare: BARE_TIME.test(text),
        stage: !totals.includes(text) && isStage(text),
      }),
    },
    page,
    siblings,
  );
  if (total) return rawsOf(total);
  return preparing && cooking && !totals.some((text) => /\d/.test(text)) ? [{ text: String(sum) }] : [];
}

export function shownYield(page: Page, siblings: Siblings): Raw[] {
  const portions = answerTo(
    {
      weights: YIELD,
      caption: WORDS.YIELD_CAPTION,
      names: /yield|servings/i,
      near: dishOf(page, siblings),
      admits: (text) =>
        text.length <= MAX_VALUE &&
        (WORDS.YIELD.test(text) || (/^(?:about |ca\. )?\d[^:]*(?<! \dx)$/i.test(text) && !minutesIn(text, page))),
      signalsOf: ({ text }) => ({ worded: WORDS.YIELD.test(text) }),
    },
    page,
    siblings,
  );
  return rawsOf(portions);
}

/** The pictures whose label is the dish's name. */
export function shownPictures(page: Page, siblings: Siblings): Raw[] {
  const dish = dishOf(page, siblings);
  const pictures = page.elementsByName("img").slice(0, MAX_PICTURES);
  return pictures.filter((node) => keyOf(node.attribute("alt")?.trim() ?? "") === dish?.key).map((node) => ({ node }));
}
