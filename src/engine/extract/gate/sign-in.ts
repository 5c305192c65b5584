import type { Signals } from "../../fields/field.ts";
import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { lineageOf } from "../../page/visible/lineage.ts";
import { type Headline, headlinesOf, plainWords } from "./headlines.ts";
import { findOffer, hasLinkList, ownTextOf } from "./own-text.ts";
import { needsRendering } from "./shell.ts";

/** Characters of a page's own text: a form's labels, and a line or two about it. */
const FORM_TEXT = 250;

/** Names of the places in which a site's template offers its form on every page. */
const TEMPLATE_PLACE = /header|banner|sidebar|modal|popup|popover|dropdown|drawer|flyout|off-?canvas/i;
const ACCOUNT_NAME = /user|login|e-?mail|identifier/i;

/** Any page may say "Sign in" over a form beside its content, so these count only together with the form. */
const WORDS_ALONE: Signals = { heading: false, plainHeading: false, redirected: false };

export function signInSignals(page: Page, { redirected, bare, subject }: Signals): Signals {
  const { text, inputs, lexicon } = ownTextOf(page);
  const { titleParts, headings } = headlinesOf(page);
  const saysSignIn = ({ words }: Headline): boolean => lexicon.is("signInHeading", words);
  const isNamed = Boolean(redirected) || titleParts.some(saysSignIn);
  const fields = inputs.filter((input) => (typeOf(input) === "password" || asksAccount(input)) && !isInTemplate(input));
  const asksPassword = fields.some((input) => typeOf(input) === "password");
  const isFormAlone = text.length <= FORM_TEXT && fields.length > 0;
  // The password may be asked for in a second step, and the form may be drawn by a script or in a dialog.
  const credentials = isNamed && (asksPassword || isFormAlone || (bare && !hasLinkList(page)));
  if (credentials) return { ...WORDS_ALONE, credentials, business: false };
  const isForm = isFormAlone && (asksPassword || headings.some(saysSignIn)) && !needsRendering(page);
  const mark = isForm && (!subject || headings.every(({ words }) => isButtonLabel(words, page)));
  return {
    ...WORDS_ALONE,
    mark,
    subject: subject && !mark,
    business: findOffer(text, page) !== undefined,
    otherContent: hasLinkList(page),
  };
}

function typeOf(input: Element): string {
  return input.attribute("type")?.toLowerCase() ?? "text";
}

function asksAccount(input: Element): boolean {
  const names = ["type", "name", "autocomplete"].map((name) => input.attribute(name) ?? "");
  return /^(?:text|email)$/.test(typeOf(input)) && names.some((name) => ACCOUNT_NAME.test(name));
}

function isInTemplate(input: Element): boolean {
  // Classes on the outermost elements describe the page's state, as in "has-sidebar".
  const boxes = lineageOf(input).filter(({ name }) => name !== "html" && name !== "body");
  return boxes.some((box) =>
    [box.name, box.attribute("id"), box.attribute("class"), box.attribute("role")].some((name) =>
      TEMPLATE_PLACE.test(name ?? ""),
    ),
  );
}

/** In any language, the heading of a form tends to say what its button does. */
function isButtonLabel(heading: string, page: Page): boolean {
  const submits = page.elementsByName("input").filter((input) => typeOf(input) === "submit");
  const labels = [...page.elementsByName("button").map(lineOf), ...submits.map((one) => one.attribute("value") ?? "")];
  return labels.some((label) => plainWords(label) === heading);
}
