import type { Json, Values } from "../engine/extract/extraction.ts";
import {
  AVAILABILITIES,
  dataOf,
  dataShapeOf,
  PAGE_TYPES,
  type PageType,
  type RecordShape,
  type Shape,
} from "../engine/page-types/index.ts";
import { builder } from "./builder.ts";

type Data = Record<string, Json>;
type RecordRef = ReturnType<typeof builder.objectRef<Data>>;

/** `InStock` is served as `IN_STOCK`. */
const Availability = builder.enumType("Availability", {
  values: Object.fromEntries(
    AVAILABILITIES.map((token) => [token.replace(/\B[A-Z]/g, "_$&").toUpperCase(), { value: token }]),
  ),
});

const records = new Map<string, RecordRef>();

/** Object types are made from the page types' definitions, so a new page type needs no code here. */
function recordRef({ name, description, fields }: RecordShape): RecordRef {
  const known = records.get(name);
  if (known) return known;
  const ref = builder.objectRef<Data>(name);
  records.set(name, ref);
  const typed = fields.map((field) => ({ ...field, type: typeOf(field.shape) }));
  ref.implement({
    description,
    fields: (t) =>
      Object.fromEntries(
        typed.map(({ name, description, type }) => [
          name.replace(/_(.)/g, (_match, letter: string) => letter.toUpperCase()),
          t.field({ type, description, nullable: !Array.isArray(type), resolve: (data) => data[name] as never }),
        ]),
      ),
  });
  return ref;
}

/** The type is known only at run time; that data fits its shape is the engine's promise. */
function typeOf(shape: Shape): never {
  if (typeof shape === "string") return (shape === "Availability" ? Availability : shape) as never;
  return ("listOf" in shape ? [typeOf(shape.listOf)] : recordRef(shape)) as never;
}

export const PageData = builder.unionType("PageData", {
  description:
    "One member per page type. Dates read from a page keep their own zone, or none, so they are not DateTime.",
  types: PAGE_TYPES.map((pageType) => recordRef(dataShapeOf(pageType))),
  resolveType: (data) => data.__typename as string,
});

export function pageDataOf(pageType: PageType, values: Values): Data {
  return { ...dataOf(pageType, values), __typename: dataShapeOf(pageType).name };
}
