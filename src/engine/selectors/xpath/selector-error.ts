const MAX_QUOTED_LENGTH = 120;

/** A selector that cannot be run. The message quotes it and says what to change. */
export class SelectorError extends Error {
  override readonly name: string = "SelectorError";
  /** Where in the expression the fault is, counted in characters from 0. */
  readonly position: number;

  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}

/** An error such as `Expected "]" but found the end at position 6 of: //a[@b`. */
export function errorAt(expression: string, position: number, problem: string): SelectorError {
  return new SelectorError(`${problem} at position ${position} of: ${excerpt(expression, position)}`, position);
}

/** The expression, or the part of a long one that surrounds `position`. */
export function excerpt(expression: string, position = 0): string {
  const start = Math.max(0, Math.min(position - MAX_QUOTED_LENGTH / 2, expression.length - MAX_QUOTED_LENGTH));
  const end = start + MAX_QUOTED_LENGTH;
  return `${start > 0 ? "…" : ""}${expression.slice(start, end)}${end < expression.length ? "…" : ""}`;
}
