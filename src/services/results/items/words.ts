import { noValueWord, typeWord } from "../../../db/item-conditions.ts";
import type { Item, Keys } from "../../../db/item-tables.ts";
import type { Json, Values } from "../../../engine/extract/extraction.ts";
import type { ItemField, ItemType } from "../../runtime/item-types.ts";

/** Scripts that put no spaces between words are searched by their characters and pairs of them. */
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]+)/u;
const WORD = /[\p{L}\p{N}\p{M}]{1,40}/gu;
const ASCII_WORD = /[a-z\d]{1,40}/g;
/** Postgres takes a megabyte of words, and a character has up to three bytes. */
const MAX_CHARACTERS = 200_000;

/** Without case and accents. */
export function wordsIn(text: string): string[] {
  if (!/[^\0-\x7f]/.test(text)) return text.toLowerCase().match(ASCII_WORD) ?? [];
  const plain = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC")
    .toLowerCase();
  return plain.split(UNSPACED).flatMap((part, at) => {
    if (at % 2 === 0) return part.match(WORD) ?? [];
    const characters = [...part];
    return [...characters, ...characters.slice(1).map((character, before) => characters[before] + character)];
  });
}

function textsIn(values: Values, fields: readonly ItemField[]): string[] {
  return fields.flatMap(({ name, kind, fields: inner, itemType }) => {
    const list: Json[] = itemType ? [] : [values[name] ?? []].flat();
    if (kind === "RECORDS") return list.flatMap((record) => textsIn((record ?? {}) as Values, inner));
    return kind === "TEXT" || kind === "GTIN" ? list.filter((one) => typeof one === "string") : [];
  });
}

/** What the text index holds of an item: its words, its type, and a mark for each field that it lacks. */
export function wordsOf(organizationId: string, item: Item, type: ItemType, keys: Keys): string {
  const lacking = type.fields.filter(({ name }) => !Object.hasOwn(keys, name)).map(({ name }) => noValueWord(name));
  const texts = [item.details.name ?? "", ...textsIn(item.values, type.fields)].sort((a, b) => a.length - b.length);
  const words = new Set([typeWord({ organizationId, type: type.name }), ...lacking, ...texts.flatMap(wordsIn)]);
  const all = [...words].join(" ");
  return all.length > MAX_CHARACTERS ? all.slice(0, all.lastIndexOf(" ", MAX_CHARACTERS)) : all;
}
