import type { Element, Node } from "../page/html/nodes.ts";
import type { Page } from "../page/html/page.ts";
import { checkCss, cssMatcher } from "./css.ts";
import { type DataRecord, parseDataPath, readDataPath, readRecordPath, selectDataRecords } from "./data-path.ts";
import { Budget } from "./xpath/budget.ts";
import { compileNodeXPath, compileXPath, SelectorError, selectNodes, xpathMatcher } from "./xpath/index.ts";

export type SelectorLanguage = "XPATH" | "CSS" | "DATA_PATH";

export interface BareSelector {
  language: SelectorLanguage;
  expression: string;
  /** For a column or a field of records: what selects the records. The expression is then relative to each. */
  within?: string | null;
}

/** A string where the expression computes a value or reads a data path. */
export type Match = Node | string;

/** The selector's matches in document order, ignoring `within`. Throws a `SelectorError` if it cannot be run. */
export function runSelector(page: Page, selector: BareSelector, context: Node = page.document): Match[] {
  return selectorMatcher(page, selector)(context);
}

/** `runSelector` for many contexts, such as the rows of a list, which then share one work budget. */
export function selectorMatcher(page: Page, selector: BareSelector): (context: Node | DataRecord) => Match[] {
  const { language, expression } = selector;
  if (language === "DATA_PATH") {
    let values: string[] | undefined;
    return (context) => {
      if (context.kind === "data") return readRecordPath(context, expression);
      values ??= readDataPath(page, expression);
      return values;
    };
  }
  const match = (language === "CSS" ? cssMatcher : xpathMatcher)(page, expression, new Budget(page, expression));
  return (context) => {
    const node = context.kind === "data" ? context.node : context;
    return node ? match(node) : [];
  };
}

/**
 * An XPath that finds records from the document's root has a slash, an axis or `id()`. Without them, `within` is a data
 * path if the field's selector is one, and otherwise CSS.
 */
export function withinLanguageOf({ language, within }: Omit<BareSelector, "expression">): SelectorLanguage {
  const bare = within?.replace(/"[^"]*"|'[^']*'|\\./g, "") ?? "";
  if (/\/|::|^\s*(?:id\s*\(|\.\s*$)/.test(bare)) return "XPATH";
  return language === "DATA_PATH" ? language : "CSS";
}

/** One element per row. */
export function selectRows(page: Page, within: string): Element[] {
  const language = withinLanguageOf({ language: "XPATH", within });
  const nodes = language === "XPATH" ? selectNodes(page, within) : runSelector(page, { language, expression: within });
  return nodes.filter((node): node is Element => typeof node !== "string" && node.kind === "element");
}

/** The records that a selector is run in: elements, or parts of the page's data. */
export function selectRecords(page: Page, selector: BareSelector): (Element | DataRecord)[] {
  return (withinLanguageOf(selector) === "DATA_PATH" ? selectDataRecords : selectRows)(page, selector.within ?? "");
}

function errorOf(check: () => unknown): SelectorError | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof SelectorError) return error;
    throw error;
  }
}

const CHECKS = { XPATH: compileXPath, CSS: checkCss, DATA_PATH: parseDataPath };

/** What is wrong with a selector's `within`, as far as that is known without a page. */
export function checkRecords(selector: BareSelector): SelectorError | undefined {
  const { within } = selector;
  const language = withinLanguageOf(selector);
  return within ? errorOf(() => (language === "XPATH" ? compileNodeXPath : CHECKS[language])(within)) : undefined;
}

/** The same of the selector as a whole. */
export function checkSelector(selector: BareSelector): SelectorError | undefined {
  return errorOf(() => CHECKS[selector.language](selector.expression)) ?? checkRecords(selector);
}
