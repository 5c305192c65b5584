import type { Page } from "../../page/html/page.ts";
import { findItems } from "../../page/structured/index.ts";
import { literalAt, valuesOf } from "../../page/structured/item.ts";
import { hasChallengeMark, hasOrdinaryForm, showsCaptchaWidget } from "./challenge-marks.ts";
import { headlinesOf, isPriced } from "./headlines.ts";
import { isRedirectToHome } from "./home-redirect.ts";
import { CHALLENGE, isHeadline, NOTICES, type Notice, plainWords } from "./notices.ts";
import { BARE_TEXT, findOffer, LONG_TEXT, outlineOf, SHORT_TEXT } from "./outline.ts";
import { isSignInWall } from "./sign-in.ts";

/** Types of item with a property that a site's template would not give to its error page. */
const CONTENT = Object.entries({
  Product: "offers",
  Article: "datePublished",
  JobPosting: "title",
  Recipe: "recipeIngredient",
  Event: "startDate",
});

/** Why the page is not the one asked for but a challenge, a refusal, a sign-in or a soft 404. In doubt, it is let in. */
export function blockedReason(page: Page, { requestedUrl }: { requestedUrl: string }): string | undefined {
  if (isRedirectToHome(requestedUrl, page.url)) {
    return `The site redirected to its home page, ${page.url}, so the page is probably gone (a soft 404).`;
  }
  if (outlineOf(page).text.length > LONG_TEXT) return undefined;
  const standIn = noticeOn(page) ?? (isSignInWall(page, requestedUrl) ? "a request to sign in" : undefined);
  return standIn && !publishesContent(page) ? `The site sent ${standIn} instead of the page.` : undefined;
}

function noticeOn(page: Page): string | undefined {
  const outline = outlineOf(page);
  const { text } = outline;
  const words = plainWords(text);
  const { titleParts, headings } = headlinesOf(page);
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

/** Several items of a type are suggestions, which an error page may have too. */
function publishesContent(page: Page): boolean {
  return CONTENT.some(([type, property]) => {
    const items = findItems(page, type).filter((item) => valuesOf(item, property).length > 0);
    return new Set(items.map((item) => literalAt(item, "name")?.text)).size === 1;
  });
}
