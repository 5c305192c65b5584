import type { Raw } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import { date } from "../../fields/token-kinds.ts";
import { contains, type Element } from "../../page/html/nodes.ts";
import { type Page, perPage } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { rank } from "../../scoring/ranking.ts";
import { stated } from "../common/head.ts";
import { measureOf } from "./measures.ts";
import { nameWordsOf } from "./name-words.ts";
import { isElsewhere, nearness, notesOf, textBefore } from "./placing.ts";
import { DATELINE } from "./priors.ts";
import { DATE_NAME, MODIFIED, OTHER_DATE, PUBLISHED } from "./words.ts";

const PUBLISHED_KEYS =
  /^(?:date|(?:.*[.:_-])?(?:pub(?:lish(?:ed)?|lication)?[._-]?(?:date|time|at)|date[._-]?published)|dc(?:terms)?\.(?:date(?:\.issued)?|issued|created)|(?:citation_|sailthru\.)date)$/;
const MODIFIED_KEYS = /^(?:og:updated_time|datemodified|dc(?:terms)?\.(?:date\.)?modified)$/;
const DAY_IN_ADDRESS = /\/((?:19|20)\d\d)[/-]?(0[1-9]|1[0-2])[/-]?([0-2]\d|3[01])[/-]/;
const MAX_DATES = 30;

interface Dateline {
  node: Element;
  /** Its part of the node's text, where that has the other date too. */
  text?: string;
  day: string;
  isModified: boolean;
  isPublished: boolean;
}

function dayInAddress(page: Page): string | undefined {
  return DAY_IN_ADDRESS.exec(page.url)?.slice(1).join("-");
}

/** The two halves of a line such as "Updated 5 March 2024 | Published 4 March 2024". */
function halvesOf(line: string): string[] | undefined {
  const [first, second] = [line.search(PUBLISHED), line.search(MODIFIED)].sort((a, b) => a - b);
  const isPair =
    first !== undefined && first >= 0 && /\d/.test(line.slice(first, second)) && /\d/.test(line.slice(second));
  return isPair ? [line.slice(0, second), line.slice(second)] : undefined;
}

function datelineAt(node: Element, text: string | undefined, page: Page): Dateline[] {
  const { value } = readRaw(date, { node, text }, page);
  if (typeof value !== "string") return [];
  const opening = /^\D*/.exec(text ?? lineOf(node))?.[0] ?? "";
  const before = textBefore(node);
  const label = text
    ? opening
    : `${before.replace(/^.*\d/, "")} ${opening} ${nameWordsOf(node)} ${node.attribute("itemprop")}`;
  if (OTHER_DATE.test(before.endsWith(":") ? `${before} ${opening}` : opening)) return [];
  const isPublished = PUBLISHED.test(label);
  return [{ node, text, day: value.slice(0, 10), isPublished, isModified: !isPublished && MODIFIED.test(label) }];
}

function datesIn(page: Page): Dateline[] {
  const dates: Dateline[] = [];
  for (const node of notesOf(page)) {
    const line = lineOf(node);
    if (node.name !== "time" && !/\d/.test(line)) continue;
    dates.push(...(halvesOf(line) ?? [undefined]).flatMap((text) => datelineAt(node, text, page)));
    if (dates.length >= MAX_DATES) break;
  }
  const wraps = (outer: Dateline, inner: Dateline): boolean =>
    outer.node !== inner.node &&
    outer.node.name !== "time" &&
    outer.day === inner.day &&
    contains(outer.node, inner.node);
  return dates.filter((outer) => !dates.some((inner) => wraps(outer, inner)));
}

/** The dates that may be the article's own, the likeliest day of publication first. */
const datelinesOf = perPage((page: Page): Dateline[] =>
  rank(datesIn(page), DATELINE, ({ node, day, isModified, isPublished }) => ({
    time: node.name === "time",
    named: DATE_NAME.test(nameWordsOf(node)),
    published: isPublished,
    modified: isModified,
    near: nearness(node, page),
    inAddress: day === dayInAddress(page),
    elsewhere: isElsewhere(node, page),
    inSentence: measureOf(node).prose > 0 && measureOf(node).length > 70,
  })).map(({ candidate }) => candidate),
);

function isDate(raw: Raw, page: Page): boolean {
  return readRaw(date, raw, page).status === "VALID";
}

export function shownPublishDate(page: Page): Raw[] {
  // Open Graph gives the time and the zone too, but a cue would be trusted above it.
  if (stated(page, /^article:published_time$/).some((raw) => isDate(raw, page))) return [];
  const day = dayInAddress(page);
  return [
    ...stated(page, PUBLISHED_KEYS),
    ...datelinesOf(page)
      .slice(0, 1)
      .map(({ node, text }) => ({ node, text })),
    ...(day ? [{ text: day, selector: "URL" }] : []),
  ];
}

export function shownModifiedDate(page: Page): Raw[] {
  if (stated(page, /^article:modified_time$/).some((raw) => isDate(raw, page))) return [];
  const shown = datelinesOf(page).find(({ isModified }) => isModified);
  return [...stated(page, MODIFIED_KEYS), ...(shown ? [{ node: shown.node, text: shown.text }] : [])];
}
