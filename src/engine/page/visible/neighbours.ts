import { contains, countBefore, type Element, type Node } from "../html/nodes.ts";
import { type Page, perPage, perPageAnd } from "../html/page.ts";
import { isInSameSlot, twinsOf } from "./alike.ts";
import { headlineOf } from "./headline.ts";
import { branchOf } from "./lineage.ts";
import { leadsAway } from "./links.ts";
import { namesOf } from "./names.ts";
import { isAtMost } from "./sizes.ts";

const ABOUT_OTHERS =
  /related|recommend|similar|up-?sell|cross-?sell|also-?(?:like|bought|viewed)|recently-?viewed|mini-?cart/i;
const SUBHEADINGS = ["h2", "h3", "h4", "h5", "h6"];

/** Whether the node tells of some other item than the page's own: a related product, a teaser, the basket. */
export function isNeighbour(node: Node, page: Page, headline: Node | undefined = headlineOf(page)): boolean {
  const branch = branchOf(node, headline);
  const own = node.kind === "element" ? node : branch[0];
  return branch.some((box) => {
    const traits = traitsOf(box, page);
    return traits.isAboutOthers || (own !== undefined && box !== own && traits.mayBeCard && isCard(box, own, page));
  });
}

export const subheadingsOf = perPage((page: Page): Element[] =>
  SUBHEADINGS.flatMap((name) => page.elementsByName(name)).sort((a, b) => a.order - b.order),
);

/** Whether the box holds one of the elements, which are in document order, that passes the test. */
export function holds(box: Element, all: readonly Element[], test: (one: Element) => boolean = () => true): boolean {
  for (let at = countBefore(all, box.order, (one) => one); at < all.length; at++) {
    const one = all[at] as Element;
    if (one.order > box.end) break;
    if (test(one)) return true;
  }
  return false;
}

/** Resolving links is dear, and most boxes are ruled out without them. */
const traitsOf = perPageAnd((box: Element, page: Page): { isAboutOthers: boolean; mayBeCard: boolean } => ({
  isAboutOthers: ABOUT_OTHERS.test(namesOf(box)),
  mayBeCard:
    isAtMost(box, "card") &&
    holds(box, page.elementsByName("a")) &&
    (holds(box, subheadingsOf(page)) || twinsOf(box).length > 0),
}));

/** A card leads to another page, and either has that link as its heading or stands in a row of its like. */
function isCard(box: Element, slot: Element, page: Page): boolean {
  const links = page.elementsByName("a");
  const isAway = (link: Element): boolean => !contains(slot, link) && leadsAway(link, page);
  const isLinked = (heading: Element): boolean =>
    !contains(heading, slot) &&
    holds(box, links, (link) => (contains(heading, link) || contains(link, heading)) && isAway(link));
  if (headlineOf(page) && holds(box, subheadingsOf(page), isLinked)) return true;
  const isTwin = (other: Element): boolean =>
    isAtMost(other, "card") &&
    holds(other, page.elementsByName(slot.name), (one) => isInSameSlot(one, slot)) &&
    holds(other, links, isAway);
  return twinsOf(box).some(isTwin) && holds(box, links, isAway);
}
