import { dateIn } from "../../fields/token-kinds.ts";
import { lexiconOf } from "../../page/languages.ts";
import type { Model } from "../../scoring/model.ts";
import { shownFact } from "../facts/facts.ts";
import { factModel } from "../facts/model.ts";
import { hasStreet, isPlace, withAddressLines } from "../facts/places.ts";
import { ofFact } from "../facts/signals.ts";

export const venueModel: Model = factModel({
  caption: "placeCaption",
  names: /venue|location/i,
  isFreeText: true,
  mayBe: (text, page) => !text.includes(": ") && !dateIn(text, page),
  read: withAddressLines,
  priors: { PAGE: -1.4, linksToMap: 2.5 },
  signals: {
    /** It has a street, or ends in a state, a country or a postal code. */
    place: ofFact(3.2, ({ text }, { page }) => hasStreet(text, page) || isPlace(text, page)),
    /** It has the words of a link, such as "View map". */
    linkWords: ofFact(
      -5,
      ({ text, captions }, { page }) => captions.length === 0 && lexiconOf(page).has("linkAction", text),
    ),
    isTitle: ofFact(-10, ({ key }, context) => key === shownFact("title", context)?.key),
  },
});
