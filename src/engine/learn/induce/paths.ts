import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { stringValue } from "../../page/html/text.ts";
import { elementOf, lineageOf } from "../../page/visible/lineage.ts";
import { type Path, pathOf, type Setting, stepsFor, tagOf } from "./anchors.ts";
import { COSTS, WORTH_OF_A_PAGE } from "./costs.ts";
import { MAX_CELL_DEPTH } from "./label.ts";
import { routeDown } from "./routes.ts";

/** Tags that say enough of their content to be found by the structure alone. */
const TELLING_TAGS = new Set(["h1", "time", "address", "article", "title"]);
const LANDMARKS = new Set(["main", "article", "header", "figure", "h1", "h2", "h3", "h4"]);
/** How many of the named elements around a node are tried as its anchor. */
const REACH = 4;

function boxesAround(element: Element, { row }: Setting): Element[] {
  const boxes = lineageOf(element).slice(1);
  return boxes.filter((box) => (row ? box !== row && contains(row, box) : box.name !== "body" && box.name !== "html"));
}

function namedBoxes(element: Element, setting: Setting): Element[] {
  const boxes = boxesAround(element, setting).slice(0, MAX_CELL_DEPTH);
  return boxes.filter((box) => stepsFor(box, setting).length > 0).slice(0, REACH);
}

function byAttribute(element: Element, setting: Setting): Path[] {
  const scopes = namedBoxes(element, setting).flatMap((box) => stepsFor(box, setting).slice(0, 2));
  return stepsFor(element, setting).flatMap((own) => [
    pathOf("attribute", `//${own.xpath}`, own.cost, own),
    ...scopes.map((scope) => {
      const cost = (own.cost + Math.max(own.cost, scope.cost)) / 2 + COSTS.step;
      return pathOf("attribute", `//${scope.xpath}//${own.xpath}`, cost, scope, own);
    }),
  ]);
}

/**
 * By the tag under a named element. Where a page lacks the field, such a path would take whatever else has that tag,
 * so for one value it is a guess unless the element has no name of its own or its container is named for the field.
 */
function byContainer(element: Element, setting: Setting): Path[] {
  const isNameless = setting.isList || stepsFor(element, { ...setting, isTaught: false }).length === 0;
  const lineage = lineageOf(element);
  return namedBoxes(element, setting).flatMap((box) => {
    const levels = lineage.indexOf(box);
    const isFar = levels >= REACH && !setting.isList && !TELLING_TAGS.has(element.name);
    const exact = routeDown(box, element, false).xpath;
    const routes = setting.isList || TELLING_TAGS.has(element.name) ? [exact, `//${tagOf(element)}`] : [exact];
    return stepsFor(box, setting).flatMap((step) => {
      const isGuess = isFar || !(isNameless || setting.prefers(step.name));
      if (isGuess && !setting.isTaught) return [];
      const cost = step.cost + COSTS.container + (levels - 1) * COSTS.step + (isGuess ? COSTS.container : 0);
      return routes.map((route) => pathOf("container", `//${step.xpath}${route}`, cost, step));
    });
  });
}

function byStructure(element: Element, setting: Setting): Path[] {
  const tag = tagOf(element);
  const isNameless = stepsFor(element, { ...setting, isTaught: false }).length === 0;
  const parent = element.parent?.kind === "element" ? tagOf(element.parent) : "*";
  const landmarks = boxesAround(element, setting).filter(({ name }) => LANDMARKS.has(name));
  const scoped = landmarks.map(({ name }) => `//${name}//${tag}`);
  const structure = (xpath: string): Path => pathOf("structure", xpath, COSTS.structure);
  if (setting.row) {
    const isTelling = isNameless || /^(?:h\d|a|img|time|cite)$/.test(tag);
    const route = routeDown(setting.row, element, false).xpath;
    const cost = COSTS.structure + (route.split("/").length - 2) * COSTS.step;
    // A bare div or span is any cell, and in a row that lacks this one it would be another.
    const byTag = /^(?:div|span)$/.test(tag) ? scoped : [`//${tag}`, ...scoped];
    return isTelling ? [...byTag.map(structure), pathOf("structure", route, cost)] : [];
  }
  if (TELLING_TAGS.has(tag)) return [`//${tag}`, ...scoped].map(structure);
  if (setting.isList && isNameless) {
    return [...scoped, ...landmarks.map(({ name }) => `//${name}//${parent}/${tag}`)].map(structure);
  }
  const guesses = /^h\d$/.test(tag) ? [`//${tag}`] : scoped.filter((xpath) => xpath.startsWith("//h"));
  return setting.isTaught ? guesses.map((xpath) => pathOf("structure", xpath, 2 * COSTS.structure)) : [];
}

/** By counting from a named element, the row or the root. Only the cells of a table have no better name than that. */
function byPosition(element: Element, setting: Setting): Path[] {
  const { row, isTaught, page } = setting;
  const isCell = row !== undefined && lineageOf(element).some((box) => box.name === "td" && box.parent === row);
  if (!isTaught && !isCell) return [];
  const counted = (from: Node, start: string, cost: number): Path => {
    // A list's items differ in their own position alone.
    const last = setting.isList && element.parent && element.parent !== from ? element.parent : element;
    const { xpath, skipped } = routeDown(from, last, true);
    const levels = xpath.split("/").length - 2;
    const total = cost + COSTS.frail + Math.sqrt(skipped) * COSTS.step + levels * COSTS.step;
    return pathOf("structure", start + xpath + (last === element ? "" : `/${tagOf(element)}`), total);
  };
  const fromBoxes = namedBoxes(element, setting).flatMap((box) =>
    stepsFor(box, setting)
      .slice(0, 2)
      .map((step) => ({ ...counted(box, `//${step.xpath}`, step.cost), names: [step.name] })),
  );
  // A list's place under the root changes with whatever stands above it, so that path is the last resort.
  return [
    ...fromBoxes,
    row ? counted(row, "", 0) : counted(page.document, "", setting.isList ? WORTH_OF_A_PAGE : COSTS.frail),
  ];
}

function isWrapper(element: Element, setting: Setting): boolean {
  const [inner, ...more] = element.children.filter(
    (child) => child.kind !== "comment" && /\S/.test(stringValue(child)),
  );
  if (inner?.kind !== "element" || more.length > 0) return false;
  return stepsFor(inner, { ...setting, isTaught: false }).some(({ name }) => setting.prefers(name));
}

/** Paths that may lead to a node by its names and its place. Only running them tells what else they match. */
export function pathsTo(node: Node, setting: Setting): Path[] {
  const element = elementOf(node);
  if (!element) return [];
  const tail = routeDown(element, node, true);
  // Which of an element's runs of text holds the value may change from page to page.
  const tailCost = !/\d\]$/.test(tail.xpath) ? 0 : COSTS.container + tail.skipped * COSTS.step;
  const paths =
    element === setting.row
      ? [pathOf("structure", "", 0)]
      : [byAttribute, byContainer, byStructure, byPosition].flatMap((way) => way(element, setting));
  const extra = tailCost + (node === element && isWrapper(element, setting) ? COSTS.wrapper : 0);
  return paths.map((path) => ({ ...path, xpath: path.xpath + tail.xpath, cost: path.cost + extra }));
}
