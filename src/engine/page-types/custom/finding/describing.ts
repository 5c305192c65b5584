import type { Lexicon } from "../../../lexicon/lexicon.ts";
import type { FieldDeclaration } from "../declaration.ts";
import { contentOf, type Name, type Terms, tokensOf } from "./terms.ts";

/** How surely a field is meant by a name from its description, and by a caption that examples had. */
const DEGREES = { described: 0.85, taught: 0.95 };
const MAX_NAME_WORDS = 3;

function clausesOf(text: string, lexicon: Lexicon): string[] {
  const divider = new RegExp(`[,;:()"“”/]|\\.(?: |$)|${lexicon.source("nameDivider")}`, "i");
  return text.split(divider).flatMap((clause) => clause.trim() || []);
}

/** "The fuel, such as petrol or diesel" and "The fuel: petrol or diesel" say what is meant, and then quote values. */
function partsOf({ description = "" }: FieldDeclaration, lexicon: Lexicon): string[] {
  return description.split(new RegExp(`: |${lexicon.source("forExample")}`, "i"));
}

export function quotedIn(field: FieldDeclaration, lexicon: Lexicon): string[] {
  return clausesOf(partsOf(field, lexicon).slice(1).join(), lexicon);
}

/** Pages shorten "beats per minute" to its initials. */
function initialsOfRates(text: string, lexicon: Lexicon): string[] {
  const words = tokensOf(text);
  return words.flatMap((word, at) =>
    at > 0 && word.length > 1 && lexicon.is("per", word)
      ? words
          .slice(at - 1, at + 2)
          .map(([first]) => first)
          .join("")
      : [],
  );
}

/** The words by which pages may call a field. The `common` ones say nothing, unless they are its name. */
export function termsOf(field: FieldDeclaration, common: ReadonlySet<string>, lexicon: Lexicon): Terms {
  const [meaning = ""] = partsOf(field, lexicon);
  const own = contentOf(tokensOf(field.name), common);
  const neutral = new Set([...common].filter((word) => !own.includes(word)));
  const namesOf = (texts: string[], degree: number): Name[] =>
    texts
      .map((text) => ({ words: tokensOf(text).filter((word) => !neutral.has(word)), degree }))
      .filter(({ words }) => words.length > 0 && words.length <= MAX_NAME_WORDS);
  // That "Starts" heads a date, its value shows.
  const undated = own.filter((word) => !lexicon.is("dateWord", word)).join(" ");
  const described = [...clausesOf(meaning, lexicon), ...initialsOfRates(meaning, lexicon), undated];
  const taught = (field.lessons ?? []).flatMap(({ captions }) => captions);
  return {
    names: [{ words: own, degree: 1 }, ...namesOf(described, DEGREES.described), ...namesOf(taught, DEGREES.taught)],
    described: tokensOf(meaning).filter((word) => !neutral.has(word)),
    neutral,
  };
}

/** The field that says what the item is called. `item` are the words for the item itself, such as "boat". */
export function itemNameAmong(
  fields: readonly FieldDeclaration[],
  item: string[],
  lexicon: Lexicon,
): FieldDeclaration | undefined {
  const texts = fields.filter(({ kind, list }) => kind === "TEXT" && !list);
  const isName = (word: string): boolean => lexicon.is("itemName", word) || lexicon.is("titleName", word);
  const isCalledSo = ({ name }: FieldDeclaration): boolean => {
    const words = tokensOf(name);
    return words.some(isName) && words.every((word) => item.includes(word) || isName(word));
  };
  const isTaughtSo = ({ lessons = [] }: FieldDeclaration): boolean =>
    lessons.some(({ counterpart, values }) => counterpart === "title" && values.length > 1);
  // "The builder's name" is the name of the builder.
  const isDescribedSo = (field: FieldDeclaration): boolean => {
    const [own, words] = [tokensOf(field.name), tokensOf(partsOf(field, lexicon)[0] ?? "")];
    const isItem = own.join() === item[0] || lexicon.is("itemModel", field.name);
    return isItem || (words.some(isName) && words.some((word) => item.includes(word)) && !words.includes(own[0] ?? ""));
  };
  return (
    texts.find(isCalledSo) ?? texts.find(isTaughtSo) ?? texts.find((one) => one === fields[0] && isDescribedSo(one))
  );
}
