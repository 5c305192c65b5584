import type { Page } from "../../page/html/page.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { breadcrumbs } from "../common/item-lists.ts";
import type { Definition } from "../definition.ts";
import { availabilityModel } from "./availability.ts";
import { priceMaxModel, regularPriceModel } from "./beside-price.ts";
import { brandModel } from "./brand.ts";
import { breadcrumbsModel } from "./breadcrumbs.ts";
import { gtinModel, mpnModel } from "./codes.ts";
import { descriptionModel } from "./description.ts";
import { extras, productFields, specifications, variants } from "./fields.ts";
import { imagesModel } from "./images.ts";
import { PRODUCT_TYPES, previewStatement, productStatement } from "./markup.ts";
import { currencySignals } from "./money/currency.ts";
import { priceModel } from "./price.ts";
import { ratingModel, reviewCountModel } from "./reviews.ts";
import { skuModel } from "./sku.ts";
import { specificationsModel } from "./specifications.ts";
import { fromState } from "./state.ts";
import { titleModel } from "./title-model.ts";
import { productTypeSignals } from "./type-signals.ts";
import { priceUnitModel, unitPriceModel } from "./unit-price.ts";
import { variantsModel } from "./variants/index.ts";
import { withVariants } from "./variants/own-terms.ts";
import weights from "./weights.json" with { type: "json" };

/** The terms of an offer, which a page that is no product's does not have. */
const TERMS = [
  "price",
  "currency",
  "availability",
  "sku",
  "regular_price",
  "price_max",
  "gtin",
  "mpn",
  "unit_price",
  "price_unit",
];

export const product: Definition = {
  name: "Product",
  description: "The page of one product.",
  fields: [
    ...productFields,
    ...extras.map((field) => ({ ...field, extra: true })),
    variants,
    specifications,
    breadcrumbs,
  ].map((field) => (TERMS.includes(field.name) ? { ...field, presumesType: true } : field)),
  itemTypes: PRODUCT_TYPES,
  fromItem: productStatement,
  fromOpenGraph: previewStatement,
  models: {
    title: titleModel,
    price: withVariants("price", priceModel),
    // A shown price carries its currency in its own text.
    currency: {
      find: (page: Page): Finding[] => fromState("currency", page),
      priors: { JSON_LD: 7.5, PAGE: 6 },
      signals: currencySignals,
    },
    brand: brandModel,
    rating: ratingModel,
    review_count: reviewCountModel,
    availability: withVariants("availability", availabilityModel),
    description: descriptionModel,
    images: imagesModel,
    sku: withVariants("sku", skuModel),
    regular_price: withVariants("regularPrice", regularPriceModel),
    price_max: priceMaxModel,
    gtin: withVariants("gtin", gtinModel),
    mpn: mpnModel,
    unit_price: unitPriceModel,
    price_unit: priceUnitModel,
    variants: variantsModel,
    specifications: specificationsModel,
    breadcrumbs: breadcrumbsModel,
  },
  typeSignals: productTypeSignals,
  weights,
};
