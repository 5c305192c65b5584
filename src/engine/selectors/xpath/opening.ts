import { isParent, type Node } from "../../page/html/nodes.ts";
import type { Budget } from "./budget.ts";
import type { Expression } from "./syntax.ts";
import type { Evaluator } from "./values.ts";

const NOT_SPACE = /[^ \t\r\n]/;

/**
 * Speeds up `normalize-space()="Label"` and `starts-with(normalize-space(),"Label")`. Neither can hold unless the node's
 * text opens with the label's first character, which is found without joining the text of a whole subtree.
 */
export function byOpening([text, label]: Expression[], test: Evaluator<boolean>): Evaluator<boolean> {
  const isOwnText = text?.kind === "call" && text.name === "normalize-space" && text.operands.length === 0;
  const first = label?.kind === "literal" ? label.value[0] : undefined;
  if (!isOwnText || first === undefined) return test;
  return (node, run, position, size) => openingOf(node, run.budget) === first && test(node, run, position, size);
}

function openingOf(node: Node, budget: Budget): string | undefined {
  if (!isParent(node))
    return NOT_SPACE.exec(budget.spendOnText(node.kind === "attribute" ? node.value : node.data))?.[0];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    budget.spend(1);
    const opening = child.kind === "comment" ? undefined : openingOf(child, budget);
    if (opening) return opening;
  }
  return undefined;
}
