import type { Field } from "../fields/field.ts";
import type { Page } from "../page/html/page.ts";
import { runsOf } from "../page/visible/runs.ts";
import type { Application } from "../schema/applying.ts";
import { isMarkup } from "../scoring/candidate.ts";
import { ofValue, type Pool, type Signal } from "../scoring/model.ts";
import { digestOf } from "../values/digest.ts";
import type { Json } from "../values/json.ts";
import { lettersOf } from "../values/words.ts";
import type { WeighedModel } from "./resolve.ts";
import { type SelectedCandidate, supportOf } from "./selector-signals.ts";

/** Whether different items hardly ever share the field's value. Amounts are counted in: a constant one is often a fee. */
export function shouldVary(field: Field): boolean {
  return "kind" in field && (field.distinctive === true || field.kind.shape === "Decimal");
}

export function constantDigest({ name }: Field, value: Json): number {
  return digestOf(`${name} ${String(value).slice(0, 2000)}`);
}

/** Whether a text is another with a little added, such as a kicker or the site's name. */
export function isLongerVariant(long: Json | undefined, short: Json | undefined): boolean {
  const [whole = "", part = ""] = [long, short].map((text) => (typeof text === "string" ? lettersOf(text) : ""));
  return whole.length > part.length && part.length >= whole.length / 2 && whole.includes(part);
}

/** Whether the page shows by itself a good part of this value, or of a rival of which this is not the short form. */
function missesShorterText(pool: Pool, all: readonly Pool[], page: Page): boolean {
  const isShortForm = all.some(({ value }) => isLongerVariant(value, pool.value));
  const wholes = (isShortForm ? [pool] : all).map(({ value }) => String(value));
  return runsOf(page).some(({ text }) =>
    wholes.some((whole) => text.length < whole.length && text.length >= whole.length / 4 && whole.includes(text)),
  );
}

/** A field's model, with the signals that only a site's schemas can give. */
export function withSiteSignals(
  field: Field,
  weighed: WeighedModel,
  { layouts, attributes }: Application,
): WeighedModel {
  const constants = shouldVary(field) ? layouts.flatMap(({ layout }) => layout.constants ?? []) : [];
  const taught = attributes.filter(({ name, origin }) => name === field.name && origin === "TAUGHT");
  // On a layout that is new to the field, the page may go wrong as it did on any other.
  const pageGave = ["OTHER", "LONGER"].find((one) => taught.some(({ memory }) => memory?.pageGave === one)) ?? "SAME";
  const isRisky = pageGave === "LONGER" || ("kind" in field && field.kind.shape === "Decimal");
  const awaitsHeal = isRisky && taught[0]?.from?.isOtherLayout === true;
  if (constants.length === 0 && pageGave === "SAME" && !awaitsHeal) return weighed;
  const isUntaught = ({ candidates }: Pool): boolean =>
    !candidates.some(({ origin, trust = {} }: SelectedCandidate) => origin === "TAUGHT" && supportOf(trust) > 0);
  const signals: Record<string, Signal> = {
    /** All the layout's sample pages had this value, and no markup states it of the item. */
    sameOnAllPages: ofValue(
      -3,
      (pool) =>
        isUntaught(pool) && !pool.candidates.some(isMarkup) && constants.includes(constantDigest(field, pool.value)),
    ),
    /** On a person's examples the page's own sources gave something else than was wanted, as they seem to here. */
    correctedByExamples: ofValue(
      -8,
      (pool, { page }, all) =>
        isUntaught(pool) && (pageGave === "OTHER" || (pageGave === "LONGER" && missesShorterText(pool, all, page))),
    ),
    /** An amount, or a text that a person corrected, was taught on another layout. Unless the page is sure, it waits for the heal. */
    awaitsHeal: ofValue(-2.5, (pool) => awaitsHeal && isUntaught(pool)),
    /** On the examples they gave the wanted text with more around it, and here too the page has a shorter variant. */
    longerThanTaught: ofValue(
      -5,
      ({ value }, _context, all) => pageGave === "LONGER" && all.some((other) => isLongerVariant(value, other.value)),
    ),
  };
  const priors = Object.fromEntries(Object.entries(signals).map(([name, { prior }]) => [name, prior]));
  const { model, weights } = weighed;
  return { model: { ...model, signals: { ...model.signals, ...signals } }, weights: { ...priors, ...weights } };
}
