import { detectLanguage } from "../../../lexicon/detect-language.ts";
import { type Lexicon, lexiconFor, type Meaning } from "../../../lexicon/lexicon.ts";
import { parsePeriod } from "../../../values/salary.ts";
import { BUILT_IN } from "../../built-in.ts";
import type { FieldDeclaration, FieldKind, FieldLesson, TypeDeclaration } from "../declaration.ts";
import { COUNTERPARTS, type Counterpart } from "./counterparts.ts";
import { itemNameAmong, quotedIn, termsOf } from "./describing.ts";
import { type Form, isForm } from "./forms.ts";
import { type Terms, tokensOf } from "./terms.ts";
import { unitsIn } from "./units.ts";

/** All that is known of a declared field before any page is read. */
export interface Wanted {
  declared: FieldDeclaration;
  terms: Terms;
  /** The terms of the type's other fields whose values look the same. */
  rivals: Terms[];
  /** The bare names of all the type's fields. */
  fieldNames: Terms[];
  /** Captions in the lexicons that mean it, and how surely. */
  synonyms: [Meaning, number][];
  /** It is what the page's item is called. */
  isItemName: boolean;
  /** The name of the type's field that is. */
  itemNameField?: string;
  form?: Form;
  isNumeric: boolean;
  /** The units of measure in which a number is wanted. */
  units: string[];
  /** The period that an amount is wanted for, as in "The monthly rent". */
  period?: string;
  /** It is the least or the most of something, as `min_age` is. */
  bound?: "rangeFrom" | "upTo";
  /** It is a year of the calendar. */
  isYear: boolean;
  /** Its description asks for a name, so digits will not do. */
  wantsWords: boolean;
  /** It is a list price or the like, which pages strike through. */
  isFormerPrice: boolean;
  counterpart?: Counterpart;
  /** Whether the counterpart's finder is made for such pages, or has read the examples rightly. */
  trustsCounterpart: boolean;
  /** The values of its examples, and those in its description. */
  taught: string[];
  quoted: string[];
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
  ["phoneCaption", "phone"],
  ["dateWord", "date"],
  ["price", "amount"],
];
/** How surely a field is meant by a caption that the lexicons have for it. */
const SYNONYM = 0.85;

/** `name` is the field's, as plain words. */
function counterpartOf(
  { kind, lessons = [] }: FieldDeclaration,
  name: string,
  lexicon: Lexicon,
): Counterpart | undefined {
  const fitting = Object.values(COUNTERPARTS).filter(
    (one) =>
      one !== COUNTERPARTS.title && (one.kinds?.includes(kind) || (kind === "TEXT" && one !== COUNTERPARTS.images)),
  );
  return (
    fitting.find(({ field }) => name === tokensOf(field).join(" ")) ??
    // A bare "date" may be any date.
    fitting.find(
      ({ calledBy }) => !lexicon.is("dateWord", name) && calledBy.some((meaning) => lexicon.is(meaning, name)),
    ) ??
    fitting.find((one) => lessons.some(({ counterpart = "" }) => COUNTERPARTS[counterpart] === one))
  );
}

/** What is known of a field by itself. */
function meaningOf(
  declared: FieldDeclaration,
  terms: Terms,
  isItemName: boolean,
  item: string[],
  lexicon: Lexicon,
): Omit<Wanted, "rivals" | "fieldNames"> {
  const { kind, description = "", lessons = [] } = declared;
  const name = terms.names[0]?.words.join(" ") ?? "";
  const counterpart = isItemName ? COUNTERPARTS.title : counterpartOf(declared, name, lexicon);
  const [word, namedForm] =
    FORM_OF_WORD.find(
      ([one, form]) =>
        (FORM_OF_KIND[kind] ?? form) === form &&
        (lexicon.ends(one, name) || (form === "date" && lexicon.starts(one, name))),
    ) ?? [];
  const textForm = counterpart?.form ?? namedForm ?? lessons.map(({ form }) => form).find(isForm);
  const form = kind === "TEXT" && !isItemName ? textForm : FORM_OF_KIND[kind];
  const isFormerPrice = (["formerPrice", "listPrice"] as const).some(
    (one) => form === "amount" && terms.names.some(({ words }) => lexicon.is(one, words.join(" "))),
  );
  const isOwnType = counterpart && tokensOf(BUILT_IN[counterpart.type].name).some((one) => item.includes(one));
  const isProven = lessons.some((one) => COUNTERPARTS[one.counterpart ?? ""] === counterpart);
  const calledBy = [...(counterpart?.calledBy ?? []), ...(word && lexicon.is(word, name) ? [word] : [])];
  const words = tokensOf(`${declared.name} ${description}`);
  const isNumeric = kind === "NUMBER" || kind === "INTEGER";
  // In `min_age` the first word is no unit, and in `length_min` the last one is.
  const bound = (["rangeFrom", "upTo"] as const).find((one) => isNumeric && lexicon.is(one, words[0] ?? ""));
  const isFiller = (word: string): boolean => lexicon.is("namingFiller", word) || lexicon.is("commonWords", word);
  const ownWords = words.filter((word) => !isFiller(word) && !(bound && lexicon.is(bound, word)));
  const opening = [...tokensOf(declared.name), ...tokensOf(description).slice(0, 2)];
  const isYearWord = (word: string): boolean => unitsIn(word).includes("year") && lexicon.is("perYear", word);
  return {
    declared,
    terms,
    synonyms: [
      ...calledBy.map((one): [Meaning, number] => [one, SYNONYM]),
      ...(Object.entries(
        isFormerPrice ? { formerPrice: SYNONYM, listPrice: SYNONYM } : (counterpart?.captions ?? {}),
      ) as [Meaning, number][]),
    ],
    isItemName,
    form,
    isNumeric,
    units: isNumeric ? unitsIn(ownWords.join(" ")) : [],
    period: form === "amount" ? parsePeriod(words.join(" "), lexicon) : undefined,
    bound,
    isYear: isNumeric && opening.some(isYearWord) && !lexicon.has("per", opening.join(" ")),
    wantsWords: kind === "TEXT" && (lexicon.has("asksForName", description) || counterpart?.isName === true),
    isFormerPrice,
    counterpart,
    trustsCounterpart: !isFormerPrice && (!counterpart?.needsOwnType || isOwnType || isProven),
    taught: lessons.flatMap(({ values }) => values),
    quoted: quotedIn(declared, lexicon),
    lessons,
  };
}

/** What is known of each of these fields of a type or of its records. */
export function wantedIn(type: TypeDeclaration, fields: readonly FieldDeclaration[] = type.fields): Wanted[] {
  const language = detectLanguage([type, ...fields].map(({ description }) => description ?? "").join(" "));
  const lexicon = lexiconFor(language ? [language] : []);
  const filler = (["commonWords", "namingFiller"] as const).flatMap((meaning) =>
    lexicon.phrases(meaning).flatMap(tokensOf),
  );
  const item = tokensOf(`${type.name} ${type.description ?? ""}`).filter((word) => !filler.includes(word));
  const common = new Set([...filler, ...item]);
  const itemName = type.base ? undefined : itemNameAmong(fields, item, lexicon);
  const all = fields.map((field) =>
    meaningOf(field, termsOf(field, common, lexicon), field === itemName, item, lexicon),
  );
  return all.map((one) => ({
    ...one,
    itemNameField: itemName?.name,
    fieldNames: all.map(({ terms }) => ({ ...terms, names: terms.names.slice(0, 1), described: [] })),
    rivals: all.flatMap((other) => (other !== one && (!one.form || other.form === one.form) ? other.terms : [])),
  }));
}
