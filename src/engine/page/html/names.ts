import { kindsOf } from "./tags.ts";

const SLOT_BITS = 12;
/** 2^32 / φ, which spreads similar hashes over the slots. */
const GOLDEN_RATIO = 0x9e3779b9;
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
const recentNames: Name[] = new Array<Name>(2 ** SLOT_BITS).fill(NO_NAME);

/** The tag or attribute name between two offsets. A name seen before costs no allocation. */
export function nameAt(source: string, start: number, end: number): Name {
  const length = end - start;
  let hash = 0;
  for (let at = start; at < end; at++) hash = (Math.imul(hash, 31) + source.charCodeAt(at)) | 0;
  const slot = Math.imul(hash, GOLDEN_RATIO) >>> (32 - SLOT_BITS);
  const recent = recentNames[slot] ?? NO_NAME;
  if (recent.units.length === length && isAt(recent.units, source, start)) return recent;
  if (length > MAX_CACHED_LENGTH) return { ...NO_NAME, text: normalise(source.slice(start, end)) };
  const name = nameOf(source.slice(start, end));
  recentNames[slot] = name;
  return name;
}

function nameOf(written: string): Name {
  // V8 keeps one copy of each property key: it compares by address, and holds nothing of the source.
  const [text = ""] = Object.keys({ [normalise(written)]: true });
  return { text, kinds: kindsOf(text), units: new Uint16Array(written.length).map((_, at) => written.charCodeAt(at)) };
}

function normalise(written: string): string {
  return written.toLowerCase().replaceAll("\0", "\ufffd");
}

function isAt(units: Uint16Array, source: string, start: number): boolean {
  for (let at = 0; at < units.length; at++) if (units[at] !== source.charCodeAt(start + at)) return false;
  return true;
}
