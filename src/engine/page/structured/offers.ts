import { isUnavailable } from "../../values/availability.ts";
import { parsePrice } from "../../values/price.ts";
import type { Page } from "../html/page.ts";
import { localeOf } from "../locale.ts";
import { type Item, itemsAt, literalAt } from "./item.ts";

/** One way to buy a product. */
export interface Offer {
  /** Absent for a variant that nobody offers. */
  item?: Item;
  /** The version of the product that it is for, where that has an item of its own. */
  variant?: Item;
  /** Where the price to pay is stated: in the offer, in one of its price specifications, or as the low end of a range. */
  current?: { item: Item; property: "price" | "lowPrice" };
  /** The item whose price is the one before a discount. */
  regular?: Item;
}

/** Inside one aggregate offer. */
const MAX_OFFERS = 500;
const MAX_OFFERS_PER_VARIANT = 10;
const LIST_PRICE = /ListPrice|StrikethroughPrice|MSRP|SRP|RegularPrice/i;
/** A specification with one of these prices a membership, an instalment or a unit of weight, not the purchase. */
const CONDITIONS = ["validForMemberTier", "billingDuration", "billingIncrement", "priceComponentType"];

/** An enumeration's member, whether it is written as text or as a reference. */
function termAt(item: Item, property: string): string {
  return literalAt(item, property)?.text ?? itemsAt(item, property)[0]?.id ?? "";
}

function priceTypeOf(specification: Item): string {
  return termAt(specification, "priceType");
}

function isUnconditional(terms: Item): boolean {
  return (
    !CONDITIONS.some((property) => terms.properties.has(property)) &&
    Number(literalAt(terms, "eligibleQuantity", "minValue")?.text ?? 1) <= 1
  );
}

/** Whether it sells one new piece to anyone. */
export function isOrdinary({ item }: Offer): boolean {
  if (!item) return true;
  const isSecondHand = /Used|Refurbished|Damaged/i.test(termAt(item, "itemCondition"));
  const isForTrade = /Reseller|Business|PublicInstitution/i.test(termAt(item, "eligibleCustomerType"));
  return isUnconditional(item) && !isSecondHand && !isForTrade && !/LeaseOut/i.test(termAt(item, "businessFunction"));
}

function isPurchasePrice(specification: Item): boolean {
  return (
    specification.properties.has("price") &&
    !specification.types.some((type) => type.endsWith("ChargeSpecification")) &&
    isUnconditional(specification)
  );
}

/** Those with tax, where an offer states its price both ways. */
function specificationsOf(offer: Item): Item[] {
  const all = itemsAt(offer, "priceSpecification").filter(isPurchasePrice);
  const includesTax = (one: Item): string => termAt(one, "valueAddedTaxIncluded");
  return all.some((one) => /true/i.test(includesTax(one)))
    ? all.filter((one) => !/false/i.test(includesTax(one)))
    : all;
}

function offerOf(item: Item): Offer {
  const specifications = specificationsOf(item);
  const list = specifications.find((one) => LIST_PRICE.test(priceTypeOf(one)));
  const sale = specifications.find((one) => /SalePrice/i.test(priceTypeOf(one)));
  const untyped = specifications.filter((one) => priceTypeOf(one) === "");
  const plain = untyped.find((one) => !one.properties.has("referenceQuantity")) ?? untyped[0];
  const own = literalAt(item, "price") ? item : undefined;
  const priced = sale ?? own ?? plain;
  const about = { item, variant: itemsAt(item, "itemOffered")[0], regular: list ?? (sale && own) };
  if (priced) return { ...about, current: { item: priced, property: "price" } };
  if (literalAt(item, "lowPrice")) return { ...about, current: { item, property: "lowPrice" } };
  // A list price is the price where there is no other.
  return { ...about, regular: undefined, current: list && { item: list, property: "price" } };
}

/**
 * By reference any number of variants and listed products can share one aggregate offer, so each keeps its parts. In a
 * WeakMap they would keep the page's tree until a full collection.
 */
function offersIn(item: Item & { parts?: Offer[] }): Offer[] {
  if (!item.parts) {
    const parts = itemsAt(item, "offers").slice(0, MAX_OFFERS).map(offerOf);
    item.parts = parts.some((part) => part.current) ? parts : [offerOf(item)];
  }
  return item.parts;
}

function ownOffers(product: Item): Offer[] {
  return itemsAt(product, "offers").flatMap(offersIn);
}

/** Every offer of a product and of its variants, with aggregate offers opened up. */
export function offersOf(product: Item): Offer[] {
  const variants = itemsAt(product, "hasVariant").flatMap((variant): Offer[] => {
    const offers = ownOffers(variant).slice(0, MAX_OFFERS_PER_VARIANT);
    return offers.length > 0 ? offers.map((offer) => ({ ...offer, variant })) : [{ variant }];
  });
  if (variants.some((offer) => offer.current)) return variants;
  const offers = ownOffers(product);
  // Some pages leave out the Offer and put its properties on the product.
  const isOwnOffer = product.properties.has("price") || product.properties.has("availability");
  return offers.length === 0 && isOwnOffer ? [offerOf(product)] : offers;
}

export function availabilityOf({ item }: Offer): string {
  return item ? termAt(item, "availability") : "";
}

export function canBeBought(offer: Offer): boolean {
  return offer.current !== undefined && !isUnavailable(availabilityOf(offer));
}

export function priceOf({ current }: Offer, page: Page): number | undefined {
  const literal = current && literalAt(current.item, current.property);
  return literal && parsePrice(literal.text, localeOf(page), { exact: literal.exact })?.amount;
}

export function cheapestOffer(offers: Offer[], page: Page, { mayBeFree = false } = {}): Offer | undefined {
  const priced = offers.flatMap((offer) => {
    const amount = priceOf(offer, page);
    return amount !== undefined && (amount > 0 || mayBeFree) ? [{ offer, amount, currency: currencyOf(offer) }] : [];
  });
  // Amounts in different currencies cannot be compared, and a shop lists its own first.
  const comparable = priced.filter(({ currency }) => currency === priced[0]?.currency);
  return comparable.sort((a, b) => a.amount - b.amount)[0]?.offer ?? offers[0];
}

function currencyOf({ current, item }: Offer): string | undefined {
  return ((current && literalAt(current.item, "priceCurrency")) ?? (item && literalAt(item, "priceCurrency")))?.text;
}
