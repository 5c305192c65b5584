import { contains } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { headlineOf } from "../../page/visible/headline.ts";
import { nearestBoxes } from "../../page/visible/lineage.ts";
import { type Ranked, rank } from "../../scoring/ranking.ts";
import type { Weights } from "../../scoring/scorer.ts";
import { groupsOf } from "../../values/lists.ts";
import { type Row, rowsAround } from "./bounds.ts";
import { type Lead, leadsOf } from "./leads.ts";
import { isAnnouncedAsPaid, ROW_SIGNALS } from "./signals.ts";
import { shownLengthOf } from "./visible-parts.ts";

export type RowSignal = keyof typeof ROW_SIGNALS;

/** Series that are weighed in full, those with the most title text first. */
const MAX_SERIES = 40;
/** So many rows of a series are looked at. */
const SAMPLE_SIZE = 8;
/** So many rows are as sure a sign of a list as any more. */
const MANY_ROWS = 30;
/** Words that so many links have are a button's. */
const MIN_BUTTONS = 3;

function mean(degrees: (number | boolean)[]): number {
  return degrees.reduce((sum: number, degree) => sum + Number(degree), 0) / degrees.length;
}

export function rowSignalsIn(weights: Weights): RowSignal[] {
  return Object.keys(weights).filter((name): name is RowSignal => name in ROW_SIGNALS);
}

/**
 * One title for each row. A row can link to its page several times over, a link such as "Cached" can look just like
 * the titles between which it stands, and a page can hold its list once for each width of screen.
 */
export function distinct(leads: Lead[]): Lead[] {
  const sameWords = groupsOf(leads, ({ title }) => title.text).filter(({ length }) => length >= MIN_BUTTONS);
  const isButton = (same: Lead[]): boolean =>
    !same[0]?.heading && same.length * 2 <= leads.length && same.length * 4 > leads.length;
  const buttons = new Set(sameWords.filter(isButton).flat());
  const titles = leads
    .filter((lead) => !buttons.has(lead))
    .filter(({ url }, at, all) => !url || url !== all[at - 1]?.url);
  const half = titles.length / 2;
  const isTwice =
    half > 1 && titles.every(({ url }, at) => url && url === titles[at < half ? at + half : at - half]?.url);
  return isTwice ? titles.slice(0, half) : titles;
}

/** Titles of one shape, whatever containers they are split over: all, and those that stand or lead alike. */
function seriesOf(page: Page): Row[][] {
  const byShape = groupsOf(leadsOf(page), ({ shape, zone }) => `${shape} ${Boolean(zone.furniture)}`);
  const series = byShape.flatMap((leads) => {
    const byPath = groupsOf(leads, ({ path }) => String(path));
    // A brand's link can look just like the title's below it, but leads to another part of the site.
    const byFolder = groupsOf(leads, (lead) => (lead.heading ? "" : (folderOf(lead) ?? "")));
    const alternates = byFolder.length > 1 && byFolder.every(({ length }) => length === byFolder[0]?.length);
    return [leads, ...(byPath.length > 1 ? byPath : []), ...(alternates ? byFolder : [])];
  });
  const bulkOf = (leads: Lead[]): number =>
    leads.reduce((sum, { title, zone }) => sum + title.text.length * (zone.furniture ? 0.1 : 1), 0);
  return series
    .map(distinct)
    .filter(({ length }) => length > 1)
    .map((leads) => ({ leads, bulk: bulkOf(leads) }))
    .sort((a, b) => b.bulk - a.bulk)
    .slice(0, MAX_SERIES)
    .map(({ leads }) => rowsAround(leads));
}

export function sampleOf(rows: Row[]): Row[] {
  const step = Math.ceil(rows.length / SAMPLE_SIZE);
  return rows.filter((_, at) => at % step === 0);
}

export function mainSeries(page: Page, weights: Weights): Ranked<Row[]> | undefined {
  return rank(seriesOf(page), weights, (rows) => ({
    ...Object.fromEntries(rowSignalsIn(weights).map((name) => [name, shareWith(name, rows, page)])),
    ...("announced" in weights && { announced: isAnnouncedAsPaid(rows, page) }),
    many: Math.min(1, Math.log(rows.length) / Math.log(MANY_ROWS)),
    covering: rows.reduce((sum, row) => sum + shownLengthOf(row, page), 0) / (shownLengthOf(page.document, page) || 1),
    repeated: (1 - (new Set(rows.map(({ lead }) => lead.title.text)).size - 1) / (rows.length - 1)) ** 2,
  }))[0];
}

export function shareWith(signal: RowSignal, rows: Row[], page: Page): number {
  return mean(sampleOf(rows).map((row) => ROW_SIGNALS[signal](row, page)));
}

/** Where a link points, to the first folder of its path. */
export function folderOf({ element }: Lead): string | undefined {
  return /^(?:https?:\/\/[^/]+)?\/[^/?#]+[/?]/.exec(element.attribute("href") ?? "")?.[0];
}

/** A shop's list of one: the only linked title in the page's content that has a card with a picture and a price. */
export function soleCard(page: Page): Row | undefined {
  const headline = headlineOf(page);
  const isCard = (row: Row): boolean =>
    !(headline && contains(row.element, headline)) && ROW_SIGNALS.pictured(row, page) && ROW_SIGNALS.priced(row, page);
  const cards = leadsOf(page)
    .filter(({ url, heading, zone }) => url && url !== page.url && heading && !zone.furniture && !zone.aside)
    .slice(0, MAX_SERIES)
    .flatMap((lead) => {
      const boxes = nearestBoxes(lead.element, "far");
      return boxes.map((element) => ({ lead, element, order: element.order, end: element.end })).find(isCard) ?? [];
    });
  return new Set(cards.map(({ element }) => element)).size === 1 ? cards[0] : undefined;
}
