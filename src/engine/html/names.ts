import { kindsOf } from "./tags.ts";

const SLOTS = 2048;
const MAX_CACHED_LENGTH = 64;

export interface Name {
  /** In lower case. */
  text: string;
  /** What the tree builder knows of a tag of this name. */
  kinds: number;
  /** As written, in UTF-16 units, which are quicker to compare than a string. */
  units: Uint16Array;
}

const NO_NAME: Name = { text: "", kinds: 0, units: new Uint16Array(0) };

/** Pages repeat a few hundred names. Each slot keeps the last one that hashed to it. */
const recentNames: Name[] = new Array<Name>(SLOTS).fill(NO_NAME);

/** The tag or attribute name between two offsets. A name seen before costs no allocation. */
export function nameAt(source: string, start: number, end: number): Name {
  const length = end - start;
  const ends = source.charCodeAt(start) * 31 + source.charCodeAt(end - 1);
  const slot = ((ends * 31 + source.charCodeAt(start + (length >> 1))) * 31 + length) % SLOTS;
  const recent = recentNames[slot] ?? NO_NAME;
  if (recent.units.length === length && isAt(recent.units, source, start)) return recent;

  const written = source.slice(start, end);
  const lowered = written.toLowerCase().replaceAll("\0", "\ufffd");
  if (length > MAX_CACHED_LENGTH) return { ...NO_NAME, text: lowered };
  // V8 keeps one copy of each property key: it compares by address, and holds nothing of the source.
  const [text = lowered] = Object.keys({ [lowered]: true });
  const name = { text, kinds: kindsOf(text), units: new Uint16Array(length).map((_, at) => written.charCodeAt(at)) };
  recentNames[slot] = name;
  return name;
}

function isAt(units: Uint16Array, source: string, start: number): boolean {
  for (let at = 0; at < units.length; at++) if (units[at] !== source.charCodeAt(start + at)) return false;
  return true;
}
