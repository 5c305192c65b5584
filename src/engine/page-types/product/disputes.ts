import type { Page } from "../../page/html/page.ts";
import { mainItems } from "../../page/structured/main-item.ts";
import { offersOf } from "../../page/structured/offers.ts";
import type { Json } from "../../values/json.ts";
import { lettersOf } from "../../values/words.ts";

// What to believe where a product's markup states one value and its page shows another.

type Preference = "stated" | "shown" | undefined;

export const PRODUCT_TYPES = ["Product", "Book", "SoftwareApplication"];

/** States that differ in wording more than in fact. */
const ALIKE = [
  ["InStock", "LimitedAvailability", "OnlineOnly"],
  ["OutOfStock", "SoldOut", "Discontinued"],
];

/** A name that is written for search engines goes on after the heading, with a slogan or the shop's name. */
export function preferredTitle(stated: Json, shown: Json): Preference {
  const [head = "", tail] = String(stated).split(/ [|–—] |: /, 2);
  return tail !== undefined && lettersOf(head).endsWith(lettersOf(String(shown))) ? undefined : "stated";
}

export function preferredAvailability(stated: Json, shown: Json): Preference {
  return ALIKE.some((states) => states.includes(String(stated)) && states.includes(String(shown)))
    ? "stated"
    : undefined;
}

/** Among variants, it is the chosen offer's code that goes with the price. */
export function preferredSku(_stated: Json, _shown: Json, page: Page): Preference {
  return mainItems(page, PRODUCT_TYPES).some((item) => offersOf(item).length > 1) ? "stated" : undefined;
}
