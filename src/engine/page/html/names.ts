import { kindsOf } from "./tags.ts";

const SLOT_BITS = 12;
/** 2^32 / φ, which spreads similar hashes over the slots. */
const GOLDEN_RATIO = 0x9e3779b9;
const MAX_CACHED_LENGTH = 64;
const SLASH = 0x2f;
const CLOSE = 0x3e;

export interface Name {
  /** In lower case. */
  text: string;
  /** What the tree builder knows of a tag of this name. */
  kinds: number;
  /** As written. */
  length: number;
  /** As written, in UTF-16 units, which are quicker to compare than a string. */
  units: Uint16Array;
}

const NO_NAME: Name = { text: "", kinds: 0, length: 0, units: new Uint16Array(0) };

/** Pages repeat a few hundred names. Each slot keeps the last one that hashed to it. */
const recentNames: Name[] = new Array<Name>(2 ** SLOT_BITS).fill(NO_NAME);

export function isSpace(code: number): boolean {
  return code <= 0x20 && (code === 0x20 || code === 0x0a || code === 0x09 || code === 0x0c);
}

export function endsName(code: number): boolean {
  return code === CLOSE || code === SLASH || isSpace(code);
}

/** The tag or attribute name that starts at an offset, up to `mark` at the latest. A name seen before costs no allocation. */
export function nameAt(source: string, start: number, mark: number): Name {
  let hash = source.charCodeAt(start);
  let end = start + 1;
  for (; end < source.length; end++) {
    const code = source.charCodeAt(end);
    if (code <= CLOSE && (code === mark || endsName(code))) break;
    hash = (Math.imul(hash, 31) + code) | 0;
  }
  const length = end - start;
  const slot = Math.imul(hash, GOLDEN_RATIO) >>> (32 - SLOT_BITS);
  const recent = recentNames[slot] ?? NO_NAME;
  if (recent.length === length && isAt(recent.units, source, start)) return recent;
  if (length > MAX_CACHED_LENGTH) return { ...NO_NAME, text: normalise(source.slice(start, end)), length };
  const name = nameOf(source.slice(start, end));
  recentNames[slot] = name;
  return name;
}

function nameOf(written: string): Name {
  // V8 keeps one copy of each property key: it compares by address, and holds nothing of the source.
  const [text = ""] = Object.keys({ [normalise(written)]: true });
  const units = new Uint16Array(written.length).map((_, at) => written.charCodeAt(at));
  return { text, kinds: kindsOf(text), length: written.length, units };
}

function normalise(written: string): string {
  return written.toLowerCase().replaceAll("\0", "\ufffd");
}

function isAt(units: Uint16Array, source: string, start: number): boolean {
  for (let at = 0; at < units.length; at++) if (units[at] !== source.charCodeAt(start + at)) return false;
  return true;
}
