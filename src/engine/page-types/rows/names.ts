/** A pattern for any of the words in class names and ids, where hyphens, underscores and digits part them, unless denied. */
function named(alternatives: string): RegExp {
  return new RegExp(`(?<![a-z]|(?:has|with|no|without|hide)[_-])(?:${alternatives})(?![a-z])`, "i");
}

export const FURNITURE_NAME = named(
  "nav|navbar|navigation|(?:mega|sub|main)?menu|footer|masthead|breadcrumbs?|modal|popup|dropdown|cookies?|mini-?cart",
);
export const ASIDE_NAME = named(
  "side-?bar|aside|carousel|slider|slides?|related|recommend(?:ed|ations?)|similar|trending|most-?(?:read|popular|viewed)|recently-?viewed|up-?sells?|cross-?sells?",
);
export const PAID_NAME = named("ads?|adverts?|advertis(?:ing|ements?)|spons(?:ors?|ored)?|promoted");
export const TITLE_NAME = named("(?:product|item|job|post)?(?:title|name)|headline|heading");
export const MAKER_NAME = named("brand|vendor|manufacturer|author|publisher|artist");
export const SKU_NAME = /(?<![a-z])sku(?:\s|$)/i;
export const BADGE_NAME = named("badge|pill|ribbon|sticker");
export const RATING_NAME = named("ratings?|stars?|score|vote");
export const REVIEWS_NAME = named("reviews?|ratings?|votes");
export const SUMMARY_NAME = named("desc|description|summary|excerpt|snippet|abstract");
export const PAGER_NAME = /pagina|pager|paging|page-?(?:nav|numbers|links)/i;
export const NEXT_NAME = named("next");
export const COUNT_NAME = /count|stats|total/i;
/** Text that only screen readers get. */
export const SCREEN_READER_NAME = /sr-only|visually-?hidden|screen-?reader|clipped|off-?screen/i;

/** A web address as results pages show it: "example.com/a", "https://example.com › a". */
export const SHOWN_ADDRESS = /^(?:https?:\/\/\S+|(?:[\w-]{1,63}\.){1,5}[a-z]{2,12}(?:\/\S*)?)(?: ?[›>»].*)?$/;

export const QUERY_PARAMETER = /^(?:[qpks]|query|text|wd|word|keywords?|search\w*|term)$/;
export const LIST_PARAMETER = /^(?:page|sort|order|filter)/i;

export const CURRENT_NAME = named("selected|current|active");
