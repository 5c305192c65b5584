import { dateIn } from "../../fields/token-kinds.ts";
import { type Lexicon, perLexicon } from "../../lexicon/lexicon.ts";
import { stated, statedCanonicalUrl } from "../../page/head.ts";
import type { Node } from "../../page/html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../../page/html/page.ts";
import { lineOf, stringValue } from "../../page/html/text.ts";
import { lexiconOf } from "../../page/languages.ts";
import { literalAt } from "../../page/structured/item.ts";
import { mainItems } from "../../page/structured/main-item.ts";
import { isJsonLd } from "../../page/structured/scripts.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { type Line, linesOf, spacedText } from "../../page/visible/lines.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { holderOf, runAt, runsOf } from "../../page/visible/runs.ts";
import type { Finding } from "../../scoring/candidate.ts";
import type { NodeCandidate } from "../../scoring/model.ts";
import { afterIntro } from "./names.ts";
import { nearest } from "./placing.ts";

const CAPTIONS = ["publishedOn", "updatedOn", "otherDate"] as const;
export type Caption = (typeof CAPTIONS)[number];

/** Of each sort of place where dates stand. */
const MAX_DATES = 12;
/** In characters. */
const MAX_LINE = 200;
const MAX_CAPTION = 40;
/** In runs of text before a date. */
const CAPTION_REACH = 2;

const YEAR = /\p{Nd}{4}|\d[./-]\d\d?[./-]\d\d/u;
const CLOCK_TIME = /(?<=\d{4}\D{1,6})\d\d?:\d\d.*/;
const DATE_ATTRIBUTES = ["datetime", "data-date", "data-datetime", "data-timestamp", "data-time", "data-published"];
const DATE_KEY = /date|time|publish|creat|issued|modif/i;
const PUBLISHED_KEY = /pub(?:li|[\W_]?date|[\W_]?time)|issued|posted|release/i;
const MODIFIED_KEY = /modif|updat|revis|chang|edit(?!or|ion)/i;
const DAY_IN_ADDRESS =
  /(?<=[/_-])(?:(?:19|20)\d\d(?:([/-]?)(?:[01]\d|[a-z]{3})\1[0-3]\d|\/1?\d\/[1-3]?\d(?=\/.))|\d\d-\d\d-20\d\d)(?![\da-z])/;
const DATE_IN_SCRIPT = /[12]\d\d\d-\d\d-\d\d(?<=([\w.]{1,30})\\?["']? ?[:=] ?\\?["'].{10})[\w :.+-]{0,20}/g;

/** Where a line's next date begins: at a caption that the lexicon has, at any word before a colon, or after a bar. */
const nextDate = perLexicon(
  (lexicon: Lexicon): RegExp =>
    new RegExp(`(?<=\\d\\D{0,12})(?=${lexicon.source(...CAPTIONS)}|(?<= )\\p{L}{3,20} ?[:：]|[|•·])`, "iu"),
);

function datesIn(line: Line, page: Page): Finding[] {
  const partsOf = (text: string, node: Node): Finding[] => {
    const parts = text.split(nextDate(lexiconOf(page))).filter((part) => dateIn(part, page));
    // Of a date that opens a byline, only the day is taken.
    return parts.map((part) => ({ text: afterIntro(part, page) ? part.replace(CLOCK_TIME, "") : part, node }));
  };
  const inRuns = line.runs.flatMap((run) => (YEAR.test(run.text) ? partsOf(run.text, holderOf(run)) : []));
  return inRuns.length > 0 || line.runs.length === 1 ? inRuns : partsOf(spacedText(line), holderOf(line.runs));
}

function shownDates(page: Page): Finding[] {
  const lines = linesOf(page).filter(({ text }) => text.length <= MAX_LINE && YEAR.test(text));
  const marked = DATE_ATTRIBUTES.flatMap((name) =>
    page.elementsWithAttribute(name).map((node) => ({ node, text: node.attribute(name) })),
  );
  return [
    ...nearest(marked, ({ node }) => node, MAX_DATES, page),
    ...nearest(lines, ({ runs }) => runs[0].node, 2 * MAX_DATES, page).flatMap((line) => datesIn(line, page)),
  ];
}

function keyed(key: string, finding: Finding): Finding {
  const modifiedKey = MODIFIED_KEY.test(key);
  return {
    ...finding,
    signals: { modifiedKey, publishedKey: !modifiedKey && PUBLISHED_KEY.test(key) },
  };
}

/** Scripts hold other stories' dates too, and the page's own tends to come first. */
function scriptDates(page: Page): Finding[] {
  const found = new Map<string, Finding>();
  // The article's own JSON-LD is a source already, and must not count twice.
  const marked = mainItems(page, ["Article"]).map((item) => literalAt(item, "datePublished")?.text);
  for (const script of page.elementsByName("script")) {
    for (const [text, key = ""] of stringValue(script).matchAll(DATE_IN_SCRIPT)) {
      if (found.has(key) || !DATE_KEY.test(key) || (isJsonLd(script) && marked.includes(text))) continue;
      found.set(key, keyed(key, { text, selector: key, origin: "STATE" }));
      if (found.size === MAX_DATES) return [...found.values()];
    }
  }
  return [...found.values()];
}

/** Every date that may be the day of publication or of a change. */
export const datesOf: (page: Page) => Finding[] = perPage((page: Page): Finding[] => {
  const [day] = DAY_IN_ADDRESS.exec(`${page.url} ${statedCanonicalUrl(page)[0]?.text}`) ?? [];
  const metas = stated(page, DATE_KEY).filter(({ selector }) => selector !== "meta article:published_time");
  const found: Finding[] = [
    ...shownDates(page),
    ...metas.slice(0, MAX_DATES).map((raw) => keyed(raw.selector ?? "", { ...raw, origin: "META" })),
    ...scriptDates(page),
    ...(day ? [{ text: day, selector: "URL", origin: "URL" } as const] : []),
  ];
  return found.filter((one) => "text" in one && dateIn(one.text ?? "", page));
});

/** The words from the number before a node up to it. */
function wordsBefore(node: Node, page: Page): string {
  const at = runAt(node, page);
  const runs = runsOf(page).slice(Math.max(0, at - CAPTION_REACH), at);
  const isOwnLine = runsOf(page)[at]?.gap === "line";
  const text = (isOwnLine ? runs.slice(-1) : runs).map((run) => run.text).join(" ");
  return isOwnLine && (text.length > MAX_CAPTION || /\d/.test(text))
    ? ""
    : text.slice(-MAX_CAPTION).replace(/^.*\d/, "");
}

/** What a date is called: in its own words, in those before it, or by the names of its boxes. */
export const captionOf = perPageAnd(
  ({ node, raw }: Pick<NodeCandidate, "node" | "raw">, page: Page): Caption | undefined => {
    const lexicon = lexiconOf(page);
    const line = lineOf(node);
    const opening = /^\P{Nd}*/u.exec(raw && line.includes(raw) ? raw : line)?.[0].slice(-MAX_CAPTION) ?? "";
    for (const words of [opening, raw && line.indexOf(raw) > 0 ? "" : wordsBefore(node, page)]) {
      // "Ann Born" is a name, and "Next update" is no update.
      if (lexicon.has("otherDate", words) && !lexicon.starts("writtenBy", words)) return "otherDate";
      const caption = CAPTIONS.slice(0, 2).find((meaning) => lexicon.has(meaning, words));
      if (caption) return caption;
    }
    const names = nearestBoxes(node).map(nameWordsOf);
    const name = names.find((one) => PUBLISHED_KEY.test(one) || MODIFIED_KEY.test(one));
    return name === undefined ? undefined : PUBLISHED_KEY.test(name) ? "publishedOn" : "updatedOn";
  },
);
