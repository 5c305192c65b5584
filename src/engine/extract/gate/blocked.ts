import type { Signals } from "../../fields/field.ts";
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { findItems } from "../../page/structured/index.ts";
import { literalAt, valuesOf } from "../../page/structured/item.ts";
import { sumOf, type Weights } from "../../scoring/scorer.ts";
import { hasOrdinaryForm } from "./challenge-marks.ts";
import { type Headline, headlinesOf, plainWords } from "./headlines.ts";
import { isRedirectToHome } from "./home-redirect.ts";
import { NOTICES, type Notice } from "./notices.ts";
import { BARE_TEXT, findOffer, LONG_TEXT, ownTextOf, SHORT_TEXT } from "./own-text.ts";

/** In log-odds, set by hand: a page is a notice where they add up to more than 0. */
const WEIGHTS: Weights = {
  base: -5.5,
  /** The title or the heading is the notice's. "Access Denied" may also be a book. */
  heading: 4,
  /** And it is too long or too technical for a name: "Page not found", "403 Forbidden". */
  plainHeading: 7,
  /** A sentence tells the visitor what happened. */
  sentence: 5,
  /** The request was redirected to an address such as /captcha or /consent. */
  redirected: 8,
  /** The page is built as such a notice is: a bot-protection product's script, a password form and nothing else. */
  mark: 6,
  widget: 3,
  /** It calls itself a sign-in page and asks for credentials. */
  credentials: 12,
  short: 1,
  bare: 2,
  /** A heading speaks of something else. */
  subject: -6,
  /** It offers something, or has a form to fill in. */
  business: -4,
  /** An offer follows the heading, which is then a product's name. */
  priced: -12,
  /** Its content is links, or is still to be drawn. */
  otherContent: -12,
};

/** Three words of some length, or five characters of a script without spaces. */
const LONG_HEADING = /^(?=.{14})(?:\S+ ){2}|[\u0e00-\u0e7f\u3040-\u9fff]{5}/;

/** Types of item with a property that a site's template would not give to its error page. */
const CONTENT = Object.entries({
  Product: "offers",
  Article: "datePublished",
  JobPosting: "title",
  Recipe: "recipeIngredient",
  Event: "startDate",
});

/** Several items of a type are suggestions, which an error page may have too. */
function publishesContent(page: Page): boolean {
  return CONTENT.some(([type, property]) => {
    const items = findItems(page, type).filter((item) => valuesOf(item, property).length > 0);
    return new Set(items.map((item) => literalAt(item, "name")?.text)).size === 1;
  });
}

function heads({ heading, statuses = [] }: Notice, { words, status = 0 }: Headline, lexicon: Lexicon): boolean {
  return words === "" ? statuses.includes(status) : lexicon.is(heading, words);
}

function isPlain({ words, status, apologises }: Headline): boolean {
  return apologises || (words !== "" && status !== undefined) || LONG_HEADING.test(words);
}

function isAt({ address }: Notice, url: string): boolean {
  const { hostname = "", pathname = "" } = URL.parse(url) ?? {};
  return address?.test(hostname + pathname) ?? false;
}

/** Whether an offer follows the heading before any explanation or suggestion does. */
function isPriced(page: Page): boolean {
  const { headings, text, lexicon } = ownTextOf(page);
  const rest = text.slice(text.indexOf(headings[0] ?? ""));
  const offer = findOffer(rest, page);
  if (offer === undefined) return false;
  const lead = plainWords(rest.slice(0, offer));
  return !lexicon.has("insteadOfPage", lead) && !NOTICES.some(({ sentence }) => lexicon.has(sentence, lead));
}

function noticeOn(page: Page, requestedUrl: string): Notice | undefined {
  const { text, lexicon } = ownTextOf(page);
  const { titleParts, headings, wholeText } = headlinesOf(page);
  const words = plainWords(text);
  const subject = headings.some(
    (one) => !NOTICES.some((notice) => heads(notice, one, lexicon) || lexicon.has(notice.sentence, one.words)),
  );
  const bare = text.length <= BARE_TEXT;
  const business = findOffer(text, page) !== undefined || hasOrdinaryForm(page);
  const ofPage = { base: true, short: text.length <= SHORT_TEXT, bare, subject, business, priced: isPriced(page) };
  // Beside a real heading, a notice may be a template that a style sheet hides.
  const headlines = [
    ...titleParts,
    ...(subject ? [] : headings),
    ...(bare && !subject && !business ? [wholeText] : []),
  ];

  const scores = NOTICES.map((notice) => {
    const own = headlines.filter((one) => heads(notice, one, lexicon));
    const common: Signals = {
      ...ofPage,
      heading: own.length > 0,
      plainHeading: own.some(isPlain),
      sentence: lexicon.has(notice.sentence, words),
      redirected: isAt(notice, page.url) && !isAt(notice, requestedUrl),
    };
    return sumOf({ ...common, ...notice.signals?.(page, common) }, WEIGHTS);
  });
  const best = Math.max(...scores);
  return best > 0 ? NOTICES[scores.indexOf(best)] : undefined;
}

export interface BlockedReason {
  message: string;
  /** The site says that the page does not exist, as against keeping it from us. */
  isSoft404: boolean;
}

/** Why the page is not the one asked for but a challenge, a refusal, a wall or a soft 404. In doubt, it is let in. */
export function blockedReason(page: Page, { requestedUrl }: { requestedUrl: string }): BlockedReason | undefined {
  if (isRedirectToHome(requestedUrl, page.url)) {
    const message = `The site redirected to its home page, ${page.url}, so the page is probably gone (a soft 404).`;
    return { message, isSoft404: true };
  }
  const notice =
    publishesContent(page) || ownTextOf(page).text.length > LONG_TEXT ? undefined : noticeOn(page, requestedUrl);
  return (
    notice && {
      message: `The site sent ${notice.name} instead of the page.`,
      isSoft404: notice.heading === "notFoundHeading",
    }
  );
}
