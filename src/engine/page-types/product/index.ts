import type { Found } from "../../fields/field.ts";
import type { Page } from "../../page/html/page.ts";
import type { Siblings } from "../../page/visible/siblings.ts";
import { shownAvailability } from "./availability.ts";
import { shownBrand } from "./brand.ts";
import { shownGtin, shownMpn, shownSku } from "./codes.ts";
import { shownPrice, shownPriceMax, shownRegularPrice } from "./price.ts";
import { fromState } from "./state.ts";
import { shownTitle } from "./title.ts";

type Cue = (page: Page, siblings: Siblings) => Found;

/** What is shown, or else what the page's scripts would show. */
function orState(field: Parameters<typeof fromState>[0], shown: Cue): Cue {
  return (page: Page, siblings: Siblings): Found => {
    const found = shown(page, siblings);
    return found.length > 0 ? found : fromState(field, page);
  };
}

export const productCues: Record<string, Cue> = {
  title: orState("title", shownTitle),
  price: orState("price", shownPrice),
  // A shown price carries its currency in its own text.
  currency: (page: Page): Found => fromState("currency", page),
  brand: orState("brand", shownBrand),
  availability: orState("availability", shownAvailability),
  sku: orState("sku", shownSku),
  regular_price: shownRegularPrice,
  price_max: shownPriceMax,
  gtin: shownGtin,
  mpn: shownMpn,
};
