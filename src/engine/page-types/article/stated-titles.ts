import type { Raw } from "../../fields/field.ts";
import { stated, tabTitleOf } from "../../page/head.ts";
import { contains, type Element, type Node } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteName, longestPartOf, spansOf, TITLE_SEPARATOR } from "../../page/titles.ts";
import { closest } from "../../page/visible/lineage.ts";
import { holderOf, runsIn } from "../../page/visible/runs.ts";
import { lettersOf } from "../../values/words.ts";

const EMPHASIS = /^(?:i|em|cite|code|ruby)$/;
const MAX_HEADINGS = 10;

/** The titles for previews and the tab. */
export const statedTitlesOf: (page: Page) => Raw[] = perPage((page: Page): Raw[] => {
  const tab = tabTitleOf(page);
  const metas = stated(page, /^(?:(?:og|twitter):title|citation_title|dc(?:terms)?\.title)$/).slice(0, 3);
  return [...metas, ...(tab ? [{ text: tab, selector: "//title" }] : [])];
});

/** Whether a title names a section of the site, also before the site's name: "News", "Blog: Acme". */
export function isSectionName(title: string, page: Page): boolean {
  const [name = "", rest = ""] = title.split(": ", 2);
  return lexiconOf(page).is("newsSection", name) && (rest === "" || isSiteName(rest, page));
}

/** The title in a heading of two parts: what comes before a note in small type, or after a kicker in a box of its own. */
export function mainPartOf(heading: Element, page: Page): Node | undefined {
  const [first, second, third] = runsIn(heading, page).filter(({ text }) => lettersOf(text) !== "");
  const box = first?.node.parent;
  if (!first || !second || third || box?.kind !== "element") return undefined;
  const isNote = closest(second.node, ["small"], "block") || lexiconOf(page).is("boilerplateLabel", second.text);
  if (isNote && first.text.length > second.text.length) return holderOf(first);
  // A bare number is the title's own, as in "15 Best Kettles".
  const isCount = /^\d+$/.test(first.text) && second.gap === "space";
  const isKicker = !isCount && !contains(box, second.node) && !EMPHASIS.test(box.name);
  const isTitle = /^[^\p{Ll},:]/u.test(second.text) && second.text.length * 2 > first.text.length;
  return isKicker && isTitle ? holderOf(second) : undefined;
}

const headingsOf = perPage((page: Page): Set<string> => {
  const headings = ["h1", "h2"].flatMap((name) => page.elementsByName(name).slice(0, MAX_HEADINGS));
  return new Set(headings.map((heading) => lettersOf(lineOf(mainPartOf(heading, page) ?? heading))));
});

/** A stated title without its site and section: the parts of it that a heading shows, unless they are a short ending. */
export function trimmedTitle(raw: Raw, page: Page): Raw {
  if (!raw.text || !TITLE_SEPARATOR.test(raw.text)) return raw;
  const least = longestPartOf(raw.text, page).length / 2;
  const isShown = (span: string): boolean =>
    (span.length > least || raw.text?.startsWith(span) === true) && headingsOf(page).has(lettersOf(span));
  return { ...raw, text: spansOf(raw.text, page).find(isShown) ?? raw.text };
}
