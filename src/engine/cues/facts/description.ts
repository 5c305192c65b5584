import type { Raw } from "../../fields/field.ts";
import { contains } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { isChrome } from "../../visible/surroundings.ts";
import { bodyOf } from "../article/body.ts";
import { boxAround, type Line, linesIn } from "../lines.ts";
import { sectionsUnder } from "../sections.ts";
import type { Siblings } from "../siblings.ts";
import { type Fact, isAboutOthers } from "./facts.ts";

/** In characters. A shorter line is a fact or a notice. */
const LEAST_PROSE = 80;

function isProse({ text }: Line): boolean {
  return text.length >= LEAST_PROSE;
}

/** The element of these lines if it holds nothing else, so that a selector can be learnt; otherwise their text. */
function passageOf(lines: Line[], page: Page): Raw[] {
  const [first, last] = [lines[0]?.runs[0], lines.at(-1)?.runs.at(-1)];
  const box = first && last && boxAround(first.node, last.node);
  if (box?.kind === "element" && linesIn(box, page).length === lines.length) return [{ node: box }];
  return [{ text: lines.map(({ text }) => text).join("\n\n") }];
}

/** An item's running text: the page's main text without the title and facts, or what is under such a heading. */
export function descriptionOf(page: Page, siblings: Siblings, about: { title?: Fact; heading: RegExp }): Raw[] {
  const body = bodyOf(page, siblings);
  const section = sectionsUnder(page, about.heading).find(({ lines }) => lines.some(isProse));
  const opening = section?.lines.find(isProse)?.runs[0].node;
  if (section && opening && !(body && contains(body, opening))) return passageOf(section.lines, page);
  if (!body) return [];
  const title = about.title?.phrases[0]?.node;
  const lines = linesIn(body, page).filter((line) => !isAboutOthers({ line }, page));
  if (!lines.some(isProse)) return [];
  if (!title || !contains(body, title)) return [{ node: body }];
  const start = lines.findIndex((line) => isProse(line) || line === section?.lines[0]);
  const isListed = ({ block }: Line): boolean => block.kind === "element" && block.name === "li";
  const end = lines.findLastIndex((line) => isProse(line) || (isListed(line) && !isChrome(line.block, page)));
  return passageOf(lines.slice(start, end + 1), page);
}
