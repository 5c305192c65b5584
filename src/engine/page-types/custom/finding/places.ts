import type { Raw, Signals } from "../../../fields/field.ts";
import { boolean } from "../../../fields/token-kinds.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { lineAt } from "../../../page/visible/lines.ts";
import { lettersOf, wordsOf } from "../../../values/words.ts";
import { keyOf, titlesOf } from "../../facts/document-title.ts";
import { MAX_PHRASE, markupAround, type Phrase } from "../../facts/phrases.ts";
import { valuesOfCounterpart } from "./counterparts.ts";
import { partInForm } from "./forms.ts";
import { namedPhrasesOn } from "./markup-names.ts";
import { type Naming, namingOf } from "./naming.ts";
import type { Wanted } from "./wanted.ts";

/** A text of the visible page that may be a field's value, with what names it so. */
export interface Place extends Phrase {
  signals: Signals;
  /** The items of a list, or the paragraphs of a long text. */
  items?: Raw[];
}

/** A weaker match names nothing. */
export const LEAST_FIT = 0.25;
/** The signals that say how well the words beside a text name the field. */
export const LABELS = ["caption", "bareCaption", "inlineCaption", "unit", "unitOfText", "section", "heading"];

const titleWordsOf = perPage((page: Page): string[][] => titlesOf(page).map(wordsOf));

/** The share of a text's words with which the page's title opens too, if they are two or all. Either may be cut short. */
export function openingOfTitle(text: string, page: Page): number {
  const words = wordsOf(text);
  const shares = titleWordsOf(page).map((title) => {
    const end = words.findIndex((word, at) => word !== title[at]);
    return end < 0 ? Number(words.length > 0) : end > 1 ? end / words.length : 0;
  });
  return Math.max(0, ...shares);
}

/** The texts that no label names but that may be the value all the same. `isSought` says so of a text by itself. */
export function unlabelledPlaces(wanted: Wanted, page: Page, isSought: (text: string) => boolean): Place[] {
  const { isItemName, form, lessons } = wanted;
  const naming = namingOf(wanted, page);
  const mayBeInTitle = isItemName || lessons.some(({ isInTitle }) => isInTitle);
  return namedPhrasesOn(page).flatMap(({ phrase, names }): Place[] => {
    const { text } = phrase;
    const stands =
      naming.ofMarkup(names) >= LEAST_FIT ||
      (mayBeInTitle && titlesOf(page).some((title) => title.includes(keyOf(text)))) ||
      (isItemName && (markupAround(phrase, page).level !== undefined || openingOfTitle(text, page) > 0)) ||
      isSought(text) ||
      (form && partInForm(form, text, page) !== undefined);
    return stands ? [{ ...phrase, signals: {} }] : [];
  });
}

/** The values of the built-in field that means the same. */
export function counterpartPlaces({ counterpart, trustsCounterpart, declared }: Wanted, page: Page): Place[] {
  const pools = counterpart ? valuesOfCounterpart(counterpart, page).slice(0, 3) : [];
  return pools.flatMap(({ value, confidence, candidates }): Place[] => {
    const shown = candidates.find(({ origin }) => origin === "PAGE");
    if (!shown || confidence < 0.05) return [];
    const node = shown.node ?? page.document;
    const isWritten = typeof value !== "string" || (counterpart?.form === "date" && declared.kind === "TEXT");
    const items = Array.isArray(value) ? value.map((item): Raw => ({ text: String(item) })) : undefined;
    const text = items?.[0]?.text ?? (isWritten ? (shown.raw ?? "") : value);
    const line = shown.node && lineAt(node, page);
    const signals = { [trustsCounterpart ? "builtIn" : "builtInElsewhere"]: confidence };
    return [{ text, node, line, extent: "line", items, signals }];
  });
}

/** Whether a text is a caption, this field's or another's, and thus no value. */
export function isCaption(text: string, { ofText, isFieldName }: Naming, page: Page): boolean {
  if (text.length > MAX_PHRASE) return false;
  const [opening = "", rest] = text.split(/[:：]/, 2);
  if (rest !== undefined) return rest.trim() === "" || ofText(opening) >= 0.5;
  return (
    (lettersOf(text) === "" && boolean.read(text, page, false).status !== "VALID") ||
    (!/\d/.test(text) && isFieldName(text)) ||
    lexiconOf(page).is("linkAction", text)
  );
}
