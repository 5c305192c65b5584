import type { Page } from "../../page/html/page.ts";
import { lexiconOf } from "../../page/languages.ts";
import { isSiteHeading } from "../../page/titles.ts";
import type { FactSpec } from "./model.ts";

const HEADINGS = ["descriptionHeading", "ingredientsHeading", "stepsHeading"] as const;

/** Whether a text has letters, and is not the heading of a part of the page or the site. */
export function mayBeTitle(text: string, page: Page): boolean {
  return (
    /\p{L}/u.test(text) && !isSiteHeading(text, page) && !HEADINGS.some((heading) => lexiconOf(page).is(heading, text))
  );
}

/** The name of a dish, an event or a business. */
export const titleSpec: FactSpec = {
  caption: "nameCaption",
  names: /title|headline|name/i,
  isFreeText: true,
  mayBe: mayBeTitle,
  priors: {
    PAGE: -0.5,
    captioned: 3,
    firstCaptioned: 0,
    named: 1,
    heading: 4,
    topHeading: 1.2,
    titlePart: 2.5,
    titleShare: 2.5,
    near: 0,
    fragment: -1.5,
    divided: 0,
    linked: -1,
    siteName: -7,
    template: -6,
  },
};
