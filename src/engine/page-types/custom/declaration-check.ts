import { BUILT_IN, isBuiltIn, PAGE_TYPES } from "../built-in.ts";
import { camelCase, FIELD_KINDS, type FieldDeclaration, type TypeDeclaration } from "./declaration.ts";
import { choiceKeyOf } from "./kinds.ts";

/** With the fields of its records. */
const MAX_FIELDS = 100;
/** As JSON. A server holds all the types of the organizations that are calling it. */
const MAX_LENGTH = 64_000;
const MAX_RECORD_DEPTH = 2;
const MAX_CHOICES = 200;
const MAX_CHOICE_LENGTH = 100;
const MAX_DESCRIPTION_LENGTH = 1000;
const TYPE_NAME = /^[A-Z][A-Za-z\d]{0,39}$/;
const FIELD_NAME = /^(?=.{1,64}$)[A-Za-z][A-Za-z\d]*(?:_[A-Za-z\d]+)*$/;
const UNPRINTABLE = /(?![\t\r\n])[\p{Cc}\p{Surrogate}]/u;

type Path = (string | number)[];

export interface DeclarationProblem {
  /** Such as fields, 3, name. */
  path: Path;
  message: string;
  /** It is too large, and not wrong. */
  isLimit?: boolean;
}

/** A rule gives a problem if it is broken. */
type Rule = [isBroken: boolean, path: Path, message: string];

function broken(rules: Rule[]): DeclarationProblem[] {
  return rules.flatMap(([isBroken, path, message]) => (isBroken ? { path, message } : []));
}

function countFields(fields: readonly FieldDeclaration[] = [], depth = 0): number {
  if (depth > MAX_RECORD_DEPTH) return 0;
  return fields.reduce((total, field) => total + 1 + countFields(field.fields, depth + 1), 0);
}

function descriptionRule(description = "", path: Path): Rule {
  const message = `A description has at most ${MAX_DESCRIPTION_LENGTH} characters, all printable.`;
  return [
    description.length > MAX_DESCRIPTION_LENGTH || UNPRINTABLE.test(description),
    [...path, "description"],
    message,
  ];
}

function choiceRules({ kind, choices = [] }: FieldDeclaration, path: Path): Rule[] {
  if (kind !== "CHOICE") return [[choices.length > 0, path, "Only a field of the kind CHOICE has choices."]];
  if (choices.length === 0 || choices.length > MAX_CHOICES)
    return [[true, path, `A CHOICE has 1 to ${MAX_CHOICES} choices.`]];
  const keys = choices.map(choiceKeyOf);
  return choices.map((choice, at): Rule => {
    if (keys[at] === "" || choice.length > MAX_CHOICE_LENGTH || UNPRINTABLE.test(choice))
      return [
        true,
        [...path, at],
        `A choice has 1 to ${MAX_CHOICE_LENGTH} printable characters, with a letter or a digit.`,
      ];
    const first = keys.indexOf(choiceKeyOf(choice));
    return [first < at, [...path, at], `"${choice}" reads the same as "${choices[first]}".`];
  });
}

function recordRules({ kind, fields = [] }: FieldDeclaration, path: Path, depth: number): Rule[] {
  if (kind !== "RECORDS") return [[fields.length > 0, [...path, "fields"], "Only RECORDS have fields."]];
  if (depth === MAX_RECORD_DEPTH)
    return [[true, [...path, "kind"], `Records go at most ${MAX_RECORD_DEPTH} levels deep.`]];
  return [
    [fields.length === 0, [...path, "fields"], "RECORDS need at least one field."],
    ...fieldRules(fields, path, depth + 1, new Map()),
  ];
}

/** Names that differ only in case or underscores would be one name in GraphQL or in a spreadsheet. */
function nameKeyOf(name: string): string {
  return camelCase(name).toLowerCase();
}

/** `taken` says, for each name in use, what uses it. */
function fieldRules(
  fields: readonly FieldDeclaration[],
  owner: Path,
  depth: number,
  taken: Map<string, string>,
): Rule[] {
  return fields.flatMap((field, at): Rule[] => {
    const { name, kind, description } = field;
    const path = [...owner, "fields", at];
    const rival = taken.get(nameKeyOf(name));
    taken.set(nameKeyOf(name), rival ?? `the field "${name}"`);
    return [
      [
        !FIELD_NAME.test(name),
        [...path, "name"],
        "A field's name is up to 64 of a-z, A-Z and 0-9, with _ between words, and starts with a letter: floor_area.",
      ],
      [rival !== undefined, [...path, "name"], `"${name}" clashes with ${rival}.`],
      [
        FIELD_NAME.test(name) && name in Object.prototype,
        [...path, "name"],
        `"${name}" is reserved. Choose another name.`,
      ],
      [!FIELD_KINDS.includes(kind), [...path, "kind"], `A kind is one of ${FIELD_KINDS.join(", ")}.`],
      descriptionRule(description, path),
      ...choiceRules(field, [...path, "choices"]),
      ...recordRules(field, path, depth),
    ];
  });
}

/** Everything that is wrong with a declaration by itself. */
export function checkDeclaration({ name, description, base, fields }: TypeDeclaration): DeclarationProblem[] {
  if (base && !isBuiltIn(base)) return [{ path: ["base"], message: `A base is one of ${PAGE_TYPES.join(", ")}.` }];
  if (countFields(fields) > MAX_FIELDS)
    return [
      {
        path: ["fields"],
        message: `A type has at most ${MAX_FIELDS} fields, with those of its records.`,
        isLimit: true,
      },
    ];
  if (JSON.stringify(fields).length > MAX_LENGTH)
    return [{ path: ["fields"], message: "A type's fields take at most 64,000 characters as JSON.", isLimit: true }];
  const { fields: own = [], list } = base ? BUILT_IN[base] : {};
  const inherited = [...own, ...(list ? [list, ...list.record.fields] : [])];
  const taken = new Map(inherited.map((field) => [nameKeyOf(field.name), `the field "${field.name}" of ${base}`]));
  return broken([
    [
      !TYPE_NAME.test(name),
      ["name"],
      "A type's name is up to 40 of a-z, A-Z and 0-9, and starts with a capital: HolidayHome.",
    ],
    descriptionRule(description, []),
    [fields.length === 0 && !base, ["fields"], "A type needs at least one field."],
    ...fieldRules(fields, [], 0, taken),
  ]);
}
