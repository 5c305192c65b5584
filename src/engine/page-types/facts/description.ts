import type { Raw } from "../../fields/field.ts";
import { boxAround, contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { withoutClosingControls } from "../../page/visible/controls.ts";
import { isChrome } from "../../page/visible/furniture.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { type Line, linesIn } from "../../page/visible/lines.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { type Context, type Model, noted } from "../../scoring/model.ts";
import { endsInColon } from "../../values/words.ts";
import { bodyOf } from "../article/body.ts";
import { headingLevelOf, INFORMAL, sectionsUnder } from "../common/sections.ts";
import { againstMarkup, cautious } from "../common/signals.ts";
import { paragraphsHtml } from "../markdown/plain-html.ts";
import { shownFact } from "./facts.ts";
import { isAboutOthers } from "./other-items.ts";

/** In characters. A shorter line is a fact or a notice. */
const LEAST_PROSE = 80;
/** The share of the prose that a part must hold to stand for the whole. */
const MOST = 0.7;
/** A text with a greater share of captions among its lines is a list of facts. */
const MAX_CAPTIONS = 0.35;

function isProse({ text }: Line): boolean {
  return text.length >= LEAST_PROSE;
}

/** The element of these lines if it holds nothing else, so that a selector can be learnt; otherwise their paragraphs. */
export function passageOf(lines: Line[], page: Page): Raw[] {
  const [first, last] = [lines[0]?.runs[0], lines.at(-1)?.runs.at(-1)];
  if (!first || !last) return [];
  const box = boxAround(first.node, last.node);
  if (box?.kind === "element" && linesIn(box, page).length === lines.length) return [{ node: box }];
  const text = lines.map((line) => line.text).join("\n\n");
  return [{ text: paragraphsHtml(box ? withoutClosingControls(text, box) : text) }];
}

function lengthOf(lines: Line[]): number {
  return lines.reduce((sum, { text }) => sum + text.length, 0);
}

/** The part of a box that holds most of its prose and not the title, if there is one. */
function partBeside(title: Node, box: Element, page: Page): Element | undefined {
  const prose = linesIn(box, page).filter(isProse);
  let half = lengthOf(prose) / 2;
  const middle = prose.find(({ text }) => {
    half -= text.length;
    return half <= 0;
  });
  const part = middle && lineageOf(middle.block).findLast((element) => !contains(element, title));
  return part && lengthOf(linesIn(part, page).filter(isProse)) >= lengthOf(prose) * MOST ? part : undefined;
}

/** Whether the lines are running text, and not a notice or a list of captioned facts. */
function isText(lines: Line[]): boolean {
  const captions = lines.filter((line) => !isProse(line) && endsInColon(line.text));
  return lengthOf(lines) >= LEAST_PROSE && captions.length <= lines.length * MAX_CAPTIONS;
}

/** From the first paragraph to the last paragraph or list item. */
function proseOf(lines: Line[], page: Page): Line[] {
  const isListed = ({ block }: Line): boolean =>
    block.kind === "element" && block.name === "li" && !isChrome(block, page);
  const first = lines.findIndex(isProse);
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex((line) => isProse(line) || isListed(line)) + 1);
}

/** The longest text under a heading such as "Description", with parts such as "Requirements" that only bold type sets off. */
function headedText(page: Page): Line[] {
  const heading = lexiconOf(page).pattern("descriptionHeading", "is");
  const sections = sectionsUnder(page, heading, (line, isPeer) => isPeer && headingLevelOf(line) !== INFORMAL);
  const texts = sections.map(({ lines }) => lines).filter(isText);
  return texts.sort((a, b) => lengthOf(b) - lengthOf(a))[0] ?? [];
}

function passagesOf(page: Page, context: Context): Finding[] {
  const ownLines = (box: Element | undefined): Line[] =>
    box ? linesIn(box, page).filter((line) => !isAboutOthers({ line }, page)) : [];
  const [body, title] = [bodyOf(page, context.siblings), shownFact("title", context)?.phrases[0]?.node];
  const main = ownLines(body && title && contains(body, title) ? partBeside(title, body, page) : body);
  const headed = headedText(page);
  const missesHeaded = headed.length > 0 && !headed.some((line) => main.includes(line));
  const texts = [
    { lines: main.some(isProse) ? main : [], signals: { main: true, missesHeaded } },
    { lines: headed, signals: { headed: true } },
    { lines: proseOf(ownLines(body), page), signals: {} },
  ];
  return texts
    .filter(({ lines }) => isText(lines))
    .map(({ lines, signals }) => ({ items: passageOf(lines, page), signals }));
}

/** An item's running text. */
export const passageModel: Model = {
  find: passagesOf,
  ...cautious,
  signals: {
    againstMarkup,
    /** It is the page's main text, which goes on where a section ends at the next heading. */
    main: noted(0.6),
    headed: noted(0.3),
    /** It is the main text, but the headed one lies outside it. */
    missesHeaded: noted(-1.5),
  },
};
