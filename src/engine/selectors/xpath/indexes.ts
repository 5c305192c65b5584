import { countBefore, type Element, endOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import type { Walk } from "./axes.ts";
import { type Axis, attributeNameOf, type Expression, type NodeTest } from "./syntax.ts";

/** A list of the page's elements that holds every match of a step, and perhaps others. */
type Index = (page: Page) => readonly Element[];

/**
 * A walk over only the elements that might pass the test and the conditions, for the axes that cover a range of the
 * page. It is a shortcut alone: the caller still tries the test and the conditions on what it visits.
 */
export function indexedWalkOf(
  axis: Axis,
  test: NodeTest,
  conditions: Expression[],
): ((page: Page) => Walk) | undefined {
  if (axis !== "descendant" && axis !== "descendant-or-self" && axis !== "following") return undefined;
  if (test.kind !== "name" && test.kind !== "prefix") return undefined;
  const indexes = conditions.flatMap(indexesFor);
  if (test.kind === "name") indexes.push((page) => page.elementsByName(test.name));

  return (page) => {
    let elements: readonly Element[] = page.elements;
    for (const index of indexes) {
      const listed = index(page);
      if (listed.length < elements.length) elements = listed;
    }
    return (node, visit) => {
      const first = axis === "following" ? endOf(node) + 1 : axis === "descendant" ? node.order + 1 : node.order;
      const last = axis === "following" ? page.nodeCount : endOf(node);
      for (let at = countBefore(elements, first, (element) => element); at < elements.length; at++) {
        const element = elements[at];
        if (!element || element.order > last) break;
        if (visit(element)) return true;
      }
      return false;
    };
  };
}

/** Indexes of what an element must have for the condition to be true. */
function indexesFor(condition: Expression): Index[] {
  if (condition.kind === "and") return condition.operands.flatMap(indexesFor);
  const [subject = condition, operand] = "operands" in condition ? condition.operands : [];
  const name = attributeNameOf(subject);
  if (name === undefined) return [];
  const text = operand?.kind === "literal" ? operand.value : "";
  const isEquality = condition.kind === "comparison" && condition.operator === "=";
  const isSearch = condition.kind === "call" && (condition.name === "contains" || condition.name === "starts-with");
  // A missing attribute reads as "", which contains no other text.
  const needsAttribute = subject === condition || ((isEquality || isSearch) && text !== "");
  return needsAttribute ? [(page) => page.elementsWithAttribute(name)] : [];
}
