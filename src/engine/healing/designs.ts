import type { Marks } from "../attribute.ts";
import { byLayout, layoutOf, sameLayout } from "../discovery/layouts.ts";
import type { Page } from "../html/page.ts";
import { marksOf } from "../shunning.ts";

/** Some pages of one layout, and how to know their like from the pages of the other side. */
export interface Design {
  pages: Page[];
  /** Undefined where nothing in their structure tells them apart. */
  marks?: Marks;
  /** No page of the other side has this layout. */
  isApart: boolean;
}

const MAX_MARKS = 12;

/** The layouts among `pages`, each marked by kinds of element that all its pages have and none of the `others`. */
export function designsOf(pages: Page[], others: Page[]): Design[] {
  return byLayout(pages).map((members) => {
    const isMark = (kind: number): boolean =>
      members.every((page) => marksOf(page).has(kind)) && !others.some((page) => marksOf(page).has(kind));
    // The lowest hashes are a fair sample of the whole page, and not of its head alone.
    const marks = [...(members[0] ? marksOf(members[0]) : [])].filter(isMark).sort((a, b) => a - b);
    return {
      pages: members,
      marks: marks.length > 0 && others.length > 0 ? marks.slice(0, MAX_MARKS) : undefined,
      isApart: !members.some((page) => others.some((other) => sameLayout(layoutOf(page), layoutOf(other)))),
    };
  });
}
