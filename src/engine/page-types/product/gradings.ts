import type { Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { localeOf } from "../../page/locale.ts";
import { runAt } from "../../page/visible/runs.ts";
import { languageOf } from "../../values/conventions.ts";
import { wordsOf } from "../../values/words.ts";
import { captionBeside } from "../common/caption-values.ts";

// Not every score is an opinion of the whole: "Heat rating: 4/5" grades one quality, and "Rated power 1.5 kW" measures it.

/** The thing that a score may be of. */
interface Subject {
  name: string;
  /** Where its reviews are counted. */
  counts: Node[];
}

const MEASURED =
  /\d[.,]\d\d? ?(?:[km]?(?:W|V|A|Ah|Hz)|bar|psi|k?g|lbs?|[cm]?m|inch(?:es)?|hp|tog|dB|ohms?|amps?|volts?|watts?|°)(?![\p{L}'])/u;
const CAPTION = /^([a-z][a-z .'’-]{2,30}?)(?: ?:| (?=rating\b))/i;
/** Whatever else it says, a caption with one of these is about opinions, or is a code or a site's name. */
const OF_OPINION =
  /review|customer|user|reader|buyer|owner|guest|student|member|overall|average|avg|aggregate|summary|\d|\w\.[a-z]{2}/i;
const NEUTRAL = new Set(
  `rating ratings rated rate note score star stars vote votes feedback total current product item recipe book course
  excellent great good top highly a an the this it its s is has have with of for by our all`.split(/\s+/),
);

/** Whether a score measures or grades one quality. Only English captions are known well enough to tell. */
export function isGrading(
  { node, text }: { node: Node; text: string },
  { name, counts }: Subject,
  page: Page,
): boolean {
  if (MEASURED.test(text)) return true;
  if (counts.some((count) => [0, 1].includes(runAt(count, page) - runAt(node, page)))) return false;
  const caption = CAPTION.exec(text)?.[1] ?? captionBeside(node, page) ?? "";
  const language = languageOf(localeOf(page));
  const isEnglish = language ? language === "en" : /\brating\b/i.test(`${caption} ${text}`);
  const own = wordsOf(name);
  const isOther = (word: string): boolean => !NEUTRAL.has(word) && !own.includes(word);
  return isEnglish && !OF_OPINION.test(caption) && wordsOf(caption).some(isOther);
}
