import type { ValueField } from "../../fields/field.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { CAPTION_REACH, captionRun, MAX_CAPTION } from "../../schema/captions.ts";

/** Whether these words speak of the field. */
export function mentions(field: ValueField, words: string): boolean {
  const lower = words.toLowerCase();
  return lower.includes(field.name.split("_", 1)[0] ?? field.name) || (field.hints?.test(lower) ?? false);
}

/** Whether a name or a caption says that a node is the field's. */
export function isNamedFor(field: ValueField, node: Node, page: Page): boolean {
  const namesAt = (box: Element): string => `${box.name} ${namesOf(box)}`;
  const words = [
    ...lineageOf(node, CAPTION_REACH).map(namesAt),
    captionRun(node, page)?.text,
    lineOf(node).slice(0, MAX_CAPTION),
  ];
  return mentions(field, words.join(" "));
}

export function isInHeadline(node: Node, page: Page): boolean {
  const headline = headlineOf(page);
  return !!headline && contains(headline, node);
}
