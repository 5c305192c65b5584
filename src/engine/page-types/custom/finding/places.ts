import type { Raw, Signals } from "../../../fields/field.ts";
import { sharedSize } from "../../../page/html/nodes.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { lexiconOf } from "../../../page/languages.ts";
import { lineIndexAt, linesOf } from "../../../page/visible/lines.ts";
import { holderOf, runAt, runsOf } from "../../../page/visible/runs.ts";
import { lettersOf, wordsOf } from "../../../values/words.ts";
import { keyOf, titlesOf } from "../../facts/document-title.ts";
import { markupAround, type Phrase, phrasesOf } from "../../facts/phrases.ts";
import { type Labelled, labelsOn } from "./captioned.ts";
import { valuesOfCounterpart } from "./counterparts.ts";
import { partInForm } from "./forms.ts";
import { iconBefore, type Naming, namingOf } from "./naming.ts";
import { fitOf, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";
import type { Wanted } from "./wanted.ts";

/** A text of the visible page that may be a field's value, with what names it so. */
export interface Place extends Phrase {
  signals: Signals;
  /** The items of a list, or the paragraphs of a long text. */
  items?: Raw[];
}

/** A weaker match names nothing. */
export const LEAST_FIT = 0.25;
/** Other things are measured in the same unit. */
const FIT_OF_UNIT = 0.6;
/** A page's own facts come before those of a long list of other items. */
const MAX_LABELS = 60;
/** In nodes: a caption and its value share a box of about this size. */
const PAIR_SIZE = 30;
/** In characters. */
const MAX_BESIDE_ICON = 30;
const MAX_CLAUSE = 50;
const CLAUSE_DIVIDER = /[,;] | [|•·–-] /;

/** The signals that say how well the words beside a text name the field. */
export const LABELS = ["caption", "bareCaption", "inlineCaption", "unit", "unitOfText", "section", "heading"];
const SIGNAL_OF = {
  marked: "caption",
  bare: "bareCaption",
  heading: "heading",
  inline: "inlineCaption",
  unit: "unit",
  bracket: "inlineCaption",
};

const titleWordsOf = perPage((page: Page): string[][] => titlesOf(page).map(wordsOf));

/** A text field wants all of "27 mpg city / 36 mpg highway", and not each figure. */
function clauseAround(value: Labelled): Labelled {
  const clause = value.line.text.split(CLAUSE_DIVIDER).find((part) => part.includes(value.text));
  if (!clause || !/^\d/.test(clause) || clause.length > MAX_CLAUSE) return value;
  return clause === value.line.text
    ? { ...value, text: clause, node: holderOf(value.line.runs), extent: "line" }
    : { ...value, text: clause };
}

function labelledPlace(found: Labelled, fit: number, { declared, terms }: Wanted, page: Page): Place {
  const isText = found.by === "unit" && declared.kind === "TEXT";
  const value = isText ? clauseAround(found) : found;
  const { by, node, line } = value;
  // "21 Team" is no team. A unit that the description or an example gave is surer.
  const isOwnName =
    isText && fitOf(tokensOf(found.label), { ...terms, names: terms.names.slice(0, 1), described: [] }) > 0;
  const before = by === "bare" ? runsOf(page)[runAt(node, page) - 1] : undefined;
  const areEntries =
    before?.block !== line.block &&
    [before?.block, line.block].every((box) => box?.kind === "element" && box.name === "li");
  const signals = {
    [isOwnName ? "unitOfText" : SIGNAL_OF[by]]: fit,
    apart: before !== undefined && sharedSize(before.node, node) > PAIR_SIZE,
    nextEntry: areEntries && !/\d/.test(value.text),
  };
  return { ...value, signals };
}

export function labelledPlaces(wanted: Wanted, page: Page): (Place & Partial<Labelled>)[] {
  const { ofText } = namingOf(wanted, page);
  const isWantedUnit = (text: string): boolean =>
    wanted.units.length > 0 && !text.includes(" ") && wanted.units.includes(unitsIn(text)[0] ?? "");
  return labelsOn(page)
    .map((label) => ({ label, fit: ofText(label.text) || (isWantedUnit(label.text) ? FIT_OF_UNIT : 0) }))
    .filter(({ fit }) => fit >= LEAST_FIT)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MAX_LABELS)
    .flatMap(({ label, fit }) => {
      const value = label.value();
      return value ? labelledPlace(value, fit, wanted, page) : [];
    });
}

/** The folders and the parameters of a link, which name what it leads to: /authors/ann-lee, ?genre=5. */
function namesInLink(href: string): string {
  const [path = "", query = ""] = href.replace(/^\w+:\/\/[^/]+/, "").split("?");
  return [...path.split("/").filter(Boolean).slice(0, -1), ...query.split("&").map((pair) => pair.split("=")[0])]
    .slice(0, 12)
    .join(" ");
}

/** The names in the markup around a text, by the signal that they give. */
function namesAround(phrase: Phrase, page: Page): Record<string, string> {
  const { names, boxNames, href } = markupAround(phrase, page);
  const isShort = phrase.text.length <= MAX_BESIDE_ICON && phrase.extent !== "piece";
  return {
    named: names,
    boxNamed: boxNames,
    linkNamed: href ? namesInLink(href.slice(0, 300)) : "",
    icon: isShort ? iconBefore(phrase.node, page) : "",
  };
}

/** A lone digit is too short to be among a page's phrases. */
function digitsOn(page: Page): Phrase[] {
  return linesOf(page)
    .flatMap((line) =>
      line.runs.flatMap((run): Phrase[] =>
        /^\d$/.test(run.text) ? [{ text: run.text, node: holderOf(run), line, extent: "run" }] : [],
      ),
    )
    .slice(0, MAX_LABELS);
}

const namedPhrasesOn = perPage((page: Page): { phrase: Phrase; names: string }[] =>
  [...phrasesOf(page), ...digitsOn(page)].map((phrase) => ({
    phrase,
    names: Object.values(namesAround(phrase, page)).join(" "),
  })),
);

/** How far the markup around a text names the field. */
export function markupSignals(phrase: Phrase, { ofMarkup }: Naming, page: Page): Signals {
  return Object.fromEntries(
    Object.entries(namesAround(phrase, page)).map(([signal, names]) => [signal, ofMarkup(names)]),
  );
}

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
    const line = shown.node && linesOf(page)[lineIndexAt(node.order, page)];
    return [
      {
        text,
        node,
        line,
        extent: "line",
        items,
        signals: { [trustsCounterpart ? "builtIn" : "builtInElsewhere"]: confidence },
      },
    ];
  });
}

/** Whether a text is a caption, this field's or another's, and thus no value. */
export function isCaption(text: string, { ofText }: Naming, page: Page): boolean {
  const [opening = "", rest] = text.split(/[:：]/, 2);
  if (rest !== undefined) return rest.trim() === "" || ofText(opening) >= 0.5;
  return lettersOf(text) === "" || (!/\d/.test(text) && ofText(text) >= 0.8) || lexiconOf(page).is("linkAction", text);
}
