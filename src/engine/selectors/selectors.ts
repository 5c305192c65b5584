import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { checkCss, cssMatcher } from "./css.ts";
import { parseDataPath, readDataPath } from "./data-path.ts";
import { Budget } from "./xpath/budget.ts";
import { compileNodeXPath, compileXPath, SelectorError, selectNodes, xpathMatcher } from "./xpath/index.ts";

export type SelectorLanguage = "XPATH" | "CSS" | "DATA_PATH";

export interface BareSelector {
  language: SelectorLanguage;
  expression: string;
  /** For a column of rows: the XPath that selects one element per row. The expression is then relative to it. */
  within?: string | null;
}

/** A string where the expression computes a value or reads a data path. */
export type Match = Node | string;

/** The selector's matches in document order, ignoring `within`. Throws a `SelectorError` if it cannot be run. */
export function runSelector(page: Page, selector: BareSelector, context: Node = page.document): Match[] {
  return selectorMatcher(page, selector)(context);
}

/** `runSelector` for many contexts, such as the rows of a list, which then share one work budget. */
export function selectorMatcher(page: Page, selector: BareSelector): (context: Node) => Match[] {
  const { language, expression } = selector;
  switch (language) {
    case "XPATH":
      return xpathMatcher(page, expression, new Budget(page, expression));
    case "CSS":
      return cssMatcher(page, expression, new Budget(page, expression));
    case "DATA_PATH": {
      const values = readDataPath(page, expression);
      return () => values;
    }
  }
}

/** One element per row. */
export function selectRows(page: Page, within: string): Element[] {
  return selectNodes(page, within).filter((node) => node.kind === "element");
}

/** What is wrong with the selector or its `within`, as far as that is known without a page. */
export function checkSelector({ language, expression, within }: BareSelector): SelectorError | undefined {
  try {
    if (language === "XPATH") compileXPath(expression);
    else if (language === "CSS") checkCss(expression);
    else parseDataPath(expression);
    if (within) compileNodeXPath(within);
    return undefined;
  } catch (error) {
    if (error instanceof SelectorError) return error;
    throw error;
  }
}
