import type { Degree, Raw } from "../../fields/field.ts";
import { endOf } from "../../page/html/nodes.ts";
import { type Page, parsePage } from "../../page/html/page.ts";
import { hasMarkup, lineOf, withoutMarkup } from "../../page/html/text.ts";
import { MAX_PAGE_BYTES } from "../../page/limits.ts";
import { scriptRecords } from "../../page/structured/script-records.ts";
import { ownTitlesOf } from "../../page/titles.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, noted, ofValue, type Signal } from "../../scoring/model.ts";
import { isRecord, type JsonRecord } from "../../values/json.ts";
import { lettersOf } from "../../values/words.ts";
import { gridOf } from "../markdown/grid.ts";
import { bodyOf, isInNamedBody, rankedBodiesOf } from "./body.ts";
import { cleanHtml } from "./cleaning.ts";
import { proseBetween } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { lengthOf, type Measure, measureOf } from "./measures.ts";

/** A page that shows less than this share of its markup's body shows a teaser, or something else. */
const LEAST_SHOWN = 0.4;
/** In letters. A page with less is a shell that its scripts fill. */
const SHELL = 200;
const LONG_TEXT = 1000;
const BODY_KEY = /^(?:article_?body|body(?:_?html)?|content(?:_?html)?|html|text)$/i;
const TITLE_KEY = /^(?:title|headline)$/i;

/** Markup's body is often flattened, cut or polluted, so it counts only where the page does not show the text. */
export function unshownBody(markup: Raw[], page: Page): Raw[] {
  const body = markup.length > 0 ? bodyOf(page) : undefined;
  if (!body) return markup;
  return markup.filter(({ text }) => text && measureOf(body).length < lengthOf(withoutMarkup(text)) * LEAST_SHOWN);
}

/** A text, or one wrapped as `{ rendered: "..." }`. */
function textsAt(record: JsonRecord, key: RegExp): string[] {
  return Object.entries(record)
    .flatMap(([name, value]) => (key.test(name) ? [value] : []))
    .flatMap((value) => (isRecord(value) ? Object.values(value) : [value]))
    .filter((value) => typeof value === "string");
}

/** A text can be larger than its page, where that is in an encoding of fewer bytes. */
function isOfBodySize(text: string): boolean {
  return text.length > SHELL && Buffer.byteLength(text) <= MAX_PAGE_BYTES;
}

/** The body in the state that a page hands to its scripts: the text of the record that has the page's title. */
function embeddedBody(page: Page): Raw[] {
  const heading = articleHeadlineOf(page);
  const titles = [heading ? lineOf(heading) : "", ...ownTitlesOf(page)].map(lettersOf);
  const isOwnTitle = (text: string): boolean => {
    const letters = lettersOf(text);
    return letters.length > 5 && titles.some((title) => title.includes(letters) && letters.length * 2 > title.length);
  };
  for (const { record, script } of scriptRecords(page)) {
    const text = textsAt(record, BODY_KEY).find(isOfBodySize);
    if (!text || !textsAt(record, TITLE_KEY).some(isOwnTitle)) continue;
    const [root] = hasMarkup(text) ? parsePage(text, page).elementsByName("body") : [];
    return [{ text: root ? cleanHtml(root) : text, selector: script }];
  }
  return [];
}

/** A page with no running text may still say all that it has to say in a table. */
function soleTable(page: Page): Finding[] {
  const whole = page.elementsByName("body").map(measureOf)[0]?.length ?? 0;
  const node = page.elementsByName("table").find((table) => measureOf(table).length > whole / 2);
  return node && gridOf(node, lineOf) ? [{ node, signals: { soleTable: true } }] : [];
}

function bodiesIn(page: Page, { siblings }: Context): Finding[] {
  const node = bodyOf(page, siblings);
  const embedded = node && measureOf(node).prose >= SHELL ? [] : embeddedBody(page);
  return [...embedded.map((raw): Finding => ({ ...raw, origin: "STATE" })), ...(node ? [{ node }] : soleTable(page))];
}

/** How nearly the best box that holds other text scored as well as the best. */
function rivalryOf({ page, siblings }: Context): number {
  const [best, ...others] = rankedBodiesOf(page, siblings);
  const prose = best ? measureOf(best.candidate).prose : 0;
  const rival = others.find(({ candidate }) => Math.abs(measureOf(candidate).prose - prose) > prose * 0.2);
  return best && rival ? Math.exp((rival.score - best.score) / 2) : 0;
}

function ofMeasure(prior: number, test: (measure: Measure) => Degree): Signal {
  return atNode(prior, ({ node }) => node.kind === "element" && test(measureOf(node)));
}

/** A text counts as right when it has nearly all of the body and little else. */
export const contentModel: Model = {
  find: bodiesIn,
  priors: { base: 0, JSON_LD: 4, MICRODATA: 4, RDFA: 4, STATE: 4, PAGE: 2.5 },
  signals: {
    named: atNode(0.5, ({ node }) => node.kind === "element" && isInNamedBody(node)),
    soleTable: noted(4),
    rivalled: atNode(-1.5, (_one, context) => rivalryOf(context)),
    /** The share of the page's running text that stands in it. */
    mostOfPage: atNode(1, ({ node }, { page }) => proseBetween(node.order, endOf(node), page)),
    short: ofMeasure(-1.5, ({ prose }) => LONG_TEXT / (LONG_TEXT + prose)),
    /** The share of it that is in headings, lists and other lines that are no running text. */
    scrappy: ofMeasure(-1.5, ({ length, prose }) => length && 1 - prose / length),
    /** The share of its running text that was left out as furniture. */
    pruned: ofMeasure(-1, ({ prose, allProse }) => allProse && 1 - prose / allProse),
  },
};

/** Markdown is another reading of the content, and as sure as that is. */
export const markdownModel: Model = {
  priors: { base: 0, JSON_LD: 0, MICRODATA: 0, RDFA: 0, STATE: 0, PAGE: 0 },
  signals: { content: ofValue(1, (_pool, { valuesOf }) => valuesOf("content")[0]?.score) },
};
