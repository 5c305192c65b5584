import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { excerpt, SelectorError } from "./selector-error.ts";

/** A step is about one node visited. The base is under a second; the rest lets large pages be read in full. */
const BASE_STEPS = 20_000_000;
const STEPS_PER_NODE = 10;
const CHARACTERS_PER_STEP = 8;
/** Far beyond any selector that is meant, and far within the call stack. */
export const MAX_NESTING = 100;

/** A selector that is well formed, but too long, too deeply nested or too much work for the page. */
export class WorkBudgetError extends SelectorError {
  override readonly name: string = "WorkBudgetError";

  constructor(expression: string, reason: string, position = 0) {
    super(`The selector exceeds its work budget (${reason}): ${excerpt(expression, position)}`, position);
  }
}

export function checkLength(expression: string, most: number): void {
  if (expression.length > most) {
    throw new WorkBudgetError(expression, `it is longer than ${most} characters`);
  }
}

export function nestingError(expression: string, position: number): WorkBudgetError {
  return new WorkBudgetError(expression, `it is nested more than ${MAX_NESTING} deep`, position);
}

/** Counts a selector's work on a page. Steps, unlike time, give the same outcome on every machine. */
export class Budget {
  private readonly expression: string;
  private readonly steps: number;
  private spent = 0;

  constructor(page: Page, expression: string) {
    this.expression = expression;
    this.steps = BASE_STEPS + STEPS_PER_NODE * page.nodeCount;
  }

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.steps) {
      throw new WorkBudgetError(this.expression, `it takes over ${this.steps} steps on this page; make it narrower`);
    }
  }

  /** Pays for one pass over the text, and returns it. */
  spendOnText(text: string): string {
    this.spend(1 + Math.floor(text.length / CHARACTERS_PER_STEP));
    return text;
  }

  /** Pays for the walk that finds the node's string-value. */
  spendOnSubtree(node: Node): void {
    if (node.kind === "element" || node.kind === "document") this.spend(node.end - node.order);
  }
}
