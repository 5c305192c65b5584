import { IMPLAUSIBLE, type Kind, type Reading, type Scalar, valid } from "../../fields/kind.ts";
import { code } from "../../fields/text-kinds.ts";
import { detectLanguage } from "../../lexicon/detect-language.ts";
import { hasLexicon } from "../../lexicon/lexicon.ts";
import { codeOf } from "../../page/languages.ts";
import { type Context, type Model, ofValue, soleAnswer } from "../../scoring/model.ts";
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

function writtenIn({ valuesOf }: Context): string | undefined {
  return detectLanguage(`${valuesOf("content")[0]?.value ?? ""}`.slice(0, SAMPLE));
}

export const languageModel: Model = {
  ...soleAnswer(statedLanguage),
  ceilings: UNLABELLED,
  signals: {
    /** The story's words are in it. */
    written: ofValue(3, ({ value }, context) => writtenIn(context) === codeOf(`${value}`)),
    /** They are in another, and would have been known in this one. Themes often keep the tag that they came with. */
    unwritten: ofValue(-4, ({ value }, context) => {
      const [own = "", written = own] = [codeOf(`${value}`), writtenIn(context)];
      return hasLexicon(own) && own !== written;
    }),
  },
};
