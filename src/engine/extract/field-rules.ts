import { LRUCache } from "lru-cache";
import { RE2JS } from "re2js";
import type { Field } from "../fields/field.ts";
import { INVALID, type Scalar } from "../fields/kind.ts";
import { isRecords, pathOf } from "../fields/records.ts";
import type { Page } from "../page/html/page.ts";
import type { Definition } from "../page-types/definition.ts";
import type { Attribute, Rules } from "../schema/attribute.ts";

const patterns = new LRUCache<string, RE2JS>({ max: 500, memoMethod: (pattern) => RE2JS.compile(pattern) });

/** RE2 has no backtracking, so a pattern takes time in proportion to the text. Throws on bad syntax. */
export function compilePattern(pattern: string): RE2JS {
  return patterns.memo(pattern);
}

const MAX_PATTERN_SIZE = 1000;

export function patternProblem(pattern: string): string | undefined {
  try {
    if (pattern.length <= MAX_PATTERN_SIZE && compilePattern(pattern).programSize() <= MAX_PATTERN_SIZE)
      return undefined;
    return `A pattern may have at most ${MAX_PATTERN_SIZE} characters, with its repeats written out.`;
  } catch (error) {
    return `The pattern is not in RE2's syntax, which has no back references or lookaround: ${(error as Error).message}`;
  }
}

function obeys(value: Scalar, { min, max, minLength, maxLength, pattern }: Rules): boolean {
  if (typeof value === "number") return value >= (min ?? value) && value <= (max ?? value);
  const text = String(value);
  const { length } = [...text];
  return (
    length >= (minLength ?? 0) && length <= (maxLength ?? length) && (!pattern || compilePattern(pattern).test(text))
  );
}

/** A prefix is compared as the browser would send it, so it may be written in any script. */
export function urlPathOf(prefix: string): string {
  return new URL(`http://host${prefix}`).pathname;
}

/** The attributes that hold on this page. Of those with one name and origin, it is the one with the longest prefix. */
export function applicable(attributes: readonly Attribute[], { url }: Pick<Page, "url">): Attribute[] {
  if (!attributes.some(({ pathPrefix }) => pathPrefix)) return [...attributes];
  const path = URL.parse(url)?.pathname ?? "";
  const matching = attributes.filter(({ pathPrefix }) => !pathPrefix || path.startsWith(urlPathOf(pathPrefix)));
  const reachOf = ({ pathPrefix }: Attribute): number => pathPrefix?.length ?? 0;
  return matching.filter(
    (one) =>
      !matching.some(
        (other) => other.name === one.name && other.origin === one.origin && reachOf(other) > reachOf(one),
      ),
  );
}

/** The field with the rules and the pinned source of its attributes. */
export function withRules<Own extends Field>(field: Own, attributes: readonly Attribute[], owner = ""): Own {
  const path = pathOf(owner, field.name);
  if (isRecords(field)) {
    const fields = field.record.fields.map((inner) => withRules(inner, attributes, path));
    return { ...field, record: { ...field.record, fields } };
  }
  const attribute = attributes.find(({ name, rules, source }) => name === path && (rules || source));
  if (!attribute || !("kind" in field)) return field;
  const { rules, source } = attribute;
  const read: typeof field.kind.read = (...given) => {
    const reading = field.kind.read(...given);
    return reading.status === "VALID" && rules && !obeys(reading.value, rules) ? INVALID : reading;
  };
  return { ...field, kind: { ...field.kind, read }, onlyFrom: source ?? undefined };
}

export function definitionWithRules(definition: Definition, attributes: readonly Attribute[]): Definition {
  if (!attributes.some(({ rules, source }) => rules || source)) return definition;
  const { fields, list } = definition;
  return {
    ...definition,
    fields: fields.map((field) => withRules(field, attributes)),
    list: list && {
      ...list,
      record: { ...list.record, fields: list.record.fields.map((column) => withRules(column, attributes)) },
    },
  };
}
