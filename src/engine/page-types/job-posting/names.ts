import { type Page, perPageAnd } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { titlesOf } from "../facts/document-title.ts";
import type { Fact } from "../facts/facts.ts";
import { type FactSignal, ofFact } from "../facts/signals.ts";
import { mayBeTitle } from "../facts/title.ts";

const CAPTIONS = [
  "jobTitleCaption",
  "employerCaption",
  "placeCaption",
  "pay",
  "employmentCaption",
  "postedCaption",
] as const;
/** A caption with its value, an address on the web, "3 days ago", or a number. */
const OTHER_VALUE = /: |^https?:|^www\.|\S@\S|\d\+? \p{Ll}+ \p{Ll}+$|^[^\p{L}]+$/u;
/** Firms keep these abbreviations on pages in any language. */
const LEGAL_FORM =
  /[ ,](?:Inc|INC|L\.?L\.?[CP]|Ltd|LTD|Corp|Co|PLC|plc|GmbH|AG|KG|SE|S\.? ?A\.?S?|SARL|S\.?[Rr]\.?[Ll]|S\.?p\.?A|S\.L|[BN]\.?V|AB|A\/?S|Oy|Ltda|s\. ?r\. ?o|a\. ?s|z o\. ?o)\.?$|^(?:ООО|АО) /;

export function hasLegalForm(text: string, page: Page): boolean {
  return LEGAL_FORM.test(text) || text.search(lexiconOf(page).pattern("firmSuffix", "ends")) > 0;
}

/** Many countries' titles add the sexes that may apply, as in "(m/w/d)". */
export function namesOccupation(text: string, page: Page): boolean {
  return /\(\w\/\w[/)]/.test(text) || lexiconOf(page).has("occupation", text);
}

/** Whether a text is nothing but kinds of employment. */
export function isEmployment(text: string, page: Page): boolean {
  const kind = lexiconOf(page).pattern("employmentKind");
  return kind.test(text) && !/\p{L}/u.test(text.split(kind).join(""));
}

/** Whether a text may be an employer or a place. */
export const mayBeName: (text: string, page: Page) => boolean = perPageAnd((text: string, page: Page): boolean => {
  if (!mayBeTitle(text, page) || OTHER_VALUE.test(text) || isEmployment(text, page)) return false;
  return !CAPTIONS.some((caption) => lexiconOf(page).is(caption, text));
});

/** Whether the document's title or a line has it after the word "in". */
export function followsIn({ key, text, phrases }: Fact, page: Page): boolean {
  const leadsUp = (whole: string, at: number): boolean => at > 0 && lexiconOf(page).ends("inPlace", whole.slice(0, at));
  return (
    titlesOf(page).some((title) => leadsUp(title, title.indexOf(key))) ||
    phrases.some(({ line }) => line?.text.endsWith(text) && leadsUp(line.text, line.text.length - text.length))
  );
}

export const nameSignals: Record<string, FactSignal> = {
  /** It has the words of a link or of a board's name: "view", "more", "jobs". */
  linkWords: ofFact(-5, ({ text }, { page }) =>
    (["linkAction", "boardWord", "jobWord"] as const).some((word) => lexiconOf(page).has(word, text)),
  ),
  /** It is too long for a name, or mostly in lower case. */
  prose: ofFact(-3.5, ({ text }) => {
    const words = text.split(" ");
    return (
      words.length > 9 || words.filter((word) => /^\p{Ll}{3}/u.test(word)).length > Math.max(1, words.length / 2 - 1)
    );
  }),
};
