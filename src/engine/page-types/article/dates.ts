import { metaText } from "../../page/head.ts";
import type { Page } from "../../page/html/page.ts";
import { closest, nearestBoxes } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { type Finding, isMarkup } from "../../scoring/candidate.ts";
import { atNode, type Model, type NodeCandidate, noted, ofValue, type Pool } from "../../scoring/model.ts";
import { degreeBetween } from "../../scoring/scorer.ts";
import { UNLABELLED } from "../common/signals.ts";
import { isMarkedAsAuthor } from "./byline.ts";
import { DATE_NAME } from "./class-names.ts";
import { type Caption, captionOf, datesOf } from "./datelines.ts";
import { linesBetween } from "./flow.ts";
import { lengthOf } from "./measures.ts";
import { isElsewhere, placeSignals } from "./placing.ts";

/** In letters: a date with its caption and time. */
const DATELINE = 40;

function dayOf({ value }: Pool): string {
  return String(value).slice(0, 10);
}

function isInAddress({ candidates }: Pool): boolean {
  return candidates.some(({ origin }) => origin === "URL");
}

function isStatedAsPublished(pool: Pool): boolean {
  return isInAddress(pool) || pool.candidates.some(({ origin, signals }) => origin === "META" && signals?.publishedKey);
}

function earlierThan(pool: Pool, all: Pool[]): Pool[] {
  return all.filter((other) => dayOf(other) < dayOf(pool));
}

function areNeighbours(one: Pool, other: Pool, page: Page): boolean {
  const [own = [], others = []] = [one, other].map(({ candidates }) =>
    candidates.flatMap(({ node }) => (node && !isElsewhere(node, page) ? node : [])),
  );
  return own.some((a) => others.some((b) => linesBetween(a, b, page) <= 1));
}

function isCalled(caption: Caption, { candidates }: Pool, page: Page): boolean {
  return candidates.some(
    (one) => one.node && !isElsewhere(one.node, page) && captionOf(one as NodeCandidate, page) === caption,
  );
}

/** What is stated as the date of a change is offered only where nothing is stated as that of publication. */
function publicationsOf(page: Page): Finding[] {
  const dates = datesOf(page);
  const isStated = dates.some(({ signals }) => signals?.publishedKey) || metaText(page, "article:published_time");
  return isStated ? dates.filter(({ signals }) => !signals?.modifiedKey) : dates;
}

export const publishDateModel: Model = {
  find: publicationsOf,
  trustsMarkup: true,
  // Sites redate old stories, in all their sources at once.
  ceilings: { shown: 0.98, stated: 0.98 },
  priors: { base: -2.5, JSON_LD: 4.5, MICRODATA: 4, RDFA: 4, OPEN_GRAPH: 4.5, META: 2.5, STATE: 1, URL: 4, PAGE: 0.5 },
  signals: {
    ...placeSignals,
    time: atNode(0.7, ({ node }) => closest(node, ["time"], "block") !== undefined),
    named: atNode(1, ({ node }) => nearestBoxes(node).some((box) => DATE_NAME.test(nameWordsOf(box)))),
    /** Its text says much more than a date, as a picture's caption or a reference does. */
    amongWords: atNode(
      -3,
      ({ node, raw }, { page }) =>
        !isMarkedAsAuthor(node, page) && degreeBetween(lengthOf(raw ?? ""), DATELINE, 2 * DATELINE),
    ),
    published: atNode(1.5, (one, { page }) => captionOf(one, page) === "publishedOn"),
    updated: atNode(-1, (one, { page }) => captionOf(one, page) === "updatedOn"),
    /** Its caption says that it is another date, such as "Expires". */
    otherCaption: atNode(-8, (one, { page }) => captionOf(one, page) === "otherDate"),
    /** The key of its meta tag, or that in a script, speaks of publishing or of a change. */
    publishedKey: noted(1.5),
    modifiedKey: noted(-1),
    /** The address has its year and month as folders, as blogs file their posts. */
    monthInAddress: ofValue(2, (pool, { page }) => page.url.includes(`/${dayOf(pool).slice(0, 7).replace("-", "/")}/`)),
    /** It is from before the web, and no markup states it: more likely a birth or an event. */
    historic: ofValue(-3, (pool) => dayOf(pool) < "1990" && !pool.candidates.some(isMarkup)),
    /** The page states or captions it as the day of a change, and its markup has an earlier one. */
    dayOfChange: ofValue(-1.5, (pool, { page }, all) => {
      const isChange =
        changesOf(page).some((one) => "text" in one && one.text?.startsWith(dayOf(pool))) ||
        pool.candidates.every((one) => one.node && captionOf(one as NodeCandidate, page) === "updatedOn");
      return isChange && earlierThan(pool, all).some((other) => other.candidates.some(isMarkup));
    }),
    /** It is called the day of a change, and the page gives an earlier day as its own. */
    afterPublished: ofValue(
      -5,
      (pool, { page }, all) =>
        isCalled("updatedOn", pool, page) &&
        !pool.candidates.some(isMarkup) &&
        earlierThan(pool, all).some(
          (other) =>
            isStatedAsPublished(other) || isCalled("publishedOn", other, page) || areNeighbours(pool, other, page),
        ),
    ),
    /** An earlier day stands beside it or in the address, so it is that of a change, whatever the captions mean. */
    besideEarlier: ofValue(-2, (pool, { page }, all) =>
      earlierThan(pool, all).some(
        (other) => areNeighbours(pool, other, page) || (isInAddress(other) && !pool.candidates.some(isMarkup)),
      ),
    ),
  },
};

function changesOf(page: Page): Finding[] {
  return datesOf(page).flatMap(({ signals, ...one }) => {
    const raw = "text" in one ? (one.text ?? null) : null;
    const isChange = one.node ? captionOf({ node: one.node, raw }, page) === "updatedOn" : signals?.modifiedKey;
    return isChange ? [one] : [];
  });
}

/** No labels are known for this field, so its priors are its weights. */
export const modifiedDateModel: Model = {
  find: changesOf,
  trustsMarkup: true,
  ceilings: UNLABELLED,
  priors: { base: -1, JSON_LD: 4, MICRODATA: 3.5, RDFA: 3.5, OPEN_GRAPH: 2, META: 2.5, STATE: 1.2, PAGE: 0.5 },
  signals: {
    ...placeSignals,
    beforePublication: ofValue(-4, (pool, { valuesOf }) =>
      valuesOf("publish_date").some((first) => first.confidence > 0.5 && dayOf(pool) < dayOf(first)),
    ),
  },
};
