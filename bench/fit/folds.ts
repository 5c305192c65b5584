import { createHash } from "node:crypto";
import type { Case } from "../accuracy/corpus.ts";

export const FOLDS = 5;

/** The name before the public suffix, so that one shop is one site in every set and every country. */
export function siteOf({ site }: Case): string {
  const labels = site.toLowerCase().split(".");
  const named = labels.slice(0, -1).filter((label) => !/^(?:www|com?|org|net|gov|ac)$/.test(label));
  return named.at(-1) ?? site;
}

/** By the site's digest, which nobody chose. */
export function foldOf(site: string): number {
  return createHash("sha256").update(site).digest().readUInt32BE() % FOLDS;
}
