import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isHeading } from "../../page/html/text.ts";
import { isClassed, tagAndClassOf } from "../../page/visible/alike.ts";
import { classesOf } from "../../page/visible/classes.ts";
import { lineageOf, nearestBoxes } from "../../page/visible/lineage.ts";
import { rank } from "../../scoring/ranking.ts";
import { probabilityOf, type Weights } from "../../scoring/scorer.ts";
import { groupsOf } from "../../values/lists.ts";
import { type Row, rowsAround } from "./bounds.ts";
import { type Lead, leadsOf } from "./leads.ts";
import {
  distinct,
  folderOf,
  mainSeries,
  type RowSignal,
  rowSignalsIn,
  sampleOf,
  shareWith,
  soleCard,
} from "./series.ts";
import { isAnnouncedAsPaid, ROW_SIGNALS } from "./signals.ts";

/** What sets one kind of list apart. */
export interface ListKind {
  series: Weights;
  row: Weights;
  /** What nearly every row has besides its title. */
  usualCell?: RowSignal;
}

export interface FoundRow extends Row {
  /** How likely it is to be a row of the page's main list. */
  confidence: number;
}

/** In log-odds. A series or a row is taken from a score of 0, where it is already more often right than wrong. */
const LEAST_ODDS = 1;
/** In bytes. A shorter heading names a section. */
const MIN_HEADLINE = 25;
const MAX_CLASSES = 20;
/** A signal that holds for a greater share of the series comes from its template, and says nothing of one row. */
const MAX_DISTINCTIVE_SHARE = 0.75;

/** Whether a title outside the series is of its kind: a row with a badge, a video or a wrapper of its own. */
function isSameKind(lead: Lead, { lead: model, element }: Row): boolean {
  if (lead.shape === model.shape)
    return model.heading !== undefined || isClassed(model.shape) || (folderOf(lead) ?? "") === folderOf(model);
  if (!lead.heading || !model.heading) return false;
  const isLevel = lead.heading.name === model.heading.name;
  const [own, usual] = [classesOf(lead.heading), classesOf(model.heading).slice(0, MAX_CLASSES)];
  const shared = usual.filter((name) => own.includes(name)).length;
  if (isLevel && (lead.path === model.path || (shared > 0 && shared * 2 >= usual.length))) return true;
  const boxes = nearestBoxes(lead.heading, "mid");
  // A lead story has a larger heading than the rest, and its address or its box is like theirs.
  const isLarger =
    isHeading(lead.heading) &&
    lead.heading.name < model.heading.name &&
    Buffer.byteLength(lead.title.text) >= MIN_HEADLINE;
  if (isLarger && folderOf(lead) !== undefined && folderOf(lead) === folderOf(model)) return true;
  if (element.name === "article") return boxes.some(({ name }) => name === "article");
  return (
    isLevel &&
    usual.length === 0 &&
    isClassed(tagAndClassOf(element)) &&
    boxes.map(tagAndClassOf).includes(tagAndClassOf(element))
  );
}

/**
 * The rows of a short series can be whole lists. A like title inside one, in a heading or a list item of its own, heads
 * another row. Any other link is only one of the row's cells.
 */
function isRowWithin({ shape, heading, element, path }: Lead, { lead }: Row): boolean {
  const isItem = element.parent?.kind === "element" && element.parent.name === "li" && path !== lead.path;
  return shape === lead.shape && (heading !== undefined || isItem);
}

function withLikeTitles(series: Row[], page: Page): Lead[] {
  const models = sampleOf(series);
  let next = 0;
  const alike = leadsOf(page).filter((lead) => {
    while ((series[next]?.end ?? Number.POSITIVE_INFINITY) < lead.element.order) next++;
    const row = series[next];
    if (row?.lead === lead) return true;
    if (row && row.order <= lead.element.order && !isRowWithin(lead, row)) return false;
    return models.some((model) => Boolean(lead.url) === Boolean(model.lead.url) && isSameKind(lead, model));
  });
  return distinct(alike);
}

/** The smallest element around the rows that stand where most do. Those in a side box have no say. */
function mainBoxOf(rows: Row[]): Element | undefined {
  const central = rows.filter(({ lead }) => !lead.zone.aside);
  const places = groupsOf(central.length > 1 ? central : rows, ({ lead }) => String(lead.path));
  const [most = []] = places.sort((a, b) => b.length - a.length);
  const [first, last] = [most[0], most.at(-1)];
  return first && last && most.length > 1
    ? lineageOf(first.element).find((box) => contains(box, last.element))
    : undefined;
}

/** The rows in a box of their own that is labelled as advertising. */
function announcedAmong(rows: Row[], page: Page): Set<Row> {
  const boxes = groupsOf(rows, ({ element }) => String(element.parent?.order));
  return new Set(boxes.filter((box) => box.length < rows.length && isAnnouncedAsPaid(box, page)).flat());
}

/** The rows of the page's main list, in the page's order. */
export function findRows(page: Page, kind: ListKind): FoundRow[] {
  const { candidate: series, score: seriesScore = 0 } = mainSeries(page, kind.series) ?? {};
  if (!series) {
    const sole = kind.usualCell === "priced" && soleCard(page);
    return sole ? [{ ...sole, confidence: probabilityOf(LEAST_ODDS) }] : [];
  }
  const members = new Set(series.map(({ lead }) => lead));
  const distinctive = rowSignalsIn(kind.row).filter((name) => shareWith(name, series, page) <= MAX_DISTINCTIVE_SHARE);
  const rows = rowsAround(withLikeTitles(series, page));
  // A short series has rows that take in the titles between them, so it is judged by its rows as they are among those.
  const own = rows.filter(({ lead }) => members.has(lead));
  const usualCell = kind.usualCell && shareWith(kind.usualCell, own, page) > 0.5 ? kind.usualCell : undefined;
  const main = mainBoxOf(rows);
  const byFolder = groupsOf(rows, ({ lead }) => folderOf(lead) ?? "");
  const inUsualFolder = new Set(byFolder.find(({ length }) => length > rows.length * MAX_DISTINCTIVE_SHARE) ?? rows);
  const announced = "announced" in kind.row ? announcedAmong(rows, page) : undefined;
  return rank(rows, kind.row, (row) => ({
    ...Object.fromEntries(distinctive.map((name) => [name, ROW_SIGNALS[name](row, page)])),
    ...(announced && { announced: announced.has(row) }),
    apart: main !== undefined && !contains(main, row.element),
    stray: !members.has(row.lead),
    otherFolder: !inUsualFolder.has(row),
    bare: usualCell && 1 - Number(ROW_SIGNALS[usualCell](row, page)),
  }))
    .map(({ candidate, score }) => ({
      ...candidate,
      confidence: probabilityOf(LEAST_ODDS + Math.min(score, seriesScore)),
    }))
    .sort((a, b) => a.order - b.order);
}
