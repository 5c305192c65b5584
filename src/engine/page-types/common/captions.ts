import type { Meaning } from "../../lexicon/lexicon.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { isFontIcon, lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { type Line, lineIndexAt, linesOf } from "../../page/visible/lines.ts";
import { elementsBetween, isAtMost } from "../../page/visible/sizes.ts";
import { BEFORE_COLON, type Caption, type Captioned, captionedBy, isTerm, MAX_VALUE } from "./caption-values.ts";

/** In characters. */
const MAX_CAPTION = 40;
/** A page's own facts come before those of a long list of other items. */
const MAX_FOUND = 40;
const MAX_PARTS = 12;
/** In elements: how far an icon may stand before its value. */
const ICON_REACH = 10;
const BEFORE_DASH = /^([^-–]{2,20}) [-–](?: |$)/;
const ORNAMENT = /^[^\p{L}\d]+/u;
const DIVIDER = / [|•·] /;
const ICON_LABELS = ["alt", "aria-label", "title"];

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

/** Pictures and empty elements that stand for a caption, which their label spells out. A labelled number is its own value. */
function iconsOf(page: Page): Caption[] {
  const labelled = [
    ...ICON_LABELS.flatMap((name) =>
      page.elementsWithAttribute(name).map((icon) => ({ icon, label: icon.attribute(name) })),
    ),
    ...page.elementsByName("title").map((icon) => ({ icon, label: lineOf(icon) })),
    ...page.elements.filter(isFontIcon).map((icon) => ({ icon, label: lineOf(icon).replaceAll("_", " ") })),
  ];
  return labelled.flatMap(({ icon, label }) => {
    if (!label || label.length > MAX_CAPTION || icon.name === "input") return [];
    const end = isAtMost(icon, "phrase") && /^\d/.test(lineOf(icon)) ? icon.order : icon.end;
    const line = linesOf(page)[lineIndexAt(end + 1, page)];
    const next = line?.runs.slice(0, MAX_VALUE).findIndex(({ node }) => node.order > icon.order) ?? -1;
    const after = line?.runs[next]?.node;
    if (!line || !after || after.order <= end || elementsBetween(icon, after) > ICON_REACH) return [];
    return { caption: label.trim().replace(/ ?:$/, ""), marked: false, node: icon, line, next };
  });
}

export const captionsOf: (page: Page) => Caption[] = perPage((page: Page): Caption[] =>
  [...linesOf(page).flatMap(captionsOn), ...iconsOf(page)].sort((a, b) => a.node.order - b.node.order),
);

const valuesCaptioned = perPageAnd((meaning: Meaning, page: Page): Captioned[] =>
  captionsOf(page)
    .filter(({ caption }) => lexiconOf(page).is(meaning, caption.replace(/ ?\(\w\)$/, "")))
    .slice(0, MAX_FOUND)
    .flatMap((caption) => captionedBy(caption, page) ?? []),
);

/**
 * The values whose caption has a meaning, in document order. A caption stands before its value in the same text, in an
 * element beside or above it, at the head of its column, or in the label of an icon.
 */
export function captioned(page: Page, meaning: Meaning): Captioned[] {
  return valuesCaptioned(meaning, page);
}
