import { readRaw } from "../../../fields/reading.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { chosenAmong } from "../../../page/structured/offering.ts";
import type { Finding } from "../../../scoring/candidate.ts";
import { type Context, type Model, ofValue, type Signal } from "../../../scoring/model.ts";
import { isUnavailable } from "../../../values/availability.ts";
import type { Json } from "../../../values/json.ts";
import { stockKind } from "../availability.ts";
import { variantsOf } from "./index.ts";
import type { Variant } from "./variant.ts";

type Term = "price" | "regularPrice" | "sku" | "gtin" | "availability";

type OwnTerms = Pick<Variant, Term> & { isChosen: boolean };

function canBeBought({ availability = "" }: Variant, page: Page): boolean {
  return !isUnavailable(readRaw(stockKind, { text: availability }, page).value);
}

function marksOf({ id, sku, options }: Variant): Set<string> {
  const marks = [id, sku, ...options.map(({ value, key }) => key ?? value)];
  return new Set(marks.flatMap((mark) => mark?.toLowerCase() ?? []));
}

/**
 * Those of the variant that the URL names, else of the preselected one. Where none is chosen, the product is in stock if
 * any variant is, at the lowest price at which it can be bought, and no variant's code is its own.
 */
const ownTermsOf = perPage((page: Page): OwnTerms | undefined => {
  const all = variantsOf(page)?.variants;
  if (!all) return undefined;
  const chosen = chosenAmong(all, marksOf, page) ?? all;
  if (chosen.length === 1) return { ...chosen[0], isChosen: true };
  const open = chosen.filter((one) => canBeBought(one, page));
  const [cheapest] = (open.length > 0 ? open : chosen)
    .filter(({ price }) => price)
    .sort((a, b) => Number(a.price) - Number(b.price));
  const stocked = open.find(({ availability }) => availability === "InStock") ?? open[0] ?? chosen[0];
  return {
    price: cheapest?.price,
    regularPrice: cheapest?.regularPrice,
    availability: stocked?.availability,
    isChosen: false,
  };
});

/** What the variants make the product's own. A price that nothing else on the page bears out may be without tax. */
function fromVariants(term: Term, page: Page): Finding[] {
  const [list, own] = [variantsOf(page), ownTermsOf(page)];
  const value = own?.[term];
  if (!list || !value || (typeof value === "number" && !list.isPriceConfirmed)) return [];
  const signals = term === "gtin" || term === "regularPrice" ? undefined : { ofChosenVariant: own?.isChosen };
  return [{ text: String(value), exact: true, selector: list.selector, origin: "STATE", signals }];
}

/** The value is that of some variants only, and they are not the ones that give the product its own. */
function againstVariants(term: Term): Signal {
  return ofValue(-4, ({ value }, { page }) => {
    const [variants = [], own] = [variantsOf(page)?.variants, ownTermsOf(page)];
    const isOf = (terms: Pick<Variant, Term> = {}): boolean => (terms[term] as Json) === value;
    const isOpen = own?.[term] === undefined && term !== "sku" && term !== "gtin";
    const having = isOpen || isOf(own) ? [] : variants.filter(isOf);
    if (having.length === 0 || having.length === variants.length) return false;
    // The page may preselect in a way that is not known, but "from $80" also counts what is sold out.
    return term === "price" && !own?.isChosen && !having.some((one) => canBeBought(one, page)) ? 3.5 : 1;
  });
}

/** A field's model, with what the variants say of the field. */
export function withVariants(term: Term, model: Model): Model {
  return {
    ...model,
    find: (page: Page, context: Context): Finding[] => [
      ...(model.find?.(page, context) ?? []),
      ...fromVariants(term, page),
    ],
    signals: { ...model.signals, againstVariants: againstVariants(term) },
  };
}
