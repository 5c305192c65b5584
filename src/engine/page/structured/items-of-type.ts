import { isRecord, type Json, type JsonRecord } from "../../values/json.ts";
import { isKindOf, typeName } from "./vocabulary.ts";

/** The items of a type or its subtypes in the output of `structuredData`, nested ones too, outermost first. */
export function itemsOfType(data: Json[], type: string): Json[] {
  const wanted = typeName(type);
  const found: Json[] = [];
  const seen = new Set<string>();
  const queue = data.filter(isRecord).map((item) => ({ item, syntax: item["@syntax"] }));
  for (const { item, syntax } of queue) {
    if (item["@id"] !== undefined) {
      const identity = JSON.stringify([syntax, identityOf(item)]);
      if (isReference(item) || seen.has(identity)) continue;
      seen.add(identity);
    }
    if ([item["@type"]].flat().some((own) => typeof own === "string" && isKindOf(own, wanted))) {
      found.push(syntax === undefined ? item : { "@syntax": syntax, ...item });
    }
    for (const value of Object.values(item).flat()) if (isRecord(value)) queue.push({ item: value, syntax });
  }
  return found;
}

function isReference(item: JsonRecord): boolean {
  return Object.keys(item).every((key) => key === "@id" || key === "@type");
}

/** An item is written out wherever it is referred to. Its id alone does not tell it, as pages reuse ids. */
function identityOf(item: JsonRecord): [string, Json][] {
  return Object.entries(item).filter(([key, value]) => key !== "@syntax" && typeof value !== "object");
}
