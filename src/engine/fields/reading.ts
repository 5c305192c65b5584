import type { Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { foldedText, hasMarkup, lineOf, textOfHtml } from "../page/html/text.ts";
import { isUnseen } from "../page/visible/hiding.ts";
import type { Json } from "../values/json.ts";
import { type FieldStatus, type Found, type Raw, rawsIn, type ValueField } from "./field.ts";
import { INVALID, type Kind, type Scalar } from "./kind.ts";

/** What came of reading one source's offer for a field. */
export interface Outcome {
  status: FieldStatus;
  /** Null unless the status is VALID. */
  value: Json;
  raw: string | null;
  selector: string | null;
  /** Of several alternatives, the one that gave the value. */
  from?: Raw;
}

export const NOTHING: Outcome = { status: "MISSING", value: null, raw: null, selector: null };

const BEST_FIRST: FieldStatus[] = ["VALID", "INVALID", "IMPLAUSIBLE", "UNSURE"];
/** What a decoder leaves in place of bytes that it could not read. */
const UNDECODABLE = "\ufffd";

export function textIn(node: Node, kind: Kind): string {
  return (kind.textOf ?? lineOf)(node);
}

/** A "<br>" that a visitor sees is text. In an attribute, a script or structured data it is a tag. */
function isSeen({ node }: Raw): boolean {
  return node !== undefined && node.kind !== "attribute" && !isUnseen(node);
}

/** What a selector offers by a match. Of a text that comments part, it has only the part that it matched. */
export function rawOf(match: Node | string): Raw {
  if (typeof match === "string") return { text: match };
  return match.kind === "text" && match.whole !== match.data
    ? { node: match, text: foldedText(match.data) }
    : { node: match };
}

export function readRaw(kind: Kind, raw: Raw, page: Page): Outcome {
  const text = (raw.text ?? (raw.node ? textIn(raw.node, kind) : "")).trim();
  if (text === "") return NOTHING;
  const plain = kind.fromHtml && hasMarkup(text) && !isSeen(raw) ? textOfHtml(text) : text;
  const reading = plain.includes(UNDECODABLE) ? INVALID : kind.read(plain, page, raw.exact ?? false);
  if (reading.status === "MISSING") return NOTHING;
  const value = reading.status === "VALID" ? reading.value : null;
  return { status: reading.status, value, raw: text, selector: raw.selector ?? null };
}

export function readField(field: ValueField, found: Found, page: Page): Outcome {
  if (found.length === 0) return NOTHING;
  if (field.form) return readList(field, rawsIn(found), page);
  const failures: Outcome[] = [];
  for (const raw of rawsIn(found)) {
    const outcome = readRaw(field.kind, raw, page);
    const { status, value, raw: text, selector } = outcome;
    if (status === "VALID") return { status, value, raw: text, selector, from: raw };
    failures.push(outcome);
  }
  return bestOf(failures) ?? NOTHING;
}

/** The first valid outcome, or else the failure that says most. */
export function bestOf<T extends Outcome>(outcomes: T[]): T | undefined {
  for (const status of BEST_FIRST) {
    const best = outcomes.find((outcome) => outcome.status === status);
    if (best) return best;
  }
  return undefined;
}

/** The status of most of the filled cells; the better one where they tie. */
export function statusOfMost(cells: { status: FieldStatus }[]): FieldStatus {
  const counts = BEST_FIRST.map((status) => cells.filter((cell) => cell.status === status).length);
  const most = Math.max(...counts);
  return (most > 0 && BEST_FIRST[counts.indexOf(most)]) || "MISSING";
}

function readList(field: ValueField, raws: Raw[], page: Page): Outcome {
  const read = raws.map((raw) => readRaw(field.kind, raw, page));
  const items = read.filter((item) => item.status !== "MISSING");
  const status = statusOfMost(items);
  if (status === "MISSING") return NOTHING;
  const keepsPlaces = field.keepsPlaces && raws.every(({ node }) => node === undefined);
  const all = read.filter((item) => keepsPlaces || item.status === "VALID").map((item) => item.value);
  const values = field.form === "list" ? all : [...new Set(all)];
  const value = field.form === "joined" ? values.join(", ") : values;
  const raw = items.map((item) => item.raw).join("\n");
  return { status, value: status === "VALID" ? value : null, raw, selector: items[0]?.selector ?? null };
}

/** Whether two valid values of a field agree. Sources list more or fewer items, so a list agrees with a part of it. */
export function sameValue(field: ValueField, a: Json, b: Json): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return field.kind.same(a as Scalar, b as Scalar);
  const [few = [], many = []] = [a, b]
    .map((list) => list.filter((one) => one !== null))
    .sort((x, y) => x.length - y.length);
  // Comparing every pair would be quadratic, and the first items are enough to tell.
  return few.slice(0, 10).every((one) => many.some((other) => field.kind.same(one as Scalar, other as Scalar)));
}
