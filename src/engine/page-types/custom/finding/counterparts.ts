import type { Meaning } from "../../../lexicon/lexicon.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { candidateOf } from "../../../scoring/candidate.ts";
import { priorsOf, type ScoredPool } from "../../../scoring/model.ts";
import { scorePools } from "../../../scoring/pools.ts";
import { BUILT_IN, type BuiltInType } from "../../built-in.ts";
import type { FieldKind } from "../declaration.ts";
import type { Form } from "./forms.ts";

/** A built-in field, whose finder and captions also serve a declared field that means the same. */
export interface Counterpart {
  type: BuiltInType;
  field: string;
  /** A declared field with one of these for a name is this field, if it is TEXT or of one of the kinds. */
  calledBy: Meaning[];
  kinds?: FieldKind[];
  /** Other captions that it may have, and how surely they mean it. */
  captions?: Partial<Record<Meaning, number>>;
  form?: Form;
  /** Its values are names, of people or firms. */
  isName?: boolean;
  /** Its finder relies on the look of its own type's pages, as that of a byline does. */
  needsOwnType?: boolean;
}

export const COUNTERPARTS: Record<string, Counterpart> = {
  title: { type: "PRODUCT", field: "title", calledBy: [] },
  price: {
    type: "PRODUCT",
    field: "price",
    calledBy: ["price", "currentPrice"],
    kinds: ["MONEY", "NUMBER", "INTEGER"],
    captions: { regularPrice: 0.7, startingPrice: 0.5, listPrice: 0.55 },
    form: "amount",
  },
  brand: { type: "PRODUCT", field: "brand", calledBy: ["brandCaption", "makerCaption"], isName: true },
  sku: { type: "PRODUCT", field: "sku", calledBy: ["skuCaption"] },
  gtin: { type: "PRODUCT", field: "gtin", calledBy: ["gtinCaption"] },
  rating: { type: "PRODUCT", field: "rating", calledBy: [], kinds: ["NUMBER"], needsOwnType: true },
  reviewCount: { type: "PRODUCT", field: "review_count", calledBy: ["reviews"], kinds: ["INTEGER"] },
  images: { type: "PRODUCT", field: "images", calledBy: ["pictureCaption"], kinds: ["IMAGE"] },
  description: { type: "EVENT", field: "description", calledBy: ["descriptionHeading"], kinds: ["LONG_TEXT"] },
  author: {
    type: "ARTICLE",
    field: "author",
    calledBy: ["authorName"],
    captions: { authorCaption: 0.8, writtenBy: 0.8 },
    isName: true,
    needsOwnType: true,
  },
  published: {
    type: "ARTICLE",
    field: "publish_date",
    calledBy: ["publishedOn", "postedCaption"],
    kinds: ["DATE"],
    form: "date",
    needsOwnType: true,
  },
  company: { type: "JOB_POSTING", field: "company", calledBy: ["employerCaption"], isName: true, needsOwnType: true },
  salary: { type: "JOB_POSTING", field: "salary", calledBy: ["pay"], needsOwnType: true },
  address: {
    type: "LOCAL_BUSINESS",
    field: "address",
    calledBy: ["addressCaption"],
    form: "address",
  },
  location: { type: "JOB_POSTING", field: "location", calledBy: ["placeCaption"], form: "place", needsOwnType: true },
  telephone: {
    type: "LOCAL_BUSINESS",
    field: "telephone",
    calledBy: ["phoneCaption"],
    kinds: ["PHONE"],
    form: "phone",
  },
};

const valuesOf = perPageAnd((key: string, page: Page): ScoredPool[] => {
  const [type, name = ""] = key.split(" ");
  const { fields, models = {}, weights = {} } = BUILT_IN[type as BuiltInType];
  const at = fields.findIndex((field) => field.name === name);
  const [field, model] = [fields[at], models[name]];
  if (!field || "record" in field || !model?.find) return [];
  const earlier = (other: string): ScoredPool[] =>
    fields.slice(0, at).some((one) => one.name === other) ? valuesOf(`${type} ${other}`, page) : [];
  const context = { page, siblings: [], valuesOf: earlier };
  const candidates = model.find(page, context).map((finding) => candidateOf(field, finding, page));
  return scorePools(field, candidates, { model, weights: { ...priorsOf(model), ...weights[name] } }, context);
});

/** What a built-in field's own finder makes of a page, the likeliest value first. */
export function valuesOfCounterpart({ type, field }: Counterpart, page: Page): ScoredPool[] {
  return valuesOf(`${type} ${field}`, page);
}
