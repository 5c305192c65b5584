/** Whether two names differ only in case and separators, as `regular_price` and `regularPrice` do. */
export function isSameName(a: string, b: string): boolean {
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  return lettersOf(a) === lettersOf(b);
}
