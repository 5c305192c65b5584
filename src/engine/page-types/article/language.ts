import type { Raw } from "../../fields/field.ts";
import { IMPLAUSIBLE, type Kind, type Reading, type Scalar, valid } from "../../fields/kind.ts";
import { code } from "../../fields/text-kinds.ts";
import { shareOfLanguage } from "../../lexicon/detect-language.ts";
import { hasLexicon } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { codeOf } from "../../page/languages.ts";
import { tagOf } from "../../page/locale.ts";
import { type Context, type Model, ofValue, type Pool, soleAnswer } from "../../scoring/model.ts";
import { UNLABELLED } from "../common/signals.ts";

/** In characters. */
const SAMPLE = 1500;
/** Related languages share many words, and a story may quote another. */
const LEAST_SHARE = 1 / 4;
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

/** 1 if the story's words are in it, and -1 if not. 0 where they are too few, or not known in this language and script. */
function isWritten({ value }: Pool, { valuesOf }: Context): number {
  const language = codeOf(`${value}`);
  if (!language || !hasLexicon(language) || /-[A-Z][a-z]/.test(`${value}`)) return 0;
  const share = shareOfLanguage(language, `${valuesOf("content")[0]?.value ?? ""}`.slice(0, SAMPLE));
  return share === undefined ? 0 : Math.sign(share - LEAST_SHARE);
}

function statedLanguage(page: Page): Raw[] {
  const text = tagOf(page.language);
  return text ? [{ text, selector: "/html/@lang" }] : [];
}

export const languageModel: Model = {
  ...soleAnswer(statedLanguage),
  ceilings: UNLABELLED,
  // Themes and plugins often keep the tag that they came with.
  signals: { written: ofValue(4, isWritten) },
};
