import type { Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { isHidden, stringValue } from "../../page/html/text.ts";

// Marks of bot-protection products' own pages. The sensor scripts that they add to ordinary pages are not among them.
const CHALLENGE_IDS = [
  "challenge-form",
  "cf-challenge-running",
  "px-captcha",
  "sec-if-cpt-container",
  "anubis_challenge",
];
const CHALLENGE_SCRIPT = /\b(?:_cf_chl_opt|gokuProps|sucuri_cloudproxy_js)\s*=/;
const CHALLENGE_FRAME = /captcha-delivery|_Incapsula_Resource/;
const CHALLENGE_LOADER = /captcha-delivery[^/]{0,20}\/[ci]\.js/;

const WIDGET_CLASS = /\b(?:g-recaptcha|h-captcha|cf-turnstile)\b/;
const TYPED_INPUT = /^(?:text|email|password|tel|number)$/i;

export function hasChallengeMark(page: Page): boolean {
  const source = (element: Element): string => element.attribute("src") ?? "";
  return (
    page
      .elementsWithAttribute("id")
      .some((box) => CHALLENGE_IDS.includes(box.attribute("id") ?? "") && !isHidden(box)) ||
    page.elementsByName("iframe").some((frame) => CHALLENGE_FRAME.test(source(frame))) ||
    page
      .elementsByName("script")
      .some((script) => CHALLENGE_LOADER.test(source(script)) || CHALLENGE_SCRIPT.test(stringValue(script)))
  );
}

export function showsCaptchaWidget(page: Page): boolean {
  return page
    .elementsWithAttribute("data-sitekey")
    .some(
      (widget) => WIDGET_CLASS.test(widget.attribute("class") ?? "") && widget.attribute("data-size") !== "invisible",
    );
}

/** Whether the page asks for more than a CAPTCHA's answer, as a contact, sign-in or newsletter form does. */
export function hasOrdinaryForm(page: Page): boolean {
  return [...page.elementsByName("input"), ...page.elementsByName("textarea")].some((field) => {
    const type = field.attribute("type") ?? "text";
    const names = `${field.attribute("name")} ${field.attribute("id")}`;
    return TYPED_INPUT.test(type) && !isHidden(field) && !/captcha|answer|search|^[qs] /i.test(names);
  });
}
