/** A field of a result's `values`. For a path such as `reviews.author` it is the cells of all the records. */
export function valueIn(values: unknown, field: string): unknown {
  const own = (record: unknown, name: string): unknown => new Map(Object.entries(record ?? {})).get(name) ?? null;
  const [name = "", ...inner] = field.split(".");
  const cellsOf = (records: unknown, cell: string): unknown =>
    Array.isArray(records) ? records.flat().flatMap((record) => (record ? [own(record, cell)] : [])) : null;
  return inner.reduce(cellsOf, own(values, name));
}

/** A result's `values` with this one field alone. A field of records stays in its records. */
export function onlyField(values: unknown, field: string): Record<string, unknown> {
  const [name = "", ...inner] = field.split(".");
  const value = valueIn(values, name);
  const isRecords = inner.length > 0 && Array.isArray(value);
  return { [name]: isRecords ? value.map((record) => onlyField(record, inner.join("."))) : value };
}

export function isEmpty(value: unknown): boolean {
  return Array.isArray(value) ? value.every(isEmpty) : value === null || value === undefined;
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a ?? null) === JSON.stringify(b ?? null);
}

/** A value on one line. */
export function brief(value: unknown): string {
  if (value === null || value === undefined) return "null";
  if (Array.isArray(value)) return value.map(brief).join(", ");
  if (typeof value !== "object") return String(value);
  const cells = Object.values(value).filter((cell) => cell !== null);
  return cells.map(brief).join(" · ");
}
