const SLOTS = 2048;
const MAX_CACHED_LENGTH = 64;

/** Pages repeat a few hundred names. Each slot keeps the last one that hashed to it. */
const recentNames: string[] = new Array<string>(SLOTS).fill("");

/** The tag or attribute name between two offsets, in lower case. A name seen before costs no allocation. */
export function nameAt(source: string, start: number, end: number): string {
  const length = end - start;
  const ends = source.charCodeAt(start) * 31 + source.charCodeAt(end - 1);
  const slot = ((ends * 31 + source.charCodeAt(start + (length >> 1))) * 31 + length) % SLOTS;
  const recent = recentNames[slot] ?? "";
  if (recent.length === length && source.startsWith(recent, start)) return recent;

  const name = source.slice(start, end).toLowerCase().replaceAll("\0", "\ufffd");
  if (length > MAX_CACHED_LENGTH) return name;
  // V8 keeps one copy of each property key: it compares by address, and holds nothing of the source.
  const [key = name] = Object.keys({ [name]: true });
  recentNames[slot] = key;
  return key;
}
