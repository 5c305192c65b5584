import type { Raw } from "../../../fields/field.ts";
import type { Element, Node } from "../../../page/html/nodes.ts";
import { type Page, perPageAnd } from "../../../page/html/page.ts";
import { lineOf } from "../../../page/html/text.ts";
import { elementsIn } from "../../../page/html/walking.ts";
import { closest, nearestBoxes } from "../../../page/visible/lineage.ts";
import { type Line, lineAt, linesIn } from "../../../page/visible/lines.ts";
import { namesOf } from "../../../page/visible/names.ts";
import { currentPriceText } from "../../../page/visible/price-text.ts";
import { holderOf, textOfRuns } from "../../../page/visible/runs.ts";
import { isAtMost } from "../../../page/visible/sizes.ts";
import { isStruck } from "../../../page/visible/struck.ts";
import { lettersOf } from "../../../values/words.ts";
import { sectionsUnder } from "../../common/sections.ts";
import { passageOf } from "../../facts/description.ts";
import { withAddressLines } from "../../facts/places.ts";
import type { Labelled } from "./captioned.ts";
import { answerOf, isInactive } from "./features.ts";
import { figureSignals } from "./figure-signals.ts";
import { figureIn } from "./figures.ts";
import { partInForm } from "./forms.ts";
import { namingOf } from "./naming.ts";
import { LEAST_FIT, type Place } from "./places.ts";
import type { Wanted } from "./wanted.ts";

const ITEM_DIVIDER = /[,;，、] ?(?!\d{3})| [|•·/] /;
/** In characters. A number in a longer text is one among its words. */
const MAX_AROUND_NUMBER = 40;
const MAX_ELEMENTS = 500;
const MAX_ITEMS = 100;
/** In characters: how much of a long text is weighed. */
const MAX_OPENING = 300;

function isSmallNode(node: Node): boolean {
  return node.kind === "text" || (node.kind === "element" && isAtMost(node, "phrase"));
}

function linkAt({ node }: Place): Element | undefined {
  return [...nearestBoxes(node), ...(node.kind === "element" && isSmallNode(node) ? elementsIn(node) : [])].find(
    ({ name }) => name === "a",
  );
}

function rawsOf(lines: Line[]): Raw[] {
  return lines.map(({ text, runs }) => ({ text, node: holderOf(runs) }));
}

const entriesIn = perPageAnd((list: Element, page: Page): Raw[] => rawsOf(linesIn(list, page).slice(0, MAX_ITEMS)));

/** The entries of the list that a value opens, its links, or what stands between its commas. */
function itemsAt({ text, node, line, runs = [] }: Place & Partial<Labelled>, page: Page): Raw[] {
  const entry = line?.text === text ? closest(line.block, ["li"], "line") : undefined;
  if (entry?.parent?.kind === "element") return entriesIn(entry.parent, page);
  const worded = runs.filter((run) => /[\p{L}\d]/u.test(run.text));
  if (worded.length > 1)
    return worded.map((run) => ({ text: run.text.replace(/^[,;] ?|[,;]$/g, ""), node: holderOf(run) }));
  return text.split(ITEM_DIVIDER, MAX_ITEMS).map((item) => ({ text: item, node }));
}

function withFigure(place: Place & Partial<Labelled>, wanted: Wanted, page: Page): Place & Partial<Labelled> {
  if (place.items || wanted.declared.list || (!wanted.isNumeric && wanted.form !== "amount")) return place;
  const text = figureIn(place.text, wanted, page);
  const cut = text === place.text ? place : { ...place, text, runs: undefined };
  return { ...cut, signals: { ...place.signals, ...figureSignals(cut, wanted, page) } };
}

/** The part of a place that the field wants: the amount in a sentence, a link's address, a list's items. */
export function shaped(found: Place & Partial<Labelled>, wanted: Wanted, page: Page): Place | undefined {
  const {
    form,
    isFormerPrice,
    declared: { kind, list },
  } = wanted;
  const place = withFigure(found, wanted, page);
  const { text, signals } = place;
  if (place.items || list || kind === "LONG_TEXT") {
    const items = place.items ?? (list ? itemsAt(place, page) : [{ text, node: place.node }]);
    return { ...place, items, text: text.slice(0, MAX_OPENING) };
  }
  if (wanted.isNumeric && text.length > MAX_AROUND_NUMBER) return undefined;
  if (!form || signals.builtIn) return form ? { ...place, signals: { ...signals, formed: true } } : place;
  const href = form === "url" || form === "email" ? linkAt(place)?.attribute("href") : undefined;
  // Cents may be raised, and a former price struck through.
  const isWhole = form === "amount" && isSmallNode(place.node) && lettersOf(lineOf(place.node)) === lettersOf(text);
  const current = place.runs?.filter(({ node }) => isFormerPrice || !nearestBoxes(node).some(isStruck)) ?? [];
  const isInPart = current.length > 0 && current.length !== place.runs?.length;
  const shown = partInForm(form, isWhole ? currentPriceText(place.node) : isInPart ? textOfRuns(current) : text, page);
  const part =
    kind === "URL"
      ? (href ?? shown?.replace(/^(?!https?:)/i, "https://"))
      : (shown ?? partInForm(form, href ?? "", page));
  if (part === undefined)
    return kind === "URL"
      ? undefined
      : { ...place, signals: { ...signals, [form === "place" ? "unformedPlace" : "unformed"]: true } };
  const whole = form === "address" ? withAddressLines(place, page) : { text: part };
  return {
    ...place,
    ...whole,
    signals: {
      ...signals,
      formed: true,
      inSentence: !signals.caption && text.length > part.length + MAX_AROUND_NUMBER,
    },
  };
}

function placeAt(element: Element, text: string, signals: Place["signals"], page: Page): Place {
  return { text, node: element, line: lineAt(element, page), extent: "line", signals };
}

/** What is no line of text: a section under a heading, a link that its words name, a picture, a ticked feature. */
export function otherPlaces(wanted: Wanted, page: Page): Place[] {
  const { kind, list } = wanted.declared;
  const { ofText, ofMarkup } = namingOf(wanted, page);
  const elements = (name: string): Element[] =>
    page
      .elementsByName(name)
      .filter((box) => isAtMost(box, "phrase"))
      .slice(0, MAX_ELEMENTS);
  const isNamed = ({ signals }: Place): boolean => Object.values(signals).some((fit) => Number(fit) >= LEAST_FIT);
  if (kind === "IMAGE") {
    const signalsOf = (image: Element): Place["signals"] => ({
      ownWords: ofText(image.attribute("alt") ?? ""),
      named: ofMarkup(nearestBoxes(image).map(namesOf).join(" ")),
    });
    const images = elements("img")
      .map((image) => ({
        ...placeAt(image, image.attribute("src") ?? "", signalsOf(image), page),
        items: [{ node: image }],
      }))
      .filter(isNamed);
    return list && images[0] ? [{ ...images[0], items: images.flatMap(({ items }) => items) }] : images;
  }
  if (wanted.form === "url") {
    return elements("a")
      .map((link) => placeAt(link, link.attribute("href") ?? "", { ownWords: ofText(lineOf(link)) }, page))
      .filter(isNamed);
  }
  if (kind === "BOOLEAN") {
    return elements("li")
      .filter((entry) => ofText(lineOf(entry)) === 1)
      .map((entry) => {
        const answer = answerOf(entry, wanted, page);
        return placeAt(entry, `${answer}`, { ownWords: true, inactive: answer && isInactive(entry, page) }, page);
      });
  }
  if (kind !== "LONG_TEXT" && !list) return [];
  return sectionsUnder(page, { test: (text) => ofText(text) >= LEAST_FIT }).map(({ heading, lines }): Place => {
    const [line] = lines as [Line];
    const items = list ? (lines.length > 1 ? rawsOf(lines) : undefined) : passageOf(lines, page);
    const text = lines.map((one) => one.text).join(" ");
    return {
      text,
      node: items?.[0]?.node ?? holderOf(line.runs),
      line,
      extent: "line",
      items,
      signals: { section: ofText(heading.text) },
    };
  });
}
