import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { type Json, type Page, type PageType, parsePage, type Values } from "../../src/engine/index.ts";
import type { TypeDeclaration } from "../../src/engine/page-types/index.ts";

/** One labelled page. The format is described in docs/figures.md. */
export interface Case {
  id: string;
  site: string;
  url: string;
  pageType: PageType;
  /** A custom type, which then stands in the place of `pageType`. */
  definition?: TypeDeclaration;
  charset?: string;
  layout?: string;
  pair?: string;
  era?: "before" | "after";
  expected: Record<string, Json>;
  notInPage?: string[];
  /** Labels that are plainly wrong. */
  doubtful?: string[];
  partial?: { itemCount?: number; minItemCount?: number };
  /** Its site is among the quarter that is not looked at while tuning. */
  heldOut: boolean;
  bytes: Buffer;
}

export interface Scenario {
  /** The fields that are judged, by set. The others' labels are too uneven. */
  fields: Record<string, string[]>;
  run(cases: Case[], fields: string[]): [Case, Values][];
}

export function loadSet(corpus: string, name: string): Case[] {
  const index = join(corpus, name, "cases.jsonl");
  if (!existsSync(index)) return [];
  const entries = readFileSync(index, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  // Where a set has several custom types, whole types are held out.
  const hasTypes = new Set(entries.map((entry) => entry.definition?.name)).size > 1;
  const groupOf = (entry: Case): string => (hasTypes && entry.definition?.name) || entry.site;
  const heldOut = heldOutOf(entries.map(groupOf), entries[0].definition !== undefined);
  return entries.map((entry) => ({
    ...entry,
    pageType: entry.pageType.toUpperCase(),
    // A list's last page is filed under its first page's URL, so which page comes next cannot be judged.
    ...(entry.id.endsWith("-last") && { doubtful: ["next_page_url"] }),
    heldOut: heldOut.has(groupOf(entry)),
    bytes: gunzipSync(readFileSync(join(corpus, name, entry.file))),
  }));
}

/** Every fourth in the order of their digests, which nobody chose, or for custom types the later half. */
function heldOutOf(sites: string[], isCustom: boolean): Set<string> {
  const digest = (site: string): string => createHash("sha256").update(site).digest("hex");
  const shuffled = [...new Set(sites)].sort((a, b) => digest(a).localeCompare(digest(b)));
  return new Set(shuffled.filter((_site, index) => (isCustom ? index >= shuffled.length / 2 : index % 4 === 3)));
}

export function aboutOf({ url, charset }: Case): { url: string; contentType?: string } {
  return { url, contentType: charset && `text/html; charset=${charset}` };
}

export function pageOf(one: Case): Page {
  return parsePage(one.bytes, aboutOf(one));
}

export function groupBy(cases: Case[], keyOf: (one: Case) => string | undefined): Case[][] {
  const groups = new Map<string, Case[]>();
  for (const one of cases) {
    const key = keyOf(one);
    if (key !== undefined) groups.set(key, [...(groups.get(key) ?? []), one]);
  }
  return [...groups.values()];
}

/** Every answer that a label allows; none where the page lacks the field. */
export function answersOf(label: Json | undefined): Json[] {
  if (label === null || label === undefined) return [];
  return typeof label === "object" && "anyOf" in label ? (label.anyOf as Json[]) : [label];
}

/** Leaves out labels that are not on the page, links through the search engine itself, and titles with a URL glued on. */
export function usableLabels({ expected, notInPage = [], site }: Case): Record<string, Json> {
  const engine = site
    .replace(/^www\./, "")
    .replace("search.", "")
    .split(".")
    .reduce((a, b) => (b.length > a.length ? b : a));
  const isSpoilt = (name: string, label: Json): boolean =>
    Array.isArray(label) &&
    ((name === "result_urls" && label.some((url) => (URL.parse(`${url}`)?.hostname || engine).includes(engine))) ||
      (name === "results" && label.some((title) => `${title}`.includes("›"))));
  return Object.fromEntries(
    Object.entries(expected).filter(([name, label]) => !notInPage.includes(name) && !isSpoilt(name, label)),
  );
}
