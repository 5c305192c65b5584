import type { ValueField } from "../../fields/field.ts";
import type { Scalar } from "../../fields/kind.ts";
import { rawOf, readRaw } from "../../fields/reading.ts";
import type { Element, Node, Text } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { closest, elementOf, lineageOf } from "../../page/visible/lineage.ts";
import { lineAt } from "../../page/visible/lines.ts";
import { holderOf, type Run, runAt, runsIn, runsOf, textOfRuns } from "../../page/visible/runs.ts";
import { endsInColon } from "../../values/words.ts";
import type { Place } from "../induce/label.ts";
import { mentions } from "../induce/locating.ts";
import { placeInRun } from "../labels/searching.ts";

/** What was under the pointer: an element, or one of its own runs of text. */
export type Target = Element | Text;

/** The page that was clicked in, and more of its site. */
export interface Pages {
  page: Page;
  others: Page[];
}

/** They stress some words of a text, as a search does with those that were sought. */
const STRESSING = /^(?:b|strong|em|i|u|font|mark)$/;
/** In characters: a currency's sign, and an amount with it. */
const MAX_SIGN = 3;
const MAX_AMOUNT = 20;
/** Not the start of a URL or of a time. */
const CAPTION = /^[^:：]{2,40}[:：](?!\/\/|(?<=\d.)\d)/;
/** What parts a value from its neighbours. A dash that touches it may be its own, as in "A-". */
const LOOSE_MARKS = /^(?:[\s:：|,;·•]|[–—-]\s)+|(?:[\s:：|,;·•〉›]|\s[–—-]){1,8}$/g;

export function placeAt({ kind }: ValueField, node: Node, page: Page, text?: string): Place | undefined {
  const { value } = readRaw(kind, text === undefined ? rawOf(node) : { text }, page);
  return value === null ? undefined : { node, value: value as Scalar };
}

/** What one sees of a link is often an element inside it. A picture stands for itself, unless a link is asked for. */
function addressAt(field: ValueField, element: Element, page: Page): Place | undefined {
  const wantsLink = /(?:^|_)(?:url|link)s?$/.test(field.name) && !/image|photo|picture|cover|logo/.test(field.name);
  const link = element.name === "img" && !wantsLink ? undefined : closest(element, ["a"]);
  return placeAt(field, link ?? element, page);
}

/** A price's cents and its sign stand in elements of their own, and an old price may stand beside it. */
function numberAt(field: ValueField, target: Target, element: Element, page: Page): Place | undefined {
  const digitsOf = (node: Node): string => (rawOf(node).text ?? lineOf(node)).replace(/\D/g, "");
  const around = lineageOf(element, 4);
  const box = around.find((one) => digitsOf(one) !== digitsOf(target));
  const whole = box && placeAt(field, box, page);
  const isSign =
    digitsOf(target) === "" && lineOf(target).length <= MAX_SIGN && box && lineOf(box).length <= MAX_AMOUNT;
  if (whole && (isSign || Math.round(Number(whole.value) * 100) === Number(digitsOf(box)))) return whole;
  const own = box === element ? placeAt(field, target, page) : undefined;
  return own ?? placeAt(field, element, page);
}

/** A link's stressed words stand for all its text. */
function unstressed(element: Element): Element {
  const outer = lineageOf(element).find(({ name }) => !STRESSING.test(name));
  return outer && /^(?:a|h\d)$/.test(outer.name) ? outer : element;
}

/** The runs of the clicked line in the element, from its caption to an aside such as "(Hardcover)" or a link. */
function runsAround(target: Text, element: Element, page: Page): Run[] {
  const all = runsIn(element, page);
  const clicked = all.findLast(({ node }) => node.parent === target.parent && node.order <= target.order);
  const line: Run[] = (clicked && lineAt(clicked.node, page)?.runs) ?? [];
  const runs = all.filter((run) => line.includes(run));
  const at = clicked ? runs.indexOf(clicked) : -1;
  const isCaption = ({ text }: Run, index: number): boolean =>
    endsInColon(text) || /^[:：]/.test(runs[index + 1]?.text ?? "");
  const lastOwn = Math.max(
    at,
    runs.findLastIndex(({ node }) => node.parent === element),
  );
  const isAside = ({ node, text }: Run): boolean =>
    /^[([|]/.test(text) ||
    lineageOf(node).some((box) => box.order > element.order && /^(?:a|small|button)$/.test(box.name));
  // The text's own colon, as in a title with a stressed word after it, is no caption.
  const isApart = (run: Run): boolean => run.node.parent !== element;
  const start = runs.findLastIndex((run, index) => index < at && isApart(run) && isCaption(run, index)) + 1;
  const end = runs.findIndex(
    (run, index) => index > at && isApart(run) && (isCaption(run, index) || (index > lastOwn && isAside(run))),
  );
  return at < 0 ? [] : runs.slice(start, end < 0 ? undefined : end);
}

/** A value may hold a colon too, so the words before one are a caption only if they name the field or are the site's. */
function withoutCaption(field: ValueField, text: string, { page, others }: Pages): string {
  const caption = CAPTION.exec(text)?.[0];
  if (caption && mentions(field, caption)) return text.slice(caption.length);
  // The name of a series opens many titles, and so may "By".
  if (mentions(field, "title")) return text;
  const isOn = (other: Page): boolean => runsOf(other).some((run) => caption && run.text.startsWith(caption));
  if (caption && others.filter(isOn).length * 2 > others.length) return text.slice(caption.length);
  const [first = ""] = text.split(" ", 1);
  return lexiconOf(page).is("writtenBy", first) && mentions(field, "author") ? text.slice(first.length) : text;
}

function wordsAt(field: ValueField, target: Target, clicked: Element, pages: Pages): Place | undefined {
  const { page } = pages;
  const element = unstressed(clicked);
  const all = runsIn(element, page);
  // The space beside a single line stands for that line.
  const isOneLine = all.slice(1).every(({ gap }) => gap !== "line");
  const own = isOneLine ? (all.findLast(({ node }) => node.parent === element) ?? all.at(-1)) : undefined;
  const run = target.kind === "text" ? target : own?.node;
  const [first, ...rest] = run ? runsAround(run, element, page) : [];
  if (!first) return placeAt(field, element, page);
  const shown = textOfRuns([first, ...rest]);
  // After "by" a name starts at once, although "Di" in "Di Fox" means "by" too.
  const isName = lexiconOf(page).is("writtenBy", runsOf(page)[runAt(first.node, page) - 1]?.text ?? "");
  const text = (isName ? shown : withoutCaption(field, shown, pages)).replace(LOOSE_MARKS, "");
  const node = rest.length + 1 === all.length ? element : holderOf([first, ...rest]);
  const place = node === element && text === shown ? placeAt(field, node, page) : placeAt(field, node, page, text);
  return place ? placeInRun(field, place, page) : placeAt(field, element, page);
}

/** The value that a person means by a click, and the node that shows it. */
export function clickedValue(field: ValueField, target: Target, pages: Pages): Place | undefined {
  const element = elementOf(target) as Element;
  const { type, isProse } = field.kind;
  if (type === "URL") return addressAt(field, element, pages.page);
  if (type === "NUMBER") return numberAt(field, target, element, pages.page);
  return isProse ? placeAt(field, element, pages.page) : wordsAt(field, target, element, pages);
}
