import { type Lexicon, type Meaning, perLexicon } from "../../lexicon/lexicon.ts";
import { contains, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { localeOf } from "../../page/locale.ts";
import { twinsOf } from "../../page/visible/alike.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { runsIn } from "../../page/visible/runs.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Context, type Model, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { parseMinutes } from "../../values/duration.ts";
import { captionBeside } from "../common/caption-values.ts";
import { captioned } from "../common/captions.ts";
import { againstMarkup, cautious, isStated } from "../common/signals.ts";
import { keyOf } from "../facts/document-title.ts";
import { shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { isAboutOthers } from "../facts/other-items.ts";
import { ofFact } from "../facts/signals.ts";
import { titleSpec } from "../facts/title.ts";

/** In characters. */
const MAX_VALUE = 40;
const MAX_PICTURES = 100;
const BARE_TIME = /^(?:\d{1,3} ?\p{L}{1,8}\.? ?){1,2}$/u;

export const dishModel: Model = factModel(titleSpec);

function minutesIn(text: string, page: Page): number {
  return (
    (text.length <= MAX_VALUE && /\d/.test(text) && !/^\d+$/.test(text) && parseMinutes(text, localeOf(page))) || 0
  );
}

/** The recipe's own lengths of time under a caption. */
function timesUnder(meaning: Meaning, page: Page): { caption: string; minutes: number }[] {
  return captioned(page, meaning).flatMap((one) => {
    const minutes = minutesIn(one.text, page);
    return minutes && !isAboutOthers(one, page) ? { caption: one.caption, minutes } : [];
  });
}

/** The minutes of preparing, of cooking and of each kind of rest; 0 for a stage that is not timed. */
const stagesOf = perPage((page: Page): number[] => {
  const rests = new Map(timesUnder("restingTime", page).map((one) => [keyOf(one.caption), one])).values();
  const stages = [timesUnder("preparingTime", page)[0], timesUnder("cookingTime", page)[0], ...rests];
  return stages.map((one) => one?.minutes ?? 0);
});

function sumOfStages(page: Page): number {
  return stagesOf(page).reduce((total, stage) => total + stage);
}

function timesBeside(node: Node, page: Page): number[] {
  const twins = nearestBoxes(node).flatMap(twinsOf);
  const runs = twins.filter((box) => isAtMost(box, "phrase")).flatMap((twin) => runsIn(twin, page));
  return runs.filter(({ text }) => BARE_TIME.test(text)).map(({ text }) => minutesIn(text, page));
}

const statedTime = factModel({
  caption: "totalTime",
  names: /total[\W_]{0,2}(?:time|duration)|ready[\W_]?in/i,
  mayBe: (text, page) => minutesIn(text, page) > 0,
  priors: { card: -6, linked: -3 },
  signals: {
    /** It is nothing but a length of time. */
    bare: ofFact(3, ({ text }) => BARE_TIME.test(text)),
    /** Its caption or its own words say that it is the time of something else: "Keeps: 3 days", "5 min read". */
    otherWords: ofFact(-5, ({ text, captions, phrases }, { page }) => {
      const lexicon = lexiconOf(page);
      if (
        captions.length > 0 ||
        lexicon.starts("totalTime", text) ||
        lexicon.ends("totalTime", text) ||
        stagesOf(page).includes(minutesIn(text, page))
      )
        return false;
      const goesOn = /\p{L} \p{L}+$/u.test(text) && !lexicon.ends("minutes", text);
      return goesOn || text.includes(": ") || phrases.every(({ node }) => captionBeside(node, page) !== undefined);
    }),
    /** It is the time of one stage, or less than that of all or than one in a like box beside it. */
    stage: ofFact(-6, ({ text, captions, phrases }, { page }) => {
      const minutes = minutesIn(text, page);
      const longest = Math.max(sumOfStages(page), ...phrases.flatMap(({ node }) => timesBeside(node, page)));
      return captions.length === 0 && (minutes < longest || stagesOf(page).includes(minutes));
    }),
  },
});

function summedTime(page: Page): Finding[] {
  const [preparing, cooking] = stagesOf(page);
  const besideTotal = captioned(page, "totalTime").some(({ text }) => /\d/.test(text));
  return preparing && cooking ? [{ text: String(sumOfStages(page)), signals: { summed: true, besideTotal } }] : [];
}

/** Pages round times and give ranges, so only a time that is this many times another contradicts it. */
const CLEARLY_MORE = 1.5;

/** Whether the page shows quite another total than its markup, or preparing and cooking that take much longer. */
function isBelied(pool: Pool, { page }: Context): boolean {
  if (!isStated(pool)) return false;
  const stated = Number(pool.value);
  const shown = timesUnder("totalTime", page);
  const [preparing = 0, cooking = 0] = stagesOf(page);
  return shown.length > 0
    ? shown.every(({ minutes }) => Math.max(minutes / stated, stated / minutes) > CLEARLY_MORE)
    : preparing + cooking > CLEARLY_MORE * stated;
}

export const totalTimeModel: Model = {
  ...statedTime,
  find: (page: Page, context: Context): Finding[] => [...(statedTime.find?.(page, context) ?? []), ...summedTime(page)],
  signals: {
    ...statedTime.signals,
    /** It is the sum of the stages, of which preparing and cooking are both timed. */
    summed: noted(5.5),
    /** It is such a sum, and the page states a total. */
    besideTotal: noted(-4),
    belied: ofValue(-5, isBelied),
  },
};

/** "Serves 4" or "for 4-6 people". */
const yieldPattern = perLexicon((lexicon: Lexicon): RegExp => {
  const amount = String.raw`\d\d?(?: ?(?:[-–]|${lexicon.source("rangeTo")}) ?\d\d?)?`;
  const counted = `(?:${lexicon.source("forWhom")} )?${amount} ?${lexicon.source("yieldCaption", "portions")}`;
  return new RegExp(String.raw`^${lexicon.source("yieldCaption")} (?:[a-z.]{2,7} )?\d.{0,30}$|^${counted}$`, "i");
});

export function statesYield(text: string, page: Page): boolean {
  return yieldPattern(lexiconOf(page)).test(text);
}

/** Without the factors of a control for scaling the recipe, as in "4 servings 1x". */
export function withoutScale(text: string): string {
  return text.replace(/(?:(?:^| )[\d½.]{1,3} ?[x×]){1,5}$/i, "");
}

export const yieldModel: Model = factModel({
  caption: "yieldCaption",
  names: /yield|servings/i,
  mayBe: (text, page) =>
    text.length <= MAX_VALUE &&
    (statesYield(text, page) || (/^(?:[a-z.]{2,7} )?\d[^:]*$/i.test(withoutScale(text)) && !minutesIn(text, page))),
  priors: { linked: -3 },
  signals: {
    worded: ofFact(4.5, ({ text }, { page }) => statesYield(text, page)),
    /** It is the first ingredient, under a control for the number of servings. */
    ingredient: ofFact(-8, ({ phrases }, { valuesOf }) => {
      const items = valuesOf("ingredients")[0]?.candidates.flatMap(({ found = [] }) => found) ?? [];
      return phrases.every((phrase) =>
        items.some((item) => "node" in item && item.node && contains(item.node, phrase.node)),
      );
    }),
  },
});

/** The pictures whose label is the dish's name. */
export const picturesModel: Model = {
  find(page: Page, context: Context): Finding[] {
    const dish = shownFact("title", context);
    const pictures = page.elementsByName("img").slice(0, MAX_PICTURES);
    const labelled = pictures.filter((node) => keyOf(node.attribute("alt")?.trim() ?? "") === dish?.key);
    return [{ items: labelled.map((node) => ({ node })) }];
  },
  ...cautious,
  signals: { againstMarkup },
};
