import type { Json } from "../../values/json.ts";
import type { Page } from "../html/page.ts";
import { embeddedData } from "./embedded.ts";

export type JsonRecord = { [key: string]: Json };

const MAX_VALUES = 50_000;

export function isRecord(json: Json | undefined): json is JsonRecord {
  return typeof json === "object" && json !== null && !Array.isArray(json);
}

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
