import type { BuiltInType } from "../built-in.ts";

export const FIELD_KINDS = [
  "TEXT",
  "LONG_TEXT",
  "NUMBER",
  "INTEGER",
  "MONEY",
  "CURRENCY",
  "BOOLEAN",
  "DATE",
  "URL",
  "IMAGE",
  "PHONE",
  "EMAIL",
  "CHOICE",
  "RECORDS",
] as const;

export type FieldKind = (typeof FIELD_KINDS)[number];

export interface FieldDeclaration {
  /** Its key in `values`. */
  readonly name: string;
  readonly kind: FieldKind;
  /** In plain words. It guides the search for the field, and documents it in the API. */
  readonly description?: string;
  /** Whether it has several values. Records always do. */
  readonly list?: boolean;
  /** The values that a CHOICE may have. */
  readonly choices?: readonly string[];
  /** The fields of each of the RECORDS. */
  readonly fields?: readonly FieldDeclaration[];
  /** What examples showed of it, one for each site. `withLessons` adds them; nobody declares them. */
  readonly lessons?: readonly FieldLesson[];
}

/** What one site's examples showed of a field that may also hold on other sites. */
export interface FieldLesson {
  /** The field's kind at the time. */
  kind: FieldKind;
  values: string[];
  captions: string[];
  /** The class names that its elements alone had. */
  classes: string[];
  /** What all its values were, such as "amount" or "date". */
  form?: string;
  /** The built-in finder that gave the same values. */
  counterpart?: string;
  /** Its values were part of their pages' titles. */
  isInTitle: boolean;
}

/** By field name. */
export type SiteLessons = Record<string, FieldLesson>;

/** A page type of a user's own, as plain JSON. */
export interface TypeDeclaration {
  /** Such as House. */
  readonly name: string;
  readonly description?: string;
  /** A built-in type, whose fields come before the declared ones. */
  readonly base?: BuiltInType;
  readonly fields: readonly FieldDeclaration[];
}

/** The name by which a declared type is stored and asked for. */
export type CustomType = `CUSTOM_${string}`;

/** HolidayHome is CUSTOM_HOLIDAY_HOME. */
export function customTypeOf(name: string): CustomType {
  return `CUSTOM_${name.replace(/(?<=[a-z\d])[A-Z]|(?<=[A-Z])[A-Z](?=[a-z])/g, "_$&").toUpperCase()}`;
}

/** A field's name in GraphQL: floor_area is floorArea. */
export function camelCase(name: string): string {
  return name.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase());
}
