import { absoluteUrl } from "../../values/url.ts";
import type { Element } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { lineOf } from "../html/text.ts";
import { literalsAt } from "./item.ts";
import { canBeBought, isOrdinary, type Offer } from "./offers.ts";

/** The offers that a page is about. */
export interface Offering {
  offers: Offer[];
  /** Whether the URL or a preselected control picks them from among the product's others. */
  isChosen: boolean;
}

/** The hidden field in which a form sends the variant that it buys. */
const VARIANT_FIELD = /^(?:id|sku|variant(?:_?id)?|variation_id)$/i;

/** An offer for members, in bulk, second-hand or for hire counts only where no other can be taken up. */
function ordinaryAmong(offers: Offer[]): Offer[] {
  const ordinary = offers.filter(isOrdinary);
  if (offers.some(canBeBought)) return ordinary.some(canBeBought) ? ordinary : offers.filter(canBeBought);
  return ordinary.some(({ current }) => current) ? ordinary : offers;
}

/** Those that the URL names, else the preselected ones, by their marks in lower case. Undefined if none is chosen. */
export function chosenAmong<T>(all: T[], marksOf: (one: T, page: Page) => Set<string>, page: Page): T[] | undefined {
  if (all.length <= 1) return undefined;
  const marks = all.map((one) => marksOf(one, page));
  for (const chosen of [marksOfUrl(page.url), preselectedOn(page)]) {
    const scores = marks.map((own) => [...own].filter((mark) => chosen.has(mark)).length);
    const best = scores.reduce((a, b) => Math.max(a, b));
    const named = all.filter((_, at) => scores[at] === best);
    if (named.length < all.length) return named;
  }
  return undefined;
}

/** The variant that the URL names, else the preselected one, else all of them. */
export function offeringOf(offers: Offer[], page: Page): Offering {
  const chosen = chosenAmong(offers, marksOf, page);
  return { offers: offers.length > 1 ? ordinaryAmong(chosen ?? offers) : offers, isChosen: chosen !== undefined };
}

/** The parts of a URL that can name a variant. */
function marksOfUrl(address: string): Set<string> {
  if (!URL.canParse(address)) return new Set();
  const { pathname, searchParams, hash } = new URL(address);
  const marks = [...pathname.split("/"), ...searchParams.values(), hash.slice(1)];
  return new Set(marks.filter(Boolean).map((mark) => mark.toLowerCase()));
}

/** What a URL or a form control might call an offer. Marks that all offers share choose none of them. */
function marksOf({ item, variant }: Offer, page: Page): Set<string> {
  const textsAt = (...keys: string[]): string[] =>
    [item, variant].flatMap((one) => (one ? keys.flatMap((key) => literalsAt(one, key)) : [])).map(({ text }) => text);
  const addresses = textsAt("url").flatMap((text) => [...marksOfUrl(absoluteUrl(text, page.baseUrl) ?? "")]);
  return new Set([...addresses, ...textsAt("sku", "name", "color", "size").map((text) => text.toLowerCase())]);
}

function sendsVariant(input: Element): boolean {
  return input.attribute("type") === "hidden" && VARIANT_FIELD.test(input.attribute("name") ?? "");
}

const preselectedOn = perPage((page: Page): Set<string> => {
  const controls = [
    ...page.elementsWithAttribute("selected"),
    ...page.elementsWithAttribute("checked"),
    ...page.elementsByName("input").filter(sendsVariant),
  ];
  const choices = controls.filter((control) => {
    const name = (control.parent?.kind === "element" && control.parent.attribute("name")) || control.attribute("name");
    return !/qty|quantity/i.test(name ?? "");
  });
  const marks = choices.flatMap((choice) => [choice.attribute("value"), choice.attribute("data-sku"), lineOf(choice)]);
  return new Set(marks.flatMap((mark) => (mark ? [mark.toLowerCase()] : [])));
});
