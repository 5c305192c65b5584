import type { Element, Node } from "../html/nodes.ts";
import { type Page, perPage } from "../html/page.ts";
import { isHidden, lineOf } from "../html/text.ts";
import { holderOf, type Line, lineIndexAt, linesOf, type Run, textOfRuns } from "./lines.ts";
import { lineInTable } from "./table-captions.ts";

/** A value that the page names, as in "Company: Acme". It can be passed on as a `Raw`. */
export interface Captioned {
  text: string;
  node: Node;
  caption: string;
  /** Whether a colon, a `dt` or a `th` marks the caption as one. A bare word could also be a heading or a menu's entry. */
  marked: boolean;
  /** The line on which the value begins. */
  line: Line;
}

/** Something short enough to be a caption, and where its value would begin. */
interface Caption {
  caption: string;
  marked: boolean;
  node: Node;
  line: Line;
  /** The index of the line's first run after the caption. */
  next: number;
  /** What follows the caption in its own run. */
  rest?: Run;
}

/** In characters. */
const MAX_CAPTION = 40;
/** A page's own facts come before those of a long list of other items. */
const MAX_FOUND = 40;
/** In runs. A longer value is prose. */
const MAX_VALUE = 40;
/** In nodes: how far an icon may stand before its value. */
const ICON_REACH = 40;
const MAX_PARTS = 12;
const MAX_FIELDS = 200;
const BEFORE_COLON = /^([^:：]{1,40}?) ?[:：](?!\/\/|(?<=\d.)\d) ?/;
const BEFORE_DASH = /^([^-–]{2,20}) [-–](?: |$)/;
/** The text of a link that stands beside a value. */
const INVITATION = /^[([]?(?:view|see|show|more|all|other|map|visit|follow|learn|get)\b/i;
const ORNAMENT = /^[^\p{L}\d]+/u;
const DIVIDER = / [|•·] /;
const ICON_LABELS = ["alt", "aria-label", "title"];

/** The pattern of a whole caption that is one of these alternatives. */
export function captionPattern(...alternatives: string[]): RegExp {
  return new RegExp(`^(?:${alternatives.join("|")})(?: ?\\(s\\))?[.#?]?$`, "i");
}

function isLink({ parent }: Node): boolean {
  return parent?.kind === "element" && parent.name === "a";
}

function isTerm({ block }: Line): boolean {
  return block.kind === "element" && (block.name === "dt" || block.name === "th");
}

function captionsOn(line: Line): Caption[] {
  return line.runs.flatMap((run, at): Caption[] => {
    const { node } = run;
    const parts = run.text.split(DIVIDER, MAX_PARTS);
    const inline = parts.flatMap((part, place) => {
      const [whole, caption] = BEFORE_COLON.exec(part) ?? [];
      if (!whole || !caption) return [];
      const rest = whole === part ? undefined : { ...run, text: part.slice(whole.length) };
      const next = place === parts.length - 1 ? at + 1 : line.runs.length;
      return { caption: caption.replace(ORNAMENT, ""), marked: true, node, line, next, rest };
    });
    if (inline.length > 0) return inline;
    const [whole, caption] = (at === 0 && BEFORE_DASH.exec(run.text)) || [];
    if (whole && caption)
      return [{ caption, marked: false, node, line, next: 1, rest: { ...run, text: run.text.slice(whole.length) } }];
    if (run.text.length > MAX_CAPTION) return [];
    const marked = isTerm(line) || /^[:：]/.test(line.runs[at + 1]?.text ?? "");
    return [{ caption: run.text, marked, node, line, next: at + 1 }];
  });
}

/** Pictures and empty elements that stand for a caption, which their label spells out. */
function iconsOf(page: Page): Caption[] {
  const labelled = [
    ...ICON_LABELS.flatMap((name) =>
      page.elementsWithAttribute(name).map((icon) => ({ icon, label: icon.attribute(name) })),
    ),
    ...page.elementsByName("title").map((icon) => ({ icon, label: lineOf(icon) })),
  ];
  return labelled.flatMap(({ icon, label }) => {
    if (!label || label.length > MAX_CAPTION || icon.name === "input") return [];
    const line = linesOf(page)[lineIndexAt(icon.end + 1, page)];
    const next = line?.runs.slice(0, MAX_VALUE).findIndex(({ node }) => node.order > icon.order) ?? -1;
    const after = line?.runs[next]?.node;
    if (!line || !after || after.order <= icon.end || after.order - icon.end > ICON_REACH) return [];
    return { caption: label.trim().replace(/ ?:$/, ""), marked: false, node: icon, line, next };
  });
}

const captionsOf = perPage((page: Page): Caption[] =>
  [...linesOf(page).flatMap(captionsOn), ...iconsOf(page)].sort((a, b) => a.node.order - b.node.order),
);

/** The runs up to the next caption or divider, without the colon that may open them. */
function valueRuns(runs: Run[], { rest, marked, node: caption }: Caption): Run[] {
  const bare = runs.map((run, at) => (at === 0 ? { ...run, text: run.text.replace(/^[:：] ?/, "") } : run));
  const shown = bare.filter(({ text }) => text !== "");
  const end = shown.findIndex(
    ({ text, node }, at) =>
      node !== rest?.node &&
      (/^[|•·]/.test(text) ||
        (isLink(node) && INVITATION.test(text)) ||
        // In "Posted by <a>Acme</a> on Monday" the sentence goes on after the value.
        (at > 0 && !marked && !rest && node.parent === caption.parent && caption.kind === "text") ||
        /^[^:：]{1,40}[:：]$/.test(text) ||
        (at > 0 && BEFORE_COLON.test(text)) ||
        /^[:：]/.test(shown[at + 1]?.text ?? "")),
  );
  return end < 0 ? shown : shown.slice(0, end);
}

function lineAfter({ line }: Caption, page: Page): Line | undefined {
  const [first, second] = linesOf(page).slice(line.index + 1, line.index + 3);
  const next = first && /^[:：]$/.test(first.text) ? second : first;
  const found = next && lineInTable(line, next, page);
  // An empty value must not be filled with the caption that follows it.
  return found && !isTerm(found) && !BEFORE_COLON.test(found.text) ? found : undefined;
}

const fieldsOf = perPage((page: Page): Element[] =>
  ["input", "select", "textarea"]
    .flatMap((name) => page.elementsByName(name).slice(0, MAX_FIELDS))
    .filter((field) => !isHidden(field)),
);

/** Whether it labels a form's field or is an entry of a menu. */
function isControl({ node, marked }: Caption, value: Node, page: Page): boolean {
  if (!marked && node.kind === "text" && isLink(node)) return true;
  return fieldsOf(page).some(({ order }) => node.order < order && order < value.order);
}

function valueAfter(found: Caption, page: Page): Captioned | undefined {
  const { caption, marked, rest, next } = found;
  const beside = [...(rest ? [rest] : []), ...found.line.runs.slice(next, next + MAX_VALUE)];
  const isBeside = beside.some(({ text }) => !/^[:：]$/.test(text));
  const line = isBeside ? found.line : lineAfter(found, page);
  const [first, ...others] = valueRuns(isBeside ? beside : (line?.runs.slice(0, MAX_VALUE) ?? []), found);
  if (!line || !first || isControl(found, first.node, page)) return undefined;
  const text = textOfRuns([first, ...others]).replace(/ ?[|•·,;([-]$/, "");
  return { text, node: holderOf([first, ...others]), caption, marked, line };
}

/**
 * The values whose caption matches, in document order. A caption stands before its value in the same text, in an
 * element beside or above it, at the head of its column, or in the label of an icon.
 */
export function captioned(page: Page, pattern: RegExp): Captioned[] {
  return captionsOf(page)
    .filter(({ caption }) => pattern.test(caption))
    .slice(0, MAX_FOUND)
    .flatMap((caption) => valueAfter(caption, page) ?? []);
}
