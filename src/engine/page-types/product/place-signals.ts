import { atNode, type Signal } from "../../scoring/model.ts";
import { placeOf } from "./choice.ts";
import { isForeign } from "./others.ts";

/** Where a candidate stands in relation to the product's title. */
export const placeSignals: Record<string, Signal> = {
  near: atNode(3, ({ node }, { page }) => placeOf(node, page).near),
  kin: atNode(2, ({ node }, { page }) => placeOf(node, page).kin),
  foreign: atNode(-9, ({ node }, { page }) => isForeign(node, page)),
};
