import type { Element } from "../../page/html/nodes.ts";
import { anyWord, nameWordsOf } from "../../page/visible/names.ts";
export const FURNITURE_NAME = anyWord(
  "nav|navbar|navigation|(?:mega|sub|main)?menu|footer|masthead|breadcrumb|modal|popup|dropdown|cookie|mini ?cart",
);
export const ASIDE_NAME = anyWord(
  "side ?bar|aside|carousel|slider|slide|related|recommend(?:ed|ation)|similar|trending|most ?(?:read|popular|viewed)|recently ?viewed|up ?sell|cross ?sell",
);
export const PAID_NAME = anyWord("ad|advert|advertis(?:ing|ement)|spons(?:or|ored)?|promoted");
export const TITLE_NAME = anyWord("(?:product|item|job|post)?(?:title|name)|headline|heading");
export const MAKER_NAME = anyWord("brand|vendor|manufacturer|author|publisher|artist");
export const BADGE_NAME = anyWord("badge|pill|ribbon|sticker");
export const RATING_NAME = anyWord("rating|star|score|vote");
export const REVIEWS_NAME = anyWord("review|rating|vote");
export const SUMMARY_NAME = anyWord("desc|description|summary|excerpt|snippet|abstract");
export const PAGER_NAME = /pagina|pager|paging|page-?(?:nav|numbers|links)/i;
export const NEXT_NAME = anyWord("next");
export const PREVIOUS_NAME = anyWord("prev|previous");
export const COUNT_NAME = /count|stats|total/i;
/** Text that only screen readers get. */
export const SCREEN_READER_NAME = /sr-only|visually-?hidden|screen-?reader|clipped|off-?screen/i;

/** A web address as results pages show it: "example.com/a", "https://example.com › a". */
export const SHOWN_ADDRESS = /^(?:https?:\/\/\S+|(?:[\w-]{1,63}\.){1,5}[a-z]{2,12}(?:\/\S*)?)(?: ?[›>»].*)?$/;

export const QUERY_PARAMETER = /^(?:[qpks]|query|text|wd|word|keywords?|search\w*|term)$/;
export const LIST_PARAMETER = /^(?:page|sort|order|filter)/i;

const CURRENT_NAME = anyWord("selected|current|active");

export function isMarkedCurrent(box: Element): boolean {
  return box.attribute("aria-current") === "page" || CURRENT_NAME.test(nameWordsOf(box));
}
