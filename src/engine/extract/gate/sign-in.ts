import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/surroundings.ts";
import { headlinesOf, isPriced } from "./headlines.ts";
import { plainWords, SIGN_IN_WORDS } from "./notices.ts";
import { BARE_TEXT, findOffer, hasLinkList, outlineOf, SHORT_TEXT } from "./outline.ts";
import { needsRendering } from "./shell.ts";

/** Characters of a page's own text: a form's labels, and a line or two about it. */
const FORM_TEXT = 250;

const SIGN_IN_ADDRESS = /\/(?:log[-_]?[io]n|sign[-_]?[io]n|sso|auth|authorize)(?:\.\w{2,4})?\/?$/i;
/** Names of the places in which a site's template offers its form on every page. */
const CORNER = /header|banner|sidebar|modal|popup|popover|dropdown|drawer|flyout|off-?canvas/i;
const ACCOUNT_NAME = /user|login|e-?mail|identifier/i;

/** Whether the page only asks the visitor to sign in. One that offers the form beside its content does not. */
export function isSignInWall(page: Page, requestedUrl: string): boolean {
  const outline = outlineOf(page);
  const { text } = outline;
  const { titleParts, headings } = headlinesOf(page);
  const inputs = outline.inputs.filter((input) => !isInCorner(input));
  const asksPassword = inputs.some((input) => typeOf(input) === "password");
  const isFormAlone = text.length <= FORM_TEXT;

  if (titleParts.some(saysSignIn) || (isSignInAddress(page.url) && !isSignInAddress(requestedUrl))) {
    // The password may be asked for in a second step, and the form may be drawn by a script or in a dialog.
    const isBare = text.length <= BARE_TEXT && !hasLinkList(page);
    return (asksPassword || (isFormAlone && inputs.some(asksAccount)) || isBare) && !isPriced(outline);
  }

  // Otherwise nothing else may be there: no subject, no offer, no list, and no room for a script to fill.
  const hasSubject = headings.some((heading) => !saysSignIn(heading) && !isButtonLabel(heading, page));
  if (hasSubject || text.length > SHORT_TEXT || findOffer(text) !== undefined || hasLinkList(page)) return false;
  const asksName = headings.some(saysSignIn) && inputs.some(asksAccount);
  const isForm = (asksPassword || asksName) && isFormAlone && !needsRendering(page);
  return isForm || SIGN_IN_WORDS.demand.test(plainWords(text));
}

function saysSignIn(words: string): boolean {
  return SIGN_IN_WORDS.headline.test(words);
}

function isSignInAddress(url: string): boolean {
  return SIGN_IN_ADDRESS.test(URL.parse(url)?.pathname ?? "");
}

function typeOf(input: Element): string {
  return input.attribute("type")?.toLowerCase() ?? "text";
}

function asksAccount(input: Element): boolean {
  const names = ["type", "name", "autocomplete"].map((name) => input.attribute(name) ?? "");
  return /^(?:text|email)$/.test(typeOf(input)) && names.some((name) => ACCOUNT_NAME.test(name));
}

function isInCorner(input: Element): boolean {
  // Classes on the outermost elements describe the page's state, as in "has-sidebar".
  const boxes = lineageOf(input).filter(({ name }) => name !== "html" && name !== "body");
  return boxes.some((box) =>
    [box.name, box.attribute("id"), box.attribute("class"), box.attribute("role")].some((name) =>
      CORNER.test(name ?? ""),
    ),
  );
}

/** In any language, the heading of a form tends to say what its button does. */
function isButtonLabel(heading: string, page: Page): boolean {
  const submits = page.elementsByName("input").filter((input) => typeOf(input) === "submit");
  const labels = [...page.elementsByName("button").map(lineOf), ...submits.map((one) => one.attribute("value") ?? "")];
  return labels.some((label) => plainWords(label) === heading);
}
