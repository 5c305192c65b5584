import { IMPLAUSIBLE, type Kind, type Reading, type Scalar, valid } from "../../fields/kind.ts";
import { code } from "../../fields/text-kinds.ts";
import { shareOfLanguage } from "../../lexicon/detect-language.ts";
import { hasLexicon } from "../../lexicon/lexicon.ts";
import { codeOf } from "../../page/languages.ts";
import { type Context, type Model, ofValue, type Pool, soleAnswer } from "../../scoring/model.ts";
import { statedLanguage } from "../common/head.ts";
import { UNLABELLED } from "../common/signals.ts";

/** In characters. */
const SAMPLE = 1500;
/** A language, perhaps with its script and its region. */
const LANGUAGE_TAG = /^(?!und)[a-z]{2,3}(?:-[a-z]{4})?(?:-(?:[a-z]{2}|\d{3}))?(?=$|-)/i;

/** Tags agree where they name one language, with a country or without. */
export const languageTag: Kind = {
  ...code,
  read(text: string): Reading {
    const [tag] = LANGUAGE_TAG.exec(text.trim().replaceAll("_", "-")) ?? [];
    return tag ? valid(new Intl.Locale(tag).baseName) : IMPLAUSIBLE;
  },
  same: (a: Scalar, b: Scalar): boolean => codeOf(`${a}`) === codeOf(`${b}`),
};

/** Undefined where the language's words are not known, or not in this script. */
function shareOf({ value }: Pool, { valuesOf }: Context): number | undefined {
  const { script } = new Intl.Locale(`${value}`);
  const [code = "", text = ""] = [codeOf(`${value}`), valuesOf("content")[0]?.value];
  return hasLexicon(code) && !script ? shareOfLanguage(code, `${text}`.slice(0, SAMPLE)) : undefined;
}

export const languageModel: Model = {
  ...soleAnswer(statedLanguage),
  ceilings: UNLABELLED,
  signals: {
    /** From -1 to 1: whether the story's words are in it. Themes and plugins often keep the tag that they came with. */
    written: ofValue(4, (pool, context) => Math.min(1, 4 * (shareOf(pool, context) ?? 1 / 4) - 1)),
  },
};
