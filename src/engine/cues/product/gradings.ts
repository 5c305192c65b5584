import { wordsOf } from "../../fields/words.ts";
import type { Node } from "../../html/nodes.ts";
import type { Page } from "../../html/page.ts";
import { languageOf } from "../../values/conventions.ts";
import { localeOf } from "../../values/locale.ts";
import { captionBeside } from "../runs.ts";

// Not every score is an opinion of the whole: "Heat rating: 4/5" grades one quality, and "Rated power 1.5 kW" measures it.

const MEASURED =
  /\d[.,]\d\d? ?(?:[km]?(?:W|V|A|Ah|Hz)|bar|psi|k?g|lbs?|[cm]?m|hp|tog|dB|ohms?|amps?|volts?|watts?|°)(?![\p{L}'])/u;
const CAPTION = /^([a-z][a-z .'’-]{2,30}?)(?: ?:| (?=rating\b))/i;
const DOMAIN = /^[\w-]+(?:\.[a-z]{2,8})+:?$/i;
/** All that a caption of the buyers' own score is made of. */
const OF_OPINION = new Set(
  `rating ratings rated rate review reviews score star stars vote votes feedback opinion average avg overall total current
  customer customers user users reader readers buyer buyers shopper guest member community verified satisfaction
  product item recipe book excellent great good top a an the this it its s is has have with of by our all`.split(/\s+/),
);

/** Whether a score measures or grades one quality of the thing so named. Only English captions are known well enough. */
export function isGrading({ node, text }: { node: Node; text: string }, name: string, page: Page): boolean {
  if (MEASURED.test(text)) return true;
  if ((languageOf(localeOf(page)) ?? "en") !== "en") return false;
  const caption = CAPTION.exec(text)?.[1] ?? captionBeside(node, page) ?? "";
  const own = wordsOf(name);
  return !DOMAIN.test(caption) && wordsOf(caption).some((word) => !OF_OPINION.has(word) && !own.includes(word));
}
