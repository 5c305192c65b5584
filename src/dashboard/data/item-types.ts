import type { ItemFieldInfoFragment, ItemTypeInfoFragment } from "../generated/graphql.ts";
import type { Address } from "../parts/address.ts";
import { capitalized, inWords } from "../parts/words.ts";

export type ItemType = ItemTypeInfoFragment;
export type ItemField = ItemFieldInfoFragment;
/** A field of `values`, and not one that every item has. */
export type ValueField = ItemField & { key: string };

const PLURALS: Record<string, string> = {
  Serp: "search pages",
  Bestseller: "rankings",
  BestsellerEntry: "ranking entries",
  LocalBusiness: "local businesses",
};

/** A custom type keeps the name that it was given. */
export function pluralOf(type: string): string {
  return PLURALS[type] ?? (type.startsWith("Custom") ? `${inWords(type.slice(6))} items` : `${inWords(type)}s`);
}

export function titleOf(type: string): string {
  return capitalized(pluralOf(type));
}

export function valueFieldsOf(type: ItemType | undefined): ValueField[] {
  return (type?.fields ?? []).filter((field): field is ValueField => field.key !== null);
}

export function fieldOf(type: ItemType | undefined, key: string): ValueField | undefined {
  return valueFieldsOf(type).find((field) => field.key === key);
}

/** The type that the address names, by itself or by its page type. Else products, or what there is most of. */
export function typeIn({ get }: Address, types: ItemType[]): ItemType | undefined {
  const pageType = get("pageType")?.replace("PRODUCT_LIST", "PRODUCT");
  const held = types.filter(({ count }) => count > 0).toSorted((a, b) => b.count - a.count);
  return (
    types.find(({ name }) => name === get("type")) ??
    types.find((type) => type.pageType === pageType) ??
    held.find(({ name }) => name === "Product") ??
    held[0]
  );
}
