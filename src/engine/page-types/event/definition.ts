import type { Raw } from "../../fields/field.ts";
import { amountOrFree } from "../../fields/number-kinds.ts";
import { line } from "../../fields/text-kinds.ts";
import { date } from "../../fields/token-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt } from "../../page/structured/item.ts";
import { cheapestOffer, type Offer, offersOf } from "../../page/structured/offers.ts";
import { isUnavailable } from "../../values/availability.ts";
import type { Json, Values } from "../../values/json.ts";
import { currency, description, title } from "../common/fields.ts";
import { addressOf, at, derived, joinParts, POSTAL_PARTS, previewTitle } from "../common/markup.ts";
import { markupTypeSignals, withSigns } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { passageModel } from "../facts/description.ts";
import { factModel } from "../facts/model.ts";
import { titleSpec } from "../facts/title.ts";
import { termsOf } from "../product/markup.ts";
import { ticketModel } from "./tickets.ts";
import { endModel, startModel } from "./times.ts";
import { venueModel } from "./venue.ts";

function locationOf(event: Item): Raw[] {
  const places = itemsAt(event, "location").map(
    (place) =>
      joinParts([literalAt(place, "name")?.text, addressOf(place, POSTAL_PARTS)]) || literalAt(place, "url")?.text,
  );
  return [...places.flatMap((place) => derived(place, event, "location")), ...at(event, "location")];
}

function isOnSale({ item, current }: Offer): boolean {
  const stock = item && (literalAt(item, "availability")?.text ?? itemsAt(item, "availability")[0]?.id);
  return current !== undefined && !isUnavailable(stock);
}

function isNotBeforeStart(end: Json, { start_date: start }: Values): boolean {
  return typeof start !== "string" || String(end).slice(0, 10) >= start.slice(0, 10);
}

const definition: Definition = {
  name: "Event",
  description: "A concert, a conference or another happening.",
  fields: [
    title("The event's name."),
    { name: "start_date", kind: date, description: "When it starts." },
    { name: "end_date", kind: date, description: "When it ends.", fits: isNotBeforeStart },
    { name: "location", kind: line, description: "The venue and its address, or its URL if online." },
    { name: "price", kind: amountOrFree, description: "The cheapest ticket; 0 if free." },
    currency,
    description("The organizer's description."),
  ],
  itemTypes: ["Event"],
  fromItem(item: Item, page: Page): Statement {
    const offers = offersOf(item);
    const ticket = cheapestOffer(offers.some(isOnSale) ? offers.filter(isOnSale) : offers, page, { mayBeFree: true });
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
    title: factModel(titleSpec),
    start_date: startModel,
    end_date: endModel,
    location: venueModel,
    price: ticketModel,
    description: passageModel,
  },
  typeSignals: markupTypeSignals(["Event"], ["JobPosting", "Recipe"]),
};

export const event: Definition = withSigns(definition, {
  pageType: "EVENT",
  fields: ["start_date", "end_date", "location", "price"],
  labels: ["startCaption", "placeCaption", "freeEntry", "ticketWord"],
  titleWords: ["ticketWord"],
  names: /(?<![a-z])(?:event|ticket|calendar|agenda)/i,
});
