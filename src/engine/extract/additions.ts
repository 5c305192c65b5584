import type { Raw } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import { lineOf } from "../page/html/text.ts";
import { runsIn, textOfRuns } from "../page/visible/runs.ts";
import type { Selector } from "../schema/attribute.ts";
import { isInPageName } from "../schema/page-names.ts";
import { wordsOf } from "../values/words.ts";

/** Before a dash, a bar or a bracket. */
const BEFORE_SEPARATOR = /(?= [-–—|·•*]+ | [([])/;

/** Leaves out a badge or a suffix that the examples did not have, so that the text is of the kind that was taught. */
export function withoutAdditions(raw: Raw, selector: Selector, page: Page): Raw {
  const own = withoutAddedElements(raw, selector, page);
  const text = selector.context?.isPageName && own.node && withoutSuffix(own.text ?? lineOf(own.node), page);
  return text ? { ...own, text } : own;
}

/** The examples' texts were their pages' names. What follows a separator here, and is in no such name, was added. */
function withoutSuffix(text: string, page: Page): string | undefined {
  const parts = text.split(BEFORE_SEPARATOR);
  // A title may be cut short anywhere, so a part's first word is enough to keep it.
  const end = parts.findIndex((part) => !isInPageName(wordsOf(part)[0] ?? "", page));
  const name = parts.slice(0, end).join("");
  return end > 0 && name.length >= text.length / 2 && isInPageName(name, page) ? name : undefined;
}

/** An element at either end of the text is an addition if the examples had none of its kind. */
function withoutAddedElements(raw: Raw, { context }: Selector, page: Page): Raw {
  const { node } = raw;
  if (node?.kind !== "element" || !context?.parts || node.firstChild === node.lastChild) return raw;
  const runs = runsIn(node, page);
  const isOwn = runs.map((run) => {
    const part = node.children.findLast(({ order }) => order <= run.node.order);
    if (part?.kind !== "element" || context.parts?.includes(part.name)) return true;
    // Emphasis is a part of the sentence.
    return /^(?:i|em|b|strong|sub|sup|abbr|cite|q|a)$/.test(part.name) && part.attribute("class") === undefined;
  });
  const own = runs.slice(isOwn.indexOf(true), isOwn.lastIndexOf(true) + 1);
  return isOwn.includes(true) && own.length < runs.length ? { ...raw, text: textOfRuns(own) } : raw;
}
