import type { Json } from "../../values/json.ts";
import { detach } from "../html/text.ts";
import { type Item, isItem, type Property } from "./item.ts";

const MAX_DEPTH = 32;

/**
 * Writing out references can multiply the data without limit, so what is written a second time is rationed, in
 * characters per page. After that a repeated item is a reference again, and a repeated literal is left out.
 */
const MAX_REPEATED_SIZE = 500_000;
const SIZE_OF_A_VALUE = 20;
const MAX_REFERENCE_SIZE = 300;

/** NUL and lone surrogates are not text, and databases refuse JSON that holds them. */
const NOT_TEXT = /[\0\p{Surrogate}]/gu;

type Entry = [string, Json];

/** Items as JSON-LD-like trees that hold nothing of their page. */
export function toPlainJson(roots: Item[]): Json[] {
  const written = new Set<Property>();
  const ancestors = new Set<Item>();
  let allowance = MAX_REPEATED_SIZE;

  function identityOf(item: Item): Entry[] {
    const entries: Entry[] = [];
    if (item.types.length > 0) entries.push(["@type", oneOrList(item.types.map(plainText))]);
    if (item.id !== undefined) entries.push(["@id", plainText(item.id)]);
    return entries;
  }

  function describe(item: Item): Entry[] {
    const entries = identityOf(item);
    if (item.value?.text) entries.push(["@value", plainText(item.value.text)]);
    written.add(item);
    ancestors.add(item);
    for (const [name, values] of item.properties) {
      // A page's own "@type" property must not pass for the keyword.
      if (name.startsWith("@")) continue;
      const members = values.map((value) => write(name, value, item)).filter((member) => member !== undefined);
      if (members.length > 0) entries.push([plainText(name), oneOrList(members)]);
    }
    ancestors.delete(item);
    return entries;
  }

  function write(name: string, value: Property, owner: Item): Json | undefined {
    // A JSON-LD literal has one owner, so a top-level item can always have its own, even if written before.
    const isFree = ancestors.size === 1 && owner.syntax === "JSON_LD" && !isItem(value);
    if (written.has(value) && !isFree) {
      if (allowance <= 0) return isItem(value) ? referenceTo(value) : undefined;
      allowance -= name.length + sizeOf(value) + (isItem(value) ? value.properties.size : 0);
    }
    if (!isItem(value)) {
      written.add(value);
      return value.json ?? plainText(value.text);
    }
    if (ancestors.has(value) || ancestors.size >= MAX_DEPTH) return referenceTo(value);
    // Unlike assignment, fromEntries makes "__proto__" an ordinary key.
    return Object.fromEntries(describe(value));
  }

  function referenceTo(item: Item): Json | undefined {
    return sizeOf(item) > MAX_REFERENCE_SIZE ? undefined : Object.fromEntries(identityOf(item));
  }

  return roots.map((root) => Object.fromEntries([["@syntax", root.syntax], ...describe(root)]));
}

function sizeOf(value: Property): number {
  if (!isItem(value)) return SIZE_OF_A_VALUE + value.text.length;
  const names = value.types.reduce((sum, type) => sum + type.length, value.id?.length ?? 0);
  return SIZE_OF_A_VALUE + names + (value.value?.text.length ?? 0);
}

function oneOrList(values: Json[]): Json {
  return values.length === 1 ? (values[0] ?? null) : values;
}

function plainText(text: string): string {
  return detach(text.replace(NOT_TEXT, "\uFFFD"));
}
