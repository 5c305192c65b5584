import type { Page } from "../page/html/page.ts";
import type { Attribute } from "./attribute.ts";
import { byResemblance, type Layout, layoutFor, type SchemaInForce } from "./schema.ts";

/** An attribute that is tried on a page. One that was given without a schema is from none. */
export interface AppliedAttribute extends Attribute {
  from?: { schemaId: string; layoutId: string; shared: boolean; isOtherLayout: boolean };
}

/** What a site's schemas have for one page. */
export interface Application {
  /** The page's layout in each schema that knows it. */
  layouts: { schemaId: string; layout: Layout }[];
  attributes: AppliedAttribute[];
}

/** Of the other layouts that have a field, how many are tried. */
export const MAX_OTHER_LAYOUTS = 3;

function applySchema(schema: SchemaInForce, page: Page): Application {
  const ranked = byResemblance(schema, page);
  const own = layoutFor(schema, page, ranked);
  const attributesOf = (layout: Layout): AppliedAttribute[] => {
    const from = { schemaId: schema.id, layoutId: layout.id, shared: schema.shared, isOtherLayout: layout !== own };
    return layout.attributes.map((attribute) => ({ ...attribute, from }));
  };
  const isTaughtHere = (name: string): boolean =>
    own?.attributes.some((one) => one.name === name && one.origin === "TAUGHT") ?? false;
  // Discovery has had its look at a known layout, but a person may have taught a field on only some.
  const others = ranked
    .flatMap((layout) => (layout === own ? [] : attributesOf(layout)))
    .filter(({ name, origin }) => !own || (origin === "TAUGHT" && !isTaughtHere(name)));
  const nearest = others.filter((one, at) => {
    const nearer = others.slice(0, at).filter(({ name, origin }) => name === one.name && origin === one.origin);
    return nearer.length < MAX_OTHER_LAYOUTS;
  });
  return {
    layouts: own ? [{ schemaId: schema.id, layout: own }] : [],
    attributes: [...(own ? attributesOf(own) : []), ...nearest],
  };
}

/** The attributes of the page's own layouts, and for the fields that those lack, of the layouts most like it. */
export function applySchemas(schemas: readonly SchemaInForce[], page: Page): Application {
  const each = schemas.map((schema) => applySchema(schema, page));
  const all = each.flatMap(({ attributes }) => attributes);
  // A discovered selector repeats the page's own reading, so it is of no use where a person has corrected that.
  const corrected = all.filter(({ origin, memory }) => origin === "TAUGHT" && (memory?.pageGave ?? "SAME") !== "SAME");
  return {
    layouts: each.flatMap(({ layouts }) => layouts),
    attributes: all.filter(
      ({ name, origin }) => origin !== "DISCOVERED" || !corrected.some((one) => one.name === name),
    ),
  };
}
