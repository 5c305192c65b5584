import { unescape as percentDecoded } from "node:querystring";
import type { Json, Values } from "../../src/engine/index.ts";
import { definitionOf } from "../../src/engine/page-types/index.ts";
import { answersOf, type Case, usableLabels } from "./corpus.ts";

/** A wrong value counts as both wrong and missed; a null only as missed. */
export interface Verdict {
  right: number;
  wrong: number;
  missed: number;
  label: Json;
  value: Json;
}

type Counts = Pick<Verdict, "right" | "wrong" | "missed">;

const DAY_MS = 86_400_000;
const NUMERIC = ["price", "rating", "review_count", "total_results", "total_minutes"];

const wordsOf = (value: Json): string[] =>
  `${value}`
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .match(/[\p{L}\p{N}]+/gu) ?? [];
const lettersOf = (value: Json): string => wordsOf(value).join("");
const peopleOf = (value: Json): string =>
  [...new Set(wordsOf(value))]
    .filter((word) => word !== "by" && word !== "and")
    .sort()
    .join();
const addressOf = (value: Json): string => percentDecoded(`${value}`).replace(/\/+$/, "");
const dayOf = (value: Json): number => Date.parse(`${value}`.slice(0, 10));

function placeOf(value: Json): string {
  const url = URL.parse(`${value}`.replace(/[[\]]/g, ""));
  return url ? url.hostname.replace(/^www\./, "") + percentDecoded(url.pathname).replace(/\/+$/, "") : `${value}`;
}

const KEYS: Record<string, (item: Json) => string> = {
  result_urls: placeOf,
  url: placeOf,
  price: String,
  variants: (variant) => `${(variant as Values).sku} ${(variant as Values).price}`,
};

function agree(field: string, a: Json, b: Json): boolean {
  if (NUMERIC.includes(field)) return Math.abs(Number(a) - Number(b)) < 0.005;
  if (field === "publish_date") return Math.abs(dayOf(a) - dayOf(b)) <= DAY_MS;
  if (field === "gtin") return Number(a) === Number(b);
  if (field === "next_page_url") return addressOf(a) === addressOf(b);
  if (field === "author") return peopleOf(a) === peopleOf(b);
  return field === "sku" ? a === b : lettersOf(a) === lettersOf(b);
}

function tokensOf(text: Json): string[] {
  return `${text ?? ""}`.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function fourGrams(text: Json): string[] {
  const words = tokensOf(text);
  return words.slice(0, Math.max(1, words.length - 3)).map((_word, at) => words.slice(at, at + 4).join(" "));
}

function overlap(wanted: string[], got: string[]): Counts {
  const left = new Map<string, number>();
  for (const item of wanted) left.set(item, (left.get(item) ?? 0) + 1);
  for (const item of got) left.set(item, (left.get(item) ?? 0) - 1);
  const matched = wanted.length - [...left.values()].reduce((sum, count) => sum + Math.max(0, count), 0);
  return { right: matched, wrong: got.length - matched, missed: wanted.length - matched };
}

function count(field: string, label: Json, value: Json): Counts {
  if (field === "content") return overlap(fourGrams(label), fourGrams(value));
  if (field === "words") return overlap(tokensOf(`${label}`.toLowerCase()), tokensOf(`${value ?? ""}`.toLowerCase()));
  if (Array.isArray(label)) {
    const keysOf = (list: Json): string[] =>
      Array.isArray(list) ? list.filter(Boolean).map(KEYS[field] ?? lettersOf) : [];
    return overlap(keysOf(label), keysOf(value));
  }
  // The public benchmark knows two states, and reads no answer as in stock.
  const given =
    field === "availability" ? (/OutOfStock|SoldOut|Discontinued/.test(`${value}`) ? "OutOfStock" : "InStock") : value;
  const listed = answersOf(label);
  const answers = field === "author" && listed.length > 1 ? [...listed, listed.join(", ")] : listed;
  const isRight = given !== null && answers.some((answer) => agree(field, given, answer));
  return {
    right: Number(isRight),
    wrong: Number(given !== null && !isRight),
    missed: Number(answers.length > 0 && !isRight),
  };
}

/** For labels that are whole text nodes: the value is a third of the label or more, or adds up to eight words to it. */
export function isNear(value: Json, label: Json): boolean {
  if (typeof label === "number") return Math.abs(Number(value) - label) < 0.005;
  const [got, wanted] = [wordsOf(value), wordsOf(label)];
  const [short = "", long = ""] = [got, wanted]
    .sort((a, b) => a.length - b.length)
    .map((words) => ` ${words.join(" ")} `);
  return got.length > 0 && long.includes(short) && got.length >= wanted.length / 3 && got.length <= wanted.length + 8;
}

/** All the fields of a custom type, compared loosely. The verdict names those that failed. */
function judgeAll(one: Case, values: Values): Verdict {
  const fields = Object.entries(usableLabels(one)).map(([name, label]) => {
    const [value, answers] = [values[name] ?? null, answersOf(label)];
    const right = value !== null && answers.some((answer) => isNear(value, answer));
    return { name, label, value, right, wrong: value !== null && !right, missed: answers.length > 0 && !right };
  });
  const total = (key: keyof Counts): number => fields.filter((field) => field[key]).length;
  const failed = (key: "label" | "value"): Json =>
    Object.fromEntries(fields.filter(({ wrong, missed }) => wrong || missed).map((field) => [field.name, field[key]]));
  return {
    right: total("right"),
    wrong: total("wrong"),
    missed: total("missed"),
    label: failed("label"),
    value: failed("value"),
  };
}

/** Undefined where the case says nothing of the field. `rows` and `aligned` judge a list page's table as a whole. */
export function judge(one: Case, values: Values, field: string): Verdict | undefined {
  if (field === "all") return judgeAll(one, values);
  const columns = definitionOf(one.pageType).list?.record.fields.filter((column) => !column.extra) ?? [];
  const lengths = columns.map(({ name }) => (values[name] as Json[] | null)?.length ?? 0);
  const rows = Math.max(0, ...lengths);
  if (field === "aligned") {
    const isRight = rows > 0 && lengths.every((length) => length === rows);
    return {
      right: Number(isRight),
      wrong: Number(rows > 0 && !isRight),
      missed: Number(!isRight),
      label: "equal lengths",
      value: lengths,
    };
  }
  if (field === "rows") {
    const wanted = one.partial?.itemCount ?? one.partial?.minItemCount;
    if (!wanted) return undefined;
    const wrong = one.partial?.minItemCount ? 0 : Math.max(0, rows - wanted);
    return { right: Math.min(rows, wanted), wrong, missed: Math.max(0, wanted - rows), label: wanted, value: rows };
  }
  const label = usableLabels(one)[field];
  const value = values[field === "words" ? "content" : field] ?? null;
  return label === undefined ? undefined : { ...count(field, label, value), label, value };
}

/** Counts are pooled over pages, except for long text, whose precision and recall are averaged per page. */
export function ratesOf(field: string, verdicts: Verdict[]): { precision: number; recall: number; f1: number } {
  const total = (key: keyof Counts): number => verdicts.reduce((sum, verdict) => sum + verdict[key], 0);
  const groups: Counts[] =
    field === "content" || field === "words"
      ? verdicts
      : [{ right: total("right"), wrong: total("wrong"), missed: total("missed") }];
  const rate = (against: "wrong" | "missed"): number => {
    const shares = groups.map((group) => group.right / (group.right + group[against])).filter(Number.isFinite);
    return shares.reduce((sum, share) => sum + share, 0) / shares.length || 0;
  };
  const [precision, recall] = [rate("wrong"), rate("missed")];
  // WCXB's own measure is the mean of the pages' F1.
  const f1s = verdicts.map(({ right, wrong, missed }) => (2 * right) / (2 * right + wrong + missed) || 0);
  if (field === "words") return { precision, recall, f1: f1s.reduce((sum, f1) => sum + f1, 0) / f1s.length || 0 };
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) || 0 };
}
