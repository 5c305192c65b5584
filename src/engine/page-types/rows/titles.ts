import type { Raw } from "../../fields/field.ts";
import { countBefore } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { type Model, noted, ofValue } from "../../scoring/model.ts";
import { withoutAnchor } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import type { Row } from "./bounds.ts";
import { attributesOf } from "./cells.ts";
import { isForScreenReaders, isNamedTitle, type Lead, leadsOf } from "./leads.ts";
import { linksIn } from "./signals.ts";
import { nodesIn, visiblePartsOf } from "./visible-parts.ts";

const MAX_LINKS = 6;
const ELLIPSIS = /(?:\.\.|…)$/;

/** Whether one text is another, cut short with an ellipsis. */
function isCutFrom(short: string, whole: string): boolean {
  return ELLIPSIS.test(short) && !ELLIPSIS.test(whole) && lettersOf(whole).startsWith(lettersOf(short));
}

/** The row's other links to the page that its title leads to. */
function sameLinksOf({ lead, order, end }: Row, page: Page): Lead[] {
  const leads = leadsOf(page);
  const from = countBefore(leads, order, ({ element }) => element);
  return leads
    .slice(from, from + MAX_LINKS)
    .filter((one) => one !== lead && one.element.order <= end && one.url === lead.url);
}

/** A title that is cut short often stands whole in a tooltip or as its picture's description. */
function wholeTitles(row: Row, page: Page): Raw[] {
  const { title } = row.lead;
  if (!ELLIPSIS.test(title.text)) return [];
  return [...linksIn(row, page), ...nodesIn(visiblePartsOf(page).pictures, row)]
    .flatMap((element) => attributesOf(element, ["title", "aria-label", "alt"]))
    .filter(({ value }) => isCutFrom(title.text, value))
    .slice(0, 1)
    .map((node) => ({ node, signals: { own: true } }));
}

export function titleCell(row: Row, page: Page): Raw[] {
  const titles = [row.lead, ...sameLinksOf(row, page)].map((lead) => ({
    ...lead.title,
    signals: {
      own: lead === row.lead,
      heading: lead.heading !== undefined,
      named: isNamedTitle(lead.title.node),
      unseen: lead.title.node.kind === "attribute" || isForScreenReaders(lead, page),
    },
  }));
  return [...titles, ...wholeTitles(row, page)];
}

export const titleModel: Model = {
  priors: { PAGE: 1 },
  signals: {
    /** The title by which the row was found. */
    own: noted(5.5),
    heading: noted(1),
    /** It is called a title or a name. */
    named: noted(0.5),
    /** A picture's description, or words for screen readers. */
    unseen: noted(-1.5),
    /** Another candidate has the words that this one cuts off. */
    cutShort: ofValue(-16, ({ value }, _, all) => all.some((other) => isCutFrom(String(value), String(other.value)))),
  },
};

/** The title's link, or where the title has none, the row's first. */
export function addressCell(row: Row, page: Page): Raw[] {
  const links = row.lead.url ? [row.lead.element] : linksIn(row, page);
  return links
    .flatMap((link) => attributesOf(link, ["href"]))
    .filter(({ value }) => !/^(?:#|javascript:|mailto:|tel:)/i.test(value))
    .slice(0, 1)
    .map((node) => ({ node, signals: { ofTitle: row.lead.url !== undefined } }));
}

export const addressModel: Model = {
  priors: { PAGE: 5 },
  signals: {
    ofTitle: noted(3),
    /** It points into a page. Markup names its items so, as "/kettles#product-3". */
    anchored: ofValue(-2, ({ value }) => withoutAnchor(String(value)) !== value),
    /** Another candidate is the same address without parameters, which then only track the visitor. */
    tracked: ofValue(-4, ({ value }, _, all) => all.some((other) => String(value).startsWith(`${other.value}?`))),
    /** It is the list's own address. */
    ownPage: ofValue(-5, ({ value }, { page }) => withoutAnchor(String(value)) === withoutAnchor(page.url)),
  },
};
