import { tokensOf } from "./terms.ts";

/** Spelt with a letter or two that mostly mean something else. */
const AMBIGUOUS = new Set(["in", "a", "c", "d", "s", "st", "b", "y", "w", "of"]);

let known: Map<string, string> | undefined;

/** The names and signs of the units that ICU knows, in British and American spelling. */
function unitsByWord(): Map<string, string> {
  const spellings = (unit: string): string[] =>
    ["en-GB", "en-US"].flatMap((locale) =>
      (["long", "short"] as const).flatMap((unitDisplay) => {
        const format = new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay });
        return [1, 2].map((count) =>
          format
            .format(count)
            .replace(/[\d\s]/g, "")
            .toLowerCase(),
        );
      }),
    );
  known ??= new Map(
    Intl.supportedValuesOf("unit").flatMap((unit) =>
      spellings(unit).flatMap((word): [string, string][] => (AMBIGUOUS.has(word) ? [] : [[word, unit]])),
    ),
  );
  return known;
}

/** The units of measure that a text names. A square or a cube counts as its length: "sqft" and "ft²" are feet. */
export function unitsIn(text: string): string[] {
  const unitOf = (word: string): string | undefined =>
    unitsByWord().get(word) ?? unitsByWord().get(word.replace(/^sq|[23]$|(?<=\p{L}{2})s$/gu, ""));
  return tokensOf(text).flatMap((word) => unitOf(word) ?? []);
}

/** Whether a number is wanted in one unit and a text names only others. No unit is converted. */
export function hasOtherUnit(text: string, units: string[]): boolean {
  const named = units.length > 0 ? unitsIn(text) : [];
  return named.length > 0 && !named.some((unit) => units.includes(unit));
}
