import type { Evidence, Extraction, Json, Source } from "../extract/extraction.ts";
import type { Subject } from "../extract/subjects.ts";
import type { ValueField } from "../fields/field.ts";
import { endOf, type Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import type { Attribute, Selector } from "../schema/attribute.ts";
import { isShunned, isUntriedOn } from "../schema/shunning.ts";
import { type Match, runSelector, selectorMatcher, selectRows } from "../selectors/selectors.ts";
import { digestOf } from "../values/digest.ts";
import { lettersOf } from "../values/words.ts";
import type { Look, Sign } from "./observation.ts";

/** In nodes, and in characters besides the value's: the box that holds a value and its caption. */
const MAX_FRAME_SIZE = 16;
const MAX_FRAME_TEXT = 50;
const CELLS_LOOKED_AT = 5;
const LONG_VALUE = 300;
const ESSENTIAL = ["title", "price", "content"];

export function isMarkup(source: Source | null): boolean {
  return source === "JSON_LD" || source === "MICRODATA" || source === "RDFA";
}

function isSelected(source: Source | null): boolean {
  return source === "SCHEMA" || source === "OVERRIDE";
}

/** For a column, the evidence on the whole of it. */
export function evidenceOn(name: string, { evidence }: Extraction): Evidence | undefined {
  return evidence.find(({ field }) => field === name);
}

/** The words around a value, and for a number those in its own text, such as "shipping" or "a month". */
function frameOf(node: Node | undefined, raw: string, { kind }: ValueField): string {
  let text = raw;
  for (let box = node ?? null; box && endOf(box) - box.order <= MAX_FRAME_SIZE; box = box.parent) {
    const line = lineOf(box);
    if (line.length > raw.length + MAX_FRAME_TEXT) break;
    text = line;
  }
  return lettersOf(kind.type === "NUMBER" ? text : text.replace(raw, "")).replace(/\p{N}+/gu, "");
}

/** A class of texts so wide that a field's values seldom leave it. */
export function shapeOf(text: string): string {
  if (text.length > LONG_VALUE) return "long";
  if (/\p{Sc}/u.test(text) && !/\p{L}{4}/u.test(text)) return "amount";
  const [letters = 0, digits = 0] = [/\p{L}/gu, /\p{N}/gu].map((sort) => text.match(sort)?.length ?? 0);
  return letters === 0 ? "digits" : digits >= letters ? "code" : "words";
}

/** The selector that gave a value. Another with the same expression may be kept off this page. */
export function selectorOf({ attribute }: Subject, evidence: Evidence | undefined, page: Page): Selector | undefined {
  return attribute?.selectors.find((one) => one.expression === evidence?.selector && !isShunned(one, page));
}

function lookAt(match: Match | undefined, raw: string, { field, attribute }: Subject, page: Page): Look {
  const shape = field.kind.verbatim ? shapeOf(raw) : "value";
  const node = typeof match === "string" || shape === "long" ? undefined : match;
  // A discovered selector's node was vetted before it gave a value.
  const isRefused = node && attribute?.origin !== "DISCOVERED" && field.admits?.(node, page) === false;
  const frame = frameOf(node, raw, field);
  return { frame: frame && digestOf(frame).toString(36), shape: isRefused ? "refused" : shape };
}

function valueLook(subject: Subject, evidence: Evidence, page: Page): Look | undefined {
  const { field } = subject;
  const used = selectorOf(subject, evidence, page);
  if (!used || !evidence.raw || field.form || field.partOf) return undefined;
  const isLong = field.kind.verbatim && evidence.raw.length > LONG_VALUE;
  return lookAt(isLong ? undefined : runSelector(page, used)[0], evidence.raw, subject, page);
}

/** How most of the first cells look, in a column of numbers or of short taught texts. One row may be an odd one. */
function columnLook(subject: Subject, cells: Evidence[], page: Page): Look | undefined {
  const first = cells.find(({ source }) => isSelected(source));
  const { field, attribute } = subject;
  const isTaughtText = field.kind.type === "TEXT" && attribute?.origin === "TAUGHT" && !field.distinctive;
  const used = field.kind.type === "NUMBER" || isTaughtText ? selectorOf(subject, first, page) : undefined;
  if (!used?.within) return undefined;
  const run = selectorMatcher(page, used);
  const looks = selectRows(page, used.within)
    .slice(0, CELLS_LOOKED_AT)
    .flatMap((row) => run(row).slice(0, 1))
    .map((match) => lookAt(match, typeof match === "string" ? match : lineOf(match), subject, page));
  return looks.find((look) => looks.filter(({ frame }) => frame === look.frame).length > CELLS_LOOKED_AT / 2);
}

/** Structured data outranks a discovered selector, so its value says nothing against that selector. */
function isFallback({ source }: Evidence, attribute: Attribute | undefined): boolean {
  return attribute !== undefined && !isSelected(source) && !(attribute.origin === "DISCOVERED" && isMarkup(source));
}

/** What a field's selector read, whether or not that became its value. */
export function selectedValue({ value, evidence }: { value: Json; evidence: Evidence }): Json {
  if (isSelected(evidence.source)) return value;
  return evidence.conflicts.find(({ source }) => isSelected(source))?.value ?? null;
}

function columnSign(subject: Subject, cells: Evidence[], page: Page): Sign {
  const { attribute } = subject;
  const filled = cells.filter(({ status }) => status === "VALID");
  if (filled.length === 0) return { from: "nowhere" };
  const isStoodIn = filled.filter((cell) => isFallback(cell, attribute)).length > filled.length / 2;
  return { from: isStoodIn ? "fallback" : "selector", rows: filled.length, look: columnLook(subject, filled, page) };
}

function valueSign(subject: Subject, evidence: Evidence, value: Json, page: Page): Sign {
  if (evidence.status !== "VALID") return { from: "nowhere" };
  const { source, conflicts } = evidence;
  const sources = [source, ...conflicts.map((conflict) => conflict.source)];
  const isContested = isSelected(source) ? sources.some(isMarkup) : isMarkup(source) && sources.some(isSelected);
  return {
    from: isFallback(evidence, subject.attribute) ? "fallback" : "selector",
    digest: subject.field.distinctive ? digestOf(String(value).slice(0, 2000)) : undefined,
    look: isSelected(source) ? valueLook(subject, evidence, page) : undefined,
    isContested,
  };
}

export function signOf(subject: Subject, { values, evidence }: Extraction, page: Page): Sign {
  const { field, attribute, isColumn } = subject;
  const [whole, ...cells] = evidence.filter((one) => one.field === field.name);
  const sign =
    whole && !isColumn ? valueSign(subject, whole, values[field.name] ?? null, page) : columnSign(subject, cells, page);
  const isChosen = attribute !== undefined && attribute.origin !== "DISCOVERED";
  const isEssential = isChosen || ESSENTIAL.includes(field.name) || (isColumn && field.distinctive === true);
  const isUntried = attribute?.origin === "TAUGHT" && isUntriedOn(attribute, page);
  return { ...sign, origin: attribute?.origin, isEssential, ...(isUntried && { isUntried }) };
}
