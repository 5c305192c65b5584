/** In characters. A text this long is compared by its words. */
export const LONG_TEXT = 400;

/** A class of texts so wide that a field's values seldom leave it. */
export function shapeOf(text: string): string {
  if (text.length > LONG_TEXT) return "long";
  if (/\p{Sc}/u.test(text) && !/\p{L}{4}/u.test(text)) return "amount";
  const [letters = 0, digits = 0] = [/\p{L}/gu, /\p{N}/gu].map((sort) => text.match(sort)?.length ?? 0);
  return letters === 0 ? "digits" : digits >= letters ? "code" : "words";
}
