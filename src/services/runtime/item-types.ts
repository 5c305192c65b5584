import type { Field, RecordsField, ValueField } from "../../engine/fields/field.ts";
import { gtin } from "../../engine/fields/text-kinds.ts";
import { currency } from "../../engine/fields/token-kinds.ts";
import { camelCase } from "../../engine/page-types/custom/declaration.ts";
import type { Definition } from "../../engine/page-types/definition.ts";
import { nameOf, outlineOf, type PageType, type TypeSpec } from "../../engine/page-types/index.ts";
import { typedFieldsOf } from "../../engine/page-types/shapes.ts";
import type { Specs } from "./page-types.ts";

/** What decides how a value is compared, sorted and exported. ID is text in which case matters. */
export const VALUE_KINDS = [
  "TEXT",
  "ID",
  "URL",
  "GTIN",
  "AVAILABILITY",
  "MONEY",
  "NUMBER",
  "INTEGER",
  "BOOLEAN",
  "DATE",
  "TIME",
  "JSON",
  "RECORDS",
] as const;
export type ValueKind = (typeof VALUE_KINDS)[number];

export interface ItemField {
  /** Its key in `values`. */
  name: string;
  kind: ValueKind;
  description: string;
  isList: boolean;
  /** Of each of the RECORDS. */
  fields: ItemField[];
  /** For MONEY, the field that holds its currency. */
  currency?: string | undefined;
  /** For RECORDS that are items themselves, their type. Changes and filters belong to those items. */
  itemType?: string | undefined;
}

export interface ItemType {
  /** Such as Product, ProductVariant or CustomHouse. */
  name: string;
  description: string;
  pageType: PageType;
  /** For a type of records, the field of the page type that holds them. */
  heldIn: string | undefined;
  fields: ItemField[];
  /** The same fields, as the engine has them. */
  definitions: Field[];
}

export type ItemTypes = ReadonlyMap<string, ItemType>;

export const PRODUCT = "Product";
export const VARIANTS = "variants";

const KIND_OF_SHAPE = {
  Decimal: "MONEY",
  Float: "NUMBER",
  Int: "INTEGER",
  Boolean: "BOOLEAN",
  Availability: "AVAILABILITY",
  JSON: "JSON",
} as const;

function kindOf({ kind }: ValueField): ValueKind {
  if (kind.shape !== "String") return KIND_OF_SHAPE[kind.shape];
  if (kind.rule === gtin.rule) return "GTIN";
  return kind.type === "URL" || kind.type === "DATE" ? kind.type : "TEXT";
}

function fieldsOf(definitions: readonly Field[]): ItemField[] {
  const currencies = definitions.filter((one): one is ValueField => "kind" in one && one.kind.rule === currency.rule);
  return definitions.map((field) => {
    const { name, description } = field;
    if ("record" in field)
      return { name, description, kind: "RECORDS", isList: true, fields: fieldsOf(field.record.fields) };
    const kind = kindOf(field);
    const isList = field.form === "list" || field.form === "set";
    const own = currencies.find(({ partOf }) => partOf === name) ?? currencies[0];
    return { name, description, kind, isList, fields: [], currency: kind === "MONEY" ? own?.name : undefined };
  });
}

/** Breadcrumbs, links and specifications only describe their page. */
function holdsItems(field: Field, spec: TypeSpec, { list }: Definition): field is RecordsField {
  const isDeclared = typeof spec !== "string" && spec.fields.some(({ name }) => name === field.name);
  return "record" in field && (isDeclared || field.name === list?.name || field.name === VARIANTS);
}

function typesFrom(spec: TypeSpec, definition: Definition): ItemType[] {
  const pageType = nameOf(spec);
  const definitions = typedFieldsOf(definition);
  const held = definitions
    .filter((field) => holdsItems(field, spec, definition))
    .map(({ name, record }): ItemType => {
      const custom = definition.name + camelCase(`_${name}`);
      return {
        name: record.name === "ListedProduct" ? PRODUCT : typeof spec === "string" ? record.name : custom,
        description: record.description,
        pageType,
        heldIn: name,
        fields: fieldsOf(record.fields),
        definitions: record.fields,
      };
    });
  const fields = fieldsOf(definitions).map((field) => ({
    ...field,
    itemType: held.find(({ heldIn }) => heldIn === field.name)?.name,
  }));
  const { name, description } = definition;
  const own = { name, description, pageType, heldIn: undefined, fields, definitions };
  return [own, ...held.filter((type) => type.name !== PRODUCT)];
}

const known = new WeakMap<Definition, ItemType[]>();

/** The type of the page itself, then those of its rows, variants and records. The rows of a product list are products. */
export function itemTypesOf(spec: TypeSpec): [ItemType, ...ItemType[]] {
  const definition = outlineOf(spec);
  if (!known.has(definition)) known.set(definition, typesFrom(spec, definition));
  return known.get(definition) as [ItemType, ...ItemType[]];
}

const among = new WeakMap<Specs, ItemTypes>();

export function itemTypesAmong(specs: Specs): ItemTypes {
  if (!among.has(specs))
    among.set(specs, new Map([...specs.values()].flatMap(itemTypesOf).map((type) => [type.name, type])));
  return among.get(specs) as ItemTypes;
}

export function isNumeric({ isList, kind }: ItemField): boolean {
  return !isList && (kind === "MONEY" || kind === "NUMBER" || kind === "INTEGER");
}
