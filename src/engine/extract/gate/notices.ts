import type { Signals } from "../../fields/field.ts";
import type { Meaning } from "../../lexicon/lexicon.ts";
import type { Page } from "../../page/html/page.ts";
import { hasChallengeMark, hasOrdinaryForm, showsCaptchaWidget } from "./challenge-marks.ts";
import { hasLinkList } from "./own-text.ts";
import { hasEmptyMount } from "./shell.ts";
import { signInSignals } from "./sign-in.ts";

/** A kind of page that a site sends in place of the one that was asked for. */
export interface Notice {
  name: string;
  heading: Meaning;
  sentence: Meaning;
  /** The HTTP statuses that such a page shows in its heading, in any language. */
  statuses?: number[];
  /** The path or host that a site redirects to for it. */
  address?: RegExp;
  /** Its own signals, which replace the common ones of the same name. */
  signals?(page: Page, common: Signals): Signals;
}

export const NOTICES: Notice[] = [
  {
    name: "a CAPTCHA or bot challenge",
    heading: "challengeHeading",
    sentence: "challengeSentence",
    address: /\/(?:show)?captcha(?:\.\w{2,4})?\/?$/i,
    signals: (page) => ({ mark: hasChallengeMark(page), widget: showsCaptchaWidget(page) && !hasOrdinaryForm(page) }),
  },
  {
    name: "a notice that it is closed to this region",
    heading: "regionHeading",
    sentence: "regionSentence",
    statuses: [451],
    address: /\/(?:geo|region|country)[-_]?(?:block|restrict)(?:ed|ion)?(?:\.\w{2,4})?\/?$/i,
  },
  {
    name: "an access-denied notice",
    heading: "denialHeading",
    sentence: "denialSentence",
    statuses: [401, 403, 429],
    address: /\/(?:access[-_]?denied|blocked)(?:\.\w{2,4})?\/?$/i,
  },
  {
    name: "a not-found notice (a soft 404)",
    heading: "notFoundHeading",
    sentence: "notFoundSentence",
    statuses: [404, 410],
    address: /\/(?:404|(?:page[-_]?)?not[-_]?found)(?:\.\w{2,4})?\/?$/i,
  },
  { name: "a maintenance notice", heading: "outageHeading", sentence: "outageSentence", statuses: [503] },
  {
    name: "a notice that only a browser follows to another address",
    heading: "redirectHeading",
    sentence: "redirectSentence",
    statuses: [301, 302],
  },
  {
    name: "a request for consent to cookies",
    heading: "consentHeading",
    sentence: "consentSentence",
    address:
      /^(?:consent|myprivacy)\.|\/(?:(?:cookie[-_]?|collect)?consent|cookie[-_]?wall|privacy[-_]?(?:gate|wall))(?:\.\w{2,4})?\/?$/i,
    // Any page may carry a banner with the same words, so they count only under a wall's heading and over nothing else.
    signals: (page, { heading, sentence, redirected }) => ({
      sentence: sentence && (heading || redirected),
      otherContent: heading && !redirected && (hasLinkList(page) || hasEmptyMount(page)),
    }),
  },
  {
    name: "a request to sign in",
    heading: "signInHeading",
    sentence: "signInSentence",
    address: /\/(?:log[-_]?[io]n|sign[-_]?[io]n|sso|auth|authorize)(?:\.\w{2,4})?\/?$/i,
    signals: signInSignals,
  },
];
