import type { Page } from "../page/html/page.ts";
import { digestOf } from "../values/digest.ts";
import { type Attribute, type AttributeOrigin, bareSelector, isSameSelector, type Selector } from "./attribute.ts";
import { type Fingerprint, languageOf, layoutOf, resemblance, sameLayout } from "./fingerprint.ts";

/** A group of a domain's pages with like structure, and the selectors that were verified on them. */
export interface Layout {
  /** The same in every version of its schema. */
  id: string;
  /** An empty one matches any page. */
  fingerprint: Fingerprint;
  /** Captions change with the language, so for taught fields a page in another one is of another layout. */
  language?: string;
  /** One for each name. */
  attributes: Attribute[];
  /** Digests of the values that all its sample pages had, although they showed different items. */
  constants?: number[];
  /** A person taught it on pages that do not look like their page type, such as houses read as products. */
  posesAsType?: boolean;
}

export interface Schema {
  /** The oldest first. */
  layouts: Layout[];
}

export interface SchemaInForce extends Schema {
  id: string;
  shared: boolean;
}

export interface FieldChange {
  field: string;
  before: Selector[];
  after: Selector[];
}

export const EMPTY_SCHEMA: Schema = { layouts: [] };

export function newLayout(fingerprint: Fingerprint, language?: string): Layout {
  const id = digestOf(`${language} ${fingerprint}`).toString(36);
  return { id, fingerprint, ...(language && { language }), attributes: [] };
}

/** The layouts that the page is most like first, and of equals the newest. */
export function byResemblance({ layouts }: Schema, page: Page): Layout[] {
  const likeness = ({ fingerprint }: Layout): number => fingerprint.length && resemblance(fingerprint, layoutOf(page));
  return layouts
    .map((layout) => ({ layout, likeness: likeness(layout) }))
    .reverse()
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ layout }) => layout);
}

/** Whether the page's language is the layout's, as far as both are known. */
export function isInLanguageOf(page: Page, { language }: Layout): boolean {
  return !language || language === (languageOf(page) ?? language);
}

/** A page reads its type's own fields in any language, so only a schema with taught ones keeps languages apart. */
export function layoutFor(schema: Schema, page: Page, ranked = byResemblance(schema, page)): Layout | undefined {
  const alike = ranked.filter(({ fingerprint }) => fingerprint.length === 0 || sameLayout(fingerprint, layoutOf(page)));
  return alike.find((layout) => isInLanguageOf(page, layout)) ?? (hasOrigin(schema, "TAUGHT") ? undefined : alike[0]);
}

/** Those of every layout, the oldest layout first. */
export function allAttributes({ layouts }: Schema): Attribute[] {
  return layouts.flatMap(({ attributes }) => attributes);
}

export function hasOrigin(schema: Schema, origin: AttributeOrigin): boolean {
  return schema.layouts.some(({ attributes }) => attributes.some((one) => one.origin === origin));
}

/** A field's attribute in each layout that has one, the newest layout first. */
export function attributesNamed(schema: Schema, name: string): Attribute[] {
  return allAttributes(schema)
    .filter((one) => one.name === name)
    .reverse();
}

export function distinctSelectors(selectors: Selector[]): Selector[] {
  return selectors.filter((one, at) => selectors.findIndex((other) => isSameSelector(one, other)) === at);
}

/** One attribute for each name, with the selectors of all the layouts. What was taught hides what was discovered. */
export function attributesIn(schema: Schema): Attribute[] {
  const all = allAttributes(schema);
  const ranked = [...all.filter(({ origin }) => origin === "TAUGHT"), ...all];
  return ranked
    .filter(({ name }, at) => ranked.findIndex((other) => other.name === name) === at)
    .map(({ memory: _memory, byModel: _byModel, confidence: _confidence, ...first }) => {
      const own = attributesNamed(schema, first.name).filter(({ origin }) => origin === first.origin);
      return { ...first, selectors: distinctSelectors(own.flatMap(({ selectors }) => selectors)).map(bareSelector) };
    });
}

export function expressionsIn(schema: Schema): string[] {
  const selectors = allAttributes(schema).flatMap((one) => one.selectors);
  return [...new Set(selectors.map(({ expression }) => expression))];
}

export function withoutField({ layouts }: Schema, name: string): Schema {
  const without = (layout: Layout): Layout => ({
    ...layout,
    attributes: layout.attributes.filter((one) => one.name !== name),
  });
  return { layouts: layouts.map(without) };
}

/** The fields whose selectors differ, or are for other layouts. */
export function changesBetween(before: Schema, after: Schema): FieldChange[] {
  const [old, now] = [attributesIn(before), attributesIn(after)];
  const selectorsOf = (attributes: Attribute[], field: string): Selector[] =>
    attributes.find(({ name }) => name === field)?.selectors ?? [];
  const written = ({ layouts }: Schema, field: string): string =>
    JSON.stringify(
      layouts.flatMap(({ id, attributes }) => selectorsOf(attributes, field).map((one) => [id, bareSelector(one)])),
    );
  return [...new Set([...old, ...now].map(({ name }) => name))]
    .filter((field) => written(before, field) !== written(after, field))
    .map((field) => ({ field, before: selectorsOf(old, field), after: selectorsOf(now, field) }));
}
