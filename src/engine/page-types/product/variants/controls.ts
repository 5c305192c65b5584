import { shownPriceIn } from "../../../fields/number-kinds.ts";
import type { Element } from "../../../page/html/nodes.ts";
import { type Page, perPage } from "../../../page/html/page.ts";
import { lineOf, stringValue } from "../../../page/html/text.ts";
import { childElementsOf, elementsIn } from "../../../page/html/walking.ts";
import { closest, nearestBoxes } from "../../../page/visible/lineage.ts";
import { stockIn } from "../availability.ts";
import { isForeign } from "../others.ts";
import { firstPriceOf } from "../own-prices.ts";
import { aroundTitle } from "../place.ts";
import type { Option, Variant, VariantList } from "./variant.ts";

const VARIANT_FIELD = /^(?:id|sku)$|varia(?:nt|tion)|(?<![a-z])(?:size|colou?r)(?![a-z])/i;
const OTHER_FIELD = /qty|quantity|ship|deliver|warrant|plan|countr|currenc|sort|page|filter/i;
/** What parts an option's name from its price or its stock. */
const DIVIDER = / [-–—|] |: | ?[()] ?/;
const REACH = { before: 0, after: 120 };

/** A `select`, or the radio buttons of one name. */
interface Control {
  name: string;
  element: Element;
  choices: Element[];
}

const controlsOf = perPage((page: Page): Control[] => {
  const radios = aroundTitle(page.elementsByName("input"), page, REACH).filter(
    (input) => input.attribute("type") === "radio",
  );
  const selects = aroundTitle(page.elementsByName("select"), page, REACH).map((element) => ({
    name: element.attribute("name") ?? element.attribute("id") ?? "",
    element,
    choices: elementsIn(element).filter((one) => one.name === "option" && one.attribute("value") !== ""),
  }));
  const groups = [...new Set(radios.map((radio) => radio.attribute("name") ?? ""))].map((name) => {
    const choices = radios.filter((radio) => (radio.attribute("name") ?? "") === name);
    return { name, element: choices[0] as Element, choices };
  });
  return [...selects, ...groups].filter(
    ({ name, element, choices }) => choices.length > 1 && !OTHER_FIELD.test(name) && !isForeign(element, page),
  );
});

function labelOf(element: Element, page: Page): string | undefined {
  const id = element.attribute("id");
  const label = id ? page.elementsWithAttribute("for").find((one) => one.attribute("for") === id) : undefined;
  const around = label ?? (element.name === "input" ? closest(element, ["label"], "block") : undefined);
  return around && lineOf(around);
}

function textOf(choice: Element, page: Page): string {
  if (choice.name === "option") return stringValue(choice).replace(/\s+/g, " ").trim();
  return labelOf(choice, page) || (choice.attribute("value") ?? "");
}

/** What the page calls a control: its label, its group's legend or its row's heading, up to the chosen value. */
function captionOf({ element }: Control, page: Page): string | undefined {
  const heading = nearestBoxes(element, "mid")
    .flatMap((box) => (box.name === "fieldset" || box.name === "tr" ? childElementsOf(box) : []))
    .find(({ name }) => name === "legend" || name === "th");
  const caption = (element.name === "select" && labelOf(element, page)) || (heading && lineOf(heading));
  return caption?.split(/ ?[:：*]/, 1)[0] || undefined;
}

/** Scripts often have only the keys of options, or no names for them. The controls have the page's own words. */
export function withShownOptions(variants: Variant[], page: Page): Variant[] {
  const shown = controlsOf(page).map((control) => ({
    name: captionOf(control, page),
    texts: new Map(control.choices.map((choice) => [choice.attribute("value"), textOf(choice, page)])),
  }));
  const controlAt = (at: number): (typeof shown)[number] | undefined =>
    shown.find(({ texts }) => variants.every(({ options }) => !options[at] || texts.has(options[at].value)));
  const controls = variants[0]?.options.map((_option, at) => controlAt(at)) ?? [];
  const worded = ({ name, value }: Option, at: number): Option => {
    const isKey = value === value.toLowerCase();
    const text = isKey ? controls[at]?.texts.get(value)?.split(DIVIDER, 1)[0] : undefined;
    return {
      name: name && name !== name.toLowerCase() ? name : (controls[at]?.name ?? name),
      value: text || value,
      key: value,
    };
  };
  return variants.map((variant) => ({ ...variant, options: variant.options.map(worded) }));
}

function variantOf(choice: Element, name: string | undefined, page: Page): Variant {
  const [value = "", ...notes] = textOf(choice, page).split(DIVIDER).filter(Boolean);
  // "+ $2" is a surcharge, and not the price.
  const prices = notes.flatMap((note) => (/^[+-]/.test(note) ? [] : (shownPriceIn(note, page) ?? [])));
  const [price, other] = prices.filter(({ currency }) => currency);
  const stock = notes.map((note) => stockIn(note, page)).find(Boolean);
  const title = [
    value,
    ...notes.filter((note) => !/\p{Sc}/u.test(note) && !shownPriceIn(note, page)?.currency && !stockIn(note, page)),
  ].join(" ");
  return {
    id: choice.attribute("value"),
    title,
    options: [{ name, value: title }],
    sku: choice.attribute("data-sku"),
    price: (!other && price?.amount) || Number(choice.attribute("data-price")) || undefined,
    currency: price?.currency,
    availability: stock ? String(stock) : choice.attribute("disabled") === undefined ? undefined : "OutOfStock",
  };
}

/** The choices of the one control that picks a variant. Where there are two, the page does not say which pairs exist. */
export function offeredVariants(page: Page): VariantList | undefined {
  const lists = controlsOf(page).flatMap((control) => {
    const caption = captionOf(control, page);
    // The first entry of a menu may only ask for a choice.
    const choices = control.choices.filter((one, at) => at > 0 || !/^(?:0|-1|)$/.test(one.attribute("value") ?? ""));
    const variants = choices.map((choice) => variantOf(choice, caption, page));
    const isWhole =
      /^(?:id|sku)$|varia/i.test(control.name) ||
      variants.every(({ sku }) => sku) ||
      (variants.every(({ price }) => price) && variants.some(({ price }) => price === firstPriceOf(page)?.value));
    return variants.length > 1 && (isWhole || VARIANT_FIELD.test(control.name)) ? [{ variants, isWhole }] : [];
  });
  const whole = lists.filter(({ isWhole }) => isWhole);
  const [list, other] = whole.length > 0 || controlsOf(page).length > 1 ? whole : lists;
  return list && !other ? { variants: list.variants, origin: "PAGE", selector: "option" } : undefined;
}
