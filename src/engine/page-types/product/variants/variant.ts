import { isRecord, type JsonRecord } from "../../../page/structured/script-records.ts";
import type { Json } from "../../../values/json.ts";

export interface Option {
  name?: string;
  value: string;
  /** What a URL or a form calls the value, where that differs. */
  key?: string;
}

/** One version of the page's product, as its scripts or its controls describe it. */
export interface Variant {
  /** What the shop's forms and URLs call it. */
  id?: string;
  title?: string;
  options: Option[];
  sku?: string;
  gtin?: string;
  price?: number;
  regularPrice?: number;
  /** Its format always has prices in hundredths. */
  isInCents?: boolean;
  currency?: string;
  availability?: string;
  image?: string;
  url?: string;
}

export interface VariantList {
  variants: Variant[];
  origin: "STATE" | "PAGE";
  /** Where it was found, for the evidence. */
  selector: string;
  /** The page shows or states one of its prices too. */
  isPriceConfirmed?: boolean;
}

/** A record's members by their keys in lower case and without separators. */
export type Members = Map<string, Json>;

export function membersOf(record: JsonRecord): Members {
  const members: Members = new Map();
  for (const key in record) members.set(key.toLowerCase().replaceAll("_", ""), record[key] ?? null);
  return members;
}

/** The first value under one of the keys. Where that is a record of its own, or a list, the `inner` keys lead on. */
export function scalarIn(members: Members, keys: string[], inner: string[] = [], depth = 0): Json | undefined {
  for (const key of keys) {
    const held = members.get(key);
    const value = Array.isArray(held) ? held[0] : held;
    const found = isRecord(value) && depth < 3 ? scalarIn(membersOf(value), inner, inner, depth + 1) : value;
    if (found !== undefined && found !== "" && typeof found !== "object") return found;
  }
  return undefined;
}

export function textIn(members: Members, keys: string[], inner: string[] = []): string | undefined {
  const value = scalarIn(members, keys, inner);
  return value === undefined || typeof value === "boolean" ? undefined : String(value);
}
