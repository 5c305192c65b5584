import { LRUCache } from "lru-cache";
import type { Field } from "../../fields/field.ts";
import { BUILT_IN } from "../built-in.ts";
import { markupTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { camelCase, type FieldDeclaration, type TypeDeclaration } from "./declaration.ts";
import { checkDeclaration } from "./declaration-check.ts";
import { withDeclaredModels } from "./finding/model.ts";
import { kindOf } from "./kinds.ts";
import { withRecordsModels } from "./records/model.ts";

/** What a type without a base starts from. */
const EMPTY: Omit<Definition, "name"> = {
  description: "",
  fields: [],
  itemTypes: [],
  fromItem: (): Statement => ({}),
  typeSignals: markupTypeSignals([], []),
};

/** `owner` is the GraphQL name of the type or record that has the fields. */
function fieldsFrom(declared: readonly FieldDeclaration[], owner: string): Field[] {
  return declared.map(({ name, kind, description = "", list, choices, fields = [] }, at): Field => {
    if (kind === "RECORDS") {
      const record = owner + camelCase(`_${name}`);
      return { name, description, record: { name: record, description, fields: fieldsFrom(fields, record) } };
    }
    const amount = declared.slice(0, at).findLast((earlier) => earlier.kind === "MONEY" && !earlier.list);
    return {
      name,
      description,
      kind: kindOf(kind, choices),
      ...(list && { form: kind === "IMAGE" ? "set" : "list" }),
      ...(kind === "CURRENCY" && !list && amount && { partOf: amount.name }),
    };
  });
}

/** Those of frozen declarations, which cannot have changed since. */
const outlines = new WeakMap<TypeDeclaration, Definition>();

/** A definition without the models of its own fields: enough to name, type and export its values, and cheap to keep. */
export function outlineFrom(declaration: TypeDeclaration): Definition {
  const known = outlines.get(declaration);
  if (known) return known;
  const [problem] = checkDeclaration(declaration);
  if (problem) throw new TypeError(`The page type's ${problem.path.join(".")} is wrong. ${problem.message}`);
  const base = declaration.base ? BUILT_IN[declaration.base] : EMPTY;
  const name = `Custom${declaration.name}`;
  const definition = {
    ...base,
    name,
    description: declaration.description ?? base.description,
    fields: [...base.fields, ...fieldsFrom(declaration.fields, name)],
    needsNoSchema: base.needsNoSchema && declaration.fields.length === 0,
  };
  if (Object.isFrozen(declaration)) outlines.set(declaration, definition);
  return definition;
}

function build(declaration: TypeDeclaration): Definition {
  return withRecordsModels(withDeclaredModels(outlineFrom(declaration), declaration), declaration);
}

/** By the declaration's text, as a thread gets a new copy with each page. */
const definitions = new LRUCache<string, Definition>({ max: 200, memoMethod: (json) => build(JSON.parse(json)) });

/** The same kind of definition that a built-in type has. Throws if `checkDeclaration` finds a problem. */
export function definitionFrom(declaration: TypeDeclaration): Definition {
  return definitions.memo(JSON.stringify(declaration));
}
