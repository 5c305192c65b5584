import { contains, type Element, type Node } from "../html/nodes.ts";
import { stringValue } from "../html/text.ts";
import { lineageOf } from "../visible/surroundings.ts";
import { literal } from "../xpath/index.ts";
import { type Step, stepsFor, tagOf } from "./anchors.ts";

/** An XPath, and what it holds on to. Spare selectors are of use only if their anchors differ. */
export interface Path {
  xpath: string;
  anchor: "attribute" | "container" | "label" | "structure";
  /** The attribute values in it. */
  names: string[];
  /** The page's text in it. */
  texts: string[];
}

export interface Setting {
  /** The row that paths are relative to. */
  row?: Element;
  /** The page's headline, whose container keeps a common class from matching other items. */
  headline?: Element;
  /** Whether the path is to match many elements. */
  isList: boolean;
  prefers(name: string): boolean;
}

/** Tags that say enough of their content to be found by the structure alone. */
const TELLING_TAGS = new Set(["h1", "time", "address", "article"]);
const LANDMARKS = new Set(["main", "article", "header", "figure", "h2", "h3", "h4"]);
/** How many levels above an element its anchor may be, and how many of one element's names are tried. */
const REACH = 5;
const MAX_STEPS = 3;

function bestSteps(element: Element, { prefers }: Setting): Step[] {
  const steps = stepsFor(element).sort((a, b) => Number(prefers(b.name)) - Number(prefers(a.name)));
  return steps.slice(0, MAX_STEPS);
}

function pathOf(anchor: Path["anchor"], xpath: string, ...steps: Step[]): Path {
  return { anchor, xpath, names: steps.map(({ name }) => name), texts: [] };
}

function boxesAround(element: Element, { row }: Setting): Element[] {
  const boxes = lineageOf(element).slice(1);
  return boxes.filter((box) => (row ? box !== row && contains(row, box) : box.name !== "body" && box.name !== "html"));
}

function byAttribute(element: Element, setting: Setting): Path[] {
  const { headline, row } = setting;
  const boxes = boxesAround(element, setting);
  const stepsOf = (box: Element): Step[] => bestSteps(box, setting);
  const main = boxes
    .filter((box) => !row && headline && contains(box, headline))
    .flatMap(stepsOf)
    .slice(0, 2);
  const near = boxes.slice(0, REACH).flatMap(stepsOf);
  return stepsOf(element).flatMap((own) => {
    const under = (scope: Step): Path => pathOf("attribute", `//${scope.xpath}//${own.xpath}`, scope, own);
    const needsScope = own.isClass && element !== headline;
    return [...(needsScope ? main.map(under) : []), pathOf("attribute", `//${own.xpath}`, own), ...near.map(under)];
  });
}

/**
 * By the tag under a named element. Where a page lacks the field, such a path would take whatever else has that tag,
 * so for one value it is offered only if the element has no name of its own or its container is named for the field.
 */
function byContainer(element: Element, setting: Setting): Path[] {
  const isNameless = stepsFor(element).length === 0 || setting.isList;
  const boxes = boxesAround(element, setting).slice(0, setting.isList ? REACH + 2 : 3);
  return boxes.flatMap((box, level) => {
    const between = [element, ...boxes.slice(0, level)].reverse();
    // lxml adds no tbody, so nothing is taken for the child of a table.
    const isExact =
      !setting.isList && box.name !== "table" && between.every(({ name }) => name !== "tbody" && name !== "table");
    const down = isExact ? `/${between.map(tagOf).join("/")}` : `//${tagOf(element)}`;
    const steps = bestSteps(box, setting).filter((step) => isNameless || setting.prefers(step.name));
    const routes = level === 0 && setting.isList && box.name !== "table" ? [down, `/${tagOf(element)}`] : [down];
    return steps.flatMap((step) => routes.map((route) => pathOf("container", `//${step.xpath}${route}`, step)));
  });
}

/** A node's text as normalize-space() gives it, if it could be the label of a value. */
function captionIn(node: Node): string | undefined {
  if (node.kind === "element" && node.end - node.order > 10) return undefined;
  const text = stringValue(node)
    .replace(/[ \t\r\n]+/g, " ")
    .replace(/^ | $/g, "");
  return text.length <= 30 && /\p{L}{2}/u.test(text) && !/\p{Nd}/u.test(text) ? text : undefined;
}

function byLabel(element: Element, setting: Setting): Path[] {
  const chain = [element, ...boxesAround(element, setting).slice(0, 2)];
  return chain.flatMap((box, level): Path[] => {
    const before = box.parent?.children
      .slice(0, box.index)
      .findLast((node) => node.kind === "element" || (node.kind === "text" && node.data.trim() !== ""));
    const text = before && captionIn(before);
    if (!text || box.parent?.kind !== "element") return [];
    // Other text that happens to stand before a value, such as a product's name, is no label.
    const isLabel =
      /[:：]$/.test(text) ||
      setting.prefers(text) ||
      (before.kind === "element" && /^(?:dt|th|label)$/.test(before.name));
    if (!isLabel) return [];
    const caption = before.kind === "element" ? tagOf(before) : `${tagOf(box.parent)}/text()`;
    const down = chain
      .slice(0, level)
      .reverse()
      .map((inner) => `/${tagOf(inner)}`)
      .join("");
    const xpath = `//${caption}[normalize-space()=${literal(text)}]/following-sibling::*[1]${down}`;
    return [{ anchor: "label", xpath, names: [], texts: [text] }];
  });
}

function byStructure(element: Element, setting: Setting): Path[] {
  const tag = tagOf(element);
  const isTelling =
    TELLING_TAGS.has(tag) || (setting.row && (/^(?:h\d|a|img)$/.test(tag) || stepsFor(element).length === 0));
  const landmarks = boxesAround(element, setting).filter(({ name }) => LANDMARKS.has(name));
  const scoped = landmarks.map(({ name }) => pathOf("structure", `//${name}//${tag}`));
  if (isTelling) return [pathOf("structure", `//${tag}`), ...scoped];
  const parent = element.parent?.kind === "element" ? tagOf(element.parent) : "*";
  const items = landmarks.map(({ name }) => pathOf("structure", `//${name}//${parent}/${tag}`));
  return setting.isList && stepsFor(element).length === 0 ? [...scoped, ...items] : [];
}

/** The step from an element to one of its attributes or runs of text. */
function tailOf(node: Node): string {
  if (node.kind === "attribute") return `/@${node.name}`;
  if (node.kind !== "text") return "";
  const runs = node.parent?.children.filter((child) => child.kind === "text" && /[^ \t\r\n]/.test(child.data)) ?? [];
  return `/text()[normalize-space()]${runs.length > 1 ? `[${runs.indexOf(node) + 1}]` : ""}`;
}

/** By the label with which the element's own text begins, as in `<li>SKU: 123</li>`. */
function byOpening(element: Element): Path[] {
  const opening = /^[ \t\r\n]*(\p{L}[\p{L} .]{1,25}[:：#])/u.exec(stringValue(element).slice(0, 200))?.[1];
  if (!opening) return [];
  const xpath = `//${tagOf(element)}[starts-with(normalize-space(),${literal(opening)})]`;
  return [{ anchor: "label", xpath, names: [], texts: [opening] }];
}

/** Paths that may lead to a node, the most promising first. Only running them tells what else they match. */
export function pathsTo(node: Node, setting: Setting): Path[] {
  const [element] = lineageOf(node);
  if (!element) return [];
  if (element === setting.row) return [pathOf("structure", `.${tailOf(node)}`)];
  const paths = [byAttribute, byLabel, byOpening, byContainer, byStructure].flatMap((way) => way(element, setting));
  return paths.map((path) => ({ ...path, xpath: `${setting.row ? "." : ""}${path.xpath}${tailOf(node)}` }));
}
