import type { Page } from "../html/page.ts";
import { findItems } from "../structured/index.ts";
import { literalAt, valuesOf } from "../structured/item.ts";
import { hasChallengeMark, hasOrdinaryForm, showsCaptchaWidget } from "./challenge-marks.ts";
import { isRedirectToHome } from "./home-redirect.ts";
import { CHALLENGE, isApology, isHeadline, NOTICES, type Notice, plainWords } from "./notices.ts";
import { findOffer, LONG_TEXT, type Outline, outlineOf } from "./outline.ts";

/** Characters of a page's own text: little more than a heading, and a few sentences. */
const BARE_TEXT = 100;
const SHORT_TEXT = 700;
const MAX_HEADLINE = 150;
const SUGGESTION = /you (?:may|might)|popular|recommend|best ?sell|trending|featured|instead|sign up|subscribe/;
const TITLE_SEPARATOR = / [-–—·•»/] |::|[|｜]/;

/** Types of item with a property that a site's template would not give to its error page. */
const CONTENT = Object.entries({
  Product: "offers",
  Article: "datePublished",
  JobPosting: "title",
  Recipe: "recipeIngredient",
  Event: "startDate",
});

/** Why the page is not the one that was asked for but a challenge, a refusal or a soft 404. In doubt, it is let in. */
export function blockedReason(page: Page, { requestedUrl }: { requestedUrl: string }): string | undefined {
  if (isRedirectToHome(requestedUrl, page.url)) {
    return `The site redirected to its home page, ${page.url}, so the page is probably gone (a soft 404).`;
  }
  const outline = outlineOf(page);
  const standIn = outline.text.length > LONG_TEXT ? undefined : standInOf(page, outline);
  return standIn && !publishesContent(page) ? `The site sent ${standIn} instead of the page.` : undefined;
}

function standInOf(page: Page, outline: Outline): string | undefined {
  const { text } = outline;
  const words = plainWords(text);
  const titleParts = outline.title.length > MAX_HEADLINE ? [] : outline.title.split(TITLE_SEPARATOR).map(plainWords);
  const headings = outline.headings
    .map((heading) => plainWords(heading.slice(0, MAX_HEADLINE)))
    .filter((heading) => !isApology(heading) && !namesSite(heading, page));
  const hasSubject = headings.some((heading) => !NOTICES.some((notice) => belongsTo(notice, heading)));
  const sells = findOffer(text) !== undefined;
  const isOrdinary = hasSubject || sells || hasOrdinaryForm(page);
  const isBare = !isOrdinary && text.length <= BARE_TEXT;
  // Beside a real heading, a notice may be a template that a style sheet hides.
  const lines = [...titleParts, ...(hasSubject ? [] : headings), ...(isBare ? [words] : [])];

  const isShown = ({ headline, doubtfulHeadline, explanation }: Notice): boolean => {
    const isExplained = explanation.test(words);
    if (lines.some((line) => isHeadline(headline, line))) return !isPriced(outline);
    if (lines.some((line) => isHeadline(doubtfulHeadline, line))) {
      return isExplained ? !isPriced(outline) : isBare;
    }
    return isExplained && !isOrdinary && text.length <= SHORT_TEXT;
  };
  const notice = NOTICES.find(isShown);
  if (notice) return notice.name;
  if (hasSubject || sells) return undefined;
  return (isBare && showsCaptchaWidget(page)) || hasChallengeMark(page) ? CHALLENGE.name : undefined;
}

function belongsTo({ headline, doubtfulHeadline, explanation }: Notice, heading: string): boolean {
  return isHeadline(headline, heading) || isHeadline(doubtfulHeadline, heading) || explanation.test(heading);
}

function namesSite(heading: string, page: Page): boolean {
  const host = URL.canParse(page.url) ? plainWords(new URL(page.url).hostname) : "";
  return ` ${host} `.includes(` ${heading} `) || host.split(" ").includes(heading.replaceAll(" ", ""));
}

/** Whether an offer follows the heading before any explanation or suggestion does: it is then a product's name. */
function isPriced({ headings, text }: Outline): boolean {
  const start = text.indexOf(headings[0] ?? "");
  const offer = findOffer(text.slice(start));
  if (offer === undefined) return false;
  const lead = plainWords(text.slice(start, start + offer));
  return !SUGGESTION.test(lead) && !NOTICES.some(({ explanation }) => explanation.test(lead));
}

/** Several items of a type are suggestions, which an error page may have too. */
function publishesContent(page: Page): boolean {
  return CONTENT.some(([type, property]) => {
    const items = findItems(page, type).filter((item) => valuesOf(item, property).length > 0);
    return new Set(items.map((item) => literalAt(item, "name")?.text)).size === 1;
  });
}
