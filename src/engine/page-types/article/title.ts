import { contains } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isSiteName, longestPartOf, TITLE_SEPARATOR } from "../../page/titles.ts";
import { closest } from "../../page/visible/lineage.ts";
import { templateShare } from "../../page/visible/siblings.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Context, type Model, ofValue } from "../../scoring/model.ts";
import { isShown } from "../common/signals.ts";
import { articleHeadlineOf } from "./headline.ts";
import { lengthOf } from "./measures.ts";
import { isSectionName, mainPartOf, statedTitlesOf, trimmedTitle } from "./stated-titles.ts";

const MAX_HEADINGS = 3;
/** In letters. */
const SHORT_TITLE = 25;

function titlesIn(page: Page, { siblings }: Context): Finding[] {
  const headline = articleHeadlineOf(page, siblings);
  const headings = new Set([
    headline,
    ...page.elementsByName("h1").slice(0, MAX_HEADINGS),
    headline && mainPartOf(headline, page),
  ]);
  const stated = statedTitlesOf(page).flatMap((raw): Finding[] => {
    const { text = "" } = trimmedTitle(raw, page);
    const part: Finding = { ...raw, text: longestPartOf(text, page), origin: "META" };
    // Open Graph is an origin of its own.
    return raw.selector === "meta og:title" ? [part] : [{ ...raw, text, origin: "META" }, part];
  });
  const shown = [...headings].flatMap((node) => (node ? { node } : []));
  return [...shown, ...stated];
}

export const titleModel: Model = {
  find: titlesIn,
  ceilings: { shown: 0.98, stated: 0.98 },
  priors: { base: 0.5, JSON_LD: 1.5, MICRODATA: 1, RDFA: 1, OPEN_GRAPH: 1, META: 0.3, PAGE: -1.5 },
  signals: {
    /** It is the heading above the story, or in it. */
    headline: atNode(4, ({ node }, { page, siblings }) => {
      const headline = articleHeadlineOf(page, siblings);
      return headline && contains(headline, node);
    }),
    h1: atNode(1, ({ node }) => closest(node, ["h1"], "block") !== undefined),
    /** A heading that has a kicker or a note besides the title. */
    withKicker: atNode(-1.5, ({ node }, { page }) => node.kind === "element" && mainPartOf(node, page) !== undefined),
    /** The site's other pages show it too. */
    template: atNode(-4, ({ node }, { siblings }) => templateShare(node, siblings)),
    /** It is the name of the site or of a section. */
    siteName: ofValue(
      -6,
      ({ value }, { page }) => isSiteName(String(value), page) || isSectionName(String(value), page),
    ),
    /** It is in parts, of which one may be a section or a site. */
    inParts: ofValue(-1, (pool) => !isShown(pool) && TITLE_SEPARATOR.test(String(pool.value))),
    short: ofValue(-3, ({ value }) => Math.max(0, 1 - lengthOf(String(value)) / SHORT_TITLE)),
  },
};
