import { contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { classesOf, lineageOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { rank, type Weights } from "../../scoring/ranking.ts";
import { type Row, rowsAround } from "./bounds.ts";
import { groupsOf, isClassed, kindOf, type Lead, leadsOf } from "./leads.ts";
import { lengthOf } from "./survey.ts";
import { isAnnouncedAsPaid, TRAITS } from "./traits.ts";

type Trait = keyof typeof TRAITS;

/** What sets one kind of list apart. */
export interface ListKind {
  series: Weights;
  row: Weights;
  /** What nearly every row has besides its title. */
  substance?: Trait;
}

/** Series that are weighed in full, those with the most title text first. */
const MAX_SERIES = 40;
/** Rows that speak for a series. */
const SAMPLE_SIZE = 8;
/** So many rows are as sure a sign of a list as any more. */
const MANY_ROWS = 30;
/** How many elements can lie between a title and its row. */
const KIN_REACH = 4;
const MAX_CLASSES = 20;
/** What holds for more of a series than this is its template, and tells nothing of one row. */
const MAX_TELLING_SHARE = 0.75;

function mean(degrees: (number | boolean)[]): number {
  return degrees.reduce((sum: number, degree) => sum + Number(degree), 0) / degrees.length;
}

function traitsIn(weights: Weights): Trait[] {
  return Object.keys(weights).filter((name): name is Trait => name in TRAITS);
}

/** A row can link to its page several times over. */
function distinct(leads: Lead[]): Lead[] {
  const isRepeat = (lead: Lead, before: Lead | undefined): boolean =>
    lead.url !== undefined && lead.url === before?.url && lead.title.text !== before.title.text;
  return leads.filter((lead, at) => !isRepeat(lead, leads[at - 1]));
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

function sampleOf(rows: Row[]): Row[] {
  const step = Math.ceil(rows.length / SAMPLE_SIZE);
  return rows.filter((_, at) => at % step === 0);
}

function mainSeries(page: Page, weights: Weights): Row[] | undefined {
  return rank(seriesOf(page), weights, (rows) => ({
    ...Object.fromEntries(traitsIn(weights).map((name) => [name, shareWith(name, rows, page)])),
    announced: "announced" in weights && isAnnouncedAsPaid(rows, page),
    many: Math.min(1, Math.log(rows.length) / Math.log(MANY_ROWS)),
    covering: rows.reduce((sum, row) => sum + lengthOf(row, page), 0) / (lengthOf(page.document, page) || 1),
    repeated: (1 - (new Set(rows.map(({ lead }) => lead.title.text)).size - 1) / (rows.length - 1)) ** 2,
  }))[0]?.candidate;
}

function shareWith(trait: Trait, rows: Row[], page: Page): number {
  return mean(sampleOf(rows).map((row) => TRAITS[trait](row, page)));
}

/** Where a link points, to the first folder of its path. */
function folderOf({ element }: Lead): string | undefined {
  return /^(?:https?:\/\/[^/]+)?\/[^/?#]+[/?]/.exec(element.attribute("href") ?? "")?.[0];
}

/** Whether a title outside the series is of its kind: a row with a badge, a video or a wrapper of its own. */
function isAkin(lead: Lead, { lead: model, element }: Row): boolean {
  if (lead.shape === model.shape)
    return model.heading !== undefined || isClassed(model.shape) || (folderOf(lead) ?? "") === folderOf(model);
  if (!lead.heading || !model.heading) return false;
  const isLevel = lead.heading.name === model.heading.name;
  const [own, usual] = [classesOf(lead.heading), classesOf(model.heading).slice(0, MAX_CLASSES)];
  const shared = usual.filter((name) => own.includes(name)).length;
  if (isLevel && (lead.path === model.path || (shared > 0 && shared * 2 >= usual.length))) return true;
  const boxes = nearestBoxes(lead.heading, KIN_REACH);
  // A lead story has a larger heading than the rest.
  if (element.name === "article") return boxes.some(({ name }) => name === "article");
  return isLevel && usual.length === 0 && isClassed(kindOf(element)) && boxes.map(kindOf).includes(kindOf(element));
}

function withKin(series: Row[], page: Page): Lead[] {
  const models = sampleOf(series);
  let next = 0;
  const kin = leadsOf(page).filter((lead) => {
    while ((series[next]?.end ?? Number.POSITIVE_INFINITY) < lead.element.order) next++;
    const row = series[next];
    if (row?.lead === lead) return true;
    // A row of a few can have taken in others, but any other link inside it is only one of its cells.
    if (row && row.order <= lead.element.order && !(lead.heading && lead.shape === row.lead.shape)) return false;
    return models.some((model) => Boolean(lead.url) === Boolean(model.lead.url) && isAkin(lead, model));
  });
  return distinct(kin);
}

/** The smallest element around the rows that stand where most do. */
function mainBoxOf(rows: Row[]): Element | undefined {
  const [most = []] = groupsOf(rows, ({ lead }) => String(lead.path)).sort((a, b) => b.length - a.length);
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
export function findRows(page: Page, kind: ListKind): Row[] {
  const series = mainSeries(page, kind.series);
  if (!series) return [];
  const members = new Set(series.map(({ lead }) => lead));
  const telling = traitsIn(kind.row).filter((name) => shareWith(name, series, page) <= MAX_TELLING_SHARE);
  const substance = kind.substance && shareWith(kind.substance, series, page) > 0.5 ? kind.substance : undefined;
  const rows = rowsAround(withKin(series, page));
  const main = mainBoxOf(rows);
  const announced = "announced" in kind.row ? announcedAmong(rows, page) : undefined;
  return rank(rows, kind.row, (row) => ({
    ...Object.fromEntries(telling.map((name) => [name, TRAITS[name](row, page)])),
    announced: announced?.has(row),
    apart: main !== undefined && !contains(main, row.element),
    stray: !members.has(row.lead),
    bare: substance && 1 - Number(TRAITS[substance](row, page)),
  }))
    .map(({ candidate }) => candidate)
    .sort((a, b) => a.order - b.order);
}
