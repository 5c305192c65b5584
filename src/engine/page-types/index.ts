import type { Values } from "../values/json.ts";
import { BUILT_IN, type BuiltInType, isBuiltIn, PAGE_TYPES } from "./built-in.ts";
import { type CustomType, customTypeOf, type TypeDeclaration } from "./custom/declaration.ts";
import { definitionFrom, outlineFrom } from "./custom/definition.ts";
import type { Definition } from "./definition.ts";
import { dataFor, type RecordShape, shapeFor, type TemplateField, templateFor } from "./shapes.ts";

export { PINNABLE_SOURCES, VALUE_TYPES } from "../schema/attribute.ts";
export { AVAILABILITIES } from "../values/availability.ts";
export { type BuiltInType, isBuiltIn, PAGE_TYPES } from "./built-in.ts";
export type { CustomType, FieldDeclaration, FieldKind, TypeDeclaration } from "./custom/declaration.ts";
export type { RecordShape, Shape, TemplateField } from "./shapes.ts";

/** The name by which a type is stored and asked for. */
export type PageType = BuiltInType | CustomType;

/** A type, or AUTO to have it told from the page. */
export type AskedType = PageType | "AUTO";

/** What the engine takes for a page type: a built-in one by its name, a custom one by its declaration. */
export type TypeSpec = BuiltInType | TypeDeclaration;

export function nameOf(type: TypeSpec): PageType {
  return typeof type === "string" ? type : customTypeOf(type.name);
}

export function definitionOf(type: TypeSpec): Definition {
  if (typeof type === "object") return definitionFrom(type);
  if (!isBuiltIn(type)) throw new TypeError(`Unknown page type "${type}". Use one of ${PAGE_TYPES.join(", ")}.`);
  return BUILT_IN[type];
}

/** For whoever needs its name and fields, and reads no page. */
export function outlineOf(type: TypeSpec): Definition {
  return typeof type === "object" ? outlineFrom(type) : definitionOf(type);
}

/** The fields of `values`. A column has the type of its whole list. */
export function templateOf(type: TypeSpec): TemplateField[] {
  return templateFor(outlineOf(type));
}

/** The shape of the typed result. */
export function dataShapeOf(type: TypeSpec): RecordShape {
  return shapeFor(outlineOf(type));
}

/** The typed result: rows as records, decimals as strings, a missing list as []. */
export function dataOf(type: TypeSpec, values: Values): Values {
  return dataFor(outlineOf(type), values);
}
