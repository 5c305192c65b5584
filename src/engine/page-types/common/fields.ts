import type { ValueField } from "../../fields/field.ts";
import { rating as ratingKind } from "../../fields/number-kinds.ts";
import { line, name, passage } from "../../fields/text-kinds.ts";
import { currency as currencyKind, date } from "../../fields/token-kinds.ts";
import { image, url } from "../../fields/url-kinds.ts";

// Members of the PageData union must agree on the shape of a field whose name they share.

export function title(description: string): ValueField {
  return { name: "title", kind: line, description, distinctive: true };
}

export function description(description: string): ValueField {
  return { name: "description", kind: passage, description, distinctive: true };
}

export function images(description: string): ValueField {
  return {
    name: "images",
    kind: image,
    form: "set",
    description,
    distinctive: true,
  };
}

export const currency: ValueField = {
  name: "currency",
  kind: currencyKind,
  description: "The currency of the price.",
  partOf: "price",
};

export const rating: ValueField = {
  name: "rating",
  kind: ratingKind,
  description: "The mean rating, from 0 to 5.",
};

export const author: ValueField = {
  name: "author",
  kind: name,
  form: "joined",
  description: 'Who wrote it. Several authors are joined by ", ".',
};

export const publishDate: ValueField = {
  name: "publish_date",
  kind: date,
  description: "When it was first published.",
};

export const nextPageUrl: ValueField = {
  name: "next_page_url",
  kind: url,
  description: "The next page of the list.",
  extra: true,
};
