import type { Raw } from "../../fields/field.ts";
import { degreesUpTo } from "../../fields/number-kinds.ts";
import { line, telephone } from "../../fields/text-kinds.ts";
import type { Page } from "../../page/html/page.ts";
import { type Item, itemsAt, literalAt, literalsAt } from "../../page/structured/item.ts";
import { soleAnswer } from "../../scoring/model.ts";
import { rating, title } from "../common/fields.ts";
import { addressOf, at, derived, POSTAL_PARTS, previewTitle, ratingOf } from "../common/markup.ts";
import { againstMarkup } from "../common/signals.ts";
import { markupTypeSignals, plainlyOf } from "../common/type-signals.ts";
import type { Definition, Statement } from "../definition.ts";
import { businessRatingModel } from "../product/reviews.ts";
import { addressModel, businessNameModel, telephoneModel } from "./contact.ts";
import { mappedDegrees } from "./coordinates.ts";
import { shownHours } from "./hours.ts";

/** In the short form of schema.org's openingHours, such as "Mo,Tu 09:00-17:00". */
function hoursOf(business: Item): Raw[] {
  const specified = itemsAt(business, "openingHoursSpecification").flatMap((hours) => {
    const days = literalsAt(hours, "dayOfWeek").flatMap(
      ({ text }) => /(Mo|Tu|We|Th|Fr|Sa|Su)[a-z]*$/.exec(text)?.[1] ?? [],
    );
    const [opens, closes] = ["opens", "closes"].map(
      (key) => /^\d\d?:\d\d/.exec(literalAt(hours, key)?.text ?? "")?.[0],
    );
    // Equal times mark a day on which it is closed.
    const isOpen = days.length > 0 && opens && closes && opens !== closes;
    return isOpen ? derived(`${days.join(",")} ${opens}-${closes}`, business, "openingHoursSpecification") : [];
  });
  return specified.length > 0 ? specified : at(business, "openingHours");
}

/** Half a point is no place, 0 is a placeholder, and a latitude past the pole shows that the two have changed places. */
function pointOf(business: Item): Statement {
  const [latitude = [], longitude = []] = ["latitude", "longitude"].map((axis) => [
    ...at(business, "geo", axis),
    ...at(business, axis),
  ]);
  const [north = 0, east = 0] = [latitude, longitude].map(([first]) =>
    Number.parseFloat(first?.text?.replace(",", ".") ?? ""),
  );
  return north && east && Math.abs(north) <= 90 ? { latitude, longitude } : {};
}

export const localBusiness: Definition = {
  name: "LocalBusiness",
  description: "A shop, a restaurant or another place of business.",
  fields: [
    { ...title("The name of the business."), showsType: true },
    { name: "address", kind: line, description: "Its postal address." },
    { name: "telephone", kind: telephone, description: "Its telephone number." },
    { name: "opening_hours", kind: line, form: "set", description: "When it is open." },
    { name: "latitude", kind: degreesUpTo(90), description: "Degrees north." },
    { name: "longitude", kind: degreesUpTo(180), description: "Degrees east." },
    { ...rating, showsType: true },
  ],
  itemTypes: ["LocalBusiness"],
  fromItem: (item: Item): Statement => ({
    title: at(item, "name"),
    address: derived(addressOf(item, POSTAL_PARTS), item, "address"),
    telephone: [...at(item, "telephone"), ...at(item, "contactPoint", "telephone")],
    opening_hours: hoursOf(item),
    ...pointOf(item),
    rating: ratingOf(item),
  }),
  fromOpenGraph: (tags: Item, page: Page): Statement => ({
    title: previewTitle(tags, page),
    latitude: at(tags, "place:location:latitude"),
    longitude: at(tags, "place:location:longitude"),
  }),
  models: {
    title: businessNameModel,
    address: addressModel,
    telephone: telephoneModel,
    opening_hours: { ...soleAnswer(shownHours), signals: { againstMarkup } },
    rating: businessRatingModel,
    latitude: soleAnswer((page) => mappedDegrees(page, "latitude")),
    longitude: soleAnswer((page) => mappedDegrees(page, "longitude")),
  },
  typeSignals: {
    ...markupTypeSignals(["LocalBusiness"], ["JobPosting", "Recipe", "NewsArticle"]),
    plainlyOther: plainlyOf("PRODUCT"),
  },
};
