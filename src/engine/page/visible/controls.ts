import type { Element, Node } from "../html/nodes.ts";
import { lineOf } from "../html/text.ts";
import { elementsIn } from "../html/walking.ts";

/** In characters. */
const MAX_LABEL = 60;
const MAX_CONTROLS = 20;
/** A link that spells out its address is part of the text. */
const ADDRESS = /@|\.\p{L}|\d{3}/u;

function isControl({ name, parent }: Element): boolean {
  return name === "button" || (name === "a" && !(parent?.kind === "element" && parent.name === "li"));
}

/** A box's text without the last lines that are only the labels of its buttons and links, such as "Apply now". */
export function withoutClosingControls(text: string, box: Node): string {
  const controls = box.kind === "element" ? elementsIn(box).slice(1).filter(isControl).slice(-MAX_CONTROLS) : [];
  const labels = controls.map(lineOf).filter((label) => label.length <= MAX_LABEL && !ADDRESS.test(label));
  if (labels.length === 0) return text;
  labels.sort((a, b) => b.length - a.length);
  const saysMore = (line: string): boolean =>
    /[\p{L}\d]/u.test(labels.reduce((rest, label) => rest.replace(label, ""), line));
  const lines = text.split("\n");
  return lines
    .slice(0, lines.findLastIndex(saysMore) + 1)
    .join("\n")
    .trimEnd();
}
