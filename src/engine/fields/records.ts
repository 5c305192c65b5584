import type { Json, Values } from "../values/json.ts";
import type { Field, RecordsField, ValueField } from "./field.ts";

// Selectors, evidence and health know a field of a record by its path, such as `reviews.author`.

/** The path of the records that a field belongs to. Empty for a field of the page, and for a column of its list. */
export function ownerOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf(".")));
}

export function pathOf(owner: string, name: string): string {
  return owner ? `${owner}.${name}` : name;
}

export function isRecords(field: Field): field is RecordsField {
  return "record" in field;
}

export function valueFieldsIn(fields: readonly Field[]): ValueField[] {
  return fields.filter((field) => "kind" in field);
}

/** The field at a path, with that path for its name. */
export function fieldAt(fields: readonly Field[], path: string): Field | undefined {
  const [name, ...rest] = path.split(".");
  const field = fields.find((one) => one.name === name);
  if (!field || rest.length === 0) return field;
  const inner = isRecords(field) ? fieldAt(field.record.fields, rest.join(".")) : undefined;
  const partOf = inner && "kind" in inner && inner.partOf ? pathOf(field.name, inner.partOf) : undefined;
  return inner && { ...inner, name: path, extra: field.extra, ...(partOf && { partOf }) };
}

/** The fields with one more, which is named by its path. The records on the way to it are added too. */
export function withField(fields: readonly Field[], added: ValueField): Field[] {
  const [name = "", ...rest] = added.name.split(".");
  if (rest.length === 0) return [...fields, added];
  const description = "Custom records.";
  const known = fields.find((one) => one.name === name);
  const owner = known ?? { name, description, extra: added.extra, record: { name, description, fields: [] } };
  if (!isRecords(owner)) return [...fields];
  const inner = withField(owner.record.fields, { ...added, name: rest.join(".") });
  const changed = { ...owner, record: { ...owner.record, fields: inner } };
  return known ? fields.map((one) => (one === known ? changed : one)) : [...fields, changed];
}

/** The items by the records that their paths belong to. */
export function byOwner<T>(items: readonly T[], pathIn: (item: T) => string): T[][] {
  const owners = new Set(items.map((item) => ownerOf(pathIn(item))));
  return [...owners].map((owner) => items.filter((item) => ownerOf(pathIn(item)) === owner));
}

/** A field's value. For a field of records it is the cells of all of them. */
export function valueAtPath(values: Values, path: string): Json {
  const own = (record: Json, name: string): Json =>
    (record && Object.hasOwn(record as Values, name) ? (record as Values)[name] : null) ?? null;
  const [name = "", ...inner] = path.split(".");
  const cellsOf = (records: Json, cell: string): Json =>
    [records]
      .flat()
      .flat()
      .flatMap((one) => (one ? [own(one, cell)] : []));
  return inner.reduce(cellsOf, own(values, name));
}
