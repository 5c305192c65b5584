import { detectLanguage } from "../../../lexicon/detect-language.ts";
import { type Lexicon, lexiconFor, type Meaning } from "../../../lexicon/lexicon.ts";
import { BUILT_IN } from "../../built-in.ts";
import type { FieldDeclaration, FieldKind, FieldLesson, TypeDeclaration } from "../declaration.ts";
import { COUNTERPARTS, type Counterpart } from "./counterparts.ts";
import { type Form, isForm } from "./forms.ts";
import { contentOf, type Name, type Terms, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";

/** All that is known of a declared field before any page is read. */
export interface Wanted {
  declared: FieldDeclaration;
  terms: Terms;
  /** The terms of the type's other fields. */
  rivals: Terms[];
  /** Captions in the lexicons that mean it, and how surely. */
  synonyms: [Meaning, number][];
  /** It is what the page's item is called. */
  isItemName: boolean;
  /** The name of the type's field that is. */
  itemNameField?: string;
  form?: Form;
  /** The units of measure in which a number is wanted. */
  units: string[];
  /** Its description asks for a name, so digits will not do. */
  wantsWords: boolean;
  counterpart?: Counterpart;
  /** Whether the counterpart's finder is made for such pages, or has read the examples rightly. */
  trustsCounterpart: boolean;
  /** Values that it has had, or that its description quotes. */
  examples: string[];
  lessons: readonly FieldLesson[];
}

const FORM_OF_KIND: Partial<Record<FieldKind, Form>> = {
  MONEY: "amount",
  DATE: "date",
  PHONE: "phone",
  URL: "url",
  EMAIL: "email",
};
const FORM_OF_WORD: [Meaning, Form][] = [
  ["emailCaption", "email"],
  ["websiteCaption", "url"],
  ["dateWord", "date"],
  ["price", "amount"],
];
/** How surely a field is meant by a name from its description, by a taught caption, and by a caption of the lexicons. */
const DEGREES = { described: 0.85, taught: 0.95, synonym: 0.85 };
const MAX_NAME_WORDS = 3;

/** "The fuel, such as petrol or diesel" has a meaning and two examples. */
function partsOf(description: string, lexicon: Lexicon): { meaning: string; examples: string[] } {
  const [meaning = "", quoted = ""] = description.split(lexicon.pattern("forExample"));
  const examples = quoted.split(new RegExp(`[,;()"“”]|\\.$|${lexicon.source("nameDivider")}`, "i"));
  return { meaning, examples: examples.map((text) => text.trim()).filter(Boolean) };
}

function termsOf(field: FieldDeclaration, common: ReadonlySet<string>, lexicon: Lexicon): Terms {
  const { meaning } = partsOf(field.description ?? "", lexicon);
  const own = contentOf(tokensOf(field.name), common);
  const neutral = new Set([...common].filter((word) => !own.includes(word)));
  const nameOf = (text: string, degree: number): Name[] => {
    const words = tokensOf(text).filter((word) => !neutral.has(word));
    return words.length > 0 && words.length <= MAX_NAME_WORDS ? [{ words, degree }] : [];
  };
  const clauses = meaning.split(new RegExp(`[,;:.()/]|${lexicon.source("nameDivider")}`, "i"));
  // Pages shorten "beats per minute" to its initials.
  const rates = [
    ...meaning.matchAll(new RegExp(`(\\p{L})\\p{L}* (?=${lexicon.source("per")})(\\p{L})\\p{L}+ (\\p{L})`, "giu")),
  ];
  const taught = (field.lessons ?? []).flatMap(({ captions }) => captions);
  return {
    names: [
      { words: own, degree: 1 },
      ...[...clauses, ...rates.map((rate) => rate.slice(1).join(""))].flatMap((text) =>
        nameOf(text, DEGREES.described),
      ),
      ...taught.flatMap((caption) => nameOf(caption, DEGREES.taught)),
    ],
    described: tokensOf(meaning).filter((word) => !neutral.has(word)),
    neutral,
  };
}

/** The field that says what the item is called: by its own name, or else by its description. */
function itemNameIn(
  fields: readonly FieldDeclaration[],
  item: string[],
  lexicon: Lexicon,
): FieldDeclaration | undefined {
  const texts = fields.filter(({ kind, list }) => kind === "TEXT" && !list);
  const isName = (word: string): boolean => lexicon.is("itemName", word) || lexicon.is("titleName", word);
  const isCalledSo = ({ name }: FieldDeclaration): boolean =>
    tokensOf(name).every((word) => item.includes(word) || isName(word));
  const [first] = fields;
  const isDescribedSo = (field: FieldDeclaration): boolean =>
    lexicon.is("itemModel", field.name) ||
    (tokensOf(field.description ?? "").some(isName) &&
      !tokensOf(field.description ?? "").includes(tokensOf(field.name)[0] ?? ""));
  return (
    texts.find(isCalledSo) ??
    texts.find(({ lessons = [] }) =>
      lessons.some(({ counterpart, values }) => counterpart === "title" && values.length > 1),
    ) ??
    texts.find((field) => field === first && isDescribedSo(field))
  );
}

function counterpartOf(
  { kind, lessons = [] }: FieldDeclaration,
  { names }: Terms,
  lexicon: Lexicon,
): Counterpart | undefined {
  const fitting = Object.values(COUNTERPARTS).filter(
    ({ kinds = [] }) => kinds.includes(kind) || (kind === "TEXT" && !kinds.includes("IMAGE")),
  );
  const own = names[0]?.words.join(" ") ?? "";
  const isCalled = ({ field, calledBy }: Counterpart): boolean =>
    own === tokensOf(field).join(" ") || calledBy.some((meaning) => lexicon.is(meaning, own));
  const taught = lessons.map(({ counterpart = "" }) => COUNTERPARTS[counterpart]);
  return fitting.find(isCalled) ?? fitting.find((one) => taught.includes(one));
}

/** What is known of each of these fields of a type or of its records. */
export function wantedIn(type: TypeDeclaration, fields: readonly FieldDeclaration[] = type.fields): Wanted[] {
  const language = detectLanguage([type, ...fields].map(({ description }) => description ?? "").join(" "));
  const lexicon = lexiconFor(language ? [language] : []);
  const filler = (["commonWords", "namingFiller"] as const).flatMap((meaning) =>
    lexicon.phrases(meaning).flatMap(tokensOf),
  );
  const item = tokensOf(`${type.name} ${type.description ?? ""}`).filter((word) => !filler.includes(word));
  const neutral = new Set([...filler, ...item]);
  const terms = fields.map((field) => termsOf(field, neutral, lexicon));
  const itemName = type.base ? undefined : itemNameIn(fields, item, lexicon);

  return fields.map((declared, at): Wanted => {
    const { kind, description = "", lessons = [] } = declared;
    const own = terms[at] as Terms;
    const isItemName = declared === itemName;
    const named = isItemName ? COUNTERPARTS.title : counterpartOf(declared, own, lexicon);
    const counterpart = !isItemName && named === COUNTERPARTS.title ? undefined : named;
    const words = own.names[0]?.words.join(" ") ?? "";
    const [meaning, namedForm] =
      FORM_OF_WORD.find(([one, form]) => (FORM_OF_KIND[kind] ?? form) === form && lexicon.ends(one, words)) ?? [];
    const isOwnType = counterpart && tokensOf(BUILT_IN[counterpart.type].name).some((word) => item.includes(word));
    const calledBy = [...(counterpart?.calledBy ?? []), ...(meaning && lexicon.is(meaning, words) ? [meaning] : [])];
    const textForm = counterpart?.form ?? namedForm ?? lessons.map(({ form }) => form).find(isForm);
    return {
      declared,
      terms: own,
      rivals: terms.filter((other) => other !== own),
      synonyms: [
        ...calledBy.map((one): [Meaning, number] => [one, DEGREES.synonym]),
        ...(Object.entries(counterpart?.captions ?? {}) as [Meaning, number][]),
      ],
      isItemName,
      itemNameField: itemName?.name,
      units: kind === "NUMBER" || kind === "INTEGER" ? unitsIn(`${declared.name} ${description}`) : [],
      wantsWords: kind === "TEXT" && lexicon.has("asksForName", description),
      form: kind === "TEXT" && !isItemName ? textForm : FORM_OF_KIND[kind],
      counterpart,
      trustsCounterpart:
        !counterpart?.needsOwnType ||
        isOwnType ||
        lessons.some((one) => COUNTERPARTS[one.counterpart ?? ""] === counterpart),
      examples: [...lessons.flatMap(({ values }) => values), ...partsOf(description, lexicon).examples],
      lessons,
    };
  });
}
