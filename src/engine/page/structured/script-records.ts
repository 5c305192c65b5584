import { isRecord, type Json, type JsonRecord } from "../../values/json.ts";
import type { Page } from "../html/page.ts";
import { embeddedData } from "./embedded.ts";

const MAX_VALUES = 50_000;
/** A whole number from here on may be in cents, and nothing says whether it is. */
export const MAYBE_CENTS = 100;

/**
 * The records in the state that a page hands to its scripts: script by script, the outermost first. Parsing is dear, so only
 * those scripts are read whose text `mayHold` what is sought.
 */
export function* scriptRecords(
  page: Page,
  mayHold: (source: string) => boolean = () => true,
): Generator<{ record: JsonRecord; script: string }> {
  let budget = MAX_VALUES;
  for (const { name, data } of embeddedData(page).filter(({ source }) => mayHold(source))) {
    const queue = [data];
    for (const json of queue) {
      if (typeof json !== "object" || json === null) continue;
      if (budget-- === 0) return;
      if (isRecord(json)) yield { record: json, script: name };
      for (const inner of Object.values(json)) if (typeof inner === "object") queue.push(inner);
    }
  }
}

/** A record's members by their keys in lower case and without separators. */
export type Members = Map<string, Json>;

export function membersOf(record: JsonRecord): Members {
  const members: Members = new Map();
  for (const key in record) members.set(key.toLowerCase().replaceAll("_", ""), record[key] ?? null);
  return members;
}

/** The first value under one of the keys. Where that is a record of its own, the `inner` keys lead on. Of several, none is taken. */
export function scalarIn(members: Members, keys: string[], inner: string[] = [], depth = 0): Json | undefined {
  for (const key of keys) {
    const held = members.get(key);
    const value = Array.isArray(held) && held.length === 1 ? held[0] : held;
    const found = isRecord(value) && depth < 3 ? scalarIn(membersOf(value), inner, inner, depth + 1) : value;
    if (found !== undefined && found !== "" && typeof found !== "object") return found;
  }
  return undefined;
}

export function textIn(members: Members, keys: string[], inner: string[] = []): string | undefined {
  const value = scalarIn(members, keys, inner);
  return value === undefined || typeof value === "boolean" ? undefined : String(value);
}
