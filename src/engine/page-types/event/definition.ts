import type { Raw } from "../../fields/field.ts";
import { amountOrFree } from "../../fields/number-kinds.ts";
import { line } from "../../fields/text-kinds.ts";
import { date } from "../../fields/token-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt } from "../../page/structured/item.ts";
import { cheapestOffer, offersOf } from "../../page/structured/offers.ts";
import { soleAnswer } from "../../scoring/model.ts";
import type { Json, Values } from "../../values/json.ts";
import { currency, description, title } from "../common/fields.ts";
import { addressOf, at, derived, joinParts, POSTAL_PARTS, previewTitle } from "../common/markup.ts";
import { markupTypeSignals } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { descriptionOf } from "../facts/description.ts";
import { rawsOf } from "../facts/facts.ts";
import { termsOf } from "../product/markup.ts";
import { isCurrentPrice } from "../product/price/prices.ts";
import { eventNameOf, shownEnd, shownStart, shownTicket, shownVenue } from "./event.ts";
import { DESCRIPTION_HEADING } from "./words.ts";

function locationOf(event: Item): Raw[] {
  const places = itemsAt(event, "location").map(
    (place) =>
      joinParts([literalAt(place, "name")?.text, addressOf(place, POSTAL_PARTS)]) || literalAt(place, "url")?.text,
  );
  return [...places.flatMap((place) => derived(place, event, "location")), ...at(event, "location")];
}

function isNotBeforeStart(end: Json, { start_date: start }: Values): boolean {
  return typeof start !== "string" || String(end).slice(0, 10) >= start.slice(0, 10);
}

export const event: Definition = {
  name: "Event",
  description: "A concert, a conference or another happening.",
  fields: [
    title("The event's name."),
    { name: "start_date", kind: date, description: "When it starts.", hints: /start|date|when|^time\b/ },
    { name: "end_date", kind: date, description: "When it ends.", hints: /\bend|until/, fits: isNotBeforeStart },
    { name: "location", kind: line, description: "The venue and its address, or its URL if online.", hints: /venue/ },
    { name: "price", kind: amountOrFree, description: "The cheapest ticket; 0 if free.", admits: isCurrentPrice },
    currency,
    description("The organizer's description."),
  ],
  itemTypes: ["Event"],
  fromItem(item: Item, page: Page): Statement {
    const ticket = cheapestOffer(offersOf(item), page, { mayBeFree: true });
    return {
      ...(ticket && termsOf(ticket)),
      title: at(item, "name"),
      start_date: at(item, "startDate"),
      end_date: at(item, "endDate"),
      location: locationOf(item),
      description: at(item, "description"),
    };
  },
  fromOpenGraph: (tags: Item, page: Page): Statement => ({
    title: previewTitle(tags, page),
    description: at(tags, "og:description"),
  }),
  models: {
    title: soleAnswer((page, siblings) => rawsOf(eventNameOf(page, siblings))),
    start_date: soleAnswer(shownStart),
    end_date: soleAnswer(shownEnd),
    location: soleAnswer(shownVenue),
    price: soleAnswer(shownTicket),
    description: soleAnswer((page, siblings) =>
      descriptionOf(page, siblings, { title: eventNameOf(page, siblings), heading: DESCRIPTION_HEADING }),
    ),
  },
  typeSignals: markupTypeSignals(["Event"], ["JobPosting", "Recipe"]),
};
