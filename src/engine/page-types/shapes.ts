import type { Field, ValueField } from "../fields/field.ts";
import type { ScalarShape } from "../fields/kind.ts";
import type { ValueType } from "../schema/attribute.ts";
import { AVAILABILITIES } from "../values/availability.ts";
import { isRecord, type Json, type Values } from "../values/json.ts";
import type { Definition } from "./definition.ts";

export type Shape = ScalarShape | { listOf: Shape } | RecordShape;

export interface RecordShape {
  /** The name of a GraphQL type. */
  name: string;
  description: string;
  fields: { name: string; description: string; shape: Shape }[];
}

export interface TemplateField {
  name: string;
  type: ValueType;
  description: string;
  scored: boolean;
}

/** Made on first use, as loading its locale takes longer than reading a small page. */
let decimal: Intl.NumberFormat | undefined;

function decimalOf(amount: number): string {
  decimal ??= new Intl.NumberFormat("en", { useGrouping: false, maximumFractionDigits: 8 });
  return decimal.format(amount);
}

function isList(field: ValueField): boolean {
  return field.form === "list" || field.form === "set";
}

function listTypeOf({ kind: { type } }: ValueField): ValueType {
  return type === "NUMBER" || type === "URL" ? `${type}_LIST` : "TEXT_LIST";
}

export function valueTypeOf(field: Field): ValueType {
  if ("record" in field) return "ROWS";
  return isList(field) ? listTypeOf(field) : field.kind.type;
}

export function templateFor({ list, fields }: Definition): TemplateField[] {
  const entry = (field: Field, type: ValueType): TemplateField => {
    return { name: field.name, type, description: field.description, scored: !field.extra };
  };
  return [
    ...(list?.record.fields ?? []).map((column) => entry(column, listTypeOf(column))),
    ...fields.map((field) => entry(field, valueTypeOf(field))),
  ];
}

function recordShape({ name, description }: Pick<RecordShape, "name" | "description">, fields: Field[]): RecordShape {
  return {
    name,
    description,
    fields: fields.map((field) => ({ name: field.name, description: field.description, shape: shapeOf(field) })),
  };
}

function shapeOf(field: Field): Shape {
  if ("record" in field) return { listOf: recordShape(field.record, field.record.fields) };
  return isList(field) ? { listOf: field.kind.shape } : field.kind.shape;
}

/** In the typed result a list's columns are records again. */
export function typedFieldsOf({ list, fields }: Definition): Field[] {
  if (!list) return fields;
  const cells = list.record.fields.map((column) => ({ ...column, name: column.cell ?? column.name }));
  return [{ ...list, record: { ...list.record, fields: cells } }, ...fields];
}

export function shapeFor(definition: Definition): RecordShape {
  return recordShape(definition, typedFieldsOf(definition));
}

export function rowsOf(columns: readonly Pick<ValueField, "name" | "cell">[], values: Values): Values[] {
  const lists = columns.map((column) => listIn(values[column.name]));
  return Array.from({ length: Math.max(...lists.map((list) => list.length)) }, (_, row) =>
    Object.fromEntries(columns.map((column, at) => [column.cell ?? column.name, lists[at]?.[row] ?? null])),
  );
}

function listIn(value: Json | undefined): Json[] {
  return Array.isArray(value) ? value : [];
}

const isNumber = (value: Json): boolean => typeof value === "number";

const FITS: Record<ScalarShape, (value: Json) => boolean> = {
  String: (value) => typeof value === "string",
  Decimal: isNumber,
  Float: isNumber,
  Int: (value) => value === (Number(value) | 0),
  Boolean: (value) => typeof value === "boolean",
  Availability: (value) => AVAILABILITIES.some((token) => token === value),
  JSON: () => true,
};

/** A value that was stored when its field was of another kind is left out. */
export function typed(fields: Field[], values: Values): Values {
  const valueFor = (field: Field): Json => {
    const value = values[field.name] ?? null;
    if ("record" in field)
      return listIn(value)
        .filter(isRecord)
        .map((row) => typed(field.record.fields, row));
    const { shape } = field.kind;
    const items = (isList(field) ? listIn(value) : [value]).filter(FITS[shape]);
    const written = shape === "Decimal" ? items.map((amount) => decimalOf(Number(amount))) : items;
    return isList(field) ? written : (written[0] ?? null);
  };
  return Object.fromEntries(fields.map((field) => [field.name, valueFor(field)]));
}

export function dataFor(definition: Definition, values: Values): Values {
  const { list } = definition;
  return typed(
    typedFieldsOf(definition),
    list ? { ...values, [list.name]: rowsOf(list.record.fields, values) } : values,
  );
}
