import type { Page } from "../../page/html/page.ts";
import type { Marks, Selector } from "../../schema/attribute.ts";
import { byLayout, layoutOf, sameLayout } from "../../schema/layouts.ts";
import { isShunned, marksOf } from "../../schema/shunning.ts";

const MAX_MARKS = 12;
/** For one selector. The oldest make room. */
const MAX_SHUNNED = 6;

/** Whether none of the others has this page's layout. */
export function isApart(page: Page, others: Page[]): boolean {
  return !others.some((other) => sameLayout(layoutOf(page), layoutOf(other)));
}

/** Kinds of element that all these pages have and none of the others. */
function marksAgainst(pages: Page[], others: Page[]): Marks {
  const isMark = (mark: number): boolean =>
    pages.every((page) => marksOf(page).has(mark)) && !others.some((page) => marksOf(page).has(mark));
  // The lowest hashes are a fair sample of the whole page, and not of its head alone.
  return [...(pages[0] ? marksOf(pages[0]) : [])]
    .filter(isMark)
    .sort((a, b) => a - b)
    .slice(0, MAX_MARKS);
}

/** The selector, kept off pages like the `barred` ones as far as their structure tells them from those at `home`. */
export function shunning(selector: Selector, barred: Page[], home: Page[]): Selector {
  const open = barred.filter((page) => !isShunned(selector, page));
  if (open.length === 0 || home.length === 0) return selector;
  // What many pages have in common is likelier to be on the next one too.
  const common = marksAgainst(open, home);
  const added = common.length > 0 ? [common] : byLayout(open).map((pages) => marksAgainst(pages, home));
  const shuns = [...(selector.shuns ?? []), ...added.filter(({ length }) => length > 0)];
  return shuns.length > 0 ? { ...selector, shuns: shuns.slice(-MAX_SHUNNED) } : selector;
}
