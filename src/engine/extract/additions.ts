import type { Raw } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import { runsIn, textOfRuns } from "../page/visible/runs.ts";
import type { Selector } from "../schema/attribute.ts";

/** Leaves out a badge or a suffix: an element at either end of the text, of a kind that the examples did not have. */
export function withoutAdditions(raw: Raw, { context }: Selector, page: Page): Raw {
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
