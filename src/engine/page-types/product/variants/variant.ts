export interface Option {
  name?: string;
  value: string;
  /** What a URL or a form calls the value, where that differs. */
  key?: string;
}

/** One version of the page's product, as its scripts or its controls describe it. */
export interface Variant {
  /** What the shop's forms and URLs call it. */
  id?: string;
  title?: string;
  options: Option[];
  sku?: string;
  gtin?: string;
  price?: number;
  regularPrice?: number;
  /** Its format always has prices in hundredths. */
  isInCents?: boolean;
  currency?: string;
  availability?: string;
  image?: string;
  url?: string;
}

export interface VariantList {
  variants: Variant[];
  origin: "STATE" | "PAGE";
  /** Where it was found, for the evidence. */
  selector: string;
  /** The page shows or states one of its prices too. */
  isPriceConfirmed?: boolean;
}
