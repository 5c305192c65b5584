/** A field of a result's `values`. */
export function valueIn(values: unknown, field: string): unknown {
  return new Map(Object.entries(values ?? {})).get(field) ?? null;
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
